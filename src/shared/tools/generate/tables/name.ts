import { GENDERS, type Gender } from '@shared/rules/character/schema';
import type { Dice } from '@shared/rules/dice/dice';
import { pick } from '@shared/rules/dice/draw';
import { BARSAIVE, named } from '../kit/barsaive';
import { Book, type Draw } from '../kit/draw';
import type { Phrase } from '../kit/grammar';
import { drawName } from '../names';
import { lineOf, type Generator } from './drawn';
import { lineLabels, variantNames } from './words';

export interface Somebody extends Phrase {
  race: string;
  gender: Gender;
}

export function somebody(dice: Dice, { seen }: Draw, race: string, gender = pick(dice, GENDERS)): Somebody {
  return {
    ...named(
      seen.fresh(() => drawName(dice, race, gender), String),
      gender,
    ),
    race,
    gender,
  };
}

export const NAME_BOOK = new Book(
  {
    self: (dice, draw) => ({
      fr: '',
      en: '',
      feminine: draw.value('gender', () => pick(dice, GENDERS)) === 'female',
    }),
    title(dice, draw) {
      const race = Object.keys(variantNames.name).find((one) => draw.has(one)) ?? 'humans';
      return somebody(dice, draw, race, draw.phrase('self').feminine ? 'female' : 'male');
    },
    who: `{folk} {age}. // {a folk}, {age}.`,
    folk: `
      [?dwarves] {un nain|une naine} // dwarf {man|woman}
      [?elves] {un|une} elfe // elf {man|woman}
      [?humans] {un humain|une humaine} // human {man|woman}
      [?obsidmens] {un obsidien|une obsidienne} // obsidiman
      [?orks] {un ork|une orke} // ork {man|woman}
      [?windlings] {un sylphelin|une sylpheline} // windling {man|woman}
      [?trolls] {un troll|une trolle} // troll {man|woman}
      [?tskrangs] {un|une} t’skrang // t’skrang {man|woman}
    `,
    age: `
      [+young !obsidmens] à peine adulte // barely grown
      dans la force de l’âge // in the prime of life
      qui n’est plus tout{|e} jeune // no longer young
      d’un grand âge // of great age
      à l’accent de {city} // with the accent of {city}
      tout juste arrivé{|e} de {city} // just in from {city}
      [!obsidmens] qui a grandi près de {wilds} // raised near {wilds}
      qui jure par {passion} // who swears by {passion}
    `,
    nickname: `
      « Deux-Sous », le prix auquel {il|elle} a vendu une carte qui était vraie. // “Twopence”, the price at which {he|she} sold a map that was genuine.
      [!young] « {Dernier-Sorti|Dernière-Sortie} », pour avoir quitté son kaer un an après les autres. // “Last-Out”, for leaving the kaer a year after the others.
      « Trempe-Bottes », depuis un gué qu’{il|elle} jurait connaître. // “Wetboots”, ever since a ford {he|she} swore {he|she} knew.
      « Demain », sa réponse à tous ses créanciers. // “Tomorrow”, {his|her} answer to every creditor.
      [!young] « Trois-Noces » ; aucune n’est allée jusqu’au dessert. // “Three-Weddings”; none got as far as the pudding.
      « La Cloche », qui donna l’alerte une nuit et ne s’est plus tu{|e} depuis. // “The Bell”, who raised the alarm one night and has not been quiet since.
      « Mord-Théran », et {il|elle} montre volontiers la dent qui manque. // “Theran-Biter”, and {he|she} will gladly show the missing tooth.
      « Sans-Ombre » ; {il|elle} évite le sujet, et le soleil de midi. // “Shadowless”; {he|she} avoids the subject, and the noon sun.
      « Tombe-du-Ciel », seul{|e} à avoir survécu au naufrage d’un drakkar. // “Skyfall”, the only survivor of a wrecked drakkar.
      « Pas-Moi », ses premiers mots devant chaque juge. // “Not-Me”, {his|her} first words to every judge.
      « Rend-la-Monnaie », ce qui n’est pas un compliment à Kratas. // “Gives-Change”, which is no compliment in Kratas.
      « {Le Revenant|La Revenante} », qu’on a déjà pleuré{|e} deux fois. // “The Revenant”, who has been mourned twice already.
      « Bonne-Soupe », pour avoir nourri une ville assiégée avec un seul sac d’orge. // “Goodsoup”, for feeding a besieged town from one sack of barley.
      « Gauche », parce qu’{il|elle} a pris l’autre couloir, et que les autres sont morts. // “Left”, because {he|she} took the other passage, and the others died.
      « Presque », depuis la finale du tournoi de Travar. // “Almost”, ever since the final of the Travar tournament.
      « Dos-au-Mur », qui ne s’assoit jamais autrement. // “Back-to-the-Wall”, who never sits any other way.
      « Casse-Chaînes » ; trente anciens esclaves lui ouvriraient leur porte. // “Chainbreaker”; thirty former slaves would open their doors to {him|her}.
      « Votre Altesse », depuis qu’on l’a pris{|e} pour quelqu’un d’autre à Throal. // “Your Highness”, since being mistaken for somebody else in Throal.
      « Compte-Marches », qui sait combien il en faut descendre jusqu’au fond de Parlainth. // “Staircounter”, who knows how many steps lead to the bottom of Parlainth.
      « Dort-Debout », sentinelle renvoyée de trois caravanes. // “Sleeps-Standing”, a sentry dismissed from three caravans.
      « {Cousin|Cousine} », car {il|elle} se trouve une parenté avec quiconque paie à boire. // “Cousin”, for {he|she} finds kinship with whoever is buying.
      « Parle-au-Dragon » ; {il|elle} a seulement dit « pardon ». // “Dragon-Talker”; all {he|she} said was “sorry”.
      « Fil-Rouge », pour la cicatrice d’un serment dont {il|elle} tait l’objet. // “Redthread”, for the scar of an oath {he|she} will not explain.
      « La Pluie », qui arrive toujours quand la fête commence. // “Rain”, who always turns up as the feast begins.
      « Neuf-Vies », qui tient le compte et en est à sept. // “Ninelives”, who keeps count and has reached seven.
      « Mauvais-Puits », pour en avoir creusé un qui donnait sur un kaer. // “Badwell”, for digging one that opened on a kaer.
      « Tout-Doux », ce qu’{il|elle} disait au brithan. // “Easy-Now”, which is what {he|she} was saying to the brithan.
      [!obsidmens] « L’Autre », car son jumeau est bien plus connu, et recherché. // “The Other One”, for {his|her} twin is far better known, and wanted.
      « Mains-Vides », revenu{|e} d’un kaer plein d’or sans avoir rien touché. // “Emptyhands”, who came back from a kaer full of gold having touched nothing.
      « Chante-Faux », dont la voix a un jour fait fuir des pillards. // “Offkey”, whose voice once put raiders to flight.
    `,
  },
  BARSAIVE,
);

export const name: Generator = {
  book: NAME_BOOK,
  write: (draw) => ({
    title: draw.text('title'),
    lines: [lineOf(draw, 'who', lineLabels.who), lineOf(draw, 'nickname', lineLabels.nickname)],
  }),
};

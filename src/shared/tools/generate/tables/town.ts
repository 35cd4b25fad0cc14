import { joined } from '@shared/text/text';
import { BARSAIVE } from '../kit/barsaive';
import { Book, type Draw } from '../kit/draw';
import { repeating } from '../kit/table';
import { lineOf, settleVariant, unusedName, type Generator, type DrawnLine, type TableResult } from './drawn';
import { inn } from './inn';
import { residentLine, residentOf, RESIDENTS, RESIDENT_ROLES } from './residents';
import { RUMORS } from './rumor';
import { TROUBLES } from './troubles';
import { lineLabels, tableNames } from './words';

export const TOWNS = new Book(
  {
    title: unusedName('toponym'),
    toponym: `{ground}-{feature} // {feature}{ground}`,
    ground: `
      [?river] Gué // ford
      [?river] Port // haven
      [?river] Pont // bridge
      [?river] Rive // bank
      [?river] Moulin // mill
      [?hills] Roche // crag
      [?hills] Col // pass
      [?hills] Combe // dale
      [?hills] Mont // fell
      [?hills] Porte // gate
      [?plain] Champ // field
      [?plain] Puits // well
      [?plain] Croix // cross
      [?plain] Lande // heath
      [?plain] Tertre // barrow
      [?forest] Bois // wood
      [?forest] Clairière // glade
      [?forest] Creux // hollow
      [?forest] Source // spring
      [?forest] Orée // shaw
      Tour // tower
      Halte // rest
    `,
    feature: `
      aux-Hérons // Heron
      aux-Corbeaux // Raven
      aux-Cendres // Ash
      du-Sel // Salt
      des-Veuves // Widow
      aux-Lanternes // Lantern
      du-Serment // Oath
      aux-Chèvres // Goat
      de-l’Aube // Dawn
      aux-Épines // Thorn
      du-Dragon // Drake
      aux-Cloches // Bell
      de-Cuivre // Copper
      aux-Loups // Wolf
      des-Brumes // Mist
      du-Roi // King
      aux-Abeilles // Honey
      de-l’Espoir // Hope
      aux-Orties // Nettle
      des-Braises // Ember
      aux-Alouettes // Lark
      du-Tonnerre // Thunder
      de-l’Enclume // Anvil
      aux-Lièvres // Hare
      des-Pèlerins // Pilgrim
      de-Silex // Flint
      aux-Étoiles // Star
      du-Griffon // Griffin
      aux-Os // Bone
      de-l’Hiver // Winter
      aux-Saules // Willow
      du-Cerf // Hart
    `,
    site: `{size}, {setting}. Ses habitants, {folk} pour la plupart, vivent {trade}. // {size}, {setting}. Its people, mostly {folk}, make a living from {trade}.`,
    size: repeating(`
      [3 +village] un village de {3d6+4*20} âmes // a village of {3d6+4*20} souls
      [2 +borough] un bourg de {2d6+6*100} âmes // a town of {2d6+6*100} souls
    `),
    setting: `
      [?river +perched] sur pilotis, dans un bras mort du Serpent // on stilts, in a backwater of the Serpent
      [?river] à cheval sur un pont théran trop grand pour lui // astride a Theran bridge too big for it
      [?river +perched] fait de barges amarrées, qu’on réarrange à chaque brouille // made of moored barges, rearranged after every feud
      [?river] au pied d’une cascade qui cachait la porte de son kaer // below a waterfall that hid the gate of its kaer
      [?river] sur une île que le courant ronge d’un pas par an // on an island that the current eats by a pace a year
      [?hills] accroché à une falaise, où l’on monte en panier // hung on a cliff, and reached by basket
      [?hills] étagé devant son kaer, où les anciens redescendent dormir // terraced before its kaer, where the old still go down to sleep
      [?hills] blotti sous un surplomb, hors de vue des écumeurs // tucked under an overhang, out of the raiders’ sight
      [?hills] bâti avec les épaves d’une bataille aérienne // built from the wrecks of an air battle
      [?hills] coupé en deux par un gouffre, avec un seul pont // split by a chasm, with a single bridge
      [?plain] serré dans une enceinte de chariots qui ont pris racine // packed within a ring of wagons that have taken root
      [?plain] logé dans un coin d’une citadelle faite pour cent fois plus // lodged in one corner of a citadel made for a hundred times as many
      [?plain] creusé dans le sol : de loin, on ne voit que des fumées // dug into the ground: from afar there is only smoke
      [?plain] rangé autour du seul puits à trois jours à la ronde // set round the only well in three days’ walk
      [?plain] bâti dans une empreinte à trois doigts // built inside a three-toed footprint
      [?forest +perched] perché dans des arbres géants, dont on remonte les échelles le soir // perched in giant trees, with ladders drawn up at dusk
      [?forest] dans une clairière qu’il faut défricher de nouveau chaque semaine // in a clearing that must be cut afresh every week
      [?forest] derrière une haie vive haute de dix mètres // behind a living hedge ten meters high
      [?forest] parmi les degrés d’un temple que la jungle a fendu // among the steps of a temple that the jungle has split
      [?forest] à la limite exacte où les arbres redeviennent sains // just where the trees grow healthy again
    `,
    sight: `
      la porte du kaer, dressée sur la place, avec ses traces de griffes des deux côtés. // the kaer’s door, set up in the square, with claw marks on both sides.
      une horloge à eau élémentaire, qui annonce encore le Châtiment. // a clock of True water, which still says that the Scourge is on.
      des toits peints en trompe-l’œil, pour paraître en ruine vus du ciel. // roofs painted to look like ruins from the air.
      un autel de {passion}, bien plus riche que le reste. // a shrine of {passion}, far richer than anything else.
      une statue du fondateur, dont on change la tête à chaque élection. // a statue of the founder, whose head is changed at each election.
      un mur où chaque habitant a gravé son Nom ; certains sont grattés. // a wall on which everybody has carved their Name; some are scraped off.
      une baliste braquée en permanence sur le puits. // a ballista kept trained on the well.
      un arbre planté le jour de la sortie, gardé jour et nuit. // a tree planted on the day they came out, guarded day and night.
      une maison neuve, meublée, qui attend un héros promis par un devin. // a new house, furnished, awaiting a hero whom a seer promised.
      un obsidien en plein Rêve au milieu de la rue, que les chariots contournent. // an obsidiman deep in the Dreaming in the middle of the street, with carts going round him.
      une ancre de navire aérien, dont la chaîne monte dans les nuages. // an airship’s anchor, whose chain goes up into the clouds.
      un cimetière où toutes les tombes sont fermées à clef. // a graveyard where every tomb is locked.
      un four commun, chauffé par un esprit qui a son siège au conseil. // a common oven, heated by a spirit with a seat on the council.
      des chaînes d’esclaves fondues en une cloche, qui sonne faux et fort. // slave chains cast into a bell, which rings loud and flat.
      [?borough] une arène où les procès se plaident en vers. // an arena where lawsuits are argued in verse.
      [?borough] un comptoir de {faction}, aux volets toujours clos. // a trading post of {faction}, its shutters always closed.
      [?village] une école d’une seule pièce, où l’on enseigne une géographie vieille de cinq siècles. // a one-room school, teaching a geography five centuries old.
    `,
    custom: `
      l’étranger doit fabriquer quelque chose de ses mains avant qu’on lui parle. // a stranger must make something by hand before being spoken to.
      on ne dit pas son Nom en plein air. // Names are never spoken out of doors.
      chaque soir, on fait l’appel de tous les habitants, hôtes compris. // every evening the roll is called, guests included.
      les armes sont liées d’un fil rouge à l’entrée ; le rompre coûte un procès. // weapons are tied with red thread at the gate; breaking it means a trial.
      tout marché se conclut devant un enfant, qui peut l’annuler. // every bargain is struck before a child, who may cancel it.
      on laisse une part de chaque repas sur le seuil, et elle disparaît. // a share of every meal is left on the doorstep, and it disappears.
      un jour par mois, tout le monde s’enferme sous terre, pour ne pas perdre la main. // one day a month everybody shuts themselves underground, to keep in practice.
      les morts votent, par la voix de leur plus jeune héritier. // the dead vote, through their youngest heir.
      un adepte de passage doit une journée de travail à la commune. // a passing adept owes the commune a day’s work.
      remercier est une insulte : cela veut dire qu’on ne rendra pas la pareille. // thanks are an insult: they mean that the favor will not be returned.
      les querelles se règlent à qui tiendra le plus longtemps dans le kaer, sans lampe. // a quarrel is won by whoever lasts longer in the kaer, with no lamp.
      on porte un masque pour annoncer une mauvaise nouvelle. // whoever brings bad news wears a mask.
      nul ne siffle, et nul ne veut dire pourquoi. // nobody whistles, and nobody will say why.
      le premier étranger de la saison est juge de tous les litiges en attente. // the season’s first stranger is judge of all pending disputes.
      les portes n’ont de verrou qu’à l’extérieur, et les voisins s’enferment l’un l’autre. // doors bolt only from outside, and neighbors lock each other in.
      on paie son séjour d’une histoire vraie, que le village vérifie. // a stay is paid for with a true story, which the locals check.
    `,
  },
  BARSAIVE,
  RESIDENTS,
  TROUBLES,
);

/** It is about one of the town's people, if it is about anybody. */
function rumorLine(draw: Draw, part: string, about: string): DrawnLine {
  return draw.value(part, (dice) => {
    const heard = draw.apart(dice, RUMORS, { person: draw.phrase(about) });
    return { ...lineOf(heard, 'rumor', lineLabels.rumor), part };
  });
}

export const town: Generator = {
  book: TOWNS,
  write(draw, rulebook) {
    const site = lineOf(draw, 'site', lineLabels.site);
    const residents = RESIDENT_ROLES.map((role) => residentOf(draw, role, rulebook));
    const lodging = draw.value('inn', (dice): TableResult => {
      const inside = draw.apart(dice, inn.book, { keeper: draw.phrase('keeper') });
      settleVariant(inside, 'inn', draw.has('village') ? ['rich'] : []);
      return inn.write(inside, rulebook);
    });
    const room = joined([lodging.title, lodging.lines[0]!.text], '. ');
    return {
      title: draw.text('title'),
      lines: [
        site,
        ...(['sight', 'custom', 'trouble'] as const).map((part) => lineOf(draw, part, lineLabels[part])),
        { part: 'inn', label: tableNames.inn, text: room },
        ...residents.map((resident) => residentLine(draw, resident, rulebook)),
        rumorLine(draw, 'first_rumor', 'notable'),
        rumorLine(draw, 'second_rumor', 'outsider'),
      ],
      inn: lodging,
      residents,
    };
  },
};

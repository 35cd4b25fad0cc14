import { rankName } from '@shared/rules/content/words';
import { counted, text, withMinus, type Text } from '@shared/text/text';

export const treasureTerms = {
  treasures: text('Trésors', 'Treasures'),
  keyKnowledge: text('Connaissance clef', 'Key knowledge'),
  question: text('Question', 'Question'),
  answer: text('Réponse', 'Answer'),
  lead: text('Où l’apprendre', 'Where to learn it'),
  deed: text('Haut fait', 'Deed'),
  freeDeed: text('Haut fait (dispense du Karma)', 'Deed (waives the Karma)'),
  power: text('Pouvoir', 'Power'),
  curse: text('Malédiction', 'Curse'),
  drawback: text('Contrepartie', 'Drawback'),
  maker: text('Créateur', 'Maker'),
  look: text('Aspect', 'Look'),
  legend: text('Légende', 'Legend'),
  thread: text('Filament', 'Thread'),
  weeksOfStudy: text('Semaines d’étude', 'Weeks of study'),
  bearer: text('Porteur', 'Bearer'),
  points: (count: number): Text => {
    const figure = withMinus(count);
    return text(`${figure} PL`, `${figure} LP`);
  },
  rank: (rank: number): Text => text(`Rang ${rank}`, `Rank ${rank}`),
};

export function curseTitle(secret: boolean, revealed: boolean, lifted: boolean): Text {
  const { fr, en } = secret ? treasureTerms.curse : treasureTerms.drawback;
  if (lifted) return text(`${fr} levée`, `Lifted ${en.toLowerCase()}`);
  return secret && !revealed ? text('Malédiction cachée', 'Hidden curse') : text(fr, en);
}

export const itemKindNames = {
  weapon: text('Arme', 'Weapon'),
  armor: text('Armure', 'Armor'),
  other: text('Objet', 'Item'),
};

export const powerNames = {
  damage: text('Dé de dégâts', 'Damage die'),
  knowledge: text('Connaissance', 'Knowledge'),
  edge: text('Atout', 'Edge'),
  custom: text('Pouvoir libre', 'Custom power'),
};

export const itemPowerWords = {
  step(of: Text, steps: number): Text {
    const { fr, en } = counted(steps, text('cran', 'step'), text('crans', 'steps'));
    return text(`${of.fr} +${fr}`, `${of.en} +${en}`);
  },
  range: (times: number): Text =>
    times === 2 ? text('Portée doublée', 'Range doubled') : text(`Portée ×${times}`, `Range ×${times}`),
  none: text('Aucun pouvoir à ce Rang', 'No power at this Rank'),
  saved: text(
    'Aucun pouvoir : le point passe au Rang suivant',
    'No power: the point carries over to the next Rank',
  ),
  labelled: (label: Text, words: Text): Text => text(`${label.fr} : ${words.fr}`, `${label.en}: ${words.en}`),
  attack: (weapon: Text): Text => text(`Attaque ${weapon.fr}`, `Attack ${weapon.en}`),
  onHit: (effects: Text): Text => text(`Cible touchée : ${effects.fr}`, `Target hit: ${effects.en}`),
  shakenOnRaise: text('Secoué sur une Relance', 'Shaken on a raise'),
  separator: text(' ; ', '; '),
  talent: text('Talent', 'Talent'),
};

export const obstacleWords = {
  notAdept: text('Seul un adepte tisse des filaments.', 'Only an adept weaves threads.'),
  notBearer: text('Ce personnage ne porte pas l’objet.', 'This character is not carrying the item.'),
  itemRank: (rank: number): Text =>
    rank === 0
      ? text('L’objet n’est pas encore enchanté.', 'The item is not enchanted yet.')
      : text(`L’objet n’est que de Rang ${rank}.`, `The item is only of Rank ${rank}.`),
  adeptRank: (needed: number, held: number): Text =>
    text(
      `Il faut être ${rankName(needed).fr} ; l’adepte est ${rankName(held).fr}.`,
      `It takes a ${rankName(needed).en}; the adept is a ${rankName(held).en}.`,
    ),
  tooManyThreads: (most: number): Text => {
    const threads = counted(most, text('filament', 'thread'), text('filaments', 'threads'));
    return text(
      `Son Rang ne lui permet que ${threads.fr} à la fois.`,
      `Their Rank allows only ${threads.en} at a time.`,
    );
  },
  keyKnowledge: (rank: number): Text =>
    text(
      `La Connaissance clef du Rang ${rank} reste à apprendre.`,
      `The key knowledge of Rank ${rank} is still to be learnt.`,
    ),
  deed: (rank: number): Text =>
    text(`Le haut fait du Rang ${rank} reste à accomplir.`, `The deed of Rank ${rank} is still to be done.`),
  noKarma: text('Il manque un point de Karma.', 'A point of Karma is missing.'),
  tooSoon: (hours: number): Text =>
    text(
      `Filament rompu depuis peu : encore ${hours} h à attendre.`,
      `The thread was broken too recently: ${hours} h still to wait.`,
    ),
  noItemHistory: text('Il faut le talent Histoire des objets.', 'It takes the Item History talent.'),
  noWeek: text('Il faut avoir gardé l’objet une semaine.', 'The item must have been kept for a week.'),
  noEnchanting: text(
    'L’alchimie demande le talent Enchantement ou Forgeage.',
    'Alchemy takes the Enchanting or Forge Item talent.',
  ),
  noForgeage: text(
    'Seul le talent Forgeage permet de lancer Forge.',
    'Only the Forge Item talent lets one roll Forge.',
  ),
  rankSkipped: (next: number): Text =>
    text(
      `Un objet déjà enchanté gagne un Rang à la fois : le prochain est le ${next}.`,
      `An enchanted item gains one Rank at a time: the next is ${next}.`,
    ),
  stillAtWork: (days: number): Text =>
    text(
      `Le mois d’alchimie n’est pas écoulé : encore ${days} j.`,
      `The month of alchemy is not over: ${days} d to go.`,
    ),
  alreadyThere: text('Ce Rang est déjà atteint.', 'That Rank is already reached.'),
  noSuchRank: text('Ce Rang n’existe plus.', 'That Rank no longer exists.'),
  noThread: text('Il n’y a pas de filament à rompre.', 'There is no thread to break.'),
  rollAwaited: text('Un jet est déjà en cours pour cet objet.', 'A roll is already under way for this item.'),
  noWork: text('Aucune alchimie n’est en cours.', 'No alchemy is under way.'),
  busy: text('Une alchimie est déjà en cours sur cet objet.', 'Alchemy is already under way on this item.'),
  ladderFull: text('Un trésor compte cinq Rangs au plus.', 'A treasure has five Ranks at most.'),
};

export const enchantingWords = {
  power: (rank: number): Text =>
    text(`Puissance de l’objet (Rang ${rank})`, `Power of the item (Rank ${rank})`),
  greatDeeds: text('A servi à des Hauts Faits', 'Served in great deeds'),
  materials: text('Matériaux élémentaires ou rares', 'Elemental or rare materials'),
  ownWork: text('Fabriqué par l’enchanteur', 'Made by the enchanter'),
  longRitual: text('Rituel très long', 'Very long ritual'),
};

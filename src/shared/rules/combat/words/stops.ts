import { text, type Text } from '@shared/text/text';

/** Why play cannot go past a roll. */
export const stopWords = {
  dice: (name: string, title: Text): Text =>
    text(
      `${name} : le jet « ${title.fr} » attend ses dés.`,
      `${name}: the ${title.en} roll is waiting for its dice.`,
    ),
  offer: (name: string, title: Text): Text =>
    text(`${name} peut encore tenter « ${title.fr} ».`, `${name} may still try ${title.en}.`),
  point: (name: string, title: Text): Text =>
    text(
      `${name} peut encore dépenser un point sur le jet « ${title.fr} ».`,
      `${name} may still spend a point on the ${title.en} roll.`,
    ),
  feat: (name: string): Text =>
    text(`${name} peut encore user d’un pouvoir sur ce coup.`, `${name} may still use a power on this blow.`),
  skipped: (name: string, title: Text): Text =>
    name
      ? text(`${name} : le MJ passe le jet « ${title.fr} ».`, `${name}: the GM skips the ${title.en} roll.`)
      : text(`Le MJ passe le jet « ${title.fr} ».`, `The GM skips the ${title.en} roll.`),
  waiting: text('Un jet attend', 'A roll is waiting'),
  inFight: (why: Text): Text =>
    text(
      `${why.fr} Ouvrez le combat pour répondre à ce jet ou le passer.`,
      `${why.en} Open the fight to answer or skip that roll.`,
    ),
};

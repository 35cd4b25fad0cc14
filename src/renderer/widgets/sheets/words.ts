import { counted, text, type Text } from '@shared/text/text';

export const sheetWords = {
  unskilled: text('Non apprises', 'Untrained'),
  rollUnskilled: text('Autre compétence…', 'Another skill…'),
  unarmored: (toughness: number): Text => text(`${toughness} sans armure.`, `${toughness} without armor.`),
  running: (faces: number, leap: number): Text => {
    const added = `+d${faces}${leap > 0 ? `+${leap}` : ''}`;
    return text(`Course : ${added}.`, `Running: ${added}.`);
  },
  run: text('Course', 'Running'),
  ran: (squares: number): Text =>
    text(`Course : ${squares} cases en tout`, `Running: ${squares} squares in all`),
  sometimes: (source: Text, effect: Text): Text =>
    text(`${source.fr} : ${effect.fr}.`, `${source.en}: ${effect.en}.`),
  swimming: text('Nage', 'Swimming'),
  flying: text('Vol', 'Flying'),
  karmaBuys: text('Karma : +2', 'Karma: +2'),
  features: text('Aptitudes', 'Features'),
  damage: (name: string): Text => text(`Dégâts : ${name}`, `Damage: ${name}`),
  use: (name: string): Text => text(`Utiliser : ${name}`, `Use: ${name}`),
  atWill: text('À utiliser', 'To use'),
  points: (count: number): Text =>
    counted(count, text('point de Karma', 'Karma point'), text('points de Karma', 'Karma points')),
  ritual: text('Rituel karmique', 'Karma ritual'),
  award: text('Un point de plus', 'One more point'),
  ownDice: text('Vrais dés', 'Real dice'),
  ownDiceHint: text(
    'Le joueur lance ses dés, et vous saisissez le total.',
    'The player rolls, and you type the total in.',
  ),
  roll: (name: string): Text => text(`Jet : ${name}`, `Roll: ${name}`),
  dealt: (name: Text, total: number): Text =>
    text(`${name.fr} : ${total} de dégâts`, `${name.en}: ${total} damage`),
  adjust: (count: number): Text =>
    count > 0 ? text(`Ajustements (${count})`, `Adjustments (${count})`) : text('Ajuster', 'Adjust'),
  adjustments: text('Ajustements du MJ', 'GM’s adjustments'),
  adjustmentsHint: text(
    'Ils s’ajoutent à ce que donnent les règles, et apparaissent dans le détail de chaque nombre.',
    'They add to what the rules give, and show in the breakdown of each number.',
  ),
  animals: text('Monture et compagnons', 'Mount and companions'),
  bonds: { mount: text('Monture', 'Mount'), companion: text('Compagnon', 'Companion') },
  bondedTo: { mount: text('Sert de monture à', 'Mount of'), companion: text('Accompagne', 'Companion of') },
  fromCampaign: text('Dans la campagne', 'In the campaign'),
  fromBestiary: text('Du bestiaire', 'From the bestiary'),
  tooManyCompanions: (most: number): Text =>
    text(
      `Plus de compagnons que les règles n’en permettent (${most}).`,
      `More companions than the rules allow (${most}).`,
    ),
};

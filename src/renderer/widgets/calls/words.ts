import { ofName } from '@shared/text/common';
import { text, type Text } from '@shared/text/text';

export const callWords = {
  call: text('Demander un jet', 'Call for a roll'),
  trait: text('Trait', 'Trait'),
  modifier: text('Modificateur', 'Modifier'),
  consequence: text('En cas d’échec', 'On a failure'),
  consequenceHint: text('Rien, ou 2d6 de dégâts…', 'Nothing, or 2d6 damage…'),
  or: (roll: Text, consequence: string): Text =>
    text(`${roll.fr} ou ${consequence}`, `${roll.en} or ${consequence}`),
  who: text('Qui lance', 'Who rolls'),
  nobody: text('Il n’y a encore aucun héros dans cette campagne.', 'This campaign has no heroes yet.'),
  all: text('Tous', 'Everyone'),
  secret: text('En secret', 'In secret'),
  secretTip: text('L’écran des joueurs ne le montre pas.', 'The player window does not show it.'),
  roll: text('Lancer', 'Roll'),
  results: text('Résultats', 'Results'),
  earlier: text('Jets précédents', 'Earlier rolls'),
  failed: (names: string): Text => text(`Échec : ${names}`, `Failed: ${names}`),
  noneFailed: text('Personne n’échoue', 'Nobody fails'),
  awaited: (names: string): Text => text(`On attend les dés : ${names}`, `Waiting for dice: ${names}`),
  apply: text('Appliquer', 'Apply'),
  accept: text('Accepter', 'Accept'),
  totalOf: (name: string): Text => text(`Total ${ofName(name)}`, `${name}’s total`),
  reroll: (name: string, pool: Text): Text =>
    text(`Refaire le jet pour ${name} · ${pool.fr}`, `Reroll for ${name} · ${pool.en}`),
  typeFirst: text('Saisissez d’abord le nouveau total.', 'Type the new total first.'),
};

export const hazardWords = {
  title: text('Dangers', 'Hazards'),
  open: (hazard: Text): Text => text(`Danger : ${hazard.fr}…`, `Hazard: ${hazard.en}…`),
  hazard: text('Danger', 'Hazard'),
  degree: text('Rigueur', 'Severity'),
  who: text('Qui le subit', 'Who suffers it'),
  start: text('Commencer', 'Start'),
  running: text('En cours', 'Running'),
  round: text('Un round', 'One round'),
  end: text('Mettre fin', 'End it'),
  house: text('Valeurs maison', 'House values'),
};

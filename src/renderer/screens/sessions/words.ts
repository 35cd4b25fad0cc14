import type { SessionStatus } from '@shared/features/sessions/sessions';
import { text, type Text } from '@shared/text/text';

export const sessionStatusNames: Record<SessionStatus, Text> = {
  planned: text('À jouer', 'To play'),
  playing: text('En cours', 'In play'),
  played: text('Jouée', 'Played'),
};

export const playWords = {
  play: text('Mener la séance', 'Run the game session'),
  prepare: text('Préparer', 'Prepare'),
  kind: text('Genre de la scène', 'Kind of scene'),
  notesHint: text(
    '> à lire à voix haute · - [ ] un indice · @ un lien',
    '> to read aloud · - [ ] a clue · @ a link',
  ),
  write: text('Écrire dans la scène', 'Write in the scene'),
  noText: text('Cette scène n’a pas encore de texte.', 'This scene has no text yet.'),
  noScene: text('Aucune scène', 'No scene'),
  noSceneHint: text(
    'Ajoutez-en une, ou tirez un PNJ ou un nom depuis la recherche : il aura la sienne.',
    'Add one, or draw an NPC or a name from the search: it will get its own.',
  ),
  previous: text('Scène précédente', 'Previous scene'),
  following: text('Scène suivante', 'Next scene'),
  finish: text('Scène jouée', 'Scene played'),
  finishTip: text('La marque comme jouée et passe à la suivante', 'Marks it as played and turns to the next'),
  improvise: text('Improviser', 'Improvise'),
  readAloud: text('À lire à voix haute', 'To read aloud'),
  showPassage: text('Montrer ce passage', 'Show this passage'),
  showPicture: text('Montrer cette image', 'Show this picture'),
  showNamed: (name: string): Text => text(`Montrer ${name}`, `Show ${name}`),
  openMap: (name: string): Text => text(`Ouvrir le plan : ${name}`, `Open the map: ${name}`),
  drawn: text('Tiré pendant la scène', 'Drawn during the scene'),
  attitude: text('Attitude', 'Attitude'),
  drawAttitude: text('Tirer au sort', 'Draw at random'),
  party: text('Le groupe', 'The party'),
  of: (what: Text, name: string): Text => text(`${what.fr} : ${name}`, `${what.en}: ${name}`),
  roll: text('Jet', 'Roll'),
  fightOver: text('Bilan du combat', 'Summary of the fight'),
  showText: text('Texte', 'Text'),
};

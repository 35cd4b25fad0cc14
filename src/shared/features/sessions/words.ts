import type { Award } from '@shared/document/journal-schema';
import { naming, ofName } from '@shared/text/common';
import { counted, text, type Text } from '@shared/text/text';

export const sessionWords = {
  partyRollOf: (trait: Text): Text =>
    text(`Jet de tout le groupe : ${trait.fr}`, `Roll for the whole party: ${trait.en}`),
  callOf: (trait: Text): Text => text(`Jet demandé : ${trait.fr}`, `Roll called for: ${trait.en}`),
  settleCall: text('Appliquer les jets', 'Apply the rolls'),
  badConsequence: text(
    'Cette conséquence n’est pas comprise. Écrivez par exemple « 2d6 de dégâts et à terre », « 1 niveau de Fatigue » ou « chute de 6 m ».',
    'That consequence is not understood. Write for example “2d6 damage and prone”, “1 Fatigue” or “fall of 6 m”.',
  ),
  title: text('Séances', 'Sessions'),
  create: text('Nouvelle séance', 'New game session'),
  edit: naming('Modifier la séance', 'Edit the game session'),
  empty: text('Aucune séance pour l’instant', 'No game sessions yet'),
  emptyHint: text(
    'Une séance est une suite de scènes, chacune avec ses notes et ses personnages.',
    'A game session is a run of scenes, each with its notes and its characters.',
  ),
  namePlaceholder: text('Titre de la séance', 'Title of the game session'),
  number: text('Numéro', 'Number'),
  plan: text('Synopsis', 'Plan'),
  planPlaceholder: text('L’idée de la soirée. @ crée un lien.', 'What the evening is about. @ makes a link.'),
  start: text('Commencer la séance', 'Start the game session'),
  startTip: text('Remet à neuf le Karma et les Jetons', 'Resets Karma and Bennies'),
  resume: text('Rouvrir la séance', 'Reopen the game session'),
  end: text('Terminer la séance', 'End the game session'),
  alreadyPlaying: (title: Text): Text =>
    text(`Terminez d’abord « ${title.fr} ».`, `End “${title.en}” first.`),
  notPlaying: text('Cette séance n’est pas en cours.', 'That game session is not in play.'),
  scenes: text('Scènes', 'Scenes'),
  sceneCount: (count: number): Text => counted(count, text('scène', 'scene'), text('scènes', 'scenes')),
  scene: (number: number): Text => text(`Scène ${number}`, `Scene ${number}`),
  sceneName: text('Titre de la scène', 'Title of the scene'),
  sceneNotes: text('Notes de la scène', 'Notes of the scene'),
  premise: text('Inventer une histoire', 'Invent a story'),
  addScene: text('Ajouter une scène', 'Add a scene'),
  editScene: naming('Modifier la scène', 'Edit the scene'),
  moveScene: naming('Déplacer la scène', 'Move the scene'),
  removeScene: naming('Supprimer la scène', 'Delete the scene'),
  turnTo: naming('Passer à la scène', 'Turn to the scene'),
  finishScene: naming('Clore la scène', 'Close the scene'),
  keepDrawn: naming('Ajouter à la scène', 'Add to the scene'),
  nonePlaying: text('Aucune séance n’est en cours.', 'No game session is in play.'),
  clueFound: text('Indice trouvé', 'Clue found'),
  clueNotFound: text('Indice à trouver', 'Clue still to find'),
  missedClues: text('Indices encore à trouver', 'Clues still to find'),
  cluesCarried: (count: number, title: Text): Text =>
    text(
      `${count} ${count < 2 ? 'indice reporté' : 'indices reportés'} à « ${title.fr} ».`,
      `${count} ${count === 1 ? 'clue' : 'clues'} carried over to “${title.en}”.`,
    ),
  moveUp: text('Monter', 'Move up'),
  moveDown: text('Descendre', 'Move down'),
  moveInto: (title: Text): Text => text(`Reporter à : ${title.fr}`, `Move to: ${title.en}`),
  played: text('Jouée', 'Played'),
  fold: text('Replier la scène', 'Fold the scene'),
  unfold: text('Déplier la scène', 'Unfold the scene'),
  place: text('Lieu', 'Place'),
  region: (name: Text): Text => text(`Région ${name.fr.toLowerCase()}`, `${name.en} region`),
  addToScene: text('Ajouter à la scène', 'Add to the scene'),
  npcs: text('PNJ', 'NPCs'),
  encounter: text('Rencontre', 'Encounter'),
  placeNamed: (name: string): Text => text(`Créer le lieu « ${name} »`, `Create the place “${name}”`),
  actorNamed: (name: string): Text => text(`Créer « ${name} »`, `Create “${name}”`),
  withTheseNpcs: text('Avec les PNJ de la scène', 'With the scene’s NPCs'),
  newEncounter: text('Nouvelle rencontre', 'New encounter'),
  treasures: text('Trésors', 'Treasures'),
  fight: text('Lancer le combat', 'Start the fight'),
  backToScene: text('Revenir à la scène', 'Back to the scene'),
  joined: (names: string): Text => text(`Dans la scène : ${names}`, `Now in the scene: ${names}`),
  resumeFight: text('Reprendre le combat', 'Resume the fight'),
  noEncounter: text('Cette scène n’a pas de rencontre.', 'That scene has no encounter.'),
  facing(foes: readonly { name: string; count: number }[]): Text {
    const all = foes.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name)).join(', ');
    return text(`En face : ${all}`, `Against: ${all}`);
  },
  xpForAll: text('XP pour chacun', 'XP for everyone'),
  xpFor: (name: string): Text => text(`XP ${ofName(name)}`, `XP for ${name}`),
  noXp: (name: string): Text =>
    text(
      `${name} est un profil libre : il lui faut une fiche pour gagner de l’XP.`,
      `${name} is a free stat block, and needs a sheet to earn XP.`,
    ),
  xpHint: text(
    '1 pour une soirée calme, 2 d’ordinaire, 3 pour un exploit.',
    '1 for a quiet evening, 2 as a rule, 3 for a feat.',
  ),
  awards: text('Expérience', 'Experience'),
  gainsCircle: (circle: number): Text => text(`Passe au Cercle ${circle}`, `Reaches Circle ${circle}`),
  needsTraining: text('Entraînement requis', 'Needs training'),
  scenesPlayed: text('Scènes jouées', 'Scenes played'),
  carryHint: text(
    'Les autres sont reportées à la séance suivante.',
    'The others carry over to the next game session.',
  ),
  carried: (count: number, title: Text): Text =>
    text(
      `${count} ${count < 2 ? 'scène reportée' : 'scènes reportées'} à « ${title.fr} ».`,
      `${count} ${count === 1 ? 'scene' : 'scenes'} carried over to “${title.en}”.`,
    ),
  recap: text('Résumé', 'Recap'),
  recapHint: text('Un résumé sera ébauché d’après l’historique.', 'A recap will be drafted from the log.'),
  advance: text('Faire progresser', 'Advance'),
  redraft: text('Réécrire d’après l’historique', 'Draft again from the log'),
  started: (title: Text): Text => text(`Début de « ${title.fr} »`, `“${title.en}” starts`),
  ended: (title: Text): Text => text(`Fin de « ${title.fr} »`, `“${title.en}” ends`),
};

export const recapWords = {
  span: (from: Text, to: Text): Text =>
    from.en === to.en
      ? text(`Le ${from.fr}.`, `On ${from.en}.`)
      : text(`Du ${from.fr} au ${to.fr}.`, `From ${from.en} to ${to.en}.`),
  fights: text('Combats et situations', 'Fights and situations'),
  events: text('Faits marquants', 'What else happened'),
  forTheGm: text('Pour le MJ', 'For the GM'),
  met: (names: string): Text => text(`avec ${names}`, `with ${names}`),
  rounds: (count: number): Text => counted(count, text('round', 'round'), text('rounds', 'rounds')),
  outcomes: {
    heroes: text('victoire des héros', 'the heroes won'),
    foes: text('défaite des héros', 'the heroes lost'),
    others: text('un tiers l’emporte', 'a third party won'),
    none: text('sans vainqueur', 'nobody won'),
    paused: text('combat en suspens', 'the fight is not over'),
  },
  extras: (count: number): Text => counted(count, text('Extra', 'Extra'), text('Extras', 'Extras')),
  silver: (count: number): Text =>
    counted(
      count,
      text('pièce d’argent de butin', 'silver piece of loot'),
      text('pièces d’argent de butin', 'silver pieces of loot'),
    ),
  fell: (names: string): Text => text(`hors de combat : ${names}`, `put out of the fight: ${names}`),
  award: ({ xp, circle, circleBefore, needsTraining }: Award): Text =>
    text(
      `${xp} XP${circle > circleBefore ? `, passe au Cercle ${circle}` : ''}${needsTraining ? ', doit s’entraîner' : ''}`,
      `${xp} XP${circle > circleBefore ? `, reaches Circle ${circle}` : ''}${needsTraining ? ', needs training' : ''}`,
    ),
  line: (subject: string, rest: string): Text => text(`${subject} : ${rest}`, `${subject}: ${rest}`),
};

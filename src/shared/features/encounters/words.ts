import { text, type Text } from '@shared/text/text';

function about(fr: string, en: string): (name: string) => Text {
  return (name) => (name ? text(`${fr}\u00a0: ${name}`, `${en}: ${name}`) : text(fr, en));
}

/** The names of undo steps. */
export const combatSteps = {
  addEncounter: about('Créer la rencontre', 'Create the encounter'),
  editEncounter: about('Modifier la rencontre', 'Edit the encounter'),
  environment: text('Changer le décor', 'Change the surroundings'),
  enlist: text('Ajouter des combattants', 'Add fighters'),
  entry: text('Modifier un groupe', 'Edit a group'),
  dismiss: text('Retirer un combattant', 'Remove a fighter'),
  shareLoot: text('Partager le butin', 'Share out the loot'),
  start: about('Lancer le combat', 'Start the fight'),
  pause: text('Mettre le combat en pause', 'Pause the fight'),
  end: about('Terminer le combat', 'End the fight'),
  next: text('Tour suivant', 'Next turn'),
  hold: text('Mettre En attente', 'Go on Hold'),
  act: text('Agir maintenant', 'Act now'),
  card: text('Changer une carte', 'Change a card'),
  realCards: text('Changer de paquet', 'Change decks'),
  reorder: text('Changer l’ordre', 'Change the order'),
  duplicate: about('Dupliquer', 'Duplicate'),
  promote: about('Nommer un Extra', 'Name an Extra'),
  attack: about('Attaque', 'Attack'),
  damage: about('Dégâts', 'Damage'),
  roll: about('Jet', 'Roll'),
  answer: text('Répondre à un jet', 'Answer a roll'),
  correct: text('Corriger un résultat', 'Correct a result'),
  condition: about('Modifier l’état', 'Edit the condition'),
  points: about('Karma et Jetons', 'Karma and Bennies'),
  unshake: about('Se reprendre', 'Recover'),
  talent: about('Talent', 'Talent'),
  maneuver: about('Manœuvre', 'Maneuver'),
  effect: about('Effet', 'Effect'),
  ritual: about('Rituel karmique', 'Karma ritual'),
};

import { text, type Text } from '@shared/text/text';

export const stockNames = {
  speaker: text('Porte-parole adverse', 'Rival speaker'),
  commander: text('Commandant ennemi', 'Enemy commander'),
};

export const situationSteps = {
  prepare: text('Préparer une situation', 'Prepare a situation'),
  edit: text('Modifier la situation', 'Edit the situation'),
  start: text('Lancer la situation', 'Start the situation'),
  next: text('Étape suivante', 'Next step'),
  move: text('Action de poursuite', 'Chase action'),
  hull: text('Dégâts du navire', 'Ship damage'),
  repair: text('Réparer le navire', 'Repair the ship'),
  fight: text('En venir aux armes', 'Turn into a fight'),
  end: text('Terminer la situation', 'End the situation'),
};

export const oddsNames = {
  eventful: text('Il arrive quelque chose', 'Something happens'),
  enemies: text('Des ennemis', 'Enemies'),
  heroDown: text('Un héros tombe', 'A hero falls'),
  days: (least: number, most: number): Text =>
    least === most
      ? text(
          `${least} jour${least > 1 ? 's' : ''} de route`,
          `${least} day${least > 1 ? 's' : ''} on the way`,
        )
      : text(`${least} à ${most} jours de route`, `${least} to ${most} days on the way`),
};

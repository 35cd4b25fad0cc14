import { text } from '@shared/text/text';

export const kaerDialogWords = {
  title: text('Générer un kaer', 'Generate a kaer'),
  wished: (rooms: number) => text(`Kaer de ${rooms} salles`, `Kaer of ${rooms} rooms`),
  heroes: text('Héros', 'Heroes'),
  rank: text('Rang', 'Rank'),
  builders: text('Bâtisseurs', 'Builders'),
  any: text('Au hasard', 'Any'),
  reroll: text('Relancer', 'Reroll'),
  former: text('Revenir au tirage précédent', 'Back to the draw before'),
  keep: text('Garder', 'Keep'),
  previous: text('Salle précédente', 'Previous room'),
  next: text('Salle suivante', 'Next room'),
};

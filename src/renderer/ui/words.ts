import { text, type Text } from '@shared/text/text';

export const keyNames: Record<string, Text> = {
  shift: text('Maj', 'Shift'),
  enter: text('Entrée', 'Enter'),
  escape: text('Échap', 'Esc'),
  space: text('Espace', 'Space'),
  delete: text('Suppr', 'Del'),
  backspace: text('Retour', 'Backspace'),
};

export const cardWords = {
  joker: text('Joker', 'Joker'),
  faceDown: text('Pas de carte', 'No card'),
  suits: {
    spades: text('pique', 'spades'),
    hearts: text('cœur', 'hearts'),
    diamonds: text('carreau', 'diamonds'),
    clubs: text('trèfle', 'clubs'),
  },
  /** From the jack to the ace. */
  honours: [text('Valet', 'Jack'), text('Dame', 'Queen'), text('Roi', 'King'), text('As', 'Ace')],
  named: (rank: string, suit: string): Text => text(`${rank} de ${suit}`, `${rank} of ${suit}`),
};

export const unpairedMarks = text(
  'Les marques %% ne vont pas par deux\u00a0: tout est caché aux joueurs à partir de la première.',
  'The %% marks do not pair up: everything from the first one on is hidden from the players.',
);

export const foldWords = {
  fold: text('Replier la liste', 'Fold the list'),
  unfold: text('Déplier la liste', 'Unfold the list'),
};

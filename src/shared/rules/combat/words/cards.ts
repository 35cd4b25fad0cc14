import { inBoth, text, type Text } from '@shared/text/text';

const SUIT_SIGNS = ['♣', '♦', '♥', '♠'];
const SUIT_NAMES = [
  text('trèfle', 'clubs'),
  text('carreau', 'diamonds'),
  text('cœur', 'hearts'),
  text('pique', 'spades'),
];
const COURT = [text('Valet', 'Jack'), text('Dame', 'Queen'), text('Roi', 'King'), text('As', 'Ace')];
const JOKERS = [text('Joker noir', 'Black Joker'), text('Joker rouge', 'Red Joker')];

function valueName(card: number): Text {
  const value = 2 + (card >> 2);
  return COURT[value - 11] ?? inBoth(() => String(value));
}

/** "Queen of hearts". */
export function cardName(card: number): Text {
  const [face, suit] = [valueName(card), SUIT_NAMES[card & 3]!];
  return JOKERS[card - 52] ?? text(`${face.fr} de ${suit.fr}`, `${face.en} of ${suit.en}`);
}

/** "Q♥". */
export function cardSign(card: number): Text {
  if (card >= 52) return text('Joker', 'Joker');
  return inBoth((language) => valueName(card)[language].replace(/^(\D).*/, '$1') + SUIT_SIGNS[card & 3]!);
}

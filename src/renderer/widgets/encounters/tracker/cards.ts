import { cardOf, DECK_SIZE, JACK, SUITS } from '@shared/rules/combat/cards';
import { fold, type Language } from '@shared/text/text';
import { cardWords } from '@renderer/ui/words';

export const JOKERS = [DECK_SIZE - 1, DECK_SIZE - 2];

/** Reads a rank and the start of a suit, such as "qh" or "10 pique". Null unless it names exactly one card. */
export function readCard(
  written: string,
  language: Language,
  dealt: readonly (number | null)[] = [],
): number | null {
  const plain = fold(written);
  if (plain.length > 1 && 'joker'.startsWith(plain))
    return JOKERS.find((card) => !dealt.includes(card)) ?? JOKERS[0]!;
  const [, rank = '', suit = ''] = /^(10|[2-9a-z]) ?([a-z]+)$/.exec(plain) ?? [];
  const honour = cardWords.honours.findIndex((name) => fold(name[language])[0] === rank);
  const value = honour < 0 ? Number(rank) : JACK + honour;
  const suits = SUITS.filter((one) => fold(cardWords.suits[one][language]).startsWith(suit));
  return value && suits.length === 1 ? cardOf(value, suits[0]!) : null;
}

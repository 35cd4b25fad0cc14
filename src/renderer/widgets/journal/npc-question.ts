import { text, type Text } from '@shared/text/text';
import type { NpcIntent, NpcWish } from '@shared/views/search/npc-intent';

export const npcQuestionWords = {
  question: (words: string): Text => text(`Que veut dire « ${words} » ?`, `What does “${words}” mean?`),
  unknown: text(
    'Ni une race, ni une discipline, ni un métier connu.',
    'It is not a race, a discipline or a known occupation.',
  ),
  guess: text('Vouliez-vous dire…', 'Did you mean…'),
  name: (words: string): Text => text(`« ${words} » est son nom`, `“${words}” is their name`),
  occupation: (words: string): Text => text(`« ${words} » est son métier`, `“${words}” is their occupation`),
};

export interface NpcOffer {
  label: Text;
  intent: NpcIntent;
}

/** What words that were not understood may stand for, the likeliest first. */
export function answersTo({ unknown, ...intent }: NpcIntent): NpcOffer[] {
  if (!unknown) return [];
  const { words, guesses } = unknown;
  const answer = (label: Text, more: NpcWish): NpcOffer => ({
    label,
    intent: { ...intent, wish: { ...intent.wish, ...more } },
  });
  const name =
    intent.count === 1 && !intent.wish.name ? [answer(npcQuestionWords.name(words), { name: words })] : [];
  const occupation = words[0]!.toUpperCase() + words.slice(1);
  const callings = [
    ...guesses.map((guess) => answer(npcQuestionWords.guess, guess)),
    answer(npcQuestionWords.occupation(words), { occupation }),
  ];
  return /^\p{Lu}/u.test(words) ? [...name, ...callings] : [...callings, ...name];
}

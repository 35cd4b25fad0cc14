import type { Text } from '@shared/text/text';
import type { SourcePiece } from '../piece';
import { keyOf } from '../vocabulary';
import { statblockWords } from '../words';
import type { Entry } from './entries';
import type { Field } from './labels';
import { looksLikeName } from './title';

const LISTED = ['skills', 'derived', 'edges', 'hindrances', 'gear', 'spells'] as const;
const LABELLED_ONCE = new Set<Field>([...LISTED, 'attributes', 'abilities', 'attacks']);

function couldBeTitle({ words: { text }, line }: Entry): boolean {
  return !line.bullet && /^\p{Lu}[^\d;]*$/u.test(text) && looksLikeName(text);
}

/** A title with no mark is only the likeliest of the short lines above the statistics. */
export function otherName(title: Entry, head: readonly Entry[]): Text[] {
  const other = head.findLast(
    (entry, at) =>
      entry.words.text !== title.words.text &&
      couldBeTitle(entry) &&
      !/wild[ -]?card|joker/i.test(entry.words.text) &&
      !/^\p{Ll}/u.test(head[at + 1]?.words.text ?? ''),
  );
  return other && !title.line.heading ? [statblockWords.otherName(other.words.text)] : [];
}

/** A heading that comes twice may open the lists of another creature, or of another shape of this one. */
export function repeatedLabels(entries: readonly Entry[]): Entry[] {
  const seen = new Set<string>();
  return entries.filter(({ field, words, line }) => {
    if (field !== 'label' || !line.label || line.label.ambiguous || !LABELLED_ONCE.has(line.label.field))
      return false;
    const key = keyOf(words.text);
    return seen.has(key) || !seen.add(key);
  });
}

/** A variant such as "Young troll" has a title and lists of its own, but no Attributes to show that it is another creature. */
export function withOtherCreatures(pieces: readonly SourcePiece[], body: readonly Entry[]): SourcePiece[] {
  const titles = new Set(
    body
      .filter((entry) => entry.field === 'loose' && (entry.line.afterBlank || entry.line.heading > 0))
      .filter(couldBeTitle)
      .map(({ words }) => words),
  );
  const first = pieces.findIndex(({ place }) => place === 'abilities');
  const last = pieces.findLastIndex(({ place }) => place === 'abilities' || place === 'attacks');
  const spans = LISTED.map(
    (list) =>
      [
        pieces.findIndex(({ place }) => place === list),
        pieces.findLastIndex(({ place }) => place === list),
      ] as const,
  );
  return pieces.map((piece, at) =>
    titles.has(piece.words) &&
    [[first, last] as const, ...spans].some(([from, to]) => from >= 0 && at > from && at < to)
      ? { ...piece, doubts: [...piece.doubts, statblockWords.mayBeAnother(piece.words.text)] }
      : piece,
  );
}

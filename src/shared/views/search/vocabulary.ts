import SearchableMap from 'minisearch/SearchableMap';
import { LANGUAGES, type Text } from '@shared/text/text';
import { mayBeMistyped, wordsOf } from './words';

export function squeezed(words: string): string {
  return wordsOf(words).join('');
}

export function vocabulary<Meaning>(entries: [Text | string, Meaning][]): SearchableMap<Meaning> {
  const known = new SearchableMap<Meaning>();
  for (const [name, meaning] of entries)
    for (const words of typeof name === 'string' ? [name] : LANGUAGES.map((language) => name[language]))
      if (!known.has(squeezed(words))) known.set(squeezed(words), meaning);
  return known;
}

/** What some words mean: the name that they are, or begin, or are one typo from. */
export function meaningOf<Meaning>(known: SearchableMap<Meaning>, words: string): Meaning | undefined {
  const key = squeezed(words);
  if (key.length < 3 || known.has(key)) return known.get(key);
  const [begun] = [...known.atPrefix(key).keys()].sort((first, second) => first.length - second.length);
  if (begun) return known.get(begun);
  return mayBeMistyped(key) ? [...known.fuzzyGet(key, 1).values()][0]?.[0] : undefined;
}

export function boundedFigure(figure: string, most: number): number {
  return Math.min(most, Math.max(1, Number(figure)));
}

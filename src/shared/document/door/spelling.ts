import { fold } from '@shared/text/text';

/** Shorter names would be found in every sentence. */
const SHORTEST = 3;
const ARTICLE = /^(?:(?:the|les?|la)\s+|l['’])/i;
const CAPITAL = /\p{Lu}/u;

const plainLetters = new Map<string, string>();

function plainLetter(letter: string): string {
  if (!plainLetters.has(letter)) plainLetters.set(letter, fold(letter).length === 1 ? fold(letter) : letter);
  return plainLetters.get(letter)!;
}

/** As `fold`, but each character keeps its place. */
function flattened(words: string): string {
  return words.replace(/[\u0080-\uffff]/g, plainLetter).toLowerCase();
}

/** What the spellings of one name have in common. */
export function spellingKey(name: string): string {
  return flattened(name).replaceAll('œ', 'oe').replace(/\s+/g, ' ');
}

/** "Orvath, the Last Oath (copy)" also goes by "Orvath", "the Last Oath" and "Last Oath". */
export function formsOf(name: string): string[] {
  const whole = name.replace(/ \([^()]*\)$/, '');
  const parts = [whole, ...whole.split(', ')].flatMap((part) => [part, part.replace(ARTICLE, '')]);
  return [...new Set([name, ...parts.filter((part) => CAPITAL.test(part))])];
}

/** Finds any of these names as whole words, the longest first. Null if there is none to find. */
export function namesPattern(names: Iterable<string>, shortest = SHORTEST): string | null {
  const sought = [...names]
    .filter((name) => name.length >= shortest)
    .sort((first, second) => second.length - first.length)
    .map((name) =>
      name
        .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
        .replaceAll(' ', '\\s+')
        .replaceAll('oe', '(?:oe|œ)'),
    );
  return sought.length > 0 ? `(?<![\\p{L}\\d])(?:${sought.join('|')})(?![\\p{L}\\d])` : null;
}

/** Replaces names in a text; `write` is given what is said in the place of each. */
export type Mask = (words: string, write?: (said: string) => string) => string;

/**
 * Names are found whatever their case, accents and spacing, except that one word with no capital is the common word.
 * A name with null in its place is public, and shields those that lie within it.
 */
export function maskOf(
  names: Iterable<readonly [name: string, said: string | null]>,
  shortest = SHORTEST,
): Mask {
  const byKey = new Map(Array.from(names, ([name, said]) => [spellingKey(name), { name, said }]));
  const source = namesPattern(byKey.keys(), shortest);
  if (source === null || [...byKey.values()].every(({ said }) => said === null)) return (words) => words;
  const pattern = new RegExp(source, 'gu');
  return (words, write = (said) => said) => {
    let masked = '';
    let at = 0;
    for (const { 0: found, index } of flattened(words).matchAll(pattern)) {
      const typed = words.slice(index, index + found.length);
      const { name, said } = byKey.get(spellingKey(typed))!;
      if (said === null || (typed !== name && !/[\p{Lu}\s]/u.test(typed.replace(ARTICLE, '')))) continue;
      masked += words.slice(at, index) + write(said);
      at = index + found.length;
    }
    return masked + words.slice(at);
  };
}

/** Whether these words hold one of the names, however short. */
export function mentions(words: string, names: readonly string[]): boolean {
  const key = spellingKey(words);
  const held = names.filter((name) => name !== '' && key.includes(spellingKey(name)));
  return (
    maskOf(
      held.map((name) => [name, '']),
      1,
    )(words) !== words
  );
}

import type { Excerpt } from './excerpt';

/** The text with everything inside brackets blanked, at the same length, to search what stands outside them. */
export function outsideBrackets(text: string): string {
  if (!/[([]/.test(text)) return text;
  let depth = 0;
  return text.replace(/[^]/g, (character) => {
    if ('(['.includes(character)) return depth++ === 0 ? '(' : '_';
    if (')]'.includes(character) && depth > 0) return --depth === 0 ? ')' : '_';
    return depth > 0 ? '_' : character;
  });
}

export function hasOpenBracket(text: string): boolean {
  return text.lastIndexOf('(') > text.lastIndexOf(')');
}

/** Splits at a separator, a global pattern, where it stands outside brackets. */
export function splitOutside(words: Excerpt, separator: RegExp): Excerpt[] {
  const parts: Excerpt[] = [];
  let from = 0;
  for (const match of outsideBrackets(words.text).matchAll(separator)) {
    parts.push(words.slice(from, match.index));
    from = match.index + match[0].length;
  }
  return [...parts, words.slice(from)].map((part) => part.trim()).filter(({ text }) => text);
}

/** An entry's name with its brackets: all that stands before its description. */
export function headOf(entry: string): string {
  const visible = outsideBrackets(entry);
  const end = visible.includes(':') ? visible.indexOf(':') : visible.search(/\.|—| [-–]+ |$/);
  return entry.slice(0, end).trim();
}

/** "Bite: Str+d6" or "Vow (Minor)" as a name and whatever follows it. */
export function nameAndDetail(entry: string): { name: string; detail: string } {
  const at = entry.search(/[(:[—]| [-–]{1,3} | --$/);
  if (at <= 0) return { name: entry.replace(/\.$/, ''), detail: '' };
  const detail = entry
    .slice(at)
    .replace(/^(?:[:—]| [-–]+(?= |$))/, '')
    .trim();
  return { name: entry.slice(0, at).trim(), detail };
}

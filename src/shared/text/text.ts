export const LANGUAGES = ['fr', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Wording in both languages. A missing translation is a type error. */
export type Text = Record<Language, string>;

export function text(fr: string, en: string): Text {
  return { fr, en };
}

/** A user's own words, which read the same in either language. */
export function verbatim(words: string): Text {
  return { fr: words, en: words };
}

export function say(words: Text | string, language: Language): string {
  return typeof words === 'string' ? words : words[language];
}

export function inBoth(word: (language: Language) => string): Text {
  return { fr: word('fr'), en: word('en') };
}

export function joined(parts: readonly (Text | string)[], separator: Text | string = ', '): Text {
  return inBoth((language) => parts.map((part) => say(part, language)).join(say(separator, language)));
}

/** "2 blessures", "1 wound". French counts 0 as singular; English does not. */
export function counted(count: number, one: Text, many: Text): Text {
  const size = Math.abs(count);
  return { fr: `${count} ${size < 2 ? one.fr : many.fr}`, en: `${count} ${size === 1 ? one.en : many.en}` };
}

/** With a true minus sign, as modifiers have. */
export function withMinus(value: number): string {
  return String(value).replace('-', '−');
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** The form in which texts are compared: no accent, case or ligature, one kind of apostrophe and space. */
export function fold(words: string): string {
  // Accents go before normalising too, which takes the square of the length of a run of them.
  return words
    .replace(/\p{M}/gu, '')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('œ', 'oe')
    .replaceAll('æ', 'ae')
    .replace(/[’‘ʼ]/g, "'")
    .replace(/\s+/g, ' ')
    .trim();
}

let collator: Intl.Collator | undefined;

export function compareNames(first: string, second: string): number {
  collator ??= new Intl.Collator('fr', { sensitivity: 'base', numeric: true });
  return collator.compare(first, second);
}

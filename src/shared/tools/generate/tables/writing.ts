import type { Language } from '@shared/text/text';
import type { DrawnLine, TableResult } from './drawn';

const COLON = { fr: '\u00a0:', en: ':' };

const STYLES = {
  markdown: {
    strong: (words: string) => `**${words}**`,
    secret: (words: string) => `%%${words}%%`,
    gap: '\n\n',
  },
  plain: { strong: String, secret: (words: string) => `[${words}]`, gap: '\n' },
};
type Style = keyof typeof STYLES;

/** A line without its label, its secrets marked. */
export function writeLine(
  { text, secret, hidden }: DrawnLine,
  language: Language,
  style: Style = 'markdown',
): string {
  const hide = STYLES[style].secret;
  return [hidden ? hide(text[language]) : text[language], ...(secret ? [hide(secret[language])] : [])].join(
    ' ',
  );
}

export function writeLines(
  lines: readonly DrawnLine[],
  language: Language,
  style: Style = 'markdown',
): string {
  const { strong, gap } = STYLES[style];
  return lines
    .map((line) => `${strong(line.label[language] + COLON[language])} ${writeLine(line, language, style)}`)
    .join(gap);
}

/** All of it: the title, the lines, then a town's inn. */
export function writeOutcome(
  { title, lines, inn }: TableResult,
  language: Language,
  style: Style = 'markdown',
): string {
  const { strong, gap } = STYLES[style];
  const parts = [strong(title[language]), writeLines(lines, language, style)];
  // The town's own line on its inn has already told of the room.
  if (inn) parts.push(writeOutcome({ ...inn, lines: inn.lines.slice(1) }, language, style));
  return parts.join(gap);
}

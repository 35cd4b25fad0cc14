import type { Token } from 'markdown-it';
import { pictureSchema } from '@shared/rules/content/fields';
import { fallsWithin, secretsIn, withoutSecrets } from './secrets';
import { createParser } from './syntax';

/** A stretch of a scene's text. Each is whole Markdown, since no cut falls within a secret. */
export interface Stretch {
  source: string;
  /** Where it starts in the text. */
  from: number;
  /** What the players may be shown of a quotation, which is a passage to read aloud. */
  passage: string | null;
  /** Its pictures, bar the secret ones. */
  pictures: string[];
}

const parser = createParser();

function picturesIn(tokens: Token[]): string[] {
  return tokens.flatMap((token) =>
    token.type === 'image'
      ? (pictureSchema.safeParse(token.attrGet('src')).data ?? [])
      : picturesIn(token.children ?? []),
  );
}

/** Cuts a text around what can be held up to the players: quotations, and blocks that hold a picture. */
export function stretchesOf(source: string): Stretch[] {
  const starts = [0, ...[...source.matchAll(/\r\n?|\n/g)].map((end) => end.index + end[0].length)];
  const secrets = secretsIn(source);
  const isOpen = (at: number): boolean => !fallsWithin(secrets, at);
  const stretches: Stretch[] = [];
  let done = 0;
  function keepPlain(to: number): void {
    const plain = source.slice(done, to);
    if (plain.trim()) stretches.push({ source: plain, from: done, passage: null, pictures: [] });
  }
  for (const { type, level, map } of parser.parse(source, {})) {
    if (level > 0 || !map) continue;
    const [from, to] = [starts[map[0]]!, starts[map[1]] ?? source.length];
    if (!isOpen(from) || !isOpen(to)) continue;
    const block = source.slice(from, to);
    const open = withoutSecrets(block);
    const passage = type === 'blockquote_open' && /[^\s>]/.test(open) ? open.trim() : null;
    const pictures = passage || !open.includes('![') ? [] : [...new Set(picturesIn(parser.parse(open, {})))];
    if (!passage && pictures.length === 0) continue;
    keepPlain(from);
    stretches.push({ source: block, from, passage, pictures });
    done = to;
  }
  keepPlain(source.length);
  return stretches;
}

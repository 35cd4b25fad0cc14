import type { StateInline, Token } from 'markdown-it';
import { createParser } from '@shared/document/prose/syntax';

/** A link, a picture, or a `text` token that starts with `<`, and where it stands in the source. */
export interface LocatedToken {
  token: Token;
  /** Where in the source the character stands that lies so far into the token. */
  at(offset: number): number;
  length: number;
}

const parser = createParser();

// markdown-it gives only the lines of blocks, so a `place` token goes before each piece whose position matters.
parser.inline.ruler.before('thing', 'place', (state: StateInline, silent: boolean) => {
  const from = state.pos;
  if (silent || !['[', '![', '<'].some((start) => state.src.startsWith(start, from))) return false;
  state.md.inline.skipToken(state);
  const meta = { from, length: state.pos - from };
  state.pos = from;
  state.push('place', '', 0).meta = meta;
  return false;
});

/** A block's content is its lines less their marks and indents, so its characters are found in order. */
function align(content: string, source: string, start: number): number[] {
  let next = start;
  return content.split('').map((character) => {
    if (/[ \t\n]/.test(character)) return next - 1;
    next = source.indexOf(character, next) + 1;
    return next - 1;
  });
}

/** Lines must end with `\n` alone, and the source hold no null character: the parser replaces both. */
export function placedIn(source: string): LocatedToken[] {
  const lineStarts = [0, ...Array.from(source.matchAll(/\n/g), ({ index }) => index + 1)];
  let start = 0;
  return parser.parse(source, {}).flatMap(({ map, content, children }) => {
    // The cells of a table have no lines of their own: each goes on from the last.
    if (map) start = lineStarts[map[0]]!;
    if (!children || !content) return [];
    const positions = align(content, source, start);
    start = positions.at(-1)! + 1;
    return children.flatMap(({ type, meta }, index) => {
      if (type !== 'place') return [];
      const { from, length } = meta as { from: number; length: number };
      return { token: children[index + 1]!, length, at: (offset: number) => positions[from + offset]! };
    });
  });
}

/** The marks that would end a block of code left open, or nothing. */
export function missingFence(source: string): string {
  const last = parser.parse(`${source}\n\n.`, {}).at(-1)!;
  return last.type === 'fence' ? `\n${last.markup}` : '';
}

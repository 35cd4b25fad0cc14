import type { Token } from 'markdown-it';
import { fold } from '@shared/text/text';
import { withNames } from './links';
import { SECRET_MARK, secretsIn } from './secrets';
import { createBlockParser } from './syntax';

const parser = createBlockParser();

type Lines = [from: number, to?: number | undefined];

/** Headings are compared by their letters and figures, since a link cannot hold all that they can. */
export function headingKey(heading: string): string {
  return fold(withNames(heading)).replace(/[^\p{L}\d]/gu, '');
}

/** A `^id` ends its paragraph or its item, or stands alone after a table or a quotation. */
function blockLines(lines: string[], tokens: Token[], id: string): Lines | undefined {
  const line = lines.findIndex((one) => one.trimEnd().endsWith(id));
  const alone = lines[line]?.trim() === id;
  const block = tokens.findLast(
    ({ map, level, type }) =>
      map &&
      map[0] <= line - Number(alone) &&
      (level === 0 || (type === 'list_item_open' && !alone && map[1] > line)),
  );
  return block?.map ?? undefined;
}

function headingLines(tokens: Token[], heading: string): Lines | undefined {
  const headings = tokens.flatMap(({ type, tag, map }, at) =>
    type === 'heading_open' ? [{ tag, line: map![0], key: headingKey(tokens[at + 1]!.content) }] : [],
  );
  const sought = headingKey(heading);
  const start = headings.find(({ key }) => key === sought);
  return start && [start.line, headings.find(({ tag, line }) => line > start.line && tag <= start.tag)?.line];
}

/** A stretch of a text, in which what was secret still is. */
export function cutOut(source: string, from: number, to: number): string {
  let [part, at] = ['', from];
  for (const secret of secretsIn(source)) {
    const [start, end] = [Math.max(secret.from, from), Math.min(secret.to, to)];
    if (start >= end) continue;
    const [open, close] = [start > secret.from ? '\n' : '', end < secret.to ? '\n' : ''];
    const inside = source.slice(start, end).replaceAll(SECRET_MARK, '');
    part += source.slice(at, start) + SECRET_MARK + open + inside + close + SECRET_MARK;
    at = end;
  }
  return part + source.slice(at, to);
}

/** The part of a text under a heading, or the block with a `^id`; null if it has none such. */
export function textUnder(source: string, anchor: string): string | null {
  if (!anchor) return source;
  const bare = source.replaceAll(SECRET_MARK, '');
  const tokens = parser.parse(bare, {});
  const found = anchor.startsWith('^')
    ? blockLines(bare.split('\n'), tokens, anchor)
    : headingLines(tokens, anchor);
  if (!found) return null;
  const lines = source.split('\n');
  const before = lines.slice(0, found[0]).reduce((sum, line) => sum + line.length + 1, 0);
  return cutOut(source, before, before + lines.slice(...found).join('\n').length);
}

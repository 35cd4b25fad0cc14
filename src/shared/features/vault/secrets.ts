import { opensSecretCallout } from '@shared/document/prose/callouts';
import { marksPair, SECRET_MARK } from '@shared/document/prose/secrets';
import { createBlockParser } from '@shared/document/prose/syntax';
import { commentsIn, hiddenIn, type HiddenRange } from './hidden';

const parser = createBlockParser();

/** A word joiner between the signs keeps them from being a mark. */
const disarmed = (code: string): string => code.replace(/%(?=%)/g, '%\u2060');

class Lines {
  readonly all: string[];
  readonly #starts = [0];

  constructor(source: string) {
    this.all = source.split('\n');
    for (const line of this.all) this.#starts.push(this.#starts.at(-1)! + line.length + 1);
  }

  range([first, end]: HiddenRange): HiddenRange {
    return [this.#starts[first]!, this.#starts[Math.min(end, this.all.length)]! - 1];
  }
}

/** Each runs to the end of its quotation or, where the parser saw none, to the next blank line. */
function secretCallouts(source: string): HiddenRange[] {
  if (!source.includes('[!')) return [];
  const lines = new Lines(source);
  const quotes = parser
    .parse(source, {})
    .flatMap(({ type, map }) => (type === 'blockquote_open' ? [map!] : []));
  const ends: number[] = [];
  for (const [first, end] of quotes) for (let line = first; line < end; line++) ends[line] = end;
  const found: HiddenRange[] = [];
  for (let line = 0; line < lines.all.length; line++) {
    if (!opensSecretCallout(lines.all[line]!)) continue;
    let end = ends[line] ?? line;
    if (end === line) while (lines.all[end]?.trim()) end++;
    found.push(lines.range([line, end]));
    line = end - 1;
  }
  return found;
}

function merged(ranges: HiddenRange[]): HiddenRange[] {
  const all: HiddenRange[] = [];
  for (const [from, to] of ranges.toSorted(([first], [second]) => first - second)) {
    const last = all.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else all.push([from, to]);
  }
  return all;
}

export function asSecret(passage: string): string {
  const inner = passage.replaceAll(SECRET_MARK, '').replace(/^<!--|-->$/g, '');
  // A lone sign would join the mark beside it.
  const padded = inner.replace(/^%/, ' %').replace(/%$/, '% ');
  const gap = /^(%%|<!--)/.test(passage) ? '' : '\n';
  return SECRET_MARK + gap + padded + gap + SECRET_MARK;
}

/**
 * Puts one pair of marks around all that Obsidian hides, and around each callout meant for the GM. In a page that
 * we exported (`ours`), a mark in code is a mark, and marks that do not pair are the GM's own.
 */
export function withSecretsMarked(source: string, ours: boolean): string {
  const unpaired: HiddenRange[] =
    ours && !marksPair(source) ? [[source.indexOf(SECRET_MARK), source.length]] : [];
  const secrets = merged([
    ...(ours ? commentsIn(source) : hiddenIn(source)),
    ...secretCallouts(source),
    ...unpaired,
  ]);
  if (unpaired[0] && unpaired[0][0] === secrets[0]![0]) return source;
  let marked = '';
  let at = 0;
  for (const [from, to] of secrets) {
    const before = disarmed(source.slice(at, from));
    marked += (before.endsWith('%') ? `${before} ` : before) + asSecret(source.slice(from, to));
    at = to;
  }
  return marked + disarmed(source.slice(at));
}

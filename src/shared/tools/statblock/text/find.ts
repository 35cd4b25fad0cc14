import type { Seams, Span } from '../trace';
import { unstacked } from './lines';
import { lineCluesIn, firstLines, movedBy, type LineClue } from './split';
import { readTitle, titleAmong } from './title';

export interface TextBlock extends Span {
  /** Its stretch of the text or, for another tool's export, a listing of its entries. */
  source: string;
  /** Found without reading the rest, for a list of many. */
  name: string | null;
}

/** Stretches that can be read apart and remembered, so that a key rereads one. Each opens near a line of Attributes. */
function stretchesOf(text: string): Span[] {
  const starts = [0];
  let lineEnd = 0;
  for (const { index } of text.matchAll(/\bagi/gi)) {
    if (index < lineEnd) continue;
    let from = text.lastIndexOf('\n', index);
    lineEnd = text.indexOf('\n', index);
    if (lineEnd < 0) lineEnd = text.length;
    const line = text.slice(from + 1, lineEnd);
    const inTable = /[|\t]|<t[dhr]/i.test(text.slice(Math.max(0, from - 3), from) + line.slice(0, 8));
    if (inTable ? !/\n\s*$/.test(text.slice(Math.max(0, from - 3), Math.max(0, from))) : !/\d/.test(line))
      continue;
    while (from > 0 && /\s/.test(text[from - 1]!)) from--;
    if (from > starts.at(-1)!) starts.push(from);
  }
  return starts.map((from, at) => ({ from, to: starts[at + 1] ?? text.length }));
}

/** Where a line begins once its marks are counted: its `##`, its bold, its tags. */
function startOf(text: string, at: number, floor: number): number {
  const before = text.slice(Math.max(floor, at - 240), at);
  const sameLine = before.slice(before.lastIndexOf('\n') + 1);
  const marks =
    sameLine.length < before.length && !/<\/|<br/i.test(sameLine)
      ? sameLine
      : /(?:<[a-z][^<>]*>|[*_#•])*$/i.exec(sameLine)![0];
  return at - marks.length;
}

function nameAmong(lines: readonly LineClue[]): string | null {
  const head = lines.slice(
    0,
    Math.max(
      0,
      lines.findIndex(({ attributes }) => attributes.length > 0),
    ) + 1,
  );
  const labelled = head.find(({ field }) => field === 'name')?.text.replace(/^[^:]*:/, '');
  const title =
    labelled ??
    head.at(-1)?.name ??
    titleAmong(head.filter(({ field, attributes }) => !field && attributes.length === 0))?.text;
  return title ? readTitle(title).name : null;
}

/** Finds where creatures begin, and remembers the last text so as to read again only what has changed. */
export class BlockFinder {
  #clues = new Map<string, LineClue[]>();
  #names = new Map<string, string | null>();

  #linesOf(source: string): LineClue[] {
    const text = unstacked(source);
    const known = this.#clues;
    this.#clues = new Map();
    const lines: LineClue[] = [];
    for (const { from, to } of stretchesOf(text)) {
      const stretch = text.slice(from, to);
      const clues = this.#clues.get(stretch) ?? known.get(stretch) ?? lineCluesIn(stretch);
      this.#clues.set(stretch, clues);
      for (const clue of clues) lines.push(movedBy(clue, from));
    }
    return lines;
  }

  find(text: string, { splits, joins }: Seams): TextBlock[] {
    const lines = this.#linesOf(text);
    const firsts = new Set(firstLines(lines));
    if (firsts.size === 0) return [];
    const start = (index: number, at: number): number =>
      startOf(text, at, Math.min(at, lines[index - 1]?.to ?? 0));
    const found = lines.flatMap((line, index) =>
      firsts.has(line) && index > 0 ? start(index, line.from) : [],
    );
    // A split at a line's first word takes the line's marks with it.
    const asked = splits
      .filter((at) => at > lines[0]!.from && at < text.length)
      .map((at) => {
        const index = lines.findIndex(({ from }) => from === at);
        return index < 0 ? at : start(index, at);
      });
    const starts = [...new Set([0, ...[...found, ...asked].filter((at) => !joins.includes(at))])].sort(
      (a, b) => a - b,
    );
    const names = this.#names;
    this.#names = new Map();
    let line = 0;
    return starts.map((from, index) => {
      const to = starts[index + 1] ?? text.length;
      const first = line;
      while (line < lines.length && lines[line]!.from < to) line++;
      const source = text.slice(from, to);
      const name = names.get(source) ?? nameAmong(lines.slice(first, line));
      this.#names.set(source, name);
      return { from, to, name, source };
    });
  }
}

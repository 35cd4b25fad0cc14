import type { Token } from 'markdown-it';
import { hashOf } from '@shared/text/hash';
import { joined, verbatim, type Text } from '@shared/text/text';
import { plainRow, type Row, type Table } from '@shared/tools/generate/kit/table';
import { withNames } from './links';
import { SECRET_MARK, secretsIn } from './secrets';
import { createParser } from './syntax';
import { readTableDie, rowTotals, type TableDie } from './table-dice';
import { ownTableWords } from './table-words';

/** A Markdown table headed by a die. Each row's `data` is the totals that give it. */
export interface OwnTable extends Table<number[]> {
  /** Tells it from the other tables of its text, however the text was cut up to be shown. */
  key: string;
  /** The `^id` written after it. */
  id: string;
  heading: string;
  /** The header of its second column. */
  column: string;
  die: TableDie;
  /** Gaps, overlaps and rows that cannot come. */
  faults: Text[];
}

/** A table, and where its tokens are. */
export interface ParsedTable {
  table: OwnTable;
  open: Token;
  dieCell: Token;
  rowTokens: Token[];
  close: Token;
  /** Those that only spell its `^id`. */
  naming: Token[];
}

const BLOCK_ID = /^\^([\w-]+)$/;
/** Secrets' marks, as written or as they go through the parser. */
const MARKS = /%%|[\ue000\ue001]/g;
const bareOf = (cell: string): string => cell.replace(MARKS, '').trim();
const wordsOf = (cell: string): string => withNames(bareOf(cell)).replace(/[*_`]/g, '');

/** Such as "1–3, 6". */
export function runsOf(totals: number[]): string {
  const runs: number[][] = [];
  for (const total of totals) {
    if (runs.at(-1)?.at(-1) === total - 1) runs.at(-1)!.push(total);
    else runs.push([total]);
  }
  return runs.map((run) => (run.length > 1 ? `${run[0]}–${run.at(-1)}` : run[0])).join(', ');
}

function faultsOf(die: TableDie, firsts: string[], rows: Row<number[]>[]): Text[] {
  const counts = new Map(die.totals.map((total) => [total, 0]));
  for (const total of rows.flatMap(({ data }) => data!))
    if (counts.has(total)) counts.set(total, counts.get(total)! + 1);
  const never = firsts.filter((_, at) => !rows[at]!.data!.some((total) => counts.has(total)));
  const gaps = die.totals.filter((total) => counts.get(total) === 0);
  const overlaps = die.totals.filter((total) => counts.get(total)! > 1);
  const quoted = never.slice(0, 5).map((first) => ownTableWords.quoted(wordsOf(first).slice(0, 20)));
  return [
    ...(gaps.length > 0 ? [ownTableWords.gaps(runsOf(gaps))] : []),
    ...(overlaps.length > 0 ? [ownTableWords.overlaps(runsOf(overlaps))] : []),
    ...(never.length > 0 ? [ownTableWords.never(die.name, joined(quoted))] : []),
  ];
}

function readRows(die: TableDie, [headers = [], ...body]: string[][]): Pick<OwnTable, 'rows' | 'faults'> {
  const written = body.map(([first = '']) => rowTotals(bareOf(first), die));
  // With no figure in its first column, a table is a list, numbered in order.
  const isFigured = headers.length > 1 && body.every(([first = '']) => /^\d[^\p{L}]*$/u.test(bareOf(first)));
  const isList = !isFigured && written.every((totals) => totals === null);
  const rows = body.map((cells, at) => {
    const totals = isList ? die.totals.slice(at, at + 1) : (written[at] ?? []);
    const filled = cells
      .map((cell, column) => ({ cell, column }))
      .filter(({ cell, column }) => cell && (isList || column > 0));
    const words = filled.map(({ cell, column }, index) =>
      index > 0 && headers[column] ? `*${wordsOf(headers[column])}* ${cell}` : cell,
    );
    return { ...plainRow(verbatim(words.join(' · ')), totals), weight: totals.length };
  });
  return {
    rows,
    faults: faultsOf(
      die,
      body.map(([first = '']) => first),
      rows,
    ),
  };
}

function keyOf(cells: string[][]): string {
  return (hashOf(cells.flat().map(bareOf).join('|')) >>> 0).toString(36);
}

function readTable(tokens: Token[], after: Token[], heading: string): ParsedTable | null {
  const lines: Token[][] = [];
  for (const token of tokens) {
    if (token.type === 'tr_open') lines.push([]);
    if (/^(t[rhd]_|inline)/.test(token.type)) lines.at(-1)!.push(token);
  }
  const inlines = (line: Token[]): Token[] => line.filter(({ type }) => type === 'inline');
  const dieCell = inlines(lines[0]!)[0]!;
  const die = readTableDie(bareOf(dieCell.content));
  if (!die) return null;
  // An id with no blank line before it is parsed as one more row.
  const glued = BLOCK_ID.exec(bareOf(inlines(lines.at(-1)!)[0]!.content))?.[1];
  const apart = after[0]?.type === 'paragraph_open' ? BLOCK_ID.exec(after[1]!.content)?.[1] : undefined;
  const naming = glued ? lines.pop()! : apart ? after : [];
  const [header, ...others] = lines;
  const body = others.filter((line) => inlines(line).some(({ content }) => bareOf(content) !== ''));
  const cells = [header!, ...body].map((line) => inlines(line).map(({ content }) => content.trim()));
  const names = { key: keyOf(cells), id: glued ?? apart ?? '', heading, column: wordsOf(cells[0]![1] ?? '') };
  return {
    table: { ...names, die, repeats: true, ...readRows(die, cells) },
    open: tokens[0]!,
    dieCell,
    rowTokens: body.map(([open]) => open!),
    close: tokens.at(-1)!,
    // Hiding the end of a secret would leave the rest of the page shaded.
    naming: naming.some(({ content }) => content !== content.replace(MARKS, '')) ? [] : naming,
  };
}

export function findTables(tokens: Token[]): ParsedTable[] {
  const found: ParsedTable[] = [];
  let heading = '';
  let start = 0;
  for (const [at, { type }] of tokens.entries()) {
    if (type === 'heading_open') heading = wordsOf(tokens[at + 1]!.content);
    else if (type === 'table_open') start = at;
    else if (type === 'table_close') {
      const one = readTable(tokens.slice(start, at + 1), tokens.slice(at + 1, at + 4), heading);
      if (one) found.push(one);
    }
  }
  return found;
}

const parser = createParser();
parser.core.ruler.disable('inline');

/** The tables of a text. A row that lies in a longer secret comes as a secret of its own. */
export function tablesIn(source: string): OwnTable[] {
  if (!source.includes('|') || !/d\s*[\d%]/i.test(source)) return [];
  const secretLines = new Set<number>();
  const breaksIn = (words: string): number => words.split('\n').length - 1;
  let open = '';
  let line = 0;
  let at = 0;
  for (const { from, to, text } of secretsIn(source)) {
    const withinCell = !/[\n|]/.test(text) && to - from === text.length + 2 * SECRET_MARK.length;
    open += source.slice(at, from) + (withinCell ? source.slice(from, to) : text);
    line += breaksIn(source.slice(at, from));
    const last = line + breaksIn(text);
    for (let covered = line; !withinCell && covered <= last; covered++) secretLines.add(covered);
    [line, at] = [last, to];
  }
  return findTables(parser.parse(open + source.slice(at), {})).map(({ table, rowTokens }) => ({
    ...table,
    rows: table.rows.map((row, index) =>
      secretLines.has(rowTokens[index]!.map![0])
        ? { ...row, text: verbatim(SECRET_MARK + bareOf(row.text.en) + SECRET_MARK) }
        : row,
    ),
  }));
}

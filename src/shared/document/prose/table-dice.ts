import type { Dice } from '@shared/rules/dice/dice';
import { MINUS } from '@shared/rules/dice/notation';

const MOST_TOTALS = 1000;
const SIX = [1, 2, 3, 4, 5, 6];

/** The die at the head of a table. */
export interface TableDie {
  /** As it is shown, such as `2d6`. */
  name: string;
  /** All that it can give, in order. */
  totals: number[];
  roll(dice: Dice): number;
}

function span(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, Math.min(to - from + 1, MOST_TOTALS + 1)) }, (_, at) => from + at);
}

/** What a header may say around its die. */
const ROLL_WORDS = /(?<!\p{L})(?:dice|die|dés?|de|jet|lancer|tirage|roll|résultat|result)(?!\p{L})/gu;
const DICE = /([1-9]\d?)?d([1-9]\d{0,3}|%)/g;
const SUM = new RegExp(`^(?<dice>${DICE.source}(?:\\+${DICE.source}){0,3})(?<plus>[-+]\\d{1,3})?$`);

/** Reads `d20`, `D6`, `dice:1d20`, `2d6+1`, `d8+d12` or `d%`. A `d66` is two d6, read as tens and units. */
export function readTableDie(header: string): TableDie | null {
  const written = header
    .replace(MINUS, '-')
    .toLowerCase()
    .replace(ROLL_WORDS, '')
    .replace(/[*_`\s():]/g, '');
  const { dice: sum, plus = '' } = SUM.exec(written)?.groups ?? {};
  if (!sum) return null;
  const terms = [...sum.matchAll(DICE)].map(([, count = 1, faces]) => ({
    count: Number(count),
    faces: Number(faces) || 100,
  }));
  const name = terms.map(({ count, faces }) => `${count > 1 ? count : ''}d${faces}`).join('+') + plus;
  if (name === 'd66') {
    const totals = SIX.flatMap((tens) => SIX.map((units) => tens * 10 + units));
    return { name, totals, roll: (dice) => dice.roll(6) * 10 + dice.roll(6) };
  }
  const each = terms.flatMap(({ count, faces }) => Array<number>(count).fill(faces));
  const most = each.reduce((total, faces) => total + faces);
  if (each.includes(1) || most > MOST_TOTALS) return null;
  return {
    name,
    totals: span(each.length + Number(plus), most + Number(plus)),
    roll: (dice) => each.reduce((total, faces) => total + dice.roll(faces), Number(plus)),
  };
}

function readRange(written: string, { totals }: TableDie): number[] | null {
  const [least, most] = [totals[0]!, totals.at(-1)!];
  // A die of 10 or 100 faces shows its highest as noughts.
  const figure = (digits: string): number =>
    Number(digits) || (least > 0 && /^10+$/.test(`${most}`) ? most : 0);
  const [, first, last] = /^(-?\d{1,4})(?:(?:-+|[àa…]|to|through|\.{2,3})(-?\d{1,4}))?$/.exec(written) ?? [];
  if (first !== undefined) {
    if (last === undefined) return [figure(first)];
    if (Number(first) === 0 && least > 0) return [...span(1, figure(last)), figure(first)].filter(Boolean);
    const range = span(Number(first), figure(last));
    return range.length > 0 ? range : null;
  }
  const [, sign, bound] = /^([<>])(\d{1,4})$/.exec(written) ?? [];
  if (sign) return sign === '<' ? span(least, Number(bound) - 1) : span(Number(bound) + 1, most);
  const [, above] =
    /^(?:>=|≥|(?=\d+(?:\+|(?:ou|et|or|and)(?:plus|\+|more|higher|above|up))$))(\d{1,4})/.exec(written) ?? [];
  if (above) return span(Number(above), Math.max(most, Number(above)));
  const [, below] =
    /^(?:<=|≤|(?=\d+(?:-|(?:ou|et|or|and)(?:moins|less|lower|below))$))(\d{1,4})/.exec(written) ?? [];
  return below ? span(Math.min(least, Number(below)), Number(below)) : null;
}

/** The totals that a row's first cell stands for: `3`, `01–05`, `96-00`, `10+`, `1, 2`. Null if it cannot be read. */
export function rowTotals(cell: string, die: TableDie): number[] | null {
  const written = cell
    .replace(MINUS, '-')
    .replace(/[*_`\\\s]|[.):]$/g, '')
    .toLowerCase();
  const ranges = written.split(/[,;/&]|(?:ou|et|or|and)(?=\d)/).map((range) => readRange(range, die));
  return ranges.includes(null) ? null : [...new Set((ranges as number[][]).flat())];
}

import type { Loot } from '@shared/rules/combat/schema';
import type { Rulebook } from '@shared/rules/content/rulebook';
import { pickWeighted } from '@shared/rules/dice/draw';
import type { Text } from '@shared/text/text';
import type { Book, Draw, Maker } from '../kit/draw';
import type { Npc } from '../npc';
import { variantNames, type TableId } from './words';

export interface DrawnLine {
  /** The part to lock. */
  part: string;
  label: Text;
  text: Text;
  /** What only the GM knows of it. */
  secret?: Text;
  /** The whole line is for the GM. */
  hidden?: boolean;
}

export interface Resident {
  part: string;
  label: Text;
  npc: Npc;
  /** To the resident at that place in the list. */
  tie: { to: number; as: Text };
  keepsInn: boolean;
}

/** What a table gives. */
export interface TableResult {
  title: Text;
  lines: DrawnLine[];
  /** The items' names are texts until they are kept. */
  loot?: { silver: number; items: (Omit<Loot['items'][number], 'name'> & { name: Text })[] };
  /** A town's. */
  inn?: TableResult;
  residents?: Resident[];
}

export interface Generator {
  book: Book;
  write(draw: Draw, rulebook: Rulebook): TableResult;
}

/** A slot as a line. The field `secret` of its row is the line's secret. */
export function lineOf(draw: Draw, part: string, label: Text): DrawnLine {
  const text = draw.text(part);
  return { part, label, text, ...(draw.row(part).fields.secret && { secret: draw.text(`${part}.secret`) }) };
}

/** A name from a slot, which neither the campaign nor the batch has in either language. */
export function unusedName(slot: string): Maker {
  return (dice, draw) =>
    draw.seen.fresh(
      () => draw.apart(dice).phrase(slot),
      (name) => name,
    );
}

/** The variants that are likelier or rarer than the others. */
const SHARES: Record<string, number> = {
  decent: 2,
  fair: 3,
  rain: 2,
  trove: 0.4,
  obsidmens: 0.4,
  windlings: 0.6,
};

/** Draws a table's variant unless it is given, and makes it a tag. */
export function settleVariant(draw: Draw, table: TableId, unfit: readonly string[] = []): void {
  const variants = Object.keys(variantNames[table]).filter((one) => !unfit.includes(one));
  const variant = draw.value('variant', (dice) => pickWeighted(dice, variants, (one) => SHARES[one] ?? 1));
  if (variant) draw.tag(variant);
}

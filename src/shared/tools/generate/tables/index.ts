import type { Rulebook } from '@shared/rules/content/rulebook';
import { Draw, type DrawOptions, type Kept } from '../kit/draw';
import { settleVariant, type Generator, type TableResult } from './drawn';
import { hoard } from './hoard';
import { inn } from './inn';
import { name } from './name';
import { road } from './road';
import { rumor } from './rumor';
import { town } from './town';
import { trap } from './trap';
import { weather } from './weather';
import type { TableId } from './words';

const GENERATORS: Record<TableId, Generator> = { name, inn, rumor, town, road, weather, trap, hoard };

export interface TableOptions extends Omit<DrawOptions, 'tags'> {
  /** One of the table's `variantNames`. Left out, it is drawn. */
  variant?: string | undefined;
}

export interface Drawn extends TableResult {
  /** Whether its title is a name, the part `title`. Otherwise it goes with one of the lines. */
  named: boolean;
  /** Locks parts, for the next draw's `kept`. */
  keep(parts: readonly string[]): Kept;
}

export function drawTable(id: TableId, { variant, ...options }: TableOptions, rulebook: Rulebook): Drawn {
  const { book, write } = GENERATORS[id];
  const draw = new Draw(book, { ...options, given: { ...options.given, variant } });
  settleVariant(draw, id);
  return {
    ...write(draw, rulebook),
    named: book.sources.has('title'),
    keep: (parts) => draw.keep(parts.length > 0 ? ['variant', ...parts] : []),
  };
}

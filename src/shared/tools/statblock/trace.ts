import type { Text } from '@shared/text/text';
import { LISTS } from './reading';

/** Characters of a text, `to` excluded. */
export interface Span {
  from: number;
  to: number;
}

/** Where a part can be sent. `text` is a line on the sheet with no rule behind it. */
export const TARGETS = [
  'name',
  'race',
  'disciplines',
  'circle',
  'attributes',
  'skills',
  'derived',
  ...LISTS,
  'text',
  'notes',
  'dropped',
] as const;
export type Target = (typeof TARGETS)[number];

/**
 * - `label`: a heading or a column's title, which only says what follows.
 * - `read`: a value or a working rule.
 * - `text`: on the sheet or in its notes as written, where the source or the GM put it.
 * - `guessed`: used, with a doubt.
 * - `leftOver`: nothing could be made of it, so it is kept in the notes.
 * - `dropped`: nowhere on the sheet.
 */
export type PartStatus = 'label' | 'read' | 'text' | 'guessed' | 'leftOver' | 'dropped';

/** A stretch of one creature's source, and what it became. Parts are in order and never overlap. */
export interface TracedPart extends Span {
  /** Made of its words, so that it outlasts edits elsewhere. */
  key: string;
  /** Where it ended up. Null for a label. */
  target: Target | null;
  status: PartStatus;
  /** As the sheet words it. Null when it became nothing but its own words. */
  became: Text | null;
  /** Those of the creature's warnings that are about this part. */
  doubts: Text[];
}

/** The GM's corrections to one creature, by part key. */
export type Assignments = Readonly<Record<string, Target>>;

/** The GM's corrections to where creatures begin, as places in the whole text. */
export interface Seams {
  /** A creature begins at each of these. */
  splits: readonly number[];
  /** The creature that would begin at each of these goes on the one before. */
  joins: readonly number[];
}

export const NO_SEAMS: Seams = { splits: [], joins: [] };

export function splitAt({ splits, joins }: Seams, at: number): Seams {
  return { splits: [...splits, at], joins: joins.filter((one) => one !== at) };
}

export function joinAt({ splits, joins }: Seams, at: number): Seams {
  return { splits: splits.filter((one) => one !== at), joins: [...joins, at] };
}

import type { Text } from '@shared/text/text';
import type { Excerpt } from './text/excerpt';
import type { List } from './reading';
import type { Target } from './trace';

/** A stretch of a source, and the field that it seems to belong to. `rest` and `prose` belong to none. */
export interface SourcePiece {
  place: Target | 'label' | 'rest' | 'prose';
  words: Excerpt;
  doubts: Text[];
  /** Another tool gave it as one entry, so nothing in it is a separator or a mark. */
  whole?: boolean;
}

/** What something written became. */
export interface PieceOutcome {
  target: Target | null;
  status: 'label' | 'read' | 'text' | 'leftOver' | 'dropped';
  became: Text | null;
  doubts: Text[];
}

/** The lists of a reading whose entries wait to be matched to the rules. */
export type Pending = List | 'skills' | 'race' | 'disciplines' | 'notes' | 'rest' | 'prose';

export function entryKey(list: Pending, written: string): string {
  return `${list} ${written}`;
}

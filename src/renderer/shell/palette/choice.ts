import { fold } from '@shared/text/text';
import { t, type Icon, type Likeness, type Words } from '@renderer/ui';

/** One row of the palette. */
export interface Choice {
  id: string;
  title: Words;
  detail?: Words;
  /** What sort of row it is, shown at its end. */
  sort?: Words;
  icon: Icon;
  face?: Likeness;
  key?: string;
  /** Offered only in case of a typo, so Enter waits until nothing better can turn up. */
  guessed?: boolean;
  /** Absent from a row that only explains. `other` asks for the other way to show it: the drawer or the full screen. */
  run?: (other: boolean) => unknown;
}

/**
 * Rows that bear the very name come first, then those whose name begins so, then the rest. Within each, the order
 * given holds. A typed command stands at the head of the rest, so "trésors" goes to that screen and makes nothing.
 */
export function ordered(query: string, command: Choice | null, choices: Choice[]): Choice[] {
  const sought = fold(query);
  const levels: Choice[][] = [[], [], command ? [command] : []];
  for (const choice of choices) {
    const name = fold(t(choice.title));
    levels[name === sought ? 0 : name.startsWith(sought) ? 1 : 2]!.push(choice);
  }
  return levels.flat();
}

import { compareNames, fold } from '@shared/text/text';
import { t } from './language.svelte';
import type { Option, Words } from './types';

/** A test for texts that hold every word of the query, whatever their accents and case. */
export function matcher(query: string): (text: string) => boolean {
  const words = fold(query).split(' ');
  return (text) => {
    const folded = fold(text);
    return words.every((word) => folded.includes(word));
  };
}

/** Names that are the query come first, then those that begin with it, then those that hold it. */
export function namesFirst<Item>(
  items: readonly Item[],
  query: string,
  nameOf: (item: Item) => string,
): Item[] {
  const matches = matcher(query);
  const start = fold(query);
  const ranks: Item[][] = [[], [], [], []];
  for (const item of items) {
    const name = fold(nameOf(item));
    ranks[name === start ? 0 : name.startsWith(start) ? 1 : matches(name) ? 2 : 3]!.push(item);
  }
  return ranks.flat();
}

/** Options under their headings, in order of first appearance. The heading of the ungrouped is empty. */
export function grouped<Value>(options: readonly Option<Value>[]): [string, Option<Value>[]][] {
  const groups = new Map<string, Option<Value>[]>();
  for (const option of options) {
    const heading = t(option.group ?? '');
    if (!groups.get(heading)?.push(option)) groups.set(heading, [option]);
  }
  return [...groups];
}

/** Where an arrow, Home or End key leads in a list, or null for any other key. */
export function movedIndex(
  key: string,
  index: number,
  count: number,
  axis: 'vertical' | 'horizontal' = 'vertical',
): number | null {
  const [back, forth] = axis === 'vertical' ? ['ArrowUp', 'ArrowDown'] : ['ArrowLeft', 'ArrowRight'];
  const wanted = { [back]: index - 1, [forth]: index + 1, Home: 0, End: count - 1 }[key];
  return wanted === undefined || count === 0 ? null : Math.min(count - 1, Math.max(0, wanted));
}

interface Listbox<Item> {
  /** Its options have the ids `<id>-0`, `<id>-1`… */
  id: string;
  items: readonly Item[];
  active: Item | undefined;
  onmove: (item: Item) => unknown;
  onpick: (item: Item) => unknown;
}

/** The arrows and Enter work a list while the focus stays in its search field. */
export function steer<Item>(
  event: KeyboardEvent,
  { id, items, active, onmove, onpick }: Listbox<Item>,
): void {
  const moved = event.key.startsWith('Arrow')
    ? movedIndex(event.key, items.indexOf(active!), items.length)
    : null;
  if (moved === null && event.key !== 'Enter') return;
  event.preventDefault();
  if (moved === null) return void (active && onpick(active));
  onmove(items[moved]!);
  document.getElementById(`${id}-${moved}`)?.scrollIntoView({ block: 'nearest' });
}

/** Moves the focus among a container's buttons with the arrow keys, and returns the one reached. */
export function roam(event: KeyboardEvent, axis: 'vertical' | 'horizontal'): HTMLElement | undefined {
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>('button:enabled')];
  const index = movedIndex(event.key, buttons.indexOf(event.target as HTMLElement), buttons.length, axis);
  if (index === null || event.altKey) return undefined;
  event.preventDefault();
  buttons[index]?.focus();
  return buttons[index];
}

/** A table of names as the options of a control. */
export function optionsOf<Key extends string>(names: Record<Key, Words>): Option<Key>[] {
  return (Object.keys(names) as Key[]).map((value) => ({ value, label: names[value] }));
}

/** In the alphabet's order, by their words in the window's language. */
export function alphabetical<Item>(items: Iterable<Item>, wordsOf: (item: Item) => Words): Item[] {
  return [...items].sort((first, second) => compareNames(t(wordsOf(first)), t(wordsOf(second))));
}

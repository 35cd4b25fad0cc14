import type { Rulebook } from '@shared/rules/content/rulebook';
import type { Text } from '@shared/text/text';
import { alphabetical, type Option } from '@renderer/ui';
import { entryOptions } from '@renderer/widgets/rules/options';
import { generatorWords } from './words';

export function byName<Entry extends { name: Text }>(entries: Iterable<Entry>): Entry[] {
  return alphabetical(entries, ({ name }) => name);
}

export function disciplineOptions(rulebook: Rulebook): Option<string | null>[] {
  return [...entryOptions(rulebook.disciplines.values()), { value: null, label: generatorWords.nonAdept }];
}

export function without<Item>(list: readonly Item[], place: number): Item[] {
  return list.filter((_, index) => index !== place);
}

export function changed<Item>(list: readonly Item[], place: number, change: Partial<Item>): Item[] {
  return list.map((item, index) => (index === place ? { ...item, ...change } : item));
}

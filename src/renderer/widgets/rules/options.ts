import type { Text } from '@shared/text/text';
import { alphabetical, type Option } from '@renderer/ui';

export function entryOptions(entries: Iterable<{ id: string; name: Text; summary?: Text }>): Option[] {
  return alphabetical(entries, ({ name }) => name).map(({ id, name, summary }) => ({
    value: id,
    label: name,
    hint: summary,
  }));
}

import type { MapHolder } from '@shared/features/maps/inputs';
import type { BattleMap } from '@shared/rules/map/schema';
import { ask, run } from '@renderer/state';
import { t } from '@renderer/ui';
import { gettingWords } from './getting-words';

export function blankMap(holder: MapHolder | null, name: string): Promise<string | undefined> {
  return run('map.create', { holder, map: { name: name || t(gettingWords.map), fog: false } });
}

/** With no file, it asks for one. */
export async function importMap(
  holder: MapHolder | null,
  dropped?: File,
): Promise<string | null | undefined> {
  // A dropped folder cannot be read, and is then refused like any file that is no map.
  const content = await dropped?.arrayBuffer().catch(() => new ArrayBuffer(0));
  return ask('map.import', {
    holder,
    file: dropped && { name: dropped.name, bytes: new Uint8Array(content!) },
  });
}

/** The tool that a map which has just come calls for. */
export function firstTool({ backdrop, rooms, walls }: BattleMap): 'room' | 'align' | null {
  if (rooms.length + walls.length > 0) return null;
  return backdrop ? (backdrop.guessed ? 'align' : null) : 'room';
}

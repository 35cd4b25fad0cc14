import { z } from 'zod';
import { WIDEST_MAP } from '@shared/rules/combat/squares';
import { TEXT_LIMITS } from '@shared/rules/content/fields';
import type { Size } from '@shared/rules/map/areas';
import { MAP_LIMITS, mapDraftSchema, type MapDraft } from '@shared/rules/map/schema';
import { refuse } from '@shared/text/refusal';
import { mapFileWords } from './words';

/** A file, read. Its picture has yet to be stored, so the map's backdrop names none. */
export interface MapReading {
  map: MapDraft;
  picture: Uint8Array | null;
}

const FARTHEST = 1e6;

/** Some exporters write their numbers as text. */
export const numberSchema = z
  .union([z.number(), z.string().trim().min(1).transform(Number)])
  .pipe(z.number().min(-FARTHEST).max(FARTHEST));
export const positionSchema = z.object({ x: numberSchema, y: numberSchema });

/** A list that is left out, or null, is empty. */
export function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

export function fieldsOf<Fields>(file: string, schema: z.ZodType<Fields>, data: unknown): Fields {
  const parsed = schema.safeParse(data);
  return parsed.success
    ? parsed.data
    : refuse('bad_map', mapFileWords.badField(file, parsed.error.issues[0]!.path.join(' › ')));
}

export function titleOfFile(file: string): string {
  return file
    .replace(/\.\w+$/, '')
    .replaceAll('_', ' ')
    .trim();
}

export function checkSize(file: string, { width, height }: Size): void {
  if (Math.max(width, height) > WIDEST_MAP) refuse('too_big', mapFileWords.tooWide(file, WIDEST_MAP));
}

export function checkCounts(file: string, walls: unknown[][], features: unknown[][]): void {
  const isOver = (lists: unknown[][], most: number): boolean => lists.some(({ length }) => length > most);
  if (isOver(walls, MAP_LIMITS.walls) || isOver(features, MAP_LIMITS.features))
    refuse('too_big', mapFileWords.tooIntricate(file, MAP_LIMITS.walls, MAP_LIMITS.features));
}

export function drafted(file: string, map: z.input<typeof mapDraftSchema>): MapDraft {
  return fieldsOf(file, mapDraftSchema, { ...map, name: (map.name || file).slice(0, TEXT_LIMITS.line) });
}

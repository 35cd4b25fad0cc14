import { z } from 'zod';

/** Fields from the campaign down. In a list, an item goes by its id, or by its position if it has none. */
export const fieldPathSchema = z.array(z.union([z.string(), z.int()])).min(1);
export type FieldPath = z.infer<typeof fieldPathSchema>;

const valueSchema = z.json();
export type Json = z.infer<typeof valueSchema>;

/** One thing that a result changed. */
export const differenceSchema = z.discriminatedUnion('op', [
  z.object({ op: z.literal('set'), path: fieldPathSchema, before: valueSchema, after: valueSchema }),
  /** What has an id goes whole, so it needs no `after`. */
  z.object({ op: z.literal('add'), path: fieldPathSchema, after: valueSchema.optional() }),
  z.object({
    op: z.literal('remove'),
    path: fieldPathSchema,
    before: valueSchema,
    index: z.int().min(0).optional(),
    /** For an effect that goes by a fighter's turns, how many that fighter had had. */
    turns: z.int().optional(),
  }),
]);
export type Difference = z.infer<typeof differenceSchema>;

export function differenceKey({ path }: Pick<Difference, 'path'>): string {
  return path.join('/');
}

export function fieldOf({ path }: Difference): string {
  return String(path.at(-1));
}

/** The fighter whose condition it is in. */
export function bearerIn({ path }: Difference): string | undefined {
  const index = path.indexOf('condition');
  return index > 0 ? String(path[index - 1]) : undefined;
}

/** Whether it gave the turn, or the next one, to somebody else. */
export function movesTheTurn({ path }: Difference): boolean {
  return path[2] === 'fight' && (path[3] === 'turn' || path[3] === 'interrupted');
}

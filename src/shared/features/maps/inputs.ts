import { z } from 'zod';
import { idSchema } from '@shared/rules/content/fields';

/** What has a map: an encounter, or a place's note. */
export const holderSchema = z.object({ kind: z.enum(['encounter', 'note']), id: idSchema });
export type MapHolder = z.infer<typeof holderSchema>;

export const onMap = z.object({ map: idSchema });

/** A map with the tokens of one of its encounters, or with the party's alone. */
export const boardSchema = onMap.extend({ encounter: idSchema.nullable().default(null) });
export type Board = z.infer<typeof boardSchema>;

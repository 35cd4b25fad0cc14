import { z } from 'zod';
import { spentSchema } from '@shared/rules/content/feat';
import { idSchema, pictureSchema, rankSchema, thingFields } from '@shared/rules/content/fields';
import { designSchema, MOST_RANKS } from '@shared/rules/content/treasure';

const keys = z.array(z.int()).default([]);

/** What one character knows of a treasure, by the keys of its ranks, and their thread to it. */
const tieSchema = z.object({
  questions: keys,
  answers: keys,
  deeds: keys,
  /** 0 without a thread. It outlasts a change of bearer, though the powers do not. */
  thread: z.int().min(0).max(MOST_RANKS).default(0),
  /** The ranks that the thread was woven to, once the ladder has been reordered under it. */
  woven: z.array(z.int()).optional(),
  brokenAt: z.int().nullable().default(null),
});
export type ThreadTie = z.infer<typeof tieSchema>;

export const NO_TIE: Readonly<ThreadTie> = {
  questions: [],
  answers: [],
  deeds: [],
  thread: 0,
  brokenAt: null,
};

export const enchantmentSchema = z.object({
  enchanter: idSchema,
  method: z.enum(['alchemy', 'deed']),
  /** The Rank aimed at. */
  rank: rankSchema,
  /** Rolls Forge in place of Smarts, through Forgeage. */
  forge: z.boolean().default(false),
  greatDeeds: z.int().min(0).max(4).default(0),
  materials: z.int().min(0).max(2).default(0),
  ownWork: z.boolean().default(false),
  longRitual: z.boolean().default(false),
});
export type Enchantment = z.infer<typeof enchantmentSchema>;

export const treasureSchema = z.object({
  ...thingFields,
  ...designSchema.shape,
  picture: pictureSchema,
  nameKnown: z.boolean().default(false),
  legendKnown: z.boolean().default(false),
  /** The ranks above this one are planned but not yet enchanted. Null when all of them are. */
  enchantedTo: z.int().min(0).max(MOST_RANKS).nullable().default(null),
  /** The month of alchemy under way. */
  work: enchantmentSchema.extend({ readyAt: z.int() }).nullable().default(null),
  bearer: idSchema.nullable().default(null),
  /** On the world clock. */
  heldSince: z.int().default(0),
  /** In a pack, it gives its bearer nothing. */
  stowed: z.boolean().default(false),
  ties: z.record(idSchema, tieSchema).default({}),
  /** The uses of its feats go with it from hand to hand. */
  spent: spentSchema.default({}),
  /** Its curses that the players know of, and those that are over, by the ids of their feats. */
  revealed: z.array(idSchema).default([]),
  lifted: z.array(idSchema).default([]),
});
export type Treasure = z.infer<typeof treasureSchema>;
export type Treasures = Readonly<Record<string, Treasure>>;

export function tieOf(treasure: Treasure, character: string): Readonly<ThreadTie> {
  return treasure.ties[character] ?? NO_TIE;
}

export function editTie(treasure: Treasure, character: string): ThreadTie {
  return (treasure.ties[character] ??= tieSchema.parse({}));
}

export function itemRank({ ranks, enchantedTo }: Treasure): number {
  return Math.min(ranks.length, enchantedTo ?? MOST_RANKS);
}

/** A copy of a treasure is another item: nobody holds it, knows it or has a thread to it. */
export function unowned(treasure: Treasure): Treasure {
  return {
    ...treasure,
    bearer: null,
    stowed: false,
    ties: {},
    spent: {},
    revealed: [],
    lifted: [],
    work: null,
    nameKnown: false,
    legendKnown: false,
  };
}

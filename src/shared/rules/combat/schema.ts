import { z } from 'zod';
import { profileSchema } from '@shared/rules/character/schema';
import { idSchema, lineSchema, proseSchema, thingFields } from '@shared/rules/content/fields';
import { regionSchema, spellStateSchema } from '@shared/rules/content/spell-state';
import { lightSchema } from './chips';
import { conditionSchema, statusSchema } from './condition';
import { queueFields } from './prompt';
import { squareSchema } from './squares';

export { conditionSchema };

export const SIDES = ['heroes', 'foes', 'others'] as const;
export const sideSchema = z.enum(SIDES);
export type Side = z.infer<typeof sideSchema>;

/** The longest opening distance, in squares. */
export const FARTHEST = 200;

export const environmentSchema = z.object({
  light: lightSchema.default('bright'),
  wild: z.boolean().default(false),
  airshipBattle: z.boolean().default(false),
  /** Set by hand when the Horror is not one of the fighters. */
  horror: z.boolean().default(false),
  /** The astral region; null to go by the place. */
  region: regionSchema.nullable().default(null),
  /** The note that describes the place. */
  place: idSchema.nullable().default(null),
  /** For the forecast: squares between the sides at the start, and what the fighters know or do. */
  distance: z.int().min(0).max(FARTHEST).default(12),
  weaknessKnown: z.boolean().default(false),
  extrasFlee: z.boolean().default(false),
});
export type Environment = z.infer<typeof environmentSchema>;

export const MOST_IN_GROUP = 100;

/** How a line of the roster takes part. */
export const partSchema = z.object({
  side: sideSchema.default('foes'),
  hidden: z.boolean().default(false),
  /** The round in which it joins; null until the GM calls it in. */
  arrives: z.int().min(1).max(999).nullable().default(1),
  surprise: z.enum(['none', 'ambusher', 'victim']).default('none'),
});

const whoFields = {
  id: idSchema,
  /** The hero, NPC, spirit or template; null for a foe made for this encounter alone. */
  character: idSchema.nullable().default(null),
  /** That foe; in a fight, also the copy of a template. Fields of higher layers ride along. */
  profile: profileSchema.loose().nullable().default(null),
};

/** A line of the prepared roster. */
export const entrySchema = partSchema.extend({
  ...whoFields,
  count: z.int().min(1).max(MOST_IN_GROUP).default(1),
  /** Where each of them starts on the encounter's map. */
  squares: z.array(squareSchema.nullable()).max(MOST_IN_GROUP).optional(),
});
export type RosterEntry = z.infer<typeof entrySchema>;

const tally = z.int().default(0);
const tallyFields = { dealt: tally, taken: tally, felled: tally, spent: tally };

/** What a character has in one fight and not in another. */
export const asideSchema = conditionSchema
  .pick({
    effects: true,
    shaken: true,
    prone: true,
    cover: true,
    mount: true,
    engaged: true,
    actions: true,
    running: true,
    chips: true,
    used: true,
  })
  .extend({ fled: z.boolean(), threads: spellStateSchema.shape.threads });
export type Aside = z.infer<typeof asideSchema>;

/** How a token moved in one round. */
const strideSchema = z.object({
  round: z.int(),
  from: squareSchema,
  /** The movement spent. */
  squares: z.number().min(0),
  /** How far it may run, once the die is rolled. */
  run: z.int().optional(),
  /** The free attacks that it has drawn, each with the square on which it is struck. */
  openings: z.array(z.object({ roll: z.int(), at: squareSchema })).optional(),
});
export type Stride = z.infer<typeof strideSchema>;

export const memberSchema = z.object({
  /** The character's own id when it keeps its condition. */
  id: idSchema,
  /** Tells copies apart; 0 for one of a kind. It may change until the players have seen it. */
  number: z.int().min(0),
  /** The players have seen it and lost sight of it, so it keeps its number. */
  met: z.boolean().optional(),
  /** Null when the condition is on the character. */
  condition: conditionSchema.nullable(),
  /** Kept here while the character plays another fight. */
  aside: asideSchema.optional(),
  /** Whom the GM has said to be in range of each of its feats, or out of it. */
  near: z.record(idSchema, z.record(idSchema, z.boolean())).optional(),
  /** Its token's square on the encounter's map. */
  at: squareSchema.optional(),
  stride: strideSchema.optional(),
  ...tallyFields,
});
export type Member = z.infer<typeof memberSchema>;

/** 0 to 51 from the two of clubs to the ace of spades, then the two Jokers. */
export const cardSchema = z.int().min(0).max(53);

/** Those who act on one card. */
export const groupSchema = partSchema.extend({
  ...whoFields,
  members: z.array(memberSchema),
  /** The group on whose card it acts, as a mount or a summoned spirit does. */
  follows: idSchema.nullable(),
  card: cardSchema.nullable(),
  joker: z.boolean(),
  /** Lowest first; null with no turn this round. */
  place: z.number().nullable(),
  hold: z.boolean(),
  /** Whether its turn has started, and ended, this round. */
  started: z.boolean(),
  acted: z.boolean(),
  /** It was given a further turn this round, which no effect counts. */
  again: z.boolean().optional(),
});
export type Group = z.infer<typeof groupSchema>;

/** What a character had spent and done when they were taken out of the fight. */
const absenteeSchema = z.object({ id: idSchema, round: z.int(), used: z.array(idSchema), ...tallyFields });

export const fightSchema = z.object({
  round: z.int().min(0),
  /** The group that acts. */
  turn: idSchema.nullable(),
  /** Counts the turns, so that a stale "next" is refused. */
  step: z.int(),
  /** Groups whose turn was interrupted, and resumes next. */
  interrupted: z.array(idSchema),
  groups: z.array(groupSchema),
  absent: z.array(absenteeSchema).optional(),
  /** In no order: a card is picked at random when it is drawn. */
  deck: z.array(cardSchema),
  discards: z.array(cardSchema),
  /** A Tactician's cards, not yet handed out. */
  spare: z.array(cardSchema),
  jokerDealt: z.boolean(),
  /** The round waits for cards to be typed in from a real deck. */
  dealing: z.boolean(),
  /** While a chase or another situation holds the fight, it deals the cards itself and nobody has a turn. */
  situation: z.unknown().optional(),
  ...queueFields,
});
export type Fight = z.infer<typeof fightSchema>;

export const lootSchema = z.object({
  silver: z.int().min(0).max(1e9).default(0),
  items: z
    .array(z.object({ gear: idSchema.nullable(), name: lineSchema, count: z.int().min(1).max(9999) }))
    .max(200)
    .default([]),
  treasures: z.array(idSchema).max(200).default([]),
});
export type Loot = z.infer<typeof lootSchema>;

const summarySchema = z.object({
  rounds: z.int(),
  winner: sideSchema.nullable(),
  fighters: z.array(
    z.object({
      id: idSchema,
      name: z.string(),
      side: sideSchema,
      wildCard: z.boolean(),
      /** From the players, to the end. */
      hidden: z.boolean().optional(),
      status: statusSchema,
      wounds: z.int(),
      ...tallyFields,
    }),
  ),
  lootShared: z.boolean(),
});
export type Summary = z.infer<typeof summarySchema>;

export const encounterSchema = z.object({
  ...thingFields,
  notes: proseSchema.default(''),
  environment: environmentSchema.prefault({}),
  /** Other encounters and places may have the same. */
  map: idSchema.nullable().default(null),
  roster: z.array(entrySchema).default([]),
  loot: lootSchema.prefault({}),
  /** Running or paused: any number of encounters may have one. */
  fight: fightSchema.nullable().default(null),
  /** How it last ended. */
  summary: summarySchema.nullable().default(null),
});
export type Encounter = z.infer<typeof encounterSchema>;

/** What is in play outside any one encounter. */
export const tableSchema = z.object({
  gmBennies: z.int().min(0).max(999).default(0),
  /** Action cards come from a real deck. */
  realCards: z.boolean().default(false),
  /** The last number given to a prompt, an effect or an injury. */
  serial: z.int().default(0),
  /** The encounter whose fight is on the table; the others are paused. */
  current: idSchema.nullable().default(null),
  /** The conditions under which rolls are made outside a fight. */
  environment: environmentSchema.prefault({}),
  ...queueFields,
});
export type GameTable = z.infer<typeof tableSchema>;

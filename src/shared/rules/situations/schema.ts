import { z } from 'zod';
import { SUITS } from '@shared/rules/combat/cards';
import { cardSchema } from '@shared/rules/combat/schema';
import { idSchema, textSchema } from '@shared/rules/content/fields';
import { HABITATS } from '@shared/rules/content/habitats';
import { traitSchema } from '@shared/rules/content/traits';
import { SHIP_IDS } from './ships';

/** The two sides that a situation opposes. Bystanders take no part. */
export const CAMPS = ['heroes', 'foes'] as const;
export const campSchema = z.enum(CAMPS);
export type Camp = z.infer<typeof campSchema>;

const somebody = idSchema.nullable().default(null);
/** The character who acts, speaks, steers or commands for each side. Null, or anybody unfit, leaves it to the ablest. */
const leads = z.object({ heroes: somebody, foes: somebody }).prefault({});
const characters = z.array(idSchema).max(50).default([]);
const shipId = z.enum(SHIP_IDS).nullable().default(null);

export const CHASE_MODES = ['foot', 'mounted', 'air', 'river'] as const;

const chaseSchema = z.object({
  kind: z.literal('chase'),
  mode: z.enum(CHASE_MODES).default('foot'),
  quarry: campSchema.default('foes'),
  length: z.enum(['standard', 'extended', 'dogfight']).default('standard'),
  difficult: z.boolean().default(false),
  /** They count in the air and on a river. */
  ships: z.object({ heroes: shipId, foes: shipId }).prefault({}),
  leads,
});
export type Chase = z.infer<typeof chaseSchema>;

export const USUAL_TASK = { successes: 5, rounds: 5 };

const taskSchema = z.object({
  kind: z.literal('task'),
  trait: traitSchema.default('smarts'),
  modifier: z.int().min(-20).max(20).default(-2),
  successes: z.int().min(1).max(20).default(USUAL_TASK.successes),
  rounds: z.int().min(1).max(20).default(USUAL_TASK.rounds),
  helpers: characters,
  leads,
});
export type DramaticTask = z.infer<typeof taskSchema>;

const socialSchema = z.object({
  kind: z.literal('social'),
  rounds: z.int().min(1).max(9).default(3),
  leads,
});
export type SocialConflict = z.infer<typeof socialSchema>;

const armySchema = z.object({
  troops: z.int().min(1).max(1_000_000).default(200),
  artillery: z.int().min(0).max(3).default(0),
  /** How good its position is, which the enemy commander suffers. */
  ground: z.int().min(0).max(3).default(0),
  tactics: z.int().min(-4).max(4).default(0),
  fearless: z.boolean().default(false),
  fortified: z.boolean().default(false),
  cornered: z.boolean().default(false),
});
export type Army = z.infer<typeof armySchema>;

const battleSchema = z.object({
  kind: z.literal('battle'),
  armies: z.object({ heroes: armySchema.prefault({}), foes: armySchema.prefault({}) }).prefault({}),
  /** Fought from airships, where Sky Raiders and Air Sailors may spend Karma on any roll. */
  aboard: z.boolean().default(false),
  /** Those who stay out of the fray. */
  apart: characters,
  leads,
});
export type Battle = z.infer<typeof battleSchema>;

export const LONGEST_JOURNEY = 5000;

const journeySchema = z.object({
  kind: z.literal('journey'),
  km: z.int().min(1).max(LONGEST_JOURNEY).default(120),
  terrain: z.enum(HABITATS).default('plains'),
  mounted: z.boolean().default(false),
  ship: shipId,
  /** No card is drawn in patrolled land. */
  patrolled: z.boolean().default(false),
  leads,
});
export type Journey = z.infer<typeof journeySchema>;

/** A situation as it is prepared. `{ kind }` alone is a whole one. */
export const situationSchema = z.discriminatedUnion('kind', [
  chaseSchema,
  taskSchema,
  socialSchema,
  battleSchema,
  journeySchema,
]);
export type Situation = z.infer<typeof situationSchema>;
export type SituationKind = Situation['kind'];

export const SHIP_HARMS = ['sluggish', 'slowed', 'steering', 'hand_lost', 'weapon_lost', 'wrecked'] as const;

/** What each ship that the heroes have sailed still suffers from, until it is repaired. */
export const hullsSchema = z.partialRecord(
  z.enum(SHIP_IDS),
  z.array(z.object({ what: z.enum(['hull', ...SHIP_HARMS]), value: z.int().min(1).max(999) })),
);
export type Hulls = z.infer<typeof hullsSchema>;

/**
 * One thing that happened. Every score is worked out from these and none is saved,
 * so that correcting a roll, which takes its deeds back, corrects all that follows.
 */
const deedSchema = z.object({
  id: z.int(),
  round: z.int(),
  what: z.enum([
    ...['opened', 'maneuver', 'complication', 'hampered', 'out', 'acted', 'fired', 'boarded', 'finish'],
    ...['attempt', 'ruin', 'plea', 'feat', 'command', 'morale', 'recovered', 'delay'],
    ...['hull', ...SHIP_HARMS],
  ] as const),
  side: campSchema,
  group: idSchema.optional(),
  value: z.int(),
  critical: z.boolean().optional(),
  winsTies: z.boolean().optional(),
  /** On a count of survivors, how the battle then stood. It holds only while that does. */
  front: z.string().max(100).optional(),
  cards: z.array(cardSchema).optional(),
});
export type Deed = z.infer<typeof deedSchema>;

export const WEATHERS = ['fair', 'overcast', 'wind', 'rain', 'fog', 'storm'] as const;
export type Weather = (typeof WEATHERS)[number];

const happeningSchema = z.object({
  suit: z.enum(SUITS),
  told: textSchema,
  /** Enemies, as a creature of the bestiary, and the encounter made once they are fought. */
  foes: z.object({ creature: idSchema, count: z.int().min(1).max(100), encounter: somebody }).optional(),
});
export type Happening = z.infer<typeof happeningSchema>;

const daySchema = z.object({
  /** Its number, from 1. */
  id: z.int(),
  /** On the world clock. */
  start: z.int(),
  km: z.int().min(1),
  weather: z.enum(WEATHERS),
  cards: z.array(cardSchema),
  happenings: z.array(happeningSchema),
  stage: z.enum(['begun', 'met', 'done']),
});
export type TravelDay = z.infer<typeof daySchema>;

/** A situation under way, kept in its encounter's fight. */
export const progressSchema = z.object({
  plan: situationSchema,
  deeds: z.array(deedSchema),
  /** A journey's. Travellers are in no fight, so that time passes for them as for anybody. */
  days: z.array(daySchema),
  travellers: z.array(idSchema),
});
export interface Progress<Plan = Situation> extends Omit<z.infer<typeof progressSchema>, 'plan'> {
  plan: Plan;
}

export const situationEndSchema = z.object({
  how: z.enum([
    ...['escaped', 'caught', 'boarded', 'done', 'ruined', 'late'],
    ...['undecided', 'grudging', 'bargain', 'support', 'retreat', 'rout'],
    ...['arrived', 'fought', 'dropped'],
  ] as const),
  winner: campSchema.nullable(),
});
export type SituationEnd = z.infer<typeof situationEndSchema>;

import { z } from 'zod';
import { idSchema, textSchema } from '@shared/rules/content/fields';
import { circumstanceSchema, TOLD_CIRCUMSTANCES } from '@shared/rules/content/modifier';
import { castingSchema } from '@shared/rules/content/spell-state';
import { traitSchema } from '@shared/rules/content/traits';
import { traitRollSchema, traitTestSchema, typedRollSchema } from '@shared/rules/dice/trait';
import { chipsSchema, coverSchema } from './chips';
import { effectSchema } from './condition';
import { differenceSchema } from './difference';

const partsSchema = z.array(z.object({ label: textSchema, value: z.int() }));

/** A point that was spent, and whose it was, so that a correction can give it back. */
export const paymentSchema = z.object({ pool: z.enum(['karma', 'bennies', 'gm']), of: idSchema });
export type Payment = z.infer<typeof paymentSchema>;

/** Where the clock and the round stood, with the groups whose turn had started and ended. */
const momentSchema = z.object({
  minutes: z.int(),
  round: z.int(),
  step: z.int(),
  started: z.array(idSchema),
  acted: z.array(idSchema),
});
export type Moment = z.infer<typeof momentSchema>;

const promptFields = {
  id: z.int(),
  /** Counts the answers given. An answer to an earlier step is stale. */
  step: z.int(),
  /** The prompt whose result raised this one. */
  cause: z.int().nullable(),
  /** Waits to be accepted even when there is nothing to choose. */
  careful: z.boolean(),
  /** In place of its kind’s name: the weapon, the spell, what deals the damage. */
  title: textSchema.nullable(),
  when: z.array(circumstanceSchema),
  parts: partsSchema,
  /** The Karma bonuses bought for this roll. */
  boosts: z.array(idSchema),
  paid: z.array(paymentSchema),
  /** The roller's effects that went into it, such as a talent readied with Karma. */
  usedUp: z.array(effectSchema).optional(),
  /** The roller's effect that came with declaring it: a Wild Attack's stance. */
  begun: z.int().optional(),
  /** On a corrected roll, when it was first made, and whether those Shaken or recovered since were Shaken then. */
  past: z.object({ moment: momentSchema, shaken: z.record(idSchema, z.boolean()) }).optional(),
  /** On a corrected roll, the keys of what later play has settled, which applying it anew leaves alone. */
  spared: z.array(z.string()).optional(),
};

/** What an attack roll needs to go on to damage. */
export const strikeSchema = z.object({
  attack: idSchema,
  targets: z.array(idSchema),
  chips: chipsSchema,
  /** Damage bonuses that came with the roll's own. */
  carried: partsSchema,
  /** What the first target's own state added to the roll. */
  exposure: z.int(),
  /** By target, what the attacker adds against it beyond what it adds against the first. */
  leads: z.array(z.int()).optional(),
  /** By target, what a map answered when the attack was made, since tokens may have moved when it is applied. */
  seen: z.array(z.object({ cover: coverSchema, close: z.boolean() })).optional(),
});
export type Strike = z.infer<typeof strikeSchema>;

/** What deals damage, where a rule goes by it. */
const sourceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['fall', 'trap']) }),
  z.object({ kind: z.literal('spell'), casting: castingSchema }),
]);
export type DamageSource = z.infer<typeof sourceSchema>;

export const damagePromptSchema = z.object({
  kind: z.literal('damage'),
  ...promptFields,
  /** Null for a fall, a trap or a backlash. */
  roller: idSchema.nullable(),
  victim: idSchema,
  source: sourceSchema.nullable(),
  dice: z.array(z.int().min(2).max(100)).max(60),
  /** The sum of `parts`. */
  bonus: z.int(),
  factor: z.int(),
  ap: z.int(),
  magical: z.boolean(),
  nonlethal: z.boolean(),
  /** The attack behind it, and whether that hit with a raise. */
  strike: strikeSchema.nullable(),
  raise: z.boolean(),
  /** The feats with which either party has chosen to answer it. */
  feats: z
    .array(z.object({ of: idSchema, key: idSchema, paid: z.array(paymentSchema).optional() }))
    .optional(),
  /** Each die after acing; none when the total was typed in. */
  attempts: z.array(z.object({ shown: z.array(z.int()), total: z.int() })),
  kept: z.int(),
  /** How the victim stood when it first landed, which a correction goes by. */
  met: z.object({ toughness: z.int(), parts: partsSchema, shaken: z.boolean() }).nullable(),
});
export type DamagePrompt = z.infer<typeof damagePromptSchema>;

export const rollPromptSchema = z.object({
  kind: z.literal('roll'),
  ...promptFields,
  /** Names its `RollKind`, which says what `data` holds. */
  purpose: idSchema,
  data: z.unknown(),
  roller: idSchema,
  /** The other fighter concerned: the target, the patient, the one resisted. */
  other: idSchema.nullable(),

  /** What a 1 on the Trait die brings about, whatever the total. */
  onOne: textSchema.optional(),
  trait: traitSchema,
  /** Its modifier is the sum of `parts`. */
  test: traitTestSchema,
  /** Not the roller's own Trait: no Karma or Benny can change it. */
  fixed: z.boolean(),
  /** The sum of the negative parts, as a positive number. */
  penalty: z.int(),
  /** Trait dice rolled beside the one Wild Die. */
  count: z.int().min(1).max(20),
  target: z.int(),
  /** Successes past which a better roll changes nothing. */
  enough: z.int(),
  /** The actor's roll, when this one resists it. */
  resists: traitRollSchema.nullable(),
  /** An offer, not yet taken up: rolling costs its price, skipping nothing. */
  price: z.enum(['benny', 'karma', 'free']).nullable(),
  /** Each attempt has one roll per Trait die. */
  attempts: z.array(z.array(traitRollSchema)),
  kept: z.int(),
});
export interface RollPrompt<Data = unknown> extends z.infer<typeof rollPromptSchema> {
  data: Data;
}

/** A roll in progress. With no attempt it waits for dice; with one, for the GM to accept or improve it. */
const promptSchema = z.discriminatedUnion('kind', [rollPromptSchema, damagePromptSchema]);
export type Prompt = RollPrompt | DamagePrompt;

/** A prompt that was applied, with what it changed. */
export const resultSchema = z.object({
  prompt: promptSchema,
  skipped: z.boolean(),
  /** The fight's count of turns when it was applied; null outside a fight. */
  turn: z.int().nullable().default(null),
  round: z.int().nullable().default(null),
  moment: momentSchema.optional(),
  /** In the order found; null when they were not recorded. */
  differences: z.array(differenceSchema).nullable().default(null),
  /** The lines that it added to rolls that were waiting. */
  lent: z.array(z.object({ to: z.int(), label: textSchema, value: z.int() })).default([]),
  /** The waiting rolls whose number to reach it changed, as a Full Defense does. */
  moved: z.array(z.object({ to: z.int(), before: z.int(), after: z.int() })).optional(),
  /** The waiting rolls that it left without an object. */
  dropped: z.array(promptSchema).default([]),
});
export type Result = z.infer<typeof resultSchema>;

/** The rolls of one fight, or those made outside any. The first prompt is the one awaited. */
export const queueFields = {
  prompts: z.array(promptSchema).default([]),
  /** The latest results, oldest first. */
  results: z.array(resultSchema).default([]),
};
export interface RollQueue {
  prompts: Prompt[];
  results: Result[];
}

/** One total per Trait die, or one of damage. With `bare`, the app adds the modifiers. */
const typedFields = { typed: z.array(typedRollSchema).min(1).max(20), bare: z.boolean().optional() };

export const answerSchema = z.discriminatedUnion('type', [
  /** The app rolls. An offer is paid for first. */
  z.object({ type: z.literal('roll') }),
  /** Real dice. After an attempt, it corrects the one kept. */
  z.object({ type: z.literal('typed'), ...typedFields }),
  z.object({ type: z.literal('boost'), boost: idSchema }),
  z.object({
    type: z.literal('reroll'),
    free: z.boolean().optional(),
    typed: typedFields.typed.optional(),
    bare: typedFields.bare,
  }),
  /** Prefers another attempt to the one kept. */
  z.object({ type: z.literal('keep'), attempt: z.int().min(0) }),
  z.object({ type: z.literal('modify'), value: z.int().min(-99).max(99) }),
  z.object({ type: z.literal('tell'), circumstance: z.enum(TOLD_CIRCUMSTANCES), holds: z.boolean() }),
  z.object({ type: z.literal('accept') }),
  /** Declines an offer, or drops a roll with no consequence. What was paid for it is given back. */
  z.object({ type: z.literal('skip') }),
]);
export type Answer = z.infer<typeof answerSchema>;

/** A roll that is made only if its roller takes it up, at its price. */
export function isOffer(prompt: Prompt): boolean {
  return prompt.kind === 'roll' && prompt.price !== null;
}

import { z } from 'zod';
import { conditionSchema, effectSchema, type Effect } from '@shared/rules/combat/condition';
import { damagePromptSchema, resultSchema, rollPromptSchema } from '@shared/rules/combat/prompt';
import {
  asideSchema,
  encounterSchema,
  fightSchema,
  groupSchema,
  memberSchema,
  tableSchema,
} from '@shared/rules/combat/schema';
import {
  hullsSchema,
  situationEndSchema,
  progressSchema,
  situationSchema,
} from '@shared/rules/situations/schema';
import { EFFECT_KINDS } from './effects';
import { ROLL_KINDS } from './rolls';

function nonEmpty<T>([first, ...others]: T[]): [T, ...T[]] {
  return [first!, ...others];
}

const effect: z.ZodType<Effect> = z.discriminatedUnion(
  'kind',
  nonEmpty(EFFECT_KINDS.map(({ kind, data }) => effectSchema.extend({ kind: z.literal(kind), data }))),
);

const roll = z.discriminatedUnion(
  'purpose',
  nonEmpty(
    ROLL_KINDS.map(({ purpose, data }) => rollPromptSchema.extend({ purpose: z.literal(purpose), data })),
  ),
);
const prompt = z.discriminatedUnion('kind', [roll, damagePromptSchema]);

const queue = {
  prompts: z.array(prompt).default([]),
  results: z.array(resultSchema.extend({ prompt, dropped: z.array(prompt).default([]) })).default([]),
};

export const savedConditionSchema = conditionSchema.extend({ effects: z.array(effect).default([]) });

const member = memberSchema.extend({
  condition: savedConditionSchema.nullable(),
  aside: asideSchema.extend({ effects: z.array(effect) }).optional(),
});
const fight = fightSchema.extend({
  groups: z.array(groupSchema.extend({ members: z.array(member) })),
  situation: progressSchema.optional() as z.ZodOptional<z.ZodType>,
  ...queue,
});

export const savedEncounterSchema = encounterSchema.extend({
  fight: fight.nullable().default(null),
  /** It is played as this, and not as a fight. */
  situation: situationSchema.optional(),
  /** How its situation last ended. */
  outcome: situationEndSchema.optional(),
});
export const savedTableSchema = tableSchema.extend({ ...queue, hulls: hullsSchema.optional() });

import { z } from 'zod';
import { weaponSchema } from '@shared/rules/content/entries';
import { featSchema } from '@shared/rules/content/feat';
import {
  idSchema,
  lineSchema,
  pictureSchema,
  proseSchema,
  textSchema,
  thingFields,
} from '@shared/rules/content/fields';
import { modifierSchema } from '@shared/rules/content/modifier';
import { PASSIONS } from '@shared/rules/content/passions';
import { attributeSchema, skillSchema } from '@shared/rules/content/traits';
import { dieSchema } from '@shared/rules/dice/die';
import { ledgerSchema, takenHindranceSchema, takenSchema } from './ledger-schema';

export { takenSchema, type Taken, type TakenHindrance } from './ledger-schema';

export const MOST_FEATS = 30;

const statedSchema = z.int().nullable().default(null);

/** The free stat block of a creature, a spirit or an import. */
export const blockSchema = z.object({
  kind: z.literal('block'),
  attributes: z.partialRecord(attributeSchema, dieSchema),
  skills: z.partialRecord(skillSchema, dieSchema),
  /** Skills that this game lacks, kept as written and still rollable. */
  otherSkills: z.array(z.object({ name: lineSchema, die: dieSchema.nullable() })).default([]),
  knowledges: z.array(lineSchema).default([]),
  /** Above 0, it has a Rank and a Karma pool. */
  circle: z.int().min(0).max(99).default(0),
  race: idSchema.nullable().default(null),
  disciplines: z.array(idSchema).default([]),
  talents: z.array(takenSchema).default([]),
  edges: z.array(takenSchema).default([]),
  hindrances: z.array(takenHindranceSchema).default([]),
  abilities: z
    .array(z.object({ id: idSchema, figure: z.int().optional(), note: proseSchema.optional() }))
    .default([]),
  attacks: z.array(z.object({ name: lineSchema, weapon: weaponSchema })).default([]),
  feats: z.array(featSchema).max(MOST_FEATS).default([]),
  /** Anything else that the block says. */
  specials: z.array(z.object({ name: lineSchema, text: proseSchema })).default([]),
  /** Totals that already include the block's own Edges, abilities and gear. Null means worked out. Toughness includes armor. */
  stated: z
    .object({
      pace: statedSchema,
      parry: statedSchema,
      toughness: statedSchema,
      armor: statedSchema,
      charisma: statedSchema,
    })
    .prefault({}),
  horror: z.boolean().default(false),
});
export type Block = z.infer<typeof blockSchema>;

export const buildSchema = z.discriminatedUnion('kind', [blockSchema, ledgerSchema]);
export type Build = z.infer<typeof buildSchema>;

export const possessionSchema = z.object({
  id: idSchema,
  /** Null for something that is only a name. */
  gear: idSchema.nullable(),
  name: lineSchema.default(''),
  count: z.int().min(0).default(1),
  equipped: z.boolean().default(true),
  /** The pages of a grimoire; absent from anything else. */
  spells: z.array(idSchema).optional(),
  lentBy: idSchema.optional(),
});
export type Possession = z.infer<typeof possessionSchema>;

export const GENDERS = ['female', 'male'] as const;
export type Gender = (typeof GENDERS)[number];

export const PERSONA_LINES = ['look', 'manner', 'voice', 'motive', 'secret', 'tactics'] as const;
export type PersonaLine = (typeof PERSONA_LINES)[number];

/** A generated line is held in both languages; one that the GM typed reads the same in either. */
const personaLineSchema = textSchema.default(() => ({ fr: '', en: '' }));

export const personaSchema = z.object({
  gender: z.enum(GENDERS).nullable().default(null),
  /** The id of a known occupation, such as `guard`, or the GM's own words. */
  occupation: lineSchema.nullable().default(null),
  /** The Passion that a questor serves. */
  passion: z.enum(PASSIONS).nullable().default(null),
  look: personaLineSchema,
  manner: personaLineSchema,
  voice: personaLineSchema,
  motive: personaLineSchema,
  secret: personaLineSchema,
  tactics: personaLineSchema,
  history: proseSchema.default(''),
});
export type Persona = z.infer<typeof personaSchema>;

/** Who somebody is and what they can do. How they fare today belongs to combat and magic. */
export const profileSchema = z.object({
  ...thingFields,
  /** A template is copied into each fight and never changed by it. */
  role: z.enum(['hero', 'npc', 'template', 'spirit']),
  wildCard: z.boolean(),
  build: buildSchema,
  spells: z.array(idSchema).default([]),
  possessions: z.array(possessionSchema).default([]),
  /** The possession or treasure last taken in hand. Without it, a treasure comes before other weapons. */
  wielded: idSchema.optional(),
  silver: z.number().min(-1e9).max(1e9).default(0),
  orichalcum: z.int().min(-1e6).max(1e6).default(0),
  /** The GM's own adjustments, laid over whatever the rules give. */
  overrides: z.array(modifierSchema).default([]),
  persona: personaSchema.prefault({}),
  notes: proseSchema.default(''),
  picture: pictureSchema,
  /** The adept whose mount or animal companion this is. */
  bond: z
    .object({ master: idSchema, as: z.enum(['mount', 'companion']) })
    .nullable()
    .default(null),
});
export type Profile = z.infer<typeof profileSchema>;

/** What a sheet is compiled from. */
export type SheetSource = Pick<
  Profile,
  'wildCard' | 'build' | 'spells' | 'possessions' | 'wielded' | 'overrides'
>;

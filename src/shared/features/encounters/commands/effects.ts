import { z } from 'zod';
import { applyChange } from '@shared/document/change';
import { command } from '@shared/document/command';
import { interject } from '@shared/document/play/play';
import { retarget } from '@shared/rules/combat/attack';
import { effectModifierSchema, type Effect, type Ending } from '@shared/rules/combat/condition';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import {
  addEffect,
  forMinutes,
  GM_EFFECT,
  restate,
  throughNextTurnOf,
  untilTurnOf,
} from '@shared/rules/combat/effects';
import { fighterOf, nextSerial } from '@shared/rules/combat/fighter';
import { cutShort, endLapsed } from '@shared/rules/combat/lapse';
import { STANCES } from '@shared/rules/combat/stances';
import { combatRefusals } from '@shared/rules/combat/words/combat';
import { idSchema, lineSchema } from '@shared/rules/content/fields';
import { refuse } from '@shared/text/refusal';
import { verbatim } from '@shared/text/text';
import { combatSteps } from '../words';
import { anywhere, fighterLabel, fightersIn, fightersSchema } from './inputs';

const lengthSchema = z.discriminatedUnion('until', [
  /** The start or the end of the `count`th next turn of `of`, by default the bearer. */
  z.object({
    until: z.enum(['turn_start', 'turn_end']),
    of: idSchema.optional(),
    count: z.int().min(1).max(999).default(1),
  }),
  z.object({ until: z.literal('minutes'), count: z.int().min(1).max(1e7) }),
  z.object({ until: z.enum(['roll', 'round_end', 'fight_end', 'never']) }),
]);

function endingOf(rules: RulesContext, bearer: Fighter, length: z.output<typeof lengthSchema>): Ending {
  if (length.until === 'minutes') return forMinutes(rules, length.count);
  if (!('count' in length)) return { on: length.until };
  const of = length.of === undefined ? bearer : fighterOf(rules, length.of);
  return (length.until === 'turn_start' ? untilTurnOf : throughNextTurnOf)(of, length.count);
}

function effectIn(bearer: Fighter, id: number): Effect {
  return (
    bearer.condition.effects.find((effect) => effect.id === id) ??
    refuse('no_effect', combatRefusals.noEffect)
  );
}

const ofEffect = anywhere.extend({ fighter: idSchema, effect: z.int() });
const modifiersSchema = z.array(effectModifierSchema).max(50);
const presetSchema = z.enum(Object.keys(STANCES) as (keyof typeof STANCES)[]);

export const effectCommands = {
  /** A built-in effect, or one that the GM names. Each bearer gets its own. */
  'effect.add': command({
    input: anywhere.extend({
      fighters: fightersSchema,
      effect: z.union([
        presetSchema,
        z.object({ name: lineSchema.min(1), modifiers: modifiersSchema.default([]) }),
      ]),
      length: lengthSchema,
      by: idSchema.nullable().default(null),
    }),
    label: fighterLabel(combatSteps.effect),
    run(campaign, { encounter, fighters, effect, length, by }, context) {
      interject(campaign, encounter, context, (rules) => {
        const kind = typeof effect === 'string' ? STANCES[effect] : GM_EFFECT;
        const { key, name, modifiers } =
          typeof effect === 'string'
            ? STANCES[effect]
            : { key: `gm:${nextSerial(rules)}`, name: verbatim(effect.name), modifiers: effect.modifiers };
        for (const bearer of fightersIn(rules, fighters)) {
          addEffect(rules, bearer, kind, { key, name, modifiers, by, ends: endingOf(rules, bearer, length) });
          if (effect === 'unconscious' && bearer.condition.status === 'fit')
            bearer.condition.status = 'incapacitated';
          endLapsed(rules, [bearer]);
          retarget(rules, bearer);
        }
      });
    },
  }),
  'effect.edit': command({
    input: ofEffect.extend({
      name: lineSchema.min(1).optional(),
      modifiers: modifiersSchema.optional(),
      length: lengthSchema.optional(),
    }),
    label: fighterLabel(combatSteps.effect),
    run(campaign, { encounter, fighter, effect, name, modifiers, length }, context) {
      interject(campaign, encounter, context, (rules) => {
        const bearer = fighterOf(rules, fighter);
        const edited = effectIn(bearer, effect);
        // A new list, even for a new name: sheets are cached by the list that went into them.
        applyChange(edited, {
          name: name === undefined ? undefined : verbatim(name),
          modifiers: modifiers ?? [...edited.modifiers],
          ends: length && endingOf(rules, bearer, length),
        });
        restate(bearer);
        retarget(rules, bearer);
      });
    },
  }),
  'effect.end': command({
    input: ofEffect,
    label: fighterLabel(combatSteps.effect),
    run(campaign, { encounter, fighter, effect }, context) {
      interject(campaign, encounter, context, (rules) => {
        const bearer = fighterOf(rules, fighter);
        cutShort(rules, bearer, effectIn(bearer, effect));
        retarget(rules, bearer);
      });
    },
  }),
};

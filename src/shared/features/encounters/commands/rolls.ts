import { z } from 'zod';
import { command, type Command } from '@shared/document/command';
import { interject, play } from '@shared/document/play/play';
import { askRoll, type Asking } from '@shared/rules/combat/ask';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { askFear, faceTerror, ridersFirst } from '@shared/rules/combat/fear';
import { fighterOf } from '@shared/rules/combat/fighter';
import { askHazard, HAZARDS } from '@shared/rules/combat/hazards';
import { askHealing, askNaturalHealing } from '@shared/rules/combat/healing';
import { askPersuasion, fall, rollReaction } from '@shared/rules/combat/maneuvers';
import { answerSchema } from '@shared/rules/combat/prompt';
import { answer, buyBoost } from '@shared/rules/combat/queue';
import { answerAll } from '@shared/rules/combat/stops';
import { activate } from '@shared/rules/combat/talents';
import { askTrait } from '@shared/rules/combat/trait-rolls';
import { TACTICS_ROLL } from '@shared/rules/combat/turns';
import { combatRefusals, partLabels } from '@shared/rules/combat/words/combat';
import { idSchema, textSchema } from '@shared/rules/content/fields';
import { circumstanceSchema } from '@shared/rules/content/modifier';
import { traitSchema } from '@shared/rules/content/traits';
import { dieSchema } from '@shared/rules/dice/die';
import { TARGET, typedRollSchema } from '@shared/rules/dice/trait';
import { refuse } from '@shared/text/refusal';
import { reopen } from '../correction/reopen';
import type { Text } from '@shared/text/text';
import { combatSteps } from '../words';
import { anywhere, bonusSchema, fighterLabel, fightersIn, fightersSchema } from './inputs';

const several = anywhere.extend({ fighters: fightersSchema });
const modifier = bonusSchema.default(0);

/** A command that does the same to each of the fighters named. */
function forEach<Schema extends z.ZodType<z.output<typeof several>>>(
  input: Schema,
  act: (rules: RulesContext, fighter: Fighter, input: z.output<Schema>) => void,
): Command<Schema, void> {
  return {
    input,
    label: fighterLabel(combatSteps.roll),
    run(campaign, given, context) {
      play(campaign, given.encounter, context, (rules) => {
        for (const fighter of ridersFirst(fightersIn(rules, given.fighters))) act(rules, fighter, given);
      });
    },
  };
}

export const rollCommands = {
  /** Any Trait roll. It gives the id of its prompt, which is in `results` if nothing was left to choose. */
  'roll.trait': command({
    input: anywhere.extend({
      fighter: idSchema,
      trait: traitSchema,
      modifier,
      target: z.int().min(-99).max(999).default(TARGET),
      /** A Connaissance, or a skill that the game lacks with its die. */
      title: textSchema.optional(),
      die: dieSchema.optional(),
      when: z.array(circumstanceSchema).max(30).default([]),
      /** Resisting is free of the penalties for running and multi-actions. */
      free: z.boolean().default(false),
      /** One roll for a group of like Extras, with a Wild Die. */
      together: z.boolean().default(false),
      helpers: z.array(idSchema).max(50).default([]),
      /** Others who make the same roll, each for themselves. */
      alongside: z.array(idSchema).max(200).default([]),
      boosts: z.array(idSchema).max(10).default([]),
      careful: z.boolean().default(false),
    }),
    label: fighterLabel(combatSteps.roll),
    run: (
      campaign,
      { encounter, fighter, modifier: value, free, helpers, alongside, boosts, careful, ...trial },
      context,
    ): number =>
      play(campaign, encounter, context, (rules) => {
        rules.careful = careful;
        const asking: Asking = {
          ...trial,

          action: !free,
          parts: [{ label: partLabels.gm, value }],
        };
        const prompt = askTrait(rules, fighterOf(rules, fighter), asking, fightersIn(rules, helpers));
        for (const boost of boosts) buyBoost(rules, prompt, boost);
        for (const other of fightersIn(rules, alongside)) askTrait(rules, other, asking);
        return prompt.id;
      }),
  }),
  /** Answers the prompt awaited. One that names an earlier prompt or step is refused. `all` goes on, and says why it stops. */
  'roll.answer': command({
    input: anywhere.extend({
      prompt: z.int(),
      step: z.int(),
      answer: answerSchema,
      all: z.boolean().default(false),
    }),
    label: () => combatSteps.answer,
    run(campaign, input, context): Text | null {
      return interject(campaign, input.encounter, context, (rules) => {
        const [awaited] = rules.queue.prompts;
        if (awaited?.id !== input.prompt || awaited.step !== input.step)
          refuse('stale', combatRefusals.stale);
        if (input.all) return answerAll(rules, input.answer);
        answer(rules, input.answer);
        return null;
      });
    },
  }),
  /**
   * Takes back what a result did, without rewinding later turns. With `typed`, that total applies instead;
   * with `cancel`, nothing does; otherwise the roll is in the queue again, for Karma, a reroll or an Extra's Soak.
   */
  'roll.correct': command({
    input: anywhere.extend({
      result: z.int(),
      typed: z.array(typedRollSchema).min(1).max(20).optional(),
      cancel: z.boolean().default(false),
    }),
    label: () => combatSteps.correct,
    run(campaign, { encounter, result, typed, cancel }, context) {
      reopen(campaign, encounter, context, result, cancel);
      interject(campaign, encounter, context, (rules) => {
        if (!typed && !cancel) return;
        rules.queue.prompts[0]!.careful = false;
        if (typed) answer(rules, { type: 'typed', typed });
        answer(rules, { type: cancel ? 'skip' : 'accept' });
      });
    },
  }),
  'roll.fear': forEach(
    several.extend({ modifier, gruesome: z.boolean().default(false) }),
    (rules, fighter, input) => askFear(rules, fighter, input.modifier, input.gruesome),
  ),
  /** All the foes of a frightful creature test for Fear, unless the GM waives it. */
  'roll.terror': forEach(
    several.extend({ waived: z.boolean().default(false) }),
    (rules, source, { waived }) => faceTerror(rules, source, waived),
  ),

  'roll.fall': forEach(
    several.extend({ metres: z.int().min(1).max(99_999), water: z.boolean().default(false) }),
    (rules, fighter, { metres, water }) => fall(rules, fighter, metres, water),
  ),
  'roll.hazard': forEach(several.extend({ hazard: z.enum(HAZARDS), modifier }), (rules, fighter, input) =>
    askHazard(rules, fighter, input.hazard, input.modifier),
  ),
  'roll.naturalHealing': forEach(several.extend({ modifier }), (rules, fighter, input) =>
    askNaturalHealing(rules, fighter, input.modifier),
  ),
  'roll.healing': forEach(
    several.extend({ target: idSchema, supplies: z.boolean().default(true) }),
    (rules, healer, input) => askHealing(rules, healer, fighterOf(rules, input.target), input.supplies),
  ),
  /** Draws each NPC's attitude on the reaction table. */
  'roll.reaction': forEach(several, rollReaction),
  /** With `crowd`, Échauffement des foules is paid for. */
  'roll.persuasion': forEach(
    several.extend({ targets: fightersSchema, crowd: z.boolean().default(false) }),
    (rules, speaker, { targets, crowd }) => {
      if (crowd) activate(rules, speaker, 'incite_mob', 1, []);
      askPersuasion(rules, speaker, fightersIn(rules, targets));
    },
  ),
  /** A Tactician's roll for spare cards, which `fight.card` then hands out. */
  'roll.tactics': forEach(several, (rules, fighter) => {
    askRoll(rules, fighter, TACTICS_ROLL, { trait: 'smarts', when: ['knowledge'] });
  }),
};

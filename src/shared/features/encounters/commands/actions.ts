import { z } from 'zod';
import { command } from '@shared/document/command';
import { interject, play } from '@shared/document/play/play';
import { ALL_ARMOR, type Blow } from '@shared/rules/combat/ask';
import { declareAttack } from '@shared/rules/combat/attack';
import { barToFinishing } from '@shared/rules/combat/attack-finish';
import { able } from '@shared/rules/combat/attack-means';
import { planOrder } from '@shared/rules/combat/attack-order';
import { finishingMove } from '@shared/rules/combat/attack-words';
import { boostsFor } from '@shared/rules/combat/boosts';
import { chipsSchema } from '@shared/rules/combat/chips';
import { askContest, CONTESTS } from '@shared/rules/combat/contests';
import { dealDamage } from '@shared/rules/combat/damage';
import { report } from '@shared/rules/combat/events';
import { activationOf, fighterOf } from '@shared/rules/combat/fighter';
import { kill } from '@shared/rules/combat/health';
import { MANEUVERS, perform } from '@shared/rules/combat/maneuvers';
import { buyBoost } from '@shared/rules/combat/queue';
import { activate } from '@shared/rules/combat/talents';
import { combatRefusals, partLabels, purposeNames } from '@shared/rules/combat/words/combat';
import { idSchema } from '@shared/rules/content/fields';
import { traitSchema } from '@shared/rules/content/traits';
import { readNotation } from '@shared/rules/dice/notation';
import { refuse, type Reason } from '@shared/text/refusal';
import { spendAmmunition } from '../ammunition';
import { combatSteps } from '../words';
import { anywhere, fighterLabel, fightersIn, fightersSchema } from './inputs';

function refuseFor(reason: Reason | null): void {
  if (reason) refuse(reason.code, reason.text);
}

function diceIn(written: string): Pick<Blow, 'dice' | 'parts'> {
  const reading = readNotation(written);
  if (!reading.ok) refuse(reading.reason.code, reading.reason.text);
  const { terms, modifier, wild } = reading.notation;
  const dice = terms.flatMap(({ count, faces }) => Array<number>(count).fill(faces));
  if (wild || dice.length > 50 || terms.some(({ sign, faces }) => sign < 0 || faces > 100))
    refuse('no_damage', combatRefusals.noDamage);
  return { dice, parts: [{ label: partLabels.bonus, value: modifier }] };
}

export const actionCommands = {
  /**
   * One fighter against one or more targets, or several fighters spread over the targets in turn.
   * `boosts` buys Karma bonuses before the roll; `careful` stops at every step.
   */
  'fight.attack': command({
    input: anywhere.extend({
      fighters: fightersSchema,
      targets: fightersSchema,
      attack: idSchema.optional(),
      chips: chipsSchema.default({}),
      boosts: z.array(idSchema).max(10).default([]),
      careful: z.boolean().default(false),
    }),
    label: fighterLabel(combatSteps.attack),
    run(campaign, { encounter, fighters, targets, attack, chips, boosts, careful }, context) {
      play(campaign, encounter, context, (rules) => {
        const attackers = fightersIn(rules, fighters);
        const order = {
          attackers,
          targets: targets.map((id) => fighterOf(rules, id)),
          attack,
          chips,
          boosts,
        };
        const { rolls, refusal } = planOrder(rules, order);
        refuseFor(refusal);
        rules.careful = careful;
        for (const plans of rolls) {
          const prompt = declareAttack(rules, plans);
          if (rolls.length > 1 && plans.length === 1) prompt.data.volley = true;
          for (const boost of boosts) buyBoost(rules, prompt, boost);
        }
      });
    },
  }),
  /** Kills a helpless target with no roll. */
  'fight.finish': command({
    input: anywhere.extend({
      fighter: idSchema,
      target: idSchema,
      attack: idSchema.optional(),
      chips: chipsSchema.default({}),
    }),
    label: fighterLabel(combatSteps.attack),
    run(campaign, { encounter, fighter, target, attack, chips }, context) {
      play(campaign, encounter, context, (rules) => {
        const [attacker, victim] = [fighterOf(rules, fighter), fighterOf(rules, target)];
        const planned = planOrder(rules, {
          attackers: [attacker],
          targets: [victim],
          attack,
          chips,
          boosts: [],
        });
        const plan = planned.rolls[0]![0]!;
        refuseFor(planned.refusal ?? barToFinishing(rules, plan));
        report(rules, 'uses', attacker, 0, finishingMove);
        spendAmmunition(campaign, rules, attacker, plan.attack, 1);
        kill(rules, victim);
      });
    },
  }),
  /** A total that was announced, or dice such as `2d6+1`, which ace and are rolled for each victim. */
  'fight.damage': command({
    input: anywhere.extend({
      fighters: fightersSchema,
      total: z.int().min(0).max(999).optional(),
      dice: z.string().max(100).optional(),
      ap: z.int().min(0).max(99).default(0),
      ignoresArmor: z.boolean().default(false),
      /** Who is credited with it. */
      by: idSchema.nullable().default(null),
      when: z.array(z.enum(['melee', 'ranged', 'area', 'magic', 'fire', 'cold'])).default([]),
      nonlethal: z.boolean().default(false),
      trap: z.boolean().default(false),
      careful: z.boolean().default(false),
    }),
    label: fighterLabel(combatSteps.damage),
    run(
      campaign,
      { encounter, fighters, total, dice, ap, ignoresArmor, by, when, nonlethal, trap, careful },
      context,
    ) {
      const rolled =
        total === undefined
          ? diceIn(dice ?? refuse('no_damage', combatRefusals.noDamage))
          : { dice: [], total };
      play(campaign, encounter, context, (rules) => {
        rules.careful = careful;
        for (const victim of fightersIn(rules, fighters))
          dealDamage(rules, victim, {
            ...rolled,
            title: trap ? purposeNames.trap : total === undefined ? purposeNames.damage : null,
            by: by === null || trap ? null : fighterOf(rules, by),
            ap: ignoresArmor ? ALL_ARMOR : ap,
            when,
            magical: when.includes('magic'),
            nonlethal,
            source: trap ? { kind: 'trap' } : null,
          });
      });
    },
  }),
  'fight.maneuver': command({
    input: anywhere.extend({ fighters: fightersSchema, maneuver: z.enum(MANEUVERS) }),
    label: fighterLabel(combatSteps.maneuver),
    run(campaign, { encounter, fighters, maneuver }, context) {
      play(campaign, encounter, context, (rules) => {
        for (const fighter of fightersIn(rules, fighters)) perform(rules, able(fighter), maneuver);
      });
    },
  }),
  /** Tricks, tests of will, grapples and plain opposed rolls. `traits` replaces the usual pair. */
  'fight.contest': command({
    input: anywhere.extend({
      fighter: idSchema,
      target: idSchema,
      contest: z.enum(CONTESTS),
      traits: z.tuple([traitSchema, traitSchema]).optional(),
    }),
    label: fighterLabel(combatSteps.roll),
    run(campaign, { encounter, fighter, target, contest, traits }, context) {
      play(campaign, encounter, context, (rules) =>
        askContest(
          rules,
          contest,
          contest === 'opposed' ? fighterOf(rules, fighter) : able(fighterOf(rules, fighter)),
          fighterOf(rules, target),
          traits,
        ),
      );
    },
  }),
  /** Pays for a talent and applies it. If it is a bonus to the user's roll in the queue, it goes to that roll. */
  'fighter.talent': command({
    input: anywhere.extend({
      fighter: idSchema,
      talent: idSchema,
      points: z.int().min(1).max(5).default(1),
      targets: z.array(idSchema).max(500).default([]),
    }),
    label: fighterLabel(combatSteps.talent),
    run(campaign, { encounter, fighter, talent, points, targets }, context) {
      interject(campaign, encounter, context, (rules) => {
        const user = fighterOf(rules, fighter);
        const [prompt] = rules.queue.prompts;
        if (prompt?.roller !== fighter || !boostsFor(rules, prompt, user).some(({ id }) => id === talent)) {
          if (activationOf(user, talent)?.activation.procedure !== 'life_check') able(user);
          return activate(rules, user, talent, points, fightersIn(rules, targets));
        }
        prompt.step++;
        buyBoost(rules, prompt, talent);
      });
    },
  }),
};

import { z } from 'zod';
import { applyChange, changeOf } from '@shared/document/change';
import { command } from '@shared/document/command';
import { interject } from '@shared/document/play/play';
import { retarget } from '@shared/rules/combat/attack';
import { conditionSchema, INJURIES } from '@shared/rules/combat/condition';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { report } from '@shared/rules/combat/events';
import { fighterOf, mostWounds } from '@shared/rules/combat/fighter';
import { buyRecovery } from '@shared/rules/combat/harm';
import { mend } from '@shared/rules/combat/health';
import { injure } from '@shared/rules/combat/incapacitation';
import { endLapsed } from '@shared/rules/combat/lapse';
import { pointsOf, poolOf, regainKarma, setPoints, spendBenny } from '@shared/rules/combat/pools';
import { leaveSaddle } from '@shared/rules/combat/saddle';
import { askRecovery } from '@shared/rules/combat/unshake';
import { combatRefusals } from '@shared/rules/combat/words/combat';
import { idSchema } from '@shared/rules/content/fields';
import { DAY } from '@shared/rules/content/units';
import { refuse } from '@shared/text/refusal';
import { startGameSession } from '../recovery';
import { combatSteps } from '../words';
import { anywhere, bonusSchema, fighterLabel, fightersIn, fightersSchema } from './inputs';

const one = anywhere.extend({ fighter: idSchema });
const several = anywhere.extend({ fighters: fightersSchema });

const editable = conditionSchema.pick({
  wounds: true,
  fatigue: true,
  shaken: true,
  status: true,
  attitude: true,
  ownDice: true,
  prone: true,
  cover: true,
  mount: true,
  engaged: true,
  actions: true,
  running: true,
  chips: true,
  services: true,
});

function award(rules: RulesContext, fighter: Fighter, points: number): void {
  const change = Math.max(points, -pointsOf(fighter));
  setPoints(fighter, pointsOf(fighter) + change);
  const pool = poolOf(fighter) === 'karma' ? 'karma' : 'benny';
  if (change !== 0) report(rules, `${pool}_${change > 0 ? 'gained' : 'spent'}`, fighter, Math.abs(change));
}

export const fighterCommands = {
  /** The GM's own hand: nothing is rolled. `points` is the Karma or Bennies to have in hand. */
  'fighter.edit': command({
    input: several.extend({ change: changeOf(editable.extend({ points: z.int().min(0).max(99) })) }),
    label: fighterLabel(combatSteps.condition),
    run(campaign, { encounter, fighters, change: { points, ...change } }, context) {
      interject(campaign, encounter, context, (rules) => {
        for (const fighter of fightersIn(rules, fighters)) {
          const { condition } = fighter;
          const before = condition.wounds;
          applyChange(condition, change);
          if (points !== undefined) award(rules, fighter, points - pointsOf(fighter));
          if (condition.mount === fighter.id) condition.mount = null;
          if (change.wounds !== undefined && condition.wounds > mostWounds(fighter.sheet)) {
            condition.wounds = mostWounds(fighter.sheet);
            if (condition.status === 'fit') condition.status = 'incapacitated';
          }
          if (condition.wounds > before) {
            condition.woundedAt = rules.now;
            condition.healingSince ??= rules.now;
          } else if (condition.wounds < before) mend(fighter, 0);
          leaveSaddle(rules, fighter);
          endLapsed(rules, [fighter]);
          retarget(rules, fighter);
        }
      });
    },
  }),
  /** Gives or takes Karma or Bennies. With `from`, each point given is that fighter's. */
  'fighter.award': command({
    input: several.extend({ points: bonusSchema.default(1), from: idSchema.optional() }),
    label: fighterLabel(combatSteps.points),
    run(campaign, { encounter, fighters, points, from }, context) {
      interject(campaign, encounter, context, (rules) => {
        for (const fighter of fightersIn(rules, fighters)) {
          if (from !== undefined)
            for (let left = points; left > 0; left--) spendBenny(rules, fighterOf(rules, from));
          award(rules, fighter, points);
        }
      });
    },
  }),
  /** Ends Shaken for a Benny, or asks for the Spirit roll out of turn. */
  'fighter.unshake': command({
    input: one.extend({ by: z.enum(['benny', 'roll']).default('benny') }),
    label: fighterLabel(combatSteps.unshake),
    run(campaign, { encounter, fighter: id, by }, context) {
      interject(campaign, encounter, context, (rules) => {
        const fighter = fighterOf(rules, id);
        const { shaken, actions } = fighter.condition;
        if (!shaken && actions > 0) refuse('not_shaken', combatRefusals.notShaken(fighter.name));
        (by === 'benny' ? buyRecovery : askRecovery)(rules, fighter);
      });
    },
  }),
  'fighter.ritual': command({
    input: one,
    label: fighterLabel(combatSteps.ritual),
    run(campaign, { encounter, fighter: id }, context) {
      interject(campaign, encounter, context, (rules) => {
        const fighter = fighterOf(rules, id);
        const { ritualAt } = fighter.condition;
        if (ritualAt !== null && Math.floor(ritualAt / DAY) === Math.floor(rules.now / DAY))
          refuse('ritual_done', combatRefusals.ritualDone(fighter.name));
        if (regainKarma(fighter, 1) === 0) refuse('karma_full', combatRefusals.karmaFull(fighter.name));
        fighter.condition.ritualAt = rules.now;
        report(rules, 'ritual', fighter);
      });
    },
  }),
  'fighter.injure': command({
    input: several.extend({ kind: z.enum(INJURIES), lasts: z.enum(['permanent', 'healed', 'day']) }),
    label: fighterLabel(combatSteps.condition),
    run(campaign, { encounter, fighters, kind, lasts }, context) {
      interject(campaign, encounter, context, (rules) => {
        for (const fighter of fightersIn(rules, fighters)) injure(rules, fighter, kind, lasts);
      });
    },
  }),
  'fighter.cure': command({
    input: one.extend({ injury: z.int() }),
    label: fighterLabel(combatSteps.condition),
    run(campaign, { encounter, fighter, injury }, context) {
      interject(campaign, encounter, context, (rules) => {
        const { condition } = fighterOf(rules, fighter);
        condition.injuries = condition.injuries.filter(({ id }) => id !== injury);
      });
    },
  }),
  'table.gmBennies': command({
    input: z.object({ count: z.int().min(0).max(99) }),
    label: () => combatSteps.points(''),
    run(campaign, { count }) {
      campaign.table.gmBennies = count;
    },
  }),
  'table.resetPools': command({
    input: z.object({}),
    label: () => combatSteps.points(''),
    run: (campaign, _input, context) => startGameSession(campaign, context),
  }),
};

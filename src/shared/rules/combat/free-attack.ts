import { z } from 'zod';
import { bestFor } from '@shared/rules/character/sheet';
import type { Text } from '@shared/text/text';
import { queueRoll, type Asking } from './ask';
import { resolveAttack } from './attack';
import { isHelpless } from './attack-means';
import type { AttackPlan } from './attack-plan';
import type { Fighter, RulesContext } from './context';
import { isOut } from './fighter';
import { STRUCK_FIRST } from './once-a-round';
import type { RollPrompt } from './prompt';
import { rollKind } from './roll-kind';
import { strikeOf, strikingSchema } from './strike';
import { chipNames } from './words/combat';

/** Whether a fighter is fit to take a free blow, and with `first`, has a First Strike left. */
export function mayStrikeFreely(fighter: Fighter, first: boolean): boolean {
  const { condition, sheet } = fighter;
  if (condition.shaken || isHelpless(fighter)) return false;
  return !first || bestFor(sheet.modifiers.first_strike) > Number(condition.used.includes(STRUCK_FIRST));
}

/** The blow that a move gives a foe: on a withdrawal, or its First Strike. */
export function offerFreeAttack(
  rules: RulesContext,
  plan: AttackPlan,
  title: Text,
  first: boolean,
): RollPrompt {
  const strike = strikeOf(rules, [plan]);
  const { attacker, target, needed } = plan;
  const asking: Asking = {
    trait: 'melee_weapons',
    title,
    other: target,
    target: needed,
    price: 'free',
    enough: 1,
  };
  return queueRoll(rules, attacker, FREE_ATTACK_ROLL, asking, plan, { strike, first }, strike.carried);
}

export const FREE_ATTACK_ROLL = rollKind({
  purpose: 'free_attack',
  name: chipNames.freeAttack,
  data: strikingSchema.extend({ first: z.boolean() }),
  compulsory: false,
  attack: true,
  raiseCounts: true,
  moot(rules, attacker, { attempts, other, data }) {
    const target = rules.find(other!);
    return attempts.length === 0 && (!target || isOut(target) || !mayStrikeFreely(attacker, data.first));
  },
  resolve(rules, outcome) {
    const { used } = outcome.roller.condition;
    if (outcome.prompt.data.first && !used.includes(STRUCK_FIRST)) used.push(STRUCK_FIRST);
    resolveAttack(rules, outcome);
  },
});

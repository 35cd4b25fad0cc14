import { z } from 'zod';
import type { Attack } from '@shared/rules/character/sheet';
import { pick } from '@shared/rules/dice/draw';
import { queueDamage } from './ask';
import type { AttackPlan } from './attack-plan';
import { isClose } from './attack-position';
import { damageTerms } from './attack-terms';
import { betterCover, type Chips } from './chips';
import type { Fighter, RulesContext } from './context';
import { report } from './events';
import { stunOnHit } from './hazards';
import { neighborsOf } from './positions';
import { strikeSchema, type Strike } from './prompt';

export const strikingSchema = z.object({ strike: strikeSchema });
export type Striking = z.infer<typeof strikingSchema>;

export function strikeOf(rules: RulesContext, plans: readonly AttackPlan[]): Strike {
  const { attacker, attack, chips, exposure, sum } = plans[0]!;
  const strike: Strike = {
    attack: attack.id,
    targets: plans.map(({ target }) => target.id),
    chips,
    carried: [],
    exposure,
  };
  if (plans.length > 1)
    strike.leads = plans.map((plan) => plan.sum.total - plan.exposure - (sum.total - exposure));
  if (rules.space.placeOf(attacker))
    strike.seen = plans.map(({ target }) => ({
      cover: rules.space.cover(attacker, target),
      close: isClose(rules, attacker, target, chips),
    }));
  return strike;
}

/** A strike's chips against one target, with the positions as they were when it was made. */
export function chipsAgainst({ chips, seen, targets }: Strike, target: Fighter): Chips {
  const then = seen?.[targets.indexOf(target.id)];
  return then
    ? { close: then.close, cover: betterCover(then.cover, target.condition.cover), ...chips }
    : chips;
}

export function weaponOfStrike(attacker: Fighter, strike: Strike): Attack {
  return attacker.sheet.attacks.find(({ id }) => id === strike.attack) ?? attacker.sheet.attacks.at(-1)!;
}

export function strikeHome(
  rules: RulesContext,
  attacker: Fighter,
  target: Fighter,
  strike: Strike,
  raise: boolean,
): void {
  const attack = weaponOfStrike(attacker, strike);
  const terms = damageTerms(rules, attacker, target, attack, strike.chips, raise, rules.record !== undefined);
  terms.sum.addParts(strike.carried);
  queueDamage(rules, target, terms, terms.sum, strike);
  stunOnHit(rules, attacker, target, attack);
  rules.hooks.hit?.(rules, attacker, target, raise ? 2 : 1, attack.weapon.range === null);
}

export function withoutObstacle(strike: Strike): Strike {
  return strike.chips.obstacle ? { ...strike, chips: { ...strike.chips, obstacle: 0 } } : strike;
}

/** Hits one of a token's neighbors at random, if it has any. False with no map to tell who they are. */
export function stray(rules: RulesContext, attacker: Fighter, centre: Fighter, strike: Strike): boolean {
  const neighbors = neighborsOf(rules, centre)?.filter(
    ({ id }) => id !== attacker.id && !strike.targets.includes(id),
  );
  if (!neighbors?.length) return neighbors !== undefined;
  const victim = neighbors.length > 1 ? pick(rules.dice, neighbors) : neighbors[0]!;
  report(rules, 'stray_blow', attacker, 0, victim.name);
  strikeHome(rules, attacker, victim, { ...strike, chips: {} }, false);
  return true;
}

import type { Part } from '@shared/rules/character/sheet';
import { RAISE } from '@shared/rules/dice/trait';
import type { AttackPlan } from './attack-plan';
import { coverOf, damageTerms } from './attack-terms';
import type { RulesContext } from './context';
import { toughnessAgainst } from './damage';
import { attackOdds, type AttackOdds, type HitBand, type DamageRoll } from './odds';
import type { Sum } from './sum';

/** The damage of a hit. Cover counts as armor against a burst, and against a shot that goes through it. */
export function blowFrom(
  rules: RulesContext,
  { attacker, target, attack, chips }: AttackPlan,
  raise: boolean,
  throughCover = chips.area === true,
): DamageRoll & { parts: Part[]; against: Sum } {
  const explained = rules.record !== undefined;
  const terms = damageTerms(rules, attacker, target, attack, chips, raise, explained);
  const strike = { chips: throughCover || !chips.obstacle ? chips : { ...chips, obstacle: 0 } };
  const { dice, when, ap, magical, factor, sum } = terms;
  const against = toughnessAgainst(rules, target, { when, ap, magical, strike }, explained);
  const toughness = against.total;
  return { dice, when, ap, magical, factor, strike, bonus: sum.total, parts: sum.parts, toughness, against };
}

/** The exact odds of a plan. `dice` says which of its Trait dice go to this target, when not all do. */
export function oddsOf(rules: RulesContext, plan: AttackPlan, dice?: readonly number[]): AttackOdds {
  const { attacker, target, chips, needed, test, count } = plan;
  const bands: HitBand[] = [
    { from: needed, damage: blowFrom(rules, plan, false) },
    { from: needed + RAISE, damage: blowFrom(rules, plan, true) },
  ];
  if (chips.obstacle && !chips.area)
    bands.unshift({
      from: needed + coverOf(rules, attacker, target, chips),
      damage: blowFrom(rules, plan, false, true),
    });
  return attackOdds(target, test, count, bands, dice);
}

import { bestFor, type Attack, type Part } from '@shared/rules/character/sheet';
import type { TraitTest } from '@shared/rules/dice/trait';
import type { Reason } from '@shared/text/refusal';
import type { Text } from '@shared/text/text';
import { barToFinishing } from './attack-finish';
import { isGargantuan } from './attack-means';
import { blowFrom, oddsOf } from './attack-odds';
import { boostsAfter, planOrder, type AttackOrder, type OrderPlan } from './attack-order';
import type { AttackPlan } from './attack-plan';
import { coverFrom, measuredDistance, isClose, rangeTo } from './attack-position';
import { aimsAtParry, parryAgainst, skillOf } from './attack-terms';
import { toldFor, type Boost, type Told } from './boosts';
import { SWITCHES, type Chips, type Switch } from './chips';
import type { Fighter, RulesContext } from './context';
import { abilityOf } from './fighter';
import type { AttackOdds } from './odds';
import { chipNames } from './words/combat';

export interface Explained {
  total: number;
  parts: Part[];
}

/** The arithmetic and exact odds of one attacker against one target. */
export interface PairPreview {
  attacker: Fighter;
  victim: Fighter;
  attack: Attack;
  test: TraitTest;
  count: number;
  parts: Part[];
  /** Parry, or the usual 4 with no parts. */
  target: Explained;
  damage: Explained & { dice: number[]; raiseDice: number[]; factor: number; ap: number };
  toughness: Explained;
  odds: AttackOdds;
}

export interface AttackPreview {
  pairs: PairPreview[];
  /** Why the command would refuse it. */
  refusal: Reason | null;
  /** As they apply to the first pair, or to that refused, with what the space answers where the GM has not said. */
  chips: Chips & Required<Pick<Chips, 'cover' | 'light' | 'range' | 'gangUp'>>;
  ranged: boolean;
  /** In squares, as a map measures it to that target or to the point aimed at. */
  distance: number | null;
  /** The first attacker may kill the first target with no roll. */
  finishes: boolean;
  /** What Karma can buy before the roll; `open` when it is bought, or can be on top of what is. */
  boosts: (Boost & { open: boolean })[];
  /** The on-or-off chips that make sense here, and the facts that the attacker's Edges ask about. */
  switches: { id: Switch; name: Text }[];
  told: Told[];
}

function makesSense(id: Switch, { attacker, target, attack, chips, refusal }: AttackPlan): boolean {
  const ranged = attack.weapon.range !== null;
  switch (id) {
    case 'wild':
    case 'nonlethal':
    case 'freeAttack':
      return !ranged;
    case 'charge':
      return !ranged && attacker.condition.mount !== null;
    case 'frenzy':
    case 'sweep':
    case 'counterattack':
      return !ranged && bestFor(attacker.sheet.modifiers[id]) > 0;
    case 'aimed':
    case 'unstable':
    case 'area':
      return ranged;
    case 'inMelee':
      return ranged || refusal?.code === 'out_of_reach';
    case 'close':
      return ranged && target.condition.prone;
    case 'heavy':
      return isGargantuan(target);
    case 'seenComing':
      return chips.area === true;
    case 'unarmored':
      return chips.called !== undefined && target.sheet.base.parts.armor.length > 0;
    case 'weakness':
      return (
        !!abilityOf(target, 'weakness') ||
        bestFor(target.sheet.modifiers.invulnerable) > 0 ||
        bestFor(target.sheet.modifiers.ethereal) > 0
      );
    default:
      return true;
  }
}

function previewPair(
  rules: RulesContext,
  plan: AttackPlan,
  bought: readonly Boost[],
  dice: number[],
): PairPreview {
  const { attacker, target, attack, chips, when, sum, count } = plan;
  const parts = [...sum.parts, ...bought.map(({ name, value }) => ({ label: name, value }))];
  const test = { ...plan.test, modifier: bought.reduce((total, { value }) => total + value, sum.total) };
  const plain = blowFrom(rules, plan, false);
  const { bonus, factor, ap, against } = plain;
  const raiseDice = [...blowFrom(rules, plan, true).dice];
  return {
    attacker,
    victim: target,
    attack,
    test,
    count,
    parts,
    target: {
      total: plan.needed,
      parts: aimsAtParry(attack, chips) ? parryAgainst(target, when, true).parts : [],
    },
    damage: { total: bonus, parts: plain.parts, dice: [...plain.dice], raiseDice, factor, ap },
    toughness: { total: against.total, parts: against.parts },
    odds: oddsOf(rules, { ...plan, test }, dice),
  };
}

/** Which of a roll's dice go to its target of that index. */
function diceFor(plans: readonly AttackPlan[], index: number): number[] {
  const { count, chips } = plans[0]!;
  const all = Array.from({ length: count }, (_, die) => die);
  return chips.area || chips.sweep ? all : all.filter((die) => die % plans.length === index);
}

function offersOf(rules: RulesContext, { rolls, bought }: OrderPlan): AttackPreview['boosts'] {
  if (rolls.length > 1) return [];
  const lead = rolls[0]![0]!;
  const open = [...bought, ...boostsAfter(rules, lead, bought)];
  return boostsAfter(rules, lead, []).map((boost) => ({
    ...boost,
    open: open.some(({ id }) => id === boost.id),
  }));
}

export function previewAttack(rules: RulesContext, order: AttackOrder): AttackPreview {
  const planned = planOrder(rules, order);
  const { rolls, bought, refusal } = planned;
  // The chips shown are those of whoever holds the attack up, so that the GM can change them.
  const lead = rolls.flat().find((plan) => plan.refusal) ?? rolls[0]![0]!;
  const { attacker, target, attack, when, gangUp } = lead;
  const chips = {
    ...lead.chips,
    gangUp,
    cover: coverFrom(rules, attacker, target, lead.chips),
    light: lead.chips.light ?? rules.environment.light,
    range: rangeTo(rules, attacker, target, attack.weapon.range, lead.chips) ?? 'long',
    close: makesSense('close', lead) && isClose(rules, attacker, target, lead.chips),
  };
  return {
    pairs: rolls.flatMap((plans) =>
      plans.map((plan, index) => previewPair(rules, plan, bought, diceFor(plans, index))),
    ),
    refusal,
    chips,
    ranged: attack.weapon.range !== null,
    distance: measuredDistance(rules, attacker, target, { ...lead.chips, range: undefined }),
    finishes: barToFinishing(rules, rolls[0]![0]!) === null,
    boosts: offersOf(rules, planned),
    switches: SWITCHES.filter((id) => chips[id] || makesSense(id, lead)).map((id) => ({
      id,
      name: chipNames[id],
    })),
    told: toldFor(attacker, skillOf(attack), when).filter((told) => told !== 'charging'),
  };
}

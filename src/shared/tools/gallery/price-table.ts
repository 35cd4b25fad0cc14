import type { Feat, FeatUses, Outcome, OutcomeOf } from '@shared/rules/content/feat';
import { isStanding } from '@shared/rules/content/feat-wording/sentence';
import {
  amountAt,
  isAbilityStat,
  type Circumstance,
  type Duration,
  type Modifier,
  type Stat,
} from '@shared/rules/content/modifier';
import type { Rulebook } from '@shared/rules/content/rulebook';
import { isAttribute, type Trait } from '@shared/rules/content/traits';
import { stepOf } from '@shared/rules/dice/die';

/** What the rulebook's table asks for an Edge, and so for any ability. */
const EDGE = 2;

/** Legend points for +1, for good. Damage and Armor are the table's; the others follow from an Edge that gives as much. */
const PER_POINT: Partial<Record<Stat, number>> = {
  damage: 1,
  damage_die: 1,
  armor: 1,
  armor_piercing: 0.5,
  toughness: 1.5,
  parry: 2,
  charisma: 1,
  pace: 0.75,
  size: 1.5,
  bennies: 2,
  matrices: 2,
  wound_levels: 4,
  wound_reserve: 2,
  fly_pace: 0.5,
  run_distance: 0.25,
  load: 0.25,
  incoming_attack: -2.5,
  incoming_mark: -0.25,
};

const ABILITIES: Partial<Record<Stat, number>> = {
  night_vision: 1,
  heat_vision: 1,
  aquatic: 0.5,
  immune: 16,
  ethereal: 10,
  invulnerable: 16,
  regeneration: 3,
  immobile: -3,
  slow: -2,
  helpless: -10,
};

/** The share of the time that a circumstance holds. Any other is taken for rare. */
const SHARES: Partial<Record<Circumstance, number>> = {
  attack: 1,
  melee: 0.7,
  ranged: 0.4,
  magic: 0.3,
  fire: 0.1,
  cold: 0.07,
};
const RARE = 1 / 3;
const DECISIVE: readonly Trait[] = ['melee_weapons', 'ranged_weapons', 'spellcasting'];

function perPoint({ stat, traits = [], when = [] }: Modifier): number {
  const sum = (price: (trait: Trait) => number): number => traits.reduce((all, one) => all + price(one), 0);
  if (stat === 'trait_die') return sum((trait) => (isAttribute(trait) ? 2 : 1)) || 8;
  if (stat !== 'roll') return PER_POINT[stat] ?? 1;
  const everything = when.length === 0 ? 4 : when.includes('attack') ? 2 : 1.5;
  return sum((trait) => (DECISIVE.includes(trait) ? 2 : isAttribute(trait) ? 1.5 : 1)) || everything;
}

/** Below 0 when it hinders whoever has it. */
function modifierWorth(modifier: Modifier): number {
  const { stat, value, when = [] } = modifier;
  const figure = amountAt(value, 3);
  const worth = isAbilityStat(stat)
    ? (ABILITIES[stat] ?? EDGE) * Math.sign(figure)
    : perPoint(modifier) * figure;
  return when.reduce((share, one) => share * (SHARES[one] ?? RARE), worth);
}

function lengthShare({ unit, amount }: Duration): number {
  if (unit === 'roll') return 0.3;
  return unit === 'round' ? Math.min(1, 0.25 + 0.15 * amountAt(amount, 3)) : 1;
}

function meanOf({ dice, bonus }: { dice: number[]; bonus: number }): number {
  return dice.reduce((sum, faces) => sum + (faces + 1) / 2, bonus);
}

const HAZARDS: Record<OutcomeOf<'hazard'>['hazard'], number> = {
  infection: 1,
  poison: 1.5,
  stun: 2.5,
  paralysis: 4,
  poison_paralysis: 6,
  poison_knockout: 6,
  poison_venomous: 7,
  poison_lethal: 8,
};

/** How much likelier a roll against 4 is to fail with this modifier. */
function harder(modifier: number): number {
  return Math.min(2, Math.max(0.25, 1 - modifier / 5));
}

/**
 * Legend points for having this at will, as an action, on one recipient. Below 0 when it harms the recipient.
 * Damage is set by the rulebook's Frost Pouch: 2d6 at range, on a roll, for one point.
 */
export function outcomeWorth(outcome: Outcome, feat: Feat, rulebook: Pick<Rulebook, 'spells'>): number {
  switch (outcome.type) {
    case 'damage': {
      const once = Math.max(0.5, (meanOf(outcome) + (outcome.ignoresArmor ? 2 : outcome.ap / 2) - 4) / 2);
      return -once * (outcome.turns ? 0.25 + 0.5 * outcome.turns : 1);
    }
    case 'extra':
      return meanOf(outcome);
    case 'deflect':
      return 8;
    case 'heal':
      return 4 * outcome.wounds + 2 * outcome.fatigue + Number(outcome.shaken);
    case 'effect': {
      const worth = outcome.modifiers.reduce((sum, one) => sum + modifierWorth(one), 0);
      return isStanding(feat)
        ? worth
        : worth * lengthShare(outcome.duration) * (outcome.escape.length > 0 ? 0.7 : 1);
    }
    case 'fear':
      return -2 * harder(outcome.modifier);
    case 'shaken':
      return -3;
    case 'prone':
      return -1.5;
    case 'push':
      return -0.25 * outcome.squares;
    case 'fatigue':
      return -4 * outcome.levels;
    case 'wound':
      return -6 * outcome.wounds;
    case 'hazard':
      return -HAZARDS[outcome.hazard] * harder(outcome.modifier);
    case 'karma':
      return 4 * outcome.points;
    case 'mark':
      return -6;
    case 'conjure': {
      const each = 1.5 + 1.5 * stepOf(outcome.die) + outcome.claws / 4 + outcome.abilities.length;
      return outcome.count * each * lengthShare(outcome.duration);
    }
    case 'spell': {
      const spell = rulebook.spells.get(outcome.spell);
      return spell
        ? 1 + spell.circle / 2 + (spell.cost + (spell.options[outcome.option]?.extra ?? 0)) / 2
        : 0;
    }
  }
}

const AREAS = { small: 1.5, medium: 2, large: 3, cone: 2 };

/** How many it usually reaches, each after the first counting for less. */
export function crowdOf({ who, count, area, range, sparesAllies }: Feat['targets']): number {
  if (who === 'self') return 1;
  if (who === 'one') return 1 + (count - 1) * 0.6;
  if (who === 'template') return AREAS[area] * (sparesAllies ? 1.25 : 1);
  return Math.min(3.5, 0.75 + (range ?? Infinity) / 4);
}

export const TRIGGER_SHARES: Record<Feat['trigger'], number> = {
  action: 1,
  free: 1.4,
  hit: 1,
  struck: 1,
  turn: 1.4,
  fall: 0.2,
  always: 1,
  aura: 1,
};

export function usesShare(uses: FeatUses): number {
  const aFight = (times: number): number => Math.min(1, 0.35 + 0.15 * times);
  const aDay = (times: number): number => Math.min(0.9, 0.2 + 0.1 * times);
  if (uses.per !== 'charges')
    return uses.per === 'fight' ? aFight(uses.count) : aDay(uses.count - (uses.per === 'session' ? 0.5 : 0));
  const full = Math.floor(uses.count / uses.spends);
  const steady = (full + Math.min(uses.count, uses.regain) / uses.spends) / 2;
  if (uses.refill === 'hour') return aFight(steady);
  if (uses.refill === 'week') return Math.min(0.6, 0.1 + 0.05 * steady);
  return uses.refill === 'never' ? Math.min(0.6, 0.05 + 0.025 * full) : aDay(steady);
}

export function costShare({ karma, fatigue, blood }: Feat['cost']): number {
  return 0.65 ** karma * 0.6 ** fatigue * 0.45 ** blood;
}

export function rollShare({ die, modifier }: NonNullable<Feat['roll']>): number {
  return Math.min(1, Math.max(0.2, 0.7 + 0.1 * (modifier + (die ? stepOf(die) - 2 : 0))));
}

export function resistShare({ modifier }: NonNullable<Feat['resist']>): number {
  return Math.min(0.95, 0.55 * harder(modifier));
}

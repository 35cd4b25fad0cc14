import type { Curse } from '@shared/rules/content/feat';
import type { Rulebook } from '@shared/rules/content/rulebook';
import type { Design, ItemPower, PowerType, TemplatePower } from '@shared/rules/content/treasure';
import { weaponsOf } from './extras';

const POWER_PRICES = {
  damage: 1,
  range: 1,
  armor: 1,
  skill: 1,
  knowledge: 1,
  attribute: 2,
  edge: 2,
} as const satisfies Record<Exclude<PowerType, 'custom' | 'feat'>, number>;

export function powerCost(power: ItemPower | TemplatePower): number {
  return 'cost' in power ? power.cost : POWER_PRICES[power.type];
}

export function totalCost(powers: readonly (ItemPower | TemplatePower)[]): number {
  return powers.reduce((sum, power) => sum + powerCost(power), 0);
}

export interface BudgetLine {
  /** This rank's own point, its curses' points, and what the ranks below left or overspent. */
  available: number;
  spent: number;
  /** Carried to the next rank. Below 0, the treasure is over budget here. */
  left: number;
}

/** A curse gives its points at the Rank where it bites, and at the first if it bites from pickup. */
export function budgetOf(
  ranks: readonly { powers: readonly (ItemPower | TemplatePower)[] }[],
  curses: readonly Pick<Curse, 'rank' | 'cost'>[] = [],
): BudgetLine[] {
  let left = 0;
  return ranks.map(({ powers }, index) => {
    const biting = curses.filter(({ rank }) => Math.max(1, rank) === index + 1);
    const available = biting.reduce((sum, { cost }) => sum - cost, left + 1);
    const spent = totalCost(powers);
    left = available - spent;
    return { available, spent, left };
  });
}

export type Misfit = 'not_ranged' | 'not_weapon' | 'not_armor' | 'unknown_edge';

/** Why a power does not suit the item, by the footnotes of the price table. It is a warning only. */
export function misfitOf(
  power: ItemPower,
  { base, ranks }: Pick<Design, 'base' | 'ranks'>,
  rulebook: Rulebook,
): Misfit | null {
  const weapons = weaponsOf(
    base,
    ranks.flatMap((rank) => rank.powers),
    rulebook,
  );
  if (power.type === 'range' && !weapons.some((weapon) => weapon.range)) return 'not_ranged';
  if (power.type === 'damage' && weapons.length === 0) return 'not_weapon';
  if (power.type === 'armor' && base.kind !== 'armor') return 'not_armor';
  if (power.type === 'edge' && !rulebook[power.section].has(power.id)) return 'unknown_edge';
  return null;
}

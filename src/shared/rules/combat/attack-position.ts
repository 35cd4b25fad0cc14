import type { Attack } from '@shared/rules/character/sheet';
import type { Weapon } from '@shared/rules/content/entries';
import { isHelpless } from './attack-means';
import { RANGES, type Chips } from './chips';
import type { Fighter, RulesContext } from './context';
import { isActive } from './fighter';
import type { Point } from './squares';

// Each fact of position is the GM's chip or, failing that, what the space answers.

type Range = (typeof RANGES)[number];

/** A prone target is no harder to shoot from so near. */
const CLOSE = 3;

/** Null beyond long range. */
export function rangeAt(ranges: NonNullable<Weapon['range']>, squares: number): Range | null {
  return RANGES[ranges.findIndex((most) => squares <= most)] ?? null;
}

/** The point at which a burst is thrown, if it is on a map. */
export function burstPoint({ area, aim, template }: Chips): Point | undefined {
  return area && template !== 'cone' ? aim : undefined;
}

/** What the map measures, unless the GM has said the range. */
export function measuredDistance(
  { space }: RulesContext,
  attacker: Fighter,
  target: Fighter,
  chips: Chips,
): number | null {
  return chips.range ? null : space.distance(attacker, burstPoint(chips) ?? target);
}

export function rangeTo(
  rules: RulesContext,
  attacker: Fighter,
  target: Fighter,
  ranges: Weapon['range'],
  chips: Chips,
): Range | null {
  return (
    chips.range ?? (ranges ? rangeAt(ranges, measuredDistance(rules, attacker, target, chips) ?? 0) : 'short')
  );
}

export function coverFrom(
  { space }: RulesContext,
  attacker: Fighter,
  target: Fighter,
  chips: Chips,
): NonNullable<Chips['cover']> {
  return chips.cover ?? space.cover(attacker, target);
}

export function isClose({ space }: RulesContext, attacker: Fighter, target: Fighter, chips: Chips): boolean {
  return chips.inMelee || (chips.close ?? (space.distance(attacker, target) ?? Infinity) <= CLOSE);
}

const rides =
  (mount: Fighter) =>
  ({ condition }: Fighter): boolean =>
    condition.mount === mount.id;

function presses(rules: RulesContext, one: Fighter, foe: Fighter): boolean {
  if (!rules.space.adjacent(one, foe) || !isActive(rules, one) || isHelpless(one)) return false;
  if (one.condition.engaged === foe.id) return true;
  // On a map, standing near is enough, but not for a bystander, for one who hides, or for a mount that is ridden.
  return one.group!.side !== 'others' && !one.group!.hidden && !rules.fighters.some(rides(one));
}

export function isInMelee(rules: RulesContext, shooter: Fighter, chips: Chips): boolean {
  return (
    chips.inMelee ??
    rules.fighters.some((one) => one.group!.side !== shooter.group?.side && presses(rules, one, shooter))
  );
}

/** One fighter's share of an attack. */
export interface Share {
  attacker: Fighter;
  attack: Attack;
  targets: readonly Fighter[];
}

/** The attacker's allies next to the target. Those in `company` attack with it: with no token, they count where they go. */
export function gangingUp(
  rules: RulesContext,
  attacker: Fighter,
  target: Fighter,
  chips: Chips,
  company: readonly Share[],
): number {
  if (chips.gangUp !== undefined) return chips.gangUp;
  let others = 0;
  for (const { attacker: ally, attack: blow, targets } of company) {
    if (ally === attacker) continue;
    const joins = !blow.weapon.range && targets.includes(target);
    const isMeasured = rules.space.distance(ally, target) !== null;
    if (isMeasured ? presses(rules, ally, target) : joins) others++;
  }
  for (const one of rules.fighters)
    if (
      one !== attacker &&
      one.group!.side === attacker.group?.side &&
      presses(rules, one, target) &&
      !company.some((share) => share.attacker === one)
    )
      others++;
  return others;
}

import type { Fighter, RulesContext } from './context';
import { foesOf, isActive } from './fighter';
import { shake } from './harm';
import { knockProne } from './health';
import { nearestFirst } from './positions';
import type { Footprint } from './space';

function overlaps(one: Footprint, other: Footprint): boolean {
  const meets = (axis: 'x' | 'y'): boolean =>
    one[axis] < other[axis] + other.size && other[axis] < one[axis] + one.size;
  return meets('x') && meets('y');
}

/**
 * Drives a token straight back from another, to the farthest free square. Hitting a wall Shakes. A mount carries its
 * rider, and a rider is thrown from the saddle, so `ridersFirst` moves each once. With nobody else to push, as in a
 * recoil, back is away from the nearest foe. Whoever has no token is for the GM to move.
 */
export function driveBack(
  rules: RulesContext,
  target: Fighter,
  pusher: Fighter | undefined,
  squares: number,
): void {
  if (target.condition.mount !== null) {
    const seat = rules.space.placeOf(target);
    if (seat) target.member!.at = { x: seat.x, y: seat.y };
    knockProne(rules, target);
  }
  if (!rules.space.placeOf(target)) return;
  const from =
    pusher && pusher.id !== target.id ? pusher : nearestFirst(rules, target, foesOf(rules, target))[0];
  const back = from && rules.space.wayBack(target, from, squares);
  if (!back) return;
  const moving = rules.fighters.filter((one) => one.id === target.id || one.condition.mount === target.id);
  const taken = rules.fighters
    .filter((one) => !moving.includes(one) && isActive(rules, one))
    .flatMap((one) => rules.space.placeOf(one) ?? []);
  const end = back.way.findLast((place) => !taken.some((other) => overlaps(place, other)));
  if (end) for (const { member } of moving) member!.at = { x: end.x, y: end.y };
  if (back.stopped && !target.condition.shaken) shake(rules, target);
}

import type { Point } from '@shared/rules/combat/squares';
import type { Segment } from '@shared/rules/map/schema';
import type { Plan } from './plan';

/** The last digits of a fraction would still tell what was taken from it. */
const less = (value: number, by: number): number => Math.round((value - by) * 1e4) / 1e4 + 0;

/** A point or an area, counted from another origin. */
export function countedFrom<Placed extends Point>(origin: Point, placed: Placed): Placed {
  return { ...placed, x: less(placed.x, origin.x), y: less(placed.y, origin.y) };
}

function shift(plan: Plan, origin: Point): Plan {
  const moved = <Placed extends Point>(placed: Placed): Placed => countedFrom(origin, placed);
  const line = (segment: Segment): Segment =>
    segment.map((value, at) => less(value, at % 2 ? origin.y : origin.x)) as Segment;
  return {
    box: moved(plan.box),
    picture: plan.picture && moved(plan.picture),
    floor: plan.floor.map((corners) => corners.map(moved)),
    rock: plan.rock,
    walls: plan.walls.map(line),
    objects: plan.objects.map(line),
    doors: plan.doors.map((door) => ({ ...door, span: line(door.span) })),
    columns: plan.columns.map(moved),
    stairs: plan.stairs.map(moved),
    difficult: plan.difficult.map(moved),
    water: plan.water.map(moved),
  };
}

const latest = new WeakMap<Plan, Point & { plan: Plan }>();

/** A plan counted from a square that the players know: the map's own corner would tell how much lies that way. */
export function planFrom(origin: Point, plan: Plan): Plan {
  const { x, y } = origin;
  let kept = latest.get(plan);
  if (kept?.x !== x || kept.y !== y) latest.set(plan, (kept = { x, y, plan: shift(plan, origin) }));
  return kept.plan;
}

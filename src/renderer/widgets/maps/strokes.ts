import type { Point } from '@shared/rules/combat/squares';
import { overlap, type Size } from '@shared/rules/map/areas';
import type { Area, BattleMap, Segment, Stairs } from '@shared/rules/map/schema';
import { between, distanceTo, lengthOf } from '@shared/rules/map/segments';
import type { CommandInput } from '@shared/runtime/registry';
import { squareAt } from '@shared/views/players/map/shapes';

/** A drag over the map, or a click, which ends where it starts. */
export interface PointerStroke {
  from: Point;
  to: Point;
}

/** How near the pointer must come to a line or a point, in squares. */
const NEAR = 0.35;

const within = (value: number, most: number): number => Math.max(0, Math.min(most, value));

export const isClick = ({ from, to }: PointerStroke): boolean => from.x === to.x && from.y === to.y;

export function rectangleOf({ from, to }: PointerStroke): Area {
  const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
  return { x, y, width: Math.abs(to.x - from.x), height: Math.abs(to.y - from.y) };
}

/** The map's squares that a stroke spans. */
export function strokeArea({ width, height }: Size, stroke: PointerStroke): Area {
  const inside = ({ x, y }: Point): Point => squareAt({ x: within(x, width - 1), y: within(y, height - 1) });
  const area = rectangleOf({ from: inside(stroke.from), to: inside(stroke.to) });
  return { ...area, width: area.width + 1, height: area.height + 1 };
}

/** To the end of a wall that is near, so that the two join. Else to a corner, or on a picture to half a square. */
function snapped(map: BattleMap, point: Point): Point {
  const ends = map.walls.flatMap(([x1, y1, x2, y2]) => [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ]);
  const parts = map.backdrop ? 2 : 1;
  const snap = (value: number, most: number): number => Math.round(within(value, most) * parts) / parts;
  return (
    ends.find((end) => between(end, point) < NEAR / 2) ?? {
      x: snap(point.x, map.width),
      y: snap(point.y, map.height),
    }
  );
}

/** A click stands for the nearest side of its square. */
export function wallOf(map: BattleMap, stroke: PointerStroke): Segment {
  const [from, to] = [snapped(map, stroke.from), snapped(map, stroke.to)];
  if (between(from, to) > 0) return [from.x, from.y, to.x, to.y];
  const { x, y } = strokeArea(map, { from: stroke.to, to: stroke.to });
  const sides: Segment[] = [
    [x, y, x + 1, y],
    [x, y + 1, x + 1, y + 1],
    [x, y, x, y + 1],
    [x + 1, y, x + 1, y + 1],
  ];
  return sides.sort((one, other) => distanceTo(one, stroke.to) - distanceTo(other, stroke.to))[0]!;
}

export function downOf({ from, to }: PointerStroke): Stairs['down'] {
  if (Math.abs(to.x - from.x) > Math.abs(to.y - from.y)) return to.x > from.x ? 'east' : 'west';
  return to.y < from.y ? 'north' : 'south';
}

interface Erasure {
  parts: Omit<CommandInput<'map.erase'>, 'map'>;
  preview: { areas?: Area[]; line?: Segment };
}

const around = ({ x, y }: Point, reach: number): Area => ({
  x: x - reach,
  y: y - reach,
  width: 2 * reach,
  height: 2 * reach,
});

/** The topmost thing under a point. */
function erasedAt(map: BattleMap, point: Point): Erasure | null {
  const isNear = (line: Segment): boolean => distanceTo(line, point) < NEAR;
  const isOver = (area: Area): boolean => overlap(area, around(point, 0));
  const pin = map.pins.find(({ at }) => between(at, point) < NEAR);
  if (pin) return { parts: { pins: [pin.id] }, preview: { areas: [around(pin.at, 0.5)] } };
  const door = map.doors.find(({ span }) => isNear(span));
  if (door) return { parts: { doors: [door.id] }, preview: { line: door.span } };
  const column = map.columns.findIndex((at) => between(at, point) < NEAR);
  if (column >= 0)
    return { parts: { columns: [column] }, preview: { areas: [around(map.columns[column]!, 0.5)] } };
  for (const layer of ['walls', 'objects'] as const) {
    const index = map[layer].findIndex(isNear);
    if (index >= 0) return { parts: { [layer]: [index] }, preview: { line: map[layer][index] } };
  }
  const flight = map.stairs.findIndex(isOver);
  if (flight >= 0) return { parts: { stairs: [flight] }, preview: { areas: [map.stairs[flight]!] } };
  const room = map.rooms.findLast(isOver);
  return room ? { parts: { rooms: [room.id] }, preview: { areas: [room] } } : null;
}

/** A click takes one thing, a drag along a wall opens a gap in it, and a rectangle takes all that it holds whole. */
export function erasedBy(map: BattleMap, stroke: PointerStroke): Erasure | null {
  if (isClick(stroke)) return erasedAt(map, stroke.to);
  const along = wallOf(map, stroke);
  const isAlong = (wall: Segment): boolean =>
    [stroke.from, stroke.to].every((end) => distanceTo(wall, end) < NEAR);
  if (lengthOf(along) > 0 && [...map.walls, ...map.objects].some(isAlong))
    return { parts: { along }, preview: { line: along } };
  const box = rectangleOf(stroke);
  const holds = (point: Point): boolean => overlap(box, around(point, 0));
  const spans = ([x1, y1, x2, y2]: Segment): boolean => holds({ x: x1, y: y1 }) && holds({ x: x2, y: y2 });
  const covers = ({ x, y, width, height }: Area): boolean =>
    spans([x + 0.5, y + 0.5, x + width - 0.5, y + height - 0.5]);
  const indexes = <Part>(parts: Part[], taken: (part: Part) => boolean): number[] =>
    parts.flatMap((part, index) => (taken(part) ? [index] : []));
  const parts = {
    walls: indexes(map.walls, spans),
    objects: indexes(map.objects, spans),
    columns: indexes(map.columns, holds),
    stairs: indexes(map.stairs, covers),
    doors: map.doors.filter(({ span }) => spans(span)).map(({ id }) => id),
    rooms: map.rooms.filter(covers).map(({ id }) => id),
    pins: map.pins.filter(({ at }) => holds(at)).map(({ id }) => id),
  };
  return { parts, preview: { areas: [box] } };
}

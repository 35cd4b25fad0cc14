import { z } from 'zod';
import type { Point } from '@shared/rules/combat/squares';
import { isInside, SquareSet } from '@shared/rules/map/areas';
import type { MapDoor, Segment, Stairs } from '@shared/rules/map/schema';
import {
  checkCounts,
  checkSize,
  drafted,
  fieldsOf,
  listOf,
  numberSchema,
  positionSchema,
  titleOfFile,
  type MapReading,
} from './reading';

const whole = numberSchema.pipe(z.int());
const extent = numberSchema.pipe(z.int().min(1));
const cellSchema = z.object({ x: whole, y: whole });
const wordsSchema = z.union([z.string(), z.number().transform(String)]).nullish();

const onePageSchema = z.object({
  title: wordsSchema,
  story: wordsSchema,
  rects: z.array(cellSchema.extend({ w: extent, h: extent, rotunda: z.boolean().nullish() })).min(1),
  doors: listOf(cellSchema.extend({ dir: positionSchema, type: whole })),
  notes: listOf(z.object({ text: wordsSchema, ref: wordsSchema, pos: positionSchema })),
  columns: listOf(positionSchema),
  water: listOf(cellSchema),
});

const OPENINGS = [0, 2];
const STAIRS = [3, 8, 9];
/** By type: a portcullis, a secret door and a steel one. Any other is a plain door. */
const DOORS: Record<number, Partial<MapDoor>> = {
  4: { bars: true, state: 'locked' },
  6: { secret: true },
  7: { state: 'locked' },
};

function headingOf({ x, y }: Point): Stairs['down'] {
  return x > 0 ? 'east' : x < 0 ? 'west' : y > 0 ? 'south' : 'north';
}

/** A door has a square to itself. It is hung on the side that one comes from, so a secret one is flush with the wall. */
function spanOf({ x, y }: Point, heading: Stairs['down']): Segment {
  const spans: Record<Stairs['down'], Segment> = {
    east: [x, y, x, y + 1],
    west: [x + 1, y, x + 1, y + 1],
    south: [x, y, x + 1, y],
    north: [x, y + 1, x + 1, y + 1],
  };
  return spans[heading];
}

export function readOnePage(file: string, data: unknown): MapReading {
  const { title, story, rects, doors, notes, columns, water } = fieldsOf(file, onePageSchema, data);
  checkCounts(file, [], [rects, doors, notes, columns]);
  const [left, top] = [Math.min(...rects.map(({ x }) => x)), Math.min(...rects.map(({ y }) => y))];
  const moved = ({ x, y }: Point): Point => ({ x: x - left, y: y - top });
  const rooms = rects.map((rect, index) => ({
    id: `room-${index + 1}`,
    ...moved(rect),
    width: rect.w,
    height: rect.h,
    round: rect.rotunda === true,
  }));
  const size = {
    width: Math.max(...rooms.map(({ x, width }) => x + width)),
    height: Math.max(...rooms.map(({ y, height }) => y + height)),
  };
  checkSize(file, size);

  const ways = doors
    .map((door) => ({ ...moved(door), type: door.type, heading: headingOf(door.dir) }))
    .filter((way) => isInside(size, way) && !OPENINGS.includes(way.type));
  const pools = new SquareSet(size);
  for (const square of water) pools.add(moved(square));
  const held = (value: number, most: number): number => Math.max(0, Math.min(most, value));
  const map = drafted(file, {
    name: title?.trim() || titleOfFile(file),
    story: story ?? '',
    ...size,
    rooms,
    doors: ways
      .filter(({ type }) => !STAIRS.includes(type))
      .map((way, index) => ({ id: `door-${index + 1}`, span: spanOf(way, way.heading), ...DOORS[way.type] })),
    stairs: ways
      .filter(({ type }) => STAIRS.includes(type))
      .map(({ x, y, heading }) => ({ x, y, width: 1, height: 1, down: heading })),
    columns: columns.map(moved).filter((column) => isInside(size, column)),
    water: pools.areas(),
    pins: notes.map(({ text, ref, pos }, index) => ({
      id: `pin-${index + 1}`,
      at: { x: held(moved(pos).x, size.width), y: held(moved(pos).y, size.height) },
      label: ref ?? String(index + 1),
      text: text ?? '',
    })),
  });
  return { map, picture: null };
}

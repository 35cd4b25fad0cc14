import type { Point } from '@shared/rules/combat/squares';
import type { Dice } from '@shared/rules/dice/dice';
import {
  mapDraftSchema,
  type Area,
  type MapDraft,
  type Segment,
  type Stairs,
} from '@shared/rules/map/schema';
import type { RoomDesign } from './architecture';
import type { Cell, Lattice, Connection } from './lattice';
import type { RoomLock } from './locks';
import { masonryOf, type Slab, type Masonry, type Spot } from './masonry';

export interface Survey {
  /** With no name, story or pin yet. */
  map: MapDraft;
  /** The rectangle that holds a room. */
  areaOf(cell: Cell): Area;
}

const MARGIN = 2;
const STAIRS = 2;

/** The middle of each row or wing, so that its largest room clears the next. */
function spaced(reaches: number[], gap: () => number): number[] {
  let at = 0;
  return reaches.map((reach, index) => (at += index === 0 ? 0 : reaches[index - 1]! + gap() + 1 + reach));
}

/** The squares from one spot to another in line with it, both included. */
function between(from: Spot, to: Spot, breadth = 0): Slab {
  return {
    along: (from.along + to.along) / 2,
    across: (from.across + to.across) / 2,
    long: Math.abs(from.along - to.along) / 2,
    wide: Math.abs(from.across - to.across) / 2 + breadth,
  };
}

function heading(from: Point, to: Point): Stairs['down'] {
  if (from.x === to.x) return to.y > from.y ? 'south' : 'north';
  return to.x > from.x ? 'east' : 'west';
}

/** Turns the plan so that it lies lengthwise: the gate is to the west, or else to the south. */
function compass(floor: Slab[]): {
  lengthwise: boolean;
  size: { width: number; height: number };
  point: (spot: Spot) => Point;
} {
  const start = Math.min(...floor.map(({ along, long }) => along - long)) - 0.5 - MARGIN;
  const length = Math.max(...floor.map(({ along, long }) => along + long)) + 0.5 + MARGIN - start;
  const half = Math.max(...floor.map(({ across, wide }) => across + wide)) + 0.5 + MARGIN;
  const lengthwise = length >= 2 * half;
  return {
    lengthwise,
    size: lengthwise ? { width: length, height: 2 * half } : { width: 2 * half, height: length },
    point: ({ along, across }) =>
      lengthwise ? { x: along - start, y: across + half } : { x: across + half, y: length - along + start },
  };
}

/** Lays the rooms on their rows and wings, and digs the corridors from middle to middle. */
export function survey(
  dice: Dice,
  { cells, links }: Lattice,
  designs: Map<Cell, RoomDesign>,
  secret: Set<Connection>,
  locks: RoomLock[],
): Survey {
  const reachesBy = (line: (cell: Cell) => number, reach: 'long' | 'wide'): number[] =>
    Array.from({ length: Math.max(...cells.map(line)) + 1 }, (_, index) =>
      Math.max(...cells.filter((cell) => line(cell) === index).map((cell) => designs.get(cell)![reach])),
    );
  const rows = spaced(
    reachesBy(({ row }) => row, 'long'),
    () => 1 + dice.roll(2),
  );
  const wings = spaced(
    reachesBy(({ wing }) => Math.abs(wing), 'wide'),
    () => 2,
  );
  const middleOf = ({ row, wing }: Cell): Spot => ({
    along: rows[row]!,
    across: Math.sign(wing) * wings[Math.abs(wing)]!,
  });
  /** So many squares past the last of a room, towards another place. */
  function outside(cell: Cell, towards: Cell, squares: number): Spot {
    const [{ along, across }, { long, wide }] = [middleOf(cell), designs.get(cell)!];
    return {
      along: along + Math.sign(towards.row - cell.row) * (long + squares),
      across: across + Math.sign(towards.wing - cell.wing) * (wide + squares),
    };
  }
  function doorway(cell: Cell, towards: Cell, breadth: number): [Spot, Spot] {
    const { along, across } = outside(cell, towards, 0.5);
    const [long, wide] = towards.row === cell.row ? [0.5, 0] : [0, breadth + 0.5];
    return [
      { along: along - long, across: across - wide },
      { along: along + long, across: across + wide },
    ];
  }

  const daises: { step: Slab; middle: Spot }[] = [];
  const built: Omit<Masonry, 'steps'> = { floor: [], columns: [], walls: [], water: [], difficult: [] };
  const gate = cells[0]!;
  const outdoors = { row: -1, wing: 0 };
  const stairs = between(outside(gate, outdoors, 2), outside(gate, outdoors, 2 + STAIRS), 1);
  built.floor.push(between(outside(gate, outdoors, 1), outside(gate, outdoors, 2 + STAIRS), 1));
  const doors = [{ span: doorway(gate, outdoors, 1), locked: false, secret: false, bars: false }];

  for (const cell of cells) {
    const { along, across } = middleOf(cell);
    const moved = <T extends Spot>(one: T): T => ({
      ...one,
      along: one.along + along,
      across: one.across + across,
    });
    const { floor, columns, walls, water, difficult, steps } = masonryOf(designs.get(cell)!);
    built.floor.push(...floor.map(moved));
    built.columns.push(...columns.map(moved));
    built.walls.push(...walls.map(([from, to]): [Spot, Spot] => [moved(from), moved(to)]));
    built.water.push(...water.map(moved));
    built.difficult.push(...difficult.map(moved));
    daises.push(...steps.map((step) => ({ step: moved(step), middle: { along, across } })));
  }

  for (const link of links) {
    const { from, to, bend } = link;
    const isHidden = secret.has(link);
    const isFlat = (cell: Cell): boolean => !['round', 'lobed'].includes(designs.get(cell)!.outline);
    const breadth = Number(!isHidden && [from, to].every((cell) => cell.wing === 0 && isFlat(cell)));
    const [start, end] = [outside(from, bend ?? to, 1), outside(to, bend ?? from, 1)];
    if (bend) built.floor.push(between(start, middleOf(bend)), between(middleOf(bend), end));
    else built.floor.push(between(start, end, breadth));
    const lock = locks.find((one) => one.links.includes(link));
    // A secret passage is hidden at both ends, or its stub would give it away.
    for (const cell of isHidden ? [from, to] : [lock?.room ?? to]) {
      const span = doorway(cell, bend ?? (cell === to ? from : to), breadth);
      doors.push({ span, locked: lock !== undefined, secret: isHidden, bars: from === gate });
    }
  }

  const { lengthwise, size, point } = compass(built.floor);
  function area({ along, across, long, wide }: Slab): Area {
    const { x, y } = point({ along, across });
    const [width, height] = lengthwise ? [2 * long + 1, 2 * wide + 1] : [2 * wide + 1, 2 * long + 1];
    return { x: x - width / 2, y: y - height / 2, width, height };
  }
  const segment = (ends: [Spot, Spot]): Segment => ends.map(point).flatMap(({ x, y }) => [x, y]) as Segment;
  const rounded = (figure: number): number => Math.round(figure * 100) / 100;
  return {
    map: mapDraftSchema.parse({
      name: '',
      ...size,
      rooms: built.floor.map((one, index) => ({ id: `floor-${index}`, ...area(one), round: one.round })),
      walls: built.walls.map(segment),
      doors: doors.map(({ span, locked, ...door }, index) => ({
        id: `door-${index}`,
        span: segment(span),
        state: locked ? 'locked' : 'closed',
        ...door,
      })),
      columns: built.columns.map(point).map(({ x, y }) => ({ x: rounded(x), y: rounded(y) })),
      stairs: [
        { ...area(stairs), down: heading(point(stairs), point(middleOf(gate))) },
        ...daises.map(({ step, middle }) => ({ ...area(step), down: heading(point(middle), point(step)) })),
      ],
      water: built.water.map(area),
      difficult: built.difficult.map(area),
    }),
    areaOf: (cell) => area({ ...middleOf(cell), ...designs.get(cell)! }),
  };
}

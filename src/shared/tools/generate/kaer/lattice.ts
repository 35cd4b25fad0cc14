import type { Dice } from '@shared/rules/dice/dice';
import { chance, pick, shuffled } from '@shared/rules/dice/draw';
import type { BuildingStyle } from './styles';

/** A room's place: its row from the gate, and its wing, which is 0 on the axis and negative on the left. */
export interface Cell {
  row: number;
  wing: number;
}

export interface Connection {
  from: Cell;
  to: Cell;
  /** The empty place where the corridor turns. */
  bend?: Cell;
  /** The kaer holds together without it. */
  loop: boolean;
}

export interface Lattice {
  /** From the gate inwards. */
  cells: Cell[];
  links: Connection[];
  heart: Cell;
}

const WIDEST_WING = 3;
const SIDES = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
] as const;

const isAt = (one: Cell, other: Cell): boolean => one.row === other.row && one.wing === other.wing;
const apart = (one: Cell, other: Cell): number =>
  Math.abs(one.row - other.row) + Math.abs(one.wing - other.wing);

/** The wings come in pairs, so the axis takes the odd room. */
function axisLength(dice: Dice, size: number): number {
  const wanted = Math.round(1.1 * Math.sqrt(size)) + dice.roll(2) - 1;
  return Math.min(size - 2, Math.max(3, wanted + ((size - wanted) % 2)));
}

/** The ways that could join two of the cells: straight, or round an empty corner. */
function waysAmong(joinable: Cell[], cells: Cell[], links: Connection[]): Connection[] {
  const isFree = (place: Cell): boolean =>
    place.wing > 0 && ![...cells, ...links.flatMap(({ bend }) => bend ?? [])].some((one) => isAt(one, place));
  return joinable.flatMap((from, index) =>
    joinable.slice(index + 1).flatMap((to): Connection[] => {
      if (links.some((link) => [from, to].includes(link.from) && [from, to].includes(link.to))) return [];
      if (apart(from, to) === 1) return [{ from, to, loop: true }];
      if (apart(from, to) !== 2 || from.row === to.row || from.wing === to.wing) return [];
      const corners = [
        { row: from.row, wing: to.wing },
        { row: to.row, wing: from.wing },
      ];
      return corners.filter(isFree).map((bend) => ({ from, to, bend, loop: true }));
    }),
  );
}

function mirrored({ cells, links, heart }: Lattice): Lattice {
  const flip = ({ row, wing }: Cell): Cell => ({ row, wing: -wing });
  const twins = new Map(cells.filter(({ wing }) => wing > 0).map((cell) => [cell, flip(cell)]));
  const twinLinks = links
    .filter(({ from, to }) => twins.has(from) || twins.has(to))
    .map(({ from, to, bend, loop }) => ({
      from: twins.get(from) ?? from,
      to: twins.get(to) ?? to,
      bend: bend && flip(bend),
      loop,
    }));
  const order = (one: Cell, other: Cell): number =>
    one.row - other.row || Math.abs(one.wing) - Math.abs(other.wing) || one.wing - other.wing;
  return { cells: [...cells, ...twins.values()].sort(order), links: [...links, ...twinLinks], heart };
}

/** Digs the axis, then one wing, and mirrors it. There is always a loop. */
export function digLattice(dice: Dice, size: number, style: BuildingStyle): Lattice {
  const length = axisLength(dice, size);
  const cells = Array.from({ length }, (_, row): Cell => ({ row, wing: 0 }));
  const links = cells.slice(1).map((to, row): Connection => ({ from: cells[row]!, to, loop: false }));
  const heart = cells.at(length >= 5 && chance(dice, 0.6) ? -2 : -1)!;
  // Nothing goes round the wards, and only the heart opens on what lies behind it.
  const joinable = cells.slice(heart.row > 2 ? 2 : 1, heart.row + 1);
  const silhouette = pick(dice, style.silhouettes);
  for (let pairs = (size - length) / 2; pairs > 0; pairs--) {
    const digs = joinable.flatMap((from) =>
      SIDES.map(([rows, wings]) => ({ row: from.row + rows, wing: from.wing + wings }))
        .filter(({ row, wing }) => wing > 0 && wing <= WIDEST_WING && row > 0 && row <= heart.row + 1)
        .filter((to) => !cells.some((cell) => isAt(cell, to)))
        .map((to) => ({
          from,
          to,
          delay: silhouette(to.row / heart.row, to.wing) + dice.roll(100) / 100 + Number(from === heart) / 2,
        })),
    );
    const { from, to } = digs.reduce((best, dig) => (dig.delay < best.delay ? dig : best));
    cells.push(to);
    joinable.push(to);
    links.push({ from, to, loop: false });
  }
  const ways = shuffled(dice, waysAmong(joinable, cells, links));
  for (const [index, way] of ways.entries()) {
    const { bend } = way;
    if (bend && links.some((link) => link.bend && isAt(link.bend, bend))) continue;
    const isToAxis = way.from.wing === 0;
    if (index === 0 || chance(dice, style.loops * (bend ? 0.7 : isToAxis ? 1.6 : 1))) links.push(way);
  }
  return mirrored({ cells, links, heart });
}

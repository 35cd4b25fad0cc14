import type { Sheet } from '@shared/rules/character/sheet';
import type { Footprint } from '@shared/rules/combat/space';
import type { Point } from '@shared/rules/combat/squares';
import { LARGE_SIZE } from '@shared/rules/content/units';
import type { Area } from './schema';

const HUGE_SIZE = 8;

/** The squares that a creature's token has a side. */
export function tokenSize({ abilities, size }: Sheet): number {
  let side = size >= HUGE_SIZE ? 3 : size >= LARGE_SIZE ? 2 : 1;
  for (const { id } of abilities)
    side = Math.max(side, id === 'gargantuan' ? 4 : id === 'huge' ? 3 : id === 'large' ? 2 : 1);
  return side;
}

export function areaOf({ x, y, size }: Footprint): Area {
  return { x, y, width: size, height: size };
}

/** The straight line between the centres of their nearest squares, rounded, so that diagonals are neighbors. */
export function squaresBetween(one: Footprint, other: Footprint): number {
  const gap = (axis: 'x' | 'y'): number =>
    Math.max(0, one[axis] - other[axis] - other.size + 1, other[axis] - one[axis] - one.size + 1);
  return Math.round(Math.hypot(gap('x'), gap('y')));
}

/** As if a token of one square stood on it. */
export function footprintAt({ x, y }: Point): Footprint {
  return { x: x - 0.5, y: y - 0.5, size: 1 };
}

import type { RoomDesign } from './architecture';

/** Measured from the middle of a room's middle square: `along` the axis from the gate, and `across` it. */
export interface Spot {
  along: number;
  across: number;
}

/** Whole squares around a middle one, as far as a `RoomDesign`'s reach. */
export interface Slab extends Spot {
  long: number;
  wide: number;
  round?: boolean;
}

export interface Masonry {
  floor: Slab[];
  columns: Spot[];
  walls: [Spot, Spot][];
  water: Slab[];
  difficult: Slab[];
  /** Each goes down away from the room's middle. */
  steps: Slab[];
}

const SIGNS = [-1, 1];
const block = (long: number, wide: number, along = 0, across = 0): Slab => ({ along, across, long, wide });
const disc = (radius: number, along = 0, across = 0): Slab => ({
  ...block(radius, radius, along, across),
  round: true,
});
const fourfold = (along: number, across: number): Spot[] =>
  SIGNS.flatMap((one) => SIGNS.map((other) => ({ along: one * along, across: other * across })));

/** From `first` up to `last`, by twos, on both sides of the middle. */
function bays(first: number, last: number): number[] {
  const half = Array.from({ length: Math.floor((last - first) / 2) + 1 }, (_, bay) => first + 2 * bay);
  return [...new Set(half.flatMap((at) => [at, -at + 0]))];
}

/** The first block is the room's body. Every outline is entered at the middle of a side. */
function floorOf({ outline, long, wide }: RoomDesign): Slab[] {
  switch (outline) {
    case 'plain':
      return [block(long, wide)];
    case 'round':
      return [disc(long)];
    case 'notched':
      return [block(long, wide - 1), block(long - 1, wide)];
    case 'cross': {
      const cut = Math.min(long, wide) > 3 ? 2 : 1;
      return [block(long, wide - cut), block(long - cut, wide)];
    }
    case 'niched':
      return [block(long, wide - 1), ...bays(0, long - 1).map((along) => block(0, wide, along))];
    case 'apsed': {
      const radius = Math.min(wide > 4 ? 3 : 2, long, wide - 2);
      return [block(long, wide - radius), ...SIGNS.map((sign) => disc(radius, 0, sign * (wide - radius)))];
    }
    case 'lobed': {
      const radius = long > 5 ? 3 : 2;
      const body = long - radius;
      const lobes = SIGNS.flatMap((sign) => [disc(radius, sign * body), disc(radius, 0, sign * body)]);
      return [block(body, body), ...lobes];
    }
  }
}

/** No column stands in line with a door. */
function ring(radius: number): Spot[] {
  const count = radius > 3 ? 12 : 8;
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * (index + 0.5)) / count;
    return { along: radius * Math.cos(angle), across: radius * Math.sin(angle) };
  });
}

function colonnade({ long, wide, round }: Slab): Spot[] {
  if (round) return ring(long - 0.9);
  const aisle = Math.max(1.5, wide - 1.5);
  return bays(1, long - 1).flatMap((along) => SIGNS.map((sign) => ({ along, across: sign * aisle })));
}

/** Sleeping cells on both sides of a lane. */
function partitions({ long, wide }: Slab): Masonry['walls'] {
  const stops = Array.from({ length: long / 2 }, (_, bay) => 0.5 + 2 * bay);
  return stops
    .flatMap((along) => fourfold(along, 1))
    .map(({ along, across }) => [
      { along, across: across * 1.5 },
      { along, across: across * (wide + 0.5) },
    ]);
}

/** Four beds between two paths that cross. */
function beds({ long, wide }: Slab): Slab[] {
  const [halfLong, halfWide] = [(long - 1) / 2, (wide - 1) / 2];
  return fourfold(halfLong + 1, halfWide + 1).map((spot) => ({ ...spot, long: halfLong, wide: halfWide }));
}

function pool({ long, wide, round }: Slab): Slab[] {
  if (!round) return [block(long - 1, wide - 1)];
  return Array.from({ length: 2 * long - 1 }, (_, index) => {
    const along = index - long + 1;
    return block(0, Math.floor(Math.sqrt((long - 0.6) ** 2 - along ** 2)), along);
  });
}

export function masonryOf(design: RoomDesign): Masonry {
  const floor = floorOf(design);
  const body = floor[0]!;
  const bare: Masonry = { floor, columns: [], walls: [], water: [], difficult: [], steps: [] };
  switch (design.form) {
    case 'gate':
      return { ...bare, columns: fourfold(1, body.wide - 0.5) };
    case 'wards':
      return { ...bare, columns: fourfold(1.5, 1.5) };
    case 'hall':
    case 'rotunda':
      return { ...bare, columns: colonnade(body) };
    case 'garden':
      return { ...bare, difficult: beds(body), water: [block(0, 0)] };
    case 'cistern':
      return { ...bare, water: pool(body), columns: body.wide > 2 ? fourfold(1.5, 1.5) : [] };
    case 'quarters':
      return { ...bare, walls: partitions(body) };
    case 'heart':
      return {
        ...bare,
        steps: SIGNS.flatMap((sign) => [block(0, 1, 2 * sign), block(1, 0, 0, 2 * sign)]),
        columns:
          design.outline === 'lobed' ? ring(body.long + 0.2) : ring(Math.min(body.long, body.wide) - 0.7),
      };
    case 'chamber':
    case 'vault':
      return bare;
  }
}

import type { z } from 'zod';
import type { Dice } from '@shared/rules/dice/dice';
import { mapDraftSchema, type Area, type MapDraft } from '@shared/rules/map/schema';

export type Battleground = 'hall' | 'cave' | 'field' | 'bank' | 'deck';
type Sketch = Partial<z.input<typeof mapDraftSchema>>;

/** Squares between the sides as a fight opens. */
export const OPENING_DISTANCES: Record<Battleground, number> = {
  hall: 6,
  cave: 6,
  field: 12,
  bank: 10,
  deck: 6,
};

const HEIGHT = 16;
const MIDDLE = HEIGHT / 2;

function patches(dice: Dice, count: number, within: Area): Area[] {
  return Array.from({ length: count }, () => ({
    x: within.x + dice.roll(within.width - 2) - 1,
    y: within.y + dice.roll(within.height - 2) - 1,
    width: 1 + dice.roll(2),
    height: 1 + dice.roll(2),
  }));
}

function trees(dice: Dice, count: number, within: Area): MapDraft['columns'] {
  return patches(dice, count, within).map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
}

const SKETCHES: Record<Battleground, (dice: Dice, width: number) => Sketch> = {
  hall(dice, width) {
    const nave = { x: 5, y: 3, width: width - 6, height: 10 };
    const side = 6 + dice.roll(nave.width - 6);
    const bays = Array.from({ length: Math.floor((nave.width - 2) / 3) }, (_, bay) => 7.5 + bay * 3);
    return {
      rooms: [
        { id: 'porch', x: 1, y: MIDDLE - 2, width: 4, height: 4 },
        { id: 'nave', ...nave },
        { id: 'store', x: side, y: 0, width: 4, height: 3 },
      ],
      walls: [
        [5, MIDDLE - 2, 5, MIDDLE + 2],
        [side, 3, side + 4, 3],
      ],
      doors: [
        { id: 'gate', span: [5, MIDDLE - 1, 5, MIDDLE + 1], state: 'open' },
        { id: 'side', span: [side + 1, 3, side + 2, 3] },
      ],
      columns: bays.flatMap((x) => [5.5, 10.5].map((y) => ({ x, y }))),
      difficult: patches(dice, 2, nave),
    };
  },
  cave(dice, width) {
    const heart = { x: 10, y: 5, width: width - 14, height: 6 };
    return {
      rooms: [
        { id: 'tunnel', x: 0, y: MIDDLE - 1, width: 8, height: 2 },
        { id: 'vault', x: 6, y: 1, width: width - 7, height: 14, round: true },
      ],
      columns: trees(dice, 4, heart),
      water: patches(dice, 1, heart),
      difficult: patches(dice, 2, heart),
    };
  },
  field(dice, width) {
    const all = { x: 1, y: 1, width: width - 2, height: HEIGHT - 2 };
    const wall = 6 + dice.roll(5);
    return {
      walls: [
        [wall, 1, wall, 5],
        [wall + 2, 11, wall + 6, 11],
      ],
      columns: trees(dice, 9, all),
      difficult: patches(dice, 5, all),
    };
  },
  bank(dice, width) {
    const shore = { x: 1, y: 0, width: width - 2, height: 11 };
    const jetty = 5 + dice.roll(8);
    return {
      water: [
        { x: 0, y: 12, width: jetty, height: 4 },
        { x: jetty + 2, y: 12, width: width - jetty - 2, height: 4 },
      ],
      columns: trees(dice, 5, shore),
      difficult: patches(dice, 3, shore),
    };
  },
  deck(dice, width) {
    const waist = { x: 4, y: 4, width: width - 8, height: 8 };
    return {
      rooms: [
        { id: 'stern', x: 1, y: 5, width: 3, height: 6 },
        { id: 'waist', ...waist },
        { id: 'bow', x: width - 4, y: 6, width: 3, height: 4 },
      ],
      columns: [8.5, width - 8.5].map((x) => ({ x, y: MIDDLE - 0.5 })),
      stairs: [{ x: 11, y: MIDDLE - 1, width: 2, height: 2, down: 'east' }],
      difficult: patches(dice, 3, waist),
    };
  },
};

/** A small map for one fight. The heroes come from the left, and its pin is where the foes stand. */
export function drawGround(dice: Dice, ground: Battleground, name: string, encounter: string): MapDraft {
  const width = 21 + dice.roll(4);
  return mapDraftSchema.parse({
    name,
    width,
    height: HEIGHT,
    fog: false,
    pins: [{ id: 'foes', at: { x: width - 6.5, y: MIDDLE + 0.5 }, label: '1', opens: encounter }],
    ...SKETCHES[ground](dice, width),
  });
}

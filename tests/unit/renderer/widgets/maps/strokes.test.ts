import { expect, test } from 'vitest';
import { mapSchema } from '@shared/rules/map/schema';
import { strokeArea, erasedBy, wallOf } from '@renderer/widgets/maps/strokes';

const stroke = (x, y, toX = x, toY = y) => ({ from: { x, y }, to: { x: toX, y: toY } });
const map = mapSchema.parse({
  id: 'map_1',
  name: 'Vault',
  rooms: [{ id: 'hall', x: 1, y: 1, width: 9, height: 9 }],
  walls: [
    [5, 1, 5, 10],
    [7.4, 2.3, 9, 2.3],
  ],
  doors: [{ id: 'gate', span: [5, 2, 5, 3] }],
});

test('a drag spans its squares whichever way it goes, and stops at the map’s edge', () => {
  expect(strokeArea(map, stroke(4.9, 3.1, -7, 99))).toEqual({ x: 0, y: 3, width: 5, height: 17 });
});

test.each([
  ['corners', stroke(1.2, 4.8, 3.7, 5.1), [1, 5, 4, 5]],
  ['the end of another wall', stroke(7.45, 2.35, 7.1, 6), [7.4, 2.3, 7, 6]],
  ['the side of the square that is clicked', stroke(2.9, 6.5), [3, 6, 3, 7]],
])('a wall keeps to %s', (_what, drawn, wall) => {
  expect(wallOf(map, drawn)).toEqual(wall);
});

test.each([
  ['a door before its wall', stroke(5.1, 2.5), { doors: ['gate'] }],
  ['a wall before its room', stroke(5.1, 6), { walls: [0] }],
  ['a room', stroke(3, 6), { rooms: ['hall'] }],
  ['a gap along a wall', stroke(5.1, 6.1, 4.9, 7.9), { along: [5, 6, 5, 8] }],
  ['what a rectangle holds whole', stroke(4, 1.5, 9.5, 4), { walls: [1], doors: ['gate'], rooms: [] }],
])('the eraser takes %s', (_what, drawn, parts) => {
  expect(erasedBy(map, drawn).parts).toMatchObject(parts);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice } from '@shared/rules/dice/dice';
import { readNotation, rollNotation } from '@shared/rules/dice/notation';
import { scripted } from '../../../support/dice';

test.each([
  ['2d6!+1', [6, 2, 3], 12],
  ['2d6+1', [6, 3], 10],
  ['d8 wild -2', [3, 6, 1], 5],
  ['D8 Joker − 2', [8, 1, 2], 7],
  ['d12+1 w', [4, 2], 5],
  ['d20 - d4 + 2', [15, 3], 14],
  ['s12w10', [3, 10, 2], 12],
  ['d20-(d4+1)', [15, 3], 11],
  ['wild d8 +1', [2, 5], 6],
  ['[[1d6]]{Fall}', [4], 4],
])('%s showing %j totals %i', (written, faces, total) => {
  const dice = scripted(...faces);
  expect(rollNotation(dice, readNotation(written).notation).total).toBe(total);
  expect(dice.left).toEqual([]);
});

test.each([
  ['', 'no_dice'],
  ['4', 'no_dice'],
  ['0d6', 'no_dice'],
  ['999999999d6', 'too_many_dice'],
  ['d1!', 'bad_faces'],
  ['d99999', 'bad_faces'],
  ['d6+99999', 'bad_modifier'],
  ['2d6 wild', 'bad_wild'],
  ['d6 d6', 'bad_notation'],
  ['d6+', 'bad_notation'],
  ['dragon', 'bad_notation'],
  ['d6+'.repeat(50), 'too_long'],
])('"%s" is refused as %s', (written, code) => {
  expect(readNotation(written).reason.code).toBe(code);
});

test('whatever is accepted rolls to a whole number', () => {
  const written = fc.string({ unit: fc.constantFrom(...'d0126!+- w'), maxLength: 12 });
  fc.assert(
    fc.property(written, (words) => {
      const reading = readNotation(words);
      return reading.ok
        ? Number.isInteger(rollNotation(seededDice(1), reading.notation).total)
        : reading.reason.text.fr !== '';
    }),
    { seed: 1, numRuns: 2000 },
  );
});

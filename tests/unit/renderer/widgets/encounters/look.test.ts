import { expect, test } from 'vitest';
import { SITUATION_ROLLS } from '@shared/rules/situations/rolls';
import { whoRolls } from '@renderer/widgets/encounters/rolls/look';

const [roller, other] = [{ name: 'Brakka' }, { name: 'Corvin' }];
const prompt = (fixed) => ({ kind: 'roll', purpose: SITUATION_ROLLS[0].purpose, fixed });

test('the opponent of a crew is not shown as the one who rolls', () => {
  expect(whoRolls(prompt(false), { roller, other })).toBe('Brakka → Corvin');
  expect(whoRolls(prompt(true), { roller, other })).toBe('→ Corvin');
  expect(whoRolls(prompt(true), { roller, other: null })).toBe('');
});

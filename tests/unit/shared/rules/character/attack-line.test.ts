import { expect, test } from 'vitest';
import { blowCircumstances, piercingOf } from '@shared/rules/character/attack-line';
import { bonusFor } from '@shared/rules/character/sheet';
import { carrying, sheetFor, warrior } from '../../../support/characters';

const bearer = (...gear) => sheetFor(warrior({}, { possessions: carrying(...gear) }));
const attackWith = (weapon) => bearer(weapon).attacks[0];

test.each([
  ['maul', 'plate_corselet', 2],
  ['maul', 'chain_hauberk', 0],
  ['warhammer', 'plate_corselet', 1],
  ['warhammer', 'leather', 0],
  ['crossbow', 'leather', 2],
])('the AP of a %s against %s is %i', (weapon, armor, ap) => {
  expect(piercingOf(attackWith(weapon), bearer(armor))).toBe(ap);
});

test('a flail takes back the Parry of the best shield, and no other', () => {
  const target = bearer('rapier', 'small_shield', 'large_shield');
  const change = (weapon) =>
    bonusFor(target.modifiers.parry, null, blowCircumstances(attackWith(weapon))) -
    bonusFor(target.modifiers.parry, null, []);
  expect([change('flail'), change('axe')]).toEqual([-2, 0]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dateAt, nameToday, wordTime } from '@shared/document/calendar';
import { clockSchema } from '@shared/document/clock-schema';
import { DAY } from '@shared/rules/content/units';

test.each([
  [0, '1 Strassa 1506 TH, 0:00'],
  [30 * DAY - 1, '30 Strassa 1506 TH, 23:59'],
  [184 * DAY + 65, '5 Earthdawn 1506 TH, 1:05'],
  [185 * DAY, '1 Raquas 1506 TH, 0:00'],
  [365 * DAY, '1 Strassa 1507 TH, 0:00'],
])('minute %i is %s', (minutes, words) => {
  expect(wordTime(clockSchema.parse({}), minutes).en).toBe(words);
});

test('today takes any date without time passing, in any calendar', () => {
  const months = fc.array(fc.record({ name: fc.constant('M'), days: fc.integer({ min: 1, max: 40 }) }), {
    minLength: 1,
  });
  fc.assert(
    fc.property(months, fc.nat(2000 * DAY), fc.nat(5000 * DAY), (months, minutes, other) => {
      const clock = clockSchema.parse({ months, minutes });
      const date = dateAt(clock, other);
      nameToday(clock, date);
      expect(dateAt(clock, clock.minutes)).toEqual(date);
      expect(clock.minutes).toBe(minutes);
      expect(dateAt(clock, minutes - (minutes % DAY))).toEqual(date);
    }),
    { seed: 1 },
  );
});

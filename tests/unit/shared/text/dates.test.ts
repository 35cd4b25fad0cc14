import { expect, it } from 'vitest';
import { wordDate } from '@shared/text/dates';

const EVENING = '2026-12-31T21:39:00';

it('writes the day first in both languages', () => {
  expect(wordDate(EVENING)).toEqual({ fr: '31 décembre 2026', en: '31 December 2026' });
});

it('counts 24 hours in both languages', () => {
  expect(wordDate(EVENING, { timeStyle: 'short' })).toEqual({ fr: '21:39', en: '21:39' });
});

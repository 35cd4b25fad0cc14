import { describe, expect, test } from 'vitest';
import { demoCampaign } from '@shared/demo/demo';
import { untilMorning, wordDate } from '@shared/document/calendar';
import { upcomingDeadlines } from '@shared/features/clock/deadlines';
import { DAY, HOUR } from '@shared/rules/content/units';
import { wordEvent } from '@shared/runtime/wording';
import { openTable } from '../../../support/table';

// It is 19:00, and a reminder is set for midnight. A treasure that is already borne would bring a deadline of its own.
const DEMO = structuredClone(demoCampaign('savage_of_legend', 'en'));
for (const treasure of Object.values(DEMO.treasures)) treasure.bearer = null;
const [hero] = Object.keys(DEMO.characters);
const who = { encounter: null, fighters: [hero] };
const demoTable = () => openTable({ campaign: DEMO });
const pass = (table, minutes, more = {}) =>
  table.run('clock.advance', { minutes, ...more }).map((event) => wordEvent(event).en);

describe('the Karma ritual', () => {
  function spentAfter(...steps) {
    const table = demoTable();
    table.run('fighter.award', { ...who, points: -4 });
    for (const step of steps) {
      if (step === 'ritual') table.attempt('fighter.ritual', { encounter: null, fighter: hero });
      else pass(table, step);
    }
    return table.campaign.characters[hero].condition.karmaSpent;
  }

  test('gives a point each morning, however the days are cut, up to the pool’s size', () => {
    expect(spentAfter(13 * HOUR - 1)).toBe(4);
    expect(spentAfter(13 * HOUR)).toBe(3);
    expect(spentAfter(3 * DAY)).toBe(1);
    expect(spentAfter(...Array(6).fill(12 * HOUR))).toBe(1);
    expect(spentAfter(30 * DAY)).toBe(0);
  });

  test('counts once a day, by hand or by the clock', () => {
    expect(spentAfter(10 * HOUR, 'ritual', 5 * HOUR)).toBe(3);
    expect(spentAfter(15 * HOUR, 'ritual')).toBe(3);
  });

  test('can be skipped', () => {
    const table = demoTable();
    table.run('fighter.award', { ...who, points: -4 });
    pass(table, 3 * DAY, { rituals: false });
    expect(table.campaign.characters[hero].condition.karmaSpent).toBe(4);
  });
});

test('what falls due was announced, is reported once, and is undone in one step', () => {
  const table = demoTable();
  const [id] = Object.keys(DEMO.treasures);
  table.run('treasure.give', { id, to: hero });
  table.run('treasure.discover', { id, key: 1, characters: [hero], finding: 'answers' });
  table.run('treasure.weave', { id, character: hero, rank: 1 });
  table.run('treasure.breakThread', { id, character: hero });
  table.run('fighter.edit', { ...who, change: { wounds: 1 } });
  const before = table.campaign;
  expect(upcomingDeadlines(before).map(({ at }) => at - before.clock.minutes)).toEqual([
    5 * HOUR,
    DAY,
    5 * DAY,
  ]);

  const due = pass(table, 5 * DAY).join('\n');
  for (const words of [/Reminder: The bell/, /thread/i, /Karma ritual/]) expect(due).toMatch(words);
  expect(table.campaign.table.prompts).toMatchObject([{ purpose: 'natural_healing' }]);
  expect(pass(table, 1).join()).toMatch(/natural healing/i);
  expect(pass(table, 1)).toEqual([]);
  table.history.undo();
  table.history.undo();
  table.history.undo();
  expect(table.campaign).toBe(before);
});

describe('falls due at its time, and not a minute before', () => {
  const [clapper] = Object.keys(DEMO.treasures);
  const smith = Object.values(DEMO.characters).find(({ name }) => name === 'Dorn Martelin').id;

  test.each([
    [
      'Karma Regeneration',
      13 * HOUR,
      /Brakka.*Karma/,
      (table) => {
        const { build } = DEMO.characters[hero];
        const gift = { circle: 5, advance: { what: 'edge', id: 'karma_affinity' }, gift: true };
        const twin = { ...DEMO.characters[hero], build: { ...build, purchases: [...build.purchases, gift] } };
        table.run('fighter.award', {
          ...who,
          fighters: table.run('character.add', { characters: [twin] }),
          points: -2,
        });
      },
    ],
    [
      'natural healing',
      5 * DAY,
      /natural healing/i,
      (table) => table.run('fighter.edit', { ...who, change: { wounds: 1, points: 0 } }),
    ],
    [
      'an effect of three hours',
      3 * HOUR,
      /Blessed/,
      (table) =>
        table.run('effect.add', {
          ...who,
          effect: { name: 'Blessed' },
          length: { until: 'minutes', count: 180 },
        }),
    ],
    [
      'a broken thread',
      DAY,
      /thread/i,
      (table) => {
        table.run('treasure.give', { id: clapper, to: hero });
        table.run('treasure.weave', { id: clapper, character: hero, rank: 1, override: true });
        table.run('treasure.breakThread', { id: clapper, character: hero });
      },
    ],
    [
      'a week of study',
      7 * DAY,
      /Dorn.*week/,
      (table) => table.run('treasure.give', { id: clapper, to: smith }),
    ],
    [
      'a month of alchemy',
      30 * DAY,
      /alchemy/i,
      (table) =>
        table.run('treasure.enchant', {
          id: clapper,
          enchantment: { enchanter: smith, method: 'alchemy', rank: 4 },
          override: true,
        }),
    ],
    [
      'training left for over a month',
      30 * DAY + 1,
      /training/i,
      (table) => {
        table.run('character.award', { id: hero, xp: 20 });
        table.run('character.train', { id: hero, hours: 8 });
      },
    ],
  ])('%s', (_rule, minutes, words, prepare) => {
    const table = demoTable();
    prepare(table);
    expect(pass(table, minutes - 1, { rituals: false }).join('\n')).not.toMatch(words);
    expect(pass(table, 1, { rituals: false }).join('\n')).toMatch(words);
  });
});

test('the next morning is always ahead', () => {
  expect([0, 8 * HOUR, 19 * HOUR].map(untilMorning)).toEqual([8 * HOUR, DAY, 13 * HOUR]);
});

test('editing the months keeps today’s date and every deadline', () => {
  const table = demoTable();
  const today = () => wordDate(table.campaign.clock, table.campaign.clock.minutes).en;
  table.run('clock.removeMonth', { at: 0 });
  table.run('clock.editMonth', { at: 1, change: { days: 3 } });
  table.run('clock.addMonth', { name: 'Thaw', days: 9 });
  expect(today()).toBe('13 Sollus 1506 TH');
  table.run('clock.editMonth', { at: 7, change: { name: 'Mud', days: 10 } });
  expect(today()).toBe('10 Mud 1506 TH');
  expect(upcomingDeadlines(table.campaign)).toEqual(upcomingDeadlines(DEMO));
  while (table.campaign.clock.months.length > 1) table.run('clock.removeMonth', { at: 0 });
  expect(table.attempt('clock.removeMonth', { at: 0 }).reason.code).toBe('last_month');
});

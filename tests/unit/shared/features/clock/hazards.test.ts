import { expect, test } from 'vitest';
import { upcomingDeadlines } from '@shared/features/clock/deadlines';
import { fightAt, fightOf, hero, skirmish, villain } from '../../../support/fight';
import { situationOf } from '../../../support/situation';
import { openTable } from '../../../support/table';

const HOUR = 60;
const FAIL = [2, 2];
const PASS = [5, 2];

/** Ada, who has nothing to spend, outside any fight. */
function exposedTo(peril, harshness = {}, ...faces) {
  const table = openTable();
  skirmish(table, [hero('Ada', { skills: { swimming: 6 }, ...harshness.sheet })]);
  const at = fightAt(table, null);
  const start = table.campaign.clock.minutes;
  at.run('hazard.start', { peril, characters: ['Ada'], ...harshness }, ...faces);
  return {
    table,
    run: at.run,
    ada: () => at.of('Ada'),
    wait: (minutes, ...shown) => at.run('clock.advance', { minutes }, ...shown.flat()),
    end: () => at.run('hazard.end', { peril, characters: ['Ada'] }),
    elapsed: () => table.campaign.clock.minutes - start,
  };
}

test.each([
  ['cold', 4 * HOUR, 4 * HOUR, 30],
  ['heat', 4 * HOUR, 4 * HOUR, HOUR],
  ['hunger', 24 * HOUR, 12 * HOUR, HOUR],
  ['thirst', 24 * HOUR, 6 * HOUR, HOUR],
  ['sleep', 12 * HOUR, 12 * HOUR, 4 * HOUR],
  ['drowning', 1, 1, 5],
])(
  '%s rolls on time, and its Fatigue goes a level at a time once it is ended',
  (peril, first, every, recovery) => {
    const { ada, wait, end, table } = exposedTo(peril);
    expect(upcomingDeadlines(table.campaign)[0].at).toBe(table.campaign.clock.minutes + first);
    wait(first, FAIL);
    wait(every, FAIL);
    expect(ada().fatigue).toBe(2);
    end();
    wait(recovery - 1);
    expect(ada().fatigue).toBe(2);
    wait(1);
    expect(ada().fatigue).toBe(1);
    wait(100 * HOUR);
    expect(ada()).toMatchObject({ fatigue: 0, effects: [] });
  },
);

test('severity, the GM’s modifier and sleepless hours count', () => {
  const cold = exposedTo('cold', { degree: 1, modifier: -1 });
  cold.wait(4 * HOUR, PASS);
  expect(cold.ada().fatigue).toBe(1);
  const { wait, table } = exposedTo('sleep');
  wait(60 * HOUR, ...Array(5).fill([6, 6, 1, 1]));
  expect(table.campaign.table.results.map(({ prompt }) => prompt.test.modifier)).toEqual([0, -2, -4, -6, -6]);
});

test('each hazard gives back only its own Fatigue', () => {
  const { ada, wait, end, run } = exposedTo('cold');
  run('hazard.start', { peril: 'drowning', characters: ['Ada'] });
  wait(1, FAIL);
  end();
  expect(ada()).toMatchObject({ fatigue: 1, effects: [{ key: 'exposure:drowning' }] });
});

test('the clock halts when a hero collapses, and hunger kills 3d6 hours later unless they are fed', () => {
  const { ada, wait, end, run, elapsed, table } = exposedTo('hunger');
  wait(500 * HOUR, FAIL, FAIL, FAIL, [1, 2, 3]);
  expect([elapsed(), ada().fatigue, ada().status]).toEqual([48 * HOUR, 3, 'fit']);
  run('clock.stay');
  wait(6 * HOUR - 1);
  expect(ada().status).toBe('fit');
  wait(1);
  expect(ada().status).toBe('dead');
  table.history.undo();
  end();
  wait(3 * HOUR);
  expect(ada()).toMatchObject({ status: 'fit', fatigue: 0 });
});

test('whoever has collapsed in the cold rolls each hour, or dies', () => {
  const { ada, wait } = exposedTo('cold');
  wait(12 * HOUR, FAIL, FAIL, FAIL);
  wait(HOUR, [6, 5, 1]);
  expect(ada().status).toBe('fit');
  wait(HOUR, FAIL);
  expect(ada().status).toBe('dead');
});

test('heat leaves lasting harm, once; sleep comes by itself; the drowned die unless revived', () => {
  const heat = exposedTo('heat');
  heat.wait(12 * HOUR, FAIL, FAIL, FAIL, FAIL);
  heat.wait(12 * HOUR);
  expect(heat.ada().injuries).toMatchObject([{ kind: 'smarts', permanent: true }, { kind: 'strength' }]);

  const sleep = exposedTo('sleep');
  sleep.wait(36 * HOUR, FAIL, FAIL, FAIL, [9, 9]);
  expect(sleep.ada().status).toBe('incapacitated');
  sleep.wait(18 * HOUR);
  expect(sleep.ada()).toMatchObject({ status: 'fit', fatigue: 0, effects: [] });

  const water = exposedTo('drowning');
  water.wait(10, FAIL, FAIL, FAIL);
  expect(water.elapsed()).toBe(3);
  expect(water.ada().effects.at(-1)).toMatchObject({ key: 'dying', ends: { left: 3 } });
  water.run('clock.resume');
  expect(water.ada().status).toBe('dead');
});

test('rapids are ten rolls a minute, and a hero who goes under stops the clock within it', () => {
  const { ada, wait, elapsed, table } = exposedTo('drowning', { degree: 1 });
  wait(2, ...Array(20).fill(PASS));
  expect([table.campaign.table.results.length, elapsed()]).toEqual([20, 2]);
  wait(1, FAIL, FAIL, FAIL);
  expect([ada().fatigue, elapsed(), table.campaign.clock.halt !== null]).toEqual([3, 2, true]);
});

test('flames strike in each round of a situation', () => {
  const task = situationOf({ kind: 'task' }, [hero('Ada')], { cards: ['5h'] });
  task.run('hazard.start', { peril: 'fire', characters: ['Ada'] }, 1);
  task.step(...FAIL, 9);
  expect(task.of('Ada').wounds).toBe(1);
});

test('fire burns at once, then each round, in a fight or not', () => {
  const { ada, wait, run } = exposedTo('fire', { degree: 1 }, 1, 1);
  run('hazard.round', { peril: 'fire', characters: ['Ada'] }, 3, 2);
  expect(ada().shaken).toBe(true);
  wait(1, PASS, ...Array(7).fill([1, 1]), [5, 4]);
  expect(ada().wounds).toBe(1);

  const fight = fightOf([villain('Orc'), hero('Ada')]);
  fight.run('hazard.start', { peril: 'fire', characters: ['Ada'] }, 1);
  fight.run('fight.next', {}, 9);
  expect(fight.of('Ada').wounds).toBe(1);
});

test('a disease is shrugged off, runs its days, stays, or worsens', () => {
  expect(exposedTo('disease', {}, ...PASS).ada().effects).toEqual([]);

  const short = exposedTo('disease', {}, ...FAIL, 1, 2);
  short.wait(72 * HOUR - 1);
  expect(short.ada().fatigue).toBe(1);
  short.wait(1);
  expect(short.ada()).toMatchObject({ fatigue: 0, effects: [] });

  const chronic = exposedTo('disease', { degree: 1 }, ...FAIL);
  chronic.wait(999 * HOUR);
  expect(chronic.ada().fatigue).toBe(1);

  const lethal = exposedTo('disease', { degree: 2 }, ...FAIL);
  lethal.wait(48 * HOUR, PASS, FAIL);
  expect(lethal.ada().fatigue).toBe(2);
  lethal.wait(72 * HOUR, [6, 5, 1]);
  expect(lethal.ada()).toMatchObject({ fatigue: 0, effects: [] });
});

test('the lifeless feel no cold, and a corrected roll takes its Fatigue back', () => {
  expect(exposedTo('cold', { sheet: { abilities: ['undead'] } }).ada().effects).toEqual([]);
  const { ada, wait, run, end, table } = exposedTo('cold');
  wait(4 * HOUR, FAIL);
  run('roll.correct', { result: table.campaign.table.results.at(-1).prompt.id, typed: [{ total: 6 }] });
  table.reopen();
  expect(ada()).toMatchObject({ fatigue: 0, effects: [{ data: { levels: 0 } }] });
  end();
  expect(ada().effects).toEqual([]);
});

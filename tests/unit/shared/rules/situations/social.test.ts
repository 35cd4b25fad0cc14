import { expect, test } from 'vitest';
import { exchangesOf } from '@shared/rules/situations/social';
import { playerView } from '@shared/views/players/view';
import { hero, villain } from '../../../support/fight';
import { oddsOf, situationOf } from '../../../support/situation';

const talker = { skills: { persuasion: 12 } };
const debate = (plan = {}, options = {}) =>
  situationOf(
    { kind: 'social', ...plan },
    [hero('Mute'), hero('Ada', talker), villain('Foe', talker)],
    options,
  );

test.each([
  [5, 5, 'Undecided'],
  [2, 3, 'Undecided'],
  [5, 6, 'The heroes get the least help'],
  [2, 10, 'The heroes win, at a price'],
  [9, 5, 'Their rivals get the least help'],
])('one round at %i against the heroes’ %i: %s', (theirs, ours, outcome) => {
  const played = debate({ rounds: 1 });
  played.step(theirs, 1, ours, 1);
  expect(played.outcome()).toBe(outcome);
});

test('three rounds add up, with the merit of each argument, and either half can be corrected', () => {
  const played = debate();
  played.run('situation.next', { merits: { heroes: 2, foes: -2 } }, 5, 1, 9, 1);
  const foe = played.result('plea', 'Foe');
  expect([foe.parts, played.result('plea', 'Ada').parts]).toEqual([
    { Blunder: -2 },
    { 'Strong argument': 2 },
  ]);
  played.step(2, 1, 10, 1);
  played.step(7, 1, 6, 1);
  expect([exchangesOf(played.progress()), played.outcome()]).toEqual([
    [3, 3, -1],
    'Full support for the heroes',
  ]);
  played.run('roll.correct', { result: foe.id, typed: [{ total: 15 }] });
  expect([exchangesOf(played.progress()), played.outcome()]).toEqual([[-2, 3, -1], 'Undecided']);
});

test('a side that says nothing concedes plain successes, and the score stands when it is gone', () => {
  const played = debate();
  played.edit('Foe', { ownDice: true });
  played.step();
  played.answer('skip', 9, 1);
  expect(exchangesOf(played.progress())).toEqual([2]);
  played.run('thing.delete', { kind: 'character', id: 'Foe' });
  expect(played.outcome()).toBe('The heroes get the least help');
});

test('equal speakers have equal odds, which add up to 1', () => {
  const played = debate({}, { start: false });
  const { shares, runs } = oddsOf(played);
  const sum = (side) =>
    shares.filter(({ favours }) => favours === side).reduce((all, { chance }) => all + chance, 0);
  expect(runs).toBeNull();
  expect(sum('heroes')).toBeCloseTo(sum('foes'), 9);
  expect(sum('heroes') + sum('foes') + sum(null)).toBeCloseTo(1, 6);
});

test('it cannot start with nobody to argue against', () => {
  expect(() => situationOf({ kind: 'social' }, [hero('Ada')])).toThrow(/at least one foe/);
});

test('the players see what their plea scored, and not what their rival rolled', () => {
  const played = debate();
  played.step(7, 1, 9, 1);
  const [{ steps }] = playerView(played.campaign, null, 'en').rolls;
  expect([steps[0].total, steps[0].verdict.en]).toEqual([9, '1 success']);
});

test('a plea is corrected though its speaker has fallen since', () => {
  const played = debate({}, { face: 4 });
  played.step();
  const { id } = played.result('plea', 'Ada');
  played.step();
  played.edit('Ada', { status: 'incapacitated' });
  played.run('roll.correct', { result: id, typed: [{ total: 9 }] });
  expect([exchangesOf(played.progress()), played.due()]).toEqual([[2, 0], 'Round 3']);
});

test('an earlier round’s plea that is lost with its speaker is asked of somebody else', () => {
  const played = debate({}, { face: 4 });
  played.step();
  const { id, roller } = played.result('plea', 'Ada');
  played.step();
  played.run('roll.correct', { result: id });
  played.table.run('thing.delete', { kind: 'character', id: roller });
  played.step();
  expect([played.result('plea', 'Mute').data.round, played.due()]).toEqual([1, 'Round 3']);
});

import { expect, test } from 'vitest';
import { frontOf, tokensLeft } from '@shared/rules/situations/battle';
import { adept, hero, villain } from '../../../support/fight';
import { oddsOf, situationOf } from '../../../support/situation';

const general = { attributes: { smarts: 12, spirit: 12 }, knowledges: ['Batailles'] };
const battle = (plan = {}, more = [], options = {}) =>
  situationOf({ kind: 'battle', ...plan }, [hero('Ada', general), ...more, villain('Foe', general)], options);
const tokens = (played) => Object.values(frontOf(played.progress()).tokens);

test('the weaker army has tokens in proportion, and every advantage goes to its commander', () => {
  const armies = { heroes: { troops: 300, artillery: 2, ground: 3, tactics: -1 }, foes: { troops: 500 } };
  const played = battle({ armies });
  expect(tokens(played)).toEqual([6, 10]);
  played.step(2, 1, 2, 1);
  expect(played.result('battle_command', 'Foe').parts).toEqual({
    'Token difference': 4,
    'Enemy position': -3,
  });
  expect(played.result('battle_command', 'Ada').parts).toEqual({ Artillery: 2, 'Battle plan': -1 });
  expect([tokens(played), played.due()]).toEqual([[6, 10], 'Round 2']);
});

test.each([
  [[2, 1], 4, undefined],
  [[4, 1], 3, 1],
  [[6, 2, 1], 2, 2],
  [[6, 6, 1, 1], 0, 2],
])('a champion who rolls %j takes %id6 and gives %s', (shown, dice, bonus) => {
  const played = battle({}, [hero('Bo')]);
  played.step(...shown, ...Array(dice).fill(1));
  expect(played.state.results.find(({ prompt }) => prompt.kind === 'damage')?.prompt.dice.length ?? 0).toBe(
    dice,
  );
  played.step(2, 1, 2, 1);
  expect(played.result('battle_command', 'Ada').parts['Feats of arms']).toBe(bonus);
});

test('correcting a champion’s roll changes the losses that followed', () => {
  const played = battle({}, [hero('Bo')]);
  played.step(2, 1, 1, 1, 1, 1);
  const { id } = played.result('battle_feat');
  played.step(6, 1, 5, 1);
  expect(tokens(played)).toEqual([9, 10]);
  played.run('roll.correct', { result: id, typed: [{ total: 12 }] });
  expect([tokens(played), played.due()]).toEqual([[10, 9], 'Morale']);
});

test('correcting the first commander’s roll changes the verdict of the second', () => {
  const played = battle();
  played.step(5, 1, 7, 1);
  played.run('roll.correct', { result: played.result('battle_command', 'Foe').id, typed: [{ total: 20 }] });
  const { prompt } = played.state.results.find((one) => one.prompt.roller === played.find('Ada').id);
  expect([tokens(played), prompt.target, prompt.data.against.total]).toEqual([[6, 10], 20, 20]);
});

test('failed morale leaves one last round, then the survivors are counted', () => {
  const played = battle({ armies: { foes: { fortified: true } } });
  played.step(2, 1, 10, 1);
  played.step(4, 1);
  expect(played.result('battle_morale').parts).toEqual({ 'Tokens lost': -3, Fortified: 2 });
  expect(played.outcome()).toBeNull();
  played.step(8, 1, 3, 1);
  expect([tokens(played), played.outcome()]).toEqual([[9, 7], 'The enemy retreats']);
  played.step(4, 4, 5, 6);
  expect(['heroes', 'foes'].map((side) => tokensLeft(played.progress(), side))).toEqual([10, 9]);
  expect(played.due()).toBeUndefined();
});

test('survivors are counted again once a correction has changed the battle', () => {
  const played = battle();
  const left = () => tokensLeft(played.progress(), 'heroes');
  played.step(10, 1, 2, 1);
  played.step(4, 1);
  played.step(6, 6, 6);
  expect([left(), played.due()]).toEqual([10, undefined]);
  played.run('roll.correct', { result: played.result('battle_morale').id, typed: [{ total: 10 }] });
  expect([left(), played.due()]).toEqual([7, 'Round 2']);
  played.edit('Foe', { status: 'dead' });
  played.step(1, 4, 1);
  expect([left(), played.due()]).toEqual([8, undefined]);
});

test('morale of 1, the last token or the last leader is a rout', () => {
  const panicked = battle();
  panicked.step(10, 1, 2, 1);
  panicked.step(4, 1);
  panicked.step(5, 6, 5);
  expect([panicked.outcome(), tokensLeft(panicked.progress(), 'heroes')]).toEqual([
    'The heroes are routed',
    8,
  ]);
  const crushed = battle({ armies: { foes: { troops: 1 } } });
  crushed.step(2, 1, 2, 1);
  const headless = battle();
  headless.edit('Foe', { status: 'dead' });
  expect([crushed.outcome(), headless.outcome()]).toEqual(['The enemy is routed', 'The enemy is routed']);
});

test.each(['sky_raider', 'air_sailor'])(
  'aboard airships alone, a %s buys +2 on a command roll',
  (discipline) => {
    const boosts = (aboard) => {
      const played = situationOf({ kind: 'battle', aboard }, [adept('Ada', discipline), villain('Foe')]);
      played.step(2, 1, 2, 1);
      expect(played.prompt.parts).toMatchObject([{ label: { en: 'No Knowledge (Battles)' }, value: -2 }]);
      return played.view.boosts.map(({ value }) => value);
    };
    expect([boosts(true), boosts(false)]).toEqual([[2], []]);
  },
);

test('its odds are even between equals, and follow the numbers', () => {
  const victory = (troops) => {
    const { campaign, encounter } = battle({ armies: { heroes: { troops } } }, [], { start: false });
    const { shares } = oddsOf({ campaign, encounter }, 300);
    return shares.reduce((sum, { favours, chance }) => sum + (favours === 'heroes' ? chance : 0), 0);
  };
  expect(Math.abs(victory(200) - 0.5)).toBeLessThan(0.1);
  expect(victory(400)).toBeGreaterThan(0.85);
});

function twoRoundsIn() {
  const played = battle({}, [hero('Bo', { wildCard: false })], { face: 4 });
  played.step();
  const first = played.result('battle_command', 'Ada');
  played.step();
  return { played, first };
}

test('a command is corrected though its commander has fallen since', () => {
  const { played, first } = twoRoundsIn();
  played.edit('Ada', { status: 'incapacitated' });
  played.run('roll.correct', { result: first.id, typed: [{ total: 9 }] });
  expect([tokens(played), played.due()]).toEqual([[10, 8], 'Round 3']);
});

test('an earlier round’s command that is lost with its commander is asked of the next', () => {
  const { played, first } = twoRoundsIn();
  played.run('roll.correct', { result: first.id });
  played.table.run('thing.delete', { kind: 'character', id: first.roller });
  played.step();
  expect([played.result('battle_command', 'Bo').data.round, played.due()]).toEqual([1, 'Round 3']);
});

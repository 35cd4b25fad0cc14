import { expect, test } from 'vitest';
import { viewRules } from '@shared/document/play/view';
import { lineupOf } from '@shared/features/encounters/lineup';
import { leftOutOfForecast } from '@shared/features/encounters/unused';
import { isHelpless } from '@shared/rules/combat/attack-means';
import { seededDice } from '@shared/rules/dice/dice';
import { Simulation } from '@shared/tools/forecast/simulation';
import { attacksOf, forecast, knowing, maud, movesOf, prepare, soldier } from '../../../support/forecast';

const soldiers = (count, options) => ({ profile: soldier('Soldier', options), count });
const able = (ability) => ({ more: `Special Abilities:\n- ${ability}` });
const archer = () => maud('', { gear: 'Bow, dagger', fighting: 4 });
const knight = (more) => ({
  profile: soldier('Knight', { fighting: 10, wildCard: true, more }),
  side: 'heroes',
});

const chief = { profile: soldier('Chief', { fighting: 12, wildCard: true }) };

/** The fight has begun, and its first fighter is under that effect. */
function underWay(recruits, effect) {
  const { table, encounter } = prepare(recruits);
  table.run('fight.start', { encounter });
  const [{ id }] = viewRules(table.campaign, encounter).fighters;
  table.run('effect.add', { encounter, fighters: [id], effect, length: { until: 'fight_end' } });
  return { table, encounter };
}

function reasonsIn(prepared) {
  const { unused } = leftOutOfForecast(
    prepared.table.campaign,
    prepared.encounter,
    'present',
    forecast(prepared).used,
  );
  return Object.fromEntries(
    unused.flatMap(({ reasons }) =>
      reasons.flatMap(({ why, abilities }) => abilities.map(({ en }) => [en, why])),
    ),
  );
}

test('whoever falls to a First Strike gangs up on nobody', () => {
  const { table, encounter } = prepare([knight('Edges: First Strike'), soldiers(3)], { distance: 0 });
  const simulation = new Simulation(lineupOf(table.campaign, encounter, 'fresh'), 'full', 0);
  const excess = new Set();
  for (let seed = 0; seed < 60; seed++)
    simulation.fight(seededDice(seed), seededDice(seed, 1), (command, { chips, fighters }) => {
      const awake = simulation.rules.fighters.filter((one) => one.group.side === 'foes' && !isHelpless(one));
      if (command === 'fight.attack' && awake.some(({ id }) => id === fighters[0]))
        excess.add(chips.gangUp >= awake.length);
    });
  expect([...excess]).toEqual([false]);
});

test('a flier closes in at its Pace in the air', () => {
  const rounds = (options) =>
    attacksOf(movesOf(prepare([archer(), soldiers(4, options)], { distance: 24 })), 'Soldier').map(
      ({ round }) => round,
    );
  expect([Math.min(...rounds({})), Math.min(...rounds(able('Flight: Pace 24')))]).toEqual([2, 1]);
});

test('swordsmen let the foe come under their archer’s fire, and close in on archers', () => {
  const runs = (foes) =>
    movesOf(prepare([knight(), archer(), foes], { distance: 30 })).some(
      ({ name, round, change }) => name === 'Knight' && round === 1 && change?.running,
    );
  expect([runs(soldiers(4)), runs({ ...archer(), side: 'foes' })]).toEqual([false, true]);
});

test.each(['full', 'plain'])('a disarmed hero picks her sword up, with %s tactics', (style) => {
  const prepared = underWay([maud(), soldiers(1)], 'disarmed');
  expect(forecast(prepared, { start: 'fight', style }).heroesWin).toBeGreaterThan(0.9);
});

test('the paralysed use no talent', () => {
  const { profile, side } = maud();
  const build = { ...profile.build, circle: 13, talents: [{ id: 'wood_skin' }, { id: 'avoid_blow' }] };
  const prepared = underWay([{ side, profile: { ...profile, build } }, knight(), soldiers(4)], 'paralysed');
  expect(forecast(prepared, { start: 'fight', runs: 50 }).used.join()).not.toMatch(/wood_skin|avoid_blow/);
});

test('a healer does not wait for the end of the fight when poison kills in rounds', () => {
  const healer = maud('', { gear: 'Bow', fighting: 4, skills: ', Healing d12' });
  const moves = movesOf(
    prepare([knight(), healer, soldiers(3, { armor: 4, fighting: 12, ...able('Lethal Poison -4') })]),
  );
  const tried = moves.filter(({ command }) => command === 'roll.healing');
  expect(tried.length).toBeGreaterThan(8);
});

test('No Mercy is used, and Edges that never were say why', () => {
  const hero = maud('Edges: No Mercy, Sweep, Frenzy, Liquid Courage');
  const armored = { profile: soldier('Chief', { wildCard: true, armor: 3 }) };
  expect(reasonsIn(prepare([hero, armored]))).toEqual({ Sweep: 'neverBest', 'Liquid Courage': 'judgement' });
});

test('a double is conjured, and a spell of command is left to the GM', () => {
  const mage = maud('', { gear: 'rope', fighting: 10, casting: 12 });
  const prepared = prepare([knowing(mage, 'spirit_double', 'call_of_duty'), knight(), soldiers(6)], {
    distance: 40,
  });
  expect(Object.values(reasonsIn(prepared))).toEqual(['judgement']);
});

test('a hero brings nothing from a paused fight', () => {
  const { table, encounter } = prepare([soldiers(6)]);
  const before = lineupOf(table.campaign, encounter, 'present').entrants;
  const other = table.run('encounter.add', { name: 'Other', recruits: [soldiers(1)] });
  table.run('fight.start', { encounter: other });
  const length = { until: 'fight_end' };
  table.run('effect.add', { encounter: other, fighters: [before[0].id], effect: 'tricked', length });
  expect(lineupOf(table.campaign, encounter, 'present').entrants[0]).toEqual(before[0]);
});

test.each([
  ['fireblood', { talents: [{ id: 'fireblood' }] }, [], 'Long sword', [soldiers(4, { fighting: 8 })]],
  ['multi_missile', {}, ['multi_missile'], 'Bow, dagger', [maud(), chief, soldiers(4, { fighting: 8 })]],
])('%s is not wasted by one who is about to be overrun', (id, more, spells, gear, others) => {
  const { profile, side } = knowing(maud('', { gear, fighting: gear === 'Long sword' ? 10 : 6 }), ...spells);
  const hero = { side, profile: { ...profile, build: { ...profile.build, circle: 5, ...more } } };
  const moves = movesOf(prepare([hero, ...others]));
  expect(moves.filter(({ talent, request }) => (talent ?? request?.spell) === id).length).toBeLessThan(3);
});

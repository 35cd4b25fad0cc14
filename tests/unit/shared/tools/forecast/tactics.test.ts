import { expect, test } from 'vitest';
import { leftOutOfForecast } from '@shared/features/encounters/unused';
import {
  adept,
  attacksOf,
  forecast,
  knowing,
  maud,
  movesOf as movesIn,
  prepare,
  soldier,
} from '../../../support/forecast';

const movesOf = (recruits, style) => movesIn(prepare(recruits), style);

const champion = (more = '', skills = '') => ({
  profile: soldier('Champion', { fighting: 12, wildCard: true, more, skills }),
  side: 'heroes',
});
const mob = (count) => ({ profile: soldier('Thug', { fighting: 4 }), count });

test('five at most gang up on one fighter', () => {
  const gangs = attacksOf(movesOf([champion(), mob(12)]), 'Thug').map(({ chips }) => chips.gangUp);
  expect([...new Set(gangs)].sort()).toEqual([0, 1, 2, 3, 4]);
});

test('Sweep is kept for a crowd, and First Strike for one comer a round', () => {
  const blows = attacksOf(movesOf([champion('Edges: Sweep, First Strike'), mob(6)]), 'Champion');
  const sweeps = blows.filter(({ chips }) => chips.sweep);
  expect(Math.min(...sweeps.map(({ targets }) => targets.length))).toBe(2);
  const first = blows.filter(({ chips }) => chips.freeAttack).map(({ fight, round }) => `${fight} ${round}`);
  expect(first.length).toBeGreaterThan(10);
  expect(new Set(first).size).toBe(first.length);
});

test('plain tactics make ordinary attacks and take up no offer', () => {
  const moves = movesOf(
    [{ profile: adept('warrior', 9), side: 'heroes' }, champion('Edges: Sweep, Frenzy'), mob(6)],
    'plain',
  );
  expect(new Set(moves.map(({ command }) => command))).toEqual(new Set(['fight.attack', 'fight.next']));
  expect(attacksOf(moves, '').some(({ chips }) => chips.sweep || chips.frenzy || chips.wild)).toBe(false);
});

test('the party casts and spends Karma', () => {
  const moves = movesOf([
    { profile: soldier('Soldier', { fighting: 8 }), count: 12 },
    { profile: adept('warrior', 5), side: 'foes' },
  ]);
  const kinds = moves.map(({ command, answer }) => answer?.type ?? command);
  expect([...new Set(kinds)]).toEqual(
    expect.arrayContaining(['magic.cast', 'fighter.unshake', 'boost', 'reroll']),
  );
});

test.each([
  ['wood_skin', 'Long sword'],
  ['temper_self', 'Long sword'],
  ['fireblood', 'rope'],
  ['multishot', 'Bow'],
  ['maneuver', 'rope'],
  ['spot_armor_flaw', 'rope'],
])('%s is used where it helps', (id, gear) => {
  const { profile, side } = maud('', { gear, fighting: 4 });
  const hero = { side, profile: { ...profile, build: { ...profile.build, circle: 13, talents: [{ id }] } } };
  const ogre = soldier('Ogre', { fighting: id === 'spot_armor_flaw' ? 6 : 12, wildCard: true, armor: 4 });
  const prepared = prepare([
    hero,
    { profile: soldier('Guard', { fighting: 8 }), count: 4, side },
    { profile: ogre, count: id === 'fireblood' ? 2 : 1 },
  ]);
  expect(forecast(prepared, { runs: 100 }).used.join()).toContain(id);
});

test('magicians weave when a spell is too hard to cast at once', () => {
  const magicians = [
    {
      profile: {
        ...soldier('Novice', { wildCard: true, skills: ', Spellcasting d8' }),
        spells: ['fireball'],
      },
      side: 'heroes',
    },
    { profile: soldier('Knight', { armor: 9 }), count: 3 },
  ];
  expect([...new Set(movesOf(magicians).map(({ command }) => command))]).toContain('magic.weave');
});

test('what is not played is listed with its reason, and so is who stands aside', () => {
  const hero = maud('Edges: Sweep, Extraction, Two-Fisted\nSpecial Abilities:\n• Howl: It calls the pack.');
  const prepared = prepare([
    knowing(hero, 'giant_strides', 'fireball', 'camouflage', 'warding_seal', 'slow_metal'),
    mob(2),
    { profile: soldier('Bystander'), side: 'others' },
  ]);
  const { unused, absent } = leftOutOfForecast(
    prepared.table.campaign,
    prepared.encounter,
    'fresh',
    forecast(prepared).used,
  );
  expect(unused.map(({ name }) => name)).toEqual(['Maud']);
  expect(unused[0].reasons.map(({ why, abilities }) => [why, abilities.length])).toEqual([
    ['neverBest', 1],
    ['noMatrix', 1],
    ['oneWeapon', 1],
    ['map', 2],
    ['judgement', 1],
    ['prose', 1],
    ['noFigure', 1],
  ]);
  expect(absent).toEqual(['Bystander']);
});

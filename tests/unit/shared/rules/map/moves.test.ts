import { describe, expect, test } from 'vitest';
import { reachOf } from '@shared/features/maps/moves';
import { squaresIn } from '@shared/rules/map/areas';
import { adept, extras, hero, SWORD, villain } from '../../../support/fight';
import { mappedFight } from '../../../support/maps';

const duo = (there, drawn, ada, foe) =>
  mappedFight([hero('Ada', ada), villain('Foe', foe)], { Ada: [2, 5], Foe: there }, drawn);
const BOG = { difficult: [{ x: 3, y: 0, width: 2, height: 20 }] };
const WALL = { walls: [[4, 0, 4, 20]], doors: [{ id: 'door', span: [4, 7, 4, 8] }] };
const CORRIDOR = { rooms: [{ id: 'hall', x: 0, y: 5, width: 20, height: 1 }] };

describe('a path', () => {
  test.each([
    ['straight', {}, {}, [6, 5], 4],
    ['with diagonals', {}, {}, [6, 7], 5],
    ['over difficult ground', BOG, {}, [6, 5], 6],
    ['along the walls above it', BOG, { abilities: ['wall_walker'] }, [6, 5], 4],
    ['through water', { water: BOG.difficult }, {}, [6, 5], 6],
    ['swum', { water: BOG.difficult }, { abilities: ['aquatic'] }, [6, 5], 4],
    ['round by an open door', { ...WALL, doors: [{ ...WALL.doors[0], state: 'open' }] }, {}, [4, 5], 5.5],
    ['through a wall', WALL, { abilities: ['ethereal'] }, [4, 5], 2],
    ['under a wall', WALL, { abilities: [{ id: 'burrowing', figure: 6 }] }, [4, 5], 2],
  ])('%s', (_name, drawn, ada, to, cost) => {
    expect(duo([50, 5], drawn, ada).route('Ada', ...to).cost).toBe(cost);
  });

  test('is barred by a shut door, a foe, or a doorway too narrow', () => {
    expect(() => duo([50, 5], WALL).move('Ada', 6, 5)).toThrow('Ada cannot get there');
    const blocked = duo([5, 5], CORRIDOR);
    expect(blocked.route('Ada', 7, 5)).toBeNull();
    expect(() => blocked.move('Ada', 5, 5)).toThrow('no room for Ada');
    const ogre = duo([50, 5], WALL, { abilities: ['large'] });
    ogre.door('door', { state: 'open' });
    expect(ogre.route('Ada', 6, 5)).toBeNull();
  });

  test('ends within the squares shown as walked or run to, and nowhere else', () => {
    const fight = duo([5, 6], { ...BOG, width: 16, height: 9, walls: [[7, 2, 7, 9]] });
    const shown = reachOf(
      fight.campaign,
      { map: fight.map, encounter: fight.encounter },
      fight.find('Ada').id,
    );
    const gaits = new Map(
      ['walk', 'run'].flatMap((gait) =>
        shown[gait].flatMap(squaresIn).map(({ x, y }) => [`${x},${y}`, gait]),
      ),
    );
    for (const { x, y } of squaresIn({ x: 0, y: 0, width: 16, height: 9 }))
      expect(gaits.get(`${x},${y}`) ?? 'too_far', `${x},${y}`).toBe(
        fight.route('Ada', x, y)?.gait ?? 'too_far',
      );
  });
});

describe('a move', () => {
  test('adds up over the turn, becomes a run past Pace, and starts afresh each round', () => {
    const fight = duo([50, 5]);
    fight.move('Ada', 6, 5);
    expect(fight.route('Ada', 8, 5)).toMatchObject({ moved: 4, pace: 6, most: 12, gait: 'walk' });
    expect(fight.route('Ada', 15, 5).gait).toBe('too_far');
    fight.move('Ada', 9, 5);
    expect(fight.of('Ada').running).toBe(true);
    fight.run('fight.maneuver', { fighters: ['Ada'], maneuver: 'run' }, 2);
    expect(fight.route('Ada', 11, 5)).toMatchObject({ moved: 7, most: 8, gait: 'too_far' });
    fight.next();
    fight.next();
    expect(fight.route('Ada', 11, 5)).toMatchObject({ moved: 0, most: 12, gait: 'walk' });
  });

  const FLIER = { abilities: [{ id: 'flight', figure: 10 }] };
  const stance = (effect) => (fight) =>
    fight.run('effect.add', { fighters: ['Ada'], effect, length: { until: 'round_end' } });
  test.each([
    ['Shaken', 6, 6, {}, (fight) => fight.edit('Ada', { shaken: true })],
    ['defending', 6, 6, {}, stance('defend')],
    ['in full defense', 0, 0, {}, stance('full_defense')],
    ['grappled', 0, 0, {}, stance('grappled')],
    ['crouching', 3, 9, {}, stance('crouching')],
    ['flying with two wounds', 8, 14, FLIER, (fight) => fight.edit('Ada', { wounds: 2 })],
    ['flying in two ways', 10, 16, { ...FLIER, race: 'windlings' }, () => undefined],
  ])('of somebody %s is a walk of %i, and %i at most', (_state, pace, most, ada, befall) => {
    const fight = duo([50, 5], {}, ada);
    befall(fight);
    expect(fight.route('Ada', 3, 5)).toMatchObject({ pace, most });
  });

  test('out of turn only sets the token right', () => {
    const fight = duo([3, 5], WALL);
    fight.move('Foe', 30, 5);
    expect([fight.waiting(), fight.of('Foe').running, fight.find('Foe').member.at.x]).toEqual([
      [],
      false,
      30,
    ]);
  });

  test('pays to rise, and ends what lasts while one stays put', () => {
    const fight = mappedFight([adept('Ada', 'thief', { talents: ['dead_fall'] }), villain('Foe')], {
      Ada: [2, 5],
    });
    fight.talent('Ada', 'dead_fall');
    expect(fight.route('Ada', 3, 5).cost).toBe(3);
    fight.move('Ada', 3, 5);
    expect([fight.of('Ada').prone, fight.effects('Ada')]).toEqual([false, []]);
  });

  test('carries a rider at the Pace of the mount, into a charge', () => {
    const horse = villain('Horse', { stated: { pace: 10 }, part: { side: 'heroes' } });
    const fight = mappedFight([hero('Ada'), horse, villain('Foe')], {
      Ada: [0, 0],
      Horse: [2, 5],
      Foe: [12, 5],
    });
    fight.edit('Ada', { mount: 'Horse' });
    fight.move('Ada', 11, 5);
    expect([fight.of('Ada').running, fight.find('Horse').member.at]).toEqual([false, { x: 11, y: 5 }]);
    expect(fight.preview('Ada', 'Foe').chips).toMatchObject({ charge: true, gangUp: 0 });
  });
});

describe('withdrawing', () => {
  const pressed = (ada) =>
    mappedFight([hero('Ada', ada), extras('Ork', 2)], { Ada: [2, 5], 'Ork 1': [3, 5], 'Ork 2': [3, 6] });

  test('offers a blow to each foe left behind who is not Shaken', () => {
    const fight = pressed();
    expect(fight.route('Ada', 2, 6).provokes).toEqual([]);
    fight.edit('Ork 2', { shaken: true });
    expect(fight.route('Ada', 0, 5).provokes.map(({ name }) => name)).toEqual(['Ork 1']);
    fight.move('Ada', 0, 5);
    expect(fight.waiting()).toEqual(['Ork 1 free_attack']);
    fight.answer('roll', 4, 3, 3);
    expect(fight.of('Ada').shaken).toBe(true);
  });

  test('ends where the blow lands, for whoever it fells', () => {
    const fight = mappedFight([extras('Ork', 1), hero('Ada')], { Ork: [4, 5], Ada: [3, 5] }, {}, { face: 5 });
    fight.move('Ork', 9, 5);
    expect(fight.find('Ork').member.at).toEqual({ x: 9, y: 5 });
    while (fight.prompt) fight.answer(fight.prompt.attempts.length > 0 ? 'accept' : 'roll');
    expect([fight.of('Ork').status, fight.find('Ork').member.at]).toEqual(['incapacitated', { x: 4, y: 5 }]);
  });

  test('gives no opening to those who cannot see the mover', () => {
    const fight = pressed();
    fight.run('fight.group', { group: 'Ada', change: { hidden: true } });
    fight.move('Ada', 0, 5);
    expect(fight.waiting()).toEqual([]);
  });

  test('is leaving the reach of one’s own weapon', () => {
    const fight = pressed({ weapons: [{ ...SWORD, reach: 1 }] });
    fight.move('Ada', 1, 5);
    expect(fight.waiting()).toEqual([]);
    fight.move('Ada', 0, 5);
    expect(fight.waiting()).toHaveLength(2);
  });

  test.each([
    [['extraction'], [2, 2], 2],
    [['extraction'], [6, 3, 2], 1],
    [['extraction', 'improved_extraction'], [5, 2], 1],
    [['extraction', 'improved_extraction'], [6, 3, 2], 0],
  ])('with %j and the dice %j leaves %i blows', (edges, faces, left) => {
    const fight = pressed({ edges });
    fight.move('Ada', 0, 5, ...faces);
    expect(fight.waiting()).toHaveLength(left);
  });

  test('gets its blows back when the Extraction roll is corrected', () => {
    const fight = pressed({ edges: ['extraction'] });
    fight.move('Ada', 0, 5, 5, 2);
    fight.run('roll.correct', { result: fight.state.results.at(-1).prompt.id });
    expect(fight.waiting()).toEqual(['Ada extraction', 'Ork 1 free_attack', 'Ork 2 free_attack']);
  });
});

test.each([
  [['first_strike'], []],
  [['first_strike', 'improved_first_strike'], ['Ada free_attack']],
])('with %j, the second foe to close in meets %j', (edges, second) => {
  const fight = mappedFight([extras('Ork', 2), hero('Ada', { edges })], {
    Ada: [2, 5],
    'Ork 1': [6, 5],
    'Ork 2': [6, 6],
  });
  fight.move('Ork 1', 3, 5);
  expect(fight.view.title.en).toBe('First Strike');
  fight.answer('roll', 2, 2);
  fight.move('Ork 2', 3, 6);
  expect(fight.waiting()).toEqual(second);
});

test('a burrower that beats its prey’s Notice with a raise bursts out at +4', () => {
  const worm = villain('Worm', { abilities: [{ id: 'burrowing', figure: 8 }], skills: { stealth: 10 } });
  const fight = mappedFight(
    [worm, hero('Ada', { skills: { notice: 6 } })],
    { Worm: [8, 5], Ada: [2, 5] },
    WALL,
  );
  fight.move('Worm', 3, 5);
  fight.answer('roll', 9, 2, 3, 2);
  expect(fight.preview('Worm', 'Ada')).toMatchObject({ test: { modifier: 4 }, damage: { total: 4 } });
});

test('a swarm stings those around where it stops, once a round', () => {
  const fight = mappedFight([villain('Wasps', { abilities: ['swarm'] }), hero('Ada'), hero('Bo')], {
    Wasps: [8, 5],
    Ada: [2, 5],
    Bo: [0, 0],
  });
  fight.move('Wasps', 4, 5, 3, 3);
  fight.move('Wasps', 2, 5);
  expect([fight.of('Ada').shaken, fight.of('Bo').shaken]).toEqual([true, false]);
});

import { describe, expect, test } from 'vitest';
import { perilOf, rangeOfCard } from '@shared/rules/situations/chase';
import { movesOf } from '@shared/rules/situations/chase-moves';
import { stepDue } from '@shared/rules/situations/procedures';
import { harmsOf, runnersOf, vesselOf } from '@shared/rules/situations/runners';
import { playerView } from '@shared/views/players/view';
import { card, extras, hero, villain } from '../../../support/fight';
import { oddsOf, situationOf } from '../../../support/situation';

const SUCCESS = [4, 1];
const FAILURE = [1, 2];
const chase = (cards, plan = {}, blocks = [hero('Ada'), villain('Foe')], options = {}) =>
  situationOf({ kind: 'chase', ...plan }, blocks, { cards, ...options });
const runners = (played) => runnersOf(played.rules(), played.progress());
const moves = (played, index = 0) => movesOf(played.rules(), played.progress(), runners(played)[index]);
const labels = (played, index) => moves(played, index).map(({ label }) => label.en);
const make = (played, label, ...shown) =>
  played.run('situation.move', { move: moves(played).find((one) => one.label.en === label).id }, ...shown);

test.each([
  ['2h', null, null],
  ['2c', null, -4],
  ['3c', 'long', -2],
  ['10s', 'long', null],
  ['Jc', 'medium', 0],
  ['Qd', 'medium', null],
  ['Kc', null, null],
  ['Ah', 'short', null],
  ['joker', 'short', null],
])('%s gives the range %s and the complication %s', (written, range, peril) => {
  expect([rangeOfCard(card(written)), perilOf(card(written))]).toEqual([range, peril]);
});

describe('a chase', () => {
  test('deals a card per success and raise, keeps a safe one, and gives the higher card Advantage', () => {
    const played = chase(['Qc', '9h', '5s']);
    played.step(6, 2, 1, ...SUCCESS);
    expect(runners(played).map((one) => one.card)).toEqual([card('9h'), card('5s')]);
    expect([labels(played, 0), labels(played, 1)]).toEqual([['Bow', 'Force'], []]);
    make(played, 'Bow', ...FAILURE);
    expect([played.result('attack').test.modifier, labels(played, 0)]).toEqual([-4, []]);
  });

  test('keeps a Queen that can attack over a King of Clubs that cannot', () => {
    const played = chase(['Kc', 'Qh']);
    played.step(6, 2, 1, ...FAILURE);
    expect(runners(played)[0].card).toBe(card('Qh'));
  });

  test('with a real deck, asks for each card that was earned, and nobody acts until all are given', () => {
    const played = chase([]);
    played.table.run('fight.realCards', { real: true });
    played.step(6, 2, 1, ...SUCCESS);
    const asked = () => stepDue(played.rules()).drawsCard?.en;
    const give = (written) => played.run('situation.next', { card: card(written) });
    expect([asked(), played.state.deck.length]).toEqual(['Ada draws 2 cards, and keeps', 54]);
    give('As');
    expect([asked(), labels(played, 0)]).toEqual(['Foe draws a card', []]);
    give('As');
    expect(asked()).toBe('Ada draws 2 cards, and keeps');
    give('5h');
    expect([runners(played).map((one) => one.card), played.due()]).toEqual([
      [card('5h'), card('As')],
      'Round 2',
    ]);
    played.run('roll.correct', { result: played.result('chase_maneuver', 'Foe').id, typed: [{ total: 2 }] });
    expect([runners(played)[1].card, asked()]).toEqual([null, undefined]);
  });

  test('counts speed, terrain and Shaken, and Extras share a Wild Die', () => {
    const blocks = [hero('Ada', { stated: { pace: 18 } }), extras('Ork', 2)];
    const played = chase([], { difficult: true }, blocks);
    played.edit('Ork 1', { shaken: true });
    played.step(1, 1, 1, 2, 1);
    expect(played.result('chase_maneuver', 'Ada').parts).toEqual({ Faster: 4, 'Difficult terrain': -2 });
    expect(played.result('chase_maneuver', 'Ork 1').parts).toEqual({ 'Difficult terrain': -2, Shaken: -2 });
  });

  test('lets the quarry escape after the last round', () => {
    const played = chase([], {}, undefined, { face: 2 });
    for (let round = 0; round < 5; round++) played.step();
    expect([played.outcome(), played.due()]).toEqual([null, 'End of the run']);
    played.step();
    expect(played.outcome()).toBe('The quarry gets away');
  });

  test('a Club bruises on foot, and the two puts out of the chase until it is corrected', () => {
    const played = chase(['Jc', '2c']);
    played.step(...SUCCESS, ...SUCCESS);
    expect([played.due(), labels(played, 0)]).toEqual(['Complications', []]);
    played.step(...FAILURE, 5, 5);
    expect([played.of('Ada').fatigue, played.outcome()]).toEqual([1, 'The quarry is caught']);
    expect(playerView(played.campaign, null, 'en').situation.outcome.en).toBe('The quarry is caught');
    played.run('roll.correct', {
      result: played.result('chase_complication', 'Foe').id,
      typed: [{ total: 4 }],
    });
    expect(played.outcome()).toBeNull();
  });

  test('a rider rolls Riding, collides at half speed and crashes at full', () => {
    const rider = { skills: { riding: 6 } };
    const played = chase(['5c', '2c'], { mode: 'mounted', quarry: 'heroes' }, [
      hero('Ada', rider),
      villain('Foe', rider),
    ]);
    played.step(...SUCCESS, ...SUCCESS);
    played.step(...FAILURE, 1, ...FAILURE, 1, 1, 1);
    expect([played.result('chase_maneuver').trait, played.outcome()]).toEqual([
      'riding',
      'The heroes get away',
    ]);
  });

  test('forcing hampers the next manoeuvre, or with a raise runs into an obstacle', () => {
    const played = chase(['As', 'Ah']);
    played.step(...SUCCESS, ...FAILURE);
    make(played, 'Force', 5, 1, 4, 1);
    played.step(...SUCCESS, ...FAILURE);
    expect(played.result('chase_maneuver', 'Foe').parts).toEqual({ 'Thrown off': -2 });
    make(played, 'Force', 6, 2, 1, 4, 1);
    expect(played.of('Foe').fatigue).toBe(1);
  });

  test('correcting an earlier round’s manoeuvre leaves this round’s cards alone', () => {
    const played = chase(['7h']);
    played.step(...FAILURE, ...FAILURE);
    const { id } = played.result('chase_maneuver', 'Ada');
    played.step(...SUCCESS, ...FAILURE);
    played.run('roll.correct', { result: id, typed: [{ total: 9 }] });
    expect(runners(played)[0].card).toBe(card('7h'));
  });

  test('turns into a fight that keeps its wounds, copies included', () => {
    const played = chase(['As'], {}, [hero('Ada'), extras('Ork', 2)]);
    played.step(...SUCCESS, ...FAILURE);
    make(played, 'Sword', 5, 1, 5, 5);
    played.hurt('Ada', 9);
    played.edit('Ada', { shaken: false });
    expect(played.run('situation.fight', { language: 'en' })).toBe(played.encounter);
    expect([played.state.situation, played.state.round, played.acting]).toEqual([undefined, 1, 'Ada']);
    expect([played.of('Ada').wounds, played.of('Ork 1').status]).toEqual([1, 'incapacitated']);
  });

  test('has odds that are the same each time, and favour the faster', () => {
    const caught = (pace, runs) => {
      const { campaign, encounter } = chase([], {}, [hero('Ada', { stated: { pace } }), extras('Ork', 1)], {
        start: false,
      });
      return oddsOf({ campaign, encounter }, runs).shares.find(({ favours }) => favours === 'heroes').chance;
    };
    expect(caught(18, 250)).toBeGreaterThan(caught(4, 250) + 0.05);
    expect(caught(6, 20)).toBe(caught(6, 20));
  });
});

describe('ships', () => {
  const sailor = { skills: { air_sailing: 6 } };
  /** Ada holds the ace of spades, and her foe no card. */
  function aloft(heroes = 'watch_galley', foes = 'watch_galley', more = []) {
    const played = chase(['As'], { mode: 'air', ships: { heroes, foes } }, [
      hero('Ada', sailor),
      villain('Foe', sailor),
      ...more,
    ]);
    played.step(heroes === foes ? 4 : 5, 1, 1, 1);
    return played;
  }
  const hit = (played, total, ...shown) => played.run('situation.hull', { side: 'foes', total }, ...shown);
  const foe = (played) => vesselOf(played.progress(), 'foes');

  test('the faster and the better climber gains, sailors help, and a crew stands in for landlubbers', () => {
    const ships = { heroes: 'cloud_skiff', foes: 'stone_bastion' };
    const played = chase(
      [],
      { mode: 'air', ships },
      [hero('Ada', sailor), hero('Bo', sailor), villain('Foe')],
      { face: 4 },
    );
    played.step();
    expect(played.result('chase_maneuver', 'Ada').parts).toEqual({ Faster: 4, 'Better Climb': 2, Help: 1 });
    expect(played.result('chase_maneuver', 'Foe')).toMatchObject({
      fixed: true,
      test: { die: { faces: 6 } },
    });
  });

  test('each weapon fires once, pierces Armor, and tests the pilot', () => {
    const played = aloft();
    expect(labels(played)).toEqual(['Fire cannon', 'Ballista', 'Ada · Bow', 'Force', 'Ram', 'Board']);
    make(played, 'Fire cannon', ...SUCCESS, 4, 4, 5, ...SUCCESS);
    expect(played.log).toContain('Watch Galley: Fire cannon, 13 against Toughness 13.');
    expect([foe(played).wounds, labels(played)[0]]).toEqual([0, 'Ballista']);
  });

  test('an archer picks among those aboard', () => {
    const played = aloft('watch_galley', 'watch_galley', [extras('Ork', 2)]);
    expect(labels(played).slice(2, 4)).toEqual(['Ada · Bow → Foe', 'Ada · Bow → Ork']);
    make(played, 'Ada · Bow → Ork', ...FAILURE);
    expect(played.result('attack').other).toBe(played.find('Ork 1').id);
  });

  test('a weapon fires at creatures too', () => {
    const played = aloft('watch_galley', null);
    make(played, 'Ballista', 5, 1, 2, 2, 2);
    expect(played.of('Foe').shaken).toBe(true);
  });

  test('a Shaken passenger does not hinder the crew', () => {
    const played = chase(
      [],
      { mode: 'air', ships: { heroes: 'wool_barque', foes: 'wool_barque' } },
      undefined,
      { face: 2 },
    );
    played.edit('Ada', { shaken: true });
    played.step();
    expect(played.result('chase_maneuver', 'Ada').parts).toEqual({});
    played.edit('Ada', { shaken: false });
    played.step();
    expect(playerView(played.campaign, null, 'en').rolls).toMatchObject([{ name: 'Crew' }]);
    expect(played.log.find((line) => line.includes('Crew'))).toMatch(/^Maneuver · Crew · /);
  });

  test('a crew’s roll that is skipped names no passenger', () => {
    const ships = { heroes: 'wool_barque', foes: 'wool_barque' };
    const played = chase([], { mode: 'air', ships }, undefined, { face: 2 });
    played.step();
    played.run('roll.correct', { result: played.result('chase_maneuver', 'Ada').id, cancel: true });
    expect(played.log.find((line) => line.includes('skips'))).toMatch(/^The GM skips the Maneuver · Crew/);
  });

  test('all aboard have the Joker’s bonus, for as long as the ship holds it', () => {
    const played = aloft('watch_galley', 'watch_galley', [hero('Bo')]);
    const bonuses = ['joker', '5h'].map((written) => {
      played.run('fight.card', { group: 'Ada', card: card(written) });
      return played.find('Bo').group.joker;
    });
    expect(bonuses).toEqual([true, false]);
  });

  test('the heroes’ ship keeps its damage from chase to chase, until it is repaired or wrecked', () => {
    const played = aloft();
    const ours = () => vesselOf(played.progress(), 'heroes');
    function again(between = () => undefined) {
      played.run('situation.end');
      between();
      played.table.reopen();
      played.run('fight.start');
    }
    const strike = (...shown) => played.run('situation.hull', { side: 'heroes', total: 21 }, ...shown);
    strike(2, 2, 6, 1, 1);
    hit(played, 21, 2, 2, 6, 1, 1);
    again();
    again();
    expect([ours(), foe(played)]).toMatchObject([{ wounds: 1, topSpeed: 9 }, { wounds: 0 }]);
    again(() => played.table.run('situation.repair', { ship: 'watch_galley' }));
    expect(ours()).toMatchObject({ wounds: 0, topSpeed: 18 });
    strike(6, 6, 1, 1, 1);
    again();
    expect(ours()).toMatchObject({ wounds: 0, wrecked: false });
  });

  test('Heavy Armor turns a light weapon', () => {
    const played = chase(['As'], { mode: 'air', ships: { heroes: 'cloud_skiff', foes: 'stone_bastion' } }, [
      hero('Ada', sailor),
      villain('Foe', sailor),
    ]);
    played.step(1, 2, 1, 1);
    make(played, 'Harpoon thrower', 5, 1);
    expect(played.log.at(-1)).toMatch(/glances off/);
  });

  test.each([
    [[1, 1], {}, []],
    [[1, 2], {}, ['Acceleration halved']],
    [[2, 2], { topSpeed: 9 }, ['Top Speed halved']],
    [[2, 3], {}, ['steering jammed']],
    [[4, 4], { crew: 60 }, []],
    [[5, 5, 30], { crew: 59 }, []],
    [[5, 6], { weapons: [{ ap: 4, dice: [6, 6, 6] }] }, ['a weapon is destroyed']],
  ])('a critical hit of %j', (shown, left, harms) => {
    const played = aloft();
    hit(played, 21, ...shown, 6, 1, 1);
    expect(foe(played)).toMatchObject({ wounds: 1, wrecked: false, ...left });
    expect(harmsOf(played.progress(), 'foes').map(({ en }) => en)).toEqual(harms);
    expect(played.result('ship_control').parts['Ship’s wounds']).toBe(-1);
  });

  test('a critical hit may find somebody aboard, behind the Armor', () => {
    const played = aloft();
    played.edit('Foe', { ownDice: true });
    hit(played, 21, 5, 5, 1);
    expect(played.log).toContainEqual(expect.stringMatching(/Foe.*17/));
  });

  test('a 12, or the fourth wound, wrecks it with all aboard', () => {
    for (const [total, ...shown] of [
      [21, 6, 6],
      [33, ...Array(8).fill(3)],
    ]) {
      const played = aloft();
      hit(played, total, ...shown, 1, 1, 1);
      expect([foe(played).wrecked, played.outcome()]).toEqual([true, 'The quarry is caught']);
    }
  });

  test.each([
    [[2, 2], /spins/, -2],
    [[3, 4], /skids/, -1],
    [[5, 5], /slips/, -2],
    [[1, 1, ...Array(6).fill(1)], /rolls over/, undefined],
    [[6, 6, ...Array(6).fill(1)], /flips/, undefined],
  ])('a loss of control of %j', (shown, told, setback) => {
    const played = aloft();
    hit(played, 17, ...FAILURE, ...shown);
    expect(played.log).toContainEqual(expect.stringMatching(told));
    played.step(...FAILURE, ...FAILURE);
    expect(played.result('chase_maneuver', 'Foe').parts['Thrown off']).toBe(setback);
  });

  test('ramming is a collision for both, and the ram adds to the victim’s', () => {
    const played = aloft();
    make(played, 'Ram', 5, 1, ...FAILURE, ...Array(12).fill(1));
    expect(played.log.filter((line) => line.startsWith('Watch Galley: Collision'))).toEqual([
      'Watch Galley: Collision, 7 against Toughness 17.',
      'Watch Galley: Collision, 3 against Toughness 17.',
    ]);
  });

  test('boarding opens a battle aboard, with the crew of the side that brought none', () => {
    const played = aloft('watch_galley', 'watch_galley', [extras('Ork', 2)]);
    make(played, 'Board', 5, 1, ...FAILURE);
    expect(played.outcome()).toBe('The heroes board');
    played.run('situation.fight', { language: 'en' });
    const sides = played.state.groups.map(({ side, members }) => `${side} ${members.length}`);
    expect(sides).toEqual(['heroes 1', 'foes 1', 'foes 2', 'heroes 6']);
    expect(played.rules().environment.airshipBattle).toBe(true);
    played.run('fight.end');
    played.run('fight.start');
    expect(played.rules().environment.airshipBattle).toBe(false);
  });
});

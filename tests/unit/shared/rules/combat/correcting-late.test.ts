import { describe, expect, test } from 'vitest';
import { correct, latest, rolled } from '../../../support/correcting';
import { BOW, extras, fightOf, hero, SWORD, villain } from '../../../support/fight';
import { duel } from '../../../support/magic';

const cancel = (fight) => fight.run('roll.correct', { result: latest(fight), cancel: true });
const health = (fight, name) => [fight.of(name).wounds, fight.of(name).shaken];
const pass = (fight, turns) => Array.from({ length: turns }, () => fight.next());
/** Every die shows 3, so a sword that hits does 6 and Shakes. */
const brawl = (...blocks) => fightOf(blocks, { face: 3 });
const casting = (spells) => duel({ spells }, [hero('Asha'), villain('Foe')], { face: 3 });

describe('what a late correction begins counts from the roll', () => {
  const hazard = (kind) => (fight) => fight.run('roll.hazard', { fighters: ['Mage'], hazard: kind });
  const endings = (fight) =>
    ['Mage', 'Asha'].flatMap((name) => fight.of(name).effects.map(({ name, ends }) => [name.en, ends]));
  const ROLLS = [
    ['Dying', hazard('poison_lethal'), 9, 2],
    ['a spell', (fight) => fight.cast('mage_armor', { targets: ['Asha'] }), 1, 4],
    [
      'Full Defense',
      (fight) => fight.run('fight.maneuver', { fighters: ['Mage'], maneuver: 'full_defense' }),
      1,
      9,
    ],
  ];

  describe.each(ROLLS)('%s', (_, ask, wrong, right) => {
    test.each([1, 3, 4, 7, 10])('after %i turns', (turns) => {
      const [late, replayed] = [wrong, right].map((total) => {
        const fight = casting(['mage_armor']);
        const roll = rolled(fight, 'Mage', () => ask(fight), total);
        pass(fight, turns);
        fight.table.reopen();
        if (total === wrong) correct(fight, roll, right);
        return JSON.stringify(endings(fight)).replaceAll(fight.find('Mage').id, 'Mage');
      });
      expect(late).toBe(replayed);
    });
  });

  test('on the clock too, but nobody dies in the past', () => {
    const fight = casting([]);
    const roll = rolled(fight, 'Mage', () => hazard('poison_venomous')(fight), 9);
    const { minutes } = fight.campaign.clock;
    fight.wait(4);
    correct(fight, roll, 2);
    expect(endings(fight)).toEqual([['Dying', { on: 'clock', at: minutes + 6 }]]);
    correct(fight, roll, 9);
    fight.wait(10);
    correct(fight, roll, 2);
    expect([fight.of('Mage').status, endings(fight)]).toEqual([
      'fit',
      [['Dying', { on: 'clock', at: minutes + 15 }]],
    ]);
  });

  test('threads woven last round are no second action in this one', () => {
    const fight = casting(['fireball']);
    const roll = rolled(fight, 'Mage', () => fight.weave('fireball'), 1);
    pass(fight, 3);
    correct(fight, roll, 4);
    expect([fight.of('Mage').spells.threads.round, fight.state.round]).toEqual([1, 2]);
  });

  test('a bare recovery costs the turn that it was rolled in, not the next', () => {
    const fight = fightOf([hero('Asha'), villain('Foe')], {
      face: 3,
      settings: { shakenRecovery: 'printed' },
    });
    fight.hurt('Foe', 6);
    fight.next();
    const recovery = latest(fight);
    fight.next();
    correct(fight, recovery, 4);
    expect(fight.of('Foe')).toMatchObject({ shaken: false, actions: 1 });
  });
});

describe('a later blow meets the victim as the correction leaves them', () => {
  test.each([
    [6, 6, [1, true]],
    [9, 6, [2, true]],
    [3, 6, [0, true]],
    [6, 9, [1, true]],
  ])('a damage of 2 corrected to %i, before one of %i', (first, second, expected) => {
    const fight = brawl(hero('Asha'), villain('Foe'));
    const [roll] = [2, second].map((total) => (fight.hurt('Foe', total), latest(fight)));
    correct(fight, roll, first);
    expect(health(fight, 'Foe')).toEqual(expected);
  });

  test.each([6, 9])('a miss corrected to a hit that Shakes, before a damage of %i', (total) => {
    const fight = brawl(hero('Asha'), villain('Foe'));
    fight.strike('Asha', 'Foe', {});
    const miss = latest(fight);
    fight.hurt('Foe', total);
    correct(fight, miss, 5);
    expect(health(fight, 'Foe')).toEqual([1, true]);
  });

  test.each([
    [2, 8, [0, true]],
    [8, 2, [1, true]],
  ])('a recovery of %i corrected to %i', (wrong, right, expected) => {
    const fight = brawl(hero('Asha'), villain('Foe'));
    fight.hurt('Foe', 6);
    const recovery = rolled(fight, 'Foe', () => fight.next(), wrong);
    fight.hurt('Foe', 6);
    correct(fight, recovery, right);
    expect(health(fight, 'Foe')).toEqual(expected);
  });

  test('and keeps its dice and what followed when a miss is cancelled', () => {
    const fight = brawl(hero('Asha'), villain('Foe'), extras('Horse', 1));
    fight.edit('Foe', { mount: 'Horse' });
    fight.strike('Asha', 'Foe', {});
    const miss = latest(fight);
    fight.hurt('Foe', 6);
    const later = fight.state.results.slice(1);
    fight.run('roll.correct', { result: miss, cancel: true });
    expect([later.length > 1, fight.state.results.slice(0, -1)]).toEqual([true, later]);
  });

  test('unless they have had a turn to recover in', () => {
    const fight = brawl(hero('Asha'), villain('Foe'));
    fight.hurt('Foe', 2);
    const roll = latest(fight);
    fight.next();
    fight.hurt('Foe', 6);
    correct(fight, roll, 6);
    expect(health(fight, 'Foe')).toEqual([0, true]);
  });
});

describe('an action that is not taken costs nothing', () => {
  const archer = (name) =>
    hero(name, {
      weapons: [SWORD, { ...BOW, ammunition: 'arrow' }],
      possessions: [{ id: `quiver-${name}`, gear: 'arrow', count: 1 }],
    });
  const arrows = (fight, name) => fight.campaign.characters[fight.find(name).id].possessions[0]?.count ?? 0;
  const aim = (fight, ...fighters) => fight.run('fight.maneuver', { fighters, maneuver: 'aim' });

  test('Cancel gives back the arrow and Aim, and correcting spends no second one', () => {
    const fight = fightOf([archer('Asha'), villain('Foe')], { face: 3, settings: { ammunition: true } });
    aim(fight, 'Asha');
    pass(fight, 2);
    fight.shoot('Asha', 'Foe', {});
    correct(fight, latest(fight), 2);
    expect([arrows(fight, 'Asha'), fight.effects('Asha')]).toEqual([0, []]);
    cancel(fight);
    expect([arrows(fight, 'Asha'), fight.preview('Asha', 'Foe', {}, true).test.modifier]).toEqual([1, 2]);
  });

  test('an Aim that would have lapsed since does not come back', () => {
    const fight = brawl(hero('Asha'), villain('Foe'));
    aim(fight, 'Asha');
    pass(fight, 2);
    fight.shoot('Asha', 'Foe', { modifier: -4 });
    fight.next();
    cancel(fight);
    expect(fight.effects('Asha')).toEqual([]);
  });

  test('the shot that a volley drops keeps its arrow, until a correction calls for it', () => {
    const blocks = [archer('Asha'), archer('Bo'), extras('Ork', 1)];
    const fight = fightOf(blocks, { face: 5, settings: { ammunition: true } });
    fight.run('fight.attack', { fighters: ['Asha', 'Bo'], targets: ['Ork'], attack: 'attack:1' });
    expect([arrows(fight, 'Asha'), arrows(fight, 'Bo')]).toEqual([0, 1]);
    correct(fight, latest(fight), 2);
    expect([arrows(fight, 'Asha'), arrows(fight, 'Bo')]).toEqual([0, 0]);
  });

  test('the Wild Attack that a volley drops leaves no opening', () => {
    const fight = fightOf([hero('Asha'), hero('Bo'), extras('Ork', 1)], { face: 5 });
    fight.run('fight.attack', { fighters: ['Asha', 'Bo'], targets: ['Ork'], chips: { wild: true } });
    expect([fight.effects('Asha').length, fight.effects('Bo').length]).toEqual([1, 0]);
    correct(fight, latest(fight), 2);
    expect([fight.effects('Asha').length, fight.effects('Bo').length]).toEqual([1, 1]);
  });

  test.each([
    [1, 0],
    [2, 1],
  ])('after %i Wild Attacks, Cancel on the last leaves %i stance', (attacks, stances) => {
    const fight = brawl(hero('Asha'), villain('Foe'));
    for (let made = 0; made < attacks; made++) fight.strike('Asha', 'Foe', { wild: true, modifier: -4 });
    cancel(fight);
    expect(fight.effects('Asha')).toHaveLength(stances);
  });

  test('a blow that is cancelled does not hold an archer in melee', () => {
    const fight = brawl(hero('Asha'), villain('Foe'));
    fight.strike('Asha', 'Foe', {});
    cancel(fight);
    expect(fight.preview('Foe', 'Asha', {}, true).refusal).toBeNull();
  });

  test('weaving and casting at once, cancelled, leaves one action', () => {
    const fight = casting(['fireball']);
    fight.weave('fireball', { atOnce: true });
    cancel(fight);
    expect(fight.of('Mage').actions).toBe(1);
  });
});

describe('a reroll keeps the better outcome', () => {
  function rerolled(chips, first, second) {
    const fight = brawl(hero('Asha', { edges: ['frenzy'], points: 1 }), villain('Foe'));
    fight.run('fight.attack', { fighters: ['Asha'], targets: ['Foe'], chips, careful: true });
    fight.answer({ type: 'typed', typed: first });
    fight.answer({ type: 'reroll', typed: second });
    return fight.prompt.kept;
  }

  test('a hit, over two misses that add up to more', () => {
    expect(rerolled({ frenzy: true }, [{ total: 2 }, { total: 5 }], [{ total: 4 }, { total: 4 }])).toBe(0);
  });

  test('the nearer miss in melee, where a 1 hits no bystander', () => {
    expect(rerolled({}, [{ total: 4, mark: 'trait_one' }], [{ total: 2 }])).toBe(0);
  });
});

import { describe, expect, test } from 'vitest';
import { viewResult } from '@shared/rules/combat/view';
import { readDie } from '@shared/rules/dice/die';
import { correct, latest, rolled } from '../../../support/correcting';
import { adept, extras, fightOf, hero, villain } from '../../../support/fight';
import { duel } from '../../../support/magic';
import { world } from '../../runtime/commands/effects/world';

const health = (fight, name) => [fight.of(name).wounds, fight.of(name).shaken, fight.of(name).status];
/** Every die shows 5. */
const brawl = (...blocks) => fightOf(blocks, { face: 5 });
const casting = (mage, others = [hero('Asha'), villain('Foe')]) => duel(mage, others, { face: 5 });

describe('what a result removed comes back', () => {
  test('the weaving and the kept spells of a magician who took 41 for 4, after a restart too', () => {
    const fight = casting({ spells: ['fireball', 'mage_armor'] });
    rolled(fight, 'Mage', () => fight.cast('mage_armor', { targets: ['Asha'] }), 4);
    fight.act('magic.keep', { origin: fight.running()[0].data.origin, keep: true });
    rolled(fight, 'Mage', () => fight.weave('fireball'), 8);
    const before = [fight.of('Mage'), fight.of('Asha')];
    const { woven } = fight.of('Mage').spells.threads;
    fight.hurt('Mage', 41);
    expect([woven > 0, fight.of('Mage').spells.threads, fight.effects('Asha')]).toEqual([true, null, []]);
    fight.table.reopen();
    correct(fight, latest(fight), 4);
    expect([fight.of('Mage'), fight.of('Asha')]).toEqual(before);
    expect(fight.log.join()).not.toMatch(/41|Incapacitated/);
  });

  test('Hold, and the turn that goes with it', () => {
    const fight = brawl(hero('Asha'), villain('Foe'));
    fight.run('fight.hold', { group: 'Asha' });
    const { group } = fight.find('Asha');
    fight.hurt('Asha', 6);
    expect(fight.find('Asha').group.hold).toBe(false);
    correct(fight, latest(fight), 4);
    expect([fight.find('Asha').group, fight.of('Asha').shaken]).toEqual([group, false]);
  });

  test('Taste of Death absorbs a damage of 10 as it did the 9', () => {
    const fight = casting({ spells: ['experience_death'] });
    rolled(fight, 'Mage', () => fight.cast('experience_death', { targets: ['Asha'] }), 4);
    fight.hurt('Asha', 9);
    const blow = latest(fight);
    correct(fight, blow, 10);
    expect([fight.of('Asha').wounds, fight.effects('Asha')]).toEqual([0, []]);
    correct(fight, latest(fight), 2);
    expect(fight.effects('Asha')).toEqual(['Taste of Death']);
  });

  test('Dying, with the rounds that have gone by since counted', () => {
    const fight = brawl(hero('Asha'), hero('Bo'));
    rolled(fight, 'Bo', () => fight.run('roll.hazard', { fighters: ['Bo'], hazard: 'poison_lethal' }), 2);
    const { left } = fight.of('Bo').effects[0].ends;
    const healing = rolled(
      fight,
      'Asha',
      () => fight.run('roll.healing', { fighters: ['Asha'], target: 'Bo' }),
      9,
    );
    expect(fight.effects('Bo')).toEqual([]);
    for (let turn = 0; turn < 5; turn++) fight.next();
    correct(fight, healing, 1);
    expect([fight.effects('Bo'), fight.of('Bo').effects[0].ends.left]).toEqual([['Dying'], left - 2]);
  });

  test('the attack that a volley did not make, its target being down', () => {
    const fight = brawl(hero('Asha'), hero('Bo'), extras('Ork', 1));
    fight.run('fight.attack', { fighters: ['Asha', 'Bo'], targets: ['Ork'] });
    const rollers = () => fight.state.results.map(({ prompt }) => fight.rules().find(prompt.roller).name);
    expect(rollers()).toEqual(['Asha', 'Asha']);
    correct(fight, latest(fight), 2);
    expect(rollers()).toEqual(['Asha', 'Bo', 'Bo']);
  });

  test('the talent readied for an attack that is cancelled', () => {
    const fight = brawl(adept('Asha', 'archer', { points: 2, talents: ['true_shot'] }), villain('Foe'));
    fight.talent('Asha', 'true_shot', { points: 2 });
    const readied = fight.of('Asha').effects;
    fight.shoot('Asha', 'Foe', { modifier: -4 });
    expect([readied.length, fight.effects('Asha')]).toEqual([1, []]);
    fight.run('roll.correct', { result: latest(fight), cancel: true });
    expect(fight.of('Asha').effects).toEqual(readied);
  });

  test.each([
    ['at once', (fight, result) => fight.run('roll.correct', { result, cancel: true })],
    ['once reopened', (fight, result) => [fight.run('roll.correct', { result }), fight.answer('skip')]],
  ])('the Karma that bought an attack cancelled %s, and only once', (_, cancel) => {
    const fight = brawl(adept('Asha', 'swordmaster', { points: 1 }), villain('Foe'));
    fight.run('fight.attack', { fighters: ['Asha'], targets: ['Foe'], boosts: ['discipline'] });
    expect(fight.points('Asha')).toBe(0);
    for (let times = 0; times < 2; times++) {
      cancel(fight, latest(fight));
      expect([fight.points('Asha'), fight.find('Asha').member.spent, fight.of('Foe').shaken]).toEqual([
        1,
        0,
        false,
      ]);
    }
    correct(fight, latest(fight), 2);
    expect(fight.points('Asha')).toBe(0);
  });
});

describe('later play', () => {
  test.each([
    ['cancelled', { cancel: true }, 0],
    ['corrected', { typed: [{ total: 9 }] }, 9],
  ])('a waiting attack follows a Full Defense that is %s', (_, correction, parry) => {
    const real = { condition: { ownDice: true } };
    const fight = brawl(hero('Asha', real), villain('Foe', real));
    fight.run('fight.maneuver', { fighters: ['Asha'], maneuver: 'full_defense' });
    const { id } = fight.prompt;
    fight.run('fight.attack', { fighters: ['Foe'], targets: ['Asha'] });
    const attack = () => fight.state.prompts.at(-1);
    const { target, test: dice } = attack();
    fight.table.reopen((saved) => {
      const [, waiting] = saved.encounters[fight.encounter].fight.prompts;
      waiting.data.strike.exposure -= 2;
      waiting.test.modifier -= 2;
    });
    fight.answer({ type: 'typed', typed: [{ total: 20 }] });
    expect([attack().target, attack().test]).toEqual([20, dice]);
    fight.run('roll.correct', { result: id, ...correction });
    expect([attack().target, attack().test.modifier]).toEqual(
      parry ? [parry, dice.modifier] : [target, dice.modifier - 2],
    );
  });

  test('keeps a recovery, and the Hold taken after it', () => {
    const fight = brawl(villain('Foe'), hero('Asha'), hero('Bo'));
    fight.hurt('Asha', 9);
    const blow = latest(fight);
    rolled(fight, 'Asha', () => fight.next(), 9);
    fight.run('fight.hold', { group: 'Asha' });
    correct(fight, blow, 13);
    expect([...health(fight, 'Asha'), fight.find('Asha').group.hold, fight.acting]).toEqual([
      2,
      false,
      'fit',
      true,
      'Bo',
    ]);
  });

  test('keeps the Shaken of a later wound, until that is corrected too', () => {
    const fight = brawl(villain('Foe'), hero('Asha'));
    const [first, second] = [6, 9].map((total) => (fight.hurt('Asha', total), latest(fight)));
    correct(fight, first, 2);
    expect(health(fight, 'Asha')).toEqual([1, true, 'fit']);
    correct(fight, second, 2);
    expect(health(fight, 'Asha')).toEqual([0, false, 'fit']);
  });

  test.each([
    ['only Shakes one who was not Shaken after all', [6, 7], [0, true, 'fit']],
    ['does not fell one who was not wounded after all', [13, 13], [2, true, 'fit']],
    ['still wounds one who was not down after all', [41, 9], [1, true, 'fit']],
  ])('%s', (_, totals, expected) => {
    const fight = brawl(villain('Foe'), hero('Asha'));
    const [first] = totals.map((total) => (fight.hurt('Asha', total), latest(fight)));
    correct(fight, first, 2);
    expect(health(fight, 'Asha')).toEqual(expected);
  });

  test('keeps the threads woven since', () => {
    const fight = casting({ spells: ['fireball'], circle: 5 });
    const read = {
      method: 'grimoire',
      grimoire: fight.run('grimoire.add', { id: 'Mage', spells: ['fireball'] }),
    };
    const [first] = [4, 4].map((total) => rolled(fight, 'Mage', () => fight.weave('fireball', read), total));
    expect(fight.of('Mage').spells.threads.woven).toBe(4);
    correct(fight, first, 1);
    expect(fight.of('Mage').spells.threads.woven).toBe(2);
  });

  test('that an interruption decided cannot be taken back, and the GM is told why', () => {
    const fight = brawl(hero('Asha'), villain('Foe'), hero('Bo'));
    fight.run('fight.hold', { group: 'Asha' });
    const roll = rolled(fight, 'Asha', () => fight.run('fight.act', { group: 'Asha', when: 'interrupt' }), 2);
    expect(fight.acting).toBe('Foe');
    correct(fight, roll, 9);
    expect(fight.acting).toBe('Asha');
    fight.next();
    expect(viewResult(fight.rules(), fight.state.results[0]).correctable).toBe(false);
    expect(() => correct(fight, roll, 2)).toThrow('a turn that has since been played');
  });
});

describe('any roll', () => {
  test('a grimoire’s 1: the page is back', () => {
    const fight = casting({ spells: [] });
    const grimoire = fight.run('grimoire.add', { id: 'Mage', spells: ['fireball'] });
    const cast = rolled(
      fight,
      'Mage',
      () => fight.cast('fireball', { method: 'grimoire', grimoire }),
      2,
      'trait_one',
    );
    expect(fight.bearer().possessions[0].spells).toEqual([]);
    correct(fight, cast, 2);
    expect([fight.bearer().possessions[0].spells, fight.of('Mage').shaken]).toEqual([['fireball'], false]);
  });

  test('a summoning: the spirit leaves the campaign, and the turn that it had', () => {
    const fight = casting();
    const summoning = { kind: 'fire', power: readDie('d6'), name: 'Ashka' };
    const roll = rolled(fight, 'Mage', () => fight.act('magic.summon', { summoning }), 9);
    fight.next();
    expect(fight.acting).toBe('Ashka');
    correct(fight, roll, 2);
    expect([fight.order(), fight.find('Ashka'), fight.acting]).toEqual([
      ['Mage', 'Asha', 'Foe'],
      undefined,
      'Asha',
    ]);
  });

  test('surprise: the card goes back to the deck, and the turn to the next', () => {
    const fight = fightOf(
      [hero('Asha', { skills: { notice: 6 }, part: { surprise: 'victim' } }), villain('Foe')],
      { face: 5, cards: ['2c', 'As'] },
    );
    expect(fight.acting).toBe('Asha');
    correct(fight, latest(fight), 2);
    expect([fight.find('Asha').group.card, fight.acting, fight.state.deck.length]).toEqual([null, 'Foe', 53]);
  });

  test('help: the roll that it helped is worked out again', () => {
    const fight = brawl(hero('Asha'), hero('Bo'));
    fight.run('roll.trait', { fighter: 'Asha', trait: 'vigor', helpers: ['Bo'] });
    const help = fight.state.results[0].prompt.id;
    const totals = [40, 2, 8].map((total) => (correct(fight, help, total), fight.last.total));
    expect(totals).toEqual([9, 5, 7]);
  });

  test('persuasion: the attitude', () => {
    const fight = brawl(hero('Asha'), villain('Foe'));
    const ask = () => fight.run('roll.persuasion', { fighters: ['Asha'], targets: ['Foe'] });
    const roll = rolled(fight, 'Asha', ask, 8);
    expect(fight.of('Foe').attitude).toBe('helpful');
    correct(fight, roll, 2);
    expect(fight.of('Foe').attitude).toBe('uncooperative');
  });

  test('a treasure’s history: its findings, and not those made since', () => {
    const w = world();
    const ranks = [1, 2].map((key) => ({ key, question: 'Who?', powers: [{ type: 'damage' }] }));
    const design = { name: 'Thorn', base: { kind: 'weapon', gear: 'long_sword' }, ranks };
    const id = w.run('treasure.create', { design, bearer: 'Ada' });
    const roll = rolled(
      w,
      'Ada',
      () => w.run('treasure.identify', { id, character: 'Ada', override: true }),
      8,
    );
    const tie = () => w.latest('treasures').ties[w.id('Ada')];
    expect(tie().questions).toEqual([1, 2]);
    w.table.reopen((saved) => saved.treasures[id].ties[w.id('Ada')].deeds.push(2));
    correct(w, roll, 4);
    expect(tie()).toMatchObject({ questions: [1], deeds: [2] });
  });

  test('a treasure’s history, or a struggle against a mark: its Karma, if it is cancelled', () => {
    const w = fightOf([adept('Ada', 'thief'), villain('Foe')], { face: 5 });
    const design = { name: 'Thorn', base: { kind: 'other', gear: null }, ranks: [{ key: 1 }] };
    const id = w.run('treasure.create', { design, bearer: 'Ada' });
    w.run('mark.add', { fighter: 'Ada', horror: 'Gnasher' });
    const [mark] = w.campaign.characters[w.find('Ada').id].magic.marks;
    const test = { die: { faces: 8, bonus: 0 }, wildDie: 6, modifier: 0 };
    for (const [name, input] of [
      ['treasure.identify', { id, character: 'Ada', override: true }],
      ['mark.struggle', { fighter: 'Ada', mark: mark.id, test }],
    ]) {
      const result = rolled(w, 'Ada', () => w.run(name, input), 5);
      expect(w.points('Ada')).toBe(8);
      w.run('roll.correct', { result, cancel: true });
      expect(w.points('Ada'), name).toBe(9);
    }
  });

  test('the ghost master’s ritual: the night of training', () => {
    const w = world();
    w.give('Pupil', 0);
    w.run('character.ghost', { id: 'Pupil' });
    expect(w.character('Pupil').build.training.hours).toBe(8);
    w.run('roll.correct', {
      encounter: null,
      result: w.campaign.table.results[0].prompt.id,
      typed: [{ total: 2 }],
    });
    expect(w.character('Pupil').build.training).toBeNull();
  });

  test('the ghost master’s ritual: its orichalcum, if it is cancelled', () => {
    const w = world();
    w.give('Pupil', 0);
    const before = w.character('Pupil').orichalcum;
    const paid = () => before - w.character('Pupil').orichalcum;
    w.run('character.ghost', { id: 'Pupil' });
    const result = w.campaign.table.results[0].prompt.id;
    w.run('roll.correct', { encounter: null, result, cancel: true });
    expect(paid()).toBe(0);
    w.run('roll.correct', { encounter: null, result, typed: [{ total: 2 }] });
    expect(paid()).toBe(1);
  });
});

test.each([
  ['a value that the campaign cannot hold', { op: 'remove', path: ['effects', 7], before: { id: 7 } }],
  ['a list that is none', { op: 'set', path: ['effects'], before: 3, after: [] }],
])('a result edited by hand into %s is refused', (_, difference) => {
  const fight = brawl(hero('Asha'), villain('Foe'));
  fight.hurt('Asha', 6);
  const path = ['characters', fight.find('Asha').id, 'condition', ...difference.path];
  fight.table.reopen((saved) =>
    saved.encounters[fight.encounter].fight.results[0].differences.push({ ...difference, path }),
  );
  expect(() => correct(fight, latest(fight), 2)).toThrow('can no longer be reopened');
});

describe('after a reroll', () => {
  function reading(first, second) {
    const fight = casting({ spells: [], points: 1, condition: { ownDice: true } });
    const grimoire = fight.run('grimoire.add', { id: 'Mage', spells: ['flame_weapon'] });
    fight.cast('flame_weapon', { method: 'grimoire', grimoire, targets: ['Asha'] });
    fight.answer({ type: 'typed', typed: [first] });
    fight.answer({ type: 'reroll', typed: [second] });
    return Object.assign(fight, { pages: () => fight.bearer().possessions[0].spells });
  }
  const one = (total) => ({ total, mark: 'trait_one' });

  test.each([
    [one(7), { total: 6 }],
    [{ total: 6 }, one(7)],
  ])('of %j and %j, the clean 6 is kept and the spell is not erased', (first, second) => {
    const fight = reading(first, second);
    expect([fight.last.total, fight.pages(), fight.of('Mage').shaken]).toEqual([6, ['flame_weapon'], false]);
  });

  test('a clean failure is kept, but waits, since the GM may prefer the success with its backlash', () => {
    const fight = reading(one(7), { total: 2 });
    expect(fight.prompt.kept).toBe(1);
    expect(() => fight.answer({ type: 'keep', attempt: 2 })).toThrow('Roll the dice');
    fight.answer({ type: 'keep', attempt: 0 });
    expect([fight.last.total, fight.pages(), fight.effects('Asha')]).toEqual([7, [], ['Flame Weapon']]);
  });

  test('a clean failure at Persuasion is better than a higher one with a 1', () => {
    const fight = brawl(hero('Asha', { points: 1, condition: { ownDice: true } }), villain('Foe'));
    fight.run('roll.persuasion', { fighters: ['Asha'], targets: ['Foe'] });
    fight.answer({ type: 'typed', typed: [one(3)] });
    fight.answer({ type: 'reroll', typed: [{ total: 2 }] });
    expect(fight.of('Foe').attitude).toBe('uncooperative');
  });

  test('a summoned spirit is controlled', () => {
    const fight = casting({ points: 1, condition: { ownDice: true } });
    fight.act('magic.summon', { summoning: { kind: 'fire', power: readDie('d6'), name: 'Ashka' } });
    fight.answer({ type: 'typed', typed: [one(7)] });
    fight.answer({ type: 'reroll', typed: [{ total: 6 }] });
    expect(fight.of('Ashka').services.controlled).toBe(true);
  });
});

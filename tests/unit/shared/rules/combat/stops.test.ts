import { describe, expect, test } from 'vitest';
import { announcedRoll } from '@shared/features/sessions/party-rolls';
import { orderOf } from '@shared/rules/combat/view';
import { DAY } from '@shared/rules/content/units';
import { adept, extras, fightAt, fightOf, hero, villain } from '../../../support/fight';
import { duel } from '../../../support/magic';
import { mappedFight } from '../../../support/maps';

const typed = (total) => ({ type: 'typed', typed: [{ total }] });
const REAL = { condition: { ownDice: true } };

function applyAll(fight, answer) {
  const { id, step } = fight.prompt;
  return fight.run('roll.answer', { prompt: id, step, answer, all: true });
}

describe('a hero who is struck down', () => {
  const DICE = 'Dorn: the Incapacitation roll is waiting for its dice.';

  function felled(points) {
    const fight = fightOf([villain('Ork'), hero('Dorn', { ...REAL, points })], { face: 3 });
    fight.hurt('Dorn', 25);
    return fight;
  }

  test.each(['fight.next', 'fight.end'])('%s stops at the Soak, then at the Incapacitation roll', (name) => {
    const fight = felled(3);
    expect(fight.run(name).en).toBe('Dorn may still try Soak.');
    fight.answer('skip');
    expect(fight.run(name).en).toBe(DICE);
    fight.answer(typed(1));
    expect(fight.run(name).en).toBe('Dorn may still spend a point on the Incapacitation roll.');
    expect([fight.acting, fight.of('Dorn').status]).toEqual(['Ork', 'incapacitated']);
    fight.answer('accept');
    expect([fight.run(name), fight.of('Dorn').status]).toEqual([null, 'dead']);
  });

  test('Apply all gives away neither his Soak, his dice nor his reroll', () => {
    const fight = felled(3);
    expect(applyAll(fight, { type: 'skip' }).en).toMatch(/Soak/);
    fight.answer('skip');
    expect(applyAll(fight, { type: 'roll' }).en).toBe(DICE);
    expect(applyAll(fight, typed(1)).en).toMatch(/spend a point/);
    expect(applyAll(fight, { type: 'accept' }).en).toMatch(/spend a point/);
    expect([fight.of('Dorn').status, fight.points('Dorn')]).toEqual(['incapacitated', 3]);
  });

  test('the encounter is deleted only after a Skip, which is logged', () => {
    const fight = felled(0);
    const remove = () => fight.table.attempt('thing.delete', { kind: 'encounter', id: fight.encounter });
    expect(remove().reason.text.en).toContain(DICE);
    fight.answer('skip');
    expect(fight.log.at(-1)).toBe('Dorn: the GM skips the Incapacitation roll.');
    expect(remove().ok).toBe(true);
  });

  test('another action does not accept a death that a Benny could avert', () => {
    const fight = felled(3);
    fight.answer('skip');
    fight.answer(typed(1));
    fight.run('roll.trait', { fighter: 'Ork', trait: 'notice' });
    expect([fight.prompt.purpose, fight.of('Dorn').status]).toEqual(['incapacitation', 'incapacitated']);
  });

  test('the roll outlives a pause and his leaving the fight, and holds the clock', () => {
    const fight = felled(0);
    fight.run('fight.remove', { fighters: ['Dorn'] });
    fight.run('fight.pause');
    fight.wait(60);
    expect([fight.prompt.purpose, fight.campaign.clock.minutes]).toEqual(['incapacitation', 480]);
    fight.answer(typed(9));
    fight.run('clock.resume');
    expect(fight.campaign.clock).toMatchObject({ minutes: 540, halt: null });
  });

  test('Apply all stops where Karma could Soak', () => {
    const fight = fightOf([villain('Ork', REAL), adept('Asha', 'warrior', { points: 5 })], { face: 3 });
    fight.strike('Ork', 'Asha', {});
    fight.answer(typed(20));
    expect(applyAll(fight, typed(30)).en).toBe('Asha may still try Soak.');
    expect([fight.of('Asha').wounds, fight.points('Asha')]).toEqual([0, 5]);
  });
});

test('Apply all turns down the Soak on screen, and asks the hero about each of the next', () => {
  const asha = hero('Asha', { points: 5, attributes: { vigor: 12 } });
  const fight = fightOf([extras('Ork', 4), asha], { face: 5 });
  const fighters = [1, 2, 3, 4].map((number) => `Ork ${number}`);
  fight.run('fight.attack', { fighters, targets: ['Asha'], attack: fight.find('Ork 1').sheet.attacks[0].id });
  const answer = () => [applyAll(fight, { type: 'skip' })?.en, fight.of('Asha').wounds];
  expect(answer()).toEqual(['Asha may still try Soak.', 1]);
  expect(answer()).toEqual(['Asha may still try Soak.', 2]);
  expect(answer()).toEqual([undefined, 3]);
});

describe('free attacks that are not yet on screen', () => {
  function withdrawal(runner, others) {
    const places = { Runner: [5, 5], One: [4, 5], Two: [4, 4] };
    const fight = mappedFight([runner('Runner'), others('One'), others('Two')], places, {}, { face: 2 });
    fight.move('Runner', 9, 5);
    return fight;
  }

  test.each([
    ['Apply all', (fight) => applyAll(fight, { type: 'roll' })],
    ['Next turn', (fight) => fight.next()],
  ])('%s stops at a hero’s', (_, goOn) => {
    const fight = withdrawal(villain, hero);
    expect(goOn(fight).en).toMatch(/^Two may still try/);
    expect(fight.waiting()).toEqual(['Two free_attack']);
  });

  test('Next turn rolls the Counterattack that accepting a miss gives a foe', () => {
    const foe = villain('Foe', { edges: ['counterattack'] });
    const fight = fightOf([hero('Asha', { points: 3 }), foe], { face: 2 });
    fight.strike('Asha', 'Foe', {});
    expect(fight.prompt.purpose).toBe('attack');
    fight.next();
    expect(fight.state.results[1]).toMatchObject({ prompt: { purpose: 'counterattack' }, skipped: false });
  });

  test('Apply all rolls a foe’s', () => {
    const fight = withdrawal(hero, villain);
    expect(applyAll(fight, { type: 'roll' })).toBeNull();
    expect(fight.state.results.map(({ skipped }) => Boolean(skipped))).toEqual([false, false]);
  });
});

test('no round opens past a bleeding roll', () => {
  const fight = fightOf([villain('Ork'), hero('Dorn', REAL)], { face: 3 });
  fight.edit('Dorn', { status: 'bleeding' });
  expect(fight.next()).toBeNull();
  for (let press = 0; press < 3; press++) expect(fight.next().en).toMatch(/^Dorn: the Bleeding/);
  expect([fight.state.round, fight.state.prompts.length]).toEqual([2, 1]);
});

test('Next turn waits for a hero’s real dice, and takes a miss that was on screen in one key', () => {
  const fight = fightOf([hero('Dorn', { ...REAL, points: 3 }), villain('Ork')], { face: 3 });
  fight.strike('Dorn', 'Ork', {});
  expect(fight.next().en).toBe('Dorn: the Sword roll is waiting for its dice.');
  fight.answer(typed(2));
  expect([fight.next(), fight.acting]).toEqual([null, 'Ork']);
});

test('Next turn drops neither raw magic’s Distortion nor the spell’s damage', () => {
  const fight = duel(REAL, undefined, { face: 3, environment: { region: 'open' } });
  fight.cast('fireball', { method: 'raw' });
  fight.answer(typed(12));
  const stopped = [];
  while (fight.next()) {
    stopped.push(fight.prompt.purpose ?? 'damage');
    fight.answer(typed(1));
  }
  expect(stopped.sort()).toEqual(['damage', 'magic.distortion']);
});

test('an hour’s summoning is rolled only when the hour is over', () => {
  const fight = duel(REAL, [hero('Dorn', REAL)], { face: 3, start: false });
  const table = fightAt(fight.table, null, { face: 3 });
  table.edit('Dorn', { status: 'bleeding' });
  fight.act('magic.summon', { summoning: { kind: 'fire', power: { faces: 6, bonus: 0 }, ritual: 'hour' } });
  expect(table.campaign.table.prompts.map(({ purpose }) => purpose)).toEqual(['bleeding']);
  table.answer(typed(9));
  table.run('clock.resume');
  expect([table.campaign.clock.minutes, table.prompt.roller]).toEqual([540, table.find('Mage').id]);
});

test('Shaken on Hold, a fighter loses the round and play goes on', () => {
  const fight = fightOf([hero('Asha'), villain('Ork')], { face: 3 });
  const state = () => orderOf(fight.rules()).find(({ name }) => name === 'Asha').state;
  fight.run('fight.hold', { group: 'Asha' });
  fight.hurt('Asha', 6);
  expect([fight.acting, state()]).toEqual(['Ork', 'no_card']);
  const [character] = fight.table.run('character.add', { characters: [extras('Rat', 1).character] });
  fight.run('fight.join', { recruits: [{ character }] });
  expect(state()).toBe('no_card');
  while (fight.state.round === 1) {
    expect(fight.acting).not.toBe('Asha');
    fight.next();
  }
  expect(state()).not.toBe('no_card');
});

describe('the clock', () => {
  function bleeding(leave, options = { ...REAL, points: 3 }) {
    const fight = fightOf([adept('Mage', 'wizard'), hero('Dorn', options)], { face: 3 });
    fight.edit('Dorn', { status: 'bleeding', wounds: 3, shaken: true });
    fight.run(leave);
    return fightAt(fight.table, null, { face: 3 });
  }

  test('a meditation stops at each minute of an ally’s bleeding, and takes effect at its end', () => {
    const table = bleeding('fight.end');
    table.run('magic.attune', { fighter: 'Mage', matrices: [null], meditate: true });
    expect(table.campaign.clock).toMatchObject({ minutes: 481, halt: { until: 490 } });
    table.answer(typed(2));
    table.run('clock.resume');
    expect([table.campaign.clock.minutes, table.of('Dorn').status]).toEqual([481, 'bleeding']);
    table.answer({ ...typed(5), type: 'reroll' });
    table.table.reopen();
    table.run('clock.resume');
    expect([table.campaign.clock.minutes, table.points('Dorn')]).toEqual([482, 2]);
    expect(table.log.join()).not.toMatch(/meditat/i);
    table.answer(typed(9));
    table.run('clock.resume');
    expect(table.campaign.clock).toMatchObject({ minutes: 490, halt: null });
    expect(table.of('Dorn').status).toBe('incapacitated');
    expect(table.log.at(-1)).toMatch(/meditat/i);
  });

  test('with the app’s dice, it stops where a Benny could save a life', () => {
    const table = bleeding('fight.end', { points: 3 });
    table.wait(DAY);
    expect([table.campaign.clock.minutes, table.of('Dorn').status]).toEqual([481, 'bleeding']);
    table.run('clock.stay');
    expect([table.campaign.clock.halt, table.prompt.purpose]).toEqual([null, 'bleeding']);
  });

  test('a hero in a paused fight bleeds, and is no longer Shaken', () => {
    const table = bleeding('fight.pause', {});
    table.wait(DAY);
    expect(table.of('Dorn')).toMatchObject({ status: 'dead', shaken: false });
    expect(table.campaign.clock.minutes).toBe(480 + DAY);
  });

  test('natural healing waits for real dice on its day, and keeps the journey’s penalty', () => {
    const table = bleeding('fight.end', REAL);
    table.edit('Dorn', { status: 'fit' });
    table.wait(12 * DAY, { healing: -2 });
    for (const day of [5, 10]) {
      expect(table.campaign.clock.minutes).toBe(480 + day * DAY);
      expect(table.prompt.parts.map(({ value }) => value)).toContain(-2);
      table.answer(typed(4));
      table.run('clock.resume');
    }
    expect([table.campaign.clock.minutes, table.of('Dorn').wounds]).toEqual([480 + 12 * DAY, 1]);
  });
});

test('a party roll asks for a hero’s real dice', () => {
  const { table } = fightOf([hero('Asha'), hero('Dorn', REAL)], { start: false });
  const party = fightAt(table, null, { face: 3 });
  const { serial } = table.campaign.table;
  const rolls = party.run('party.roll', { heroes: ['Asha', 'Dorn'], trait: 'notice' });
  expect(Object.keys(rolls)).toEqual([party.find('Asha').id]);
  party.answer(typed(9));
  const asked = [[serial, table.campaign.table.serial]];
  expect(announcedRoll(table.campaign, party.find('Dorn').id, 'notice', asked).successes).toBe(2);
});

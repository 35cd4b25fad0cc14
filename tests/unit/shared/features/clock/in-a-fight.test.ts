import { describe, expect, test } from 'vitest';
import { DAY } from '@shared/rules/content/units';
import { feat } from '../../../support/feats';
import { fightAt, fightOf, hero, villain } from '../../../support/fight';

describe('the clock, moved during the fight on the table', () => {
  const melee = (face, ada) => fightOf([hero('Ada', ada), villain('Ork', { role: 'template' })], { face });

  test.each(['Ada', 'Ork'])('has %s roll for bleeding each minute, in that fight', (name) => {
    const fight = melee(4);
    fight.edit(name, { status: 'bleeding' });
    fight.wait(3);
    expect(fight.state.results.map(({ prompt }) => prompt.purpose)).toEqual(Array(3).fill('bleeding'));
  });

  test.each(['npc', 'template'])('has a fast regenerating %s roll until it is whole', (role) => {
    const fight = fightOf([hero('Ada'), villain('Vex', { role, abilities: ['fast_regeneration'] })], {
      face: 5,
    });
    fight.edit('Vex', { wounds: 1 });
    fight.wait(3);
    expect([fight.of('Vex').wounds, fight.state.results.length]).toEqual([0, 1]);
  });

  test.each([
    ['mends three wounds, and stops there', 7, 0, 3],
    ['fails ten times', 2, 3, 10],
  ])('gives Fast Regeneration the rounds of a minute, in which it %s', (_what, face, wounds, rolls) => {
    const troll = villain('Vex', { abilities: ['fast_regeneration'], attributes: { vigor: 8 } });
    const fight = fightOf([hero('Ada'), troll], { start: false });
    fight.run('fight.start');
    fight.edit('Vex', { wounds: 3 });
    fightAt(fight.table, fight.encounter, { face }).wait(1);
    expect([fight.of('Vex').wounds, fight.state.results.length]).toEqual([wounds, rolls]);
  });

  test('asks no regeneration of whoever has just bled to death, unless that is corrected', () => {
    const fight = fightOf([hero('Ada'), villain('Vex', { abilities: ['fast_regeneration'] })]);
    fight.edit('Vex', { status: 'bleeding', wounds: 3, ownDice: true });
    fight.wait(1);
    const { id } = fight.prompt;
    fight.answer({ type: 'typed', typed: [{ total: 2 }] });
    expect([fight.of('Vex').status, fight.prompt]).toEqual(['dead', undefined]);
    fight.run('roll.correct', { result: id, typed: [{ total: 4 }] });
    expect([fight.of('Vex').status, fight.prompt.purpose]).toEqual(['bleeding', 'natural_healing']);
  });

  test('halts at a roll that waits there, even in its last minute, since another screen may be up', () => {
    const fight = melee(4, { condition: { ownDice: true } });
    fight.edit('Ada', { status: 'bleeding' });
    fight.wait(1);
    expect(fight.campaign.clock.halt).not.toBeNull();
    fight.answer({ type: 'typed', typed: [{ total: 9 }] });
    fight.run('clock.resume');
    expect([fight.campaign.clock.halt, fight.prompt]).toEqual([null, undefined]);
  });

  test('burns whoever is on fire ten times a minute', () => {
    const fight = melee(1);
    fight.run('hazard.start', { peril: 'fire', characters: ['Ada'] });
    const burns = () => fight.state.results.filter(({ prompt }) => prompt.kind === 'damage').length;
    const before = burns();
    fight.wait(1);
    expect([before, burns()]).toEqual([1, 10]);
  });

  test.each(['Ada', 'Ork'])('lets poison kill %s', (name) => {
    const fight = melee(2);
    fight.run('roll.hazard', { fighters: [name], hazard: 'poison_lethal' });
    if (fight.prompt) fight.answer('accept');
    expect(fight.of(name).effects.map(({ key }) => key)).toContain('dying');
    fight.wait(2);
    expect(fight.of(name).status).toBe('dead');
  });

  test('counts ten rounds a minute against what lasts rounds, and ends Shaken', () => {
    const boon = (id, amount) =>
      feat(id, { outcomes: [{ type: 'effect', modifiers: [], duration: { unit: 'round', amount } }] });
    const fight = melee(2, { feats: [boon('brief', 3), boon('long', 15)] });
    for (const key of ['/brief', '/long']) fight.run('feat.use', { fighter: 'Ada', key, targets: [] });
    fight.edit('Ork', { shaken: true });
    fight.wait(1);
    expect([fight.effects('Ada'), fight.of('Ork').shaken]).toEqual([['long'], false]);
    fight.wait(1);
    expect(fight.effects('Ada')).toEqual([]);
  });
});

test('a Healer who is on their feet gives +2 to the natural healing of five companions', () => {
  const hurt = { condition: { wounds: 1 } };
  const names = ['A', 'B', 'C', 'D', 'E', 'F'];
  const party = [hero('Doc', { ...hurt, edges: ['healer'] }), ...names.map((name) => hero(name, hurt))];
  const { table } = fightOf([...party, villain('Foe', hurt)], { start: false });
  const camp = fightAt(table, null, { face: 3 });
  camp.wait(5 * DAY);
  expect(['Doc', ...names, 'Foe'].map((name) => camp.of(name).wounds)).toEqual([0, 0, 0, 0, 0, 0, 1, 1]);
  camp.edit('Doc', { status: 'dead' });
  camp.wait(5 * DAY);
  expect(camp.of('F').wounds).toBe(1);
});

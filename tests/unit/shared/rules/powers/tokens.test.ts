import { expect, test } from 'vitest';
import { nearestFirst } from '@shared/rules/combat/positions';
import { ringsOf } from '@shared/rules/powers/rings';
import { boon, feat, FEATS } from '../../../support/feats';
import { extras, fightOf, hero, villain } from '../../../support/fight';
import { mappedFight } from '../../../support/maps';

const field = (feats, bo, drawn) =>
  mappedFight(
    [hero('Ada', { feats, edges: ['command'] }), hero('Bo'), villain('Foe'), extras('Ork', 2)],
    { Ada: [8, 5], Bo: bo, Foe: [9, 5], 'Ork 1': [30, 5], 'Ork 2': [40, 5] },
    drawn,
    { face: 3 },
  );
const apart = (fight, one, other) => fight.rules().space.distance(fight.find(one), fight.find(other));

test('whoever is conjured, doubled or late gets a token by their own', () => {
  const fight = field([FEATS.pack], [2, 2]);
  fight.run('feat.use', { fighter: 'Ada', key: '/pack', targets: [] });
  const wolves = fight.rules().fighters.filter(({ name }) => name.startsWith('Wolf'));
  expect(wolves.map(({ name }) => apart(fight, 'Ada', name))).toEqual([1, 1]);
  fight.run('fight.duplicate', { fighter: 'Ork 2' });
  expect(apart(fight, 'Ork 2', 'Ork 3')).toBe(1);
  fight.run('fight.remove', { fighters: ['Bo'] });
  fight.run('fight.join', { recruits: [{ character: 'Bo' }] });
  expect(apart(fight, 'Ada', 'Bo')).toBe(1);
  const squares = fight.rules().fighters.map(({ member }) => JSON.stringify(member.at));
  expect(new Set(squares).size).toBe(squares.length);
});

test('an aura is drawn, and stops at a wall', () => {
  const fight = field([FEATS.bulwark], [7, 5], { walls: [[8, 0, 8, 20]] });
  expect(fight.find('Bo').sheet.parry).toBe(5);
  const radii = (actor) => ringsOf(fight.rules(), fight.find(actor)).map(({ radius }) => radius);
  expect([radii('Ada'), radii('Foe')]).toEqual([[1, 5], [1]]);
});

test('the first target offered is the nearest in sight', () => {
  const fight = field([], [29, 5], { walls: [[30, 0, 30, 20]] });
  const foes = ['Ork 2', 'Ork 1', 'Foe'].map(fight.find);
  const names = nearestFirst(fight.rules(), fight.find('Bo'), foes).map(({ name }) => name);
  expect(names).toEqual(['Foe', 'Ork 1', 'Ork 2']);
});

test('auras hold still while an attack on several is rolled, and settle once it is', () => {
  const outcomes = [boon([{ stat: 'parry', value: 2 }], { on: 'targets' })];
  const lure = feat('lure', { trigger: 'aura', targets: { who: 'foes', range: 1 }, outcomes });
  const ada = hero('Ada', { edges: ['sweep'], feats: [lure], condition: { ownDice: true } });
  const fight = fightOf([ada, extras('Ork', 2)], { face: 1 });
  const parries = () => ['Ork 1', 'Ork 2'].map((name) => fight.find(name).sheet.parry);
  fight.strike('Ada', ['Ork 1', 'Ork 2'], { sweep: true });
  expect([fight.of('Ada').engaged, parries()]).toEqual([fight.find('Ork 1').id, [5, 5]]);
  fight.answer({ type: 'typed', typed: [{ total: 5 }] });
  expect([fight.state.prompts.map(({ kind }) => kind), parries()]).toEqual([
    ['damage', 'damage'],
    [7, 5],
  ]);
});

test('the fight’s light counts on a map as it does without one', () => {
  const fight = field([], [2, 2]);
  fight.put('Bo', 10, 5);
  const blow = () => fight.preview('Bo', 'Foe').test.modifier;
  const shot = () => fight.preview('Ork 1', 'Bo', {}, true).test.modifier;
  const lit = [blow(), shot()];
  fight.run('encounter.environment', { change: { light: 'dark' } });
  expect([blow(), shot()]).toEqual(lit.map((bonus) => bonus - 2));
});

import { expect, test } from 'vitest';
import { viewWorld } from '@shared/document/play/magic-world';
import { unfacedTerror } from '@shared/rules/combat/fear';
import { usesLeft } from '@shared/rules/powers/uses';
import { feat, treasureOf } from '../../../support/feats';
import { extras, fightOf, hero, villain } from '../../../support/fight';

const SHOUT = feat('shout', { uses: { per: 'fight', count: 2 } });

function outAndBack(fight, name, meanwhile = () => undefined) {
  fight.run('fight.remove', { fighters: [name] });
  meanwhile();
  fight.run('fight.join', { recruits: [{ character: name }] });
}

function left(fight, name) {
  const [rules, user] = [fight.rules(), fight.find(name)];
  return usesLeft(rules, viewWorld(fight.campaign, rules), user, user.sheet.feats[0]);
}

const shout = (fight, name) =>
  fight.run('feat.use', { fighter: name, key: fight.find(name).sheet.feats[0].key, targets: [] });

test('whoever is taken out of a fight and put back has spent and done as much, until the next fight', () => {
  const blocks = [hero('Ada', { feats: [SHOUT] }), villain('Dread', { abilities: ['fear'] })];
  const fight = fightOf([...blocks, extras('Ork', 2)], { face: 5 });
  fight.run('roll.terror', { fighters: ['Dread'], waived: true });
  shout(fight, 'Ada');
  fight.strike('Ada', 'Ork 1', {});
  for (const name of ['Ada', 'Dread', 'Ada']) outAndBack(fight, name);
  const { felled } = fight.find('Ada').member;
  expect([left(fight, 'Ada'), felled, unfacedTerror(fight.rules())]).toEqual([1, 1, undefined]);
  fight.run('fight.remove', { fighters: ['Ada'] });
  fight.run('fight.end');
  fight.run('fight.start');
  expect(left(fight, 'Ada')).toBe(2);
});

test('a treasure’s uses stay spent when its user leaves and another takes it up', () => {
  const fight = fightOf([hero('Ada'), hero('Bo'), villain('Foe')], { face: 3 });
  const id = fight.table.run('treasure.create', { design: treasureOf('Horn', [SHOUT]) });
  for (const character of ['Ada', 'Bo'])
    fight.run('treasure.weave', { id, character, rank: 1, override: true });
  fight.run('treasure.give', { id, to: 'Ada' });
  shout(fight, 'Ada');
  fight.run('fight.remove', { fighters: ['Ada'] });
  fight.run('treasure.give', { id, to: 'Bo' });
  expect(left(fight, 'Bo')).toBe(1);
  fight.run('feat.setUses', { fighter: 'Bo', key: fight.find('Bo').sheet.feats[0].key, left: 2 });
  expect(left(fight, 'Bo')).toBe(2);
});

test('a reaction of this round is still spent, and one of an earlier round is not', () => {
  const fight = fightOf([villain('Foe'), hero('Ada', { edges: ['counterattack'] })], { face: 2 });
  fight.strike('Foe', 'Ada', {});
  fight.answer('roll');
  const { used } = fight.of('Ada');
  outAndBack(fight, 'Ada');
  expect([used.length, fight.of('Ada').used]).toEqual([1, used]);
  outAndBack(fight, 'Ada', fight.next);
  expect([fight.state.round, fight.of('Ada').used]).toEqual([2, []]);
});

function deletedInMidFight() {
  const fight = fightOf([hero('Ada'), hero('Bo'), villain('Foe')], { face: 3 });
  const { id } = fight.find('Ada');
  const effect = { name: 'Ward', modifiers: [{ stat: 'parry', value: 2 }] };
  fight.run('effect.add', { fighters: ['Ada'], effect, length: { until: 'fight_end' } });
  fight.edit('Ada', { wounds: 1, prone: true, cover: 'heavy', status: 'fled' });
  const before = fight.campaign.characters[id].condition;
  fight.run('thing.delete', { kind: 'character', id });
  function restored() {
    fight.run('bin.restore', { id });
    return fight.campaign.characters[id].condition;
  }
  return { fight, before, restored };
}

test('whoever is deleted and restored within a fight is as they were', () => {
  const { before, restored } = deletedInMidFight();
  expect(restored()).toEqual(before);
});

test('restored once it has ended, they keep only what outlasts a fight', () => {
  const { fight, restored } = deletedInMidFight();
  fight.run('fight.end');
  expect(restored()).toMatchObject({ wounds: 1, prone: false, cover: 'none', status: 'fit', effects: [] });
});

test('a duplicate made in mid-fight has only what outlasts a fight', () => {
  const fight = fightOf([hero('Ada'), villain('Foe')], { face: 1 });
  fight.strike('Ada', 'Foe', { wild: true });
  fight.edit('Ada', { wounds: 1, shaken: true, prone: true });
  const { id, condition } = fight.find('Ada');
  expect(condition.effects).toHaveLength(1);
  const copy = fight.table.run('thing.duplicate', { kind: 'character', id, name: 'Twin' });
  expect(fight.campaign.characters[copy].condition).toMatchObject({
    wounds: 1,
    shaken: false,
    prone: false,
    engaged: null,
    effects: [],
  });
  expect(fight.find('Ada').condition).toEqual(condition);
});

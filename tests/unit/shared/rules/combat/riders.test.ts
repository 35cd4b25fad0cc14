import { describe, expect, test } from 'vitest';
import { feat } from '../../../support/feats';
import { adept, block, extras, fightOf, hero, villain } from '../../../support/fight';
import { withMap } from '../../../support/maps';

const GUST = feat('gust', { targets: { who: 'one', count: 2 }, outcomes: [{ type: 'push', squares: 3 }] });

function ridden(rider = villain('Knight')) {
  const blocks = [hero('Ada', { feats: [GUST] }), block('Horse', { wildCard: false }), rider];
  const fight = fightOf(blocks, { face: 4, start: false });
  fight.run('character.edit', { id: 'Horse', change: { bond: { master: 'Knight', as: 'mount' } } });
  fight.run('fight.start');
  return withMap(fight, { Ada: [5, 5], Horse: [6, 5] });
}

describe('a push', () => {
  const where = (fight) => ['Knight', 'Horse'].map((name) => fight.rules().space.placeOf(fight.find(name)).x);

  test.each([
    [['Knight'], [9, 6], false],
    [['Horse'], [9, 9], true],
    [['Horse', 'Knight'], [9, 8], false],
  ])('on %j moves each once, and throws the rider that it takes', (targets, squares, mounted) => {
    const fight = ridden();
    fight.run('feat.use', { fighter: 'Ada', key: '/gust', targets });
    const { mount, prone } = fight.of('Knight');
    expect([where(fight), mount !== null, prone]).toEqual([squares, mounted, !mounted]);
  });

  test('from the victim’s own power drives away from the nearest foe', () => {
    const recoil = feat('recoil', { outcomes: [{ type: 'push', squares: 2, on: 'self' }] });
    const fight = fightOf([hero('Ada', { feats: [recoil] }), extras('Ork', 2)], { face: 4 });
    withMap(fight, { Ada: [10, 5], 'Ork 1': [1, 5], 'Ork 2': [12, 5] });
    fight.run('feat.use', { fighter: 'Ada', key: '/recoil', targets: [] });
    expect(fight.find('Ada').member.at).toEqual({ x: 8, y: 5 });
  });
});

describe('a rider’s double', () => {
  const knight = adept('Knight', 'cavalryman', { role: 'npc', talents: ['mount_durability'] });

  test('in a fight rides a mount of its own, as tough, on its card', () => {
    const fight = ridden(knight);
    const double = fight.run('fight.duplicate', { fighter: 'Knight' });
    fight.run('fight.duplicate', { fighter: double });
    const mounts = ['Knight', 'Knight 2', 'Knight 3'].map((name) => {
      const { condition, group } = fight.find(name);
      const mount = fight.rules().find(condition.mount);
      return [mount?.name, mount?.group.follows === group.id, mount?.sheet.woundLevels, !!mount?.member.at];
    });
    expect(mounts).toEqual(['Horse', 'Horse 2', 'Horse 3'].map((name) => [name, true, 1, true]));
  });

  test('among the characters has a mount of its own, and rides nobody else’s', () => {
    const fight = ridden();
    const id = fight.run('thing.duplicate', { kind: 'character', id: 'Knight', name: 'Twin' });
    const { characters } = fight.campaign;
    const beasts = Object.values(characters).filter(({ bond }) => bond);
    expect(beasts.map(({ name, bond }) => [name, characters[bond.master].name])).toEqual([
      ['Horse', 'Knight'],
      ['Horse (Twin)', 'Twin'],
    ]);
    expect(characters[id].condition.mount).toBeNull();
  });
});

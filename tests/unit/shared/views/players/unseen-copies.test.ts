import { describe, expect, test } from 'vitest';
import { playerView } from '@shared/views/players/view';
import { extras, fightOf, hero, villain } from '../../../support/fight';
import { mappedFight } from '../../../support/maps';

const HIDDEN = { part: { hidden: true } };

/** The foes in the players' turn order, each with its number. */
const told = (fight) =>
  playerView(fight.campaign, null, 'en')
    .fight.order.filter(({ hero }) => !hero)
    .flatMap(({ name, members }) => members.map(({ number }) => `${name} ${number}`))
    .sort();

function show(fight, id) {
  const { encounter, table } = fight;
  table.run('fight.group', { encounter, group: fight.rules().find(id).group.id, change: { hidden: false } });
}

describe.each([
  ['while the scene is set', () => undefined],
  ['under way', (fight) => fight.next()],
])('%s, the players’ numbers', (_, begin) => {
  function begun(...foes) {
    const fight = fightOf([hero('Ada'), ...foes], { face: 3 });
    begin(fight);
    return fight;
  }

  test('start at 1 for the doubles of somebody hidden', () => {
    const fight = begun(villain('Vex', HIDDEN));
    const doubles = [1, 2, 3].map(() => fight.run('fight.duplicate', { fighter: 'Vex' }));
    for (const id of doubles.slice(1)) show(fight, id);
    expect(told(fight)).toEqual(['Vex 1', 'Vex 2']);
    for (const id of [doubles[0], fight.find('Vex').id]) show(fight, id);
    expect(told(fight)).toEqual(['Vex 0', 'Vex 1', 'Vex 2', 'Vex 3']);
  });

  test.each([
    ['fight.remove', { fighters: ['Ork 1'] }],
    ['fight.promote', { fighter: 'Ork 1', name: 'Chief' }],
  ])('keep no gap from %s on a hidden copy', (command, input) => {
    const fight = begun(extras('Ork', 3, HIDDEN));
    const { id } = fight.find('Ork 2');
    fight.run(command, input);
    show(fight, id);
    expect(told(fight)).toEqual(['Ork 1', 'Ork 2']);
  });

  test('give no member of a group the number 0', () => {
    const alone = begun(extras('Ork', 1));
    alone.run('fight.duplicate', { fighter: 'Ork' });
    const lurking = begun(extras('Ork', 1, HIDDEN));
    const character = lurking.find('Ork').group.character;
    lurking.run('fight.join', { recruits: [{ character, count: 2 }] });
    for (const fight of [alone, lurking]) expect(told(fight)).toEqual(['Ork 1', 'Ork 2']);
  });
});

describe('those whom the fog hid', () => {
  function halfSeen() {
    const places = { Ada: [2, 2], 'Ork 1': [4, 2], 'Ork 2': [30, 2], 'Ork 3': [31, 2], Vex: [32, 2] };
    const fight = mappedFight([hero('Ada'), extras('Ork', 3), villain('Vex')], places, {}, { face: 3 });
    fight.run('map.reveal', { map: fight.map, where: { x: 0, y: 0, width: 10, height: 20 } });
    return fight;
  }
  const holder = ({ encounter }) => ({ kind: 'encounter', id: encounter });
  const remove = (fight) => fight.run('thing.delete', { kind: 'map', id: fight.map });
  const swap = (width) => (fight) =>
    fight.run('map.create', { holder: holder(fight), map: { name: 'Other', width, height: 20, fog: false } });

  test.each([
    ['deleted', remove],
    ['unlinked', (fight) => fight.run('map.attach', { holder: holder(fight), map: null })],
    ['replaced', swap(60)],
    ['replaced by one too small for them', swap(5)],
    [
      'deleted during a pause',
      (fight) => {
        fight.run('fight.pause');
        remove(fight);
        fight.run('fight.start');
      },
    ],
  ])('stay hidden when the map is %s, and keep their turns', (_, lose) => {
    const fight = halfSeen();
    const before = told(fight);
    lose(fight);
    expect([before, told(fight)]).toEqual([['Ork 0'], ['Ork 0']]);
    const acted = new Set();
    for (; fight.state.round === 1; fight.next())
      for (const { name, group } of fight.rules().fighters)
        if (group.id === fight.state.turn) acted.add(name);
    expect(acted.size).toBe(5);
    show(fight, fight.find('Ork 2').id);
    expect(told(fight)).toEqual(['Ork 1', 'Ork 2', 'Ork 3']);
  });

  test('stay hidden when their token is lifted, and not when they are moved into sight', () => {
    const fight = halfSeen();
    fight.run('token.lift', { map: fight.map, tokens: ['Vex', 'Ork 3'] });
    fight.put('Ork 2', 5, 5);
    expect(told(fight)).toEqual(['Ork 1', 'Ork 2']);
  });

  test('are as they were once that is undone', () => {
    const fight = halfSeen();
    const { campaign } = fight;
    remove(fight);
    fight.table.history.undo();
    expect(fight.campaign).toEqual(campaign);
  });
});

import { expect, test } from 'vitest';
import { watchShowing } from '@shared/views/players/taking-down';
import { hero, skirmish, villain } from '../../../support/fight';
import { openTable } from '../../../support/table';

const MIST = { kind: 'passage', text: '> Mist rises.' };

function watching(table, showing = MIST) {
  const isOver = watchShowing(table.campaign, showing);
  return (name, input) => {
    table.run(name, input);
    return isOver(table.campaign);
  };
}

function mapped(fog) {
  const table = openTable();
  const encounter = skirmish(table, [hero('Ada'), villain('Ogre')]);
  const holder = { kind: 'encounter', id: encounter };
  const map = table.run('map.create', { holder, map: { name: 'Field', width: 10, height: 10, fog } });
  return { table, encounter, map };
}

test('a passage outlasts an edit of its scene, and not its deletion', () => {
  const table = openTable();
  const session = table.run('session.create');
  const [id] = [MIST.text, '> Rain.'].map((notes) => table.run('scene.add', { session, notes }));
  const isOverAfter = watching(table);
  expect(isOverAfter('scene.edit', { session, id, change: { notes: '> Fog.' } })).toBe(false);
  expect(isOverAfter('scene.remove', { session, id })).toBe(true);
});

test('a passage gives way to the map of a fight that starts, and a map does not', () => {
  const { table, encounter, map } = mapped(false);
  const isMapOver = watchShowing(table.campaign, { kind: 'map', id: map });
  expect(watching(table)('fight.start', { encounter })).toBe(true);
  expect(isMapOver(table.campaign)).toBe(false);
});

test('it stays while the map is all fog', () => {
  const { table, encounter, map } = mapped(true);
  const isOverAfter = watching(table);
  expect(isOverAfter('fight.start', { encounter })).toBe(false);
  expect(isOverAfter('map.edit', { map, change: { fog: false } })).toBe(true);
});

test('shown in mid-fight, it stays until the fight is next taken up', () => {
  const { table, encounter } = mapped(false);
  table.run('fight.start', { encounter });
  const isOverAfter = watching(table);
  expect(isOverAfter('fight.next', { encounter })).toBe(false);
  expect(isOverAfter('fight.pause')).toBe(false);
  expect(isOverAfter('fight.start', { encounter })).toBe(true);
});

test('in Roll for Shoes it gives way to the next roll', () => {
  const table = openTable({ game: 'roll_for_shoes' });
  const actor = table.run('shoes.add', { name: 'Zélie', personified: false });
  const roll = { actor, action: 'jump', opposition: { kind: 'dice', count: 1 } };
  table.run('shoes.roll', roll);
  const isOverAfter = watching(table);
  expect(isOverAfter('shoes.xp', { actor, xp: 3 })).toBe(false);
  expect(isOverAfter('shoes.roll', roll)).toBe(true);
});

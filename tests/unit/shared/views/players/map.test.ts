import fc from 'fast-check';
import { expect, test } from 'vitest';
import { viewRules } from '@shared/document/play/view';
import { writeLink } from '@shared/document/prose/links';
import { mapSchema } from '@shared/rules/map/schema';
import { cutNamed } from '@shared/views/players/map/cut';
import { planOf } from '@shared/views/players/map/plan';
import { seenPlan } from '@shared/views/players/map/seen-plan';
import { playerView } from '@shared/views/players/view';
import { printoutOf } from '@shared/views/print/compose';
import { extras, hero, skirmish, villain } from '../../../support/fight';
import { openTable } from '../../../support/table';

const area = (x, y, width, height) => ({ x, y, width, height });
const withIds = (parts) => parts.map((part, index) => ({ id: `part${index}`, ...part }));
const mapOf = ({ rooms = [], doors = [], pins = [], ...rest }) =>
  mapSchema.parse({
    id: 'map_1',
    name: 'Vault',
    width: 40,
    height: 20,
    rooms: withIds(rooms),
    doors: withIds(doors),
    pins: withIds(pins),
    ...rest,
  });

const HALL = area(2, 2, 8, 6);
const BACKDROP = { picture: 'vault.png', width: 8000, height: 4000, cellWidth: 200, cellHeight: 200 };

test('whatever lies in the fog, and whatever is locked or pinned, the players get the same plan', () => {
  const whole = (min, max) => fc.integer({ min, max });
  const square = fc.record({ x: whole(12, 34), y: whole(0, 14) });
  const far = fc.record({ x: whole(12, 34), y: whole(0, 14), width: whole(1, 5), height: whole(1, 5) });
  const line = fc.tuple(whole(12, 39), whole(0, 19), whole(12, 39), whole(0, 19));
  const some = (one) => fc.array(one, { maxLength: 4 });
  const secrets = fc.record({
    rooms: some(fc.tuple(far, fc.boolean()).map(([room, round]) => ({ ...room, round }))),
    walls: some(line),
    objects: some(line),
    doors: some(fc.record({ span: line, secret: fc.boolean() })),
    columns: some(square),
    stairs: some(far.map((flight) => ({ ...flight, down: 'east' }))),
    water: some(far),
    difficult: some(far),
  });
  fc.assert(
    fc.property(secrets, whole(2, 30), fc.boolean(), (hidden, length, pictured) => {
      const known = { revealed: [HALL, area(10, 4, 1, 1)], backdrop: pictured ? BACKDROP : null };
      const door = { span: [10, 4, 10, 5] };
      const plain = mapOf({ ...known, rooms: [HALL, area(10, 4, 2, 1)], doors: [door] });
      const full = mapOf({
        ...known,
        ...hidden,
        rooms: [HALL, area(10, 4, length, 1), ...hidden.rooms],
        doors: [{ ...door, state: 'locked' }, ...hidden.doors],
        pins: [{ at: { x: 4, y: 4 }, text: 'Trap' }],
      });
      expect(seenPlan(full)).toEqual(seenPlan(plain));
    }),
    { seed: 22, numRuns: 60 },
  );
});

test.each([
  ['in the outline', [], [4, 2, 5, 2]],
  ['in a wall that is drawn', [], [6, 4, 6, 5]],
  ['at the mouth of a doorway', [area(10, 4, 1, 1), area(11, 2, 4, 4)], [10, 4, 10, 5]],
  ['in the middle of a doorway', [area(10, 4, 1, 1), area(11, 2, 4, 4)], [10.5, 4, 10.5, 5]],
  ['at the far side of a doorway', [area(10, 4, 1, 1), area(11, 2, 4, 4)], [11, 4, 11, 5]],
  ['at the mouth of a passage', [area(10, 4, 5, 1)], [10, 4, 10, 5]],
])('a secret door %s cannot be told from a wall', (_where, beyond, span) => {
  const known = { walls: [[6, 2, 6, 8]], revealed: [HALL] };
  const secret = mapOf({ ...known, rooms: [HALL, ...beyond], doors: [{ span, secret: true }] });
  expect(seenPlan(secret)).toEqual(seenPlan(mapOf({ ...known, rooms: [HALL] })));
});

test('a round room is drawn with a curve that leaves its corridor open, for the players too', () => {
  const round = { ...area(2, 2, 7, 7), round: true };
  const map = mapOf({ rooms: [round, area(9, 5, 4, 1)], fog: false });
  for (const { walls } of [planOf(map), seenPlan(map)]) {
    const ends = walls
      .flatMap(([x1, y1, x2, y2]) => [
        [x1, y1],
        [x2, y2],
      ])
      .filter(([x]) => x < 9);
    expect(ends.length).toBeGreaterThan(100);
    for (const [x, y] of ends) expect(Math.hypot(x - 5.5, y - 5.5)).toBeCloseTo(3.53, 1);
    expect(walls.filter(([x1, y1]) => x1 > 8.5 && x1 < 10 && Math.abs(y1 - 5.5) < 0.3)).toEqual([]);
  }
});

test('the players’ copy of a picture holds the revealed squares alone, and does not tell how large the rest is', () => {
  const map = mapOf({ backdrop: { ...BACKDROP, offsetX: 40 }, revealed: [HALL, area(10, 4, 1, 1)] });
  const { file, ...lies } = seenPlan(map).picture;
  expect(lies).toEqual(area(2, 2, 9, 6));
  expect(cutNamed({ map }, file)).toEqual({
    picture: 'vault.png',
    width: 1800,
    height: 1200,
    whole: area(-440, -400, 8000, 4000),
    parts: [area(0, 0, 1600, 400), area(0, 400, 1800, 200), area(0, 600, 1600, 600)],
  });
  expect(cutNamed({ map: { ...map, revealed: [area(2, 2, 8, 7)] } }, file)).toBeNull();
  expect(JSON.stringify(seenPlan(map))).not.toContain('vault.png');
  const bare = { ...map, fog: false };
  expect(cutNamed({ bare }, seenPlan(bare).picture.file)).toMatchObject({ width: 4096, height: 2058 });
});

function fightInVault(table = openTable()) {
  const fighters = [
    hero('Tarn'),
    villain('Ogre', { abilities: ['large'] }),
    villain('Spy', { part: { hidden: true } }),
    villain('Lich'),
    extras('Rat', 2),
  ];
  const encounter = skirmish(table, fighters);
  const pins = [{ id: 'pin1', at: { x: 3, y: 3 }, label: '1', text: 'A pit' }];
  const map = table.run('map.create', {
    holder: { kind: 'encounter', id: encounter },
    map: { name: 'Vault', pins },
  });
  table.run('fight.start', { encounter });
  const idOf = (name) => viewRules(table.campaign, encounter).fighters.find((one) => one.name === name).id;
  for (const [name, x] of Object.entries({ Tarn: 3, Ogre: 4, Spy: 5, Lich: 20, 'Rat 1': 6, 'Rat 2': 21 }))
    table.run('token.place', { map, encounter, tokens: [idOf(name)], at: { x, y: 3 } });
  table.run('fighter.edit', { encounter, fighters: ['Tarn', 'Ogre'].map(idOf), change: { wounds: 3 } });
  return { table, encounter, map, idOf };
}

test('the players see a fight’s map once some is revealed, with nobody who is hidden or in the fog', () => {
  const { table, map } = fightInVault();
  expect(playerView(table.campaign, null, 'en').map).toBeNull();
  table.run('map.reveal', { map, where: HALL });
  const view = playerView(table.campaign, null, 'en');
  expect(view.map.tokens.map(({ name, wounds }) => [name, wounds])).toEqual([
    ['Tarn', 3],
    ['Ogre', 1],
    ['Rat', 0],
  ]);
  expect(JSON.stringify(view)).not.toMatch(/Spy|Lich|Rat 2|A pit/);
  expect(view.fight.order.find(({ name }) => name === 'Rat').members).toHaveLength(1);
});

const inOrder = ({ campaign }) =>
  playerView(campaign, null, 'en')
    .fight.order.map(({ name }) => name)
    .sort();

test('a foe out of sight is not named before anything is revealed, nor once all is hidden again', () => {
  const { table, map } = fightInVault();
  table.run('map.draw', { map, walls: [[10, 0, 10, 20]] });
  expect(inOrder(table)).toEqual(['Ogre', 'Rat', 'Tarn']);
  for (const shown of [true, false]) table.run('map.reveal', { map, where: HALL, shown });
  expect(inOrder(table)).toEqual(['Ogre', 'Rat', 'Tarn']);
  table.run('map.edit', { map, change: { fog: false } });
  expect(inOrder(table)).toContain('Lich');
});

test('a large foe shows as soon as one of its squares does, and a newcomer to the fog does not', () => {
  const { table, encounter, map, idOf } = fightInVault();
  table.run('map.reveal', { map, where: HALL });
  table.run('token.place', { map, encounter, tokens: [idOf('Ogre')], at: { x: 1, y: 1 } });
  table.run('fight.duplicate', { encounter, fighter: idOf('Lich') });
  expect(inOrder(table)).toEqual(['Ogre', 'Rat', 'Tarn']);
  expect(playerView(table.campaign, null, 'en').map.tokens.map(({ name }) => name)).toContain('Ogre');
});

test('whoever stays in the fog is named by no link, map or recap', () => {
  const table = openTable();
  const session = table.run('session.create', { name: 'One' });
  table.run('session.start', { id: session });
  const { encounter, map, idOf } = fightInVault(table);
  table.run('map.reveal', { map, where: HALL });
  table.run('thing.rename', { kind: 'map', id: map, name: 'Lair of the Lich' });
  const note = table.run('note.create', { name: 'Letter', body: writeLink(idOf('Lich'), 'Lich') });
  const told = (kind, id) => playerView(table.campaign, { kind, id }, 'en').handout.html;
  expect(told('note', note)).not.toContain('Lich');
  const printed = printoutOf(table.campaign, { layout: 'map', ids: [map], audience: 'players' }, 'en');
  expect(JSON.stringify(printed)).not.toContain('Lich');
  table.run('fighter.edit', { encounter, fighters: ['Ogre', 'Lich'].map(idOf), change: { status: 'dead' } });
  table.run('fight.end', { encounter });
  table.run('session.end', { id: session, language: 'en' });
  expect(told('recap', session)).toContain('Ogre');
  expect(told('recap', session)).not.toMatch(/Lich|Somebody/);
});

test('the players’ plan is not made again while only the fight changes', () => {
  const { table, encounter, map } = fightInVault();
  table.run('map.reveal', { map, where: HALL });
  const { plan } = playerView(table.campaign, null, 'en').map;
  table.run('fight.next', { encounter });
  expect(playerView(table.campaign, null, 'en').map.plan).toBe(plan);
});

test('the GM’s map is printed with its key, in the encounter and once in a booklet; the players’ only once revealed', () => {
  const { table, encounter, map } = fightInVault();
  const session = table.run('session.create', { name: 'One' });
  for (const name of ['In', 'Out']) table.run('scene.add', { session, name, encounter });
  const maps = (layout, id, audience) =>
    printoutOf(table.campaign, { layout, ids: [id], audience }, 'en').blocks.flatMap(
      (block) => block.map ?? [],
    );
  for (const printed of [maps('encounter', encounter, 'gm'), maps('session', session, 'gm')])
    expect(printed.map(({ pins, tokens }) => [pins[0].html.trim(), tokens.length])).toEqual([
      ['<p>A pit</p>', 6],
    ]);
  expect(() => maps('map', map, 'players')).toThrow(/revealed/);
  table.run('map.reveal', { map, where: HALL });
  expect(maps('map', map, 'players')).toMatchObject([
    { pins: [], tokens: [], plan: { box: area(0, 0, 10, 8) } },
  ]);
});

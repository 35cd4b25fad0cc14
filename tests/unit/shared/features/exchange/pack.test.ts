import { produce } from 'immer';
import { expect, test } from 'vitest';
import { demoCampaign } from '@shared/demo/demo';
import { sheetOf } from '@shared/document/play/sheets';
import { picturesOf } from '@shared/document/shown-pictures';
import { arrivalsOf, itemsOf, makePack } from '@shared/features/exchange/pack';
import { standardRulebook } from '@shared/rules/content/rulebook';
import { generateNpc } from '@shared/tools/generate/npc';
import { readCreatures } from '@shared/tools/statblock/read';
import { openTable } from '../../../support/table';

const rulebook = standardRulebook();
const BLADE = 'homebrew-aaaaaaaaaaaa';

/** A captain with a homebrew blade and a bonded mount, whose notes mention a bystander. */
function source() {
  const table = openTable({ seed: 2 });
  const [captain, mount, bystander] = table.run('character.add', {
    characters: [1, 2, 3].map((seed) => generateNpc({ seed }, rulebook)),
  });
  const campaign = produce(table.campaign, ({ homebrew, characters }) => {
    homebrew.gear.push({ ...rulebook.gear.get('long_sword'), id: BLADE });
    characters[captain].possessions.push({ id: 'blade', gear: BLADE, name: '', count: 1, equipped: true });
    characters[captain].notes = `Owes [[${bystander} somebody]] money.`;
    characters[mount].bond = { master: captain, as: 'mount' };
  });
  return { campaign, captain, mount };
}

test('a pack takes what its items depend on, and not what they only mention', () => {
  const { campaign, captain, mount } = source();
  expect(itemsOf(makePack(campaign, [mount])).map(({ id }) => id)).toEqual([mount, captain, BLADE]);
});

test('a pack arrives whole, as one undo step, and a second time adds nothing', () => {
  const { campaign, captain, mount } = source();
  const pack = makePack(campaign, [mount]);
  const table = openTable();
  const empty = table.campaign;
  expect(table.run('exchange.pack', { pack })).toBe(3);
  expect(sheetOf(table.campaign, captain)).toEqual(sheetOf(campaign, captain));
  expect(table.run('exchange.pack', { pack })).toBe(0);
  table.history.undo();
  expect(table.campaign).toBe(empty);
});

test('what differs arrives as a copy, which the rest of the pack then points at', () => {
  const { campaign, captain, mount } = source();
  const pack = makePack(campaign, [mount]);
  const table = openTable();
  table.run('exchange.pack', { pack: produce(pack, ({ characters }) => void delete characters[mount]) });
  table.run('thing.rename', { kind: 'character', id: captain, name: 'Changed here' });
  expect(arrivalsOf(table.campaign, pack).map(({ fate }) => fate)).toEqual(['new', 'copy', 'present']);
  table.run('exchange.pack', { pack });
  const { characters } = table.campaign;
  expect(characters[captain].name).toBe('Changed here');
  expect(characters[characters[mount].bond.master].name).toBe(campaign.characters[captain].name);
});

const namesIn = (campaign, id) =>
  itemsOf(makePack(campaign, [id]))
    .map(({ name }) => name.en ?? name)
    .sort();

test('a place brings what lies in it and who lives there, and a faction its members, but a resident only a home', () => {
  const table = openTable();
  const note = (name, more) => table.run('note.create', { name, kind: 'place', ...more });
  const land = note('Land');
  const [town, far] = ['Town', 'Far'].map((name) => note(name, { within: land }));
  const [inn, guild] = [note('Inn', { within: town }), note('Guild', { kind: 'faction' })];
  const people = {
    Mayor: { home: town },
    Host: { home: inn },
    Hermit: { home: far, factions: [guild] },
    Hero: { home: town, factions: [guild] },
  };
  const characters = Object.keys(people).map((name, seed) => ({ ...generateNpc({ seed }, rulebook), name }));
  const ids = table.run('character.add', { characters });
  const campaign = produce(table.campaign, ({ characters }) => {
    for (const id of ids) Object.assign(characters[id].relations, people[characters[id].name]);
    characters[ids[3]].role = 'hero';
  });
  expect(namesIn(campaign, town)).toEqual(['Host', 'Inn', 'Land', 'Mayor', 'Town']);
  expect(namesIn(campaign, guild)).toEqual(['Far', 'Guild', 'Hermit', 'Land']);
  expect(namesIn(campaign, ids[0])).toEqual(['Land', 'Mayor', 'Town']);
});

test('a note brings the tables that it rolls, and a quick note not its game session', () => {
  const table = openTable();
  table.run('session.start', { id: table.run('session.create', { name: 'One' }) });
  const loot = table.run('note.create', { name: 'Loot' });
  const jot = table.run('note.create', { name: 'Chest', body: `\`dice: [[${loot} Loot]]\`` });
  const campaign = produce(
    table.campaign,
    ({ notes }) => void (notes[jot].session = table.campaign.currentSession),
  );
  expect(namesIn(campaign, jot)).toEqual(['Chest', 'Loot']);
  expect(makePack(campaign, [jot]).notes[jot].session).toBeNull();
});

test('a discipline brings its spells, and a treasure the spirit bound to it', () => {
  const campaign = structuredClone(demoCampaign('savage_of_legend', 'en'));
  const [discipline, spell] = ['homebrew-dddddddddddd', 'homebrew-ssssssssssss'];
  campaign.homebrew.disciplines.push({ ...rulebook.disciplines.get('wizard'), id: discipline });
  campaign.homebrew.spells.push({ ...[...rulebook.spells.values()][0], id: spell, discipline });
  const [treasure] = Object.keys(campaign.treasures);
  const spirit = Object.values(campaign.characters).find(({ role }) => role === 'spirit');
  spirit.magic.spirit.binding = { to: treasure, release: '' };
  const packed = itemsOf(makePack(campaign, [discipline, treasure])).map(({ id }) => id);
  expect(packed).toEqual(expect.arrayContaining([spell, spirit.id]));
});

test('each character of the demo arrives with the same sheet, and each encounter with its foes and its map', () => {
  const campaign = demoCampaign('savage_of_legend', 'en');
  function travelled(id) {
    const [pack, table] = [makePack(campaign, [id]), openTable()];
    expect(arrivalsOf(table.campaign, pack).flatMap(({ lacks }) => lacks)).toEqual([]);
    table.run('exchange.pack', { pack });
    expect(table.run('exchange.pack', { pack })).toBe(0);
    return table.campaign;
  }
  for (const id of Object.keys(campaign.characters))
    expect(sheetOf(travelled(id), id)).toEqual(sheetOf(campaign, id));
  for (const { id, roster, map } of Object.values(campaign.encounters)) {
    const there = travelled(id);
    expect(there.encounters[id].roster).toEqual(roster);
    for (const { character } of roster) if (character) expect(there.characters).toHaveProperty([character]);
    if (map) expect(there.maps[map]).toEqual({ ...campaign.maps[map], party: {}, revealed: [] });
  }
  const [map] = Object.keys(campaign.maps);
  const backdrop = { picture: 'crypt.png', width: 300, height: 200, cellWidth: 10, cellHeight: 10 };
  const pictured = produce(campaign, ({ maps }) => void (maps[map].backdrop = backdrop));
  const fought = Object.values(campaign.encounters).find((one) => one.map === map);
  expect(picturesOf(makePack(pictured, [fought.id]))).toContain('crypt.png');
});

test('a treasure stays with a bearer who arrives, and is given to nobody who was there', () => {
  const campaign = demoCampaign('savage_of_legend', 'en');
  const { id, bearer } = Object.values(campaign.treasures).find((one) => one.bearer);
  expect(makePack(campaign, [id]).treasures[id]).toMatchObject({ bearer: null, ties: {} });
  const pack = makePack(campaign, [bearer]);
  function bearersAfter(kind, changed) {
    const table = openTable({ campaign, seed: 99 });
    table.run('thing.rename', { kind, id: changed, name: 'Changed here' });
    table.run('exchange.pack', { pack });
    const added = Object.values(table.campaign.treasures).filter((one) => !campaign.treasures[one.id]);
    return added.map((one) => one.bearer && table.campaign.characters[one.bearer].name);
  }
  expect(bearersAfter('treasure', id)).toEqual([null]);
  expect(bearersAfter('character', bearer)).toContain(campaign.characters[bearer].name);
});

test('what one table has learnt of a foe’s treasure is not known at the next', () => {
  const demo = demoCampaign('savage_of_legend', 'en');
  const { id, bearer: hero } = Object.values(demo.treasures).find((one) => one.bearer);
  const foe = Object.values(demo.characters).find(({ role }) => role === 'npc').id;
  const learnt = { nameKnown: true, legendKnown: true, revealed: ['curse'] };
  function arrived(bearer) {
    const campaign = produce(demo, ({ treasures }) => void Object.assign(treasures[id], learnt, { bearer }));
    const table = openTable();
    table.run('exchange.pack', { pack: makePack(campaign, [bearer]) });
    return table.campaign.treasures[id];
  }
  expect(arrived(foe)).toMatchObject({ bearer: foe, nameKnown: false, legendKnown: false, revealed: [] });
  expect(arrived(hero)).toMatchObject({ bearer: hero, ...learnt });
});

test('the preview says what a pack lacks', () => {
  const { campaign, captain } = source();
  const pack = produce(makePack(campaign, [captain]), ({ homebrew }) => void homebrew.gear.pop());
  expect(arrivalsOf(openTable().campaign, pack)[0].lacks).toEqual(['homebrew']);
});

test('a pack of the other game, or an invalid one, writes nothing', () => {
  const { campaign, captain, mount } = source();
  const pack = makePack(campaign, [mount]);
  const shoes = openTable({ game: 'roll_for_shoes' });
  expect(shoes.attempt('exchange.pack', { pack }).reason.code).toBe('other_game');
  const table = openTable();
  const broken = produce(pack, ({ characters }) => void (characters[captain].wildCard = 'yes'));
  expect(table.attempt('exchange.pack', { pack: broken }).ok).toBe(false);
  expect(table.campaign.characters).toEqual({});
});

test('stat blocks of one name stay distinct, and are one undo step', () => {
  const block = 'Épée\nAgility d6, Smarts d6, Spirit d6, Strength d6, Vigor d6\n\n';
  const table = openTable();
  const ids = table.run('exchange.creatures', {
    profiles: readCreatures(block.repeat(3), rulebook, 'fr').map(({ profile }) => profile),
  });
  expect(new Set(ids).size).toBe(3);
  table.history.undo();
  expect(table.campaign.characters).toEqual({});
});

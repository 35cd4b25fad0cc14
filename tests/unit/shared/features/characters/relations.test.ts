import { expect, test } from 'vitest';
import { Door } from '@shared/document/door/door';
import { factionMembers, relationsOf, residentsOf, tiesTo } from '@shared/features/characters/relations';
import { arrivalsOf, makePack } from '@shared/features/exchange/pack';
import { verbatim } from '@shared/text/text';
import { creature } from '../../../support/characters';
import { openTable } from '../../../support/table';

function village() {
  const table = openTable();
  const [ada, bren] = table.run('character.add', {
    characters: ['Ada', 'Bren'].map((name) => creature({}, { name, role: name === 'Ada' ? 'hero' : 'npc' })),
  });
  const town = table.run('note.create', { name: 'Town', kind: 'place' });
  const inn = table.run('note.create', { name: 'Inn', kind: 'place', within: town });
  const cult = table.run('note.create', { name: 'Cult', kind: 'faction' });
  table.run('relation.home', { id: ada, home: inn });
  table.run('relation.home', { id: bren, home: town });
  table.run('relation.faction', { id: ada, faction: cult, member: true });
  table.run('relation.tie', { id: ada, to: bren, as: verbatim('spies on') });
  const shown = (id = ada) => relationsOf(table.campaign, table.campaign.characters[id]);
  return { table, ada, bren, town, inn, cult, shown };
}

const names = (people) => people.map(({ name }) => name);

test('a place lists those who live within it, a faction its members, and a tie shows at both ends', () => {
  const { table, ada, bren, town, inn, cult } = village();
  table.run('relation.faction', { id: ada, faction: cult, member: true });
  table.run('relation.tie', { id: ada, to: bren, as: verbatim('protects') });
  expect(names(residentsOf(table.campaign, town))).toEqual(['Ada', 'Bren']);
  expect(names(residentsOf(table.campaign, inn))).toEqual(['Ada']);
  expect(names(factionMembers(table.campaign, cult))).toEqual(['Ada']);
  expect(table.campaign.characters[ada].relations.factions).toEqual([cult]);
  expect(tiesTo(table.campaign, bren)).toEqual([{ from: ada, to: bren, as: verbatim('protects') }]);
  expect(() => table.run('relation.tie', { id: ada, to: ada })).toThrow();
});

test('relations outlive the bin, and stop showing what is destroyed', () => {
  const { table, bren, inn, cult, shown } = village();
  const before = shown();
  const deleteAll = () => {
    table.run('thing.delete', { kind: 'character', id: bren });
    for (const id of [inn, cult]) table.run('thing.delete', { kind: 'note', id });
  };
  deleteAll();
  table.reopen();
  for (const id of [bren, inn, cult]) table.run('bin.restore', { id });
  expect(shown()).toEqual(before);
  deleteAll();
  table.run('bin.empty', {});
  expect(shown()).toEqual({ home: null, factions: [], ties: [] });
});

test('a copy has the same relations', () => {
  const { table, ada, shown } = village();
  expect(shown(table.run('thing.duplicate', { kind: 'character', id: ada, name: 'Twin' }))).toEqual(shown());
});

test('a pack brings a home and factions, and a tie holds once the other arrives too', () => {
  const { table, ada, bren, shown } = village();
  const other = openTable({ seed: 2 });
  const arrived = () => relationsOf(other.campaign, other.campaign.characters[ada]);
  const pack = makePack(table.campaign, [ada]);
  expect(arrivalsOf(other.campaign, pack).flatMap(({ lacks }) => lacks)).toEqual([]);
  other.run('exchange.pack', { pack });
  expect(arrived()).toEqual({ ...shown(), ties: [] });
  other.run('exchange.pack', { pack: makePack(table.campaign, [bren]) });
  expect(arrived()).toEqual(shown());
});

test('the players learn no relation, not even a hero’s', () => {
  const { table, ada } = village();
  expect(new Door(table.campaign, 'en').campaign.characters[ada].relations).toEqual({
    home: null,
    factions: [],
    ties: [],
  });
});

import { describe, expect, test } from 'vitest';
import { demoCampaign } from '@shared/demo/demo';
import { regionOfPlace } from '@shared/document/places';
import { withNames } from '@shared/document/prose/links';
import { withoutSecrets } from '@shared/document/prose/secrets';
import { extras, fightOf, hero } from '../../../support/fight';
import { openTable } from '../../../support/table';

const DEMO = demoCampaign('savage_of_legend', 'en');
const [{ id: session, scenes }] = Object.values(DEMO.sessions);
const [veteran, , novice] = Object.keys(DEMO.characters);
const demoTable = () => openTable({ campaign: DEMO });
const end = (table, more = {}) => table.run('session.end', { id: session, language: 'en', ...more });

describe('starting', () => {
  test('resets Karma, but reopening does not', () => {
    const table = demoTable();
    const spend = () => table.run('fighter.award', { encounter: null, fighters: [veteran], points: -2 });
    const spent = () => table.campaign.characters[veteran].condition.karmaSpent;
    spend();
    table.run('session.start', { id: session });
    expect([spent(), table.campaign.table.gmBennies]).toEqual([0, 5]);
    spend();
    end(table);
    table.run('session.start', { id: session });
    expect([spent(), table.campaign.currentSession]).toEqual([2, session]);
  });

  test('waits for the one in play to end', () => {
    const table = demoTable();
    table.run('session.start', { id: session });
    expect(table.attempt('session.start', { id: table.run('session.create') }).reason.code).toBe(
      'already_playing',
    );
  });

  test('a scene’s fight starts its game session too, as one undo step', () => {
    const table = demoTable();
    const encounter = table.run('scene.fight', { session, id: scenes[0].id });
    expect(table.campaign).toMatchObject({ currentSession: session, table: { current: encounter } });
    expect(table.campaign.encounters[encounter].fight.groups).toHaveLength(6);
    table.history.undo();
    expect(table.campaign).toBe(DEMO);
  });
});

describe('ending', () => {
  test('says who gains a Circle and who must train, and adds up over a reopening', () => {
    const table = demoTable();
    table.run('session.start', { id: session });
    end(table, { xp: { [veteran]: 2, [novice]: 2 } });
    expect(table.campaign.sessions[session].awards).toMatchObject([
      { xp: 2, circleBefore: 5, circle: 6, needsTraining: false },
      { xp: 2, circleBefore: 5, circle: 5, needsTraining: false },
    ]);
    table.run('session.start', { id: session });
    end(table, { xp: { [novice]: 18 } });
    expect(table.campaign.sessions[session].awards[1]).toMatchObject({
      xp: 20,
      circleBefore: 5,
      circle: 9,
      needsTraining: true,
    });
    expect(table.campaign.characters[novice].build.xp).toBe(40);
  });

  test.each([false, true])(
    'puts unplayed scenes first in the next game session (already planned: %s)',
    (planned) => {
      const table = demoTable();
      if (planned) table.run('scene.add', { session: table.run('session.create'), name: 'Later' });
      table.run('session.start', { id: session });
      const { into } = end(table, { played: [scenes[1].id] });
      const namesIn = (id) => table.campaign.sessions[id].scenes.map(({ name }) => name);
      expect(namesIn(session)).toEqual([scenes[1].name]);
      expect(namesIn(into)).toEqual([
        scenes[0].name,
        scenes[2].name,
        scenes[3].name,
        ...(planned ? ['Later'] : []),
      ]);
      expect(table.campaign.sessions[into].number).toBe(2);
    },
  );

  test('drafts a recap of this game session alone, with the quick notes kept secret', () => {
    const table = demoTable();
    const [treasure] = Object.keys(DEMO.treasures);
    table.run('treasure.give', { id: treasure, to: novice });
    const encounter = table.run('scene.fight', { session, id: scenes[0].id });
    table.run('fight.end', { encounter });
    table.run('treasure.give', { id: treasure, to: veteran });
    table.run('mark.add', { encounter: null, fighter: veteran, horror: 'Gloam' });
    table.run('note.jot', { text: 'Odra %%lied%% about\nthe rope' });
    table.run('scene.edit', { session, id: scenes[0].id, change: { name: '100%% *wet*' } });
    end(table, { xp: { [veteran]: 2 } });
    const recap = withNames(table.campaign.sessions[session].recap);
    expect(recap).toContain('- Odra lied about the rope');
    expect(recap).toContain('Gloam');
    const open = withoutSecrets(recap);
    expect(open).toContain('The Drowned at the Landing: nobody won, 1 round');
    expect(open).toContain('Brakka Fendroc receives “The bronze hammer”.');
    expect(open).toContain('Brakka Fendroc: 2 XP, reaches Circle 6');
    expect(open).not.toMatch(/rope|lied|Gloam|Maud/);
  });

  test('tells a fight by its named fallen and its silver, and only counts the nameless', () => {
    const table = openTable({ campaign: DEMO });
    const [{ id, scenes }] = Object.values(DEMO.sessions);
    const encounter = table.run('scene.fight', { session: id, id: scenes[2].id });
    const foes = table.campaign.encounters[encounter].fight.groups.filter(({ side }) => side === 'foes');
    const fighters = foes
      .filter(({ arrives }) => arrives === 1)
      .flatMap(({ members }) => members.map((member) => member.id));
    table.run('map.edit', { map: DEMO.encounters[encounter].map, change: { fog: false } });
    table.run('fighter.edit', { encounter, fighters, change: { status: 'incapacitated' } });
    table.run('fight.end', { encounter });
    table.run('encounter.shareLoot', { encounter, silver: Object.keys(DEMO.characters).slice(0, 5) });
    table.run('session.end', { id, language: 'en' });
    const { recap } = table.campaign.sessions[id];
    expect(recap).toContain(
      `the heroes won, 1 round, 300 silver pieces of loot, put out of the fight: The Hollow Ringer, ${fighters.length - 1} Extras`,
    );
    expect(recap).not.toContain('Nameless');
  });

  test('counts an Extra who came round afterwards among those put out', () => {
    const fight = fightOf([hero('Ada'), extras('Ork', 3)]);
    const id = fight.table.run('session.create');
    fight.table.run('session.start', { id });
    for (const name of ['Ork 1', 'Ork 2']) fight.edit(name, { status: 'incapacitated' });
    fight.run('fight.end', {}, 6, 2, 4);
    fight.table.run('session.end', { id, language: 'en' });
    expect(fight.campaign.sessions[id].recap).toContain('put out of the fight: 2 Extras');
  });

  test('keeps a recap that the GM wrote', () => {
    const table = demoTable();
    table.run('session.start', { id: session });
    table.run('session.edit', { id: session, change: { recap: 'Mine.' } });
    end(table);
    expect(table.campaign.sessions[session].recap).toBe('Mine.');
    table.run('session.start', { id: session });
    end(table);
    expect(table.campaign.sessions[session].recap).toBe('Mine.');
  });

  test.each(['en', 'fr'])('drafts an untouched recap again after a reopening, in %s', (language) => {
    const table = demoTable();
    for (const xp of [2, 1]) {
      table.run('session.start', { id: session });
      end(table, { xp: { [novice]: xp }, language });
    }
    expect(table.campaign.sessions[session].recap).toMatch(/:\s3\sXP/);
  });
});

test('a scene moves within its game session or into another', () => {
  const table = demoTable();
  const into = table.run('session.create');
  table.run('scene.move', { session, id: scenes[2].id, to: 0 });
  table.run('scene.move', { session, id: scenes[0].id, to: 9, into });
  expect(table.campaign.sessions[session].scenes).toEqual([scenes[2], scenes[1], scenes[3]]);
  expect(table.campaign.sessions[into].scenes).toEqual([scenes[0]]);
});

test('an encounter made from a scene has its place, NPCs and treasures', () => {
  const table = demoTable();
  const { id, place, npcs, treasures } = scenes[1];
  const encounter = table.run('scene.prepareFight', { session, id });
  expect(table.campaign.encounters[encounter]).toMatchObject({
    environment: { place },
    roster: [{ character: npcs[0] }],
    loot: { treasures },
  });
});

test('a place takes the region of the nearest place around it, even in a loop', () => {
  const table = openTable();
  const land = table.run('note.create', { name: 'Land', kind: 'place', region: 'tainted' });
  const town = table.run('note.create', { name: 'Town', kind: 'place', within: land });
  const inn = table.run('note.create', { name: 'Inn', kind: 'place', within: town });
  expect(regionOfPlace(table.campaign, inn)).toBe('tainted');
  table.run('note.edit', { id: land, change: { region: null, within: inn } });
  expect(regionOfPlace(table.campaign, inn)).toBeNull();
});

test('a quick note saved as it is typed is one note and one undo step, named without its secret', () => {
  const table = openTable();
  const id = table.run('note.jot', { text: 'The', sitting: 1 });
  table.run('note.jot', { id, text: 'The mayor %%is dead%%', sitting: 1 });
  expect(Object.values(table.campaign.notes)).toMatchObject([{ name: 'The mayor', kind: 'jot' }]);
  table.history.undo();
  expect(table.campaign.notes).toEqual({});
});

test('the whole party rolls with each hero’s own penalties, and a second try costs Karma', () => {
  const table = demoTable();
  table.run('fighter.edit', { encounter: null, fighters: [novice], change: { wounds: 2 } });
  const rolls = table.run('party.roll', { heroes: [veteran, novice], trait: 'agility', modifier: 1 });
  const modifierOf = ({ parts }) => parts.reduce((sum, { value }) => sum + value, 0);
  expect([rolls[veteran], rolls[novice]].map(modifierOf)).toEqual([1, -1]);
  expect(table.campaign.table.prompts).toEqual([]);
  table.run('party.roll', { heroes: [novice], trait: 'agility', paid: true });
  expect(table.campaign.characters[novice].condition.karmaSpent).toBe(1);
});

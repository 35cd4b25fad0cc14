import { describe, expect, test } from 'vitest';
import { writeLink } from '@shared/document/prose/links';
import { rulebookOf } from '@shared/document/rulebook';
import { tieOf } from '@shared/rules/treasure/schema';
import { Refusal } from '@shared/text/refusal';
import { drawSpirit, spiritCharacter } from '@shared/tools/generate/spirit';
import { playerView } from '@shared/views/players/view';
import { printoutOf } from '@shared/views/print/compose';
import { openTable } from '../../../support/table';

const BLOCK = { kind: 'block', attributes: {}, skills: {} };

function evening(game = 'savage_of_legend') {
  const table = openTable({ game });
  const { run } = table;
  const person = (name, role = 'npc', more = {}) =>
    run('character.add', { characters: [{ name, role, wildCard: true, build: BLOCK, ...more }] })[0];
  const session = run('session.create');
  run('session.start', { id: session });
  const hero = game === 'savage_of_legend' && person('Ada', 'hero');
  const view = (showing = null) => playerView(table.campaign, showing, 'en');
  const words = (html) => html.replace(/<[^>]*>/g, '').trim();
  return {
    table,
    run,
    person,
    session,
    hero,
    view,
    sword: (...powers) =>
      run('treasure.create', {
        design: {
          name: 'Dawnbreaker',
          knownAs: 'An old sword',
          ranks: powers.map((list, index) => ({ key: index + 1, powers: list })),
        },
      }),
    spirit: () =>
      run('character.add', {
        characters: [spiritCharacter(drawSpirit(1, { kind: 'water', trueName: 'Ombeliss' }), true)],
      })[0],
    fight(recruits, name = 'The ford') {
      const encounter = run('encounter.add', { name, recruits });
      run('fight.start', { encounter });
      return encounter;
    },
    link: (id) =>
      writeLink(
        id,
        (table.campaign.characters[id] ?? table.campaign.treasures[id] ?? table.campaign.notes[id]).name,
      ),
    read: (body) =>
      words(view({ kind: 'note', id: run('note.create', { name: 'Letter', body }) }).handout.html),
    recap() {
      if (table.campaign.currentSession) run('session.end', { id: session, language: 'en' });
      return words(view({ kind: 'recap', id: session }).handout.html);
    },
    print: (layout, ...ids) => printoutOf(table.campaign, { layout, ids, audience: 'players' }, 'en'),
  };
}

describe('marks', () => {
  test('one left open reveals no later secret, on screen or on paper', () => {
    const { run, read, print } = evening();
    const body = 'The mayor. %%he is nervous\n\n%%he is the murderer%%';
    expect(read(body)).toBe('The mayor.');
    expect(JSON.stringify(print('note', run('note.create', { name: 'Mayor', body })))).not.toContain(
      'murderer',
    );
  });

  test('hide part of a name in Roll for Shoes, and of the campaign’s', () => {
    const { run, view, print } = evening('roll_for_shoes');
    run('campaign.rename', { name: 'Moors %%of hell%%' });
    const ids = [
      run('shoes.add', { name: 'Bob %%wolf%%', personified: false }),
      run('shoes.add', { name: 'Storm %%god%%', personified: true }),
    ];
    expect(view()).toMatchObject({ title: 'Moors', shoes: { characters: [{ name: 'Bob' }] } });
    expect(print('shoes_sheets', ...ids)).toMatchObject({
      footer: 'Moors',
      blocks: [
        {
          sheets: [
            { name: 'Bob', xp: 0 },
            { name: 'Storm', xp: null },
          ],
        },
      ],
    });
  });

  test('of homebrew and gear are opened one text at a time', () => {
    const { table, run, person, print } = evening();
    const edge = run('homebrew.create', { section: 'edges', name: 'Grit' });
    const said = (words) => ({ fr: words, en: words });
    run('homebrew.edit', {
      section: 'edges',
      id: edge,
      change: { name: said('Grit %%of the dead'), summary: said('Tough. %%Undead%%') },
    });
    const possessions = [{ id: 'vial', gear: 'dagger', name: '%%Poisoned blade%%' }];
    const hero = person('Bea', 'hero', { build: { ...BLOCK, edges: [{ id: edge }] }, possessions });
    expect(table.campaign.characters[hero].possessions).toHaveLength(1);
    expect(print('sheets', hero).blocks[0].sheet.lists).toMatchObject([
      { lines: [{ name: 'Grit', text: 'Tough.' }] },
    ]);
  });
});

describe('a link', () => {
  test('reads as the public name, in the bin too, and as a kind once its target is gone', () => {
    const { run, person, link, read } = evening();
    const id = person('Stranger %%(the prince)%%');
    const body = link(id);
    expect(read(body)).toBe('Stranger');
    run('thing.delete', { kind: 'character', id });
    expect(read(body)).toBe('Stranger');
    run('bin.empty');
    expect(read(body)).toBe('Character');
  });

  test('and a typed name follow what the players learn', () => {
    const { run, sword, link, read } = evening();
    const id = sword();
    const body = `${link(id)}, Dawnbreaker, Dawnbreakers`;
    expect(read(body)).toBe('An old sword, An old sword, Dawnbreakers');
    run('treasure.edit', { id, change: { nameKnown: true } });
    expect(read(body)).toBe('Dawnbreaker, Dawnbreaker, Dawnbreakers');
  });
});

describe('a treasure’s true name', () => {
  const design = (name, ...answers) => ({
    design: { name, ranks: answers.map((answer, index) => ({ key: index + 1, answer })) },
  });
  const called = ({ view }, id) => view({ kind: 'treasure', id }).treasure.name.en;

  test.each([
    ['Dawnbreaker', '# DAWNBREAKER', 'It'],
    ['The Widow’s Kiss', "Find the widow's\nkiss.", 'Find It.'],
    ['Épée de sorts', 'Voici l’epee de\u00a0sorts.', 'Voici l’It.'],
    ['Le Cœur', 'Près du Coeur, le cœur bat.', 'Près du It, le cœur bat.'],
    ['Orvath, the Last Oath', 'Orvath, the Last Oath; Orvath; the Last Oath', 'It; It; It'],
    ['Dawn', 'At dawn, take Dawn.', 'At dawn, take It.'],
    ['dawn', 'Take dawn.', 'Take It.'],
  ])('is hidden however it is typed (%s)', (name, typed, seen) => {
    const { run, read } = evening();
    run('treasure.create', { design: { name, knownAs: 'It' } });
    expect(read(typed)).toBe(seen);
  });

  test('leaves a hero’s own name alone', () => {
    const { run, person, view, read } = evening();
    for (const name of ['Ada', 'Thorn']) run('treasure.create', { design: { name, knownAs: 'A dagger' } });
    person('Thorn Oakheart', 'hero');
    expect(view().party.map(({ name }) => name)).toEqual(['Ada', 'Thorn Oakheart']);
    expect(read('Thorn Oakheart draws Thorn.')).toBe('Thorn Oakheart draws A dagger.');
  });

  test('stays hidden in a copy', () => {
    const at = evening();
    const id = at.run('treasure.create', design('Orvath, the Oath', 'It is Orvath, the Oath.'));
    const copy = at.run('thing.duplicate', { kind: 'treasure', id, name: 'Orvath, the Oath (copy)' });
    expect(called(at, copy) + at.read('Orvath')).not.toMatch(/Orvath|Oath|copy/);
  });

  test('is not given away by an answer that only holds its letters', () => {
    const at = evening();
    const id = at.run('treasure.create', design('Ash', 'Washed in ash.', 'It is Ash.'));
    const find = (key) =>
      (at.table.campaign.treasures[id].ties[at.hero] = { ...tieOf({ ties: {} }, at.hero), answers: [key] });
    find(1);
    expect(called(at, id)).not.toBe('Ash');
    find(2);
    expect(called(at, id)).toBe('Ash');
  });
});

test('players get the spell cards of those whom they play, and of no foe', () => {
  const { table, person, print } = evening();
  const [spell] = rulebookOf(table.campaign).spells.keys();
  const caster = (role) => person('Mage', role, { spells: [spell] });
  expect(print('spell_cards', caster('hero')).blocks[0].cards).toHaveLength(1);
  expect(() => print('spell_cards', caster('npc'))).toThrow(Refusal);
});

describe('a quick note’s title', () => {
  test('holds no hidden name', () => {
    const { table, run, sword, link } = evening();
    const id = run('note.jot', { text: `Ada wants ${link(sword())}` });
    expect(table.campaign.notes[id].name).toBe('Ada wants An old sword');
  });

  test.each(['jot', 'plot'])('follows its text when that is made secret (%s)', (kind) => {
    const { table, run } = evening();
    const id = run('note.jot', { text: 'The mayor is dead' });
    run('note.edit', { id, change: { kind } });
    run('note.edit', { id, change: { body: 'The mayor %%is dead%%' } });
    expect(table.campaign.notes[id].name).toBe('The mayor');
  });

  test('that was stored before the secret is not shown', () => {
    const { run, view, link, read } = evening();
    const id = run('note.create', { kind: 'jot', name: 'The mayor is dead', body: 'The mayor %%is dead%%' });
    expect([view({ kind: 'note', id }).handout.title, read(link(id))]).toEqual(['The mayor', 'The mayor']);
  });
});

describe('a fight', () => {
  test.each([0, 1, 2])('has a turn marked while a hidden fighter acts (place %i)', (place) => {
    const { table, run, person, fight, view } = evening();
    const encounter = fight([{ character: person('Guard') }, { character: person('Lurker'), hidden: true }]);
    const state = () => table.campaign.encounters[encounter].fight;
    const lurker = state().groups.find(({ hidden }) => hidden).id;
    const others = state()
      .groups.filter(({ hidden }) => !hidden)
      .toSorted((one, other) => one.place - other.place);
    run('fight.reorder', { encounter, group: lurker, before: others[place]?.id ?? null });
    if (place === 0) run('fight.act', { encounter, group: lurker });
    const turns = [];
    for (let step = 0; step < 4; step++) {
      turns.push(state().turn);
      expect(view().fight.order.filter((group) => group.state === 'acting')).toHaveLength(1);
      run('fight.next', { encounter });
    }
    expect(turns).toContain(lurker);
  });

  test('leaves no gap in the numbers for those who start unseen', () => {
    const { person, fight, view } = evening();
    const character = person('Ghoul', 'template', { wildCard: false });
    fight([
      { character, count: 2, hidden: true },
      { character, count: 2, arrives: 3 },
      { character, count: 2 },
    ]);
    const { members } = view().fight.order.find(({ name }) => name === 'Ghoul');
    expect(members.map(({ number }) => number)).toEqual([1, 2]);
  });

  test('logs as hidden what the clock does to a hidden fighter', () => {
    const { table, run, person, fight } = evening();
    const encounter = fight([{ character: person('Ghoul', 'template'), hidden: true }]);
    const { id } = table.campaign.encounters[encounter].fight.groups.at(-1).members[0];
    run('effect.add', {
      encounter,
      fighters: [id],
      effect: { name: 'Mist' },
      length: { until: 'minutes', count: 1 },
    });
    run('clock.advance', { minutes: 10 });
    const events = table.campaign.log.flatMap((chunk) => chunk.events);
    expect(events.findLast(({ name }) => name === 'Ghoul')).toMatchObject({
      hidden: true,
      what: { en: 'Mist' },
    });
  });

  test.each([1, 2])('calls a spirit by its kind until a hero knows its name (%i of it)', (count) => {
    const { run, hero, spirit, fight, view } = evening();
    const id = spirit();
    fight([{ character: id, count }]);
    const names = () => view().fight.order.map(({ name }) => name);
    expect(new Set(names())).toEqual(new Set(['Ada', 'Water Elemental']));
    run('spirit.edit', { id, change: { knownBy: [hero] } });
    expect(names()).toContain('Ombeliss');
  });
});

describe('a power', () => {
  const charm = (text, value) => ({
    type: 'custom',
    cost: 1,
    text,
    modifiers: [{ stat: 'charisma', value }],
  });
  function woven(...powers) {
    const at = evening();
    const id = at.sword(...powers);
    at.run('treasure.give', { id, to: at.hero });
    at.run('treasure.weave', { id, character: at.hero, rank: 1, override: true });
    return {
      ...at,
      id,
      seen: () =>
        JSON.stringify([
          at.view({ kind: 'treasure', id }),
          at.print('sheets', at.hero),
          at.print('treasure_cards', id),
        ]),
    };
  }

  test('moved under a thread stays unknown until the next weaving', () => {
    const { run, id, hero, seen } = woven([charm('Gleams', 1)], [charm('Sings', 2)]);
    run('treasure.moveRank', { id, key: 2, to: 0 });
    expect(seen()).not.toMatch(/Sings|\+2/);
    run('treasure.moveRank', { id, key: 2, to: 1 });
    expect(seen()).toContain('Gleams');
    run('treasure.moveRank', { id, key: 2, to: 0 });
    run('treasure.weave', { id, character: hero, rank: 2, override: true });
    expect(seen()).toContain('Sings');
  });

  test('whose text is all secret leaves no effect, figure or separator', () => {
    const { hero, seen, print } = woven([{ type: 'armor' }, charm('%%Cursed%%', -2)]);
    expect(seen()).not.toMatch(/Cursed|−2/);
    expect(print('sheets', hero).blocks[0].sheet.lists[0].lines[0].text).toBe('Armor +1');
  });
});

describe('the recap as drafted', () => {
  test('calls a treasure as the players do, even renamed since', () => {
    const { run, hero, sword, recap } = evening();
    const [kept, renamed] = [sword(), sword()];
    run('thing.rename', { kind: 'treasure', id: renamed, name: 'Nightfall' });
    for (const id of [kept, renamed]) run('treasure.give', { id, to: hero });
    run('thing.rename', { kind: 'treasure', id: renamed, name: 'Dusk' });
    expect(recap()).toContain('Ada receives “An old sword”.\nAda receives “Treasure”.');
  });

  test.each(['stays', 'leaves', 'is summed up without a word of it'])(
    'does not name a hidden fighter who falls and %s',
    (then) => {
      const { table, run, person, fight, session, recap } = evening();
      const [guard, lurker] = [person('Guard'), person('Vorgath')];
      const encounter = fight([{ character: guard }, { character: lurker, hidden: true }], 'Vorgath strikes');
      const scene = run('scene.add', { session, name: 'Vorgath waits', npcs: [guard, lurker], encounter });
      run('scene.edit', { session, id: scene, change: { played: true } });
      run('fighter.edit', { encounter, fighters: [guard, lurker], change: { status: 'dead' } });
      if (then === 'leaves') run('fight.remove', { encounter, fighters: [lurker] });
      run('fight.end', { encounter });
      if (then.startsWith('is'))
        for (const one of table.campaign.encounters[encounter].summary.fighters) delete one.hidden;
      expect(recap()).toMatch(/Scene 1: with Guard\n.*put out of the fight: Guard$/ms);
      expect(recap()).not.toMatch(/Vorgath|Somebody|Extra/);
    },
  );

  test('names no hidden fighter even if it was stored with the name', () => {
    const { run, person, fight, session, recap } = evening();
    const encounter = fight([
      { character: person('Ghoul King') },
      { character: person('Ghoul'), hidden: true },
    ]);
    run('fight.end', { encounter });
    recap();
    run('session.edit', { id: session, change: { recap: 'Fell: Ghoul King, Ghoul.' } });
    expect(recap()).toBe('Fell: Ghoul King, Somebody.');
  });

  test('keeps for the GM a find whose whole name is secret', () => {
    const { table, run, hero, fight, session, recap } = evening();
    const encounter = fight([]);
    run('fight.end', { encounter });
    const items = ['%%Poison%%', 'Rope'].map((name) => ({ name, gear: null, count: 1 }));
    run('encounter.edit', { encounter, loot: { items } });
    run('encounter.shareLoot', { encounter, silver: [], items: [hero, hero] });
    expect(recap().match(/Ada gets.*/g)).toEqual(['Ada gets 1 × Rope.']);
    expect(table.campaign.sessions[session].recap).toContain('Poison');
  });

  test('keeps for the GM what happens away from the heroes', () => {
    const { table, run, person, sword, session, recap } = evening();
    run('treasure.give', { id: sword(), to: person('Villain') });
    expect(recap()).not.toContain('Villain');
    expect(table.campaign.sessions[session].recap).toContain('Villain receives');
  });

  test('holds no secret of a name, and an older draft shows none', () => {
    const { run, person, sword, session, recap } = evening();
    run('treasure.give', { id: sword(), to: person('Bob %%wolf%%', 'hero') });
    expect(recap()).toContain('Bob receives');
    run('session.edit', { id: session, change: { recap: 'Bob\\%\\% wolf\\%\\% receives Dawnbreaker.' } });
    expect(recap()).toBe('Bob receives An old sword.');
  });
});

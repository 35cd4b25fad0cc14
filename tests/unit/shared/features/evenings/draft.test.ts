import { describe, expect, test } from 'vitest';
import { demoCampaign } from '@shared/demo/demo';
import { Door } from '@shared/document/door/door';
import { cluesIn } from '@shared/document/prose/clues';
import { withNames } from '@shared/document/prose/links';
import { stretchesOf } from '@shared/document/prose/script';
import { marksPair, secretsIn } from '@shared/document/prose/secrets';
import { danglingReferences, idsIn } from '@shared/document/references';
import { eveningOf } from '@shared/features/evenings/draft/evening';
import { balanceFights } from '@shared/features/evenings/draft/fights';
import { heldBy, outlineEvening, rerolledSeeds, seedsFrom } from '@shared/features/evenings/draft/outline';
import { castable, leadsToFollow, livingHeroes, placesOf } from '@shared/features/evenings/draft/wishes';
import { writePlan, writeScene } from '@shared/features/evenings/draft/writing';
import { tokensOn } from '@shared/features/maps/tokens';
import { lookOver } from '@shared/features/sessions/look-over';
import { standardRulebook } from '@shared/rules/content/rulebook';
import { forecastOf } from '@shared/tools/forecast/forecast';
import { Simulation } from '@shared/tools/forecast/simulation';
import { STORY_SHAPES } from '@shared/tools/generate/evening/shapes';
import { PARTS, tellTale } from '@shared/tools/generate/evening/story';
import { LENGTHS } from '@shared/tools/generate/evening/words';
import { named } from '@shared/tools/generate/kit/barsaive';
import { generateNpc } from '@shared/tools/generate/npc';
import { warrior } from '../../../support/characters';
import { openTable } from '../../../support/table';
import { slipsIn } from '../../../support/templates';

const demo = demoCampaign('savage_of_legend', 'en');
const WISH = {
  language: 'en',
  length: 'long',
  difficulty: 'fair',
  genre: null,
  place: null,
  villain: null,
  lead: null,
};
const outlined = (campaign, seed, wish = {}) =>
  outlineEvening(campaign, { ...WISH, ...wish }, seedsFrom(seed));
const fair = async () => ({ heroesWin: 0.88, anyDead: 0.1 });

async function keep(table, seed, wish = {}, into = null) {
  const outline = outlined(table.campaign, seed, wish);
  const evening = eveningOf(table.campaign, outline, await balanceFights(table.campaign, outline, fair));
  const id = table.run('evening.keep', { evening, into });
  return { outline, session: table.campaign.sessions[id] };
}

test('a kept fight starts with everybody on its map, and its scene does not repeat who fights', async () => {
  const table = openTable({ campaign: demo });
  const { session } = await keep(table, 3);
  const { encounter, notes } = session.scenes.find((one) => table.campaign.encounters[one.encounter]?.map);
  expect(notes).not.toContain('×');
  table.run('fight.start', { encounter });
  const tokens = tokensOn(table.campaign, { map: table.campaign.encounters[encounter].map, encounter });
  expect(tokens.length).toBeGreaterThan(4);
  expect(tokens.filter(({ at }) => !at)).toEqual([]);
});

describe.each(STORY_SHAPES.map((shape) => [shape.outline.name.en, shape]))('%s', (_name, shape) => {
  test.each(LENGTHS)('a %s evening holds together', (length) => {
    for (const gender of ['male', 'female'] as const) {
      const [villain, patron, witness, town] = ['Orlan', 'Ysolde', 'Aelith', 'Urupa'].map((one) =>
        named(one, gender),
      );
      const { scenes, title } = tellTale(
        shape,
        length,
        seedsFrom(gender.length),
        {
          villain,
          patron,
          witness,
          town,
        },
        () => Infinity,
      );
      expect(scenes).toHaveLength(4 + LENGTHS.indexOf(length));
      expect(new Set(scenes.map(({ beat }) => beat.kind)).size).toBeGreaterThanOrEqual(3);
      expect(scenes.filter(({ beat }) => beat.foes && !beat.foes.minor)).toHaveLength(1);
      expect(new Set(scenes.map(({ snag }) => snag.en)).size).toBe(scenes.length);
      for (const { clues, ways } of scenes.slice(0, -1))
        expect([clues.length > 0, ways.length]).toEqual([true, 2]);
      const open = [title, ...scenes.flatMap(({ name, read }) => [name, read])];
      expect(JSON.stringify(open)).not.toContain('Orlan');
      expect(
        scenes.flatMap(({ real, fail, clues, ways }) => [real, fail, ...clues, ...ways].flatMap(slipsIn)),
      ).toEqual([]);
    }
  });
});

test('ten evenings in a row have ten shapes, give each hero a moment, and leak nothing', async () => {
  const table = openTable({ campaign: demo });
  const heroes = livingHeroes(demo).map(({ id }) => id);
  const shapes = new Set();
  const villains = [];
  const told = new Set();
  for (let seed = 0; seed < 10; seed++) {
    const before = table.campaign;
    const { outline, session } = await keep(table, seed, { language: seed % 2 ? 'fr' : 'en' });
    shapes.add(outline.shape);
    if (seed < 3)
      for (const line of [...outline.moments.flat(), ...outline.stakes.map(({ why }) => why)]) {
        expect(told).not.toContain(line);
        told.add(line);
      }
    expect(villains).not.toContain(outline.cast.patron.name);
    villains.push(outline.cast.villain.name);
    expect(danglingReferences(table.campaign)).toEqual([]);
    expect(lookOver(table.campaign, session).hitches).toEqual([]);
    expect([...idsIn(session.scenes)]).toEqual(expect.arrayContaining(heroes));
    expect(JSON.stringify(table.campaign)).not.toMatch(/-draft\d/);

    for (const { id, encounter } of session.scenes.filter((scene) => scene.encounter)) {
      const trial = openTable({ campaign: table.campaign });
      trial.run('scene.fight', { session: session.id, id });
      expect(trial.campaign.encounters[encounter].fight).not.toBeNull();
    }

    const playing = openTable({ campaign: { ...table.campaign, currentSession: null } });
    const { language } = outline.wish;
    playing.run('session.start', { id: session.id });
    playing.run('session.end', { id: session.id, played: session.scenes.map(({ id }) => id), language });
    const door = new Door(playing.campaign, language);
    const made = (section) => Object.keys(table.campaign[section]).filter((id) => !(id in before[section]));
    const texts = [session.notes, ...session.scenes.map(({ notes }) => notes)];
    const seen = withNames(
      JSON.stringify([
        ['sessions', 'notes', 'characters', 'encounters', 'maps', 'treasures'].map((section) =>
          made(section).map((id) => door.campaign[section][id]),
        ),
        texts.flatMap(stretchesOf).map(({ passage }) => door.line(passage ?? '')),
      ]),
    );
    expect(texts.every(marksPair)).toBe(true);
    expect(seen).toContain(session.scenes[0].name);
    const hidden = texts
      .flatMap((text) => [...secretsIn(text), ...cluesIn(text)])
      .map(({ text }) => withNames(text).slice(-40));
    const secrets = [...hidden, outline.shape.outline.name[language], outline.treasure.name];
    expect(secrets.filter((words) => seen.includes(words))).toEqual([]);
  }
  expect(shapes.size).toBe(10);
});

test('an empty campaign gets a whole evening in one undo step, in its blank game session', async () => {
  const table = openTable();
  const into = table.run('session.create', { name: 'Friday' });
  const before = table.campaign;
  const { session } = await keep(table, 3, {}, into);
  expect(session).toMatchObject({ id: into, name: 'Friday' });
  expect(livingHeroes(table.campaign)).toEqual([]);
  expect(danglingReferences(table.campaign)).toEqual([]);
  for (const { encounter } of session.scenes.filter((scene) => scene.kind === 'fight'))
    expect(table.campaign.encounters[encounter].map in table.campaign.maps).toBe(true);
  expect((await keep(table, 4, {}, into)).session.id).not.toBe(into);
  table.history.undo();
  table.history.undo();
  expect(table.campaign).toEqual(before);
});

test('the dead are never cast', () => {
  const dead = castable(demo);
  const slain = dead.map((one) => [one.id, { ...one, condition: { ...one.condition, status: 'dead' } }]);
  const campaign = { ...demo, characters: { ...demo.characters, ...Object.fromEntries(slain) } };
  const cast = (from) =>
    Array.from({ length: 8 }, (_, seed) => outlined(from, seed)).flatMap(({ cast, stakes }) => [
      ...idsIn([cast, stakes]),
    ]);
  const isTheirs = (id) => dead.some((one) => one.id === id);
  expect(cast(demo).some(isTheirs)).toBe(true);
  expect(cast(campaign).filter(isTheirs)).toEqual([]);
});

test('the place, the villain and the lead asked for are used', () => {
  const [place, villain] = [placesOf(demo)[0].id, castable(demo)[0].id];
  for (const { id: lead } of leadsToFollow(demo)) {
    const outline = outlined(demo, 5, { place, villain, lead, length: 'short', genre: 'expedition' });
    expect(outline.shape.outline.genre).toBe('expedition');
    expect([...idsIn([writePlan(outline)])]).toEqual(expect.arrayContaining([place, villain, lead]));
  }
});

test('a hero who is due to train meets a teacher of their discipline', () => {
  const table = openTable();
  table.run('character.add', { characters: [warrior({ opening: { circle: 4 }, xp: 20 })] });
  const teacher = outlined(table.campaign, 1).stakes.find(({ meets }) => meets).meets;
  expect(JSON.stringify(teacher.build)).toContain('"warrior"');
});

test('a part is drawn again alone, and a locked scene outlasts the rest', () => {
  const first = outlined(demo, 2);
  const scenes = (outline) => outline.tale.scenes.map((_, index) => writeScene(outline, index, undefined));
  const from = (seeds) => outlineEvening(demo, first.wish, seeds);
  expect(scenes(outlined(demo, 2))).toEqual(scenes(first));
  const changed = scenes(from(rerolledSeeds(demo, first, 'scene5', 9))).map(
    (text, index) => text !== scenes(first)[index],
  );
  expect(changed.slice(0, 4)).toEqual([false, false, false, false]);
  expect(changed[5]).toBe(true);
  for (const { part } of first.tale.scenes) {
    const held = Object.fromEntries([...heldBy([part])].map((one) => [one, first.seeds[one]]));
    const index = Number(part.at(-1));
    expect(scenes(from({ ...seedsFrom(77), ...held }))[index]).toBe(scenes(first)[index]);
  }
  const recast = from(rerolledSeeds(demo, first, 'villain', 9));
  expect(recast.tale.truth.en).toContain(recast.cast.villain.name);
  expect(recast.cast.villain.name).not.toBe(first.cast.villain.name);
});

test('the main fight is as hard as was asked', async () => {
  const outline = outlined(demo, 1, { length: 'short', difficulty: 'hard' });
  const judge = async (lineup, runs) =>
    forecastOf(lineup, new Simulation(lineup, 'full', 1).run(Math.min(runs, 80)));
  const fights = await balanceFights(demo, outline, judge);
  expect([...fights.values()].map(({ verdict }) => verdict)).toEqual(['hard']);
});

const shaped = (name) => {
  for (let seed = 0; ; seed++) {
    const outline = outlined(demo, seed, { genre: 'horror' });
    if (outline.shape.outline.name.en === name) return outline;
  }
};

test.each(PARTS.filter((part) => !part.startsWith('scene')))('a locked %s outlasts the rest', (part) => {
  const gist = (outline) =>
    ({
      ...outline.cast,
      story: outline.shape.outline.name,
      truth: outline.tale.truth,
      hook: outline.tale.hook,
      place: outline.town,
      stakes: outline.stakes,
      reward: [outline.silver, outline.treasure],
    })[part];
  for (const seed of [1, 2]) {
    const first = outlined(demo, seed);
    const held = Object.fromEntries([...heldBy([part])].map((one) => [one, first.seeds[one]]));
    expect(gist(outlineEvening(demo, first.wish, { ...seedsFrom(50 + seed), ...held }))).toEqual(gist(first));
  }
});

test.each([
  ['One traveler too many', 'wicker'],
  ['The kaer that is still waiting', 'knocks'],
  ['The buyer of griefs', 'bereavements'],
])('the Horror of “%s” is the story’s own, and its weakness stays behind the door', async (name, word) => {
  const outline = shaped(name);
  expect(outline.terror.horror.persona.motive.en).toContain(word);
  const table = openTable({ campaign: demo });
  const evening = eveningOf(demo, outline, await balanceFights(demo, outline, fair));
  const id = table.run('evening.keep', { evening });
  const session = table.campaign.sessions[id];
  const { encounters, notes, maps } = table.campaign;
  const fight = session.scenes.findLast(({ kind }) => kind === 'fight');
  for (const { place } of session.scenes.filter(({ kind }) => kind === 'kaer'))
    expect(maps[notes[place].map].pins.map(({ text }) => text)).toContain('The Clock');
  const horror = table.campaign.characters[encounters[fight.encounter].roster[0].character];
  table.run('encounter.add', {
    name: 'Its double',
    recruits: [{ profile: { ...horror, role: 'template' } }],
  });
  table.run('fight.start', { encounter: Object.keys(table.campaign.encounters).at(-1) });
  expect(danglingReferences(table.campaign)).toEqual([]);
  const { weakness } = outline.terror;
  expect(JSON.stringify(horror.build)).toContain(weakness);
  expect(JSON.stringify(new Door(table.campaign, 'en').campaign)).not.toContain(weakness);
});

test('a villain who is tied to a hero is known to them', () => {
  const [hero, villain] = [livingHeroes(demo)[0], castable(demo).find(({ build }) => !build.horror)];
  const friend = {
    ...hero,
    relations: { ...hero.relations, ties: [{ to: villain.id, as: { fr: '', en: '' } }] },
  };
  const campaign = { ...demo, characters: { ...demo.characters, [hero.id]: friend } };
  const { stakes } = outlined(campaign, 1, { villain: villain.id, length: 'short' });
  expect(withNames(stakes[0].why)).toContain(`knows ${villain.name} well`);
});

test('a foe is nobody’s teacher', () => {
  const table = openTable();
  const [, master] = table.run('character.add', {
    characters: [
      warrior({ opening: { circle: 4 }, xp: 20 }),
      { ...warrior({ opening: { circle: 9 }, xp: 40 }), name: 'Orlan', role: 'npc' },
    ],
  });
  const teachers = () =>
    [...Array(12).keys()].flatMap((seed) =>
      outlined(table.campaign, seed).stakes.flatMap(({ meets }) => meets?.id ?? []),
    );
  expect(teachers()).toContain(master);
  table.run('encounter.add', { name: 'Duel', recruits: [{ character: master }] });
  expect(teachers()).not.toContain(master);
});

test('a known foe is never the villain who greets the heroes in the first scene', () => {
  const table = openTable();
  const [foe] = table.run('character.add', { characters: [{ ...warrior(), name: 'Orlan', role: 'npc' }] });
  table.run('encounter.add', { name: 'Duel', recruits: [{ character: foe }] });
  const his = [...Array(30).keys()]
    .map((seed) => outlined(table.campaign, seed, { length: 'short' }))
    .filter(({ cast }) => cast.villain.id === foe);
  expect(his.length).toBeGreaterThan(0);
  expect(his.flatMap(({ tale }) => tale.scenes[0].beat.cast)).not.toContain('villain');
});

test('a leader too strong for a lone hero hangs back, though the dice made a minion seem a help', async () => {
  const table = openTable();
  table.run('character.add', { characters: [warrior()] });
  const outline = outlined(table.campaign, 1, { genre: 'horror', length: 'short', difficulty: 'easy' });
  const judge = async ({ entrants }) =>
    entrants.some(({ name }) => name === outline.terror.horror.name)
      ? { heroesWin: entrants.length === 3 ? 0.02 : 0, anyDead: 0.6 }
      : { heroesWin: 0.98, anyDead: 0.02 };
  const fights = await balanceFights(table.campaign, outline, judge);
  expect([...fights.values()]).toMatchObject([{ leader: null, verdict: 'easy' }]);
});

test.each([
  [6, 2, 'en'],
  [6, 2, 'fr'],
  [1, 10, 'fr'],
])(
  '%i heroes of one discipline hear no moment twice in %i evenings (%s)',
  async (count, evenings, language) => {
    const table = openTable();
    const characters = Array.from({ length: count }, (_, seed) => ({
      ...generateNpc({ seed, discipline: 'thief', circle: 2, wildCard: true }, standardRulebook()),
      role: 'hero',
      name: 'Ash',
      persona: { gender: 'male' },
    }));
    table.run('character.add', { characters });
    const told = [];
    for (let seed = 0; seed < evenings; seed++)
      told.push(
        ...(await keep(table, seed, { length: 'short', language })).outline.moments
          .flat()
          .map((one) => withNames(one)),
      );
    expect(new Set(told).size).toBe(count * evenings);
  },
);

test.each([
  [0, 'long'],
  [10, 'long'],
  [20, 'short'],
])('no snag comes twice in four evenings (seed %i, %s)', async (first, length) => {
  const table = openTable({ campaign: demo });
  const told = [];
  for (let seed = first; seed < first + 4; seed++) {
    const { outline } = await keep(table, seed, { length, language: seed % 2 ? 'fr' : 'en' });
    told.push(...outline.tale.scenes.map(({ snag }) => snag.en.slice(0, 12) + snag.en.slice(-20)));
  }
  expect(told.filter((one, at) => told.indexOf(one) < at)).toEqual([]);
});

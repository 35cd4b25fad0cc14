import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { demoCampaign } from '@shared/demo/demo';
import { Door } from '@shared/document/door/door';
import { idsFrom } from '@shared/document/ids';
import { KINDS } from '@shared/document/kinds';
import { kindsOf } from '@shared/document/kinds/each-kind';
import { viewRules } from '@shared/document/play/view';
import { allThings } from '@shared/document/references';
import { campaignSchema } from '@shared/document/schema';
import { draftRecap } from '@shared/features/sessions/recap';
import { curseSchema } from '@shared/rules/content/feat';
import { seededDice } from '@shared/rules/dice/dice';
import { pick } from '@shared/rules/dice/draw';
import { wordEvent } from '@shared/runtime/wording';
import { Refusal } from '@shared/text/refusal';
import { playersCard } from '@shared/views/players/treasure-card';
import { COMMANDS } from '@shared/runtime/registry';
import { playerView } from '@shared/views/players/view';
import { printoutOf } from '@shared/views/print/compose';
import { printJobSchema } from '@shared/views/print/job';
import { CURSES } from '../../../support/feats';
import { extras, hero, skirmish, villain } from '../../../support/fight';
import { covers, freeTexts, planted, samplesWith, wordsAt } from '../../../support/planting';
import { randomPlay } from '../../../support/random-play';
import { amidSituation, IN_SITUATIONS, PLANS } from '../../../support/random/situations';
import { openTable } from '../../../support/table';

const GAMES = ['savage_of_legend', 'roll_for_shoes'];
const SECRET = 'Open %%HUSHtext%%';

/** The texts that a kind's descriptor names one by one. Those of a fight or a condition come by playing. */
function declaredTexts(kind) {
  const { schema, prose, unsearched } = KINDS[kind];
  const isNamed = (path) => covers(unsearched, path) && !['fight', 'condition'].includes(path[0]);
  return freeTexts(schema).filter((path) => covers(prose, path) || isNamed(path));
}

/** A field that is secret needs no marks. */
function withSecret(words, [section, ...path]) {
  const blank = path.reduce((tree, key) => tree?.[key], { tags: '', ...KINDS[section.slice(0, -1)]?.secret });
  return `${words} ${blank === '' ? 'HUSHfield' : SECRET}`.trim();
}

/** A demo, with more things that between them fill each declared text, and a secret in every text. */
function plantedDemo(game) {
  const campaign = structuredClone(demoCampaign(game, 'en'));
  const newId = idsFrom(seededDice(5));
  for (const kind of kindsOf(game))
    for (const sample of samplesWith(KINDS[kind].schema, declaredTexts(kind))) {
      const id = newId(kind);
      campaign[`${kind}s`][id] = { ...sample, id };
    }
  return campaignSchema.parse(planted(campaignSchema, campaign, withSecret));
}

/** The same, with a marker of its own in each hidden name and power. */
function demoOfSecrets(game) {
  const campaign = plantedDemo(game);
  let count = 0;
  const marker = (kind) => `HUSH${kind}${++count}x`;
  for (const treasure of Object.values(campaign.treasures)) {
    Object.assign(treasure, { name: marker('treasure'), nameKnown: false, ties: {} });
    for (const { feat } of Object.values(CURSES)) {
      const name = marker('curse');
      treasure.curses.push(curseSchema.parse({ feat: { ...feat, name, text: name }, liftedBy: name }));
    }
    for (const rank of treasure.ranks)
      rank.powers.push(
        { type: 'knowledge', text: '%%HUSHveiled%%' },
        { type: 'knowledge', text: marker('power') },
      );
  }
  const spirits = Object.values(campaign.characters).filter(({ role }) => role === 'spirit');
  for (const spirit of spirits) {
    spirit.name = marker('spirit');
    Object.assign(spirit.magic.spirit, { trueName: spirit.name, knownBy: [] });
  }
  const table = openTable({ seed: 77, campaign });
  const [session] = Object.keys(campaign.sessions);
  if (session && !campaign.currentSession) table.run('session.start', { id: session });
  for (const encounter of Object.keys(campaign.encounters)) {
    const profile = {
      name: marker('fighter'),
      role: 'template',
      wildCard: true,
      build: { kind: 'block', attributes: {}, skills: {} },
    };
    const recruits = [{ profile, hidden: true }, ...spirits.map(({ id }) => ({ character: id }))];
    table.run('fight.start', { encounter });
    const [lurker] = table.run('fight.join', { encounter, recruits });
    table.run('fighter.edit', { encounter, fighters: [lurker], change: { status: 'dead' } });
    table.run('fight.join', {
      encounter,
      recruits: [{ profile: { ...profile, name: marker('fighter') }, hidden: true }],
    });
    const pins = [{ id: 'pin', at: { x: 1, y: 1 }, label: 'HUSHpin', text: 'HUSHpin' }];
    const holder = { kind: 'encounter', id: encounter };
    const map = table.run('map.create', { holder, map: { name: SECRET, fog: false, pins } });
    table.run('token.place', { map, encounter });
  }
  const hero = Object.values(campaign.characters).find(({ role }) => role === 'hero');
  for (const id of Object.keys(campaign.treasures)) {
    table.run('treasure.give', { id, to: hero.id });
    table.run('treasure.weave', { id, character: hero.id, rank: 1, override: true });
  }
  const links = allThings(campaign).map(({ id }) => `[[${id} HUSHlabel]]`);
  table.run('note.create', {
    name: SECRET,
    body: links.map((link) => `${link} ![${link}](map.png) \`${link}\``).join('\n'),
  });
  table.run('note.jot', { text: links.toReversed().join(' ') });
  return table.campaign;
}

const markersIn = (value) => [...new Set(JSON.stringify(value).match(/HUSH[a-z]+(\d+x)?/g))];

/** The markers that the GM gives away in this state, or by this command. */
function revealedBy({ name, input, before, after }) {
  const { treasures, characters, encounters } = after;
  const ranks = before.treasures[input.id]?.ranks ?? [];
  return markersIn([
    Object.values(treasures).map((one) => (one.nameKnown || !one.knownAs) && one.name),
    Object.values(characters).map(
      ({ name: called, magic: { spirit } }) =>
        spirit && (spirit.knownBy.length > 0 || spirit.trueName !== called) && [called, spirit.trueName],
    ),
    name === 'spirit.edit' && 'trueName' in input.change && before.characters[input.id].magic.spirit.trueName,
    Object.values(encounters).map(({ fight }) =>
      fight?.groups.map(({ hidden, profile }) => !hidden && profile?.name.match(/HUSHfighter\w+/)),
    ),
    Object.values(treasures).map(({ curses, revealed }) =>
      curses.filter(({ feat }) => revealed.includes(feat.id)),
    ),
    name === 'treasure.weave' && ranks.slice(0, input.rank),
    name === 'treasure.removePower' &&
      input.to &&
      ranks.find(({ key }) => key === input.key).powers[input.index],
  ]).filter((marker) => /\dx$/.test(marker));
}

/** The player window with each thing held up, and each printout of each thing; recaps as they would be drafted now. */
function allThatPlayersGet(played, language) {
  const sessions = Object.values(played.sessions).map((one) => [
    one.id,
    { ...one, recap: `${draftRecap(played, one, language, wordEvent)}\n\n${one.recap}` },
  ]);
  const campaign = { ...played, sessions: Object.fromEntries(sessions) };
  const things = allThings(campaign);
  const views = things.map(({ kind, id }) =>
    playerView(campaign, { kind: kind === 'session' ? 'recap' : kind, id }, language),
  );
  const written = [...Object.values(campaign.notes).map(({ body }) => body), SECRET];
  for (const text of written) views.push(playerView(campaign, { kind: 'passage', text }, language));
  const printouts = printJobSchema.shape.layout.options.flatMap((layout) =>
    things.flatMap(({ id }) => {
      try {
        return printoutOf(campaign, { layout, ids: [id], audience: 'players' }, language);
      } catch (error) {
        if (error instanceof Refusal) return [];
        throw error;
      }
    }),
  );
  return { views, printouts };
}

/** The first rank of each treasure is woven from the start. */
const wovenAtFirst = ({ treasures }) =>
  markersIn(Object.values(treasures).map(({ ranks }) => ranks[0].powers.at(-1)));

const WEIGHTS = {
  'roll.answer': 60,
  'treasure.moveRank': 8,
  'thing.delete': 3,
  'note.edit': 3,
  'note.jot': 3,
  'fight.end': 5,
  'session.end': 0,
};

afterEach(() => vi.restoreAllMocks());

test.each(GAMES.flatMap((game) => [1, 2, 3].map((seed) => [game, seed])))(
  'no secret of %s reaches the players, whatever is played (seed %i)',
  (game, seed) => {
    const campaign = demoOfSecrets(game);
    const language = seed % 2 ? 'en' : 'fr';
    const dice = seededDice(seed);
    const words = () =>
      pick(dice, [
        SECRET,
        'Open %%HUSHunclosed',
        'Open %%HUSHunclosed and %%HUSHnext%%',
        `Open [[${pick(dice, allThings(campaign)).id} HUSHlabel]]`,
      ]);
    const revealed = new Set(wovenAtFirst(campaign));
    const steps = 160;
    let [played, accepted] = [0, 0];
    const travelled = { undo: 0, redo: 0 };
    function expectNoLeak(got, where) {
      const leaks = markersIn(got).filter((marker) => !revealed.has(marker));
      const context = leaks[0] && JSON.stringify(got).match(new RegExp(`.{0,80}${leaks[0]}`));
      expect(leaks, `${where}: ${context}`).toEqual([]);
    }
    for (const step of randomPlay({ seed, campaign, words, steps, weights: WEIGHTS })) {
      if (step.ran.ok) accepted++;
      if (step.ran.ok) for (const marker of revealedBy(step)) revealed.add(marker);
      if (dice.roll(8) === 1) {
        for (const way of dice.roll(2) === 1 ? ['undo'] : ['undo', 'undo', 'redo']) {
          if (step.table.history[way]()) travelled[way]++;
          expectNoLeak(playerView(step.table.campaign, null, language), `${step.where}, then ${way}`);
        }
      }
      const { campaign: now } = step.table;
      expectNoLeak(
        ++played % 40 ? playerView(now, null, language) : allThatPlayersGet(now, language),
        step.where,
      );
    }
    expect(accepted).toBeGreaterThan(steps / 2);
    expect(Math.min(travelled.undo, travelled.redo)).toBeGreaterThan(2);
  },
);

test('no secret reaches the players from a situation', () => {
  const planted = demoOfSecrets('savage_of_legend');
  const known = new Set(wovenAtFirst(planted));
  const idle = Object.fromEntries(Object.keys(COMMANDS).map((name) => [name, 0]));
  const weights = { ...idle, ...IN_SITUATIONS, 'roll.answer': 300, 'magic.cast': 0 };
  for (const [seed, plan] of PLANS.entries()) {
    const campaign = amidSituation(planted, plan);
    for (const { after, where } of randomPlay({ seed, campaign, weights, steps: 8 })) {
      const leaks = markersIn(playerView(after, null, 'en')).filter((marker) => !known.has(marker));
      expect(leaks, where).toEqual([]);
    }
  }
}, 60_000);

const whole = (min, max) => fc.integer({ min, max });

/** A fight in a revealed hall, whose corner is `left` and `top` squares from that of its map. All east of it is fog. */
function fightInHall(fighters, [left, top] = [0, 0], pictured = false) {
  const table = openTable();
  const encounter = skirmish(table, [hero('Tarn'), ...fighters]);
  const at = (x, y) => ({ x: left + x, y: top + y });
  const area = (x, y, width, height) => ({ ...at(x, y), width, height });
  const span = (x, y, toX, toY) => [left + x, top + y, left + toX, top + toY];
  const size = { width: left + 30, height: top + 20 };
  const pixels = { width: size.width * 10, height: size.height * 10, cellWidth: 10, cellHeight: 10 };
  const map = table.run('map.create', {
    holder: { kind: 'encounter', id: encounter },
    map: {
      name: 'Hall',
      ...size,
      backdrop: pictured ? { picture: 'hall.png', ...pixels } : null,
      rooms: [{ id: 'room', ...area(0, 0, 30, 20) }],
      doors: [{ id: 'door', span: span(2, 0, 3, 0) }],
      objects: [span(1, 12, 3, 12)],
      columns: [at(4, 12)],
      stairs: [{ ...area(5, 12, 1, 2), down: 'east' }],
      water: [area(6, 12, 2, 2)],
      difficult: [area(8, 12, 4, 2)],
    },
  });
  table.run('map.reveal', { map, where: area(0, 0, 10, 20) });
  table.run('fight.start', { encounter });
  const fighting = () => viewRules(table.campaign, encounter).fighters;
  const put = (index, x) =>
    table.run('token.place', { map, encounter, tokens: [fighting()[index].id], at: at(x, index) });
  for (const index of fighting().keys()) put(index, 2);
  return { table, encounter, map, fighting, put };
}

test('nothing tells the players how far the corner of a map lies from what they have seen', () => {
  function got(corner, pictured) {
    const { table, map } = fightInHall([villain('Ogre')], corner, pictured);
    const job = { layout: 'map', ids: [map], audience: 'players' };
    const all = [playerView(table.campaign, null, 'en'), printoutOf(table.campaign, job, 'en')];
    expect(all[0].map.tokens).toHaveLength(2);
    // The name of a picture's copy is a digest.
    return JSON.stringify(all).replace(/cut-[\w-]+/g, 'cut');
  }
  fc.assert(
    fc.property(fc.tuple(whole(1, 60), whole(1, 60)), fc.boolean(), (corner, pictured) => {
      expect(got(corner, pictured)).toBe(got([0, 0], pictured));
    }),
    { seed: 25, numRuns: 6 },
  );
});

test('no number tells the players of a copy that they have not seen, and the GM has the same numbers', () => {
  const move = fc.tuple(fc.constantFrom('fog', 'out', 'hide', 'show', 'join'), whole(1, 5));
  const moves = fc.array(move, { minLength: 6, maxLength: 10 });
  fc.assert(
    fc.property(moves, moves, (before, during) => {
      const { table, encounter, fighting, put } = fightInHall([extras('Ghoul', 3), extras('Ghoul', 2)]);
      const met = new Map();
      function play([what, index]) {
        const { id, group } = fighting()[index];
        const change = { hidden: what === 'hide' };
        if (what === 'fog' || what === 'out') put(index, what === 'fog' ? 20 : 2);
        else if (what === 'join') table.run('fight.duplicate', { encounter, fighter: id });
        else table.run('fight.group', { encounter, group: group.id, change });
      }
      function look() {
        const { fight, map } = playerView(table.campaign, null, 'en');
        const seen = fighting().filter(
          ({ hero, group, member }) => !hero && !group.hidden && member.at.x < 10,
        );
        const numbers = seen.map(({ member }) => member.number).sort((one, other) => one - other);
        const told = [fight.order.flatMap(({ members, hero }) => (hero ? [] : members)), map.tokens.slice(1)];
        for (const some of told)
          expect(some.map(({ number }) => number).sort((one, other) => one - other)).toEqual(
            numbers.length === 1 ? [0] : numbers,
          );
        for (const { id, member } of seen) {
          expect(member.number).toBe(met.get(id) ?? member.number);
          met.set(id, member.number);
        }
        expect([...met.values()].sort((one, other) => one - other)).toEqual([...met].map((_, at) => at + 1));
      }
      // Until somebody has acted, the GM is setting the scene.
      for (const one of before) {
        play(one);
        met.clear();
        look();
      }
      table.run('fight.next', { encounter });
      for (const one of during) {
        play(one);
        look();
      }
    }),
    { seed: 25, numRuns: 12 },
  );
});

test.each(GAMES)('each declared text of %s holds a secret', (game) => {
  const campaign = plantedDemo(game);
  for (const kind of kindsOf(game))
    for (const path of declaredTexts(kind))
      expect(wordsAt(Object.values(campaign[`${kind}s`]), path).join(), `${kind}.${path}`).toContain('HUSH');
});

test.each(GAMES)('the players of %s do get what is public', (game) => {
  const campaign = demoOfSecrets(game);
  const { views, printouts } = allThatPlayersGet(campaign, 'en');
  const people = [...Object.values(campaign.characters), ...Object.values(campaign.actors)];
  const open = [
    campaign.name,
    ...people
      .filter(({ role, personified }) => role === 'hero' || personified === false)
      .map(({ name }) => name),
    ...Object.values(campaign.treasures).flatMap(({ knownAs, look }) => [knownAs, look]),
  ].map((words) => words.split(' %%')[0]);
  expect(open.length).toBeGreaterThan(2);
  for (const got of [views, printouts]) {
    for (const words of open) expect(JSON.stringify(got)).toContain(words);
    expect(markersIn(got)).toEqual(wovenAtFirst(campaign));
  }
});

test.each([
  ['savage_of_legend', ['text', 'treasure', 'spirit', 'fighter', 'veiled', 'curse']],
  ['roll_for_shoes', ['text']],
])('without the door, the markers of %s are found', (game, kinds) => {
  const campaign = demoOfSecrets(game);
  vi.spyOn(Door.prototype, 'campaign', 'get').mockReturnValue(campaign);
  const { views, printouts } = allThatPlayersGet(campaign, 'en');
  for (const kind of kinds) expect(JSON.stringify(views)).toContain(`HUSH${kind}`);
  expect(markersIn(printouts)).toContain('HUSHtext');
});

test('without the door, the markers of powers that no hero has woven are found', () => {
  const campaign = demoOfSecrets('savage_of_legend');
  const table = openTable({ seed: 78, campaign });
  const treasure = Object.values(campaign.treasures).find(({ ranks }) => ranks.length > 1);
  const { id: character } = Object.values(campaign.characters).find(({ role }) => role === 'npc');
  table.run('treasure.give', { id: treasure.id, to: character });
  for (const rank of [1, 2])
    table.run('treasure.weave', { id: treasure.id, character, rank, override: true });
  const [power] = markersIn(treasure.ranks[1].powers.at(-1));
  const { views, printouts } = allThatPlayersGet(table.campaign, 'en');
  expect(markersIn([views, printouts])).not.toContain(power);

  const door = new Door(table.campaign, 'en', [character]);
  vi.spyOn(Door.prototype, 'campaign', 'get').mockReturnValue(table.campaign);
  expect(markersIn(playersCard(door, treasure.id))).toContain(power);
});

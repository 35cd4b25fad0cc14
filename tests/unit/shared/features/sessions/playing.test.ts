import { expect, test } from 'vitest';
import { cluesIn } from '@shared/document/prose/clues';
import { renderMarkdown } from '@shared/document/prose/markdown';
import { stretchesOf } from '@shared/document/prose/script';
import { scenesPlayed } from '@shared/features/sessions/clues';
import { presentScene } from '@shared/features/sessions/sessions';
import { playerView } from '@shared/views/players/view';
import { adept, block, fightAt, fightOf, hero, skirmish, villain } from '../../../support/fight';
import { openTable } from '../../../support/table';

function evening(...texts) {
  const table = openTable();
  const session = table.run('session.create');
  const scenes = texts.map((notes, index) => table.run('scene.add', { session, name: `S${index}`, notes }));
  table.run('session.start', { id: session });
  return { table, session, scenes, now: () => table.campaign.sessions[session] };
}

function party(...blocks) {
  const table = openTable();
  skirmish(table, blocks);
  const { run, of, rules } = fightAt(table, null);
  return { table, run, of, rules, seen: () => playerView(table.campaign, null, 'en').rolls };
}

test('only a quotation outside a secret is a passage, and it holds no secret', () => {
  const text =
    'Intro\n\n> Mist %%and a ghoul%%\n> rises.\n\n%%\n> Hidden\n\n![](a.png)\n%%\n\n![](b.png) %%![](c.png)%%\n\nEnd';
  const stretches = stretchesOf(text);
  expect(stretches.flatMap(({ passage }) => passage ?? [])).toEqual(['> Mist \n> rises.']);
  expect(stretches.flatMap(({ pictures }) => pictures)).toEqual(['b.png']);
  for (const { source, from } of stretches) expect(text.startsWith(source, from)).toBe(true);
  expect(stretchesOf('An open %%mark\n\n> Hidden').flatMap(({ passage }) => passage ?? [])).toEqual([]);
});

test('a passage reaches the players through the door', () => {
  const { table } = evening();
  const id = table.run('note.create', { name: 'Mill %%of the Horror%%' });
  const { html } = playerView(
    table.campaign,
    { kind: 'passage', text: `> [[${id} Lair]] %%burns%%` },
    'en',
  ).handout;
  expect(html.replace(/<[^>]*>/g, '').trim()).toBe('Mill');
});

test('the scene that the last one led to has not been played, until a clue is found in it', () => {
  const { table, session, scenes, now } = evening('Inn', '- [ ] A key.', '- [x] A map.');
  table.run('scene.finish', { session, id: scenes[0] });
  expect([now().present, scenesPlayed(now())]).toEqual([scenes[1], [scenes[0]]]);
  const [{ at }] = cluesIn(now().scenes[1].notes);
  table.run('clue.mark', { session, scene: scenes[1], at, found: true });
  expect(scenesPlayed(now())).toEqual(scenes.slice(0, 2));
});

test('each box of the page is its clue’s, secret or not, and code holds none', () => {
  const text = '- [x] One\r\n```\n- [ ] Code\n```\n%%\n1. [ ] Two\n%%\n\n* [ ] Three\n\n[ ] Prose';
  const page = { nameOf: () => null, pictureUrl: () => null };
  expect(cluesIn(text).map((clue) => clue.text)).toEqual(['One', 'Two', 'Three']);
  const html = renderMarkdown(text, { ...page, audience: 'screen', clueLabel: 'Found' });
  expect([...html.matchAll(/data-clue="(\d)"[^>]*>\s*(\w+)/g)].map((match) => match.slice(1).join())).toEqual(
    ['0,One', '1,Two', '2,Three'],
  );
  expect(renderMarkdown(text, { ...page, audience: 'players' }).match(/[☐☑]/g)).toEqual(['☑', '☐']);
});

test('clues that were not found follow into the next game session, once', () => {
  const { table, session, scenes, now } = evening('- [ ] Mud\n- [ ] Key %%wet%%', '- [ ] Later');
  table.run('clue.mark', { session, scene: scenes[0], at: 2, found: true });
  table.run('scene.finish', { session, id: scenes[0] });
  expect(presentScene(now()).id).toBe(scenes[1]);
  const { into, clues } = table.run('session.end', { id: session, language: 'en' });
  table.run('session.start', { id: session });
  expect([clues, table.run('session.end', { id: session, language: 'en' }).clues]).toEqual([1, 0]);
  expect(table.campaign.sessions[into]).toMatchObject({
    notes: '## Clues still to find\n- [ ] Key wet',
    scenes: [{ notes: '- [ ] Later' }],
  });
  table.run('session.start', { id: into });
  const third = table.run('session.end', { id: into, language: 'en' }).into;
  expect(table.campaign.sessions[third].notes).toContain('- [ ] Key wet');
});

test('a clue found in a later game session is not carried again from a reopened one', () => {
  const { table, session, scenes } = evening('- [ ] Key');
  const end = (id) => table.run('session.end', { id, language: 'en' });
  table.run('scene.finish', { session, id: scenes[0] });
  const { into } = end(session);
  table.run('session.start', { id: into });
  const [{ at }] = cluesIn(table.campaign.sessions[into].notes);
  table.run('clue.mark', { session: into, scene: null, at, found: true });
  end(into);
  table.run('session.start', { id: session });
  expect(end(session)).toEqual({ carried: 0, clues: 0, into: null });
});

test('what is drawn joins the scene and the recap, where a table’s line stays secret', () => {
  const { table, session } = evening();
  table.run('scene.welcome', { people: [{ character: block('Orsk').character }] });
  table.run('scene.keep', { title: 'Rumour', text: 'False: the well is dry' });
  table.run('session.end', { id: session, language: 'en' });
  expect(table.campaign.sessions[session].recap).toContain('Rumour: False: the well is dry');
  const { html } = playerView(table.campaign, { kind: 'recap', id: session }, 'en').handout;
  expect(html).toContain('Orsk');
  expect(html).not.toContain('well');
  expect(table.attempt('scene.keep', { title: '', text: '' }).reason.code).toBe('not_playing');
});

test('a trap rolls for all at once, waits for Karma, then wounds all who failed, leaving the Soaks', () => {
  const { run, of, rules, seen } = party(
    hero('Ada', { points: 2 }),
    hero('Bo'),
    hero('Cy'),
    hero('Di', { points: 1 }),
  );
  const trap = { trait: 'agility', modifier: -2, consequence: '2d6 damage and prone' };
  const prompts = run(
    'call.roll',
    { fighters: ['Ada', 'Bo', 'Cy', 'Di'], ...trap },
    5,
    2,
    3,
    3,
    6,
    1,
    1,
    2,
    2,
  );
  expect(seen().map(({ name, steps }) => [name, steps[0].total, steps[0].good])).toEqual([
    ['Ada', 3, false],
    ['Bo', 1, false],
    ['Cy', 5, true],
    ['Di', 0, false],
  ]);
  expect(of('Bo').prone).toBe(false);
  run('call.answer', { prompt: prompts[3], step: 1, answer: { type: 'reroll' } }, 6, 2, 1);
  run('call.settle', { prompts }, 5, 4, 5, 4);
  expect(['Ada', 'Bo', 'Cy', 'Di'].map((name) => [of(name).wounds, of(name).prone])).toEqual([
    [0, true],
    [1, true],
    [0, false],
    [0, false],
  ]);
  expect(rules().queue.prompts.map(({ purpose }) => purpose)).toEqual(['soak']);
  expect(seen()[1].steps.map(({ what, total }) => [what.en, total])).toEqual([
    ['Agility', 1],
    ['Damage', 9],
  ]);
});

test('real dice are waited for, without holding up the others', () => {
  const { run, of, rules, seen, table } = party(hero('Ada', { condition: { ownDice: true } }), hero('Bo'));
  const prompts = run(
    'call.roll',
    { fighters: ['Ada', 'Bo'], trait: 'vigor', consequence: '1 Fatigue' },
    2,
    2,
  );
  expect(seen()[0]).toMatchObject({ waiting: true, steps: [{ total: null }] });
  run('call.settle', { prompts });
  expect([of('Ada').fatigue, of('Bo').fatigue, rules().queue.prompts.length]).toEqual([0, 1, 1]);
  table.reopen();
  run('call.answer', { prompt: prompts[0], step: 0, answer: { type: 'typed', typed: [{ total: 3 }] } });
  run('call.settle', { prompts });
  expect(of('Ada').fatigue).toBe(1);
  const logged = table.campaign.log.flatMap(({ events }) => events).filter(({ rolls }) => rolls);
  expect(logged.map(({ title }) => title.en)).toEqual(['Vigor', 'Vigor']);
  expect(() => run('call.roll', { fighters: ['Bo'], trait: 'vigor', consequence: 'a curse' })).toThrow(
    'not understood',
  );
});

test('the players see neither a secret roll nor an NPC’s, and time clears the rest', () => {
  const { run, seen } = party(hero('Ada'), villain('Orc'));
  run('call.settle', {
    prompts: run('call.roll', { fighters: ['Ada'], trait: 'notice', secret: true }, 2, 2),
  });
  expect(seen()).toEqual([]);
  run('call.settle', {
    prompts: run('call.roll', { fighters: ['Orc', 'Ada'], trait: 'smarts' }, 2, 2, 5, 2),
  });
  expect(seen()).toMatchObject([
    { name: 'Ada', waiting: false, steps: [{ total: 5, verdict: { en: 'Success' } }] },
  ]);
  run('clock.advance', { minutes: 10 });
  expect(seen()).toEqual([]);
});

test('the players are told who acts next, and never of somebody hidden', () => {
  const { run, table } = fightOf([
    hero('Ada'),
    villain('Lurker', { part: { hidden: true } }),
    villain('Orc'),
  ]);
  const next = () => playerView(table.campaign, null, 'en').fight.next;
  expect(next()).toBe('Orc');
  run('fight.next');
  expect(next()).toBeNull();
});

test('a fall written in a trap is one that Wind Catcher cancels', () => {
  const { table, run, of } = party(adept('Ada', 'air_sailor', { points: 1, talents: ['wind_catcher'] }));
  const prompts = run('call.roll', { fighters: ['Ada'], trait: 'agility', consequence: 'fall of 6 m' }, 2, 2);
  run('call.settle', { prompts }, 5, 5);
  expect(table.campaign.table.prompts).toMatchObject([
    { source: { kind: 'fall' }, attempts: [{ total: 12 }] },
  ]);
  run('fighter.talent', { fighter: 'Ada', talent: 'wind_catcher' });
  expect([table.campaign.table.prompts, of('Ada').wounds]).toEqual([[], 0]);
});

test('the players see the Overview’s party roll, unless it is secret', () => {
  const { run, seen } = party(hero('Ada'), hero('Bo'));
  const totals = () => seen().map(({ name, steps }) => [name, steps[0].total]);
  const call = { heroes: ['Ada', 'Bo'], trait: 'agility' };
  run('party.roll', { ...call, secret: true }, 5, 2, 3, 2);
  expect(totals()).toEqual([]);
  run('party.roll', call, 5, 2, 3, 2);
  expect(totals()).toEqual([
    ['Ada', 5],
    ['Bo', 3],
  ]);
});

test('whoever a trap left Shaken is over it by the next scene, but not in the middle of a fight', () => {
  const { table, session, scenes } = evening('', '', '');
  const encounter = skirmish(table, [hero('Ada', { condition: { shaken: true } }), villain('Orc')]);
  const fight = fightAt(table, encounter, { face: 1 });
  const shaken = () => fight.of('Ada').shaken;
  expect(shaken()).toBe(true);
  table.run('scene.finish', { session, id: scenes[0] });
  expect(shaken()).toBe(false);
  fight.run('fight.start');
  fight.run('fighter.edit', { fighters: ['Ada'], change: { shaken: true } });
  table.run('scene.finish', { session, id: scenes[1] });
  expect(shaken()).toBe(true);
});

test('the players are not asked for dice that the app will roll', () => {
  const { run, seen, rules } = party(hero('Ada', { condition: { ownDice: true } }), hero('Bo'));
  run('roll.fear', { fighters: ['Ada', 'Bo'] });
  expect(rules().queue.prompts.map(({ attempts }) => attempts.length)).toEqual([0, 0]);
  expect(seen().map(({ name }) => name)).toEqual(['Ada']);
});

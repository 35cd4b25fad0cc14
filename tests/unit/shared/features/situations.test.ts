import { beforeAll, describe, expect, test } from 'vitest';
import { demoCampaign } from '@shared/demo/demo';
import { Door } from '@shared/document/door/door';
import { loadCampaign } from '@shared/document/migrations/load';
import { viewRules } from '@shared/document/play/view';
import { draftRecap } from '@shared/features/sessions/recap';
import { situationEndOf } from '@shared/rules/situations/procedures';
import { wordEvent } from '@shared/runtime/wording';
import { playerView } from '@shared/views/players/view';
import { booklet } from '@shared/views/print/booklet';
import { steady } from '../../support/dice';
import { extras, hero, villain } from '../../support/fight';
import { randomPlay } from '../../support/random-play';
import { amidSituation, IN_SITUATIONS, PLANS } from '../../support/random/situations';
import { situationOf } from '../../support/situation';
import { openTable } from '../../support/table';

const demo = demoCampaign('savage_of_legend', 'en');
const saved = (campaign) => JSON.parse(JSON.stringify(campaign));

describe('whatever is played in a situation', () => {
  let plays;
  beforeAll(() => {
    plays = PLANS.map((plan, seed) => {
      const campaign = amidSituation(demo, plan);
      const steps = [...randomPlay({ seed, campaign, weights: IN_SITUATIONS, steps: 35 })];
      return { encounter: campaign.table.current, steps };
    });
  }, 120_000);

  test('it keeps its 54 cards, opens no turn and can be shown', () => {
    for (const { after, where } of plays.flatMap(({ steps }) =>
      steps.filter((_, index) => index % 3 === 2),
    )) {
      const fight = after.encounters[after.table.current]?.fight;
      if (!fight?.situation) continue;
      const cards = [
        ...fight.deck,
        ...fight.discards,
        ...fight.spare,
        ...fight.groups.flatMap(({ card }) => card ?? []),
      ];
      expect([cards.length, new Set(cards).size, fight.turn], where).toEqual([54, 54, null]);
      const { situation, fight: order } = playerView(after, null, 'en');
      expect([order, JSON.stringify(situation)], where).toEqual([
        null,
        expect.not.stringMatching(/NaN|undefined|^null/),
      ]);
    }
  });

  test('it opens again as it was saved, with every event worded', () => {
    for (const { after, where } of plays.flatMap(({ steps }) => [steps[15], steps.at(-1)])) {
      expect(saved(loadCampaign(JSON.stringify(after), where).campaign), where).toEqual(saved(after));
      const told = after.log.flatMap(({ events }) => events).map((event) => wordEvent(event).en);
      expect(
        told.filter((line) => /NaN|undefined|unreadable/i.test(line)),
        where,
      ).toEqual([]);
    }
  });

  test('its steps alone bring it to an outcome', () => {
    for (const { encounter, steps } of plays) {
      const { after, where } = steps.findLast(
        (step, index) => index < 20 && step.after.encounters[encounter]?.fight?.situation,
      );
      const table = openTable({ campaign: after });
      const { length, kind } = after.encounters[encounter].fight.situation.plan;
      if (length === 'dogfight' || kind === 'journey') continue;
      for (let left = 400; left > 0 && !situationEndOf(viewRules(table.campaign, encounter)); left--) {
        const [prompt] = table.campaign.encounters[encounter].fight.prompts;
        const answer = prompt && {
          type: prompt.attempts.length > 0 ? 'accept' : prompt.price ? 'skip' : 'roll',
        };
        if (prompt) table.run('roll.answer', { encounter, prompt: prompt.id, step: prompt.step, answer });
        else table.run('situation.next', { encounter });
      }
      expect(situationEndOf(viewRules(table.campaign, encounter)), where).not.toBeNull();
    }
  }, 60_000);
});

test('a situation with no foe named gets stock foes, and a scene’s gets its NPCs', () => {
  const table = openTable({ campaign: demo });
  const foesOf = (id) =>
    table.campaign.encounters[id].roster.map(({ profile, character }) => profile?.name ?? character);
  const sky = PLANS.find(({ mode }) => mode === 'air');
  expect(foesOf(table.run('situation.prepare', { situation: sky, language: 'en' }))).toEqual([
    'Drakkar raider',
  ]);
  const session = table.run('session.create');
  const npcs = [Object.values(demo.characters).find(({ role }) => role === 'npc').id];
  const id = table.run('scene.add', { session, npcs });
  expect(
    foesOf(
      table.run('scene.prepareSituation', { session, id, situation: { kind: 'social' }, language: 'en' }),
    ),
  ).toEqual(npcs);
});

test('the booklet prints a scene’s situation with its ships and its rules, and the recap tells how it ended', () => {
  const table = openTable({ campaign: demo });
  const session = table.run('session.create');
  const id = table.run('scene.add', { session, name: 'Over the pass' });
  const situation = PLANS.find(({ mode }) => mode === 'air');
  const encounter = table.run('scene.prepareSituation', { session, id, situation, language: 'en' });
  const printed = JSON.stringify(
    booklet({ audience: 'gm', campaign: table.campaign, language: 'en' }, table.campaign.sessions[session]),
  );
  for (const words of [
    'the heroes pursue',
    'Raiding Drakkar',
    'Toughness 13 (2)',
    'Critical hit',
    'Long range',
  ])
    expect(printed).toContain(words);
  table.run('scene.fight', { session, id });
  table.run('situation.hull', { encounter, side: 'foes', total: 99 }, steady(1));
  table.run('situation.end', { encounter }, steady(1));
  expect(draftRecap(table.campaign, table.campaign.sessions[session], 'en', wordEvent)).toMatch(
    /Over the pass.*The quarry is caught/,
  );
});

test('whoever stayed hidden in a situation is still unseen once it is over', () => {
  const played = situationOf({ kind: 'chase' }, [hero('Ada'), villain('Shade', { part: { hidden: true } })]);
  played.run('situation.end');
  expect(new Door(played.campaign, 'en').isUnseen('Shade')).toBe(true);
});

test('the players see neither a hidden runner, nor a ship whose whole crew is hidden', () => {
  const blocks = [hero('Ada'), villain('Shade', { part: { hidden: true } })];
  const names = (plan, more = []) =>
    playerView(
      situationOf({ kind: 'chase', ...plan }, [...blocks, ...more]).campaign,
      null,
      'en',
    ).situation.cards.map(({ name }) => name.en);
  expect(names({}, [extras('Ork %%spy%%', 2)])).toEqual(['Ada', 'Ork']);
  expect(names({ mode: 'air', ships: { heroes: 'wool_barque', foes: 'cloud_skiff' } })).toEqual([
    'Wool Barque',
  ]);
});

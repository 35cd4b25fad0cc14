import { applyPatches } from 'immer';
import { beforeAll, describe, expect, test } from 'vitest';
import { loadCampaign } from '@shared/document/migrations/load';
import { viewRules } from '@shared/document/play/view';
import { campaignWords } from '@shared/document/words';
import { mostWounds } from '@shared/rules/combat/fighter';
import { fullPool } from '@shared/rules/combat/pools';
import { previewAttack } from '@shared/rules/combat/preview';
import { orderOf, viewPrompt, viewResult } from '@shared/rules/combat/view';
import { seededDice } from '@shared/rules/dice/dice';
import { COMMANDS } from '@shared/runtime/registry';
import { wordEvent } from '@shared/runtime/wording';
import { randomPlay } from '../../../support/random-play';
import { openingCampaign } from '../../../support/random/cast';
import { amidSituation, IN_SITUATIONS, PLANS } from '../../../support/random/situations';
import { MAP_AIMS, mappedCampaign } from '../../../support/random/maps';
import { openTable } from '../../../support/table';

const RUNS = Number(process.env.PLAY_RUNS ?? 12);
const NONSENSE = new RegExp(`NaN|undefined|\\[object|${campaignWords.unreadableEvent.en}`);
const saved = (campaign) => JSON.parse(JSON.stringify(campaign));

let plays;
let steps;
beforeAll(() => {
  const gameOf = (index) => (index % 6 === 0 ? 'roll_for_shoes' : 'savage_of_legend');
  plays = Array.from({ length: RUNS }, (_, seed) => [...randomPlay({ seed, game: gameOf(seed) })]);
  const weights = { ...Object.fromEntries(Object.keys(MAP_AIMS).map((name) => [name, 8])), 'token.move': 40 };
  plays.push([...randomPlay({ seed: RUNS, campaign: mappedCampaign(RUNS, seededDice(RUNS)), weights })]);
  plays.push([
    ...randomPlay({
      seed: RUNS + 1,
      weights: { 'fight.attack': 120, 'treasure.discover': 20, 'treasure.weave': 40 },
    }),
  ]);
  steps = plays.flat();
}, 600_000);

describe('random play', () => {
  test('has most of its commands accepted', () => {
    for (const play of plays)
      expect(play.filter(({ ran }) => ran.ok).length / play.length, play[0].where).toBeGreaterThan(0.75);
  });

  test('has every command change a campaign', () => {
    const left = new Set(Object.keys(COMMANDS));
    const strike = ({ name, before, after }) => before !== after && left.delete(name);
    steps.forEach(strike);
    const aloft = amidSituation(
      plays[1][0].before,
      PLANS.find(({ mode }) => mode === 'air'),
    );
    for (const weights of [
      IN_SITUATIONS,
      { 'situation.hull': 2000 },
      { 'situation.end': 2000 },
      { 'situation.fight': 2000, 'situation.repair': 2000 },
    ])
      [...randomPlay({ seed: 1, campaign: aloft, weights, steps: 60 })].forEach(strike);
    const halted = openTable({ campaign: plays[1][0].before });
    const hero = Object.values(halted.campaign.characters).find(({ role }) => role === 'hero').id;
    halted.run('fighter.edit', { fighters: [hero], change: { ownDice: true } });
    halted.run('hazard.start', { peril: 'cold', characters: [hero] });
    halted.run('clock.advance', { minutes: 600 });
    for (const name of ['clock.resume', 'clock.stay'])
      [...randomPlay({ seed: 1, campaign: halted.campaign, weights: { [name]: 2000 }, steps: 30 })].forEach(
        strike,
      );
    // Some need a rare state, so they are given every chance wherever play has been.
    for (const [seed, { after: campaign }] of steps.filter((_, index) => index % 20 === 19).entries()) {
      if (left.size === 0) break;
      const weights = Object.fromEntries([...left].map((name) => [name, 1000]));
      [...randomPlay({ seed, campaign, weights, steps: 5 })].forEach(strike);
    }
    expect([...left], 'commands that need a line in support/random/aims.ts').toEqual([]);
  });

  test('really fights, casts, types in real dice, corrects and weaves', () => {
    const accepted = steps.filter(({ ran }) => ran.ok);
    const count = (name, fits = () => true) => accepted.filter((one) => one.name === name && fits(one.input));
    expect(count('fight.attack', ({ encounter }) => encounter).length).toBeGreaterThan(100);
    expect(count('magic.cast').length).toBeGreaterThan(60);
    expect(count('roll.answer', ({ answer }) => answer.type === 'typed').length).toBeGreaterThan(50);
    expect(count('roll.correct').length).toBeGreaterThan(15);
    expect(count('treasure.weave').length).toBeGreaterThan(4);
  });

  test('plays the same from the same seed', () => {
    expect([...randomPlay({ seed: 1 })].at(-1).after).toEqual(plays[1].at(-1).after);
  });
});

describe('whatever is played', () => {
  test('the campaign opens again as it was saved', () => {
    for (const { after, where } of steps.filter((_, index) => index % 25 === 24))
      expect(saved(loadCampaign(JSON.stringify(after), where).campaign), where).toEqual(saved(after));
  });

  test('every step and every event is worded', () => {
    for (const play of plays) {
      const events = play.at(-1).after.log.flatMap((chunk) => chunk.events);
      const words = [...events.map(wordEvent), ...play.map(({ ran }) => ran.label ?? ran.reason.text)];
      expect(words.filter(({ fr, en }) => !fr || NONSENSE.test(fr + en))).toEqual([]);
    }
  });

  test('a fight keeps its 54 cards and can be shown', () => {
    for (const { after, where } of steps) {
      const { current } = after.table;
      if (!after.encounters[current]?.fight) continue;
      const rules = viewRules(after, current);
      const { deck, discards, spare, groups, results, prompts } = rules.fight;
      const cards = [...deck, ...discards, ...spare, ...groups.flatMap(({ card }) => card ?? [])];
      expect([cards.length, new Set(cards).size], where).toEqual([54, 54]);
      const [first, second = first] = rules.fighters;
      const shown = [
        orderOf(rules).map(({ name }) => name),
        prompts.map((prompt) => viewPrompt(rules, prompt).workings),
        results.slice(-3).map((result) => viewResult(rules, result).verdict),
        first &&
          String(
            Object.values(
              previewAttack(rules, { attackers: [first], targets: [second], chips: {}, boosts: [] }).pairs[0]
                .odds,
            ),
          ),
      ];
      expect(JSON.stringify(shown), where).not.toMatch(NONSENSE);
    }
  });

  test('play at the table overdraws no pool, passes no limit on wounds and changes no template', () => {
    const atTable = /^(fight|fighter|roll|effect|magic)\./;
    const faults = [];
    for (const { name, before, after, where } of steps.filter((step) => atTable.test(step.name))) {
      const fightersOf = (campaign) =>
        campaign.encounters[before.table.current] ? viewRules(campaign, before.table.current).fighters : [];
      // The GM may have lowered a Circle or taken an Edge away since the points were spent.
      const broken = (campaign) =>
        fightersOf(campaign).filter(
          (one) =>
            one.condition.wounds > mostWounds(one.sheet) ||
            Math.max(one.condition.karmaSpent, one.condition.benniesSpent) > fullPool(one),
        );
      if (broken(after).length > broken(before).length) faults.push(where);
      // Somebody made a template in mid-fight fights on in person.
      const inPerson = fightersOf(before).map(({ id }) => id);
      const templates = Object.values(before.characters).filter(
        ({ id, role }) => role === 'template' && !inPerson.includes(id),
      );
      if (name.startsWith('fight.') && templates.some((one) => one !== after.characters[one.id]))
        faults.push(where);
    }
    expect(faults).toEqual([]);
  });

  test('undo restores and redo repeats, in the history and in a window that follows its patches', () => {
    for (let seed = 0; seed < RUNS / 4; seed++) {
      const game = seed === 0 ? 'roll_for_shoes' : 'savage_of_legend';
      const campaign = openingCampaign(game, seed, seededDice(seed));
      const start = structuredClone(campaign);
      let window = start;
      let history;
      const follow = ({ patches = [] }) => (window = applyPatches(window, structuredClone(patches)));
      for (const { ran, table } of randomPlay({ seed, campaign })) {
        follow(ran);
        ({ history } = table);
      }
      const end = structuredClone(history.campaign);
      expect(window).toEqual(end);
      for (let undone; (undone = history.undo());) follow(undone);
      expect([history.campaign, window]).toEqual([start, start]);
      for (let redone; (redone = history.redo());) follow(redone);
      expect([history.campaign, window]).toEqual([end, end]);
    }
  });
});

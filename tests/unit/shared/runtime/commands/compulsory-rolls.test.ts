import { expect, test } from 'vitest';
import { viewRules } from '@shared/document/play/view';
import { pointsOf } from '@shared/rules/combat/pools';
import { rollerOf } from '@shared/rules/combat/queue';
import { isCompulsory, isMoot } from '@shared/rules/combat/resolve';
import { randomPlay } from '../../../support/random-play';

/** A hasty GM, who would rather go on than answer. */
const WEIGHTS = {
  'roll.answer': 90,
  'fight.next': 50,
  'fight.damage': 30,
  'fight.end': 8,
  'fight.pause': 3,
  'fight.remove': 3,
  'clock.advance': 12,
  'clock.resume': 8,
  'thing.delete': 3,
  'roll.fear': 8,
  'roll.hazard': 8,
};

const placesOf = ({ encounters }) => [null, ...Object.keys(encounters).filter((id) => encounters[id].fight)];
const queueAt = (campaign, place) => (place ? campaign.encounters[place].fight : campaign.table);
const all = (campaign, list) => placesOf(campaign).flatMap((place) => queueAt(campaign, place)[list]);
const eventsOf = ({ log }) => log.flatMap(({ events }) => events);
const skipsOf = (campaign) => eventsOf(campaign).filter(({ type }) => type === 'combat.skipped');

/** What became of a compulsory roll that was waiting before a step. */
function fateOf(prompt, place, { name, input, after }) {
  if (all(after, 'prompts').some(({ id }) => id === prompt.id)) return 'waiting';
  const logged = eventsOf(after).flatMap((event) => (event.prompt === prompt.id ? event.type : []));
  if (logged.includes('combat.skipped')) return 'skipped';
  if (logged.includes('combat.roll') || logged.includes('combat.damage')) return 'resolved';
  if (all(after, 'results').some(({ dropped }) => dropped.some(({ id }) => id === prompt.id))) return 'moot';
  const rules = viewRules(after, after.encounters[place] ? place : null);
  if (isMoot(rules, prompt, rollerOf(rules, prompt))) return 'moot';
  const causeTakenBack = name === 'roll.correct' && prompt.cause !== null;
  const fallCaught = name === 'fighter.talent' && input.talent === 'wind_catcher';
  return causeTakenBack || fallCaught ? 'moot' : 'vanished';
}

/** The results of a step that nobody answered, those raised within it included, with their rollers as they were. */
function unanswered({ name, input, before, after }) {
  const known = new Set(all(before, 'results').map(({ prompt }) => prompt.id));
  const rolled = all(before, 'prompts').flatMap(({ id, attempts }) => (attempts.length > 0 ? id : []));
  const answered = name === 'roll.answer' ? input.prompt : undefined;
  return all(after, 'results').flatMap(({ prompt, skipped }) => {
    const roller = before.characters[prompt.roller];
    if (!roller || known.has(prompt.id) || rolled.includes(prompt.id) || prompt.id === answered) return [];
    return { prompt, skipped, roller };
  });
}

function expectHeroesAsked(step) {
  const { name, after, where } = step;
  for (const { prompt, skipped, roller } of unanswered(step)) {
    const told = `${where}, ${prompt.purpose ?? 'damage'}`;
    const announced = prompt.kind === 'damage' && prompt.dice.length === 0;
    if (!skipped && !announced && name !== 'fighter.edit') expect(roller.condition.ownDice, told).toBe(false);
    const hero = roller.role === 'hero' && viewRules(after, null).find(roller.id);
    if (skipped && hero && prompt.price === 'benny') expect(pointsOf(hero), told).toBe(0);
  }
}

test('no compulsory roll vanishes, is skipped unasked, or is made in the stead of real dice', () => {
  const met = new Set();
  for (const seed of [1, 2, 3, 4])
    for (const step of randomPlay({ seed, steps: 200, weights: WEIGHTS })) {
      const { name, input, before, after, ran, table, where } = step;
      if (!ran.ok) continue;
      expectHeroesAsked(step);
      const skipping = input.answer?.type === 'skip' || (name === 'roll.correct' && input.cancel);
      expect(skipsOf(after).length - skipsOf(before).length, where).toBeLessThanOrEqual(skipping ? 1 : 0);
      for (const place of placesOf(before)) {
        const rules = viewRules(before, place);
        for (const prompt of rules.queue.prompts.filter((one) => isCompulsory(rules, one))) {
          const fate = fateOf(prompt, place, step);
          met.add(fate).add(`${name} ${fate}`);
          expect(fate, `${where}, ${prompt.purpose ?? 'damage'}`).not.toBe('vanished');
          const realDice = prompt.attempts.length === 0 && rollerOf(rules, prompt)?.condition.ownDice;
          if (fate === 'skipped' || (fate === 'resolved' && realDice))
            expect([name, input.prompt], where).toEqual(['roll.answer', prompt.id]);
        }
      }
      if (name === 'fight.start') {
        const fighters = viewRules(after, input.encounter).fighters.flatMap(({ id, hero }) =>
          hero ? id : [],
        );
        table.attempt('fighter.edit', {
          encounter: input.encounter,
          fighters,
          change: { ownDice: seed > 1 },
        });
      }
    }
  const stopped = ['fight.next', 'fight.end', 'clock.advance'].map((name) => `${name} waiting`);
  expect([...met]).toEqual(expect.arrayContaining(['resolved', 'skipped', ...stopped]));
}, 60_000);

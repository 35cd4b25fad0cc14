import { expect, test } from 'vitest';
import { firstTrial, measureWorth, worthTrials } from '@shared/features/treasures/worth';
import { Simulation } from '@shared/tools/forecast/simulation';
import { soldier } from '../../../support/forecast';
import { MAIL, SWORD, treasureTable } from '../../../support/treasure';

const bonus = (stat, value) => ({ type: 'custom', text: '', cost: 1, modifiers: [{ stat, value }] });

function trial(base, ...ranks) {
  const { table, character, addHero, make } = treasureTable({
    possessions: [{ id: 'sword', gear: 'long_sword' }],
  });
  const friend = addHero({ name: 'Brand', possessions: [{ id: 'sword', gear: 'long_sword' }] });
  const id = make(base, ...ranks);
  const recruits = [{ side: 'foes', count: 6, profile: soldier('Bandit', { fighting: 10, armor: 4 }) }];
  const encounter = table.run('encounter.add', { name: 'Ambush', recruits });
  const trials = (bearer = character) =>
    worthTrials(table.campaign, table.campaign.treasures[id], bearer, encounter);
  return { table, friend, encounter, trials };
}

async function measured(trials) {
  let lines;
  for await (lines of measureWorth(trials, async (lineup) => new Simulation(lineup, 'full', 1).run(80)));
  return lines;
}

test('a modest Rank is a plus, and one that does the killing outshines its bearer', async () => {
  const great = [bonus('damage', 20), bonus('roll', 6)];
  const [bare, held, modest, mighty] = await measured(trial(SWORD, [{ type: 'damage' }], great).trials());
  expect([bare, held, modest].map(({ outshines }) => outshines)).toEqual([[], [], []]);
  expect(mighty.outshines).toContain('blows');
  expect(mighty.wins).toBeGreaterThan(held.wins + 0.1);
});

test('armor that no blow passes outshines its bearer', async () => {
  const [, , woven] = await measured(trial(MAIL, [bonus('armor', 30)]).trials());
  expect(woven.taken).toBeLessThan(0.1);
  expect(woven.outshines).toContain('shelter');
});

test('it is tried on anybody: its holder loses it, and an outsider joins the party', () => {
  const { table, friend, trials } = trial(MAIL, [{ type: 'armor' }]);
  const armors = ({ lineups }) =>
    lineups.map(({ entrants }) => entrants.slice(0, 2).map(({ base }) => base.armor));
  expect(armors(trials(friend))).toEqual([
    [0, 0],
    [0, 2],
    [0, 3],
  ]);
  const [stranger] = table.run('character.add', { characters: [{ ...soldier('Stranger'), role: 'npc' }] });
  expect(trials(stranger)).toMatchObject({ side: 'heroes' });
  expect(trials(stranger).lineups[0].entrants).toHaveLength(9);
});

test('an encounter with no foe gives no trial', () => {
  const { table, friend } = trial(MAIL, []);
  const encounter = table.run('encounter.add', { name: 'Picnic', recruits: [] });
  expect(
    worthTrials(table.campaign, Object.values(table.campaign.treasures)[0], friend, encounter),
  ).toBeNull();
});

test('the fight that is tried first is one against a Wild Card, if there is any', () => {
  const { table, encounter } = trial(SWORD);
  expect(firstTrial(table.campaign).id).toBe(encounter);
  const recruits = [{ side: 'foes', profile: { ...soldier('Chief'), wildCard: true } }];
  const climax = table.run('encounter.add', { name: 'Lair', recruits });
  expect(firstTrial(table.campaign).id).toBe(climax);
});

import { expect, test } from 'vitest';
import { lineupOf } from '@shared/features/encounters/lineup';
import { Simulation } from '@shared/tools/forecast/simulation';
import { feat, FEATS, treasureOf } from '../../../support/feats';
import { forecast, maud, prepare, soldier } from '../../../support/forecast';
import { RING } from '../../../support/treasure';

/** Maud, with a ring of these powers, against five soldiers. */
function ringed(...feats) {
  const prepared = prepare([{ profile: soldier('Soldier', { fighting: 8 }), count: 5 }]);
  const { table, encounter } = prepared;
  const { profile } = maud();
  const [character] = table.run('character.add', {
    characters: [{ ...profile, build: { ...profile.build, circle: 3 } }],
  });
  const id = table.run('treasure.create', { design: treasureOf('Ring', feats, [], RING), bearer: character });
  table.run('treasure.weave', { id, character, rank: 1, override: true });
  const solo = table.run('encounter.add', {
    name: 'Solo',
    recruits: [
      { character, side: 'heroes' },
      { profile: table.campaign.encounters[encounter].roster.at(-1).profile, count: 5 },
    ],
  });
  return { table, encounter: solo, character, id };
}
const wins = (prepared, start = 'present') => forecast(prepared, { runs: 200, start }).heroesWin;

const bears = feat('bears', {
  uses: { per: 'fight' },
  outcomes: [{ type: 'conjure', name: 'Bear', count: 2, die: { faces: 10, bonus: 0 } }],
});

test.each([FEATS.fireball, FEATS.breath, FEATS.dodge, bears])('a treasure’s $id wins fights', (power) => {
  expect(wins(ringed(power))).toBeGreaterThan(wins(ringed()) + 0.05);
});

test('charges that are spent today are not counted on, unless the heroes start fresh', () => {
  const prepared = ringed(FEATS.fireball);
  const { table, character: fighter, id } = prepared;
  table.run('feat.setUses', { fighter, key: `${id}/fireball`, left: 0 });
  expect(wins(prepared)).toBe(wins(ringed()));
  expect(wins(prepared, 'fresh')).toBeGreaterThan(wins(ringed(), 'fresh') + 0.05);
});

test('a mark placed in one simulated fight is gone by the next', () => {
  const horror = soldier('Horror', { wildCard: true, fighting: 10 });
  const feats = [
    feat('agony', {
      trigger: 'turn',
      targets: { who: 'foes', only: 'marked' },
      outcomes: [{ type: 'shaken' }],
    }),
    feat('brand', { trigger: 'hit', outcomes: [{ type: 'mark' }] }),
  ];
  const { table, encounter } = prepare([
    maud(),
    { profile: { ...horror, build: { ...horror.build, feats } } },
  ]);
  const simulation = () => new Simulation(lineupOf(table.campaign, encounter, 'fresh'), 'full', 1);
  const used = simulation();
  const stories = [0, 1, 2, 3, 4, 5, 6, 7].map((index) => used.story(index));
  expect(JSON.stringify(stories[0]) + JSON.stringify(stories[1])).toContain('"marked"');
  expect(stories).toEqual(stories.map((_, index) => simulation().story(index)));
});

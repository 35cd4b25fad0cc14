import { expect, test } from 'vitest';
import { DAY, HOUR } from '@shared/rules/content/units';
import { wordStanding } from '@shared/rules/situations/describe';
import { bandOf, creaturesOf } from '@shared/features/situations/foes';
import { HABITATS } from '@shared/rules/content/habitats';
import { kmADay, kmCovered } from '@shared/rules/situations/journey';
import { situationSchema } from '@shared/rules/situations/schema';
import { SHIPS } from '@shared/rules/situations/ships';
import { playerView } from '@shared/views/players/view';
import { card, hero } from '../../../support/fight';
import { oddsOf, situationOf } from '../../../support/situation';

const FAIR = [4, 4];
const MORNING = 8 * HOUR;
const journey = (cards, plan = {}, options = {}) =>
  situationOf({ kind: 'journey', km: 95, ...plan }, [hero('Ada', { skills: { survival: 6 } }), hero('Bo')], {
    cards,
    ...options,
  });
const elapsed = (played) => played.campaign.clock.minutes - MORNING;
const suits = (played) =>
  played
    .progress()
    .days.at(-1)
    .happenings.map(({ suit }) => suit);

test.each([
  [{}, 38],
  [{ terrain: 'forest' }, 26],
  [{ terrain: 'swamp' }, 13],
  [{ terrain: 'mountains' }, 6],
  [{ mounted: true }, 64],
  [{ terrain: 'mountains', ship: 'wool_barque' }, 200],
])('%j makes %i km a day', (plan, km) => {
  const played = journey([]);
  expect(kmADay(situationSchema.parse({ kind: 'journey', ...plan }), [played.find('Ada')])).toBe(km);
});

test('the slowest decides, and a flier ignores the ground', () => {
  const blocks = [
    hero('Ada', { abilities: [{ id: 'flight', figure: 8 }] }),
    hero('Bo', { stated: { pace: 8 } }),
  ];
  const played = situationOf({ kind: 'journey', terrain: 'swamp' }, blocks);
  const pace = (...names) => kmADay(played.progress().plan, names.map(played.find));
  expect([pace('Ada'), pace('Ada', 'Bo')]).toEqual([51, 26]);
});

test('wounds slow a flier, and a mount that is down carries nobody', () => {
  const blocks = [
    hero('Ada', { abilities: [{ id: 'flight', figure: 8 }], condition: { wounds: 2 } }),
    hero('Horse', { stated: { pace: 12 } }),
  ];
  const played = situationOf({ kind: 'journey', terrain: 'swamp' }, blocks);
  played.bond('Horse', 'Ada', 'mount');
  const pace = (mounted) => kmADay({ ...played.progress().plan, mounted }, ['Ada', 'Horse'].map(played.find));
  expect([pace(false), pace(true)]).toEqual([38, 51]);
  played.edit('Horse', { status: 'incapacitated' });
  expect(pace(true)).toBe(38);
});

test('quiet days pass in one step, a storm halves one, and the last ends on arrival', () => {
  const played = journey(['2s', '10c', '5h']);
  played.step(...FAIR, 1, 1, ...FAIR);
  expect(played.progress().days.map(({ km, weather }) => `${weather} ${km}`)).toEqual([
    'fair 38',
    'storm 19',
    'fair 38',
  ]);
  expect([played.outcome(), elapsed(played)]).toEqual(['Journey’s end', 2 * DAY + 8 * HOUR]);
});

test('a ship whose speed a chase has halved makes half the way, until it is repaired', () => {
  const played = journey([], { ship: 'wool_barque', km: 400, patrolled: true }, { start: false, face: 4 });
  played.table.reopen(({ table }) => (table.hulls = { wool_barque: [{ what: 'slowed', value: 1 }] }));
  const slowed = oddsOf(played, 20).days.en;
  played.run('fight.start');
  played.run('clock.remind', { text: 'The yard', minutes: DAY + HOUR });
  played.step();
  played.run('situation.repair', { ship: 'wool_barque' });
  played.step();
  expect(played.progress().days.map(({ km }) => km)).toEqual([100, 100, 200]);
  expect(slowed).toMatch(/^\D*[45]/);
});

test('a party that sets out in the evening waits for the morning', () => {
  const played = journey(['Jh'], {}, { start: false });
  played.wait(11 * HOUR);
  played.run('fight.start');
  played.step(...FAIR, 1);
  expect(elapsed(played)).toBe(DAY + 4 * HOUR);
});

test('patrolled land draws no card', () => {
  const played = journey([], { patrolled: true, km: 19 });
  played.step(...FAIR);
  expect([played.progress().days[0].cards, elapsed(played)]).toEqual([[], 4 * HOUR]);
});

test('it stops at midday for people, and hides that card from the players until the day is over', () => {
  const played = journey(['3s', 'Jh', 'Qd']);
  played.step(...FAIR, ...FAIR, 1);
  expect([suits(played), elapsed(played), kmCovered(played.progress())]).toEqual([
    ['hearts'],
    DAY + 4 * HOUR,
    38,
  ]);
  const seen = () => playerView(played.campaign, null, 'en').situation.cards.map((day) => day.card?.rank);
  expect(seen()).toEqual([3, undefined]);
  played.table.reopen();
  played.step(...FAIR, 1);
  expect([suits(played), seen()]).toEqual([['diamonds'], [3, 11, undefined]]);
});

test('an obstacle costs the day unless the guide gets past it', () => {
  const played = journey(['Kc', 'Ac']);
  played.step(...FAIR, 1, 2, 1);
  played.step(...FAIR, 1, 4, 1);
  expect([played.result('journey_obstacle', 'Ada').trait, kmCovered(played.progress())]).toEqual([
    'survival',
    0,
  ]);
  played.run('roll.correct', { result: played.state.results[0].prompt.id, typed: [{ total: 4 }] });
  expect(kmCovered(played.progress())).toBe(38);
});

test('a Joker brings two suits at once', () => {
  const played = journey(['joker', '2h', '3d']);
  played.step(...FAIR, 1, 1);
  expect(suits(played)).toEqual(['hearts', 'diamonds']);
});

test('a real card plays one day', () => {
  const played = journey([]);
  played.run('situation.next', { card: card('4h') }, ...FAIR);
  expect([played.progress().days.length, elapsed(played)]).toEqual([1, DAY]);
});

test('enemies of the habitat get a fight of their own, and the journey goes on after it', () => {
  const played = journey(['Ks'], { terrain: 'swamp' }, { face: 4 });
  played.step();
  const { foes } = played.progress().days[0].happenings[0];
  expect(creaturesOf('swamp').map(({ id }) => id)).toContain(foes.creature);
  const encounter = played.table.run('situation.fight', { encounter: played.encounter, language: 'en' });
  const members = played.campaign.encounters[encounter].fight.groups.flatMap((group) => group.members);
  expect([played.campaign.table.current, members.length]).toEqual([encounter, 2 + foes.count]);
  played.table.run('fight.end', { encounter });
  played.step();
  expect([played.campaign.table.current, played.state.round]).toEqual([played.encounter, 2]);
});

test('it stops for a reminder, and for a roll that holds the clock', () => {
  const played = journey([], { patrolled: true, km: 900 }, { face: 4 });
  played.run('clock.remind', { text: 'Full moon', minutes: DAY + HOUR });
  played.step();
  expect(elapsed(played)).toBe(DAY + HOUR);
  const told = played.campaign.log.filter(({ encounter }) => encounter).flatMap(({ events }) => events);
  expect(told.at(-1).type).toBe('clock.reminded');
  played.table.run('fighter.edit', {
    fighters: [played.find('Bo').id],
    change: { wounds: 1, ownDice: true },
  });
  played.step();
  expect([elapsed(played), played.campaign.table.prompts[0].purpose]).toEqual([
    6 * DAY + HOUR,
    'natural_healing',
  ]);
  played.step();
  expect(elapsed(played)).toBe(6 * DAY + HOUR);
});

test('its odds are those of a card a day', () => {
  const { campaign, encounter } = journey([], { km: 10 }, { start: false });
  const { shares, days } = oddsOf({ campaign, encounter }, 500);
  expect(shares[0].chance).toBeCloseTo(18 / 54, 1);
  expect(days.en).toMatch(/^1 /);
});

test('every habitat has enemies, and every ship a crew', () => {
  expect(HABITATS.filter((habitat) => creaturesOf(habitat).length < 3)).toEqual([]);
  expect(
    Object.values(SHIPS).filter(({ boarders }) => bandOf(boarders.creature, 1, 'en').length === 0),
  ).toEqual([]);
});

test('a list tells a journey by its day, and not by a round', () => {
  const played = situationOf({ kind: 'journey', km: 10, patrolled: true }, [hero('Ada')], { face: 4 });
  expect(wordStanding(played.state).en).toBe('Journey');
  played.step();
  expect(wordStanding(played.state).en).toBe('Journey · Day 1');
});

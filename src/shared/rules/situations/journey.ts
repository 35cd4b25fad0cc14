import { askRoll, type Asking } from '@shared/rules/combat/ask';
import { draw, JACK, shuffleIn, suitOf, valueOf, type Suit } from '@shared/rules/combat/cards';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { isOut, paceAloft, paceOf } from '@shared/rules/combat/fighter';
import { rollKind } from '@shared/rules/combat/roll-kind';
import type { Habitat } from '@shared/rules/content/habitats';
import { DAY, HOUR } from '@shared/rules/content/units';
import { pick } from '@shared/rules/dice/draw';
import type { Text } from '@shared/text/text';
import { HAPPENINGS } from './happenings';
import { ablest, addDeed, hasDeed, SITUATION_ROLL, stakeSchema, type Procedure } from './progress';
import { byTheCrew, USUAL_MOUNT } from './runners';
import type { Happening, Hulls, Journey, Progress, TravelDay, Weather } from './schema';
import { SHIPS } from './ships';
import { rollNames, stepWords } from './words';

const HOURS_A_DAY = 8;
const KM_A_MILE = 1.6;
const SLOWEST = 0.5;
/** A march starts at this hour, and nobody sets out after the other. */
const [DEPARTURE, LATEST_DEPARTURE] = [8 * HOUR, 14 * HOUR];

/** Miles an hour that the ground takes off. */
const ROUGHNESS: Record<Habitat, number> = {
  road: 0,
  plains: 0,
  hills: 1,
  forest: 1,
  wastes: 1,
  jungle: 2,
  swamp: 2,
  mountains: 3,
  river: 1,
  sky: 0,
};

/** By 2d6, up to each figure: the weather, and the share of a day's distance that it allows. */
const WEATHER: readonly { most: number; weather: Weather; share: number }[] = [
  { most: 2, weather: 'storm', share: 0.5 },
  { most: 3, weather: 'fog', share: 0.75 },
  { most: 5, weather: 'rain', share: 0.75 },
  { most: 6, weather: 'overcast', share: 1 },
  { most: 10, weather: 'fair', share: 1 },
  { most: 12, weather: 'wind', share: 1 },
];

/** Draws enemies from the bestiary, which the rules do not know. */
export type MeetFoes = (habitat: Habitat) => { creature: string; count: number; told: Text };

export function travellersOf(rules: RulesContext, { travellers }: Progress): Fighter[] {
  return travellers
    .flatMap((id) => rules.find(id) ?? [])
    .filter(({ condition }) => condition.status !== 'dead');
}

/** A ship keeps to its own element, whatever lies below. */
export function habitatOf({ ship, terrain }: Journey): Habitat {
  return ship ? (SHIPS[ship].sails === 'air' ? 'sky' : 'river') : terrain;
}

export function isInTheWilds({ ship, terrain }: Journey): boolean {
  return !ship && terrain !== 'road';
}

/** How many times critical hits have halved the speed of the heroes' ship since it was last repaired. */
export function timesSlowed({ ship }: Journey, hulls: Hulls = {}): number {
  return (ship && hulls[ship]?.find(({ what }) => what === 'slowed')?.value) ?? 0;
}

/** In fair weather. The slowest decides, and whoever is down is carried at the slowest pace of all. */
export function kmADay(plan: Journey, party: readonly Fighter[], hulls?: Hulls): number {
  if (plan.ship) return Math.ceil(SHIPS[plan.ship].kmADay / 2 ** timesSlowed(plan, hulls));
  const speedOf = (one: Fighter): number => {
    const mount = party.find(
      (beast) => beast.bond?.as === 'mount' && beast.bond.master === one.id && !isOut(beast),
    );
    if (!plan.mounted && isOut(one)) return SLOWEST;
    const mover = plan.mounted ? mount : one;
    const afoot = (mover ? paceOf(mover) : USUAL_MOUNT.pace) / 2 - ROUGHNESS[plan.terrain];
    return Math.max(SLOWEST, afoot, mover ? paceAloft(mover) / 2 : 0);
  };
  const speeds = party.filter(({ bond }) => !bond).map(speedOf);
  return Math.round((speeds.length > 0 ? Math.min(...speeds) : SLOWEST) * HOURS_A_DAY * KM_A_MILE);
}

/** What a day adds to the way, which is nothing if an obstacle held the party up. */
export function kmOf(progress: Progress, day: TravelDay): number {
  return hasDeed(progress, 'delay', { round: day.id }) ? 0 : day.km;
}

export function kmCovered(progress: Progress<Journey>): number {
  const done = progress.days.filter(({ stage }) => stage === 'done');
  return Math.min(
    progress.plan.km,
    done.reduce((sum, day) => sum + kmOf(progress, day), 0),
  );
}

function nextDeparture(minutes: number): number {
  return minutes + ((DEPARTURE - (minutes % DAY) + DAY) % DAY);
}

/** When the day under way next needs the GM: halfway through the march for a happening, else at its end. */
export function nextStopOf(progress: Progress<Journey>, day: TravelDay): number {
  const share = (progress.plan.km - kmCovered(progress)) / kmOf(progress, day);
  const march = Math.ceil(Math.min(1, share) * HOURS_A_DAY) * HOUR;
  if (day.stage === 'begun' && day.happenings.length > 0) return day.start + march / 2;
  return share <= 1 ? day.start + march : nextDeparture(day.start + march);
}

function cardsOfDay(rules: RulesContext, real?: number): number[] {
  const fight = rules.fight!;
  const cards = [real ?? draw(rules, fight)!];
  while (suitOf(cards[0]!) === null && cards.filter((card) => suitOf(card)).length < 2)
    cards.push(draw(rules, fight)!);
  fight.discards.push(...cards.slice(real === undefined ? 0 : 1));
  if (fight.jokerDealt) shuffleIn(fight);
  fight.jokerDealt = false;
  return cards;
}

function happeningOf(rules: RulesContext, habitat: Habitat, suit: Suit, meet: MeetFoes): Happening {
  if (suit !== 'spades')
    return {
      suit,
      told: pick(rules.dice, HAPPENINGS[habitat === 'sky' || habitat === 'river' ? habitat : 'land'][suit]),
    };
  const { told, creature, count } = meet(habitat);
  return { suit, told, foes: { creature, count, encounter: null } };
}

/** A Jack or better brings what its suit says; a Joker, what the next two cards' suits do. */
export function beginDay(
  rules: RulesContext,
  progress: Progress<Journey>,
  meet: MeetFoes,
  hulls: Hulls | undefined,
  real?: number,
): void {
  const { plan, days } = progress;
  const total = rules.dice.roll(6) + rules.dice.roll(6);
  const { weather, share } = WEATHER.find(({ most }) => total <= most)!;
  const cards = plan.patrolled ? [] : cardsOfDay(rules, real);
  const telling = cards.length > 1 ? cards : cards.filter((card) => valueOf(card) >= JACK);
  const suits = new Set(telling.flatMap((card) => suitOf(card) ?? []));
  const hour = rules.now % DAY;
  days.push({
    id: (rules.fight!.round = days.length + 1),
    start: hour >= DEPARTURE && hour <= LATEST_DEPARTURE ? rules.now : nextDeparture(rules.now),
    km: Math.max(1, Math.round(share * kmADay(plan, travellersOf(rules, progress), hulls))),
    weather,
    cards,
    happenings: [...suits].map((suit) => happeningOf(rules, habitatOf(plan), suit, meet)),
    stage: 'begun',
  });
}

export function enemiesInSight({ days }: Progress): Happening['foes'] {
  const day = days.at(-1);
  return day?.stage === 'met' ? day.happenings.find(({ foes }) => foes)?.foes : undefined;
}

function guiding({ ship }: Journey): Asking {
  return { trait: ship ? 'air_sailing' : 'survival', title: rollNames.obstacle, enough: 1 };
}

export function guideOf(rules: RulesContext, plan: Journey, party: readonly Fighter[]): Fighter | undefined {
  const able = party.filter((one) => !isOut(one) && !one.bond);
  return ablest(rules, able, plan.leads.heroes, () => guiding(plan));
}

export const OBSTACLE_ROLL = rollKind({
  ...SITUATION_ROLL,
  purpose: 'journey_obstacle',
  name: rollNames.obstacle,
  data: stakeSchema,
  stakes: () => stepWords.dayAtStake,
  resolve(rules, { prompt, successes }) {
    if (successes === 0) addDeed(rules, prompt.data, 'delay');
  },
});

/** The party comes upon what the day holds. An obstacle tests the guide, or a ship's crew if nobody can sail. */
export function meetHappenings(rules: RulesContext, progress: Progress<Journey>, day: TravelDay): void {
  const { plan } = progress;
  day.stage = 'met';
  const guide = guideOf(rules, plan, travellersOf(rules, progress));
  if (!guide || !day.happenings.some(({ suit }) => suit === 'clubs')) return;
  const asking = guiding(plan);
  const crewed = plan.ship && !guide.sheet.skills.air_sailing && byTheCrew(SHIPS[plan.ship], asking);
  askRoll(rules, guide, OBSTACLE_ROLL, crewed || asking, { round: day.id, side: 'heroes' });
}

export const JOURNEY: Procedure<Journey> = {
  rounds: () => null,
  settled: (progress) =>
    kmCovered(progress) >= progress.plan.km ? { how: 'arrived', winner: 'heroes' } : null,
  forfeit: (rules, progress) =>
    travellersOf(rules, progress).length > 0 ? null : { how: 'dropped', winner: null },
  // Travel moves the clock, which only its command can do.
  step: (_rules, { plan, days }) => ({
    label: days.length > 0 ? stepWords.travelOn : stepWords.setOut,
    drawsCard: plan.patrolled ? undefined : stepWords.cardDrawn,
    take: () => undefined,
  }),
};

import { askRoll } from '@shared/rules/combat/ask';
import { discard, draw, handCard, suitOf, valueOf } from '@shared/rules/combat/cards';
import type { RANGES } from '@shared/rules/combat/chips';
import type { RulesContext } from '@shared/rules/combat/context';
import { dealDamage } from '@shared/rules/combat/damage';
import { forMinutes } from '@shared/rules/combat/effects';
import { tire } from '@shared/rules/combat/fatigue';
import { WORST_FATIGUE } from '@shared/rules/combat/fighter';
import { rollKind } from '@shared/rules/combat/roll-kind';
import { cardSchema } from '@shared/rules/combat/schema';
import { HELP_ROLL } from '@shared/rules/combat/trait-rolls';
import { HOUR } from '@shared/rules/content/units';
import { situationEvents } from './events';
import {
  addDeed,
  deedsOf,
  hasDeed,
  isOfKind,
  openRound,
  progressOf,
  rivalOf,
  roundOf,
  SITUATION_ROLL,
  stakeSchema,
  standing,
  totalOf,
  type Procedure,
  type Step,
} from './progress';
import {
  handling,
  maneuverOf,
  nameOfRunner,
  runnerAt,
  runnersOf,
  shipOfSide,
  stakeOf,
  type Runner,
} from './runners';
import { CAMPS, type Chase, type Progress } from './schema';
import { collide, collisionDice } from './ship-damage';
import { partNames, rollNames, stepWords } from './words';

const LENGTHS = { standard: 5, extended: 10, dogfight: null };
const [JACK, KING] = [11, 13];
const DEUCE = 2;
/** More cards than this would only empty the deck. */
const LARGEST_HAND = 6;

export type Range = (typeof RANGES)[number];

/** How near a card brings its holder; null when it allows no attack. */
export function rangeOfCard(card: number | null): Range | null {
  const value = card === null ? DEUCE : valueOf(card);
  if (value >= KING) return suitOf(card!) === 'clubs' ? null : 'short';
  return value >= JACK ? 'medium' : value > DEUCE ? 'long' : null;
}

/** The modifier of the roll that a Club calls for; null when it calls for none. */
export function perilOf(card: number | null): number | null {
  if (card === null || suitOf(card) !== 'clubs' || valueOf(card) >= KING) return null;
  return valueOf(card) >= JACK ? 0 : valueOf(card) > DEUCE ? -2 : -4;
}

/** The highest that brings no roll and allows an attack; failing that, no roll. The GM may keep another. */
function cardToKeep(cards: readonly number[]): number {
  const safe = cards.filter((card) => perilOf(card) === null);
  return Math.max(...[safe.filter(rangeOfCard), safe, cards].find(({ length }) => length > 0)!);
}

/** All aboard a ship act on its card, and so have its Joker's bonus for as long as it holds one. */
export function shareJokers(rules: RulesContext): void {
  const progress = progressOf(rules.fight);
  if (!isOfKind(progress, 'chase')) return;
  for (const side of CAMPS.filter((one) => shipOfSide(progress.plan, one))) {
    const joker = rules.fight!.groups.some(
      (group) => group.side === side && group.card !== null && suitOf(group.card) === null,
    );
    for (const { group } of standing(rules, side)) group!.joker = joker;
  }
}

function drawHand(rules: RulesContext, successes: number): number[] {
  const fight = rules.fight!;
  const drawn = Array.from({ length: Math.min(successes, LARGEST_HAND) }, () => draw(rules, fight));
  const cards = drawn.filter((card) => card !== null);
  fight.discards.push(...cards);
  return cards;
}

export const MANEUVER_ROLL = rollKind({
  ...SITUATION_ROLL,
  purpose: 'chase_maneuver',
  name: rollNames.maneuver,
  data: stakeSchema,
  decline: (rules, _roller, { data }) => addDeed(rules, data, 'maneuver'),
  resolve(rules, { prompt: { data }, successes }) {
    const fight = rules.fight!;
    const progress = progressOf(fight);
    if (!isOfKind(progress, 'chase')) return;
    // A corrected roll is applied as of its own round, whose cards may be gone.
    const isPast = hasDeed(progress, 'opened', { round: data.round + 1 });
    const runner = isPast ? undefined : runnerAt(rules, progress, data.group);
    const cards = runner && !rules.table.realCards ? drawHand(rules, successes) : [];
    addDeed(rules, data, 'maneuver', successes, { cards });
    if (!runner) return;
    if (cards.length > 0) handCard(rules, fight, runner.group, cardToKeep(cards));
    // A card that the GM gave since is lost when the roll is corrected to a failure.
    else if (successes === 0) discard(fight, runner.group);
    shareJokers(rules);
  },
});

/** Running into something at half speed. On foot it only bruises, which puts nobody out. */
export function hitObstacle(rules: RulesContext, progress: Progress<Chase>, runner: Runner): void {
  if (runner.vessel) return collide(rules, progress, runner.side, runner.speed / 2);
  for (const one of runner.members)
    if (runner.trait === 'riding')
      dealDamage(rules, one, { title: rollNames.collision, dice: collisionDice(runner.speed / 2) });
    else if (one.condition.fatigue < WORST_FATIGUE - 1)
      tire(rules, one, 1, { key: 'bruises', name: rollNames.bruises, ends: forMinutes(rules, 24 * HOUR) });
}

function crash(rules: RulesContext, progress: Progress<Chase>, runner: Runner): void {
  addDeed(rules, stakeOf(rules, runner), 'out');
  rules.record?.(situationEvents.out.of({ name: nameOfRunner(rules, runner) }));
  if (runner.vessel) collide(rules, progress, runner.side, runner.speed);
  else if (runner.trait === 'riding')
    for (const one of runner.members)
      dealDamage(rules, one, { title: rollNames.collision, dice: collisionDice(runner.speed) });
}

export const COMPLICATION_ROLL = rollKind({
  ...SITUATION_ROLL,
  purpose: 'chase_complication',
  name: rollNames.complication,
  data: stakeSchema.extend({ card: cardSchema }),
  stakes: ({ data }) => (valueOf(data.card) === DEUCE ? stepWords.crashAtStake : rollNames.collision),
  decline: (rules, _roller, { data }) => addDeed(rules, data, 'complication'),
  resolve(rules, { prompt: { data }, successes }) {
    const progress = progressOf(rules.fight);
    addDeed(rules, data, 'complication', successes);
    if (successes > 0 || !isOfKind(progress, 'chase')) return;
    const runner = runnerAt(rules, progress, data.group);
    if (runner) (valueOf(data.card) === DEUCE ? crash : hitObstacle)(rules, progress, runner);
  },
});

function lacks(
  rules: RulesContext,
  progress: Progress,
  runner: Runner,
  what: 'maneuver' | 'complication',
): boolean {
  return !runner.out && !hasDeed(progress, what, stakeOf(rules, runner));
}

export function facesComplication(rules: RulesContext, progress: Progress, runner: Runner): boolean {
  return perilOf(runner.card) !== null && lacks(rules, progress, runner, 'complication');
}

/** The cards that its manoeuvre drew this round. */
export function handOf(rules: RulesContext, progress: Progress, runner: Runner): number[] {
  return deedsOf(progress, 'maneuver', stakeOf(rules, runner))[0]?.cards ?? [];
}

/** How many cards its manoeuvre has earned from a real deck, until it is told which it keeps. */
export function cardsOwed(rules: RulesContext, progress: Progress, runner: Runner): number {
  return runner.out || runner.card !== null ? 0 : totalOf(progress, 'maneuver', stakeOf(rules, runner));
}

/** A real card goes to the first of those who wait for one. With none, the app deals to them all. */
function dealing(rules: RulesContext, progress: Progress<Chase>, waiting: Runner[]): Step {
  const fight = rules.fight!;
  const first = waiting[0]!;
  return {
    label: stepWords.deal,
    drawsCard: stepWords.cardKept(nameOfRunner(rules, first), cardsOwed(rules, progress, first)),
    take({ card }) {
      // One deck has no two alike, so whoever was given this card is asked again.
      for (const group of fight.groups) if (group.card === card) discard(fight, group);
      for (const runner of card === undefined ? waiting : [first]) {
        const hand = card === undefined ? drawHand(rules, cardsOwed(rules, progress, runner)) : [card];
        if (hand.length > 0) handCard(rules, fight, runner.group, cardToKeep(hand));
      }
      shareJokers(rules);
    },
  };
}

/** Aboard a ship, the other Wild Cards who can sail lend a hand. */
function askManeuvers(rules: RulesContext, progress: Progress<Chase>): void {
  const runners = runnersOf(rules, progress);
  for (const runner of runners.filter((one) => lacks(rules, progress, one, 'maneuver'))) {
    const { pilot, trait, members } = runner;
    const helps = members
      .filter((one) => runner.vessel && one !== pilot && one.sheet.wildCard && one.sheet.skills.air_sailing)
      .map((one) => askRoll(rules, one, HELP_ROLL, { trait, other: pilot }, 0));
    const asking = maneuverOf(progress, runners, runner, roundOf(rules));
    const led = askRoll(rules, pilot, MANEUVER_ROLL, { ...asking, enough: 1 }, stakeOf(rules, runner));
    for (const help of helps) help.data = led.id;
  }
}

function askComplications(rules: RulesContext, progress: Progress<Chase>, runners: Runner[]): void {
  for (const runner of runners) {
    const card = runner.card!;
    const asking = handling(progress, runner, rollNames.complication, [
      { label: partNames.club, value: perilOf(card)! },
    ]);
    const data = { ...stakeOf(rules, runner), card };
    askRoll(rules, runner.pilot, COMPLICATION_ROLL, { ...asking, enough: 1 }, data);
  }
}

export const CHASE: Procedure<Chase> = {
  rounds: ({ length }) => LENGTHS[length],
  settled(progress) {
    const [boarded] = deedsOf(progress, 'boarded');
    if (boarded) return { how: 'boarded', winner: boarded.side };
    return hasDeed(progress, 'finish') ? { how: 'escaped', winner: progress.plan.quarry } : null;
  },
  forfeit(rules, progress) {
    const { quarry } = progress.plan;
    const running = runnersOf(rules, progress).filter(({ out }) => !out);
    if (!running.some(({ side }) => side === quarry)) return { how: 'caught', winner: rivalOf(quarry) };
    return running.some(({ side }) => side !== quarry) ? null : { how: 'escaped', winner: quarry };
  },
  step(rules, progress) {
    const fight = rules.fight!;
    const round = roundOf(rules);
    const runners = round > 0 ? runnersOf(rules, progress) : [];
    if (runners.some((one) => lacks(rules, progress, one, 'maneuver')))
      return { label: stepWords.round(round), take: () => askManeuvers(rules, progress) };
    const waiting = runners.filter((one) => cardsOwed(rules, progress, one) > 0);
    if (waiting.length > 0 && fight.deck.length + fight.discards.length > 0)
      return dealing(rules, progress, waiting);
    const imperilled = runners.filter((one) => facesComplication(rules, progress, one));
    if (imperilled.length > 0)
      return { label: stepWords.complications, take: () => askComplications(rules, progress, imperilled) };
    if (round >= (LENGTHS[progress.plan.length] ?? Infinity))
      return {
        label: stepWords.finish,
        take: () => addDeed(rules, { round, side: progress.plan.quarry }, 'finish'),
      };
    return {
      label: stepWords.round(round + 1),
      take: () => openRound(rules, () => askManeuvers(rules, progress)),
    };
  },
};

import { morningsBetween, untilMorning, wordTime } from '@shared/document/calendar';
import type { CommandContext, TimeSpent } from '@shared/document/command';
import { openRules } from '@shared/document/play/play';
import { sheetOf } from '@shared/document/play/sheets';
import type { Campaign } from '@shared/document/schema';
import { undrafted } from '@shared/document/things';
import { passTrainingTime } from '@shared/features/characters/advancement';
import { passRecoveryTime } from '@shared/features/encounters/recovery';
import { passMagicTime } from '@shared/features/magic/time';
import { passTreasureTime } from '@shared/features/treasures/treasures';
import { regainKarma } from '@shared/rules/combat/pools';
import { clearQueue } from '@shared/rules/combat/stops';
import { DAY } from '@shared/rules/content/units';
import { clockEvents } from './events';
import { endPassingStates } from './expiry';
import { overcomeBy } from './exposures';
import { waitingQueues } from './halt';
import { timedRolls, type TimedRoll } from './timed-rolls';

/** Bounds the work of one command. The clock then halts, and the GM may go on. */
const MOST_STEPS = 500;

/** Each morning, an adept on their feet and short of Karma performs the ritual, unless they already have that day. */
function performRituals(campaign: Campaign, from: number, to: number, { record }: CommandContext): void {
  const mornings = morningsBetween(from, to);
  if (mornings === 0) return;
  const first = from + untilMorning(from);
  for (const { id, name, role, condition } of Object.values(undrafted(campaign.characters))) {
    if (role === 'template' || condition.status !== 'fit' || condition.karmaSpent <= 0) continue;
    const done = Number(Math.floor((condition.ritualAt ?? -1) / DAY) === Math.floor(first / DAY));
    const adept = {
      sheet: sheetOf(campaign, id),
      condition: campaign.characters[id]!.condition,
      hero: role === 'hero',
    };
    const points = regainKarma(adept, mornings - done);
    if (points === 0) continue;
    adept.condition.ritualAt = first + (done + points - 1) * DAY;
    record(clockEvents.rituals.of({ name, points }));
  }
}

function ringReminders({ clock }: Campaign, { record }: CommandContext): void {
  const due = clock.reminders.filter(({ at }) => at <= clock.minutes);
  for (const reminder of due.sort((first, second) => first.at - second.at)) {
    record(clockEvents.reminded.of({ text: reminder.text }));
    clock.reminders.splice(clock.reminders.indexOf(reminder), 1);
  }
}

/** Applies all that the rules tie to time, bar the rolls. */
function passTime(campaign: Campaign, from: number, { rituals }: TimeSpent, context: CommandContext): void {
  const to = campaign.clock.minutes;
  ringReminders(campaign, context);
  passRecoveryTime(campaign, from, to, context);
  endPassingStates(campaign, context);
  passMagicTime(campaign);
  if (rituals) performRituals(campaign, from, to, context);
  passTreasureTime(campaign, from, to, context);
  passTrainingTime(campaign, from, to, context);
}

function askTimed(campaign: Campaign, roll: TimedRoll, spent: TimeSpent, context: CommandContext): void {
  const rules = openRules(campaign, roll.encounter, context);
  const fighter = rules.find(roll.fighter);
  rules.cursor = rules.queue.prompts.length;
  if (fighter) roll.ask(rules, fighter, spent);
}

/** Settles every queue, and says whether a roll is left that needs an answer. */
function isHeldUp(campaign: Campaign, shown: boolean, context: CommandContext): boolean {
  const stops = waitingQueues(campaign).map((id) => clearQueue(openRules(campaign, id, context), shown));
  return stops.some((stop) => stop !== null);
}

function heroesOvercome(campaign: Campaign): string[] {
  return overcomeBy(campaign).flatMap(({ character }) => (character.role === 'hero' ? character.id : []));
}

/**
 * Moves the clock on from one roll to the next, and returns the events that this caused.
 * At a roll that needs an answer, or when a hazard overcomes a hero, it stops, and keeps the rest of the way in `clock.halt`.
 */
export function advanceClock(
  campaign: Campaign,
  spent: TimeSpent,
  context: CommandContext,
): { type: string }[] {
  const { clock } = campaign;
  const until = clock.minutes + spent.minutes;
  const events: { type: string }[] = [];
  const watched: CommandContext = {
    ...context,
    record(event, encounter) {
      events.push(JSON.parse(JSON.stringify(event)) as typeof event);
      context.record(event, encounter);
    },
  };
  let held = isHeldUp(campaign, true, watched);
  for (let left = MOST_STEPS; !held && clock.minutes < until && left > 0; left--) {
    const from = clock.minutes;
    const rolls = timedRolls(campaign);
    const overcome = heroesOvercome(campaign);
    const isWithinMinute = rolls.some(({ at, inRounds }) => inRounds && at <= from);
    const to = isWithinMinute ? from : Math.max(from + 1, Math.min(until, ...rolls.map(({ at }) => at)));
    if (to > from) {
      clock.minutes = to;
      context.record(clockEvents.advanced.of({ minutes: to - from, now: wordTime(clock, to) }));
      passTime(campaign, from, spent, watched);
    }
    for (const roll of rolls) if (roll.at <= to) askTimed(campaign, roll, spent, watched);
    held =
      isHeldUp(campaign, false, watched) || heroesOvercome(campaign).some((id) => !overcome.includes(id));
  }
  const { healing, rituals, task = null } = spent;
  // A roll of the table shows on every screen. Only the halt tells of one that waits in a fight.
  const isUnfinished = held && (task !== null || waitingQueues(campaign).some((id) => id !== null));
  clock.halt = clock.minutes < until || isUnfinished ? { until, healing, rituals, task } : null;
  return events;
}

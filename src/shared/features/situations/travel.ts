import type { CommandContext } from '@shared/document/command';
import { interject } from '@shared/document/play/play';
import type { Campaign } from '@shared/document/schema';
import { clockEvents } from '@shared/features/clock/events';
import { healingModifier } from '@shared/features/clock/hardships';
import { advanceClock } from '@shared/features/clock/passing';
import type { RulesContext } from '@shared/rules/combat/context';
import { situationEvents } from '@shared/rules/situations/events';
import { beginDay, meetHappenings, nextStopOf, travellersOf } from '@shared/rules/situations/journey';
import { situationEndOf } from '@shared/rules/situations/procedures';
import type { Journey, Progress } from '@shared/rules/situations/schema';
import { foesMet } from './foes';

/** Bounds the work of one command. */
const MOST_DAYS = 60;

function plightOf(rules: RulesContext, progress: Progress): number[] {
  return travellersOf(rules, progress).flatMap(({ condition }) => [
    condition.fatigue,
    condition.wounds,
    Number(condition.status !== 'fit'),
  ]);
}

/**
 * Goes on, day after day, until something happens: what a card brings, the journey's end, a reminder,
 * a roll that stops the clock, or a traveller who is the worse for the road. A real card is for one day.
 */
export function travel(
  campaign: Campaign,
  encounter: string,
  progress: Progress<Journey>,
  context: CommandContext,
  card?: number,
): void {
  const { clock } = campaign;
  const now = <T>(act: (rules: RulesContext) => T): T => interject(campaign, encounter, context, act);
  // Marching is hard on wounds; a passage by ship is not.
  const healing = healingModifier([progress.plan.ship === null]);

  // A reminder stops the journey, so the journey's own log tells of it.
  const record: CommandContext['record'] = (event, where) =>
    context.record(event, event.type === clockEvents.reminded.type ? encounter : where);

  function passUntil(stop: number): boolean {
    const to = Math.min(stop, ...clock.reminders.map(({ at }) => Math.max(at, clock.minutes + 1)));
    if (to <= clock.minutes) return true;
    const [before, reminders] = [now((rules) => plightOf(rules, progress)), clock.reminders.length];
    advanceClock(campaign, { minutes: to - clock.minutes, healing, rituals: true }, { ...context, record });
    const worse = now((rules) => plightOf(rules, progress)).some((level, index) => level > before[index]!);
    return (
      !clock.halt && !worse && clock.reminders.length === reminders && campaign.table.prompts.length === 0
    );
  }

  const byHand = card !== undefined || (campaign.table.realCards && !progress.plan.patrolled);
  for (let left = byHand ? 1 : MOST_DAYS; !now(situationEndOf);) {
    if ((progress.days.at(-1)?.stage ?? 'done') === 'done') {
      if (left-- === 0) return;
      now((rules) => beginDay(rules, progress, foesMet(rules.dice), campaign.table.hulls, card));
      const { id, weather } = progress.days.at(-1)!;
      context.record(situationEvents.day.of({ day: id, weather }), encounter);
    }
    const day = progress.days.at(-1)!;
    if (!passUntil(nextStopOf(progress, day))) return;
    if (day.stage === 'begun' && day.happenings.length > 0) {
      for (const { told } of day.happenings)
        context.record(situationEvents.happened.of({ told: { ...told } }), encounter);
      return now((rules) => meetHappenings(rules, progress, day));
    }
    day.stage = 'done';
  }
}

import { z } from 'zod';
import { dateAt, nameToday } from '@shared/document/calendar';
import { applyChange, changeOf } from '@shared/document/change';
import { CALENDAR_LIMITS, monthSchema, type Clock, type Month } from '@shared/document/clock-schema';
import { undrafted } from '@shared/document/things';
import { command, type Command } from '@shared/document/command';
import { campaignWords } from '@shared/document/words';
import { castingCommands } from '@shared/features/magic/commands/casting';
import { spellbookCommands } from '@shared/features/magic/commands/spellbook';
import { spiritCommands } from '@shared/features/magic/commands/spirits';
import { idSchema, lineSchema } from '@shared/rules/content/fields';
import { DAY } from '@shared/rules/content/units';
import { refuse } from '@shared/text/refusal';
import { exposureCommands } from './exposures';
import { advanceClock } from './passing';
import { clockWords, wordSpan } from './words';

const span = z
  .int()
  .min(1)
  .max(100 * 365 * DAY);
const at = z.int().min(0);

const TASKS = { ...castingCommands, ...spellbookCommands, ...spiritCommands };

function needMonth(clock: Clock, index: number): Month {
  return clock.months[index] ?? refuse('missing', campaignWords.missing);
}

/** Today keeps its date whatever is done to the months. */
function reshape(clock: Clock, change: (months: Month[]) => unknown): void {
  const today = dateAt(clock, clock.minutes);
  const month = clock.months[today.month]!;
  change(clock.months);
  const index = clock.months.indexOf(month);
  nameToday(clock, { ...today, month: index < 0 ? today.month : index });
}

export const clockCommands = {
  ...exposureCommands,
  /** The answer is what fell due. */
  'clock.advance': command({
    input: z.object({
      minutes: span,
      healing: z.int().min(-20).max(20).default(0),
      rituals: z.boolean().default(true),
    }),
    label: ({ minutes }) => clockWords.advance(wordSpan(minutes)),
    run: advanceClock,
  }),
  /** Goes on to the time asked for before a roll stopped the clock, and finishes what it was spent on. */
  'clock.resume': command({
    input: z.object({}),
    label: () => clockWords.resume,
    run(campaign, _input, context): { type: string }[] {
      const { halt, minutes } = undrafted(campaign.clock);
      const { until, healing, rituals, task } = halt ?? refuse('not_halted', clockWords.notHalted);
      if (!task) return advanceClock(campaign, { minutes: until - minutes, healing, rituals }, context);
      const resumed: Command = TASKS[task.command];
      const input = resumed.input.safeParse(task.input);
      resumed.run(campaign, input.success ? input.data : refuse('missing', campaignWords.missing), context);
      return [];
    },
  }),
  /** Gives up the rest of the way. The roll that stopped the clock is still to be answered. */
  'clock.stay': command({
    input: z.object({}),
    label: () => clockWords.stay,
    run({ clock }) {
      clock.halt = null;
    },
  }),
  'clock.date': command({
    input: z
      .object({
        year: z.int().min(-CALENDAR_LIMITS.year).max(CALENDAR_LIMITS.year),
        month: at,
        day: z.int().min(1),
        era: lineSchema,
      })
      .partial(),
    label: () => clockWords.setDate,
    merge: () => 'today',
    run({ clock }, { era, ...change }) {
      const date = dateAt(clock, clock.minutes);
      applyChange(date, change);
      applyChange(clock, { era });
      nameToday(clock, date);
    },
  }),
  'clock.addMonth': command({
    input: monthSchema,
    label: () => clockWords.addMonth,
    run: ({ clock }, month) => reshape(clock, (months) => months.push(month)),
  }),
  'clock.editMonth': command({
    input: z.object({ at, change: changeOf(monthSchema) }),
    label: () => clockWords.editCalendar,
    merge: (edit) => String(edit.at),
    run: ({ clock }, edit) => reshape(clock, () => applyChange(needMonth(clock, edit.at), edit.change)),
  }),
  'clock.removeMonth': command({
    input: z.object({ at }),
    label: () => clockWords.editCalendar,
    run({ clock }, month) {
      if (clock.months.length === 1) refuse('last_month', clockWords.lastMonth);
      reshape(clock, (months) => months.splice(month.at, 1));
    },
  }),
  'clock.remind': command({
    input: z.object({ text: lineSchema.trim().min(1), minutes: span }),
    label: () => clockWords.addReminder,
    run({ clock }, { text, minutes }, { newId }) {
      const id = newId('reminder');
      clock.reminders.push({ id, text, at: clock.minutes + minutes });
      return id;
    },
  }),
  'clock.forget': command({
    input: z.object({ id: idSchema }),
    label: () => clockWords.removeReminder,
    run({ clock }, { id }) {
      clock.reminders = clock.reminders.filter((reminder) => reminder.id !== id);
    },
  }),
};

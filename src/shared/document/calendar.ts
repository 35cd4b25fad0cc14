import { DAY, HOUR } from '@shared/rules/content/units';
import { text, type Text } from '@shared/text/text';
import type { Clock, Month } from './clock-schema';

/** The units in which time is let pass, in minutes. */
export const SPANS = { minutes: 1, hours: HOUR, days: DAY, weeks: 7 * DAY, months: 30 * DAY };
const MORNING = 8 * HOUR;

type Calendar = Pick<Clock, 'months' | 'era' | 'origin'>;

/** `month` is an index into the calendar's months; `day` starts at 1. */
export interface WorldDate {
  year: number;
  month: number;
  day: number;
}

function daysIn(months: readonly Month[]): number {
  return months.reduce((sum, month) => sum + month.days, 0);
}

export function dateAt({ months, origin }: Calendar, minutes: number): WorldDate {
  const days = origin.day + Math.floor(minutes / DAY);
  const years = Math.floor(days / daysIn(months));
  let day = days - years * daysIn(months);
  let month = 0;
  while (day >= months[month]!.days) day -= months[month++]!.days;
  return { year: origin.year + years, month, day: day + 1 };
}

/** Calls today by another date, or by the nearest that the calendar has. No time passes. */
export function nameToday(clock: Clock, date: WorldDate): void {
  const month = Math.min(date.month, clock.months.length - 1);
  const day = Math.min(date.day, clock.months[month]!.days);
  const dayOfYear = daysIn(clock.months.slice(0, month)) + day - 1;
  clock.origin = { year: date.year, day: dayOfYear - Math.floor(clock.minutes / DAY) };
}

export function wordDate(calendar: Calendar, minutes: number): Text {
  const { year, month, day } = dateAt(calendar, minutes);
  const rest = `${calendar.months[month]!.name} ${year} ${calendar.era}`.trim();
  return text(`${day === 1 ? '1er' : day} ${rest}`, `${day} ${rest}`);
}

export function wordHour(minutes: number): Text {
  const hour = Math.floor((minutes % DAY) / HOUR);
  const minute = String(minutes % HOUR).padStart(2, '0');
  return text(`${hour}\u00a0h\u00a0${minute}`, `${hour}:${minute}`);
}

/** "3 Rua 1506 TH, 14:30". */
export function wordTime(calendar: Calendar, minutes: number): Text {
  const date = wordDate(calendar, minutes);
  const hour = wordHour(minutes);
  return text(`${date.fr}, ${hour.fr}`, `${date.en}, ${hour.en}`);
}

export function untilMorning(minutes: number): number {
  return DAY - ((minutes + DAY - MORNING) % DAY);
}

/** How many times people woke up, after `from` and by `to`. */
export function morningsBetween(from: number, to: number): number {
  return Math.floor((to - MORNING) / DAY) - Math.floor((from - MORNING) / DAY);
}

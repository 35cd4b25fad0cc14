import { inBoth, type Text } from './text';

/** A date of the real world. English puts the day first and counts 24 hours, as the world clock does. */
export function wordDate(iso: string, options: Intl.DateTimeFormatOptions = { dateStyle: 'long' }): Text {
  return inBoth((language) => new Date(iso).toLocaleString(language === 'en' ? 'en-GB' : language, options));
}

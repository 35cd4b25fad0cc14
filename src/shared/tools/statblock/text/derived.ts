import type { Derived } from '@shared/rules/character/sheet';
import { derivedNamed } from '../vocabulary';
import { outsideBrackets } from './brackets';
import type { Excerpt } from './excerpt';
import { DERIVED_WORDS } from './labels';

const STATISTIC = new RegExp(
  `(?<![\\p{L}])(${DERIVED_WORDS})( \\(_+\\))? ?[:=]? ?([+-]? ?\\d{1,3}(?!\\d)|[-–—]|n/a|(?=[,;]|$))([^,;]*?)(?=[,;]|$| (?:${DERIVED_WORDS})\\b|(?<=\\.) )`,
  'giu',
);

export interface WrittenStatistic {
  words: Excerpt;
  stat: Derived;
  /** Null for a dash or a blank. */
  value: number | null;
  remark: string;
}

/** The Pace, Parry, Toughness and Charisma of a line, and the stretches that are left of it. */
export function statisticsIn(line: Excerpt): { statistics: WrittenStatistic[]; left: Excerpt[] } {
  const statistics: WrittenStatistic[] = [];
  const left: Excerpt[] = [];
  const visible = outsideBrackets(line.text);
  let from = 0;
  for (const {
    0: whole,
    1: label = '',
    2: aside = '',
    3: written = '',
    4: tail = '',
    index,
  } of visible.matchAll(STATISTIC)) {
    // "Flying Pace 12" is not the Pace.
    if (index > from + 1 && /\p{L} $/u.test(visible.slice(index - 2, index))) continue;
    const end = index + whole.length;
    const value = Number.parseInt(written.replace(' ', ''), 10);
    left.push(line.slice(from, index));
    from = end;
    const bracket = line.text.slice(index + label.length, index + label.length + aside.length);
    statistics.push({
      words: line.slice(index, end).trim(),
      stat: derivedNamed(label)!,
      value: Number.isNaN(value) ? null : value,
      remark:
        line.slice(end - tail.length, end).trim(` "″”.`).text +
        (/^ \((?:armou?r|armure)\)$/i.test(bracket) ? '' : bracket),
    });
  }
  return {
    statistics,
    left: [...left, line.slice(from)].map((one) => one.trim(' ,;.')).filter(({ text }) => text),
  };
}

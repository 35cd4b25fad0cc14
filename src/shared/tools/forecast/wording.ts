import { joined, type Text } from '@shared/text/text';
import { verdictOf, type FighterForecast, type Forecast, type LeftOut, type Stakes } from './forecast';
import {
  adviceWords,
  decimal,
  forecastCliWords,
  forecastWords as words,
  reasonWords,
  share,
  verdictHints,
  verdictNames,
} from './words';

const { labelled } = forecastCliWords;
const BAR_WIDTH = 40;

/** "Ork ×6". */
export function countedName({ name, count }: Pick<FighterForecast, 'name' | 'count'>): string {
  return count > 1 ? `${name} ×${count}` : name;
}

export interface Bar {
  /** The last round that it covers. */
  label: string;
  share: number;
}

/** At most `most` bars, with no long thin tail: slow fights are counted by twos or more, and the last bar takes the rest. */
export function histogramOf(rounds: readonly number[], most = 14): Bar[] {
  let last = rounds.length;
  for (let tail = 0; last > 1 && (tail += rounds[last - 1]!) < 0.01;) last--;
  const width = Math.ceil(last / most);
  const count = Math.ceil(last / width);
  return Array.from({ length: count }, (_, index) => {
    const first = index * width;
    const shares = rounds.slice(first, index === count - 1 ? undefined : first + width);
    const label = shares.length > width ? `${first + 1}+` : `${first + width}`;
    return { label, share: shares.reduce((sum, one) => sum + one, 0) };
  });
}

function indented(line: Text | string): Text {
  return joined(['  ', line], '');
}

function wordHero(hero: FighterForecast): Text {
  const figures = [
    [words.wounds, decimal(hero.taken)],
    [words.spent, decimal(hero.spent)],
    [words.down, share(hero.down)],
    [words.dead, share(hero.dead)],
  ];
  return labelled(countedName(hero), joined(figures.map((figure) => joined(figure, ' '))));
}

/** The whole forecast as lines of text. */
export function wordForecast(
  forecast: Forecast,
  { unused, absent }: LeftOut,
  advice: readonly (Stakes & { label: Text })[],
  seed: number,
): Text {
  const bars = histogramOf(forecast.rounds);
  const tallest = Math.max(...bars.map((bar) => bar.share));
  const drawn = (bar: Bar): string =>
    `${bar.label.padStart(5)} ${'█'.repeat(Math.round((bar.share / tallest) * BAR_WIDTH))}`;
  return joined(
    [
      labelled(verdictNames[forecast.verdict], verdictHints[forecast.verdict]),
      labelled(words.win, joined([share(forecast.heroesWin), words.margin(forecast.margin)], ' ')),
      ...(forecast.stalemate > 0 ? [labelled(words.stalemate, share(forecast.stalemate))] : []),
      labelled(words.incapacitated, share(forecast.anyIncapacitated)),
      labelled(words.death, share(forecast.anyDead)),
      ...(advice.length > 0 ? ['', adviceWords.title] : []),
      ...advice.map((one) =>
        indented(
          labelled(one.label, joined([verdictNames[verdictOf(one)], adviceWords.instead(one, forecast)])),
        ),
      ),
      '',
      labelled(words.rounds, words.mean(forecast.meanRounds)),
      ...bars.map((bar) => joined([drawn(bar), share(bar.share)], ' ')),
      '',
      ...forecast.heroes.map(wordHero),
      '',
      words.harm,
      ...forecast.foes.map((foe) => indented(labelled(countedName(foe), share(foe.harmShare)))),
      '',
      ...(unused.length > 0 ? [words.unused] : []),
      ...unused.flatMap(({ name, reasons }) => [
        indented(name),
        ...reasons.map(({ why, abilities }) =>
          indented(indented(labelled(reasonWords[why], joined(abilities)))),
        ),
      ]),
      ...(absent.length > 0 ? [labelled(words.absent, joined(absent))] : []),
      words.noMap,
      joined([words.fights(forecast.runs), labelled(words.seed, String(seed))], ' · '),
    ],
    '\n',
  );
}

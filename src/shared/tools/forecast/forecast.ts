import type { Side } from '@shared/rules/combat/schema';
import type { Text } from '@shared/text/text';
import type { Lineup } from './lineup';
import { sumOf, type FighterTotals, type Totals } from './totals';

export const USUAL_RUNS = 10_000;

/** Each holds while the heroes win at least so often, and one of them dies at most so often. */
export const DIFFICULTIES = {
  easy: { heroesWin: 0.95, anyDead: 0.05 },
  fair: { heroesWin: 0.8, anyDead: 0.25 },
  hard: { heroesWin: 0.6, anyDead: 0.5 },
  deadly: { heroesWin: 0.3, anyDead: 1 },
};
export type Difficulty = keyof typeof DIFFICULTIES;
export type Verdict = Difficulty | 'hopeless';
export type Stakes = Pick<Forecast, 'heroesWin' | 'anyDead'>;

export const VERDICTS: Verdict[] = [...(Object.keys(DIFFICULTIES) as Difficulty[]), 'hopeless'];
const BOUNDS = [{ heroesWin: 1, anyDead: 0 }, ...Object.values(DIFFICULTIES), { heroesWin: 0, anyDead: 1 }];

/** The verdicts as a scale: up to 1 is easy, up to 2 fair… The worse of the two chances decides. */
export function dangerOf({ heroesWin, anyDead }: Stakes): number {
  const beyond = BOUNDS.findIndex((bound) => heroesWin >= bound.heroesWin && anyDead <= bound.anyDead);
  if (beyond === 0) return 0;
  const [from, to] = [BOUNDS[beyond - 1]!, BOUNDS[beyond]!];
  const lost = (from.heroesWin - heroesWin) / (from.heroesWin - to.heroesWin);
  const died = anyDead > from.anyDead ? (anyDead - from.anyDead) / (to.anyDead - from.anyDead) : 0;
  return beyond - 1 + Math.max(lost, died);
}

export function verdictOf(stakes: Stakes): Verdict {
  return VERDICTS[Math.max(0, Math.ceil(dangerOf(stakes)) - 1)]!;
}

/** A fighter or a group. Wounds and points are means per fight; `down` and `dead` are shares of its members. */
export interface FighterForecast extends FighterTotals {
  name: string;
  count: number;
  /** Its part of the wounds that its side deals. */
  harmShare: number;
}

/** Chances are shares from 0 to 1. */
export interface Forecast {
  runs: number;
  heroesWin: number;
  foesWin: number;
  stalemate: number;
  /** Half the width of the 95 % interval around `heroesWin`. */
  margin: number;
  verdict: Verdict;
  anyIncapacitated: number;
  anyDead: number;
  meanRounds: number;
  /** The share of fights that last 1 round, 2 rounds… */
  rounds: number[];
  turns: number;
  /** The first fight that the heroes lose, counted from 0. */
  firstDefeat: number | null;
  /** As `Totals` has it. */
  used: string[];
  heroes: FighterForecast[];
  foes: FighterForecast[];
}

/** Why an ability goes unused. */
export const REASONS = [
  'neverBest',
  'noMatrix',
  'noMount',
  'oneWeapon',
  'unknown',
  'map',
  'sharing',
  'summoning',
  'judgement',
  'prose',
  'noFigure',
] as const;
export type IdleReason = (typeof REASONS)[number];

/** What each fighter could do and the forecast does not, and who is left out of it altogether. */
export interface LeftOut {
  unused: { name: string; reasons: { why: IdleReason; abilities: Text[] }[] }[];
  absent: string[];
}

const Z = 1.96;

/** Wilson's interval, which does not shrink to nothing near 0 or 100 %. */
export function marginOf(share: number, runs: number): number {
  return (Z * Math.sqrt((share * (1 - share)) / runs + Z ** 2 / (4 * runs ** 2))) / (1 + Z ** 2 / runs);
}

function linesOf(lineup: Lineup, { fighters, runs }: Totals, side: Side): FighterForecast[] {
  const byName = new Map<string, { name: string; members: FighterTotals[] }>();
  for (const group of lineup.fight.groups.filter((one) => one.side === side))
    for (const { id, number } of group.members) {
      const index = lineup.entrants.findIndex((entrant) => entrant.id === id);
      const entrant = lineup.entrants[index];
      if (!entrant) continue;
      const name = number ? entrant.name.slice(0, -` ${number}`.length) : entrant.name;
      const key = number ? name : id;
      byName.set(key, { name, members: [...(byName.get(key)?.members ?? []), fighters[index]!] });
    }
  const harm = sumOf([...byName.values()].flatMap(({ members }) => members)).dealt;
  return [...byName.values()].map(({ name, members }) => {
    const { taken, spent, dealt, felled, down, dead } = sumOf(members);
    const count = members.length;
    return {
      name,
      count,
      taken: taken / runs,
      spent: spent / runs,
      dealt: dealt / runs,
      felled: felled / runs,
      down: down / runs / count,
      dead: dead / runs / count,
      harmShare: harm > 0 ? dealt / harm : 0,
    };
  });
}

export function forecastOf(lineup: Lineup, totals: Totals): Forecast {
  const { runs } = totals;
  const heroesWin = totals.heroesWin / runs;
  const anyDead = totals.anyDead / runs;
  return {
    runs,
    heroesWin,
    foesWin: totals.foesWin / runs,
    stalemate: (runs - totals.heroesWin - totals.foesWin) / runs,
    margin: marginOf(heroesWin, runs),
    verdict: verdictOf({ heroesWin, anyDead }),
    anyIncapacitated: totals.anyDown / runs,
    anyDead,
    meanRounds: totals.rounds.reduce((sum, fights, index) => sum + fights * (index + 1), 0) / runs,
    rounds: totals.rounds.map((fights) => fights / runs),
    turns: totals.turns,
    firstDefeat: Number.isFinite(totals.firstDefeat) ? totals.firstDefeat : null,
    used: totals.used,
    heroes: linesOf(lineup, totals, 'heroes'),
    foes: linesOf(lineup, totals, 'foes').sort((first, second) => second.dealt - first.dealt),
  };
}

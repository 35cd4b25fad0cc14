import { bringsTheParty, heroesOf } from '@shared/document/play/muster';
import type { Campaign } from '@shared/document/schema';
import { need } from '@shared/document/things';
import { lineupOf, missingSide } from '@shared/features/encounters/lineup';
import { profileOf } from '@shared/features/encounters/riders';
import { entrySchema, type Encounter, type RosterEntry } from '@shared/rules/combat/schema';
import type { Treasure } from '@shared/rules/treasure/schema';
import { forecastOf, marginOf, type Verdict } from '@shared/tools/forecast/forecast';
import type { Lineup } from '@shared/tools/forecast/lineup';
import type { Totals } from '@shared/tools/forecast/totals';
import { campaignsByRank } from './preview';

export const WORTH_RUNS = 2000;

/** The same fight, with the bearer equipped in each way. */
export interface WorthTrials {
  bearer: string;
  side: 'heroes' | 'foes';
  /** Without the item, with it but no thread, then at each thread Rank. */
  lineups: Lineup[];
  /** Without the bearer. Null when that leaves their side empty. */
  absent: Lineup | null;
}

/** The fight to try until the GM picks one. An easy one says little, so a Wild Card foe is preferred. */
export function firstTrial(campaign: Campaign): Encounter | undefined {
  const fights = Object.values(campaign.encounters).filter(
    ({ roster, situation }) => roster.length > 0 && !situation,
  );
  const isWildCardFoe = (entry: RosterEntry): boolean =>
    entry.side === 'foes' && Boolean(profileOf(campaign, entry)?.wildCard);
  return fights.find(({ roster }) => roster.some(isWildCardFoe)) ?? fights[0];
}

/** A bearer whom the encounter does not bring joins the heroes. */
function rosterWith(campaign: Campaign, encounter: string, bearer: string): RosterEntry[] {
  const { roster } = need(campaign, 'encounter', encounter);
  const party = bringsTheParty(campaign, roster) ? heroesOf(campaign) : [];
  if (party.includes(bearer) || roster.some(({ character }) => character === bearer)) return roster;
  const joining = [...party, bearer].map((id) => entrySchema.parse({ id, character: id, side: 'heroes' }));
  return [...joining, ...roster];
}

/** Null when the bearer takes no part, or has nobody to fight. */
export function worthTrials(
  campaign: Campaign,
  treasure: Treasure,
  bearer: string,
  encounter: string,
): WorthTrials | null {
  const roster = rosterWith(campaign, encounter, bearer);
  const lineups = campaignsByRank(campaign, treasure, bearer).map((one) =>
    lineupOf(one, encounter, 'fresh', roster),
  );
  const bare = lineups[0]!;
  const group = bare.fight.groups.find(({ members }) => members.some(({ id }) => id === bearer));
  if (!group || missingSide(bare)) return null;
  const absent: Lineup = {
    ...bare,
    entrants: bare.entrants.map((one) =>
      one.id === bearer ? { ...one, hero: false, condition: { ...one.condition, status: 'fled' } } : one,
    ),
  };
  const side = group.side === 'foes' ? 'foes' : 'heroes';
  return { bearer, side, lineups, absent: missingSide(absent) ? null : absent };
}

/** How a treasure counts for more than its bearer. */
export type Outshining = 'victory' | 'blows' | 'shelter';

/** Chances are shares from 0 to 1, and wounds are means per fight. */
export interface WorthLine {
  wins: number;
  margin: number;
  verdict: Verdict;
  rounds: number;
  dealt: number;
  taken: number;
  down: number;
  outshines: Outshining[];
}

type Figures = Omit<WorthLine, 'outshines'>;

function figuresOf({ bearer, side }: WorthTrials, lineup: Lineup, totals: Totals): Figures {
  const { heroesWin, foesWin, verdict, meanRounds, runs } = forecastOf(lineup, totals);
  const { dealt, taken, down } = totals.fighters[lineup.entrants.findIndex(({ id }) => id === bearer)]!;
  const wins = side === 'heroes' ? heroesWin : foesWin;
  return {
    wins,
    margin: marginOf(wins, runs),
    verdict,
    rounds: meanRounds,
    dealt: dealt / runs,
    taken: taken / runs,
    down: down / runs,
  };
}

/** Smaller differences would not be felt at the table, whatever their ratio. */
const FELT = { wins: 0.1, wounds: 0.5 };

/** Wounds are compared by the round, as a stronger bearer also shortens the fight. */
function outshining(woven: Figures, own: Figures, winsWithoutBearer: number): Outshining[] {
  const gain = woven.wins - own.wins;
  const pace = own.rounds / woven.rounds;
  const ways: Record<Outshining, boolean> = {
    victory: gain - woven.margin > Math.max(FELT.wins, own.wins - winsWithoutBearer),
    blows: woven.dealt * pace > Math.max(2 * own.dealt, own.dealt + FELT.wounds),
    shelter: woven.taken * pace < Math.min(own.taken / 2, own.taken - FELT.wounds),
  };
  return (Object.keys(ways) as Outshining[]).filter((way) => ways[way]);
}

const SURE = 0.99;

/** A fight that is won, or lost, whatever the bearer holds says little of a treasure. */
export function isForegone(lines: readonly WorthLine[]): boolean {
  return lines.every(({ wins }) => wins > SURE) || lines.every(({ wins }) => wins < 1 - SURE);
}

/** Plays the trials in turn, and gives the lines known so far after each. */
export async function* measureWorth(
  trials: WorthTrials,
  play: (lineup: Lineup) => Promise<Totals>,
): AsyncGenerator<WorthLine[]> {
  const { absent, lineups } = trials;
  const winsWithoutBearer = absent ? figuresOf(trials, absent, await play(absent)).wins : 0;
  const lines: WorthLine[] = [];
  for (const lineup of lineups) {
    const figures = figuresOf(trials, lineup, await play(lineup));
    // The base item is ordinary gear, and so part of what the bearer brings. A curse must not flatter the Ranks.
    const [bare, held] = lines;
    const own = bare && held && (held.wins + held.margin >= bare.wins ? held : bare);
    lines.push({ ...figures, outshines: own ? outshining(figures, own, winsWithoutBearer) : [] });
    yield [...lines];
  }
}

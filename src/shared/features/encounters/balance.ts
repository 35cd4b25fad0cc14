import type { z } from 'zod';
import { sheetWith } from '@shared/document/play/sheets';
import { rulebookOf } from '@shared/document/rulebook';
import type { Campaign } from '@shared/document/schema';
import { need } from '@shared/document/things';
import type { Profile } from '@shared/rules/character/schema';
import { freshCondition } from '@shared/rules/combat/condition';
import { entrySchema, MOST_IN_GROUP, type RosterEntry } from '@shared/rules/combat/schema';
import { seededDice } from '@shared/rules/dice/dice';
import { shuffled } from '@shared/rules/dice/draw';
import type { Language } from '@shared/text/text';
import { dangerOf, verdictOf, VERDICTS, type Difficulty, type Stakes } from '@shared/tools/forecast/forecast';
import type { Lineup } from '@shared/tools/forecast/lineup';
import { BESTIARY, creatureProfile } from '@shared/tools/generate/bestiary/bestiary';
import type { CreatureTheme } from '@shared/tools/generate/bestiary/creature';
import { drawNpc, generateNpc, HIGHEST_DRAWN_CIRCLE } from '@shared/tools/generate/npc';
import { drawMount } from '@shared/tools/generate/npc/belongings';
import type { encounterCommands } from './commands/encounter';
import { mountEntry } from './commands/inputs';
import { lineupOf, type ForecastStart } from './lineup';
import { mountLines, profileOf } from './riders';

const SEARCH_RUNS = 400;
const FINAL_RUNS = 2000;
const MOST_EXTRAS = 60;
const THEMED_TRIES = 4;
const NEAR_ENOUGH = 0.35;

export interface Brief {
  campaign: Campaign;
  encounter: string;
  start: Exclude<ForecastStart, 'fight'>;
  difficulty: Difficulty;
  seed: number;
  /** Plays so many fights. */
  judge(lineup: Lineup, runs: number): Promise<Stakes>;
}

export interface Proposal extends Stakes {
  foes: {
    name: string;
    count: number;
    formerCount: number | null;
    circle: number | null;
    wildCard: boolean;
  }[];
  /** Accepting it is this one command; null when the encounter is already so. */
  change: z.input<(typeof encounterCommands)['encounter.enlist']['input']> | null;
}

function rosterOf({ campaign, encounter }: Pick<Brief, 'campaign' | 'encounter'>): RosterEntry[] {
  return need(campaign, 'encounter', encounter).roster;
}

function judged(brief: Brief, roster: readonly RosterEntry[], runs: number): Promise<Stakes> {
  return brief.judge(lineupOf(brief.campaign, brief.encounter, brief.start, roster), runs);
}

interface Trial {
  roster: RosterEntry[];
  /** How far it is from the middle of the difficulty wanted, which spans 1. */
  gap: number;
}

/** Bisects over rosters that grow more dangerous from `least` to `most`, and keeps the nearest to the aim. */
async function search(
  brief: Brief,
  least: number,
  most: number,
  rosterAt: (level: number) => RosterEntry[],
): Promise<Trial> {
  const aim = VERDICTS.indexOf(brief.difficulty) + 0.5;
  let best: Trial | undefined;
  for (let [low, high] = [least, most]; low <= high;) {
    // Small fights are quick to play and the likelier answer, so the cut is made low.
    const level = low + Math.floor((high - low) / 3);
    const roster = rosterAt(level);
    const danger = dangerOf(await judged(brief, roster, SEARCH_RUNS));
    const gap = Math.abs(danger - aim);
    // Of two that are as far, such as two hopeless fights, the later is the nearer in level.
    if (!best || gap <= best.gap) best = { roster, gap };
    if (danger < aim) low = level + 1;
    else high = level - 1;
  }
  return best!;
}

async function proposalOf(brief: Brief, roster: RosterEntry[]): Promise<Proposal> {
  const { campaign, encounter } = brief;
  const former = new Map(rosterOf(brief).map((entry) => [entry.id, entry]));
  const unchanged =
    roster.length === former.size && roster.every(({ id, count }) => former.get(id)?.count === count);
  const { heroesWin, anyDead } = await judged(brief, roster, FINAL_RUNS);
  const added = roster.filter(({ id }) => !former.has(id));
  const mounts = added.flatMap((entry) => mountLines(campaign, added, entry));
  return {
    heroesWin,
    anyDead,
    foes: roster.flatMap((entry) => {
      const profile = entry.side === 'foes' ? profileOf(campaign, entry) : undefined;
      if (!profile) return [];
      const { circle, karma } = sheetWith(campaign, profile, freshCondition());
      const { name, wildCard } = profile;
      return [
        {
          name,
          wildCard,
          count: entry.count,
          formerCount: former.get(entry.id)?.count ?? null,
          circle: karma > 0 ? circle : null,
        },
      ];
    }),
    change: unchanged
      ? null
      : {
          encounter,
          recruits: added
            .filter((entry) => !mounts.includes(entry))
            .map((entry) => ({ ...entry, mount: mountLines(campaign, added, entry)[0]?.profile })),
          counts: Object.fromEntries(
            roster.filter(({ id }) => former.has(id)).map(({ id, count }) => [id, count]),
          ),
          dismissed: [...former.keys()].filter((id) => !roster.some((entry) => entry.id === id)),
        },
  };
}

/** The lines of foes that are Extras and may be had in any number. */
export function scalable(campaign: Campaign, roster: readonly RosterEntry[]): RosterEntry[] {
  return roster.filter((entry) => {
    const profile = profileOf(campaign, entry);
    const anonymous = entry.profile !== null || profile?.role === 'template' || entry.count > 1;
    return (
      entry.side === 'foes' &&
      entry.arrives !== null &&
      profile?.wildCard === false &&
      anonymous &&
      !profile.bond
    );
  });
}

/** Shares a number of Extras among the lines in their present proportions, with at least one in each. Mounts follow their riders. */
export function withExtras(
  roster: readonly RosterEntry[],
  lines: readonly RosterEntry[],
  total: number,
): RosterEntry[] {
  const counts = new Map(lines.map((line) => [line, 1]));
  const filled = (line: RosterEntry): number => counts.get(line)! / line.count;
  for (let left = total - lines.length; left > 0; left--) {
    const emptiest = lines.reduce((first, second) => (filled(second) < filled(first) ? second : first));
    counts.set(emptiest, Math.min(MOST_IN_GROUP, counts.get(emptiest)! + 1));
  }
  const leadOf = (entry: RosterEntry): RosterEntry =>
    lines.find(({ profile, character }) => (profile?.id ?? character) === entry.profile?.bond?.master) ??
    entry;
  return roster.map((entry) => ({ ...entry, count: counts.get(leadOf(entry)) ?? entry.count }));
}

function searchExtras(brief: Brief, roster: readonly RosterEntry[]): Promise<Trial> {
  const lines = scalable(brief.campaign, roster);
  return search(brief, lines.length, Math.max(lines.length, MOST_EXTRAS), (total) =>
    withExtras(roster, lines, total),
  );
}

export async function proposeNumbers(brief: Brief): Promise<Proposal> {
  const present = await proposalOf(brief, rosterOf(brief));
  if (verdictOf(present) === brief.difficulty) return present;
  return proposalOf(brief, (await searchExtras(brief, rosterOf(brief))).roster);
}

function madeUp(id: string, profile: Omit<Profile, 'id'>, part: Partial<RosterEntry> = {}): RosterEntry {
  return { ...entrySchema.parse({ id }), ...part, id, character: null, profile: { ...profile, id } };
}

/**
 * Redraws the opposing adepts at the Circle that fits, as foes of this encounter alone: their own sheets are kept.
 * With no adept among the foes, it gives them one for a leader, if the fight is too easy without.
 */
export async function proposeCircle(brief: Brief, language: Language): Promise<Proposal> {
  const { campaign, seed } = brief;
  const rulebook = rulebookOf(campaign);
  const roster = rosterOf(brief);
  const redrawn = (entry: RosterEntry, circle: number, index: number): RosterEntry | null => {
    const profile = entry.side === 'foes' ? profileOf(campaign, entry) : undefined;
    if (profile?.build.kind !== 'ledger') return null;
    const { race, disciplines } = sheetWith(campaign, profile, freshCondition());
    const [discipline] = disciplines;
    if (!discipline || !race || !rulebook.races.has(race) || !rulebook.disciplines.has(discipline))
      return null;
    const { name, wildCard, persona, notes, picture } = profile;
    const npc = generateNpc({ seed: seed + index, race, discipline, circle, wildCard, name }, rulebook);
    return madeUp(`redrawn-${index}`, { ...npc, persona, notes, picture }, entry);
  };
  const mounted = (rider: RosterEntry, mount: Omit<Profile, 'id'> | null | undefined): RosterEntry[] =>
    mount ? [rider, mountEntry(campaign, rider, mount, () => `${rider.id}-mount`)] : [rider];
  if (roster.some(({ side }) => side === 'foes') && !roster.some((entry) => redrawn(entry, 1, 0))) {
    const present = await proposalOf(brief, roster);
    if (VERDICTS.indexOf(verdictOf(present)) >= VERDICTS.indexOf(brief.difficulty)) return present;
  }
  const { roster: found } = await search(brief, 1, HIGHEST_DRAWN_CIRCLE, (circle) => {
    const adepts = roster.map((entry, index) => redrawn(entry, circle, index));
    if (!adepts.some((entry) => entry)) {
      const leader = drawNpc({ seed, circle, wildCard: true }, rulebook);
      return [...roster, ...mounted(madeUp('leader', leader.npc), drawMount(leader, rulebook, language))];
    }
    const mounts = roster.map((entry, index) => adepts[index] && mountLines(campaign, roster, entry)[0]);
    return roster.flatMap((entry, index) => {
      const [adept, mount] = [adepts[index], mounts[index]];
      if (adept) return mounted(adept, mount && profileOf(campaign, mount));
      return mounts.includes(entry) ? [] : entry;
    });
  });
  return proposalOf(brief, found);
}

/** Replaces the foes with creatures of one theme: a leader if the party can bear one, and a band. */
export async function proposeEncounter(
  brief: Brief,
  theme: CreatureTheme,
  language: Language,
): Promise<Proposal> {
  const kept = rosterOf(brief).filter(({ side }) => side !== 'foes');
  const dice = seededDice(brief.seed);
  const creatures = BESTIARY.filter(({ themes, kind }) => themes.includes(theme) && kind !== 'mount');
  const leaders = shuffled(
    dice,
    creatures.filter(({ wildCard }) => wildCard),
  );
  const troops = shuffled(
    dice,
    creatures.filter(({ wildCard }) => !wildCard),
  );
  const isUnholy = ({ kind }: (typeof creatures)[number]): boolean => kind !== 'folk' && kind !== 'beast';
  let best: Trial | undefined;
  for (let attempt = 0; attempt < THEMED_TRIES && (best?.gap ?? Infinity) > NEAR_ENOUGH; attempt++) {
    const leader = attempt < THEMED_TRIES - 2 ? leaders[attempt] : undefined;
    const first = leader ?? troops[attempt % troops.length]!;
    const kin = troops.filter((one) => one.kind === first.kind || (isUnholy(one) && isUnholy(first)));
    const band = [...new Set([first, ...(kin.length > 0 ? kin : troops)])].slice(0, leader ? 3 : 2);
    const foes = band.map((one) =>
      madeUp(one.id, creatureProfile(one, language), { count: one.wildCard ? 1 : one.band[1] }),
    );
    const trial = await searchExtras(brief, [...kept, ...foes]);
    if (!best || trial.gap < best.gap) best = trial;
  }
  return proposalOf(brief, best!.roster);
}

import type { Trial } from '@shared/rules/combat/terms';
import type { ItemRank } from '@shared/rules/content/treasure';
import { WEEK } from '@shared/rules/content/units';
import { editTie, itemRank, tieOf, type Treasure } from './schema';
import { treasureTerms } from './words';

export const FINDINGS = ['questions', 'answers', 'deeds'] as const;
export type Finding = (typeof FINDINGS)[number];

/** Whoever knows an answer knows its question, so the two are learnt and forgotten accordingly. */
export function setFinding(
  treasure: Treasure,
  character: string,
  key: number,
  finding: Finding,
  found: boolean,
): void {
  const tie = editTie(treasure, character);
  if (tie[finding].includes(key) !== found)
    tie[finding] = found ? [...tie[finding], key] : tie[finding].filter((other) => other !== key);
  if (finding === 'answers' && found) setFinding(treasure, character, key, 'questions', true);
  if (finding === 'questions' && !found) setFinding(treasure, character, key, 'answers', false);
}

export function foundBy(
  treasure: Treasure,
  characters: readonly string[],
  finding: Finding,
  key: number,
): boolean {
  return characters.some((character) => tieOf(treasure, character)[finding].includes(key));
}

export function handOver(treasure: Treasure, bearer: string | null, minutes: number): void {
  if (treasure.bearer === bearer) return;
  treasure.bearer = bearer;
  treasure.heldSince = minutes;
  treasure.stowed = false;
}

export function weeksHeld(treasure: Treasure, character: string, minutes: number): number {
  return treasure.bearer === character ? Math.max(0, Math.floor((minutes - treasure.heldSince) / WEEK)) : 0;
}

export function studyTrial(weeks: number): Trial {
  return {
    trait: 'notice',
    parts: weeks > 1 ? [{ label: treasureTerms.weeksOfStudy, value: weeks - 1 }] : [],
  };
}

/** Histoire des objets: one question a success or raise, counted from Rank 1 even if it was known. */
export function identify(treasure: Treasure, learners: readonly string[], successes: number): number {
  const revealed = treasure.ranks.slice(0, Math.min(successes, itemRank(treasure)));
  for (const { key } of revealed)
    for (const learner of learners) setFinding(treasure, learner, key, 'questions', true);
  return revealed.length;
}

export interface Lead {
  treasure: Treasure;
  rank: number;
  /** What is left to do: study the item, find an answer, or do a deed. */
  next: 'identify' | 'answer' | 'deed';
  step: ItemRank;
  /** Who it would count for. */
  seekers: readonly string[];
}

/** What the party could pursue about one treasure. What one of them knows, all of them can act on. */
export function leadsOf(treasure: Treasure, party: readonly string[]): Lead[] {
  const held = treasure.bearer !== null && party.includes(treasure.bearer);
  const doers = held ? [treasure.bearer!] : party;
  const leads = treasure.ranks.slice(0, itemRank(treasure)).flatMap((step, index): Lead[] => {
    const lead = (next: Lead['next']): Lead[] => [
      { treasure, rank: index + 1, next, step, seekers: next === 'deed' ? doers : party },
    ];
    if (doers.some((character) => tieOf(treasure, character).thread > index)) return [];
    if (!foundBy(treasure, party, 'questions', step.key)) return held ? lead('identify') : [];
    if (!foundBy(treasure, party, 'answers', step.key)) return lead('answer');
    return step.deed && !foundBy(treasure, doers, 'deeds', step.key) ? lead('deed') : [];
  });
  // More study is a lead only once nothing below it is left to pursue.
  return leads.filter((lead, index) => lead.next !== 'identify' || index === 0);
}

import { holds } from '@shared/rules/character/holdings';
import type { Sheet } from '@shared/rules/character/sheet';
import { DAY } from '@shared/rules/content/units';
import type { Reason } from '@shared/text/refusal';
import type { Text } from '@shared/text/text';
import { editTie, itemRank, tieOf, type Treasure, type Treasures } from './schema';
import { obstacleWords } from './words';

/** A character as the rules of treasures need them. */
export interface Adept {
  id: string;
  sheet: Sheet;
  /** In hand. */
  karma: number;
}

/** Keeps the reasons whose condition holds. */
export function reasons(...checks: (readonly [applies: boolean, code: string, text: Text])[]): Reason[] {
  return checks.filter(([applies]) => applies).map(([, code, text]) => ({ code, text }));
}

export function threadsOf(treasures: Treasures, character: string): Treasure[] {
  return Object.values(treasures).filter((treasure) => tieOf(treasure, character).thread > 0);
}

/** One point however many Ranks are gained, or none after the deed of the Rank reached, if that waives it. */
export function weavingCost(treasure: Treasure, character: string, rank: number): number {
  const step = treasure.ranks[rank - 1];
  return step?.deed?.waivesKarma && tieOf(treasure, character).deeds.includes(step.key) ? 0 : 1;
}

/** When a broken thread may be attached again. */
export function mendsAt(treasure: Treasure, character: string): number | null {
  const { brokenAt } = tieOf(treasure, character);
  return brokenAt === null ? null : brokenAt + DAY;
}

/** Everything that stands between an adept and a thread of this Rank. */
export function weavingObstacles(
  treasures: Treasures,
  treasure: Treasure,
  { id, sheet, karma }: Adept,
  rank: number,
  minutes: number,
): Reason[] {
  const tie = tieOf(treasure, id);
  const adept = sheet.karma > 0;
  const wait = (mendsAt(treasure, id) ?? minutes) - minutes;
  const full = tie.thread === 0 && threadsOf(treasures, id).length >= sheet.rank;
  return reasons(
    [!adept, 'not_adept', obstacleWords.notAdept],
    [treasure.bearer !== id, 'not_bearer', obstacleWords.notBearer],
    [rank > itemRank(treasure), 'item_rank', obstacleWords.itemRank(itemRank(treasure))],
    [adept && rank > sheet.rank, 'adept_rank', obstacleWords.adeptRank(rank, sheet.rank)],
    [adept && full, 'too_many_threads', obstacleWords.tooManyThreads(sheet.rank)],
    ...treasure.ranks
      .slice(0, rank)
      .flatMap(({ key, deed }, index) => [
        [!tie.answers.includes(key), 'key_knowledge', obstacleWords.keyKnowledge(index + 1)] as const,
        [deed !== null && !tie.deeds.includes(key), 'deed', obstacleWords.deed(index + 1)] as const,
      ]),
    [adept && karma < weavingCost(treasure, id, rank), 'no_karma', obstacleWords.noKarma],
    [wait > 0, 'too_soon', obstacleWords.tooSoon(Math.ceil(wait / 60))],
  );
}

export function weave(treasure: Treasure, character: string, rank: number): void {
  const tie = editTie(treasure, character);
  Object.assign(tie, { thread: rank, brokenAt: null });
  delete tie.woven;
}

/** Whether a character has discovered a rank's powers. One that was only moved under their thread is still unknown. */
export function hasWoven(treasure: Treasure, character: string, index: number): boolean {
  const { thread, woven } = tieOf(treasure, character);
  return index < thread && (woven?.includes(treasure.ranks[index]!.key) ?? true);
}

export function breakThread(treasure: Treasure, character: string, minutes: number): void {
  Object.assign(editTie(treasure, character), { thread: 0, brokenAt: minutes });
}

export function canStudy(sheet: Sheet): boolean {
  return holds(sheet.talents, 'item_history');
}

/** Everything that stands between a character and a test of Histoire des objets. */
export function studyObstacles({ sheet, karma }: Adept, weeks: number): Reason[] {
  return reasons(
    [!canStudy(sheet), 'no_talent', obstacleWords.noItemHistory],
    [weeks < 1, 'too_soon', obstacleWords.noWeek],
    [karma < 1, 'no_karma', obstacleWords.noKarma],
  );
}

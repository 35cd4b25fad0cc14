import type { HeldFeat } from '@shared/rules/character/sheet';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import type { FeatUses, Spent } from '@shared/rules/content/feat';
import { DAY, HOUR } from '@shared/rules/content/units';
import type { FeatWorld } from './world';

const DAWN = 6 * HOUR;
/** How often each refill comes, and when the first does, in minutes of the world clock. */
const REFILL_TIMES = {
  dawn: [DAY, DAWN],
  dusk: [DAY, 18 * HOUR],
  hour: [HOUR, 0],
  week: [7 * DAY, DAWN],
} as const;

type Counted = Pick<HeldFeat, 'key' | 'feat' | 'item'>;

function spentBy(world: FeatWorld, { condition }: Fighter, { item }: Counted): Spent {
  return (item && world.spentOn?.(item.id)) ?? condition.spent;
}

/** The name under which a feat's uses are counted. */
export function tallyOf({ key, item, feat: { uses } }: Counted): string {
  return `${uses?.per}:${uses?.per === 'charges' && uses.shared ? (item?.id ?? '') : key}`;
}

export function isOfASession(tally: string): boolean {
  return tally.startsWith('session:');
}

export function usesTaken(uses: FeatUses): number {
  return uses.per === 'charges' ? uses.spends : 1;
}

/** Refills are worked out from the clock when they are asked for, so nothing has to watch it. */
function regained(uses: FeatUses, from: number, to: number): number {
  const refill = uses.per === 'charges' ? uses.refill : uses.per === 'day' ? 'dawn' : 'never';
  if (refill === 'never') return 0;
  const [every, first] = REFILL_TIMES[refill];
  const times = Math.max(0, Math.floor((to - first) / every) - Math.floor((from - first) / every));
  return times * (uses.per === 'charges' ? uses.regain : uses.count);
}

interface Sharer {
  used: string[];
}

/** A treasure's uses in a fight are noted on whoever made them, and count against whoever bears it next. */
function sharersOf({ fight, fighters }: RulesContext, user: Fighter, { item }: Counted): Sharer[] {
  if (!item) return [user.condition];
  const others = fighters.filter(({ id }) => id !== user.id).map(({ condition }) => condition);
  return [...(fight?.absent ?? []), ...others, user.condition];
}

function timesUsed({ used }: Sharer, tally: string): number {
  return used.filter((one) => one === tally).length;
}

/** Null for a feat that is used at will. */
export function usesLeft(rules: RulesContext, world: FeatWorld, user: Fighter, held: Counted): number | null {
  const { uses } = held.feat;
  if (!uses) return null;
  const tally = tallyOf(held);
  if (uses.per === 'fight')
    return Math.max(
      0,
      uses.count - sharersOf(rules, user, held).reduce((sum, one) => sum + timesUsed(one, tally), 0),
    );
  const spent = spentBy(world, user, held)[tally];
  const gone = spent ? Math.max(0, spent.count - regained(uses, spent.at, rules.now)) : 0;
  return Math.max(0, uses.count - gone);
}

export function setUsesLeft(
  rules: RulesContext,
  world: FeatWorld,
  user: Fighter,
  held: Counted,
  left: number,
): void {
  const { uses } = held.feat;
  if (!uses) return;
  const tally = tallyOf(held);
  let count = uses.count - Math.max(0, Math.min(uses.count, left));
  if (uses.per !== 'fight') {
    spentBy(world, user, held)[tally] = { count, at: rules.now };
    return;
  }
  for (const sharer of sharersOf(rules, user, held)) {
    const noted = timesUsed(sharer, tally);
    const share = sharer === user.condition ? count : Math.min(count, noted);
    count -= share;
    if (share !== noted)
      sharer.used = [...sharer.used.filter((one) => one !== tally), ...Array<string>(share).fill(tally)];
  }
}

import { winsTies } from '@shared/rules/character/figures';
import { bestOf } from '@shared/rules/combat/attempts';
import type { AcceptedRoll, RollKind, RulesContext } from '@shared/rules/combat/context';
import { isRoll, rollKind } from '@shared/rules/combat/roll-kind';
import { opposedSuccesses, TARGET } from '@shared/rules/dice/trait';
import type { Text } from '@shared/text/text';
import { z } from 'zod';
import { addDeed, SITUATION_ROLL, stakeSchema } from './progress';
import type { Deed } from './schema';
import { stepWords } from './words';

export interface Bid {
  total: number;
  critical: boolean;
  winsTies?: boolean;
}

/** The lowest total there is, for a roll that was not made. */
const FORFEITED = -99;

function successesOver(one: Bid, other: Bid): number {
  const breaksTie = one.total === other.total && one.winsTies && !other.winsTies;
  const total =
    other.total === FORFEITED ? Math.min(TARGET, one.total - 1) : other.total - Number(breaksTie ?? 0);
  return opposedSuccesses(one, { total, critical: other.critical && other.total !== FORFEITED });
}

/** The winner's successes and raises: above 0 for the first, below for the second. */
export function winningMargin(first: Bid, second: Bid): number {
  return successesOver(first, second) - successesOver(second, first);
}

export function bidOf({ value, critical = false, winsTies }: Deed, bonus = 0): Bid {
  return { total: value === FORFEITED ? value : value + bonus, critical, winsTies };
}

const bidSchema = stakeSchema.extend({
  /** The part of the total that other rolls gave, which is counted anew if one of them is corrected. */
  lent: z.int(),
  against: z.object({ total: z.int(), critical: z.boolean() }).optional(),
});
type BidData = z.infer<typeof bidSchema>;

/** One half of an opposed roll that either side may win. Each half stands alone, and is corrected alone. */
export function opposedRoll(purpose: string, what: Deed['what'], name: Text): RollKind<BidData, unknown> {
  function resolve(rules: RulesContext, { prompt, roll, roller }: AcceptedRoll<BidData>): void {
    const { total, critical } = roll;
    addDeed(rules, prompt.data, what, total - prompt.data.lent, {
      critical,
      winsTies: winsTies(roller.sheet),
    });
    const { prompts, results } = rules.queue;
    // If this is a correction, the answer already made to it is read against the new total.
    const answers = prompt.past
      ? results.map((result) => result.prompt).filter(({ id }) => id > prompt.id)
      : [];
    for (const other of [...prompts, ...answers]) {
      if (!isRoll(other, kind) || other.data.round !== prompt.data.round) continue;
      other.data.against = { total, critical };
      other.target = Math.max(TARGET, total);
    }
  }
  const kind: RollKind<BidData, unknown> = rollKind({
    ...SITUATION_ROLL,
    purpose,
    name,
    data: bidSchema,
    stakes: ({ data }) => (data.against ? stepWords.toBeat(data.against.total) : name),
    verdict: ({ data, attempts, kept }) =>
      data.against && stepWords.margin(winningMargin(bestOf(attempts[kept]!), data.against)),
    decline: (rules, _roller, { data }) => addDeed(rules, data, what, FORFEITED, { critical: true }),
    resolve,
  });
  return kind;
}

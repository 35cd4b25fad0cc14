import { winsTies } from '@shared/rules/character/figures';
import { askRoll } from '@shared/rules/combat/ask';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { chanceToReach } from '@shared/rules/dice/odds';
import { bidOf, winningMargin, opposedRoll, type Bid } from './opposed';
import {
  ablest,
  deedsOf,
  hasDeed,
  lastStanding,
  openRound,
  roundOf,
  standing,
  testOf,
  type Procedure,
  type StepInput,
} from './progress';
import { CAMPS, type Camp, type SituationEnd, type Progress, type SocialConflict } from './schema';
import { partNames, rollNames, stepWords } from './words';

/** What a strong argument adds, and a blunder takes off. */
export const MERIT = 2;
const PLEA = { trait: 'persuasion' } as const;

export const PLEA_ROLL = opposedRoll('plea', 'plea', rollNames.plea);

export function speakerOf(rules: RulesContext, { leads }: SocialConflict, side: Camp): Fighter | undefined {
  return ablest(rules, standing(rules, side), leads[side], () => PLEA);
}

/** What each round that both sides have argued gave the heroes; below 0, their rivals. */
export function exchangesOf(progress: Progress): number[] {
  return deedsOf(progress, 'plea', { side: 'heroes' })
    .sort((one, other) => one.round - other.round)
    .flatMap((ours) =>
      deedsOf(progress, 'plea', { side: 'foes', round: ours.round }).map((theirs) =>
        winningMargin(bidOf(ours), bidOf(theirs)),
      ),
    );
}

export function pointsOfSide(progress: Progress, side: Camp): number {
  const sign = side === 'heroes' ? 1 : -1;
  return exchangesOf(progress).reduce((sum, margin) => sum + Math.max(0, sign * margin), 0);
}

function outcomeAt(margin: number): SituationEnd {
  const size = Math.abs(margin);
  if (size === 0) return { how: 'undecided', winner: null };
  const how = size <= 2 ? 'grudging' : size <= 4 ? 'bargain' : 'support';
  return { how, winner: margin > 0 ? 'heroes' : 'foes' };
}

/** The first round that both sides have not argued: an earlier one, if a plea was lost with its speaker. */
function roundDue(progress: Progress): number {
  let round = 1;
  while (CAMPS.every((side) => hasDeed(progress, 'plea', { round, side }))) round++;
  return round;
}

/** The heroes speak last, so that they know what Karma would buy. */
function askPleas(rules: RulesContext, progress: Progress<SocialConflict>, { merits }: StepInput): void {
  const round = roundDue(progress);
  for (const side of CAMPS.toReversed()) {
    const speaker = speakerOf(rules, progress.plan, side);
    if (!speaker || hasDeed(progress, 'plea', { round, side })) continue;
    const value = merits?.[side] ?? 0;
    const parts = [{ label: value > 0 ? partNames.strongArgument : partNames.blunder, value }];
    askRoll(rules, speaker, PLEA_ROLL, { ...PLEA, parts }, { round, side, lent: 0 });
  }
}

export const SOCIAL: Procedure<SocialConflict> = {
  rounds: ({ rounds }) => rounds,
  settled: (progress) =>
    exchangesOf(progress).length < progress.plan.rounds
      ? null
      : outcomeAt(pointsOfSide(progress, 'heroes') - pointsOfSide(progress, 'foes')),
  forfeit: (rules, progress) =>
    lastStanding((side) => standing(rules, side).length > 0, 'dropped') &&
    outcomeAt(pointsOfSide(progress, 'heroes') - pointsOfSide(progress, 'foes')),
  step(rules, progress) {
    const round = roundDue(progress);
    return {
      label: stepWords.round(round),
      take(input) {
        const ask = (): void => askPleas(rules, progress, input);
        if (round <= roundOf(rules)) ask();
        else openRound(rules, ask);
      },
    };
  },
};

/** Higher totals are too rare to show in any figure. */
const TOTALS = 100;

function bidsOf(rules: RulesContext, speaker: Fighter): [Bid, number][] {
  const test = testOf(rules, speaker, PLEA);
  const lowest = 1 + test.modifier + test.die.bonus;
  const ties = winsTies(speaker.sheet);
  const bids = Array.from({ length: TOTALS }, (_, above): [Bid, number] => [
    { total: lowest + above, critical: false, winsTies: ties },
    chanceToReach(test, lowest + above) - chanceToReach(test, lowest + above + 1),
  ]);
  return [[{ total: lowest, critical: true }, 1 - chanceToReach(test, lowest)], ...bids];
}

/** Exact, with no Karma and no argument better than another. */
export function oddsOfSocial(rules: RulesContext, plan: SocialConflict): [SituationEnd, number][] {
  const [ours, theirs] = CAMPS.map((side) => bidsOf(rules, speakerOf(rules, plan, side)!));
  const add = (shares: Map<number, number>, margin: number, share: number): unknown =>
    shares.set(margin, (shares.get(margin) ?? 0) + share);
  const exchange = new Map<number, number>();
  for (const [one, share] of ours!)
    for (const [other, chance] of theirs!) add(exchange, winningMargin(one, other), share * chance);
  let margins = new Map([[0, 1]]);
  for (let round = 0; round < plan.rounds; round++) {
    const next = new Map<number, number>();
    for (const [margin, share] of margins)
      for (const [gain, chance] of exchange) add(next, margin + gain, share * chance);
    margins = next;
  }
  return [...margins].map(([margin, share]) => [outcomeAt(margin), share]);
}

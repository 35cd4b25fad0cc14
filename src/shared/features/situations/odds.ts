import type { Campaign } from '@shared/document/schema';
import { lineupOf, rulesFor } from '@shared/features/encounters/lineup';
import type { RulesContext } from '@shared/rules/combat/context';
import { isOut } from '@shared/rules/combat/fighter';
import { isOffer } from '@shared/rules/combat/prompt';
import { advanceRolls, answer } from '@shared/rules/combat/queue';
import { seededDice } from '@shared/rules/dice/dice';
import { usualMove } from '@shared/rules/situations/chase-moves';
import { beginDay, meetHappenings } from '@shared/rules/situations/journey';
import { barToStarting, freshProgress, situationEndOf, stepDue } from '@shared/rules/situations/procedures';
import { isOfKind, roundOf } from '@shared/rules/situations/progress';
import type { Camp, Hulls, SituationEnd, Progress, Situation } from '@shared/rules/situations/schema';
import { oddsOfSocial } from '@shared/rules/situations/social';
import { oddsOfTask } from '@shared/rules/situations/task';
import { wordSituationEnd } from '@shared/rules/situations/words';
import type { Text } from '@shared/text/text';
import { Arena } from '@shared/tools/forecast/arena';
import { foesMet } from './foes';
import { oddsNames } from './words';

const RUNS = 500;
/** A simulation that has gone on this long is left undecided. */
const MOST_ROUNDS = 30;
/** The rounds that all its runs may play between them, so that a very long journey is played fewer times. */
const ROUNDS_IN_ALL = 5000;

export interface EndChance {
  label: Text;
  chance: number;
  /** Whose good news it is. */
  favours: Camp | null;
}

export interface SituationOdds {
  shares: EndChance[];
  /** How many times it was played; null when the odds are exact. */
  runs: number | null;
  /** For a journey: the days that nine in ten take. */
  days?: Text;
}

function sharesOf(outcomes: readonly (readonly [SituationEnd, number])[]): EndChance[] {
  const shares = new Map<string, EndChance>();
  for (const [outcome, chance] of outcomes) {
    const label = wordSituationEnd(outcome);
    const share = shares.get(label.en) ?? { label, chance: 0, favours: outcome.winner };
    shares.set(label.en, { ...share, chance: share.chance + chance });
  }
  const place = ({ favours }: EndChance): number => ['heroes', null, 'foes'].indexOf(favours);
  return [...shares.values()].sort((one, other) => place(one) - place(other) || other.chance - one.chance);
}

/** Nobody spends a point. */
function settle(rules: RulesContext): void {
  for (advanceRolls(rules); rules.queue.prompts[0]; advanceRolls(rules)) {
    const prompt = rules.queue.prompts[0];
    answer(rules, { type: prompt.attempts.length > 0 ? 'accept' : isOffer(prompt) ? 'skip' : 'roll' });
  }
}

function playOut(rules: RulesContext, progress: Progress, hulls: Hulls | undefined): SituationEnd {
  for (;;) {
    const outcome = situationEndOf(rules);
    if (outcome) return outcome;
    if (isOfKind(progress, 'journey')) {
      beginDay(rules, progress, foesMet(rules.dice), hulls);
      const day = progress.days.at(-1)!;
      meetHappenings(rules, progress, day);
      day.stage = 'done';
    } else if (roundOf(rules) > MOST_ROUNDS) return { how: 'undecided', winner: null };
    else {
      const move = isOfKind(progress, 'chase') ? usualMove(rules, progress) : undefined;
      if (move) move.make();
      else stepDue(rules)!.take({});
    }
    settle(rules);
  }
}

interface Played {
  outcome: SituationEnd;
  progress: Progress;
  heroFell: boolean;
}

function* simulate(
  campaign: Campaign,
  encounter: string,
  plan: Situation,
  runs: number,
): Generator<null, Played[]> {
  const arena = new Arena(lineupOf(campaign, encounter, 'present'));
  const { rules, fight } = arena;
  const fresh = freshProgress(rulesFor(campaign, encounter, 'present'), plan, campaign.table.hulls);
  const dice = seededDice(1);
  const played: Played[] = [];
  for (let rounds = 0; played.length < runs && rounds < ROUNDS_IN_ALL; rounds += fight.round) {
    arena.reset(dice);
    const progress = (fight.situation = { ...fresh, deeds: [...fresh.deeds], days: [] });
    const outcome = playOut(rules, progress, campaign.table.hulls);
    played.push({ outcome, progress, heroFell: rules.fighters.some((one) => one.hero && isOut(one)) });
    yield null;
  }
  return played;
}

function simulatedOdds(played: readonly Played[], { kind }: Situation): SituationOdds {
  const runs = played.length;
  const share = (label: Text, favours: Camp | null, holds: (one: Played) => boolean): EndChance => ({
    label,
    favours,
    chance: played.filter(holds).length / runs,
  });
  if (kind !== 'journey') {
    const outcomes = sharesOf(played.map(({ outcome }) => [outcome, 1 / runs]));
    return { runs, shares: [...outcomes, share(oddsNames.heroDown, null, ({ heroFell }) => heroFell)] };
  }
  const lengths = played.map(({ progress }) => progress.days.length).sort((one, other) => one - other);
  const met = ({ progress }: Played): string[] =>
    progress.days.flatMap((day) => day.happenings.map(({ suit }) => suit));
  return {
    runs,
    days: oddsNames.days(lengths[Math.floor(runs * 0.05)]!, lengths[Math.floor(runs * 0.95)]!),
    shares: [
      share(oddsNames.eventful, null, (one) => met(one).length > 0),
      share(oddsNames.enemies, 'foes', (one) => met(one).includes('spades')),
    ],
  };
}

/**
 * With everybody as they are today, and no point spent. Null when it could not start.
 * It pauses after each simulated run, so that the window can keep answering.
 */
export function* oddsOfSituation(
  campaign: Campaign,
  encounter: string,
  runs = RUNS,
): Generator<null, SituationOdds | null> {
  const plan = campaign.encounters[encounter]?.situation;
  const rules = plan && rulesFor(campaign, encounter, 'present');
  if (!plan || !rules || barToStarting(rules, plan)) return null;
  if (plan.kind === 'social') return { runs: null, shares: sharesOf(oddsOfSocial(rules, plan)) };
  if (plan.kind !== 'task') return simulatedOdds(yield* simulate(campaign, encounter, plan, runs), plan);
  const { success, ruined } = oddsOfTask(rules, plan);
  const outcomes = [
    [{ how: 'done', winner: 'heroes' }, success],
    [{ how: 'late', winner: 'foes' }, Math.max(0, 1 - success - ruined)],
    [{ how: 'ruined', winner: 'foes' }, ruined],
  ] as const;
  return { runs: null, shares: sharesOf(outcomes) };
}

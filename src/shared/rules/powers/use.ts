import { holdFeat } from '@shared/rules/character/feats';
import type { HeldFeat } from '@shared/rules/character/sheet';
import { askRoll } from '@shared/rules/combat/ask';
import { landBlow } from '@shared/rules/combat/blows';
import type { AcceptedRoll, Fighter, RulesContext } from '@shared/rules/combat/context';
import { refund } from '@shared/rules/combat/pools';
import type { DamagePrompt, Payment } from '@shared/rules/combat/prompt';
import { rollKind } from '@shared/rules/combat/roll-kind';
import type { Trial } from '@shared/rules/combat/terms';
import type { Feat } from '@shared/rules/content/feat';
import { refuse } from '@shared/text/refusal';
import { payPoints, payToll, spendUse } from './cost';
import { featEvents } from './events';
import { takeHold } from './outcomes';
import { FEAT_PURPOSE, trialOf, type FeatPlan } from './plan';
import { spellIn } from './reach';
import { attemptSchema, type AimedFeat, type FeatAttempt, type FeatUse } from './schema';
import type { FeatWorld } from './world';

export function useOf(
  { key, feat, name, item, curse }: HeldFeat,
  user: Fighter | null,
  raise = false,
): FeatUse {
  return { key, feat, name, item, curse, user: user?.id ?? null, roll: null, raise };
}

/** Logs a use and counts it. One that is rolled is counted with its roll, so that a correction takes it back. */
function begin(
  rules: RulesContext,
  world: FeatWorld,
  use: FeatUse,
  user: Fighter | undefined,
  targets: readonly Fighter[],
): void {
  if (user) spendUse(rules, world, user, use);
  rules.record?.(
    featEvents.used.of({
      name: user?.name ?? null,
      feat: use.name,
      targets: targets.filter((one) => one !== user).map(({ name }) => name),
      curse: use.curse !== null,
    }),
  );
}

function raiseCounts({ outcomes, resist }: Feat): boolean {
  return (
    resist?.opposed === true ||
    outcomes.some(({ type, onRaise }) => onRaise || type === 'damage' || type === 'spell')
  );
}

export function deflects({ outcomes }: Feat): boolean {
  return outcomes.some(({ type }) => type === 'deflect');
}

interface Firing {
  trial: Trial | null;
  /** Karma already paid, which comes back if the roll is cancelled. */
  paid?: Payment[];
  prepaid?: Payment[];
  /** What it turns aside. */
  blow?: DamagePrompt | null;
  riders?: FeatAttempt['riders'];
}

/** What the attacker put into the blow is spent all the same. */
function turnAside(
  rules: RulesContext,
  world: FeatWorld,
  user: Fighter,
  { use, riders = [] }: Pick<FeatAttempt, 'use' | 'riders'>,
): void {
  rules.record?.(featEvents.deflected.of({ name: user.name, feat: use.name }));
  for (const { use: rider } of riders) {
    const attacker = rules.find(rider.user!);
    if (attacker && !rider.curse) spendUse(rules, world, attacker, rider);
  }
}

/** Sets off a feat that answers a blow. The Karma of one that was chosen is already paid. */
export function answerWith(
  rules: RulesContext,
  world: FeatWorld,
  { use, targets: ids, prepaid = [] }: AimedFeat,
  parrying: Pick<Firing, 'blow' | 'riders'> = {},
): void {
  const user = rules.find(use.user!);
  if (!user) return;
  const targets = ids.flatMap((id) => rules.find(id) ?? []);
  const taken = use.curse ? payPoints(rules, user, use) : [];
  const trial = trialOf(rules, world, user, use, targets);
  fire(rules, world, use, user, targets, { trial, prepaid: [...prepaid, ...taken], ...parrying });
}

function letThrough(rules: RulesContext, world: FeatWorld, victim: Fighter, attempt: FeatAttempt): void {
  if (!attempt.blow) return;
  landBlow(rules, attempt.blow, victim);
  for (const rider of attempt.riders ?? []) answerWith(rules, world, rider);
}

/** Sets a feat off, with its roll if it has one. */
export function fire(
  rules: RulesContext,
  world: FeatWorld,
  use: FeatUse,
  user: Fighter,
  targets: readonly Fighter[],
  { trial, paid = [], prepaid = [], blow = null, riders }: Firing,
): void {
  if (!trial) {
    begin(rules, world, use, user, targets);
    if (blow) turnAside(rules, world, user, { use, riders });
    takeHold(rules, world, use, targets);
    return payToll(rules, world, user, use);
  }
  const option = spellIn(world, use.feat)?.option;
  const count = option?.area ? 1 : option?.missiles;
  const asking = { ...trial, title: use.name, count, enough: raiseCounts(use.feat) ? 2 : 1 };
  const data = { use, targets: targets.map(({ id }) => id), prepaid, blow, ...(riders && { riders }) };
  askRoll(rules, user, FEAT_ROLL, asking, data).paid.push(...paid);
}

export function useFeat(
  rules: RulesContext,
  world: FeatWorld,
  { user, held, targets, trial, refusal }: FeatPlan,
): void {
  if (refusal) refuse(refusal.code, refusal.text);
  fire(rules, world, useOf(held, user), user, targets, { trial, paid: payPoints(rules, user, held) });
}

/** Runs a feat that nobody bears, such as a trap, on its victims. It makes no roll of its own. */
export function unleash(rules: RulesContext, feat: Feat, victims: readonly Fighter[]): void {
  const world = rules.hooks.world!(rules) as FeatWorld;
  const use = useOf(holdFeat(feat, null), null);
  begin(rules, world, use, undefined, victims);
  takeHold(rules, world, use, victims);
}

function resolveAttempt(
  rules: RulesContext,
  { prompt, roller, roll, rolls, successes }: AcceptedRoll<FeatAttempt>,
  world: FeatWorld,
): void {
  const { use, blow } = prompt.data;
  const targets = prompt.data.targets.flatMap((id) => rules.find(id) ?? []);
  begin(rules, world, use, roller, targets);
  if (blow && successes > 0) turnAside(rules, world, roller, prompt.data);
  else letThrough(rules, world, roller, prompt.data);
  if (successes > 0) takeHold(rules, world, { ...use, roll, raise: successes > 1 }, targets, rolls);
  payToll(rules, world, roller, use);
}

export const FEAT_ROLL = rollKind({
  purpose: FEAT_PURPOSE,
  name: null,
  data: attemptSchema,
  compulsory: false,
  decline(rules, roller, { data }) {
    for (const payment of data.prepaid ?? []) refund(rules, payment);
    letThrough(rules, rules.hooks.world!(rules) as FeatWorld, roller, data);
  },
  resolve: resolveAttempt,
});

import { z } from 'zod';
import { holds } from '@shared/rules/character/holdings';
import { askRoll, TALENT, withdraw } from '@shared/rules/combat/ask';
import { loseAim, meleeWeaponOf } from '@shared/rules/combat/attack-means';
import { planAttack, type AttackPlan } from '@shared/rules/combat/attack-plan';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { effectOf, endEffect } from '@shared/rules/combat/effects';
import { report } from '@shared/rules/combat/events';
import { offerFreeAttack } from '@shared/rules/combat/free-attack';
import { strideOf } from '@shared/rules/combat/positions';
import { rollKind } from '@shared/rules/combat/roll-kind';
import type { Square } from '@shared/rules/combat/squares';
import { chanceToReach } from '@shared/rules/dice/odds';
import { offerEruption, sting } from './creatures';
import { carrierOf, inTheWayOf, partyTo, type MovePlan, type PassingBlow } from './move-plan';
import { moveNames } from './words';

/** The talents that last only while their user stays put. */
const ROOTED = [`${TALENT}dead_fall`, `${TALENT}unshakeable_earth`];

/** Sets a token down, with its mount or its rider. */
export function putToken(rules: RulesContext, mover: Fighter, { x, y }: Square): void {
  for (const { member } of partyTo(rules, mover)) member!.at = { x, y };
}

/** A newcomer gets a token next to the first of `others` who has one. */
export function putBeside(rules: RulesContext, newcomer: Fighter, others: readonly Fighter[]): void {
  const { space } = rules;
  const other = space.placeOf(newcomer) ? undefined : others.find((one) => space.placeOf(one));
  const at = other && space.roomBeside(newcomer, other, inTheWayOf(rules, newcomer));
  if (at) putToken(rules, newcomer, at);
}

interface FreeBlow {
  plan: AttackPlan;
  at: Square;
}

function blowAt(rules: RulesContext, mover: Fighter, { foe, at }: PassingBlow): FreeBlow[] {
  putToken(rules, mover, at);
  const plan = planAttack(rules, foe, mover, meleeWeaponOf(foe), { freeAttack: true });
  return plan.refusal ? [] : [{ plan, at }];
}

/** Its data is the free attacks that it may deny, the likeliest to hit first. */
export const EXTRACTION_ROLL = rollKind({
  purpose: 'extraction',
  name: moveNames.extraction,
  data: z.array(z.int()),
  compulsory: false,
  resolve(rules, { prompt, roller, successes }) {
    const all = successes > 1 && holds(roller.sheet.edges, 'improved_extraction');
    const denied = successes === 0 ? [] : all ? prompt.data : prompt.data.slice(0, 1);
    for (const { id, roller: foe } of rules.queue.prompts)
      if (denied.includes(id)) report(rules, 'slips_away', roller, 0, rules.find(foe ?? '')?.name);
    withdraw(rules, ({ id }) => denied.includes(id));
  },
});

function offerBlows(rules: RulesContext, { mover, firstStrikes, withdrawals }: MovePlan): void {
  function offer({ plan, at: { x, y } }: FreeBlow, first: boolean): number {
    const { id } = offerFreeAttack(rules, plan, first ? moveNames.firstStrike : moveNames.withdrawal, first);
    (mover.member!.stride!.openings ??= []).push({ roll: id, at: { x, y } });
    return id;
  }
  for (const blow of firstStrikes.flatMap((opening) => blowAt(rules, mover, opening))) offer(blow, true);
  const danger = ({ plan }: FreeBlow): number => chanceToReach(plan.test, plan.needed);
  const blows = withdrawals
    .flatMap((opening) => blowAt(rules, mover, opening))
    .sort((one, other) => danger(other) - danger(one));
  const { edges } = mover.sheet;
  const enough = blows.length > 1 && holds(edges, 'improved_extraction') ? 2 : 1;
  const extraction =
    blows.length > 0 && holds(edges, 'extraction')
      ? askRoll(rules, mover, EXTRACTION_ROLL, { trait: 'agility', enough }, [])
      : null;
  for (const blow of blows) {
    const id = offer(blow, false);
    extraction?.data.push(id);
  }
}

function stir(rules: RulesContext, fighter: Fighter): void {
  fighter.condition.cover = 'none';
  loseAim(fighter);
  for (const effect of ROOTED.flatMap((key) => effectOf(fighter, key) ?? []))
    endEffect(rules, fighter, effect);
}

/** Walks a token along its path. Past its Pace it runs, and each foe that it gives an opening is offered the blow. */
export function makeMove(rules: RulesContext, plan: MovePlan): void {
  const { mover, squares, cost, moved, gait } = plan;
  const [from, to] = [squares[0]!, squares.at(-1)!];
  if (!plan.counts || cost === 0) return putToken(rules, mover, to);
  const carrier = carrierOf(rules, mover);
  const { from: start = from, run } = strideOf(rules, carrier) ?? {};
  const stride = { round: rules.fight!.round, squares: moved + cost, ...(run !== undefined && { run }) };
  if (gait !== 'walk' && !carrier.condition.running) report(rules, 'breaks_into_run', carrier);
  carrier.condition.running ||= gait !== 'walk';
  carrier.condition.prone = false;
  const earlier = (strideOf(rules, mover)?.openings ?? []).map(({ roll, at }) => ({ roll, at: { ...at } }));
  for (const fighter of partyTo(rules, mover)) {
    fighter.member!.stride = { ...stride, from: { ...start } };
    if (fighter === mover && earlier.length > 0) fighter.member!.stride.openings = earlier;
    stir(rules, fighter);
  }
  offerBlows(rules, plan);
  putToken(rules, mover, to);
  if (plan.underground) offerEruption(rules, mover);
  sting(rules, mover);
}

import { z } from 'zod';
import type { Asking } from '@shared/rules/combat/ask';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { tickTurn } from '@shared/rules/combat/effects';
import { isActive, isOut, nextSerial } from '@shared/rules/combat/fighter';
import { mayRecover } from '@shared/rules/combat/harm';
import type { Prompt } from '@shared/rules/combat/prompt';
import type { Fight } from '@shared/rules/combat/schema';
import { termsOf } from '@shared/rules/combat/terms';
import { startRound } from '@shared/rules/combat/turns';
import { askRecovery } from '@shared/rules/combat/unshake';
import { chanceOfSuccesses } from '@shared/rules/dice/odds';
import type { TraitTest } from '@shared/rules/dice/trait';
import type { Text } from '@shared/text/text';
import { situationEvents } from './events';
import { campSchema, type Camp, type Deed, type SituationEnd, type Progress, type Situation } from './schema';

/** What the GM says as a step begins. */
export interface StepInput {
  /** From a real deck. */
  card?: number;
  /** A strong argument, or a blunder. */
  merits?: Partial<Record<Camp, number>>;
}

export interface Step {
  label: Text;
  /** It draws a card, which may come from a real deck instead: what the GM is then asked. */
  drawsCard?: Text;
  take(input: StepInput): void;
}

/** The rules of one kind of situation. What is due is read from the deeds, so a roll that was lost is asked for again. */
export interface Procedure<Plan> {
  /** Null when it has no set length. */
  rounds(plan: Plan): number | null;
  /** What the rolls have decided. */
  settled(progress: Progress<Plan>): SituationEnd | null;
  /** What is decided because a side has nobody left. */
  forfeit(rules: RulesContext, progress: Progress<Plan>): SituationEnd | null;
  step(rules: RulesContext, progress: Progress<Plan>): Step;
  /** What is left to do once it is decided. */
  aftermath?(rules: RulesContext, progress: Progress<Plan>, outcome: SituationEnd): Step | null;
}

/** Combat only knows that there is one. Its shape is checked by `rules/kinds/schema.ts`. */
export function progressOf(fight: Fight | null | undefined): Progress | undefined {
  return fight?.situation as Progress | undefined;
}

export function isOfKind<Kind extends Situation['kind']>(
  progress: Progress | undefined,
  kind: Kind,
): progress is Progress<Extract<Situation, { kind: Kind }>> {
  return progress?.plan.kind === kind;
}

export function rivalOf(side: Camp): Camp {
  return side === 'heroes' ? 'foes' : 'heroes';
}

export function roundOf(rules: RulesContext): number {
  return rules.fight?.round ?? 0;
}

/** When, and for whom, a roll of a situation is made. */
export const stakeSchema = z.object({ round: z.int(), side: campSchema, group: z.string().optional() });
export type Stake = z.infer<typeof stakeSchema>;

export function addDeed(
  rules: RulesContext,
  { round, side, group }: Stake,
  what: Deed['what'],
  value = 0,
  more: Pick<Deed, 'critical' | 'winsTies' | 'cards' | 'front'> = {},
): void {
  const deed = { id: nextSerial(rules), round, what, side, value, ...(group && { group }), ...more };
  progressOf(rules.fight)?.deeds.push(deed);
}

function isOf(deed: Deed, what: Deed['what'], { round, side, group }: Partial<Stake>): boolean {
  return (
    deed.what === what &&
    (round === undefined || deed.round === round) &&
    (side === undefined || deed.side === side) &&
    (group === undefined || deed.group === group)
  );
}

export function deedsOf({ deeds }: Progress, what: Deed['what'], of: Partial<Stake> = {}): Deed[] {
  return deeds.filter((deed) => isOf(deed, what, of));
}

export function hasDeed({ deeds }: Progress, what: Deed['what'], of: Partial<Stake> = {}): boolean {
  return deeds.some((deed) => isOf(deed, what, of));
}

export function totalOf(...search: Parameters<typeof deedsOf>): number {
  return deedsOf(...search).reduce((sum, { value }) => sum + value, 0);
}

/** What the rolls of every situation have in common. A corrected one stands though its roller has fallen since. */
export const SITUATION_ROLL = {
  compulsory: true,
  moot: (rules: RulesContext, roller: Fighter, { past }: Pick<Prompt, 'past'>): boolean =>
    !rules.fight?.situation || (isOut(roller) && !past),
};

/** Those of a side who still stand, without the mounts and companions that follow them. */
export function standing(rules: RulesContext, side: Camp): Fighter[] {
  return rules.fighters.filter(
    (one) => one.group!.side === side && !one.group!.follows && isActive(rules, one),
  );
}

/** The id by which a plan names a fighter, before the fight or during it. */
export function castId({ id, group }: Fighter): string {
  return group?.character ?? group?.profile?.id ?? id;
}

export function testOf(rules: RulesContext, roller: Fighter, asking: Asking): TraitTest {
  const { test, sum } = termsOf(rules, roller, asking, false);
  return { ...test, modifier: sum.total };
}

export function promiseOf(rules: RulesContext, roller: Fighter, asking: Asking): number {
  const test = testOf(rules, roller, asking);
  return chanceOfSuccesses(test, 1) + chanceOfSuccesses(test, 2);
}

/** The one chosen if they are among these, else the likeliest to make the roll. */
export function ablest(
  rules: RulesContext,
  among: readonly Fighter[],
  chosen: string | null,
  asking: (one: Fighter) => Asking,
): Fighter | undefined {
  if (among.length < 2) return among[0];
  const promises = among.map((one) =>
    castId(one) === chosen ? Infinity : promiseOf(rules, one, asking(one)),
  );
  return among[promises.indexOf(Math.max(...promises))];
}

/** Everybody's turn passes at once. What a turn starts with, such as a recovery or flames, follows the round's own rolls. */
export function openRound(rules: RulesContext, ask: () => void): void {
  const fight = rules.fight!;
  if (fight.round > 0)
    for (const group of fight.groups) {
      tickTurn(rules, 'turn_start', group);
      tickTurn(rules, 'turn_end', group);
    }
  rules.record?.(situationEvents.round.of({ round: fight.round + 1 }));
  startRound(rules, fight);
  addDeed(rules, { round: fight.round, side: 'heroes' }, 'opened');
  for (const { condition } of rules.fighters) Object.assign(condition, { engaged: null, actions: 1 });
  ask();
  for (const fighter of rules.fighters.filter((one) => isActive(rules, one))) {
    if (mayRecover(fighter)) askRecovery(rules, fighter);
    rules.hooks.turnStarted?.(rules, fighter);
  }
}

/** The side that still has somebody wins. */
export function lastStanding(stands: (side: Camp) => boolean, how: SituationEnd['how']): SituationEnd | null {
  const [heroes, foes] = [stands('heroes'), stands('foes')];
  if (heroes && foes) return null;
  return heroes || foes ? { how, winner: heroes ? 'heroes' : 'foes' } : { how: 'dropped', winner: null };
}

import type { RulesContext } from '@shared/rules/combat/context';
import { BATTLE } from './battle';
import { CHASE } from './chase';
import { situationEvents } from './events';
import { isInTheWilds, JOURNEY } from './journey';
import { progressOf, standing, type Procedure, type Step } from './progress';
import {
  CAMPS,
  type Hulls,
  type SituationEnd,
  type Progress,
  type Situation,
  type SituationKind,
} from './schema';
import { oldDamage } from './ship-damage';
import { SOCIAL } from './social';
import { TASK } from './task';
import { situationRefusals } from './words';
import type { Text } from '@shared/text/text';

const PROCEDURES: { [Kind in SituationKind]: Procedure<Extract<Situation, { kind: Kind }>> } = {
  chase: CHASE,
  task: TASK,
  social: SOCIAL,
  battle: BATTLE,
  journey: JOURNEY,
};

export function procedureOf({ kind }: Situation): Procedure<Situation> {
  return PROCEDURES[kind];
}

export function isOpposed({ kind }: Pick<Situation, 'kind'>): boolean {
  return kind !== 'task' && kind !== 'journey';
}

/** Why it cannot start with those who have been mustered. */
export function barToStarting(rules: RulesContext, plan: Situation): Text | null {
  const empty = (isOpposed(plan) ? CAMPS : (['heroes'] as const)).find(
    (side) => standing(rules, side).length === 0,
  );
  return empty ? situationRefusals.nobody[empty] : null;
}

/** The progress of a situation that starts now, with those who have been mustered. */
export function freshProgress({ fighters }: RulesContext, plan: Situation, hulls?: Hulls): Progress {
  const party = fighters.filter(({ group, member }) => group!.side === 'heroes' && !member!.condition);
  const travellers = plan.kind === 'journey' ? party.map(({ id }) => id) : [];
  return { plan, deeds: plan.kind === 'chase' ? oldDamage(plan, hulls) : [], days: [], travellers };
}

/** Makes a situation of a fight that has been mustered and not begun. */
export function beginSituation(rules: RulesContext, plan: Situation, hulls?: Hulls): void {
  const fight = rules.fight!;
  fight.situation = freshProgress(rules, plan, hulls);
  if (plan.kind === 'battle') rules.environment.airshipBattle = plan.aboard;
  // An earlier boarding may have left it on.
  if (plan.kind === 'chase') rules.environment.airshipBattle = false;
  if (plan.kind === 'journey') {
    rules.environment.wild = isInTheWilds(plan);
    fight.groups = [];
    rules.fighters = [];
  }
  rules.record?.(situationEvents.begun.of({ kind: plan.kind }));
}

/** Null while it goes on. */
export function situationEndOf(rules: RulesContext): SituationEnd | null {
  const progress = progressOf(rules.fight);
  if (!progress) return null;
  const procedure = procedureOf(progress.plan);
  return procedure.settled(progress) ?? procedure.forfeit(rules, progress);
}

/** What comes next; null when it only remains to end it. */
export function stepDue(rules: RulesContext): Step | null {
  const progress = progressOf(rules.fight);
  if (!progress) return null;
  const procedure = procedureOf(progress.plan);
  const outcome = situationEndOf(rules);
  return outcome
    ? (procedure.aftermath?.(rules, progress, outcome) ?? null)
    : procedure.step(rules, progress);
}

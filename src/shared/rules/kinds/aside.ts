import { freshCondition, type Condition, type Effect } from '@shared/rules/combat/condition';
import { DYING, isInRounds } from '@shared/rules/combat/effects';
import { asideSchema, type Aside } from '@shared/rules/combat/schema';
import { kindOfEffect } from './effects';

/** Death follows a character from one fight to the other. */
function isOfTheFight(effect: Effect): boolean {
  if (effect.key === DYING) return false;
  return isInRounds(effect.ends) || kindOfEffect(effect).limits(effect).includes('fight');
}

export function asideOf(condition: Condition): Aside {
  const { effects, status, spells } = condition;
  const own = { effects: effects.filter(isOfTheFight), fled: status === 'fled', threads: spells.threads };
  return asideSchema.parse({ ...condition, ...own });
}

export function putOn(condition: Condition, { effects, fled, threads, ...rest }: Aside): void {
  const keys = new Set(effects.map(({ key }) => key));
  const lasting = condition.effects.filter((effect) => !isOfTheFight(effect) && !keys.has(effect.key));
  Object.assign(condition, rest, { effects: [...lasting, ...effects] });
  condition.spells.threads = threads;
  if (condition.status === (fled ? 'fit' : 'fled')) condition.status = fled ? 'fled' : 'fit';
}

/** A copy of a condition, without what belongs to a fight. */
export function outOfFight(present: Condition): Condition {
  const condition = { ...present, spells: { ...present.spells } };
  putOn(condition, asideOf(freshCondition()));
  return condition;
}

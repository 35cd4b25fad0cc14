import { winsTies } from '@shared/rules/character/figures';
import type { Asking } from '@shared/rules/combat/ask';
import { trialsOf } from '@shared/rules/combat/contests';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { runOf } from '@shared/rules/combat/run';
import { termsOf } from '@shared/rules/combat/terms';
import { calledRoll, type RollCall } from '@shared/rules/combat/trait-rolls';
import type { Trait } from '@shared/rules/content/traits';
import { opposedOdds, traitOdds, type TraitOdds } from '@shared/rules/dice/odds';

/** The odds of a Trait roll that the GM calls for, before any help. */
export function calledRollOdds(
  rules: RulesContext,
  roller: Fighter,
  trait: Trait,
  call: RollCall & Pick<Asking, 'target' | 'together'>,
): TraitOdds {
  return traitOdds(termsOf(rules, roller, calledRoll({ ...call, trait }), false).test, call.target);
}

/** The odds of an action that a rival resists. */
export function resistedRollOdds(
  rules: RulesContext,
  roller: Fighter,
  trait: Trait,
  rival: Fighter,
  resisted: Trait,
): TraitOdds {
  const [trial, reply] = trialsOf('opposed', roller, rival, [trait, resisted]);
  return opposedOdds(
    termsOf(rules, roller, trial, false).test,
    termsOf(rules, rival, reply, false).test,
    winsTies(roller.sheet),
  );
}

/** The dice of a run, in squares. */
export function runNotation(fighter: Fighter): string {
  const { faces, squares } = runOf(fighter);
  return `1d${faces}+${squares}`;
}

import { z } from 'zod';
import { askRoll } from '@shared/rules/combat/ask';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { isOffer, type Prompt } from '@shared/rules/combat/prompt';
import { answer, rollerOf } from '@shared/rules/combat/queue';
import { isMoot } from '@shared/rules/combat/resolve';
import { rollKind } from '@shared/rules/combat/roll-kind';
import { stopAt } from '@shared/rules/combat/stops';
import { calledRoll, TRAIT_ROLL } from '@shared/rules/combat/trait-rolls';
import { featSchema, type Outcome } from '@shared/rules/content/feat';
import type { Trait } from '@shared/rules/content/traits';
import { traitNames } from '@shared/rules/content/words';
import { unleash } from '@shared/rules/powers/use';
import { exposureWords } from './words';

/** A Trait roll that the player window does not show. */
export const SECRET_ROLL = rollKind({
  purpose: 'secret',
  name: null,
  data: z.null(),
  compulsory: false,
  resolve: () => undefined,
});

export interface GroupCall {
  trait: Trait;
  modifier: number;
  /** What befalls whoever fails. With any, it is a trap. */
  outcomes: Outcome[];
  secret: boolean;
}

/** Rolls made together are answered in any order. */
export function bringForward({ queue: { prompts } }: RulesContext, id: number): void {
  const at = prompts.findIndex((prompt) => prompt.id === id);
  if (at > 0) prompts.unshift(...prompts.splice(at, 1));
}

/** Everybody rolls at once, bar those with real dice, and nothing follows until `settleCall`. It gives the prompts' ids. */
export function callRoll(
  rules: RulesContext,
  rollers: Fighter[],
  { trait, modifier, outcomes, secret }: GroupCall,
): number[] {
  const before = rules.table.serial;
  rules.careful = true;
  if (outcomes.length > 0) {
    const trap = featSchema.parse({
      id: 'trap',
      name: exposureWords.trap,
      resist: { trait, modifier },
      outcomes,
    });
    unleash(rules, trap, rollers);
  } else
    for (const roller of rollers)
      askRoll(rules, roller, secret ? SECRET_ROLL : TRAIT_ROLL, calledRoll({ trait, modifier, free: true }));
  rules.careful = false;
  const asked = rules.queue.prompts.filter(({ id }) => id > before);
  for (const prompt of asked) {
    // A trap has no name to resist, so its roll goes by the Trait.
    if (outcomes.length > 0 && prompt.kind === 'roll') prompt.title = traitNames[prompt.trait];
    if (rollerOf(rules, prompt)?.condition.ownDice) continue;
    bringForward(rules, prompt.id);
    answer(rules, { type: 'roll' });
  }
  const ids = asked.map(({ id }) => id);
  for (const id of ids.toReversed()) bringForward(rules, id);
  return ids;
}

/** Accepts these rolls and applies all that follows. What needs somebody's word, such as a Soak, is left to wait. */
export function settleCall(rules: RulesContext, ids: readonly number[]): void {
  const chain = new Set(ids);
  function isReady(prompt: Prompt): boolean {
    const roller = rollerOf(rules, prompt);
    if (!chain.has(prompt.id) && !chain.has(prompt.cause ?? NaN)) return false;
    if (isMoot(rules, prompt, roller) || isOffer(prompt)) return false;
    if (prompt.attempts.length === 0) return !roller?.condition.ownDice;
    return ids.includes(prompt.id) || stopAt(rules, prompt, false) === null;
  }
  const { prompts } = rules.queue;
  for (let prompt = prompts.find(isReady); prompt; prompt = prompts.find(isReady)) {
    chain.add(prompt.id);
    prompt.careful = false;
    bringForward(rules, prompt.id);
    answer(rules, { type: prompt.attempts.length > 0 ? 'accept' : 'roll' });
  }
}

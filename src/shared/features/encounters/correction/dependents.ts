import { ATTACK_ROLL, COUNTERATTACK_ROLL } from '@shared/rules/combat/attack';
import { hadNoRespite } from '@shared/rules/combat/backdate';
import { SOAK_ROLL } from '@shared/rules/combat/blows';
import type { RulesContext } from '@shared/rules/combat/context';
import { bearerIn, fieldOf, type Difference } from '@shared/rules/combat/difference';
import type { Prompt, Result } from '@shared/rules/combat/prompt';
import { chainOf } from '@shared/rules/combat/results';
import { isRoll } from '@shared/rules/combat/roll-kind';
import { HELP_ROLL, TRAIT_ROLL } from '@shared/rules/combat/trait-rolls';
import { UNSHAKE_ROLL } from '@shared/rules/combat/unshake';
import { RAISE } from '@shared/rules/dice/trait';
import { CASTING_ROLL } from '@shared/rules/magic/casting';
import { FEAT_ROLL } from '@shared/rules/powers/use';

export function differencesOf(results: readonly Result[]): Difference[] {
  return results.flatMap(({ differences }) => differences ?? []);
}

function changing(results: readonly Result[], fighter: string, field: string): Difference[] {
  return differencesOf(results).filter((one) => bearerIn(one) === fighter && fieldOf(one) === field);
}

/** Whether a later blow did what it did only because of the wounds or the Shaken that are being taken back. */
function builtOn(results: readonly Result[], undone: readonly Result[], blow: Result): boolean {
  const { prompt } = blow;
  if (prompt.kind !== 'damage' || !prompt.met || blow.skipped) return false;
  const { victim, met, attempts, kept } = prompt;
  const chain = chainOf(results, prompt.id);
  const margin = attempts[kept]!.total - met.toughness;
  const felled = changing(undone, victim, 'status').length + changing(chain, victim, 'status').length > 0;
  if (felled && margin >= 0 && changing(undone, victim, 'wounds').length > 0) return true;
  const shook = changing(results.slice(0, results.indexOf(blow)), victim, 'shaken').at(-1);
  const byThem = shook?.op === 'set' && !shook.before && differencesOf(undone).includes(shook);
  return met.shaken && byThem && margin >= 0 && margin < RAISE;
}

/** Those whom a roll could leave Shaken. */
function exposedTo(prompt: Prompt): (string | null)[] {
  if (prompt.kind === 'damage') return [prompt.victim];
  if (isRoll(prompt, ATTACK_ROLL) || isRoll(prompt, COUNTERATTACK_ROLL)) return prompt.data.strike.targets;
  if (isRoll(prompt, CASTING_ROLL) || isRoll(prompt, FEAT_ROLL)) return prompt.data.targets;
  return prompt.other === null && isRoll(prompt, TRAIT_ROLL) ? [] : [prompt.other, prompt.roller];
}

/** Whether a later blow Shakes or wounds according to how the corrected roll leaves its victim. */
function hangsOn(rules: RulesContext, corrected: Result, blow: Result, cancel: boolean): boolean {
  const { prompt, moment } = blow;
  if (prompt.kind !== 'damage' || !prompt.met || blow.skipped || !moment || !corrected.moment) return false;
  const margin = prompt.attempts[prompt.kept]!.total - prompt.met.toughness;
  const victim = rules.find(prompt.victim);
  if (margin < 0 || margin >= RAISE || !victim || !hadNoRespite(victim, corrected.moment, moment))
    return false;
  const first = corrected.prompt;
  if (!prompt.met.shaken) return !cancel && exposedTo(first).includes(victim.id);
  return (isRoll(first, UNSHAKE_ROLL) || isRoll(first, SOAK_ROLL)) && first.roller === victim.id;
}

/** The rolls that a result added to, or would have on a success. */
function helpedBy({ prompt, lent }: Result): number[] {
  return isRoll(prompt, HELP_ROLL) ? [prompt.data] : lent.map(({ to }) => to);
}

/** For each fighter whom a result that stands has since Shaken or steadied, whether they were Shaken before. */
export function shakenBefore(
  results: readonly Result[],
  undone: readonly Result[],
  result: Result,
): Record<string, boolean> {
  const later = results.slice(results.indexOf(result)).filter((one) => !undone.includes(one));
  const shaken: Record<string, boolean> = {};
  for (const difference of differencesOf(later)) {
    const bearer = fieldOf(difference) === 'shaken' && bearerIn(difference);
    if (bearer && difference.op === 'set') shaken[bearer] ??= difference.before === true;
  }
  return shaken;
}

interface Reach {
  /** The results to take back, oldest first. */
  undone: Result[];
  /** Those of them that are applied anew, with the dice that they had. The one corrected comes first. */
  again: Result[];
}

/** A result, what followed from it, and the later rolls that counted on it, such as the one that it helped. */
export function dependentsOf(rules: RulesContext, id: number, cancel: boolean): Reach {
  const { results } = rules.queue;
  const undone = chainOf(results, id);
  const again = undone.slice(0, 1);
  for (const later of results.slice(results.indexOf(undone[0]!))) {
    if (undone.includes(later)) continue;
    const helped = undone.flatMap(helpedBy).some((to) => [later.prompt.id, ...helpedBy(later)].includes(to));
    if (!helped && !builtOn(results, undone, later) && !hangsOn(rules, again[0]!, later, cancel)) continue;
    const chain = chainOf(results, later.prompt.id);
    if (chain.some(({ differences }) => !differences)) continue;
    again.push(later);
    undone.push(...chain.filter((one) => !undone.includes(one)));
  }
  return { undone: results.filter((one) => undone.includes(one)), again };
}

import type { Text } from '@shared/text/text';
import { successesOn } from './attempts';
import { SOAK_ROLL } from './blows';
import { hasChoice, reactionTo } from './choices';
import type { Fighter, RulesContext } from './context';
import { mostWounds } from './fighter';
import { isOffer, type Answer, type Prompt } from './prompt';
import { advanceRolls, answer, rollerOf } from './queue';
import { isCompulsory, isMoot, subjectOf, titleOf } from './resolve';
import { isRoll } from './roll-kind';
import { stopWords } from './words/stops';

/** A free attack or the like of one of the GM's own, which there is no reason to turn down. */
function isWindfall(prompt: Prompt, roller: Fighter | undefined): boolean {
  return prompt.kind === 'roll' && prompt.price === 'free' && !roller?.hero;
}

/** Who must be asked about a point before a roll that has been made is accepted. */
function spenderOn(rules: RulesContext, prompt: Prompt, seen: boolean): Fighter | undefined {
  const roller = rollerOf(rules, prompt);
  if (!hasChoice(rules, { ...prompt, careful: false }, roller)) return undefined;
  if (prompt.kind === 'roll' && rules.kindOf(prompt).deadly && successesOn(prompt) === 0)
    return roller!.hero || !seen ? roller : undefined;
  if (seen) return undefined;
  if (prompt.kind === 'roll' && roller!.hero && isCompulsory(rules, prompt)) return roller;
  const reacting = reactionTo(rules, prompt)?.fighter;
  return reacting?.hero ? reacting : undefined;
}

/** Why a prompt needs an answer of its own, or null if going on may settle it. `seen`: the GM has had it on screen. */
export function stopAt(rules: RulesContext, prompt: Prompt, seen: boolean): Text | null {
  const title = titleOf(rules, prompt);
  const roller = rollerOf(rules, prompt);
  if (isMoot(rules, prompt, roller)) return null;
  if (isWindfall(prompt, roller))
    return !seen && roller?.condition.ownDice ? stopWords.dice(roller.name, title) : null;
  if (prompt.kind === 'roll' && prompt.price !== null)
    return roller?.hero && (prompt.price !== 'free' || !seen) ? stopWords.offer(roller.name, title) : null;
  if (prompt.attempts.length > 0) {
    const answerer =
      prompt.kind === 'damage' && !seen && rules.hooks.mayAnswer?.(rules, prompt).find(({ hero }) => hero);
    if (answerer) return stopWords.feat(answerer.name);
    const spender = spenderOn(rules, prompt, seen);
    return spender ? stopWords.point(spender.name, title) : null;
  }
  const awaited = isCompulsory(rules, prompt) || (roller?.hero && roller.condition.ownDice);
  return awaited ? stopWords.dice((roller ?? subjectOf(rules, prompt))?.name ?? '', title) : null;
}

function give(rules: RulesContext, type: Extract<Answer['type'], 'accept' | 'roll' | 'skip'>): void {
  rules.queue.prompts[0]!.careful = false;
  answer(rules, { type });
  advanceRolls(rules);
}

/** Accepts the rolls that have been made, as starting something else implies. The others go on waiting. */
export function acceptRolled(rules: RulesContext): void {
  const { prompts } = rules.queue;
  for (let seen = true; prompts[0]?.attempts.length && !stopAt(rules, prompts[0], seen); seen = false)
    give(rules, 'accept');
}

/**
 * Empties the queue so that play can go on: what was rolled is accepted, and what was somebody's choice is dropped,
 * but for a foe's free attack that was never on screen. It stops at a roll that needs an answer, and says why.
 * With `shown` false, the GM has not seen the first one yet.
 */
export function clearQueue(rules: RulesContext, shown = true): Text | null {
  const { prompts } = rules.queue;
  const seen = shown ? prompts[0]?.id : undefined;
  advanceRolls(rules);
  for (let prompt = prompts[0]; prompt; prompt = prompts[0]) {
    const stop = stopAt(rules, prompt, prompt.id === seen);
    if (stop) return stop;
    const isTaken = prompt.id !== seen && isWindfall(prompt, rollerOf(rules, prompt));
    give(rules, prompt.attempts.length > 0 ? 'accept' : isTaken ? 'roll' : 'skip');
  }
  return null;
}

function soaksBearableWounds(rules: RulesContext, prompt: Prompt): boolean {
  if (!isRoll(prompt, SOAK_ROLL)) return false;
  const { condition, sheet } = rollerOf(rules, prompt)!;
  return condition.wounds + prompt.data.wounds <= mostWounds(sheet);
}

/** Like `clearQueue`, but the app makes the rolls that are its own. `answered` is the roll that the GM has just answered. */
export function applyAll(rules: RulesContext, answered?: Prompt): Text | null {
  const { prompts } = rules.queue;
  advanceRolls(rules);
  for (let prompt = prompts[0]; prompt; prompt = prompts[0]) {
    const roller = rollerOf(rules, prompt);
    if (isOffer(prompt) ? isWindfall(prompt, roller) : prompt.attempts.length === 0) {
      if (roller?.condition.ownDice) return stopWords.dice(roller.name, titleOf(rules, prompt));
      give(rules, 'roll');
      continue;
    }
    const stop = stopAt(rules, prompt, prompt.id === answered?.id);
    if (stop) return stop;
    give(rules, isOffer(prompt) ? 'skip' : 'accept');
  }
  return null;
}

/** Answers the first prompt and applies all. In such haste, a hero's dice and last chance are not given away. */
export function answerAll(rules: RulesContext, given: Answer): Text | null {
  const prompt = rules.queue.prompts[0]!;
  const stop = rollerOf(rules, prompt)?.hero ? stopAt(rules, prompt, true) : null;
  if (stop && givesAway(rules, prompt, given)) return stop;
  answer(rules, given);
  return applyAll(rules, prompt);
}

function givesAway(rules: RulesContext, prompt: Prompt, { type }: Answer): boolean {
  if (isOffer(prompt)) return type === 'skip' && !soaksBearableWounds(rules, prompt);
  return type === 'accept' || (type === 'roll' && rollerOf(rules, prompt)!.condition.ownDice);
}

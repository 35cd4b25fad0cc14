import { traitNames } from '@shared/rules/content/words';
import type { Text } from '@shared/text/text';
import { isHelpless } from './attack-means';
import { bestOf, successesOn } from './attempts';
import { resolveDamage } from './blows';
import { beatenOn } from './choices';
import type { Fighter, AcceptedRoll, RollKind, RulesContext } from './context';
import { combatEvents } from './events';
import { mayBeHurt } from './fighter';
import { endLapsed } from './lapse';
import type { Prompt, RollPrompt } from './prompt';
import { purposeNames } from './words/combat';

/** "Soak", "Long sword", "Notice". */
export function titleOf(rules: RulesContext, prompt: Prompt): Text {
  if (prompt.title) return prompt.title;
  if (prompt.kind === 'damage') return purposeNames.damage;
  return rules.kindOf(prompt).name ?? traitNames[prompt.trait];
}

/** A passenger only lends their name to a crew's roll. */
function loggedName(rules: RulesContext, prompt: Prompt, subject: Fighter | undefined): string {
  const byTheCrew = prompt.kind === 'roll' && prompt.fixed && rules.kindOf(prompt).crewed;
  return byTheCrew ? '' : (subject?.name ?? '');
}

/** Whether what happened while a prompt was in the queue has left it without an object. */
export function isMoot(rules: RulesContext, prompt: Prompt, roller: Fighter | undefined): boolean {
  if (prompt.kind === 'damage') {
    const victim = rules.find(prompt.victim);
    return !victim || !mayBeHurt(victim);
  }
  return !roller || (rules.kindOf(prompt).moot?.(rules, roller, prompt) ?? false);
}

function outcomeOf(rules: RulesContext, prompt: RollPrompt, roller: Fighter): AcceptedRoll {
  const rolls = prompt.attempts[prompt.kept]!;
  const roll = bestOf(rolls);
  return {
    prompt,
    roller,
    rolls,
    roll,
    successes: successesOn(prompt),
    beaten: beatenOn(rules, prompt, roll),
  };
}

/** Any roll may fell somebody, or wake them. */
function afterRoll(rules: RulesContext, prompt: Prompt): void {
  endLapsed(rules, rules.fighters);
  for (const id of [prompt.roller, prompt.kind === 'damage' ? prompt.victim : prompt.other]) {
    const party = id === null ? undefined : rules.find(id);
    if (party && !party.group) endLapsed(rules, [party]);
  }
}

export function resolve(rules: RulesContext, prompt: Prompt, roller: Fighter | undefined): void {
  // Most rolls of a fight are blows that leave everybody standing, after which nothing can have lapsed.
  if (prompt.kind === 'damage') {
    const victim = rules.find(prompt.victim)!;
    const wasHelpless = isHelpless(victim);
    resolveDamage(rules, prompt, victim);
    if (wasHelpless || isHelpless(victim)) afterRoll(rules, prompt);
  } else {
    const kind = rules.kindOf(prompt);
    resolveRoll(rules, kind, prompt, roller);
    if (!kind.attack) afterRoll(rules, prompt);
  }
}

function resolveRoll(
  rules: RulesContext,
  kind: RollKind<unknown, unknown>,
  prompt: RollPrompt,
  roller: Fighter | undefined,
): void {
  const outcome = outcomeOf(rules, prompt, roller!);
  rules.record?.(
    combatEvents.roll.of({
      name: loggedName(rules, prompt, roller),
      title: titleOf(rules, prompt),
      trait: prompt.trait,
      other: (prompt.other && rules.find(prompt.other)?.name) ?? null,
      die: prompt.test.die,
      wildDie: prompt.test.wildDie,
      parts: prompt.parts,
      rolls: outcome.rolls,
      target: prompt.target,
      successes: outcome.successes,
      attack: kind.attack ?? false,
    }),
  );
  kind.resolve(rules, outcome, rules.hooks.world?.(rules));
}

/** Damage that has been dealt is as compulsory as any Trait roll. */
export function isCompulsory(rules: RulesContext, prompt: Prompt): boolean {
  return prompt.kind === 'damage' || rules.kindOf(prompt).compulsory;
}

/** Whom a roll befalls. */
export function subjectOf(rules: RulesContext, prompt: Prompt): Fighter | undefined {
  return rules.find(prompt.kind === 'damage' ? prompt.victim : prompt.roller);
}

export function decline(rules: RulesContext, prompt: Prompt, roller: Fighter | undefined): void {
  if (rules.record && isCompulsory(rules, prompt)) {
    const name = loggedName(rules, prompt, subjectOf(rules, prompt));
    rules.record(combatEvents.skipped.of({ name, title: titleOf(rules, prompt) }));
  }
  if (prompt.kind === 'roll' && roller) rules.kindOf(prompt).decline?.(rules, roller, prompt);
  afterRoll(rules, prompt);
}

import type { Prompt } from '@shared/rules/combat/prompt';
import type { PromptView } from '@shared/rules/combat/view';
import { kindOf } from '@shared/rules/kinds/rolls';
import { isByTheCrew } from '@shared/rules/situations/rolls';
import type { Tone } from '@renderer/ui';

export function whoRolls(prompt: Prompt, { roller, other }: Pick<PromptView, 'roller' | 'other'>): string {
  // A crew is named in the roll's title. The arrow stays, or its opponent would pass for the roller.
  return [!isByTheCrew(prompt) && roller?.name, other && `→ ${other.name}`].filter(Boolean).join(' ');
}

export function verdictTone(prompt: Prompt, succeeded: boolean): Tone {
  if (!succeeded) return 'neutral';
  return prompt.kind === 'damage' || kindOf(prompt).threat ? 'danger' : 'success';
}

/** An attack or its damage, which the names of the two fighters are enough to tell. */
export function isStrike(prompt: Prompt): boolean {
  return Boolean(prompt.kind === 'roll' ? kindOf(prompt).attack : prompt.strike);
}

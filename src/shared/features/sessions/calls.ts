import { viewRules } from '@shared/document/play/view';
import { heroesOf } from '@shared/document/play/muster';
import type { Campaign } from '@shared/document/schema';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { isOut } from '@shared/rules/combat/fighter';
import type { Prompt, Result } from '@shared/rules/combat/prompt';
import { chainOf } from '@shared/rules/combat/results';
import { presentScene } from './sessions';

/** Who may be asked to roll: the heroes, then the rest of the fight, or of the present scene. */
export function rollersAt(campaign: Campaign, encounter: string | null): Fighter[] {
  const rules = viewRules(campaign, encounter);
  const session = campaign.sessions[campaign.currentSession ?? ''];
  const npcs = (session && presentScene(session)?.npcs) ?? [];
  const ids = new Set([...heroesOf(campaign), ...rules.fighters.map(({ id }) => id), ...npcs]);
  return [...ids]
    .filter((id) => campaign.characters[id]?.role !== 'template')
    .flatMap((id) => rules.find(id) ?? [])
    .filter(({ condition }) => condition.status !== 'dead');
}

export function rollsUnlessSpared(fighter: Fighter): boolean {
  return fighter.hero && !isOut(fighter);
}

export interface CalledRoll {
  prompt: Prompt;
  /** It can still be changed. */
  open: boolean;
  /** Its result, once it is applied. */
  made?: Result;
  /** What followed from it. */
  followed: Result[];
}

/** Where each roll of a call stands. One that was undone is left out. */
export function calledRolls({ queue }: RulesContext, ids: readonly number[]): CalledRoll[] {
  return ids.flatMap((id) => {
    const waiting = queue.prompts.find((prompt) => prompt.id === id);
    if (waiting) return { prompt: waiting, open: true, followed: [] };
    const [made, ...followed] = chainOf(queue.results, id);
    return made && !made.skipped ? { prompt: made.prompt, open: false, made, followed } : [];
  });
}

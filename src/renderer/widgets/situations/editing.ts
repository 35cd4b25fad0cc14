import type { Stage } from '@shared/features/situations/cast';
import type { Situation } from '@shared/rules/situations/schema';
import { run } from '@renderer/state';

/** What each part of a situation's panel is given. */
export interface PanelProps<Plan = Situation> extends Stage<Plan> {
  encounter: string;
}

export function editPlan<Plan extends Situation>(
  { encounter, progress }: PanelProps<Plan>,
  change: Partial<Plan>,
): unknown {
  return run('situation.edit', { encounter, situation: { ...progress.plan, ...change } });
}

export function toggled(ids: readonly string[], id: string, within: boolean): string[] {
  return [...ids.filter((one) => one !== id), ...(within ? [id] : [])];
}

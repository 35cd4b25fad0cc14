import { z } from 'zod';
import type { Fighter } from '@shared/rules/combat/context';
import { rollKind } from '@shared/rules/combat/roll-kind';
/** Training is the campaign's business. Absent in the forecast. */
export interface TrainingWorld {
  answerGhostRitual?(pupil: Fighter, came: boolean): void;
  refundGhostRitual?(pupil: Fighter): void;
}

export const GHOST_ROLL = rollKind({
  purpose: 'character.ghost',
  name: null,
  data: z.null(),
  compulsory: false,
  decline: (rules, pupil) =>
    (rules.hooks.world?.(rules) as TrainingWorld | undefined)?.refundGhostRitual?.(pupil),
  resolve: (_rules, { roller, successes }, world: TrainingWorld) =>
    world.answerGhostRitual?.(roller, successes > 0),
});

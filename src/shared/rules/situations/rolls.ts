import type { RollKind } from '@shared/rules/combat/context';
import type { Prompt } from '@shared/rules/combat/prompt';
import { COMMAND_ROLL, BATTLE_FEAT_ROLL, MORALE_ROLL } from './battle';
import { COMPLICATION_ROLL, MANEUVER_ROLL } from './chase';
import { CLASH_ROLL, EVASION_ROLL, SHIP_SHOT_ROLL } from './chase-moves';
import { OBSTACLE_ROLL } from './journey';
import { CONTROL_ROLL } from './ship-damage';
import { PLEA_ROLL } from './social';
import { TASK_ROLL } from './task';

export const SITUATION_ROLLS: RollKind<unknown, unknown>[] = [
  MANEUVER_ROLL,
  COMPLICATION_ROLL,
  CLASH_ROLL,
  EVASION_ROLL,
  SHIP_SHOT_ROLL,
  CONTROL_ROLL,
  TASK_ROLL,
  PLEA_ROLL,
  BATTLE_FEAT_ROLL,
  COMMAND_ROLL,
  MORALE_ROLL,
  OBSTACLE_ROLL,
].map((kind) => ({ ...kind, crewed: true }));

/** Its roller only lends their name to it. */
export function isByTheCrew(prompt: Prompt): boolean {
  return (
    prompt.kind === 'roll' &&
    prompt.fixed &&
    SITUATION_ROLLS.some(({ purpose }) => purpose === prompt.purpose)
  );
}

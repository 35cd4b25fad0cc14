import type { Fighter } from './context';

export const COUNTERED = 'counterattack';
export const STRUCK_FIRST = 'first_strike';
export const SWARMED = 'swarm';
const ONCE_A_ROUND = [COUNTERED, STRUCK_FIRST, SWARMED];

/** Once-a-round reactions come back with the round. */
export function renewReactions({ condition }: Fighter): void {
  if (condition.used.some((one) => ONCE_A_ROUND.includes(one)))
    condition.used = condition.used.filter((one) => !ONCE_A_ROUND.includes(one));
}

import type { Fighter } from './context';
import { renewReactions } from './once-a-round';
import type { Fight } from './schema';

/** Leaving a fight refills nothing. A copy cannot come back, so nothing is kept of it. */
export function noteAbsence(fight: Fight, { id, condition, member }: Fighter): void {
  if (!member || member.condition) return;
  const { dealt, taken, felled, spent } = member;
  const used = [...condition.used];
  (fight.absent ??= []).push({ id, round: fight.round, used, dealt, taken, felled, spent });
}

export function endAbsence(fight: Fight, fighter: Fighter): void {
  const index = fight.absent?.findIndex(({ id }) => id === fighter.id) ?? -1;
  if (index < 0) return;
  const { round, used, dealt, taken, felled, spent } = fight.absent!.splice(index, 1)[0]!;
  Object.assign(fighter.member!, { dealt, taken, felled, spent });
  fighter.condition.used.push(...used);
  if (round !== fight.round) renewReactions(fighter);
}

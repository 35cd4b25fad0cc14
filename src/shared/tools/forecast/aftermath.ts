import { askRoll } from '@shared/rules/combat/ask';
import type { Fighter } from '@shared/rules/combat/context';
import { DYING, effectOf } from '@shared/rules/combat/effects';
import { isOut } from '@shared/rules/combat/fighter';
import { BLEEDING_ROLL } from '@shared/rules/combat/incapacitation';
import { advanceRolls } from '@shared/rules/combat/queue';
import { answerAsPlayer } from './answers';
import type { Moves } from './moves';

function isOurs({ group }: Fighter): boolean {
  return group!.side === 'heroes';
}

/** Nobody stops the bleeding of the defeated. */
function bleedOut(moves: Moves, fighter: Fighter, plain: boolean): void {
  while (fighter.condition.status === 'bleeding') {
    askRoll(moves.rules, fighter, BLEEDING_ROLL, { trait: 'vigor', enough: 1 });
    advanceRolls(moves.rules);
    answerAsPlayer(moves, plain);
  }
}

/** Each hero who stands has one try at saving somebody whom poison or fright is killing. */
function tendDying(moves: Moves, patient: Fighter, plain: boolean): void {
  for (const healer of moves.rules.fighters) {
    if (!effectOf(patient, DYING)) return;
    if (healer === patient || !isOurs(healer) || isOut(healer)) continue;
    if (!healer.hero && !healer.sheet.skills.healing) continue;
    moves.tendDying(healer, patient);
    answerAsPlayer(moves, plain);
  }
}

/** Who, on the heroes' side, dies after the last blow. */
export function countTheDead(moves: Moves, won: boolean, plain: boolean): void {
  for (const fighter of moves.rules.fighters) {
    if (!isOurs(fighter)) continue;
    if (!won) bleedOut(moves, fighter, plain);
    else if (effectOf(fighter, DYING)) tendDying(moves, fighter, plain);
    if (effectOf(fighter, DYING)) fighter.condition.status = 'dead';
  }
}

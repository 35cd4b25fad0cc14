import { bestFor } from '@shared/rules/character/sheet';
import type { Fighter, RulesContext } from './context';
import { addPreset, forMinutes } from './effects';
import { report } from './events';
import { leaveSaddle } from './saddle';
import { STANCES } from './stances';

export function knockOut(rules: RulesContext, fighter: Fighter, minutes: number): void {
  fighter.condition.status = 'incapacitated';
  addPreset(rules, fighter, STANCES.unconscious, forMinutes(rules, minutes));
  leaveSaddle(rules, fighter);
}

export function kill(rules: RulesContext, fighter: Fighter): void {
  const spared = bestFor(fighter.sheet.modifiers.cheat_death) > 0 && rules.dice.roll(2) === 2;
  fighter.condition.status = spared ? 'incapacitated' : 'dead';
  report(rules, spared ? 'cheated_death' : 'dead', fighter);
  leaveSaddle(rules, fighter);
}

export function knockProne(rules: RulesContext, fighter: Fighter): void {
  fighter.condition.prone = true;
  fighter.condition.mount = null;
  report(rules, 'prone', fighter);
}

/** Injuries that last until healed go with the last wound. */
export function mend(fighter: Fighter, wounds: number): void {
  const { condition } = fighter;
  condition.wounds = Math.max(0, condition.wounds - wounds);
  if (condition.wounds > 0 || condition.status !== 'fit') return;
  condition.healingSince = null;
  if (condition.injuries.some(({ permanent }) => !permanent))
    condition.injuries = condition.injuries.filter(({ permanent }) => permanent);
}

export function heal(rules: RulesContext, fighter: Fighter, wounds: number): void {
  const healed = Math.min(wounds, fighter.condition.wounds);
  mend(fighter, healed);
  if (healed > 0) report(rules, 'healed', fighter, healed);
}

import { z } from 'zod';
import type { Attack } from '@shared/rules/character/sheet';
import type { Circumstance } from '@shared/rules/content/modifier';
import { DAY, HOUR } from '@shared/rules/content/units';
import { askRoll } from './ask';
import type { Fighter, AcceptedRoll, RulesContext } from './context';
import { addPreset, effectOf, forMinutes, throughNextTurnOf, UNCONSCIOUS } from './effects';
import { report } from './events';
import { tire } from './fatigue';
import { abilityOf } from './fighter';
import { addFatigue, shake, wound } from './harm';
import { knockOut } from './health';
import type { DamagePrompt } from './prompt';
import { rollKind } from './roll-kind';
import { STANCES } from './stances';
import { hazardNames, partLabels } from './words/combat';

export type Hazard = keyof typeof hazardNames;
export const HAZARDS = Object.keys(hazardNames) as [Hazard, ...Hazard[]];

const HAZARD: Circumstance[] = ['hazard'];
const LIFELESS = ['undead', 'construct', 'elemental'];

export function isLifeless(fighter: Fighter): boolean {
  return LIFELESS.some((id) => abilityOf(fighter, id));
}

function isSickness(hazard: Hazard): boolean {
  return hazard === 'infection' || hazard.startsWith('poison');
}

/** A Vigor roll against weather, poison or a monster's touch. */
export function askHazard(rules: RulesContext, victim: Fighter, hazard: Hazard, modifier = 0): void {
  if (isSickness(hazard) && isLifeless(victim)) return report(rules, 'immune', victim);
  askRoll(
    rules,
    victim,
    HAZARD_ROLL,
    {
      trait: 'vigor',
      title: hazardNames[hazard],
      when: HAZARD,
      parts: [{ label: partLabels.virulence, value: modifier }],
      enough: hazard.startsWith('poison_') ? 2 : 1,
    },
    hazard,
  );
}

export function stunOnHit(rules: RulesContext, attacker: Fighter, victim: Fighter, attack: Attack): void {
  const stun = attack.weapon.range ? undefined : abilityOf(attacker, 'stun');
  if (stun) askHazard(rules, victim, 'stun', stun.figure);
}

/** What a blow that Shook or wounded brings with it: the attacker's venom. */
export function afflict(rules: RulesContext, victim: Fighter, damage: DamagePrompt): void {
  const attacker = damage.strike && damage.roller ? rules.find(damage.roller) : undefined;
  if (attacker)
    for (const { id, figure } of attacker.sheet.abilities)
      if (id === 'paralysis' || (Object.hasOwn(hazardNames, id) && isSickness(id as Hazard)))
        askHazard(rules, victim, id as Hazard, figure);
}

function sicken(rules: RulesContext, victim: Fighter, levels: number): void {
  const { key, name } = STANCES.poisoned;
  tire(rules, victim, levels, { key, name, ends: forMinutes(rules, DAY) });
}

/** It does nothing more to whoever is down from wounds, who would otherwise wake fit. */
export function putToSleep(rules: RulesContext, victim: Fighter, minutes: number): void {
  if (victim.condition.status === 'fit' || effectOf(victim, UNCONSCIOUS)) knockOut(rules, victim, minutes);
}

function poison(rules: RulesContext, victim: Fighter, hazard: Hazard, successes: number): void {
  const { dice } = rules;
  if (hazard === 'poison_lethal' || hazard === 'poison_venomous') {
    if (successes === 0) {
      const delay = dice.roll(6) + dice.roll(6);
      const ends = hazard === 'poison_lethal' ? throughNextTurnOf(victim, delay) : forMinutes(rules, delay);
      addPreset(rules, victim, STANCES.dying, ends);
      return;
    }
    sicken(rules, victim, Math.max(0, 2 - victim.condition.fatigue));
    if (successes === 1) wound(rules, victim, 1);
  } else if (successes > 1) sicken(rules, victim, 1);
  else {
    const time = dice.roll(6) + dice.roll(6);
    if (hazard === 'poison_knockout') putToSleep(rules, victim, successes === 0 ? time * HOUR : time);
    else
      addPreset(
        rules,
        victim,
        STANCES.paralysed,
        successes === 0 ? forMinutes(rules, time) : throughNextTurnOf(victim, time),
      );
  }
}

export const HAZARD_ROLL = rollKind({
  purpose: 'hazard',
  name: null,
  data: z.enum(HAZARDS),
  compulsory: true,
  deadly: true,
  resolve: resolveHazard,
});

function resolveHazard(rules: RulesContext, { prompt, roller, successes }: AcceptedRoll<Hazard>): void {
  const hazard = prompt.data;
  const { dice } = rules;
  if (hazard.startsWith('poison_')) return poison(rules, roller, hazard, successes);
  if (successes > 0) return;
  if (hazard === 'stun') {
    shake(rules, roller);
    addPreset(rules, roller, STANCES.stunned, throughNextTurnOf(roller, dice.roll(6)));
  } else if (hazard === 'paralysis')
    addPreset(rules, roller, STANCES.paralysed, throughNextTurnOf(roller, dice.roll(6) + dice.roll(6)));
  else if (hazard === 'infection')
    addPreset(rules, roller, STANCES.infected, forMinutes(rules, (dice.roll(6) + dice.roll(6)) * DAY));
  else if (hazard === 'poison') sicken(rules, roller, 1);
  else if (hazard === 'nausea')
    tire(rules, roller, 1, { key: hazard, name: hazardNames.nausea, ends: { on: 'fight_end' } });
  else addFatigue(rules, roller);
}

import { z } from 'zod';
import { bestFor, type Part } from '@shared/rules/character/sheet';
import type { Circumstance } from '@shared/rules/content/modifier';
import { HOUR } from '@shared/rules/content/units';
import type { Text } from '@shared/text/text';
import { askRoll, type Asking } from './ask';
import { able } from './attack-means';
import type { Fighter, AcceptedRoll, RulesContext } from './context';
import { dropEffect, DYING, effectOf, ROUNDS_A_MINUTE } from './effects';
import { report } from './events';
import { mostWounds, woundPenalty } from './fighter';
import { wound } from './harm';
import { heal, kill, mend } from './health';
import { rollKind } from './roll-kind';
import { partLabels, purposeNames } from './words/combat';

const EACH_ROUND = 2;

const NATURAL_HEALING: Circumstance[] = ['natural_healing'];
const NO_SUPPLIES = -2;
const DYING_PENALTY = -4;

export function isDown({ condition }: Fighter): boolean {
  return condition.status === 'incapacitated' || condition.status === 'bleeding';
}

export function needsHealing(fighter: Fighter): boolean {
  return isDown(fighter) || (fighter.condition.wounds > 0 && fighter.condition.status !== 'dead');
}

export function askHealing(rules: RulesContext, healer: Fighter, patient: Fighter, supplies: boolean): void {
  const { wounds, woundedAt } = patient.condition;
  const parts: Part[] = [
    { label: partLabels.patient, value: -woundPenalty(patient.sheet, wounds) },
    { label: partLabels.noSupplies, value: supplies ? 0 : NO_SUPPLIES },
    { label: partLabels.dying, value: effectOf(patient, DYING) ? DYING_PENALTY : 0 },
  ];
  if (woundedAt !== null && rules.now - woundedAt > HOUR) report(rules, 'old_wounds', patient);
  askRoll(rules, able(healer), HEALING_ROLL, {
    trait: 'healing',
    other: patient,
    action: true,
    parts,
    enough: 2,
  });
}

export const HEALING_ROLL = rollKind({
  purpose: 'healing',
  name: null,
  data: z.null(),
  compulsory: false,
  resolve: resolveHealing,
});

function resolveHealing(rules: RulesContext, { prompt, successes }: AcceptedRoll): void {
  const patient = rules.find(prompt.other!);
  if (!patient || successes === 0 || patient.condition.status === 'dead') return;
  const dying = effectOf(patient, DYING);
  if (dying || patient.condition.status === 'bleeding') {
    if (dying) dropEffect(patient, dying.id);
    if (patient.condition.status === 'bleeding') patient.condition.status = 'incapacitated';
    report(rules, 'stable', patient);
  } else if (isDown(patient)) revive(rules, patient);
  else heal(rules, patient, Math.min(2, successes));
}

export function revive(rules: RulesContext, fighter: Fighter): void {
  fighter.condition.status = 'fit';
  mend(fighter, 0);
  report(rules, 'revived', fighter);
}

export function regeneratesFast({ sheet }: Pick<Fighter, 'sheet'>): boolean {
  return bestFor(sheet.modifiers.regeneration) >= EACH_ROUND;
}

function mending(modifier: number, title?: Text): Asking {
  const parts = [{ label: partLabels.convalescence, value: modifier }];
  return { trait: 'vigor', title, when: NATURAL_HEALING, parts, enough: 2 };
}

/** Also Sang de feu, which gives it its own title. */
export function askNaturalHealing(rules: RulesContext, fighter: Fighter, modifier = 0, title?: Text): void {
  askRoll(rules, fighter, NATURAL_HEALING_ROLL, mending(modifier, title), null);
}

/** Each roll asks for the next round's, whose wound penalty depends on it. */
export function askRegeneration(rules: RulesContext, fighter: Fighter, rounds: number): void {
  if (needsHealing(fighter) && regeneratesFast(fighter))
    askRoll(rules, fighter, NATURAL_HEALING_ROLL, mending(0, purposeNames.regeneration), rounds - 1 || null);
}

/** Its data is how many more rounds of regeneration follow. */
export const NATURAL_HEALING_ROLL = rollKind({
  purpose: 'natural_healing',
  worseOnOne: true,
  name: purposeNames.natural_healing,
  data: z.int().min(1).max(ROUNDS_A_MINUTE).nullable(),
  compulsory: true,
  moot: (_rules, { condition }, { past }) => condition.status === 'dead' && !past,
  resolve(rules, accepted) {
    resolveNaturalHealing(rules, accepted);
    if (accepted.prompt.data) askRegeneration(rules, accepted.roller, accepted.prompt.data);
  },
});

function resolveNaturalHealing(rules: RulesContext, { roller, roll, successes }: AcceptedRoll): void {
  const { sheet, condition } = roller;
  if (!sheet.wildCard && roll.traitOne && isDown(roller)) return kill(rules, roller);
  if (roll.critical) {
    report(rules, 'worsened', roller);
    if (condition.wounds < mostWounds(sheet)) condition.wounds++;
    else wound(rules, roller, 1);
    return;
  }
  let steps = Math.min(2, successes);
  if (steps > 0 && isDown(roller)) {
    revive(rules, roller);
    steps--;
  }
  heal(rules, roller, steps);
}

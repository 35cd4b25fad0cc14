import { z } from 'zod';
import { askRoll } from '@shared/rules/combat/ask';
import type { Effect, EffectWith } from '@shared/rules/combat/condition';
import type { AcceptedRoll, Fighter, RulesContext } from '@shared/rules/combat/context';
import { dealDamage } from '@shared/rules/combat/damage';
import { effectKind, isEffect } from '@shared/rules/combat/effect-kind';
import {
  addEffect,
  addPreset,
  endEffect,
  ROUNDS_A_MINUTE,
  throughNextTurnOf,
} from '@shared/rules/combat/effects';
import { report } from '@shared/rules/combat/events';
import { isOut, WORST_FATIGUE } from '@shared/rules/combat/fighter';
import { addFatigue, mayRecover } from '@shared/rules/combat/harm';
import { isLifeless, putToSleep } from '@shared/rules/combat/hazards';
import { kill } from '@shared/rules/combat/health';
import { injure } from '@shared/rules/combat/incapacitation';
import { rollKind } from '@shared/rules/combat/roll-kind';
import { STANCES } from '@shared/rules/combat/stances';
import { askRecovery } from '@shared/rules/combat/unshake';
import { partLabels } from '@shared/rules/combat/words/combat';
import { HOUR } from '@shared/rules/content/units';
import { degreeOf, PERIL_RULES, PERILS, type Peril } from './perils';
import { exposureWords as words } from './words';

const SLEEPLESS = -2;
const WORST_SLEEPLESS = -6;

export const perilSchema = z.object({
  peril: z.enum(PERILS),
  degree: z.int().min(0).max(3).default(0),
  modifier: z.int().min(-20).max(20).default(0),
});

const exposureSchema = perilSchema.extend({
  /** What `next` brings: a roll, the end of an illness, death, or a level of Fatigue less. */
  phase: z.enum(['exposed', 'ill', 'doomed', 'recovering']),
  /** On the world clock. Null for an illness that lasts until it is cured. */
  next: z.int().nullable(),
  rolls: z.int().min(0),
  /** For flames and rapids: the rounds of the present minute that have gone by. */
  rounds: z.int().min(0).default(0),
  /** The Fatigue that it has caused, which nothing but its own cure gives back. */
  levels: z.int().min(0),
});
type ExposureData = z.infer<typeof exposureSchema>;
export type Exposure = EffectWith<ExposureData>;

export const EXPOSURE_EFFECT = effectKind({
  kind: 'exposure',
  data: exposureSchema,
  limits: () => [],
  moot: (_rules, { condition }, { data }) =>
    condition.status === 'dead' || (data.phase === 'recovering' && condition.fatigue === 0),
  cut(rules, bearer, exposure) {
    if (exposure.data.phase !== 'recovering') return shelter(rules, bearer, exposure);
    giveBack(rules, bearer, exposure, exposure.data.levels);
  },
});

export function exposuresIn(effects: readonly Effect[]): Exposure[] {
  return effects.filter((effect) => isEffect(effect, EXPOSURE_EFFECT));
}

export function exposureTo({ condition }: Fighter, peril: Peril): Exposure | undefined {
  return exposuresIn(condition.effects).find(({ data }) => data.peril === peril);
}

function hasCollapsed({ condition }: Fighter): boolean {
  return condition.fatigue >= WORST_FATIGUE;
}

/** Fatigue that the GM has taken off since is not given back twice. */
function owed({ condition }: Fighter, exposure: Exposure | undefined): number {
  return Math.min(exposure?.data.levels ?? 0, condition.fatigue);
}

function change(exposure: Exposure, fields: Partial<ExposureData>): void {
  exposure.data = { ...exposure.data, ...fields };
  const { name } = PERIL_RULES[exposure.data.peril];
  if (fields.phase)
    exposure.name =
      fields.phase === 'recovering' || fields.phase === 'doomed' ? words[fields.phase](name) : name;
}

function hours(rules: RulesContext, dice: number, faces: number): number {
  let total = 0;
  for (let left = dice; left > 0; left--) total += rules.dice.roll(faces);
  return total * HOUR;
}

function giveBack(rules: RulesContext, bearer: Fighter, exposure: Exposure, most: number): void {
  const due = bearer.condition.status === 'dead' ? 0 : owed(bearer, exposure);
  const back = Math.min(most, due);
  if (back > 0) addFatigue(rules, bearer, -back);
  if (back === due) endEffect(rules, bearer, exposure);
  else change(exposure, { levels: due - back, next: rules.now + PERIL_RULES[exposure.data.peril].recovery });
}

/** Starts a hazard, or changes how harsh it is. One that starts again keeps the Fatigue that it had caused. */
export function expose(rules: RulesContext, victim: Fighter, harshness: z.infer<typeof perilSchema>): void {
  const { peril } = harshness;
  if (victim.condition.status === 'dead') return;
  if (isLifeless(victim) && !degreeOf(harshness).dice) return report(rules, 'immune', victim);
  const earlier = exposureTo(victim, peril);
  const { name, first } = PERIL_RULES[peril];
  if (earlier?.data.phase === 'exposed' || earlier?.data.phase === 'doomed')
    return change(earlier, harshness);
  const levels = owed(victim, earlier);
  const next = rules.now + (degreeOf(harshness).eachRound ? 0 : first);
  const data = { ...harshness, phase: 'exposed' as const, next, rolls: 0, rounds: 0, levels };
  addEffect(rules, victim, EXPOSURE_EFFECT, {
    key: `exposure:${peril}`,
    name,
    modifiers: [],
    ends: { on: 'never' },
    data,
  });
  if (first === 0) suffer(rules, victim, exposureTo(victim, peril)!);
}

/** Ends a hazard. Its Fatigue then wears off, a level at a time. */
export function shelter(rules: RulesContext, bearer: Fighter, exposure: Exposure): void {
  if (exposure.data.phase === 'recovering') return;
  if (bearer.condition.status === 'dead' || owed(bearer, exposure) === 0)
    return endEffect(rules, bearer, exposure);
  change(exposure, { phase: 'recovering', next: rules.now + PERIL_RULES[exposure.data.peril].recovery });
  report(rules, 'effect_began', bearer, 0, exposure.name);
}

const trialSchema = z.object({ peril: z.enum(PERILS), stakes: z.enum(['fatigue', 'death', 'stroke']) });
type Trial = z.infer<typeof trialSchema>;

function ask(rules: RulesContext, victim: Fighter, { data }: Exposure, stakes: Trial['stakes']): void {
  const { name, trait } = PERIL_RULES[data.peril];
  const { modifier = 0, lasts } = degreeOf(data);
  const sleepless = data.peril === 'sleep' ? Math.max(WORST_SLEEPLESS, SLEEPLESS * data.rolls) : 0;
  const parts = [
    { label: words.degree(name), value: modifier },
    { label: words.sleepless, value: sleepless },
    { label: partLabels.gm, value: data.modifier },
  ];
  const enough = data.peril === 'disease' && !lasts && data.rolls > 0 ? 2 : 1;
  const when = trait === 'vigor' ? (['hazard'] as const) : [];
  askRoll(
    rules,
    victim,
    EXPOSURE_ROLL,
    { trait, title: name, when: [...when], parts, enough },
    { peril: data.peril, stakes },
  );
}

/** What a hazard does to whoever has no Fatigue left to give. */
function overcome(rules: RulesContext, victim: Fighter, exposure: Exposure): void {
  const { peril } = exposure.data;
  const { fatal } = PERIL_RULES[peril];
  if (fatal) {
    change(exposure, { phase: 'doomed', next: rules.now + hours(rules, fatal, 6) });
    report(rules, 'effect_began', victim, 0, exposure.name);
  } else if (peril === 'cold') change(exposure, { next: rules.now + HOUR });
  else if (peril === 'heat') ask(rules, victim, exposure, 'stroke');
  else if (peril === 'sleep') {
    putToSleep(rules, victim, hours(rules, 2, 10));
    shelter(rules, victim, exposure);
  } else
    addPreset(
      rules,
      victim,
      STANCES.dying,
      throughNextTurnOf(victim, victim.sheet.attributes.vigor.faces / 2),
    );
}

/** Whoever has collapsed in smoke or water has nothing left to roll. */
export function strikesEachRound(victim: Pick<Fighter, 'condition'>, { data }: Exposure): boolean {
  const { eachRound = false, dice } = degreeOf(data);
  return data.phase === 'exposed' && eachRound && (dice !== undefined || !isOut(victim));
}

/** The clock has no rounds: all but the last of a minute's fall due before it moves. */
function countRound(rules: RulesContext, exposure: Exposure): void {
  const rounds = (exposure.data.rounds + 1) % ROUNDS_A_MINUTE;
  change(exposure, { rounds, next: rules.now + Number(rounds === ROUNDS_A_MINUTE - 1) });
}

/** Takes the step that has fallen due. */
function suffer(rules: RulesContext, victim: Fighter, exposure: Exposure): void {
  const { peril, phase, rolls } = exposure.data;
  const { name, every, fatal } = PERIL_RULES[peril];
  const { dice } = degreeOf(exposure.data);
  if (phase === 'recovering') return giveBack(rules, victim, exposure, 1);
  if (phase === 'ill') return giveBack(rules, victim, exposure, WORST_FATIGUE);
  change(exposure, { phase: 'exposed', next: rules.now + every });
  if (strikesEachRound(victim, exposure)) countRound(rules, exposure);
  if (phase === 'doomed' && hasCollapsed(victim)) return kill(rules, victim);
  if (dice) return void dealDamage(rules, victim, { title: name, dice, when: ['fire'] });
  if (!hasCollapsed(victim) || fatal) ask(rules, victim, exposure, 'fatigue');
  else if (peril !== 'heat') overcome(rules, victim, exposure);
  if (hasCollapsed(victim) && peril === 'cold') ask(rules, victim, exposure, 'death');
  change(exposure, { rolls: rolls + 1 });
}

/** Flames and rapids, as their victim's turn starts. */
export function sufferRound(rules: RulesContext, victim: Fighter): void {
  if (victim.condition.effects.length === 0) return;
  for (const exposure of exposuresIn(victim.condition.effects))
    if (strikesEachRound(victim, exposure)) suffer(rules, victim, exposure);
}

/** A step that no turn brings. If it is a round's, the Shaken first try to recover, as on their turn. */
export function endure(rules: RulesContext, victim: Fighter, peril: Peril): void {
  const exposure = exposureTo(victim, peril);
  if (!exposure || victim.condition.status === 'dead') return;
  if (strikesEachRound(victim, exposure) && mayRecover(victim)) askRecovery(rules, victim);
  suffer(rules, victim, exposure);
}

export const EXPOSURE_ROLL = rollKind({
  purpose: 'exposure',
  name: null,
  data: trialSchema,
  compulsory: true,
  deadly: true,
  stakes: ({ data }) => words.stakes[data.stakes],
  moot: (_rules, roller, { data }) => exposureTo(roller, data.peril)?.data.phase !== 'exposed',
  resolve: resolveExposure,
});

function resolveExposure(rules: RulesContext, { prompt, roller, successes }: AcceptedRoll<Trial>): void {
  const { peril, stakes } = prompt.data;
  const exposure = exposureTo(roller, peril)!;
  if (successes > 0) {
    if (peril === 'disease' && successes >= prompt.enough) shelter(rules, roller, exposure);
    return;
  }
  if (stakes === 'death') return kill(rules, roller);
  if (stakes === 'stroke') {
    for (const attribute of ['smarts', 'strength'] as const) injure(rules, roller, attribute, 'permanent');
    return;
  }
  change(exposure, { levels: owed(roller, exposure) + Number(!hasCollapsed(roller)) });
  addFatigue(rules, roller);
  const { lasts } = degreeOf(exposure.data);
  if (lasts)
    change(exposure, { phase: 'ill', next: lasts === 'days' ? rules.now + 24 * hours(rules, 2, 6) : null });
  else if (hasCollapsed(roller)) overcome(rules, roller, exposure);
}

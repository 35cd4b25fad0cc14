import { z } from 'zod';
import { bestFor } from '@shared/rules/character/sheet';
import { idSchema } from '@shared/rules/content/fields';
import { successes as successesOf, type TraitRoll } from '@shared/rules/dice/trait';
import { queueRoll, shift, spendOn } from './ask';
import { isHelpless, meleeWeaponOf } from './attack-means';
import { planAttack, type AttackPlan } from './attack-plan';
import {
  addExposure,
  coverOf,
  numberToHit,
  skillOf,
  SURPRISE_STRIKE,
  TRUE_SHOT,
  trueShotPoints,
} from './attack-terms';
import { resolveBurst } from './burst';
import type { Chips } from './chips';
import type { Fighter, AcceptedRoll, RulesContext } from './context';
import { addPreset, effectOf, untilTurnOf } from './effects';
import { report } from './events';
import { isOut } from './fighter';
import { COUNTERED } from './once-a-round';
import type { RollPrompt } from './prompt';
import { isRoll, rollKind } from './roll-kind';
import { STANCES } from './stances';
import {
  chipsAgainst,
  stray,
  strikeHome,
  strikeOf,
  strikingSchema,
  weaponOfStrike,
  withoutObstacle,
  type Striking,
} from './strike';
import { Sum } from './sum';
import { partLabels, purposeNames } from './words/combat';

const COUNTERATTACK: Chips = { counterattack: true };
const attackingSchema = strikingSchema.extend({
  /** It is dropped if an earlier attack fells its target. */
  volley: z.boolean(),
  /** Whom the attacker was fighting before. */
  engaged: idSchema.nullable().optional(),
});
type Attacking = z.infer<typeof attackingSchema>;

/** Uses up what was readied for this attack and is not a plain bonus to its roll. */
function spendReadied(rules: RulesContext, prompt: RollPrompt, plans: readonly AttackPlan[]): void {
  const { attacker, attack, chips } = plans[0]!;
  const { effects } = attacker.condition;
  const wild = chips.wild && !attack.weapon.range;
  for (let index = effects.length - 1; index >= 0; index--) {
    const { key, against, ends } = effects[index]!;
    if (key === SURPRISE_STRIKE) prompt.boosts.push('surprise_strike');
    else if (key === TRUE_SHOT && attack.weapon.range)
      prompt.boosts.push(...Array<string>(trueShotPoints(attacker, attack)).fill('true_shot'));
    else if (key !== STANCES.aim.key && !(wild && key === STANCES.wild_attack.key)) {
      if (ends.on !== 'roll' || !plans.slice(1).some(({ target }) => target.id === against)) continue;
    }
    spendOn(rules, prompt, attacker, effects[index]!);
  }
}

/** Queues one roll. Its dice go to the targets in turn; a sweep or a burst is one roll against them all. */
export function declareAttack(rules: RulesContext, plans: readonly AttackPlan[]): RollPrompt<Attacking> {
  const plan = plans[0]!;
  const { attacker, target, attack, chips } = plan;
  const strike = strikeOf(rules, plans);
  const prompt = queueRoll(
    rules,
    attacker,
    ATTACK_ROLL,
    {
      trait: skillOf(attack),
      title: attack.name,
      other: target,
      action: true,
      target: plan.needed,
      count: plan.count,
      enough: 1,
    },
    plan,
    { strike, volley: false, engaged: attacker.condition.engaged },
    strike.carried,
  );
  spendReadied(rules, prompt, plans);
  const ranged = attack.weapon.range !== null;
  attacker.condition.engaged = ranged ? null : target.id;
  // A shooter said to be out of melee has left those who fought it.
  if (ranged && chips.inMelee === false)
    for (const { condition } of rules.fighters)
      if (condition.engaged === attacker.id) condition.engaged = null;
  if (!ranged && chips.wild) {
    addPreset(rules, attacker, STANCES.wild_attack, untilTurnOf(attacker));
    prompt.begun = effectOf(attacker, STANCES.wild_attack.key)!.id;
  }
  return prompt;
}

function exposureOf(
  rules: RulesContext,
  attacker: Fighter,
  target: Fighter,
  prompt: RollPrompt<Striking>,
): number {
  const sum = new Sum(false);
  addExposure(rules, sum, attacker, target, prompt.when, chipsAgainst(prompt.data.strike, target));
  return sum.total;
}

/** Brings waiting attacks up to date with a target who has just dodged or taken cover. */
export function retarget(rules: RulesContext, target: Fighter): void {
  for (const prompt of rules.queue.prompts) {
    if (!isRoll(prompt, ATTACK_ROLL) || prompt.other !== target.id) continue;
    const attacker = rules.find(prompt.roller);
    const strike = prompt.data.strike;
    if (!attacker) continue;
    const exposure = exposureOf(rules, attacker, target, prompt);
    shift(rules, prompt, exposure - strike.exposure, partLabels.reaction);
    strike.exposure = exposure;
    prompt.target = numberToHit(target, weaponOfStrike(attacker, strike), prompt.when, strike.chips);
  }
}

function miss(
  rules: RulesContext,
  attacker: Fighter,
  target: Fighter,
  prompt: RollPrompt<Striking>,
  roll: TraitRoll,
): void {
  const { chips } = prompt.data.strike;
  if (prompt.trait === 'ranged_weapons') {
    if (roll.traitOne && !stray(rules, attacker, target, prompt.data.strike))
      report(rules, 'bystander', attacker, 0, target.name);
    return;
  }
  const { condition } = target;
  if (bestFor(target.sheet.modifiers.counterattack) === 0 || chips.counterattack) return;
  if (condition.shaken || isHelpless(target) || condition.used.includes(COUNTERED)) return;
  const offered = (one: (typeof rules.queue.prompts)[number]): boolean =>
    isRoll(one, COUNTERATTACK_ROLL) && one.roller === target.id;
  if (rules.queue.prompts.some(offered)) return;
  const plan = planAttack(rules, target, attacker, meleeWeaponOf(target), COUNTERATTACK);
  if (plan.refusal) return;
  const strike = strikeOf(rules, [plan]);
  queueRoll(
    rules,
    target,
    COUNTERATTACK_ROLL,
    {
      trait: 'melee_weapons',
      other: attacker,
      target: plan.needed,
      price: 'free',
      enough: 1,
    },
    plan,
    { strike },
    strike.carried,
  );
}

/** The total that a roll, which is worked out against its first target, needs against this one. */
function neededAgainst(
  rules: RulesContext,
  { prompt, roller }: AcceptedRoll<Striking>,
  target: Fighter,
): number {
  if (target.id === prompt.other) return prompt.target;
  const strike = prompt.data.strike;
  const lead = strike.leads?.[strike.targets.indexOf(target.id)] ?? 0;
  const toHit = numberToHit(target, weaponOfStrike(roller, strike), prompt.when, strike.chips);
  return toHit - lead - exposureOf(rules, roller, target, prompt) + strike.exposure;
}

function strikeAt(rules: RulesContext, outcome: AcceptedRoll<Striking>, roll: TraitRoll, id: string): void {
  const { prompt, roller } = outcome;
  const target = rules.find(id);
  const strike = prompt.data.strike;
  if (!target) return;
  const needed = neededAgainst(rules, outcome, target);
  const successes = successesOf(roll, needed);
  if (successes > 0) strikeHome(rules, roller, target, withoutObstacle(strike), successes > 1);
  else if (
    strike.chips.obstacle &&
    successesOf(roll, needed + coverOf(rules, roller, target, chipsAgainst(strike, target))) > 0
  )
    strikeHome(rules, roller, target, strike, false);
  else miss(rules, roller, target, prompt, roll);
}

export const ATTACK_ROLL = rollKind({
  purpose: 'attack',
  worseOnOne: true,
  name: purposeNames.attack,
  data: attackingSchema,
  compulsory: false,
  attack: true,
  raiseCounts: true,
  reaction: 'avoid_blow',
  moot(rules, attacker, { attempts, other, data }) {
    if (attempts.length > 0) return false;
    const target = rules.find(other!);
    return !target || isHelpless(attacker) || (data.volley && isOut(target));
  },
  decline: disengage,
  resolve: resolveAttack,
});

/** An attack that is not made takes nobody into melee, nor out of it. */
function disengage(rules: RulesContext, attacker: Fighter, { id, data }: RollPrompt<Attacking>): void {
  const made = rules.queue.results.filter(({ skipped }) => !skipped).map(({ prompt }) => prompt);
  const attackedSince = [...made, ...rules.queue.prompts].some(
    (one) => one.id > id && one.roller === attacker.id && one.kind === 'roll' && rules.kindOf(one).attack,
  );
  if (!attackedSince && data.engaged !== undefined) attacker.condition.engaged = data.engaged;
}

export const COUNTERATTACK_ROLL = rollKind({
  purpose: 'counterattack',
  name: purposeNames.counterattack,
  data: strikingSchema,
  compulsory: false,
  attack: true,
  raiseCounts: true,
  resolve: resolveAttack,
});

export function resolveAttack(rules: RulesContext, outcome: AcceptedRoll<Striking>): void {
  const { prompt, roller, rolls, roll } = outcome;
  const { chips, targets } = prompt.data.strike;
  rules.hooks.attacked?.(rules, roller, weaponOfStrike(roller, prompt.data.strike), prompt.count);
  if (chips.counterattack) roller.condition.used.push(COUNTERED);
  if (
    roll.traitOne &&
    effectOf(roller, 'talent:berserk') &&
    !stray(rules, roller, roller, prompt.data.strike)
  )
    report(rules, 'berserk_blow', roller);
  if (chips.area) resolveBurst(rules, outcome);
  else if (chips.sweep) for (const id of targets) strikeAt(rules, outcome, roll, id);
  else
    for (let index = 0; index < rolls.length; index++)
      strikeAt(rules, outcome, rolls[index]!, targets[index % targets.length]!);
}

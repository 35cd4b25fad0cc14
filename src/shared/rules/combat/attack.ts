import { z } from 'zod';
import { bestFor, type Attack } from '@shared/rules/character/sheet';
import { idSchema } from '@shared/rules/content/fields';
import type { Circumstance } from '@shared/rules/content/modifier';
import { pick } from '@shared/rules/dice/draw';
import { successes as successesOf, type TraitRoll } from '@shared/rules/dice/trait';
import type { Text } from '@shared/text/text';
import { askRoll, queueDamage, queueRoll, shift, spendOn, type Asking } from './ask';
import { isHelpless, meleeWeaponOf } from './attack-means';
import { planAttack, type AttackPlan } from './attack-plan';
import { burstPoint, isClose, rangeTo } from './attack-position';
import {
  addExposure,
  coverOf,
  damageTerms,
  numberToHit,
  skillOf,
  SURPRISE_STRIKE,
  TRUE_SHOT,
  trueShotPoints,
} from './attack-terms';
import { betterCover, RANGES, type Chips } from './chips';
import type { Fighter, AcceptedRoll, RulesContext } from './context';
import { addPreset, effectOf, untilTurnOf } from './effects';
import { report } from './events';
import { isOut } from './fighter';
import { stunOnHit } from './hazards';
import { caughtIn, landingPoint, neighborsOf } from './positions';
import { strikeSchema, type RollPrompt, type Strike } from './prompt';
import { isRoll, rollKind } from './roll-kind';
import { STANCES } from './stances';
import { Sum } from './sum';
import { chipNames, partLabels, purposeNames } from './words/combat';

const EVADE: Circumstance[] = ['evade', 'area'];
const COUNTERATTACK: Chips = { counterattack: true };
const COUNTERED = 'counterattack';
const STRUCK_FIRST = 'first_strike';
export const SWARMED = 'swarm';
const ONCE_A_ROUND = [COUNTERED, STRUCK_FIRST, SWARMED];

const strikingSchema = z.object({ strike: strikeSchema });
type Striking = z.infer<typeof strikingSchema>;
const attackingSchema = strikingSchema.extend({
  /** It is dropped if an earlier attack fells its target. */
  volley: z.boolean(),
  /** Whom the attacker was fighting before. */
  engaged: idSchema.nullable().optional(),
});
type Attacking = z.infer<typeof attackingSchema>;
const evadingSchema = strikingSchema.extend({ raise: z.boolean() });

function strikeOf(rules: RulesContext, plans: readonly AttackPlan[]): Strike {
  const { attacker, attack, chips, exposure, sum } = plans[0]!;
  const strike: Strike = {
    attack: attack.id,
    targets: plans.map(({ target }) => target.id),
    chips,
    carried: [],
    exposure,
  };
  if (plans.length > 1)
    strike.leads = plans.map((plan) => plan.sum.total - plan.exposure - (sum.total - exposure));
  if (rules.space.placeOf(attacker))
    strike.seen = plans.map(({ target }) => ({
      cover: rules.space.cover(attacker, target),
      close: isClose(rules, attacker, target, chips),
    }));
  return strike;
}

/** A strike's chips against one target, with the positions as they were when it was made. */
function chipsAgainst({ chips, seen, targets }: Strike, target: Fighter): Chips {
  const then = seen?.[targets.indexOf(target.id)];
  return then
    ? { close: then.close, cover: betterCover(then.cover, target.condition.cover), ...chips }
    : chips;
}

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

function weaponOf(attacker: Fighter, strike: Strike): Attack {
  return attacker.sheet.attacks.find(({ id }) => id === strike.attack) ?? attacker.sheet.attacks.at(-1)!;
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
    prompt.target = numberToHit(target, weaponOf(attacker, strike), prompt.when, strike.chips);
  }
}

function hit(rules: RulesContext, attacker: Fighter, target: Fighter, strike: Strike, raise: boolean): void {
  const attack = weaponOf(attacker, strike);
  const terms = damageTerms(rules, attacker, target, attack, strike.chips, raise, rules.record !== undefined);
  terms.sum.addParts(strike.carried);
  queueDamage(rules, target, terms, terms.sum, strike);
  stunOnHit(rules, attacker, target, attack);
  rules.hooks.hit?.(rules, attacker, target, raise ? 2 : 1, attack.weapon.range === null);
}

function withoutObstacle(strike: Strike): Strike {
  return strike.chips.obstacle ? { ...strike, chips: { ...strike.chips, obstacle: 0 } } : strike;
}

/** Hits one of a token's neighbors at random, if it has any. False with no map to tell who they are. */
function stray(rules: RulesContext, attacker: Fighter, centre: Fighter, strike: Strike): boolean {
  const neighbors = neighborsOf(rules, centre)?.filter(
    ({ id }) => id !== attacker.id && !strike.targets.includes(id),
  );
  if (!neighbors?.length) return neighbors !== undefined;
  const victim = neighbors.length > 1 ? pick(rules.dice, neighbors) : neighbors[0]!;
  report(rules, 'stray_blow', attacker, 0, victim.name);
  hit(rules, attacker, victim, { ...strike, chips: {} }, false);
  return true;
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
  const toHit = numberToHit(target, weaponOf(roller, strike), prompt.when, strike.chips);
  return toHit - lead - exposureOf(rules, roller, target, prompt) + strike.exposure;
}

function strikeAt(rules: RulesContext, outcome: AcceptedRoll<Striking>, roll: TraitRoll, id: string): void {
  const { prompt, roller } = outcome;
  const target = rules.find(id);
  const strike = prompt.data.strike;
  if (!target) return;
  const needed = neededAgainst(rules, outcome, target);
  const successes = successesOf(roll, needed);
  if (successes > 0) hit(rules, roller, target, withoutObstacle(strike), successes > 1);
  else if (
    strike.chips.obstacle &&
    successesOf(roll, needed + coverOf(rules, roller, target, chipsAgainst(strike, target))) > 0
  )
    hit(rules, roller, target, strike, false);
  else miss(rules, roller, target, prompt, roll);
}

/** Rolls where a burst that missed comes down, and gives those whom a map finds under it there. */
function deviate(rules: RulesContext, { prompt, roller }: AcceptedRoll<Striking>): Fighter[] {
  const { chips } = prompt.data.strike;
  const { range, ammunition } = weaponOf(roller, prompt.data.strike).weapon;
  const band = rangeTo(rules, roller, rules.find(prompt.other!) ?? roller, range, chips) ?? 'long';
  const aim = burstPoint(chips);
  const distance = aim ? rules.space.distance(roller, aim) : null;
  const rolled = rules.dice.roll(ammunition === undefined ? 6 : 10) * (RANGES.indexOf(band) + 1);
  const squares = Math.min(rolled, Math.floor((distance ?? Infinity) / 2));
  const hour = rules.dice.roll(12);
  report(rules, 'deviates', roller, squares, String(hour));
  if (!aim || distance === null) return [];
  return caughtIn(
    rules,
    chips.template ?? 'medium',
    roller,
    [],
    landingPoint(rules, roller, aim, squares, hour),
  );
}

function burst(rules: RulesContext, outcome: AcceptedRoll<Striking>): void {
  const { prompt, roller, successes } = outcome;
  const strike = prompt.data.strike;
  if (successes === 0 && strike.chips.template === 'cone') return;
  const caught =
    successes > 0 ? strike.targets.flatMap((id) => rules.find(id) ?? []) : deviate(rules, outcome);
  for (const target of caught) {
    if (!strike.chips.seenComing || isHelpless(target)) {
      hit(rules, roller, target, strike, successes > 1);
      continue;
    }
    const parts = [{ label: partLabels.diving, value: -2 }];
    const asking: Asking = { trait: 'agility', other: roller, when: EVADE, parts, enough: 1 };
    askRoll(rules, target, EVADE_ROLL, asking, { strike: { ...strike }, raise: successes > 1 });
  }
}

export const EVADE_ROLL = rollKind({
  purpose: 'evade',
  name: purposeNames.evade,
  data: evadingSchema,
  compulsory: true,
  raiseCounts: true,
  resolve: resolveEvade,
});

function resolveEvade(
  rules: RulesContext,
  { prompt, roller, successes }: AcceptedRoll<z.infer<typeof evadingSchema>>,
): void {
  const attacker = rules.find(prompt.other!);
  if (successes > 0) report(rules, 'evaded', roller);
  else if (attacker) hit(rules, attacker, roller, prompt.data.strike, prompt.data.raise);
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

/** Whether a fighter is fit to take a free blow, and with `first`, has a First Strike left. */
export function mayStrikeFreely(fighter: Fighter, first: boolean): boolean {
  const { condition, sheet } = fighter;
  if (condition.shaken || isHelpless(fighter)) return false;
  return !first || bestFor(sheet.modifiers.first_strike) > Number(condition.used.includes(STRUCK_FIRST));
}

/** The blow that a move gives a foe: on a withdrawal, or its First Strike. */
export function offerFreeAttack(
  rules: RulesContext,
  plan: AttackPlan,
  title: Text,
  first: boolean,
): RollPrompt {
  const strike = strikeOf(rules, [plan]);
  const { attacker, target, needed } = plan;
  const asking: Asking = {
    trait: 'melee_weapons',
    title,
    other: target,
    target: needed,
    price: 'free',
    enough: 1,
  };
  return queueRoll(rules, attacker, FREE_ATTACK_ROLL, asking, plan, { strike, first }, strike.carried);
}

export const FREE_ATTACK_ROLL = rollKind({
  purpose: 'free_attack',
  name: chipNames.freeAttack,
  data: strikingSchema.extend({ first: z.boolean() }),
  compulsory: false,
  attack: true,
  raiseCounts: true,
  moot(rules, attacker, { attempts, other, data }) {
    const target = rules.find(other!);
    return attempts.length === 0 && (!target || isOut(target) || !mayStrikeFreely(attacker, data.first));
  },
  resolve(rules, outcome) {
    const { used } = outcome.roller.condition;
    if (outcome.prompt.data.first && !used.includes(STRUCK_FIRST)) used.push(STRUCK_FIRST);
    resolveAttack(rules, outcome);
  },
});

function resolveAttack(rules: RulesContext, outcome: AcceptedRoll<Striking>): void {
  const { prompt, roller, rolls, roll } = outcome;
  const { chips, targets } = prompt.data.strike;
  rules.hooks.attacked?.(rules, roller, weaponOf(roller, prompt.data.strike), prompt.count);
  if (chips.counterattack) roller.condition.used.push(COUNTERED);
  if (
    roll.traitOne &&
    effectOf(roller, 'talent:berserk') &&
    !stray(rules, roller, roller, prompt.data.strike)
  )
    report(rules, 'berserk_blow', roller);
  if (chips.area) burst(rules, outcome);
  else if (chips.sweep) for (const id of targets) strikeAt(rules, outcome, roll, id);
  else
    for (let index = 0; index < rolls.length; index++)
      strikeAt(rules, outcome, rolls[index]!, targets[index % targets.length]!);
}

/** Once-a-round reactions come back with the round. */
export function renewReactions({ condition }: Fighter): void {
  if (condition.used.some((one) => ONCE_A_ROUND.includes(one)))
    condition.used = condition.used.filter((one) => !ONCE_A_ROUND.includes(one));
}

import { askRoll, ALL_ARMOR, withdraw, type Blow } from '@shared/rules/combat/ask';
import type { AcceptedRoll, Fighter, RulesContext } from '@shared/rules/combat/context';
import { dealDamage, RAISE_DIE } from '@shared/rules/combat/damage';
import { effectOf, UNCONSCIOUS } from '@shared/rules/combat/effects';
import { report } from '@shared/rules/combat/events';
import { askFear, ridersFirst } from '@shared/rules/combat/fear';
import { isOut, nextSerial } from '@shared/rules/combat/fighter';
import { addFatigue, shake, wound } from '@shared/rules/combat/harm';
import { askHazard } from '@shared/rules/combat/hazards';
import { isDown, revive } from '@shared/rules/combat/healing';
import { heal, knockProne } from '@shared/rules/combat/health';
import { INCAPACITATION_ROLL, LIFE_CHECK_ROLL } from '@shared/rules/combat/incapacitation';
import { kindsBetween } from '@shared/rules/combat/kinds-of-foe';
import { fall } from '@shared/rules/combat/maneuvers';
import { fullPool, pointsOf, poolOf, setPoints } from '@shared/rules/combat/pools';
import { driveBack } from '@shared/rules/combat/push';
import { isRoll, rollKind } from '@shared/rules/combat/roll-kind';
import type { Trial } from '@shared/rules/combat/terms';
import { UNSHAKE_ROLL } from '@shared/rules/combat/unshake';
import type { Outcome, OutcomeOf } from '@shared/rules/content/feat';
import type { Circumstance } from '@shared/rules/content/modifier';
import { die } from '@shared/rules/dice/die';
import { TARGET, typedTrait, type TraitRoll } from '@shared/rules/dice/trait';
import { castWithoutCaster, takeEffect } from '@shared/rules/magic/casting';
import { announce } from '@shared/rules/magic/events';
import { placeMark } from '@shared/rules/magic/marks';
import { castRequestSchema } from '@shared/rules/magic/plan';
import { rollTitles } from '@shared/rules/magic/words';
import { conjure, leaveEffect, leaveHarm } from './effects';
import { isTouched } from './reach';
import { featUseSchema, type FeatUse } from './schema';
import type { FeatWorld } from './world';

const SKELETON = { kind: 'skeleton', power: die(4) };
/** These are not something that befalls each target. */
const APART: readonly Outcome['type'][] = ['spell', 'conjure', 'extra', 'deflect'];

function userOf(rules: RulesContext, { user }: FeatUse): Fighter | undefined {
  return user === null ? undefined : rules.find(user);
}

export function blowOf(
  { feat, name, raise, roll }: Pick<FeatUse, 'feat' | 'name' | 'raise'> & { roll: unknown },
  { dice, bonus, ap, ignoresArmor, element, magical }: OutcomeOf<'damage'>,
  user: Fighter | undefined,
  victim: Fighter,
): Required<Pick<Blow, 'title' | 'dice' | 'parts' | 'ap' | 'when' | 'magical'>> {
  const when: Circumstance[] = user ? kindsBetween(user.sheet, victim.sheet) : [];
  if (magical) when.push('magic');
  if (element) when.push(element);
  if (feat.targets.who === 'template') when.push('area');
  return {
    title: name,
    dice: raise && roll ? [...dice, RAISE_DIE] : [...dice],
    parts: [{ label: name, value: bonus }],
    ap: ignoresArmor ? ALL_ARMOR : ap,
    when,
    magical,
  };
}

/** The first wound's worth brings round whoever is down, and spares them the rolls that their fall still owed. */
function cure(rules: RulesContext, patient: Fighter, { wounds, fatigue, shaken }: OutcomeOf<'heal'>): void {
  const { condition } = patient;
  const revived = wounds > 0 && isDown(patient) && !effectOf(patient, UNCONSCIOUS);
  if (revived) {
    revive(rules, patient);
    withdraw(
      rules,
      (one) =>
        (isRoll(one, INCAPACITATION_ROLL) || isRoll(one, LIFE_CHECK_ROLL)) && one.roller === patient.id,
    );
  }
  heal(rules, patient, wounds - Number(revived));
  if (fatigue > 0 && condition.fatigue > 0) addFatigue(rules, patient, -fatigue);
  if (!shaken || !condition.shaken) return;
  condition.shaken = false;
  condition.actions ||= 1;
  withdraw(rules, (prompt) => isRoll(prompt, UNSHAKE_ROLL) && prompt.roller === patient.id);
  report(rules, 'recovered', patient);
}

function shiftPoints(rules: RulesContext, holder: Fighter, points: number): void {
  const held = pointsOf(holder);
  const change = Math.max(-held, Math.min(points, Math.max(0, fullPool(holder) - held)));
  if (change === 0) return;
  setPoints(holder, held + change);
  const pool = poolOf(holder) === 'karma' ? 'karma' : 'benny';
  report(rules, `${pool}_${change > 0 ? 'gained' : 'spent'}`, holder, Math.abs(change));
}

function befall(rules: RulesContext, world: FeatWorld, use: FeatUse, target: Fighter, index: number): void {
  const outcome = use.feat.outcomes[index]!;
  const user = userOf(rules, use);
  const { status } = target.condition;
  if (status === 'dead' || (isOut(target) && !['heal', 'damage', 'wound'].includes(outcome.type))) return;
  switch (outcome.type) {
    case 'damage': {
      if (outcome.metres) return fall(rules, target, outcome.metres, false);
      if (outcome.turns && target.group) return leaveHarm(rules, use, target, outcome, index);
      const source = user ? null : ({ kind: 'trap' } as const);
      // Nobody spends Karma to hurt themselves more.
      const by = user === target ? null : user;
      for (let left = outcome.turns || 1; left > 0; left--)
        dealDamage(rules, target, { ...blowOf(use, outcome, user, target), by, source });
      return;
    }
    case 'heal':
      return cure(rules, target, outcome);
    case 'effect':
      return leaveEffect(rules, use, user, target, outcome, index);
    case 'fear':
      return askFear(rules, target, outcome.modifier);
    case 'shaken':
      return shake(rules, target);
    case 'prone':
      return knockProne(rules, target);
    case 'push':
      announce(rules, 'pushed', target, use.name, outcome.squares);
      return driveBack(rules, target, user, outcome.squares);
    case 'fatigue':
      return addFatigue(rules, target, outcome.levels);
    case 'wound':
      return wound(rules, target, outcome.wounds);
    case 'hazard':
      return askHazard(rules, target, outcome.hazard, outcome.modifier);
    case 'karma':
      return shiftPoints(rules, target, outcome.points);
    case 'mark': {
      const horror = use.item?.name.fr ?? user?.name ?? '';
      if (!world.bearerOf(target).magic.marks.some((mark) => mark.horror === horror))
        placeMark(rules, world, target, horror, false);
    }
  }
}

/** The places, among a feat's outcomes, of those that follow this use. */
function following({ feat, raise }: FeatUse, on: Outcome['on']): number[] {
  return [...feat.outcomes.keys()].filter((index) => {
    const outcome = feat.outcomes[index]!;
    return outcome.on === on && (raise || !outcome.onRaise) && !APART.includes(outcome.type);
  });
}

function land(rules: RulesContext, world: FeatWorld, use: FeatUse, target: Fighter, on: Outcome['on']): void {
  for (const index of following(use, on)) befall(rules, world, use, target, index);
}

export function resistanceTrial({ feat, name }: Pick<FeatUse, 'feat' | 'name'>, user?: Fighter): Trial {
  const { trait, modifier } = feat.resist!;
  const mundane = feat.outcomes.some((one) => one.type === 'damage' && !one.magical);
  const when: Circumstance[] = user ? (mundane ? [] : ['magic']) : ['traps'];
  if (feat.outcomes.some(({ type }) => type === 'prone')) when.push('knockdown');
  if (trait === 'agility' && feat.targets.who === 'template') when.push('evade', 'area');
  return { trait, when, other: user, parts: [{ label: name, value: modifier }] };
}

function reach(rules: RulesContext, world: FeatWorld, use: FeatUse, target: Fighter): void {
  const { feat, name, roll } = use;
  if (target.id !== use.user && !isTouched(world, feat, target))
    return announce(rules, 'unaffected', target, name);
  // A feat that is all prose is still resisted.
  if (
    feat.outcomes.length > 0 &&
    !feat.outcomes.some(({ on, type }) => on === 'targets' && !APART.includes(type))
  )
    return;
  if (!feat.resist || isOut(target)) return land(rules, world, use, target, 'targets');
  const asking = {
    ...resistanceTrial(use, userOf(rules, use)),
    title: rules.record && rollTitles.resist(name),
    resists: (feat.resist.opposed && roll) || undefined,
    enough: 1,
  };
  askRoll(rules, target, FEAT_RESISTANCE_ROLL, asking, use);
}

export const FEAT_RESISTANCE_ROLL = rollKind({
  purpose: 'feat.resist',
  name: null,
  data: featUseSchema,
  compulsory: true,
  resolve: resolveResistance,
});

function resolveResistance(
  rules: RulesContext,
  { prompt, roller, successes, beaten }: AcceptedRoll<FeatUse>,
  world: FeatWorld,
): void {
  const { data: use, resists } = prompt;
  if (resists ? beaten === 0 : successes > 0) return announce(rules, 'resisted', roller, use.name);
  land(rules, world, resists ? { ...use, raise: beaten > 1 } : use, roller, 'targets');
}

function cast(
  rules: RulesContext,
  world: FeatWorld,
  use: FeatUse,
  { spell, option }: OutcomeOf<'spell'>,
  targets: readonly Fighter[],
  made: readonly TraitRoll[],
): void {
  const cast = world.spells.get(spell)?.options[option];
  if (!cast) return;
  const roller = userOf(rules, use);
  const roll = use.roll ?? typedTrait({ total: TARGET });
  const rolls = made.length > 0 ? [...made] : Array<TraitRoll>(cast.missiles ?? 1).fill(roll);
  const id = nextSerial(rules);
  const summoning = cast.procedure === 'raise_skeleton' ? SKELETON : null;
  const request = castRequestSchema.parse({ spell, option, summoning });
  if (!roller) return castWithoutCaster(rules, world, id, request, roll, targets);
  const successes = use.roll && use.raise ? 2 : 1;
  takeEffect(
    rules,
    world,
    { id, roller, roll, rolls, successes },
    request,
    cast.ally || cast.targets === 0 ? [] : [...targets],
  );
}

/** All that follows a feat that has worked. `rolls` is the user's, one for each missile of a spell. */
export function takeHold(
  rules: RulesContext,
  world: FeatWorld,
  use: FeatUse,
  targets: readonly Fighter[],
  rolls: readonly TraitRoll[] = [],
): void {
  const user = userOf(rules, use);
  for (const target of ridersFirst(targets)) reach(rules, world, use, target);
  if (user) land(rules, world, use, user, 'self');
  for (const outcome of use.feat.outcomes) {
    if (outcome.onRaise && !use.raise) continue;
    if (outcome.type === 'conjure' && user) conjure(rules, world, use, user, outcome);
    if (outcome.type !== 'spell') continue;
    const touched = targets.filter((target) => isTouched(world, use.feat, target));
    cast(rules, world, use, outcome, outcome.on === 'self' && user ? [user] : touched, rolls);
  }
}

import { blowCircumstances, ownBonus, piercingOf } from '@shared/rules/character/attack-line';
import { extrasOn, isAutomatic, ridesOn } from '@shared/rules/character/feats';
import { applies, bestFor, bonusFor, traitDie, type Attack } from '@shared/rules/character/sheet';
import type { Circumstance } from '@shared/rules/content/modifier';
import { sheetTerms } from '@shared/rules/content/words';
import { stepOf, type Die } from '@shared/rules/dice/die';
import { TARGET } from '@shared/rules/dice/trait';
import { pointsIn, TALENT, type Blow } from './ask';
import { hasAimed, isArmed, isDropped, isGargantuan, isHelpless } from './attack-means';
import { coverFrom, measuredDistance, isClose, rangeTo } from './attack-position';
import { attackParts } from './attack-words';
import { TRUE_SHOT_STEP } from './boosts';
import type { Chips } from './chips';
import type { Fighter, RulesContext } from './context';
import { effectOf } from './effects';
import { abilityOf, ALWAYS, leadership } from './fighter';
import { withDistance } from './positions';
import { mayTouch } from './kinds-of-foe';
import { STANCES } from './stances';
import { Sum } from './sum';
import { inEnvironment, JOKER_BONUS, termsOf, type Terms } from './terms';
import { chipNames, coverNames, lightNames, partLabels, rangeNames, calledNames } from './words/combat';

const RANGE = { short: 0, medium: -2, long: -4 };
const COVER = { none: 0, light: -1, medium: -2, heavy: -4, near_total: -6 };
const DARKNESS = { bright: 0, dim: 1, dark: 2, pitch: 4 };
const CALLED = { limb: -2, head: -4, small: -4, tiny: -6, disarm: -2 };
const MOST_GANG_UP = 4;
const GIANT = 3;
/** That of an object. */
const HELPLESS_PARRY = 2;

const MELEE: Circumstance[] = ['attack', 'melee'];
const RANGED: Circumstance[] = ['attack', 'ranged'];
const MOUNTED: Circumstance[] = ['mounted'];

export const SURPRISE_STRIKE = `${TALENT}surprise_strike`;
export const TRUE_SHOT = `${TALENT}true_shot`;
const MULTISHOT = `${TALENT}multishot`;

function circumstancesOf(attack: Attack, chips: Chips): Circumstance[] {
  let when = blowCircumstances(attack);
  if (chips.drop) when = [...when, 'the_drop'];
  if (chips.area) when = [...when, 'area'];
  if (chips.charge) when = [...when, 'charging'];
  return chips.told ? [...when, ...chips.told] : when;
}

export function skillOf({ weapon }: Attack): 'ranged_weapons' | 'melee_weapons' {
  return weapon.range ? 'ranged_weapons' : 'melee_weapons';
}

export function coverOf(rules: RulesContext, attacker: Fighter, target: Fighter, chips: Chips): number {
  return COVER[coverFrom(rules, attacker, target, chips)];
}

function darknessFor(rules: RulesContext, { sheet }: Fighter, chips: Chips): number {
  const darkness = DARKNESS[chips.light ?? rules.environment.light];
  if (darkness === 0 || bestFor(sheet.modifiers.darkness_ignored) > 0) return 0;
  if (darkness < DARKNESS.pitch && bestFor(sheet.modifiers.night_vision) > 0) return 0;
  return bestFor(sheet.modifiers.heat_vision) > 0 ? Math.floor(darkness / 2) : darkness;
}

/** What the target's own state adds to an attack on it. */
export function addExposure(
  rules: RulesContext,
  sum: Sum,
  attacker: Fighter,
  target: Fighter,
  when: Circumstance[],
  chips: Chips,
): void {
  if (chips.area) return;
  sum.addAll(target.sheet.modifiers.incoming_attack, null, when);
  const cover = coverFrom(rules, attacker, target, chips);
  if (cover !== 'none') sum.add(COVER[cover], coverNames[cover]);
  if (target.condition.prone && when.includes('ranged') && !isClose(rules, attacker, target, chips))
    sum.add(-2, partLabels.proneTarget);
}

function addSight(rules: RulesContext, sum: Sum, attacker: Fighter, chips: Chips): void {
  sum.add(-darknessFor(rules, attacker, chips), lightNames[chips.light ?? rules.environment.light]);
  if (chips.called) sum.add(CALLED[chips.called], calledNames[chips.called]);
  if (chips.drop) sum.add(4, chipNames.drop);
  sum.add(chips.modifier ?? 0, partLabels.gm);
}

function addDistance(
  rules: RulesContext,
  sum: Sum,
  attacker: Fighter,
  target: Fighter,
  range: keyof typeof RANGE,
  chips: Chips,
): void {
  sum.add(RANGE[range], withDistance(rangeNames[range], measuredDistance(rules, attacker, target, chips)));
  // An Aim that was saved with its bonus has already given it.
  if ((chips.aimed || hasAimed(attacker)) && !effectOf(attacker, STANCES.aim.key)?.modifiers.length)
    sum.add(2, chipNames.aimed);
  if (
    chips.unstable &&
    bestFor(attacker.sheet.modifiers.steady_aim, attacker.condition.mount ? MOUNTED : ALWAYS) === 0
  )
    sum.add(-2, chipNames.unstable);
}

/** Range, light, cover and the target's state, for a spell that is aimed. With no `range`, it is a touch. */
export function aimingBonus(
  rules: RulesContext,
  attacker: Fighter,
  target: Fighter,
  range: keyof typeof RANGE | null,
  chips: Chips,
): Sum {
  const sum = new Sum(rules.record !== undefined);
  addSight(rules, sum, attacker, chips);
  if (range) addDistance(rules, sum, attacker, target, range, chips);
  addExposure(rules, sum, attacker, target, range ? RANGED : MELEE, chips);
  return sum;
}

function addCloseCombat(
  sum: Sum,
  attacker: Fighter,
  target: Fighter,
  attack: Attack,
  chips: Chips,
  gangUp: number,
): void {
  const { sheet } = attacker;
  if (gangUp > 0) {
    const ignored = bonusFor(target.sheet.modifiers.gang_up_ignored, null, MELEE);
    sum.add(Math.max(0, Math.min(MOST_GANG_UP, gangUp) - ignored), partLabels.gangUp);
  }
  if (chips.wild) sum.add(2, chipNames.wild);
  if (attacker.condition.prone) sum.add(-2, partLabels.prone);
  if (!isArmed(target) && (!attack.unarmed || bestFor(sheet.modifiers.armed_unarmed) > 0))
    sum.add(2, partLabels.unarmedDefender);
  if (chips.frenzy && bestFor(sheet.modifiers.frenzy) < 2) sum.add(-2, chipNames.frenzy);
  if (chips.sweep && bestFor(sheet.modifiers.sweep) < 2) sum.add(-2, chipNames.sweep);
  if (chips.counterattack && bestFor(sheet.modifiers.counterattack) < 2) sum.add(-2, chipNames.counterattack);
}

function mountedDie({ sheet }: Fighter): Die {
  const melee = traitDie(sheet, 'melee_weapons');
  const riding = traitDie(sheet, 'riding');
  const ridesBetter = stepOf(riding) > stepOf(melee);
  return ridesBetter === bestFor(sheet.modifiers.best_mounted_die) > 0 ? riding : melee;
}

/** What the weapon in hand adds to Parry, if it is one that can be dropped. */
function weaponParry(fighter: Fighter): number {
  const { sheet } = fighter;
  const held = sheet.attacks.find(({ weapon }) => !weapon.range)!;
  return !isDropped(fighter, held)
    ? 0
    : (sheet.breakdowns.parry.find(({ label }) => label.en === held.name.en)?.value ?? 0);
}

export function parryAgainst(target: Fighter, when: Circumstance[], explained: boolean): Sum {
  const sum = new Sum(explained);
  if (isHelpless(target)) {
    sum.add(HELPLESS_PARRY, attackParts.helpless);
    return sum;
  }
  sum.add(target.sheet.parry, sheetTerms.parry);
  if (effectOf(target, STANCES.disarmed.key)) sum.add(-weaponParry(target), STANCES.disarmed.name);
  sum.addConditional(target.sheet.modifiers.parry, when);
  if (target.condition.prone) sum.add(-2, partLabels.prone);
  return sum;
}

export function aimsAtParry(attack: Attack, chips: Chips): boolean {
  return !chips.area && (!attack.weapon.range || chips.inMelee === true);
}

export function numberToHit(target: Fighter, attack: Attack, when: Circumstance[], chips: Chips): number {
  return aimsAtParry(attack, chips) ? parryAgainst(target, when, false).total : TARGET;
}

export function diceToRoll(attacker: Fighter, attack: Attack, chips: Chips): number {
  if (!attack.weapon.range) return chips.frenzy ? 2 : 1;
  return 1 + pointsIn(effectOf(attacker, MULTISHOT));
}

/** The Karma put into True Shot beforehand. */
export function trueShotPoints(attacker: Fighter, { weapon }: Attack): number {
  return weapon.range ? pointsIn(effectOf(attacker, TRUE_SHOT)) : 0;
}

interface AttackTerms extends Terms {
  /** The part of the sum that comes from the target. */
  exposure: number;
}

export function attackTerms(
  rules: RulesContext,
  attacker: Fighter,
  target: Fighter,
  attack: Attack,
  chips: Chips,
  gangUp: number,
): AttackTerms {
  const { sheet, condition } = attacker;
  const ranged = attack.weapon.range !== null;
  const trait = skillOf(attack);
  const { test, when, sum } = termsOf(
    rules,
    attacker,
    {
      trait,
      when: circumstancesOf(attack, chips),
      other: target,
      action: !chips.freeAttack && !chips.counterattack,
    },
    rules.record !== undefined,
  );
  if (!ranged && condition.mount) test.die = mountedDie(attacker);
  for (const modifier of attack.modifiers)
    if (modifier.stat === 'roll' && applies(modifier, trait, when)) sum.add(modifier.value, modifier.source);
  addSight(rules, sum, attacker, chips);
  if (ranged)
    addDistance(
      rules,
      sum,
      attacker,
      target,
      rangeTo(rules, attacker, target, attack.weapon.range, chips) ?? 'long',
      chips,
    );
  else addCloseCombat(sum, attacker, target, attack, chips, gangUp);
  if (chips.offHand && bestFor(sheet.modifiers.ambidextrous) === 0) sum.add(-2, chipNames.offHand);
  if (chips.twoWeapons && bestFor(sheet.modifiers.two_fisted) === 0) sum.add(-2, chipNames.twoWeapons);
  const before = sum.total;
  addExposure(rules, sum, attacker, target, when, chips);
  const exposure = sum.total - before;
  const trueShot = ranged ? effectOf(attacker, TRUE_SHOT) : undefined;
  if (trueShot)
    sum.add(Math.min(sum.penalty, TRUE_SHOT_STEP * trueShotPoints(attacker, attack)), trueShot.name);
  test.modifier = sum.total;
  return { test, when, sum, exposure };
}

export interface DamageTerms extends Required<Omit<Blow, 'parts' | 'total' | 'source'>> {
  sum: Sum;
}

export function damageTerms(
  rules: RulesContext,
  attacker: Fighter,
  target: Fighter,
  attack: Attack,
  chips: Chips,
  raise: boolean,
  explained: boolean,
): DamageTerms {
  const { sheet } = attacker;
  const melee = attack.weapon.range === null;
  const when = inEnvironment(rules, attacker, circumstancesOf(attack, chips), target);
  let { dice } = attack.damage;
  if (raise)
    dice = [
      ...dice,
      Math.min(
        12,
        6 + 2 * (bonusFor(sheet.modifiers.raise_die, null, when) + ownBonus(attack, 'raise_die', when)),
      ),
    ];
  if (target.sheet.size - sheet.size >= GIANT && bestFor(sheet.modifiers.giant_killer) > 0)
    dice = [...dice, 6];
  const sum = new Sum(explained);
  sum.add(attack.damage.bonus, attack.name);
  sum.addAll(sheet.modifiers.damage, null, when);
  for (const modifier of attack.modifiers)
    if (modifier.stat === 'damage' && applies(modifier, null, when)) sum.add(modifier.value, modifier.source);
  for (const held of sheet.feats) {
    if (!isAutomatic(held) || !ridesOn(held, attack, raise) || !mayTouch(held.feat, target.sheet)) continue;
    for (const extra of extrasOn(held.feat, raise)) {
      dice = [...dice, ...extra.dice];
      sum.add(extra.bonus, held.name);
    }
  }
  let factor = 1;
  if (attacker.group?.joker) {
    sum.add(JOKER_BONUS, partLabels.joker);
    if (bestFor(sheet.modifiers.joker_damage, when) > 0) factor = 2;
  }
  if (melee) sum.add(leadership(rules, attacker, 'allies_damage', when), partLabels.leader);
  if (attack.unarmed && isGargantuan(attacker))
    sum.add(Math.max(0, sheet.size - target.sheet.size), attackParts.stomp);
  if (melee && chips.wild) sum.add(2, chipNames.wild);
  if (melee && chips.charge) sum.add(4, chipNames.charge);
  if (chips.drop) sum.add(4, chipNames.drop);
  if (chips.called === 'head' && bestFor(target.sheet.modifiers.no_vitals) === 0)
    sum.add(4, calledNames.head);
  sum.add(chips.damageModifier ?? 0, partLabels.gm);
  if (chips.weakness && abilityOf(target, 'weakness') && bestFor(target.sheet.modifiers.invulnerable) === 0)
    factor *= 2;
  return {
    title: attack.name,
    by: attacker,
    dice,
    sum,
    when,
    ap:
      piercingOf(attack, target.sheet) +
      bonusFor(sheet.modifiers.armor_piercing, null, when) +
      ownBonus(attack, 'armor_piercing', when),
    magical: attack.magical,
    nonlethal: chips.nonlethal ?? false,
    factor,
    raise,
  };
}

import { amountAt, type Circumstance, type Modifier, type Stat } from '@shared/rules/content/modifier';
import { isAttribute, TRAITS } from '@shared/rules/content/traits';
import { dieAtStep, halfOf, stepOf, stepped, UNSKILLED, type Die } from '@shared/rules/dice/die';
import type { Text } from '@shared/text/text';
import { blowCircumstances, ownBonus } from './attack-line';
import { isOwnAttack } from './feats';
import { holds } from './holdings';
import {
  bestFor,
  bonusFor,
  type Applied,
  type Attack,
  type ModifierSource,
  type Part,
  type Sheet,
} from './sheet';
import { partWords } from './words';

const ALWAYS: readonly Circumstance[] = [];
const RUN_DIE_STEP = 2;
const DISCERNING = /^(against_(?!horror)|by_)/;
const DICE_STATS = ['trait_die', 'damage_die', 'unarmed_die'] as const;

export function appliedAt(modifier: Modifier, rank: number, source: Text): Applied {
  return { ...modifier, value: amountAt(modifier.value, Math.max(1, rank)), source };
}

function sameReach(first: Applied, second: Applied): boolean {
  return (
    first.group === second.group &&
    first.traits?.join() === second.traits?.join() &&
    first.when?.join() === second.when?.join()
  );
}

function stacked(list: Applied[] | undefined, added: Applied): Applied[] {
  if (!list) return [added];
  const rival = added.group === undefined ? -1 : list.findIndex((other) => sameReach(other, added));
  if (rival < 0) return [...list, added];
  if (Math.abs(list[rival]!.value) >= Math.abs(added.value)) return list;
  return list.map((other, index) => (index === rival ? added : other));
}

function deriveDice(sheet: Sheet): void {
  sheet.attributes = { ...sheet.base.attributes };
  sheet.skills = { ...sheet.base.skills };
  if (!sheet.modifiers.trait_die) return;
  for (const trait of TRAITS) {
    const steps = bonusFor(sheet.modifiers.trait_die, trait, ALWAYS);
    if (steps === 0) continue;
    if (isAttribute(trait)) sheet.attributes[trait] = stepped(sheet.attributes[trait], steps);
    else if (steps > 0 || sheet.skills[trait])
      sheet.skills[trait] = stepped(sheet.skills[trait] ?? UNSKILLED, steps);
  }
}

function damageOf(sheet: Sheet, attack: Attack): Attack['damage'] {
  const { weapon } = attack;
  const strength = sheet.attributes.strength;
  const capped = weapon.addsStrength && !weapon.natural && !weapon.range;
  const dice = weapon.dice.map((faces) => (capped ? Math.min(faces, strength.faces) : faces));
  const trained = attack.unarmed ? bestFor(sheet.modifiers.unarmed_die, blowCircumstances(attack)) : 0;
  if (trained > 0) dice.push(trained);
  let bonus = weapon.bonus;

  const steps =
    (attack.damageSteps ?? 0) +
    bonusFor(sheet.modifiers.damage_die, null, blowCircumstances(attack)) +
    ownBonus(attack, 'damage_die', blowCircumstances(attack));
  if (steps > 0 || (steps < 0 && dice.length > 0)) {
    const moved = dieAtStep(Math.max(1, Math.floor(Math.min(12, dice[0] ?? 2) / 2) - 1 + steps));
    dice[0] = moved.faces;
    bonus += moved.bonus;
  }
  return weapon.addsStrength
    ? { dice: [strength.faces, ...dice], bonus: bonus + strength.bonus }
    : { dice, bonus };
}

function stepsShort({ weapon }: Attack, strength: Die): number {
  return weapon.minStrength ? Math.max(0, weapon.minStrength / 2 - 1 - stepOf(strength)) : 0;
}

function deriveAttack(sheet: Sheet, attack: Attack): Attack {
  const modifiers = attack.modifiers.filter(({ group }) => group !== 'too_weak');
  const short = attack.weapon.range ? stepsShort(attack, sheet.attributes.strength) : 0;
  if (short > 0)
    modifiers.push({ stat: 'roll', value: -short, group: 'too_weak', source: partWords.tooWeak });
  return { ...attack, modifiers, damage: damageOf(sheet, attack) };
}

function sum(parts: readonly Part[]): number {
  let total = 0;
  for (const part of parts) total += part.value;
  return total;
}

function total(sheet: Sheet, stat: Stat, parts: Part[], least: number | null = null): number {
  bonusFor(sheet.modifiers[stat], null, ALWAYS, parts);
  const value = sum(parts);
  if (least === null || value >= least) return value;
  parts.push({ label: partWords.minimum, value: least - value });
  return least;
}

/** Of several weapons at hand, the first is the one held. */
function addWeaponParry(sheet: Sheet, parts: Part[]): void {
  const held = sheet.attacks.find(({ weapon }) => !weapon.range);
  const value = held?.weapon.parry;
  if (value && (value < 0 || stepsShort(held, sheet.attributes.strength) === 0))
    parts.push({ label: held.name, value });
}

function paceOf(sheet: Sheet, parts: Part[]): number {
  const pace = total(sheet, 'pace', parts, sheet.base.leastPace);
  const held = sheet.modifiers.immobile?.[0];
  const cause = held ?? sheet.modifiers.pace_doubled?.[0];
  if (!cause) return pace;
  parts.push({ label: cause.source, value: held ? -pace : pace });
  return sum(parts);
}

function deriveTotals(sheet: Sheet): void {
  const { parts, leastToughness } = sheet.base;
  const pace = [...parts.pace];
  const parry = [...parts.parry];
  const toughness = [...parts.toughness];
  const armor = [...parts.armor];
  const charisma = [...parts.charisma];
  const melee = sheet.skills.melee_weapons;
  if (melee) parry.push({ label: partWords.halfMelee, value: halfOf(melee) });
  addWeaponParry(sheet, parry);
  toughness.push({ label: partWords.halfVigor, value: halfOf(sheet.attributes.vigor) });
  sheet.size = bonusFor(sheet.modifiers.size, null, ALWAYS);
  if (sheet.size) toughness.push({ label: partWords.size, value: sheet.size });

  sheet.pace = paceOf(sheet, pace);
  sheet.parry = total(sheet, 'parry', parry, 0);
  sheet.armor = total(sheet, 'armor', armor, 0);
  sheet.toughness = total(sheet, 'toughness', toughness, leastToughness) + sheet.armor;
  if (sheet.armor) toughness.push({ label: partWords.armor, value: sheet.armor });
  sheet.charisma = total(sheet, 'charisma', charisma);
  sheet.breakdowns = { pace, parry, toughness, armor, charisma };
  sheet.runDie = dieAtStep(Math.max(1, RUN_DIE_STEP + bonusFor(sheet.modifiers.run_die, null, ALWAYS))).faces;
  sheet.woundLevels = bonusFor(sheet.modifiers.wound_levels, null, ALWAYS);
  const magician = sheet.spells.length > 0 || holds(sheet.edges, 'arcane_magic');
  sheet.matrices = magician ? 1 + bonusFor(sheet.modifiers.matrices, null, ALWAYS) : 0;
}

function laidOver(sheet: Sheet, effects: readonly ModifierSource[], fromScratch: boolean): Sheet {
  const modifiers = { ...sheet.modifiers };
  const next = { ...sheet, modifiers };
  for (const effect of effects)
    for (const { item, ...modifier } of effect.modifiers) {
      const applied = appliedAt(modifier, sheet.rank, effect.source);
      next.discerns ||= modifier.when?.some((one) => DISCERNING.test(one)) ?? false;
      if (item === undefined) modifiers[modifier.stat] = stacked(modifiers[modifier.stat], applied);
      else
        next.attacks = next.attacks.map((attack) =>
          isOwnAttack(item, attack) ? { ...attack, modifiers: [...attack.modifiers, applied] } : attack,
        );
    }
  const before = sheet.modifiers;
  if (
    fromScratch ||
    next.attacks !== sheet.attacks ||
    DICE_STATS.some((stat) => modifiers[stat] !== before[stat])
  ) {
    deriveDice(next);
    next.attacks = next.attacks.map((attack) => deriveAttack(next, attack));
  }
  deriveTotals(next);
  return next;
}

/** Works every die and total out from the sheet's base and modifiers, with these effects added. */
export function derived(sheet: Sheet, effects: readonly ModifierSource[]): Sheet {
  return laidOver(sheet, effects, true);
}

/** The sheet under timed effects, without compiling it again. A value per Rank uses the bearer's. */
export function withEffects(sheet: Sheet, effects: readonly ModifierSource[]): Sheet {
  return effects.length === 0 ? sheet : laidOver(sheet, effects, false);
}

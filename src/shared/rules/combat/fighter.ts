import { withEffects } from '@shared/rules/character/effects';
import { flyingPace } from '@shared/rules/character/figures';
import { holds } from '@shared/rules/character/holdings';
import { bestFor, bonusFor, type Extra, type Sheet } from '@shared/rules/character/sheet';
import type { Circumstance, Stat } from '@shared/rules/content/modifier';
import { refuse } from '@shared/text/refusal';
import type { Text } from '@shared/text/text';
import type { Condition, EffectModifier } from './condition';
import type { Fighter, RulesContext } from './context';
import type { Group } from './schema';
import { isWithin } from './space';
import { combatRefusals } from './words/combat';

export const ALWAYS: Circumstance[] = [];
export const WORST_FATIGUE = 3;
const WORST_WOUND_PENALTY = 3;

export function fighterOf(rules: RulesContext, id: string): Fighter {
  return rules.find(id) ?? refuse('no_fighter', combatRefusals.noFighter);
}

export function nextSerial(rules: RulesContext): number {
  return ++rules.table.serial;
}

/** Built-in effects share their lists of modifiers, so the forecast derives each combination once. */
const overlays = new WeakMap<Sheet, WeakMap<object, Sheet>>();

/** A copy, since the cache outlives the command and an effect may be made of that command's drafts. */
function lasting(name: Text, modifiers: readonly EffectModifier[]): Extra {
  return {
    source: { fr: name.fr, en: name.en },
    modifiers: modifiers.map((one) => ({
      ...one,
      ...(one.traits && { traits: [...one.traits] }),
      ...(one.when && { when: [...one.when] }),
    })),
  };
}

/** A sheet under its bearer's timed effects. */
export function underEffects(base: Sheet, { effects }: Condition): Sheet {
  let sheet = base;
  for (const { name, modifiers, against } of effects) {
    if (against || modifiers.length === 0) continue;
    let known = overlays.get(sheet);
    if (!known) overlays.set(sheet, (known = new WeakMap()));
    let next = known.get(modifiers);
    if (!next) known.set(modifiers, (next = withEffects(sheet, [lasting(name, modifiers)])));
    sheet = next;
  }
  return sheet;
}

export function isOut({ condition }: Pick<Fighter, 'condition'>): boolean {
  return condition.status !== 'fit' || condition.fatigue >= WORST_FATIGUE;
}

/** Damage does nothing more to the dead, nor to an Extra who is out. */
export function mayBeHurt(fighter: Fighter): boolean {
  return fighter.condition.status !== 'dead' && (fighter.sheet.wildCard || !isOut(fighter));
}

export function hasArrived(rules: RulesContext, group: Group): boolean {
  return group.arrives !== null && group.arrives <= Math.max(1, rules.fight?.round ?? 1);
}

/** On the field and still standing. */
export function isActive(rules: RulesContext, fighter: Fighter): boolean {
  return !isOut(fighter) && fighter.group !== null && hasArrived(rules, fighter.group);
}

/** Free to take an action on its turn. */
export function canAct(fighter: Fighter): boolean {
  const { shaken, actions } = fighter.condition;
  return !shaken && actions > 0 && !isOut(fighter) && bestFor(fighter.sheet.modifiers.helpless) === 0;
}

export function membersOf(rules: RulesContext, group: Group): Fighter[] {
  return rules.fighters.filter((fighter) => fighter.group === group);
}

export function foesOf(rules: RulesContext, { group }: Fighter): Fighter[] {
  return rules.fighters.filter((other) => other.group!.side !== group?.side && isActive(rules, other));
}

/** The most wounds that can be borne without being Incapacitated. */
export function mostWounds({ wildCard, woundLevels }: Sheet): number {
  return (wildCard ? 3 : 0) + woundLevels;
}

/** As a positive number. Longévité holds it at 1 for longer. */
export function woundPenalty(sheet: Sheet, wounds: number, when: readonly Circumstance[] = ALWAYS): number {
  if (wounds === 0) return 0;
  const penalty = Math.min(WORST_WOUND_PENALTY, Math.max(1, wounds - sheet.woundLevels));
  return Math.max(0, penalty - bonusFor(sheet.modifiers.wound_penalty_ignored, null, when));
}

export function paceOf({ sheet, condition }: Fighter, pace = sheet.pace): number {
  return Math.max(Math.min(1, pace), pace - woundPenalty(sheet, condition.wounds));
}

/** 0 for whoever cannot fly. */
export function paceAloft(fighter: Fighter): number {
  return paceOf(fighter, flyingPace(fighter.sheet));
}

export function activationOf({ sheet }: Fighter, id: string): Sheet['activations'][number] | undefined {
  for (const one of sheet.activations) if (one.id === id) return one;
  return undefined;
}

export function abilityOf({ sheet }: Fighter, id: string): Sheet['abilities'][number] | undefined {
  for (const one of sheet.abilities) if (one.id === id) return one;
  return undefined;
}

const COMMAND_RADIUS = 5;
const LEADERSHIP = ['allies_unshake', 'allies_damage', 'allies_toughness', 'allies_wild_die'] as const;

export function isLeader({ base }: Fighter): boolean {
  return LEADERSHIP.some((stat) => base.modifiers[stat]);
}

export function commandRadiusOf({ sheet }: Fighter): number {
  return COMMAND_RADIUS * (holds(sheet.edges, 'command_presence') ? 2 : 1);
}

/** What an Extra gets from the best leader of its side who is near enough. */
export function leadership(
  rules: RulesContext,
  fighter: Fighter,
  stat: Extract<Stat, `allies_${string}`>,
  when: readonly Circumstance[],
): number {
  if (fighter.sheet.wildCard) return 0;
  let best = 0;
  for (const leader of rules.leaders) {
    if (leader === fighter || leader.group!.side !== fighter.group?.side || !isActive(rules, leader))
      continue;
    if (!isWithin(rules.space, commandRadiusOf(leader), leader, fighter)) continue;
    best = Math.max(best, bonusFor(leader.sheet.modifiers[stat], null, when));
  }
  return best;
}

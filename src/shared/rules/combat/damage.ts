import { bestFor, bonusFor } from '@shared/rules/character/sheet';
import type { Circumstance } from '@shared/rules/content/modifier';
import { sheetTerms } from '@shared/rules/content/words';
import { RAISE } from '@shared/rules/dice/trait';
import { queueDamage, type Blow } from './ask';
import { isGargantuan } from './attack-means';
import type { Chips } from './chips';
import type { Fighter, RulesContext } from './context';
import { abilityOf, ALWAYS, leadership } from './fighter';
import type { DamagePrompt } from './prompt';
import { Sum } from './sum';
import { JOKER_BONUS } from './terms';
import { partLabels } from './words/combat';
/** In place of a number of wounds. */
export const UNHARMED = -1;

/** The faces of the die that a raise adds to damage. */
export const RAISE_DIE = 6;

/** Damage from anything but a weapon's hit: a spell, a fall, a total that a player announces. */
export function dealDamage(rules: RulesContext, victim: Fighter, blow: Blow): DamagePrompt {
  const sum = new Sum(rules.record !== undefined);
  if (blow.total === undefined) {
    if (blow.parts) sum.addParts(blow.parts);
    if (blow.by?.group?.joker) sum.add(JOKER_BONUS, partLabels.joker);
  }
  return queueDamage(rules, victim, blow, sum, null);
}

/** What the victim's side of a blow depends on. */
export interface IncomingBlow {
  when: Circumstance[];
  ap: number;
  magical: boolean;
  strike: { chips: Chips } | null;
}

export function toughnessAgainst(
  rules: RulesContext,
  victim: Fighter,
  impact: IncomingBlow,
  explained: boolean,
): Sum {
  const { sheet } = victim;
  const chips = impact.strike?.chips;
  const sum = new Sum(explained);
  sum.add(sheet.toughness - sheet.armor, sheetTerms.toughness);
  sum.addConditional(sheet.modifiers.toughness, impact.when);
  sum.add(leadership(rules, victim, 'allies_toughness', impact.when), partLabels.leader);
  const bare = sum.total;
  sum.add(sheet.armor, sheetTerms.armor);
  if (chips?.unarmored)
    sum.add(-Math.min(sheet.armor, sheet.base.parts.armor[0]?.value ?? 0), partLabels.unarmored);
  sum.addConditional(sheet.modifiers.armor, impact.when);
  sum.add(chips?.obstacle ?? 0, partLabels.obstacle);
  sum.add(-Math.min(impact.ap, sum.total - bare), partLabels.ap);
  return sum;
}

/** Blasts and cones are heavy weapons. Damage of no stated kind, such as a fall, is the GM's call and counts. */
function isHeavy({ when, magical, strike }: IncomingBlow): boolean {
  if (strike) return strike.chips.heavy === true;
  return when.includes('area') || !(magical || when.includes('melee') || when.includes('ranged'));
}

function isImmune(victim: Fighter, blow: IncomingBlow): boolean {
  const { when, magical, strike } = blow;
  const { sheet } = victim;
  if (strike?.chips.weakness) return false;
  if (isGargantuan(victim) && !isHeavy(blow)) return true;
  if (bestFor(sheet.modifiers.immune, when) > 0 || (!magical && bestFor(sheet.modifiers.ethereal) > 0))
    return true;
  if (!strike || !abilityOf(victim, 'swarm')) return false;
  return !when.includes('area') && !when.includes('unarmed');
}

/** The wounds of damage that beats Toughness by `margin`: 0 when it only Shakes, `UNHARMED` when it does nothing. */
export function woundsFrom(victim: Fighter, impact: IncomingBlow, margin: number, shaken: boolean): number {
  if (margin < 0 || isImmune(victim, impact)) return UNHARMED;
  const { sheet } = victim;
  if (bestFor(sheet.modifiers.invulnerable) > 0 && !impact.strike?.chips.weakness) return 0;
  if (margin >= RAISE) return Math.floor(margin / RAISE);
  return shaken && bestFor(sheet.modifiers.hardy) === 0 ? 1 : 0;
}

export function meet(
  rules: RulesContext,
  prompt: DamagePrompt,
  victim: Fighter,
): NonNullable<DamagePrompt['met']> {
  if (prompt.met) return prompt.met;
  const { total, parts } = toughnessAgainst(rules, victim, prompt, rules.record !== undefined);
  return { toughness: total, parts, shaken: victim.condition.shaken };
}

/** What the attempt kept would do, with `more` added to it. */
export function woundsDue(rules: RulesContext, prompt: DamagePrompt, victim: Fighter, more = 0): number {
  const { toughness, shaken } = meet(rules, prompt, victim);
  const total = prompt.attempts[prompt.kept]!.total + more * prompt.factor;
  return woundsFrom(victim, prompt, total - toughness, shaken);
}

export function mayRerollDamage(roller: Fighter): boolean {
  return bonusFor(roller.sheet.modifiers.damage_reroll, null, ALWAYS) > 0;
}

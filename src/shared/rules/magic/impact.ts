import { askRoll } from '@shared/rules/combat/ask';
import type { EffectModifier, Ending } from '@shared/rules/combat/condition';
import type { Fighter, AcceptedRoll, RulesContext } from '@shared/rules/combat/context';
import { dealDamage, RAISE_DIE } from '@shared/rules/combat/damage';
import { addEffect, effectOf, throughNextTurnOf, untilTurnOf } from '@shared/rules/combat/effects';
import { askFear } from '@shared/rules/combat/fear';
import { abilityOf } from '@shared/rules/combat/fighter';
import { shake } from '@shared/rules/combat/harm';
import { askNaturalHealing } from '@shared/rules/combat/healing';
import { knockProne } from '@shared/rules/combat/health';
import { driveBack } from '@shared/rules/combat/push';
import { rollKind } from '@shared/rules/combat/roll-kind';
import type { Trial } from '@shared/rules/combat/terms';
import { amountAt, type Circumstance } from '@shared/rules/content/modifier';
import type { Impact, Consequence, Resistance, SpellOption } from '@shared/rules/content/spell';
import { castingSchema, type Casting } from '@shared/rules/content/spell-state';
import { announce } from './events';
import { noteSuffered, noteHarm } from './illusions';
import { isSubject } from './restrictions';
import { endingFor, release, SPELL_EFFECT, sustain } from './running';
import { magicParts, rollTitles } from './words';
import type { World } from './world';

const MAGIC: Circumstance[] = ['magic'];

/** Undefined when the spell has left the rulebook since it was cast. */
export function optionCast(world: World, { spell, option }: Casting): SpellOption | undefined {
  return world.spells.get(spell)?.options[option];
}

function impactOf(option: SpellOption, casting: Casting): Impact {
  return (casting.triggered && option.trigger) || option;
}

/** Worn armor and hide, as opposed to what spells and treasures give. */
export function mundaneArmor(fighter: Fighter): number {
  const worn = fighter.sheet.base.parts.armor.reduce((sum, { value }) => sum + value, 0);
  return Math.max(0, worn + (abilityOf(fighter, 'armor')?.figure ?? 0));
}

function modifiersOf(outcome: Consequence, rank: number, { sheet }: Fighter): EffectModifier[] {
  const modifiers = (outcome.modifiers ?? []).map((one) => ({ ...one, value: amountAt(one.value, rank) }));
  if (outcome.flight)
    modifiers.push({ stat: 'fly_pace', value: outcome.flight * sheet.pace, group: 'flight' });
  if (outcome.parry !== undefined) modifiers.push({ stat: 'parry', value: outcome.parry - sheet.parry });
  return modifiers;
}

function ownEnding({ lasts }: Consequence, target: Fighter): Ending {
  if (lasts === 'until_ended') return { on: 'never' };
  return lasts === 'while_shaken' ? throughNextTurnOf(target) : untilTurnOf(target);
}

function leaveEffect(
  rules: RulesContext,
  world: World,
  casting: Casting,
  option: SpellOption,
  outcome: Consequence,
  target: Fighter,
): void {
  const spell = world.spells.get(casting.spell)!;
  const key = `spell:${spell.id}`.slice(0, 100);
  const earlier = effectOf(target, key)?.origin;
  if (earlier && earlier !== casting.origin) release(rules, target, earlier);
  const running = outcome.lasts || !option.duration ? undefined : sustain(rules, casting, option);
  running?.data.bearers.push(target.id);
  const hostile =
    casting.triggered || option.resist !== undefined || ['attack', 'control'].includes(spell.role);
  const { name } = casting;
  const { edges, talents, weapon } = outcome;
  const note = outcome.note ?? spell.restriction ?? (spell.reminder && spell.summary);
  addEffect(rules, target, SPELL_EFFECT, {
    key,
    name,
    modifiers: modifiersOf(outcome, Math.max(1, rules.find(casting.caster)?.sheet.rank ?? 1), target),
    ends: running ? endingFor(running, hostile) : ownEnding(outcome, target),
    by: casting.caster,
    origin: casting.origin,
    data: { ...casting, whileShaken: outcome.lasts === 'while_shaken' },
    ...(note && { note }),
    ...((edges ?? talents ?? weapon) && {
      grants: {
        edges: edges?.map((id) => ({ id })) ?? [],
        talents: talents?.map((id) => ({ id })) ?? [],
        attacks: weapon ? [{ id: casting.origin, name, weapon, magical: true }] : [],
      },
    }),
  });
}

export function befall(
  rules: RulesContext,
  world: World,
  casting: Casting,
  option: SpellOption,
  outcome: Consequence,
  target: Fighter,
): void {
  const changes =
    outcome.modifiers?.length || outcome.edges || outcome.talents || outcome.weapon || outcome.flight;
  // A spell with no figures still leaves its name on the target for as long as it lasts.
  const named = option.duration && !casting.triggered && !outcome.shaken && !outcome.prone;
  if (changes || named || outcome.lasts) leaveEffect(rules, world, casting, option, outcome, target);
  if (outcome.note) announce(rules, 'noted', target, casting.name, 0, outcome.note);
  if (outcome.pushed) {
    const squares = outcome.pushed.reduce((sum, faces) => sum + rules.dice.roll(faces), 0);
    announce(rules, 'pushed', target, casting.name, squares);
    driveBack(rules, target, rules.find(casting.caster), squares);
  }
  if (outcome.prone && !target.condition.prone) knockProne(rules, target);
  if (outcome.shaken) {
    shake(rules, target);
    noteHarm(target, casting.origin);
  }
  if (outcome.healingRoll && target.condition.wounds > 0) askNaturalHealing(rules, target);
}

export function spellBlowOf(
  { missiles, area }: SpellOption,
  damage: NonNullable<Impact['damage']>,
  { raise, triggered }: Pick<Casting, 'raise' | 'triggered'>,
  target: Fighter,
): { dice: number[]; ap: number; when: Circumstance[]; magical: true } {
  const dice = (raise && damage.raiseDice) || damage.dice;
  return {
    dice: raise && missiles && !triggered ? [...dice, RAISE_DIE] : [...dice],
    ap: damage.ignoresArmor ? mundaneArmor(target) : 0,
    when: [...MAGIC, ...(damage.when ?? []), ...(area ? (['area'] as const) : [])],
    magical: true,
  };
}

function resistanceModifier({ modifier = 0, onRaise = 0 }: Resistance, raise: boolean): number {
  return modifier + (raise ? onRaise : 0);
}

export function resistanceOf(
  { success }: Impact,
  resist: Resistance,
  { name, raise }: Pick<Casting, 'name' | 'raise'>,
  caster: Fighter | undefined,
): Trial {
  return {
    trait: resist.trait,
    when: resist.kind === 'fear' ? ['fear'] : success?.prone ? [...MAGIC, 'knockdown'] : MAGIC,
    other: caster,
    parts: [{ label: raise ? magicParts.withRaise(name) : name, value: resistanceModifier(resist, raise) }],
  };
}

function land(
  rules: RulesContext,
  world: World,
  casting: Casting,
  option: SpellOption,
  target: Fighter,
  fumbled: boolean,
): void {
  const { damage, success, raise, fumble } = impactOf(option, casting);
  if (damage) {
    // A spread here costs the forecast a twentieth of its time.
    const { dice, ap, when, magical } = spellBlowOf(option, damage, casting, target);
    const by = rules.find(casting.caster);
    const source = { kind: 'spell', casting } as const;
    dealDamage(rules, target, { title: casting.name, by, dice, ap, when, magical, source });
  }
  const outcome = (fumbled && fumble) || (casting.raise && raise) || success;
  if (outcome ?? !damage) befall(rules, world, casting, option, outcome ?? {}, target);
}

/** Brings a spell to bear on one target: its resistance first, if it has one. */
export function strike(rules: RulesContext, world: World, casting: Casting, target: Fighter): void {
  const option = optionCast(world, casting);
  if (!option) return;
  const spell = world.spells.get(casting.spell)!;
  // Only this restriction is certain from a sheet. The others are warned of, and left to the GM.
  if (spell.affects === 'living' && !isSubject(world, spell, target))
    return announce(rules, 'unaffected', target, casting.name);
  if (target.id !== casting.caster) noteSuffered(target, casting);
  const impact = impactOf(option, casting);
  const { resist } = impact;
  if (!resist) return land(rules, world, casting, option, target, false);
  if (resist.kind === 'fear') return askFear(rules, target, resistanceModifier(resist, casting.raise));
  askRoll(
    rules,
    target,
    RESISTANCE_ROLL,
    {
      ...resistanceOf(impact, resist, casting, rules.find(casting.caster)),
      title: rules.record && rollTitles.resist(casting.name),
      resists: resist.kind === 'opposed' ? casting.roll : undefined,
      enough: 1,
    },
    casting,
  );
}

export const RESISTANCE_ROLL = rollKind({
  purpose: 'magic.resist',
  worseOnOne: true,
  name: null,
  data: castingSchema,
  compulsory: true,
  resolve: resolveResistance,
});

function resolveResistance(rules: RulesContext, outcome: AcceptedRoll<Casting>, world: World): void {
  const { prompt, roller, roll, successes, beaten } = outcome;
  const casting = prompt.data;
  const option = optionCast(world, casting);
  const opposed = prompt.resists !== null;
  if (!option || (opposed ? beaten === 0 : successes > 0))
    return announce(rules, 'resisted', roller, casting.name);
  land(rules, world, opposed ? { ...casting, raise: beaten > 1 } : casting, option, roller, roll.traitOne);
}

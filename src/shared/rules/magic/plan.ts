import { z } from 'zod';
import { holds } from '@shared/rules/character/holdings';
import { traitDie, type Part } from '@shared/rules/character/sheet';
import { measuredDistance, rangeTo } from '@shared/rules/combat/attack-position';
import { aimingBonus } from '@shared/rules/combat/attack-terms';
import { attackRefusals } from '@shared/rules/combat/attack-words';
import { chipsSchema, type Chips, type Template } from '@shared/rules/combat/chips';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { caughtIn, withDistance } from '@shared/rules/combat/positions';
import { centreOfToken } from '@shared/rules/combat/space';
import type { Trial } from '@shared/rules/combat/terms';
import { idSchema, lineSchema } from '@shared/rules/content/fields';
import type { Spell, SpellOption } from '@shared/rules/content/spell';
import { intentSchema } from '@shared/rules/content/spell-state';
import { METRES_A_SQUARE } from '@shared/rules/content/units';
import { refuse } from '@shared/text/refusal';
import type { Text } from '@shared/text/text';
import { spellCost } from './describe';
import { isSubject } from './restrictions';
import { summoningSchema } from './schema';
import { grimoiresOf, missingCircles, readySpells } from './spellbook';
import { summoningParts } from './summoning';
import { magicParts, magicRefusals, magicWarnings } from './words';
import { spellOf, type World } from './world';

const GRIMOIRE_PENALTY = 2;
const SECOND_ACTION = -2;
const RANGE_PENALTY = { short: 0, medium: -2, long: -4 };

export const castRequestSchema = intentSchema.extend({
  chips: chipsSchema.pick({ range: true, cover: true, aim: true }).default({}),
  modifier: z.int().min(-99).max(99).default(0),
  /** Names the effect that the spell leaves, or the creature that it makes. */
  label: lineSchema.default(''),
  /** The casting follows the weaving in the same round. */
  atOnce: z.boolean().default(false),
  /** The casting that a dispelling aims at. */
  dispels: idSchema.nullable().default(null),
  /** For a spell that summons. */
  summoning: summoningSchema.nullable().default(null),
});
export type CastRequest = z.infer<typeof castRequestSchema>;

/** A casting worked out, before any die is rolled. */
export interface CastPlan {
  spell: Spell;
  option: SpellOption;
  targets: Fighter[];
  /** The casting penalty before weaving, and how much of it is woven away. */
  penalty: number;
  woven: number;
  /** The casting roll without its penalty, and the weaving roll. */
  casting: Trial & { parts: Part[] };
  weaving: Trial;
}

export function optionOf(spell: Spell, index: number): SpellOption {
  return spell.options[index] ?? refuse('no_option', magicRefusals.noOption);
}

/** The lines of the casting penalty, each as it bears on the roll. */
export function penaltyParts(spell: Spell, option: SpellOption, request: CastRequest): Part[] {
  const cost = spellCost(spell, option, request.targets.length);
  const parts = [{ label: spell.houseCost ? magicParts.houseCost : magicParts.cost, value: -cost }];
  if (request.feigned && cost > 0) parts.push({ label: magicParts.feigned, value: 1 });
  if (request.method === 'grimoire') parts.push({ label: magicParts.grimoire, value: -GRIMOIRE_PENALTY });
  return parts;
}

function templateOf({ area }: SpellOption): Template | undefined {
  return area === 'special' ? undefined : area;
}

/** An area is measured to where it is aimed. */
function chipsOf(option: SpellOption, { chips }: CastRequest): Chips {
  const template = templateOf(option);
  return template ? { ...chips, area: true, template } : chips;
}

export function bandTo(
  rules: RulesContext,
  caster: Fighter,
  target: Fighter,
  option: SpellOption,
  request: CastRequest,
): keyof typeof RANGE_PENALTY {
  const { range } = option;
  const ranges = range.kind === 'brackets' ? range.squares : null;
  return rangeTo(rules, caster, target, ranges, chipsOf(option, request)) ?? 'long';
}

/** What hitting one target adds to the roll of a spell that is shot, or that touches. */
export function aimParts(
  rules: RulesContext,
  caster: Fighter,
  target: Fighter,
  option: SpellOption,
  request: CastRequest,
): Part[] {
  const band = option.range.kind === 'touch' ? null : bandTo(rules, caster, target, option, request);
  const { parts, total } = aimingBonus(rules, caster, target, band, request.chips);
  return rules.record ? parts : [{ label: magicParts.range, value: total }];
}

export function hasWovenThisRound({ fight }: RulesContext, { condition, group }: Fighter): boolean {
  return group !== null && fight !== null && condition.spells.threads?.round === fight.round;
}

export function pickedBy(
  rules: RulesContext,
  caster: Fighter,
  option: SpellOption,
  request: CastRequest,
): Fighter[] {
  if (option.range.kind === 'self' && !option.area) return [caster];
  return request.targets.map((id) => rules.find(id)).filter((one) => one !== undefined);
}

/** On a map, a burst around its caster needs no aiming, unless the GM has picked others; a harmful one spares them. */
function targetsOf(
  rules: RulesContext,
  caster: Fighter,
  option: SpellOption,
  request: CastRequest,
): Fighter[] {
  const picked = pickedBy(rules, caster, option, request);
  const template = templateOf(option);
  if (!template) return picked;
  const { aim } = request.chips;
  const place = option.range.kind === 'self' && template !== 'cone' ? rules.space.placeOf(caster) : null;
  if (!place || (!aim && picked.some((one) => one !== caster)))
    return caughtIn(rules, template, caster, picked, aim);
  const around = caughtIn(rules, template, caster, picked, centreOfToken(place));
  return (option.damage ?? option.resist) ? around.filter((one) => one !== caster) : around;
}

function farthest({ sheet }: Fighter, { range }: SpellOption): number {
  if (range.kind === 'touch') return 1;
  if (range.kind === 'brackets') return range.squares[2];
  if (range.kind === 'metres') return Math.max(1, range.metres / METRES_A_SQUARE);
  return range.kind === 'smarts' ? traitDie(sheet, 'smarts').faces * range.times : Infinity;
}

/** What a map has against a casting: each target, or the point aimed at, that is too far or out of sight. */
function outOfBounds(
  rules: RulesContext,
  caster: Fighter,
  { option, targets }: CastPlan,
  request: CastRequest,
): Text[] {
  if (['self', 'cone', 'special'].includes(option.range.kind) || option.area === 'cone') return [];
  const { range, cover, aim } = request.chips;
  const aimed = !option.area ? targets : aim ? [aim] : [];
  return aimed.flatMap((one) => {
    if (!range && (rules.space.distance(caster, one) ?? 0) > farthest(caster, option))
      return ['id' in one ? attackRefusals.outOfReach(one.name) : attackRefusals.pointTooFar];
    if (cover || rules.space.sees(caster, one)) return [];
    return ['id' in one ? attackRefusals.outOfSight(one.name) : attackRefusals.pointUnseen];
  });
}

export function planCasting(
  rules: RulesContext,
  world: World,
  caster: Fighter,
  request: CastRequest,
): CastPlan {
  const spell = spellOf(world, request.spell);
  const option = optionOf(spell, request.option);
  const targets = targetsOf(rules, caster, option, request);
  let penalty = 0;
  for (const { value } of penaltyParts(spell, option, request)) penalty -= value;
  const { threads } = caster.condition.spells;

  const unread = request.method === 'grimoire' ? missingCircles(caster.sheet, spell) : 0;
  const circles = { label: magicParts.missingCircles, value: -unread };
  const parts = [
    circles,
    { label: option.name ?? spell.name, value: option.modifier ?? 0 },
    { label: magicParts.gm, value: request.modifier },
  ];
  if (hasWovenThisRound(rules, caster) && caster.condition.actions < 2)
    parts.push({ label: magicParts.sameRound, value: SECOND_ACTION });
  const aimed = option.missiles && !option.area ? targets[0] : undefined;
  if (aimed) parts.push(...aimParts(rules, caster, aimed, option, request));
  else if (option.range.kind === 'brackets')
    parts.push({
      label: withDistance(
        magicParts.range,
        measuredDistance(rules, caster, targets[0] ?? caster, chipsOf(option, request)),
      ),
      value: RANGE_PENALTY[bandTo(rules, caster, targets[0] ?? caster, option, request)],
    });
  if (request.summoning) parts.push(...summoningParts(request.summoning, rules.settings, world.region));

  return {
    spell,
    option,
    targets,
    penalty,
    woven: threads?.spell === spell.id ? Math.min(penalty, threads.woven) : 0,
    casting: {
      trait: 'spellcasting',
      action: true,
      other: aimed ?? (targets.length === 1 && targets[0]!.id !== caster.id ? targets[0] : null),
      parts,
    },
    weaving: { trait: 'spellcasting', action: true, parts: [circles] },
  };
}

/** What the rules would not allow. The GM may cast all the same. */
export function castingWarnings(
  rules: RulesContext,
  world: World,
  caster: Fighter,
  request: CastRequest,
): Text[] {
  const plan = planCasting(rules, world, caster, request);
  const { spell, option, targets } = plan;
  const most = option.targets;
  const unfit = targets.filter((target) => !isSubject(world, spell, target)).map(({ name }) => name);
  const { sheet, condition } = caster;
  const bearer = world.bearerOf(caster);
  const { threads } = condition.spells;
  const written = grimoiresOf(bearer).some(
    ({ id, spells }) => id === request.grimoire && spells.includes(spell.id),
  );
  const known = sheet.spells.includes(spell.id);
  const faults: [boolean, Text][] = [
    [!sheet.skills.spellcasting, magicWarnings.noSkill],
    [condition.shaken, magicWarnings.shaken],
    [request.method !== 'grimoire' && !known, magicWarnings.unknown],
    [
      request.method === 'matrix' && known && !readySpells(sheet, bearer.magic).includes(spell.id),
      magicWarnings.notAttuned,
    ],
    [request.method === 'grimoire' && !written, magicWarnings.notWritten],
    [request.feigned && !holds(sheet.talents, 'false_sight'), magicWarnings.noFalseSight],
    [most !== undefined && request.targets.length > most, magicWarnings.tooManyTargets(most ?? 0)],
    [threads !== null && threads.woven > 0 && threads.spell !== spell.id, magicWarnings.losesThreads],
    [hasWovenThisRound(rules, caster), magicWarnings.wovenThisRound],
    [unfit.length > 0, magicWarnings.notSubject(unfit.join(', '))],
  ];
  return [
    ...faults.filter(([holds]) => holds).map(([, warning]) => warning),
    ...outOfBounds(rules, caster, plan, request),
  ];
}

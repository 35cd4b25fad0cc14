import { z } from 'zod';
import { askRoll } from '@shared/rules/combat/ask';
import type { Fighter, AcceptedRoll, RulesContext } from '@shared/rules/combat/context';
import { ridersFirst } from '@shared/rules/combat/fear';
import { rollKind } from '@shared/rules/combat/roll-kind';
import type { SpellOption } from '@shared/rules/content/spell';
import type { Casting } from '@shared/rules/content/spell-state';
import { successes as successesOf, TARGET } from '@shared/rules/dice/trait';
import type { Text } from '@shared/text/text';
import { conjureAlly } from './allies';
import { askDistortion, sufferBacklash } from './backlash';
import { announce } from './events';
import { strike } from './impact';
import { THREAD } from './odds';
import {
  aimParts,
  castRequestSchema,
  optionOf,
  penaltyParts,
  pickedBy,
  planCasting,
  type CastRequest,
} from './plan';
import { askDispelling, askDuel } from './procedures';
import { sustain } from './running';
import { concludeSummoning } from './summoning';
import { magicParts, rollTitles, statusWords } from './words';
import { spellOf, storedName, type World } from './world';

export function askWeaving(rules: RulesContext, world: World, caster: Fighter, request: CastRequest): void {
  const { actions } = caster.condition;
  if (request.atOnce && caster.group) caster.condition.actions = Math.max(2, actions);
  const { spell, penalty, woven, weaving } = planCasting(rules, world, caster, request);
  askRoll(
    rules,
    caster,
    WEAVING_ROLL,
    {
      ...weaving,
      title: rules.record && rollTitles.weave(spell.name),
      enough: Math.ceil((penalty - woven) / THREAD),
    },
    { request, penalty, actions },
  );
}

const weavingSchema = z.object({
  request: castRequestSchema,
  penalty: z.int(),
  /** Those that the caster had declared before. */
  actions: z.int().min(0).optional(),
});

export const WEAVING_ROLL = rollKind({
  purpose: 'magic.weave',
  name: null,
  data: weavingSchema,
  compulsory: false,
  decline(_rules, { condition }, { data }) {
    if (data.request.atOnce) condition.actions = data.actions ?? condition.actions;
  },
  resolve: resolveWeaving,
});

function resolveWeaving(
  rules: RulesContext,
  { prompt, roller, successes }: AcceptedRoll<z.infer<typeof weavingSchema>>,
  world: World,
): void {
  const { request, penalty } = prompt.data;
  const { spell, option, method, grimoire, feigned, targets } = request;
  const state = roller.condition.spells;
  const before = state.threads?.spell === spell ? state.threads.woven : 0;
  const woven = Math.max(before, Math.min(penalty, before + successes * THREAD));
  const round = rules.fight?.round ?? null;
  state.threads = { spell, option, method, grimoire, feigned, targets: [...targets], woven, round };
  const left = Math.max(0, penalty - woven);
  announce(rules, successes > 0 ? 'woven' : 'not_woven', roller, spellOf(world, spell).name, left);
  if (request.atOnce) askCasting(rules, world, roller, request);
}

function raiseCounts(option: SpellOption): boolean {
  return Boolean(
    option.raise ??
    option.missiles ??
    option.resist ??
    option.procedure ??
    option.ally?.onRaise ??
    option.trigger?.damage?.raiseDice,
  );
}

function riskOfOne({ summoning, method }: CastRequest): Text | undefined {
  if (summoning) return statusWords.uncontrolled;
  return method === 'grimoire' ? rollTitles.backlash : undefined;
}

const castingRollSchema = castRequestSchema.extend({
  /** By target, what aiming a missile at it added on a map. */
  aims: z.array(z.int()).optional(),
});
type CastingRoll = z.infer<typeof castingRollSchema>;

function aimAt(
  rules: RulesContext,
  caster: Fighter,
  target: Fighter,
  option: SpellOption,
  request: CastRequest,
): number {
  return aimParts(rules, caster, target, option, request).reduce((sum, { value }) => sum + value, 0);
}

/** Keeps what the map answered, since tokens may have moved by the time the roll is applied or corrected. */
function asAimed(
  rules: RulesContext,
  caster: Fighter,
  option: SpellOption,
  targets: Fighter[],
  request: CastRequest,
): CastingRoll {
  const aims = option.missiles ? targets.map((target) => aimAt(rules, caster, target, option, request)) : [];
  return { ...request, targets: targets.map(({ id }) => id), aims };
}

export function askCasting(rules: RulesContext, world: World, caster: Fighter, request: CastRequest): void {
  const { spell, option, woven, casting, targets } = planCasting(rules, world, caster, request);
  // A 1 may be worth a reroll whatever the total, so such a roll is never good enough.
  const onOne = riskOfOne(request);
  const prompt = askRoll(
    rules,
    caster,
    CASTING_ROLL,
    {
      trait: casting.trait,
      action: casting.action,
      other: casting.other,
      parts: [
        ...penaltyParts(spell, option, request),
        { label: magicParts.threads, value: woven },
        ...casting.parts,
      ],
      title: spell.name,
      count: option.missiles,
      enough: onOne ? undefined : raiseCounts(option) ? 2 : 1,
    },
    rules.space.placeOf(caster) ? asAimed(rules, caster, option, targets, request) : request,
  );
  if (onOne) prompt.onOne = onOne;
}

/** A casting's dice, under a number of its own. */
type Cast = Pick<AcceptedRoll, 'roller' | 'roll' | 'rolls' | 'successes'> & { id: number };

/** The roll allowed for the first target's cover and wards; a missile at another goes by that one's own. */
function shoot(
  rules: RulesContext,
  world: World,
  { roller, rolls }: Cast,
  casting: Casting,
  targets: Fighter[],
  request: CastingRoll,
): void {
  const option = optionOf(spellOf(world, request.spell), request.option);
  const aim = (target: Fighter): number =>
    request.aims?.[request.targets.indexOf(target.id)] ?? aimAt(rules, roller, target, option, request);
  rolls.forEach((roll, index) => {
    const target = targets[index % targets.length]!;
    const easier = target === targets[0] ? 0 : aim(target) - aim(targets[0]!);
    const hits = successesOf(roll, TARGET - easier);
    if (hits > 0) strike(rules, world, { ...casting, roll, raise: hits > 1 }, target);
    else if (rolls.length > 1) announce(rules, 'missed', target, casting.name);
  });
}

export function takeEffect(
  rules: RulesContext,
  world: World,
  outcome: Cast,
  request: CastingRoll,
  targets: Fighter[],
): void {
  const { id, roller: caster, roll, successes } = outcome;
  const spell = spellOf(world, request.spell);
  const option = optionOf(spell, request.option);
  if (option.procedure === 'raise_skeleton' && request.summoning)
    return concludeSummoning(rules, world, outcome, request.summoning);
  const casting: Casting = {
    origin: `casting:${id}`,
    caster: caster.id,
    spell: spell.id,
    option: request.option,
    name: request.label ? { fr: request.label, en: request.label } : spell.name,
    illusion: spell.illusion || request.feigned,
    roll,
    raise: successes > 1,
    triggered: false,
  };
  announce(rules, successes > 0 ? 'cast' : 'not_cast', caster, spell.name, successes);
  if (option.missiles && !option.area && targets.length > 0)
    return shoot(rules, world, outcome, casting, targets, request);
  if (successes === 0) return;
  if (option.procedure === 'dispel') return askDispelling(rules, casting, targets[0], request.dispels);
  if (option.procedure === 'spirit_duel') return askDuel(rules, casting, caster, targets[0]);
  if (option.duration && (targets.length === 0 || !option.resist)) sustain(rules, casting, option);
  if (option.ally)
    conjureAlly(rules, world, casting, option.ally, request.label || storedName(world, spell.name));
  for (const target of ridersFirst(targets)) strike(rules, world, casting, target);
  const note = ((casting.raise && option.raise) || option.success)?.note;
  if (note && targets.length === 0) announce(rules, 'noted', caster, spell.name, 0, note);
}

/** A trap's spell, which nobody holds: it strikes, and what it leaves goes with its victim's next turn. */
export function castWithoutCaster(
  rules: RulesContext,
  world: World,
  id: number,
  { spell, option }: CastRequest,
  roll: Casting['roll'],
  targets: readonly Fighter[],
): void {
  const { name, illusion } = spellOf(world, spell);
  const origin = `casting:${id}`;
  const casting = {
    origin,
    caster: origin,
    spell,
    option,
    name,
    illusion,
    roll,
    raise: false,
    triggered: false,
  };
  for (const target of ridersFirst(targets)) strike(rules, world, casting, target);
}

export const CASTING_ROLL = rollKind({
  purpose: 'magic.cast',
  name: null,
  data: castingRollSchema,
  compulsory: false,
  resolve: resolveCasting,
});

function resolveCasting(rules: RulesContext, outcome: AcceptedRoll<CastingRoll>, world: World): void {
  const { prompt, roller: caster, roll, rolls, successes } = outcome;
  const request = prompt.data;
  const spell = spellOf(world, request.spell);
  caster.condition.spells.threads = null;
  const targets = pickedBy(rules, caster, optionOf(spell, request.option), request);
  takeEffect(rules, world, { id: prompt.id, roller: caster, roll, rolls, successes }, request, targets);
  if (request.method === 'raw') askDistortion(rules, world, caster, spell);
  if (request.method === 'grimoire' && rolls[0]!.traitOne)
    sufferBacklash(rules, world, caster, spell, request.grimoire);
}

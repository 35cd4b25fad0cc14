import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { termsOf, type Trial } from '@shared/rules/combat/terms';
import type { Spell } from '@shared/rules/content/spell';
import type { Method } from '@shared/rules/content/spell-state';
import { traitOdds } from '@shared/rules/dice/odds';
import type { TraitTest } from '@shared/rules/dice/trait';
import { distortionTest } from './backlash';
import { castingChance } from './odds';
import { hasWovenThisRound, planCasting, type CastRequest } from './plan';
import { grimoiresOf, readySpells } from './spellbook';
import type { World } from './world';

const MOST_WEAVINGS = 3;

export interface WeavingAdvice {
  /** The chance to cast now, and after each further weaving. */
  chances: number[];
  /** The chance when weaving and casting in this same round. */
  atOnce: number;
  /** The chance of a grimoire's backlash, or of raw magic's damage and of a Horror's mark. */
  backlash: number;
  mark: number;
}

/** The methods that the rules allow for a spell, the safest first. */
export function methodsFor(world: World, caster: Fighter, { id }: Spell): Method[] {
  const bearer = world.bearerOf(caster);
  const methods: Method[] = [];
  if (readySpells(caster.sheet, bearer.magic).includes(id)) methods.push('matrix');
  if (grimoiresOf(bearer).some(({ spells }) => spells.includes(id))) methods.push('grimoire');
  if (caster.sheet.spells.includes(id)) methods.push('raw');
  return methods;
}

/** Exact, before any Karma. A Joker, running and other actions count for this round only. */
export function adviseCasting(
  rules: RulesContext,
  world: World,
  caster: Fighter,
  request: CastRequest,
): WeavingAdvice {
  const { spell, option, penalty, woven, casting, weaving } = planCasting(rules, world, caster, request);
  const test = (who: Fighter, trial: Trial): TraitTest => termsOf(rules, who, trial, false).test;
  const { condition } = caster;
  const later = { ...caster, group: null, condition: { ...condition, actions: 1, running: false } };
  const hurried = { ...caster, condition: { ...condition, actions: Math.max(2, condition.actions) } };
  const castAs = (who: Fighter): TraitTest => test(who, planCasting(rules, world, who, request).casting);
  const weavings = [test(hasWovenThisRound(rules, caster) ? later : caster, weaving), test(later, weaving)];
  const left = penalty - woven;
  const distortion = traitOdds(distortionTest(world.region, spell));
  const now = test(caster, casting);
  return {
    chances: Array.from({ length: MOST_WEAVINGS + 1 }, (_, count) =>
      castingChance(count === 0 ? now : castAs(later), left, count, weavings, option.missiles),
    ),
    atOnce: castingChance(castAs(hurried), left, 1, [test(hurried, weaving)], option.missiles),
    backlash: { matrix: 0, grimoire: 1 / now.die.faces, raw: distortion.success }[request.method],
    mark: request.method === 'raw' ? distortion.raise : 0,
  };
}

import { z } from 'zod';
import { modifiersAtRank } from '@shared/rules/character/feats';
import type { HeldFeat } from '@shared/rules/character/sheet';
import { ATTACK_ROLL } from '@shared/rules/combat/attack';
import type { Effect, EffectModifier } from '@shared/rules/combat/condition';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { effectKind, isEffect } from '@shared/rules/combat/effect-kind';
import { dropEffect, restate } from '@shared/rules/combat/effects';
import { isActive, nextSerial } from '@shared/rules/combat/fighter';
import { isRoll } from '@shared/rules/combat/roll-kind';
import type { Feat, Outcome } from '@shared/rules/content/feat';
import { idSchema } from '@shared/rules/content/fields';
import { takeHold } from './outcomes';
import { around, sayNear } from './reach';
import { useOf } from './use';
import type { FeatWorld } from './world';

/** On whoever stands in an aura. Ending it by hand says that they stand outside. */
export const AURA_EFFECT = effectKind({
  kind: 'aura',
  data: z.object({ feat: idSchema, hidden: z.boolean() }),
  limits: () => ['time'],
  cut(rules, bearer, { id, by, data }) {
    const source = by === null ? undefined : rules.find(by);
    const held = source?.sheet.feats.find(({ key }) => key === data.feat);
    if (held) sayNear(rules, source!, held, bearer, false);
    dropEffect(bearer, id);
  },
});

/** An effect that is not resisted holds for as long as one stands in the aura. The rest comes turn by turn. */
function isSteady({ resist }: Feat, { type, on }: Outcome): boolean {
  return type === 'effect' && (on === 'self' || !resist);
}

const NONE: readonly HeldFeat[] = [];

export function isAura({ feat }: HeldFeat): boolean {
  return feat.trigger === 'aura';
}

export function aurasOf(rules: RulesContext, source: Fighter): readonly HeldFeat[] {
  const { feats } = source.sheet;
  return feats.some(isAura) && isActive(rules, source) ? feats.filter(isAura) : NONE;
}

/** The same list each time, so that the sheet under it is derived once. */
const given = new WeakMap<HeldFeat, Record<Outcome['on'], EffectModifier[]>>();

function modifiersFrom(held: HeldFeat, { sheet }: Fighter): Record<Outcome['on'], EffectModifier[]> {
  const { feat, item } = held;
  const on = (whom: Outcome['on']): EffectModifier[] =>
    feat.outcomes.flatMap((one) =>
      one.type === 'effect' && one.on === whom && isSteady(feat, one)
        ? modifiersAtRank(one, whom === 'self' ? item : null, sheet.rank)
        : [],
    );
  if (!given.has(held)) given.set(held, { targets: on('targets'), self: on('self') });
  return given.get(held)!;
}

type Due = Omit<Effect, 'id'>;

/** By bearer, then by key: the same aura from two creatures counts once. */
function dueIn(rules: RulesContext, world: FeatWorld): Map<Fighter, Map<string, Due>> {
  const due = new Map<Fighter, Map<string, Due>>();
  for (const source of rules.fighters)
    for (const held of aurasOf(rules, source))
      for (const on of ['targets', 'self'] as const) {
        const modifiers = modifiersFrom(held, source)[on];
        if (modifiers.length === 0) continue;
        const key = `aura:${on}:${held.key}`;
        const data = { feat: held.key, hidden: held.curse === 'hidden' };
        for (const bearer of on === 'self' ? [source] : around(rules, world, source, held)) {
          const borne = due.get(bearer) ?? new Map<string, Due>();
          const ends = { on: 'fight_end' } as const;
          if (!borne.has(key))
            borne.set(key, {
              kind: AURA_EFFECT.kind,
              key,
              name: held.name,
              modifiers,
              ends,
              by: source.id,
              data,
            });
          due.set(bearer, borne);
        }
      }
  return due;
}

function isSame(effect: Effect, due: Due | undefined): boolean {
  if (due?.by !== effect.by) return false;
  if (due.modifiers === effect.modifiers && due.name === effect.name) return true;
  const told = ({ name, modifiers, data }: Due): string => JSON.stringify([name, modifiers, data]);
  return told(due) === told(effect);
}

interface Change {
  bearer: Fighter;
  gone: number[];
  come: Due[];
}

/** An attack on several takes its attacker into melee, yet must meet each target as it was when aimed at. */
export function aurasHoldStill({ queue }: RulesContext): boolean {
  return queue.prompts.some((one) => isRoll(one, ATTACK_ROLL) && one.data.strike.targets.length > 1);
}

/** What it takes for everybody to bear the auras that they stand in, and no other. */
export function auraChanges(rules: RulesContext, world: FeatWorld): Change[] {
  if (aurasHoldStill(rules)) return [];
  const due = dueIn(rules, world);
  const changes: Change[] = [];
  for (const bearer of rules.fighters) {
    const wanted = due.get(bearer);
    const gone: number[] = [];
    for (const effect of bearer.condition.effects) {
      if (!isEffect(effect, AURA_EFFECT)) continue;
      if (isSame(effect, wanted?.get(effect.key))) wanted!.delete(effect.key);
      else gone.push(effect.id);
    }
    if (gone.length > 0 || wanted?.size) changes.push({ bearer, gone, come: [...(wanted?.values() ?? [])] });
  }
  return changes;
}

/** People come and go all the time, so the log is not told. */
export function settleAuras(rules: RulesContext, world: FeatWorld): void {
  for (const { bearer, gone, come } of auraChanges(rules, world)) {
    for (const id of gone) dropEffect(bearer, id);
    for (const effect of come) bearer.condition.effects.push({ id: nextSerial(rules), ...effect });
    restate(bearer);
  }
}

/** What auras do to somebody whose turn starts inside them. */
export function sufferAuras(rules: RulesContext, world: FeatWorld, fighter: Fighter): void {
  const met = new Set<string>();
  for (const source of rules.fighters)
    for (const held of aurasOf(rules, source)) {
      const { feat, key } = held;
      const outcomes = feat.outcomes.filter((one) => one.on === 'targets' && !isSteady(feat, one));
      if (outcomes.length === 0 || met.has(key) || !around(rules, world, source, held).includes(fighter))
        continue;
      met.add(key);
      takeHold(rules, world, useOf({ ...held, feat: { ...feat, outcomes } }, source), [fighter]);
    }
}

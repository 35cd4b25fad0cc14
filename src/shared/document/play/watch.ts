import { current, isDraft } from 'immer';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import {
  bearerIn,
  fieldOf,
  differenceKey,
  type Difference,
  type FieldPath,
} from '@shared/rules/combat/difference';
import { restate } from '@shared/rules/combat/effects';
import type { Campaign } from '../schema';
import { differencesBetween, isCount, takeBack } from './differences';
import type { Reached } from './reached';

/** What this command has made is no draft, and must be copied: the rules go on editing it. */
function still(value: unknown): unknown {
  if (isDraft(value)) return current(value);
  if (typeof value !== 'object' || value === null) return value;
  return Array.isArray(value) ? value.map(still) : fieldsOf(value);
}

function fieldsOf(draft: object, ...unwatched: string[]): Record<string, unknown> {
  const fields: Record<string, unknown> = {};
  // On a draft, `Object.keys` would build a descriptor for each key.
  for (const key of Object.getOwnPropertyNames(draft))
    if (!unwatched.includes(key)) fields[key] = still(Reflect.get(draft, key));
  return fields;
}

/** All of the campaign but what never goes back, and the rolls and the log, which a correction handles by ids. */
function snapshot(
  campaign: Campaign,
  encounterId: string | null,
  reached: Reached,
): { characters: Record<string, unknown> } {
  const state = fieldsOf(campaign, 'dice', 'log', 'table', 'encounters', 'characters');
  state.table = fieldsOf(campaign.table, 'serial', 'prompts', 'results');
  const encounter = encounterId === null ? undefined : campaign.encounters[encounterId];
  state.encounters = encounter?.fight
    ? {
        ...fieldsOf(campaign.encounters, encounter.id),
        [encounter.id]: {
          ...fieldsOf(encounter, 'fight'),
          fight: fieldsOf(encounter.fight, 'prompts', 'results'),
        },
      }
    : still(campaign.encounters);
  const { characters } = campaign;
  return {
    ...state,
    characters: Object.fromEntries([...reached.ids].map((id) => [id, still(characters[id])])),
  };
}

function conditionPath(encounterId: string | null, { id, group, member }: Fighter): FieldPath {
  if (!member?.condition) return ['characters', id, 'condition'];
  return ['encounters', encounterId!, 'fight', 'groups', group!.id, 'members', id, 'condition'];
}

/** Marks the events logged from now on as those of a roll. */
function markLog({ log }: Campaign): (roll: number) => void {
  const last = Math.max(0, log.length - 1);
  const known = log[last]?.events.length ?? 0;
  return (roll) => {
    for (let index = last; index < log.length; index++) {
      const { events } = log[index]!;
      for (let at = index === last ? known : 0; at < events.length; at++) events[at]!.prompt = roll;
    }
  };
}

function isSpared(difference: Difference, spared: readonly string[]): boolean {
  const key = `${differenceKey(difference)}/`;
  const isWithin = (one: string): boolean => key.startsWith(`${one}/`);
  if (isCount(difference)) return false;
  return spared.some((one) => isWithin(one) || (difference.op === 'set' && one.startsWith(key)));
}

/** Gives a context its `watch`: whatever a rule changes while it is applied, anywhere in the campaign, is recorded. */
export function watchCampaign(
  campaign: Campaign,
  encounterId: string | null,
  rules: RulesContext,
  reached: Reached,
): void {
  const { queue, hooks } = rules;
  const harmed = new Set<Fighter>();
  rules.hooks = {
    ...hooks,
    harmed(on, fighter, harm) {
      harmed.add(fighter);
      hooks.harmed?.(on, fighter, harm);
    },
  };

  /** Shaking the Shaken changes nothing, yet it must hold if what Shook them first is taken back. */
  function shakenAgain(differences: readonly Difference[]): Difference[] {
    const told = differences.filter((one) => ['shaken', 'fatigue'].includes(fieldOf(one))).map(bearerIn);
    return [...harmed]
      .filter(({ id, condition }) => condition.shaken && !told.includes(id))
      .map((fighter) => [...conditionPath(encounterId, fighter), 'shaken'])
      .map((path) => ({ op: 'set', path, before: true, after: true }));
  }

  rules.watch = (roll, spared, apply) => {
    // The rolls made as days go by have a queue of their own, which is not kept.
    if (rules.queue !== queue) {
      apply();
      return null;
    }
    const before = snapshot(campaign, encounterId, reached);
    reached.onReach = (id) => (before.characters[id] = still(campaign.characters[id]));
    const mark = markLog(campaign);
    harmed.clear();
    apply();
    reached.onReach = null;
    mark(roll);
    const all = [...differencesBetween(before, snapshot(campaign, encounterId, reached))];
    const undone = spared.length > 0 ? all.filter((one) => isSpared(one, spared)) : [];
    for (const difference of undone.toReversed()) takeBack(campaign, difference);
    for (const difference of undone) {
      const bearer = rules.find(bearerIn(difference) ?? '');
      if (bearer) restate(bearer);
    }
    const kept = all.filter((one) => !undone.includes(one));
    return [...kept, ...shakenAgain(kept)];
  };
}

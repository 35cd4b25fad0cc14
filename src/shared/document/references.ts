import { ID_PATTERN } from './ids';
import { THING_KINDS } from './kinds/each-kind';
import type { Campaign, Thing } from './schema';
import { findThing, thingsOf, type ThingRef } from './things';

const mentioned = new WeakMap<object, ReadonlySet<string>>();

/** Every id that a value mentions, in a field, a key or a link in its prose. */
export function idsIn(value: object): ReadonlySet<string> {
  let ids = mentioned.get(value);
  if (!ids)
    mentioned.set(value, (ids = new Set(JSON.stringify(value).replaceAll('\\n', ' ').match(ID_PATTERN))));
  return ids;
}

export function refOf(id: string): ThingRef | null {
  const kind = THING_KINDS.find((one) => id.startsWith(`${one}-`));
  return kind ? { kind, id } : null;
}

export interface FoundThing extends ThingRef {
  thing: Thing;
}

export function allThings(campaign: Campaign): FoundThing[] {
  return THING_KINDS.flatMap((kind) =>
    Object.values<Thing>(thingsOf(campaign, kind)).map((thing) => ({ kind, id: thing.id, thing })),
  );
}

/** What points at a thing or a homebrew entry. */
export function referencesTo(campaign: Campaign, id: string): FoundThing[] {
  return allThings(campaign).filter((found) => found.id !== id && idsIn(found.thing).has(id));
}

/** References to things that are no longer in the campaign. They are kept, and work again if the thing returns. */
export function danglingReferences(campaign: Campaign): { from: FoundThing; to: ThingRef }[] {
  return allThings(campaign).flatMap((from) =>
    [...idsIn(from.thing)].flatMap((id) => {
      const to = refOf(id);
      return to && !findThing(campaign, to) ? [{ from, to }] : [];
    }),
  );
}

/** A deep copy in which each id of `renamed` is replaced wherever it stands. */
export function withIds<T extends object>(value: T, renamed: ReadonlyMap<string, string>): T {
  const lines = JSON.stringify(value).split('\\n');
  return JSON.parse(
    lines.map((line) => line.replace(ID_PATTERN, (id) => renamed.get(id) ?? id)).join('\\n'),
  ) as T;
}

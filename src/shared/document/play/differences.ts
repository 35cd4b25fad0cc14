import { fieldOf, type Difference, type Json, type FieldPath } from '@shared/rules/combat/difference';
import { undrafted } from '../things';

type Fields = Record<string, unknown>;

/** Numbers that add up, so that one result's share can be taken out of them, each with its floor. */
const COUNTS = new Map([
  ...['wounds', 'fatigue', 'woven', 'owed', 'hours', 'count', 'silver', 'gmBennies'].map(fromZero),
  ...['dealt', 'taken', 'felled', 'spent'].map(fromZero),
  ['karmaSpent', -Infinity],
  ['benniesSpent', -Infinity],
]);

function fromZero(field: string): [string, number] {
  return [field, 0];
}

function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function idOf(item: unknown): string | number | undefined {
  return hasFields(item) && (typeof item.id === 'string' || typeof item.id === 'number')
    ? item.id
    : undefined;
}

function goesByIds(list: readonly unknown[]): boolean {
  const ids = new Set(list.map(idOf));
  return ids.size === list.length && !ids.has(undefined);
}

function copied(value: unknown): Json {
  return JSON.parse(JSON.stringify(value)) as Json;
}

function addition(path: FieldPath, value: unknown): Difference {
  return idOf(value) === undefined ? { op: 'add', path, after: copied(value) } : { op: 'add', path };
}

function* inLists(before: unknown[], after: unknown[], path: FieldPath): Generator<Difference> {
  if (goesByIds(before) && goesByIds(after)) {
    const added = new Map(after.map((item) => [idOf(item)!, item]));
    for (let index = before.length - 1; index >= 0; index--) {
      const id = idOf(before[index])!;
      if (!added.has(id)) yield { op: 'remove', path: [...path, id], before: copied(before[index]), index };
      else if (added.get(id) !== before[index])
        yield* differencesBetween(before[index], added.get(id), [...path, id]);
      added.delete(id);
    }
    for (const id of added.keys()) yield { op: 'add', path: [...path, id] };
  } else if (
    before.length === after.length &&
    [...before, ...after].every((item) => idOf(item) === undefined)
  )
    for (const [index, item] of before.entries())
      yield* differencesBetween(item, after[index], [...path, index]);
  else if (JSON.stringify(before) !== JSON.stringify(after))
    yield { op: 'set', path, before: copied(before), after: copied(after) };
}

/** What tells two states apart. Whatever they share is passed over unread. */
export function* differencesBetween(
  before: unknown,
  after: unknown,
  path: FieldPath = [],
): Generator<Difference> {
  if (before === after) return;
  if (before === undefined) yield addition(path, after);
  else if (after === undefined) yield { op: 'remove', path, before: copied(before) };
  else if (Array.isArray(before) && Array.isArray(after)) yield* inLists(before, after, path);
  else if (hasFields(before) && hasFields(after)) {
    for (const key in before)
      if (before[key] !== after[key]) yield* differencesBetween(before[key], after[key], [...path, key]);
    for (const key in after)
      if (!(key in before) && after[key] !== undefined) yield addition([...path, key], after[key]);
  } else yield { op: 'set', path, before: copied(before), after: copied(after) };
}

function isSame(one: unknown, other: unknown): boolean {
  return differencesBetween(undrafted(one), other).next().done === true;
}

function indexIn(list: readonly unknown[], step: FieldPath[number]): number {
  const items = undrafted(list);
  if (items.some((item) => idOf(item) !== undefined)) return items.findIndex((item) => idOf(item) === step);
  return typeof step === 'number' && step in items ? step : -1;
}

/** Undefined when later play has taken it away. */
export function valueAt(root: unknown, path: FieldPath): unknown {
  let value = root;
  for (const step of path) {
    if (Array.isArray(value)) value = value[indexIn(value, step)];
    else value = hasFields(value) && Object.hasOwn(value, step) ? value[step] : undefined;
  }
  return value;
}

export function isCount(difference: Difference): boolean {
  return difference.op === 'set' && typeof difference.after === 'number' && COUNTS.has(fieldOf(difference));
}

/** Whether later play has changed a value again, in a way that leaves no share of this result to take out. */
export function isOvertaken(root: unknown, difference: Difference): boolean {
  if (difference.op !== 'set' || isCount(difference) || Array.isArray(difference.after)) return false;
  return !isSame(valueAt(root, difference.path), difference.after);
}

function without(list: readonly unknown[], others: readonly unknown[]): unknown[] {
  const left = [...list];
  for (const other of others) {
    const index = left.findIndex((item) => isSame(item, other));
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

/** What `now` would be if `before` had never become `after`. */
function merged(field: string, now: unknown, before: unknown, after: unknown): unknown {
  if (isSame(now, after)) return before;
  const floor = COUNTS.get(field);
  if (floor !== undefined && typeof now === 'number' && typeof after === 'number')
    return Math.max(floor, now - after + (typeof before === 'number' ? before : 0));
  if (Array.isArray(now) && Array.isArray(before) && Array.isArray(after))
    return [...without(now, without(after, before)), ...without(without(before, after), now)];
  if (!hasFields(now) || !hasFields(after)) return now;
  const counted = Object.keys(now).filter((key) => COUNTS.has(key));
  return { ...now, ...Object.fromEntries(counted.map((key) => [key, merged(key, now[key], 0, after[key])])) };
}

/** An effect replaces one of the same key, so the later stands. */
function isReplaced(list: readonly unknown[], item: unknown): boolean {
  return hasFields(item) && 'key' in item && list.some((other) => hasFields(other) && other.key === item.key);
}

/** Later play has written in what was added: it stays, without the items and the counts that it came with. */
function empty(now: unknown, added: unknown): void {
  if (!hasFields(now) || !hasFields(added)) return;
  for (const [key, value] of Object.entries(now))
    if (Array.isArray(value) && Array.isArray(added[key])) now[key] = without(value, added[key]);
    else if (COUNTS.has(key) && typeof value === 'number') now[key] = merged(key, value, 0, added[key]);
}

/** Takes one difference out of a draft, and leaves what has changed since. */
export function takeBack(root: unknown, difference: Difference): void {
  const parent = valueAt(root, difference.path.slice(0, -1));
  const step = difference.path.at(-1)!;
  if (!Array.isArray(parent) && !hasFields(parent)) return;
  const now = valueAt(parent, [step]);
  const key = Array.isArray(parent) ? indexIn(parent, step) : step;
  if (difference.op === 'remove') {
    if (now !== undefined || step in Object.prototype) return;
    const before = copied(difference.before);
    if (!Array.isArray(parent)) parent[step] = before;
    else if (!isReplaced(parent, before)) parent.splice(difference.index ?? parent.length, 0, before);
  } else if (now === undefined) return;
  else if (difference.op === 'set') {
    const value = merged(fieldOf(difference), undrafted(now), difference.before, difference.after);
    if (!isSame(now, value)) Reflect.set(parent, key, copied(value));
  } else if (difference.after !== undefined && !isSame(now, difference.after)) empty(now, difference.after);
  else if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else Reflect.deleteProperty(parent, key);
}

import { at, isFields, type RawFields } from './raw';

/** Format 1 kept a result's health and new effects alone, which is not what these rolls change. */
const UNRECORDED =
  /^(surprise|danger_sense|tactics|help|persuasion|magic\.(?!disruption).*|(treasure|character)\..*)$/;

function differencesOf(holder: RawFields, prompt: RawFields, change: RawFields): RawFields[] {
  const { fighter, before, after, added } = change;
  if (!isFields(before) || !isFields(after) || !Array.isArray(added)) return [];
  const members = at([holder], 'fight.groups.*').flatMap((group) =>
    at([group], 'members.*').map(({ id, condition }) => ({
      id,
      copy: Boolean(condition),
      path: ['encounters', holder.id, 'fight', 'groups', group.id, 'members', id],
    })),
  );
  const victim = members.find(({ id }) => id === fighter);
  const condition = [...(victim?.copy ? victim.path : ['characters', fighter]), 'condition'];
  const by = (prompt.kind === 'damage' ? prompt : at([prompt], 'data.blow')[0])?.roller;
  const attacker = members.find(({ id }) => id === by);
  const fell = Number(before.status === 'fit' && after.status !== 'fit');
  const counted = Math.max(0, Number(after.wounds) - Number(before.wounds)) + fell;
  const tally = (member: typeof victim, field: string, count: number): RawFields[] =>
    member && count > 0 ? [{ op: 'set', path: [...member.path, field], before: 0, after: count }] : [];
  return [
    ...Object.keys(after)
      .filter((field) => before[field] !== after[field] || (field === 'shaken' && counted > 0))
      .map((field) => ({
        op: 'set',
        path: [...condition, field],
        before: before[field],
        after: after[field],
      })),
    ...added.flatMap((id: unknown) =>
      ['effects', 'injuries'].map((list) => ({ op: 'add', path: [...condition, list, id] })),
    ),
    ...tally(victim, 'taken', counted),
    ...tally(attacker, 'dealt', counted),
    ...tally(attacker, 'felled', fell),
  ];
}

/** Turns the `changes` of the results of an encounter's fight, or of the table, into differences. */
export function migrateResults(holder: RawFields): void {
  for (const result of [...at([holder], 'results.*'), ...at([holder], 'fight.results.*')]) {
    const { prompt } = result;
    if (!isFields(prompt)) continue;
    const recorded =
      !UNRECORDED.test(String(prompt.purpose)) && at([prompt], 'data')[0]?.contest !== 'interrupt';
    const changes = at([result], 'changes.*');
    result.differences = recorded ? changes.flatMap((change) => differencesOf(holder, prompt, change)) : null;
    delete result.changes;
  }
}

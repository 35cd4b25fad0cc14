import type { Encounter, Fight, Member } from '@shared/rules/combat/schema';
import type { Campaign } from '../schema';
import { behindFog } from './fogged';
import { isInSight } from './unseen';

// The GM and the players call a copy by the same number, and a gap would tell of one who is hidden or in the fog.
// So a copy that the players have not met gives up its number to one that they see.

type Numbered = Pick<Member, 'id' | 'number' | 'met'>;

function namesakesIn({ groups }: Fight): Numbered[][] {
  const byName = new Map<string, Numbered[]>();
  for (const { profile, members } of groups)
    if (profile) byName.set(profile.name, [...(byName.get(profile.name) ?? []), ...members]);
  return [...byName.values()].filter(({ length }) => length > 1);
}

function idsInSight(campaign: Campaign, encounter: Encounter | undefined): Set<string> {
  const fight = encounter && behindFog(campaign, encounter);
  const groups = fight?.groups.filter((group) => isInSight(group, fight)) ?? [];
  return new Set(groups.flatMap(({ members }) => members.map(({ id }) => id)));
}

/** Until somebody has acted, the GM is still setting the scene. */
function isUnderWay(fight: Fight | null | undefined): boolean {
  return !!fight && (fight.round > 1 || fight.groups.some(({ acted }) => acted));
}

/** The last of those in sight change numbers with the first of the others, so that as few as possible do. */
function swaps(copies: Numbered[], seen: Set<string>): Numbered[] {
  const sorted = copies.toSorted((one, other) => one.number - other.number);
  const count = sorted.filter(({ id }) => seen.has(id)).length;
  const giving = sorted.slice(0, count).filter(({ id }) => !seen.has(id));
  return sorted
    .slice(count)
    .filter(({ id }) => seen.has(id))
    .flatMap(({ id, number }, at) => [
      { id, number: giving[at]!.number },
      { id: giving[at]!.id, number },
    ]);
}

/** What a command leaves to change in the numbers of the fight on the table, if anything. */
export function renumbering(before: Campaign, after: Campaign): ((draft: Campaign) => void) | null {
  const id = after.table.current ?? '';
  const [was, encounter] = [before.encounters[id], after.encounters[id]];
  if (!encounter?.fight || (was === encounter && before.maps === after.maps && before.table.current === id))
    return null;
  const namesakes = namesakesIn(encounter.fight);
  if (namesakes.length === 0) return null;
  const seen = idsInSight(after, encounter);
  if (namesakes.flat().every((copy) => copy.met || seen.has(copy.id))) return null;

  const seenBefore = idsInSight(before, isUnderWay(was?.fight) ? was : undefined);
  const hasLeft = (copy: Numbered): boolean => seenBefore.has(copy.id) && !seen.has(copy.id);
  const changes = namesakes.flatMap((copies) => {
    const free = copies.filter(({ met }) => !met);
    const staying = free.filter((copy) => !hasLeft(copy));
    return [...free.filter(hasLeft).map((copy) => ({ id: copy.id, met: true })), ...swaps(staying, seen)];
  });
  if (changes.length === 0) return null;
  return (draft) => {
    const members = draft.encounters[id]!.fight!.groups.flatMap((group) => group.members);
    for (const change of changes)
      Object.assign(
        members.find((member) => member.id === change.id)!,
        change,
      );
  };
}

/** A fight of those in sight, in which one who seems alone has no number, since that would promise a second. */
export function withSeenNumbers(fight: Fight, { characters }: Campaign): Fight {
  const names = fight.groups.map(({ profile, character }) => (profile ?? characters[character ?? ''])?.name);
  const groups = fight.groups.map((group, at) => {
    const isAlone = group.members.length === 1 && names.filter((name) => name === names[at]).length === 1;
    const members = isAlone
      ? [{ ...group.members[0]!, number: 0 }]
      : group.members.toSorted((one, other) => one.number - other.number);
    return { ...group, members };
  });
  return { ...fight, groups };
}

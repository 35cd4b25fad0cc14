import type { Encounter, Fight, Member } from '@shared/rules/combat/schema';
import type { Campaign } from '../schema';
import { once } from './copying';
import { behindFog } from './fogged';
import { isInSight } from './unseen';

// The GM and the players call a copy by the same number, and a gap would tell of one who is hidden or in the fog.
// So a copy that the players have not met gives up its number to one that they see.

type Numbered = Pick<Member, 'id' | 'number' | 'met'>;

function copiesByName(fight: Fight | null | undefined): Map<string, Numbered[]> {
  const byName = new Map<string, Numbered[]>();
  for (const { profile, members } of fight?.groups ?? [])
    if (profile) byName.set(profile.name, [...(byName.get(profile.name) ?? []), ...members]);
  return byName;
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

const byNumber = (one: Numbered, other: Numbered): number => one.number - other.number;

/** The last copy takes a number that nobody would be seen with. */
function fillGap(copies: Numbered[], gap: number): void {
  const last = copies.toSorted(byNumber).at(-1);
  if (last && last.number > gap) last.number = gap;
}

/** The last of those in sight change numbers with the first of the others, so that as few as possible do. */
function putSeenFirst(copies: Numbered[], seen: Set<string>): void {
  const sorted = copies.toSorted(byNumber);
  const count = sorted.filter(({ id }) => seen.has(id)).length;
  const giving = sorted.slice(0, count).filter(({ id }) => !seen.has(id));
  for (const copy of sorted.slice(count).filter(({ id }) => seen.has(id))) {
    const giver = giving.shift()!;
    [copy.number, giver.number] = [giver.number || 1, copy.number];
  }
}

/** What a command leaves to change in the numbers of the fight on the table, if anything. */
export function renumbering(before: Campaign, after: Campaign): ((draft: Campaign) => void) | null {
  const id = after.table.current ?? '';
  const [was, encounter] = [before.encounters[id], after.encounters[id]];
  if (!encounter?.fight || (was === encounter && before.maps === after.maps && before.table.current === id))
    return null;
  const numbered = [...copiesByName(encounter.fight)].filter(([, all]) => all.some(({ number }) => number));
  if (numbered.length === 0) return null;
  const seen = idsInSight(after, encounter);
  const unseenModels = encounter.fight.groups
    .filter(({ profile, character }) => !profile && !seen.has(character!))
    .map(({ character }) => after.characters[character!]?.name);
  const former = copiesByName(was?.fight);
  const sightBefore = once(() => idsInSight(before, was));
  const isKnown = (copy: Numbered): boolean => isUnderWay(was?.fight) && sightBefore().has(copy.id);

  const changes = numbered.flatMap(([name, stored]) => {
    const ids = new Set(stored.map((copy) => copy.id));
    const copies = stored.map((copy) => ({ ...copy }));
    for (const copy of copies) if (!copy.met && !seen.has(copy.id) && isKnown(copy)) copy.met = true;
    const free = copies.filter(({ met }) => !met);
    const fresh = (): Numbered[] => free.filter((copy) => !isKnown(copy));
    for (const gone of (former.get(name) ?? []).toSorted(byNumber))
      if (!ids.has(gone.id) && !gone.met && !sightBefore().has(gone.id)) fillGap(fresh(), gone.number || 1);
    // The doubles of somebody who has a name start at 2.
    const lacksFirst = unseenModels.includes(name) && copies.every(({ number }) => number > 1);
    if (lacksFirst && fresh().length === copies.length) fillGap(copies, 1);
    putSeenFirst(free, seen);
    return copies.filter(({ number, met }, at) => number !== stored[at]!.number || met !== stored[at]!.met);
  });
  if (changes.length === 0) return null;
  return (draft) => {
    const members = draft.encounters[id]!.fight!.groups.flatMap((group) => group.members);
    for (const { id: copy, number, met } of changes)
      Object.assign(
        members.find((member) => member.id === copy)!,
        { number },
        met && { met },
      );
  };
}

/** A fight of those in sight, in which one who seems alone has no number, since that would promise a second. */
export function withSeenNumbers(fight: Fight, { characters }: Campaign): Fight {
  const names = fight.groups.map(({ profile, character }) => (profile ?? characters[character ?? ''])?.name);
  const groups = fight.groups.map((group, at) => {
    const isAlone = group.members.length === 1 && names.filter((name) => name === names[at]).length === 1;
    const members = isAlone ? [{ ...group.members[0]!, number: 0 }] : group.members.toSorted(byNumber);
    return { ...group, members };
  });
  return { ...fight, groups };
}

import { isInFog } from '@shared/rules/combat/positions';
import type { Encounter, Fight } from '@shared/rules/combat/schema';
import { mapOf } from '../play/maps';
import { viewRules } from '../play/view';
import type { Campaign } from '../schema';
import { undrafted } from '../things';

// The fog also lets go of a foe when the map is deleted, unlinked or replaced, or the token is lifted.
// None of these is a revelation, so the foe becomes hidden.

function tokensIn({ groups }: Fight): number {
  return groups.reduce((count, { members }) => count + members.filter(({ at }) => at).length, 0);
}

function exposedIn(before: Campaign, after: Campaign, encounter: Encounter): string[] {
  const was = before.encounters[encounter.id];
  const map = encounter.fight && was?.fight && mapOf(before, was);
  if (!map?.fog) return [];
  const isSameMap = map.id === mapOf(after, encounter)?.id;
  if (isSameMap && tokensIn(encounter.fight!) >= tokensIn(was!.fight!)) return [];
  const [then, now] = [viewRules(before, encounter.id), viewRules(after, encounter.id)];
  const fogged = new Set(then.fighters.filter((one) => isInFog(then, one)).map(({ id }) => id));
  return now.fighters
    .filter((one) => fogged.has(one.id) && !one.group!.hidden && !isInFog(now, one))
    .filter((one) => !isSameMap || !now.space.placeOf(one))
    .map(({ id }) => id);
}

/** Groups are hidden whole, so those of a group that was half seen form another, which keeps its place for this round. */
function hide({ table }: Campaign, { groups }: Fight, ids: readonly string[]): void {
  for (const group of [...groups]) {
    const whole = undrafted(group);
    const members = whole.members.filter(({ id }) => ids.includes(id));
    if (members.length === 0) continue;
    if (members.length === whole.members.length) group.hidden = true;
    else {
      const id = `group-${++table.serial}`;
      group.members = whole.members.filter((member) => !members.includes(member));
      groups.push({ ...whole, id, members, hidden: true, card: null });
      for (const beast of groups)
        if (members.some((member) => member.id === beast.profile?.bond?.master)) beast.follows = id;
    }
  }
}

/** What a command leaves to hide in the fights, paused or not, if anything. */
export function hidingExposed(before: Campaign, after: Campaign): ((draft: Campaign) => void) | null {
  if (before.encounters === after.encounters && before.maps === after.maps) return null;
  const exposed = Object.values(after.encounters).flatMap((encounter) => {
    const ids = exposedIn(before, after, encounter);
    return ids.length > 0 ? { encounter: encounter.id, ids } : [];
  });
  if (exposed.length === 0) return null;
  return (draft) => {
    for (const { encounter, ids } of exposed) hide(draft, draft.encounters[encounter]!.fight!, ids);
  };
}

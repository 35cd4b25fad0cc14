import {
  CREATURE_EMBLEMS,
  DISCIPLINE_EMBLEMS,
  HORROR_EMBLEMS,
  ITEM_EMBLEMS,
  PLAIN_EMBLEMS,
  RACE_EMBLEMS,
  SPIRIT_EMBLEMS,
  type Emblem,
  type NamedEmblems,
} from '@shared/rules/content/emblems';
import type { SpiritKind } from '@shared/rules/content/spirits';
import type { Design } from '@shared/rules/content/treasure';
import { hashOf } from '@shared/text/hash';
import { fold } from '@shared/text/text';
import { disciplinesOf } from './holdings';
import type { Profile } from './schema';

/** A character, or the copy of one in an encounter. */
export interface Faced extends Pick<Profile, 'name' | 'role' | 'build' | 'possessions'> {
  magic?: { spirit: { kind: SpiritKind } | null };
}

/** A stat block often names no race. Only people are heroes, or carry gear. */
export function isSomebody({ role, build, possessions }: Faced): boolean {
  return build.race !== null || role === 'hero' || possessions.length > 0;
}

function listed(emblems: Readonly<Record<string, Emblem>>, id: string | null = null): Emblem | undefined {
  return id !== null && Object.hasOwn(emblems, id) ? emblems[id] : undefined;
}

function reader(emblems: NamedEmblems): (name: string) => Emblem | undefined {
  const patterns = Object.entries(emblems).map(
    ([emblem, words]) => [emblem, new RegExp(`\\b(${words.replaceAll(' ', '|')})[sx]?\\b`)] as const,
  );
  return (name) => {
    const folded = fold(name);
    return patterns.find(([, pattern]) => pattern.test(folded))?.[0];
  };
}

const creatureCalled = reader(CREATURE_EMBLEMS);
const itemCalled = reader(ITEM_EMBLEMS);

/** A hero, or somebody of a race, has a proper name, which says nothing of what they are. */
function outward({ name, role, build, magic }: Faced): Emblem | undefined {
  const race = build.race === null ? undefined : (listed(RACE_EMBLEMS, build.race) ?? PLAIN_EMBLEMS.somebody);
  const called = role === 'hero' || (race && role !== 'template') ? undefined : creatureCalled(name);
  return listed(SPIRIT_EMBLEMS, magic?.spirit?.kind) ?? called ?? race;
}

function horrorEmblem({ name, build }: Faced): Emblem | undefined {
  if (build.kind !== 'block' || !build.horror) return undefined;
  return HORROR_EMBLEMS[(hashOf(name) >>> 0) % HORROR_EMBLEMS.length];
}

function plainEmblem(who: Faced): Emblem {
  return isSomebody(who) ? PLAIN_EMBLEMS.somebody : PLAIN_EMBLEMS.creature;
}

export function emblemOf(who: Faced): Emblem {
  const discipline = listed(DISCIPLINE_EMBLEMS, disciplinesOf(who.build)[0]);
  return discipline ?? outward(who) ?? horrorEmblem(who) ?? plainEmblem(who);
}

/** What anybody can see: a stranger's discipline, or that it is a Horror, is for the players to find out. */
export function seenEmblemOf(who: Faced): Emblem {
  return who.role === 'hero' ? emblemOf(who) : (outward(who) ?? plainEmblem(who));
}

export function treasureEmblem({ name, base }: Pick<Design, 'name' | 'base'>): Emblem {
  const gear = base.gear?.replaceAll('_', ' ') ?? '';
  return itemCalled(base.noun ?? '') ?? itemCalled(gear) ?? itemCalled(name) ?? PLAIN_EMBLEMS[base.kind];
}

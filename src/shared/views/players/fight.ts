import type { Door } from '@shared/document/door/door';
import type { Character } from '@shared/document/schema';
import { seenEmblemOf } from '@shared/rules/character/emblem';
import { faceOf, type Suit } from '@shared/rules/combat/cards';
import type { Condition } from '@shared/rules/combat/condition';
import { WORST_FATIGUE } from '@shared/rules/combat/fighter';
import { fullPool, pointsOf, poolOf } from '@shared/rules/combat/pools';
import type { Fight, Group } from '@shared/rules/combat/schema';
import { stanceNames } from '@shared/rules/combat/words/combat';
import type { Emblem } from '@shared/rules/content/emblems';
import type { Text } from '@shared/text/text';
import { visibleMarks } from './words';

/** The effects that anybody watching would notice. Spells and the GM's own effects may be secrets. */
const SEEN_STANCES = [
  'defend',
  'wild_attack',
  'aim',
  'crouching',
  'grappled',
  'paralysed',
  'blinded',
] as const;

export interface SeenHero {
  name: string;
  picture: string | null;
  emblem: Emblem;
  marks: Text[];
  wounds: number;
  pool: { kind: 'karma' | 'bennies'; points: number; full: number };
}

export interface SeenGroup {
  name: string;
  picture: string | null;
  emblem: Emblem;
  friendly: boolean;
  card: { suit: Suit | 'joker'; rank: number } | null;
  state: 'acting' | 'holding' | 'waiting' | 'done' | 'out';
  members: { number: number; out: boolean; marks: Text[] }[];
  /** Only a player's own character has figures. */
  hero: SeenHero | null;
}

export interface SeenFight {
  round: number;
  order: SeenGroup[];
  /** Who acts next; null when nobody is left in this round. */
  next: string | null;
}

function isDown({ status, fatigue }: Condition): boolean {
  return status !== 'fit' || fatigue >= WORST_FATIGUE;
}

/** Of a foe who is down, players cannot tell whether it is dead; of one who is hurt, how badly. */
function marksOf(condition: Condition, hero: boolean): Text[] {
  const { status, shaken, prone, wounds, fatigue, effects } = condition;
  if (status === 'fled') return [visibleMarks.fled];
  if (hero && (status === 'dead' || status === 'bleeding')) return [visibleMarks[status]];
  if (isDown(condition)) return [visibleMarks.down];
  return [
    ...(shaken ? [visibleMarks.shaken] : []),
    ...(wounds > 0 && !hero ? [visibleMarks.wounded] : []),
    ...(fatigue > 0 && hero ? [visibleMarks.fatigue(fatigue)] : []),
    ...(prone ? [visibleMarks.prone] : []),
    ...SEEN_STANCES.filter((stance) => effects.some(({ key }) => key === stance)).map(
      (stance) => stanceNames[stance],
    ),
  ];
}

export function seenHero(door: Door, hero: Character): SeenHero {
  const { id, name, picture, condition } = hero;
  const holder = { sheet: door.sheetOf(id), condition, hero: true };
  return {
    name,
    picture,
    emblem: seenEmblemOf(hero),
    marks: marksOf(condition, true),
    wounds: condition.wounds,
    pool: { kind: poolOf(holder), points: pointsOf(holder), full: fullPool(holder) },
  };
}

function stateOf(group: Group, fight: Fight, out: boolean): SeenGroup['state'] {
  if (fight.turn === group.id) return 'acting';
  if (out) return 'out';
  if (group.hold) return 'holding';
  return group.acted ? 'done' : 'waiting';
}

function seenGroup(door: Door, fight: Fight, group: Group): SeenGroup[] {
  const { campaign } = door;
  const character = campaign.characters[group.character ?? ''];
  const who = group.profile ?? character;
  if (!who) return [];
  const hero = character?.role === 'hero' && !group.profile ? seenHero(door, character) : null;
  const members = group.members.flatMap(({ id, number, condition: own }) => {
    const condition = own ?? campaign.characters[id]?.condition;
    return condition ? [{ number, out: isDown(condition), marks: marksOf(condition, hero !== null) }] : [];
  });
  const { card } = group;
  return [
    {
      name: who.name,
      // A foe's portrait is for the GM to show.
      picture: hero?.picture ?? null,
      emblem: seenEmblemOf(who),
      friendly: group.side === 'heroes',
      card: faceOf(card),
      state: stateOf(
        group,
        fight,
        members.every(({ out }) => out),
      ),
      members,
      hero,
    },
  ];
}

export function seenFight(door: Door): SeenFight | null {
  const { campaign } = door;
  const fight = campaign.encounters[campaign.table.current ?? '']?.fight;
  if (!fight || fight.situation) return null;
  const place = (group: Group): number => group.place ?? Number.MAX_SAFE_INTEGER;
  const groups = fight.groups.toSorted((first, second) => place(first) - place(second));
  const seen = (some: Group[]): SeenGroup[] => some.flatMap((group) => seenGroup(door, fight, group));
  const paused = fight.interrupted.toReversed().flatMap((id) => groups.filter((group) => group.id === id));
  const due = seen([...paused, ...groups.filter((group) => group.place !== null)]);
  const next = due.find(({ state }) => state === 'waiting')?.name ?? null;
  return { round: fight.round, order: seen(groups), next };
}

import type { Rulebook } from '@shared/rules/content/rulebook';
import { pick } from '@shared/rules/dice/draw';
import { BUILDERS, KAER_SIZE, PARTY_SIZE, type Builders, type RoomBrief } from '@shared/rules/map/kaer-room';
import type { Area, MapDraft } from '@shared/rules/map/schema';
import type { Text } from '@shared/text/text';
import { drawHorror, type Horror } from '../horror';
import { memberSeed, stream } from '../kit/draw';
import { Seen } from '../kit/seen';
import { designRooms } from './architecture';
import { horrorFor } from './dwellers';
import { digLattice, type Cell } from './lattice';
import { hideDoors, lockDoors } from './locks';
import { seenIn, stockRoom, type Stock } from './stock';
import { drawStory, type Story, type Vestige } from './story';
import { BUILDING_STYLES } from './styles';
import { survey } from './survey';

export interface KaerRecipe {
  seed: number;
  rooms?: number;
  /** That of the heroes whom its dwellers are fit for, and how many they are. */
  rank?: number;
  heroes?: number;
  /** Drawn if not given. */
  builders?: Builders | undefined;
  /** With no dweller and no Horror. */
  deserted?: boolean;
  /** Keeps its name and its story apart from others. */
  seen?: Seen;
}

export interface KaerRoom extends Stock {
  /** From 1, the gate. */
  number: number;
  brief: RoomBrief;
  area: Area;
  trace: Vestige;
}

export interface Key extends ReturnType<Story['keyOf']> {
  /** By their numbers. */
  lies: number;
  opens: number;
}

/** A way between two rooms, by their numbers. */
export interface Way {
  between: [number, number];
  /** What gives it away, if it is secret. */
  tell: Text | null;
  key: Key | null;
}

export interface Kaer extends Pick<Story, 'name' | 'outside' | 'life' | 'fall'> {
  builders: Builders;
  rooms: KaerRoom[];
  ways: Way[];
  /** In the order in which they can be had. */
  keys: Key[];
  /** It dwells in the heart. */
  horror: Horror | null;
  /** With no name, story or pin: those are in one language. */
  map: MapDraft;
}

export function drawKaer(recipe: KaerRecipe, rulebook: Rulebook): Kaer {
  const {
    seed,
    rooms: size = KAER_SIZE.usual,
    rank = 1,
    heroes = PARTY_SIZE.usual,
    deserted = false,
    seen = new Seen(),
  } = recipe;
  const builders = recipe.builders ?? pick(stream(seed, 'builders'), BUILDERS);
  const dice = stream(seed, 'plan');
  const lattice = digLattice(dice, size, BUILDING_STYLES[builders]);
  const designs = designRooms(dice, lattice, BUILDING_STYLES[builders]);
  const secret = hideDoors(dice, lattice);
  const locks = lockDoors(dice, lattice, secret);
  const { map, areaOf } = survey(dice, lattice, designs, secret, locks);
  const { cells, links } = lattice;
  const numberOf = (cell: Cell): number => cells.indexOf(cell) + 1;

  const { ruin, hunger, traces, keyOf, tellOf, ...story } = drawStory(seed, builders, size, seen);
  const keys = locks.map(({ room, keptIn }, index) => ({
    ...keyOf(index),
    lies: numberOf(keptIn),
    opens: numberOf(room),
  }));
  const within = new Seen();
  const rooms = cells.map((cell, index): KaerRoom => {
    const guarded =
      locks.some(({ room }) => room === cell) ||
      links.every((link) => (link.from !== cell && link.to !== cell) || secret.has(link));
    const brief = { form: designs.get(cell)!.form, builders, ruin, rank, heroes, guarded };
    const options = { seed: memberSeed(seed, index + 1), seen: within, deserted };
    return {
      ...stockRoom(brief, options, rulebook),
      number: index + 1,
      brief,
      area: areaOf(cell),
      trace: traces[index]!,
    };
  });
  return {
    ...story,
    builders,
    rooms,
    keys,
    ways: links.map((link) => ({
      between: [numberOf(link.from), numberOf(link.to)],
      tell: secret.has(link) ? tellOf([...secret].indexOf(link)) : null,
      key: keys[locks.findIndex((lock) => lock.links.includes(link))] ?? null,
    })),
    horror: deserted ? null : drawHorror({ seed, seen, hunger, ...horrorFor({ rank, heroes }) }),
    map,
  };
}

/** The room gets another use, and other dwellers, trap and hoard. Its walls, its key and its part of the story stay. */
export function rerollRoom(kaer: Kaer, number: number, seed: number, rulebook: Rulebook): Kaer {
  const seen = seenIn(kaer.rooms.flatMap(({ look, trap }) => [look.en, trap?.clue.en ?? '']));
  const rooms = kaer.rooms.map((room) =>
    room.number === number ? { ...room, ...stockRoom(room.brief, { seed, seen }, rulebook) } : room,
  );
  return { ...kaer, rooms };
}

import type { Dice } from '@shared/rules/dice/dice';
import { chance, pick, shuffled } from '@shared/rules/dice/draw';
import type { Cell, Lattice, Connection } from './lattice';

/** One key opens every door of a room. */
export interface RoomLock {
  room: Cell;
  links: Connection[];
  keptIn: Cell;
}

const ROOMS_A_LOCK = 9;

const linksOf = (links: Connection[], cell: Cell): Connection[] =>
  links.filter(({ from, to }) => from === cell || to === cell);

/** The nearest to the gate first. */
function reached(gate: Cell, links: Connection[]): Cell[] {
  const seen = new Set([gate]);
  for (const cell of seen) for (const { from, to } of linksOf(links, cell)) seen.add(from).add(to);
  return [...seen];
}

/** Shortcuts and dead ends, never the way to the heart. One loop stays in plain sight. */
export function hideDoors(dice: Dice, { links, heart }: Lattice): Set<Connection> {
  const [first, , ...others] = shuffled(
    dice,
    links.filter(({ loop }) => loop),
  );
  const deadEnds = links.filter(({ to }) => to !== heart && linksOf(links, to).length === 1);
  return new Set([
    first!,
    ...others.filter(() => chance(dice, 0.2)),
    ...deadEnds.filter(({ to }) => to.wing === 0 || chance(dice, 0.15)),
  ]);
}

/** Locks the heart and some side rooms. Each key lies where those before it lead, with no secret door to find. */
export function lockDoors(dice: Dice, { cells, links, heart }: Lattice, secret: Set<Connection>): RoomLock[] {
  const gate = cells[0]!;
  const plain = links.filter((link) => !secret.has(link));
  const shut = new Map([[heart, linksOf(plain, heart)]]);
  const sideRooms = shuffled(dice, reached(gate, plain))
    .filter(({ wing }) => wing !== 0)
    .sort((one, other) => linksOf(plain, one).length - linksOf(plain, other).length);
  for (const room of sideRooms) {
    const doors = linksOf(plain, room);
    const isFree = ![...shut.values()].flat().some((link) => doors.includes(link));
    if (isFree && shut.size <= cells.length / ROOMS_A_LOCK) shut.set(room, doors);
  }

  const locks: RoomLock[] = [];
  while (shut.size > 0) {
    const barred = [...shut.values()].flat();
    const open = reached(
      gate,
      plain.filter((link) => !barred.includes(link)),
    );
    // The heart opens last, so that its key may lie behind another lock.
    const [room, doors] = [...shut].findLast(([, own]) =>
      own.some(({ from, to }) => open.includes(from) || open.includes(to)),
    )!;
    const free = open.filter((cell) => cell !== gate && !locks.some(({ keptIn }) => keptIn === cell));
    const aside = free.filter(({ wing }) => wing !== 0);
    const opened = aside.filter((cell) => cell === locks.at(-1)?.room);
    const fitting = [opened, aside.slice(-4), free, open].find(({ length }) => length > 0)!;
    locks.push({ room, links: doors, keptIn: pick(dice, fitting) });
    shut.delete(room);
  }
  return locks;
}

import type { Builders, RoomForm } from '@shared/rules/map/kaer-room';

export type RoomOutline = 'plain' | 'notched' | 'cross' | 'niched' | 'apsed' | 'lobed' | 'round';

/** How late a place is dug, by its row from 0 (the gate) to 1 (the heart) and its distance from the axis. */
export type Silhouette = (depth: number, wing: number) => number;

const diamond: Silhouette = (depth, wing) => wing + 3 * Math.abs(depth - 0.65);
const transept: Silhouette = (depth, wing) => 0.4 * wing + 5 * Math.abs(depth - 0.7);
const fan: Silhouette = (depth, wing) => wing + 2.5 * Math.abs(depth - 1);
const arrow: Silhouette = (depth, wing) => wing + 2.5 * Math.abs(depth - 0.35);
const nave: Silhouette = (depth, wing) => 2 * wing + Math.abs(depth - 0.6);

export interface BuildingStyle {
  silhouettes: Silhouette[];
  /** Of the rooms that may take any. */
  outlines: RoomOutline[];
  hearts: RoomOutline[];
  /** The form that they dig more of. */
  favourite: RoomForm;
  /** How often neighbors are joined, beyond what it takes to reach them. */
  loops: number;
  /** Added to the size of the rooms on the axis. */
  grandeur: number;
}

export const BUILDING_STYLES: Record<Builders, BuildingStyle> = {
  dwarves: {
    silhouettes: [nave, transept, diamond],
    outlines: ['plain', 'niched', 'notched'],
    hearts: ['cross', 'notched'],
    favourite: 'hall',
    loops: 0.4,
    grandeur: 1,
  },
  elves: {
    silhouettes: [fan, diamond],
    outlines: ['apsed', 'apsed', 'round'],
    hearts: ['lobed', 'round'],
    favourite: 'garden',
    loops: 0.4,
    grandeur: 0,
  },
  humans: {
    silhouettes: [transept, diamond, nave],
    outlines: ['plain', 'plain', 'apsed', 'cross'],
    hearts: ['apsed', 'cross', 'round'],
    favourite: 'quarters',
    loops: 0.35,
    grandeur: 0,
  },
  obsidmens: {
    silhouettes: [diamond],
    outlines: ['round', 'notched'],
    hearts: ['round'],
    favourite: 'rotunda',
    loops: 0.45,
    grandeur: 1,
  },
  orks: {
    silhouettes: [arrow, transept],
    outlines: ['plain', 'niched'],
    hearts: ['round', 'niched'],
    favourite: 'quarters',
    loops: 0.5,
    grandeur: 0,
  },
  windlings: {
    silhouettes: [diamond, fan],
    outlines: ['round', 'round', 'lobed'],
    hearts: ['lobed'],
    favourite: 'garden',
    loops: 0.55,
    grandeur: 0,
  },
  trolls: {
    silhouettes: [arrow, nave],
    outlines: ['cross', 'notched', 'plain'],
    hearts: ['cross', 'niched'],
    favourite: 'hall',
    loops: 0.25,
    grandeur: 1,
  },
  tskrangs: {
    silhouettes: [fan, transept],
    outlines: ['apsed', 'round', 'plain'],
    hearts: ['round', 'lobed'],
    favourite: 'cistern',
    loops: 0.45,
    grandeur: 0,
  },
};

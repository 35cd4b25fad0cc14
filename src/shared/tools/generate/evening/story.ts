import type { Text } from '@shared/text/text';
import { EVENINGS } from './common';
import { Draw } from '../kit/draw';
import type { Phrase } from '../kit/grammar';
import { table, type Table } from '../kit/table';
import { atmosphereOf, type Beat, type Shape } from './shape';
import { LENGTHS, ROLES, type Length, type Role } from './words';

export const SCENE_PARTS = ['scene0', 'scene1', 'scene2', 'scene3', 'scene4', 'scene5'] as const;
export const PARTS = [
  'story',
  'truth',
  'hook',
  ...ROLES,
  'place',
  'stakes',
  'reward',
  ...SCENE_PARTS,
] as const;
/** What the GM can lock or draw again. Each has a seed of its own. */
export type EveningPart = (typeof PARTS)[number];
export type Seeds = Record<EveningPart, number>;
export type Names = Record<Role | 'town', Phrase>;

export interface ToldScene {
  part: EveningPart;
  beat: Beat;
  name: Text;
  read: Text;
  real: Text;
  snag: Text;
  /** A part of the truth, then what leads to the next scene. */
  clues: Text[];
  ways: Text[];
  fail: Text;
}

export interface Tale {
  title: Text;
  pitch: Text;
  hook: Text;
  truth: Text;
  after: Text;
  scenes: ToldScene[];
}

/** How many game sessions ago a template was told, or Infinity. */
type AgeOf = (template: Text) => number;

const shortestWith = (beat: Beat): number => LENGTHS.indexOf(beat.from ?? 'short');

/**
 * Scenes of one setting share its snags out, so that none comes twice and drawing one scene again changes no other.
 * The stalest are dealt first, and to the scenes that every length plays. A scene draws among those never told, or else the older half.
 */
function snagsFor(beats: readonly Beat[], beat: Beat, ageOf: AgeOf): Table {
  const alike = beats
    .filter((one) => atmosphereOf(one) === atmosphereOf(beat))
    .sort((a, b) => shortestWith(a) - shortestWith(b));
  const { rows } = EVENINGS.sourceOf(`${atmosphereOf(beat)}Snag`) as Table;
  const hand = rows
    .map((row) => ({ row, age: ageOf(row.text) }))
    .sort((a, b) => Number(a.age < b.age) - Number(a.age > b.age))
    .filter((_, index) => index % alike.length === alike.indexOf(beat));
  const untold = hand.filter(({ age }) => age === Infinity).length;
  return table(hand.slice(0, untold || Math.ceil(hand.length / 2)).map(({ row }) => row));
}

export function tellTale(shape: Shape, length: Length, seeds: Seeds, names: Names, ageOf: AgeOf): Tale {
  const { beats } = shape.outline;
  const all = beats.map((beat, index) => ({
    beat,
    part: SCENE_PARTS[index]!,
    snag: `${atmosphereOf(beat)}Snag${index}`,
  }));
  const played = all.filter(({ beat }) => shortestWith(beat) <= LENGTHS.indexOf(length));
  const owners = [
    ['hook', 'hook'] as const,
    ...all.flatMap(({ part, snag }) => [[part, part] as const, [snag, part] as const]),
  ];
  const kept = new Map(owners.map(([slot, part]) => [slot, { seed: seeds[part], uses: new Set<string>() }]));
  const draw = new Draw(shape, { seed: seeds.truth, kept, given: names });
  return {
    truth: draw.text('truth'),
    title: draw.text('title'),
    pitch: draw.text('pitch'),
    hook: draw.text('hook'),
    after: draw.text('after'),
    scenes: played.map(({ beat, part, snag }, index) => {
      const field = (name: string): Text => draw.text(`${part}.${name}`);
      const next = played[index + 1];
      const clues = [
        ...(draw.row(part).fields.learn ? [field('learn')] : []),
        ...(next ? [draw.text(`${next.part}.lead`)] : []),
      ];
      draw.row(snag, snagsFor(beats, beat, ageOf));
      return {
        part,
        beat,
        name: draw.text(part),
        read: field('read'),
        real: field('real'),
        snag: draw.text(snag),
        clues,
        ways: clues.length > 0 ? [field('one'), field('two')] : [],
        fail: field('fail'),
      };
    }),
  };
}

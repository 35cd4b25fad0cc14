import type { z } from 'zod';
import type { situationSchema } from '@shared/rules/situations/schema';
import type { Text } from '@shared/text/text';
import { Book } from '../kit/draw';
import { EVENINGS } from './common';
import type { Battleground } from './grounds';
import type { Genre, Length, Role } from './words';

export interface Foes {
  /** The villain, the story's Horror, or nobody. */
  leader?: 'villain' | 'horror';
  /** Creatures of the bestiary, of which one is drawn. With none, they are the Horror's minions. */
  troops: string[];
  ground: Battleground;
  /** It is a step easier than the evening. */
  minor?: boolean;
}

/**
 * A scene as it is written. Its row is its name, which the players will read, with these fields:
 * `lead`, the clue that the scene before gives of it; `read`; `real`; `learn`, a part of the truth;
 * `one` and `two`, the ways to its clues, which must suit whichever scene may come next; and `fail`.
 */
export interface Beat {
  kind: 'talk' | 'search' | 'journey' | 'kaer' | 'trap' | 'chase' | 'task' | 'fight';
  row: string;
  /** Those whom the heroes meet. */
  cast?: Role[];
  /** The shortest evening that has it. */
  from?: Length;
  /** It is not played in the town. */
  away?: boolean;
  situation?: z.input<typeof situationSchema>;
  /** Who opposes the heroes in its situation: somebody of the cast, or a band of the bestiary. */
  against?: Role | { creature: string };
  foes?: Foes;
  /** The weakness of the story's Horror is one of its clues. */
  tellsWeakness?: boolean;
}

/** What a scene is like to be in, which decides the snags and the heroes' moments that suit it. */
export type Atmosphere = 'crowd' | 'quiet' | 'search' | 'journey' | 'delve' | 'feat' | 'chase' | 'fight';

const FEATS = ['climbing', 'swimming', 'strength', 'air_sailing'];

export function atmosphereOf({ kind, cast, away, situation }: Beat): Atmosphere {
  if (kind === 'talk') return !away && cast?.includes('patron') ? 'crowd' : 'quiet';
  if (kind === 'task')
    return situation?.kind === 'task' && FEATS.includes(situation.trait ?? '') ? 'feat' : 'quiet';
  return kind === 'kaer' || kind === 'trap' ? 'delve' : kind;
}

interface Outline {
  /** For the GM alone. A kept evening bears it as a tag, by which the next ones avoid its shape. */
  name: Text;
  genre: Genre;
  /** The occupations of those who have to be made up. */
  trades: Record<Role, string>;
  /** Those whose race the story settles. */
  races?: Partial<Record<Role, string>>;
  /** The roles that the story gives a past to, which none of the campaign’s own people could have. */
  strangers?: Role[];
  /** The villain has no dealings with the world outside. */
  cutOff?: boolean;
  /** At least `title`, `pitch`, `truth` and `after`. */
  tables: Record<string, string>;
  beats: Beat[];
}

/** A shape of story. */
export class Shape extends Book {
  constructor(readonly outline: Outline) {
    const scenes = outline.beats.map(({ row }, index) => [`scene${index}`, row] as const);
    super({ ...outline.tables, ...Object.fromEntries(scenes) }, EVENINGS);
  }

  get hasHorror(): boolean {
    return this.outline.beats.some(({ foes }) => foes?.leader === 'horror');
  }
}

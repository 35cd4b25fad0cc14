import { mod } from '@shared/rules/content/data/shorthand';
import { burst, damage, one, ON_RAISE, rounds } from '@shared/tools/gallery/entries/shorthand';
import {
  inRange,
  hexed,
  imposed,
  SHAKEN,
  sudden,
  TIRED,
  type Follows,
  type Workings,
} from '../bestiary/workings';

const REACH = 8;

/** It comes on top of the Horror's blow, and a raise leaves its mark. */
function assault(rank: number, ...outcomes: Follows[]): Workings {
  return {
    ...imposed(one(REACH), 'spirit', ...outcomes, { type: 'mark', ...ON_RAISE }),
    trigger: 'free',
    uses: { per: 'fight', count: rank < 3 ? 2 : 3 },
  };
}

/** What a Horror's own power does, by Rank. */
export const ASSAULTS = {
  rend: (rank) => assault(rank, damage(2, rank < 3 ? 4 : 6, { ignoresArmor: true })),
  hold: (rank) =>
    assault(
      rank,
      rounds(2, [mod('immobile'), mod('parry', -2), mod('roll', -1, 'attack')], { escape: ['spirit'] }),
    ),
  weary: (rank) => assault(rank, TIRED),
  hex: (rank) => assault(rank, hexed(2, mod('roll', -2))),
  strip: (rank) => assault(rank, hexed(3, mod('parry', -2), mod('toughness', -2))),
  drain: (rank) => assault(rank, SHAKEN, { type: 'karma', points: -1 }),
  stagger: () => sudden(burst('medium', REACH, { sparesAllies: true }), 'spirit', SHAKEN),
  panic: (rank) => sudden(inRange(REACH), null, { type: 'fear', modifier: rank < 3 ? 0 : -1 }),
} satisfies Record<string, (rank: number) => Workings>;
export type HorrorAssault = keyof typeof ASSAULTS;

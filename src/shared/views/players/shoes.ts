import type { Door } from '@shared/document/door/door';
import { shoesWords, skillWithLevel } from '@shared/features/shoes/words';
import { succeeds, totalShown, treeOf, type Branch } from '@shared/rules/shoes/rules';
import type { Actor } from '@shared/rules/shoes/schema';
import type { Text } from '@shared/text/text';

export interface ShoesSheet {
  name: string;
  /** Null where it is withheld. */
  xp: number | null;
  /** The tree from top to bottom; `depth` is 0 at the root. */
  skills: { label: Text; depth: number; action: string }[];
}

export interface ShoesView {
  characters: ShoesSheet[];
  roll: {
    name: string;
    action: string;
    shown: number[];
    sum: number;
    against: number[];
    toBeat: number;
    won: boolean;
    outcome: Text;
  } | null;
}

function flattened(branches: Branch[], depth: number): ShoesSheet['skills'] {
  return branches.flatMap(({ skill, branches: under }) => [
    { label: skillWithLevel(skill), depth, action: skill.action },
    ...flattened(under, depth + 1),
  ]);
}

export function shoesSheet({ name, xp, skills }: Actor): ShoesSheet {
  return { name, xp, skills: flattened(treeOf(skills), 0) };
}

/** What players may see of the table. */
export function shoesView({ campaign }: Door): ShoesView {
  const { actors } = campaign;
  const { contest } = campaign.shoes;
  return {
    characters: Object.values(actors)
      .filter((actor) => !actor.personified)
      .map(shoesSheet),
    roll: contest && {
      name: actors[contest.acting.actor]?.name ?? '',
      action: contest.action,
      shown: contest.acting.shown,
      sum: totalShown(contest.acting.shown),
      against: contest.against,
      toBeat: contest.toBeat,
      won: succeeds(contest),
      outcome: succeeds(contest) ? shoesWords.success : shoesWords.failure,
    },
  };
}

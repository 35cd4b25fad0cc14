import type { Dice } from '@shared/rules/dice/dice';
import { HIGHEST_LEVEL, type Actor, type ShoesContest, type ShoesSkill, type Contestant } from './schema';

export function firstSkill(id: string): ShoesSkill {
  return { id, name: null, level: 1, parent: null, action: '' };
}

export function rollSixes(dice: Dice, count: number): number[] {
  return Array.from({ length: count }, () => dice.roll(6));
}

export function totalShown(shown: readonly number[]): number {
  return shown.reduce((sum, face) => sum + face, 0);
}

/** The sum must be higher: a tie goes against the one who acts. */
export function succeeds(contest: ShoesContest): boolean {
  return totalShown(contest.acting.shown) > contest.toBeat;
}

/** The side that failed, and so earns 1 XP. A plain number or handful of dice earns nothing. */
export function loserOf(contest: ShoesContest): Contestant | null {
  return succeeds(contest) ? contest.opposing : contest.acting;
}

/** The XP that turn every other die into a six. 0 on all sixes. */
export function xpForAllSixes(side: Contestant): number {
  return side.shown.filter((face) => face !== 6).length;
}

export function mayLearn(actor: Actor, side: Contestant): boolean {
  const rolled = actor.skills.find((skill) => skill.id === side.skill);
  return (
    !side.learnt && rolled !== undefined && rolled.level < HIGHEST_LEVEL && xpForAllSixes(side) <= actor.xp
  );
}

/** Hangs a skill one level higher under the one rolled. The dice are left as they fell, so the outcome stands. */
export function learn(
  actor: Actor,
  side: Contestant,
  earned: Pick<ShoesSkill, 'id' | 'name' | 'action'>,
): ShoesSkill {
  const level = actor.skills.find((skill) => skill.id === side.skill)!.level + 1;
  const skill = { ...earned, level, parent: side.skill };
  actor.xp -= xpForAllSixes(side);
  actor.skills.push(skill);
  side.learnt = true;
  return skill;
}

export interface Branch {
  skill: ShoesSkill;
  branches: Branch[];
}

export function treeOf(skills: readonly ShoesSkill[]): Branch[] {
  // A parent always comes earlier, which also keeps a hand-edited loop from hiding a skill.
  const grown = new Map<string | null, Branch[]>([[null, []]]);
  for (const skill of skills) {
    const branch: Branch = { skill, branches: [] };
    (grown.get(skill.parent) ?? grown.get(null)!).push(branch);
    grown.set(skill.id, branch.branches);
  }
  return grown.get(null)!;
}

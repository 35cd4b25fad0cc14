import type { Actor, ShoesSkill } from '@shared/rules/shoes/schema';

export interface SkillChoice {
  actor: Actor;
  skill: ShoesSkill;
}

export function skillChoicesOf(actors: readonly Actor[]): SkillChoice[] {
  return actors.flatMap((actor) => actor.skills.map((skill) => ({ actor, skill })));
}

/** A skill's id alone is not enough: a duplicated character has the same ones. */
export function choiceKey({ actor, skill }: SkillChoice): string {
  return `${actor.id} ${skill.id}`;
}

/** The choice with that key, or else the first. */
export function chosen(choices: readonly SkillChoice[], key: string): SkillChoice | undefined {
  return choices.find((choice) => choiceKey(choice) === key) ?? choices[0];
}

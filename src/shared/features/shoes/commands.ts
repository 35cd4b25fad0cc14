import { z } from 'zod';
import { command } from '@shared/document/command';
import type { Campaign } from '@shared/document/schema';
import { need } from '@shared/document/things';
import { idSchema, lineSchema } from '@shared/rules/content/fields';
import type { Dice } from '@shared/rules/dice/dice';
import {
  firstSkill,
  learn,
  loserOf,
  mayLearn,
  xpForAllSixes,
  rollSixes,
  totalShown,
} from '@shared/rules/shoes/rules';
import {
  actorSchema,
  levelSchema,
  shownSchema,
  type ShoesContest,
  type ShoesSkill,
  type Contestant,
} from '@shared/rules/shoes/schema';
import { refuse } from '@shared/text/refusal';
import { shoesEvents } from './events';
import { shoesWords } from './words';

const nameSchema = lineSchema.trim().min(1);
const skillRefSchema = z.object({ actor: idSchema, skill: idSchema });
/** With no skill, the first is rolled. `shown` holds real dice, typed in. */
const rollerSchema = z.object({ actor: idSchema, skill: idSchema.optional(), shown: shownSchema.optional() });

const oppositionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('dice'), count: levelSchema, shown: shownSchema.optional() }),
  z.object({ kind: z.literal('number'), toBeat: z.int().min(0).max(999) }),
  rollerSchema.extend({ kind: z.literal('actor') }),
]);
export type Opposition = z.infer<typeof oppositionSchema>;

function needSkill(campaign: Campaign, { actor, skill }: { actor: string; skill?: string }): ShoesSkill {
  return (
    need(campaign, 'actor', actor).skills.find(({ id }) => id === (skill ?? id)) ??
    refuse('missing', shoesWords.noSuchSkill)
  );
}

function thrown(dice: Dice, count: number, shown?: number[]): number[] {
  if (shown && shown.length !== count) refuse('wrong_count', shoesWords.wrongCount(count));
  return shown ?? rollSixes(dice, count);
}

function sideOf(campaign: Campaign, dice: Dice, roller: z.infer<typeof rollerSchema>): Contestant {
  const { id, level } = needSkill(campaign, roller);
  return { actor: roller.actor, skill: id, shown: thrown(dice, level, roller.shown), learnt: false };
}

function oppose(
  campaign: Campaign,
  dice: Dice,
  opposition: Opposition,
): Pick<ShoesContest, 'opposing' | 'against' | 'toBeat'> {
  if (opposition.kind === 'number') return { opposing: null, against: [], toBeat: opposition.toBeat };
  if (opposition.kind === 'dice') {
    const against = thrown(dice, opposition.count, opposition.shown);
    return { opposing: null, against, toBeat: totalShown(against) };
  }
  const opposing = sideOf(campaign, dice, opposition);
  return { opposing, against: [...opposing.shown], toBeat: totalShown(opposing.shown) };
}

export const shoesCommands = {
  'shoes.add': command({
    input: z.object({ name: nameSchema, personified: z.boolean() }),
    label: ({ name }) => shoesWords.add(name),
    run(campaign, { name, personified }, { newId }) {
      const id = newId('actor');
      campaign.actors[id] = { id, name, tags: [], personified, xp: 0, skills: [firstSkill(newId('skill'))] };
      return id;
    },
  }),
  'shoes.roll': command({
    input: rollerSchema.extend({ action: lineSchema.trim(), opposition: oppositionSchema }),
    label: ({ actor }, campaign) => shoesWords.roll(campaign.actors[actor]?.name ?? ''),
    run(campaign, { action, opposition, ...roller }, { dice, newId, record }) {
      if (opposition.kind === 'actor' && opposition.actor === roller.actor)
        refuse('against_self', shoesWords.againstSelf);
      const acting = sideOf(campaign, dice, roller);
      const contest = { id: newId('roll'), action, acting, ...oppose(campaign, dice, opposition) };
      const nameOf = (side: Contestant | null): string | null =>
        side && need(campaign, 'actor', side.actor).name;
      const loser = loserOf(contest);
      if (loser) need(campaign, 'actor', loser.actor).xp += 1;
      campaign.shoes.contest = contest;
      const { name, level } = needSkill(campaign, roller);
      record(
        shoesEvents.rolled.of({
          name: nameOf(acting)!,
          action,
          skill: { name, level },
          sum: totalShown(acting.shown),
          toBeat: contest.toBeat,
          opponent: nameOf(contest.opposing),
          earner: nameOf(loser),
        }),
      );
      return contest.id;
    },
  }),
  'shoes.learn': command({
    input: z.object({ contest: idSchema, side: z.enum(['acting', 'opposing']), name: nameSchema }),
    label: ({ name }) => shoesWords.learn(name),
    run(campaign, input, { newId, record }) {
      const { contest } = campaign.shoes;
      const side = contest?.id === input.contest ? contest[input.side] : null;
      if (!contest || !side) refuse('stale_roll', shoesWords.staleRoll);
      const actor = need(campaign, 'actor', side.actor);
      if (!mayLearn(actor, side)) refuse('cannot_learn', shoesWords.cannotLearn);
      const { id, name, level } = learn(actor, side, {
        id: newId('skill'),
        name: input.name,
        action: contest.action,
      });
      record(
        shoesEvents.learnt.of({
          name: actor.name,
          skill: { name, level },
          xp: xpForAllSixes(side),
        }),
      );
      return id;
    },
  }),
  /** A skill that the GM hands out with no roll, such as a dungeon's first. */
  'shoes.grant': command({
    input: z.object({ actor: idSchema, name: nameSchema }),
    label: ({ name }) => shoesWords.learn(name),
    run(campaign, { actor, name }, { newId }) {
      const skill = { ...firstSkill(newId('skill')), name };
      need(campaign, 'actor', actor).skills.push(skill);
      return skill.id;
    },
  }),
  'shoes.renameSkill': command({
    input: skillRefSchema.extend({ name: lineSchema }),
    label: () => shoesWords.renameSkill,
    merge: ({ skill }) => skill,
    run(campaign, input) {
      needSkill(campaign, input).name = input.name;
    },
  }),
  'shoes.removeSkill': command({
    input: skillRefSchema,
    label: () => shoesWords.removeSkill,
    run(campaign, input) {
      const { id, parent } = needSkill(campaign, input);
      const actor = need(campaign, 'actor', input.actor);
      if (actor.skills.length === 1) refuse('last_skill', shoesWords.lastSkill);
      actor.skills = actor.skills.filter((skill) => skill.id !== id);
      for (const skill of actor.skills) if (skill.parent === id) skill.parent = parent;
    },
  }),
  'shoes.xp': command({
    input: z.object({ actor: idSchema, xp: actorSchema.shape.xp }),
    label: () => shoesWords.changeXp,
    merge: ({ actor }) => actor,
    run(campaign, { actor, xp }) {
      need(campaign, 'actor', actor).xp = xp;
    },
  }),
};

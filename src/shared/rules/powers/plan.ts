import { z } from 'zod';
import type { HeldFeat } from '@shared/rules/character/sheet';
import { barToActing } from '@shared/rules/combat/attack-means';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { WORST_FATIGUE } from '@shared/rules/combat/fighter';
import { caughtIn } from '@shared/rules/combat/positions';
import { pointSchema } from '@shared/rules/combat/squares';
import type { Prompt } from '@shared/rules/combat/prompt';
import type { Trial } from '@shared/rules/combat/terms';
import { combatRefusals } from '@shared/rules/combat/words/combat';
import { idSchema } from '@shared/rules/content/fields';
import { aimParts, castRequestSchema } from '@shared/rules/magic/plan';
import { magicParts, magicWarnings } from '@shared/rules/magic/words';
import { refuse, type Reason } from '@shared/text/refusal';
import type { Text } from '@shared/text/text';
import { canPay } from './cost';
import { featAim, around, isAlly, isCentred, isTouched, spellIn } from './reach';
import type { FeatAttempt } from './schema';
import { tallyOf, usesLeft, usesTaken } from './uses';
import { featRefusals, featWarnings } from './words';
import type { FeatWorld } from './world';

export const FEAT_PURPOSE = 'feat.use';

export const featRequestSchema = z.object({
  key: idSchema,
  /** Those picked; null leaves it to the feat, which takes whoever is around. */
  targets: z.array(idSchema).max(200).nullable().default(null),
  /** The point of the map at which a template is aimed. */
  aim: pointSchema.optional(),
  modifier: z.int().min(-99).max(99).default(0),
});
export type FeatRequest = z.infer<typeof featRequestSchema>;

/** A use of a feat, worked out before any die is rolled. Making it changes nothing. */
export interface FeatPlan {
  user: Fighter;
  held: HeldFeat;
  targets: Fighter[];
  trial: Trial | null;
  refusal: Reason | null;
}

export function featOf({ sheet, name }: Fighter, key: string): HeldFeat {
  return sheet.feats.find((held) => held.key === key) ?? refuse('no_feat', featRefusals.noFeat(name));
}

/** It is a button: the others answer a blow, or need nobody. */
export function isAtWill({ feat: { trigger } }: HeldFeat): boolean {
  return trigger === 'action' || trigger === 'free' || trigger === 'turn';
}

/** The feats that a waiting roll will spend when it is applied. */
function promisedBy(prompt: Prompt, user: Fighter): HeldFeat[] {
  if (prompt.kind === 'damage')
    return user.sheet.feats.filter(({ key }) =>
      prompt.feats?.some((one) => one.key === key && one.of === user.id),
    );
  const use = prompt.purpose === FEAT_PURPOSE ? (prompt.data as FeatAttempt).use : null;
  return use?.user === user.id ? [use] : [];
}

/** Those left once the rolls that wait are applied. Null for a feat that is used at will. */
export function usesFree(
  rules: RulesContext,
  world: FeatWorld,
  user: Fighter,
  held: HeldFeat,
): number | null {
  let left = usesLeft(rules, world, user, held);
  if (left === null) return null;
  for (const prompt of rules.queue.prompts)
    for (const other of promisedBy(prompt, user))
      if (tallyOf(other) === tallyOf(held)) left -= usesTaken(other.feat.uses!);
  return Math.max(0, left);
}

/** Why a feat is beyond its user's means. A curse does not wait to be paid. */
export function lackFor(rules: RulesContext, world: FeatWorld, user: Fighter, held: HeldFeat): Reason | null {
  const left = usesFree(rules, world, user, held);
  if (left !== null && left < usesTaken(held.feat.uses!))
    return { code: 'feat_spent', text: featRefusals.spent(held.name) };
  if (held.curse || canPay(rules, user, held)) return null;
  return {
    code: 'no_karma',
    text: (user.sheet.karma > 0 ? combatRefusals.noKarma : combatRefusals.noBenny)(user.name),
  };
}

export function trialOf(
  rules: RulesContext,
  world: FeatWorld,
  user: Fighter,
  { feat, name }: HeldFeat,
  targets: readonly Fighter[],
  modifier = 0,
): Trial | null {
  if (!feat.roll) return null;
  const parts = [
    { label: name, value: feat.roll.modifier },
    { label: magicParts.gm, value: modifier },
  ];
  const cast = spellIn(world, feat);
  const [first] = targets;
  const shot = cast?.option.missiles && !cast.option.area ? first : undefined;
  if (shot)
    parts.push(
      ...aimParts(rules, user, shot, cast!.option, castRequestSchema.parse({ spell: cast!.spell.id })),
    );
  return {
    trait: feat.roll.trait,
    die: feat.roll.die ? { ...feat.roll.die } : undefined,
    action: feat.trigger === 'action',
    other: shot ?? (targets.length === 1 && first!.id !== user.id ? first : null),
    parts,
  };
}

function targetsOf(
  rules: RulesContext,
  world: FeatWorld,
  user: Fighter,
  held: HeldFeat,
  { targets: ids, aim }: FeatRequest,
): Fighter[] {
  const shape = featAim(world, held.feat);
  const { who, area, count, sparesAllies } = shape;
  if (who === 'self') return [user];
  const aimed = who === 'one' || (who === 'template' && !isCentred(shape));
  if (ids === null && !(aimed && aim)) return aimed ? [] : around(rules, world, user, held);
  const picked = [...new Set(ids)].flatMap((id) => rules.find(id) ?? []);
  if (who === 'one') return picked.slice(0, count);
  if (who !== 'template') return picked;
  return (aimed ? caughtIn(rules, area, user, picked, aim) : picked).filter(
    (one) => one.id !== user.id && !(sparesAllies && isAlly(user, one)),
  );
}

/** The preview shows it, the command and the forecast apply it. */
export function planFeat(
  rules: RulesContext,
  world: FeatWorld,
  user: Fighter,
  request: FeatRequest,
): FeatPlan {
  const held = featOf(user, request.key);
  const targets = targetsOf(rules, world, user, held, request);
  const { feat, name } = held;
  const untargeted = targets.length === 0 && user.group !== null && featAim(world, feat).who === 'one';
  const refusal = !isAtWill(held)
    ? { code: 'not_at_will', text: featRefusals.notAtWill(name) }
    : (barToActing(user) ??
      lackFor(rules, world, user, held) ??
      (untargeted && !spellIn(world, feat)?.spell.improvised
        ? { code: 'no_target', text: featRefusals.noTarget }
        : null));
  return {
    user,
    held,
    targets,
    trial: trialOf(rules, world, user, held, targets, request.modifier),
    refusal,
  };
}

/** What the rules would not allow, or the GM may have overlooked. The feat is used all the same. */
export function featWarningsOf(
  rules: RulesContext,
  world: FeatWorld,
  { user, held, targets }: FeatPlan,
): Text[] {
  const { feat } = held;
  const { who, range } = featAim(world, feat);
  const names = (among: (target: Fighter) => boolean): string =>
    targets
      .filter((target) => target.id !== user.id && among(target))
      .map(({ name }) => name)
      .join(', ');
  const far = names(
    (one) =>
      who !== 'template' && range !== null && (rules.space.distance(user, one) ?? 0) > Math.max(1, range),
  );
  const untouched = names((one) => !isTouched(world, feat, one));
  const faults: [boolean, Text][] = [
    [feat.trigger === 'action' && user.condition.shaken, magicWarnings.shaken],
    [far !== '', featWarnings.tooFar(far)],
    [untouched !== '', featWarnings.untouched(untouched)],
    [feat.cost.fatigue + user.condition.fatigue >= WORST_FATIGUE, featWarnings.exhausting],
    [!user.group && feat.outcomes.some(({ type }) => type === 'conjure'), featWarnings.noFight],
    [
      feat.outcomes.some((one) => one.type === 'spell' && !world.spells.get(one.spell)?.options[one.option]),
      featWarnings.noSpell,
    ],
  ];
  return faults.filter(([holds]) => holds).map(([, warning]) => warning);
}

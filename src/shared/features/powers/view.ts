import { characterOf } from '@shared/document/play/fighters';
import { withNames } from '@shared/document/prose/links';
import { SECRET_MARK } from '@shared/document/prose/secrets';
import { rulebookOf } from '@shared/document/rulebook';
import type { Campaign } from '@shared/document/schema';
import { isAutomatic } from '@shared/rules/character/feats';
import { entryName } from '@shared/rules/character/labels';
import type { HeldFeat } from '@shared/rules/character/sheet';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { isActive, isOut } from '@shared/rules/combat/fighter';
import { tellFeat } from '@shared/rules/content/feat-wording/sentence';
import type { Rulebook } from '@shared/rules/content/rulebook';
import { isAimedAtFoes } from '@shared/rules/powers/intent';
import { featOdds } from '@shared/rules/powers/odds';
import { featWarningsOf, isAtWill, planFeat, usesFree, type FeatRequest } from '@shared/rules/powers/plan';
import { featAim, around, concernedBy, isAlly, isCentred, pointOn } from '@shared/rules/powers/reach';
import type { FeatWorld } from '@shared/rules/powers/world';
import { activeRank, carriedBy } from '@shared/rules/treasure/extras';
import type { Reason } from '@shared/text/refusal';
import { inBoth, say, type Text } from '@shared/text/text';

/** A GM's prose on one line: links by their names, secrets without their marks. */
function plainly(words: Text | string): Text {
  return inBoth((language) => withNames(say(words, language)).replaceAll(SECRET_MARK, '').trim());
}

export function tellHeld({ feat, item }: HeldFeat, rulebook: Rulebook): Text {
  return plainly(tellFeat(feat, rulebook, item ? 'bearer' : 'creature'));
}

export function isButton(held: HeldFeat): boolean {
  return isAtWill(held) && !isAutomatic(held);
}

/** A use as it would most likely be made: on the `aimed` if they are of the right side, else on its user. */
function usualUse(
  rules: RulesContext,
  world: FeatWorld,
  user: Fighter,
  held: HeldFeat,
  aimed: readonly Fighter[],
): FeatRequest {
  const aim = featAim(world, held.feat);
  const request = { key: held.key, modifier: 0 };
  const idsOf = (fighters: readonly Fighter[]): string[] => fighters.map(({ id }) => id);
  if (aim.who !== 'one' && (aim.who !== 'template' || isCentred(aim)))
    return { ...request, targets: idsOf(around(rules, world, user, held)) };
  const hostile = isAimedAtFoes(world, held.feat);
  const fitting = aimed.filter((one) => (hostile ? one !== user && !isOut(one) : isAlly(user, one)));
  const picked = hostile || fitting.length > 0 ? fitting : [user];
  const point = aim.who === 'template' && picked.length === 1 ? pointOn(rules, picked[0]!) : undefined;
  return { ...request, targets: idsOf(aim.who === 'one' ? picked.slice(0, aim.count) : picked), aim: point };
}

export interface FeatButton {
  held: HeldFeat;
  /** The first of those who act together that can use it. */
  user: Fighter;
  request: FeatRequest;
  /** Null for a feat that is used at will. */
  left: number | null;
  chance: number | null;
  /** Why it cannot be used now, on anybody. */
  refusal: Reason | null;
  /** There is nothing to choose or to be warned of, so one press uses it. */
  direct: boolean;
}

export function featButtons(
  rules: RulesContext,
  world: FeatWorld,
  users: readonly Fighter[],
  aimed: readonly Fighter[],
): FeatButton[] {
  function button(user: Fighter, held: HeldFeat): FeatButton {
    const request = usualUse(rules, world, user, held, aimed);
    const plan = planFeat(rules, world, user, request);
    const { who, count } = featAim(world, held.feat);
    const settled = who === 'self' || (who === 'one' && count === 1 && aimed.includes(plan.targets[0]!));
    return {
      held,
      user,
      request,
      left: usesFree(rules, world, user, held),
      chance: featOdds(rules, world, plan).chance,
      refusal: plan.refusal?.code === 'no_target' ? null : plan.refusal,
      direct: settled && featWarningsOf(rules, world, plan).length === 0,
    };
  }
  const [first, ...others] = users;
  return (first?.sheet.feats ?? []).filter(isButton).map((held) => {
    const own = button(first!, held);
    if (!own.refusal) return own;
    const alike = others.filter(({ sheet }) => sheet.feats.some(({ key }) => key === held.key));
    return alike.map((user) => button(user, held)).find(({ refusal }) => !refusal) ?? own;
  });
}

/** It acts by itself on those around, of whom the GM may have a better idea than the app. */
export function goesByRange(held: HeldFeat): boolean {
  const { trigger, targets } = held.feat;
  if (targets.who === 'self' || trigger === 'always' || isButton(held)) return false;
  if (trigger !== 'hit' && trigger !== 'struck') return true;
  return targets.who !== 'one' && (targets.who !== 'template' || isCentred(targets));
}

/** Whether one fighter is in range of another's feat. */
export interface Nearness {
  source: Fighter;
  held: HeldFeat;
  other: Fighter;
  near: boolean;
}

export function nearnessTo(
  rules: RulesContext,
  world: FeatWorld,
  source: Fighter,
  held: HeldFeat,
): Nearness[] {
  const inside = around(rules, world, source, held);
  return concernedBy(rules, world, source, held.feat).map((other) => ({
    source,
    held,
    other,
    near: inside.includes(other),
  }));
}

/** The auras that a fighter may stand in. Of a band that shares one, those whose aura it is in, or else the first. */
export function aurasAbout(rules: RulesContext, world: FeatWorld, fighter: Fighter): Nearness[] {
  const all = rules.fighters.flatMap((source) =>
    source.sheet.feats
      .filter(({ feat }) => feat.trigger === 'aura' && source !== fighter && isActive(rules, source))
      .flatMap((held) => nearnessTo(rules, world, source, held).filter(({ other }) => other === fighter)),
  );
  return all.filter((one) => {
    const shared = all.filter(({ held }) => held.key === one.held.key);
    return one.near || (shared[0] === one && !shared.some(({ near }) => near));
  });
}

export interface Written {
  tactics: Text;
  /** What its stat block, and its treasures at work, say in words alone. */
  lines: { name: Text; text: Text }[];
}

export function writtenOf(campaign: Campaign, fighter: Fighter): Written {
  const { id, build, persona } = characterOf(campaign, fighter);
  const rulebook = rulebookOf(campaign);
  const block = build.kind === 'block' ? build : null;
  const lines: [Text | string, string][] = [
    ...(block?.specials ?? []).map(({ name, text }): [string, string] => [name, text]),
    ...(block?.abilities ?? []).flatMap(({ id, note }): [Text, string][] =>
      note ? [[entryName(rulebook, 'abilities', id), note]] : [],
    ),
    ...carriedBy(campaign.treasures, id).flatMap((treasure) =>
      treasure.ranks
        .slice(0, activeRank(treasure))
        .flatMap(({ powers }) => powers)
        .flatMap((power): [string, string][] =>
          power.type === 'custom' && power.text ? [[treasure.name, power.text]] : [],
        ),
    ),
  ];
  return {
    tactics: plainly(persona.tactics),
    lines: lines
      .filter(([name, text]) => name || text)
      .map(([name, text]) => ({ name: plainly(name), text: plainly(text) })),
  };
}

import type { HeldFeat } from '@shared/rules/character/sheet';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { isActive } from '@shared/rules/combat/fighter';
import { mayTouch } from '@shared/rules/combat/kinds-of-foe';
import { centreOfToken } from '@shared/rules/combat/space';
import type { Point } from '@shared/rules/combat/squares';
import type { Feat } from '@shared/rules/content/feat';
import type { Spell, SpellOption } from '@shared/rules/content/spell';
import { METRES_A_SQUARE } from '@shared/rules/content/units';
import type { FeatWorld } from './world';

/** In squares, around whoever a template is centred on. */
const RADIUS = { small: 1, medium: 2, large: 3, cone: 1 };
/** With no map, a range up to this one is taken to cover a melee, and a longer one the whole fight. */
const MELEE_RANGE = 3;
const ANY_NUMBER = 99;

type Aim = Feat['targets'];

export function spellIn(world: FeatWorld, { outcomes }: Feat): { spell: Spell; option: SpellOption } | null {
  const cast = outcomes.find((one) => one.type === 'spell' && one.on === 'targets');
  const spell = cast?.type === 'spell' ? world.spells.get(cast.spell) : undefined;
  const option = cast?.type === 'spell' ? spell?.options[cast.option] : undefined;
  return spell && option ? { spell, option } : null;
}

/** Whom a feat is aimed at. One that is used to cast a spell goes by that spell. */
export function featAim(world: FeatWorld, feat: Feat): Aim {
  const option =
    feat.trigger === 'action' || feat.trigger === 'free' ? spellIn(world, feat)?.option : undefined;
  if (!option) return feat.targets;
  const { area, range: reach, targets = ANY_NUMBER, ally } = option;
  let range: number | null = null;
  if (reach.kind === 'brackets') range = reach.squares[2];
  else if (reach.kind === 'metres') range = Math.ceil(reach.metres / METRES_A_SQUARE);
  else if (reach.kind === 'touch' || reach.kind === 'self') range = Number(reach.kind === 'touch');
  if (area && area !== 'special') return { ...feat.targets, who: 'template', area, range };
  const alone = ally !== undefined || targets === 0 || (reach.kind === 'self' && !area);
  return { ...feat.targets, who: alone ? 'self' : 'one', count: Math.max(1, targets), range };
}

/** A burst around its user, which needs no aiming. */
export function isCentred({ who, area, range }: Aim): boolean {
  return who === 'template' && range === 0 && area !== 'cone';
}

export function isAlly(user: Fighter, other: Fighter): boolean {
  return user.group && other.group ? user.group.side === other.group.side : user.hero === other.hero;
}

export function isTouched(world: FeatWorld, feat: Feat, target: Fighter): boolean {
  if (feat.targets.only !== 'marked') return mayTouch(feat, target.sheet);
  return world.bearerOf(target).magic.marks.some(({ isolated }) => !isolated);
}

/** Where to aim a template so that it is centred on somebody, if they have a token. */
export function pointOn({ space }: RulesContext, target: Fighter): Point | undefined {
  const place = space.placeOf(target);
  return place ? centreOfToken(place) : undefined;
}

function inOneMelee({ space }: RulesContext, one: Fighter, other: Fighter): boolean {
  const { engaged } = one.condition;
  return (
    space.adjacent(one, other) ||
    space.adjacent(other, one) ||
    (engaged !== null && engaged === other.condition.engaged)
  );
}

/** How far a feat reaches around its user. Null is as far as they see. */
export function radiusOf(aim: Aim): number | null {
  return aim.who === 'template' ? RADIUS[aim.area] : aim.range;
}

/** By the space alone. */
export function isInRange(rules: RulesContext, user: Fighter, other: Fighter, aim: Aim): boolean {
  const range = radiusOf(aim);
  if (range === null) return rules.space.sees(user, other);
  const distance = rules.space.distance(user, other);
  return distance === null
    ? range > MELEE_RANGE || inOneMelee(rules, user, other)
    : distance <= Math.max(1, range) && rules.space.sees(user, other);
}

/** Those of the right side and kind, wherever they stand. */
export function concernedBy(rules: RulesContext, world: FeatWorld, user: Fighter, feat: Feat): Fighter[] {
  const { who, sparesAllies } = featAim(world, feat);
  if (who === 'self') return [user];
  const isOfSide = (other: Fighter): boolean =>
    who === 'allies' ? isAlly(user, other) : (who === 'template' && !sparesAllies) || !isAlly(user, other);
  return rules.fighters.filter(
    (other) =>
      other.id !== user.id && isActive(rules, other) && isOfSide(other) && isTouched(world, feat, other),
  );
}

/** Whom a feat catches around its user when nobody aims it. What the GM has said comes before the space. */
export function around(
  rules: RulesContext,
  world: FeatWorld,
  user: Fighter,
  { key, feat }: HeldFeat,
): Fighter[] {
  const aim = featAim(world, feat);
  if (aim.who === 'self') return [user];
  if (!user.group) return [];
  const said = user.member?.near?.[key];
  const near = concernedBy(rules, world, user, feat).filter(
    (other) => said?.[other.id] ?? isInRange(rules, user, other, aim),
  );
  if (aim.who !== 'one') return near;
  const isFought = ({ id }: Fighter): number => Number(id === user.condition.engaged);
  return near.sort((first, second) => isFought(second) - isFought(first)).slice(0, aim.count);
}

/** On a map, saying what the map already says hands the matter back to it. */
export function sayNear(
  rules: RulesContext,
  user: Fighter,
  { key, feat }: HeldFeat,
  other: Fighter,
  near: boolean,
): void {
  if (!user.member) return;
  const said = { ...user.member.near?.[key], [other.id]: near };
  if (rules.space.distance(user, other) !== null && isInRange(rules, user, other, feat.targets) === near)
    delete said[other.id];
  user.member.near = { ...user.member.near, [key]: said };
}

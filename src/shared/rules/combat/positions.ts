import { counted, text, type Text } from '@shared/text/text';
import type { Chips, Template } from './chips';
import type { Fighter, RulesContext } from './context';
import { hasArrived, isOut, mayBeHurt } from './fighter';
import type { DamagePrompt } from './prompt';
import type { Stride } from './schema';
import { centreOfToken } from './space';
import type { Point } from './squares';

// What the rules make of tokens. With no map, nobody has one, and each of these adds nothing.

/** What a mount must cover for a charge. */
export const CHARGE_SQUARES = 6;
const HOURS = 12;
const NOWHERE = Number.MAX_SAFE_INTEGER;

/** Standing or fallen, but there to be hit. */
function isOnField(rules: RulesContext, fighter: Fighter): boolean {
  const { status } = fighter.condition;
  return status !== 'dead' && status !== 'fled' && hasArrived(rules, fighter.group!);
}

export function tokensOnField(rules: RulesContext): Fighter[] {
  return rules.fighters.filter((one) => rules.space.placeOf(one) && isOnField(rules, one));
}

/** Those out of sight come last. With no map, the order is the one given. */
export function nearestFirst({ space }: RulesContext, from: Fighter, others: readonly Fighter[]): Fighter[] {
  return others
    .map((one) => ({
      one,
      squares: space.distance(from, one) ?? NOWHERE,
      unseen: Number(!space.sees(from, one)),
    }))
    .sort((first, second) => first.unseen - second.unseen || first.squares - second.squares)
    .map(({ one }) => one);
}

/** Friend or foe who may be hurt, bar its own mount or rider. Null for a fighter with no token. */
export function neighborsOf(rules: RulesContext, centre: Fighter): Fighter[] | null {
  if (!rules.space.placeOf(centre)) return null;
  const isApart = ({ id, condition }: Fighter): boolean =>
    id !== centre.id && id !== centre.condition.mount && condition.mount !== centre.id;
  return tokensOnField(rules).filter(
    (one) => isApart(one) && mayBeHurt(one) && rules.space.adjacent(one, centre),
  );
}

/**
 * Who is under a template. Those picked stand as the GM's word until it is aimed at a point of the map; from then on
 * the map answers for all who have a token.
 */
export function caughtIn(
  rules: RulesContext,
  template: Template,
  from: Fighter,
  picked: readonly Fighter[],
  aim: Point | undefined,
): Fighter[] {
  const { space } = rules;
  if (!aim || !space.placeOf(from)) return [...picked];
  return [
    ...space.under(template, from, tokensOnField(rules), aim),
    ...picked.filter((one) => !space.placeOf(one)),
  ];
}

/** What a fighter has moved this round. */
export function strideOf({ fight }: RulesContext, { member }: Fighter): Stride | undefined {
  return member?.stride?.round === fight?.round ? member?.stride : undefined;
}

/** Whoever a free attack fells lies where it struck, and never got to the end of the path. */
export function fallWhereStruck(rules: RulesContext, fighter: Fighter, { cause }: DamagePrompt): void {
  const opening = strideOf(rules, fighter)?.openings?.find(({ roll }) => roll === cause);
  if (!opening || !isOut(fighter) || !fighter.member!.at) return;
  for (const one of rules.fighters)
    if (one === fighter || one.condition.mount === fighter.id) one.member!.at = { ...opening.at };
}

/** The players know where their own side is, in the fog or not. */
export function isInFog({ space, fighters }: RulesContext, fighter: Fighter): boolean {
  const isOurs = ({ group }: Fighter): boolean => group!.side === 'heroes';
  return !isOurs(fighter) && space.placeOf(fighter) !== null && space.inFog(fighter, fighters.filter(isOurs));
}

/** The chips that follow from how an attacker's token has moved this round. */
export function strideChips(rules: RulesContext, attacker: Fighter, ranged: boolean): Chips | null {
  const place = rules.space.placeOf(attacker);
  if (!place) return null;
  const stride = strideOf(rules, attacker);
  const rides = attacker.condition.mount !== null;
  if (stride?.squares) {
    const charged =
      Math.round(Math.hypot(place.x - stride.from.x, place.y - stride.from.y)) >= CHARGE_SQUARES;
    return !rides ? null : ranged ? { unstable: true } : charged ? { charge: true } : null;
  }
  const gains = attacker.sheet.modifiers.roll?.some(({ when }) => when?.includes('stationary'));
  return ranged && gains ? { told: ['stationary'] } : null;
}

/** Where a burst that missed comes down: twelve o'clock is beyond its aim, and a wall stops it short. */
export function landingPoint(
  rules: RulesContext,
  thrower: Fighter,
  aim: Point,
  squares: number,
  hour: number,
): Point {
  const from = centreOfToken(rules.space.placeOf(thrower)!);
  const angle = Math.atan2(aim.y - from.y, aim.x - from.x) + (2 * Math.PI * hour) / HOURS;
  for (let off = squares; off > 0; off--) {
    const point = { x: aim.x + off * Math.cos(angle), y: aim.y + off * Math.sin(angle) };
    if (rules.space.sees(thrower, point)) return point;
  }
  return aim;
}

/** A range band's name, with the distance that the map measured. */
export function withDistance(band: Text, squares: number | null): Text {
  if (squares === null) return band;
  const { fr, en } = counted(squares, text('case', 'square'), text('cases', 'squares'));
  return text(`${band.fr} (${fr})`, `${band.en} (${en})`);
}

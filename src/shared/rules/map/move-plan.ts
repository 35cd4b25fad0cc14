import { flyingPace } from '@shared/rules/character/figures';
import { bestFor } from '@shared/rules/character/sheet';
import { isHelpless, meleeWeaponOf } from '@shared/rules/combat/attack-means';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { effectOf } from '@shared/rules/combat/effects';
import { abilityOf, isActive, paceAloft, paceOf } from '@shared/rules/combat/fighter';
import { mayStrikeFreely } from '@shared/rules/combat/free-attack';
import { strideOf } from '@shared/rules/combat/positions';
import { runOf } from '@shared/rules/combat/run';
import type { Footprint } from '@shared/rules/combat/space';
import type { Square } from '@shared/rules/combat/squares';
import { STANCES } from '@shared/rules/combat/stances';
import { overlap, SquareSet } from './areas';
import { areaOf, squaresBetween } from './footprint';
import { layoutOf } from './layout';
import { bareGround, fits, pathOver, spreadFrom, type Ground, type Path } from './paths';
import type { Area, BattleMap } from './schema';
import { bodyOf, seesAny } from './sight';

const RISING = 2;

/** How far a fighter may go in a round, in squares. */
export interface Allowance {
  /** Spent already. */
  moved: number;
  pace: number;
  /** At a run: what the running die gave, or else the best that it can. */
  most: number;
}

/** A foe's blow at a mover who is on that square of the path. */
export interface PassingBlow {
  foe: Fighter;
  at: Square;
}

/** A move worked out. Making it changes nothing. */
export interface MovePlan extends Path, Allowance {
  mover: Fighter;
  gait: 'walk' | 'run' | 'too_far';
  /** Out of its turn, the GM is only setting the token right: nothing is spent and nobody strikes. */
  counts: boolean;
  underground: boolean;
  withdrawals: PassingBlow[];
  firstStrikes: PassingBlow[];
}

/** Whose legs move the token: a rider's mount, if that has a token. */
export function carrierOf(rules: RulesContext, mover: Fighter): Fighter {
  const mount = mover.condition.mount === null ? undefined : rules.find(mover.condition.mount);
  return mount?.member?.at ? mount : mover;
}

/** All who move with a token: its carrier, and whoever rides that. */
export function partyTo(rules: RulesContext, mover: Fighter): Fighter[] {
  const carrier = carrierOf(rules, mover);
  return rules.fighters.filter((one) => one === carrier || one.condition.mount === carrier.id);
}

function isActing(rules: RulesContext, mover: Fighter): boolean {
  const turn = rules.fight?.turn ?? null;
  const acts = ({ group }: Fighter): boolean => group!.id === turn || group!.follows === turn;
  return turn !== null && partyTo(rules, mover).some(acts) && !isHelpless(carrierOf(rules, mover));
}

/** Those who stand in its way and may strike at it. Whoever is hidden lets it pass. */
export function opponentsOf(rules: RulesContext, { group }: Fighter): Fighter[] {
  const side = group!.side === 'heroes' ? 'foes' : group!.side === 'foes' ? 'heroes' : null;
  return rules.fighters.filter(
    (one) =>
      one.group!.side === side &&
      !one.group!.hidden &&
      isActive(rules, one) &&
      !isHelpless(one) &&
      rules.space.placeOf(one),
  );
}

function groundFor(rules: RulesContext, map: BattleMap, mover: Fighter): Ground {
  const carrier = carrierOf(rules, mover);
  const { sheet } = carrier;
  const ground = bareGround(layoutOf(map), rules.space.placeOf(mover)!.size);
  const foes = opponentsOf(rules, mover).map((foe) => rules.space.placeOf(foe)!);
  const around = ({ x, y, size }: Footprint): Area => {
    const [left, top] = [Math.max(0, x - ground.size), Math.max(0, y - ground.size)];
    return { x: left, y: top, width: x + size + 1 - left, height: y + size + 1 - top };
  };
  const risky = new SquareSet(map, foes.map(around));
  const throughWalls = bestFor(sheet.modifiers.ethereal) > 0;
  if (throughWalls || flyingPace(sheet) > 0 || abilityOf(carrier, 'wall_walker'))
    return { ...ground, slow: ground.barred, risky, throughWalls };
  const slow = bestFor(sheet.modifiers.aquatic) > 0 ? new SquareSet(map, map.difficult) : ground.slow;
  const barred = abilityOf(carrier, 'swarm') ? ground.barred : new SquareSet(map, foes.map(areaOf));
  return { ...ground, slow, risky, barred };
}

/** Earth has no wall, no foe and no bad footing. */
function earthFor(rules: RulesContext, map: BattleMap, mover: Fighter): Ground {
  const ground = bareGround(layoutOf(map), rules.space.placeOf(mover)!.size);
  return { ...ground, slow: ground.barred, throughWalls: true };
}

function diggingPace(rules: RulesContext, mover: Fighter): number {
  const burrowing = abilityOf(mover, 'burrowing');
  return burrowing && partyTo(rules, mover).length === 1 ? (burrowing.figure ?? paceOf(mover)) : 0;
}

/** Running is an action. A run that has begun may go on. */
function mayRun(fighter: Fighter): boolean {
  const { running, shaken } = fighter.condition;
  return running || (!shaken && !effectOf(fighter, STANCES.defend.key));
}

export function allowanceOf(rules: RulesContext, mover: Fighter): Allowance {
  const carrier = carrierOf(rules, mover);
  const acting = isActing(rules, mover);
  const stride = acting ? strideOf(rules, carrier) : undefined;
  const moved = stride?.squares ?? 0;
  const isRooted = effectOf(mover, STANCES.full_defense.key) ?? effectOf(carrier, STANCES.grappled.key);
  if (acting && isRooted) return { moved, pace: 0, most: 0 };
  const fullPace = Math.max(paceOf(carrier), paceAloft(carrier));
  const pace = effectOf(carrier, STANCES.crouching.key) ? Math.ceil(fullPace / 2) : fullPace;
  if (acting && !mayRun(carrier)) return { moved, pace, most: pace };
  const { squares, faces } = runOf(carrier);
  return { moved, pace, most: (stride?.run ?? squares + faces) + pace - paceOf(carrier) };
}

/** The tokens on which a mover cannot stop. Swarms and the fallen leave room. */
export function inTheWayOf(rules: RulesContext, mover: Fighter): Footprint[] {
  const party = partyTo(rules, mover);
  if (abilityOf(mover, 'swarm')) return [];
  return rules.fighters.flatMap((one) => {
    const place =
      !party.includes(one) && isActive(rules, one) && !abilityOf(one, 'swarm') && rules.space.placeOf(one);
    return place ? [place] : [];
  });
}

export function takenBy(rules: RulesContext, mover: Fighter): Area[] {
  return inTheWayOf(rules, mover).map(areaOf);
}

export function hasRoom(map: BattleMap, taken: readonly Area[], token: Footprint): boolean {
  return fits(layoutOf(map), token) && !taken.some((area) => overlap(area, areaOf(token)));
}

const reachOf = (fighter: Fighter): number => 1 + (meleeWeaponOf(fighter).weapon.reach ?? 0);

/** One withdraws on leaving one's own weapon's reach of a foe who could strike, and closes in on entering the foe's. */
function openingsAlong(
  rules: RulesContext,
  map: BattleMap,
  mover: Fighter,
  squares: Square[],
): Pick<MovePlan, 'withdrawals' | 'firstStrikes'> {
  const { size } = rules.space.placeOf(mover)!;
  const start = strideOf(rules, carrierOf(rules, mover))?.from;
  const found = { withdrawals: [] as PassingBlow[], firstStrikes: [] as PassingBlow[] };
  // Nobody strikes at what they have not seen.
  if (mover.group!.hidden) return found;
  for (const foe of opponentsOf(rules, mover)) {
    if (!mayStrikeFreely(foe, false)) continue;
    const [post, own, its] = [rules.space.placeOf(foe)!, reachOf(mover), reachOf(foe)];
    const isWithin = (at: Square, reach: number): boolean =>
      squaresBetween(post, { ...at, size }) <= reach && seesAny(layoutOf(map), post, bodyOf({ ...at, size }));
    const closes = squares.find(
      (at, step) => step > 0 && isWithin(at, its) && !isWithin(squares[step - 1]!, its),
    );
    if (closes && mayStrikeFreely(foe, true)) found.firstStrikes.push({ foe, at: closes });
    const leaves = squares.findIndex(
      (at, step) => step > 0 && !isWithin(at, own) && isWithin(squares[step - 1]!, own),
    );
    const before = leaves < 0 ? [] : [...(start ? [start] : []), ...squares.slice(0, leaves)];
    const at = before.findLast((square) => isWithin(square, its));
    if (at) found.withdrawals.push({ foe, at });
  }
  return found;
}

/** Null if there is no way there, or no room. The mover must have a token. */
export function planMove(rules: RulesContext, map: BattleMap, mover: Fighter, to: Square): MovePlan | null {
  const place = rules.space.placeOf(mover)!;
  if (!hasRoom(map, takenBy(rules, mover), { ...to, size: place.size })) return null;
  const allowance = allowanceOf(rules, mover);
  const counts = isActing(rules, mover);
  const digging = diggingPace(rules, mover);
  const tunnel = digging > 0 ? pathOver(earthFor(rules, map, mover), place, to) : null;
  const underground = tunnel !== null && allowance.moved + tunnel.cost <= digging;
  const walked = underground ? tunnel : pathOver(groundFor(rules, map, mover), place, to);
  const path = walked ?? (counts ? null : pathOver(earthFor(rules, map, mover), place, to));
  if (!path) return null;
  const rises = path.cost > 0 && counts && carrierOf(rules, mover).condition.prone;
  const cost = path.cost + (rises ? RISING : 0);
  const total = allowance.moved + cost;
  const above = underground ? [path.squares[0]!, to] : path.squares;
  return {
    ...allowance,
    ...(counts ? openingsAlong(rules, map, mover, above) : { withdrawals: [], firstStrikes: [] }),
    mover,
    squares: path.squares,
    cost,
    gait: underground || total <= allowance.pace ? 'walk' : total <= allowance.most ? 'run' : 'too_far',
    counts,
    underground,
  };
}

/** Where a token can still get to this round at a walk, and where only at a run. */
export function rangeOfMove(
  rules: RulesContext,
  map: BattleMap,
  mover: Fighter,
): Record<'walk' | 'run', Area[]> {
  const { moved, pace, most } = allowanceOf(rules, mover);
  const place = rules.space.placeOf(mover)!;
  const taken = takenBy(rules, mover);
  const [walk, run] = [new SquareSet(map), new SquareSet(map)];
  function mark(ground: Ground, spent: number, walking: number, running: number): void {
    for (const { square, cost } of spreadFrom(ground, { x: place.x, y: place.y })) {
      if (spent + cost > running) return;
      const token = { ...square, size: place.size };
      if (hasRoom(map, taken, token)) (spent + cost <= walking ? walk : run).fill(areaOf(token), true);
    }
  }
  const digging = diggingPace(rules, mover);
  mark(
    groundFor(rules, map, mover),
    moved + (carrierOf(rules, mover).condition.prone ? RISING : 0),
    pace,
    most,
  );
  if (digging > 0) mark(earthFor(rules, map, mover), moved, digging, digging);
  for (const area of walk.areas()) run.fill(area, false);
  return { walk: walk.areas(), run: run.areas() };
}

import type { Stat } from '@shared/rules/content/modifier';
import type { Rulebook } from '@shared/rules/content/rulebook';
import { rankOfCircle } from '@shared/rules/content/traits';
import { advanceCost, limitsFor, prerequisitesFor, type Candidate, type Requirement } from './conditions';
import { acquire, circleOf, holds, openingHoldings, racialHindrances, rankAt } from './holdings';
import type { Advance, Ledger, Purchase } from './ledger-schema';

export const CREATION = {
  steps: 5,
  skillPoints: 15,
  knowledges: 3,
  silver: 120,
  majors: 1,
  minors: 2,
  spells: 3,
};
const POINTS_PER_CIRCLE = 2;

/** Legend points left, by what they may buy. Only `any` goes below zero. */
export interface Points {
  skills: number;
  notAttributes: number;
  any: number;
}

/** A ledger played up to some point: what is held, and what is left to spend. */
export interface Account extends Candidate {
  points: Points;
  /** The Ranks whose one Attribute raise is used. */
  raisedAt: number[];
}

/** What the character's Hindrances change in the budget of creation. */
function creationBonus(ledger: Ledger, rulebook: Rulebook, stat: Stat): number {
  let sum = 0;
  for (const { id, severity } of ledger.hindrances)
    for (const modifier of rulebook.hindrances.get(id)?.severities[severity] ?? [])
      if (modifier.stat === stat && typeof modifier.value === 'number') sum += modifier.value;
  return sum;
}

export function hindrancePoints(ledger: Ledger, rulebook: Rulebook): number {
  const racial = racialHindrances(rulebook.races.get(ledger.race), ledger.raceKind);
  const paying = ledger.hindrances.filter(
    ({ id }, index, all) => !holds(racial, id) && !holds(all.slice(0, index), id),
  );
  const majors = paying.filter(({ severity }) => severity === 'major').length;
  return 2 * Math.min(CREATION.majors, majors) + Math.min(CREATION.minors, paying.length - majors);
}

export function stepsLeft(ledger: Ledger, rulebook: Rulebook): number {
  if (ledger.opening) return 0;
  const spent = Object.values(ledger.steps).reduce((sum, steps) => sum + steps, 0);
  return CREATION.steps + creationBonus(ledger, rulebook, 'attribute_points') - spent;
}

export function openAccount(ledger: Ledger, wildCard: boolean, rulebook: Rulebook): Account {
  const racial = rulebook.races.get(ledger.race)?.legendPoints ?? 0;
  const points: Points = ledger.opening
    ? { skills: 0, notAttributes: 0, any: ledger.opening.points }
    : {
        skills: CREATION.skillPoints + creationBonus(ledger, rulebook, 'skill_points'),
        notAttributes: racial + creationBonus(ledger, rulebook, 'legend_points'),
        any: hindrancePoints(ledger, rulebook),
      };
  return { held: openingHoldings(ledger, rulebook), wildCard, rulebook, points, raisedAt: [] };
}

export function enterCircle(account: Account, ledger: Ledger, circle: number): void {
  if (circle <= account.held.circle) return;
  account.points.any += POINTS_PER_CIRCLE * (circle - account.held.circle);
  account.held.circle = circle;
  account.held.rank = rankAt(ledger, circle);
}

function poolsFor({ what }: Pick<Advance, 'what'>): (keyof Points)[] {
  if (what === 'attribute') return ['any'];
  return what === 'skill' || what === 'knowledge'
    ? ['skills', 'notAttributes', 'any']
    : ['notAttributes', 'any'];
}

export function pointsFor(points: Points, advance: Pick<Advance, 'what'>): number {
  return poolsFor(advance).reduce((sum, pool) => sum + points[pool], 0);
}

function limitsNow(account: Account, advance: Advance, rank = account.held.rank): Requirement[] {
  const limits = limitsFor(account, advance);
  if (advance.what === 'attribute' && account.held.circle > 1)
    limits.push({ code: 'once_a_rank', met: !account.raisedAt.includes(rank) });
  return limits;
}

/** Everything that an advance asks for if it is bought next, its price aside. */
export function conditionsFor(account: Account, advance: Advance): Requirement[] {
  return [...prerequisitesFor(account, advance), ...limitsNow(account, advance)];
}

/** Takes an advance, legal or not, paying from the most restricted points first. Returns its price. */
export function spend(account: Account, advance: Advance, gift = false, rank = account.held.rank): number {
  const { held, points } = account;
  const cost = gift ? 0 : advanceCost(held, advance);
  let due = cost;
  for (const pool of poolsFor(advance)) {
    const paid = pool === 'any' ? due : Math.min(due, Math.max(0, points[pool]));
    points[pool] -= paid;
    due -= paid;
  }
  if (advance.what === 'attribute' && held.circle > 1 && !gift) account.raisedAt.push(rank);
  acquire(held, advance, account.rulebook);
  return cost;
}

/** Called before the trained Rank changes, so that a raise taken while waiting stays that of the Rank then held. */
export function dateRaises(ledger: Ledger): void {
  const raisedAt = new Set<number>();
  for (const purchase of ledger.purchases.toSorted((one, other) => one.circle - other.circle)) {
    if (purchase.advance.what !== 'attribute' || purchase.gift || purchase.circle === 1) continue;
    const rank = purchase.rank ?? rankAt(ledger, purchase.circle);
    // A second raise in one Rank was taken ahead of the next, and is left to count there.
    if (!raisedAt.has(rank) && rank < rankOfCircle(purchase.circle)) purchase.rank = rank;
    raisedAt.add(rank);
  }
}

/** One purchase as the timeline shows it. */
export interface TimelineRow {
  /** Its place in `ledger.purchases`. */
  index: number;
  purchase: Purchase;
  cost: number;
  /** The die that a Trait reached. */
  reached: Account['held']['attributes']['vigor'] | null;
  unmet: Requirement[];
}

export interface Chapter {
  circle: number;
  rank: number;
  lines: TimelineRow[];
  /** Left at the end of this Circle. */
  points: Points;
  /** What the free discipline, a non-adept's Edge or a typed-in sheet lacks. */
  unmet: { advance: Advance; conditions: Requirement[] }[];
}

function unpaidAdvances(ledger: Ledger): Advance[] {
  const { discipline, swap, opening } = ledger;
  return [
    ...(discipline !== null ? [{ what: 'discipline', id: discipline } as const] : []),
    ...(discipline === null && swap ? [{ what: 'edge', ...swap } as const] : []),
    ...(opening?.disciplines ?? []).map((id) => ({ what: 'discipline', id }) as const),
    ...(opening?.talents ?? []).map((taken) => ({ what: 'talent', ...taken }) as const),
    ...(opening?.edges ?? []).map((taken) => ({ what: 'edge', ...taken }) as const),
  ];
}

const isUnmet = ({ met }: Requirement): boolean => !met;

/** What a typed-in sheet holds more of than its Rank allows. */
function openingExcess(ledger: Ledger, wildCard: boolean, rulebook: Rulebook): Chapter['unmet'] {
  if (!ledger.opening) return [];
  const opening = { ...ledger.opening, disciplines: [], talents: [], edges: [] };
  const held = openingHoldings({ ...ledger, opening }, rulebook);
  const excess = new Map<string, Chapter['unmet'][number]>();
  for (const advance of unpaidAdvances(ledger)) {
    if (advance.what === 'discipline' && held.disciplines.includes(advance.id)) continue;
    const conditions = limitsFor({ held, wildCard, rulebook }, advance).filter(
      ({ code, met }) => code === 'rank_limit' && !met,
    );
    if (conditions.length > 0) excess.set(advance.id, { advance, conditions });
    acquire(held, advance, rulebook);
  }
  return [...excess.values()];
}

function playCircle(account: Account, due: { purchase: Purchase; index: number }[]): TimelineRow[] {
  const first = ({ purchase }: (typeof due)[number]): number =>
    purchase.advance.what === 'attribute' ? 0 : 1;
  // Attributes come first, as they set the price of skills; prerequisites are judged once the Circle is spent.
  const lines = due
    .toSorted((one, other) => first(one) - first(other))
    .map(({ purchase, index }): TimelineRow => {
      const { advance, gift, rank } = purchase;
      const unmet = gift ? [] : limitsNow(account, advance, rank).filter(isUnmet);
      const cost = spend(account, advance, gift, rank);
      const { attributes, skills } = account.held;
      const reached =
        advance.what === 'attribute'
          ? attributes[advance.id]
          : advance.what === 'skill'
            ? skills[advance.id]!
            : null;
      return { index, purchase, cost, reached, unmet };
    });
  for (const { purchase, unmet } of lines)
    if (!purchase.gift) unmet.push(...prerequisitesFor(account, purchase.advance).filter(isUnmet));
  return lines;
}

/** Plays a ledger Circle by Circle, as far as `upTo`. A purchase dated outside its Circles counts in the nearest one. */
export function replay(
  ledger: Ledger,
  wildCard: boolean,
  rulebook: Rulebook,
  upTo = Infinity,
): { account: Account; chapters: Chapter[] } {
  const account = openAccount(ledger, wildCard, rulebook);
  const start = account.held.circle;
  const end = Math.max(start, circleOf(ledger));
  const dated = ledger.purchases.map((purchase, index) => ({ purchase, index }));
  const chapters: Chapter[] = [];
  for (let circle = start; circle <= Math.min(end, Math.max(start, upTo)); circle++) {
    enterCircle(account, ledger, circle);
    const due = dated.filter(({ purchase }) => Math.min(end, Math.max(start, purchase.circle)) === circle);
    const lines = playCircle(account, due);
    const unmet = (circle === start ? unpaidAdvances(ledger) : [])
      .map((advance) => ({ advance, conditions: prerequisitesFor(account, advance).filter(isUnmet) }))
      .filter(({ conditions }) => conditions.length > 0);
    if (circle === start) unmet.push(...openingExcess(ledger, wildCard, rulebook));
    chapters.push({ circle, rank: account.held.rank, lines, points: { ...account.points }, unmet });
  }
  return { account, chapters };
}

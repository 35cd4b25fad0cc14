import {
  conditionsFor,
  enterCircle,
  openAccount,
  pointsFor,
  spend,
  stepsLeft,
  type Account,
} from '@shared/rules/character/account';
import { allMet, advanceCost, limitsFor, reaches, traitsAsked } from '@shared/rules/character/conditions';
import { holds, racialHindrances, xpForCircle } from '@shared/rules/character/holdings';
import type { Advance, Ledger } from '@shared/rules/character/ledger-schema';
import type { Discipline, Race } from '@shared/rules/content/entries';
import { COMMON_LANGUAGE, KNOWLEDGES } from '@shared/rules/content/knowledges';
import type { Rulebook } from '@shared/rules/content/rulebook';
import {
  isAttribute,
  LINKED_ATTRIBUTE,
  rankOfCircle,
  type Attribute,
  type Trait,
} from '@shared/rules/content/traits';
import type { Dice } from '@shared/rules/dice/dice';
import { stepped } from '@shared/rules/dice/die';
import { chance, pick, pickWeighted } from '@shared/rules/dice/draw';
import { archetypeOf, blended } from './archetypes';
import { basicsOf, outshines } from './basics';
import type { Archetype } from './callings/archetype';
import { drawHindrances, isOddWith } from './hindrances';
import { armsOf, mainWeapon } from './outfit';
import {
  advantageWishes,
  attributeWishes,
  edgeWishes,
  teachesMagic,
  knowledgeWishes,
  overdueWishes,
  skillWishes,
  traitsInTheWay,
  type Wish,
} from './wishes';

const CRAFTS = KNOWLEDGES.filter(({ kind }) => kind === 'craft').map(({ id }) => id);
const PERFORMING = ['storytelling', 'singing', 'music'];

export interface Calling {
  race: Race;
  discipline: Discipline | undefined;
  archetype: Archetype;
  /** The line of arms drawn from the archetype's. */
  arms: string;
  wildCard: boolean;
}

interface Career extends Calling {
  dice: Dice;
  ledger: Ledger;
  account: Account;
}

function newLedger(
  dice: Dice,
  { race, discipline, archetype }: Calling,
  circle: number,
  rulebook: Rulebook,
): Ledger {
  const raceKind = race.kinds.length > 0 ? pick(dice, race.kinds).id : null;
  const craft = pick(dice, archetype.gear.includes('instrument') ? PERFORMING : CRAFTS);
  const third = race.language ?? archetype.knowledges.find((id) => id !== craft)!;
  return {
    kind: 'ledger',
    race: race.id,
    raceKind,
    discipline: discipline?.id ?? null,
    swap: null,
    steps: {},
    knowledges: [craft, COMMON_LANGUAGE.id, third],
    hindrances: drawHindrances(dice, racialHindrances(race, raceKind), archetype, rulebook),
    opening: null,
    xp: xpForCircle(circle),
    trainedRank: rankOfCircle(circle),
    training: null,
    purchases: [],
  };
}

function drawAllowed(
  dice: Dice,
  wishes: Wish[],
  allowed: (advance: Advance) => boolean,
): Advance | undefined {
  for (;;) {
    const wish = pickWeighted(dice, wishes, ({ weight }) => weight);
    if (!wish || allowed(wish.advance)) return wish?.advance;
    wish.weight = 0;
  }
}

function suits({ account, archetype }: Career, advance: Advance): boolean {
  const odd = advance.what === 'edge' && isOddWith(account.held.hindrances, advance.id);
  return !odd && !outshines(account.held, archetype, advance) && allMet(conditionsFor(account, advance));
}

function affords({ held, points }: Account, advance: Advance): boolean {
  return advanceCost(held, advance) <= pointsFor(points, advance);
}

function mayBuy(career: Career, advance: Advance): boolean {
  return affords(career.account, advance) && suits(career, advance);
}

function buy({ account, ledger }: Career, advance: Advance): void {
  spend(account, advance);
  const bare =
    'choice' in advance && advance.choice === undefined ? { what: advance.what, id: advance.id } : advance;
  ledger.purchases.push({ circle: account.held.circle, advance: bare });
}

function buyAmong(career: Career, wishes: Wish[]): Advance | undefined {
  const advance = drawAllowed(career.dice, wishes, (one) => mayBuy(career, one));
  if (advance) buy(career, advance);
  return advance;
}

function takeStep({ account, ledger }: Career, id: Attribute): boolean {
  if (stepsLeft(ledger, account.rulebook) <= 0 || !allMet(limitsFor(account, { what: 'attribute', id })))
    return false;
  ledger.steps[id] = (ledger.steps[id] ?? 0) + 1;
  account.held.attributes[id] = stepped(account.held.attributes[id], 1);
  return true;
}

/** Raises a Trait to a die as far as creation's means go. */
function ensure(career: Career, trait: Trait, faces: number): void {
  const advance: Advance = isAttribute(trait)
    ? { what: 'attribute', id: trait }
    : { what: 'skill', id: trait };
  while (!reaches(career.account.held, trait, faces)) {
    if (isAttribute(trait) && takeStep(career, trait)) continue;
    if (!affords(career.account, advance) || !allMet(conditionsFor(career.account, advance))) return;
    buy(career, advance);
  }
}

function weaponOf({ account, arms }: Career): string | null {
  return mainWeapon(arms, account.held, account.rulebook);
}

function takeSteps(career: Career, id: Attribute, faces: number): void {
  while (!reaches(career.account.held, id, faces) && takeStep(career, id));
}

/** The first skill that they should have by now and lack, among those that `within` allows. */
function nextBasic(
  { account, archetype, arms }: Career,
  within: (one: Advance) => boolean,
): Advance | undefined {
  const { held, rulebook } = account;
  return basicsOf(held, archetype, armsOf(arms, held, rulebook))
    .filter(([id, faces]) => !reaches(held, id, faces))
    .map(([id]): Advance => ({ what: 'skill', id }))
    .find(within);
}

function chooseAttributes(career: Career): void {
  const { account, archetype, dice, discipline } = career;
  const good = discipline ? 8 : 6;
  const armed = archetype.skills
    .slice(0, 2)
    .some((skill) => skill === 'melee_weapons' || skill === 'ranged_weapons');
  takeSteps(career, LINKED_ATTRIBUTE[archetype.skills[0]!], good);
  if (armed) for (const id of ['strength', 'agility'] as const) takeSteps(career, id, 6);
  if (discipline) takeSteps(career, 'vigor', 6);
  takeSteps(career, archetype.attributes[0]!, good);
  const wishes = (): Wish[] => attributeWishes(account, archetype, traitsInTheWay(account));
  while (drawAllowed(dice, wishes(), ({ id }) => takeStep(career, id as Attribute)));
  if (armed && !reaches(account.held, 'strength', 6)) ensure(career, 'strength', 6);
  else if (chance(dice, 0.25)) buyAmong(career, wishes());
}

function chooseSkills(career: Career): void {
  const { account, archetype, dice } = career;
  const within = (one: Advance): boolean =>
    advanceCost(account.held, one) <= account.points.skills && suits(career, one);
  while (account.points.skills > 0) {
    const advance =
      nextBasic(career, within) ??
      drawAllowed(
        dice,
        [...skillWishes(account, archetype, traitsInTheWay(account)), ...knowledgeWishes(account, archetype)],
        within,
      );
    if (!advance) return;
    buy(career, advance);
  }
}

/** A non-adept's Edge, in place of a discipline. */
function chooseSwap(career: Career): void {
  const { account, archetype, dice, ledger } = career;
  const swap = drawAllowed(dice, edgeWishes(account, archetype, weaponOf(career)), (one) =>
    suits(career, one),
  );
  if (swap?.what !== 'edge') return;
  ledger.swap = swap.choice ? { id: swap.id, choice: swap.choice } : { id: swap.id };
  spend(account, swap, true);
}

function create(career: Career): void {
  const { account, discipline } = career;
  const requires = discipline?.requires;
  const asked = [...traitsAsked(requires?.traits), ...traitsAsked(requires?.anyTrait).slice(0, 1)];
  if (discipline && teachesMagic(discipline)) asked.push(['spellcasting', 8]);
  for (const [trait, faces] of asked) if (isAttribute(trait)) ensure(career, trait, faces);
  chooseAttributes(career);
  for (const [trait, faces] of asked) ensure(career, trait, faces);
  for (const id of requires?.knowledges ?? [])
    if (!account.held.knowledges.includes(id)) buy(career, { what: 'knowledge', id });
  for (const id of requires?.edges ?? [])
    if (!holds(account.held.edges, id)) buy(career, { what: 'edge', id });
  chooseSkills(career);
  if (!discipline) chooseSwap(career);
}

function spendAll(career: Career): void {
  const { account, dice } = career;
  while (pointsFor(account.points, { what: 'skill' }) > 0) {
    const { archetype } = career;
    const { held } = account;
    if (buyAmong(career, overdueWishes(account, archetype))) continue;
    const basic = held.circle > 1 && nextBasic(career, (one) => mayBuy(career, one));
    if (basic) {
      buy(career, basic);
      continue;
    }
    const inTheWay = traitsInTheWay(account);
    const raiseDue = held.circle > 1 && !account.raisedAt.includes(held.rank) && account.points.any >= 2;
    if (
      raiseDue &&
      chance(dice, held.circle % 4 === 0 ? 1 : 0.35) &&
      buyAmong(career, attributeWishes(account, archetype, inTheWay))
    )
      continue;

    const advantages =
      pointsFor(account.points, { what: 'edge' }) >= 2
        ? advantageWishes(account, archetype, weaponOf(career))
        : [];
    const lessons =
      held.circle === 1
        ? []
        : [...skillWishes(account, archetype, inTheWay), ...knowledgeWishes(account, archetype)];
    const bought =
      buyAmong(career, [...advantages, ...lessons]) ??
      buyAmong(career, skillWishes(account, archetype, inTheWay));
    if (!bought) return;
    if (bought.what === 'discipline')
      career.archetype = blended(archetype, archetypeOf(account.rulebook.disciplines.get(bought.id), null));
  }
}

/** A legal ledger, lived one Circle after another: with the same dice, a higher Circle continues a lower one. */
export function drawCareer(
  dice: Dice,
  calling: Calling,
  circle: number,
  rulebook: Rulebook,
): { ledger: Ledger; account: Account } {
  const ledger = newLedger(dice, calling, circle, rulebook);
  const account = openAccount(ledger, calling.wildCard, rulebook);
  const career: Career = { ...calling, dice, ledger, account };
  create(career);
  for (let reached = 1; reached <= circle; reached++) {
    enterCircle(account, ledger, reached);
    spendAll(career);
  }
  return { ledger, account };
}

import { z } from 'zod';
import { askRoll } from '@shared/rules/combat/ask';
import { declareAttack } from '@shared/rules/combat/attack';
import { planOrder } from '@shared/rules/combat/attack-order';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { dealDamage } from '@shared/rules/combat/damage';
import { canAct } from '@shared/rules/combat/fighter';
import { rollKind } from '@shared/rules/combat/roll-kind';
import { groupName } from '@shared/rules/combat/turns';
import { textSchema } from '@shared/rules/content/fields';
import { joined, type Text } from '@shared/text/text';
import { cardsOwed, facesComplication, hitObstacle, rangeOfCard, type Range } from './chase';
import {
  ablest,
  addDeed,
  hasDeed,
  isOfKind,
  progressOf,
  rivalOf,
  roundOf,
  SITUATION_ROLL,
  stakeSchema,
} from './progress';
import { byTheCrew, handling, runnerAt, runnersOf, stakeOf, type Runner } from './runners';
import type { Chase, Progress } from './schema';
import { collide, damageShip } from './ship-damage';
import { chaseMoveNames, partNames, rollNames } from './words';

const RANGE_PENALTIES: Record<Range, number> = { short: 0, medium: -2, long: -4 };
const SQUARES_A_PENALTY = 10;
const FORCED = 2;
const CLASHES = ['force', 'ram', 'board'] as const;
type Clash = (typeof CLASHES)[number];

/** Something that Advantage lets a runner do this round. The screen lists these, and the command and the odds make them. */
export interface ChaseMove {
  /** The same from one reading to the next. */
  id: string;
  kind: 'attack' | 'fire' | Clash;
  runner: Runner;
  target: Runner;
  label: Text;
  make(): void;
}

const clashSchema = stakeSchema.extend({ clash: z.enum(CLASHES), target: z.string() });

export const CLASH_ROLL = rollKind({
  ...SITUATION_ROLL,
  purpose: 'chase_clash',
  name: null,
  data: clashSchema,
  compulsory: false,
  resolve(rules, { prompt: { data }, roller, roll, successes }) {
    const progress = progressOf(rules.fight);
    if (successes === 0 || !isOfKind(progress, 'chase')) return;
    const target = runnerAt(rules, progress, data.target);
    if (!target) return;
    const asking = { ...handling(progress, target, rollNames.evasion), other: roller };
    askRoll(rules, target.pilot, EVASION_ROLL, { ...asking, resists: { ...roll } }, { ...data });
  },
});

export const EVASION_ROLL = rollKind({
  ...SITUATION_ROLL,
  purpose: 'chase_evasion',
  name: rollNames.evasion,
  data: clashSchema,
  resolve(rules, { prompt: { data }, beaten }) {
    const progress = progressOf(rules.fight);
    if (beaten === 0 || !isOfKind(progress, 'chase')) return;
    const [runner, target] = [data.group, data.target].map((id) => runnerAt(rules, progress, id));
    if (!runner || !target) return;
    if (data.clash === 'board') addDeed(rules, data, 'boarded');
    else if (data.clash === 'ram') {
      collide(rules, progress, target.side, runner.speed, runner.vessel?.ship.ram);
      collide(rules, progress, runner.side, runner.speed);
    } else if (beaten > 1) hitObstacle(rules, progress, target);
    else addDeed(rules, { round: data.round, side: target.side, group: target.id }, 'hampered', FORCED);
  },
});

export const SHIP_SHOT_ROLL = rollKind({
  ...SITUATION_ROLL,
  purpose: 'ship_shot',
  name: null,
  data: stakeSchema.extend({
    title: textSchema,
    dice: z.array(z.int().min(2).max(100)),
    ap: z.int(),
    heavy: z.boolean(),
    /** Whom it is aimed at, when the other side has no ship. */
    victim: z.string().optional(),
  }),
  compulsory: false,
  attack: true,
  raiseCounts: true,
  resolve(rules, { prompt: { data }, successes }) {
    const progress = progressOf(rules.fight);
    if (successes === 0 || !isOfKind(progress, 'chase')) return;
    const dice = successes > 1 ? [...data.dice, 6] : data.dice;
    const victim = data.victim === undefined ? undefined : rules.find(data.victim);
    if (victim) dealDamage(rules, victim, { title: data.title, dice: [...dice], ap: data.ap });
    else damageShip(rules, progress, rivalOf(data.side), { ...data, dice, bonus: 0 });
  },
});

interface Opening {
  rules: RulesContext;
  progress: Progress<Chase>;
  runner: Runner;
  target: Runner;
  range: Range;
}

type Offer = Pick<ChaseMove, 'kind' | 'label' | 'make'> & { key: string };

function isFree({ rules, progress }: Opening, one: Fighter): boolean {
  return canAct(one) && !hasDeed(progress, 'acted', { round: roundOf(rules), group: one.id });
}

function spend({ rules, runner }: Opening, one: Fighter): void {
  addDeed(rules, { ...stakeOf(rules, runner), group: one.id }, 'acted');
}

/** A group spreads its blows. One attacker picks among those aboard a ship, where the first offered changes each round. */
function aimsOf({ rules, target: { members } }: Opening, attackers: readonly Fighter[]): Fighter[][] {
  if (attackers.length > 1) return [members];
  const firsts = members.filter((one) => members.find(({ group }) => group === one.group) === one);
  return firsts.map((_, index) => [firsts[(index + roundOf(rules) - 1) % firsts.length]!]);
}

/** Between ships only missiles carry: blades wait for the boarding. */
function attacks(opening: Opening): Offer[] {
  const { rules, runner, target, range } = opening;
  const free = runner.members.filter((one) => isFree(opening, one));
  const isClose = range === 'short' && !(runner.vessel && target.vessel);
  return [...new Set(free.map(({ group }) => group!))].flatMap((group) => {
    const attackers = free.filter((one) => one.group === group);
    const usable = attackers[0]!.sheet.attacks.filter(({ weapon }) => isClose || weapon.range);
    return aimsOf(opening, attackers).flatMap((targets, _, aims): Offer[] => {
      const plans = usable.map((attack) => {
        const chips = attack.weapon.range ? { range, unstable: runner.trait !== 'agility' } : {};
        return planOrder(rules, { attackers, targets, attack: attack.id, chips, boosts: [] });
      });
      const rolls = plans.find(({ refusal }) => !refusal)?.rolls;
      if (!rolls) return [];
      function make(): void {
        for (const one of attackers) spend(opening, one);
        for (const roll of rolls!) declareAttack(rules, roll);
      }
      const victims = targets[0]!.group!;
      const blow = joined(
        [...(runner.vessel ? [groupName(rules, group)] : []), rolls[0]![0]!.attack.name],
        ' · ',
      );
      const label = aims.length > 1 ? joined([blow, groupName(rules, victims)], ' → ') : blow;
      return [{ key: `${group.id} ${victims.id}`, kind: 'attack', label, make }];
    });
  });
}

/** Each weapon fires once a round, served by a passenger who shoots better than the crew, if there is one. */
function shots(opening: Opening): Offer[] {
  const { rules, progress, runner, target, range } = opening;
  const { vessel } = runner;
  if (!vessel) return [];
  const trait = 'ranged_weapons';
  const lost = vessel.ship.weapons.length - vessel.weapons.length;
  return vessel.weapons.flatMap(({ name, dice, ap, heavy }, index): Offer[] => {
    const key = `${runner.id} ${index + lost}`;
    const fired = { ...stakeOf(rules, runner), group: key };
    if (hasDeed(progress, 'fired', fired)) return [];
    function make(): void {
      const gunners = runner.members.filter(
        (one) =>
          one !== runner.pilot &&
          one.sheet.wildCard &&
          isFree(opening, one) &&
          (one.sheet.skills[trait]?.faces ?? 0) >= vessel!.ship.crewDie,
      );
      const gunner = ablest(rules, gunners, null, () => ({ trait }));
      const parts = [
        { label: partNames.range, value: RANGE_PENALTIES[range] },
        {
          label: partNames.relativeSpeed,
          value: -Math.floor(Math.abs(runner.speed - target.speed) / SQUARES_A_PENALTY),
        },
      ];
      const asking = gunner
        ? ({ trait, parts, title: name } as const)
        : byTheCrew(vessel!.ship, { trait, parts, title: name });
      addDeed(rules, fired, 'fired');
      if (gunner) spend(opening, gunner);
      const aim = target.vessel ? {} : { victim: target.pilot.id };
      const data = { ...stakeOf(rules, runner), ...aim, title: name, dice: [...dice], ap, heavy };
      askRoll(rules, gunner ?? runner.pilot, SHIP_SHOT_ROLL, { ...asking, enough: 1 }, data);
    }
    return [{ key, kind: 'fire', label: name, make }];
  });
}

function clashes(opening: Opening): Offer[] {
  const { rules, progress, runner, target, range } = opening;
  if (!isFree(opening, runner.pilot)) return [];
  const isAlongside = range === 'short' && runner.vessel && target.vessel;
  return (isAlongside ? CLASHES : (['force'] as const)).map((clash) => ({
    key: clash,
    kind: clash,
    label: chaseMoveNames[clash],
    make() {
      for (const one of runner.vessel ? [runner.pilot] : runner.members) spend(opening, one);
      const asking = handling(progress, runner, chaseMoveNames[clash], [
        { label: partNames.range, value: RANGE_PENALTIES[range] },
      ]);
      const data = { ...stakeOf(rules, runner), clash, target: target.id };
      askRoll(rules, runner.pilot, CLASH_ROLL, { ...asking, other: target.pilot }, data);
    },
  }));
}

/** Its chances against those whose card is lower. Every card is dealt first, then comes a Club's complication. */
function openingsOf(
  rules: RulesContext,
  progress: Progress<Chase>,
  runner: Runner,
  runners: Runner[],
): Opening[] {
  const range = rangeOfCard(runner.card);
  if (!range || runner.out || facesComplication(rules, progress, runner)) return [];
  if (runners.some((one) => cardsOwed(rules, progress, one) > 0)) return [];
  return runners
    .filter(({ side, out, card }) => side !== runner.side && !out && (card ?? -1) < runner.card!)
    .map((target) => ({ rules, progress, runner, target, range }));
}

function moveFrom({ runner, target }: Opening, { key, ...offer }: Offer): ChaseMove {
  return { ...offer, id: `${runner.id}/${key}/${target.id}`, runner, target };
}

export function movesOf(rules: RulesContext, progress: Progress<Chase>, runner: Runner): ChaseMove[] {
  return openingsOf(rules, progress, runner, runnersOf(rules, progress)).flatMap((opening) =>
    [shots, attacks, clashes].flatMap((offers) => offers(opening)).map((offer) => moveFrom(opening, offer)),
  );
}

export function inCardOrder(runners: readonly Runner[]): Runner[] {
  return runners.toSorted(
    (one, other) => Number(one.out) - Number(other.out) || (other.card ?? -1) - (one.card ?? -1),
  );
}

/** The plainest thing left to do this round, by the highest card: shoot or strike, then board a quarry, or else force. */
export function usualMove(rules: RulesContext, progress: Progress<Chase>): ChaseMove | undefined {
  const runners = inCardOrder(runnersOf(rules, progress));
  for (const runner of runners) {
    const [opening] = openingsOf(rules, progress, runner, runners);
    if (!opening) continue;
    const clash = (wanted: Clash): Offer | undefined => clashes(opening).find(({ kind }) => kind === wanted);
    const boarding = runner.side === progress.plan.quarry ? undefined : clash('board');
    const offer = shots(opening)[0] ?? boarding ?? attacks(opening)[0] ?? clash('force');
    if (offer) return moveFrom(opening, offer);
  }
  return undefined;
}

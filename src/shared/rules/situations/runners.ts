import type { Part } from '@shared/rules/character/sheet';
import type { Asking } from '@shared/rules/combat/ask';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { paceAloft } from '@shared/rules/combat/fighter';
import { runOf } from '@shared/rules/combat/run';
import type { Group } from '@shared/rules/combat/schema';
import { groupName } from '@shared/rules/combat/turns';
import type { Trait } from '@shared/rules/content/traits';
import { die } from '@shared/rules/dice/die';
import { joined, type Text } from '@shared/text/text';
import { ablest, hasDeed, rivalOf, roundOf, standing, totalOf, type Stake } from './progress';
import { CAMPS, type Camp, type Chase, type Progress } from './schema';
import { SHIPS, type Ship } from './ships';
import { mishapNames, partNames, rollNames } from './words';

/** A riding horse, for a rider whose mount is not a character. */
export const USUAL_MOUNT = { pace: 10, runDie: 8 };
const MOST_WOUNDS = 3;
const SETBACK = -2;

/** A ship, and what has befallen it. */
export interface Vessel {
  side: Camp;
  ship: Ship;
  wounds: number;
  topSpeed: number;
  crew: number;
  weapons: Ship['weapons'];
  wrecked: boolean;
}

export function shipOfSide({ mode, ships }: Chase, side: Camp): Ship | null {
  const ship = ships[side] && SHIPS[ships[side]];
  return ship?.sails === mode ? ship : null;
}

export function vesselOf(progress: Progress<Chase>, side: Camp): Vessel | null {
  const ship = shipOfSide(progress.plan, side);
  if (!ship) return null;
  const wounds = Math.max(0, totalOf(progress, 'hull', { side }));
  return {
    side,
    ship,
    wounds: Math.min(wounds, MOST_WOUNDS),
    topSpeed: Math.ceil(ship.topSpeed / 2 ** totalOf(progress, 'slowed', { side })),
    crew: Math.max(0, ship.crew - totalOf(progress, 'hand_lost', { side })),
    weapons: ship.weapons.slice(totalOf(progress, 'weapon_lost', { side })),
    wrecked: wounds > MOST_WOUNDS || hasDeed(progress, 'wrecked', { side }),
  };
}

/** What critical hits have left it with. */
export function harmsOf(progress: Progress<Chase>, side: Camp): Text[] {
  const lasting = ['sluggish', 'slowed', 'steering', 'weapon_lost'] as const;
  return lasting.filter((harm) => hasDeed(progress, harm, { side })).map((harm) => mishapNames[harm]);
}

/** Those who move as one: a character, a group of Extras, or a ship with all aboard. */
export interface Runner {
  /** What its deeds go by: its group, or its side for a ship, whose pilot may change. */
  id: string;
  side: Camp;
  /** Who rolls, and whose group holds the card. */
  pilot: Fighter;
  group: Group;
  members: Fighter[];
  vessel: Vessel | null;
  trait: Trait;
  speed: number;
  card: number | null;
  /** Crashed, fallen or wrecked. */
  out: boolean;
}

export function mountOf(rules: RulesContext, rider: Fighter): Fighter | undefined {
  return rules.fighters.find(({ bond }) => bond?.as === 'mount' && bond.master === rider.id);
}

function gaitOf(rules: RulesContext, { mode }: Chase, one: Fighter): Pick<Runner, 'trait' | 'speed'> {
  const speedOf = (mover: Fighter): number => {
    const { squares, faces } = runOf(mover);
    return ((mode === 'air' && paceAloft(mover)) || squares) + faces;
  };
  if (mode === 'river') return { trait: 'swimming', speed: (one.sheet.skills.swimming?.faces ?? 4) / 2 };
  const flies = mode === 'air' && paceAloft(one) > 0;
  const isBeast = !one.hero && !one.sheet.race && !one.sheet.skills.riding;
  if (mode === 'foot' || flies || (mode === 'mounted' && isBeast))
    return { trait: 'agility', speed: speedOf(one) };
  const mount = mountOf(rules, one);
  return { trait: 'riding', speed: mount ? speedOf(mount) : USUAL_MOUNT.pace + USUAL_MOUNT.runDie };
}

function runnersOfSide(rules: RulesContext, progress: Progress<Chase>, side: Camp): Runner[] {
  const all = standing(rules, side);
  const vessel = vesselOf(progress, side);
  const isOut = (group: string): boolean => hasDeed(progress, 'out', { group });
  if (vessel) {
    const trait = 'air_sailing';
    const sailors = all.filter(({ sheet }) => sheet.skills[trait]);
    const chosen = progress.plan.leads[side];
    const pilot = ablest(rules, sailors.length > 0 && !chosen ? sailors : all, chosen, () => ({ trait }));
    if (!pilot) return [];
    const held = rules.fight?.groups.find((one) => one.side === side && one.card !== null);
    const group = held ?? pilot.group!;
    const out = vessel.wrecked || isOut(side);
    return [
      {
        id: side,
        side,
        pilot,
        group,
        members: all,
        vessel,
        trait,
        speed: vessel.topSpeed,
        card: group.card,
        out,
      },
    ];
  }
  return [...new Set(all.map(({ group }) => group!))].map((group) => {
    const members = all.filter((one) => one.group === group);
    const pilot = members[0]!;
    const { id, card } = group;
    return {
      id,
      side,
      pilot,
      group,
      members,
      vessel,
      card,
      out: isOut(id),
      ...gaitOf(rules, progress.plan, pilot),
    };
  });
}

/** Those who are down are not among them. */
export function runnersOf(rules: RulesContext, progress: Progress<Chase>): Runner[] {
  return CAMPS.flatMap((side) => runnersOfSide(rules, progress, side));
}

export function nameOfRunner(rules: RulesContext, { vessel, group }: Runner): Text | string {
  return vessel?.ship.name ?? groupName(rules, group);
}

export function stakeOf(rules: RulesContext, { side, id }: Runner): Stake {
  return { round: roundOf(rules), side, group: id };
}

/** The roll of a ship's own crew, which stands in for a skill that its passengers lack. */
export function byTheCrew(ship: Ship, asking: Asking): Asking {
  return {
    ...asking,
    title: asking.title && joined([asking.title, partNames.crew, ship.name], ' · '),
    fixed: { die: die(ship.crewDie), wildDie: 6, modifier: 0 },
  };
}

/** A Wild Card who can sail takes the helm; an Extra, only if as good as the crew. */
export function isAtTheHelm({ pilot: { sheet }, vessel }: Runner): boolean {
  const faces = sheet.skills.air_sailing?.faces;
  return faces !== undefined && (sheet.wildCard || faces >= (vessel?.ship.crewDie ?? 0));
}

/** A roll to keep going, with what hampers every such roll. */
export function handling(progress: Progress<Chase>, runner: Runner, title: Text, parts: Part[] = []): Asking {
  const { trait, pilot, members, vessel, side } = runner;
  const steers = !vessel || isAtTheHelm(runner);
  const all = [...parts, { label: partNames.shaken, value: steers && pilot.condition.shaken ? SETBACK : 0 }];
  if (!vessel) return { trait, title, parts: all, together: members.length > 1 };
  all.push(
    { label: partNames.hull, value: -vessel.wounds },
    { label: partNames.sluggish, value: -Number(hasDeed(progress, 'sluggish', { side })) },
    { label: partNames.steering, value: -Number(hasDeed(progress, 'steering', { side })) },
    { label: partNames.shortHanded, value: vessel.crew * 2 < vessel.ship.crew ? SETBACK : 0 },
  );
  const asking = { trait, title, parts: all, together: !pilot.sheet.wildCard };
  return steers ? asking : byTheCrew(vessel.ship, asking);
}

/** The roll that opens a round, against the best of those still running on the other side. */
export function maneuverOf(
  progress: Progress<Chase>,
  runners: Runner[],
  runner: Runner,
  round: number,
): Asking {
  const rivals = runners.filter(({ side, out }) => side === rivalOf(runner.side) && !out);
  const fastest = Math.max(0, ...rivals.map(({ speed }) => speed));
  const climbOf = ({ vessel }: Runner): number => vessel?.ship.climb ?? 0;
  const climbs = rivals.every((rival) => climbOf(runner) > climbOf(rival));
  return handling(progress, runner, rollNames.maneuver, [
    { label: partNames.faster, value: runner.speed >= 2 * fastest ? 4 : runner.speed > fastest ? 2 : 0 },
    { label: partNames.climb, value: climbs ? 2 : 0 },
    { label: partNames.difficult, value: progress.plan.difficult ? SETBACK : 0 },
    {
      label: partNames.hampered,
      value: -totalOf(progress, 'hampered', { group: runner.id, round: round - 1 }),
    },
  ]);
}

export function runnerAt(rules: RulesContext, progress: Progress<Chase>, id?: string): Runner | undefined {
  return runnersOf(rules, progress).find((runner) => runner.id === id);
}

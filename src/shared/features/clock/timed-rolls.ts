import { DAY } from '@shared/document/calendar';
import type { TimeSpent } from '@shared/document/command';
import { fighterFrom } from '@shared/document/play/fighters';
import { partyOf } from '@shared/document/play/muster';
import { fightOf } from '@shared/document/play/view';
import type { Campaign } from '@shared/document/schema';
import { undrafted } from '@shared/document/things';
import { holds } from '@shared/rules/character/holdings';
import { bestFor } from '@shared/rules/character/sheet';
import { askRoll } from '@shared/rules/combat/ask';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { isOut } from '@shared/rules/combat/fighter';
import { askNaturalHealing, needsHealing } from '@shared/rules/combat/healing';
import { BLEEDING_ROLL } from '@shared/rules/combat/incapacitation';
import { endure, strikesEachRound } from '@shared/rules/situations/hazards/exposure';
import { exposed } from './exposures';

const HEALING_DAYS = 5;
/** How many companions the Healer Edge helps, and by how much. */
const HEALER = { patients: 5, bonus: 2 };

/** A roll that time brings. The clock goes no further than `at` until it has been answered. */
export interface TimedRoll {
  at: number;
  /** One of the rounds within a minute, for which the clock does not move. */
  inRounds?: boolean;
  /** The fight whose queue it joins; null for the table's. */
  encounter: string | null;
  fighter: string;
  ask(rules: RulesContext, fighter: Fighter, spent: TimeSpent): void;
}

function askBleeding(rules: RulesContext, fighter: Fighter): void {
  if (fighter.condition.status === 'bleeding')
    askRoll(rules, fighter, BLEEDING_ROLL, { trait: 'vigor', enough: 1 });
}

/** Each minute, in a fight too: the clock's minutes come on top of its rounds. */
function bleedingRolls(campaign: Campaign): TimedRoll[] {
  const roll = { at: campaign.clock.minutes + 1, ask: askBleeding };
  const characters = Object.values(undrafted(campaign.characters))
    .filter(({ role, condition }) => role !== 'template' && condition.status === 'bleeding')
    .map(({ id }) => ({ ...roll, encounter: fightOf(campaign, id), fighter: id }));
  const copies = Object.values(undrafted(campaign.encounters)).flatMap(({ id: encounter, fight }) =>
    (fight?.groups ?? [])
      .flatMap(({ members }) => members)
      .filter(({ condition }) => condition?.status === 'bleeding')
      .map(({ id }) => ({ ...roll, encounter, fighter: id })),
  );
  return [...characters, ...copies];
}

export function healingDueAt(fighter: Pick<Fighter, 'sheet' | 'condition'>, from: number): number {
  const wait = bestFor(fighter.sheet.modifiers.regeneration) > 0 ? DAY : HEALING_DAYS * DAY;
  return (fighter.condition.healingSince ?? from) + wait;
}

/** The heroes who need it and whom another's Healer Edge helps, the worst hurt first. */
function nursedHeroes(campaign: Campaign): string[] {
  const party = partyOf(campaign).map((id) => fighterFrom(campaign, campaign.characters[id]!, null, null));
  const isHealer = ({ sheet }: Fighter): boolean => holds(sheet.edges, 'healer');
  return party
    .filter((one) => needsHealing(one) && !isHealer(one))
    .sort((one, other) => other.condition.wounds - one.condition.wounds)
    .slice(0, HEALER.patients * party.filter((one) => isHealer(one) && !isOut(one)).length)
    .map(({ id }) => id);
}

function convalescence(nursed: boolean): TimedRoll['ask'] {
  return (rules, fighter, { healing }) => {
    if (!needsHealing(fighter)) return;
    fighter.condition.healingSince = rules.now;
    askNaturalHealing(rules, fighter, healing + (nursed ? HEALER.bonus : 0));
  };
}

/** It starts the count of days for whoever has none yet. */
function healingRolls(campaign: Campaign): TimedRoll[] {
  const now = campaign.clock.minutes;
  let nursed: string[] | undefined;
  return Object.values(undrafted(campaign.characters)).flatMap(({ id, role, condition }) => {
    if (role === 'template' || (condition.wounds === 0 && condition.status === 'fit')) return [];
    const fighter = fighterFrom(campaign, campaign.characters[id]!, null, null);
    if (!needsHealing(fighter)) return [];
    fighter.condition.healingSince ??= now;
    const ask = convalescence((nursed ??= nursedHeroes(campaign)).includes(id));
    return { at: healingDueAt(fighter, now), encounter: null, fighter: id, ask };
  });
}

function hazardRolls(campaign: Campaign): TimedRoll[] {
  return exposed(campaign).flatMap(({ character, exposure }) => {
    const { id } = character;
    const { next, peril } = exposure.data;
    const inRounds = strikesEachRound(character, exposure);
    if (next === null) return [];
    const ask: TimedRoll['ask'] = (rules, fighter) => endure(rules, fighter, peril);
    return { at: next, inRounds, encounter: fightOf(campaign, id), fighter: id, ask };
  });
}

/** The next roll of each kind for everybody, from the clock as it stands. */
export function timedRolls(campaign: Campaign): TimedRoll[] {
  return [...bleedingRolls(campaign), ...healingRolls(campaign), ...hazardRolls(campaign)];
}

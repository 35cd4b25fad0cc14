import type { TimeSpent } from '@shared/document/command';
import { fighterFrom } from '@shared/document/play/fighters';
import { partyOf } from '@shared/document/play/muster';
import { fightOf, viewRules } from '@shared/document/play/view';
import type { Campaign } from '@shared/document/schema';
import { undrafted } from '@shared/document/things';
import { holds } from '@shared/rules/character/holdings';
import { bestFor } from '@shared/rules/character/sheet';
import { askRoll } from '@shared/rules/combat/ask';
import type { Condition } from '@shared/rules/combat/condition';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { ROUNDS_A_MINUTE } from '@shared/rules/combat/effects';
import { isOut } from '@shared/rules/combat/fighter';
import {
  askNaturalHealing,
  askRegeneration,
  needsHealing,
  regeneratesFast,
} from '@shared/rules/combat/healing';
import { BLEEDING_ROLL } from '@shared/rules/combat/incapacitation';
import { DAY } from '@shared/rules/content/units';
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

type Roller = Pick<TimedRoll, 'encounter' | 'fighter'>;

function askBleeding(rules: RulesContext, fighter: Fighter): void {
  if (fighter.condition.status === 'bleeding')
    askRoll(rules, fighter, BLEEDING_ROLL, { trait: 'vigor', enough: 1 });
}

function regenerateForAMinute(rules: RulesContext, fighter: Fighter): void {
  askRegeneration(rules, fighter, ROUNDS_A_MINUTE);
}

/** The fighters in this condition, among the characters and in fights, with the queue that their rolls join. */
function fightersWho(campaign: Campaign, fits: (condition: Condition) => boolean): Roller[] {
  const characters = Object.values(undrafted(campaign.characters))
    .filter(({ role, condition }) => role !== 'template' && fits(condition))
    .map(({ id }) => ({ encounter: fightOf(campaign, id), fighter: id }));
  const copies = Object.values(undrafted(campaign.encounters)).flatMap(({ id: encounter, fight }) =>
    (fight?.groups ?? [])
      .flatMap(({ members }) => members)
      .filter(({ condition }) => condition && fits(condition))
      .map(({ id }) => ({ encounter, fighter: id })),
  );
  return [...characters, ...copies];
}

/** The clock's minutes come on top of a fight's rounds. */
function minuteRolls(campaign: Campaign): TimedRoll[] {
  const at = campaign.clock.minutes + 1;
  const views = new Map<string | null, RulesContext>();
  const bleeding = fightersWho(campaign, ({ status }) => status === 'bleeding');
  const regenerating = fightersWho(campaign, ({ wounds, status }) => wounds > 0 || status !== 'fit').filter(
    ({ encounter, fighter: id }) => {
      if (!views.has(encounter)) views.set(encounter, viewRules(campaign, encounter));
      const fighter = views.get(encounter)!.find(id);
      return fighter && regeneratesFast(fighter) && needsHealing(fighter);
    },
  );
  return [
    ...bleeding.map((roller) => ({ ...roller, at, ask: askBleeding })),
    ...regenerating.map((roller) => ({ ...roller, at, ask: regenerateForAMinute })),
  ];
}

export function healingDueAt(fighter: Pick<Fighter, 'sheet' | 'condition'>, from: number): number {
  if (regeneratesFast(fighter)) return from + 1;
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
    if (regeneratesFast(fighter)) return [];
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
  return [...minuteRolls(campaign), ...healingRolls(campaign), ...hazardRolls(campaign)];
}

import { morningsBetween } from '@shared/document/calendar';
import type { CommandContext } from '@shared/document/command';
import { heroesOf } from '@shared/document/play/muster';
import { openRules } from '@shared/document/play/play';
import { fightOf } from '@shared/document/play/view';
import type { Campaign } from '@shared/document/schema';
import { undrafted } from '@shared/document/things';
import { bonusFor } from '@shared/rules/character/sheet';
import type { Condition, Ending } from '@shared/rules/combat/condition';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { DYING, effectOf, expireWhere, ROUNDS_A_MINUTE } from '@shared/rules/combat/effects';
import type { Spent } from '@shared/rules/content/feat';
import { isOfASession } from '@shared/rules/powers/uses';
import { report } from '@shared/rules/combat/events';
import { ALWAYS } from '@shared/rules/combat/fighter';
import { regainKarma } from '@shared/rules/combat/pools';
import { injuryNames } from '@shared/rules/combat/words/combat';

function renewSessionUses(campaign: Campaign): void {
  const renew = (spent: Spent, draft: () => Spent): void => {
    for (const tally of Object.keys(spent)) if (isOfASession(tally)) delete draft()[tally];
  };
  const { characters, treasures, encounters } = campaign;
  for (const { id, spent } of Object.values(undrafted(treasures))) renew(spent, () => treasures[id]!.spent);
  for (const { id, condition } of Object.values(undrafted(characters)))
    renew(condition.spent, () => characters[id]!.condition.spent);
  for (const { id, fight } of Object.values(undrafted(encounters)))
    for (const { condition } of fight ? encounters[id]!.fight!.groups.flatMap(({ members }) => members) : [])
      if (condition) renew(condition.spent, () => condition.spent);
}

/** Karma and Bennies are not carried over, and the GM gets one Benny per hero. */
export function startGameSession(campaign: Campaign, context: CommandContext): void {
  for (const { id, condition } of Object.values(undrafted(campaign.characters)))
    if (condition.karmaSpent !== 0 || condition.benniesSpent !== 0)
      Object.assign(campaign.characters[id]!.condition, { karmaSpent: 0, benniesSpent: 0 });
  renewSessionUses(campaign);
  campaign.table.gmBennies = heroesOf(campaign).length;
  report(openRules(campaign, null, context), 'pools_reset', null, campaign.table.gmBennies);
}

function isAtRest(condition: Condition): boolean {
  const { wounds, shaken, status, injuries, effects, karmaSpent } = condition;
  const whole = wounds === 0 && status === 'fit' && !shaken && injuries.length === 0;
  return status === 'dead' || (whole && effects.length === 0 && karmaSpent <= 0);
}

function getOverInjuries(rules: RulesContext, fighter: Fighter): void {
  const { condition } = fighter;
  const over = condition.injuries.filter(({ until }) => until !== null && until <= rules.now);
  if (over.length > 0) condition.injuries = condition.injuries.filter((injury) => !over.includes(injury));
  for (const { kind } of over) report(rules, 'injury_over', fighter, 0, injuryNames[kind]);
}

function runDown(rules: RulesContext, fighter: Fighter, endings: readonly Ending[], minutes: number): void {
  const over = endings.filter((ends) =>
    'left' in ends ? (ends.left -= minutes * ROUNDS_A_MINUTE) <= 0 : ends.on === 'round_end',
  );
  if (over.length > 0) expireWhere(rules, fighter, (ends) => over.includes(ends));
}

/** A paused fight counts no rounds, but poison does not wait for it. */
function runDownDying(rules: RulesContext, fighter: Fighter, minutes: number): void {
  const dying = effectOf(fighter, DYING);
  if (dying) runDown(rules, fighter, [dying.ends], minutes);
}

/** A context in which no turn opens. The rolls that it asks for queue behind those waiting. */
function betweenTurns(campaign: Campaign, encounterId: string | null, context: CommandContext): RulesContext {
  const rules = openRules(campaign, encounterId, context);
  return Object.assign(rules, { fight: null, cursor: rules.queue.prompts.length });
}

/**
 * What the clock's moving does to everybody's condition.
 * In the fight on the table, a minute is ten rounds. Those in a paused one keep what is counted in rounds.
 */
export function passRecoveryTime(
  campaign: Campaign,
  from: number,
  to: number,
  context: CommandContext,
): void {
  if (to <= from) return;
  const fighting = new Set<string>();
  for (const { id, fight } of Object.values(undrafted(campaign.encounters))) {
    const members = fight?.groups.flatMap((group) => group.members) ?? [];
    for (const member of members) fighting.add(member.id);
    if (members.some(({ condition }) => condition?.shaken))
      for (const group of campaign.encounters[id]!.fight!.groups)
        for (const { condition } of group.members) if (condition) condition.shaken = false;
    const isRunning = id === campaign.table.current;
    if (!isRunning && !members.some(({ condition }) => condition?.effects.length)) continue;
    const rules = betweenTurns(campaign, id, context);
    for (const fighter of rules.fighters) {
      const isCopy = fighter.member!.condition !== null;
      if (isCopy) expireWhere(rules, fighter, (ends) => ends.on === 'clock' && ends.at <= to);
      if (isRunning) {
        // First, or what lasts while its bearer is Shaken would be renewed.
        fighter.condition.shaken = false;
        runDown(
          rules,
          fighter,
          fighter.condition.effects.map(({ ends }) => ends),
          to - from,
        );
      } else if (isCopy) runDownDying(rules, fighter, to - from);
    }
  }
  const rules = betweenTurns(campaign, null, context);
  const mornings = morningsBetween(from, to);
  for (const { id, role, condition } of Object.values(undrafted(campaign.characters))) {
    if (role === 'template' || isAtRest(condition)) continue;
    const fighter = rules.find(id)!;
    const busy = fighting.has(id);
    expireWhere(rules, fighter, (ends) =>
      ends.on === 'clock' ? ends.at <= to : !busy && ends.on !== 'never',
    );
    if (!fightOf(campaign, id)) {
      fighter.condition.shaken = false;
      runDownDying(rules, fighter, to - from);
    }
    getOverInjuries(rules, fighter);
    const regained = regainKarma(
      fighter,
      mornings * bonusFor(fighter.sheet.modifiers.karma_daily, null, ALWAYS),
    );
    if (regained > 0) report(rules, 'karma_gained', fighter, regained);
  }
}

import { leaveFight } from '@shared/rules/combat/aftermath';
import type { RulesContext } from '@shared/rules/combat/context';
import { loseSource } from '@shared/rules/combat/lapse';
import type { CommandContext } from '../command';
import type { Campaign } from '../schema';
import { handBack, setAside, takeUpFight } from './aside';
import { openRules } from './play';
import { fightOf } from './view';

/** Runs what takes fighters out of a fight, and leaves what they have in any other fight untouched. */
export function leaving<T>(campaign: Campaign, encounter: string, leave: () => T): T {
  const members = campaign.encounters[encounter]?.fight?.groups.flatMap((group) => group.members) ?? [];
  const named = members.filter(({ condition }) => !condition).map(({ id }) => id);
  takeUpFight(campaign, encounter);
  const result = leave();
  handBack(campaign, named);
  return result;
}

function disband(rules: RulesContext): void {
  for (const fighter of rules.fighters) leaveFight(rules, fighter);
}

/** Removes a thing from the campaign, once nothing that hangs on it is left on anybody. */
export function withdrawThing(
  campaign: Campaign,
  { kind, id }: { kind: string; id: string },
  context: CommandContext,
  remove: () => void,
): void {
  if (kind === 'encounter' && campaign.encounters[id]?.fight)
    return leaving(campaign, id, () => {
      disband(openRules(campaign, id, context));
      remove();
    });
  if (kind === 'character' && campaign.characters[id]) {
    const rules = openRules(campaign, fightOf(campaign, id), context);
    loseSource(rules, rules.find(id)!);
    setAside(campaign, id);
    for (const { party } of Object.values(campaign.maps)) delete party[id];
  }
  remove();
}

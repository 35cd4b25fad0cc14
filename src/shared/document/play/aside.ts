import { freshCondition, type Condition } from '@shared/rules/combat/condition';
import type { Fighter } from '@shared/rules/combat/context';
import { restate } from '@shared/rules/combat/effects';
import { asideSchema, type Fight, type Member } from '@shared/rules/combat/schema';
import { asideOf, outOfFight, putOn } from '@shared/rules/kinds/aside';
import type { Campaign } from '../schema';
import { undrafted } from '../things';
import { sheetOf } from './sheets';

function membersOf(fight: Fight | null): Member[] {
  return fight?.groups.flatMap(({ members }) => members) ?? [];
}

/** A character's places in the fights under way, that on the table first. */
export function placesInFights(campaign: Campaign, character: string): Member[] {
  const isTheirs = ({ id }: Member): boolean => id === character;
  const isCurrent = (id: string): number => Number(id === campaign.table.current);
  return Object.values(undrafted(campaign.encounters))
    .filter(({ fight }) => membersOf(fight).some(isTheirs))
    .sort((first, second) => isCurrent(second.id) - isCurrent(first.id))
    .map(({ id }) => membersOf(campaign.encounters[id]!.fight).find(isTheirs)!);
}

/** Leaves with the fight that a character was playing all that belongs to it. `next` is their place in another. */
export function setAside(campaign: Campaign, character: string, next?: Member): void {
  const condition = campaign.characters[character]?.condition;
  const played = placesInFights(campaign, character).filter((member) => member !== next && !member.aside);
  if (!condition || played.length === 0) return;
  for (const member of played) member.aside = asideOf(undrafted(condition));
  putOn(condition, asideOf(freshCondition()));
}

/** As a character would come to a new fight, for whoever only looks ahead. */
export function conditionAfresh(campaign: Campaign, character: string, present: Condition): Condition {
  return placesInFights(campaign, character).every(({ aside }) => aside) ? present : outOfFight(present);
}

/** Those who have just joined a fight bring nothing from a paused one but what lasts. */
export function comeAfresh(campaign: Campaign, fighters: readonly Fighter[]): void {
  for (const fighter of fighters) {
    if (fighter.member!.condition) continue;
    setAside(campaign, fighter.id, fighter.member!);
    fighter.base = sheetOf(campaign, fighter.id);
    restate(fighter);
  }
}

function takeUp(campaign: Campaign, member: Member): void {
  const aside = undrafted(member.aside);
  const condition = campaign.characters[member.id]?.condition;
  if (!aside || !condition) return;
  setAside(campaign, member.id, member);
  delete member.aside;
  putOn(condition, asideSchema.parse(aside));
}

/** Gives its characters back what they had in this fight. */
export function takeUpFight(campaign: Campaign, encounter: string): void {
  for (const member of membersOf(campaign.encounters[encounter]?.fight ?? null)) takeUp(campaign, member);
}

/** Sends those who have left a fight back to any other that waits for them. */
export function handBack(campaign: Campaign, characters: readonly string[]): void {
  for (const id of characters) {
    const [waiting] = placesInFights(campaign, id);
    if (waiting) takeUp(campaign, waiting);
  }
}

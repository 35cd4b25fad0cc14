import type { Profile } from '@shared/rules/character/schema';
import { UNDEALT } from '@shared/rules/combat/cards';
import { endAbsence } from '@shared/rules/combat/absence';
import { freshCondition, type Condition } from '@shared/rules/combat/condition';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { report } from '@shared/rules/combat/events';
import { hasArrived, isActive, isLeader, nextSerial, underEffects } from '@shared/rules/combat/fighter';
import { partSchema, type RosterEntry, type Group, type Member } from '@shared/rules/combat/schema';
import { dealCards, groupName } from '@shared/rules/combat/turns';
import { combatRefusals } from '@shared/rules/combat/words/combat';
import { magicSchema } from '@shared/rules/magic/schema';
import { putBeside } from '@shared/rules/map/moves';
import { refuse } from '@shared/text/refusal';
import type { Campaign, Character } from '../schema';
import { NO_RELATIONS } from '../relations-schema';
import { findThing, undrafted } from '../things';
import { comeAfresh } from './aside';
import { pairWithRider, saddleUp } from './mounts';
import { sheetOf } from './sheets';

const MOST_FIGHTERS = 500;

const NO_MAGIC = magicSchema.parse({});

export function characterIn(campaign: Campaign, id: string | null): Character | undefined {
  return id === null ? undefined : (findThing(campaign, { kind: 'character', id }) as Character | undefined);
}

/** A copy as a character, for its sheet or its spells. Editing it changes nothing. */
export function asCharacter(profile: Profile, condition: Condition): Character {
  return { magic: NO_MAGIC, relations: NO_RELATIONS, ...undrafted(profile), condition: undrafted(condition) };
}

/** The character behind a fighter: the campaign's own, or a copy. */
export function characterOf(campaign: Campaign, { id, group, condition }: Fighter): Character {
  return group?.profile ? asCharacter(group.profile, condition) : campaign.characters[id]!;
}

export function fighterFrom(
  campaign: Campaign,
  character: Character,
  group: Group | null,
  member: Member | null,
): Fighter {
  const base = sheetOf(campaign, character);
  const condition = member?.condition ?? character.condition;
  return {
    id: member?.id ?? character.id,
    name: member?.number ? `${character.name} ${member.number}` : character.name,
    base,
    sheet: underEffects(base, undrafted(condition)),
    condition,
    hero: character.role === 'hero',
    bond: character.bond,
    group,
    member,
  };
}

/** A member whose character was deleted sits out, and is back if the character is restored. */
export function fightersOf(
  campaign: Campaign,
  group: Group,
  members: readonly Member[] = group.members,
): Fighter[] {
  return members.flatMap((member) => {
    const { profile } = group;
    const character =
      profile && member.condition ? asCharacter(profile, member.condition) : characterIn(campaign, member.id);
    return character ? [fighterFrom(campaign, character, group, member)] : [];
  });
}

export function copyOf(character: Character): NonNullable<Group['profile']> {
  const copy: Partial<Character> = { ...undrafted(character) };
  delete copy.condition;
  return copy as Profile;
}

const TALLY = { dealt: 0, taken: 0, felled: 0, spent: 0 };

/** Adds copies to a group, numbered after every other of the same name. */
export function addCopies(
  campaign: Campaign,
  rules: RulesContext,
  group: Group,
  count: number,
  numbered: boolean,
): Fighter[] {
  const namesakes = rules
    .fight!.groups.filter(({ profile }) => profile?.name === group.profile!.name)
    .flatMap(({ members }) => members);
  const last = namesakes.reduce((most, { number }) => Math.max(most, number, 1), 0);
  // One that was alone in this group is now its first.
  for (const member of group.members) member.number ||= 1;
  for (let index = 1; index <= count; index++) {
    const number = numbered || last > 0 ? last + index : 0;
    group.members.push({ id: `fighter-${nextSerial(rules)}`, number, condition: freshCondition(), ...TALLY });
  }
  return seat(rules, fightersOf(campaign, group, group.members.slice(-count)));
}

function seat(rules: RulesContext, fighters: Fighter[]): Fighter[] {
  if (rules.fighters.push(...fighters) > MOST_FIGHTERS)
    refuse('too_many', combatRefusals.tooMany(MOST_FIGHTERS));
  rules.leaders.push(...fighters.filter(isLeader));
  return fighters;
}

export type Joining = Partial<Omit<RosterEntry, 'id'>> & {
  /** The group on whose card it acts. */
  follows?: string | null;
  /** Whom it appears next to, on a map. */
  beside?: Fighter;
};

function addGroup(rules: RulesContext, joining: Joining, who: Pick<Group, 'character' | 'profile'>): Group {
  const { groups } = rules.fight!;
  groups.push({
    ...partSchema.parse(joining),
    ...who,
    id: `group-${nextSerial(rules)}`,
    members: [],
    follows: joining.follows ?? null,
    ...UNDEALT,
  });
  return groups.at(-1)!;
}

/** Heroes, named NPCs and spirits come as themselves, once. Templates, and anybody asked for several times, are copied. */
function addFighters(campaign: Campaign, rules: RulesContext, joining: Joining): Fighter[] {
  const { count = 1 } = joining;
  const character = characterIn(campaign, joining.character ?? null);
  if (character && !joining.profile && character.role !== 'template' && count === 1) {
    if (rules.fighters.some(({ id }) => id === character.id)) return [];
    const group = addGroup(rules, joining, { character: character.id, profile: null });
    group.members.push({ id: character.id, number: 0, condition: null, ...TALLY });
    return seat(rules, fightersOf(campaign, group));
  }
  const profile = undrafted(joining.profile) ?? (character && copyOf(character));
  if (!profile) return [];
  const who = { character: character?.id ?? null, profile };
  const sizes = profile.wildCard || profile.bond?.as === 'mount' ? Array<number>(count).fill(1) : [count];
  return sizes.flatMap((size) => addCopies(campaign, rules, addGroup(rules, joining, who), size, count > 1));
}

/** Each takes the square that was prepared for it. */
export function enlist(campaign: Campaign, rules: RulesContext, joining: Joining): Fighter[] {
  const fighters = addFighters(campaign, rules, joining);
  fighters.forEach(({ member }, index) => {
    const at = joining.squares?.[index];
    if (at) member!.at = { x: at.x, y: at.y };
  });
  return fighters;
}

/** Mounts and animal companions act on their master's card. */
export function tieBeasts(rules: RulesContext, fighters: readonly Fighter[]): void {
  for (const beast of fighters) {
    pairWithRider(rules, beast);
    const { bond, group } = beast;
    const master = bond && rules.fighters.find(({ id }) => id === bond.master);
    if (master && group && master.group !== group) group.follows ??= master.group!.id;
  }
}

/** Its master, or else its side, the standing first. It must not show where one of them hides. */
function companyOf(rules: RulesContext, { bond, group }: Fighter): Fighter[] {
  const isMaster = (one: Fighter): boolean => one.id === bond?.master || one.group!.id === group!.follows;
  const side = rules.fighters.filter(
    (one) => one.group!.side === group!.side && !one.group!.hidden && hasArrived(rules, one.group!),
  );
  return [...rules.fighters.filter(isMaster), ...side.filter((one) => isActive(rules, one)), ...side];
}

/** Brings somebody into the fight under way, with a card for this round unless they follow another's. */
export function joinFight(campaign: Campaign, rules: RulesContext, joining: Joining): Fighter[] {
  const fight = rules.fight ?? refuse('no_fight', combatRefusals.noFight);
  const fighters = enlist(campaign, rules, joining);
  comeAfresh(campaign, fighters);
  for (const fighter of fighters) endAbsence(fight, fighter);
  tieBeasts(rules, fighters);
  saddleUp(rules, fighters);
  for (const fighter of fighters)
    putBeside(rules, fighter, joining.beside ? [joining.beside] : companyOf(rules, fighter));
  for (const group of new Set(fighters.map((fighter) => fighter.group!)))
    if (hasArrived(rules, group)) report(rules, 'arrives', { name: groupName(rules, group) });
  if (!fight.dealing) dealCards(rules, fight);
  for (const fighter of fighters) rules.hooks.joined?.(rules, fighter);
  return fighters;
}

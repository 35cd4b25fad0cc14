import { z } from 'zod';
import type { CommandContext } from '@shared/document/command';
import type { NewId } from '@shared/document/ids';
import { characterIn, copyOf } from '@shared/document/play/fighters';
import { rulebookOf } from '@shared/document/rulebook';
import { characterSchema, type Campaign } from '@shared/document/schema';
import { need } from '@shared/document/things';
import { compileSheet } from '@shared/rules/character/compile';
import type { Profile } from '@shared/rules/character/schema';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { fighterOf } from '@shared/rules/combat/fighter';
import {
  entrySchema,
  sideSchema,
  type RosterEntry,
  type Fight,
  type Group,
} from '@shared/rules/combat/schema';
import { groupOf } from '@shared/rules/combat/turns';
import { combatRefusals } from '@shared/rules/combat/words/combat';
import { idSchema } from '@shared/rules/content/fields';
import { refuse } from '@shared/text/refusal';
import type { Text } from '@shared/text/text';

/** Names the fight. */
export const inFight = z.object({ encounter: idSchema });
/** Names the fight, or none for what happens from a sheet. */
export const anywhere = z.object({ encounter: idSchema.nullable().default(null) });

export const fightersSchema = z.array(idSchema).min(1).max(500);
export const bonusSchema = z.int().min(-99).max(99);

export function fightIn(rules: RulesContext): Fight {
  return rules.fight ?? refuse('no_fight', combatRefusals.noFight);
}

export function groupIn(rules: RulesContext, id: string): Group {
  return groupOf(fightIn(rules), id) ?? refuse('no_fighter', combatRefusals.noFighter);
}

export function fightersIn(rules: RulesContext, ids: readonly string[]): Fighter[] {
  return [...new Set(ids)].map((id) => fighterOf(rules, id));
}

function nameIn(campaign: Campaign, encounter: string | null, id: string): string {
  const groups = encounter === null ? [] : (campaign.encounters[encounter]?.fight?.groups ?? []);
  for (const { profile, members } of groups) {
    const member = members.find((one) => one.id === id);
    if (profile && member) return member.number ? `${profile.name} ${member.number}` : profile.name;
  }
  return characterIn(campaign, id)?.name ?? '';
}

interface Naming {
  encounter: string | null;
  fighter?: string;
  fighters?: string[];
}

/** Labels an undo step with the first fighter that the command names. */
export function fighterLabel(step: (name: string) => Text): (input: Naming, campaign: Campaign) => Text {
  return ({ encounter, fighter, fighters = [] }, campaign) =>
    step(nameIn(campaign, encounter, fighter ?? fighters[0] ?? '') + (fighters.length > 1 ? '…' : ''));
}

const madeUpSchema = characterSchema.omit({ id: true, condition: true }).nullable().default(null);

/** A character of the campaign, or a profile made for the occasion, such as a generator's. */
export const recruitSchema = entrySchema.omit({ id: true }).extend({
  profile: madeUpSchema,
  /** What that profile rides. */
  mount: madeUpSchema,
  /** That profile becomes a character of the campaign, in the same step. */
  kept: z.boolean().optional(),
  /** By default, heroes are on theirs and everybody else is a foe. */
  side: sideSchema.optional(),
});

type Recruit = z.output<typeof recruitSchema>;

function entryFor(
  campaign: Campaign,
  recruit: Omit<Recruit, 'mount' | 'kept'>,
  { newId }: CommandContext,
): RosterEntry {
  const character = recruit.profile ? null : need(campaign, 'character', recruit.character ?? '');
  const master = characterIn(campaign, character?.bond?.master ?? null);
  return {
    ...recruit,
    id: newId('entry'),
    side: recruit.side ?? ((master ?? character)?.role === 'hero' ? 'heroes' : 'foes'),
    profile: recruit.profile && { ...recruit.profile, id: newId('foe') },
  };
}

/** A recruit's place in a roster, then their mount's. A hero chooses whether to bring theirs. */
export function entriesFor(
  campaign: Campaign,
  { mount, kept, ...recruit }: Recruit,
  context: CommandContext,
): RosterEntry[] {
  if (kept && recruit.profile) {
    const id = context.newId('character');
    campaign.characters[id] = characterSchema.parse({ ...recruit.profile, id });
    return [entryFor(campaign, { ...recruit, profile: null, character: id }, context)];
  }
  const rider = entryFor(campaign, recruit, context);
  if (rider.profile) return mount ? [rider, mountEntry(campaign, rider, mount, context.newId)] : [rider];
  const own = Object.values(campaign.characters).find(
    ({ bond, condition }) =>
      bond?.as === 'mount' && bond.master === rider.character && condition.status === 'fit',
  );
  const { role } = need(campaign, 'character', rider.character!);
  if (!own || role === 'hero') return [rider];
  const beast = role === 'template' ? { character: null, profile: copyOf(own) } : { character: own.id };
  return [rider, { ...rider, id: context.newId('entry'), ...beast }];
}

/** A copied mount, with what its rider's talents give it. */
export function mountFor<Mount extends Omit<Profile, 'id'>>(
  campaign: Campaign,
  rider: Profile,
  mount: Mount,
  master: string,
): Mount {
  const gifts = compileSheet(rider, rulebookOf(campaign)).modifiers.mount_wound_levels ?? [];
  const overrides = [
    // What a former rider gave it goes with them.
    ...mount.overrides.filter(({ stat }) => !mount.bond || stat !== 'wound_levels'),
    ...gifts.map(({ value }) => ({ stat: 'wound_levels' as const, value })),
  ];
  return { ...mount, overrides, bond: { master, as: 'mount' } };
}

/** Until the fight pairs each copy with a rider, the mount's master is the rider's profile. */
export function mountEntry(
  campaign: Campaign,
  rider: RosterEntry,
  mount: Omit<Profile, 'id'>,
  newId: NewId,
): RosterEntry {
  const beast = mountFor(campaign, rider.profile!, mount, rider.profile!.id);
  return { ...rider, id: newId('entry'), profile: { ...beast, id: newId('foe') } };
}

import type { Prerequisites, Talent } from '@shared/rules/content/entries';
import { isLanguage } from '@shared/rules/content/knowledges';
import type { Rulebook } from '@shared/rules/content/rulebook';
import { isAttribute, LINKED_ATTRIBUTE, traitSchema, type Trait } from '@shared/rules/content/traits';
import { stepOf } from '@shared/rules/dice/die';
import { holds, type Holdings } from './holdings';
import type { Advance, Taken } from './ledger-schema';
import { traitDie } from './sheet';

const D12_STEP = 5;
/** Edges that improve a Trait already at d12. */
const NEEDS_D12 = new Set(['professional']);
/** Talents held at most once for each Rank above the first. */
const LIMITED_BY_RANK = new Set(['durability', 'spell_matrix']);

/** One thing that an advance asks of a character. */
export type Need =
  | { code: 'rank'; rank: number }
  | { code: 'trait'; trait: Trait; faces: number }
  | { code: 'any_trait'; traits: [Trait, number][] }
  | { code: 'edge' | 'talent' | 'knowledge' | 'race' | 'hindered'; id: string }
  | { code: 'cap'; faces: number }
  | { code: 'rank_limit'; most: number }
  | { code: 'wild_card' | 'adept' | 'listed' | 'new' | 'choice' | 'once_a_rank' };
export type Requirement = Need & { met: boolean };

export interface Candidate {
  held: Holdings;
  wildCard: boolean;
  rulebook: Rulebook;
}

export function reaches(held: Holdings, trait: Trait, faces: number): boolean {
  return stepOf(traitDie(held, trait)) >= faces / 2 - 1;
}

export function traitsAsked(traits: Prerequisites['traits']): [Trait, number][] {
  return traits ? (Object.entries(traits) as [Trait, number][]) : [];
}

/** A Linguist speaks as many languages as their Smarts die has faces. */
function isFreeLanguage({ edges, knowledges, attributes }: Holdings, id: string): boolean {
  return (
    holds(edges, 'linguist') &&
    isLanguage(id) &&
    knowledges.filter(isLanguage).length < attributes.smarts.faces
  );
}

export function advanceCost(held: Holdings, advance: Advance): number {
  if (advance.what === 'knowledge') return isFreeLanguage(held, advance.id) ? 0 : 1;
  if (advance.what !== 'skill') return 2;
  const now = held.skills[advance.id];
  return now && stepOf(now) >= stepOf(held.attributes[LINKED_ATTRIBUTE[advance.id]]) ? 2 : 1;
}

export function prerequisitesOf({ held, wildCard }: Candidate, requires: Prerequisites): Requirement[] {
  const list: Requirement[] = [];
  if (requires.rank > 1) list.push({ code: 'rank', rank: requires.rank, met: held.rank >= requires.rank });
  for (const [trait, faces] of traitsAsked(requires.traits))
    list.push({ code: 'trait', trait, faces, met: reaches(held, trait, faces) });
  if (requires.anyTrait) {
    const traits = traitsAsked(requires.anyTrait);
    list.push({
      code: 'any_trait',
      traits,
      met: traits.some(([trait, faces]) => reaches(held, trait, faces)),
    });
  }
  for (const id of requires.edges ?? []) list.push({ code: 'edge', id, met: holds(held.edges, id) });
  for (const id of requires.knowledges ?? [])
    list.push({ code: 'knowledge', id, met: held.knowledges.includes(id) });
  if (requires.race) list.push({ code: 'race', id: requires.race, met: held.race === requires.race });
  if (requires.wildCard) list.push({ code: 'wild_card', met: wildCard });
  if (requires.adept) list.push({ code: 'adept', met: held.adept });
  return list;
}

/** Whether an adept's disciplines, or Polyvalence, open this talent to them. */
function isListed({ held, rulebook }: Candidate, { id, choice }: Taken): boolean {
  if (id === 'enchanting' || (id === 'durability' && rulebook.settings.durabilityForAll)) return true;
  if (holds(held.edges, 'versatility')) return true;
  return held.disciplines.some((one) => {
    const discipline = rulebook.disciplines.get(one);
    if (!discipline?.talents.includes(id)) return false;
    return id !== 'summoning' || !choice || !discipline.summons || discipline.summons === choice;
  });
}

function edgePrerequisites(candidate: Candidate, entry: Talent, { choice }: Taken): Requirement[] {
  const { held, rulebook } = candidate;
  const list = prerequisitesOf(candidate, entry.requires);
  const trait = entry.choice === 'trait' ? traitSchema.safeParse(choice).data : undefined;
  if (trait && NEEDS_D12.has(entry.id))
    list.push({ code: 'trait', trait, faces: 12, met: reaches(held, trait, 12) });
  for (const condition of list) {
    // Expert builds on Professional in the same Trait, not in any.
    if (condition.code === 'edge' && choice && entry.choice === rulebook.edges.get(condition.id)?.choice)
      condition.met = held.edges.some((edge) => edge.id === condition.id && edge.choice === choice);
  }
  for (const { id } of held.hindrances)
    if (rulebook.hindrances.get(id)?.excludesEdges?.includes(entry.id))
      list.push({ code: 'hindered', id, met: false });
  return list;
}

/** What an advance asks for that may be met before or after it, within the same Circle. */
export function prerequisitesFor(candidate: Candidate, advance: Advance): Requirement[] {
  const { held, rulebook } = candidate;
  switch (advance.what) {
    case 'skill':
      return advance.id === 'summoning'
        ? [{ code: 'talent', id: 'summoning', met: holds(held.talents, 'summoning') }]
        : [];
    case 'discipline': {
      const entry = rulebook.disciplines.get(advance.id);
      return entry ? prerequisitesOf(candidate, entry.requires) : [];
    }
    case 'talent': {
      const entry = rulebook.talents.get(advance.id);
      if (!entry) return [];
      const open: Requirement = held.adept
        ? { code: 'listed', met: isListed(candidate, advance) }
        : { code: 'adept', met: false };
      return [...prerequisitesOf(candidate, entry.requires), open];
    }
    case 'edge': {
      const entry = rulebook.edges.get(advance.id);
      return entry ? edgePrerequisites(candidate, entry, advance) : [];
    }
    default:
      return [];
  }
}

function advantageLimits(
  held: Holdings,
  list: Taken[],
  entry: Talent | undefined,
  { id, choice }: Taken,
): Requirement[] {
  if (!entry) return [];
  const same = list.filter((taken) => taken.id === id);
  const twice = entry.repeatable
    ? !!entry.choice && same.some((taken) => taken.choice === choice)
    : same.length > 0;
  const limits: Requirement[] = [{ code: 'new', met: !twice }];
  if (entry.choice && entry.choice !== 'text') limits.push({ code: 'choice', met: !!choice });
  if (list === held.talents && LIMITED_BY_RANK.has(id) && held.rank >= entry.requires.rank)
    limits.push({ code: 'rank_limit', most: held.rank - 1, met: same.length < held.rank - 1 });
  return limits;
}

/** What forbids an advance because of what is already held. */
export function limitsFor({ held, rulebook }: Candidate, advance: Advance): Requirement[] {
  switch (advance.what) {
    case 'attribute':
    case 'skill': {
      const cap = isAttribute(advance.id) ? rulebook.races.get(held.race ?? '')?.caps[advance.id] : undefined;
      const met = stepOf(traitDie(held, advance.id)) < (cap ? cap / 2 - 1 : D12_STEP);
      const limits: Requirement[] = [{ code: 'cap', faces: cap ?? 12, met }];
      if (
        (advance.id === 'strength' || advance.id === 'vigor') &&
        held.circle > 1 &&
        holds(held.hindrances, 'elderly')
      )
        limits.push({ code: 'hindered', id: 'elderly', met: false });
      return limits;
    }
    case 'knowledge':
      return [{ code: 'new', met: !held.knowledges.includes(advance.id) }];
    case 'discipline':
      return [
        { code: 'new', met: !held.disciplines.includes(advance.id) },
        { code: 'rank_limit', most: held.rank, met: held.disciplines.length < held.rank },
      ];
    case 'talent':
      return advantageLimits(held, held.talents, rulebook.talents.get(advance.id), advance);
    case 'edge':
      return advantageLimits(held, held.edges, rulebook.edges.get(advance.id), advance);
  }
}

export function allMet(conditions: readonly Requirement[]): boolean {
  return conditions.every(({ met }) => met);
}

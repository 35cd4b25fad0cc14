import type { Account } from '@shared/rules/character/account';
import { reaches, traitsAsked } from '@shared/rules/character/conditions';
import { holds, type Holdings } from '@shared/rules/character/holdings';
import type { Advance } from '@shared/rules/character/ledger-schema';
import { traitDie } from '@shared/rules/character/sheet';
import type { Discipline, Edge, Talent } from '@shared/rules/content/entries';
import { isHomebrew } from '@shared/rules/content/homebrew';
import { isLanguage } from '@shared/rules/content/knowledges';
import type { Rulebook } from '@shared/rules/content/rulebook';
import {
  ATTRIBUTES,
  isAttribute,
  LINKED_ATTRIBUTE,
  type Skill,
  type Trait,
} from '@shared/rules/content/traits';
import { stepOf } from '@shared/rules/dice/die';
import { ceilingOf, isUnlikely } from './basics';
import type { Archetype } from './callings/archetype';

/** Something that an NPC might buy next, and how much they want it. */
export interface Wish {
  advance: Advance;
  weight: number;
}

const PASTIMES: Skill[] = [
  'notice',
  'melee_weapons',
  'stealth',
  'persuasion',
  'riding',
  'swimming',
  'climbing',
  'healing',
];
const ANYBODYS_EDGES = [
  'luck',
  'alertness',
  'combat_reflexes',
  'nerves_of_steel',
  'brave',
  'elan',
  'tough_as_nails',
  'followers',
];
/** How much a Trait's next step is wanted, by the step that it stands at. */
const APPETITE = [1.6, 2, 1, 0.45, 0.25];

/** The same for an Attribute, from d4 up: most people are rounded before they are outstanding. */
const ATTRIBUTE_APPETITE = [3, 1, 0.25, 0.06];
/** Without these, a magician of some Rank would not play like one. */
const SIGNATURE_TALENTS = ['spell_matrix', 'summoning'];

const byPlace = (place: number): number => 1 / (1 + place * 0.6);

export function teachesMagic({ grants }: Discipline): boolean {
  return grants.edges?.includes('arcane_magic') ?? false;
}

function disciplinesOf({ held, rulebook }: Account): Discipline[] {
  return held.disciplines.map((id) => rulebook.disciplines.get(id)).filter((one) => one !== undefined);
}

/** The Traits that stand between an adept and the talents of this Rank and the next. */
export function traitsInTheWay(account: Account): Set<Trait> {
  const { held, rulebook } = account;
  const short = new Set<Trait>();
  for (const { talents } of disciplinesOf(account))
    for (const id of talents) {
      const requires = rulebook.talents.get(id)?.requires;
      if (!requires || requires.rank > held.rank + 1 || holds(held.talents, id)) continue;
      for (const [trait, faces] of traitsAsked(requires.traits))
        if (!reaches(held, trait, faces)) short.add(trait);
    }
  return short;
}

export function attributeWishes({ held }: Account, archetype: Archetype, inTheWay: Set<Trait>): Wish[] {
  const key = [...archetype.attributes.slice(0, 2), LINKED_ATTRIBUTE[archetype.skills[0]!]];
  const best = Math.max(...key.map((id) => stepOf(held.attributes[id])));
  return ATTRIBUTES.map((id) => {
    const tooSoon = held.rank === 1 && reaches(held, id, 10);
    const isKey = key.includes(id);
    const outshines = held.adept && !isKey && stepOf(held.attributes[id]) >= best;
    const ambition = tooSoon || outshines ? 1e-6 : isKey ? held.rank ** 2 : 1;
    const appetite = Math.min(3, ambition * (ATTRIBUTE_APPETITE[stepOf(held.attributes[id]) - 1] ?? 0));
    const weight =
      appetite *
      (2 * byPlace(archetype.attributes.indexOf(id)) + (inTheWay.has(id) ? 3 : id === 'vigor' ? 0.7 : 0));
    return { advance: { what: 'attribute', id }, weight };
  });
}

export function skillWishes({ held }: Account, archetype: Archetype, inTheWay: Set<Trait>): Wish[] {
  const mayGrow = (id: Skill): boolean =>
    !isUnlikely(held, archetype, id) && !reaches(held, id, ceilingOf(held, archetype, id));
  const wanted = new Set([...archetype.skills, ...PASTIMES].filter(mayGrow));
  for (const trait of inTheWay) if (!isAttribute(trait)) wanted.add(trait);
  return [...wanted].map((id) => {
    const place = archetype.skills.indexOf(id);
    const step = stepOf(traitDie(held, id));
    const dear = step >= stepOf(held.attributes[LINKED_ATTRIBUTE[id]]);
    // The first skill is a calling: it keeps growing, and leads the others.
    const calling = place === 0 ? (step < 2 + held.rank ? 12 : 1) : 0;
    const care = (place < 0 ? 0.12 / (1 + step * step) : 2.2 * byPlace(place)) + (inTheWay.has(id) ? 1.2 : 0);
    return {
      advance: { what: 'skill', id },
      weight: calling + care * (APPETITE[step] ?? 0) * (dear ? 0.45 : 1),
    };
  });
}

export function knowledgeWishes({ held }: Account, archetype: Archetype): Wish[] {
  const next = archetype.knowledges.find((id) => !held.knowledges.includes(id));
  return next
    ? [{ advance: { what: 'knowledge', id: next }, weight: held.knowledges.length < 4 ? 1.5 : 0.4 }]
    : [];
}

function choiceFor(
  entry: Talent,
  account: Account,
  archetype: Archetype,
  weapon: string | null,
): string | undefined {
  if (entry.choice === 'trait') return archetype.skills[0];
  if (entry.choice === 'weapon') return weapon ?? undefined;
  if (entry.id === 'scholar')
    return (
      archetype.knowledges
        .filter((id) => !isLanguage(id) && account.held.knowledges.includes(id))
        .slice(0, 2)
        .join(', ') || undefined
    );
  if (entry.choice !== 'spirits') return undefined;
  const callers = disciplinesOf(account).filter(({ talents }) => talents.includes(entry.id));
  const untaken = callers.find(
    ({ summons }) => !account.held.talents.some(({ choice }) => choice === summons),
  );
  return (untaken ?? callers[0])?.summons ?? 'elementals';
}

function talentWishes(account: Account, archetype: Archetype): Wish[] {
  const { held, rulebook, wildCard } = account;
  const lives = held.talents.filter(({ id }) => id === 'durability').length;
  const weights = new Map([['durability', wildCard ? 5 / (1 + lives) : 0]]);
  if (holds(held.edges, 'arcane_magic')) weights.set('enchanting', 1.5);
  if (holds(held.edges, 'versatility'))
    for (const id of ['avoid_blow', 'lionheart', 'wood_skin', 'astral_sight']) weights.set(id, 8);
  for (const { talents } of disciplinesOf(account))
    for (const id of talents) weights.set(id, SIGNATURE_TALENTS.includes(id) ? 120 : 20);
  const wishes: Wish[] = [];
  for (const [id, weight] of weights) {
    const entry = rulebook.talents.get(id);
    if (!entry || entry.requires.rank > held.rank || (!entry.repeatable && holds(held.talents, id))) continue;
    wishes.push({
      advance: { what: 'talent', id, choice: choiceFor(entry, account, archetype, null) },
      weight,
    });
  }
  return wishes;
}

/** An adept learns a talent of their discipline for each Rank before anything else. */
export function overdueWishes(account: Account, archetype: Archetype): Wish[] {
  const taught = disciplinesOf(account)[0]?.talents ?? [];
  const { talents, rank } = account.held;
  if (talents.filter(({ id }) => taught.includes(id)).length >= Math.min(rank, taught.length)) return [];
  return talentWishes(account, archetype).filter(({ advance }) => taught.includes(advance.id));
}

const sequels = new WeakMap<Rulebook, Edge[]>();

/** Edges that improve on another, and homebrew ones, which no archetype names. */
function unnamedEdges(rulebook: Rulebook): Edge[] {
  let edges = sequels.get(rulebook);
  if (!edges) {
    edges = [...rulebook.edges.values()].filter(({ id, replaces }) => replaces || isHomebrew(id));
    sequels.set(rulebook, edges);
  }
  return edges;
}

function edgeWeights(held: Holdings, archetype: Archetype, rulebook: Rulebook): Map<string, number> {
  const weights = new Map(ANYBODYS_EDGES.map((id) => [id, 0.15]));
  for (const { id, replaces } of unnamedEdges(rulebook))
    if (!replaces || holds(held.edges, replaces)) weights.set(id, replaces ? 0.3 * held.rank : 0.6);
  archetype.edges.forEach((id, place) => weights.set(id, 3 * byPlace(place / 2)));
  weights.set('professional', 5);
  if (held.adept) weights.set('versatility', 0.8);
  return weights;
}

export function edgeWishes(account: Account, archetype: Archetype, weapon: string | null): Wish[] {
  const { held, rulebook } = account;
  const wishes: Wish[] = [];
  for (const [id, weight] of edgeWeights(held, archetype, rulebook)) {
    const entry = rulebook.edges.get(id);
    if (!entry || entry.requires.rank > held.rank || holds(held.edges, id)) continue;
    wishes.push({
      advance: { what: 'edge', id, choice: choiceFor(entry, account, archetype, weapon) },
      weight,
    });
  }
  return wishes;
}

/** A further discipline close to the first: one that asks only for what the adept already practises. */
function disciplineWishes(account: Account, archetype: Archetype): Wish[] {
  const { held, rulebook } = account;
  if (held.rank < 3 || held.disciplines.length !== 1) return [];
  const caster = holds(held.edges, 'arcane_magic');
  const practised = archetype.skills.slice(0, 4) as Trait[];
  return [...rulebook.disciplines.values()]
    .filter((one) => teachesMagic(one) === caster)
    .filter(({ requires }) =>
      traitsAsked(requires.traits).every(([trait]) => isAttribute(trait) || practised.includes(trait)),
    )
    .map(({ id }) => ({ advance: { what: 'discipline', id }, weight: 0.2 }));
}

export function advantageWishes(account: Account, archetype: Archetype, weapon: string | null): Wish[] {
  return [
    ...(account.held.adept ? talentWishes(account, archetype) : []),
    ...edgeWishes(account, archetype, weapon),
    ...disciplineWishes(account, archetype),
  ];
}

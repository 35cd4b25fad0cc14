import type { Character } from '@shared/document/schema';
import { livingFirst } from '@shared/features/characters/death';
import { circleOfBuild, disciplinesOf } from '@shared/rules/character/holdings';
import type { Rulebook } from '@shared/rules/content/rulebook';
import { rankOfCircle } from '@shared/rules/content/traits';
import { rankName, sheetTerms } from '@shared/rules/content/words';
import { uiWords } from '@shared/text/common';
import { compareNames } from '@shared/text/text';
import type { Option, Words } from '@renderer/ui';
import { byName } from '@renderer/widgets/characters/options';

export const LISTED_ROLES = ['hero', 'npc', 'template'] as const;
export type ListedRole = (typeof LISTED_ROLES)[number];

/** Spirits have a screen of their own. */
export function listedCharacters(characters: Record<string, Character>): Character[] {
  const all = Object.values(characters);
  return LISTED_ROLES.flatMap((role) => all.filter((one) => one.role === role).sort(livingFirst));
}

const FACETS = {
  tag: ({ tags }: Character) => tags,
  race: ({ build }: Character) => [build.race],
  discipline: ({ build }: Character) => disciplinesOf(build),
  rank: ({ build }: Character) => (circleOfBuild(build) > 0 ? [rankOfCircle(circleOfBuild(build))] : []),
  wildCard: ({ wildCard }: Character) => [wildCard],
};

export interface Filter {
  facet: keyof typeof FACETS;
  value: unknown;
  label: Words;
}

export function passes(character: Character, { facet, value }: Filter): boolean {
  return (FACETS[facet](character) as unknown[]).includes(value);
}

/** The filters that would still leave somebody, beyond those chosen. */
export function filterOptions(
  all: readonly Character[],
  rulebook: Rulebook,
  chosen: readonly Filter[],
): Option<Filter>[] {
  const left = all.filter((one) => chosen.every((filter) => passes(one, filter)));
  const offer = (facet: Filter['facet'], group: Words, values: [unknown, Words][]): Option<Filter>[] => {
    const present = new Set<unknown>(left.flatMap((one): unknown[] => FACETS[facet](one)));
    return values
      .filter(
        ([value]) =>
          present.has(value) && !chosen.some((filter) => filter.facet === facet && filter.value === value),
      )
      .map(([value, label]) => ({ value: { facet, value, label }, label, group }));
  };
  const tags = [...new Set(left.flatMap((one) => one.tags))].sort(compareNames);
  return [
    ...offer(
      'tag',
      uiWords.tags,
      tags.map((tag) => [tag, tag]),
    ),
    ...offer(
      'race',
      sheetTerms.race,
      byName(rulebook.races.values()).map(({ id, name }) => [id, name]),
    ),
    ...offer(
      'discipline',
      sheetTerms.discipline,
      byName(rulebook.disciplines.values()).map(({ id, name }) => [id, name]),
    ),
    ...offer(
      'rank',
      sheetTerms.rank,
      [1, 2, 3, 4, 5].map((rank) => [rank, rankName(rank)]),
    ),
    ...offer('wildCard', sheetTerms.wildCard, [
      [true, sheetTerms.wildCard],
      [false, sheetTerms.extra],
    ]),
  ];
}

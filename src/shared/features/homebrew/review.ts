import { allThings, idsIn, type FoundThing } from '@shared/document/references';
import { rulebookOf } from '@shared/document/rulebook';
import type { Campaign } from '@shared/document/schema';
import type { Discipline, Talent } from '@shared/rules/content/entries';
import { HOMEBREW_SECTIONS, type HomebrewEntry, type HomebrewSection } from '@shared/rules/content/homebrew';
import { doesNothing } from '@shared/rules/content/homebrew-drafts';
import { isOnList, type Rulebook } from '@shared/rules/content/rulebook';
import type { Text } from '@shared/text/text';
import { homebrewWarnings } from './words';

function disciplineWarnings({ id, grants }: Discipline, rulebook: Rulebook): Text[] {
  const spellless =
    grants.edges?.includes('arcane_magic') &&
    ![...rulebook.spells.values()].some((spell) => isOnList(spell, [id], rulebook));
  return [
    ...(rulebook.disciplines.get(id)!.talents.length === 0 ? [homebrewWarnings.noTalent] : []),
    ...(spellless ? [homebrewWarnings.noSpell] : []),
  ];
}

/** What looks unfinished in a homebrew entry. It is saved and usable all the same. */
export function warningsOf(section: HomebrewSection, entry: HomebrewEntry, rulebook: Rulebook): Text[] {
  const warnings: Text[] = [];
  if (!entry.name.fr.trim() || !entry.name.en.trim()) warnings.push(homebrewWarnings.unnamed);
  if ((section === 'talents' || section === 'edges') && doesNothing(entry as Talent))
    warnings.push(homebrewWarnings.noEffect);
  if (
    section === 'talents' &&
    ![...rulebook.disciplines.values()].some(({ talents }) => talents.includes(entry.id))
  )
    warnings.push(homebrewWarnings.untaught);
  if (section === 'disciplines') warnings.push(...disciplineWarnings(entry as Discipline, rulebook));
  const gone = (id: string): boolean =>
    id.startsWith('homebrew-') && !HOMEBREW_SECTIONS.some((one) => rulebook[one].has(id));
  if ([...idsIn(entry)].some(gone)) warnings.push(homebrewWarnings.dangling);
  return warnings;
}

/** Who a change to a homebrew entry reaches: those who name it, and those whom another entry grants it to. */
export function affectedBy(campaign: Campaign, id: string): FoundThing[] {
  const rulebook = rulebookOf(campaign);
  const givers = HOMEBREW_SECTIONS.flatMap((section) => [...rulebook[section].values()]).flatMap((entry) =>
    'grants' in entry && entry.grants ? [{ id: entry.id, given: idsIn(entry.grants) }] : [],
  );
  const carriers = new Set([id]);
  for (const carried of carriers)
    for (const giver of givers) if (giver.given.has(carried)) carriers.add(giver.id);
  return allThings(campaign).filter(({ thing }) =>
    [...carriers].some((carrier) => idsIn(thing).has(carrier)),
  );
}

import { KNOWLEDGES } from '@shared/rules/content/knowledges';
import type { Rulebook } from '@shared/rules/content/rulebook';
import { spiritOf } from '@shared/rules/content/spirits';
import { traitSchema } from '@shared/rules/content/traits';
import { rankName, sheetTerms, traitNames } from '@shared/rules/content/words';
import { inBoth, joined, verbatim, type Text } from '@shared/text/text';
import type { Need } from './conditions';
import { isSomebody, type Faced } from './emblem';
import { circleOfBuild, disciplinesOf } from './holdings';
import type { Advance, Taken, TakenHindrance } from './ledger-schema';
import type { Persona, Gender, Profile } from './schema';
import type { Missing } from './sheet';
import { servantOf } from '@shared/rules/content/passions';
import { isOccupation, OCCUPATION_NAMES } from './occupations';
import { feminineNames, identityWords, needWords } from './words';

const KNOWLEDGE_NAMES = new Map(KNOWLEDGES.map(({ id, name }) => [id, name]));

/** A knowledge is held as a catalogue id or as the GM's own words. */
export function knowledgeLabel(knowledge: string): Text {
  return KNOWLEDGE_NAMES.get(knowledge) ?? verbatim(knowledge);
}

export function entryName(rulebook: Rulebook, section: Missing['section'], id: string): Text {
  return rulebook[section].get(id)?.name ?? identityWords.removedEntry;
}

export function choiceLabel(choice: string, rulebook: Rulebook): Text {
  const trait = traitSchema.safeParse(choice).data;
  if (trait) return traitNames[trait];
  if (choice === 'elementals' || choice === 'dead') return identityWords[choice];
  return rulebook.gear.get(choice)?.name ?? joined(choice.split(', ').map(knowledgeLabel));
}

function qualified(name: Text, details: (Text | string)[]): Text {
  return details.length > 0 ? inBoth((language) => `${name[language]} (${joined(details)[language]})`) : name;
}

export function takenLabel(section: 'talents' | 'edges', { id, choice }: Taken, rulebook: Rulebook): Text {
  return qualified(entryName(rulebook, section, id), choice ? [choiceLabel(choice, rulebook)] : []);
}

/** Talents or Edges as a sheet lists them: what is held twice is named once, with its count. */
export function takenLabels(
  section: 'talents' | 'edges',
  list: readonly Taken[],
  rulebook: Rulebook,
): { id: string; label: Text }[] {
  return list.flatMap((taken, index) => {
    const same = (other: Taken): boolean => other.id === taken.id && other.choice === taken.choice;
    if (list.findIndex(same) < index) return [];
    const count = list.filter(same).length;
    const label = takenLabel(section, taken, rulebook);
    return [{ id: taken.id, label: count > 1 ? joined([label, `×${count}`], ' ') : label }];
  });
}

export function hindranceLabel({ id, severity, note }: TakenHindrance, rulebook: Rulebook): Text {
  return qualified(
    entryName(rulebook, 'hindrances', id),
    note ? [sheetTerms[severity], note] : [sheetTerms[severity]],
  );
}

export function advanceLabel(advance: Advance, rulebook: Rulebook): Text {
  switch (advance.what) {
    case 'attribute':
    case 'skill':
      return traitNames[advance.id];
    case 'knowledge':
      return knowledgeLabel(advance.id);
    case 'discipline':
      return entryName(rulebook, 'disciplines', advance.id);
    default:
      return takenLabel(`${advance.what}s`, advance, rulebook);
  }
}

export function needLabel(need: Need, rulebook: Rulebook): Text {
  switch (need.code) {
    case 'rank':
      return joined([sheetTerms.rank, rankName(need.rank)], ' ');
    case 'trait':
      return joined([traitNames[need.trait], `d${need.faces}`], ' ');
    case 'any_trait':
      return joined(
        need.traits.map(([trait, faces]) => needLabel({ code: 'trait', trait, faces }, rulebook)),
        needWords.or,
      );
    case 'edge':
    case 'race':
      return entryName(rulebook, `${need.code}s`, need.id);
    case 'talent':
      return needWords.talent(entryName(rulebook, 'talents', need.id));
    case 'knowledge':
      return knowledgeLabel(need.id);
    case 'hindered':
      return needWords.without(entryName(rulebook, 'hindrances', need.id));
    case 'cap':
      return needWords.cap(need.faces);
    case 'rank_limit':
      return needWords.rankLimit(need.most);
    default:
      return needWords[need.code];
  }
}

function agreed(id: string, name: Text | undefined, gender: Gender | null): Text[] {
  if (!name) return [];
  return [
    gender === 'female' && Object.hasOwn(feminineNames, id) ? { ...name, fr: feminineNames[id]! } : name,
  ];
}

export function occupationLabel({
  occupation,
  passion,
  gender,
}: Pick<Persona, 'occupation' | 'passion' | 'gender'>): Text[] {
  const id = occupation ?? (passion && 'questor');
  if (!id) return [];
  if (!isOccupation(id)) return [verbatim(id)];
  const { name, feminine } = OCCUPATION_NAMES[id];
  const title = gender === 'female' ? { ...name, fr: feminine } : name;
  return [passion && id === 'questor' ? servantOf(title, passion) : title];
}

/** "Naine · Sorcière · Cercle 5". It reads the build alone, so a long list can show it without compiling sheets. */
export function identityLabel(who: Faced & Pick<Profile, 'persona'>, rulebook: Rulebook): Text {
  const { build, persona, magic } = who;
  if (magic?.spirit) return spiritOf(magic.spirit.kind).name;
  const { gender } = persona;
  const circle = circleOfBuild(build);
  const callings = disciplinesOf(build).flatMap((id) =>
    agreed(id, rulebook.disciplines.get(id)?.name, gender),
  );
  const parts = [
    ...agreed(build.race ?? '', rulebook.races.get(build.race ?? '')?.name, gender),
    ...(callings.length > 0 ? [joined(callings, ' / ')] : []),
    ...occupationLabel(persona),
    ...(circle > 0 ? [joined([sheetTerms.circle, `${circle}`], '\u00a0')] : []),
  ];
  if (parts.length > 0) return joined(parts, ' · ');
  if (build.kind === 'block' && build.horror) return identityWords.horror;
  return isSomebody(who) ? identityWords.noRace : identityWords.creature;
}

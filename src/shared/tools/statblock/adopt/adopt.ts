import { blockSchema, profileSchema, type Profile } from '@shared/rules/character/schema';
import { TEXT_LIMITS } from '@shared/rules/content/fields';
import { ATTRIBUTES } from '@shared/rules/content/traits';
import { sheetTerms, traitNames } from '@shared/rules/content/words';
import { verbatim, type Text } from '@shared/text/text';
import { knowledgeHeldAs } from '../choices';
import { entryKey } from '../piece';
import type { Reading } from '../reading';
import { nameAndDetail } from '../text/brackets';
import type { TracedPart } from '../trace';
import { keyOf } from '../vocabulary';
import { statblockWords } from '../words';
import { adoptSpecial } from './abilities';
import { withHindrancesSorted } from './advantages';
import { keptAs, record, taken, type Draft, type AdoptionContext } from './draft';
import { adoptGear } from './gear';
import { doubtHiddenRules, TACTICS } from './hidden';
import { adoptList, adoptSpells, adoptUnlabelled } from './lists';
import { allNamed } from './names';
import { adoptSkills } from './skills';
import { adoptTotals } from './totals';

export interface Imported {
  reading: Reading;
  profile: Profile;
  /** There is no doubt only when it is empty: every part that was guessed, left over or dropped by the reader has one. */
  warnings: Text[];
  parts: TracedPart[];
  /** The names that the source gives to the catalogue's gear, by possession. */
  writtenNames: ReadonlyMap<string, string>;
}

const SAYS_WILD_CARD =
  /\b(?<!if )wild[ -]?cards?\b|\([^()]*\b(?:wc|joker)\b|\b(?:est une?|sont des|comme une?) jokers?\b/i;

/** Its warnings are those that no outcome holds. */
type Adopted = Omit<Imported, 'parts'> & Pick<Draft, 'outcomes'>;

function adoptOrigin(draft: Draft, { race, disciplines }: Reading): void {
  const { block, rulebook, notes, language } = draft;
  const asNote = (list: 'race' | 'disciplines', term: Text, name: string): void => {
    notes.push(`${term[language]}: ${name}`);
    record(draft, list, name, keptAs('notes', statblockWords.keptAsText(term, [name])));
  };
  if (race !== null) {
    const [kin] = allNamed(rulebook.races, race);
    // Another setting's troll is not this game's, and must not gain its Hindrances.
    const agrees = (kin?.grants.hindrances ?? []).every(({ id }) =>
      block.hindrances.some((held) => held.id === id),
    );
    block.race = kin && agrees ? kin.id : null;
    if (kin && agrees) record(draft, 'race', race, taken('race', kin.name));
    else asNote('race', sheetTerms.race, race);
  }
  for (const name of disciplines) {
    const [discipline] = allNamed(rulebook.disciplines, name);
    if (discipline) {
      block.disciplines.push(discipline.id);
      record(draft, 'disciplines', name, taken('disciplines', discipline.name));
    } else asNote('disciplines', sheetTerms.discipline, name);
  }
}

function adoptEntries(draft: Draft, reading: Reading): void {
  const { block } = draft;
  block.circle = reading.circle ?? 0;
  block.knowledges = reading.knowledges.map(knowledgeHeldAs);
  adoptSkills(draft, reading.skills);
  for (const section of ['hindrances', 'edges', 'talents'] as const)
    adoptList(draft, section, reading[section]);
  adoptOrigin(draft, reading);
  adoptSpells(draft, reading.spells);
  for (const attack of reading.attacks) {
    const assigned = reading.assigned.includes(entryKey('attacks', attack));
    record(draft, 'attacks', attack, adoptSpecial(draft, attack, assigned ? 'assigned' : 'attacks'));
  }
  adoptGear(draft, reading);
  for (const ability of reading.abilities)
    record(draft, 'abilities', ability, adoptSpecial(draft, ability, 'abilities'));
  for (const { name, detail } of reading.text.map(nameAndDetail)) block.specials.push({ name, text: detail });
}

/** A line too long for its field is cut there, and kept whole in the notes. */
function withinLimits<T>(value: T, notes: string[]): T {
  return JSON.parse(JSON.stringify(value), (key, field: unknown) => {
    if (typeof field !== 'string' || field.length <= TEXT_LIMITS.line || key === 'text') return field;
    notes.push(field);
    return field.slice(0, TEXT_LIMITS.line);
  }) as T;
}

/** Matches a reading to this game's rules. Stated numbers stay as stated, and what has no rule stays as text. */
export function adopt(reading: Reading, setting: AdoptionContext): Adopted {
  const { rulebook, language } = setting;
  const block = blockSchema.parse({ kind: 'block', attributes: reading.attributes, skills: {} });
  const warnings = [...reading.warnings];
  const draft: Draft = {
    ...setting,
    name: reading.name ?? '',
    entryNames: new Set(
      reading.abilities.map((one) => keyOf(nameAndDetail(one).name.replace(/[\d +-]+$/, ''))),
    ),
    stated: reading.stated,
    block,
    spells: [],
    possessions: [],
    writtenNames: new Map(),
    outcomes: new Map(),
    wornArmor: 0,
    notes: [],
    warnings,
  };
  if (reading.name === null) warnings.push(statblockWords.noName);
  for (const attribute of ATTRIBUTES)
    if (!block.attributes[attribute]) warnings.push(statblockWords.noAttribute(traitNames[attribute]));
  adoptEntries(draft, reading);
  const rest = adoptUnlabelled(draft, reading);
  adoptTotals(draft);
  doubtHiddenRules(draft, reading);
  if (
    reading.wildCard === null &&
    [draft.name, ...rest, ...reading.notes, ...reading.abilities].some((line) => SAYS_WILD_CARD.test(line))
  )
    warnings.push(statblockWords.mayBeWildCard);

  const tactics = reading.notes.filter((line) => TACTICS.test(line));
  const notes = [...new Set([...rest, ...reading.notes, ...draft.notes])].filter(
    (line) => !tactics.includes(line),
  );
  const { spells, possessions, outcomes, writtenNames } = draft;
  const fields = withinLimits(
    { name: reading.name ?? statblockWords.unnamed[language], build: block, spells, possessions },
    notes,
  );
  const wildCard = reading.wildCard ?? false;
  const role = wildCard ? 'npc' : 'template';
  const profile = profileSchema.parse({
    id: 'import',
    role,
    wildCard,
    ...fields,
    persona: {
      tactics: verbatim(
        tactics
          .map((line) => line.replace(TACTICS, ''))
          .join(' ')
          .slice(0, TEXT_LIMITS.prose),
      ),
    },
    notes: notes.join('\n\n').slice(0, TEXT_LIMITS.prose),
  });
  return { reading: withHindrancesSorted(reading, rulebook), profile, warnings, outcomes, writtenNames };
}

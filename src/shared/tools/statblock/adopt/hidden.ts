import type { Ability } from '@shared/rules/content/entries';
import { fold, verbatim, type Text } from '@shared/text/text';
import { clauseWordsOf } from '../clauses';
import { anyOf } from '../damage';
import { entryKey } from '../piece';
import type { Reading } from '../reading';
import { nameAndDetail } from '../text/brackets';
import { DERIVED_WORDS } from '../text/labels';
import { unreadInNotes, unreadInText } from '../unread';
import { statblockWords, targetNames } from '../words';
import { allBut, doubted, keptAs, record, taken, type Draft } from './draft';
import { allNamed } from './names';
import { POWER } from './powers';

/** A name that opens a sentence and stands before a colon, and any word that stands before a figure. */
const NAMES =
  /(?<=\. )\p{Lu}[\p{L} -]{2,25}?(?= ?:)|(?<!\p{L})(?![aA]rmo?u?r)\p{L}{3,20}(?= ?[:(]? ?[+-]\d| (?:check|roll|test) at -\d| Pace(?: of)? \d| ?: (?:Pace|Allure) \d)/gu;

/** A capital in mid-sentence marks a rule's name, but for those that are also words of other rules. */
const IN_SENTENCE =
  /(?<=\p{Ll},? )(?!Fear\b|Terreur|Armo?u?r|Size|Taille|Small|Large|Huge|Petit|Grand|Poison|Weak|Stun)\p{Lu}\p{Ll}+(?:-\p{Ll}+| \p{Lu}\p{Ll}+| peur| nocturne){0,2}/gu;
/** A description may name a creature's claws freely, unless it keeps them back or says what they do. */
const QUALIFIES = anyOf(
  "only|no|not|never|cannot|[a-z]+n't|unless|without|los(?:t|es)|removed|seulement|uniquement|que?'? ?(?:sous|la nuit|en|si)|pas|jamais|sans|sauf|perdu?e?s?|ignor[a-z]+|bypass[a-z]*|twice|deux fois|damage|degats",
);
export const TACTICS = /^(?:tactics|tactiques?) ?: ?/i;

const sentencesOf = (text: string): string[] => text.split(/[.;] /);
const singular = (words: string): string => ` ${clauseWordsOf(words).join(' ')} `.replaceAll('s ', ' ');

/** The stated totals already count "Parry +1: quick paws" and "Thick hide: Armor +2". */
function isInTotals({ block }: Draft, written: string): boolean {
  return (
    new RegExp(`^(?:${DERIVED_WORDS}) [+-]\\d+(?: ?: [\\p{L} ]{1,20})?\\.?$`, 'iu').test(written) ||
    new RegExp(`^(?:armou?r|armure) \\+${block.stated.armor}\\.?$`, 'i').test(nameAndDetail(written).detail)
  );
}

/** Words that tell of a rule without its name or its capital, each with that name. */
const TOLD_AS: [RegExp, string][] = [
  [anyOf('undead|morte?s?-vivante?s?'), 'undead'],
  [anyOf('regener[a-z]+'), 'regeneration'],
  [anyOf('ethereal|incorporeal|intangible|immateriel(?:le)?s?'), 'ethereal'],
  [anyOf('invulnerables?'), 'invulnerability'],
  [anyOf('immune|immunisee?s?'), 'immunity'],
  [anyOf('poisoned|poisonous|venomous|envenomed|empoisonnee?s?|venimeu(?:x|ses?)'), 'poison'],
];

function rulesToldIn(words: string): string[] {
  const folded = fold(words);
  return TOLD_AS.flatMap(([told, name]) => (told.test(folded) ? [name, `fast ${name}`] : []));
}

/** Each word of a name, and each run of up to three. */
function runsOf(name: string): string[] {
  const words = name.split(/[ ,/&+]+/).slice(0, 12);
  return words.flatMap((_word, at) => [1, 2, 3].map((count) => words.slice(at, at + count).join(' ')));
}

/** What could be a rule's name in an entry that is none. "Regeneration" alone is neither of the two rules. */
function namesIn(written: string): string[] {
  const runs = runsOf(nameAndDetail(written).name);
  return [
    ...(written.match(NAMES) ?? []),
    ...runs.flatMap((name) => [name, `fast ${name}`, `${name} rapide`]),
  ];
}

/** One that the sheet lacks. An Elemental is Fearless, and a Lethal Poison is a Poison. */
function ruleAmong({ rulebook, block }: Draft, names: readonly string[]): Ability | undefined {
  const held = block.abilities.flatMap(({ id }) => [
    id,
    ...id.split('_'),
    ...(id === 'elemental' ? ['fearless'] : []),
  ]);
  return names.flatMap((name) => allNamed(rulebook.abilities, name)).find(({ id }) => !held.includes(id));
}

function doubtAboutText(draft: Draft, written: string): Text | null {
  const { name, detail } = nameAndDetail(written);
  const unread = unreadInText(detail || name, draft.block.stated);
  if (unread) return statblockWords.unread(name, unread);
  return detail || /\d/.test(name) ? null : statblockWords.onlyAName(name);
}

/** The first sentence that names an attack or a rule of the sheet, and so may change it. */
function aboutSheet(
  { block, rulebook, writtenNames }: Draft,
  sentences: readonly string[],
): string | undefined {
  if (sentences.length === 0) return undefined;
  const rules = [
    ...block.abilities.map(({ id }) => rulebook.abilities.get(id)),
    ...block.edges.map(({ id }) => rulebook.edges.get(id)),
  ];
  const names = [
    ...rules.flatMap((rule) => (rule?.modifiers?.length ? Object.values(rule.name) : [])),
    ...block.attacks.map(({ name }) => name),
    ...writtenNames.values(),
  ].map(singular);
  return sentences.find((one) => names.some((name) => singular(one).includes(name)));
}

function doubtNotes(draft: Draft, notes: readonly string[]): void {
  for (const note of notes) {
    // Tactics say when a creature uses what it has.
    const told = TACTICS.test(note) ? '' : note;
    const unread =
      unreadInNotes(note) ??
      aboutSheet(
        draft,
        sentencesOf(told).filter((one) => QUALIFIES.test(fold(one))),
      );
    const rule = ruleAmong(draft, [...(told.match(IN_SENTENCE) ?? []), ...rulesToldIn(told)]);
    const outcome = keptAs('notes', ...(rule ? [statblockWords.ruleInText(rule.name)] : []));
    record(draft, 'notes', note, allBut(outcome, targetNames.notes, unread));
  }
}

function doubtWeaponNames(draft: Draft, gear: readonly string[]): void {
  for (const written of gear) {
    const outcome = draft.outcomes.get(entryKey('gear', written));
    const { name } = nameAndDetail(written);
    const rule = draft.block.attacks.some((one) => one.name === name) && ruleAmong(draft, rulesToldIn(name));
    if (outcome && rule)
      record(draft, 'gear', written, doubted(outcome, statblockWords.ruleInText(rule.name)));
  }
}

function doubtEntries(draft: Draft, list: 'attacks' | 'abilities', entries: readonly string[]): void {
  const foreign: string[] = [];
  for (const written of entries) {
    const outcome = draft.outcomes.get(entryKey(list, written));
    if (outcome?.doubts.length !== 0) continue;
    const isText = outcome.target === 'text';
    const rule = ruleAmong(draft, [
      ...((!POWER.test(written) && written.match(IN_SENTENCE)) || []),
      ...(isText ? namesIn(written) : []),
      ...(outcome.target === 'attacks' ? rulesToldIn(nameAndDetail(written).name) : []),
    ]);
    const doubt = rule ? statblockWords.ruleInText(rule.name) : isText && doubtAboutText(draft, written);
    if (doubt) record(draft, list, written, doubted(outcome, doubt));
    else if (isText && !isInTotals(draft, written)) foreign.push(written);
  }
  // An ability is meant as a rule whatever its words, so none that has no rule here passes in silence.
  const names = [...new Set(foreign.map((written) => nameAndDetail(written).name))];
  const doubt = statblockWords.keptAsText(targetNames[list], names);
  for (const written of foreign) record(draft, list, written, keptAs('text', doubt));
}

/** The last look at what stayed as words and raised no doubt: a rule or a figure among them is one. */
export function doubtHiddenRules(draft: Draft, reading: Reading): void {
  for (const written of reading.knowledges) {
    const [die] = /\bd\d+/i.exec(written) ?? [];
    record(draft, 'knowledges', written, allBut(taken('knowledges', verbatim(written)), written, die));
  }
  doubtNotes(draft, reading.notes);
  doubtWeaponNames(draft, reading.gear);
  for (const list of ['attacks', 'abilities'] as const) doubtEntries(draft, list, reading[list]);
}

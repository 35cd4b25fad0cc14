import type { Ability } from '@shared/rules/content/entries';
import { fold, verbatim, type Text } from '@shared/text/text';
import { isHedged, clauseWordsOf } from '../clauses';
import { anyOf } from '../damage';
import { entryKey } from '../piece';
import type { Reading } from '../reading';
import { headOf, nameAndDetail } from '../text/brackets';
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
/** A description may name a creature's claws freely, unless it keeps them back. */
const WITHHOLDS = anyOf(
  "only|no|not|never|cannot|[a-z]+n't|unless|without|los(?:t|es)|removed|seulement|uniquement|que?'? ?(?:sous|la nuit|en|si)|pas|jamais|sans|sauf|perdu?e?s?",
);
export const TACTICS = /^(?:tactics|tactiques?) ?: ?/i;

const sentencesOf = (text: string): string[] => text.split(/[.;] /);
const singular = (words: string): string => ` ${clauseWordsOf(words).join(' ')} `.replaceAll('s ', ' ');

/** Where "Dread (-2)" has it, a figure is that of a rule. */
const BESIDE_NAME = /^[^:(.\d]{1,40}?\(?([+-]\d{1,2}|(?<= )\d{1,2}(?= ?:|$))(?![\dd])/;
const IN_TOTALS = new RegExp(`^(?:${DERIVED_WORDS})\\b`, 'i');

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
  const beside = IN_TOTALS.test(written) ? undefined : BESIDE_NAME.exec(written)?.[1];
  const unread =
    unreadInText(detail || name, draft.block.stated) ??
    beside ??
    aboutSheet(draft, sentencesOf(detail)) ??
    (isHedged(headOf(written)) && headOf(written));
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

/** The last look at what stayed as words and raised no doubt: a rule or a figure among them is one. */
export function doubtHiddenRules(draft: Draft, reading: Reading): void {
  for (const written of reading.knowledges) {
    const [die] = /\bd\d+/i.exec(written) ?? [];
    record(draft, 'knowledges', written, allBut(taken('knowledges', verbatim(written)), written, die));
  }
  for (const note of reading.notes) {
    // Tactics say when a creature uses what it has.
    const told = TACTICS.test(note) ? '' : note;
    const unread =
      unreadInNotes(note) ??
      aboutSheet(
        draft,
        sentencesOf(told).filter((one) => WITHHOLDS.test(fold(one))),
      );
    const rule = ruleAmong(draft, told.match(IN_SENTENCE) ?? []);
    const outcome = keptAs('notes', ...(rule ? [statblockWords.ruleInText(rule.name)] : []));
    record(draft, 'notes', note, allBut(outcome, targetNames.notes, unread));
  }
  for (const list of ['attacks', 'abilities'] as const) {
    for (const written of reading[list]) {
      const outcome = draft.outcomes.get(entryKey(list, written));
      if (outcome?.doubts.length !== 0) continue;
      const isText = outcome.target === 'text';
      const rule = ruleAmong(draft, [
        ...((!POWER.test(written) && written.match(IN_SENTENCE)) || []),
        ...(isText ? namesIn(written) : []),
      ]);
      const doubt = rule ? statblockWords.ruleInText(rule.name) : isText && doubtAboutText(draft, written);
      if (doubt) record(draft, list, written, doubted(outcome, doubt));
    }
  }
}

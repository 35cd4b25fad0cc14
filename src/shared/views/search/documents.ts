import { descriptorOf } from '@shared/document/kinds/each-kind';
import { textsIn } from '@shared/document/kinds/fields';
import { plainText } from '@shared/document/prose/plain';
import type { Thing, ThingKind } from '@shared/document/schema';
import type { Ref } from '@shared/document/things';
import type { Rulebook } from '@shared/rules/content/rulebook';
import type { Language } from '@shared/text/text';
import { TERMS, type Rule } from '@shared/tools/reference/rules';
import { entryNames } from '@shared/tools/reference/words';

/** What the search knows of one thing or rule, in one language. */
export type SearchDocument = Ref & {
  name: string;
  /** The short words that describe it: its tags, a character's race, a rule's name in the other language. */
  labels: string;
  /** One line to show under the name. */
  brief: string;
  /** Its prose as it was written: Markdown, except for a rule. */
  texts: string[];
};

/** Its prose as plain words. Parsing is slow beside the rest, so it waits until every name is indexed. */
export function searchedProse({ kind, texts }: SearchDocument): string {
  return (kind === 'rule' ? texts : texts.map((source) => plainText(source, { asides: true }))).join(' · ');
}

export function thingDocument(
  kind: ThingKind,
  thing: Thing,
  rulebook: Rulebook,
  language: Language,
): SearchDocument {
  const descriptor = descriptorOf(kind);
  const identity = descriptor.brief?.(thing, rulebook)[language];
  const brief = [...new Set([...(identity === undefined ? [] : [identity]), ...thing.tags])].join(' · ');
  const name = descriptor.title?.(thing)[language] ?? thing.name;
  return {
    kind,
    id: thing.id,
    name,
    labels: brief,
    brief,
    texts: textsIn(thing, descriptor.prose, language),
  };
}

export function ruleDocument(rule: Rule, rulebook: Rulebook, language: Language): SearchDocument {
  const { id, section, entry, name, summary, group } = rule;
  const owner = section === 'races' || section === 'disciplines' ? rulebook[section].get(entry) : undefined;
  const lines = section === 'terms' ? TERMS.find((term) => term.id === entry)!.lines : [];
  const details = [
    ...(owner?.features ?? []).flatMap((one) => [one.name, one.summary]),
    ...lines.flatMap(({ label, value }) => [label, value]),
  ];
  return {
    kind: 'rule',
    id,
    name: name[language],
    labels: [
      name[language === 'fr' ? 'en' : 'fr'],
      entryNames[section][language],
      group?.[language] ?? '',
    ].join(' '),
    brief: summary[language],
    texts: [summary, ...details].map((words) => words[language]),
  };
}

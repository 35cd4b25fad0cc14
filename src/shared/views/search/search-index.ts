import { descriptorOf, kindsOf } from '@shared/document/kinds/each-kind';
import { rulebookOf } from '@shared/document/rulebook';
import type { Campaign } from '@shared/document/schema';
import { thingsOf } from '@shared/document/things';
import type { Language } from '@shared/text/text';
import { rulesOf } from '@shared/tools/reference/rules';
import { searchedProse, ruleDocument, thingDocument, type SearchDocument } from './documents';
import { WordIndex } from './word-index';
import { mayBeMistyped, passageAround, wordsOf } from './words';

const LONGEST_QUERY = 12;
/** How many texts that hold the very words come before the names that only look like them. */
const BEFORE_GUESSES = 3;
const PASSAGE_WORDS = 24;
const OPENING_LENGTH = 400;

export type Hit = SearchDocument & {
  /** The opening of its prose, as plain words. */
  body: string;
  /** Where its prose answers the query, if its name and labels do not. */
  passage: string | null;
  /** It answers only if the query has a typo. */
  guessed: boolean;
};

/** What a document was made from, so that it is made again only when that changes. */
interface Held {
  source: object | null;
  document: SearchDocument;
  /** Its name as it is sought. */
  spelling: string;
  nameWords: string[];
}

/** 0 for the very name, 1 if it begins so, 2 if it holds every word, 3 if its labels hold some of them. */
function distance(
  { spelling, nameWords }: Held,
  sought: string,
  count: number,
  terms: ReadonlySet<string>,
): number {
  if (spelling.startsWith(sought)) return Number(spelling !== sought);
  return nameWords.filter((word) => terms.has(word)).length >= count ? 2 : 3;
}

function sameTexts(first: string[], second: string[]): boolean {
  return first.length === second.length && first.every((text, at) => text === second[at]);
}

/** A number is never a typo for another. */
function typosIn(word: string, leeway: number): number {
  return leeway === 0 || !mayBeMistyped(word) || /\d/.test(word)
    ? 0
    : Math.min(2, leeway + Number(word.length >= 8));
}

/**
 * Finds things and rules. `follow` only lists the work and `step` does a little of it, so a caller can spread a
 * large campaign over many frames. Names come first, and a search answers from whatever is indexed so far.
 */
export class SearchIndex {
  readonly #names = new WordIndex(1);
  readonly #prose = new WordIndex(3);
  readonly #held = new Map<string, Held>();
  readonly #bodies = new Map<string, string>();
  readonly #followed = new Map<string, object>();
  /** By kind, so that a later listing replaces an earlier one. */
  readonly #awaitingNames = new Map<string, (() => void)[]>();
  readonly #awaitingProse = new Set<string>();

  constructor(readonly language: Language) {}

  get hasNames(): boolean {
    return this.#awaitingNames.size === 0;
  }

  get ready(): boolean {
    return this.hasNames && this.#awaitingProse.size === 0;
  }

  follow(campaign: Campaign): void {
    const rulebook = rulebookOf(campaign);
    // A character's labels name its race and discipline, which homebrew may rename.
    const rulesChanged = this.#moved('rulebook', rulebook);
    for (const kind of kindsOf(campaign.game)) {
      const things = thingsOf(campaign, kind);
      const afresh = rulesChanged && descriptorOf(kind).brief !== undefined;
      if (this.#moved(kind, things) || afresh)
        this.#list(kind, Object.values(things), afresh, (thing) =>
          thingDocument(kind, thing, rulebook, this.language),
        );
    }
    if (rulesChanged && campaign.game === 'savage_of_legend')
      this.#list('rule', [...rulesOf(rulebook).values()], true, (rule) =>
        ruleDocument(rule, rulebook, this.language),
      );
  }

  /** Indexes one name or one text. */
  step(): void {
    for (const [kind, makers] of this.#awaitingNames) {
      if (makers.length === 1) this.#awaitingNames.delete(kind);
      return makers.pop()!();
    }
    for (const id of this.#awaitingProse) {
      this.#awaitingProse.delete(id);
      const { document } = this.#held.get(id)!;
      return this.#prose.add(id, wordsOf(`${document.name} ${document.labels} ${this.#body(document)}`));
    }
  }

  search(query: string, most: number): Hit[] {
    const words = wordsOf(query).slice(0, LONGEST_QUERY);
    if (words.length === 0) return [];
    const named = this.#byName(words, most, 0);
    if (named.length === most) return named;
    const inProse = this.#byProse(words, most, 0);
    const guesses = named.length > 0 ? [] : this.#guesses(words, most, inProse.length === 0);
    const all = [...named, ...inProse.slice(0, BEFORE_GUESSES), ...guesses, ...inProse.slice(BEFORE_GUESSES)];
    return all.filter(({ id }, index) => all.findIndex((hit) => hit.id === id) === index).slice(0, most);
  }

  /** Two swapped letters count as two typos, which lets in too much to be tried while there is anything better. */
  #guesses(words: string[], most: number, lastResort: boolean): Hit[] {
    const close = this.#byName(words, most, 1);
    if (close.length > 0 || !lastResort) return close;
    const loose = [...this.#byName(words, most, 2), ...this.#byProse(words, most, 1)];
    return loose.length > 0 ? loose : this.#byProse(words, most, 2);
  }

  /** At each degree of closeness, the campaign's own things come before rules. */
  #byName(words: string[], most: number, leeway: number): Hit[] {
    const sought = words.join(' ');
    const { ids, terms } = this.#names.search(words, (word) => typosIn(word, leeway));
    return ids
      .map((id) => {
        const held = this.#held.get(id)!;
        return {
          held,
          level: 2 * distance(held, sought, words.length, terms) + Number(held.document.kind === 'rule'),
        };
      })
      .sort(
        (first, second) =>
          first.level - second.level || first.held.spelling.length - second.held.spelling.length,
      )
      .slice(0, most)
      .map(({ held }) => this.#hit(held.document, null, leeway));
  }

  #byProse(words: string[], most: number, leeway: number): Hit[] {
    const { ids, terms } = this.#prose.search(words, (word) => typosIn(word, leeway));
    return ids.slice(0, most).map((id) => {
      const { document } = this.#held.get(id)!;
      return this.#hit(document, passageAround(this.#body(document), terms, PASSAGE_WORDS), leeway);
    });
  }

  #hit(document: SearchDocument, passage: string | null, leeway: number): Hit {
    return { ...document, body: this.#body(document).slice(0, OPENING_LENGTH), passage, guessed: leeway > 0 };
  }

  #body(document: SearchDocument): string {
    if (!this.#bodies.has(document.id)) this.#bodies.set(document.id, searchedProse(document));
    return this.#bodies.get(document.id)!;
  }

  #moved(part: string, to: object): boolean {
    const moved = this.#followed.get(part) !== to;
    this.#followed.set(part, to);
    return moved;
  }

  #list<Source extends { id: string }>(
    kind: SearchDocument['kind'],
    sources: Source[],
    afresh: boolean,
    make: (source: Source) => SearchDocument,
  ): void {
    const present = new Set(sources.map(({ id }) => id));
    for (const [id, { document }] of this.#held)
      if (document.kind === kind && !present.has(id)) this.#drop(id);
    if (afresh) for (const id of present) if (this.#held.has(id)) this.#held.get(id)!.source = null;
    const stale = sources.filter((source) => this.#held.get(source.id)?.source !== source);
    if (stale.length === 0) this.#awaitingNames.delete(kind);
    else
      this.#awaitingNames.set(
        kind,
        stale.map((source) => () => this.#hold(source, make(source))),
      );
  }

  #hold(source: object, document: SearchDocument): void {
    const { id, name, labels, texts } = document;
    const before = this.#held.get(id)?.document;
    // A wound changes a character, but none of its words.
    if (before?.name !== name || before.labels !== labels || !sameTexts(before.texts, texts)) {
      this.#drop(id);
      this.#names.add(id, wordsOf(`${name} ${labels}`));
      this.#awaitingProse.add(id);
    }
    const nameWords = wordsOf(name);
    this.#held.set(id, { source, document, nameWords, spelling: nameWords.join(' ') });
  }

  #drop(id: string): void {
    this.#names.remove(id);
    this.#prose.remove(id);
    this.#held.delete(id);
    this.#bodies.delete(id);
    this.#awaitingProse.delete(id);
  }
}

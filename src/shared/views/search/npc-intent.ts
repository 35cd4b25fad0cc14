import type SearchableMap from 'minisearch/SearchableMap';
import { OCCUPATION_NAMES } from '@shared/rules/character/occupations';
import type { Gender } from '@shared/rules/character/schema';
import { feminineNames } from '@shared/rules/character/words';
import { PASSIONS, type Passion } from '@shared/rules/content/passions';
import type { Rulebook } from '@shared/rules/content/rulebook';
import { sheetTerms } from '@shared/rules/content/words';
import type { Text } from '@shared/text/text';
import { masculines, singulars } from './inflections';
import { meaningOf, squeezed, vocabulary, boundedFigure } from './vocabulary';
import { intentWords, mayBeMistyped, wordsOf } from './words';

export const LARGEST_BAND = 50;
const HIGHEST_CIRCLE = 20;
const LONGEST_NAME = 4;
const MOST_GUESSES = 3;
const SHORTEST_TYPO = 5;
const FILLERS = /^(une?|des?|du|l[ea]s?|an?|the|of)$/i;
/** A name is given in quotes, or after "nommé" or "named". */
const NAME = /["«“]\s*([^"»”]*)["»”]?|(?<!\S)(?:nomm[ée]e?|appel[ée]e?|named|called)(?!\S)(.*)$/iu;

export interface NpcWish {
  race?: string;
  discipline?: string;
  occupation?: string;
  passion?: Passion;
  circle?: number;
  wildCard?: boolean;
  gender?: Gender;
  name?: string;
}

export interface NpcIntent {
  kind: 'npc';
  count: number;
  wish: NpcWish;
  hero?: true;
  /** Words that mean nothing here, which the GM is asked about, and what they come close to. */
  unknown?: { words: string; guesses: NpcWish[] };
  /** Typed without "pnj", so it may as well be a search. */
  bare?: true;
}

type Vocabulary = SearchableMap<NpcWish>;
type Entry = [Text | string, NpcWish];

function named(name: Text, feminine: string | undefined, wish: NpcWish): Entry[] {
  return [[name, wish], ...(feminine ? [[feminine, { ...wish, gender: 'female' }] satisfies Entry] : [])];
}

const vocabularies = new WeakMap<Rulebook, Vocabulary>();

function npcVocabulary(rulebook: Rulebook): Vocabulary {
  const occupations = Object.entries(OCCUPATION_NAMES);
  const known =
    vocabularies.get(rulebook) ??
    vocabulary<NpcWish>([
      ...[...rulebook.races.values()].flatMap(({ id, name }) => named(name, feminineNames[id], { race: id })),
      ...[...rulebook.disciplines.values()].flatMap(({ id, name }) =>
        named(name, feminineNames[id], { discipline: id }),
      ),
      ...occupations.flatMap(([occupation, { name, feminine }]) => named(name, feminine, { occupation })),
      ...occupations.flatMap(([occupation, { aliases }]) =>
        aliases.map((alias): Entry => [alias, { occupation, ...genderOf(alias) }]),
      ),
      ...PASSIONS.flatMap((passion) =>
        [passion, `d’${passion}`].map((words): Entry => [words, { occupation: 'questor', passion }]),
      ),
      ...['magicien', 'mage', 'magician'].map((words): Entry => [words, { discipline: 'wizard' }]),
      ['orc', { race: 'orks' }],
      [sheetTerms.wildCard, { wildCard: true }],
      [sheetTerms.extra, { wildCard: false }],
      [intentWords.woman, { gender: 'female' }],
      ['female', { gender: 'female' }],
      [intentWords.man, { gender: 'male' }],
      ['male', { gender: 'male' }],
      [sheetTerms.circle, {}],
    ]);
  vocabularies.set(rulebook, known);
  return known;
}

/** "Tavernière", "waitress" and "barmaid" are women. */
function genderOf(alias: string): NpcWish {
  return /(ère|euse|ante|ess|esse|rice|maid|woman|lady|reine|queen|nonne|nun)$/.test(alias)
    ? { gender: 'female' }
    : {};
}

/** The very words, or their plural or feminine. */
function exactly(known: Vocabulary, words: string[]): NpcWish | undefined {
  const folded = wordsOf(words.join(' '));
  const among = (keys: string[]): NpcWish | undefined => keys.map((key) => known.get(key)).find(Boolean);
  const plain = known.get(folded.join('')) ?? among(singulars(folded));
  const man = plain ? undefined : among(masculines(folded));
  return man && (man.race ?? man.discipline ?? man.occupation) ? { ...man, gender: 'female' } : plain;
}

/**
 * A word with a capital may be a name, so it is never taken for the start of another, nor for a typo.
 * Nor is a typo taken for an occupation: "portier" is one letter from "potier".
 */
function loosely(known: Vocabulary, words: string[]): NpcWish | undefined {
  const exact = exactly(known, words);
  if (exact || /^\p{Lu}\p{Ll}/u.test(words[0]!)) return exact;
  const key = squeezed(words.join(''));
  const meant = meaningOf(known, key);
  const isSure = key.length >= SHORTEST_TYPO && (meant?.race ?? meant?.discipline);
  return meant && (isSure || known.atPrefix(key).size > 0) ? meant : undefined;
}

/** Reads the longest names first, and returns the words that mean nothing. */
function readNames(words: string[], wish: NpcWish, read: (words: string[]) => NpcWish | undefined): string[] {
  const unread: string[] = [];
  for (let from = 0; from < words.length;) {
    const isFiller = FILLERS.test(words[from]!);
    let to = isFiller ? from : Math.min(words.length, from + LONGEST_NAME);
    while (to > from && !read(words.slice(from, to))) to--;
    if (to > from) Object.assign(wish, read(words.slice(from, to)));
    else if (!isFiller || unread.length > 0) unread.push(words[from]!);
    from = Math.max(to, from + 1);
  }
  return unread;
}

function guessesFor(known: Vocabulary, words: string): NpcWish[] {
  const key = squeezed(words);
  if (!mayBeMistyped(key)) return [];
  const near = [...known.fuzzyGet(key, key.length > 5 ? 2 : 1).values()].sort(
    (first, second) => first[1] - second[1],
  );
  const callings = near
    .map(([wish]) => wish)
    .filter((wish) => wish.race ?? wish.discipline ?? wish.occupation);
  return [
    ...new Map(callings.map((wish) => [wish.race ?? wish.discipline ?? wish.occupation, wish])).values(),
  ].slice(0, MOST_GUESSES);
}

function read(words: string[], count: number, known: Vocabulary, reader: typeof exactly): NpcIntent {
  const typed = words.join(' ');
  const [naming = '', quoted, introduced] = NAME.exec(typed) ?? [];
  const wish: NpcWish = {};
  const names = typed
    .replace(naming, ' ')
    .split(' ')
    .filter((word) => {
      const [, mark, figure] = /^([x×c]?)(\d+)$/i.exec(word) ?? [];
      if (figure && /[x×]/i.test(mark!)) count = boundedFigure(figure, LARGEST_BAND);
      else if (figure) wish.circle = boundedFigure(figure, HIGHEST_CIRCLE);
      return !figure && word !== '';
    });
  const unread = readNames(names, wish, (some) => reader(known, some)).join(' ');
  const name = (quoted ?? introduced ?? '').trim();
  return {
    kind: 'npc',
    count,
    wish: name && count === 1 ? { ...wish, name } : wish,
    ...(unread && { unknown: { words: unread, guesses: guessesFor(known, unread) } }),
  };
}

/** Words such as "troll archer 5" or "naine forgeronne nommée Hella". */
export function readNpc(words: string[], count: number, rulebook: Rulebook): NpcIntent {
  return read(words, count, npcVocabulary(rulebook), loosely);
}

/** The same without "pnj": every word must be known as it stands, and they must say what somebody does. */
export function readBareNpc(words: string[], count: number, rulebook: Rulebook): NpcIntent | null {
  const intent = read(words, count, npcVocabulary(rulebook), exactly);
  const { race, discipline, occupation } = intent.wish;
  return !intent.unknown && (occupation ?? (race && discipline)) ? { ...intent, bare: true } : null;
}

import type { Text } from '@shared/text/text';
import { readAttack } from '../attack';
import { isHedged } from '../clauses';
import type { SourcePiece } from '../piece';
import { statblockWords, targetNames } from '../words';
import { nameAndDetail } from './brackets';
import { BOLD_LEVEL, cleaned } from './clean';
import { statisticsIn } from './derived';
import { entriesOf, type Entry } from './entries';
import { Excerpt } from './excerpt';
import { listedNamesIn, NOTHING, piecesIn } from './items';
import { linesOf, unstacked, type Line } from './lines';
import { otherName, repeatedLabels, withOtherCreatures } from './rivals';
import { kindOn, titleAmong } from './title';
import {
  attributeOf,
  attributesAfterName,
  isKnownTrait,
  isTraitLine,
  looksLikeTrait,
  traitsIn,
} from './traits';

function piece(place: SourcePiece['place'], words: Excerpt, ...doubts: Text[]): SourcePiece {
  return { place, words, doubts };
}

function statisticPieces(line: Excerpt, field: 'attributes' | 'skills' | 'derived'): SourcePiece[] {
  const { statistics, left } = statisticsIn(line);
  const others = left.flatMap((stretch) => {
    const traits = traitsIn(stretch);
    if (field === 'derived' && !(isTraitLine(traits) && traits.some(isKnownTrait)))
      return weaponPieces(stretch) ?? [piece('rest', stretch)];
    return traits.map((trait) => {
      if (attributeOf(trait) && !trait.trailing) return piece('attributes', trait.words);
      const isSkill = looksLikeTrait(trait) && (field === 'skills' || trait.written !== '');
      if (isSkill && !/^(?:or|ou|to|à)$/.test(trait.name)) return piece('skills', trait.words);
      // As in "Strength d6 or d8", it may belong to the die before it.
      const doubts = /\bd\d/i.test(trait.words.text)
        ? [statblockWords.unread(targetNames[field], trait.words.text)]
        : [];
      return piece('rest', trait.words, ...doubts);
    });
  });
  return [...statistics.map(({ words }) => piece('derived', words)), ...others];
}

/** Figures give away weapons that stand under no label, or under one that we do not know. */
function weaponPieces(words: Excerpt): SourcePiece[] | null {
  const guessed = (place: 'gear' | 'abilities', one: Excerpt): SourcePiece =>
    piece(place, one, statblockWords.filedByFigures(targetNames[place], one.text));
  const [label = ''] = /^[\p{L} &/'’]{1,30}:(?= ?\p{L}[^:(]*\()/u.exec(words.text) ?? [];
  const isWeapon = ({ text }: Excerpt): boolean => {
    const { name, attack } = readAttack(text, 'abilities');
    return attack?.fromProse === false && name.split(' ').length <= 5 && !/^(?:str|for)\b/i.test(name);
  };
  const items = piecesIn(words.slice(label.length).trim(), true);
  if (items.some((item) => isWeapon(item) && nameAndDetail(item.text).detail.startsWith('(')))
    return [piece('label', words.slice(0, label.length)), ...items.map((item) => guessed('gear', item))];
  return isWeapon(words) ? [guessed('abilities', words)] : null;
}

function loosePieces({ words, line }: Entry, amongSkills: boolean): SourcePiece[] {
  if (kindOn(words.text) !== null) return [piece('name', words)];
  if ((line.heading > 0 && line.heading < BOLD_LEVEL && !/\d/.test(words.text)) || words.text.endsWith(':'))
    return [piece('prose', words)];
  const armor = /^(?:armou?r|armure)(?: (?:value|points|rating))? ?:? ?\+?(?=\d+$)/i.exec(words.text);
  if (armor) return [piece('abilities', words.replace(/^\D+/g, 'Armor +'))];
  const traits = traitsIn(words);
  const lone = traits.length === 1 && attributeOf(traits[0]!);
  if (lone || (isTraitLine(traits) && traits.some(isKnownTrait))) return statisticPieces(words, 'attributes');
  const weapons = weaponPieces(words);
  if (weapons) return weapons;
  return amongSkills && isTraitLine(traits) ? statisticPieces(words, 'attributes') : [piece('rest', words)];
}

/** "Bite. Str+d6" names its entry with a full stop. */
const NAMED_WITH_STOP = /(?<=^\p{Lu}[\p{L}-]{2,20}(?: [\p{L}+\d-]{1,20}){0,2})\.(?= [^:]*$)/gu;
/** "Size +2 As big as an ox" has lost the mark after its name. */
const NAMED_WITH_FIGURE = /(?<=^\p{Lu}\p{L}{2,12} [+-]\d{1,2}) (?=\p{Lu}\p{Ll}* [^:]*$)/gu;
/** Some blocks say who is a Wild Card among the abilities, the Edges or the notes. */
const LISTED_WILD_CARD = /^(?:notes? ?: ?)?(wild[ -]?card|joker)(?:\.?$| ?: (?!false))/di;

function wildCardPieces(words: Excerpt): SourcePiece[] | null {
  const [from, to] = LISTED_WILD_CARD.exec(words.text)?.indices?.[1] ?? [];
  if (from === undefined || isHedged(words.text)) return null;
  return [piece('name', words.slice(from, to)), piece('notes', words.slice(to!).trim(' :.'))];
}

function fieldPieces({ words, inline }: Entry, field: Exclude<Entry['field'], 'loose'>): SourcePiece[] {
  if (NOTHING.test(words.text)) return [piece('label', words)];
  switch (field) {
    case 'attributes':
    case 'skills':
    case 'derived':
      return statisticPieces(words, field);
    case 'remark':
      return [piece('rest', words)];
    case 'label':
    case 'name':
    case 'race':
    case 'circle':
    case 'notes':
      return [piece(field, words)];
    case 'abilities':
    case 'attacks':
    case 'gear': {
      const isSentence = field === 'abilities' && !inline && /^[^:]*\. /.test(words.text);
      const entry = field === 'abilities' && !inline ? words.replace(NAMED_WITH_FIGURE, ': ') : words;
      return (isSentence ? [entry.replace(NAMED_WITH_STOP, ':')] : piecesIn(entry, inline)).map((item) =>
        piece(field, item),
      );
    }
    default:
      return listedNamesIn(words, inline).map((item) => piece(field, item));
  }
}

/** "Imps (6): Agility d8, …" is a title and a line of Attributes, if none came before it. */
function withNameApart(lines: readonly Line[]): Line[] {
  for (const [index, line] of lines.entries()) {
    if (line.label?.field === 'attributes' || traitsIn(line.words).slice(0, 1).some(attributeOf)) break;
    const at = line.label && line.label.field !== 'name' ? null : attributesAfterName(line.words);
    if (at === null) continue;
    const name = line.words.slice(line.label?.words.text.length ?? 0, at).trim(' :.,;(–—-');
    const rest = line.words.slice(at);
    const title = { ...line, words: name, label: null, bullet: '' };
    const label: Line[] = line.label
      ? [{ ...line, words: line.label.words, label: null, aside: 'titles' }]
      : [];
    const words = line.words.text[at - 1] === '(' ? rest.trim(').') : rest;
    return lines.toSpliced(index, 1, ...label, title, { ...title, words, heading: 0, afterBlank: false });
  }
  return [...lines];
}

/** "Armor: 2" beside the totals is not a piece of gear called 2. */
function withoutArmorLabel(line: Line): Line {
  return line.label?.field === 'gear' && /^\+?\d+$/.test(line.label.content.text)
    ? { ...line, label: null }
    : line;
}

function placeInHead({ words: { text }, line }: Entry, name: Entry | undefined): SourcePiece['place'] {
  if (kindOn(text) !== null) return 'name';
  if (text === name?.words.text) return 'label';
  // Sentences below the name describe the creature, unless they hold what could be a statistic.
  const isBelowName = (name?.words.span()?.from ?? Infinity) < (line.words.span()?.from ?? 0);
  if (isBelowName && !line.bullet && /^[^\d:]+[.!?…]["”»]?$/.test(text) && !/wild ?card|joker/i.test(text))
    return 'notes';
  return /^(?:size|taille) ?:? ?[+-]?\d+$/i.test(text) ? 'rest' : 'prose';
}

function headPieces(entry: Entry, name: Entry | undefined): SourcePiece[] {
  const [kind] = /^(?:wild[ -]?card|joker)(?=[,;] | [-–—] )/i.exec(entry.words.text) ?? [];
  if (!kind) return [piece(placeInHead(entry, name), entry.words)];
  return [
    piece('name', entry.words.slice(0, kind.length)),
    piece('rest', entry.words.slice(kind.length).trim(' ,;-–—')),
  ];
}

/** Whatever words no piece holds, so that none can be lost without a trace. */
function strayPieces(words: Excerpt, pieces: readonly SourcePiece[], length: number): SourcePiece[] {
  const held = new Uint8Array(length);
  for (const span of pieces.flatMap((one) => one.words.span() ?? [])) held.fill(1, span.from, span.to);
  return [...words.text.matchAll(/[\p{L}\p{N}]+/gu)].flatMap(({ 0: word, index }) => {
    const stray = words.slice(index, index + word.length);
    const span = stray.span();
    if (!span || held[span.from] || held[span.to - 1]) return [];
    const isKey = words.text[index + word.length] === ':';
    return [piece(isKey || /^(?:and|et)$/.test(word) ? 'label' : 'rest', stray)];
  });
}

/** A scanned page gives "dl0" for d10 and "+l" for +1. */
const MISREAD_DIGIT = /(?<!\p{L})d(?:[lI][\dO]|1O)(?!\p{L})|\+[lI](?![\p{L}'’])/u;

function withScanDoubted(one: SourcePiece): SourcePiece {
  const { place, words, doubts } = one;
  return MISREAD_DIGIT.test(words.text)
    ? piece(place, words, ...doubts, statblockWords.letterForDigit(words.text.slice(0, 40)))
    : one;
}

/** One creature's text, cut into what each stretch of it seems to be. */
export function piecesOf(source: string): SourcePiece[] {
  const words = cleaned(unstacked(source));
  const entries = entriesOf(withNameApart(linesOf(words).map(withoutArmorLabel)));
  const start = entries.findIndex(({ field, words }) =>
    field === 'loose'
      ? isTraitLine(traitsIn(words)) && traitsIn(words).some(isKnownTrait)
      : !['name', 'notes', 'label', 'remark'].includes(field),
  );
  const head = new Set(
    entries.slice(0, start < 0 ? undefined : start).filter(({ field }) => field === 'loose'),
  );
  const named = entries.find(({ field }) => field === 'name');
  // An empty "Name:" says that there is none.
  const title =
    (named ?? entries.find(({ line, words }) => line.label?.field === 'name' && words.text.endsWith(':')))
      ? undefined
      : titleAmong([...head].map((entry) => ({ ...entry.line, text: entry.words.text, entry })))?.entry;
  const skillsAreLabelled = entries.some(({ field }) => field === 'skills');
  const repeated = repeatedLabels(entries);
  // With two lines of Attributes, the title may be that of the other.
  const second = repeated.find(({ line }) => line.label?.field === 'attributes');
  const rival = second ? [statblockWords.otherName(entries[entries.indexOf(second) - 1]!.words.text)] : [];
  let amongSkills = false;
  const pieces = entries.flatMap((entry, at): SourcePiece[] => {
    if (entry === title) {
      const name = entry.line.bullet === '*' ? Excerpt.join(['*', entry.words]) : entry.words;
      return [piece('name', name, ...otherName(title, [...head]), ...rival)];
    }
    if (head.has(entry)) return headPieces(entry, named ?? title);
    if (skillsAreLabelled && entry.line.afterBlank) amongSkills = false;
    const found = entry.field === 'loose' ? loosePieces(entry, amongSkills) : fieldPieces(entry, entry.field);
    amongSkills = skillsAreLabelled
      ? found.at(-1)?.place === 'skills'
      : amongSkills || found[0]?.place === 'attributes';
    const doubts = [
      ...(repeated.includes(entries[at - 1]!)
        ? [statblockWords.labelTwice(entries[at - 1]!.words.trim(' :').text)]
        : []),
      ...(entry.nested ? [statblockWords.nested(nameAndDetail(entry.words.text).name)] : []),
    ];
    return found
      .map((one) => ({ ...one, doubts: [...one.doubts, ...doubts] }))
      .flatMap(
        (one) => (['abilities', 'edges', 'notes'].includes(one.place) && wildCardPieces(one.words)) || one,
      );
  });
  return [...withOtherCreatures(pieces, entries.slice(start)), ...strayPieces(words, pieces, source.length)]
    .filter((one) => one.words.text)
    .map(withScanDoubted);
}

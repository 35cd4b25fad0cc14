import { sheetTerms, traitNames } from '@shared/rules/content/words';
import { readDie, writeDie } from '@shared/rules/dice/die';
import { joined, type Text } from '@shared/text/text';
import { entryKey, type PieceOutcome, type Pending, type SourcePiece } from './piece';
import type { Reading } from './reading';
import { nameAndDetail } from './text/brackets';
import { statisticsIn, type WrittenStatistic } from './text/derived';
import type { Excerpt } from './text/excerpt';
import { listedNamesIn, piecesIn } from './text/items';
import { kindOn, readTitle } from './text/title';
import { attributeOf, traitsIn, type WrittenTrait } from './text/traits';
import type { Target } from './trace';
import { unreadInNotes } from './unread';
import { attributeNamed, isUnskilled, knowledgeNamed } from './vocabulary';
import { statblockWords } from './words';

/** An outcome, or the key of an entry whose outcome the rules will decide. */
export type Filed = PieceOutcome | string;

const read = (target: Target, became: Text | null, ...doubts: Text[]): PieceOutcome => ({
  target,
  status: 'read',
  became,
  doubts,
});
const dropped = (...doubts: Text[]): PieceOutcome => ({
  target: 'dropped',
  status: 'dropped',
  became: null,
  doubts,
});

function listed(reading: Reading, list: Exclude<Pending, 'skills' | 'race'>, written: string): string {
  reading[list].push(written);
  return entryKey(list, written);
}

function fileName(reading: Reading, { words: { text }, whole }: SourcePiece): Filed[] {
  const kind = whole ? null : kindOn(text);
  const title = whole ? { name: text, wildCard: null, aside: null, doubts: [] } : readTitle(text);
  const { name, wildCard, aside, doubts } =
    kind === null ? title : { name: null, wildCard: kind, aside: null, doubts: [] };
  if (name !== null && reading.name !== null && name !== reading.name) return [listed(reading, 'rest', text)];
  reading.name ??= name;
  const unread =
    wildCard !== null && reading.wildCard === !wildCard ? text : whole ? undefined : unreadInNotes(text);
  reading.wildCard = wildCard ?? reading.wildCard;
  if (aside) reading.notes.push(aside);
  const said = [
    ...(name === null ? [] : [name]),
    ...(wildCard === null ? [] : [sheetTerms[wildCard ? 'wildCard' : 'extra']]),
  ];
  return [
    read(
      'name',
      joined(said),
      ...doubts,
      ...(unread ? [statblockWords.unread(statblockWords.name, unread)] : []),
    ),
  ];
}

function fileTrait(reading: Reading, trait: WrittenTrait): Filed[] {
  const { words, name, die, written, remark } = trait;
  const attribute = attributeOf(trait);
  // A Knowledge's bracket is its subject. Any other may only give a cost, the linked Attribute, or an animal's mark.
  const isPlain = (one: string): boolean =>
    /^(?:[AM]|\d+ ?(?:points?|pts?)|)$/i.test(one) || attributeNamed(one) !== undefined;
  const isUsual = [remark, knowledgeNamed(name) ? '' : nameAndDetail(name).detail].every((one) =>
    isPlain(one.slice(1, -1)),
  );
  if (!isUsual || /^\([AM]\)$/i.test(remark)) reading.notes.push(words.text);
  const doubts = isUsual ? [] : [statblockWords.dieTakenAlone(name, words.text)];
  if (written && !die && !/n\/a/i.test(written)) doubts.push(statblockWords.oddDie(name, written));
  if (!attribute) {
    if (isUnskilled(name)) return [read('skills', null)];
    reading.skills.push({ name, die });
    return [entryKey('skills', name), ...(doubts.length > 0 ? [read('skills', null, ...doubts)] : [])];
  }
  if (!die)
    return [
      dropped(...doubts, ...(doubts.length > 0 ? [] : [statblockWords.noAttribute(traitNames[attribute])])),
    ];
  if (reading.attributes[attribute]) return [dropped(statblockWords.givenTwice(traitNames[attribute]))];
  reading.attributes[attribute] = die;
  return [read('attributes', joined([traitNames[attribute], writeDie(die)], ' '), ...doubts)];
}

const ARMOR = /^[([] ?\+?(\d{1,3})(?!\d| (?:vs|against|contre|with|avec|without|sans)\b)/i;

function fileStatistic({ stated }: Reading, { words, stat, value, remark }: WrittenStatistic): PieceOutcome {
  const term = sheetTerms[stat];
  const doubt = statblockWords.firstValueTaken(term, words.text);
  if (value === null)
    return remark ? dropped(statblockWords.unread(term, words.text)) : read('derived', null);
  if (stated[stat] !== undefined)
    return value === stated[stat] && remark === ''
      ? read('derived', null)
      : dropped(statblockWords.secondValue(term, words.text));
  stated[stat] = value;
  const bracket = ARMOR.exec(remark);
  // A bracket as great as the total is another total, and no part of this one.
  const isTotal = stat !== 'charisma' && bracket !== null && Number(bracket[1]) >= value;
  const armor = stat === 'toughness' && !isTotal ? bracket : null;
  if (armor) stated.armor = Number(armor[1]);
  // A bracket holds the armour of a Toughness, or the shield of a Parry.
  const plain =
    remark === '' || (armor ? /^\(\+?\d+\)$/ : /^\(\+?[12]\)$/).test(stat === 'parry' || armor ? remark : '');
  const became = joined([term, armor ? `${value} (${armor[1]})` : String(value)], ' ');
  return read('derived', became, ...(plain && !isTotal ? [] : [doubt]));
}

function fileStatistics(reading: Reading, { words, whole, place }: SourcePiece): Filed[] {
  if (whole && place === 'skills') {
    const [, name = words.text, written = ''] = /^(.+) (d\d+(?:[+-]\d+)?)$/.exec(words.text) ?? [];
    return fileTrait(reading, { words, name, written, die: readDie(written), remark: '', trailing: false });
  }
  const { statistics, left } = statisticsIn(words);
  const traits = left.flatMap(traitsIn).flatMap((trait) => {
    const isTrait =
      trait.name && !trait.trailing && (attributeOf(trait) ?? (place === 'skills' || trait.die));
    return isTrait ? fileTrait(reading, trait) : [listed(reading, 'rest', trait.words.text)];
  });
  return [...statistics.map((one) => fileStatistic(reading, one)), ...traits];
}

/** What the GM moves may hold several entries, where the reader's own pieces hold one. */
function entriesIn({ words, place }: SourcePiece, moved: boolean): Excerpt[] {
  if (!moved) return [words];
  return place === 'gear' || place === 'attacks' || place === 'abilities'
    ? piecesIn(words, false)
    : listedNamesIn(words, false);
}

/** Writes a piece into the reading, in the field of its place. */
export function file(reading: Reading, piece: SourcePiece, moved: boolean): Filed[] {
  const { place, whole } = piece;
  const { text } = piece.words;
  switch (place) {
    case 'label':
      return [{ target: null, status: 'label', became: null, doubts: [] }];
    case 'dropped':
      return [dropped()];
    case 'text':
    case 'notes':
      if (place === 'notes' && !moved && !whole) return [listed(reading, place, text)];
      reading[place].push(text);
      return [{ target: place, status: 'text', became: null, doubts: [] }];
    case 'rest':
    case 'prose':
      return [listed(reading, place, text)];
    case 'name':
      return fileName(reading, piece);
    case 'race':
      if (reading.race !== null) return [listed(reading, 'rest', text)];
      reading.race = piece.words.trim(' ;,.').text;
      return [entryKey('race', reading.race)];
    case 'circle': {
      const [, circle] =
        /^([1-9]\d?)(?:st|nd|rd|th|er|e|ème)?(?: (?:circle|cercle))?[.,;]?$/i.exec(text) ?? [];
      if (!circle || reading.circle !== null) return [listed(reading, 'rest', text)];
      reading.circle = Number(circle);
      return [read('circle', joined([sheetTerms.circle, circle], ' '))];
    }
    case 'attributes':
    case 'skills':
    case 'derived':
      return fileStatistics(reading, piece);
    default:
      return entriesIn(piece, moved).map(({ text: entry }) => {
        const plain = place === 'abilities' ? entry : entry.replace(/^(?:and|et) |\.$/gi, '');
        const key = listed(reading, place, whole ? entry : plain);
        if (moved) reading.assigned.push(key);
        return key;
      });
  }
}

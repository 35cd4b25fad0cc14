import type { Derived } from '@shared/rules/character/sheet';
import { isSkill } from '../vocabulary';
import { hasOpenBracket, outsideBrackets } from './brackets';
import { statisticsIn } from './derived';
import { Excerpt } from './excerpt';
import { DERIVED_LINE, DERIVED_WORDS, type Field, type Label } from './labels';
import type { Line } from './lines';
import { isKnownTrait, isTraitLine, looksLikeTrait, traitsIn } from './traits';

/** One unwrapped line, under the field that it belongs to. `loose` is under none, and `label` opens one. */
export interface Entry {
  field: Exclude<Field, 'section'> | 'loose' | 'label' | 'remark';
  words: Excerpt;
  /** The line that it begins on. */
  line: Line;
  /** It stands on its label's line, so commas part its items. */
  inline: boolean;
  /** It is indented below another item, whose words may govern it. */
  nested?: boolean;
}

/** The list that further lines join, until something ends it. */
interface OpenList {
  field: Entry['field'];
  labelBullet: string;
  /** That of its first item, once it has one. */
  itemBullet?: string;
}

const NO_LIST: OpenList = { field: 'loose', labelBullet: '' };
const AWAITS_NUMBER = new RegExp(
  `(?:[:+]|\\b(?:${DERIVED_WORDS}|size|taille|reach|allonge|ap|pa|points|rof))$`,
  'i',
);
const LONGEST_ENTRY = 2000;
const DESCRIBED = new Set<Entry['field']>(['abilities', 'gear', 'attacks']);
const ONE_LINE = new Set<Entry['field']>(['derived', 'race', 'disciplines', 'circle']);
const PAGE_NUMBER = /^\d{1,3}$/;

/** "Bite: …", as against the middle of a sentence. */
export function opensEntry(text: string): boolean {
  return /^\p{Lu}[^:.,;]{0,40}(?::| [-–—]{1,2} )/u.test(outsideBrackets(text.slice(0, 120)));
}

function continuesProse(before: string, text: string): boolean {
  if (/:|\bd\d/i.test(text)) return false;
  return /^\p{Ll}/u.test(text) ? before.length > 40 : before.length > 55 && /\p{L}$/u.test(before);
}

/** "Size +2" or "Elder drake" on a line of its own: a wrapped line is either long or ends its sentence. */
function standsAlone(text: string): boolean {
  return /^(?!(?:AP|PA|Reach|Allonge|Range|Portée|Parry|Parade|RoF|Climb)\b)\p{Lu}\p{L}+(?: [\p{L}+\d-]+){0,2}$/u.test(
    text,
  );
}

/** Below a bullet, the next bullet is what opens the next item. */
function continuesBullet({ field, words: { text: before } }: Entry, text: string): boolean {
  if (!opensEntry(before)) return DESCRIBED.has(field) && /^\p{Ll}/u.test(text);
  if (/[.)\d]$/.test(before)) return !opensEntry(text) && !standsAlone(text);
  return !/^[\p{L} ]{1,30}:$/u.test(text);
}

/** With no bullets, only its shape tells the rest of a description from the next entry. */
function continuesPlainItem({ field, words: { text: before } }: Entry, text: string): boolean {
  if (!DESCRIBED.has(field) || /^[^:]{1,40}(?::| - )/.test(text)) return false;
  const endsSentence =
    opensEntry(before) && before.length > 30 && /\p{Ll}$/u.test(before) && text.endsWith('.');
  return /^\p{Ll}/u.test(text) || before.endsWith(':') || endsSentence;
}

/** "The leader has a bow." is not the wrapped end of a list of names. */
const SENTENCE =
  /^(?:(?:The|An?|It|He|She|They|Les?|La|Une?|Ils?|Elles?) |L['’])\p{Ll}+(?: [^ ,(]+){3}.*\.$/u;

/** Whether a line with no label or bullet is the rest of the entry before it. */
function continues(last: Entry, line: Line): boolean {
  const [before, text] = [last.words.text, line.words.text];
  if (['name', 'label', 'remark'].includes(last.field) || before.length > LONGEST_ENTRY) return false;
  if (last.line.heading && !last.inline) return false;
  if (PAGE_NUMBER.test(text)) return AWAITS_NUMBER.test(before.slice(-20));
  if (/^\d{1,3}[.,;)]/.test(text) && AWAITS_NUMBER.test(before.slice(-20))) return true;
  if (/^(?:d\d|[+-]\d)/i.test(text) || /[,/]$/.test(before)) return true;
  if (hasOpenBracket(before) && (text.includes(')') || !opensEntry(text))) return true;
  if (last.field === 'loose') return !line.afterBlank && continuesProse(before, text);
  if (last.field === 'derived' && /^\d/.test(text)) return AWAITS_NUMBER.test(before.slice(-20));
  if (/^[([]/.test(text) || (before.endsWith(';') && !opensEntry(text))) return true;
  if (line.afterBlank || ONE_LINE.has(last.field)) return false;
  if (last.field === 'notes') return !/^[\p{L} ]{1,30}:/u.test(text) && !isTraitLine(traitsIn(line.words));
  if (!last.inline) return last.line.bullet ? continuesBullet(last, text) : continuesPlainItem(last, text);
  if (last.field === 'attributes' || last.field === 'skills')
    return !/d\d+(?:[+-]\d+)?(?: ?\(\w\))?\.?$/i.test(before.slice(-20)) && !opensEntry(text);
  if (last.field !== 'abilities' && SENTENCE.test(text)) return false;
  return !before.endsWith('.') && !/^[^:,]{1,40}:/.test(outsideBrackets(text));
}

/** A sentence may wrap just before a word that is also a label, such as "attacks". */
function isMidSentence(last: Entry | undefined, { bullet, heading, afterBlank, words }: Line): boolean {
  if (!last?.line.bullet || bullet || heading || afterBlank) return false;
  return /^\p{Ll}[^:]*$/u.test(words.text) && opensEntry(last.words.text) && !last.words.text.endsWith('.');
}

/** Whether its bullet makes it one more item of the list, and not the peer of the list's label. */
function standsAmongItems({ field, labelBullet, itemBullet }: OpenList, { bullet, heading }: Line): boolean {
  return (
    DESCRIBED.has(field) &&
    !heading &&
    bullet !== labelBullet &&
    bullet !== '' &&
    bullet === (itemBullet ?? bullet)
  );
}

/** Among abilities or gear, "Armor: thick hide" and "Skills: +2 to climb" are entries, but "Powers: bolt, fear" is a field. */
function isEntryOf(list: OpenList, line: Line, { field, ambiguous, content }: Label): boolean {
  // Armor is a spell too.
  if (list.field === 'spells' && ambiguous && line.bullet && /^\D+$/.test(content.text)) return true;
  if (!DESCRIBED.has(list.field) || line.heading) return false;
  const among = standsAmongItems(list, line);
  if (!content.text) return among && ambiguous;
  if (field === list.field) return field !== 'gear' || /^[+-]?\d|^(?:str|for)\b/i.test(content.text);
  if (field === 'notes' && !ambiguous) return false;
  const [first = ''] = outsideBrackets(content.text).split(/[,;(]/);
  const listsNames =
    /^\p{L}/u.test(first) && first.trim().split(' ').length <= 3 && !/^(?:str|for)\b/i.test(first);
  const peerOfLabel = !among && Boolean(list.itemBullet) && list.itemBullet !== list.labelBullet;
  if (peerOfLabel) return false;
  if (field === 'skills' && /^[+-]\d/.test(first)) return true;
  if (ambiguous) return !(field === 'gear' && listsNames && content.text.includes('('));
  return (
    (among || (list.field === 'abilities' && field === 'gear' && !content.text.includes('('))) && !listsNames
  );
}

/** Whether a line that has no label cannot be an item of the open list, and so ends it. */
function ends({ field, labelBullet, itemBullet }: OpenList, line: Line, last: Entry | undefined): boolean {
  const { text } = line.words;
  if (line.heading || PAGE_NUMBER.test(text)) return true;
  if (field === 'skills' || field === 'attributes') {
    const traits = traitsIn(line.words);
    if (isTraitLine(traits) || traits.some(isKnownTrait) || isSkill(text.replace(/ ?[:(].*/, '')))
      return false;
    // A skill that we do not know needs a die, unless it is listed just as the others are.
    const alike = line.bullet
      ? line.bullet === (itemBullet ?? line.bullet)
      : !line.afterBlank && !/\d/.test(last?.words.text ?? '');
    return !alike || text.endsWith(':') || !traits.every(looksLikeTrait);
  }
  if (field === 'derived') return true;
  // Only the line just below "Name" or "Race" is its value.
  if (field === 'name' || ONE_LINE.has(field))
    return last?.field !== 'label' || opensEntry(text) || labelBullet !== '';
  if (field === 'notes') return isTraitLine(traitsIn(line.words));
  if (line.bullet) return false;
  if (itemBullet) return !opensEntry(text) || text.endsWith(':');
  return Boolean(last?.inline) && last?.field === field && field !== 'abilities';
}

/** Among described entries, "Resistance: -2 damage from cold" and a second "Pace: 8" are entries too. */
function statedOn(
  { words }: Line,
  list: OpenList,
  last: Entry | undefined,
  seen: ReadonlySet<Derived>,
): Derived[] {
  if (!DERIVED_LINE.test(words.text)) return [];
  const { statistics } = statisticsIn(words);
  const [first] = statistics;
  const isEntry =
    !first || seen.has(first.stat) || /^\p{L}/u.test(first.remark) || hasOpenBracket(last?.words.text ?? '');
  return DESCRIBED.has(list.field) && isEntry ? [] : statistics.map(({ stat }) => stat);
}

const indentOf = (bullet: string): number => bullet.replaceAll('\t', '  ').length;

/** Sorts the lines of one stat block under their fields and joins those that were wrapped. */
export function entriesOf(lines: readonly Line[]): Entry[] {
  const entries: Entry[] = [];
  const derivedSeen = new Set<Derived>();
  let list = NO_LIST;
  let last: Entry | undefined;
  for (const line of lines) {
    const add = (field: Entry['field'], words: Excerpt, inline: boolean): Entry => {
      entries.push({ field, words, line, inline });
      return entries.at(-1)!;
    };
    const { words } = line;
    const label = line.label && !isEntryOf(list, line, line.label) ? line.label : null;
    const stated = statedOn(line, list, last, derivedSeen);
    const wraps = isMidSentence(last, line);
    if (line.aside) add(line.aside === 'titles' ? 'label' : 'remark', words, false);
    else if (label && !wraps) {
      const { content } = label;
      const field = label.field !== 'section' ? label.field : content.text ? 'notes' : 'loose';
      const isNote = field === 'notes';
      last = isNote && content.text ? add('notes', words, true) : add('label', label.words, false);
      if (label.remark && last.field === 'label') add('remark', label.remark, false);
      if (content.text && !isNote) last = add(field, content, true);
      const among = standsAmongItems(list, line);
      if (!content.text) list = field === 'loose' ? NO_LIST : { field, labelBullet: line.bullet };
      // A field among the abilities does not end them.
      else if (list.field === 'abilities' && (among || !DESCRIBED.has(field) || !list.itemBullet)) continue;
      else if (!among && !isNote) list = DESCRIBED.has(field) ? { field, labelBullet: line.bullet } : NO_LIST;
    } else if (stated.length > 0) {
      for (const stat of stated) derivedSeen.add(stat);
      last = add('derived', words, true);
      if (!standsAmongItems(list, line)) list = NO_LIST;
    } else if (
      last &&
      !line.bullet &&
      !line.heading &&
      ((wraps && last.words.text.length < LONGEST_ENTRY) || continues(last, line))
    ) {
      last.words = Excerpt.join([last.words, words], ' ');
    } else {
      const first = last?.field === 'label';
      if (ends(list, line, last)) list = NO_LIST;
      if (list !== NO_LIST) list.itemBullet ??= line.bullet;
      // A label whose value was pushed to the next line still has a list of items.
      const inline = first && !line.bullet && !DESCRIBED.has(list.field) && words.text.includes(',');
      last = add(list.field, words, inline);
      last.nested = DESCRIBED.has(list.field) && indentOf(line.bullet) > indentOf(list.itemBullet ?? '') + 1;
    }
  }
  return entries;
}

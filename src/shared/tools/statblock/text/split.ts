import { LISTS } from '../reading';
import type { Span } from '../trace';
import { hasOpenBracket } from './brackets';
import { cleaned } from './clean';
import { opensEntry } from './entries';
import { DERIVED_LINE, DERIVED_WORDS, type Field } from './labels';
import { linesOf, type Line } from './lines';
import { kindOn, looksLikeName, titleHeading, type HeadLine } from './title';
import { attributeOf, attributesAfterName, isTraitLine, traitsIn } from './traits';

/** What a line says about where creatures begin. */
export interface LineClue extends HeadLine, Span {
  field: Field | undefined;
  bullet: string;
  attributes: string[];
  /** What stands before its Attributes, on the same line. */
  name: string | null;
  couldBeName: boolean;
}

function clueOn({ words, label, bullet, heading, afterBlank, aside }: Line): LineClue[] {
  const span = words.span();
  if (!span) return [];
  const { text } = words;
  const hasDie = !aside && /d ?\d/i.test(text);
  const afterName = hasDie && (!label || label.field === 'name') ? attributesAfterName(words) : null;
  const listed = label?.field === 'attributes';
  const traits =
    hasDie && (listed || !label || afterName !== null)
      ? traitsIn(listed ? label.content : words.slice(afterName ?? 0))
      : [];
  const counts = listed || afterName !== null || isTraitLine(traits);
  const field = label?.field ?? (DERIVED_LINE.test(text) ? 'derived' : aside ? 'section' : undefined);
  const attributes = counts
    ? traits.flatMap((trait) => ((trait.die || /n\/a/i.test(trait.written)) && attributeOf(trait)) || [])
    : [];
  const couldBeName = !field && kindOn(text) === null && (heading > 0 || looksLikeName(text));
  return [
    {
      from: span.from,
      to: span.to,
      text,
      heading,
      afterBlank,
      field,
      bullet,
      attributes,
      name: afterName === null ? null : words.slice(0, afterName).trim(' :.,;(–—-').text,
      couldBeName,
    },
  ];
}

/** Spelled out, because a spread takes most of a key's time in a text of 30,000 lines. */
export function movedBy(clue: LineClue, offset: number): LineClue {
  const { from, to, text, heading, afterBlank, field, bullet, attributes, name, couldBeName } = clue;
  return {
    from: from + offset,
    to: to + offset,
    text,
    heading,
    afterBlank,
    field,
    bullet,
    attributes,
    name,
    couldBeName,
  };
}

export function lineCluesIn(source: string): LineClue[] {
  return linesOf(cleaned(source)).flatMap(clueOn);
}

/** The five Attributes of one creature stand within this many lines. */
const REACH = 12;
const TOTAL = new RegExp(`\\b(?:${DERIVED_WORDS}) ?:? ?\\d`, 'i');

/** The line on which each creature's Attributes begin. */
function attributeLines(lines: readonly LineClue[]): number[] {
  const starts: number[] = [];
  let seen = new Set<string>();
  let list: Field | undefined;
  lines.forEach(({ attributes, name, field, afterBlank, text }, index) => {
    list = field ?? list;
    if (attributes.length === 0) return;
    const near = lines.slice(index, index + REACH);
    // "Wolf form: Agility d10, …" among the abilities is one of them.
    const isAbility =
      name !== null &&
      list === 'abilities' &&
      !afterBlank &&
      !TOTAL.test(text) &&
      !['skills', 'derived'].includes(near[1]?.field ?? '');
    const again = starts.length === 0 || attributes.some((attribute) => seen.has(attribute));
    if (again && !isAbility && new Set(near.flatMap((line) => line.attributes)).size >= 3) {
      starts.push(index);
      seen = new Set();
    }
    for (const attribute of attributes) seen.add(attribute);
  });
  return starts;
}

const OPENING = new Set<Field | undefined>(['attributes', 'name', 'race', 'disciplines', 'circle']);
const CLOSING = new Set<Field | undefined>([...LISTS, 'skills']);

/** The lines after the last list's items, which stay with it whatever they look like, and after their wraps. */
function freeLines(lines: readonly LineClue[], attributes: LineClue): LineClue[] {
  const isItem = ({ bullet }: LineClue): boolean =>
    bullet !== '' && bullet !== attributes.bullet && bullet !== '*';
  const lastItem = lines.findLastIndex((one, at) => {
    const above = lines[at - 1];
    const underTitle = above?.couldBeName && above.afterBlank && !isItem(above);
    return isItem(one) && !underTitle;
  });
  return lines.filter(({ afterBlank }, at) => {
    const { text = '' } = lines[at - 1] ?? {};
    return (
      at > lastItem &&
      !CLOSING.has(lines[at]!.field) &&
      (afterBlank || (!/[,/]$/.test(text) && !hasOpenBracket(text)))
    );
  });
}

/** A name with no mark: one that stands after a blank line, or else the last short line. */
function plainTitle(head: readonly LineClue[], opening: LineClue): LineClue | undefined {
  const titles = head.filter(({ couldBeName, afterBlank, text }, at) => {
    const next = head[at + 1];
    const runsOn = next && !next.afterBlank && /^\p{Ll}/u.test(next.text) && /\p{Lu}/u.test(text);
    return couldBeName && !runsOn && (afterBlank || !/^[\p{Ll}(]/u.test(text));
  });
  const apart = titles.findLast(({ afterBlank }) => afterBlank);
  if (apart || opening.field === 'name') return apart;
  const title = titles.findLast(({ text }) => text.split(' ').length <= 4) ?? titles.at(-1);
  // A line that touches the list above and not the statistics below is the list's last item.
  if (!title || (opening.afterBlank && title === head.at(-1))) return undefined;
  const above = head[head.indexOf(title) - 1];
  return above?.afterBlank && kindOn(above.text) !== null ? above : title;
}

/** Which of the lines between two creatures' Attributes is the first of the second creature. */
function beginning(
  between: readonly LineClue[],
  attributes: LineClue,
  titleLevel: number | undefined,
): LineClue {
  const lastList = between.findLastIndex(({ field }) => CLOSING.has(field));
  const lines = between.slice(lastList + 1);
  const labelled = lines.find(({ field }) => field === 'name');
  const heading =
    lines.findLast((one) => one.couldBeName && one.heading === titleLevel) ??
    titleHeading(lines.filter(({ field }) => !field));
  if (heading && !(labelled && labelled.from < heading.from)) return heading;
  if (attributes.name !== null) return attributes;
  const titles = lines.at(-1)?.field === 'section' ? lines.at(-1) : undefined;
  const opening = labelled ?? lines.find(({ field }) => OPENING.has(field)) ?? titles ?? attributes;
  const head = freeLines(
    between.slice(Math.max(0, lastList)).filter(({ from }) => from < opening.from),
    attributes,
  );
  const paragraph = head.findLast(({ afterBlank, text, field }) => afterBlank && !field && !opensEntry(text));
  return plainTitle(head, opening) ?? labelled ?? paragraph ?? opening;
}

/** A list that comes a second time, just under the last title before the Attributes, is the next creature's. */
function repeatedList(between: readonly LineClue[]): number {
  const title = between.findLastIndex(
    ({ couldBeName, afterBlank, heading, bullet }) => couldBeName && !bullet && (afterBlank || heading > 0),
  );
  const field = between[title + 1]?.field;
  return CLOSING.has(field) && between.slice(0, Math.max(0, title)).some((one) => one.field === field)
    ? title + 1
    : -1;
}

/** A creature's lines before its Attributes number no more than this. */
const LONGEST_HEAD = 400;

/** The first line of each creature. A creature is three Attributes or more, so a text with none gives nothing. */
export function firstLines(lines: readonly LineClue[]): LineClue[] {
  const found = attributeLines(lines);
  const opening = lines.slice(0, found[0]);
  const titleLevel = titleHeading(opening.filter(({ couldBeName }) => couldBeName))?.heading;
  // When the first creature gives lists before its Attributes, the others are taken to open as it does.
  const trailing = new Set(lines.slice(found.at(-1)).map(({ field }) => field));
  const leading = [...new Set(opening.map(({ field }) => field))].filter(
    (field) => CLOSING.has(field) && !trailing.has(field),
  );
  return found.map((at, index) => {
    if (index === 0) return lines[0]!;
    const between = lines.slice(Math.max(found[index - 1]! + 1, at - LONGEST_HEAD), at);
    const lists = [
      repeatedList(between),
      ...leading.map((list) => between.findLastIndex(({ field }) => field === list)),
    ].filter((one) => one >= 0);
    const titled = between.findLastIndex(({ heading, couldBeName }) => heading > 0 && couldBeName);
    const end = Math.min(between.length, ...lists.filter((list) => list > titled));
    const own = between.findLastIndex(({ attributes }) => attributes.length > 0) + 1;
    return beginning(between.slice(Math.min(own, end), end), between[end] ?? lines[at]!, titleLevel);
  });
}

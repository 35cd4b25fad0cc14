import { isForGm } from '@shared/document/prose/callouts';

export type HiddenRange = [from: number, to: number];

/** One left open runs to the end. */
const COMMENT = /%%[^]*?(?:%%|$)|<!--[^]*?(?:-->|$)/;
const FENCE =
  /(?<![^\n])(?<margin>(?:[ \t>]|[-*+] |\d{1,9}[.)] ){0,20})(?<ticks>`{3,}(?=[^`\n]*(?:\n|$))|~{3,})(?<info>.*)/;
const SPAN = /\\[\\`]|(?<!`)(?<run>`{1,9})(?!`)(?:.|\n(?=\p{L})){1,1000}?(?<!`)\k<run>(?!`)/u;
const ELEMENT = /<(?<element>[a-z][a-z\d]{0,20})(?<attributes>\s[^<>]{0,500})?>/;

/** Whichever opens first wins: a comment may hold code, and in code no comment opens. */
const OPENING = [`(?<comment>${COMMENT.source})`, FENCE.source, SPAN.source, ELEMENT.source].join('|');
const DEEPEST = 8;

const UNSEEN =
  /\shidden(?:[\s=]|$)|display\s?:\s?none|visibility\s?:\s?hidden|class\s?=\s?["'][^"']*\b(?:secret|spoiler|hidden|gm|dm|mj)\b/i;
const VOID = /^(?:img|br|hr|input)$/i;

/** Where a block of code closes, or the quotation that holds it ends. Null if it runs to the end. */
function fenceEnd(source: string, from: number, margin: string, ticks: string): number | null {
  const quoted = margin.includes('>');
  const closing = `\\n[ \\t${quoted ? '>' : ''}]*${ticks[0]}{${ticks.length},}[ \\t]*(?=\\n|$)`;
  const end = new RegExp(quoted ? `${closing}|(?=\\n(?![ \\t]*>))` : closing, 'g');
  end.lastIndex = from;
  return end.test(source) ? end.lastIndex : null;
}

function elementEnd(source: string, from: number, element: string): number {
  const tags = new RegExp(`<(/?)${element}(?:\\s[^<>]{0,500})?>`, 'gi');
  tags.lastIndex = from;
  let depth = 1;
  while (depth > 0) {
    const tag = tags.exec(source);
    if (!tag) return source.length;
    depth += tag[1] ? -1 : 1;
  }
  return tags.lastIndex;
}

function hidesElement(element: string, attributes: string, after: string): boolean {
  const summary = /^details$/i.test(element) && /^\s*<summary[^<>]*>(.*?)<\/summary/is.exec(after)?.[1];
  return summary ? isForGm('', summary) : UNSEEN.test(attributes);
}

/** The Admonition plugin writes a callout as a block of code. */
function isSecretAdmonition(info: string, after: string): boolean {
  return isForGm(info.trim().slice('ad-'.length, 60), /^[\s>]*title:(.*)/m.exec(after)?.[1] ?? '');
}

export function commentsIn(source: string): HiddenRange[] {
  return Array.from(source.matchAll(new RegExp(COMMENT, 'g')), ({ 0: whole, index }) => [
    index,
    index + whole.length,
  ]);
}

/** What Obsidian does not show of a text: its comments, its hidden HTML, and the admonitions meant for the GM. */
export function hiddenIn(source: string, depth = 0): HiddenRange[] {
  if (depth > DEEPEST) return [[0, source.length]];
  const ranges: HiddenRange[] = [];
  const opening = new RegExp(OPENING, 'giu');
  let [leftOpen, hiddenTo] = [false, 0];
  for (let found = opening.exec(source); found; found = opening.exec(source)) {
    const { comment, margin = '', ticks, info = '', element, attributes = '' } = found.groups!;
    const [from, inside] = [found.index, opening.lastIndex];
    const after = source.slice(inside, inside + 200);
    if (comment) ranges.push([from, inside]);
    else if (element && from >= hiddenTo && hidesElement(element, attributes, after)) {
      hiddenTo = VOID.test(element) ? inside : elementEnd(source, inside, element);
      ranges.push([from, hiddenTo]);
    } else if (ticks) {
      // A block that never closes shields nothing, and neither do those after it.
      const end: number | null = leftOpen ? null : fenceEnd(source, inside, margin, ticks);
      leftOpen = end === null;
      opening.lastIndex = end ?? inside;
      if (!/^\s*ad-/.test(info)) continue;
      if (isSecretAdmonition(info, after)) ranges.push([from, end ?? source.length]);
      else if (end !== null)
        for (const [first, last] of hiddenIn(source.slice(inside, end), depth + 1))
          ranges.push([inside + first, inside + last]);
    }
  }
  return ranges;
}

import type { StateInline } from 'markdown-it';

/** `dice: [[Note^id]]`, `dice: [[Note#^id]]`, or a link to a note, with `^id` in it or after it. It may be in backticks. */
const CALL = String.raw`dice\s?:\s*(?:\[\[([^[\]\n]{1,600})\]\]|\[([^[\]\n]{0,500})\]\(<?(note-[a-z0-9]{12})(#[^>)\n]{0,200})?>?\))(#?\^[\w-]+)?`;
const WHOLE_CALL = new RegExp(`^\\s*${CALL}\\s*$`, 'i');
const CALL_HERE = new RegExp(CALL, 'iy');

/** The calls to tables in a cell, and its `dice: 1d4`. */
export const CALLS = new RegExp(
  String.raw`\x60?(?:${CALL}|dice\s?:\s*(?:\d*d\d+!?(?:\s?[-+]\s?\d+)?))\x60?`,
  'gi',
);

export interface TableCall {
  /** A note's id, when it was linked to. */
  id: string | undefined;
  /** Empty for the note in which the call stands. */
  note: string;
  /** A table's `^id` or heading. Empty for the note's first table. */
  table: string;
}

export function readCall(written: string): TableCall | null {
  const match = WHOLE_CALL.exec(written.replaceAll('`', ''));
  if (!match) return null;
  const [, inside, label = '', address, anchor = '', after = ''] = match;
  const [, id = address, target = ''] = /^(?:(note-[a-z0-9]{12}) )?(.*?)(?:\\?\||$)/.exec(inside ?? label)!;
  const [note = '', ...within] = (target + anchor + after).split(/[#^]+/);
  return { id, note: note.trim(), table: within.at(-1)?.trim() ?? '' };
}

/** An inline rule, met at the colon. A `call` token has the call as it was written as `content`. */
export function findCall(state: StateInline, silent: boolean): boolean {
  if (silent || state.src[state.pos] !== ':') return false;
  // Reading `pending` copies it whole, so it is looked at last.
  const [word] = /(?<![a-z\d])dice\s?$/i.exec(state.src.slice(Math.max(0, state.pos - 6), state.pos)) ?? [];
  if (!word) return false;
  CALL_HERE.lastIndex = state.pos - word.length;
  const [content] = CALL_HERE.exec(state.src) ?? [];
  if (!content || CALL_HERE.lastIndex > state.posMax || !state.pending.endsWith(word)) return false;
  state.pending = state.pending.slice(0, -word.length);
  state.pos = CALL_HERE.lastIndex;
  state.push('call', '', 0).content = content;
  return true;
}

export function callName({ note, table }: TableCall): string {
  return [note, table].filter(Boolean).join(' › ');
}

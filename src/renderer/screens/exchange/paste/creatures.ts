import { Facet, StateEffect, StateField, type EditorState, type Transaction } from '@codemirror/state';
import type { Profile } from '@shared/rules/character/schema';
import { Refusal, type Reason } from '@shared/text/refusal';
import type { Text } from '@shared/text/text';
import type { CreatureReader, Found } from '@shared/tools/statblock/read';
import type { Assignments, TracedPart } from '@shared/tools/statblock/trace';
import { statblockWords } from '@shared/tools/statblock/words';
import { corrections, corrects } from './corrections';

export const reader = Facet.define<CreatureReader, CreatureReader>({ combine: ([one]) => one! });

interface Finding {
  all: Found[];
  /** Why a text that is not blank holds no creature. */
  reason?: Reason;
  /** The creatures were only moved along with the last keys, and are to be sought again. */
  isRough?: boolean;
}

function find(state: EditorState): Finding {
  const text = state.doc.toString();
  try {
    return { all: text.trim() ? state.facet(reader).find(text, state.field(corrections).seams) : [] };
  } catch (error) {
    if (error instanceof Refusal) return { all: [], reason: error.reason };
    throw error;
  }
}

const MANY = 50;
const ONE_KEY = 4;

function isOneKey({ changes }: Transaction): boolean {
  let size = 0;
  changes.iterChangedRanges((from, to, newFrom, newTo) => (size += to - from + newTo - newFrom));
  return size <= ONE_KEY;
}

/** Among 1,000 creatures, seeking them all again would double the cost of a key. */
function shifted(all: Found[], { changes, newDoc }: Transaction): Finding {
  const moved = all.map((found, index) => {
    const from = changes.mapPos(found.from, -1);
    const to = index === all.length - 1 ? newDoc.length : changes.mapPos(found.to, -1);
    const source = changes.touchesRange(found.from, found.to) ? newDoc.sliceString(from, to) : found.source;
    return { ...found, from, to, source };
  });
  return { all: moved, isRough: true };
}

export const seekAgain = StateEffect.define();

/** Where each creature lies. None is read until something asks for it. */
export const finding = StateField.define<Finding>({
  create: find,
  update(value, change) {
    const { state, startState, docChanged, effects } = change;
    const { all } = value;
    if (docChanged && all.length > MANY && !all[0]!.exported && isOneKey(change)) return shifted(all, change);
    const reseamed = state.field(corrections).seams !== startState.field(corrections).seams;
    return docChanged || reseamed || effects.some((effect) => effect.is(seekAgain)) ? find(state) : value;
  },
});

/** One creature of the paste, as the GM has corrected it. */
export interface PastedCreature {
  index: number;
  found: Found;
  parts: TracedPart[];
  assignments: Assignments;
  warnings: Text[];
  profile: Profile;
}

export function creatureOf(state: EditorState, index: number): PastedCreature {
  const found = state.field(finding).all[index]!;
  const own = state.field(corrections).creatures.filter((one) => corrects(one, found, index));
  const assignments = Object.fromEntries(own.flatMap(({ assigned }) => (assigned ? [assigned] : [])));
  const { parts, warnings, profile } = state.facet(reader).read(found, assignments);
  const name = own.findLast((one) => one.name)?.name;
  const wildCard = own.findLast((one) => one.wildCard !== undefined)?.wildCard ?? profile.wildCard;
  return {
    index,
    found,
    parts,
    assignments,
    warnings: name ? warnings.filter((warning) => warning !== statblockWords.noName) : warnings,
    profile: { ...profile, name: name ?? profile.name, wildCard, role: wildCard ? 'npc' : 'template' },
  };
}

export function includedIn(state: EditorState): number[] {
  const skips = state.field(corrections).creatures.filter(({ skipped }) => skipped);
  return state
    .field(finding)
    .all.flatMap((found, index) => (skips.some((one) => corrects(one, found, index)) ? [] : index));
}

/** Without the Markdown emphasis that may run through it. */
export function wordsOfPart({ found }: PastedCreature, { from, to }: TracedPart): string {
  return found.source.slice(from, to).replace(/\*\*|__/g, '');
}

export function isDoubtful({ status, doubts }: TracedPart): boolean {
  return doubts.length > 0 || status === 'guessed' || status === 'leftOver';
}

import type { Block, Possession } from '@shared/rules/character/schema';
import type { Feat } from '@shared/rules/content/feat';
import type { Rulebook } from '@shared/rules/content/rulebook';
import type { Language, Text } from '@shared/text/text';
import { entryKey, type PieceOutcome, type Pending } from '../piece';
import type { Reading } from '../reading';
import type { Target } from '../trace';
import { statblockWords } from '../words';

/** What a reading is matched to. */
export interface AdoptionContext {
  rulebook: Rulebook;
  language: Language;
  /** Those that a copied stat block may tell. */
  powers: readonly Feat[];
}

/** A stat block on its way from a reading to a character. */
export interface Draft extends AdoptionContext {
  name: string;
  /** The keys of its abilities' names. */
  entryNames: ReadonlySet<string>;
  stated: Reading['stated'];
  block: Block;
  spells: string[];
  possessions: Possession[];
  writtenNames: Map<string, string>;
  /** The best armour that the text lists, whether or not the rulebook knows it. */
  wornArmor: number;
  notes: string[];
  /** Those that are about no entry in particular. */
  warnings: Text[];
  outcomes: Map<string, PieceOutcome>;
}

export function taken(target: Target, became: Text, ...doubts: Text[]): PieceOutcome {
  return { target, status: 'read', became, doubts };
}

export function keptAs(target: 'text' | 'notes', ...doubts: Text[]): PieceOutcome {
  return { target, status: 'text', became: null, doubts };
}

export function doubted(outcome: PieceOutcome, ...doubts: Text[]): PieceOutcome {
  return { ...outcome, doubts: [...outcome.doubts, ...doubts] };
}

/** With a doubt, if something of the entry was not understood. */
export function allBut(outcome: PieceOutcome, name: Text | string, unread: string | undefined): PieceOutcome {
  return unread ? doubted(outcome, statblockWords.unread(name, unread)) : outcome;
}

export function record({ outcomes }: Draft, list: Pending, written: string, outcome: PieceOutcome): void {
  const key = entryKey(list, written);
  // An entry that is written twice has one outcome, with the doubts of both.
  const doubts = [...(outcomes.get(key)?.doubts ?? []), ...outcome.doubts];
  outcomes.set(key, { ...outcome, doubts: [...new Map(doubts.map((one) => [one.en, one])).values()] });
}

/** Takes each entry of a list that this game has a rule for, and keeps the others together as a line of text. */
export function adoptEach(
  draft: Draft,
  list: Pending,
  field: Text,
  entries: readonly string[],
  take: (written: string) => PieceOutcome | null,
): void {
  const foreign = entries.filter((written) => {
    const outcome = take(written);
    if (outcome) record(draft, list, written, outcome);
    return !outcome;
  });
  if (foreign.length === 0) return;
  draft.block.specials.push({
    name: statblockWords.asWritten(field)[draft.language],
    text: foreign.join(', '),
  });
  const doubt = statblockWords.keptAsText(field, foreign);
  for (const written of foreign) record(draft, list, written, keptAs('text', doubt));
}

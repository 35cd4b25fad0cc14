import type { Talent } from '@shared/rules/content/entries';
import { sheetTerms } from '@shared/rules/content/words';
import { joined } from '@shared/text/text';
import type { PieceOutcome } from '../piece';
import type { Reading } from '../reading';
import { Excerpt } from '../text/excerpt';
import { listedNamesIn } from '../text/items';
import { statblockWords } from '../words';
import { takeAbility } from './abilities';
import { doubtedByName, takeByName, type Section } from './advantages';
import { adoptEach, record, taken, type Draft } from './draft';
import { allNamed, entryNamed } from './names';
import { takeNamesake } from './namesakes';

export function adoptList(draft: Draft, section: Section, entries: readonly string[]): void {
  adoptEach(
    draft,
    section,
    sheetTerms[section],
    entries,
    (written) =>
      takeByName(draft, written, [section]) ??
      doubtedByName(takeByName(draft, written) ?? takeAbility(draft, written), written),
  );
}

export function adoptSpells(draft: Draft, entries: readonly string[]): void {
  adoptEach(draft, 'spells', sheetTerms.spells, entries, (name) => {
    const spells = allNamed(draft.rulebook.spells, name);
    const spell = spells.find(({ discipline }) => draft.block.disciplines.includes(discipline)) ?? spells[0];
    if (spell && !draft.spells.includes(spell.id)) draft.spells.push(spell.id);
    return spell ? taken('spells', spell.name) : null;
  });
}

function takeUnlabelled(draft: Draft, line: string): PieceOutcome | null {
  const { edges, hindrances } = draft.rulebook;
  const names = listedNamesIn(Excerpt.of(line), false).map(({ text }) => text);
  if (names.length === 1) return doubtedByName(takeAbility(draft, line) ?? takeNamesake(draft, line), line);
  const isKnown = (name: string): boolean =>
    [edges, hindrances].some((entries) => entryNamed<Pick<Talent, 'id' | 'name'>>(entries, name));
  if (names.length === 0 || !names.every(isKnown)) return null;
  const outcomes = names.map((name) => doubtedByName(takeByName(draft, name), name)!);
  return taken(
    outcomes[0]!.target!,
    joined(outcomes.map(({ became }) => became!)),
    ...outcomes.flatMap(({ doubts }) => doubts),
  );
}

/** Lines with no label may still name Edges, Hindrances or abilities. Those that do not are given back. */
export function adoptUnlabelled(draft: Draft, { rest, prose }: Reading): string[] {
  const left = [...new Set(rest)].filter((line) => {
    const outcome = takeUnlabelled(draft, line);
    if (outcome) record(draft, 'rest', line, outcome);
    return !outcome;
  });
  const doubts = [statblockWords.inNotes([...prose, ...left])];
  const outcome: PieceOutcome = { target: 'notes', status: 'leftOver', became: null, doubts };
  for (const line of prose) record(draft, 'prose', line, outcome);
  for (const line of left) record(draft, 'rest', line, outcome);
  return [...prose, ...left];
}

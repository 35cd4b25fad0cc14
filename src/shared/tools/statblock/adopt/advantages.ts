import type { Taken } from '@shared/rules/character/schema';
import type { Severity, Talent } from '@shared/rules/content/entries';
import type { Rulebook } from '@shared/rules/content/rulebook';
import { sheetTerms } from '@shared/rules/content/words';
import { joined } from '@shared/text/text';
import { choiceNamed } from '../choices';
import { isHedged } from '../clauses';
import type { PieceOutcome } from '../piece';
import type { Reading } from '../reading';
import { nameAndDetail, outsideBrackets } from '../text/brackets';
import { Excerpt } from '../text/excerpt';
import { statblockWords, targetNames } from '../words';
import { allBut, doubted, taken, type Draft } from './draft';
import { entryNamed, unbracketed } from './names';
import { beyondRule } from './retelling';

export type Section = 'edges' | 'talents' | 'hindrances';

function takeAdvantage(draft: Draft, section: 'edges' | 'talents', written: string): PieceOutcome | null {
  const found = entryNamed<Talent>(draft.rulebook[section], written);
  if (!found) return null;
  const { entry, detail } = found;
  const held: Taken = { id: entry.id };
  // Its choice is in a bracket, or is the few words after its colon.
  const chosen = entry.choice
    ? (/^\(_*\)|^(?:\p{L}+ ?){1,3}$/u.exec(outsideBrackets(detail))?.[0].length ?? 0)
    : 0;
  const [choice, told] = [unbracketed(detail.slice(0, chosen)), detail.slice(chosen)];
  if (choice) held.choice = choiceNamed(entry, choice, draft.rulebook);
  if (told) draft.notes.push(written);
  if (entry.repeatable || !draft.block[section].some(({ id }) => id === entry.id))
    draft.block[section].push(held);
  const unread = isHedged(choice) ? choice : beyondRule(entry, told, `${draft.name} ${choice}`);
  return allBut(taken(section, entry.name), entry.name, unread);
}

const SEVERITY = /[([]?\b(?:(major|majeure?)|minor|mineure?)\b[)\]]?/i;

function takeHindrance({ rulebook, block }: Draft, entry: string): PieceOutcome | null {
  const written = entry.replace(/\(M\)$/, '(Major)').replace(/\(m\)$/, '(Minor)');
  const said = SEVERITY.exec(written);
  const found = entryNamed(
    rulebook.hindrances,
    said?.index === 0 ? written.slice(said[0].length).replace(/^[ :]+/, '') : written,
  );
  if (!found) return null;
  const possible = Object.keys(found.entry.severities) as Severity[];
  const assumed = possible.includes('minor') ? 'minor' : 'major';
  const doubts = !said && possible.length > 1 ? [statblockWords.severityAssumed(written)] : [];
  const note = Excerpt.of(unbracketed(found.detail).replace(SEVERITY, '')).trim(' ,;:–—-').text;
  const severity = said ? (said[1] ? 'major' : 'minor') : assumed;
  block.hindrances.push({ id: found.entry.id, severity, ...(note && { note }) });
  // The note of one that changes no figure, such as a Vow, may say anything but another severity.
  const changes = found.entry.severities[severity]?.length;
  const unread = SEVERITY.test(note)
    ? note
    : changes
      ? beyondRule(found.entry, found.detail.endsWith(')') ? `(${note})` : note)
      : undefined;
  const { name } = found.entry;
  return allBut(taken('hindrances', joined([name, sheetTerms[severity]]), ...doubts), name, unread);
}

/** Files an entry by its name alone, in the first of these sections that has it. */
export function takeByName(
  draft: Draft,
  written: string,
  sections: readonly Section[] = ['edges', 'talents', 'hindrances'],
): PieceOutcome | null {
  for (const section of sections) {
    const outcome =
      section === 'hindrances' ? takeHindrance(draft, written) : takeAdvantage(draft, section, written);
    if (outcome) return outcome;
  }
  return null;
}

/** With the doubt that goes with a place found by the name alone. */
export function doubtedByName(outcome: PieceOutcome | null, written: string): PieceOutcome | null {
  if (!outcome?.target) return outcome;
  return doubted(
    outcome,
    statblockWords.unlabelled(targetNames[outcome.target], nameAndDetail(written).name),
  );
}

/** "Rich: Has coin" is the Edge Rich, but the colon of "Arcane Background: Magic" or "Minor: Vow" is part of the name. */
function withoutExplanation(item: string): string {
  const kept = /^(?:arcane background|arcanes?|m[ai][jn](?:o|eu)r) ?: ?/i.exec(item)?.[0].length ?? 0;
  const at = outsideBrackets(item)
    .slice(kept)
    .search(/ ?:| [-–—]{1,3} /);
  if (at < 0) return item;
  const severity = /^[ :–—-]+(m[ai][jn](?:o|eu)re?)(?=$|[,.;])/i.exec(item.slice(kept + at));
  return item.slice(0, kept + at) + (severity ? ` (${severity[1]})` : '');
}

/** One line may hold both Edges and Hindrances, which only their names tell apart. */
export function withHindrancesSorted(reading: Reading, rulebook: Rulebook): Reading {
  const isHindrance = (item: string): boolean =>
    !entryNamed(rulebook.edges, item) &&
    (SEVERITY.test(item) || entryNamed(rulebook.hindrances, item) !== null);
  return {
    ...reading,
    edges: reading.edges.filter((item) => !isHindrance(item)).map(withoutExplanation),
    hindrances: [...reading.hindrances, ...reading.edges.filter(isHindrance)].map(withoutExplanation),
  };
}

import type { Note } from '@shared/document/journal-schema';
import { literal } from '@shared/document/prose/literal';
import { fallsWithin, SECRET_MARK, secretsIn } from '@shared/document/prose/secrets';
import { callName, CALLS, readCall, type TableCall } from '@shared/document/prose/table-calls';
import { ownTableWords } from '@shared/document/prose/table-words';
import { tablesIn, type OwnTable } from '@shared/document/prose/tables';
import type { Dice } from '@shared/rules/dice/dice';
import { readNotation, rollNotation } from '@shared/rules/dice/notation';
import { compareNames, fold, type Text } from '@shared/text/text';

/** A table may call itself ("roll twice"), so only these put an end to a loop. */
const DEEPEST = 12;
const MOST_ROLLS = 100;

type Notes = Record<string, Note>;

/** A table, with the others of its text, which it may call by their id alone. */
export interface Shelved {
  name: string;
  table: OwnTable;
  neighbours: OwnTable[];
}

export interface TableRoll {
  total: number;
  /** The rows that came, by their place: several where they overlap, none in a gap. */
  rows: number[];
  /** Markdown, with its calls rolled. */
  text: string;
  faults: Text[];
}

/** The tables of any text. `title` names those that have no heading. */
export function shelve(source: string, title = ''): Shelved[] {
  const neighbours = tablesIn(source);
  return neighbours.map((table) => {
    const alone = neighbours.filter(({ heading }) => heading === table.heading).length === 1;
    const name = alone
      ? table.heading || title
      : [table.heading || title, table.id || table.column].filter(Boolean).join(' · ');
    return { name: name || table.column || table.die.name, table, neighbours };
  });
}

const shelves = new WeakMap<Note, Shelved[]>();

function shelfOf(note: Note): Shelved[] {
  if (!shelves.has(note)) shelves.set(note, shelve(note.body, note.name));
  return shelves.get(note)!;
}

/** Every table in the campaign's notes. Its `id` holds while its rows are edited. */
export function ownTables(notes: Notes): (Shelved & { id: string; note: Note })[] {
  return Object.values(notes)
    .flatMap((note) => shelfOf(note).map((shelved, at) => ({ ...shelved, id: `${note.id}/${at}`, note })))
    .sort((first, second) => compareNames(first.name, second.name));
}

/** The table that a call names. A note is found by its name as by a file's: no folder, extension or case. */
export function called(
  { id, note, table: sought }: TableCall,
  here: OwnTable[],
  notes: Notes,
): Shelved | undefined {
  const wanted = fold(note.replace(/^.*\/|\.md$/g, ''));
  const named =
    id && notes[id]
      ? [notes[id]]
      : Object.values(notes).filter(({ name, aliases }) =>
          [name, ...aliases].some((one) => [wanted, fold(note)].includes(fold(one))),
        );
  const shelf =
    note === '' && !id
      ? here.map((table) => ({ name: table.heading || table.id, table, neighbours: here }))
      : named.flatMap(shelfOf);
  const by = (field: 'id' | 'heading'): Shelved | undefined =>
    shelf.find(({ table }) => fold(table[field]) === fold(sought));
  return sought === '' ? shelf[0] : (by('id') ?? by('heading'));
}

export function rollTable(first: Shelved, notes: Notes, dice: Dice): TableRoll {
  const faults = new Map<string, Text>();
  const fail = (fault: Text): void => void faults.set(fault.en, fault);
  let rolls = 0;

  function answer(written: string, from: Shelved, depth: number): string {
    const call = readCall(written);
    if (!call) {
      const reading = readNotation(written.replace(/^[^:]*:|`/g, '').trim());
      return reading.ok ? String(rollNotation(dice, reading.notation).total) : written;
    }
    const next = called(call, from.neighbours, notes);
    if (next && depth < DEEPEST && rolls < MOST_ROLLS) return roll(next, depth + 1).text;
    fail(next ? ownTableWords.endless : ownTableWords.missing(callName(call)));
    return next ? '…' : literal(`[${callName(call)}]`);
  }

  function roll(shelved: Shelved, depth: number): Omit<TableRoll, 'faults'> {
    rolls++;
    const { die, rows: all } = shelved.table;
    const total = die.roll(dice);
    const rows = all.flatMap(({ data }, at) => (data!.includes(total) ? [at] : []));
    if (rows.length === 0)
      fail(ownTableWords.gaps(depth === 0 ? String(total) : `${total} (${shelved.name})`));
    const words = rows.map((at) => all[at]!.text.en).join(' / ');
    const secrets = secretsIn(words);
    const text = words.replace(CALLS, (written, ...groups: unknown[]) => {
      const at = groups.at(-2) as number;
      const said = answer(written, shelved, depth);
      // Marks within marks would turn the secret inside out.
      return fallsWithin(secrets, at) ? said.replaceAll(SECRET_MARK, '') : said;
    });
    return { total, rows, text };
  }

  return { ...roll(first, 0), faults: [...faults.values()] };
}

import type { Feat } from '@shared/rules/content/feat';
import type { Rulebook } from '@shared/rules/content/rulebook';
import { refuse } from '@shared/text/refusal';
import type { Language } from '@shared/text/text';
import { account } from './account';
import type { Imported } from './adopt/adopt';
import type { AdoptionContext } from './adopt/draft';
import { foundrySchema, readFoundry } from './exports/foundry';
import { withUnknownFields } from './exports/left-out';
import { readSavaged, savagedSchema } from './exports/savaged';
import { IMPORT_LIMITS } from './limits';
import { listingOf, type Listing } from './listing';
import { emptyReading, type Reading } from './reading';
import { BlockFinder, type TextBlock } from './text/find';
import { piecesOf } from './text/pieces';
import { rosterBlocks } from './text/roster';
import { readTitle } from './text/title';
import { NO_SEAMS, type Assignments, type Seams } from './trace';
import { statblockWords } from './words';

function readExport(saved: unknown): Reading {
  const savaged = savagedSchema.safeParse(saved).data;
  if (savaged)
    return withUnknownFields(readSavaged(savaged, JSON.stringify(savaged, null, 1)), saved, savaged);
  const actor = foundrySchema.safeParse(saved).data ?? refuse('unknown_json', statblockWords.unknownJson);
  const { system, data } = saved as { system?: unknown; data?: unknown };
  return withUnknownFields(readFoundry(actor, JSON.stringify(actor, null, 1)), system ?? data, actor.system);
}

function parsed(json: string): unknown {
  let depth = 0;
  let quoted = false;
  for (const [mark] of json.matchAll(/\\.|["[\]{}]/g)) {
    if (mark === '"') quoted = !quoted;
    else if (!quoted) depth += '[{'.includes(mark) ? 1 : -1;
    if (depth > IMPORT_LIMITS.nesting) refuse('too_deep', statblockWords.unknownJson);
  }
  try {
    return JSON.parse(json);
  } catch {
    return refuse('broken_json', statblockWords.brokenJson);
  }
}

/** One creature of a text, not read yet. */
export interface Found extends TextBlock {
  exported?: Listing;
}

/** Reads creatures one by one, and remembers each by its text for as long as the text holds it. */
export class CreatureReader {
  readonly #setting: AdoptionContext;
  readonly #finder = new BlockFinder();
  readonly #read = new Map<string, Map<string, Imported>>();

  constructor(rulebook: Rulebook, language: Language, powers: readonly Feat[] = []) {
    this.#setting = { rulebook, language, powers };
  }

  #exports(json: string, to: number): Found[] {
    return [parsed(json)].flat().map((saved) => {
      const reading = readExport(saved);
      const exported = listingOf(reading, this.#setting.language);
      return { from: 0, to, name: reading.name, source: exported.base.source, exported };
    });
  }

  /** A row means nothing without the table's titles, so it is shown as an export is: by its entries. */
  #roster(text: string): Found[] | undefined {
    const blocks = rosterBlocks(text);
    if (blocks && blocks.length > IMPORT_LIMITS.creatures)
      refuse('too_many', statblockWords.tooMany(IMPORT_LIMITS.creatures));
    return blocks?.map((source) => ({
      from: 0,
      to: text.length,
      name: readTitle(source.slice(0, source.indexOf('\n'))).name,
      source,
      exported: { base: emptyReading(source), pieces: piecesOf(source) },
    }));
  }

  /** Every creature in a text or in another tool's export. Refuses a text that holds none. */
  find(text: string, seams: Seams = NO_SEAMS): Found[] {
    const { creatures, block } = IMPORT_LIMITS;
    if (text.length > IMPORT_LIMITS.text) refuse('too_long', statblockWords.tooLong(IMPORT_LIMITS.text));
    const json = text.trim().replace(/^```\w*\s+|\s```$/g, '');
    const found: Found[] = /^(?:\[\s*)?\{\s*"/.test(json)
      ? this.#exports(json, text.length)
      : (this.#roster(text) ?? this.#finder.find(text, seams));
    if (found.length === 0) refuse('nothing_found', statblockWords.nothingFound);
    if (found.length > creatures) refuse('too_many', statblockWords.tooMany(creatures));
    if (
      found.some(
        ({ source, exported }) =>
          !exported && source.length > block && source.replace(/[\s:|]+|<[^<>]{1,200}>/g, ' ').length > block,
      )
    )
      refuse('too_long', statblockWords.blockTooLong(block));
    const sources = new Set(found.map(({ source }) => source));
    for (const source of this.#read.keys()) if (!sources.has(source)) this.#read.delete(source);
    return found;
  }

  read({ source, exported }: Found, assignments: Assignments = {}): Imported {
    const readings = this.#read.get(source) ?? new Map<string, Imported>();
    const key = JSON.stringify([assignments, exported?.base]);
    const imported =
      readings.get(key) ??
      account(
        exported ?? { base: emptyReading(source), pieces: piecesOf(source) },
        assignments,
        this.#setting,
      );
    this.#read.set(source, readings.set(key, imported));
    return imported;
  }
}

export function readCreatures(text: string, rulebook: Rulebook, language: Language): Imported[] {
  const reader = new CreatureReader(rulebook, language);
  return reader.find(text).map((found) => reader.read(found));
}

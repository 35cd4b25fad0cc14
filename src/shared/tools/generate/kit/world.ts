import type { Phrase } from './grammar';

/** Somebody or somewhere of the campaign, as a sentence names them. */
export interface Known extends Phrase {
  id: string;
}

/** What a campaign holds, for generators to involve and not to repeat. */
export interface KnownWorld {
  people: readonly Known[];
  places: readonly Known[];
  factions: readonly Known[];
  /** Its names and the texts that generators may have written. */
  texts: readonly string[];
}

export const NO_WORLD: KnownWorld = { people: [], places: [], factions: [], texts: [] };

import type { MapHolder } from '@shared/features/maps/inputs';
import type { Shelved } from '@shared/features/world/own-tables';
import type { TableId } from '@shared/tools/generate/tables/words';

export interface DrawRequest {
  /** One of ours or of the GM's. Left out, it is the last one drawn from. */
  table?: TableId | Shelved;
  variant?: string;
  /** That of a roll already made, to show it again. */
  seed?: number;
  /** The first draw joins the running scene. */
  joins?: boolean;
}

export interface KaerRequest {
  rooms?: number;
  /** The place or the encounter that asked for a map. */
  holder?: MapHolder;
}

class Drawing {
  /** The kaer generator is open while there is one. */
  kaer = $state.raw<KaerRequest | null>(null);
  /** The evening generator is open while there is one. `into` is the blank game session to fill. */
  evening = $state.raw<{ into: string | null } | null>(null);
  /** The drawer of tables is open while there is one. */
  request = $state.raw<DrawRequest | null>(null);
  /** Drops Markdown into the text being written, if there is one. */
  insert = $state.raw<((markdown: string) => void) | null>(null);
}

export const drawing = new Drawing();

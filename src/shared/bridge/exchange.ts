import { z } from 'zod';
import type { Fate, PackItem } from '@shared/features/exchange/pack';
import type { VaultReport } from '@shared/features/vault/report';
import { idSchema } from '@shared/rules/content/fields';
import type { Text } from '@shared/text/text';
import { nothing, pathSchema, request } from './request';

export interface PackLine {
  kind: PackItem['kind'];
  name: Text | string;
  fate: Fate;
  lacks: PackItem['kind'][];
}

interface Found {
  file: string;
  name: string;
  /** Names the pictures that the archive lacks, if any. */
  missing: Text | null;
}

/** The name of the file written, and the pictures that it lacks. */
export type Exported = Omit<Found, 'file'>;

/** An export or an import under way. */
export interface TransferProgress {
  label: Text;
  done: number;
  total: number;
  unit: 'bytes' | 'files';
}

export interface ExchangeEvents {
  /** Null once it is over. */
  'exchange.progress': TransferProgress | null;
}

export interface VaultPreview {
  kind: 'vault';
  folder: string;
  name: string;
  report: VaultReport;
  /** Whether importing would change anything. */
  changes: boolean;
  folders: { name: string; notes: number }[];
  offers: { name: string; path: string; warnings: Text[] }[];
}

/** What a chosen or dropped file turns out to be. Nothing is imported yet. */
export type Inspected =
  | { kind: 'text'; text: string }
  | VaultPreview
  | (Found & { kind: 'pack'; lines: PackLine[] })
  | (Found & { kind: 'campaign'; contents: Text });

const fileSchema = z.object({ file: pathSchema });

export const exchangeRequests = {
  /** Without a file, the GM picks one; null if they cancel. */
  'exchange.inspect': request(fileSchema.partial()).answers<Inspected | null>(),
  /** The text of a file that the GM picks. */
  'exchange.readText': request(nothing).answers<string | null>(),
  /** Without a folder, the GM picks one; null if they cancel. */
  'exchange.previewVault': request(
    z.object({ folder: pathSchema.optional() }),
  ).answers<VaultPreview | null>(),
  /** Imports the vault last previewed, with these of its offers. */
  'exchange.importVault': request(
    z.object({ folder: pathSchema, creatures: z.array(z.int()) }),
  ).answers<VaultReport | null>(),
  /** The answer is how many items were added, or null if the GM cancels. */
  'exchange.importPack': request(fileSchema).answers<number | null>(),
  /** Unpacks a whole campaign as a new one. Without a file, the GM picks one. */
  'exchange.importCampaign': request(fileSchema.partial()).answers(),
  /** These two answer null if the GM cancels. */
  'exchange.exportPack': request(z.object({ ids: z.array(idSchema).min(1) })).answers<Exported | null>(),
  'exchange.exportCampaign': request(nothing).answers<Exported | null>(),
  /** Stops the export or import under way, which leaves nothing behind. */
  'exchange.cancel': request(nothing).answers(),
  'exchange.copy': request(z.string().max(1_000_000)).answers(),
};

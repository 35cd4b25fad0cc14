import { rmdir } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import type { Exported, Inspected } from '@shared/bridge/exchange';
import { contentsOf, wordContents } from '@shared/document/contents';
import type { Campaign } from '@shared/document/schema';
import { arrivalsOf, makePack } from '@shared/features/exchange/pack';
import { exchangeWords } from '@shared/features/exchange/words';
import { refuse } from '@shared/text/refusal';
import type { Host } from '@main/host/host';
import { createCampaign } from '@main/safety/campaigns';
import { makePicturesFolder } from '@main/storage/pictures';
import { sweep } from '@main/storage/write';
import { readArchive, writeArchive } from './archive';
import { wordMissing } from './missing';
import { withProgress } from './progress';

// Each transfer takes a turn, so that quitting or changing campaign waits for its end.

export function inspectArchive(file: string, into: Campaign): Promise<Inspected> {
  return readArchive(file, ({ kind, campaign, missing }) => {
    const found = { file, name: campaign.name, missing: wordMissing(campaign, missing) };
    if (kind === 'campaign') return { kind, ...found, contents: wordContents(contentsOf(campaign)) };
    if (campaign.game !== into.game) refuse('other_game', exchangeWords.otherGame);
    const lines = arrivalsOf(into, campaign).map(({ item, fate, lacks }) => ({
      kind: item.kind,
      name: item.name,
      fate,
      lacks,
    }));
    return { kind, ...found, lines };
  });
}

/** Writes a pack of these items, or else the whole campaign. */
export function exportArchive(host: Host, file: string, ids?: string[]): Promise<Exported | null> {
  const name = basename(file);
  return withProgress(host, exchangeWords.exporting(name), (onprogress) =>
    host.turns.add(async () => {
      if (resolve(file) === host.writer.file) refuse('own_file', exchangeWords.notOverCampaign);
      await sweep(dirname(file)).catch(() => {});
      const kind = ids ? 'pack' : 'campaign';
      const campaign = ids ? makePack(host.writer.campaign, ids) : host.writer.campaign;
      const missing = await writeArchive(
        file,
        { kind, campaign, pathOf: host.writer.store.pictures.pathOf },
        onprogress,
      );
      return { name, missing: wordMissing(campaign, missing) };
    }),
  );
}

export function importPack(host: Host, file: string): Promise<number | null> {
  return withProgress(host, exchangeWords.importing(basename(file)), (onprogress) =>
    host.turns.add(async () => {
      const folder = await makePicturesFolder(host.writer.file);
      try {
        return await readArchive(file, ({ campaign, unpack }) =>
          unpack(folder, onprogress, () => host.writer.run('exchange.pack', { pack: campaign })),
        );
      } finally {
        // Only an empty folder goes.
        await rmdir(folder).catch(() => {});
      }
    }),
  );
}

export async function importCampaign(host: Host, file: string): Promise<void> {
  await withProgress(host, exchangeWords.importing(basename(file)), (onprogress) =>
    readArchive(file, ({ kind, campaign, unpack }) => {
      if (kind === 'pack') refuse('is_a_pack', exchangeWords.isAPack);
      return createCampaign(host, campaign, (folder) => unpack(folder, onprogress, () => {}));
    }),
  );
}

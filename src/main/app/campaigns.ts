import { realpath } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Campaign } from '@shared/campaign/schema';
import { hostWords } from '@shared/i18n/host';
import { Refusal } from '@shared/i18n/refusal';
import { writePictures } from '../journal/pictures';
import { mayLeave } from '../safety/leaving';
import { openStore, putOnDesk, reportUnreadable } from '../safety/stores';
import { fileNameFor, freePath } from '../storage/names';
import type { Sealed } from '../storage/seal';
import { writeCampaign } from '../storage/serialise';
import { makeFolder } from '../storage/write';
import { chooseFile } from './dialogs';
import type { Host } from './host';

/** Tells whether it opened. A file that cannot be read is reported on the alert board, and left as it is. */
export function openCampaign(host: Host, source: string | Sealed): Promise<boolean> {
  return host.turns.add(async () => {
    const isPath = typeof source === 'string';
    const file = isPath ? await realpath(source).catch(() => resolve(source)) : source.file;
    if (host.desk.isOpen && host.desk.file === file) return true;
    try {
      const store = await openStore(host, isPath ? file : source);
      if (!(await mayLeave(host))) return false;
      await putOnDesk(host, store);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await reportUnreadable(host, file, error.reason);
      return false;
    }
  });
}

export async function chooseCampaign(host: Host): Promise<boolean> {
  const kind = { name: hostWords.campaignFile, extensions: ['json'] };
  const file = await chooseFile(host, { title: hostWords.openCampaign, kind, folder: host.folder });
  return file !== null && openCampaign(host, file);
}

/** Writes a new campaign, and its pictures by file name, in the campaigns' folder, then opens it. */
export function createCampaign(
  host: Host,
  campaign: Campaign,
  pictures: Record<string, Uint8Array> = {},
): Promise<void> {
  return host.turns.add(async () => {
    if (!(await mayLeave(host))) return;
    await makeFolder(host.folder);
    const file = freePath(await realpath(host.folder), fileNameFor(campaign.name), '.json');
    await writePictures(file, pictures);
    await writeCampaign(file, campaign);
    await putOnDesk(host, await openStore(host, file));
  });
}

export function closeCampaign(host: Host): Promise<void> {
  return host.turns.add(async () => {
    if (await mayLeave(host)) await putOnDesk(host, null);
  });
}

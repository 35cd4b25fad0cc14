import { open, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Backup, BackupCause } from '@shared/bridge/safety';
import { readCampaign } from './read';
import { makeFolder, writeDurably } from './write';

const OWNER_FILE = 'owner.json';
export const PICTURES = 'pictures';
/** Ends the name of an empty file that stands beside a backup until the GM has answered its notice. */
export const UNSEEN = '.unseen';

const NAME =
  /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z) (automatic|manual|restore|migration|conflict|unsaved)\.json$/;

/** Ids are not unique and paths are used again, so it takes both to tell a campaign from any other. */
export interface CampaignIdentity {
  file: string;
  id: string;
}

const ownerSchema = z.object({
  /** Null if the folder comes from a version that kept only a hash of the path, and no known path fits. */
  file: z.string().nullable(),
  id: z.string(),
  /** `sorted` out of such a version's folder; `claimed` once its own file is opened; `lent` while that has moved. */
  state: z.enum(['sorted', 'lent', 'claimed']),
});
export type Owner = z.infer<typeof ownerSchema>;

export type BackupEntry = Omit<Backup, 'bytes'> & { unseen: boolean };

export const fileNamesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);

export const isBackupName = (name: string): boolean => NAME.test(name);

export function backupName(time: number, cause: BackupCause): string {
  return `${new Date(time).toISOString().replaceAll(':', '-')} ${cause}.json`;
}

/** The newest comes first. */
export async function entriesIn(folder: string): Promise<BackupEntry[]> {
  const names = new Set((await fileNamesIn(folder)).sort().reverse());
  return [...names].flatMap((id) => {
    const [, hour, minute, second, cause] = NAME.exec(id) ?? [];
    const madeAt = `${hour}:${minute}:${second}`;
    return cause ? [{ id, madeAt, cause: cause as BackupCause, unseen: names.has(id + UNSEEN) }] : [];
  });
}

export async function ownerOf(folder: string): Promise<Owner | null> {
  try {
    return ownerSchema.parse(JSON.parse(await readFile(join(folder, OWNER_FILE), 'utf8')));
  } catch {
    return null;
  }
}

export async function setOwner(folder: string, owner: Owner): Promise<void> {
  await makeFolder(folder);
  await writeDurably(join(folder, OWNER_FILE), JSON.stringify(owner, null, '\t'));
}

/** The id of the campaign in a file. The app writes it first, so a large file or one cut short tells it too. */
export async function idIn(file: string): Promise<string | null> {
  try {
    const handle = await open(file);
    const { buffer } = await handle.read(Buffer.alloc(300), 0, 300, 0).finally(() => handle.close());
    const [, id] = /^\{\s*"formatVersion": ?\d+,\s*"id": ?"([^"\\]+)"/.exec(buffer.toString()) ?? [];
    return id ?? (await readCampaign(file)).campaign.id;
  } catch {
    return null;
  }
}

import { existsSync } from 'node:fs';
import { copyFile, link, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import {
  entriesIn,
  idIn,
  fileNamesIn,
  ownerOf,
  PICTURES,
  setOwner,
  UNSEEN,
  type BackupEntry,
  type CampaignIdentity,
  type Owner,
} from './backup-folder';
import { backupsFolder, backupsName, isGone, placeName, truePath } from './names';
import { sortOldBackups } from './old-backups';
import { Queue } from './queue';
import { makeFolder } from './write';

/** How a file looks for the backups that it had under another path. */
export interface Search {
  /** Files and folders where campaigns have been. */
  known?: string[];
  /** False for a file that the app has just written, which has no past. */
  follows?: boolean;
}

interface Former {
  folder: string;
  owner: Owner;
  newest: BackupEntry;
}

/** Two campaigns may want the same folder. */
const moves = new Queue();

/** A file that is there but cannot be read may still be this campaign, so it has not left. */
export async function hasLeftPath(path: string, { file, id }: CampaignIdentity): Promise<boolean> {
  if ((await isGone(path)) || (await truePath(path)) === file) return true;
  return ((await idIn(path)) ?? id) !== id;
}

/** Whether a file is as these backups last saw it. Unsaved work and conflicting versions are not what it was left with. */
async function endsWith(folder: string, file: string): Promise<boolean> {
  const last = (await entriesIn(folder)).find(({ cause }) => cause !== 'unsaved' && cause !== 'conflict');
  const bytes = last && (await readFile(file).catch(() => null));
  return !!bytes && bytes.equals(await readFile(join(folder, last.id)));
}

/** The folders of the paths that this campaign has left: those of its file name, then the latest. */
async function formersOf(root: string, identity: CampaignIdentity): Promise<Former[]> {
  const formers: Former[] = [];
  for (const name of await fileNamesIn(root)) {
    const folder = join(root, name);
    if (folder === backupsFolder(root, identity) || !name.endsWith(backupsName('', identity.id))) continue;
    const [owner, [newest]] = await Promise.all([ownerOf(folder), entriesIn(folder)]);
    if (!owner || !newest || owner.state === 'lent') continue;
    if (!owner.file || (await hasLeftPath(owner.file, identity))) formers.push({ folder, owner, newest });
  }
  const rank = ({ owner, newest }: Former): string =>
    `${Number(basename(owner.file ?? '') === basename(identity.file))} ${newest.id}`;
  return formers.sort((first, second) => (rank(first) < rank(second) ? 1 : -1));
}

async function formerFolder(
  root: string,
  identity: CampaignIdentity,
  state?: Owner['state'],
): Promise<Former | undefined> {
  const own = backupsFolder(root, identity);
  const oldest = state === 'sorted' && (await entriesIn(own)).at(-1);
  // Two files that were backed up side by side are two copies, not one that moved.
  const formers = (await formersOf(root, identity)).filter(({ newest }) => !oldest || newest.id < oldest.id);
  if (formers.length === 0 || (state === 'claimed' && (await endsWith(own, identity.file)))) return undefined;
  for (const former of formers) if (await endsWith(former.folder, identity.file)) return former;
  // A path that has backups of its own takes in only those of a file that was moved over it.
  return state === 'claimed' ? undefined : formers[0];
}

/** Gives a file a second name, which takes no room where the disk allows it. */
async function share(from: string, to: string): Promise<void> {
  if (!existsSync(to)) await link(from, to).catch(() => copyFile(from, to));
}

/** A path that is gone may only be on a drive that is unplugged, so its folder keeps all in case it turns up. */
async function lend(from: string, owner: Owner, to: string): Promise<void> {
  await makeFolder(join(to, PICTURES));
  for (const name of await fileNamesIn(join(from, PICTURES)))
    await share(join(from, PICTURES, name), join(to, PICTURES, name));
  for (const { id, unseen } of await entriesIn(from)) {
    await share(join(from, id), join(to, id));
    const mark = join(to, id + UNSEEN);
    await (unseen ? writeFile(mark, '') : rm(mark, { force: true }));
  }
  await setOwner(from, { ...owner, state: 'lent' });
}

/** Makes a campaign's folder of backups, and takes in those of a path that the campaign has left. */
export function claimFolder(root: string, identity: CampaignIdentity, search: Search): Promise<void> {
  const { known = [], follows = true } = search;
  return moves.add(async () => {
    await sortOldBackups(root, [identity.file, ...known]);
    const own = backupsFolder(root, identity);
    const state = (await ownerOf(own))?.state;
    const former = follows && (await formerFolder(root, identity, state));
    if (former) await lend(former.folder, former.owner, own);
    if (state !== 'claimed') await setOwner(own, { ...identity, state: 'claimed' });
  });
}

export function lendFolder(root: string, from: CampaignIdentity, to: CampaignIdentity): Promise<void> {
  return moves.add(() =>
    lend(backupsFolder(root, from), { ...from, state: 'claimed' }, backupsFolder(root, to)),
  );
}

/** Whether this campaign has been at this path, whose backups a new file there would inherit. */
export function hasPast(root: string, identity: CampaignIdentity): boolean {
  return [backupsFolder(root, identity), join(root, placeName(identity.file))].some(existsSync);
}

/** Which campaign was last at a path whose file no longer says, unless it is known to have moved. */
export function lastIdAt(root: string, file: string, known: string[]): Promise<string | null> {
  return moves.add(async () => {
    await sortOldBackups(root, [file, ...known]);
    let last: { id: string; backup: string } | null = null;
    for (const name of (await fileNamesIn(root)).filter((one) => one.startsWith(placeName(file)))) {
      const [owner, [newest]] = await Promise.all([ownerOf(join(root, name)), entriesIn(join(root, name))]);
      if (owner?.file && owner.state === 'lent' && (await isGone(file))) continue;
      if (owner && newest && newest.id > (last?.backup ?? '')) last = { id: owner.id, backup: newest.id };
    }
    return last?.id ?? null;
  });
}

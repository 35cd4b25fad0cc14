import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { basename, dirname, parse } from 'node:path';
import { safetyWords } from '@shared/bridge/words';
import { Refusal } from '@shared/text/refusal';
import type { Host } from '@main/host/host';
import { writeFault } from '@main/storage/faults';
import { freePath, isGone, truePath } from '@main/storage/names';
import { writeCampaign } from '@main/storage/serialise';
import { makeFolder } from '@main/storage/write';
import { brief } from './briefing';
import { collectDrafts, mayLeave } from './leaving';
import { backupsAt, openStore, putInUse, reportUnreadable } from './stores';

/** Goes back to a backup, after making one of the present. */
export async function restore(host: Host, id: string): Promise<void> {
  const { store } = host.writer;
  const campaign = await store.backups.read(id);
  await collectDrafts(host);
  const before = await store.backUp('restore');
  store.save(campaign);
  host.writer.take(store);
  host.alerts.clear();
  host.alerts.post('restored', safetyWords.restored, { backup: before });
  await store.flush();
  await store.backups.markSeen(id);
  brief(host);
}

/** The file's own place, or the campaigns' folder if that place cannot be made again, as on a drive that is gone. */
async function placeFor(host: Host, file: string): Promise<string> {
  try {
    await makeFolder(dirname(file));
    return file;
  } catch {
    await makeFolder(host.folder);
    return freePath(await truePath(host.folder), parse(file).name, '.json');
  }
}

/** Puts the latest good backup where the unreadable file was, and keeps that file beside it. */
export async function recover(host: Host): Promise<void> {
  const { unreadable } = host.alerts.all;
  if (!unreadable?.rescue || !(await mayLeave(host))) return;
  const { file, rescue } = unreadable;
  // While the question waited, a drive may have been plugged in, or a sync may have ended.
  try {
    return await putInUse(host, await openStore(host, file));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.reason.code !== unreadable.reason.code) return reportUnreadable(host, file, error.reason);
  }
  const backups = await backupsAt(host, file);
  if (!backups) return;
  const campaign = await backups.read(rescue.backup.id);
  const { dir, name, ext } = parse(file);
  const kept = existsSync(file)
    ? freePath(dir, `${name} (${safetyWords.damaged[host.language]})`, ext)
    : null;
  if (kept) await rename(file, kept).catch((error) => Promise.reject(writeFault(error, file)));
  const place = await placeFor(host, file);
  await writeCampaign(place, campaign);
  await backups.markSeen(rescue.backup.id);
  await putInUse(host, await openStore(host, place));
  host.alerts.post('recovered', safetyWords.recovered(kept && basename(kept), place === file ? null : place));
}

/** If a sync tool changed the file while nothing was changed here, its version is the one to go on with. */
export async function followDisk(host: Host): Promise<void> {
  if (!host.writer.isOpen) return;
  const { store } = host.writer;
  // Saving is what reports a vanished file, or finds that it is back.
  if (store.status.state === 'failed' || (await isGone(store.file))) await store.flush();
  const ours = store.campaign;
  if (!(await store.overtaken())) return;
  await collectDrafts(host);
  if (store.campaign !== ours) return;
  // What cannot be read is left alone for now; the next save moves it to a backup.
  const theirs = await openStore(host, store.file).catch(() => null);
  if (!theirs || store.status.state !== 'saved') return;
  const before = await theirs.backups.add([store.lastKnown], 'conflict');
  // Reading takes a while, during which the GM may have begun to type.
  await collectDrafts(host);
  if (store.campaign !== ours) return;
  await putInUse(host, theirs);
  host.alerts.post('reloaded', safetyWords.reloaded, { backup: before });
}

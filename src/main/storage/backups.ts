import { rm, stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Backup, BackupCause, Unreadable } from '@shared/bridge/safety';
import { contentsOf } from '@shared/document/contents';
import type { Campaign } from '@shared/document/schema';
import { storageWords } from '@shared/document/storage-words';
import { refuse } from '@shared/text/refusal';
import {
  backupName,
  entriesIn,
  idIn,
  isBackupName,
  fileNamesIn,
  ownerOf,
  UNSEEN,
  type BackupEntry,
  type CampaignIdentity,
} from './backup-folder';
import { writeFault } from './faults';
import { claimFolder, hasLeftPath, lastIdAt, lendFolder, type Search } from './following';
import { backupsFolder } from './names';
import { Queue } from './queue';
import { CAMPAIGN_MEGABYTES, decodeCampaign, readBytes } from './read';
import { expired } from './rotation';
import { makeFolder, sizeOf, sweep, writeDurably } from './write';

/** Work that outgrew its file is kept here, and must open so that it can be trimmed. */
const BACKUP_MEGABYTES = 500;

/** The backups of one campaign file. They live apart from it, so that they outlast its folder. */
export class Backups {
  readonly folder: string;
  private readonly queue = new Queue();

  constructor(
    private readonly root: string,
    readonly identity: CampaignIdentity,
    private search: Search = {},
  ) {
    this.folder = backupsFolder(root, identity);
  }

  /** Those of a file that cannot be opened, or is gone. */
  static async at(root: string, file: string, known: string[] = []): Promise<Backups | null> {
    const id = (await idIn(file)) ?? (await lastIdAt(root, file, known));
    return id === null ? null : new Backups(root, { file, id }, { known });
  }

  /** Every campaign that has a backup of which the GM must still be told, with the newest of them. */
  static async withUnseen(root: string): Promise<{ backups: Backups; entry: BackupEntry }[]> {
    const found = [];
    for (const name of await fileNamesIn(root)) {
      const entry = (await entriesIn(join(root, name))).find(({ unseen }) => unseen);
      const owner = entry && (await ownerOf(join(root, name)));
      if (owner?.file && owner.state !== 'lent')
        found.push({ backups: new Backups(root, { file: owner.file, id: owner.id }), entry: entry! });
    }
    return found;
  }

  /** The newest comes first. */
  async list(): Promise<Backup[]> {
    const backups: Backup[] = [];
    for (const { id, madeAt, cause } of await this.entries()) {
      const stats = await stat(join(this.folder, id)).catch(() => null);
      if (stats) backups.push({ id, madeAt, cause, bytes: stats.size });
    }
    return backups;
  }

  async unseen(): Promise<BackupEntry[]> {
    return (await this.entries()).filter(({ unseen }) => unseen);
  }

  /**
   * Gives the backup's id. An automatic or conflicting version is not written twice running.
   * One that is `unseen` is brought up at each opening, until `markSeen`.
   */
  add(content: Buffer[], cause: BackupCause, { unseen = false } = {}): Promise<string> {
    return this.queue.add(async () => {
      const backups = await this.list();
      const previous = backups.find((one) =>
        cause === 'conflict' ? one.cause === cause : one.cause !== 'unsaved',
      );
      const isRepeat = ['automatic', 'conflict'].includes(cause) && (await this.holds(previous, content));
      // Names give the order, even if the clock stands still or goes back.
      const time = Math.max(Date.now(), (Date.parse(backups[0]?.madeAt ?? '') || 0) + 1);
      const id = isRepeat ? previous!.id : backupName(time, cause);
      const file = join(this.folder, id);
      const mark = async (): Promise<void> => (unseen ? writeFile(file + UNSEEN, '') : undefined);
      try {
        await makeFolder(this.folder);
        await (isRepeat ? mark() : writeDurably(file, content, mark));
        for (const old of expired(await this.list())) await this.remove(old.id);
        await sweep(this.folder);
      } catch (error) {
        throw writeFault(error, file);
      }
      return id;
    });
  }

  async markSeen(id: string): Promise<void> {
    await rm(this.pathOf(id) + UNSEEN, { force: true });
  }

  async remove(id: string): Promise<void> {
    await this.markSeen(id);
    await rm(this.pathOf(id), { force: true });
  }

  /** A conflicting version may be another campaign. It comes back under this one's id, and so keeps its backups. */
  async read(id: string): Promise<Campaign> {
    await this.claim();
    const { campaign } = await decodeCampaign(await this.bytesOf(id), basename(this.identity.file));
    return { ...campaign, id: this.identity.id };
  }

  /** A version that lost a conflict is the last resort, however recent. */
  async latestGood(): Promise<Unreadable['rescue']> {
    const backups = (await this.list()).toSorted(
      (one, other) => Number(one.cause === 'conflict') - Number(other.cause === 'conflict'),
    );
    for (const backup of backups) {
      const fits = backup.bytes <= CAMPAIGN_MEGABYTES * 1e6;
      const campaign = fits && (await this.read(backup.id).catch(() => null));
      if (campaign) return { backup, contents: contentsOf(campaign) };
    }
    return null;
  }

  /** Takes in the backups of a file that this one goes on from, if that has left its path. */
  async takeOver({ folder, identity }: Backups): Promise<void> {
    if (folder !== this.folder && (await hasLeftPath(identity.file, this.identity)))
      await lendFolder(this.root, identity, this.identity);
  }

  /** A profile that cannot be written may still be read, and the write that follows reports it. */
  async claim(): Promise<void> {
    await claimFolder(this.root, this.identity, this.search).then(
      // Other paths may be on slow drives, so they are looked at once.
      () => (this.search = { ...this.search, follows: false }),
      () => {},
    );
  }

  private async entries(): Promise<BackupEntry[]> {
    await this.claim();
    return entriesIn(this.folder);
  }

  private pathOf(id: string): string {
    return isBackupName(id) ? join(this.folder, id) : refuse('missing', storageWords.missing(id));
  }

  private bytesOf(id: string): Promise<Buffer> {
    return readBytes(this.pathOf(id), BACKUP_MEGABYTES);
  }

  private async holds(backup: Backup | undefined, content: Buffer[]): Promise<boolean> {
    return (
      sizeOf(content) === backup?.bytes && (await this.bytesOf(backup.id)).equals(Buffer.concat(content))
    );
  }
}

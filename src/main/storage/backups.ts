import { readdir, rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Backup, BackupCause, Unreadable } from '@shared/bridge/safety';
import { contentsOf } from '@shared/campaign/contents';
import type { Campaign } from '@shared/campaign/schema';
import { refuse } from '@shared/i18n/refusal';
import { storageWords } from '@shared/i18n/storage';
import { backupsFolder } from './names';
import { Queue } from './queue';
import { CAMPAIGN_MEGABYTES, decodeCampaign, readBytes } from './read';
import { expired } from './rotation';
import { makeFolder, sweep, writeDurably } from './write';

const NAME =
  /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z) (automatic|manual|restore|migration|conflict)\.json$/;

/** The backups of one campaign file. They live apart from it, so that they outlast its folder. */
export class Backups {
  readonly folder: string;
  private readonly queue = new Queue();

  constructor(
    root: string,
    private readonly file: string,
  ) {
    this.folder = backupsFolder(root, file);
  }

  /** The newest comes first. */
  async list(): Promise<Backup[]> {
    const backups: Backup[] = [];
    for (const id of (await readdir(this.folder).catch(() => [])).sort().reverse()) {
      const [, hour, minute, second, cause] = NAME.exec(id) ?? [];
      const stats = cause && (await stat(join(this.folder, id)).catch(() => null));
      if (stats)
        backups.push({
          id,
          madeAt: `${hour}:${minute}:${second}`,
          cause: cause as BackupCause,
          bytes: stats.size,
        });
    }
    return backups;
  }

  /** Gives the backup's id. An automatic one is skipped if the latest already holds the same. */
  add(content: Buffer[], cause: BackupCause): Promise<string> {
    return this.queue.add(async () => {
      const [latest] = await this.list();
      if (latest && cause === 'automatic' && (await this.holds(latest, content))) return latest.id;
      // Names give the order, even if the clock stands still or goes back.
      const time = Math.max(Date.now(), (Date.parse(latest?.madeAt ?? '') || 0) + 1);
      const id = `${new Date(time).toISOString().replaceAll(':', '-')} ${cause}.json`;
      await makeFolder(this.folder);
      await writeDurably(join(this.folder, id), content);
      for (const old of expired(await this.list())) await rm(join(this.folder, old.id), { force: true });
      await sweep(this.folder);
      return id;
    });
  }

  async read(id: string): Promise<Campaign> {
    return (await decodeCampaign(await this.bytesOf(id), basename(this.file))).campaign;
  }

  async latestGood(): Promise<Unreadable['rescue']> {
    for (const backup of await this.list()) {
      const campaign = await this.read(backup.id).catch(() => null);
      if (campaign) return { backup, contents: contentsOf(campaign) };
    }
    return null;
  }

  private bytesOf(id: string): Promise<Buffer> {
    if (!NAME.test(id)) refuse('missing', storageWords.missing(id));
    return readBytes(join(this.folder, id), CAMPAIGN_MEGABYTES);
  }

  private async holds(backup: Backup, content: Buffer[]): Promise<boolean> {
    const size = content.reduce((sum, piece) => sum + piece.length, 0);
    return size === backup.bytes && (await this.bytesOf(backup.id)).equals(Buffer.concat(content));
  }
}

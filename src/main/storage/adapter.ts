import type { Stats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Adapter } from 'lowdb';
import { FORMAT_VERSION, type Campaign } from '@shared/document/schema';
import { goneFault } from './faults';
import { isGone } from './names';
import { CAMPAIGN_MEGABYTES, decodeCampaign, readBytes } from './read';
import type { Sealed } from './seal';
import { serialiseReadable } from './serialise';
import { writeDurably } from './write';

const signatureOf = (stats?: Stats | null): string => `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;

/** lowdb's way to a campaign's file: it validates what it reads, writes durably, and notices other writers. */
export class CampaignAdapter implements Adapter<Campaign> {
  /** What the file held when it was last read or written from here. */
  content: Buffer[] = [];
  /** Whether this build wrote `content`, which then needs neither validating nor completing. */
  own = false;
  formatVersion: number = FORMAT_VERSION;
  private signature = '';

  /** `keepForeign` receives what another writer put in the file, before that is replaced. It may refuse. */
  constructor(
    readonly file: string,
    private readonly keepForeign: (bytes: Buffer) => Promise<void>,
  ) {}

  async read(): Promise<Campaign> {
    const stats = await stat(this.file).catch(() => null);
    const bytes = await readBytes(this.file, CAMPAIGN_MEGABYTES);
    const { campaign, formatVersion } = await decodeCampaign(bytes, basename(this.file));
    this.own = false;
    this.content = [bytes];
    this.signature = signatureOf(stats);
    this.formatVersion = formatVersion;
    return campaign;
  }

  /** In the place of `read`, for a file that its seal vouches for. */
  trust({ bytes, stats }: Sealed): Campaign {
    this.own = true;
    this.content = [bytes];
    this.signature = signatureOf(stats);
    return JSON.parse(bytes.toString()) as Campaign;
  }

  /** Writing a file that has vanished would fork the campaign, so that is for the GM to decide. */
  async requireFile(): Promise<void> {
    if (await isGone(this.file)) throw goneFault(this.file);
  }

  async write(campaign: Campaign): Promise<void> {
    await this.requireFile();
    const content = await serialiseReadable(campaign);
    const written = await writeDurably(this.file, content, async () => {
      await this.requireFile();
      const foreign = await this.foreignContent();
      if (foreign && !foreign.equals(Buffer.concat(content))) await this.keepForeign(foreign);
    });
    this.content = content;
    this.own = true;
    this.signature = signatureOf(written);
  }

  /** What the file holds now, if somebody else changed it. A file that was only touched has not changed. */
  async foreignContent(): Promise<Buffer | null> {
    const stats = await stat(this.file).catch(() => null);
    if (!stats || signatureOf(stats) === this.signature) return null;
    const bytes = await readBytes(this.file, CAMPAIGN_MEGABYTES);
    if (!bytes.equals(Buffer.concat(this.content))) return bytes;
    this.signature = signatureOf(stats);
    return null;
  }
}

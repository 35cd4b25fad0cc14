import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Campaign } from '@shared/document/schema';
import { isPictureName, picturesOf, type ShownPicture } from '@shared/document/shown-pictures';
import { fileNamesIn, PICTURES } from './backup-folder';
import type { Backups } from './backups';
import { readFault } from './faults';
import { picturesFolder } from './names';
import { makePicturesFolder, missingPictures } from './pictures';
import { Queue } from './queue';
import { makeFolder, writeDurably } from './write';

const NAMED_BY_CONTENT = /^[0-9a-f]{20}\./;

const bytesOf = (file: string): Promise<Buffer> =>
  readFile(file).catch((error) => Promise.reject(readFault(error, file)));

/** A picture put there by hand may have been redrawn. One named after its content can only have been completed. */
async function isWorthCopying(picture: string, copy: string): Promise<boolean> {
  const [now, kept] = await Promise.all([picture, copy].map((file) => stat(file).catch(() => null)));
  if (!now?.isFile()) return false;
  if (!kept) return true;
  return NAMED_BY_CONTENT.test(basename(picture)) ? now.size > kept.size : now.mtimeMs > kept.mtimeMs;
}

export type PathOfPicture = (name: string) => string;

/** One copy of each picture of a campaign, which all its backups share. */
export class PictureCopies {
  private readonly file: string;
  private readonly folder: string;
  private readonly checked = new Set<string>();
  private readonly queue = new Queue();

  constructor(private readonly backups: Backups) {
    this.file = backups.identity.file;
    this.folder = join(backups.folder, PICTURES);
  }

  /** Where to read a picture: beside the campaign, or here if it has vanished from there. */
  readonly pathOf: PathOfPicture = (name) => {
    const paths = [picturesFolder(this.file), this.folder].map((folder) => join(folder, name));
    return paths.find(existsSync) ?? paths[0]!;
  };

  /** Copies the pictures that are new. */
  keep(): Promise<void> {
    return this.queue.add(async () => {
      for (const name of await this.present()) {
        if (this.checked.has(name)) continue;
        const [picture, copy] = [join(picturesFolder(this.file), name), join(this.folder, name)];
        await this.backups.claim();
        const bytes = (await isWorthCopying(picture, copy)) && (await readFile(picture).catch(() => null));
        if (bytes) {
          await makeFolder(this.folder);
          await writeDurably(copy, bytes);
        }
        if (existsSync(copy)) this.checked.add(name);
      }
    });
  }

  /** Puts back the pictures that the campaign shows and lacks. What cannot be put back is still `missing`. */
  async bringBack(campaign: Campaign): Promise<{ back: string[]; missing: ShownPicture[] }> {
    const outcome = { back: [] as string[], missing: [] as ShownPicture[] };
    await this.backups.claim();
    for (const picture of missingPictures(this.file, campaign)) {
      const { name } = picture;
      try {
        const bytes = await readFile(join(this.folder, name));
        await writeDurably(join(await makePicturesFolder(this.file), name), bytes);
        outcome.back.push(name);
      } catch {
        outcome.missing.push(picture);
      }
    }
    return outcome;
  }

  /** Fills a folder for a copy of the campaign, from here if need be, leaving out what `destination` already has. */
  async copyInto(folder: string, campaign: Campaign, destination?: string): Promise<void> {
    for (const name of new Set([...(await this.present()), ...picturesOf(campaign)])) {
      const source = this.pathOf(name);
      if (!existsSync(source)) continue;
      const bytes = await bytesOf(source);
      const there = destination && (await readFile(join(destination, name)).catch(() => null));
      if (!there || !there.equals(bytes)) await writeDurably(join(folder, name), bytes);
    }
  }

  private async present(): Promise<string[]> {
    return (await fileNamesIn(picturesFolder(this.file))).filter(isPictureName);
  }
}

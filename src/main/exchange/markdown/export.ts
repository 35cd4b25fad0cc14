import { existsSync } from 'node:fs';
import { copyFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { RequestOutput } from '@shared/bridge/contract';
import type { Campaign } from '@shared/document/schema';
import { journalWords } from '@shared/features/journal/words';
import type { Language } from '@shared/text/text';
import { writeFault } from '@main/storage/faults';
import { fileNameFor, freePath } from '@main/storage/names';
import type { PathOfPicture } from '@main/storage/picture-copies';
import { makeFolder } from '@main/storage/write';
import { journalPages } from './pages';
import { PICTURES_FOLDER } from './writer';

/** Writes the journal into a new folder inside `parent`, so that nothing is ever overwritten. */
export async function exportJournal(
  { campaign, pathOf }: { campaign: Campaign; pathOf: PathOfPicture },
  language: Language,
  parent: string,
): Promise<RequestOutput<'journal.export'>> {
  const folder = freePath(parent, `${fileNameFor(campaign.name)} - ${journalWords.title[language]}`, '');
  const { files, pictures } = journalPages(campaign, language);
  const missing = new Set(pictures.filter((picture) => !existsSync(pathOf(picture.file))));

  async function write(path: string, fill: (target: string) => Promise<void>): Promise<void> {
    const target = join(folder, path);
    await makeFolder(dirname(target));
    await fill(target).catch((error) => Promise.reject(writeFault(error, target)));
  }

  await makeFolder(folder);
  for (const { path, text } of files) await write(path, (target) => writeFile(target, text, { flag: 'wx' }));
  for (const { file: picture } of pictures.filter((one) => !missing.has(one)))
    await write(join(PICTURES_FOLDER, picture), (target) => copyFile(pathOf(picture), target));
  return { folder, files: files.length, missingPictures: [...missing] };
}

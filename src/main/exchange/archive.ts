import { existsSync } from 'node:fs';
import { rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Campaign } from '@shared/document/schema';
import { isPictureName, picturesOf } from '@shared/document/shown-pictures';
import { storageWords } from '@shared/document/storage-words';
import { exchangeWords } from '@shared/features/exchange/words';
import { refuse } from '@shared/text/refusal';
import { codeOf, readFault } from '@main/storage/faults';
import type { PathOfPicture } from '@main/storage/picture-copies';
import { CAMPAIGN_MEGABYTES, decodeCampaign } from '@main/storage/read';
import { serialiseReadable } from '@main/storage/serialise';
import { readZip, writeZip, type Count, type Zipped } from './zip';

const PICTURES = 'pictures/';
const DOCUMENT = /^((?:[^/]*\/)*)(campaign|pack)\.json$/;

/** Pictures hardly compress, and ours are stored as they are: only a zip made to fill a disk swells past both. */
const SWELLING = { bytes: 1e9, times: 10 };

type ArchiveKind = 'campaign' | 'pack';

/** Hears how many bytes of pictures are done, and may throw to stop there. */
export type OnProgress = (done: number, total: number) => void;

/** A zip of `campaign.json` or `pack.json`, and a `pictures` folder. */
export interface Archive {
  kind: ArchiveKind;
  campaign: Campaign;
  /** The pictures that the campaign shows and the zip lacks. */
  missing: string[];
  /** Adds the pictures that a folder lacks, then runs `finish`. If either fails, they are taken out again. */
  unpack: <T>(folder: string, onprogress: OnProgress, finish: () => T) => Promise<T>;
}

const totalSize = (files: { size: number }[]): number => files.reduce((sum, { size }) => sum + size, 0);

function counter(total: number, onprogress: OnProgress): Count {
  let done = 0;
  onprogress(done, total);
  return (bytes) => onprogress((done += bytes), total);
}

/** Answers the pictures that the campaign shows and whose files are gone. */
export async function writeArchive(
  file: string,
  { kind, campaign, pathOf }: { kind: ArchiveKind; campaign: Campaign; pathOf: PathOfPicture },
  onprogress: OnProgress,
): Promise<string[]> {
  const text = { name: `${kind}.json`, pieces: await serialiseReadable(campaign) };
  const files = new Map<string, string>();
  const missing: string[] = [];
  let total = 0;
  for (const name of picturesOf(campaign)) {
    const path = pathOf(name);
    try {
      total += (await stat(path)).size;
      files.set(PICTURES + name, path);
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') throw readFault(error, path);
      missing.push(name);
    }
  }
  await writeZip(file, text, files, counter(total, onprogress));
  return missing;
}

/** Zipping a folder again puts everything under its name, beside whatever the system left there. */
function documentIn(files: Zipped[], archive: string): { json: Zipped; top: string; kind: ArchiveKind } {
  const [first, second] = files
    .flatMap((json) => {
      const [, top = '', kind] = DOCUMENT.exec(json.path) ?? [];
      return kind ? [{ json, top, kind: kind as ArchiveKind, depth: top.split('/').length }] : [];
    })
    .sort((one, other) => one.depth - other.depth);
  if (!first) refuse('not_an_archive', exchangeWords.nothingInside(archive));
  if (first.depth === second?.depth) refuse('several', exchangeWords.severalInside(archive));
  return first;
}

async function unpack<T>(
  pictures: Map<string, Zipped>,
  folder: string,
  onprogress: OnProgress,
  finish: () => T,
): Promise<T> {
  const wanted = [...pictures].filter(([name]) => !existsSync(join(folder, name)));
  const count = counter(totalSize(wanted.map(([, picture]) => picture)), onprogress);
  try {
    for (const [name, picture] of wanted) await picture.saveAs(join(folder, name), count);
    return finish();
  } catch (error) {
    for (const [name] of wanted) await rm(join(folder, name)).catch(() => {});
    throw error;
  }
}

/** Reads the campaign of an archive. Its pictures stay in the file, and can be unpacked until `use` ends. */
export function readArchive<T>(file: string, use: (archive: Archive) => T | Promise<T>): Promise<T> {
  const name = basename(file);
  return readZip(file, async (files, size) => {
    const { json, top, kind } = documentIn(files, name);
    const pictures = new Map(
      files
        .filter(({ path }) => path.startsWith(top + PICTURES))
        .map((picture) => [picture.path.slice((top + PICTURES).length), picture] as const)
        .filter(([picture]) => isPictureName(picture)),
    );
    if (json.size > CAMPAIGN_MEGABYTES * 1e6)
      refuse('too_big', storageWords.tooBig(`${kind}.json`, CAMPAIGN_MEGABYTES));
    if (totalSize([...pictures.values()]) > Math.max(SWELLING.bytes, SWELLING.times * size))
      refuse('too_big', exchangeWords.swollen(name));
    const { campaign } = await decodeCampaign(await json.read(), name);
    const missing = picturesOf(campaign).filter((picture) => !pictures.has(picture));
    return use({ kind, campaign, missing, unpack: (...given) => unpack(pictures, ...given) });
  });
}

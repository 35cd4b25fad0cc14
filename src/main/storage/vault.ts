import { existsSync } from 'node:fs';
import { lstat, readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { PICTURE_MEGABYTES } from '@shared/document/prose/pictures';
import { isPage, isPicture } from '@shared/document/prose/wiki';
import { Finder } from '@shared/features/vault/finder';
import { VAULT_LIMITS } from '@shared/features/vault/limits';
import { readPages } from '@shared/features/vault/long-pages';
import { pagePieces, type Page } from '@shared/features/vault/page';
import type { Vault } from '@shared/features/vault/vault';
import { vaultWords } from '@shared/features/vault/words';
import { Refusal, refuse } from '@shared/text/refusal';
import type { Text } from '@shared/text/text';
import { pictureName, storePicture } from './add-picture';
import { digest } from './digest';
import { readFault } from './faults';
import { picturesFolder } from './names';
import { readBytes } from './read';
import { readTextFile } from './text-file';

type OnProgress = (done: number, total: number) => void;

/** Small files take longer to wait for than to read. */
const AT_ONCE = 32;

/** A file that cannot be read is named, and the others still come. */
async function orWarn<Value>(
  path: string,
  warnings: Text[],
  read: () => Promise<Value>,
): Promise<Value | null> {
  try {
    return await read();
  } catch (error) {
    const fault = readFault(error, path);
    if (!(fault instanceof Refusal)) throw fault;
    warnings.push(vaultWords.leftOut(path, fault.reason.text));
    return null;
  }
}

function within(root: string, limit: keyof typeof vaultWords.limits, count: number): void {
  if (count > VAULT_LIMITS[limit])
    refuse('too_big', vaultWords.tooMany(basename(root), VAULT_LIMITS[limit], vaultWords.limits[limit]));
}

/** Every plain file outside hidden folders. A symbolic link, or a junction on Windows, is never followed. */
async function filesIn(root: string, warnings: Text[], onprogress: OnProgress): Promise<string[]> {
  const files: string[] = [];
  const folders = [''];
  let notes = 0;
  for (const folder of folders) {
    onprogress(0, 1);
    const entries = await orWarn(folder, warnings, () =>
      readdir(join(root, folder), { withFileTypes: true }),
    );
    for (const entry of entries ?? []) {
      if (entry.name.startsWith('.') || ['node_modules', '__MACOSX'].includes(entry.name)) continue;
      const path = folder + entry.name;
      // On Windows, a listing gives OneDrive's files as links, which they are not.
      const found = entry.isSymbolicLink() ? await lstat(join(root, path)) : entry;
      if (found.isSymbolicLink()) warnings.push(vaultWords.leftOut(path, vaultWords.isShortcut));
      else if (found.isDirectory()) folders.push(`${path}/`);
      else if (found.isFile()) files.push(path);
      within(root, 'notes', (notes += Number(found.isFile() && isPage(path))));
      within(root, 'entries', files.length + folders.length);
    }
  }
  return files.sort();
}

async function weigh(root: string, paths: string[]): Promise<void> {
  const sizes = await Promise.all(
    paths.map((path) =>
      stat(join(root, path)).then(
        ({ size }) => size / 1e6,
        () => 0,
      ),
    ),
  );
  within(
    root,
    'megabytes',
    sizes.reduce((sum, size) => sum + (size > VAULT_LIMITS.noteMegabytes ? 0 : size), 0),
  );
}

/** Reads the notes of a folder, and names the pictures that they show. It writes nothing. */
export async function readVault(folder: string, onprogress: OnProgress = () => {}): Promise<Vault> {
  const root = resolve(folder);
  const name = basename(root) || root;
  const stats = await stat(root).catch((error: unknown) => Promise.reject(readFault(error, root)));
  if (!stats.isDirectory()) refuse('not_a_folder', vaultWords.notAFolder(name));
  const warnings: Text[] = [];
  const files = await filesIn(root, warnings, onprogress);
  const paths = files.filter(isPage);
  if (paths.length === 0) refuse('no_notes', warnings[0] ?? vaultWords.noNotes(name));
  await weigh(root, paths);

  let done = 0;
  let total = paths.length + files.filter(isPicture).length;
  const pages: Page[] = [];
  for (let at = 0; at < paths.length; at += AT_ONCE) {
    const reads = paths
      .slice(at, at + AT_ONCE)
      .map((path) => ({ path, text: readTextFile(join(root, path), VAULT_LIMITS.noteMegabytes) }));
    await Promise.allSettled(reads.map(({ text }) => text));
    for (const { path, text } of reads) {
      onprogress(done++, total);
      const written = await orWarn(path, warnings, () => text);
      const parts = written === null ? [] : readPages(path, written, digest);
      if (parts.length > 1) warnings.push(vaultWords.wasSplit(path, parts.length));
      pages.push(...parts);
    }
  }
  if (pages.length === 0) refuse('no_notes', warnings.at(-1)!);

  const finder = new Finder(files, pages);
  const named = pages.flatMap((page) =>
    pagePieces(page).flatMap((piece) =>
      typeof piece === 'string' ? [] : (finder.find(page.path, piece.target) ?? []),
    ),
  );
  const shown = new Set(named.filter(isPicture));
  const pictures = new Map<string, string>();
  total = done + shown.size;
  for (const path of shown) {
    onprogress(done++, total);
    const picture = await orWarn(path, warnings, async () =>
      pictureName(basename(path), await readBytes(join(root, path), PICTURE_MEGABYTES)),
    );
    if (picture) pictures.set(path, picture);
  }
  // A disk that keeps no date of creation may give one folder's number to the next.
  const marks = { folder: digest(`${stats.ino} ${stats.birthtimeMs || root}`), path: digest(root) };
  return { name, marks, pages, finder, pictures, warnings };
}

/** Copies beside a campaign those of a vault's pictures that it lacks. */
export async function copyPictures(
  folder: string,
  vault: Vault,
  file: string,
  onprogress?: OnProgress,
): Promise<void> {
  let done = 0;
  for (const [path, picture] of vault.pictures) {
    onprogress?.(done++, vault.pictures.size);
    if (existsSync(join(picturesFolder(file), picture))) continue;
    vault.pictures.set(
      path,
      await storePicture(file, basename(path), await readBytes(join(folder, path), PICTURE_MEGABYTES)),
    );
  }
}

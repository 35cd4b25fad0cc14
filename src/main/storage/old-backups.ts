import { rename, rm, rmdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { entriesIn, idIn, fileNamesIn, ownerOf, setOwner } from './backup-folder';
import { backupsName, placeName } from './names';

/** The first release named a folder after its file's path alone, and put in it whatever campaign was there. */
const OLD_FOLDER = /^(.*) [0-9a-f]{8}$/s;

/** The path whose hash names the folder, if it is one of these files or folders, or lies in or beside one. */
function pathBehind(place: string, known: string[]): string | null {
  const name = `${OLD_FOLDER.exec(place)![1]}.json`;
  const paths = known.flatMap((path) => [path, join(path, name), join(dirname(path), name)]);
  return paths.find((path) => placeName(path) === place) ?? null;
}

async function sortFolder(root: string, place: string, known: string[]): Promise<void> {
  const old = join(root, place);
  const entries = await entriesIn(old);
  // A conflicting version may be any campaign. Like a damaged backup, it goes with the backup made after it.
  const ids = await Promise.all(entries.map(({ id, cause }) => cause !== 'conflict' && idIn(join(old, id))));
  let id = ids.find(Boolean) || (await idIn(pathBehind(place, known) ?? '')) || '';
  for (const [index, entry] of entries.entries()) {
    id = ids[index] || id;
    const folder = join(root, backupsName(place, id));
    if (!(await ownerOf(folder)))
      await setOwner(folder, { file: pathBehind(place, known), id, state: 'sorted' });
    await rename(join(old, entry.id), join(folder, entry.id));
  }
  await rm(join(old, 'seal'), { force: true });
  await rmdir(old);
}

/** Sorts the first release's backups by campaign. What cannot be moved now stays whole, for the next time. */
export async function sortOldBackups(root: string, known: string[]): Promise<void> {
  for (const name of await fileNamesIn(root))
    if (OLD_FOLDER.test(name)) await sortFolder(root, name, known).catch(() => {});
}

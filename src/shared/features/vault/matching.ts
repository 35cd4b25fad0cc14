import type { Note, Origin } from '@shared/document/journal-schema';
import { nameKey, withoutExtension } from '@shared/document/prose/wiki';
import type { Page } from './page';
import type { Vault } from './vault';

interface Known {
  note: Note;
  origin: Origin;
}

export interface Matches {
  /** What the origins of its notes call this vault from now on. */
  vault: string;
  isOwn: (origin: Origin) => boolean;
  byPath: Map<string, Known>;
}

/**
 * What the campaign has called this vault. Two vaults may share their name, their files' names and their templates,
 * so only the folder itself counts, or one that it has replaced and with which it has most texts in common.
 */
function formerKeys({ marks, pages }: Vault, known: readonly Known[]): Set<string> {
  const digests = new Map(pages.map(({ path, digest, source }) => [nameKey(path), source.trim() && digest]));
  const former = [...byKey(known, ({ origin }) => origin.vault)].filter(([key, notes]) => {
    const [folder, path] = key.split(' ');
    const shared = notes.map(({ origin }) => origin).filter((origin) => digests.get(nameKey(origin.path)));
    const same = shared.filter((origin) => digests.get(nameKey(origin.path)) === origin.file);
    return folder === marks.folder || (path === marks.path && 2 * same.length > shared.length);
  });
  return new Set(former.map(([key]) => key));
}

function byKey<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}

const ending = (path: string, steps: number): string =>
  withoutExtension(nameKey(path)).split('/').slice(-steps).join('/');

/**
 * The note that each page gave at an earlier import: by its path, or else by its name or its text if it was moved.
 * The `settled` notes already have their page.
 */
export function matchPages(
  vault: Vault,
  pages: readonly Page[],
  notes: readonly Note[],
  settled: ReadonlySet<string>,
): Matches {
  const known = notes.flatMap((note) => note.origins.map((origin) => ({ note, origin })));
  const former = formerKeys(vault, known);
  const isOwn = (origin: Origin): boolean => former.has(origin.vault);
  const own = known.filter(({ origin }) => isOwn(origin));
  const byPath = new Map<string, Known>();
  const taken = new Set(notes.filter(({ id }) => settled.has(id)));
  function match(
    among: readonly Known[],
    keyOf: (path: string, digest: string) => string,
    wanted = pages,
    alone = false,
  ): void {
    const free = byKey(
      among.filter(({ note }) => !taken.has(note)),
      ({ origin }) => keyOf(origin.path, origin.file),
    );
    const asking = byKey(
      wanted.filter(({ path }) => !byPath.has(path)),
      ({ path, digest }) => keyOf(path, digest),
    );
    for (const [key, namesakes] of asking) {
      const candidates = free.get(key) ?? [];
      // The text of one namesake must not replace another's.
      if (alone && (namesakes.length > 1 || candidates.length > 1)) continue;
      for (const { path } of namesakes.toReversed()) {
        const found = candidates.pop();
        if (!found || taken.has(found.note)) continue;
        byPath.set(path, found);
        taken.add(found.note);
      }
    }
  }
  const written = pages.filter(({ source }) => source.trim());
  match(own, (path) => path);
  match(own, nameKey);
  match(known, (path, digest) => `${digest} ${ending(path, 1)}`, written);
  match(own, (_path, digest) => digest, written);
  for (const steps of [3, 2, 1]) match(own, (path) => ending(path, steps), pages, true);
  return { vault: `${vault.marks.folder} ${vault.marks.path}`, isOwn, byPath };
}

import { isPicture, nameKey, withoutExtension } from '@shared/document/prose/wiki';
import type { Page } from './page';

const pathKey = (path: string): string => withoutExtension(nameKey(path));
const depthOf = (path: string): number => path.split('/').length;

/** Null if it leaves the vault. */
function followed(start: string[], path: string): string | null {
  const steps = [...start];
  for (const step of path.split('/'))
    if (step === '..' && steps.pop() === undefined) return null;
    else if (step && step !== '.' && step !== '..') steps.push(step);
  return steps.join('/');
}

/** Finds the file that a link means, among those listed. It opens none, so no link leads out of the vault. */
export class Finder {
  readonly #exact: Set<string>;
  readonly #byPath = new Map<string, string>();
  readonly #byEnding = new Map<string, string>();
  readonly #byAlias = new Map<string, string>();

  constructor(files: readonly string[], pages: readonly Page[]) {
    this.#exact = new Set(files);
    // Of namesakes, the nearest to the root is set last.
    for (const file of files.toSorted((first, second) => depthOf(first) - depthOf(second)).reverse()) {
      const steps = pathKey(file).split('/');
      this.#byPath.set(steps.join('/'), file);
      steps.forEach((_step, at) => this.#byEnding.set(steps.slice(at).join('/'), file));
    }
    for (const { path, aliases } of pages.toReversed())
      for (const alias of aliases) this.#byAlias.set(nameKey(alias), path);
  }

  /** Beside the note, then from the root, then anywhere, then by an alias. */
  find(from: string, target: string): string | undefined {
    if (!target) return from;
    const path = target.replaceAll('\\', '/');
    const folder = path.startsWith('/') ? [] : from.split('/').slice(0, -1);
    for (const place of [followed(folder, path), followed([], path)]) {
      const found =
        place &&
        ([place, `${place}.md`].find((one) => this.#exact.has(one)) ?? this.#byPath.get(pathKey(place)));
      if (found) return found;
    }
    // A note that was moved keeps the old way to its pictures.
    const ending = isPicture(path) ? path.slice(path.lastIndexOf('/') + 1) : path;
    return (
      this.#byEnding.get(pathKey(path)) ??
      this.#byEnding.get(pathKey(ending)) ??
      this.#byAlias.get(nameKey(target))
    );
  }
}

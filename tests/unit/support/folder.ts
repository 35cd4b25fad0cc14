import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A real, empty folder that lasts until the end of the test. */
export function tempFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'architrame-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Finds each picture in this one folder. */
export const picturesIn = (folder) => (name) => join(folder, name);

import type { Text } from '@shared/text/text';
import type { Finder } from './finder';
import type { Page } from './page';

/** A folder of Markdown, as it was read. */
export interface Vault {
  name: string;
  /** Digests of what its disk knows the folder by, which outlasts a renaming, and of its path. */
  marks: { folder: string; path: string };
  pages: Page[];
  finder: Finder;
  /** The name that each picture shown takes in a campaign, by its path. */
  pictures: Map<string, string>;
  /** A line for each file that could not be read. */
  warnings: Text[];
}

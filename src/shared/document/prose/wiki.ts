/** A link as Obsidian writes it: `[[Note#Heading|label]]`. In a campaign it leads nowhere, until its note is made. */
export interface WikiLink {
  embed: boolean;
  /** A name or a path. Empty for the note that it stands in. */
  target: string;
  /** A heading, or a block's `^id`. */
  anchor: string;
  label: string;
}

/** Only its label may hold brackets. */
export const WIKI_LINK = /!?\[\[(?!\])[^[\]\n|]{0,500}(?:\|(?:[^[\]\n]|\[[^[\]\n]{0,100}\]){0,500})?\]\]/g;

const PAGE = /\.(md|markdown)$/i;
export const isPage = (path: string): boolean => PAGE.test(path);
export const isPicture = (path: string): boolean => /\.(png|jpe?g|webp|gif)$/i.test(path);
export const isAttachment = (path: string): boolean =>
  /\.(pdf|svg|bmp|avif|tiff?|canvas|base|mp[34]|wav|ogg|m4a|flac|webm|mov|docx?|xlsx?|csv|txt|json|zip)$/i.test(
    path,
  );

export const withoutExtension = (path: string): string => path.replace(PAGE, '');

/** What the spellings of a note's name have in common. macOS may store an accent apart from its letter. */
export const nameKey = (name: string): string => name.normalize('NFC').toLowerCase();

export function readWikiLink(written: string): WikiLink {
  const embed = written.startsWith('!');
  // In a table, the bar is escaped.
  const [address, ...labels] = written.slice(embed ? 3 : 2, -2).split(/\\?\|/);
  return { embed, ...readAddress(address!), label: labels.join('|').trim() };
}

/** Of nested headings, the last is enough. */
export function readAddress(address: string): Pick<WikiLink, 'target' | 'anchor'> {
  const [target, ...anchors] = address.split(/#|(?<!#)(?=\^[\w-]+$)/);
  return { target: target!.trim(), anchor: anchors.at(-1)?.trim() ?? '' };
}

/** The name of the note that a path leads to. */
export function noteNameOf(target: string): string {
  return withoutExtension(target.slice(target.lastIndexOf('/') + 1));
}

export function shownAs({ target, anchor, label }: WikiLink): string {
  const heading = anchor.startsWith('^') && target ? '' : anchor;
  return label || [noteNameOf(target), heading].filter(Boolean).join(' › ');
}

import { createBlockParser } from '@shared/document/prose/syntax';
import { readAddress, readWikiLink, WIKI_LINK, type WikiLink } from '@shared/document/prose/wiki';

/** What a note may hold that the app cannot show. It stays in the text. */
export const UNSHOWN = [
  'html',
  'plugin',
  'formula',
  'footnote',
  'webPicture',
  'attachment',
  'frontMatter',
] as const;
export type Unshown = (typeof UNSHOWN)[number];

export interface Mention extends WikiLink {
  written: string;
  /** A `definition` is the address of a reference link, `own` a link of our export to what has no page, and `call` a roll on a table. */
  form: 'wiki' | 'markdown' | 'definition' | 'own' | 'call';
}

export type PagePiece = string | Mention;

export interface CutText {
  pieces: PagePiece[];
  tags: string[];
  unshown: Unshown[];
}

export const OWN_SCHEME = 'architrame:';

const parser = createBlockParser();

/** A block of code in any other language is one that a plugin would draw. */
const PLAIN_CODE = /^(|te?xt|md|markdown|ya?ml|json|js|css|html|python|sh|bash)$/i;
const WEB = /^(?:[a-z][a-z\d+.-]+:(?!\s)|\/\/|www\.)/i;

const OBSIDIAN_ADDRESS = /^obsidian:\/\/open\?(?:vault=[^&]*&)?file=([^&]+)/;

// Every repetition is bounded, so that time grows with the length of the text and no faster.
const PATTERN = new RegExp(
  [
    /(?<escaped>\\[[\]!`#<$])/,
    /`?dice ?: {0,3}(?:(?<called>\[\[[^[\]\n]{1,500}\]\])|\[\]\((?<calledPath>[^()\n]{1,1000})\))`?/,
    /(?<code>``[^\n]{1,1000}?``|`[^`\n]{1,1000}`)/,
    /(?<!\[)(?<bang>!?)\[(?<label>(?:[^[\]\\\n]|\\.|\[[^[\]\n]{0,100}\]){0,500})\]\((?<address>(?:[^()\n]|\([^()\n]{0,200}\)){0,1000})\)/,
    new RegExp(`(?<wiki>${WIKI_LINK.source})`),
    /(?<footnote>^\[\^[^\]\n]{1,60}\]:)/,
    /(?<=^ {0,3}\[[^[\]\n]{1,200}\]: {1,3})(?<definition>\S{1,1000}\.md(?:#\S{0,200})?)$/,
    /<img\s[^<>\n]{0,300}?src=["'](?<source>[^"'<>\n]{1,500})["'][^<>\n]{0,300}>/,
    /(?<html><[a-zA-Z][a-zA-Z\d]{0,20}(?:\s[^<>\n]{0,500})?\/?>)/,
    /(?<formula>\$\$[^$]{1,2000}\$\$)/,
    /(?<=^|\s)#(?<tag>[\p{L}\p{N}\p{Extended_Pictographic}\p{M}\u200d_/-]{1,100})/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gmu',
);

function decoded(address: string): string {
  const bare = address
    .trim()
    .replace(/\s"[^"]*"$/, '')
    .trimEnd()
    .replace(/^<(.*)>$/, '$1');
  try {
    return decodeURIComponent(parser.utils.unescapeAll(bare));
  } catch {
    return bare;
  }
}

/** Null for the web, which stays as it is. */
function mentionAt(
  address: string,
  more: Pick<Mention, 'written' | 'form' | 'embed' | 'label'>,
): Mention | null {
  if (address.startsWith(OWN_SCHEME))
    return { ...more, form: 'own', target: address.slice(OWN_SCHEME.length), anchor: '' };
  const path = decoded(OBSIDIAN_ADDRESS.exec(address)?.[1] ?? address);
  return WEB.test(path) || !path ? null : { ...more, ...readAddress(path) };
}

function cutProse(prose: string, { pieces, tags, unshown }: CutText): void {
  let done = 0;
  for (const { 0: written, index, groups } of prose.matchAll(PATTERN)) {
    const { wiki, address, bang, label = '', definition, source, tag, code, called, calledPath } = groups!;
    const embed = bang === '!' || source !== undefined;
    const path = address ?? source ?? definition;
    let mention: Mention | null = null;
    if (wiki) mention = { ...readWikiLink(wiki), written, form: 'wiki' };
    else if (called) mention = { ...readWikiLink(called), written, form: 'call' };
    else if (calledPath) mention = mentionAt(calledPath, { written, embed, label, form: 'call' });
    else if (path)
      mention = mentionAt(path, { written, embed, label, form: definition ? 'definition' : 'markdown' });
    else if (tag && /\D/.test(tag)) tags.push(tag);
    else if (code && /^`\$?=/.test(code)) unshown.push('plugin');
    else unshown.push(...(['html', 'formula', 'footnote'] as const).filter((kind) => groups![kind]));
    if (embed && !mention) unshown.push('webPicture');
    // A secret's mark within a link must stay where it is.
    if (!mention || written.includes('%%')) continue;
    pieces.push(prose.slice(done, index), mention);
    done = index + written.length;
  }
  pieces.push(prose.slice(done));
}

/** Cuts a text at its links. Those in code are none. */
export function cutAtLinks(source: string): CutText {
  const cut: CutText = { pieces: [], tags: [], unshown: [] };
  const fences = /```|~~~/.test(source)
    ? parser.parse(source, {}).filter(({ type }) => type === 'fence')
    : [];
  const lines = source.split(/(?<=\n)/);
  let done = 0;
  for (const { map, info } of fences) {
    if (!PLAIN_CODE.test(info.trim())) cut.unshown.push('plugin');
    cutProse(lines.slice(done, map![0]).join(''), cut);
    cut.pieces.push(lines.slice(...map!).join(''));
    done = map![1];
  }
  cutProse(lines.slice(done).join(''), cut);
  return cut;
}

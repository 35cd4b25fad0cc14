import MarkdownIt from 'markdown-it';
import { addressOf, withLinks, withNames, type NameOf } from '@shared/document/prose/links';
import { literal } from '@shared/document/prose/literal';
import { pictureSchema } from '@shared/rules/content/fields';
import { missingFence, placedIn, type LocatedToken } from './places';

export interface Destinations {
  nameOf: NameOf;
  /** The Markdown that stands for a link. */
  link(id: string, last: string): string;
  address(id: string, anchor: string): string;
  /** What names a thing's page between double brackets, if it has one. */
  wikiTarget(id: string): string | undefined;
  /** The address of one of the campaign's pictures. */
  picture(file: string): string;
}

interface Edit {
  from: number;
  to: number;
  insert: string;
}

const TABLE_CALL = /dice\s?:\s*\[\[(note-\w{12}) [^[\]\n]*\]\](#?\^[\w-]+)?/gi;

const otherReader = new MarkdownIt({ html: true });

function editOf(
  { token, at, length }: LocatedToken,
  source: string,
  destinations: Destinations,
): Edit | null {
  const [from, to] = [at(0), at(length - 1) + 1];
  if (token.type === 'thing') {
    const insert = destinations.link(token.info, token.content);
    // After a `!`, a link would read as a picture.
    const exclaimed = source[from - 1] === '!' && source[from - 2] !== '\\' && insert.startsWith('[');
    return exclaimed ? { from: from - 1, to, insert: `\\!${insert}` } : { from, to, insert };
  }
  const href = token.attrGet('href') ?? token.attrGet('src');
  const address = href && addressOf(otherReader.normalizeLinkText(String(href)));
  const end = address ? source.slice(from, to).lastIndexOf('](') : -1;
  if (address && end > 0)
    return { from: from + end, to, insert: `](${destinations.address(address.id, address.anchor)})` };
  if (token.type === 'image') {
    const file = pictureSchema.safeParse(token.attrGet('src')).data;
    if (!file) return null;
    const title = literal(String(token.attrGet('title') ?? ''))
      .replaceAll('"', '\\"')
      .replaceAll('\n', ' ');
    const insert = `](${destinations.picture(file)}${title && ` "${title}"`})`;
    return { from: at('!['.length + token.content.length), to, insert };
  }
  const mayOpenTag = token.type === 'text' && /^<[a-z/!?[]/i.test(source.slice(from, from + 2));
  return mayOpenTag ? { from, to, insert: '&lt;' } : null;
}

function runsHtml(markdown: string): boolean {
  return otherReader
    .parse(markdown, {})
    .some(
      ({ type, children }) => type === 'html_block' || children?.some((one) => one.type === 'html_inline'),
    );
}

/** A GM's text for other Markdown readers: as typed, but for its links, its pictures and what they would run as HTML. */
export function portable(written: string, destinations: Destinations): string {
  const source = written
    .replace(/\r\n?/g, '\n')
    .replaceAll('\0', '\ufffd')
    .replace(TABLE_CALL, (call, id: string, table = '') => {
      const target = destinations.wikiTarget(id);
      return target ? `dice: [[${target}${table as string}]]` : call;
    });
  // In code or a caption, a link is its name, which must not end what it stands in.
  const bareName: NameOf = (ref) => destinations.nameOf(ref)?.replace(/[`[\]|\\]|%(?=%)/g, '') ?? null;
  let text = '';
  let done = 0;
  const edits = placedIn(source).flatMap((placed) => editOf(placed, source, destinations) ?? []);
  for (const edit of edits.sort((first, second) => first.from - second.from)) {
    if (edit.from < done) continue;
    text += withNames(source.slice(done, edit.from), bareName) + edit.insert;
    done = edit.to;
  }
  text += withNames(source.slice(done), bareName);
  // A tag that starts a line breaks out of the code or the link around it, in a reader that knows HTML.
  if (text.includes('<') && runsHtml(text))
    text = text.replace(/\\.|</g, (found) => (found === '<' ? '&lt;' : found));
  return text + missingFence(text);
}

const LABELLED = /(!?)\[([^[\]\n]{0,500})\]\(<?([^<>\n]{1,600}?)>?\)/g;

/** A property's value, in which Obsidian follows only its own kind of link. */
export function withWikiLinks(
  value: string,
  targetOf: Destinations['wikiTarget'],
  picture: Destinations['picture'],
): string {
  const linked = withLinks(value, (id, last) => (targetOf(id) ? `[[${targetOf(id)}|${last}]]` : last));
  return linked.replace(LABELLED, (written, embed: string, label: string, href: string) => {
    const address = addressOf(href);
    const page = address && targetOf(address.id);
    if (page) return `${embed}[[${page}${address.anchor && `#${address.anchor}`}|${label}]]`;
    return pictureSchema.safeParse(href).success ? `[[${picture(href)}]]` : written;
  });
}

import { NOTE_KINDS, type NoteKind, type Property } from '@shared/document/journal-schema';
import { noteNameOf } from '@shared/document/prose/wiki';
import { TEXT_LIMITS } from '@shared/rules/content/fields';
import { fold } from '@shared/text/text';
import { splitFrontMatter, type Split } from './front-matter';
import { cutAtLinks, type PagePiece, type Unshown } from './pieces';
import { asSecret, withSecretsMarked } from './secrets';

/** Gives a short fingerprint of a text. */
export type Digest = (words: string) => string;

/** What our export writes in a page, to know it again: its thing, digests of its content and of that thing's text, and its path. */
export interface Stamp {
  id: string;
  content: string;
  text: string;
  path: string;
}

export const STAMP = 'architrame';

/** The properties under which our export writes the other fields of a note. */
export const OWN_FIELDS = ['title', 'kind', 'folder', 'within', 'region', 'resolved', 'picture'] as const;
export type OwnField = (typeof OWN_FIELDS)[number];
export const ownProperty = (field: OwnField): string => `${STAMP}-${field}`;

interface Place {
  name: string;
  folder: string;
}

function placeOf(path: string): Place {
  const whole = path.normalize('NFC');
  return { name: noteNameOf(whole), folder: whole.slice(0, Math.max(0, whole.lastIndexOf('/'))) };
}

/** A Markdown file, read but not yet tied to a campaign. */
export interface Page extends Place {
  /** From the vault's root, with slashes. */
  path: string;
  /** Its place if it had this path. What our export could not put in a path counts until that part of it changes. */
  placeAt: (path: string) => Place;
  kind: NoteKind;
  tags: string[];
  aliases: string[];
  properties: { name: string; values: PagePiece[][] }[];
  own: Partial<Record<OwnField, PagePiece[]>>;
  stamp: Stamp | null;
  /** As written, under the front matter. */
  source: string;
  pieces: PagePiece[];
  unshown: Unshown[];
  /** Of all but the stamp, however the front matter is laid out. */
  digest: string;
}

const KIND_WORDS: [NoteKind, RegExp][] = [
  [
    'place',
    /\b(places?|locations?|lieux?|settlements?|cit(y|ies)|towns?|villes?|villages?|regions?|kaers?|dungeons?|donjons?)\b/,
  ],
  ['faction', /\b(factions?|organi[sz]ations?|guilde?s?)\b/],
  ['plot', /\b(plots?|quests?|intrigues?|quetes?)\b/],
];

/** The first hint that names a kind decides. */
function kindBy(hints: string[]): NoteKind {
  const kinds = hints.flatMap((hint) => KIND_WORDS.find(([, words]) => words.test(fold(hint)))?.[0] ?? []);
  return kinds[0] ?? 'lore';
}

const line = (words: string): string => words.trim().slice(0, TEXT_LIMITS.line);
const distinct = (words: string[]): string[] => [...new Set(words.map(line).filter(Boolean))];

export function contentDigest(properties: readonly Property[], body: string, digest: Digest): string {
  return digest(JSON.stringify([properties.filter(({ name }) => name !== STAMP), body.trim()]));
}

export function isNoteAsExported({ stamp, digest }: Pick<Page, 'stamp' | 'digest'>): boolean {
  return stamp?.content === digest && stamp.id.startsWith('note-');
}

/** A text as a note holds it, with its secrets between marks. */
export function markedText({ unread, body }: Split, ours: boolean): string {
  const marked = withSecretsMarked(body.replace(/^\s*\n/, '').trimEnd(), ours);
  return unread === null ? marked : `${asSecret(`\`\`\`yaml\n${unread}\`\`\``)}\n\n${marked}`;
}

export const splitPage = (written: string): Split => splitFrontMatter(written.replace(/\r\n?/g, '\n'));

/** `marked` is given for a part of a text, whose secrets only the whole can tell. */
export function readPage(path: string, split: Split, digest: Digest, marked?: string): Page {
  const { properties, unread, body } = split;
  const left = new Set(properties);
  function take(...names: string[]): string[] {
    const found = properties.filter(({ name }) => names.includes(name.toLowerCase()));
    for (const one of found) left.delete(one);
    return found.flatMap(({ values }) => values);
  }
  const [id, content, text, ...exportedAs] = take(STAMP)[0]?.split(' ') ?? [];
  const stamp = id && content && text ? { id, content, text, path: exportedAs.join(' ') || path } : null;
  const piecesOf = (words: string): PagePiece[] => cutAtLinks(words).pieces;
  const fields = new Map(OWN_FIELDS.map((field) => [field, take(ownProperty(field))[0]]));
  // Older vaults list several on one line.
  const listed = (values: string[], gap: RegExp): string[] =>
    stamp || values.length > 1 ? values : values.flatMap((one) => one.split(gap));
  const tags = listed(take('tags', 'tag'), /[,\s]+/).map((tag) => tag.replace(/^#/, ''));
  const aliases = [...take('aliases'), ...listed(take('alias'), /,/)];

  const fingerprint = contentDigest(properties, (unread ?? '') + body, digest);
  const asExported = isNoteAsExported({ stamp, digest: fingerprint });
  const cut = cutAtLinks(marked ?? (asExported ? body.trimEnd() : markedText(split, stamp !== null)));
  const given = { name: fields.get('title'), folder: fields.get('folder')?.replace(/^\//, '') };
  function placeAt(at: string): Place {
    const [found, exported] = [placeOf(at), placeOf(stamp?.path ?? path)];
    const pick = (part: keyof Place): string =>
      line(found[part] === exported[part] ? (given[part] ?? found[part]) : found[part]);
    return { name: pick('name'), folder: pick('folder') };
  }
  const types = properties
    .filter(({ name }) => /^(type|kind|category)$/i.test(name))
    .flatMap(({ values }) => values);
  return {
    path,
    ...placeAt(path),
    placeAt,
    kind:
      NOTE_KINDS.find((kind) => kind === fields.get('kind')) ??
      kindBy([...types, ...tags, placeOf(path).folder.split('/').at(-1)!]),
    tags: distinct(stamp ? tags : [...tags, ...cut.tags]),
    aliases: distinct(aliases),
    properties: Array.from(left, ({ name, values }) => ({ name: line(name), values: values.map(piecesOf) })),
    own: Object.fromEntries(
      [...fields].flatMap(([field, value]) => (value ? [[field, piecesOf(value)]] : [])),
    ),
    stamp,
    source: body,
    // Our export keeps other readers from running HTML.
    pieces: cut.pieces.map((piece) =>
      stamp && typeof piece === 'string' ? piece.replaceAll('&lt;', '<') : piece,
    ),
    unshown: unread === null ? cut.unshown : [...cut.unshown, 'frontMatter'],
    digest: fingerprint,
  };
}

export function pagePieces({ pieces, properties, own }: Page): PagePiece[] {
  return [pieces, ...properties.flatMap(({ values }) => values), ...Object.values(own)].flat();
}

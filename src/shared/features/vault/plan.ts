import { ID_PATTERN, type NewId } from '@shared/document/ids';
import { noteSchema, type Note, type Origin } from '@shared/document/journal-schema';
import { withNames } from '@shared/document/prose/links';
import { namesIn } from '@shared/document/prose/names';
import { nameKey, WIKI_LINK } from '@shared/document/prose/wiki';
import { allThings, refOf } from '@shared/document/references';
import type { Campaign } from '@shared/document/schema';
import { findThing } from '@shared/document/things';
import { TEXT_LIMITS } from '@shared/rules/content/fields';
import { REGIONS } from '@shared/rules/content/spell-state';
import type { Language } from '@shared/text/text';
import { Linker, type LinkTarget } from './linking';
import { matchPages } from './matching';
import type { Digest, Page } from './page';
import { reportOf, type NoteFate, type VaultReport } from './report';
import type { Vault } from './vault';
import { vaultWords } from './words';

export interface Importing {
  digest: Digest;
  newId: NewId;
  language: Language;
}

export interface VaultPlan {
  /** The notes to add or to replace. */
  notes: Note[];
  report: VaultReport;
}

/** A link's stored name is left out, since it is not what the link shows. */
export function textDigest({ body, properties }: Pick<Note, 'body' | 'properties'>, digest: Digest): string {
  return digest(withNames(JSON.stringify([body.trim(), properties]), ({ id }) => id));
}

/** Its links and pictures that lead nowhere. */
function gapsIn({ body, properties }: Note): number {
  const words = [body, ...properties.flatMap(({ values }) => values)].join('\n');
  return withNames(words).match(WIKI_LINK)?.length ?? 0;
}

const union = (first: string[], second: string[]): string[] => [...new Set([...first, ...second])];

/** Each exported page by its thing. A file that was copied since has the same stamp, and is another note. */
function stampedPages(campaign: Campaign, pages: readonly Page[]): Map<Page, string> {
  const strayed = ({ path, stamp }: Page): number =>
    nameKey(path) === nameKey(stamp!.path) ? 0 : path.length;
  const byId = new Map<string, Page>();
  for (const page of pages) {
    const ref = page.stamp?.id.match(ID_PATTERN)?.[0] === page.stamp?.id && refOf(page.stamp?.id ?? '');
    if (!ref || (ref.kind !== 'note' && !findThing(campaign, ref))) continue;
    // It will give a new note, which knows it by its path.
    if (Object.hasOwn(campaign.bin, ref.id) && page.stamp?.content !== page.digest) continue;
    const other = byId.get(ref.id);
    if (!other || strayed(page) < strayed(other)) byId.set(ref.id, page);
  }
  return new Map(Array.from(byId, ([id, page]) => [page, id]));
}

function noteFrom(page: Page, id: string, linker: Linker): Note {
  const { path, name, folder, kind, tags, aliases, own } = page;
  const body = linker.write(path, page.pieces);
  const properties = page.properties.map(({ name, values }) => ({
    name,
    values: values.map((value) => linker.write(path, value).slice(0, TEXT_LIMITS.prose)),
  }));
  const [picture, within] = [own.picture, own.within].map((link) => linker.targetOf(path, link));
  return {
    ...noteSchema.parse({ id, name }),
    ...{ folder, kind, tags, aliases, body, properties },
    picture: picture && !refOf(picture) ? picture : null,
    within: within && refOf(within)?.kind === 'note' ? within : null,
    region: REGIONS.find((region) => region === own.region?.[0]) ?? null,
    resolved: own.resolved?.[0] === 'true',
  };
}

/** A note follows its file's new name and folder, unless the GM had given it others. */
function placed(note: Note, page: Page, origin: Origin | undefined): Note {
  const former = page.placeAt(origin?.path ?? page.stamp?.path ?? page.path);
  return {
    ...note,
    name: note.name === former.name ? page.name : note.name,
    folder: note.folder === former.folder ? page.folder : note.folder,
  };
}

/** What importing a vault would do. It changes nothing, and serves the preview and the import alike. */
export function planImport(
  campaign: Campaign,
  vault: Vault,
  { digest, newId, language }: Importing,
): VaultPlan {
  const binned = Object.values(campaign.bin).flatMap((one) => (one.kind === 'note' ? [one.thing] : []));
  const held = new Map([...binned, ...Object.values(campaign.notes)].map((note) => [note.id, note]));
  const stamped = stampedPages(campaign, vault.pages);
  const matches = matchPages(
    vault,
    vault.pages.filter((page) => !stamped.has(page)),
    [...held.values()],
    new Set(stamped.values()),
  );

  const steps = vault.pages.map((page) => {
    const match = matches.byPath.get(page.path);
    const id = stamped.get(page) ?? match?.note.id;
    const note = held.get(id ?? '');
    const origin = match?.origin ?? note?.origins.find(matches.isOwn);
    const stamp = stamped.has(page) ? page.stamp : null;
    const sameFile = origin?.file === page.digest || stamp?.content === page.digest;
    // A note in the bin stays there, until its file changes.
    const renewed = note !== undefined && !Object.hasOwn(campaign.notes, note.id) && !sameFile;
    return {
      page,
      origin,
      stamp,
      sameFile,
      note: renewed ? undefined : note,
      id: id && !renewed ? id : newId('note'),
    };
  });

  const nameOf = namesIn(campaign, language);
  const byPath = new Map(
    steps.map(({ page, id, note, origin }): [string, LinkTarget] => [
      page.path,
      { id, name: note ? placed(note, page, origin).name : (nameOf(refOf(id)!) ?? page.name) },
    ]),
  );
  const byName = new Map(allThings(campaign).map(({ id, thing: { name } }) => [nameKey(name), { id, name }]));
  for (const { id, name, aliases } of Object.values(campaign.notes))
    for (const key of aliases.map(nameKey)) if (!byName.has(key)) byName.set(key, { id, name });
  byName.delete('');
  const linker = new Linker(vault, byPath, byName, nameOf);

  const notes: Note[] = [];
  const arrivals: Note[] = [];
  const fates = steps.map(({ page, id, note, origin, stamp, sameFile }): NoteFate => {
    if (refOf(id)!.kind !== 'note') return sameFile ? 'same' : keepApart(noteFrom(page, id, linker));
    const arrival = noteFrom(page, id, linker);
    const text = textDigest(arrival, digest);
    const from = { vault: matches.vault, path: page.path, file: page.digest, text };
    arrivals.push(arrival);
    if (!note) {
      notes.push({ ...arrival, origins: [from] });
      return 'new';
    }
    if (!Object.hasOwn(campaign.notes, id)) return 'binned';
    const isAsItWas = stamp !== null && sameFile;
    if (isAsItWas && page.path === (origin ?? stamp).path) return 'same';
    const ours = textDigest(note, digest);
    const untouched = [origin?.text, stamp?.text, text].includes(ours);
    // A picture or a note that this folder lacks is not taken from a text that did not change.
    const stays = untouched && sameFile && ours !== text && (isAsItWas || gapsIn(arrival) > gapsIn(note));
    if (stays) from.text = ours;
    const next: Note = {
      ...placed(note, page, origin),
      ...(untouched && ours !== text && !stays && { body: arrival.body, properties: arrival.properties }),
      ...(!sameFile && {
        tags: union(note.tags, arrival.tags),
        aliases: union(note.aliases, arrival.aliases),
      }),
      origins: [...note.origins.filter((one) => !matches.isOwn(one)), from],
    };
    if (JSON.stringify(next) !== JSON.stringify(note)) notes.push(next);
    if (!untouched && !sameFile && text !== (origin?.text ?? stamp?.text))
      return keepApart({ ...arrival, name: note.name, folder: note.folder });
    return JSON.stringify({ ...next, origins: [] }) === JSON.stringify({ ...note, origins: [] })
      ? 'same'
      : 'updated';
  });

  /** The campaign's text stays where it is, with its secrets, and the vault's is set beside it. */
  function keepApart(arrival: Note): NoteFate {
    const name = vaultWords.vaultVersion(arrival.name)[language].slice(0, TEXT_LIMITS.line);
    if (byName.has(nameKey(name)) && campaign.notes[byName.get(nameKey(name))!.id]?.body === arrival.body)
      return 'same';
    notes.push({ ...arrival, id: newId('note'), name });
    return 'both';
  }

  return { notes, report: reportOf(vault, fates, arrivals, linker) };
}

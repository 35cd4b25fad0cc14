import type { Note, Property } from '@shared/document/journal-schema';
import { KINDS } from '@shared/document/kinds';
import { namesIn } from '@shared/document/prose/names';
import { noteNameOf } from '@shared/document/prose/wiki';
import type { Campaign } from '@shared/document/schema';
import { noteKindHeadings, sessionTitle } from '@shared/document/words';
import { sessionsInOrder } from '@shared/features/sessions/sessions';
import { writeFrontMatter } from '@shared/features/vault/front-matter';
import { contentDigest, ownProperty, STAMP, type OwnField } from '@shared/features/vault/page';
import { textDigest } from '@shared/features/vault/plan';
import { uiWords } from '@shared/text/common';
import type { Language, Text } from '@shared/text/text';
import { digest } from '@main/storage/digest';
import { distinctPaths } from './paths';
import { withWikiLinks } from './portable';
import { characterPage, encounterPage, sessionPage, treasurePage, type Source } from './thing-pages';
import { PageWriter, type Site } from './writer';

export interface JournalExport {
  /** Each path is folders and a file name, joined by slashes. */
  files: { path: string; text: string }[];
  /** Each picture, with the title of a page that shows it. */
  pictures: { file: string; page: string }[];
}

interface Entry {
  id: string;
  name: string;
  folder: string;
  tags: string[];
  write(source: Source): string[];
  note?: Note;
}

/** What a note holds besides its text, and that its file's name and place do not already say. */
function fieldsOf(note: Note, path: string, page: PageWriter): Property[] {
  const within = note.within && page.wikiTarget(note.within);
  const own: Record<OwnField, string | false | null | undefined> = {
    kind: note.kind,
    title: noteNameOf(path) !== note.name && (note.name || ' '),
    folder: path.slice(0, path.lastIndexOf('/')) !== note.folder && `/${note.folder}`,
    within: within && `[[${within}]]`,
    region: note.region,
    resolved: note.resolved && 'true',
    picture: note.picture && `[[${page.picture(note.picture)}]]`,
  };
  return [
    ...(note.aliases.length > 0 ? [{ name: 'aliases', values: note.aliases }] : []),
    ...note.properties.map(({ name, values }) => ({
      name,
      values: values.map((value) =>
        withWikiLinks(
          value,
          (id) => page.wikiTarget(id),
          (file) => page.picture(file),
        ),
      ),
    })),
    ...Object.entries(own).flatMap(([field, value]) =>
      value ? [{ name: ownProperty(field as OwnField), values: [value] }] : [],
    ),
  ];
}

function entriesOf(campaign: Campaign, language: Language): Entry[] {
  function pagesOf<Thing extends { id: string; name: string; tags: string[] }>(
    things: Thing[],
    folder: Text,
    write: (source: Source, thing: Thing) => string[],
  ): Entry[] {
    return things.map((thing) => ({
      ...thing,
      folder: folder[language],
      write: (source) => write(source, thing),
    }));
  }
  const sessions = sessionsInOrder(campaign).map((session) => ({
    ...session,
    name: sessionTitle(session)[language],
  }));
  return [
    ...Object.values(campaign.notes).map((note) => ({
      ...note,
      note,
      folder: note.folder || noteKindHeadings[note.kind][language],
      write: ({ page }: Source) => [page.prose(note.body)],
    })),
    ...pagesOf(sessions, KINDS.session.screens.sessions, sessionPage),
    ...pagesOf(Object.values(campaign.characters), KINDS.character.screens.characters, characterPage),
    ...pagesOf(Object.values(campaign.treasures), KINDS.treasure.screens.treasures, treasurePage),
    ...pagesOf(Object.values(campaign.encounters), KINDS.encounter.screens.encounters, encounterPage),
  ];
}

/** The campaign as an Obsidian vault. Each page is stamped, so that an import knows it and whether it was changed. */
export function journalPages(campaign: Campaign, language: Language): JournalExport {
  const entries = entriesOf(campaign, language);
  const paths = distinctPaths(entries, uiWords.unnamed[language]);
  const site: Site = { language, nameOf: namesIn(campaign, language), paths, pictures: new Map() };
  const files = entries.map((entry) => {
    const { id, name, tags, note } = entry;
    const path = paths.get(id)!;
    const page = new PageWriter(site, path, name || uiWords.unnamed[language]);
    const body = entry.write({ campaign, language, page }).filter(Boolean).join('\n\n');
    const properties = [
      ...(tags.length > 0 ? [{ name: 'tags', values: tags }] : []),
      ...(note ? fieldsOf(note, path, page) : []),
    ];
    const stamp = [
      id,
      contentDigest(properties, body, digest),
      note ? textDigest(note, digest) : '-',
      path,
    ].join(' ');
    return { path, text: `${writeFrontMatter([...properties, { name: STAMP, values: [stamp] }])}${body}\n` };
  });
  return { files, pictures: Array.from(site.pictures, ([file, page]) => ({ file, page })) };
}

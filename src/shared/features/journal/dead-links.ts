import type { Note } from '@shared/document/journal-schema';
import { linkAt, writeLabelledLink, writeLink } from '@shared/document/prose/links';
import { literal } from '@shared/document/prose/literal';
import {
  isAttachment,
  isPicture,
  nameKey,
  noteNameOf,
  readWikiLink,
  shownAs,
  WIKI_LINK,
  type WikiLink,
} from '@shared/document/prose/wiki';
import { idsIn, refOf } from '@shared/document/references';
import type { Campaign } from '@shared/document/schema';
import { findThing } from '@shared/document/things';
import { compareNames } from '@shared/text/text';

export interface DeadLink {
  name: string;
  /** What it pointed at, if that was deleted. Otherwise no note was ever made for it. */
  id: string | null;
  /** The notes that hold it. */
  from: string[];
}

const LINK_OR_CODE = new RegExp(`\`\`\`[^]*?(?:\`\`\`|$)|\`[^\`\\n]{1,1000}\`|${WIKI_LINK.source}`, 'g');
const keyOf = (target: string): string => nameKey(noteNameOf(target));

function withDeadLinks(source: string, write: (link: WikiLink) => string | undefined): string {
  return source.replace(LINK_OR_CODE, (written) => {
    if (written.startsWith('`') || linkAt(written, Number(written.startsWith('!')))) return written;
    const link = readWikiLink(written);
    return (link.target && !isPicture(link.target) && !isAttachment(link.target) && write(link)) || written;
  });
}

/** The names in a text's links that lead nowhere. */
export function missingNames(source: string): string[] {
  const names: string[] = [];
  withDeadLinks(source, ({ target }) => void names.push(noteNameOf(target)));
  return names;
}

/** The links of the journal that lead nowhere, the most used first. */
export function deadLinks(campaign: Campaign): DeadLink[] {
  const found = new Map<string, DeadLink>();
  function add(key: string, name: string, id: string | null, note: Note): void {
    const link = found.get(key) ?? { name, id, from: [] };
    if (link.from.at(-1) !== note.id) link.from.push(note.id);
    found.set(key, link);
  }
  for (const note of Object.values(campaign.notes)) {
    for (const name of [note.body, ...note.properties.flatMap(({ values }) => values)].flatMap(missingNames))
      add(`name ${keyOf(name)}`, name, null, note);
    for (const id of idsIn(note)) {
      const ref = refOf(id);
      if (ref && !findThing(campaign, ref) && note.body.includes(id))
        add(id, campaign.bin[id]?.thing.name ?? '', id, note);
    }
  }
  return [...found.values()].sort(
    (first, second) => second.from.length - first.from.length || compareNames(first.name, second.name),
  );
}

/** A text whose links to `name`, which led nowhere, lead to a thing. They read as they did. */
export function relinked(source: string, name: string, to: { id: string; name: string }): string {
  return withDeadLinks(source, (link) => {
    if (keyOf(link.target) !== keyOf(name)) return undefined;
    const words = shownAs(link);
    if (words === to.name && !link.embed && !link.anchor) return writeLink(to.id, to.name);
    return (link.embed ? '!' : '') + writeLabelledLink(literal(words), { id: to.id, anchor: link.anchor });
  });
}

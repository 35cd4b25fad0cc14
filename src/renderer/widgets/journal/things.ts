import Flag from '@lucide/svelte/icons/flag';
import MapIcon from '@lucide/svelte/icons/map';
import MapPin from '@lucide/svelte/icons/map-pin';
import Route from '@lucide/svelte/icons/route';
import ScrollText from '@lucide/svelte/icons/scroll-text';
import StickyNote from '@lucide/svelte/icons/sticky-note';
import type { NoteKind } from '@shared/document/journal-schema';
import { referencesTo } from '@shared/document/references';
import { findThing, type Ref, type ThingRef } from '@shared/document/things';
import { kindNames } from '@shared/document/words';
import { journalWords } from '@shared/features/journal/words';
import { emblemOf, treasureEmblem } from '@shared/rules/character/emblem';
import { joined, type Text } from '@shared/text/text';
import { app, openRef, run, SCREEN_ICONS, screenOf } from '@renderer/state';
import { makeAndName, t, toast, type Icon, type Likeness, type Words } from '@renderer/ui';
import { nameOf } from './names.svelte';
import { noteKindNames } from './words';

const NAMED_AT_MOST = 4;

export const NOTE_ICONS: Record<NoteKind, Icon> = {
  place: MapPin,
  faction: Flag,
  plot: Route,
  lore: ScrollText,
  jot: StickyNote,
};

/** What a picker offers to make from the words typed in it, even none. `run` gives the id to pick. */
export type ThingMaker = (query: string) => { label: Words; hint?: Words; run: () => unknown } | null;

/** What sort of thing it is, as a word and an icon. */
export function sortOf({ kind, id }: Ref): { label: Text; icon: Icon } {
  const note = kind === 'note' && app.campaign.notes[id];
  if (note) return { label: noteKindNames[note.kind], icon: NOTE_ICONS[note.kind] };
  if (kind === 'map') return { label: kindNames.map, icon: MapIcon };
  const screen = screenOf({ kind, id });
  return { label: screen === 'spirits' ? journalWords.spirit : kindNames[kind], icon: SCREEN_ICONS[screen] };
}

/** Characters and treasures have one. */
export function likenessOf({ id }: Pick<Ref, 'id'>): Likeness | undefined {
  const { characters, treasures } = app.campaign;
  const [character, treasure] = [characters[id], treasures[id]];
  if (character) return { picture: character.picture, emblem: emblemOf(character) };
  return treasure && { picture: treasure.picture, emblem: treasureEmblem(treasure) };
}

/** Sends a thing to the bin, says what still points at it, and offers to bring it back. */
export async function deleteThing({ kind, id }: ThingRef): Promise<void> {
  const name = nameOf({ kind, id }) ?? '';
  await run('thing.delete', { kind, id });
  if (findThing(app.campaign, { kind, id })) return;
  const pointing = referencesTo(app.campaign, id);
  const names = pointing.slice(0, NAMED_AT_MOST).map(nameOf).join(', ');
  const warnings = names ? [journalWords.stillMentioned(names, pointing.length - NAMED_AT_MOST)] : [];
  toast(joined([journalWords.deleted(name), ...warnings], ' '), {
    tone: names ? 'warning' : 'neutral',
    action: { label: journalWords.restore, run: () => run('bin.restore', { id }) },
  });
}

export async function duplicateThing({ kind, id }: ThingRef): Promise<void> {
  const name = t(journalWords.copyOf(nameOf({ kind, id }) ?? ''));
  await makeAndName(
    () => run('thing.duplicate', { kind, id, name }),
    (copy) => openRef({ kind, id: copy }),
  );
}

import { z } from 'zod';
import { command } from '@shared/document/command';
import { noteSchema } from '@shared/document/journal-schema';
import { withIds } from '@shared/document/references';
import { characterSchema } from '@shared/document/schema';
import { need } from '@shared/document/things';
import { lootSchema } from '@shared/rules/combat/schema';
import { idSchema, proseSchema } from '@shared/rules/content/fields';
import { refuse } from '@shared/text/refusal';
import { text } from '@shared/text/text';
import { kaerCommands } from './kaers';
import { peopleCommands } from './people';

/** Things that name each other by passing ids, in their fields and links. */
export const additionSchema = z.object({
  notes: z.array(noteSchema).min(1).max(100),
  characters: z.array(characterSchema).max(100).default([]),
});

const words = {
  keep: (name: string) => text(`Garder « ${name} »`, `Keep “${name}”`),
  loot: (name: string) => text(`Ajouter au butin de « ${name} »`, `Add to the loot of “${name}”`),
  shared: text(
    'Le butin de cette rencontre est déjà partagé.',
    'This encounter’s loot has already been shared.',
  ),
};

export const worldCommands = {
  ...peopleCommands,
  ...kaerCommands,
  /** Gives the id of the first note. */
  'world.add': command({
    input: additionSchema,
    label: ({ notes }) => words.keep(notes[0]!.name),
    run(campaign, addition, { newId }): string {
      const ids = new Map([
        ...addition.notes.map(({ id }) => [id, newId('note')] as const),
        ...addition.characters.map(({ id }) => [id, newId('character')] as const),
      ]);
      const renamed = <Thing extends { id: string }>(thing: Thing): Thing => ({
        ...withIds(thing, ids),
        id: ids.get(thing.id)!,
      });
      for (const note of addition.notes.map(renamed)) campaign.notes[note.id] = note;
      for (const character of addition.characters.map(renamed)) campaign.characters[character.id] = character;
      return ids.get(addition.notes[0]!.id)!;
    },
  }),
  /** `notes` is what the GM knows of it, which a list of loot has no room for. */
  'encounter.addLoot': command({
    input: lootSchema
      .omit({ treasures: true })
      .extend({ encounter: idSchema, notes: proseSchema.default('') }),
    label: ({ encounter }, campaign) => words.loot(campaign.encounters[encounter]?.name ?? ''),
    run(campaign, { encounter, silver, items, notes }) {
      const edited = need(campaign, 'encounter', encounter);
      const { loot, summary } = edited;
      if (summary?.lootShared) refuse('loot_shared', words.shared);
      loot.silver += silver;
      loot.items.push(...items);
      edited.notes = [edited.notes, notes].filter(Boolean).join('\n\n');
    },
  }),
};

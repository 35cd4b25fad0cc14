import { z } from 'zod';
import { command } from '@shared/document/command';
import { noteSchema, sessionSchema } from '@shared/document/journal-schema';
import { idsIn, withIds } from '@shared/document/references';
import { characterSchema } from '@shared/document/schema';
import { deploy } from '@shared/features/maps/commands/tokens';
import { addSession } from '@shared/features/sessions/sessions';
import { idSchema } from '@shared/rules/content/fields';
import { savedEncounterSchema } from '@shared/rules/kinds/schema';
import { mapSchema } from '@shared/rules/map/schema';
import { treasureSchema } from '@shared/rules/treasure/schema';
import { text } from '@shared/text/text';
import { isBlank } from './blank';

const MOST = 20;
/** As `draftId` writes them. */
const PASSING_ID = /^([a-z]+)-draft\d+x+$/;

/** Ordinary things, which name each other by passing ids. */
const eveningSchema = z.object({
  session: sessionSchema.pick({ name: true, tags: true, notes: true, scenes: true }),
  notes: z.array(noteSchema).max(MOST).default([]),
  characters: z.array(characterSchema).max(MOST).default([]),
  encounters: z.array(savedEncounterSchema).max(MOST).default([]),
  maps: z.array(mapSchema).max(MOST).default([]),
  treasures: z.array(treasureSchema).max(MOST).default([]),
});
export type Evening = z.infer<typeof eveningSchema>;

export const eveningCommands = {
  /** Fills the game session `into` if it is still blank, or else adds one. The answer is its id. */
  'evening.keep': command({
    input: z.object({ evening: eveningSchema, into: idSchema.nullable().default(null) }),
    label: ({ evening: { session } }) => text(`Garder « ${session.name} »`, `Keep “${session.name}”`),
    run(campaign, { evening, into }, { newId }): string {
      const ids = [...idsIn(evening)].flatMap((id) => {
        const kind = PASSING_ID.exec(id)?.[1];
        return kind ? [[id, newId(kind)] as const] : [];
      });
      const { session: written, ...things } = withIds(evening, new Map(ids));
      for (const section of ['notes', 'characters', 'encounters', 'maps', 'treasures'] as const)
        for (const thing of things[section]) Object.assign(campaign[section], { [thing.id]: thing });
      for (const { id, map } of things.encounters) if (map) deploy(campaign, { map, encounter: id });
      const offered = campaign.sessions[into ?? ''];
      const session = offered && isBlank(offered) ? offered : addSession(campaign, newId('session'), '');
      return Object.assign(session, {
        name: session.name || written.name,
        tags: [...new Set([...session.tags, ...written.tags])],
        notes: [written.notes, session.notes].filter(Boolean).join('\n\n'),
        scenes: written.scenes,
      }).id;
    },
  }),
};

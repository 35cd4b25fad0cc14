import { z } from 'zod';
import { command, type CommandContext } from '@shared/document/command';
import { noteSchema } from '@shared/document/journal-schema';
import { withIds } from '@shared/document/references';
import type { Campaign } from '@shared/document/schema';
import { need } from '@shared/document/things';
import { campaignWords } from '@shared/document/words';
import { entriesFor, recruitSchema } from '@shared/features/encounters/commands/inputs';
import { wholeMapCommands } from '@shared/features/maps/commands/maps';
import { tokenCommands } from '@shared/features/maps/commands/tokens';
import { holderSchema, onMap } from '@shared/features/maps/inputs';
import { rosterToken } from '@shared/features/maps/tokens';
import { thingCommands } from '@shared/features/things/thing-commands';
import { encounterSchema, lootSchema, type Encounter } from '@shared/rules/combat/schema';
import { idSchema, lineSchema, proseSchema } from '@shared/rules/content/fields';
import { KAER_SIZE } from '@shared/rules/map/kaer-room';
import { mapDraftSchema, type Pin } from '@shared/rules/map/schema';
import { refuse } from '@shared/text/refusal';
import { text } from '@shared/text/text';
import { digestsOf, withHead } from './room-note';

/** A room's width between the sides, for the forecast until the heroes are placed. */
const DISTANCE = 4;

/** The fight in a room. Its `id` is a passing one. */
const lairSchema = z.object({
  id: idSchema,
  name: lineSchema,
  notes: proseSchema,
  recruits: z.array(recruitSchema).min(1).max(10),
});

/** Things that name each other by passing ids. The first note is the kaer's own. */
export const kaerAdditionSchema = z.object({
  notes: z
    .array(noteSchema)
    .min(1)
    .max(KAER_SIZE.most + 1),
  map: mapDraftSchema,
  /** Each with the pin of its room. */
  lairs: z.array(lairSchema.extend({ pin: idSchema, loot: lootSchema })).max(KAER_SIZE.most),
  /** A place or an encounter that takes the map too. */
  holder: holderSchema.nullable().default(null),
});

const words = {
  keep: (name: string) => text(`Garder « ${name} »`, `Keep “${name}”`),
  reroll: text('Retirer une salle au sort', 'Reroll a room'),
  fighting: text(
    'Un combat est en cours dans cette salle : terminez-le d’abord.',
    'A fight is under way in this room: end it first.',
  ),
};

const lairPinId = ({ id }: Pick<Pin, 'id'>): string => `${id}-lair`;

/** Makes a room's encounter, pins it, and stands its foes in the room. */
function settle(
  campaign: Campaign,
  map: string,
  { recruits, pin, ...lair }: z.output<typeof kaerAdditionSchema>['lairs'][number],
  context: CommandContext,
): void {
  const { pins } = need(campaign, 'map', map);
  const room = pins.find(({ id }) => id === pin) ?? refuse('missing', campaignWords.missing);
  const environment = { place: room.opens, distance: DISTANCE };
  const roster = recruits.flatMap((recruit) => entriesFor(campaign, recruit, context));
  campaign.encounters[lair.id] = { ...encounterSchema.parse({ ...lair, map, environment }), roster };
  const { x, y } = room.at;
  pins.push({
    id: lairPinId(room),
    at: { x: x + 1, y: y + 1.6 },
    label: `${room.label}!`,
    text: '',
    opens: lair.id,
  });
  const tokens = roster.flatMap((entry) =>
    Array.from({ length: entry.count }, (_, at) => rosterToken(entry, at)),
  );
  const at = { x: Math.floor(x), y: Math.floor(y) };
  tokenCommands['token.place'].run(campaign, { map, encounter: lair.id, tokens, at }, context);
}

/** The campaign's history or the GM's plans rest on it. */
function isWanted({ sessions }: Campaign, { id, summary, loot }: Encounter): boolean {
  const isStaged = Object.values(sessions).some(({ scenes }) =>
    scenes.some(({ encounter }) => encounter === id),
  );
  return isStaged || Boolean(summary) || loot.treasures.length > 0;
}

/** Gives the id of the kaer's note. */
function addKaer(
  campaign: Campaign,
  { holder, ...addition }: z.output<typeof kaerAdditionSchema>,
  context: CommandContext,
): string {
  const ids = new Map([
    ...addition.notes.map(({ id }) => [id, context.newId('note')] as const),
    ...addition.lairs.map(({ id }) => [id, context.newId('encounter')] as const),
  ]);
  const { notes, lairs, map: draft } = withIds(addition, ids);
  const map = wholeMapCommands['map.create'].run(campaign, { holder, map: draft }, context);
  const place = Object.assign(notes[0]!, { map, within: holder?.kind === 'note' ? holder.id : null });
  for (const note of notes) campaign.notes[note.id] = note;
  for (const lair of lairs) settle(campaign, map, lair, context);
  return place.id;
}

export const kaerCommands = {
  'kaer.add': command({
    input: kaerAdditionSchema,
    label: ({ map }) => words.keep(map.name),
    run: addKaer,
  }),
  /** Replaces the head of a room's note, and its encounter, which goes to the bin unless it is wanted. The heart keeps its Horror. */
  'kaer.reroll': command({
    input: onMap.extend({
      pin: idSchema,
      name: lineSchema,
      head: proseSchema,
      loot: lootSchema,
      lair: lairSchema.nullable(),
    }),
    label: () => words.reroll,
    run(campaign, { map: id, pin, loot, ...drawn }, context) {
      const map = need(campaign, 'map', id);
      const room = map.pins.find((one) => one.id === pin) ?? refuse('missing', campaignWords.missing);
      const note = need(campaign, 'note', room.opens ?? '');
      const brief = room.room ?? refuse('missing', campaignWords.missing);
      const pinned = campaign.encounters[map.pins.find((one) => one.id === lairPinId(room))?.opens ?? ''];
      const here = Object.values(campaign.encounters).filter(
        ({ environment }) => environment.place === note.id,
      );
      const former = here.find((one) => one.id === pinned?.id);
      if (pinned?.fight || here.some(({ fight }) => fight)) refuse('fighting', words.fighting);
      const { name, head, lair } = drawn.lair
        ? withIds(drawn, new Map([[drawn.lair.id, context.newId('encounter')]]))
        : drawn;
      Object.assign(note, { name, body: withHead(note.body, brief.drawn ?? [], head) });
      brief.drawn = digestsOf(head);
      if (brief.form === 'heart') {
        if (former && !former.summary?.lootShared)
          former.loot = { ...loot, treasures: former.loot.treasures };
        return;
      }
      if (former && !isWanted(campaign, former))
        thingCommands['thing.delete'].run(campaign, { kind: 'encounter', id: former.id }, context);
      map.pins = map.pins.filter((one) => one.id !== lairPinId(room));
      if (lair) settle(campaign, id, { ...lair, pin, loot }, context);
    },
  }),
};

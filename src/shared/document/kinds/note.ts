import { text } from '@shared/text/text';
import { noteSchema } from '../journal-schema';
import { describeKind } from './descriptor';

export const noteKind = describeKind(noteSchema, {
  games: ['savage_of_legend', 'roll_for_shoes'],
  words: { name: text('Note', 'Note'), one: text('note', 'note'), many: text('notes', 'notes') },
  screens: { journal: text('Journal', 'Journal') },
  prose: { body: true, aliases: true, folder: true, properties: { name: true, values: true } },
  unsearched: {},
  secret: { folder: '', aliases: [], properties: [], origins: [] },
  detach: (note) => ({ ...note, origins: [], session: null }),
  homes: ({ within }) => [within],
  gist: ({ body }) => body,
});

import fc from 'fast-check';
import { applyPatches } from 'immer';
import { expect, test } from 'vitest';
import { outlineOf } from '@main/storage/outline';
import { serialise } from '@main/storage/serialise';
import { execute } from '@shared/campaign/execute';
import { parseCampaign } from '@shared/campaign/outline';
import { writtenCampaign } from '../../support/written';

const written = async (campaign) => Buffer.concat(await serialise(campaign));
const read = (bytes) => parseCampaign({ bytes, outline: outlineOf(bytes) });

/** Words made of the very marks that the outline looks for. */
const words = fc
  .array(fc.constantFrom('\n', '\t', '"', '": ', '[', ']', '{', '}', ',', '\\', 'log', 'é', '’', '🎲'))
  .map((marks) => marks.join(''));
const chunk = fc.record({
  session: fc.option(words),
  encounter: fc.option(words),
  events: fc.array(fc.record({ type: words, at: fc.nat(), names: fc.array(words) }), { maxLength: 3 }),
});

test('a campaign read by its outline is the one that was written, whatever its words', async () => {
  const base = writtenCampaign();
  const property = fc.asyncProperty(words, fc.array(chunk, { maxLength: 4 }), async (name, log) => {
    const bytes = await written({ ...base, name, log });
    expect(read(bytes)).toEqual(JSON.parse(bytes.toString()));
    expect((await written(read(bytes))).equals(bytes)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a command and its undo leave old events unread, and lose none', async () => {
  const log = [null, 'session-1', null].map((session, at) => ({
    session,
    encounter: null,
    events: [{ type: 'note', at }],
  }));
  const bytes = await written({ ...writtenCampaign(), currentSession: null, log });
  const before = read(bytes);
  const { campaign, inverse } = execute(before, 'dice.roll', { notation: 'd6' }, {});
  expect(Object.getOwnPropertyDescriptor(campaign.log[0], 'events')).toHaveProperty('get');
  expect(campaign.log.map(({ events }) => events.map(({ type }) => type))).toEqual([
    ['note'],
    ['note'],
    ['note', 'dice.rolled'],
  ]);
  expect((await written(applyPatches(campaign, inverse))).equals(bytes)).toBe(true);
});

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
  const things = fc.dictionary(words, fc.dictionary(words, fc.oneof(words, fc.record({ words }))), {
    maxKeys: 3,
  });
  const parts = fc.record({
    name: words,
    log: fc.array(chunk, { maxLength: 4 }),
    notes: things,
    bin: things,
  });
  const property = fc.asyncProperty(parts, async (changed) => {
    const bytes = await written({ ...base, ...changed });
    expect(read(bytes)).toEqual(JSON.parse(bytes.toString()));
    expect((await written(read(bytes))).equals(bytes)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a command and its undo leave things and old events unread, and lose none', async () => {
  const log = [null, 'session-1', null].map((session, at) => ({
    session,
    encounter: null,
    events: [{ type: 'note', at }],
  }));
  const bytes = await written({ ...writtenCampaign(), currentSession: null, log });
  const before = read(bytes);
  const { campaign, inverse } = execute(before, 'dice.roll', { notation: 'd6' }, {});
  expect(Object.getOwnPropertyDescriptor(campaign.log[0], 'events')).toHaveProperty('get');
  expect(Object.values(Object.getOwnPropertyDescriptors(campaign.notes))[0]).toHaveProperty('get');
  expect(campaign.log.map(({ events }) => events.map(({ type }) => type))).toEqual([
    ['note'],
    ['note'],
    ['note', 'dice.rolled'],
  ]);
  expect((await written(applyPatches(campaign, inverse))).equals(bytes)).toBe(true);
});

test('a thing that was never read is changed, deleted and restored like any other', async () => {
  const plain = writtenCampaign();
  const bytes = await written(plain);
  const [id] = Object.keys(plain.notes);
  const surroundings = { now: '2026-01-01T00:00:00.000Z' };
  for (const [name, input] of [
    ['thing.rename', { kind: 'note', id, name: 'Renamed' }],
    ['thing.delete', { kind: 'note', id }],
  ]) {
    const { campaign, patches, inverse } = execute(read(bytes), name, input, surroundings);
    expect(campaign).toEqual(execute(plain, name, input, surroundings).campaign);
    expect(applyPatches(read(bytes), patches)).toEqual(campaign);
    expect(applyPatches(campaign, inverse)).toEqual(plain);
  }
});

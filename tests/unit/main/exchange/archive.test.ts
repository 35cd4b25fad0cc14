import { existsSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { noteSchema } from '@shared/document/journal-schema';
import { Refusal } from '@shared/text/refusal';
import { verbatim } from '@shared/text/text';
import { readArchive, writeArchive } from '@main/exchange/archive';
import { wordMissing } from '@main/exchange/missing';
import { picturesIn, tempFolder } from '../../support/folder';
import { openTable } from '../../support/table';

const id = 'note-aaaaaaaaaaaa';
const note = noteSchema.parse({
  id,
  name: 'Дракон',
  picture: 'face.png',
  body: 'Voici\n![la carte](map.webp)',
});
const campaign = { ...openTable().campaign, notes: { [id]: note } };
const json = JSON.stringify(campaign);
const pictures = { 'face.png': 'a face', 'map.webp': 'a map' };
const whole = { kind: 'campaign', campaign, missing: [], pictures };
const quietly = () => {};
const refusal = (code) => ({ reason: { code } });

let temp, file;
beforeEach(() => {
  temp = tempFolder();
  file = join(temp, 'archive.zip');
});

const filesOf = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]));

function folderOf(files) {
  const folder = tempFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content as string);
  return folder;
}

const exported = (files, onprogress: (done, total) => unknown = quietly) =>
  writeArchive(file, { kind: 'campaign', campaign, pathOf: picturesIn(folderOf(files)) }, onprogress);

const imported = (from = file, folder = tempFolder()) =>
  readArchive(from, async ({ unpack, ...archive }) => ({
    ...archive,
    pictures: await unpack(folder, quietly, () => filesOf(folder)),
  }));

async function zip(entries, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [name, content] of Object.entries(entries))
    await writer.add(name, name.endsWith('/') ? undefined : new TextReader(content as string));
  writeFileSync(file, await writer.close());
}

function alter(change) {
  const bytes = readFileSync(file);
  change(bytes);
  writeFileSync(file, bytes);
}

test('an archive holds the campaign and the pictures that it shows', async () => {
  expect(await exported({ ...pictures, 'unused.png': 'forgotten' })).toEqual([]);
  expect(await imported()).toEqual(whole);
});

test.each(['campaign', 'pack'])('a %s exported by version 0.1.0 opens whole', async (kind) => {
  const sample = fileURLToPath(new URL(`samples/format-1-${kind}.zip`, import.meta.url));
  const notes = { [id]: { name: 'Дракон', picture: 'face.png', body: note.body } };
  expect(await imported(sample)).toMatchObject({
    kind,
    campaign: { name: 'Cœur de Barsaive', notes },
    missing: [],
    pictures,
  });
});

test('a missing picture is named, on the way out and on the way in', async () => {
  expect(await exported({ 'face.png': 'a face' })).toEqual(['map.webp']);
  const { missing } = await imported();
  expect(wordMissing(campaign, missing).en).toBe('The archive lacks 1 picture: Дракон (map.webp).');
  expect(wordMissing(campaign, ['face.png', 'binned.png', 'map.webp']).en).toBe(
    'The archive lacks 3 pictures: Дракон (face.png, +1), binned.png.',
  );
});

test('pictures move bit by bit, with progress up to their whole size', async () => {
  const steps = [[], []];
  await exported({ ...pictures, 'face.png': 'x'.repeat(3e6) }, (...step) => steps[0].push(step));
  await readArchive(file, ({ unpack }) => unpack(tempFolder(), (...step) => steps[1].push(step), quietly));
  for (const seen of steps) {
    expect(seen.at(-1)).toEqual([3e6 + 5, 3e6 + 5]);
    expect(Math.max(...seen.map(([done], at) => done - (seen[at - 1]?.[0] ?? 0)))).toBeLessThan(1e6);
  }
});

test('an archive of more than a gigabyte opens', async () => {
  await exported(pictures);
  const bytes = readFileSync(file);
  const directory = bytes.indexOf('PK\x01\x02');
  const gap = 1.1e9;
  // The last picture grows by a hole in the file, which takes no room on most disks.
  for (const field of [20, 24]) bytes.writeUInt32LE(gap + 5, bytes.lastIndexOf('PK\x01\x02') + field);
  bytes.writeUInt32LE(directory + gap, bytes.lastIndexOf('PK\x05\x06') + 16);
  truncateSync(file, directory + gap);
  writeFileSync(file, bytes.subarray(directory), { flag: 'a' });
  expect(await readArchive(file, ({ missing }) => missing)).toEqual([]);
});

const under = (top, slash = '/') => ({
  [`${top}campaign.json`]: json,
  [`${top}pictures${slash}face.png`]: 'a face',
  [`${top}pictures${slash}map.webp`]: 'a map',
});

test.each([
  ['Explorer', { 'Été/': '', ...under('Été/'), 'Été/pictures/Thumbs.db': '?', 'Été/desktop.ini': '?' }],
  ['PowerShell', under('Game\\', '\\')],
  ['PowerShell, from inside', under('', '\\')],
  ['tar', under('./')],
  ['two rounds of it', under('Game/Game/')],
  [
    'the Finder',
    {
      '__MACOSX/Game/._campaign.json': '?',
      '__MACOSX/Game/pictures/._face.png': '?',
      'Game/.DS_Store': '?',
      ...under('Game/'),
    },
  ],
])('an archive zipped again by %s opens whole', async (_tool, entries) => {
  await zip(entries);
  expect(await imported()).toEqual(whole);
});

test('an archive with a flipped bit is refused, or gives what was exported and names what it lacks', async () => {
  await exported(pictures);
  const sound = readFileSync(file);
  let refused = 0;
  await fc.assert(
    fc.asyncProperty(fc.noBias(fc.nat(sound.length * 8 - 1)), async (bit) => {
      writeFileSync(file, sound);
      alter((bytes) => (bytes[bit >> 3] ^= 1 << (bit & 7)));
      const folder = tempFolder();
      const result = await imported(file, folder).catch((error) => error);
      if (result instanceof Error) {
        refused++;
        expect(result).toBeInstanceOf(Refusal);
        expect(readdirSync(folder)).toEqual([]);
        return;
      }
      expect(result.campaign).toEqual(campaign);
      expect(result.pictures).toEqual(
        Object.fromEntries(Object.entries(pictures).filter(([name]) => !result.missing.includes(name))),
      );
    }),
    { numRuns: 200, seed: 1 },
  );
  expect(refused).toBeGreaterThan(100);
});

test('a damaged picture is named, and those unpacked before it are taken out again', async () => {
  await exported(pictures);
  alter((bytes) => bytes.write('a mop', bytes.indexOf('a map')));
  const folder = folderOf({ 'own.png': 'mine' });
  await expect(imported(file, folder)).rejects.toThrow('is damaged: “pictures/map.webp”');
  expect(filesOf(folder)).toEqual({ 'own.png': 'mine' });
});

const stop = new Refusal('stopped', verbatim('Stopped'));
function stopMidway(done = Infinity) {
  if (done > 6) throw stop;
}

test('an export that is stopped leaves the file that it would have replaced', async () => {
  writeFileSync(file, 'last week');
  await expect(exported(pictures, stopMidway)).rejects.toBe(stop);
  expect(filesOf(temp)).toEqual({ 'archive.zip': 'last week' });
});

test('a picture that cannot be read stops the export, and is named', async () => {
  const folder = folderOf({ 'face.png': 'a face' });
  mkdirSync(join(folder, 'map.webp'));
  writeFileSync(join(folder, 'map.webp', 'inside'), '');
  await expect(
    writeArchive(file, { kind: 'pack', campaign, pathOf: picturesIn(folder) }, quietly),
  ).rejects.toThrow('map.webp');
  expect(existsSync(file)).toBe(false);
});

test('an import that is stopped, or refused at its end, leaves the folder as it was', async () => {
  await exported(pictures);
  const [empty, used] = [tempFolder(), folderOf({ 'face.png': 'mine' })];
  await readArchive(file, async ({ unpack }) => {
    await expect(unpack(empty, stopMidway, quietly)).rejects.toBe(stop);
    await expect(unpack(used, quietly, stopMidway)).rejects.toBe(stop);
  });
  expect([filesOf(empty), filesOf(used)]).toEqual([{}, { 'face.png': 'mine' }]);
});

test.each(['../out.png', 'pictures/../../out.png', '/out.png', 'C:\\out.png', 'pictures\\..\\out.png'])(
  'the name %s is refused',
  async (name) => {
    await zip({ 'campaign.json': json, [name]: 'x' });
    await expect(imported()).rejects.toMatchObject(refusal('stray_name'));
  },
);

test.each(['indexOf', 'lastIndexOf'])('a huge size claimed by a small zip is refused (%s)', async (find) => {
  await exported(pictures);
  alter((bytes) => bytes.writeUInt32LE(2e9, bytes[find]('PK\x01\x02') + 24));
  await expect(imported()).rejects.toMatchObject(refusal('too_big'));
});

test.each([
  ['a text', 'not_an_archive', () => writeFileSync(file, 'not a zip')],
  ['an empty file', 'not_an_archive', () => writeFileSync(file, '')],
  ['half an archive', 'not_an_archive', () => exported(pictures).then(() => truncateSync(file, 600))],
  ['another zip', 'not_an_archive', () => zip({ 'letter.txt': 'hello' })],
  ['a zip of two campaigns', 'several', () => zip({ ...under('A/'), ...under('B/') })],
  ['a zip with a password', 'encrypted', () => zip(under(''), { password: 'kaer' })],
  ['a file that is gone', 'missing', quietly],
])('%s is refused as %s', async (_what, code, make) => {
  await make();
  await expect(imported()).rejects.toMatchObject(refusal(code));
});

test('a map travels in an archive with its picture, its doors and its fog', async () => {
  const table = openTable();
  const backdrop = { picture: 'map.webp', width: 600, height: 400, cellWidth: 20, cellHeight: 20 };
  const doors = [{ id: 'door', span: [1, 1, 1, 2], secret: true }];
  const map = table.run('map.create', { map: { name: 'Vault', backdrop, doors } });
  table.run('map.reveal', { map, where: { x: 0, y: 0, width: 2, height: 3 } });
  const { campaign } = table;
  await writeArchive(file, { kind: 'campaign', campaign, pathOf: picturesIn(folderOf(pictures)) }, quietly);
  expect(await imported()).toEqual({ ...whole, campaign, pictures: { 'map.webp': 'a map' } });
});

import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { writeLink } from '@shared/document/prose/links';
import { exportJournal } from '@main/exchange/markdown/export';
import { storePicture } from '@main/storage/add-picture';
import { picturesIn } from '../../../support/folder';
import { openTable } from '../../../support/table';

const GIF = Buffer.from('GIF89a and its pixels');
let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'architrame-'));
  writeFileSync(file(), '{}');
});
afterEach(() => rmSync(folder, { recursive: true }));

const file = () => join(folder, 'Test.json');
const exported = (table) =>
  exportJournal(
    { campaign: table.campaign, pathOf: picturesIn(join(folder, 'Test.pictures')) },
    'en',
    folder,
  );
const asAnotherReader = (path) => new MarkdownIt({ html: true }).render(readFileSync(path, 'utf8'));

test('every note gets a file of its own inside the folder, and links lead to it', async () => {
  const names = [
    'Épée',
    'Epée',
    'épée',
    'Дракон',
    '../../out',
    'CON',
    '',
    '...',
    'a#b (50%)?',
    '龍'.repeat(300),
    '🐉'.repeat(200),
    '🐉'.repeat(201),
  ];
  const table = openTable();
  const ids = names.map((name, index) => table.run('note.create', { name, body: `Body ${index}.` }));
  table.run('note.create', {
    name: 'Index',
    kind: 'plot',
    body: ids.map((id) => writeLink(id, 'old')).join('\n'),
  });
  const written = await exported(table);
  expect(readdirSync(join(written.folder, 'Lore'))).toHaveLength(names.length);

  const index = join(written.folder, 'Plots', 'Index.md');
  const targets = [...asAnotherReader(index).matchAll(/href="(.*?)"/g)].map(([, href]) =>
    decodeURIComponent(href),
  );
  const bodies = targets.map(
    (target) => /Body (\d+)/.exec(readFileSync(join(dirname(index), target), 'utf8'))[1],
  );
  expect(bodies.map(Number)).toEqual(names.map((_name, at) => at));
});

test('typed HTML stays text in a reader that would run it', async () => {
  const html = '<u>a</u> ``b`<u>`';
  const table = openTable();
  const place = table.run('note.create', { name: html, kind: 'place', tags: [html], body: html });
  table.run('scene.add', {
    session: table.run('session.create', { name: html }),
    name: html,
    notes: html,
    place,
  });
  const written = await exported(table);
  const pages = readdirSync(written.folder, { recursive: true }).filter((path) => path.endsWith('.md'));
  expect(pages).toHaveLength(2);
  for (const page of pages) expect(asAnotherReader(join(written.folder, page))).not.toContain('<u>');
});

test('a second export leaves the first alone, and names the pictures that are gone', async () => {
  const table = openTable();
  table.run('note.create', {
    name: 'Map',
    picture: await storePicture(file(), 'map', GIF),
    body: '![](gone.png)',
  });
  const [first, second] = [await exported(table), await exported(table)];
  expect(second.folder).not.toBe(first.folder);
  expect(second.missingPictures).toEqual([{ file: 'gone.png', page: 'Map' }]);
  expect(readdirSync(join(second.folder, 'pictures'))).toHaveLength(1);
});

test('code left open in a scene does not swallow the next', async () => {
  const table = openTable();
  const session = table.run('session.create', { name: 'One' });
  for (const name of ['First', 'Second']) table.run('scene.add', { session, name, notes: '```\n<u>' });
  const { folder } = await exported(table);
  const [page] = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.md'));
  expect(asAnotherReader(join(folder, page))).toContain('<h2>2. Second</h2>');
});

test('a picture goes by its content, not its name, and has a size limit', async () => {
  const stored = await storePicture(file(), '../wrong.png', GIF);
  expect(await storePicture(file(), 'again.gif', GIF)).toBe(stored);
  const refusal = (bytes) => storePicture(file(), 'a.png', bytes).catch((error) => error.reason.code);
  expect(await refusal(Buffer.from('<svg/>'))).toBe('not_a_picture');
  expect(await refusal(Buffer.concat([GIF, Buffer.alloc(15e6)]))).toBe('too_big');
  expect(readdirSync(join(folder, 'Test.pictures'))).toEqual([expect.stringMatching(/^\w+\.gif$/)]);
});

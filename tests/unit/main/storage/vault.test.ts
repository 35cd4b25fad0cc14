import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { Door } from '@shared/document/door/door';
import { idsFrom } from '@shared/document/ids';
import { withNames, writeLink } from '@shared/document/prose/links';
import { renderMarkdown } from '@shared/document/prose/markdown';
import { namesIn } from '@shared/document/prose/names';
import { deadLinks } from '@shared/features/journal/dead-links';
import { creaturesIn } from '@shared/features/vault/creatures';
import { VAULT_LIMITS } from '@shared/features/vault/limits';
import { readPages } from '@shared/features/vault/long-pages';
import { planImport } from '@shared/features/vault/plan';
import { curseSchema } from '@shared/rules/content/feat';
import { playersReading, proseFor } from '@shared/views/players/prose';
import { exportJournal } from '@main/exchange/markdown/export';
import { journalPages } from '@main/exchange/markdown/pages';
import { digest } from '@main/storage/digest';
import { illustratedDemo } from '@main/storage/demo';
import { writeWithPictures } from '@main/storage/pictures';
import { copyPictures, readVault } from '@main/storage/vault';
import { picturesIn } from '../../support/folder';
import { openTable } from '../../support/table';
import { PIXEL, WOLF_BLOCK, writeVault } from '../../support/vault';

let temp, folder, table, file;
let serial = 0;
const newId = (kind) => `${kind}-${String(++serial).padStart(12, '0')}`;

beforeEach(() => {
  temp = mkdtempSync(join(tmpdir(), 'architrame-'));
  [folder, file, table] = [join(temp, 'Barsaive'), join(temp, 'Test.json'), openTable()];
  writeFileSync(file, '{}');
});
afterEach(() => rmSync(temp, { recursive: true }));

async function bring(files = {}, from = folder, into = table) {
  const vault = await readVault(writeVault(from, files));
  await copyPictures(from, vault, file);
  const { notes, report } = planImport(into.campaign, vault, { digest, newId, language: 'en' });
  into.run('vault.import', { vault: vault.name, notes });
  return report;
}

const notes = () => Object.values(table.campaign.notes);
const note = (name, within = undefined) =>
  notes().find((one) => one.name === name && (within === undefined || one.folder === within));
const onScreen = (name, more = {}) =>
  renderMarkdown(note(name).body, {
    audience: 'screen',
    nameOf: namesIn(table.campaign, 'en'),
    pictureUrl: String,
    textOf: (id) => table.campaign.notes[id].body,
    ...more,
  });
const targets = (name) => [...onScreen(name).matchAll(/data-link="(.*?)"/g)].map(([, id]) => id);

function forPlayers(name) {
  const door = new Door(table.campaign, 'en');
  return proseFor(playersReading(door), door.campaign.notes[note(name).id].body);
}

describe('links', () => {
  test.each([
    ['[[Old Mill]]', 'Old Mill'],
    ['[[old mill]]', 'Old Mill'],
    ['[[Places/Old Mill.md|the ruin]]', 'the ruin'],
    ['[[The Wheel]]', 'The Wheel'],
    ['[[Old Mill#Cellar#Vat]]', 'Old Mill › Vat'],
    ['[[Old Mill#^vat]]', 'Old Mill'],
    ['[there](../Places/Old%20Mill.md#Cellar)', 'there'],
    ['[there](<../Places/Old Mill.md> "a title")', 'there'],
    ['[[Old Mill|the [old] ruin]]', 'the [old] ruin'],
    ['[there](obsidian://open?vault=Barsaive&file=Places%2FOld%20Mill)', 'there'],
    ['[there](..\\Places\\Old Mill.md)', 'there'],
    ['[there][mill]\n\n[mill]: ../Places/Old%20Mill.md', 'there'],
    ['| a |\n| - |\n| [[Old Mill\\|the ruin]] |', 'the ruin'],
  ])('%s leads to its note', async (written, shown) => {
    const report = await bring({
      'Places/Old Mill.md': '---\nalias: The Wheel, Mill\n---\n',
      'Log/One.md': written,
    });
    expect([report.links, report.unresolved]).toEqual([1, 0]);
    expect(targets('One')).toEqual([note('Old Mill').id]);
    expect(onScreen('One')).toContain(`>${shown}</a>`);
  });

  test('of two namesakes, the neighbour is meant, and accents match however they are stored', async () => {
    await bring({
      'A/Inn.md': '',
      'B/Inn.md': '',
      ['Épée.md'.normalize('NFD')]: '',
      'B/One.md': '[[Inn]] [[A/Inn]] [[épée]]',
    });
    expect(targets('One')).toEqual([note('Inn', 'B').id, note('Inn', 'A').id, note('Épée').id]);
  });

  test('one in code is none, and one that leads nowhere is listed until its note is made', async () => {
    const report = await bring({
      'One.md': '`[[A]]`\n```\n[[B]]\n```\n[[lore/red dragons]] [an old man](Villain.md)',
    });
    expect(report.unresolved).toBe(2);
    expect(deadLinks(table.campaign).map(({ name }) => name)).toEqual(['red dragons', 'Villain']);
    expect(forPlayers('One')).not.toContain('Villain');
    const made = table.run('note.relink', { name: 'Villain' });
    expect(targets('One')).toEqual([made]);
    expect(deadLinks(table.campaign)).toHaveLength(1);
  });

  test('an embed shows its part to the GM alone, and two that embed each other end', async () => {
    await bring({
      'A.md': '# Up\nattic ![[B]]\n# Down\ncellar %%vat%%\n\nwell ^deep',
      'B.md': '![[A#Down]]\n\n![[A#^deep|see]]',
    });
    expect(onScreen('B')).toMatch(/cellar <span class="secret">vat.*well.*>see<.*well/s);
    expect(onScreen('B')).not.toMatch(/attic|\^deep</);
    expect(forPlayers('B')).not.toMatch(/cellar|well/);
  });

  test('an embed’s boxes are not the note’s, and embeds cannot swell a page without end', async () => {
    await bring({
      'A.md': `- [ ] theirs\n\n${'word '.repeat(30_000)}`,
      'B.md': `${'![[A]]\n\n'.repeat(500)}- [ ] ours`,
    });
    const html = onScreen('B', { clueLabel: 'Clue' });
    expect(html.match(/data-clue="\d+"/g)).toEqual(['data-clue="0"']);
    expect(html.length).toBeLessThan(2e6);
  });

  test('a name with a dot is a note’s, and a folder finds the notes that came before it', async () => {
    await bring({ 'Mill.md': '---\nalias: Wheel\n---\n' }, join(temp, 'Places'));
    await bring({ 'One.md': '[[Places/Mill]] [[Wheel]] [[St.Malo]]' });
    expect(targets('One')).toEqual([note('Mill').id, note('Mill').id]);
    expect(deadLinks(table.campaign).map(({ name }) => name)).toEqual(['St.Malo']);
  });

  test('nothing outside the folder is read', async () => {
    writeVault(temp, { 'Outside.md': 'outside', 'outside.gif': PIXEL, 'Other/Far.md': 'outside' });
    writeVault(folder, {
      'One.md': `[[../Outside]] ![](../outside.gif) ![](${join(temp, 'outside.gif')}) ![[Linked/Far]]`,
    });
    symlinkSync(join(temp, 'Other'), join(folder, 'Linked'), 'junction');
    const report = await bring();
    expect(report).toMatchObject({ notes: 1, pictures: 0, links: 0 });
    expect(report.warnings[0].en).toMatch(/^Linked is left out/);
  });
});

describe('secrets', () => {
  const HIDING = [
    '%%HUSH%%',
    '%%\nHUSH\n\n```\nHUSH\n%%',
    '<!-- HUSH %%HUSH%% HUSH -->',
    '> [!secret]- HUSH\n> HUSH %%HUSH%% HUSH\nHUSH',
    '> [!GM]\n> HUSH\n>\n> > [!tip]\n> > HUSH',
    '> [!tip] OPEN\n> > [!dm-note]\n> > HUSH',
    '- OPEN\n  > [!mj] HUSH\n  > HUSH',
    '> [!warning] GM only\n> HUSH 50%',
    '> [!question] Caché\n> HUSH',
    '```ad-secret\nHUSH\n```',
    '`%%` OPEN %%HUSH%% `%%`',
    '```mermaid\n%% OPEN\n```',
    '[[Nowhere|OPEN]] %%[[HUSH]]%%',
    '> [!quote] OPEN\n> OPEN',
    '``a`b`` %%HUSH%% `OPEN`',
    '\\` %%HUSH%% \\` OPEN',
    '`a\nb` %%HUSH%% `OPEN`',
    '- ```\n  OPEN\n  ```\n%%HUSH%%\n```\nOPEN\n```',
    '> ```mermaid\n> %% OPEN\n\n%%HUSH%%',
    '```\n```js\n```\n%%HUSH%%\n```\nOPEN\n```',
    '````ad-note\nOPEN %%HUSH%%\n```ad-gm\nHUSH\n```\n````',
    '```ad-note\ncollapse: true\ntitle: GM only\nHUSH\n```',
    '<div style="display: none"><div>HUSH</div>HUSH</div> OPEN',
    '<details><summary>Spoiler</summary>\nHUSH\n</details>\nOPEN',
    '[OPEN %%HUSH%%](HUSH.md) [OPEN\nOPEN](HUSH.md) [[HUSH|OPEN [sic] ]]',
    '[OPEN][ref]\n\n[ref]: HUSH.md',
  ];

  test('whatever Obsidian hides is kept, and hidden, in any company', async () => {
    const orders = fc.sample(fc.shuffledSubarray(HIDING, { minLength: 1 }), { seed: 24, numRuns: 120 });
    const texts = [...HIDING.map((one) => [one]), ...orders].map((parts) => `OPEN\n\n${parts.join('\n\n')}`);
    await bring(Object.fromEntries(texts.map((text, at) => [`${at}.md`, text])));
    for (const [at, text] of texts.entries()) {
      expect(forPlayers(`${at}`), text).not.toContain('HUSH');
      expect(note(`${at}`).body.split('HUSH'), text).toHaveLength(text.split('HUSH').length);
    }
    for (const at of HIDING.keys())
      expect(forPlayers(`${at}`).split('OPEN')).toHaveLength(texts[at].split('OPEN').length);
  });

  test('a comment left open, properties and front matter that cannot be read stay with the GM', async () => {
    const report = await bring({
      'A.md': '---\nkiller: HUSH\n---\nOPEN %%HUSH',
      'B.md': '---\nkiller: [HUSH\n---\nOPEN',
    });
    expect(note('A').properties).toEqual([{ name: 'killer', values: ['HUSH'] }]);
    expect([note('B').body.includes('HUSH'), report.unshown.frontMatter]).toEqual([true, 1]);
    expect(
      JSON.stringify([new Door(table.campaign, 'en').campaign.notes[note('A').id], forPlayers('B')]),
    ).not.toContain('HUSH');
  });

  test.each([
    ['after a blank line', '---\n\nkiller: [HUSH\n---\nOPEN'],
    ['of comments', '---\n# killer: HUSH\n---\nOPEN'],
    ['of many lines', `---\n${'killer: HUSH\n'.repeat(2001)}---\nOPEN`],
    ['longer than a note', `---\nkiller: ${'HUSH '.repeat(50_000)}\n---\nOPEN`],
    ['cut within its code', `\`\`\`\n${'and so on\n'.repeat(21_000)}\`\`\`\n%%HUSH%%\n\`\`\`\nOPEN\n\`\`\``],
    ['of ours, whose marks do not pair', '---\narchitrame: a b c\n---\nOPEN\n\n> [!secret]\n> HUSH %% HUSH'],
  ])('front matter or a page %s hides as much', async (_what, text) => {
    await bring({ 'A.md': text });
    const shown = notes().map(({ name }) => forPlayers(name));
    expect(shown.join().match(/HUSH|OPEN/g)).toEqual(['OPEN']);
  });

  test('a callout for the GM that was typed in the app needs no marks', () => {
    table.run('note.create', { name: 'A', body: 'OPEN\n> [!GM] HUSH\n> HUSH\nHUSH\n\nOPEN' });
    expect(forPlayers('A').match(/HUSH|OPEN/g)).toEqual(['OPEN', 'OPEN']);
    expect(onScreen('A')).toContain('<blockquote class="secret"');
  });

  test('a note too long for one gives several, and a secret that spans them stays one', async () => {
    await bring({ 'Log.md': `OPEN\n\n%%\n${'HUSH and so on.\n'.repeat(20_000)}%%\nOPEN` });
    expect(notes().length).toBeGreaterThan(1);
    expect(
      notes()
        .map(({ body }) => body)
        .join()
        .split('HUSH'),
    ).toHaveLength(20_001);
    expect(
      notes()
        .map(({ name }) => forPlayers(name))
        .join()
        .match(/HUSH|OPEN/g),
    ).toEqual(['OPEN', 'OPEN']);
  });
});

test('front matter, tags, kinds, pictures and tables are read, and the rest is counted', async () => {
  const report = await bring({
    'Lieux/Kaer.md':
      '\ufeff---\r\ntags:\r\n  - ruin\r\nruler: [[Orbec]]\r\ncode: 007\r\n---\r\n#old #12 ![[plan.gif|200]] <b>x</b> ![[rules.pdf]]\r\n',
    'Orbec.md': Buffer.from(
      '\ufeffMaître\n```dataview\nLIST\n```\n| d2 | Mood |\n|-|-|\n| 1 | a |\n| 2 | b |',
      'utf16le',
    ),
    'art/plan.gif': PIXEL,
    'art/unused.gif': Buffer.concat([PIXEL, PIXEL]),
    '.trash/Gone.md': '',
  });
  expect(report).toMatchObject({
    notes: 2,
    pictures: 1,
    links: 1,
    tables: 1,
    unshown: { html: 1, plugin: 1, attachment: 1 },
  });
  expect(note('Kaer')).toMatchObject({
    kind: 'place',
    folder: 'Lieux',
    tags: ['ruin', 'old'],
    properties: [{ values: [writeLink(note('Orbec').id, 'Orbec')] }, { values: ['007'] }],
  });
  expect(onScreen('Kaer')).toMatch(/<img src="\w+\.gif" alt="" width="200"> &lt;b&gt;/);
  expect(note('Orbec').body).toMatch(/^Maître/);
});

test('a short note keeps its accents, in Windows-1252 too, and a file that is no text is named', async () => {
  const texts = ['Le café de la ville', 'The inn’s keeper is in the back of the inn', 'é', ''];
  const files = Object.fromEntries(texts.map((text, at) => [`${at}.md`, text]));
  const { warnings } = await bring({ ...files, 'Old.md': Buffer.from('# Épée', 'latin1'), 'Bad.md': PIXEL });
  expect(notes().map(({ body }) => body)).toEqual([...texts, '# Épée']);
  expect(warnings.map(({ en }) => en).join()).toMatch(/^Bad.md is left out.*UTF-8/);
});

test('a stat block is offered, unless the campaign has its name', async () => {
  const { pages } = await readVault(
    writeVault(folder, { 'Marsh.md': `Reeds.\n\n${WOLF_BLOCK}`, 'Ale.md': 'Vigor d6 or sleep.' }),
  );
  const offers = creaturesIn(table.campaign, pages, 'en');
  expect(offers.map(({ profile }) => profile.name)).toEqual(['Marsh Wolf']);
  table.run('vault.import', { vault: '', notes: [], creatures: [offers[0].profile] });
  expect(creaturesIn(table.campaign, pages, 'en')).toEqual([]);
});

test('a folder with no note, or too much, is refused by name', async () => {
  const refusal = () => readVault(folder).catch(({ reason }) => reason.text.en);
  writeVault(folder, { 'a.txt': '' });
  expect(await refusal()).toMatch(/“Barsaive” holds no Markdown/);
  const big = Buffer.alloc(VAULT_LIMITS.noteMegabytes * 1e6);
  writeVault(folder, Object.fromEntries(Array.from({ length: 13 }, (_, at) => [`${at}.md`, big])));
  expect(await refusal()).toMatch(/more than 60 MB/);
});

test('no text makes the reader throw', () => {
  const bits = fc.constantFrom(
    '---\n',
    'a: ',
    '&a ',
    '*a',
    '[[',
    ']]',
    '![',
    '](',
    ')',
    '%%',
    '%',
    '`',
    '```',
    '> [!gm]',
    '\n',
    '|',
    '#',
    '^',
    '\\',
    '<!--',
    'é',
  );
  fc.assert(
    fc.property(
      fc.array(bits, { maxLength: 30 }),
      (parts) => readPages('a.md', parts.join(''), digest)[0].name === 'a',
    ),
    { seed: 24, numRuns: 1500 },
  );
});

describe('importing again', () => {
  const FILES = { 'A.md': 'one [[B]] [[Later]]', 'B.md': 'two', 'C.md': 'three' };
  const edit = (name, body) => table.run('note.edit', { id: note(name).id, change: { body } });

  test('changes nothing, even from a folder that was renamed', async () => {
    await bring(FILES);
    const before = table.campaign.notes;
    await bring();
    expect(table.campaign.notes).toEqual(before);
    renameSync(folder, join(temp, 'Copy'));
    expect((await bring({}, join(temp, 'Copy'))).fates.same).toBe(3);
    expect(notes()).toMatchObject(Object.values(before).map((one) => ({ ...one, origins: [{}] })));
  });

  test('takes each side’s change, and keeps both when both changed', async () => {
    await bring(FILES);
    edit('B', 'two, here');
    edit('C', 'three, here');
    const { fates } = await bring({ 'C.md': 'three, there', 'Later.md': '' });
    expect(fates).toMatchObject({ new: 1, updated: 1, same: 1, both: 1 });
    expect(targets('A')).toHaveLength(2);
    expect(
      notes()
        .map(({ body }) => body)
        .slice(1),
    ).toEqual(['two, here', 'three, here', 'three, there', '']);
    expect((await bring()).fates.same).toBe(4);
    expect((await bring({ 'B.md': 'two, there' })).fates.both).toBe(1);
  });

  test('follows a file that was moved, and leaves in the bin what was put there', async () => {
    await bring(FILES);
    const { id } = note('B');
    table.run('thing.delete', { kind: 'note', id: note('C').id });
    rmSync(join(folder, 'B.md'));
    expect((await bring({ 'Old/Bee.md': 'two' })).fates).toMatchObject({ new: 0, binned: 1 });
    expect(note('Bee', 'Old').id).toBe(id);
  });

  test('follows namesakes that were moved and changed, each to its own note', async () => {
    await bring({ 'Old/A/Inn.md': 'a', 'Old/B/Inn.md': 'b', 'Old/C.md': 'c' });
    const ids = [note('Inn', 'Old/A').id, note('Inn', 'Old/B').id];
    renameSync(join(folder, 'Old'), join(folder, 'New'));
    expect((await bring({ 'New/A/Inn.md': 'aa', 'New/B/Inn.md': 'bb' })).fates.new).toBe(0);
    expect(ids.map((id) => table.campaign.notes[id].body)).toEqual(['aa', 'bb']);
  });

  test('keeps the pictures that a folder lacks', async () => {
    await bring({ 'Places/Inn.md': 'Here ![[a.gif]]', 'a.gif': PIXEL });
    await bring({}, join(folder, 'Places'));
    expect(onScreen('Inn')).toContain('<img');
    expect((await bring({ 'Places/Inn.md': 'There' })).fates.updated).toBe(1);
  });

  test('takes a new tag for no change of text', async () => {
    await bring(FILES);
    edit('B', 'two, here');
    expect((await bring({ 'B.md': '---\ntags: [new]\n---\ntwo' })).fates.both).toBe(0);
    expect(note('B')).toMatchObject({ body: 'two, here', tags: ['new'] });
  });

  test('does not take the part of a long file for the file that has its name', async () => {
    await bring({ 'Log.md': 'and so on\n'.repeat(21_000), 'Log (2).md': 'other' });
    expect((await bring()).fates.same).toBe(3);
  });

  test('does not take for the same vault one that shares a template', async () => {
    await bring({ 'Template.md': 'x', '1.md': 'ours', '2.md': 'ours too' });
    const { fates } = await bring(
      { 'Template.md': 'x', '1.md': 'theirs', '2.md': 'again' },
      join(temp, 'Other'),
    );
    expect(fates).toMatchObject({ new: 2, updated: 0 });
  });

  test.each([
    ['that is still there', () => {}],
    ['that is gone', () => rmSync(folder, { recursive: true })],
  ])('replaces no text of a vault %s with that of its namesake, however alike', async (_what, leave) => {
    const templates = { 'Inn.md': 'inn', 'Town.md': 'town', 'Road.md': 'road' };
    const other = join(temp, 'Theirs/Barsaive');
    await bring({ ...templates, '1.md': 'ours' });
    leave();
    const { fates } = await bring({ ...templates, '1.md': 'theirs' }, other);
    expect(fates).toMatchObject({ new: 1, same: 3, updated: 0 });
    await bring({ '1.md': 'theirs, again' }, other);
    expect(notes().map(({ body }) => body)).toEqual(['ours', 'inn', 'road', 'town', 'theirs, again']);
  });

  test('knows a folder that was renamed, though all its files changed', async () => {
    await bring({ 'A.md': 'one' });
    renameSync(folder, join(temp, 'Throal'));
    expect((await bring({ 'A.md': 'two' }, join(temp, 'Throal'))).fates.updated).toBe(1);
  });

  test('takes a folder put in another’s place for it only if most of its texts are the same', async () => {
    async function replace(files) {
      renameSync(folder, join(temp, `Old ${++serial}`));
      return (await bring(files)).fates;
    }
    await bring(FILES);
    expect(await replace({ ...FILES, 'C.md': 'four' })).toMatchObject({ new: 0, updated: 1 });
    expect(await replace({ 'A.md': 'a', 'B.md': 'b', 'C.md': 'c' })).toMatchObject({ new: 3, updated: 0 });
  });

  test('keeps apart two vaults that each have an index', async () => {
    await bring({ ...FILES, 'Index.md': 'ours' });
    await bring({ 'Index.md': 'theirs' }, join(temp, 'Other'));
    expect(notes().map(({ body }) => body)).toEqual(expect.arrayContaining(['ours', 'theirs']));
  });
});

describe('our export', () => {
  const exportOf = (campaign) =>
    exportJournal({ campaign, pathOf: picturesIn(join(temp, 'Test.pictures')) }, 'en', temp);
  const comparable = ({ origins: _origins, body, ...rest }) => ({
    ...rest,
    body: withNames(body, ({ id }) => id),
  });

  test('gives its notes back the same', async () => {
    await bring({
      'World/Inns/Boar.md':
        '---\naliases: ["Pig, the"]\nhost: ["[[Ada|her]]", no]\n---\n[[Ada#Past|she]] ![[Ada#^x]] ![[a.gif|90]] [[Nobody]]\n> [!gm]\n> <u>x</u>',
      'Ada.md': '# Past\n- [ ] `dice: [[Ada#^x]]`\n\n| d2 | a |\n|-|-|\n| 1-2 | [[Boar\\|inn]] |\n\n^x',
      'a.gif': PIXEL,
    });
    const [picture] = /\w+\.gif/.exec(note('Boar').body);
    const body = `${writeLink('talents/wood_skin', 'Wood Skin')} \`%%a%%\` #word\n> [!gm] typed here`;
    table.run('note.create', {
      name: 'A/B: #1?',
      kind: 'place',
      region: 'open',
      within: note('Ada').id,
      picture,
      tags: ['two words'],
      body,
    });
    table.run('note.create', { name: '', kind: 'plot', resolved: true });
    const exported = await exportOf(table.campaign);
    const fresh = openTable();
    await bring({}, exported.folder, fresh);
    for (const one of notes()) expect(comparable(fresh.campaign.notes[one.id])).toEqual(comparable(one));
  });

  test.each([
    ['Old inn', 'F/Old inn.md'],
    ['Inn: old?', null],
  ])('renames and moves the note %s as its page was, unless the GM did', async (name, given) => {
    const id = table.run('note.create', { name, folder: 'F', body: 'one' });
    const { folder: out } = await exportOf(table.campaign);
    let path = given ?? (await readVault(out)).pages[0].path;
    mkdirSync(join(out, 'G'));
    async function move(to) {
      renameSync(join(out, path), join(out, to));
      path = to;
      const { fates } = await bring({}, out);
      return [fates.updated, ...notes().map((one) => `${one.folder}|${one.name}|${one.body}`)];
    }
    expect(await move(path)).toEqual([0, `F|${name}|one`]);
    expect(await move('F/Boar.md')).toEqual([1, 'F|Boar|one']);
    appendFileSync(join(out, path), 'two');
    expect(await move('G/Pig.md')).toEqual([1, 'G|Pig|one\ntwo']);
    table.run('thing.rename', { kind: 'note', id, name: 'Mine' });
    expect(await move('F/Sow.md')).toEqual([1, 'F|Mine|one\ntwo']);
    const fresh = openTable();
    await bring({}, out, fresh);
    expect(fresh.campaign.notes[id].name).toBe('Sow');
  });

  test('takes a copy of a page for a new note, even if its name is shorter', async () => {
    const id = table.run('note.create', { name: 'Old inn', folder: 'F', body: 'one' });
    const { folder: out } = await exportOf(table.campaign);
    cpSync(join(out, 'F/Old inn.md'), join(out, 'F/Bar.md'));
    appendFileSync(join(out, 'F/Bar.md'), 'two');
    await bring({}, out);
    expect(table.campaign.notes[id]).toMatchObject({ name: 'Old inn', body: 'one' });
    expect(note('Bar').body).toBe('one\ntwo');
  });

  test('does not double a page that was changed while its note was in the bin', async () => {
    const id = table.run('note.create', { name: 'A', folder: 'F', body: 'one' });
    const exported = await exportOf(table.campaign);
    table.run('thing.delete', { kind: 'note', id });
    appendFileSync(join(exported.folder, 'F/A.md'), 'two');
    await bring({}, exported.folder);
    await bring({}, exported.folder);
    expect(notes()).toHaveLength(1);
  });

  test('keeps for the GM a character’s relations and a treasure’s curses', () => {
    const { campaign } = illustratedDemo('savage_of_legend', 'en');
    const [who, other] = Object.values(campaign.characters);
    const [place] = Object.keys(campaign.notes);
    const ties = [{ to: other.id, as: { fr: 'craint', en: 'fears' } }];
    const [treasure] = Object.values(campaign.treasures);
    const curses = [curseSchema.parse({ feat: { id: 'thirst', name: 'Thirst' } })];
    const { files } = journalPages(
      {
        ...campaign,
        characters: {
          ...campaign.characters,
          [who.id]: { ...who, relations: { home: place, factions: [place], ties } },
        },
        treasures: { ...campaign.treasures, [treasure.id]: { ...treasure, curses } },
      },
      'en',
    );
    const pageOf = ({ id }) => files.find(({ text }) => text.includes(`architrame: ${id}`)).text;
    expect(pageOf(who)).toMatch(/^> \*\*Home.*\.md\)$.*^> \*\*Factions.*^> \*\*Ties\*\* — fears \[/ms);
    expect(pageOf(treasure)).toMatch(/^> \*\*Hidden curse.*Thirst/m);
  });

  test('has a page for each thing, and comes back into its campaign with only what was changed', async () => {
    const { campaign, pictures } = illustratedDemo('savage_of_legend', 'en');
    await writeWithPictures(file, campaign, pictures);
    const exported = await exportOf(campaign);
    const things = ['notes', 'sessions', 'characters', 'treasures', 'encounters'].flatMap((section) =>
      Object.keys(campaign[section]),
    );
    const plan = async () =>
      planImport(campaign, await readVault(exported.folder), {
        digest,
        newId: idsFrom({ roll: () => 1 }),
        language: 'en',
      });
    expect(await plan()).toMatchObject({
      notes: [],
      report: { notes: things.length, unresolved: 0, fates: { same: things.length } },
    });
    const page = (await readVault(exported.folder)).pages.find(({ stamp }) => stamp.id.startsWith('note'));
    appendFileSync(join(exported.folder, page.path), '\nAdded.');
    expect((await plan()).notes).toMatchObject([
      { id: page.stamp.id, body: expect.stringMatching(/Added\.$/) },
    ]);
  });
});

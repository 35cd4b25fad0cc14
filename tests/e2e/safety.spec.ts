import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { changeCampaign } from '@main/cli/frame/into';
import { TELL } from '@main/preload/channels';
import { NOTE, writtenCampaign } from '../unit/support/written';
import { expectAccessible } from './support/access';
import { expect, root, test } from './support/app';
import { button } from './support/characters';

const onDisk = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));
const rename = (app, name) => app.run('campaign.rename', { name });
const expectOpen = (app, name) => expect(app.page.getByText(name, { exact: true }).first()).toBeVisible();

test('a damaged, empty or missing file comes back from its backup, and is itself kept', async ({ app }) => {
  await app.open(writtenCampaign());
  const file = await app.file();
  await rename(app, 'Latest work');
  const mishaps = [
    ['stops before its end', () => fs.truncateSync(file, 100)],
    ['is empty', () => fs.truncateSync(file, 0)],
    ['cannot be found', () => fs.rmSync(file)],
  ];
  for (const [cause, mishap] of mishaps) {
    await app.quit();
    mishap();
    const page = await app.launch();
    await expect(page.getByRole('dialog')).toContainText(cause);
    await expect(page.getByRole('dialog')).toContainText('1 note, 1 log event');
    if (cause === 'is empty') await expectAccessible(page);
    await button(page, 'Recover from this backup').click();
    await expect(page.getByText('back from its latest backup')).toBeVisible();
    await expectOpen(app, 'Latest work');
  }
  const sizes = ['Prepared (damaged).json', 'Prepared (damaged) 2.json'].map(
    (name) => fs.statSync(join(app.folder, name)).size,
  );
  expect(sizes).toEqual([100, 0]);
});

test('a newer file is refused untouched, and a hand-edited one opens with a warning', async ({ app }) => {
  const page = await app.open({ ...writtenCampaign('[[character-bbbbbbbbbbbb Grom]]'), playlist: ['drums'] });
  await expect(page.getByText('“Épée” points at something that is no longer')).toBeVisible();
  await rename(app, 'Edited');
  expect(await app.saved()).toMatchObject({ name: 'Edited', playlist: ['drums'] });

  const newer = join(app.temp, 'Newer.json');
  fs.writeFileSync(newer, '{"formatVersion":99}');
  await app.ask('campaign.open', { file: newer });
  await expect(page.getByRole('dialog')).toContainText('newer version of Architrame');
  await expect(button(page, 'Recover from this backup')).toBeHidden();
  await page.keyboard.press('Escape');
  await expectOpen(app, 'Edited');
  expect(fs.readFileSync(newer, 'utf8')).toBe('{"formatVersion":99}');
});

test('a vanished folder keeps the work in memory, warns, asks before quitting and saves elsewhere', async ({
  app,
}) => {
  const page = await app.open(writtenCampaign());
  const warning = page.getByRole('alert').filter({ hasText: 'Where has the campaign’s file gone?' });
  fs.renameSync(app.folder, `${app.folder}-away`);
  await rename(app, 'While away');
  await expect(warning).toContainText('cannot be found');
  await expectAccessible(page);
  fs.renameSync(`${app.folder}-away`, app.folder);
  await expect(warning).toBeHidden();
  expect(onDisk(await app.file()).name).toBe('While away');

  fs.rmSync(app.folder, { recursive: true });
  await rename(app, 'Rescued');
  await app.electron.evaluate(({ dialog }) => {
    dialog.showMessageBox = async (_window, { message, cancelId }) => {
      globalThis.asked = message;
      return { response: cancelId };
    };
  });
  await app.closeWindow();
  await expect.poll(() => app.electron.evaluate(() => globalThis.asked)).toContain('not saved');

  const elsewhere = join(app.temp, 'Elsewhere.json');
  await app.chooseInDialogs(elsewhere);
  await button(page, 'Save as…').click();
  await expect(warning).toBeHidden();
  expect(onDisk(elsewhere).name).toBe('Rescued');
  expect(app.log()).toContain('could not save');
  await app.restart();
  expect(await app.file()).toBe(elsewhere);
});

test('both versions survive a change made elsewhere, and either can be restored', async ({ app }) => {
  const page = await app.open(writtenCampaign());
  const file = await app.file();
  fs.writeFileSync(file, JSON.stringify({ ...writtenCampaign(), name: 'Theirs', notes: {} }));
  await app.run('thing.rename', { kind: 'note', id: NOTE, name: 'Hache' });
  await expect(page.getByText('The file was changed elsewhere while you worked')).toBeVisible();
  expect((await app.saved()).notes[NOTE].name).toBe('Hache');

  await button(page, 'See the other version').click();
  await expect(page.getByRole('region', { name: 'Would go', exact: true })).toContainText('Hache');
  await button(page, 'Restore this version').click();
  await expect(page.getByText('Backup restored')).toBeVisible();
  expect(await app.saved()).toMatchObject({ name: 'Theirs', notes: {} });

  await button(page, 'See the other version').click();
  await expect(page.getByRole('region', { name: 'Would come back' })).toContainText('Hache');
  await button(page, 'Open as a copy').click();
  await expectOpen(app, 'Kaër (copy)');
  expect([onDisk(file).name, (await app.saved()).notes[NOTE].name]).toEqual(['Theirs', 'Hache']);

  // With nothing waiting to be saved, coming back to the window picks up the other machine's work.
  fs.writeFileSync(await app.file(), JSON.stringify({ ...writtenCampaign(), name: 'Synced' }));
  await app.inWindow((window) => window.emit('focus'));
  await expectOpen(app, 'Synced');
});

test('the command line adds to the campaign that the app has open, and neither loses a change', async ({
  app,
}) => {
  const page = await app.open(writtenCampaign());
  const file = await app.file();
  async function addNote(name) {
    process.env.ARCHITRAME_PROFILE = app.profile;
    await changeCampaign(file, 'en', async ({ run }) => run('note.create', { name })).finally(
      () => delete process.env.ARCHITRAME_PROFILE,
    );
  }
  await rename(app, 'Played');
  await app.saved();
  await addNote('Mill');
  await app.inWindow((window) => window.emit('focus'));
  await button(page, 'Journal').click();
  await expect(page.getByRole('option', { name: 'Mill' })).toBeVisible();
  await expectOpen(app, 'Played');

  // The window keeps the focus this time.
  await addNote('Ford');
  await expect(page.getByRole('option', { name: 'Ford' })).toBeVisible();
  await rename(app, 'Played on');
  expect(Object.values((await app.saved()).notes).map(({ name }) => name)).toEqual(['Épée', 'Mill', 'Ford']);
});

test('a second launch goes to the first, with its file', async ({ app }) => {
  await app.create();
  const file = join(app.temp, 'Second.json');
  fs.writeFileSync(file, JSON.stringify(writtenCampaign()));
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  expect(spawnSync(process.env.ELECTRON_EXEC_PATH, [root, ...flags, file], { env: app.env }).status).toBe(0);
  await expectOpen(app, 'Kaër');
});

test('a crashed window comes back, and a killed app loses nothing that it said was saved', async ({
  app,
}) => {
  await app.create();
  await rename(app, 'Before the crash');
  const shown = await app.electron.evaluate(async ({ BrowserWindow }) => {
    const contents = BrowserWindow.getAllWindows()[0].webContents;
    const reloaded = new Promise((resolve) => contents.once('did-finish-load', resolve));
    process.kill(contents.getOSProcessId(), 'SIGKILL');
    await reloaded;
    const read = () => contents.executeJavaScript('document.body.innerText');
    while (!(await read()).includes('started again')) await new Promise((resolve) => setTimeout(resolve, 50));
    await contents.executeJavaScript('architrame.ask("save.retry")');
    return read();
  });
  expect(shown).toContain('Before the crash');
  expect(app.log()).toContain("the window's process ended");

  const closed = app.electron.waitForEvent('close');
  process.kill(await app.electron.evaluate(() => process.pid), 'SIGKILL');
  await closed;
  await app.launch({ file: join(app.folder, 'Test.json') });
  await expectOpen(app, 'Before the crash');
});

test('closing straight after typing keeps the last letter, in every editor', async ({ app }) => {
  test.slow();
  const page = await app.launch();
  await app.ask('demo.open', { game: 'savage_of_legend' });
  const file = await app.file();
  const homebrew = await app.run('homebrew.create', { section: 'edges' });
  const fields = [
    ['screen=characters', 'Name'],
    ['screen=characters', 'Tags'],
    ['screen=spirits', 'True name'],
    ['screen=encounters', 'Name'],
    ['screen=treasures', 'Legend'],
    ['screen=treasures', 'Answer'],
    ['screen=journal', 'Name'],
    ['screen=sessions', 'Title of the scene'],
    [`screen=rules&id=edges/${homebrew}&view=edit`, 'Name'],
  ];
  for (const [index, [route, label]] of fields.entries()) {
    await app.ask('app.remember', { key: 'route', value: route });
    await page.reload();
    await page.getByRole('main').getByLabel(label, { exact: true }).first().click();
    await page.keyboard.type(`z${index}é`);
    await app.ask('campaign.close');
    expect(fs.readFileSync(file, 'utf8').includes(`z${index}é`), `${label} of ${route}`).toBe(true);
    await app.ask('campaign.open', { file });
  }
});

test('an error in one screen is logged, and leaves the others working', async ({ app }) => {
  const page = await app.open(writtenCampaign());
  await app.run('thing.delete', { kind: 'note', id: NOTE });
  await page.getByRole('navigation').waitFor();
  // The bin dates what it lists.
  await page.evaluate(() => {
    const { toLocaleString } = Date.prototype;
    window.mend = () => Object.assign(Date.prototype, { toLocaleString });
    Date.prototype.toLocaleString = () => JSON.parse('a planted fault');
  });
  await app.inWindow((window, channel) => window.webContents.send(channel, 'app.menu', 'bin'), TELL);
  await expect(page.getByText('This part could not be shown')).toBeVisible();
  await expect(page.getByRole('navigation')).toBeVisible();
  await expect.poll(() => app.log()).toContain('a planted fault');
  await page.evaluate(() => window.mend());
  await button(page, 'Try again').click();
  await expect(page.getByRole('main')).toContainText('Épée');
});

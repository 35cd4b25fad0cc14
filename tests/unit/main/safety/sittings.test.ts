import * as fs from 'node:fs';
import { dialog } from 'electron';
import { expect, onTestFinished, test, vi } from 'vitest';
import { demoCampaign } from '@shared/demo/demo';
import { playerView } from '@shared/views/players/view';
import { journalHandlers } from '@main/app/journal-handlers';
import { changeCampaign } from '@main/cli/frame/into';
import { writeArchive } from '@main/exchange/archive';
import { exportArchive, importCampaign } from '@main/exchange/transfers';
import { Host } from '@main/host/host';
import { closeCampaign, createCampaign, openCampaign } from '@main/safety/campaigns';
import { saveAs } from '@main/safety/leaving';
import { followDisk, recover, restore } from '@main/safety/restoring';
import { writtenCampaign } from '../../support/written';
import { backedUp, places, rename } from '../storage/places';

// Test files share their modules, and one that is already loaded would miss the mock.
vi.hoisted(() => vi.resetModules());
vi.mock('electron', () => ({
  app: { getPath: () => process.env.ARCHITRAME_FOLDER },
  dialog: { showMessageBox: vi.fn(), showOpenDialog: vi.fn(), showSaveDialog: vi.fn() },
}));

const SAVE_AS = { response: 0 };

/** The app without its window. */
function running() {
  const disk = places();
  vi.stubEnv('ARCHITRAME_FOLDER', disk.at('home'));
  const data = { preferences: { language: 'en' }, recent: [] };
  const host = new Host(null, { backupsFolder: disk.profile, data, change() {} });
  onTestFinished(async () => {
    if (host.writer.isOpen) await host.writer.store.close();
    vi.unstubAllEnvs();
  });
  const choose = (path) => dialog.showSaveDialog.mockResolvedValue({ filePath: disk.at(path) });
  return { ...disk, host, writer: host.writer, choose };
}

test('a demo made again takes nothing from the first, which was renamed', async () => {
  const { host, writer, move, historyOf } = running();
  await createCampaign(host, writtenCampaign());
  rename(writer.store, 'Played');
  await closeCampaign(host);
  move('home/Kaër.json', 'home/Mine.json');
  await createCampaign(host, writtenCampaign());
  expect(await backedUp(writer.store)).toEqual([]);
  expect(await historyOf('home/Mine.json')).toEqual(['Played', 'Kaër']);
});

test('Save As while a drive is unplugged leaves that drive’s file its backups', async () => {
  const { host, writer, write, sit, move, at, choose, historyOf } = running();
  write('drive/C.json');
  await sit('drive/C.json', 'One');
  await openCampaign(host, at('drive/C.json'));
  move('drive', 'pocket');
  choose('Rescued.json');
  await saveAs(host);
  expect(await backedUp(writer.store)).toContain('Kaër');
  move('pocket', 'drive');
  expect(await historyOf('drive/C.json')).toEqual(['One', 'Kaër']);
});

test('Save As gives its extension to a name typed without one, and replaces nothing unasked', async () => {
  const { host, writer, write, at, choose } = running();
  write('C.json');
  await openCampaign(host, at('C.json'));
  for (const [typed, file] of [
    ['Tome 1.2', 'Tome 1.2.json'],
    ['C', 'C 2.json'],
    ['Loud.JSON', 'Loud.JSON'],
  ]) {
    choose(typed);
    await saveAs(host);
    expect(writer.file).toBe(at(file));
  }
});

test('opening the renamed file, and saving into it when asked, keeps the work on screen', async () => {
  const { host, writer, write, move, at, choose } = running();
  write('C.json');
  await openCampaign(host, at('C.json'));
  move('C.json', 'New.json');
  rename(writer.store, 'Tonight');
  writer.take(writer.store);
  dialog.showMessageBox.mockResolvedValue(SAVE_AS);
  choose('New.json');
  await openCampaign(host, at('New.json'));
  expect([writer.file, writer.campaign.name]).toEqual([at('New.json'), 'Tonight']);
});

test('recovering a file that has come back meanwhile opens it as it is', async () => {
  const { host, writer, write, sit, move, at } = running();
  write('drive/C.json');
  await sit('drive/C.json', 'One');
  move('drive', 'pocket');
  write('pocket/C.json', { name: 'Played elsewhere' });
  await openCampaign(host, at('drive/C.json'));
  expect(host.alerts.all.unreadable.rescue.contents.name).toBe('One');
  move('pocket', 'drive');
  await recover(host);
  expect(writer.campaign.name).toBe('Played elsewhere');
  expect(fs.readdirSync(at('drive'))).toEqual(['C.json']);
});

test('an archive imported from the welcome screen has its missing picture named', async () => {
  const { host, at } = running();
  const archive = { kind: 'campaign', campaign: writtenCampaign('![](map.png)'), pathOf: at };
  await writeArchive(at('C.zip'), archive, () => {});
  await importCampaign(host, at('C.zip'));
  const told = () => host.alerts.all.notices.find(({ kind }) => kind === 'picturesMissing')?.text.en;
  await expect.poll(told, { timeout: 20_000 }).toContain('map.png');
});

test('an export takes from the backups a picture that has vanished', async () => {
  const { host, writer, write, put, at } = running();
  write('C.json', writtenCampaign('![](map.png)'));
  put('C.pictures/map.png', 'the map');
  await openCampaign(host, at('C.json'));
  await writer.store.keepPictures();
  fs.rmSync(at('C.pictures'), { recursive: true });
  expect((await exportArchive(host, at('C.zip'))).missing).toBeNull();
  expect(fs.readFileSync(at('C.zip'), 'latin1')).toContain('the map');
  dialog.showOpenDialog.mockResolvedValue({ filePaths: [at('')] });
  const { folder, missingPictures } = await journalHandlers['journal.export'](null, host);
  expect([missingPictures, fs.readFileSync(`${folder}/pictures/map.png`, 'utf8')]).toEqual([[], 'the map']);
});

test('a backup brings back a map with its picture, its fog and its tokens', async () => {
  const { host, writer } = running();
  const demo = structuredClone(demoCampaign('savage_of_legend', 'en'));
  const { id: encounter, map } = Object.values(demo.encounters).find((one) => one.map);
  const backdrop = { picture: 'crypt.png', width: 900, height: 900, cellWidth: 10, cellHeight: 10 };
  demo.maps[map].backdrop = { ...backdrop, offsetX: 0, offsetY: 0, guessed: false };
  await createCampaign(host, demo, { 'crypt.png': Buffer.from('the crypt') });
  writer.run('fight.start', { encounter });
  writer.run('token.place', { map, encounter });
  writer.run('map.reveal', { map, where: { x: 0, y: 0, width: 60, height: 8 } });
  const standing = ({ campaign }) => [campaign.maps, campaign.encounters, playerView(campaign, null, 'en')];
  const before = standing(writer);
  expect(before[2].map.tokens.length).toBeGreaterThan(0);
  const [backup] = await Promise.all([writer.store.backUp('manual'), writer.store.keepPictures()]);

  writer.run('map.edit', { map, change: { fog: false } });
  writer.run('fight.end', { encounter });
  writer.run('thing.delete', { kind: 'map', id: map });
  const picture = writer.file.replace(/json$/, 'pictures/crypt.png');
  fs.rmSync(picture);
  await restore(host, backup);
  expect(standing(writer)).toEqual(before);
  await expect.poll(() => fs.existsSync(picture) && fs.readFileSync(picture, 'utf8')).toBe('the crypt');
});

test('the command line writes nothing over what the app saves while it works', async () => {
  const { host, writer, write, at } = running();
  vi.stubEnv('ARCHITRAME_PROFILE', at(''));
  write('C.json');
  await openCampaign(host, at('C.json'));
  const changing = changeCampaign(at('C.json'), 'en', async ({ run }) => {
    run('note.create', { name: 'From the command line' });
    writer.run('campaign.rename', { name: 'From the app' });
    await writer.store.flush();
  });
  await expect(changing).rejects.toMatchObject({ reason: { code: 'changed' } });
  expect(JSON.parse(fs.readFileSync(at('C.json'), 'utf8')).name).toBe('From the app');
});

test.each([1, 2])(
  'what is typed while another program’s version is read is kept (request %i)',
  async (nth) => {
    const { host, writer, write, at } = running();
    write('C.json');
    await openCampaign(host, at('C.json'));
    fs.writeFileSync(at('C.json'), JSON.stringify({ ...writer.campaign, name: 'Synced' }));
    let asked = 0;
    host.listening = true;
    // The disk is quick enough to save the draft before the other version has been read.
    host.send = async (name) => {
      if (name !== 'app.draftsWanted') return;
      if (++asked === nth) writer.run('note.create', { name: 'Typed' });
      await writer.store.flush();
      host.emit('draftsSent');
    };
    await followDisk(host);
    expect(Object.values(writer.campaign.notes).map(({ name }) => name)).toContain('Typed');
    expect(writer.steps.undoLabel).not.toBeNull();
    expect(await backedUp(writer.store)).toContain('Synced');
  },
);

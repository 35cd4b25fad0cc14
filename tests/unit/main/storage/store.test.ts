import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { expired } from '@main/storage/rotation';
import { CampaignStore } from '@main/storage/store';
import { writeCampaign } from '@main/storage/serialise';
import { tempFolder } from '../../support/folder';
import { writtenCampaign } from '../../support/written';
import { rename } from './places';

async function prepared() {
  const root = tempFolder();
  const folder = join(root, 'campaigns');
  const file = join(folder, 'C.json');
  fs.mkdirSync(folder);
  await writeCampaign(file, writtenCampaign());
  async function open(path = file) {
    const store = await CampaignStore.open(path, join(root, 'backups'), {
      saveMs: 5,
      retryMs: 5,
      backupMs: 1e6,
    });
    onTestFinished(() => store.close());
    return store;
  }
  const nameOnDisk = () => JSON.parse(fs.readFileSync(file, 'utf8')).name;
  return { root, folder, file, open, nameOnDisk, store: await open() };
}

const backedUp = async ({ backups }) =>
  Promise.all((await backups.list()).map(async ({ id, cause }) => [cause, (await backups.read(id)).name]));

describe('saving', () => {
  test('starts by itself, and says "saved" only once the last change is on disk', async () => {
    const { store, nameOnDisk, folder } = await prepared();
    const seen = [];
    store.on('status', ({ state }) => seen.push([state, nameOnDisk()]));
    for (const name of ['A', 'B', 'C']) rename(store, name);
    await once(store, 'status');
    expect(seen).toEqual([
      ['saving', 'Kaër'],
      ['saved', 'C'],
    ]);
    expect(fs.readdirSync(folder)).toEqual(['C.json']);
  });

  test('takes in a change made during a write', async () => {
    const { store, nameOnDisk } = await prepared();
    rename(store, 'A');
    const flushed = store.flush();
    await new Promise(setImmediate);
    rename(store, 'B');
    expect(await flushed).toBe(true);
    expect(nameOnDisk()).toBe('B');
  });

  test('leaves a file that was only read as it was', async () => {
    const { file, open } = await prepared();
    fs.appendFileSync(file, '\r\n');
    const before = fs.readFileSync(file);
    const store = await open();
    await store.flush();
    await store.close();
    expect(fs.readFileSync(file)).toEqual(before);
  });

  test('keeps the work while the folder is gone, and saves it when the folder is back', async () => {
    const { store, folder, nameOnDisk } = await prepared();
    fs.renameSync(folder, `${folder}-away`);
    rename(store, 'A');
    expect(await store.flush()).toBe(false);
    expect(store.status).toMatchObject({ state: 'failed', reason: { code: 'folder_gone' } });
    rename(store, 'B');
    expect(store.status.state).toBe('failed');
    fs.renameSync(`${folder}-away`, folder);
    await expect.poll(() => store.status.state, { timeout: 20_000 }).toBe('saved');
    expect(nameOnDisk()).toBe('B');
  });

  test('leaves in a backup the work that it never could save', async () => {
    const { store, folder } = await prepared();
    fs.rmSync(folder, { recursive: true });
    rename(store, 'Unsaved');
    await store.flush();
    await store.close();
    expect((await store.backups.latestGood()).contents.name).toBe('Unsaved');
  });

  test.skipIf(process.platform === 'win32')('writes through a link, and keeps the permissions', async () => {
    const { root, file, open, nameOnDisk } = await prepared();
    fs.chmodSync(file, 0o600);
    fs.symlinkSync(file, join(root, 'Link.json'));
    const store = await open(join(root, 'Link.json'));
    rename(store, 'A');
    await store.flush();
    expect([nameOnDisk(), fs.statSync(file).mode & 0o777]).toEqual(['A', 0o600]);
  });
});

describe('a file changed elsewhere', () => {
  test('is never silently overwritten when a campaign is open twice', async () => {
    const { store, open, nameOnDisk } = await prepared();
    const other = await open();
    rename(other, 'Theirs');
    await other.flush();
    expect(await store.overtaken()).toBe(true);
    const conflict = once(store, 'conflict');
    rename(store, 'Ours');
    await store.flush();
    const [backup] = await conflict;
    expect([nameOnDisk(), (await store.backups.read(backup)).name]).toEqual(['Ours', 'Theirs']);
    expect((await store.backups.latestGood()).backup.cause).not.toBe('conflict');
  });

  test('is no conflict if it was only touched', async () => {
    const { store, file } = await prepared();
    fs.utimesSync(file, 1, 1);
    expect(await store.overtaken()).toBe(false);
    rename(store, 'A');
    await store.flush();
    expect((await store.backups.list()).map(({ cause }) => cause)).not.toContain('conflict');
  });

  test('is left untouched if a newer version wrote it', async () => {
    const { store, file } = await prepared();
    fs.writeFileSync(file, '{"formatVersion":99}');
    rename(store, 'A');
    await store.flush();
    expect(store.status.reason.code).toBe('newer');
    expect(fs.readFileSync(file, 'utf8')).toBe('{"formatVersion":99}');
  });
});

describe('backups', () => {
  test('hold the campaign as it was opened and as it was closed, each once', async () => {
    const { store, open } = await prepared();
    rename(store, 'A');
    await store.flush();
    await store.close();
    await (await open()).close();
    expect(await backedUp(store)).toEqual([
      ['automatic', 'A'],
      ['automatic', 'Kaër'],
    ]);
  });

  test('pass over a damaged one to the latest good one', async () => {
    const { store } = await prepared();
    const good = await store.backUp('manual');
    fs.writeFileSync(join(store.backups.folder, await store.backUp('manual')), '{');
    expect((await store.backups.latestGood()).backup.id).toBe(good);
  });

  test('cannot be named outside their folder', async () => {
    const { store } = await prepared();
    await expect(store.backups.read('../../campaigns/C.json')).rejects.toThrow('cannot be found');
  });

  test('rotate on disk', async () => {
    const { store } = await prepared();
    for (let count = 0; count < 14; count++) await store.backups.add([Buffer.from(`${count}`)], 'automatic');
    const kept = (await store.backups.list()).map(({ id }) =>
      fs.readFileSync(join(store.backups.folder, id), 'utf8'),
    );
    expect(kept.slice(0, 10)).toEqual(['13', '12', '11', '10', '9', '8', '7', '6', '5', '4']);
    expect(kept).not.toContain('0');
  });

  test('thin out to ten, then one a day for 14 days, then one a month for 12 months', () => {
    const everySixHours = Array.from({ length: 4 * 700 }, (_, back) => ({
      madeAt: new Date(Date.parse('2026-06-30T18:00:00Z') - back * 6 * 3600_000).toISOString(),
      cause: 'automatic',
    }));
    const lasting = ['manual', 'migration', 'conflict'].map((cause) => ({ madeAt: '2020-01-01', cause }));
    const gone = new Set(expired([...everySixHours, ...lasting]));
    const kept = everySixHours.filter((backup) => !gone.has(backup)).map(({ madeAt }) => madeAt.slice(0, 13));
    expect(kept).toHaveLength(10 + 11 + 11);
    expect([kept[9], kept[20], kept[21], kept[31]]).toEqual([
      '2026-06-28T12',
      '2026-06-17T18',
      '2026-05-31T18',
      '2025-07-31T18',
    ]);
    expect(lasting.filter((backup) => gone.has(backup))).toEqual([]);
  });
});

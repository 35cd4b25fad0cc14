import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BOW, extras, hero, skirmish, villain } from '../unit/support/fight';
import { magician } from '../unit/support/magic';
import { openTable } from '../unit/support/table';
import { expectAccessible } from './support/access';
import { expect, test } from './support/app';
import { readPdf } from './support/pdf';
import { loads } from './support/pictures';
import { trackerOf } from './support/tracker';
import { vaultFile } from './support/vault';

/** Opens an encounter's page, and gives it the vault's map. */
async function importVault(app, how, ...fighters) {
  const table = openTable();
  const encounter = skirmish(table, fighters);
  const page = await app.open(table.campaign);
  await page.getByRole('button', { name: 'Encounters' }).click();
  const button = page.getByRole('button', { name: 'Map from a file…' });
  if (how === 'dropped') {
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], 'Vault.dd2vtt'));
      return transfer;
    }, vaultFile().toString());
    await button.dispatchEvent('drop', { dataTransfer });
  } else {
    const file = join(app.temp, 'Vault.dd2vtt');
    writeFileSync(file, vaultFile());
    await app.chooseInDialogs(file);
    await button.click();
  }
  await expect(page.getByRole('application', { name: 'Map: Vault' })).toBeVisible();
  const { map } = (await app.saved()).encounters[encounter];
  return { page, encounter, map };
}

/** Where the middle of a square is in the window. */
async function pointOf(frame, x, y) {
  const box = await frame.locator('img').first().boundingBox();
  return [box.x + ((x + 0.5) * box.width) / 24, box.y + ((y + 0.5) * box.height) / 7];
}

async function stand(app, board, squares) {
  for (const [name, [x, y]] of Object.entries(squares)) {
    const { id } = await trackerOf(app).fighter(name);
    await app.run('token.place', { ...board, tokens: [id], at: { x, y } });
  }
}

test('a fight on an imported map: moving, a shot through a door, a burst on three, and a room revealed', async ({
  app,
}) => {
  const { page, encounter, map } = await importVault(
    app,
    'chosen',
    magician({ name: 'Ysolde', spells: ['fireball'] }),
    hero('Tarn', { weapons: [BOW] }),
    extras('Ghoul', 3),
  );
  const tracker = trackerOf(app);
  const frame = page.getByRole('application', { name: 'Map: Vault' });
  const token = (name) => frame.getByRole('button', { name: new RegExp(`^${name},`) });
  const turnOf = async (name) => {
    while (!(await tracker.acting().textContent()).includes(name)) await tracker.play('n');
  };
  await page.getByRole('button', { name: 'Place 5' }).click();
  await expect(token('Tarn')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(tracker.acting()).toBeVisible();
  const board = { map, encounter };
  await stand(app, board, {
    // The last first, since those who stay in sight take the lowest numbers.
    'Ghoul 3': [23, 2],
    'Ghoul 2': [22, 4],
    'Ghoul 1': [22, 3],
    Tarn: [2, 1],
    Ysolde: [8, 5],
  });
  await turnOf('Tarn');
  await page.getByRole('button', { name: 'See the whole map' }).click();

  await token('Tarn').hover();
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(frame, 9, 1)), { steps: 2 });
  await expect(page.getByRole('status').filter({ hasText: 'Pace' })).toContainText('Runs · 7 of Pace 6');
  await page.mouse.move(...(await pointOf(frame, 5, 1)));
  await page.mouse.up();
  await expect(token('Tarn')).toHaveAccessibleName('Tarn, column 6, row 2');
  await page.keyboard.press('v');
  await expect(token('Tarn')).toBeFocused();
  for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  await expect(page.getByRole('status').filter({ hasText: 'Pace' })).toContainText('Walks · 5 of Pace 6');
  await tracker.play('Enter');
  await expect(token('Tarn')).toHaveAccessibleName('Tarn, column 6, row 4');

  await token('Ghoul 1').click();
  await expect(tracker.target().getByRole('heading')).toContainText('Ghoul 1');
  const shoot = tracker.actor().getByRole('button', { name: '→ Ghoul 1' });
  await expect(shoot).toBeDisabled();
  await frame.getByRole('button', { name: 'Door 1, Closed' }).click();
  await expect(shoot).toBeEnabled();
  await expect(tracker.actor().getByRole('combobox', { name: 'Range' }).locator(':checked')).toContainText(
    'Medium',
  );
  await expect(shoot).toBeInViewport({ ratio: 1 });
  await expectAccessible(page, 'the tracker with a map');
  await tracker.play('a');
  await expect(tracker.log()).toContainText('Tarn');
  await app.ask('campaign.undo');

  await stand(app, board, { Tarn: [2, 1], Ysolde: [9, 3] });
  await turnOf('Ysolde');
  await page.keyboard.press('l');
  const dialog = page.getByRole('dialog');
  const aiming = dialog.getByRole('application');
  await expect(aiming).toBeVisible();
  await page.mouse.click(...(await pointOf(aiming, 15, 3)));
  await expect(dialog).toContainText('Nobody is under the template.');
  await page.mouse.click(...(await pointOf(aiming, 22, 3)));
  const under = dialog.getByRole('group', { name: 'Under the template' }).getByRole('row');
  await expect(under).toHaveText([/Under/, /Ghoul 1.*%/, /Ghoul 2.*%/, /Ghoul 3.*%/]);
  await expectAccessible(page, 'a spell aimed on the map');
  await tracker.play('l');
  await expect(tracker.log()).toContainText('Fireball');

  await page.keyboard.press('k');
  await expect(frame).toBeFocused();
  await page.mouse.click(...(await pointOf(frame, 14, 1)));
  await expect
    .poll(async () => (await app.saved()).maps[map].revealed)
    .toEqual([{ x: 10, y: 0, width: 14, height: 7 }]);
});

test('nothing of an unrevealed room reaches the player window, or their printout', async ({ app }) => {
  const { page, encounter, map } = await importVault(app, 'dropped', hero('Tarn'), villain('HUSHlurker'));
  await app.run('fight.start', { encounter });
  await stand(app, { map, encounter }, { Tarn: [2, 3], HUSHlurker: [17, 3] });
  await app.run('map.draw', {
    map,
    doors: [{ span: [10, 5.125, 10, 6.125], secret: true }, { span: [20.125, 1, 20.125, 2] }],
  });
  await app.run('map.addPin', { map, pin: { at: { x: 3.125, y: 3 }, label: 'HUSHpin', text: 'HUSHtrap' } });
  await app.run('map.reveal', { map, where: { x: 2, y: 3 } });
  const { picture } = (await app.saved()).maps[map].backdrop;

  await app.electron.evaluate(({ app }) => {
    globalThis.received = [];
    app.once('web-contents-created', (_event, contents) => {
      const send = contents.send.bind(contents);
      contents.send = (...message) => (globalThis.received.push(message), send(...message));
    });
  });
  const opened = app.electron.waitForEvent('window');
  await page.getByRole('button', { name: 'Player window' }).click();
  const players = await opened;
  await expect(players.getByRole('img', { name: 'Tarn' })).toBeVisible();

  /** The colours in the file that the window is served, whatever it then draws over them. */
  async function colours() {
    const url = await players.getByRole('region', { name: 'Map' }).locator('img').getAttribute('src');
    return app.electron.evaluate(async ({ nativeImage, session }, url) => {
      const answer = await session
        .fromPartition('players')
        .fetch(url)
        .catch(() => null);
      // A copy is no longer served once the fog has changed.
      if (!answer) return [];
      const pixels = nativeImage.createFromBuffer(Buffer.from(await answer.arrayBuffer())).toBitmap();
      const found = new Set();
      for (let at = 0; at < pixels.length; at += 4)
        if (pixels[at + 2] > 200) found.add('magenta');
        else if (pixels[at + 1] > 140) found.add('green');
      return [...found].sort();
    }, url);
  }
  expect(await colours()).toEqual(['green']);
  expect([await loads(page, picture), await loads(players, picture)]).toEqual([true, false]);
  await expect.poll(() => app.errors).toEqual([expect.stringContaining('Failed to load')]);
  app.errors.length = 0;
  const received = await app.electron.evaluate(() => JSON.stringify(globalThis.received));
  expect(received).toContain('"span":[11,4,11,5]');
  expect(received).not.toMatch(new RegExp(`HUSH|\\.125|${picture}`));

  const pdf = join(app.temp, 'map.pdf');
  await app.chooseInDialogs(pdf);
  await app.ask('print.pdf', { layout: 'map', ids: [map], audience: 'players' });
  expect((await readPdf(pdf)).text).toMatch(/^Vault 1 \/ 1(?!.*(HUSH|Secret)).*Door/);
  await app.ask('print.pdf', { layout: 'map', ids: [map], audience: 'gm' });
  expect((await readPdf(pdf)).text).toMatch(/^Vault 1 \/ 1.*Secret door.*HUSHtrap/);

  await app.run('map.reveal', { map, where: { x: 17, y: 3 } });
  await expect(players.getByRole('img', { name: 'HUSHlurker' })).toBeVisible();
  await expect.poll(colours).toEqual(['green', 'magenta']);

  await page.getByRole('button', { name: 'The players’ screen', exact: true }).click();
  await page.getByRole('switch', { name: 'One-inch squares' }).click();
  const diagonal = await app.electron.evaluate(({ screen }) =>
    Math.hypot(...Object.values(screen.getPrimaryDisplay().size)),
  );
  await expect
    .poll(async () => (await players.getByRole('img', { name: 'Tarn' }).boundingBox()).width)
    .toBeCloseTo(diagonal / 43, 0);
});

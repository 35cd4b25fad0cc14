import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test } from './support/app';
import { loads } from './support/pictures';

test('the window is sandboxed, stays on its page, and reaches nothing outside the app', async ({ app }) => {
  const page = await app.create();
  const reached = [];
  const server = createServer((request, response) => response.end(String(reached.push(request.url))));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const outside = `http://127.0.0.1:${server.address().port}/`;
  try {
    expect(await app.inWindow((window) => window.webContents.getLastWebPreferences())).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
    });
    const outcome = await page.evaluate(async (url) => {
      const script = Object.assign(document.createElement('script'), { textContent: 'window.ran = true' });
      document.body.append(script);
      const fetched = await fetch(url).then(Boolean, () => false);
      const popup = window.open(url);
      location.href = url;
      await new Promise((resolve) => setTimeout(resolve, 500));
      return { ran: 'ran' in window, fetched, popup, node: typeof require, page: location.href };
    }, outside);
    expect(outcome).toEqual({
      ran: false,
      fetched: false,
      popup: null,
      node: 'undefined',
      page: 'architrame://app/index.html',
    });
    expect(reached).toEqual([]);
  } finally {
    server.close();
  }

  await expect(app.ask('toString')).rejects.toThrow('unknown_request');
  await expect(app.ask('app.prefer', { zoom: 50 })).rejects.toThrow('at most 2');
  await expect(app.run('campaign.rename', { name: 7 })).rejects.toThrow('bad_input');

  const picture = await page.screenshot();
  mkdirSync(join(app.folder, 'Test.pictures'));
  writeFileSync(join(app.folder, 'Test.pictures', 'in.png'), picture);
  writeFileSync(join(app.folder, 'out.png'), picture);
  const shows = (name) => loads(page, name);
  expect([await shows('in.png'), await shows('../out.png'), await shows('..%2Fout.png')]).toEqual([
    true,
    false,
    false,
  ]);
  app.errors.length = 0;
});

test('the size, the preferences and the campaign are remembered, even with a damaged profile', async ({
  app,
}) => {
  await app.create({ name: 'Kaër' });
  await app.prefer({ language: 'fr', theme: 'light' });
  await app.inWindow((window) => window.setBounds({ x: 40, y: 30, width: 1100, height: 700 }));
  await app.quit();
  await app.launch({ resize: false });
  expect(await app.inWindow((window) => window.getBounds())).toMatchObject({ width: 1100, height: 700 });
  expect(await app.page.evaluate(() => matchMedia('(prefers-color-scheme: light)').matches)).toBe(true);
  expect((await app.ask('app.start')).setting).toMatchObject({ language: 'fr', recent: [{ name: 'Kaër' }] });

  await app.quit();
  writeFileSync(join(app.profile, 'settings.json'), '{"preferences":');
  await app.launch();
  expect(await app.ask('app.start')).toMatchObject({ campaign: null, setting: { recent: [] } });
});

test('the native menus follow the language, and act', async ({ app }) => {
  await app.launch();
  await app.electron.evaluate(({ Menu }) => {
    const build = Menu.buildFromTemplate;
    Menu.buildFromTemplate = (template) => (globalThis.menu = build(template));
  });
  await app.ask('campaign.create', { name: 'Kaër', game: 'savage_of_legend' });
  const click = (label) =>
    app.electron.evaluate(
      (_electron, label) =>
        void menu.items
          .flatMap(({ submenu }) => submenu.items)
          .find((item) => item.label === label)
          .click(),
      label,
    );
  await click('Backups');
  await expect(app.page.getByRole('heading', { name: 'Backups', exact: true })).toBeVisible();
  await app.prefer({ language: 'fr' });
  await click('Fermer la campagne');
  await expect(app.page.getByRole('button', { name: 'Créer la campagne' })).toBeVisible();
  await click('Agrandir');
  await expect.poll(() => app.inWindow((window) => window.webContents.getZoomFactor())).toBeCloseTo(1.1);
});

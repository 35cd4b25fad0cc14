import { treasureOf } from '../unit/support/feats';
import { hero, skirmish, villain } from '../unit/support/fighters';
import { openTable } from '../unit/support/table';
import { expect, test } from './support/app';
import { trackerOf } from './support/tracker';

test('an evening cut short after a fight keeps its next scene, and a treasure its bearer', async ({
  app,
}) => {
  const table = openTable();
  const encounter = skirmish(table, [hero('Ada'), hero('Bo'), villain('Ogre')]);
  const bearer = Object.values(table.campaign.characters).find(({ name }) => name === 'Bo').id;
  const treasure = table.run('treasure.create', { design: treasureOf('Horn', []), bearer });
  const holder = { kind: 'encounter', id: encounter };
  table.run('map.create', { holder, map: { name: 'Ford', width: 10, height: 10, fog: false } });
  const session = table.run('session.create');
  const id = table.run('scene.add', { session, name: 'The ford', notes: '> Mist rises.' });
  table.run('scene.edit', { session, id, change: { encounter, treasures: [treasure] } });
  table.run('scene.add', { session, name: 'The traitor' });
  table.run('session.start', { id: session });
  const page = await app.open(table.campaign);
  const tracker = trackerOf(app);
  const dialog = page.getByRole('dialog');

  await page.getByRole('navigation').getByRole('button', { name: 'Game sessions' }).click();
  const opened = app.electron.waitForEvent('window');
  await page.getByRole('button', { name: 'Show this passage' }).click();
  const players = (await opened).locator('body');
  await expect(players).toContainText('Mist rises.');
  await tracker.play('f');
  await expect(players).toContainText('Round 1');
  await expect(players).not.toContainText('Mist rises.');
  expect((await app.ask('playerWindow.state')).sent.map).not.toBeNull();

  await expect(tracker.rows()).toHaveCount(3);
  await tracker.play('Shift+E');
  await page.getByRole('button', { name: 'Share out the loot' }).click();
  await dialog.getByRole('button', { name: 'Share out the loot' }).click();
  await expect.poll(async () => (await app.saved()).encounters[encounter].summary.lootShared).toBe(true);
  expect((await app.saved()).treasures[treasure].bearer).toBe(bearer);

  await page.getByRole('button', { name: 'Scene played' }).click();
  await expect(page.getByRole('textbox', { name: 'Title of the scene' })).toHaveValue('The traitor');
  await page.getByRole('button', { name: 'End the game session' }).click();
  await dialog.getByRole('button', { name: 'End the game session' }).click();
  await expect(dialog).toBeHidden();
  const [ended, next] = Object.values((await app.saved()).sessions);
  expect(ended.recap).not.toContain('traitor');
  expect(next.scenes).toMatchObject([{ name: 'The traitor' }]);
});

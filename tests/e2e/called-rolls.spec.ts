import { hero, skirmish, villain } from '../unit/support/fighters';
import { openTable } from '../unit/support/table';
import { expect, test } from './support/app';
import { settle } from './support/tour';

test('a trap’s roll is corrected in its dialog or later, and does not come back to the players after a fight', async ({
  app,
}) => {
  const table = openTable({ seed: 1 });
  const encounter = skirmish(table, [hero('Ada'), villain('Ogre')]);
  const ada = Object.values(table.campaign.characters).find(({ name }) => name === 'Ada').id;
  table.run('fighter.edit', { fighters: [ada], change: { points: 0, ownDice: true } });
  const session = table.run('session.create');
  table.run('scene.add', { session, name: 'Pit', notes: 'Agility −2 or 1 Fatigue' });
  table.run('session.start', { id: session });
  const page = await app.open(table.campaign);
  const dialog = page.getByRole('dialog');
  const fatigue = () => expect.poll(async () => (await app.saved()).characters[ada].condition.fatigue);

  async function announce(total, then) {
    await expect(dialog.getByRole('textbox')).toBeFocused();
    await page.keyboard.type(total);
    await page.keyboard.press('Enter');
    await dialog.getByRole('button', { name: then }).click();
  }

  await page.getByRole('navigation').getByRole('button', { name: 'Game sessions' }).click();
  await page.getByRole('button', { name: 'Agility −2 or 1 Fatigue' }).click();
  await dialog.getByRole('button', { name: 'Roll', exact: true }).click();
  await announce('2', 'Apply');
  await fatigue().toBe(1);
  await expect(dialog.getByRole('button', { name: 'Close' }).last()).toBeFocused();
  await page.keyboard.press('Shift+Enter');
  await dialog.getByRole('button', { name: 'Correct' }).click();
  await announce('9', 'Accept');
  await expect(dialog).toBeHidden();
  await fatigue().toBe(0);

  await page.keyboard.press('r');
  await dialog.getByText('Earlier rolls').click();
  await dialog.getByRole('button', { name: 'Correct' }).click();
  await announce('3', 'Accept');
  await fatigue().toBe(1);

  await app.run('fight.start', { encounter });
  await app.run('fighter.edit', { encounter, fighters: [ada], change: { ownDice: false } });
  const prompts = await app.run('call.roll', { encounter, fighters: [ada], trait: 'vigor' });
  await app.run('call.settle', { encounter, prompts });
  const opened = app.electron.waitForEvent('window');
  await page.getByRole('button', { name: 'Player window' }).click();
  const players = await opened;
  await expect(players.getByRole('list', { name: 'Turn order' })).toBeVisible();
  await app.run('fight.end', { encounter });
  await expect(players.getByRole('list', { name: 'Turn order' })).toBeHidden();
  await settle(players);
  expect(await players.getByRole('list', { name: 'Rolls' }).count()).toBe(0);
});

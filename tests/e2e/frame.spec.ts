import { expect, KEYS, test } from './support/app';

test('a field keeps every letter, and its edits are one undo step', async ({ app }) => {
  let page = await app.create({ name: 'Kaer' });
  await page.getByRole('navigation').waitFor();
  await page.keyboard.press('ControlOrMeta+,');
  const name = () => page.getByLabel('Name', { exact: true });
  await name().click();
  await page.keyboard.type(' of ');
  await expect(page.getByRole('banner')).toContainText('Kaer of');
  await page.keyboard.type('ash');
  await expect(name()).toHaveValue('Kaer of ash');

  await name().blur();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByRole('status')).toHaveText('Undone: Rename the campaign');
  await expect(name()).toHaveValue('Kaer');

  await name().fill('x'.repeat(5000));
  await name().blur();
  await expect(page.getByRole('status')).toContainText('Shorten it');
  await expect(name()).toHaveValue('x'.repeat(5000));

  await name().fill('Last letter: é');
  page = await app.restart();
  await expect(name()).toHaveValue('Last letter: é');
  await expect(page.getByRole('banner')).toContainText('Saved');
});

test('the dice tray, the list of keys and the language work from any screen', async ({ app }) => {
  const page = await app.create();
  await page.getByRole('navigation').waitFor();
  await page.keyboard.press('ControlOrMeta+d');
  await expect(page.getByLabel('Notation')).toBeFocused();
  await page.keyboard.type('9999d6\n');
  await expect(page.getByRole('alert')).toHaveText('A roll has at most 100 dice.');
  await page.getByLabel('Notation').fill('3d6+1');
  await page.keyboard.press('Enter');
  await expect(page.locator('output').getByRole('img')).toHaveCount(3);
  await expect(page.getByRole('log')).toContainText('3d6+1');
  await page.keyboard.press('Escape');

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText(KEYS.palette);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.keyboard.press('ControlOrMeta+,');
  await page.getByRole('radio', { name: 'Français' }).click();
  await expect(page.getByRole('heading', { name: 'Réglages' })).toBeVisible();
  await page.keyboard.press(KEYS.back);
  await expect(page.locator('nav [aria-current]')).toHaveText('Vue d’ensemble');
});

test('the log draws only the lines in view, back to its first', async ({ app }) => {
  const page = await app.create();
  for (let bonus = 1; bonus <= 200; bonus++) await app.run('dice.roll', { notation: `2d6+${bonus}` });
  await page.keyboard.press('ControlOrMeta+d');
  const log = page.getByRole('log');
  await expect(log.locator('p').first()).toContainText('2d6+200');

  await log.focus();
  await expect(async () => {
    await page.keyboard.press('End');
    await expect(log.getByText(/2d6\+1\b/)).toBeInViewport({ timeout: 300 });
  }).toPass();
  expect(await log.locator('p').count()).toBeLessThan(40);

  await page.keyboard.press('Home');
  await expect(log.getByText('2d6+200')).toBeInViewport();
});

test('Tab starts in the screen that a key opened, even after a click on the rail', async ({ app }) => {
  const page = await app.create();
  await page.getByRole('navigation').getByRole('button', { name: 'Journal' }).click();
  await page.keyboard.press('ControlOrMeta+2');
  await page.getByRole('heading', { name: 'Characters', exact: true }).waitFor();
  await page.keyboard.press('Tab');
  await expect(page.locator('main :focus')).toHaveCount(1);
});

test('a key pressed while its screen loads is not lost', async ({ app }) => {
  const page = await app.create();
  await expect(page.getByRole('main').getByRole('heading').first()).toBeVisible();
  await page
    .getByRole('navigation')
    .getByRole('button', { name: 'Treasures' })
    .evaluate((button) => {
      button.click();
      const press = () => button.dispatchEvent(new KeyboardEvent('keydown', { key: 'g', bubbles: true }));
      queueMicrotask(press);
    });
  await expect(page.getByRole('button', { name: 'Keep' })).toBeVisible();
});

test('a Roll for Shoes campaign shows nothing of the other game', async ({ app }) => {
  const page = await app.launch();
  await page.getByRole('radio', { name: /Roll for Shoes/ }).check();
  await page.getByRole('button', { name: 'Create the campaign' }).click();
  await expect(page.getByRole('navigation').getByRole('button')).toHaveText([
    'Table',
    'Journal',
    'Game sessions',
  ]);
  await page.keyboard.press('ControlOrMeta+,');
  await expect(page.getByRole('main')).toContainText('Settings');
  await expect(page.getByRole('main')).not.toContainText(/Savage|Karma/);
});

import { expect, test } from './support/app';

test('a list is a strip until it holds two items, and no filter folds it again', async ({ app }) => {
  const page = await app.create();
  const main = page.getByRole('main');
  const search = main.getByRole('searchbox');
  const width = async () => (await main.getByRole('listbox').boundingBox()).width;
  await app.run('note.create', { name: 'Haven', tags: ['town'] });
  await page.getByRole('navigation').getByRole('button', { name: 'Journal' }).click();
  await expect(main.getByRole('option', { name: 'Haven' })).toHaveAttribute('aria-selected', 'true');
  expect(await width()).toBeLessThan(64);

  await app.run('note.create', { name: 'Throal' });
  await expect(search).toBeVisible();
  await main.getByRole('combobox').first().selectOption('town');
  await expect(main.getByRole('listbox').getByRole('option')).toHaveCount(1);
  expect(await width()).toBeGreaterThan(200);

  await main.getByRole('button', { name: 'Fold the list' }).click();
  await expect(search).toBeHidden();
  await page.keyboard.press('ControlOrMeta+f');
  await expect(search).toBeFocused();
});

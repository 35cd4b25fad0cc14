import { expect, test } from './support/app';

const BEASTS =
  '| d4 | Beast |\n|-|-|\n| 1–4 | A wolf, dice: [[^mood]] |\n\n## Moods\n| d2 | Mood |\n|-|-|\n| 1-2 | starving |\n| 3 | fed |\n^mood';

test('tables are drawn over any screen, then kept, looted or written in; a note’s own table rolls', async ({
  app,
}) => {
  const page = await app.create();
  const drawer = page.getByRole('dialog', { name: 'Random tables' });
  const title = drawer.locator('h3.title');
  async function find(query, row) {
    await page.keyboard.press('ControlOrMeta+k');
    await page.getByRole('dialog').getByRole('combobox').fill(query);
    await page.getByRole('option', { name: row }).click();
  }

  await find('village river', 'Draw: Village or town');
  const name = await title.innerText();
  const custom = await drawer.locator('dd').nth(2).innerText();
  await drawer.getByRole('button', { name: /Lock.*Name/ }).click();
  await page.keyboard.press('r');
  await expect(drawer.locator('dd').nth(2)).not.toHaveText(custom);
  await expect(title).toHaveText(name);
  await page.keyboard.press('k');
  await expect(page.getByText(`“${name}” is in the journal.`)).toBeVisible();
  const sizes = async () => {
    const { notes, characters } = await app.saved();
    return [notes, characters].map((things) => Object.keys(things).length);
  };
  expect(await sizes()).toEqual([2, 4]);
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(sizes).toEqual([0, 0]);

  const ambush = await app.run('encounter.add', { name: 'Ambush' });
  await page.keyboard.press('ControlOrMeta+Shift+d');
  await expect(title).toBeVisible();
  await page.keyboard.press('8');
  await drawer.getByRole('button', { name: 'Loot of…' }).click();
  await page.getByRole('option', { name: 'Ambush' }).click();
  await expect(drawer).toBeHidden();
  expect((await app.saved()).encounters[ambush].loot.silver).toBeGreaterThan(0);

  const note = await app.run('note.create', { name: 'Wilds', body: BEASTS });
  await find('wilds', /^Wilds/);
  await expect(page.getByText('A d2 never gives “3”.')).toBeVisible();
  await page.getByRole('button', { name: 'd4', exact: true }).click();
  await expect(page.locator('tr[aria-current]')).toContainText('A wolf');
  await expect(page.getByText(/d4 → \d · A wolf, starving/)).toBeVisible();

  await page.getByRole('button', { name: /^Edit.*Text/ }).click();
  await expect(page.getByRole('textbox', { name: 'Text', exact: true })).toBeFocused();
  await page.keyboard.type(' ');
  await find('draw moods', 'Draw: Moods');
  await drawer.getByRole('button', { name: 'Insert' }).click();
  await expect.poll(async () => (await app.saved()).notes[note].body).toBe(`${BEASTS} starving`);
});

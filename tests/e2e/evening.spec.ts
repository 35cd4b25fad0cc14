import { join } from 'node:path';
import { expect, test } from './support/app';
import { readPdf } from './support/pdf';
import { settle } from './support/tour';
import { trackerOf } from './support/tracker';

const MOST_TABS = 45;

function keyboardOf({ page }) {
  async function press(...keys) {
    for (const key of keys) {
      await page.keyboard.press(key);
      await settle(page);
    }
  }
  return {
    press,
    async write(field, text, key) {
      await expect(field).toBeFocused();
      await page.keyboard.type(text);
      await press(key);
    },
    /** Tabs to a button, and presses it. */
    async use(name, within = page.getByRole('main')) {
      const button = within.getByRole('button', { name, exact: true }).first();
      await button.waitFor();
      const focused = () => button.evaluate((element) => element === document.activeElement);
      for (let tabs = 0; tabs < MOST_TABS && !(await focused()); tabs++) await page.keyboard.press('Tab');
      await expect(button).toBeFocused();
      await press('Enter');
    },
  };
}

test('a first evening, from an empty profile to the printed recap, by keyboard alone', async ({ app }) => {
  test.slow();
  const page = await app.launch();
  const { press, write, use } = keyboardOf(app);
  const tracker = trackerOf(app);
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  const search = page.getByRole('dialog').getByRole('combobox').first();
  const count = (section) => expect.poll(async () => Object.keys((await app.saved())[section]).length);

  await test.step('five heroes', async () => {
    await write(field('Campaign name'), 'Blades of Throal', 'Enter');
    await page.getByRole('navigation').waitFor();
    for (const [command, total] of [
      ['hero wizard 6 named Edane', 1],
      // A rider would bring a mount.
      ['4 heroes thief 5', 5],
    ]) {
      await press('ControlOrMeta+k');
      await write(search, command, 'Enter');
      await count('characters').toBe(total);
      await page.getByRole('tab', { name: 'Sheet' }).waitFor();
    }
  });

  await test.step('three scenes, a Horror and a treasure', async () => {
    await press('ControlOrMeta+5', 'g');
    await page.getByRole('button', { name: /^Keep/ }).waitFor();
    await press('k');
    await count('treasures').toBe(1);
    await press('ControlOrMeta+7', 'n');
    await write(field('Title of the game session'), 'The mine', 'Escape');
    for (const [index, name] of ['The inn', 'The bridge', 'The well'].entries()) {
      await press('s');
      await write(field('Title of the scene').nth(index), name, 'Escape');
    }
    await use('Encounter', page.getByRole('article', { name: 'Scene 3' }));
    await press('Enter');
    await expect(field('Name')).toHaveValue('The well');
    await tracker.choose('f', 'mother of');
    await expect(page.getByRole('list', { name: 'Foes' })).toContainText('Mother');
    await use('Treasure');
    await press('Enter', 'ControlOrMeta+7');
    await use('Start the fight');
  });

  await test.step('a spell, the Horror’s fall and the loot', async () => {
    // The heroes and the dice are drawn, so any number of rolls may follow from a turn or a spell.
    async function applyAll() {
      await app.saved();
      while (await tracker.prompt().isVisible()) await tracker.play('Shift+Enter');
    }
    await expect(tracker.rows()).toHaveCount(6);
    await applyAll();
    while (!(await tracker.acting().innerText()).includes('Edane')) {
      await tracker.play('n');
      await applyAll();
    }
    await tracker.aim('Mother');
    await press('l');
    await page.getByRole('dialog', { name: 'Edane casts a spell' }).waitFor();
    await tracker.play('l');
    await applyAll();
    await expect(tracker.log()).toContainText(/Edane.*against 4/);
    if (
      await tracker
        .rows()
        .filter({ hasText: 'Mother', hasNotText: /Incapacitated|Bleeding|Dead/ })
        .count()
    ) {
      await tracker.aim('Mother');
      await tracker.damage(90);
      await applyAll();
    }
    await press('Shift+e');
    await use('Share out the loot');
    await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
    await tracker.play('Enter');
    expect(Object.values((await app.saved()).treasures)[0].bearer).not.toBeNull();
  });

  await test.step('the recap, on paper', async () => {
    await press('ControlOrMeta+7');
    await use('End the game session');
    await expect(page.getByRole('dialog').getByRole('spinbutton').first()).toBeFocused();
    await tracker.play('Enter');
    const file = join(app.temp, 'evening.pdf');
    await app.chooseInDialogs(file);
    await use('Print or save as PDF');
    await use('Save as PDF…', page);
    await expect(page.getByText(`PDF saved: ${file}`)).toBeVisible();
    expect((await readPdf(file)).text).toMatch(/The well.*Edane: 2 XP/s);
  });
});

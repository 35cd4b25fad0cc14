import { demoCampaign } from '@shared/demo/demo';
import { expect, test } from './support/app';
import { settle } from './support/tour';

test('a sheet is typed in, and the demo’s chase left, resumed and looted, with few keys', async ({ app }) => {
  const page = await app.open(demoCampaign('savage_of_legend', 'en'));
  const button = (name) => page.getByRole('button', { name, exact: true });
  /** Presses keys once the thing that takes them is there. */
  async function at(taker, ...keys) {
    await taker.waitFor();
    for (const key of keys) {
      await page.keyboard.press(key);
      await settle(page);
    }
  }

  await at(button('Start the game session'), 'ControlOrMeta+Enter');
  for (const scene of ['The Last Ferry', 'She Who Keeps the Water', 'Midnight in the Belfry'])
    await at(page.getByRole('article', { name: scene }), 'ArrowRight');
  await at(button('Start'), 'd');
  await button('Round 1').waitFor();
  await button('The Last Ferry').click();
  await button('Back to “Chase”').click();
  await at(page.getByRole('dialog').getByRole('region', { name: 'Chase' }), 'Escape');
  await page.getByRole('button', { name: /^A Barge in the Mist/ }).click();
  await at(button('Turn into a fight'), 'f');
  await at(button('Add foes'), 'Shift+e');
  await at(button('Summary of the fight'), 'Shift+e');
  await at(page.getByRole('dialog', { name: 'End the game session' }), 'Escape', 'ControlOrMeta+2');

  await at(button('New character'), 'n');
  await at(page.getByRole('menu'), 'ArrowDown', 'Enter');
  const race = page.getByRole('combobox', { name: 'Race' });
  await race.waitFor();
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toBeFocused();
  await at(race, 'Enter');
  await expect(race).toBeFocused();
  const dieOf = (name) => page.getByRole('radiogroup', { name }).getByRole('radio', { checked: true });
  await dieOf('Agility').focus();
  await at(race, '8', 'Tab', '1', '2', 'Tab', '1', '0');
  for (const [trait, die] of Object.entries({ Agility: 'd8', Smarts: 'd12', Spirit: 'd10' }))
    await expect(dieOf(trait)).toHaveAccessibleName(die);
  await at(race, 'ControlOrMeta+p');
  await expect(button('Save as PDF…')).toBeVisible();
});

test('Tab starts in the screen after a dialog that a key opened', async ({ app }) => {
  const page = await app.open(demoCampaign('savage_of_legend', 'en'));
  await page.getByRole('button', { name: 'Start the game session' }).waitFor();
  await page.keyboard.press('?');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.keyboard.press('Tab');
  await expect(page.getByRole('main').locator(':focus')).toHaveCount(1);
});

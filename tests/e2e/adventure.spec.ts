import { join } from 'node:path';
import { standardRulebook } from '@shared/rules/content/rulebook';
import { generateNpc } from '@shared/tools/generate/npc';
import { openTable } from '../unit/support/table';
import { expectAccessible } from './support/access';
import { expect, test } from './support/app';
import { readPdf } from './support/pdf';

const MOST_ACTIONS = 10;
const DISCIPLINES = ['warrior', 'archer', 'wizard', 'thief', 'troubadour'];

test('five heroes get a printed evening in ten actions, and play its first scene', async ({ app }) => {
  test.slow();
  const table = openTable();
  const heroes = DISCIPLINES.map((discipline, seed) => ({
    ...generateNpc({ seed, discipline, circle: 2, wildCard: true }, standardRulebook()),
    role: 'hero',
  }));
  table.run('character.add', { characters: heroes });
  const page = await app.open(table.campaign);
  const file = join(app.temp, 'booklet.pdf');
  await app.chooseInDialogs(file);
  await page.evaluate(() => {
    window.actions = 0;
    for (const type of ['keydown', 'pointerdown']) addEventListener(type, () => window.actions++, true);
  });

  const [main, dialog] = [page.getByRole('main'), page.getByRole('dialog')];
  await page.getByRole('navigation').getByRole('button', { name: 'Game sessions' }).click();
  await main.getByRole('button', { name: 'Invent an evening' }).last().click();
  await dialog.getByText('4 scenes').click();
  await dialog.getByText('Hard', { exact: true }).click();
  await dialog.getByLabel('Seed', { exact: true }).fill('7');
  await page.keyboard.press('Enter');
  await expect(dialog.getByText(/^Hard · /)).toBeAttached({ timeout: 40_000 });
  await expectAccessible(page);
  const title = await dialog.getByRole('heading', { level: 2 }).last().innerText();
  await dialog.getByRole('button', { name: 'Keep the evening' }).click();
  await main.getByRole('button', { name: 'Print or save as PDF' }).first().click();
  await page.getByRole('button', { name: 'Save as PDF…' }).click();
  await expect(page.getByText(`PDF saved: ${file}`)).toBeVisible({ timeout: 30_000 });
  // Filling in the seed is one more.
  expect((await page.evaluate(() => window.actions)) + 1).toBeLessThanOrEqual(MOST_ACTIONS);

  const [{ name, scenes }] = Object.values((await app.saved()).sessions);
  expect([name, scenes.length]).toEqual([title, 4]);
  const { text } = await readPdf(file);
  for (const words of [title, 'The truth', ...[...scenes, ...heroes].map((one) => one.name)])
    expect(text.replaceAll('ʼ', '’')).toContain(words);

  await main.getByRole('button', { name: 'Start the game session' }).click();
  const clue = main.getByRole('checkbox', { name: 'Clue found' }).first();
  await expect(main.getByRole('button', { name: 'Scene played' })).toHaveAttribute('aria-keyshortcuts');
  await clue.check();
  const opened = app.electron.waitForEvent('window');
  await page.keyboard.press('1');
  const players = (await opened).locator('body');
  await expect(players).toContainText(scenes[0].notes.slice(2, 40));
  await expect(players).not.toContainText('What is going on');
  await page.keyboard.press('s');
  await expect(main.getByRole('textbox', { name: 'Title of the scene' })).toHaveValue(scenes[1].name);
  const [played] = Object.values((await app.saved()).sessions)[0].scenes;
  expect([played.played, played.notes.includes('- [x]')]).toEqual([true, true]);
});

test('a draft whose fights are balanced can be drawn again', async ({ app }) => {
  test.slow();
  // So weak a party that the villain keeps out of the fight, which its scene must then say.
  const table = openTable();
  const hero = generateNpc(
    { seed: 1, discipline: 'troubadour', circle: 1, wildCard: true },
    standardRulebook(),
  );
  table.run('character.add', { characters: [{ ...hero, role: 'hero' }] });
  const page = await app.open(table.campaign);
  await page.getByRole('navigation').getByRole('button', { name: 'Game sessions' }).click();
  await page.getByRole('main').getByRole('button', { name: 'Invent an evening' }).last().click();
  const dialog = page.getByRole('dialog');
  const keep = dialog.getByRole('button', { name: 'Keep the evening' });
  // The fight is not at the same scene in every story.
  for (let draws = 0; draws < 10; draws++) {
    await expect(keep).toBeEnabled({ timeout: 40_000 });
    await page.keyboard.press('r');
  }
  await expect(keep).toBeEnabled({ timeout: 40_000 });
  expect(app.log()).not.toContain('error');
});

test('two Enters end a passage or a list of clues, so that what follows is not read aloud', async ({
  app,
}) => {
  const page = await app.create();
  await app.run('session.create', { name: 'The marsh' });
  await page.getByRole('navigation').getByRole('button', { name: 'Game sessions' }).click();
  await page.getByRole('button', { name: 'Add a scene' }).click();
  await page.keyboard.type('Mist\n');
  await expect(page.locator('.cm-content')).toBeFocused();
  await page.keyboard.type('> The mist parts.\nA bell.\n\n- [ ] The key is wet.\n\nAgility -2 or 2d6 damage');
  await page.keyboard.press('Escape');
  await expect
    .poll(async () => Object.values((await app.saved()).sessions)[0].scenes.at(-1).notes)
    .toBe('> The mist parts.\n> A bell.\n\n- [ ] The key is wet.\n\nAgility -2 or 2d6 damage');
});

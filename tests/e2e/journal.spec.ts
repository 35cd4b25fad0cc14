import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { firstTipOf } from './support/access';
import { expect, test } from './support/app';

const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);

const openJournal = (page) => page.getByRole('navigation').getByRole('button', { name: 'Journal' }).click();
const editorOf = (page, name = 'Text') => page.getByRole('textbox', { name, exact: true });

test('a link is completed, survives renaming, and is reported when its target is deleted', async ({
  app,
}) => {
  const page = await app.create();
  const haven = await app.run('note.create', { name: 'Éperon', kind: 'place', body: 'A town on a cliff.' });
  await openJournal(page);
  await page.getByRole('button', { name: 'New note' }).click();
  await page.getByRole('menuitem', { name: 'Plot' }).click();
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
  await page.keyboard.type('The toll');
  await page.keyboard.press('Enter');
  await editorOf(page).pressSequentially('Pay 2d6+1 at @epe');
  await expect(page.getByRole('option', { name: 'Éperon Place' })).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.press('Enter');
  await page.keyboard.type(' or use [[wood sk');
  await page.getByRole('option', { name: 'Wood Skin' }).click();
  await expect(editorOf(page)).toHaveText('Pay 2d6+1 at Éperon or use Wood Skin');
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: '2d6+1' }).click();
  await expect.poll(async () => (await app.saved()).log[0]?.events[0].notation).toBe('2d6+1');

  await app.run('thing.rename', { kind: 'note', id: haven, name: 'Haven' });
  const link = page.getByRole('link', { name: 'Haven' });
  expect(await firstTipOf(link)).toContain('A town on a cliff.');
  await link.click();
  await expect(page.getByRole('region', { name: 'Mentioned in' })).toContainText('The toll');

  await page.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(page.getByText('“Haven” is in the bin. Mentioned in: The toll.')).toBeVisible();
  await page.getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByRole('option', { name: 'Haven' })).toBeVisible();
});

test('Enter takes the link that fits the last letter and Escape leaves, however soon they follow', async ({
  app,
}) => {
  const page = await app.create();
  for (const name of ['Elm', 'Ember', 'Toll']) await app.run('note.create', { name });
  await openJournal(page);
  await page.getByRole('option', { name: 'Toll' }).click();
  await page.keyboard.press('e');
  await editorOf(page).pressSequentially('@e');
  await expect(page.getByRole('listbox', { name: 'Possible links' })).toContainText('Ember');
  await editorOf(page).evaluate(async (editor) => {
    document.execCommand('insertText', false, 'mb');
    await Promise.resolve();
    editor.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true }));
  });
  await expect(editorOf(page)).toHaveText('Ember');

  await page.keyboard.type(' @e');
  await expect(page.getByRole('listbox', { name: 'Possible links' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('listbox', { name: 'Possible links' })).toBeHidden();
  await editorOf(page).evaluate(async (editor) => {
    document.execCommand('insertText', false, 'qq@');
    await Promise.resolve();
    editor.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true, cancelable: true }));
  });
  await expect(editorOf(page)).toBeHidden();
});

test('the editor shades all that is hidden, and draws only the links in view', async ({ app }) => {
  const page = await app.create();
  const haven = await app.run('note.create', { name: 'Haven' });
  await app.run('note.create', { name: 'Toll', body: 'Pay **well**, %%he lies%% and go.' });
  await app.run('note.create', { name: 'Road', body: `[[${haven} Old]] `.repeat(5000).trim() });
  const secrets = editorOf(page).locator('.secret');
  await openJournal(page);
  await page.getByRole('option', { name: 'Toll' }).click();
  await page.keyboard.press('e');
  await expect(editorOf(page).locator('.strong')).toHaveText('**well**');
  await page.keyboard.type(' %%Or');
  await expect(secrets).toHaveText(['%%he lies%% and go. %%Or']);
  await page.keyboard.type('%%');
  await expect(secrets).toHaveText(['%%he lies%%', '%%Or%%']);
  await page.keyboard.press('ControlOrMeta+a');
  await page.getByRole('button', { name: 'Secret passage' }).click();
  await expect(editorOf(page)).toHaveText('%%Pay **well**, he lies and go. Or%%');

  await page.getByRole('option', { name: 'Road' }).click();
  await page.keyboard.press('e');
  await page.keyboard.press('Backspace');
  await expect(editorOf(page).locator('.mention').last()).toHaveText('Haven');
  expect(await editorOf(page).locator('.mention').count()).toBeLessThan(2000);
  await expect
    .poll(async () => Object.values((await app.saved()).notes).at(-1).body)
    .toBe(`[[${haven} Old]] `.repeat(4999));
});

test('a note made from a link shows its opening, and one Undo takes back both', async ({ app }) => {
  const page = await app.create();
  await app.run('note.create', { name: 'Road' });
  const notes = async () => Object.values((await app.saved()).notes);
  await openJournal(page);
  await page.getByRole('option', { name: 'Road' }).click();
  await page.keyboard.press('e');
  await editorOf(page).pressSequentially('To [[Zorn');
  await page.getByRole('option', { name: 'Create the note “Zorn”' }).click();
  await expect(editorOf(page)).toHaveText('To Zorn');
  await page.keyboard.press('Escape');
  await expect.poll(notes).toMatchObject([{ body: expect.stringContaining('[[note-') }, { name: 'Zorn' }]);
  const [, { id }] = await notes();

  await app.ask('campaign.undo');
  await expect.poll(notes).toMatchObject([{ name: 'Road', body: '' }]);
  await app.ask('campaign.redo');
  await app.run('note.edit', { id, change: { body: 'A **drowned** town.' } });
  await page.locator('.reading [data-link]').hover();
  await expect(page.getByText('A drowned town.').last()).toBeVisible();
});

test('text is kept when another note is opened, or the app closed, straight after typing', async ({
  app,
}) => {
  const page = await app.create();
  await app.run('note.create', { name: 'First' });
  await app.run('note.create', { name: 'Second' });
  await openJournal(page);
  for (const name of ['First', 'Second']) {
    await page.getByRole('option', { name }).click();
    await page.keyboard.press('e');
    await editorOf(page).pressSequentially(`${name} text`);
  }
  await page.keyboard.press('ControlOrMeta+j');
  await expect(editorOf(page, 'Quick note')).toBeFocused();
  await page.keyboard.type('The ferry sank');
  await app.restart();
  const bodies = Object.values((await app.saved()).notes).map((note) => note.body);
  expect(bodies).toEqual(['First text', 'Second text', 'The ferry sank']);
});

test('each game’s demo opens from the welcome screen, as a copy with its pictures', async ({ app }) => {
  const page = await app.launch();
  const tryDemo = page.getByRole('button', { name: 'Try the demo' });
  await page.getByRole('radio', { name: /^Roll for Shoes/ }).check();
  await tryDemo.click();
  await expect(page.getByRole('main')).toContainText('Biscuit the goat');
  await app.ask('campaign.close');
  await page.getByRole('radio', { name: /^Savage of Legend/ }).check();
  await tryDemo.click();
  await openJournal(page);
  await expect(page.getByRole('img', { name: /^The lake/ })).toHaveJSProperty('naturalWidth', 1200);
  expect(readdirSync(join(app.folder, 'The Bell Under the Lake.pictures'))).toHaveLength(3);
});

test('a picture is copied beside the campaign, and leaves with the exported journal', async ({ app }) => {
  const page = await app.create();
  await app.run('note.create', { name: 'Map' });
  await openJournal(page);
  await page.getByRole('option', { name: 'Map' }).click();
  async function choose(name, bytes) {
    writeFileSync(join(app.temp, name), bytes);
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Add a picture' }).click();
    await (await chooser).setFiles(join(app.temp, name));
  }
  await choose('words.png', 'no picture');
  await expect(page.getByText('“words.png” is not a PNG, JPEG, WebP or GIF picture.')).toBeVisible();
  await choose('map.png', PIXEL);
  await expect(page.getByRole('button', { name: 'Enlarge' }).locator('img')).toHaveJSProperty(
    'naturalWidth',
    1,
  );
  const [{ picture }] = Object.values((await app.saved()).notes);
  expect(readFileSync(join(app.folder, 'Test.pictures', picture))).toEqual(PIXEL);

  await app.run('note.create', { name: 'Old', body: '![Old](gone.png "Title")' });
  await app.chooseInDialogs(app.temp);
  await page.getByRole('button', { name: 'Import, export, check' }).click();
  await page.getByRole('menuitem', { name: 'Export as Markdown' }).click();
  await expect(page.getByText('Journal exported')).toBeVisible();
  await expect(page.getByText('Picture not found: Old (gone.png).')).toBeVisible();
  expect(readdirSync(join(app.temp, 'Test - Journal'), { recursive: true }).sort()).toEqual([
    'Lore',
    join('Lore', 'Map.md'),
    join('Lore', 'Old.md'),
    'pictures',
    join('pictures', picture),
  ]);
});

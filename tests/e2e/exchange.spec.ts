import { mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { noteSchema } from '@shared/document/journal-schema';
import { standardRulebook } from '@shared/rules/content/rulebook';
import { generateNpc } from '@shared/tools/generate/npc';
import { openTable } from '../unit/support/table';
import { App, expect, test } from './support/app';

const BLOCKS = `Toll Ogre (WC)
Attributes: Agility d6, Smarts d4, Spirit d6, Strength d12+2, Vigor d10
Skills: Fighting d8, Athletics d6
Pace: 7; Parry: 6; Toughness: 12 (1)
Gear: Gatepost (Str+d8)

Chien de péage
Attributs : Agilité d8, Intellect d4, Âme d6, Force d6, Vigueur d6
Compétences : Combat d6
Allure : 8 ; Parade : 5 ; Résistance : 4`;

async function openExchange(page) {
  await page.getByRole('button', { name: 'Campaign and settings' }).click();
  await page.getByText('Import and export').click();
}

test('pasted blocks are previewed, imported in one step, and copied out again', async ({ app }) => {
  const page = await app.create();
  await openExchange(page);
  await page.getByLabel('Stat blocks to import').fill(BLOCKS);
  const reading = page.getByRole('region', { name: 'Reading' });
  await page.getByRole('button', { name: 'Previous creature' }).click();
  await expect(reading).toContainText('12 (1)');
  await expect(reading).toContainText('Athletics: a SWADE skill');
  await page.getByRole('button', { name: 'Import 2 stat blocks' }).click();
  await expect(page.getByText('Chien de péage')).toBeVisible();

  await page.getByRole('button', { name: 'More actions' }).first().click();
  await page.getByText('Copy the stat block as text').click();
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toContain('Toughness: 12 (1)');

  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(async () => (await app.saved()).characters).toEqual({});
});

test('every part of a paste is accounted for, corrected in place, and outlasts a crash', async ({ app }) => {
  let page = await app.create();
  await openExchange(page);
  const source = () => page.getByLabel('Stat blocks to import');
  const marked = (status) => source().locator(`[data-status=${status}]`);
  const reading = () => page.getByRole('region', { name: 'Reading' });
  const press = (key) => page.keyboard.press(`ControlOrMeta+${key}`);
  await source().fill(`Weir Eel
Attributes: Agility d8, Smarts d4, Spirit d6, Strength d6, Vigor d6
Skills: Fighting d6
Pace: 6; Parry: 5; Toughness: 5
A wicker trap

Weir Keeper
Attributes: Agility d6, Smarts d6, Spirit d6, Strength d6, Vigor d8
Skills: Notice d8
Pace: 6; Parry: 2; Toughness: 6`);
  await expect(marked('leftOver')).toHaveText(['A wicker trap']);
  await expect(reading()).toContainText('1 other creature needs checking');
  await expect(reading()).not.toContainText('no doubt');

  await press('g');
  await expect(page.getByRole('region', { name: 'Chosen part' })).toContainText('Left over');
  await press('i');
  await page.keyboard.type('gear');
  await page.keyboard.press('Enter');
  await expect(reading()).toContainText('Everything was read with no doubt');
  await expect(source()).toBeFocused();
  await press('z');
  await expect(marked('leftOver')).toHaveCount(1);
  await marked('leftOver').click();
  await page.getByRole('button', { name: 'Read as' }).click();
  await page.getByRole('option', { name: 'Gear' }).click();
  const wildCard = reading().getByRole('switch', { name: 'Wild Card' });
  await wildCard.click();
  await press('z');
  await expect(wildCard).not.toBeChecked();
  await press('Shift+z');

  // Corrections follow their creature through an edit, a join and a split.
  await source().getByText('Weir Eel').click();
  await page.keyboard.press('Home');
  await page.keyboard.type('Old ');
  await source().getByText('Weir Keeper').click();
  await page.getByRole('button', { name: 'Join' }).click();
  await expect(page.getByRole('button', { name: 'Import 1 stat block' })).toBeVisible();
  await press('b');
  await expect(page.getByRole('button', { name: 'Import 2 stat blocks' })).toBeVisible();
  await reading().getByLabel('Name').fill('Sluice Keeper');

  // Far more than a form's field holds.
  await source().click();
  await press('End');
  await app.electron.evaluate(({ clipboard }) => clipboard.writeText('\n'.repeat(12_000)));
  await press('v');
  await expect
    .poll(() => readFileSync(join(app.profile, 'settings.json'), 'utf8').length)
    .toBeGreaterThan(24_000);
  const killed = app.electron.waitForEvent('close');
  await app.electron.evaluate(({ app }) => void setImmediate(() => app.exit())).catch(() => {});
  await killed;
  page = await app.launch();
  await page.getByRole('button', { name: 'Import 2 stat blocks' }).click();
  await expect
    .poll(async () => Object.values((await app.saved()).characters))
    .toMatchObject([
      { name: 'Old Weir Eel', wildCard: true, notes: '', possessions: [{ name: 'A wicker trap' }] },
      { name: 'Sluice Keeper', wildCard: false },
    ]);
  await openExchange(page);
  await expect(page.getByText('Paste a stat block, or drop a file')).toBeVisible();

  // In a long paste, keys go to their creature at once, and a new creature is found at the next pause.
  await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), `${BLOCKS}\n\n`.repeat(30));
  await source().click();
  await press('v');
  await page.keyboard.type('Mole\nAgility d4, Strength d4, Vigor d4');
  await expect(reading().getByLabel('Name')).toHaveValue('Mole');
  await expect(page.getByRole('button', { name: 'Import 61 stat blocks' })).toBeVisible();
});

test('a campaign and a pack go to a fresh profile with equal data and their pictures', async ({ app }) => {
  const table = openTable();
  const npcs = [1, 2].map((seed) => ({
    ...generateNpc({ seed }, standardRulebook()),
    picture: `face${seed}.png`,
  }));
  const [first] = table.run('character.add', { characters: npcs });
  const page = await app.open(table.campaign);
  const pictures = join(app.folder, 'Prepared.pictures');
  const face = readFileSync(new URL('../../resources/icons/icon.png', import.meta.url));
  mkdirSync(pictures, { recursive: true });
  for (const { picture } of npcs) writeFileSync(join(pictures, picture), face);

  await openExchange(page);
  await page.getByRole('tab', { name: 'Export' }).click();
  await app.chooseInDialogs(join(app.temp, 'whole.zip'));
  await page.getByRole('button', { name: 'Export the campaign' }).click();
  await expect(page.getByText('“whole.zip” is saved.')).toBeVisible();
  await page.getByRole('button', { name: 'Add to the pack' }).click();
  await page.getByRole('option', { name: npcs[0].name }).click();
  await app.chooseInDialogs(join(app.temp, 'pack.zip'));
  await page.getByRole('button', { name: 'Export the pack' }).click();
  await expect(page.getByText('“pack.zip” is saved.')).toBeVisible();
  const original = await app.saved();
  await app.quit();

  const fresh = new App();
  try {
    const other = await fresh.create({ name: 'Other' });
    const choose = async (name) => {
      await fresh.chooseInDialogs(join(app.temp, name));
      await other.getByRole('button', { name: 'Choose a file' }).click();
    };
    await openExchange(other);
    await choose('pack.zip');
    await other.getByRole('button', { name: 'Import 1 item' }).click();
    await expect
      .poll(async () => (await fresh.saved()).characters)
      .toEqual({ [first]: original.characters[first] });
    expect(readFileSync(join(fresh.folder, 'Other.pictures/face1.png'))).toEqual(face);

    await choose('whole.zip');
    await other.getByRole('button', { name: 'Import and open' }).click();
    await expect.poll(() => fresh.saved()).toEqual(original);
    expect(readFileSync(join(fresh.folder, 'Test.pictures/face2.png'))).toEqual(face);
    expect(fresh.errors).toEqual([]);
  } finally {
    await fresh.dispose();
  }
});

test('a long export shows its progress and can be cancelled, and a missing picture is named', async ({
  app,
}) => {
  const id = 'note-aaaaaaaaaaaa';
  const names = Array.from({ length: 60 }, (_, index) => `map${index}.png`);
  const body = [...names, 'lost.png'].map((name) => `![](${name})`).join('\n');
  const notes = { [id]: noteSchema.parse({ id, name: 'Atlas', body }) };
  const page = await app.open({ ...openTable().campaign, notes });
  const [pictures, out] = [join(app.folder, 'Prepared.pictures'), join(app.temp, 'out')];
  for (const folder of [pictures, out]) mkdirSync(folder);
  for (const name of names) {
    writeFileSync(join(pictures, name), '');
    truncateSync(join(pictures, name), 15e6);
  }

  await openExchange(page);
  await page.getByRole('tab', { name: 'Export' }).click();
  await app.chooseInDialogs(join(out, 'Atlas'));
  await page.getByRole('button', { name: 'Export the campaign' }).click();
  const meter = page.getByRole('meter', { name: 'Exporting “Atlas.zip”' });
  await expect(meter).toContainText('/ 900 MB');
  await expect(app.ask('exchange.exportCampaign')).rejects.toThrow('already under way');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(meter).toBeHidden();
  expect(readdirSync(out)).toEqual([]);

  for (const name of names) truncateSync(join(pictures, name), 1);
  await page.getByRole('button', { name: 'Export the campaign' }).click();
  const lacks = 'The archive lacks 1 picture: Atlas (lost.png).';
  await expect(page.getByText(`“Atlas.zip” is saved. ${lacks}`)).toBeVisible();
  await page.getByRole('tab', { name: 'Import' }).click();
  await app.chooseInDialogs(join(out, 'Atlas.zip'));
  await page.getByRole('button', { name: 'Choose a file' }).click();
  await expect(page.getByRole('note').filter({ hasText: lacks })).toBeVisible();
});

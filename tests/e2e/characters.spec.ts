import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/access';
import { expect, test } from './support/app';
import { button, only, openCharacters, pick, setDice, stat, step, tab, typeIn } from './support/characters';

async function rollsMade(app) {
  const { prompts, results } = (await app.saved()).table;
  return prompts.length + results.length;
}

test('a hero is built by the rules and advances to Circle 6', async ({ app }) => {
  let page = await openCharacters(app);
  await button(page, 'Build a hero').click();
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toBeFocused();
  await page.keyboard.type('Hruna');
  await button(page, 'Troll').click();
  await page.getByRole('radio', { name: /Mountain/ }).click();

  await step(page, 'Discipline');
  await button(page, 'Warrior').click();
  await expect(page.getByText('Warrior, at creation, needs: Melee Weapons d8.')).toBeVisible();
  await button(page, 'Buy the prerequisites').click();
  await expect(button(page, 'Warrior').getByRole('img', { name: 'Melee Weapons d8: met' })).toBeVisible();

  await step(page, 'Traits');
  await setDice(page, { Agility: 'd8', Smarts: 'd6', Spirit: 'd6', Strength: 'd8' });
  await setDice(page, {
    Notice: 'd6',
    Intimidation: 'd6',
    Climbing: 'd8',
    'Ranged Weapons': 'd8',
    Stealth: 'd8',
  });
  await expect(page.getByText('1 Legend point overspent at creation.')).toBeVisible();
  await setDice(page, { Stealth: 'd6' });
  await page.getByLabel('Add a Knowledge').fill('tattooing');
  await page.keyboard.press('Enter');

  await step(page, 'Edges and Hindrances');
  await pick(page, 'Hindrance', 'heroic');
  await page.getByRole('radio', { name: 'Talents' }).click();
  await button(page, 'Buy: Wood Skin').click();

  await step(page, 'Gear');
  await pick(page, 'Buy', 'battle axe');
  await pick(page, 'Buy', 'leather');
  await expect(page.getByRole('spinbutton', { name: 'Silver pieces' })).toHaveValue('32');
  await expect(page.getByText('Complete, and within the rules.')).toBeVisible();

  await tab(page, 'Advancement');
  const reach = async (circle) => {
    await button(page, /^Next Circle/).click();
    await expect(page.getByText(`Circle ${circle + 1} in 5 XP`)).toBeVisible();
  };
  await reach(2);
  await setDice(page, { Vigor: 'd8' });
  await reach(3);
  await setDice(page, { Spirit: 'd8' });
  await expect(page.getByText('Spirit, at Circle 3, needs: only one Attribute a Rank.')).toBeVisible();
  await button(page, 'Take back: Spirit d8').click();
  await expect(button(page, /rules? broken/)).toBeHidden();
  await setDice(page, { 'Melee Weapons': 'd10' });
  await reach(4);
  await page.getByRole('radio', { name: 'Edges' }).click();
  await button(page, 'Buy: Trademark Weapon').click();
  await expectAccessible(page, 'choosing a weapon');
  await page.getByRole('option', { name: 'Battle Axe' }).click();
  await reach(5);
  await expect(button(page, 'Buy: Block')).toBeHidden();
  await expectAccessible(page, 'training');
  await button(page, 'Finish the training').click();
  await button(page, 'Buy: Block').click();
  await reach(6);
  await page.getByRole('radio', { name: 'Talents' }).click();
  await button(page, 'Buy: Durability').click();
  await expect(button(page, /rules? broken|choices? left/)).toBeHidden();

  page = await app.restart();
  await tab(page, 'Sheet');
  await expect(page.getByText('Troll · Warrior · Circle 6 · Journeyman')).toBeVisible();
  await expect(page.getByRole('slider', { name: 'Karma' })).toHaveAttribute('aria-valuenow', '6');
  await expect(page.getByRole('slider', { name: 'Wounds' })).toHaveAttribute('aria-valuemax', '4');
  const toughness = page.locator('.stat', { hasText: 'Toughness' });
  await expect(toughness).toHaveText(/^\s*8/);
  await button(page, 'Use: Wood Skin').click();
  await expect(toughness).toHaveText(/^\s*10/);
  await toughness.getByText('10').hover();
  await expect(page.getByRole('tooltip')).toContainText(/Half Vigor.*Size.*Wood Skin.*Armor/s);
  await expect(page.getByRole('slider', { name: 'Karma' })).toHaveAttribute('aria-valuenow', '5');
  await button(page, 'Melee Weapons d10').click();
  await expect.poll(() => rollsMade(app)).toBe(1);
});

test('the generator keeps what is locked, grows the same person, and makes a band', async ({ app }) => {
  const page = await openCharacters(app);
  await button(page, 'Generate an NPC').last().click();
  const name = page.getByRole('textbox', { name: 'Name', exact: true });
  const secret = page.getByRole('article').getByRole('paragraph').nth(4);
  await page.getByRole('combobox', { name: 'Race' }).selectOption({ label: 'Dwarf' });
  await page.getByRole('combobox', { name: 'Discipline' }).selectOption({ label: 'Wizard' });
  await button(page, 'Lock: Secret').click();
  const first = { name: await name.inputValue(), secret: await secret.innerText() };
  await page.keyboard.press('r');
  await page.keyboard.press('r');
  await expect(name).not.toHaveValue(first.name);
  await expect(secret).toHaveText(first.secret);
  await page.getByRole('group', { name: 'Recent draws' }).getByText(first.name).first().click();
  await page.getByRole('slider', { name: 'Circle' }).fill('12');
  await expect(name).toHaveValue(first.name);
  await expect(page.getByRole('article')).toContainText(/Dwarf · Wizard.* · Circle\s12/);

  await page.getByRole('spinbutton', { name: 'Band' }).fill('3');
  await page.keyboard.press('Tab');
  await button(page, /^Keep all 3/).click();
  const list = page.getByRole('listbox', { name: 'Characters' }).getByRole('option');
  await expect(list).toHaveCount(3);
  await button(page, 'More actions').click();
  await page.getByRole('menuitem', { name: 'Duplicate' }).click();
  await expect(list).toHaveCount(4);
  await page.getByRole('searchbox', { name: 'Search' }).fill(`${first.name} copy`);
  await expect(list).toHaveCount(1);
});

test('a sheet is typed in, and its rider gets a mount', async ({ app }) => {
  const page = await openCharacters(app);
  await button(page, 'Type in an existing sheet').click();
  await page.getByRole('combobox', { name: 'Discipline' }).selectOption({ label: 'Cavalryman' });
  await page.getByRole('spinbutton', { name: 'Circle' }).fill('7');
  await setDice(page, { Spirit: 'd8', Riding: 'd10', 'Melee Weapons': 'd8' });
  await pick(page, 'Talent', 'durability mount');
  await pick(page, 'Add without paying', 'rapier');
  await tab(page, 'Sheet');
  await expect(page.locator('.stat', { hasText: 'Parry' })).toHaveText(/^\s*7/);
  await expect(button(page, /rules? broken|choices? left/)).toBeHidden();
  expect((await only(app)).build).toMatchObject({ xp: 30, trainedRank: 2, purchases: [] });

  await button(page, 'Mount').click();
  await page.getByRole('group', { name: 'From the bestiary' }).getByRole('option').first().click();
  await page.getByRole('listbox', { name: 'Characters' }).getByRole('option').nth(1).click();
  await expect(page.getByText('Mount of')).toBeVisible();
  await expect(page.getByRole('slider', { name: 'Wounds' })).toHaveAttribute('aria-valuemax', '1');
});

test('a free stat block is written, and bad damage is explained', async ({ app }) => {
  const page = await openCharacters(app);
  await button(page, 'Write a free stat block').click();
  await setDice(page, { Strength: 'd12+1' });
  await pick(page, 'Ability', 'size');
  await expect(page.getByRole('spinbutton', { name: 'Toughness' })).toHaveValue('6');
  await page.getByRole('spinbutton', { name: 'Parry' }).fill('9');
  await button(page, 'Attack').click();
  const damage = page.getByRole('textbox', { name: 'Damage' });
  await damage.fill('lots');
  await expect(page.getByRole('alert')).toContainText('Str+d6');
  await damage.fill('Str+d8');
  await tab(page, 'Sheet');
  await expect(button(page, 'Damage: Bite')).toHaveText('d12+d8+1');
  await expect(page.locator('.stat', { hasText: 'Parry' })).toHaveText(/^\s*9/);
});

test('a human takes Versatility and a second discipline, and trains under a ghost master', async ({
  app,
}) => {
  const page = await openCharacters(app);
  await typeIn(page, 'Ysane', {
    discipline: 'Scout',
    circle: 6,
    dice: { Spirit: 'd12', Vigor: 'd6', Notice: 'd6', 'Ranged Weapons': 'd8' },
  });
  await tab(page, 'Advancement');
  await page.getByRole('spinbutton', { name: 'Experience' }).fill('40');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Training for the Rank of Warden')).toBeVisible();
  await page.getByRole('radio', { name: 'Talents' }).click();
  await expect(button(page, 'Buy: Trap Initiative')).toBeVisible();
  await expect(button(page, 'Buy: Wood Skin')).toBeHidden();
  await page.getByRole('radio', { name: 'Edges' }).click();
  await button(page, 'Buy: Versatility').click();
  await page.getByRole('radio', { name: 'Talents' }).click();
  await button(page, 'Buy: Wood Skin').click();
  await page.getByRole('radio', { name: 'Disciplines' }).click();
  await button(page, 'Buy: Archer').click();
  await expect(page.getByText('Human · Scout / Archer · Circle 9 · Journeyman')).toBeVisible();
  await expect(button(page, /rules? broken/)).toBeHidden();

  await button(page, 'One day (8 h)').click();
  await expect(page.getByText(/To be finished by/)).toBeVisible();
  await button(page, 'Call a ghost master').click();
  await expect.poll(async () => (await only(app)).orichalcum).toBe(-1);
  expect(await rollsMade(app)).toBe(1);
});

test('a magician who is built picks spells, and a non-adept an Edge', async ({ app }) => {
  const page = await openCharacters(app);
  await button(page, 'Build a hero').click();
  await button(page, 'Windling').click();
  await step(page, 'Discipline');
  await pick(page, 'Edge', 'noble');
  await step(page, 'Gear');
  await expect(page.getByRole('spinbutton', { name: 'Silver pieces' })).toHaveValue('360');
  await step(page, 'Discipline');
  await button(page, 'Illusionist').click();
  await button(page, 'Buy the prerequisites').click();
  await expect(page.getByText('3 first-Circle spells to choose.')).toBeVisible();
  await pick(page, 'Spell', 'light');
  await expect(page.getByText('2 first-Circle spells to choose.')).toBeVisible();
  await step(page, 'Traits');
  await setDice(page, { Strength: 'd8' });
  await expect(page.getByText('Strength cannot go above d6')).toBeVisible();
  expect(await only(app)).toMatchObject({ silver: 120, build: { swap: null, discipline: 'illusionist' } });
  await tab(page, 'Sheet');
  await expect(stat(page, 'Flying')).toHaveText('8');
});

test('every die of a sheet rolls, and what counts only at times is told', async ({ app }) => {
  const page = await openCharacters(app);
  await typeIn(page, 'Ssirak', {
    race: 'T’skrang',
    discipline: 'Weaponsmith',
    dice: { Spirit: 'd6', Forge: 'd6' },
  });
  await tab(page, 'Sheet');
  await expect(stat(page, 'Swimming')).toHaveText('6');
  await stat(page, 'Charisma').getByText('0').hover();
  await expect(page.getByRole('tooltip')).toContainText('Smith’s Word: Charisma +2 (word kept)');
  await button(page, 'Running d6').click();
  await expect(page.getByText(/Running: (7|8|9|10|11|12) squares in all/)).toBeVisible();
  await button(page, 'Damage: Tail Strike').click();
  await expect(page.getByText(/Tail Strike: \d+ damage/)).toBeVisible();
  await button(page, 'Adjust').click();
  await pick(page, 'Add an effect', 'Parry');
  await expect(stat(page, 'Parry')).toHaveText('3');
  await expectAccessible(page, 'adjustments');
});

test('a character is exported from their menu', async ({ app }) => {
  const page = await openCharacters(app);
  await typeIn(page, 'Oda', { discipline: 'Thief' });
  const file = join(app.temp, 'Oda.zip');
  await app.chooseInDialogs(file);
  await button(page, 'More actions').click();
  await page.getByRole('menuitem', { name: 'Export…' }).click();
  await expect.poll(() => existsSync(file)).toBe(true);
});

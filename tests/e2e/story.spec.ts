import { expect, test } from './support/app';
import { button } from './support/characters';
import { trackerOf } from './support/tracker';

const select = (within, name, label) =>
  within.getByRole('combobox', { name, exact: true }).selectOption({ label });
const visit = (page, screen) => page.getByRole('navigation').getByText(screen, { exact: true }).click();
const nameField = (page) => page.getByRole('textbox', { name: 'Name', exact: true });

/** Enough for the dice of any seed. */
const MOST_ATTACKS = 60;

async function generateAdept(page, name, race, discipline) {
  await button(page, /^Generate an NPC/)
    .first()
    .click();
  await select(page, 'Race', race);
  await select(page, 'Discipline', discipline);
  await page.getByRole('slider', { name: 'Circle' }).fill('5');
  await page.getByRole('radio', { name: 'Wild Card' }).click();
  await nameField(page).fill(name);
  await page.locator('[aria-keyshortcuts="K"]').click();
  await expect(page.getByRole('option', { name })).toContainText(new RegExp(`${race} · ${discipline}.*5`));
}

async function generateElemental(page, name) {
  await button(page, /^Generate a spirit/)
    .first()
    .click();
  await page.getByRole('combobox', { name: 'Kind' }).selectOption('Fire Elemental');
  await page
    .getByRole('radiogroup', { name: 'Power' })
    .getByRole('radio', { name: 'd8', exact: true })
    .click();
  // Gifts are drawn at random, and some would ask for rolls of their own in a fight.
  await button(page, /^Gifts$/).click();
  await page.getByRole('textbox', { name: 'True name' }).fill(name);
  await page.locator('[aria-keyshortcuts="K"]').click();
  await expect(page.getByRole('option', { name })).toContainText(/Fire Elemental.*d8/);
}

async function enlist(page, name, side) {
  await button(page, /^Add fighters/).click();
  await page.getByRole('dialog').getByRole('radio', { name: side }).click();
  await page.getByRole('dialog').getByRole('option', { name }).click();
  await expect(page.getByRole('list', { name: side }).getByRole('listitem', { name })).toBeVisible();
}

async function addPower(page, rank, power) {
  await button(page.getByRole('listitem', { name: `Rank ${rank}` }), 'Rulebook bonus').click();
  await page.getByRole('combobox', { name: 'Search' }).fill(power);
  await page.keyboard.press('Enter');
}

test('a GM generates, fights, designs a treasure, quits, and finds it all again', async ({ app }) => {
  test.slow();
  let page = await app.launch();
  const tracker = trackerOf(app);

  await test.step('a new campaign', async () => {
    await page.getByRole('textbox', { name: 'Campaign name' }).fill('Barsaive');
    await button(page, 'Create the campaign').click();
  });

  await test.step('a troll, a dwarf and an elemental', async () => {
    await visit(page, 'Characters');
    await generateAdept(page, 'Korrak', 'Troll', 'Sky Raider');
    await generateAdept(page, 'Thurin', 'Dwarf', 'Wizard');
    await visit(page, 'Spirits');
    await generateElemental(page, 'Cinderwing');
  });

  await test.step('an encounter on two sides', async () => {
    await visit(page, 'Encounters');
    await button(page, 'New encounter').last().click();
    await nameField(page).fill('Boarding');
    await enlist(page, 'Korrak', 'Heroes');
    await enlist(page, 'Thurin', 'Foes');
    await enlist(page, 'Cinderwing', 'Foes');
    await button(page, /^Deal the cards/).click();
    await expect(tracker.rows()).toHaveCount(3);
    const cards = (await tracker.rules()).fight.groups.map(({ card }) => card);
    expect(new Set(cards.filter(Number.isInteger)).size).toBe(3);
  });

  await test.step('attacks until one wounds, which is undone', async () => {
    while (!(await tracker.acting().innerText()).includes('Korrak')) await tracker.play('n');
    await tracker.aim('Thurin');
    const thurin = async () => (await tracker.fighter('Thurin')).condition;
    let before;
    let commands;
    for (let attacks = 0; attacks < MOST_ATTACKS && (await thurin()).wounds === 0; attacks++) {
      before = await thurin();
      await tracker.play('a');
      commands = 1 + Math.min(1, (await tracker.rules()).queue.prompts.length);
      if (commands > 1) await tracker.play('Shift+Enter');
    }
    const wounds = tracker.target().getByRole('slider', { name: 'Wounds' });
    await expect(wounds).not.toHaveAttribute('aria-valuenow', '0');
    await expect(button(tracker.target(), 'Shaken')).toHaveAttribute('aria-pressed', 'true');
    await expect(tracker.log()).toContainText(/Thurin takes \d+\swound/);

    for (; commands > 0; commands--) await tracker.play('ControlOrMeta+z');
    await expect(page.getByText(/Attack: Korrak/)).toBeVisible();
    await expect(wounds).toHaveAttribute('aria-valuenow', '0');
    await expect(tracker.log()).not.toContainText('Thurin takes');
    expect(await thurin()).toEqual(before);
  });

  await test.step('a treasure of three ranks, against its budget', async () => {
    await visit(page, 'Treasures');
    await button(page, 'Blank treasure').click();
    await nameField(page).fill('Stormcleaver');
    const ranks = page.getByRole('listitem', { name: /^Rank \d/ });
    for (let count = await ranks.count(); count < 3; count++) {
      await button(page, /^Add a Rank/).click();
      await expect(ranks).toHaveCount(count + 1);
    }
    await ranks.first().getByRole('textbox', { name: 'Question' }).fill('Who forged it?');
    const budget = page.getByRole('meter', { name: 'Budget' });
    await addPower(page, 1, 'Intimidation');
    await expect(budget).toHaveAttribute('aria-valuetext', /1 of 3/);
    await addPower(page, 3, 'Alertness');
    await expect(budget).toHaveAttribute('aria-valuetext', /3 of 3/);
  });

  await test.step('quitting in mid-round, and reopening', async () => {
    await visit(page, 'Encounters');
    await expect(tracker.acting()).toContainText('Korrak');
    const order = await tracker.rows().allInnerTexts();
    const log = await tracker.log().textContent();
    const left = await app.saved();

    page = await app.restart();
    await expect(tracker.acting()).toContainText('Korrak');
    await tracker.aim('Thurin');
    expect(await tracker.rows().allInnerTexts()).toEqual(order);
    expect(await tracker.log().textContent()).toBe(log);
    expect(await app.saved()).toEqual(left);
    await tracker.play('n');

    await visit(page, 'Treasures');
    await expect(nameField(page)).toHaveValue('Stormcleaver');
    await expect(page.getByRole('textbox', { name: 'Question' }).first()).toHaveValue('Who forged it?');
    await expect(page.getByRole('meter', { name: 'Budget' })).toHaveAttribute('aria-valuetext', /3 of 3/);
    await visit(page, 'Characters');
    await expect(page.getByRole('option', { name: /Korrak|Thurin/ })).toHaveCount(2);
    await visit(page, 'Spirits');
    await expect(page.getByRole('option', { name: 'Cinderwing' })).toBeVisible();
  });
});

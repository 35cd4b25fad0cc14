import { expectAccessible, firstTipOf } from './support/access';
import { expect, test } from './support/app';
import { button, pick, stat, step, tab } from './support/characters';

async function openRule(page, name) {
  await page.getByRole('searchbox').fill(name);
  await page
    .getByRole('option')
    .filter({ has: page.getByText(name, { exact: true }) })
    .first()
    .click();
  await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
}

test('a GM follows links through the rules, and sets the table’s own', async ({ app }) => {
  const page = await app.create();
  await page.getByRole('button', { name: 'Rules' }).click();
  await page.getByRole('switch', { name: 'Windlings are Small' }).click();
  await page.getByLabel('Power penalty when summoning').selectOption({ label: 'One per step (d8: −3)' });
  await expectAccessible(page);

  await openRule(page, 'Windling');
  await expect(page.getByRole('article')).toContainText('Attacks against them are at −2.');
  await expect(page.getByText('Our ruling: A windling’s smallness')).toBeVisible();
  const link = page.getByRole('article').getByRole('button', { name: 'Astral Sight' });
  expect(await firstTipOf(link)).toContain('sees astral space');
  await link.click();
  await page.getByRole('article').getByRole('button', { name: 'Wizard' }).click();
  await page.getByRole('article').getByRole('button', { name: 'Levitate' }).click();
  await expect(page.getByRole('article')).toContainText('−2 (house value)');
  await page.getByRole('spinbutton', { name: 'Cost at this table' }).press('ArrowUp');
  await expect(page.getByRole('article')).toContainText('−3 (house value)');
  await expectAccessible(page);

  await openRule(page, 'The Lodger');
  await page.getByRole('button', { name: 'Add to the campaign' }).click();
  await expect(page.getByRole('button', { name: 'Characters' })).toHaveAttribute('aria-current', 'page');
  const { settings, characters } = await app.saved();
  expect(settings).toMatchObject({ smallWindlings: true, summoningPenalty: 'steps' });
  expect(Object.values(characters)).toMatchObject([
    { name: 'The Lodger', role: 'template', build: { horror: true } },
  ]);
});

test('a homebrew race is copied, changed, played, deleted and brought back after a restart', async ({
  app,
}) => {
  const name = 'Giant <b>kin</b>';
  let page = await app.create();
  await page.getByRole('button', { name: 'Rules' }).click();
  await page.getByRole('searchbox').fill('ork');
  await expect(page.getByRole('listbox').getByRole('option').first()).toContainText(
    'A fiery, powerful people',
  );
  await openRule(page, 'Ork');
  await page.getByRole('button', { name: 'Copy to edit' }).click();
  await page.getByRole('textbox', { name: 'Name' }).first().fill(name);
  await pick(page, 'Add an effect', 'Size');
  await pick(page, 'Edges', 'Brawny');
  await expect(page.getByRole('button', { name: 'Remove Brawny' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByRole('heading', { name })).toBeVisible();
  await expect(page.getByRole('article')).toContainText('Size +1');

  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox', { name: 'Find or do' }).fill('npc giant warrior 1 named Borvak');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Characters' })).toHaveAttribute('aria-current', 'page');
  await page.getByRole('button', { name: 'Rules', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Borvak', exact: true })).toBeVisible();
  await page.getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('Still noted, to no effect, on: Borvak')).toBeVisible();

  page = await app.restart();
  await page.getByRole('button', { name: 'Restore' }).click();
  await button(page, name).click();
  await expect(page.getByRole('button', { name: 'Borvak', exact: true })).toBeVisible();
});

test('a discipline, a talent, an Edge, a spell and a weapon are made from scratch, and played', async ({
  app,
}) => {
  const page = await app.create();
  const rail = (name) => page.getByRole('navigation').getByText(name, { exact: true }).click();
  const brew = async (kind, name, fill) => {
    await button(page, 'Create').click();
    await page.getByRole('menuitem', { name: `New ${kind}` }).click();
    const field = page.getByRole('textbox', { name: 'Name' }).first();
    await expect(field).toHaveValue(`New ${kind}`);
    await field.fill(name);
    await fill();
    await expectAccessible(page, kind);
    await button(page, 'Done').click();
    await expect(page.getByRole('heading', { name })).toBeVisible();
  };
  await rail('Rules');
  await brew('discipline', 'Shaman', async () => {
    await pick(page, 'Edges', 'Arcane Background');
    await expect(page.getByLabel('Also learns the spells of')).toBeVisible();
  });
  await brew('talent', 'Bear Hide', async () => {
    await pick(page, 'Disciplines', 'Shaman');
    await pick(page, 'Add an effect', 'Toughness');
  });
  await brew('Edge', 'Long Stride', () => pick(page, 'Add an effect', 'Pace'));
  await brew('spell', 'Totem Call', () =>
    page.getByRole('combobox', { name: 'Discipline' }).selectOption({ label: 'Shaman' }),
  );
  await brew('gear', 'Bone Club', () =>
    page.getByRole('combobox', { name: 'Category' }).selectOption({ index: 0 }),
  );

  await rail('Characters');
  await button(page, 'Build a hero').click();
  await step(page, 'Discipline');
  await button(page, 'Shaman').click();
  await pick(page, 'Spell', 'Totem Call');
  await step(page, 'Edges and Hindrances');
  await pick(page, 'Hindrance', 'heroic');
  await button(page, 'Buy: Long Stride').click();
  await page.getByRole('radio', { name: 'Talents' }).click();
  await button(page, 'Buy: Bear Hide').click();
  await step(page, 'Gear');
  await pick(page, 'Buy', 'Bone Club');
  await tab(page, 'Sheet');
  await expect(stat(page, 'Pace')).toHaveText('7');
  await expect(stat(page, 'Toughness')).toHaveText('5');
  await expect(button(page, 'Damage: Bone Club')).toBeVisible();
  await expect(button(page, /rules? broken/)).toBeHidden();

  await button(page, 'Generate an NPC').click();
  await page.getByRole('combobox', { name: 'Discipline' }).selectOption({ label: 'Shaman' });
  await page.getByRole('slider', { name: 'Circle' }).fill('20');
  await expect(page.getByRole('article')).toContainText(/Bear Hide.*Totem Call/s);

  await rail('Rules');
  await openRule(page, 'Bear Hide');
  await button(page, 'Delete').click();
  await expect(page.getByText('Still noted, to no effect, on: New hero')).toBeVisible();
  await rail('Characters');
  await page.getByRole('listbox', { name: 'Characters' }).getByText('New hero').click();
  await expect(stat(page, 'Toughness')).toHaveText('4');
  await expect(button(page, '1 rule broken')).toBeVisible();
});

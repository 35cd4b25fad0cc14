import { die } from '@shared/rules/dice/die';
import { extras, villain } from '../unit/support/fight';
import { magician } from '../unit/support/magic';
import { openTable } from '../unit/support/table';
import { expectAccessible } from './support/access';
import { expect, test } from './support/app';

/** Ysolde, an Elementalist whose matrices hold Fireball and Flame Weapon, and those she is about to meet. */
function ambush(...foes) {
  const table = openTable();
  const ysolde = magician({
    name: 'Ysolde',
    spells: ['fireball', 'flame_weapon', 'crystal_dust'],
    talents: [{ id: 'summoning', choice: 'elementals' }, 'false_sight', 'bear_mark'],
  });
  const cast = [ysolde, ...foes];
  const ids = table.run('character.add', { characters: cast.map(({ character }) => character) });
  const recruits = cast.map(({ recruit }, index) => ({ character: ids[index], ...recruit }));
  return { table, mage: ids[0], encounter: table.run('encounter.add', { name: 'Ambush', recruits }) };
}

function screenOf(page) {
  const prompt = page.getByRole('region', { name: 'Roll in progress' });
  const order = page.getByRole('list', { name: 'Turn order' });
  const button = (name, within = page) => within.getByRole('button', { name }).first();
  return {
    prompt,
    button,
    row: (name) => order.getByRole('listitem').filter({ hasText: name }),
    async dialog(name) {
      const dialog = page.getByRole('dialog', { name });
      await dialog.waitFor();
      return dialog;
    },
    /** Types in what the real dice showed, and accepts it. */
    async rolled(title, total, one = false) {
      await expect(prompt).toContainText(title);
      await expect(prompt).toHaveAttribute('data-awaits', 'dice');
      await prompt.getByRole('textbox').fill(String(total));
      if (one) await page.keyboard.press('i');
      await page.keyboard.press('Enter');
      await expect(prompt).toHaveAttribute('data-awaits', 'accept');
      await button('Accept', prompt).click();
    },
    async turnOf(name) {
      const acting = order.locator('[aria-current]');
      do {
        const before = (await page.getByText(/^Round \d+$/).textContent()) + (await acting.textContent());
        await page.keyboard.press('n');
        await expect
          .poll(
            async () => (await page.getByText(/^Round \d+$/).textContent()) + (await acting.textContent()),
          )
          .not.toBe(before);
      } while (!(await acting.textContent()).includes(name));
    },
  };
}

async function startFight(app, { table, encounter }) {
  table.run('fight.start', { encounter });
  const page = await app.open(table.campaign);
  await page.keyboard.press('ControlOrMeta+4');
  await page.getByRole('list', { name: 'Turn order' }).waitFor();
  return page;
}

test('a magician weaves, casts into a group, suffers raw magic, and summons a spirit that fights', async ({
  app,
}) => {
  test.slow();
  const page = await startFight(app, ambush(extras('Thug', 4)));
  const { prompt, button, row, dialog, rolled, turnOf } = screenOf(page);
  const casting = async () => {
    await turnOf('Ysolde');
    await page.keyboard.press('l');
    return dialog('Ysolde casts a spell');
  };

  let cast = await casting();
  await cast.getByRole('radio', { name: '3d6, medium template' }).click();
  await cast.getByRole('button', { name: 'Thug', exact: true }).click();
  await button(/^4$/, cast).click();
  await expect(cast.getByRole('row', { name: /^Matrix/ })).toContainText(/(\d+%\s*){4}None/);
  await expect(cast.getByRole('row', { name: /^Raw magic/ })).toContainText('83% to take 2d6');
  await expect(cast.getByRole('group', { name: 'Once cast, on Thug 1' })).toContainText('Wounds');
  await expectAccessible(page, 'casting');
  await page.keyboard.press('d');
  await page.keyboard.press('t');
  await rolled('Weaving: Fireball', 5);
  await expect(row('Ysolde').getByRole('img', { name: 'Threads +2' })).toBeVisible();

  await casting();
  await page.keyboard.press('t');
  await rolled('Weaving: Fireball', 4);
  await expect(row('Ysolde').getByRole('img', { name: 'Threads +4' })).toBeVisible();

  cast = await casting();
  await expect(cast.getByRole('button', { name: 'Weave', exact: true })).toBeDisabled();
  await page.keyboard.press('l');
  await rolled('Fireball', 6);
  await rolled('Thug 1', 4);
  await rolled('Thug 2', 4);
  await rolled('Thug 3', 12);
  await expect(page.getByText('Thug 3 is out')).toBeVisible();
  await expect(row('Ysolde').getByRole('img', { name: /Threads/ })).toHaveCount(0);

  cast = await casting();
  await cast.getByRole('option', { name: 'Crystal Dust' }).click();
  await expect(cast.getByRole('radio', { name: 'Raw magic' })).toBeChecked();
  await cast.getByLabel('Astral region').selectOption({ label: 'Tainted' });
  await expect(cast).toContainText('75% to take 3d6');
  await button(/^Cast/, cast).click();
  await rolled('Crystal Dust', 3);
  await rolled('Distortion (Tainted region)', 8);
  await rolled('Backlash', 6);
  await expect(row('Ysolde')).toContainText('Shaken');
  await expect(page.getByText('Mark: Unknown Horror')).toBeVisible();
  await page.keyboard.press('u');
  await expect(row('Ysolde')).not.toContainText('Shaken');

  await turnOf('Ysolde');
  await page.keyboard.press('y');
  const summon = await dialog('Ysolde summons a spirit');
  await button('Air Elemental', summon).click();
  await page.getByRole('option', { name: 'Fire Elemental' }).click();
  await summon.getByRole('radio', { name: 'd8' }).click();
  await expect(summon).toContainText('A large campfire');
  await expect(button('Hostile place', summon)).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page, 'summoning');
  await page.keyboard.press('y');
  await rolled('Summoning: Fire Elemental', 9);
  await expect(row('Fire Elemental').getByRole('img', { name: '2 services' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(row('Fire Elemental')).toHaveCount(0);
  await button('Accept', prompt).click();

  await turnOf('Fire Elemental');
  await button('Service done').click();
  await expect(row('Fire Elemental').getByRole('img', { name: '1 service' })).toBeVisible();
  await button(/^Attack → Thug/).click();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Fire Elemental → Thug');
});

test('in the tracker, an illusion is doubted and a Horror lays its mark', async ({ app }) => {
  const scene = ambush(villain('Gnasher', { horror: true }));
  scene.table.run('blood.add', {
    fighter: scene.mage,
    past: true,
    entry: { name: 'Eye of Ash', kind: 'charm', damage: 6 },
  });
  const page = await startFight(app, scene);
  const { prompt, button, row, dialog, rolled, turnOf } = screenOf(page);

  await turnOf('Ysolde');
  await page.keyboard.press('l');
  const cast = await dialog('Ysolde casts a spell');
  await button('False Sight', cast).click();
  await page.keyboard.press('d');
  await page.keyboard.press('l');
  await rolled('Fireball', 5);
  await rolled('Gnasher', 9);
  await button('Spend nothing', prompt).click();
  await expect(row('Gnasher')).toContainText('Shaken');

  await button('Blood magic').click();
  await page.getByRole('menuitem', { name: /^Use Eye of Ash · Survives \d+%/ }).click();
  await rolled('Survive blood magic', 4);
  await expect(page.getByText('Ysolde’s true pattern holds.')).toBeVisible();

  await turnOf('Gnasher');
  await button('Disbelief').click();
  await expect(await dialog('Disbelief')).toContainText('Fireball · Illusion');
  await expectAccessible(page, 'disbelief');
  await page.keyboard.press('Enter');
  await rolled('Disbelief', 8);
  await expect(page.getByText('Gnasher sees through Fireball and sheds 1 wound.')).toBeVisible();

  await button('Mark Ysolde').click();
  await expect((await dialog('Marking by a Horror')).getByRole('textbox')).toHaveValue('Gnasher');
  await expectAccessible(page, 'marking');
  await page.keyboard.press('Enter');
  await rolled('Marking by a Horror', 3);
  await button('Locate (1 Karma)').click();
  await expect(page.getByText(/Ysolde knows the exact direction/)).toBeVisible();
});

test('from a sheet, a spell is learnt, attuned and kept, a grimoire backfires, and blood kills', async ({
  app,
}) => {
  test.slow();
  const { table, mage } = ambush(villain('Borin'));
  table.run('grimoire.add', { id: mage, name: 'Green Book', spells: ['gills', 'gust'] });
  const page = await app.open(table.campaign);
  const { button, dialog, rolled } = screenOf(page);
  const matrices = page.getByRole('group', { name: 'Matrices' });
  const book = page.getByRole('group', { name: 'Green Book' });
  await page.keyboard.press('ControlOrMeta+2');

  await button('Learn a spell').click();
  const learn = await dialog('Ysolde learns a spell');
  await page.keyboard.press('Enter');
  await expect(learn.getByRole('heading', { name: 'Gills' })).toBeVisible();
  await expectAccessible(page, 'learning');
  await button('Learn for 1 Karma', learn).click();
  await expect(page.getByRole('list', { name: 'Known spells' })).toContainText('Gills');

  await button('Reattune').click();
  let reattune = await dialog('Ysolde reattunes');
  await reattune.getByLabel('Matrix 1').selectOption({ label: 'Gills' });
  await button('Real dice', reattune).click();
  await expectAccessible(page, 'reattuning');
  await button('In haste', reattune).click();
  await rolled('Hasty reattuning', 3);
  await expect(matrices).toHaveText(/Empty.*Empty/);
  await button('Reattune').click();
  reattune = await dialog('Ysolde reattunes');
  await reattune.getByLabel('Matrix 2').selectOption({ label: 'Gills' });
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(matrices).toHaveText(/Empty.*Gills/);

  await button('Cast Gills').click();
  await dialog('Ysolde casts a spell');
  await page.keyboard.press('Enter');
  await rolled('Gills', 4);
  await button('Keep up').click();
  await app.run('clock.advance', { minutes: 60 });
  await expect(button('Keep up')).toContainText('−1');
  await button('End Gills').click();

  await button('Cast a spell').click();
  const cast = await dialog('Ysolde casts a spell');
  await cast.getByRole('option', { name: 'Gust' }).click();
  await expect(cast.getByRole('radio', { name: 'Grimoire' })).toBeChecked();
  await page.keyboard.press('l');
  await rolled('Gust', 2, true);
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Gust fades from the grimoire');
  await expect(book).not.toContainText('Gust');
  await button('Lend', book).click();
  await page.getByRole('option', { name: 'Borin', exact: true }).click();
  await expect(page.getByText('Green Book: lent to Borin')).toBeVisible();

  await button('Charm or ritual').click();
  const blood = await dialog('Blood magic');
  await page.keyboard.type('Death Cheat');
  await blood.getByRole('spinbutton').fill('6');
  await page.keyboard.press('Tab');
  await expect(blood).toContainText(/Destroyed\s*25%/);
  await expectAccessible(page, 'blood magic');
  await button('Graft', blood).click();
  await rolled('Survive blood magic', 3);
  await expect.poll(async () => (await app.saved()).characters[mage].condition.status).toBe('dead');
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(async () => (await app.saved()).characters[mage].condition.status).toBe('fit');
});

test('a spirit is generated around its locks, kept, and called again by name', async ({ app }) => {
  const page = await app.open(ambush().table.campaign, { theme: 'light' });
  const { button, dialog, rolled } = screenOf(page);
  await page.keyboard.press('ControlOrMeta+3');
  await page.getByText('No spirits yet').waitFor();
  await page.keyboard.press('g');
  const name = page.getByRole('textbox', { name: 'True name' });
  await page.getByRole('combobox', { name: 'Kind' }).selectOption({ label: 'Fire Elemental' });
  await page.getByRole('radio', { name: 'd12+1' }).click();
  await expect(page.getByText('Cannot be summoned')).toBeVisible();
  await expect(button(/^Gifts/)).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('radio', { name: 'd8' }).click();
  await name.fill('Ashka');
  await button('Reroll').click();
  await expect(button('Ashka')).toBeVisible();
  await expect(name).toHaveValue('Ashka');
  await expectAccessible(page, 'generator');
  await page.keyboard.press('k');
  await page.getByRole('tab', { name: 'Spirit' }).waitFor();
  const [spirit] = Object.values((await app.saved()).characters).filter(({ role }) => role === 'spirit');
  expect(spirit.magic.spirit).toMatchObject({ kind: 'fire', power: die(8), trueName: 'Ashka' });

  await button('Add somebody').click();
  await page.getByRole('option', { name: 'Ysolde' }).click();
  await button('Have it summoned by').click();
  await page.getByRole('option', { name: 'Ysolde' }).click();
  const summon = await dialog('Ysolde summons a spirit');
  await expect(button('Knows its name', summon)).toHaveAttribute('aria-pressed', 'true');
  await expect(summon).toContainText(/Summoning\s*12\s*−2/);
  await page.keyboard.press('d');
  await page.keyboard.press('y');
  await rolled('Summoning: Fire Elemental', 5, true);
  await expect(page.getByText('Uncontrolled', { exact: true })).toBeVisible();
  await button('Dismiss').click();
  await expect(page.getByText('Summoned by', { exact: true })).toHaveCount(0);

  await page.keyboard.press('n');
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('');
});

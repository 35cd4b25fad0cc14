import { demoCampaign } from '@shared/demo/demo';
import { expectAccessible } from './support/access';
import { expect, test } from './support/app';
import { button } from './support/characters';

const goTo = (page, name) => page.getByRole('navigation').getByRole('button', { name }).click();

async function pick(page, scene, field, name, typed = name) {
  await button(scene, field).click();
  await page.getByRole('combobox', { name: 'Search' }).fill(typed);
  await page.getByRole('option', { name }).first().click();
}

test('a game session is prepared, played, and ended with its recap', async ({ app }) => {
  test.slow();
  const page = await app.open({ ...demoCampaign('savage_of_legend', 'en'), sessions: {} });

  await button(page, 'Plan a game session').click();
  await page.getByRole('textbox', { name: 'Title of the game session' }).fill('Low Water');
  for (const [number, name] of ['The toll', 'The wake'].entries()) {
    await page.getByRole('button', { name: /^Add a scene/ }).click();
    await page.getByRole('article').nth(number).getByRole('textbox').fill(name);
  }
  const toll = page.getByRole('article', { name: 'Scene 1' });
  await button(toll, 'Edit: Notes of the scene').click();
  await toll
    .getByRole('textbox', { name: 'Notes of the scene' })
    .pressSequentially('He wants 3d6 silver. %%He is afraid.%%');
  await pick(page, toll, 'Place', 'The Ferry Landing');
  await expect(toll).toContainText('Open region');
  await pick(page, toll, 'NPCs', 'Corvin Tallec');
  await pick(page, toll, 'Treasure', 'Maera’s Clapper');
  const wake = page.getByRole('article', { name: 'Scene 2' });
  await pick(page, wake, 'Place', 'Create the place “Eel Inn”', 'Eel Inn');
  await pick(page, wake, 'NPCs', 'Generate an NPC', 'troll archer 5 Hruna');
  await expect(wake).toContainText(/Eel Inn.*Hruna/s);
  await pick(page, toll, 'Encounter', 'New encounter');
  await expect(page.getByRole('main').getByRole('button', { name: /^Deal/ })).toBeVisible();
  await goTo(page, 'Overview');

  const karma = page.getByRole('slider', { name: 'Karma: Brakka Fendroc' });
  await karma.press('ArrowLeft');
  await expect(karma).toHaveAttribute('aria-valuenow', '4');
  await button(page, 'Start the game session').click();
  await expectAccessible(page);
  await button(page, 'Start the fight').click();
  await expect.poll(async () => (await app.saved()).table.current).not.toBeNull();

  await page.keyboard.press('ControlOrMeta+j');
  await expect(page.getByRole('textbox', { name: 'Quick note' })).toBeFocused();
  await page.keyboard.type('Corvin owes them a boat');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Noted in the journal.')).toBeVisible();

  await goTo(page, 'Overview');
  await expect(karma).toHaveAttribute('aria-valuenow', '5');
  await page
    .getByRole('region', { name: 'Unfinished fights' })
    .getByRole('button', { name: 'Resume' })
    .click();
  await button(page.getByRole('list', { name: 'Turn order' }), /^Corvin Tallec/).click();
  await page.getByRole('region', { name: 'Target' }).getByRole('button', { name: 'Damage' }).click();
  await page.getByRole('textbox', { name: 'Total or dice' }).fill('30');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText('Corvin Tallec is out');
  await page.keyboard.press('Shift+E');
  await page.getByRole('button', { name: 'Share out the loot' }).click();
  await page.getByRole('dialog').getByRole('combobox').selectOption({ label: 'Dorn Martelin' });
  await page.getByRole('dialog').getByRole('button', { name: 'Share out the loot' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await goTo(page, 'Overview');
  await page.getByRole('button', { name: 'Everyone rolls' }).click();
  await expect(page.getByRole('button', { name: 'Reroll for' })).toHaveCount(5);
  await expectAccessible(page);

  await goTo(page, 'Game sessions');
  await button(page, 'End the game session').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('spinbutton', { name: 'XP for Maud Verrine' }).fill('20');
  await expect(dialog.getByText('Reaches Circle 6')).toHaveCount(2);
  await expect(dialog.getByText('Needs training')).toHaveCount(1);
  await expectAccessible(page);
  await button(dialog, 'End the game session').click();
  await expect(dialog).toBeHidden();

  const restarted = await app.restart();
  const recap = restarted.getByRole('region', { name: 'Recap' });
  await expect(recap).toContainText('The toll: The Ferry Landing, with Corvin Tallec');
  await expect(recap).toContainText('The toll: the heroes won, 1 round, put out of the fight: Corvin Tallec');
  await expect(recap).toContainText(/Dorn Martelin.*Clapper|Clapper.*Dorn Martelin\./);
  await expect(recap).toContainText('Maud Verrine: 20 XP, reaches Circle 9, needs training');
  await expect(recap.locator('.secret')).toContainText('Corvin owes them a boat');
  await restarted.getByRole('option', { name: 'Session 2' }).click();
  await expect(restarted.getByRole('textbox', { name: 'Title of the scene' })).toHaveValue('The wake');
});

test('the clock shows what fell due, and one undo takes it all back', async ({ app }) => {
  const page = await app.create();
  await button(page, 'Or open a ready-made campaign').click();
  const karma = page.getByRole('slider', { name: 'Karma: Tss’kira' });
  await karma.press('ArrowLeft');
  await page.keyboard.press('ControlOrMeta+t');
  const clock = page.getByRole('dialog', { name: 'World clock' });
  await button(clock, 'Morning').click();
  await expect(clock).toContainText('14 Sollus 1506 TH 8:00');
  await expect(clock.getByRole('list', { name: 'Meanwhile' }).getByRole('listitem')).toHaveText([
    'Reminder: The bell strikes the thirteenth stroke',
    'Tss’kira: Karma ritual, Karma +1',
  ]);
  await page.keyboard.press('Escape');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(karma).toHaveAttribute('aria-valuenow', '4');
  await expect(page.getByRole('region', { name: 'World clock' })).toContainText(
    /13 Sollus.*thirteenth stroke\s+in 5\sh/s,
  );

  await button(page, 'Edit the calendar').click();
  await page.getByRole('textbox', { name: 'Month 9' }).fill('Lowwater');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'World clock' })).toContainText('13 Lowwater');
});

test('the journal and game sessions of Roll for Shoes show nothing of the other game', async ({ app }) => {
  const page = await app.launch();
  await app.ask('demo.open', { game: 'roll_for_shoes' });
  const expectNoOtherGame = () =>
    expect(page.locator('body')).not.toContainText(
      /Karma|Benn|astral|Circle|Encounter|Treasure|Strassa|Wood Skin/i,
    );
  await goTo(page, 'Journal');
  await button(page, 'Place').click();
  await page.getByRole('textbox', { name: 'Name' }).press('Enter');
  await page.getByRole('textbox', { name: 'Text', exact: true }).pressSequentially('[[wood');
  await expect(page.getByRole('option', { name: 'Create the note “wood”' })).toBeVisible();
  await expectNoOtherGame();
  await goTo(page, 'Game sessions');
  await button(page, 'New game session').first().click();
  await page.getByRole('button', { name: /^Add a scene/ }).click();
  await button(page, 'Start the game session').click();
  await button(page, 'End the game session').click();
  await expectNoOtherGame();
  await page.getByRole('dialog').getByRole('checkbox').check();
  await button(page.getByRole('dialog'), 'End the game session').click();
  await expect(page.getByRole('region', { name: 'Recap' })).toContainText('Scene 1');
  await expectNoOtherGame();
});

import { demoCampaign } from '@shared/demo/demo';
import { expectAccessible, findings } from './support/access';
import { expect, test } from './support/app';
import { visitEveryScreen } from './support/tour';

const LOOKS = [
  { theme: 'dark', language: 'en' },
  { theme: 'light', language: 'fr' },
];

for (const look of LOOKS) {
  test(`axe finds nothing on the welcome screen or an empty one (${look.theme})`, async ({ app }) => {
    test.slow();
    const page = await app.launch(look);
    await expectAccessible(page, 'welcome');
    await app.ask('campaign.create', { name: 'Empty', game: 'savage_of_legend' });
    await visitEveryScreen(page, (place) => expectAccessible(page, place));
  });

  for (const game of ['savage_of_legend', 'roll_for_shoes'])
    test(`axe finds nothing on a full screen of ${game} (${look.theme})`, async ({ app }) => {
      test.slow();
      const page = await app.open(demoCampaign(game, look.language), look);
      await visitEveryScreen(page, (place) => expectAccessible(page, place));
      for (const key of ['ControlOrMeta+k', '?', 'ControlOrMeta+j', 'ControlOrMeta+d']) {
        await page.keyboard.press(key);
        await page.locator('dialog[open], aside').last().waitFor();
        await expectAccessible(page, key);
        await page.keyboard.press('Escape');
      }
      await page.evaluate(() => document.querySelector('main').append(document.createElement('button')));
      expect((await findings(page)).join(), 'axe sees a planted fault').toContain('button-name');
    });
}

test('axe finds nothing in the bestiary, on a map, or in a fight on it, on either side of the screen', async ({
  app,
}) => {
  const campaign = demoCampaign('savage_of_legend', 'en');
  const page = await app.open(campaign, { theme: 'dark' });
  const open = (name) => page.getByRole('navigation').first().getByRole('button', { name }).click();
  await open('Characters');
  await page.getByRole('button', { name: 'New character' }).click();
  await page.getByRole('menuitem', { name: /bestiary/ }).click();
  await page.getByRole('heading', { name: 'Bestiary' }).waitFor();
  await expectAccessible(page, 'bestiary');

  await open('Journal');
  await page.getByRole('main').getByRole('listbox').press('End');
  await page.getByRole('application').waitFor();
  await expectAccessible(page, 'map');

  await app.prefer({ theme: 'light' });
  await open('Encounters');
  const { name } = Object.values(campaign.encounters).find(({ map }) => map);
  await page.getByRole('option', { name }).click();
  await page.getByRole('button', { name: /^Deal the cards/ }).click();
  await page.getByRole('list', { name: 'Turn order' }).waitFor();
  await page.getByRole('application').waitFor();
  await expectAccessible(page, 'fight on a map');

  const opened = app.electron.waitForEvent('window');
  await page.keyboard.press('ControlOrMeta+e');
  const players = await opened;
  await players.getByRole('list', { name: 'Turn order' }).waitFor();
  await expectAccessible(players, 'players');
});

test('focus shows at every stop of the Tab key, and returns after a dialog', async ({ app }) => {
  const page = await app.open(demoCampaign('savage_of_legend', 'en'));
  await page.getByRole('navigation').waitFor();
  await page.keyboard.press('ControlOrMeta+2');
  await page.getByRole('option').first().click();
  await page.getByRole('tab').first().waitFor();
  const focused = () => page.evaluate(() => document.activeElement.outerHTML);
  const ringShows = () =>
    page.evaluate(() =>
      [
        document.activeElement,
        document.activeElement.parentElement,
        ...document.activeElement.querySelectorAll('[aria-selected=true]'),
      ].some((element) => {
        const { outlineStyle, outlineWidth } = getComputedStyle(element);
        return outlineStyle !== 'none' && parseFloat(outlineWidth) > 0;
      }),
    );
  for (let stop = 0; stop < 40; stop++) {
    await page.keyboard.press('Tab');
    expect.soft(await ringShows(), await focused()).toBe(true);
  }

  const opener = page.getByRole('navigation').getByRole('button', { name: 'Rules' });
  for (const key of ['?', 'ControlOrMeta+k', 'ControlOrMeta+j']) {
    await opener.focus();
    await page.keyboard.press(key);
    await expect(opener).not.toBeFocused();
    await page.keyboard.press('Escape');
    await expect(opener).toBeFocused();
  }
});

test('a key that comes straight after closing a dialog or a menu reaches the screen', async ({ app }) => {
  const page = await app.create();
  await app.run('note.create', { name: 'Haven' });
  await page.getByRole('navigation').getByRole('button', { name: 'Journal' }).click();
  await page.getByRole('option', { name: 'Haven' }).click();
  // Done in the page, where no frame can pass between the two.
  const closeAndPress = (panel, key) =>
    panel.evaluate(async (panel, key) => {
      if (panel.popover) panel.hidePopover();
      else panel.requestClose();
      await Promise.resolve();
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
    }, key);
  const editor = page.getByRole('textbox', { name: 'Text', exact: true });

  await page.keyboard.press('ControlOrMeta+k');
  await closeAndPress(page.locator('dialog[open]'), 'e');
  await expect(editor).toBeVisible();
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(editor).toBeHidden();

  await page.getByRole('button', { name: 'More actions' }).click();
  await closeAndPress(page.locator('[popover=auto]'), 'e');
  await expect(editor).toBeVisible();
});

test('text grows in a large window', async ({ app }) => {
  const page = await app.launch();
  await expect(page.locator('body')).toHaveCSS('font-size', '13px');
  await page.setViewportSize({ width: 1920, height: 1080 });
  await expect(page.locator('body')).toHaveCSS('font-size', '14.5px');
});

test('no screen spills sideways at 150 %, and nothing moves when motion is reduced', async ({ app }) => {
  const page = await app.open(demoCampaign('savage_of_legend', 'fr'), { language: 'fr' });
  await app.prefer({ zoom: 1.5 });
  await expect.poll(() => page.evaluate(() => innerWidth)).toBeLessThan(860);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visitEveryScreen(page, async (place) => {
    const { spilling, moving } = await page.evaluate(() => {
      const lasts = (times) => times.split(',').some((time) => parseFloat(time) > 0.01);
      return {
        spilling: [...document.querySelectorAll('body, main, .page')]
          .filter((box) => box.scrollWidth > box.clientWidth + 1)
          .map((box) => box.className),
        moving: [...document.querySelectorAll('*')]
          .map((element) => getComputedStyle(element))
          .filter((style) => lasts(style.transitionDuration) || lasts(style.animationDuration)).length,
      };
    });
    expect.soft({ spilling, moving }, place).toEqual({ spilling: [], moving: 0 });
  });
});

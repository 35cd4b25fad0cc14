import { demoCampaign } from '@shared/demo/demo';
import { expect, test } from './support/app';
import { settle, visitEveryScreen } from './support/tour';

const UNSPACED = 'Vanderschlootenbergensteinovitchdottirsdaughterofthelake';

/** Starts the demo's climax on its map, with the heroes in the belfry. */
async function fightInBelfry(app, campaign) {
  const { id, map } = Object.values(campaign.encounters).find(({ map }) => map);
  await app.run('map.reveal', { map, where: { x: 15, y: 8 } });
  const smith = Object.values(campaign.characters).find(({ name }) => name === 'Dorn Martelin');
  await app.run('token.place', { map, encounter: id, tokens: [smith.id], at: { x: 15, y: 9 } });
  await app.run('fight.start', { encounter: id });
  await app.page.keyboard.press('ControlOrMeta+4');
  await app.page.getByRole('application').waitFor();
}

for (const language of ['en', 'fr'])
  test(`beside a map at 720 high, the powers of whoever acts are in sight (${language})`, async ({ app }) => {
    const campaign = demoCampaign('savage_of_legend', language);
    const page = await app.open(campaign, { language });
    await fightInBelfry(app, campaign);
    const power = page.locator('main [aria-keyshortcuts="Alt+1"]');
    const acting = page.locator('main li[aria-current]');
    const seen = [];
    for (let turn = 0; turn < 7; turn++) {
      if (await power.count()) {
        await expect(power).toBeInViewport({ ratio: 1 });
        seen.push(await acting.innerText());
      }
      for (const key of ['Shift+Enter', 'n']) {
        await page.keyboard.press(key);
        await app.saved();
        await settle(page);
      }
    }
    expect(seen.join()).toContain('Dorn Martelin');
  });

test('the players’ order of turns fits, and a long name stays beside its icon', async ({ app }) => {
  const campaign = demoCampaign('savage_of_legend', 'en');
  const page = await app.open(campaign);
  await app.run('thing.rename', {
    kind: 'character',
    id: Object.keys(campaign.characters)[0],
    name: UNSPACED,
  });
  await fightInBelfry(app, campaign);
  const opened = app.electron.waitForEvent('window');
  await page.keyboard.press('ControlOrMeta+e');
  const players = await opened;
  const order = players.getByRole('list', { name: 'Turn order' });
  for (let height = 600; height <= 800; height += 20) {
    await players.setViewportSize({ width: 1280, height });
    await settle(players);
    await expect.poll(() => order.evaluate((list) => list.offsetWidth - list.clientWidth)).toBe(0);
  }
  const drop = await order.getByRole('heading', { name: UNSPACED }).evaluate((heading, name) => {
    const texts = document.createTreeWalker(heading, NodeFilter.SHOW_TEXT);
    while (texts.nextNode() && !texts.currentNode.data.includes(name));
    const letter = document.createRange();
    const start = texts.currentNode.data.indexOf(name);
    letter.setStart(texts.currentNode, start);
    letter.setEnd(texts.currentNode, start + 1);
    return letter.getBoundingClientRect().left - heading.querySelector('svg').getBoundingClientRect().right;
  }, UNSPACED);
  expect(drop).toBeGreaterThan(0);
});

test('a long name spills out of no card', async ({ app }) => {
  const campaign = demoCampaign('savage_of_legend', 'en');
  for (const things of [campaign.characters, campaign.treasures, campaign.notes, campaign.encounters])
    for (const thing of Object.values(things)) thing.name += UNSPACED;
  const page = await app.open(campaign);
  await visitEveryScreen(page, async (place) => {
    const spilling = await page
      .locator('.card')
      .evaluateAll((cards) =>
        cards.filter((card) => card.scrollWidth > card.clientWidth + 1).map((card) => card.innerText),
      );
    expect.soft(spilling, place).toEqual([]);
  });
});

test('a toast stays above a drawer that opens after it, where its button works', async ({ app }) => {
  const page = await app.open(demoCampaign('savage_of_legend', 'en'));
  await page.getByRole('navigation').getByRole('button', { name: 'Journal' }).click();
  await page.getByRole('option', { name: 'Greyreed' }).click();
  await page.getByRole('button', { name: 'More actions' }).last().click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  const toast = page.getByRole('status').filter({ hasText: 'Greyreed' });
  await toast.waitFor();
  await page.keyboard.press('ControlOrMeta+Shift+d');
  const drawer = page.getByRole('dialog', { name: 'Random tables' });
  await drawer.waitFor();
  await toast.getByRole('button').click();
  await expect(page.getByRole('option', { name: 'Greyreed' })).toBeAttached();
  await expect(drawer).toBeVisible();
});

test('the list of characters makes way for that of the bestiary', async ({ app }) => {
  const page = await app.open(demoCampaign('savage_of_legend', 'en'));
  await page.getByRole('navigation').getByRole('button', { name: 'Characters' }).click();
  const list = page.getByRole('listbox', { name: 'Characters' });
  const width = async () => (await list.boundingBox()).width;
  await list.waitFor();
  await page.keyboard.press('b');
  await page.getByRole('heading', { name: 'Bestiary' }).waitFor();
  expect(await width()).toBeLessThan(60);
  await page.keyboard.press('k');
  await expect.poll(width).toBeGreaterThan(250);
});

test('an improvised situation says its name once', async ({ app }) => {
  const page = await app.open(demoCampaign('savage_of_legend', 'en'));
  await page.getByRole('navigation').waitFor();
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox').last().fill('Mass battle');
  await page.getByRole('option', { name: /Mass battle.*Improvise/ }).click();
  await page.getByRole('region', { name: 'Mass battle' }).waitFor();
  await expect(page.getByRole('heading', { name: 'Mass battle' })).toHaveCount(1);
});

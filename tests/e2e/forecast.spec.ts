import { prepare, soldier } from '../unit/support/forecast';
import { expectAccessible } from './support/access';
import { expect, test } from './support/app';

const SLOW = { timeout: 120_000 };
test.setTimeout(400_000);

const verdict = (panel, name) => panel.locator('.verdict').getByText(name, { exact: true });

/** Two knights against thugs, alone in the list of encounters. */
async function open(app, thugs) {
  const { table, encounter } = prepare([
    {
      profile: {
        ...soldier('Knight', { fighting: 10, wildCard: true, more: 'Edges: Extraction' }),
        role: 'hero',
      },
      side: 'heroes',
      count: 2,
    },
    { profile: soldier('Thug'), count: thugs },
  ]);
  const prepared = table.campaign.encounters[encounter];
  const page = await app.open({ ...table.campaign, encounters: { [encounter]: prepared } });
  await page.getByRole('navigation').getByText('Encounters').click();
  const panel = page.locator('[data-forecast]');
  const finished = () => expect(panel).toHaveAttribute('data-runs', '10000', SLOW);
  return { page, panel, finished, encounter, entry: prepared.roster[1].id };
}

test('the forecast follows edits, repeats by seed, tells a fight and lets its workers go', async ({
  app,
}) => {
  const { page, panel, finished, encounter, entry } = await open(app, 1);
  await finished();
  await expect(verdict(panel, 'Easy')).toBeVisible();
  await expect(panel.getByRole('row', { name: /Knight ×2/ })).toBeVisible();
  await expect(panel.getByRole('meter', { name: 'Thug' })).toHaveAttribute('aria-valuetext', '100%');
  await expect(panel).toContainText('Terrain and cover are left out');
  await expectAccessible(page);
  const turns = await panel.getAttribute('data-turns');

  await app.run('encounter.enlist', { encounter, counts: { [entry]: 30 } });
  await expect(verdict(panel, 'Hopeless')).toBeVisible(SLOW);
  await app.run('encounter.enlist', { encounter, counts: { [entry]: 1 } });
  await expect(panel).toHaveAttribute('data-turns', turns, SLOW);

  await panel.getByRole('button', { name: 'Seed 1' }).click();
  await page.getByRole('spinbutton', { name: 'Seed' }).press('ArrowUp');
  await expect(panel).not.toHaveAttribute('data-turns', turns);
  await finished();
  await expect(panel).not.toHaveAttribute('data-turns', turns);
  await page.keyboard.press('Escape');

  await panel.getByRole('button', { name: 'Abilities not used' }).click();
  await expect(page.getByRole('dialog')).toContainText('Extraction');
  await page.keyboard.press('Escape');

  await panel.getByRole('button', { name: 'Read a fight' }).click();
  const story = page.getByRole('dialog', { name: /Simulated fight/ });
  await expect(story.getByRole('log')).toContainText('Round 1');
  await expect(story).toContainText(/The heroes win in \d+ round/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await expect.poll(() => page.workers().length, SLOW).toBe(0);
});

test('balancing proposes a number of Extras, and accepting is one undo step', async ({ app }) => {
  const { page, panel, encounter } = await open(app, 1);
  const thugs = async () => (await app.saved()).encounters[encounter].roster[1].count;
  await page.getByRole('button', { name: 'Balance it' }).click();
  const dialog = page.getByRole('dialog', { name: 'Balance it' });
  await dialog.getByRole('radio', { name: 'Deadly' }).click();
  await expect(dialog.getByRole('status')).toContainText(/Deadly.*Thug\s*instead of 1/s, SLOW);
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Accept' }).click();
  await expect(verdict(panel, 'Deadly')).toBeVisible(SLOW);
  expect(await thugs()).toBeGreaterThan(3);
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(thugs).toBe(1);
});

test('B then Enter balances a fight', async ({ app }) => {
  const { page, encounter } = await open(app, 20);
  await page.getByRole('button', { name: 'Balance it' }).waitFor();
  await page.keyboard.press('b');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Accept' })).toBeEnabled(SLOW);
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await app.saved()).encounters[encounter].roster[1].count).toBeLessThan(20);
});

test('advice is applied in one click, and the opening distance is kept', async ({ app }) => {
  const { page, panel, finished, encounter } = await open(app, 9);
  const saved = async () => (await app.saved()).encounters[encounter];
  await panel.getByRole('button', { name: /Apply: \d fewer Extra/ }).click(SLOW);
  await expect.poll(async () => (await saved()).roster[1].count).toBeLessThan(9);
  await panel.getByRole('spinbutton', { name: 'Opening distance' }).press('ArrowUp');
  await panel.getByRole('button', { name: 'Beaten Extras flee', exact: true }).click();
  await expect
    .poll(async () => (await saved()).environment)
    .toMatchObject({ distance: 13, extrasFlee: true });
  await finished();
  await expect(panel.getByRole('region')).toHaveAttribute('aria-busy', 'false', SLOW);
  await expectAccessible(page);
});

test('from the middle of a fight, the fallen are counted out', async ({ app }) => {
  const { page, panel, encounter } = await open(app, 20);
  await expect(verdict(panel, 'Hopeless')).toBeVisible(SLOW);
  await page.getByRole('button', { name: 'Deal' }).click();
  const button = page.getByRole('button', { name: 'Forecast' });
  await expect(button).toBeVisible();
  const { groups } = (await app.saved()).encounters[encounter].fight;
  const fighters = groups
    .at(-1)
    .members.slice(1)
    .map(({ id }) => id);
  await app.run('fighter.edit', { encounter, fighters, change: { status: 'incapacitated' } });
  await button.click();
  await expect(verdict(panel, 'Easy')).toBeVisible(SLOW);
  await expect(panel).toContainText('Rounds left');
});

import { canAct, isOut } from '@shared/rules/combat/fighter';
import { pointsOf } from '@shared/rules/combat/pools';
import { adept, extras, hero, skirmish, villain } from '../unit/support/fighters';
import { openTable } from '../unit/support/table';
import { expectAccessible } from './support/access';
import { expect, test } from './support/app';
import { button } from './support/characters';
import { trackerOf } from './support/tracker';

const STRONG = { attributes: { strength: 10, vigor: 12 }, skills: { melee_weapons: 10 }, points: 3 };
const HEROES = ['Asha', 'Bram', 'Cleo', 'Dorn', 'Edda'];

/** Opens the editor of an encounter of these fighters. `prepare` runs commands first. */
async function prepared(app, blocks, prepare = (_table, _encounter) => {}) {
  const table = openTable();
  prepare(table, skirmish(table, blocks));
  const page = await app.open(table.campaign);
  await expect(page.getByRole('navigation').getByText('Encounters')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+4');
  await expect(page.getByRole('main').getByText('Skirmish').first()).toBeVisible();
  return page;
}

/** Opens a running fight in which the fighters act in the order given. */
async function fighting(app, blocks) {
  const page = await prepared(app, blocks, (table, encounter) => {
    table.run('fight.realCards', { real: true });
    table.run('fight.start', { encounter });
    table.campaign.encounters[encounter].fight.groups.forEach(({ id }, index) =>
      table.run('fight.card', { encounter, group: id, card: 51 - index }),
    );
    table.run('fight.realCards', { real: false });
  });
  await expect(button(page, /^Add foes/)).toBeEnabled();
  return { page, tracker: trackerOf(app) };
}

/** Counts what the GM does, as the window sees it: a click, or a key that does not type into a field. */
async function countActions(page) {
  await page.evaluate(() => {
    window.actions = { keys: 0, clicks: 0 };
    addEventListener('pointerdown', () => window.actions.clicks++, true);
    addEventListener(
      'keydown',
      ({ key, target }) => {
        const typed = key.length === 1 && target.matches('input');
        if (!typed && !['Shift', 'Control', 'Meta', 'Alt'].includes(key)) window.actions.keys++;
      },
      true,
    );
  });
  return async (act) => {
    const before = await page.evaluate(() => window.actions.keys);
    await act();
    const { keys, clicks } = await page.evaluate(() => window.actions);
    expect(clicks).toBe(0);
    return keys - before;
  };
}

test('three rounds of five heroes against a Wild Card and eight Extras, by keyboard alone', async ({
  app,
}) => {
  test.slow();
  const page = await prepared(app, [
    ...HEROES.map((name) => hero(name, STRONG)),
    villain('Warlord', { ...STRONG, points: 2 }),
    extras('Raider', 8),
  ]);
  const tracker = trackerOf(app);
  const cost = await countActions(page);
  const costs = { next: [], attack: [], announced: [], volley: [] };
  let woundedByAttack = 0;
  await tracker.play('ControlOrMeta+Enter');

  const health = ({ fighters }) =>
    fighters.reduce((sum, one) => sum + one.condition.wounds + Number(isOut(one)), 0);
  const applyAll = async () => {
    if ((await tracker.rules()).queue.prompts.length > 0) await page.keyboard.press('Shift+Enter');
  };
  /** A hero who is wounded has decisions to make, which are no part of an attack's cost. */
  const letHeroesChoose = async () => {
    for (;;) {
      const rules = await tracker.rules();
      const [prompt] = rules.queue.prompts;
      if (!prompt) return expect(tracker.prompt()).toBeHidden();
      const { hero, condition } = rules.find(prompt.roller);
      const falls = condition.wounds + (prompt.data?.wounds ?? 1) > 3;
      expect(hero && (falls || prompt.purpose === 'soak'), prompt.purpose).toBe(true);
      await tracker.play(falls ? 'Enter' : 'Shift+Enter');
    }
  };
  const attack = async (target) => {
    const keys = await cost(async () => {
      await tracker.aim(target);
      await tracker.play('a');
      await applyAll();
    });
    await letHeroesChoose();
    return keys;
  };

  for (let rules = await tracker.rules(); rules.fight.round <= 3; rules = await tracker.rules()) {
    await applyAll();
    await letHeroesChoose();
    rules = await tracker.rules();
    const actors = rules.fighters.filter((one) => one.group.id === rules.fight.turn && canAct(one));
    const standing = (name) => rules.fighters.some((one) => one.name === name && !isOut(one));
    const name = actors[0]?.name;

    if (name?.startsWith('Raider')) {
      costs.volley.push(await attack(HEROES.filter(standing).at(-rules.fight.round)));
      const { results } = (await tracker.rules()).queue;
      const rollers = results.filter(
        ({ turn, prompt }) => turn === rules.fight.step && prompt.purpose === 'attack',
      );
      expect(rollers.map(({ prompt }) => prompt.roller)).toEqual(actors.map(({ id }) => id));
      for (const one of actors) await expect(tracker.result()).toContainText(`${one.name} →`);
    } else if (name === 'Asha') {
      await tracker.aim('Raider');
      costs.announced.push(await cost(() => tracker.damage(9)));
      expect(health(await tracker.rules())).toBe(health(rules) + 1);
      await expect(tracker.result()).toContainText('Out');
    } else if (name) {
      const foe = name !== 'Bram' && standing('Warlord') ? 'Warlord' : 'Raider';
      costs.attack.push(await attack(name === 'Warlord' ? HEROES.find(standing) : foe));
      await expect(tracker.result()).toContainText(`${name} →`);
      woundedByAttack += health(await tracker.rules()) - health(rules);
    }

    costs.next.push(await cost(() => tracker.play('n')));
    expect((await tracker.rules()).fight.step).toBeGreaterThan(rules.fight.step);
  }

  await expect(page.getByText('Round 4', { exact: true })).toBeVisible();
  expect(costs.next.length).toBeGreaterThanOrEqual(18);
  expect(new Set(costs.next)).toEqual(new Set([1]));
  expect(new Set(costs.announced)).toEqual(new Set([2]));
  expect(costs.attack.length).toBeGreaterThanOrEqual(9);
  expect(Math.max(...costs.attack)).toBe(3);
  expect(woundedByAttack).toBeGreaterThan(0);
  expect(costs.volley.length).toBeGreaterThanOrEqual(2);
  expect(Math.max(...costs.volley)).toBe(3);
});

test('six heroes and four groups fit at 1280×720, in both languages', async ({ app }) => {
  const { page, tracker } = await fighting(app, [
    adept('Asha', 'archer', {
      talents: ['true_shot', 'multishot', 'avoid_blow'],
      edges: ['quick', 'alertness'],
    }),
    ...['Bram', 'Cleo', 'Dorn', 'Edda', 'Finn'].map((name) => hero(name)),
    ...['Raider', 'Wolf', 'Cultist', 'Skeleton'].map((name) => extras(name, 8)),
  ]);
  await expect(tracker.rows()).toHaveCount(10);
  await expectAccessible(page, 'tracker');
  for (const [language, name] of [
    ['en', 'Turn order'],
    ['fr', 'Ordre du tour'],
  ]) {
    await app.prefer({ language });
    await expect(page.getByRole('list', { name })).toBeVisible();
    const scrolling = await page
      .locator('main, main .scroll:not([role="log"])')
      .evaluateAll((panes) =>
        panes
          .filter((pane) => pane.scrollHeight > pane.clientHeight || pane.scrollWidth > pane.clientWidth)
          .map(({ className }) => className),
      );
    expect(scrolling, language).toEqual([]);
  }
});

test('a player’s real dice: Karma after the roll, a Soak, a correction, a critical failure', async ({
  app,
}) => {
  const { page, tracker } = await fighting(app, [
    adept('Asha', 'swordmaster'),
    villain('Warlord', { points: 2, condition: { ownDice: true } }),
  ]);
  await button(tracker.actor(), 'Real dice').click();
  await expect(button(tracker.actor(), 'Real dice')).toHaveAttribute('aria-pressed', 'true');
  await tracker.play('a');
  await expectAccessible(page, 'awaiting dice');
  await page.keyboard.type('4+');
  await page.keyboard.press('Enter');
  await expect(tracker.prompt().getByRole('alert')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+a');
  await tracker.announce(4);
  await expect(tracker.prompt()).toContainText('Miss');
  await tracker.play('k');
  await expect(tracker.result()).toContainText(/6\s*Hit/);
  await tracker.announce(13);

  await expect(tracker.prompt()).toContainText('2 wounds to Soak');
  await page.keyboard.press('b');
  await tracker.announce(5, 'Shift+Enter');
  await expect(tracker.target().getByRole('slider', { name: 'Wounds' })).toHaveAttribute(
    'aria-valuenow',
    '1',
  );
  expect((await tracker.rules()).fighters.map(pointsOf)).toEqual([8, 1]);
  await expectAccessible(page, 'result');

  await button(tracker.result(), 'Correct').nth(1).click();
  await tracker.announce(6, 'Shift+Enter');
  const warlord = await tracker.fighter('Warlord');
  expect([warlord.condition.wounds, warlord.condition.shaken, pointsOf(warlord)]).toEqual([0, true, 2]);

  await tracker.play('a');
  await page.keyboard.press('c');
  await tracker.announce(7);
  await expect(tracker.prompt()).toContainText('Critical failure');
  await tracker.play('n');
  await expect(tracker.prompt()).toContainText('Warlord');
  await tracker.announce(2);
  await tracker.play('Enter');
  await expect(tracker.actor()).toContainText('Free actions only');
  await tracker.play('u');
  await expect(tracker.row('Warlord')).not.toContainText('Shaken');
});

test('modifiers change the odds before the roll, for one attack or for good', async ({ app }) => {
  const { page, tracker } = await fighting(app, [
    hero('Asha'),
    villain('Warlord', { attributes: { vigor: 12 }, size: 60 }),
  ]);
  const attack = tracker.actor().getByRole('region', { name: 'Attack' });
  await expect(attack).toContainText(/Hit\s*56/);
  await page.keyboard.press('w');
  await expect(attack).toContainText(/Hit\s*75/);
  await page.keyboard.press('g');
  await expect(attack).toContainText(/Hit\s*31/);
  await tracker.play('a');
  await expect(attack).toContainText(/Hit\s*75/);

  await page.keyboard.press('o');
  await page.getByRole('combobox', { name: 'Cover' }).selectOption({ index: 1 });
  await page.getByRole('switch', { name: 'Keep for later attacks' }).click();
  await expect(button(attack, 'Kept')).toBeVisible();
  await expectAccessible(page, 'modifiers');
  await page.keyboard.press('Escape');
  await tracker.play('a');
  await expect(attack).toContainText(/Hit\s*56/);

  await button(page, 'Surroundings').click();
  await page.getByRole('combobox', { name: 'Light' }).selectOption({ index: 1 });
  await page.keyboard.press('Escape');
  await expect(attack).toContainText(/Hit\s*31/);
  await tracker.play('+');
  await expect(attack).toContainText(/Hit\s*26/);
});

test('talents and effects pay, apply and expire by themselves; Hold interrupts', async ({ app }) => {
  const { page, tracker } = await fighting(app, [
    adept('Asha', 'warrior', { talents: ['wood_skin'], condition: { ownDice: true } }),
    villain('Warlord', { abilities: ['undead'], condition: { ownDice: true } }),
  ]);
  await tracker.play('Alt+1');
  const asha = await tracker.fighter('Asha');
  expect([pointsOf(asha), asha.sheet.toughness > asha.base.toughness]).toEqual([8, true]);
  await expect(tracker.row('Asha')).toContainText('Wood Skin');

  await page.keyboard.press('e');
  await expectAccessible(page, 'effect');
  await page.keyboard.type('On fire');
  await tracker.play('Enter');
  await expect(tracker.row('Warlord')).toContainText('On fire');

  await button(tracker.target(), 'Undead').click();
  await expect(page.getByRole('dialog')).toContainText('Toughness');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('v');
  await expect(page.getByRole('dialog')).toContainText('Melee Weapons');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await tracker.play('h');
  await expect(tracker.row('Asha')).toContainText('On Hold');
  await tracker.aim('Asha');
  await tracker.play('Shift+i');
  await tracker.announce(9, 'Shift+Enter');
  await tracker.announce(3);
  await expect(tracker.acting()).toContainText('Asha');
  await tracker.play('n');
  await expect(tracker.acting()).toContainText('On fire');
  await tracker.play('n');
  await expect(tracker.row('Warlord')).not.toContainText('On fire');
});

test('foes are generated, doubled and promoted in three actions at most', async ({ app }) => {
  const { page, tracker } = await fighting(app, [hero('Asha'), extras('Raider', 2)]);
  const cost = await countActions(page);

  expect(await cost(() => tracker.choose('f', 'archer'))).toBe(2);
  await expect(tracker.row('Archer').getByRole('button', { name: /^Archer \d/ })).toHaveCount(4);

  const doubling = await cost(async () => {
    await tracker.aim('Raider');
    await tracker.play('Shift+d');
  });
  expect(doubling).toBe(2);
  await expect(button(tracker.row('Raider'), 'Raider 3')).toBeVisible();

  const promoting = await cost(async () => {
    await tracker.aim('Raider');
    await page.keyboard.press('p');
    await expectAccessible(page, 'promotion');
    await page.keyboard.type('Grask');
    await tracker.play('Enter');
  });
  expect(promoting).toBe(3);
  await expect(tracker.target().getByRole('heading')).toHaveText('Grask');
  expect(Object.values((await app.saved()).characters).at(-1)).toMatchObject({ name: 'Grask', role: 'npc' });

  await tracker.play('Shift+h');
  await expect(tracker.row('Grask').getByRole('img', { name: 'Hidden' })).toBeVisible();
  await tracker.aim('Raider');
  await page.keyboard.press('Shift+x');
  await tracker.damage(12);
  await expect(tracker.row('Raider')).toContainText('Out');
  await expect(tracker.result().getByText('Out')).toHaveCount(2);
});

test('cards are typed in from a real deck, and the order can be changed', async ({ app }) => {
  const page = await prepared(app, [hero('Asha'), villain('Warlord'), extras('Raider', 2)]);
  const tracker = trackerOf(app);
  await button(page.getByRole('main'), 'More actions').click();
  await page.getByRole('menuitem', { name: 'Use a real deck' }).click();
  await button(page, /Deal the cards/).click();
  for (const [name, card] of [
    ['Asha', '7d'],
    ['Warlord', 'qh'],
    ['Raider', 'joker'],
  ]) {
    await expect(page.getByRole('textbox', { name: `Card for ${name}` })).toBeFocused();
    await page.keyboard.type(card);
    await tracker.play('Enter');
  }
  await expect(tracker.rows()).toContainText(['Raider', 'Warlord', 'Asha']);
  await expect(tracker.actor()).toContainText('Joker +2');
  await tracker.aim('Asha');
  await tracker.play('Alt+ArrowUp');
  await app.restart();
  await expect(tracker.rows()).toContainText(['Raider', 'Asha', 'Warlord']);
});

test('an encounter is prepared, paused, won, looted and run again', async ({ app }) => {
  const page = await prepared(app, [hero('Asha'), hero('Bram'), extras('Raider', 1)]);
  const tracker = trackerOf(app);
  await page.getByRole('spinbutton', { name: 'Silver pieces' }).fill('101');
  await page.getByRole('textbox', { name: /Another item/ }).fill('A brass key');
  await page.keyboard.press('Enter');
  await button(page, /Add fighters/).click();
  await expectAccessible(page, 'recruiting');
  await page.keyboard.type('wolf');
  await page.keyboard.press('Enter');
  await button(page.getByRole('listitem', { name: /wolf/i }), 'Entrance').click();
  await page.getByRole('combobox', { name: 'Arrival' }).selectOption('Reinforcement, on call');
  await page.keyboard.press('Escape');
  await button(page, /Deal the cards/).click();
  await expect(tracker.row(/wolf/i)).toContainText('Reinforcement');

  await tracker.aim('Asha');
  await tracker.damage(9);
  await button(page.getByRole('main'), 'More actions').click();
  await page.getByRole('menuitem', { name: 'Pause' }).click();
  await expect(page.getByText('Paused')).toBeVisible();
  await button(page, /Resume the fight/).click();
  await tracker.aim('Raider');
  await tracker.damage(9);
  await button(page, 'End the fight').click();

  const summary = page.getByRole('region', { name: 'Summary' });
  await expect(summary).toContainText('The heroes won');
  const before = await app.saved();
  await button(summary, 'Share out the loot').click();
  await expectAccessible(page, 'loot');
  await button(page.getByRole('dialog'), 'Share out the loot').click();
  await expect(summary).toContainText('Loot shared out');
  const [asha, bram, raider] = Object.values((await app.saved()).characters);
  const [ashaBefore, bramBefore] = Object.values(before.characters);
  expect([asha.silver - ashaBefore.silver, bram.silver - bramBefore.silver]).toEqual([51, 50]);
  expect(asha.possessions.at(-1).name).toBe('A brass key');
  expect(raider.condition.status).toBe('fit');

  await button(summary, 'Move the clock on').click();
  await button(page.getByRole('dialog'), /^\+1\sh$/)
    .first()
    .click();
  await expect.poll(async () => (await app.saved()).clock.minutes).toBe(before.clock.minutes + 60);
  await page.keyboard.press('Escape');
  await button(page, /Run again/).click();
  await expect(tracker.row('Asha').getByRole('img', { name: /Wounds 1/ })).toBeVisible();
  await expect(tracker.row('Raider')).not.toContainText('Out');
});

test('tricks, fear, falls, help, attitudes and healing are reached from the lists', async ({ app }) => {
  const ownDice = { condition: { ownDice: true } };
  const { page, tracker } = await fighting(app, [
    hero('Asha', ownDice),
    villain('Warlord', ownDice),
    hero('Bram', ownDice),
  ]);
  const warlord = async () => (await tracker.fighter('Warlord')).condition;

  await tracker.choose('m', 'agility trick');
  await tracker.announce(9);
  await tracker.announce(4);
  await expect(tracker.row('Warlord')).toContainText(/Shaken.*Tricked/s);

  await tracker.choose('Shift+m', 'uncooperative');
  await expect(tracker.target()).toContainText('Uncooperative');
  await tracker.choose('m', 'persuade');
  await tracker.announce(8);
  await expect(tracker.target()).toContainText('Friendly');

  await tracker.choose('Shift+m', 'fall');
  await expectAccessible(page, 'fall');
  await tracker.play('Enter');
  await expect(tracker.result()).toContainText('Fall');

  await tracker.choose('Shift+m', 'fear');
  await expect(page.getByRole('spinbutton', { name: 'Modifier' })).toBeFocused();
  await tracker.play('Enter');
  await tracker.announce(4);
  await expect(tracker.result()).toContainText(/Fear.*Success/s);

  await page.keyboard.press('r');
  await button(page.getByRole('dialog'), 'Helped by').click();
  await page.getByRole('option', { name: 'Bram' }).click();
  await expectAccessible(page, 'Trait roll');
  await button(page.getByRole('dialog'), /^Roll/).click();
  await tracker.announce(8);
  await expect(tracker.prompt()).toContainText('+2');
  await tracker.play('s');

  await tracker.damage(40);
  await tracker.announce(3);
  expect(await warlord()).toMatchObject({ status: 'bleeding', injuries: [{ permanent: true }] });
  await tracker.choose('m', 'defend');
  await expect(tracker.row('Asha')).toContainText('Defending');
  await tracker.play('n');
  await tracker.play('n');
  await expect(tracker.prompt()).toContainText(/Bleeding/i);
  await tracker.announce(5);
  await expect(tracker.row('Asha')).not.toContainText('Defending');
  await tracker.aim('Warlord');
  await tracker.choose('m', 'heal');
  await tracker.announce(4);
  expect((await warlord()).status).toBe('incapacitated');
});

test('the summary warns of a hero who is left bleeding out', async ({ app }) => {
  const { page, tracker } = await fighting(app, [
    villain('Warlord'),
    hero('Asha', { condition: { ownDice: true } }),
  ]);
  await tracker.damage(40);
  await tracker.announce(3);
  await tracker.play('Shift+e');
  await expect(page.getByText('Asha is still bleeding out.')).toBeVisible();
});

test('a frightful creature is added with its minions, and its Fear is offered', async ({ app }) => {
  const { page, tracker } = await fighting(app, [
    hero('Asha', { condition: { ownDice: true } }),
    extras('Ghoul', 2, { abilities: ['fear'], part: { arrives: null } }),
  ]);
  await page.keyboard.press('f');
  await page.keyboard.type('wolf');
  await tracker.play('Shift+Enter');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText(/wolf/i);
  await page.keyboard.type('archer');
  await tracker.play('Enter');
  await expect(tracker.rows()).toHaveCount(4);

  await tracker.aim('Ghoul');
  await button(tracker.target(), 'Call in').click();
  await expect(page.getByText('Ghoul causes Fear')).toBeVisible();
  await expectAccessible(page, 'Fear offered');
  await tracker.play('Shift+f');
  await tracker.announce(4);
  await expect(tracker.result()).toContainText(/Fear.*Success/s);
  await expect(page.getByText('Ghoul causes Fear')).toBeHidden();
});

test('an area attack is one roll, and damage for each target', async ({ app }) => {
  const { page, tracker } = await fighting(app, [
    hero('Asha', { condition: { ownDice: true } }),
    extras('Raider', 3),
  ]);
  await page.keyboard.press('w');
  await page.keyboard.press('Shift+x');
  await expect(button(tracker.actor(), /Attack → Raider 1/)).toBeVisible();
  await button(tracker.actor(), /^Area/).click();
  await expect(button(tracker.actor(), /Attack → 3 targets/)).toBeVisible();
  await tracker.play('a');
  for (const total of [5, 9, 6, 2]) await tracker.announce(total);
  for (const name of ['Raider 1, Out', 'Raider 2, Shaken', 'Raider 3'])
    await expect(button(tracker.row('Raider'), name)).toBeVisible();
});

test('the same rolls are made from a sheet, outside any fight', async ({ app }) => {
  const page = await prepared(app, [
    adept('Asha', 'swordmaster', { condition: { ownDice: true } }),
    villain('Warlord'),
  ]);
  const tracker = trackerOf(app);
  const character = async (name) =>
    Object.values((await app.saved()).characters).find((one) => one.name === name);
  await page.keyboard.press('ControlOrMeta+2');
  await page.getByRole('option', { name: /Asha/ }).click();
  await button(page, /^Act\b/).click();
  const acting = page.getByRole('dialog', { name: 'Act' });
  await button(acting, /^Target/).click();
  await page.getByRole('option', { name: 'Warlord' }).last().click();
  await expect(acting).toContainText(/Hit\s*56/);
  await expectAccessible(page, 'acting from a sheet');
  await button(acting, /^Attack →/).click();
  await tracker.announce(4);
  await tracker.play('k');
  await tracker.announce(9, 'Shift+Enter');
  await expect(acting.getByRole('log')).toContainText('Warlord takes 1 wound.');
  expect((await character('Warlord')).condition).toMatchObject({ wounds: 1, shaken: true });
  await expect(acting.getByRole('region', { name: 'Result' })).toContainText('Shaken, 1 wound');
  expect((await character('Asha')).condition.karmaSpent).toBe(1);

  await tracker.choose('m', 'heal');
  await tracker.announce(8);
  await expect.poll(async () => (await character('Warlord')).condition.wounds).toBe(0);
});

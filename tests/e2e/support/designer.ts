import { expect } from './app';

/** Drives the treasure designer as a GM does, and counts each click, key and typed text as one action. */
export function designer(page) {
  let actions = 0;
  const button = (name, within = page.getByRole('main')) => within.getByRole('button', { name });
  const click = (target) => (actions++, target.click());
  async function choose(query) {
    const search = page.getByRole('dialog').getByRole('combobox').first();
    await search.fill(query);
    await search.press('Enter');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    actions += 2;
  }
  async function pick(field, query, within = undefined) {
    await click(button(field, within).first());
    await choose(query);
  }
  async function type(field, typed) {
    await field.fill(typed);
    await field.press('Enter');
    actions += 3;
  }
  return {
    button,
    click,
    pick,
    type,
    power: (name) => page.getByRole('group', { name, exact: true }),
    rung: (rank) => page.getByRole('listitem', { name: `Rank ${rank}` }),
    /** The actions taken since the last call. */
    count: () => [actions, (actions = 0)][0],
    async create(name, base) {
      await page.getByRole('button', { name: 'New treasure', exact: true }).first().click();
      await page.getByRole('menuitem', { name: 'Blank treasure' }).click();
      const title = page.getByRole('textbox', { name: 'Name', exact: true });
      await expect(title).toHaveValue('New treasure');
      await title.fill(name);
      if (base) await pick('Base item', base);
      actions = 0;
    },
  };
}

/** A power's sentence as it reads on the screen, with what its fields hold. */
export function sentenceOf(power) {
  return power.locator('.sentence').evaluate((sentence) =>
    [...sentence.childNodes]
      .flatMap((node) => (node.nodeName === 'SPAN' ? [...node.childNodes] : node))
      .map((node) => (node.nodeType === 8 ? '' : node.value || node.textContent))
      .join('')
      .trim(),
  );
}

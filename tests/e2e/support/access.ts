import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** What axe finds on the page as it stands, whatever its impact. */
export async function findings(page) {
  // Contrast is misread in the middle of a fade.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        ({ effect, playState }) => playState !== 'running' || effect.getTiming().iterations === Infinity,
      ),
  );
  // Electron cannot open the blank page that axe otherwise works in.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations.map(({ id, impact, nodes }) => `${impact} ${id}: ${nodes[0].html}`);
}

export async function expectAccessible(page, place = undefined) {
  expect.soft(await findings(page), place).toEqual([]);
}

/** Points at something, and gives its tip's text as it was at the moment when the tip first showed. */
export async function firstTipOf(locator) {
  const watch = await locator.page().evaluateHandle(() => ({
    text: new Promise((resolve) =>
      new MutationObserver(() => {
        const tip = document.querySelector('[role=tooltip]');
        if (tip?.checkVisibility()) resolve(tip.textContent);
      }).observe(document.body, { subtree: true, childList: true }),
    ),
  }));
  await locator.hover();
  return watch.evaluate(({ text }) => text);
}

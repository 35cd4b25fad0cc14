/** Gives new campaigns the same dice, and the window's generators the same seeds, at each run of a test. */
export async function fixChance(electron, page, launches) {
  await electron.evaluate(() => {
    const crypto = process.getBuiltinModule('node:crypto');
    const { randomInt } = crypto;
    // Ids stay random, or a restart would make the same ones again.
    crypto.randomInt = (below) => (below === 2 ** 32 ? 1 : randomInt(below));
    process.getBuiltinModule('node:module').syncBuiltinESMExports();
  });
  await page.addInitScript(fixSeeds, launches);
  await page.evaluate(fixSeeds, launches);
}

function fixSeeds(state) {
  crypto.getRandomValues = (array) => array.fill((state = Math.imul(state, 1664525) + 1013904223));
}

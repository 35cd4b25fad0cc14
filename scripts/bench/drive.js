import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { isRoot, root } from '../setup/shell.js';

/** A way to launch the bare window, or the app on a campaign, each with a profile of its own. */
export function subject(work, name, campaign) {
  const profile = join(work, `${name}-profile`);
  mkdirSync(profile, { recursive: true });
  return { campaign, profile, route: 'screen=characters' };
}

function settingsFor({ file }, route) {
  return {
    preferences: { language: 'en' },
    window: { x: 0, y: 0, width: 1280, height: 760, maximized: false },
    recent: [{ file, name: '', game: 'savage_of_legend', openedAt: '', remembered: { route } }],
    reopen: file,
  };
}

/** Runs in the page: the character list (or the bare window's text) is painted, and a command is answered. */
async function usable(isApp) {
  await new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look() {
      if (!document.querySelector(isApp ? 'main [role=option]' : 'p')) return;
      observer.disconnect();
      resolve();
    }
    observer.observe(document, { subtree: true, childList: true });
    look();
  });
  const answer = isApp && window.architrame.run('dice.roll', { notation: 'd6' });
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  if (isApp && !(await answer).ok) throw new Error('the command was refused');
}

/** Launches a subject, hands `use` its window once usable and the time that took, then quits it. */
export async function launched({ campaign, profile, route }, use) {
  if (campaign) writeFileSync(join(profile, 'settings.json'), JSON.stringify(settingsFor(campaign, route)));
  const start = performance.now();
  const electron = await _electron.launch({
    executablePath: process.env.ELECTRON_EXEC_PATH,
    args: [campaign ? root : join(root, 'scripts/bench/bare.js')],
    env: { ...process.env, ARCHITRAME_PROFILE: profile },
    colorScheme: null,
    chromiumSandbox: !isRoot,
  });
  try {
    const page = await electron.firstWindow();
    await page.waitForLoadState('domcontentloaded');
    await page.evaluate(usable, Boolean(campaign));
    return await use({ electron, page, launchMs: performance.now() - start });
  } finally {
    await electron.close();
  }
}

/** The resident memory of all of an app's processes, summed, in megabytes. */
export async function memoryOf(electron) {
  const processes = await electron.evaluate(({ app }) => app.getAppMetrics());
  return processes.reduce((sum, { memory }) => sum + memory.workingSetSize, 0) / 1024;
}

import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { root } from '../e2e/support/app';
import { isRoot, output, playBriefly, withHome } from './smoke';

const NOBODY = 65534;
const dist = join(root, 'dist');
const inDist = (pattern) => join(dist, readdirSync(dist).find((name) => pattern.test(name)) ?? 'missing');

function unpacked() {
  if (process.platform === 'darwin') return join(inDist(/^mac/), 'architrame.app/Contents/MacOS/architrame');
  return join(inDist(/-unpacked$/), process.platform === 'win32' ? 'architrame.exe' : 'architrame');
}

test.beforeAll(() => expect(existsSync(dist), 'run `npm run package` first').toBe(true));

test('the unpacked app creates and saves a campaign', () =>
  withHome((home, env) => playBriefly(unpacked(), home, { env })));

test('the .deb installs an app that works for root and, sandboxed, for another user', async () => {
  test.skip(process.platform !== 'linux' || !isRoot, 'installing a .deb takes root');
  test.skip(existsSync('/opt/architrame'), 'this would replace the Architrame that is installed');
  output('dpkg', ['--install', inDist(/\.deb$/)]);
  try {
    expect(readFileSync('/usr/share/applications/architrame.desktop', 'utf8')).toContain('Exec=architrame');
    await withHome((home, env) => playBriefly('/usr/bin/architrame', home, { env }));
    await withHome(async (home, env) => {
      const user = { uid: NOBODY, gid: NOBODY, cwd: home, env: { ...env, HOME: home } };
      await playBriefly('/usr/bin/architrame', home, user);

      // With no display, and a variable that only the fuses keep from turning the app into Node.
      const bare = { ...user, env: { HOME: home, ELECTRON_RUN_AS_NODE: '1' } };
      expect(JSON.parse(output('/usr/bin/architrame', ['check', 'Kaër.json', '--json'], bare)).events).toBe(
        1,
      );
      expect(output('/usr/bin/architrame', ['--seed', '1', 'roll', 'd6+100'], bare)).toMatch(/10[1-6]/);
      expect(output('/usr/bin/architrame', ['--version'], bare)).toMatch(/^\d+\.\d+\.\d+/);
      expect(spawnSync('/usr/bin/architrame', ['check', 'none.json'], bare).status).toBe(2);
    });
  } finally {
    output('dpkg', ['--purge', 'architrame']);
  }
});

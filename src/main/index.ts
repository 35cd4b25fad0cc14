import { existsSync } from 'node:fs';
import module from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { app } from 'electron';
import { SUBCOMMAND_NAMES, takesValue } from '@main/cli/frame/names';

// Electron's Node is newer than the command line's, whose types the project uses.
const { enableCompileCache } = module as typeof module & { enableCompileCache(folder: string): unknown };

/** Unpackaged, the first plain argument is the app's own folder. */
const ownArguments = process.argv.slice(
  app.isPackaged ? 1 : process.argv.findIndex((word, index) => index > 0 && !word.startsWith('-')) + 1,
);

/** An installed app is its own command line. This runs before Electron looks for a display. */
async function runSubcommand(): Promise<never> {
  const program = pathToFileURL(join(app.getAppPath(), 'out', 'cli', 'program.js')).href;
  const { runCommandLine } = (await import(
    /* @vite-ignore */ program
  )) as typeof import('@main/cli/frame/program');
  const status = await runCommandLine(
    ownArguments.filter((word) => word !== '--no-sandbox'),
    () => {},
  );
  await new Promise((flushed) => process.stdout.write('', flushed));
  return process.exit(status);
}

const named = ownArguments.find(
  (word, index) => !word.startsWith('-') && !takesValue(ownArguments[index - 1]),
);
// A bare word that names no file is a subcommand, though perhaps mistyped.
const isWord = named !== undefined && /^[a-z]+$/.test(named) && !existsSync(named);
const asksAbout = ownArguments.some((word) => ['--help', '-h', '--version', '-V'].includes(word));
if (asksAbout || isWord || SUBCOMMAND_NAMES.some((name) => name === named)) await runSubcommand();

if (process.env.ARCHITRAME_PROFILE) app.setPath('userData', resolve(process.env.ARCHITRAME_PROFILE));
// Only what is imported from here on is kept compiled.
enableCompileCache(join(app.getPath('userData'), 'Code Cache', 'main'));
const { launch } = await import('@main/app/launch');
launch(named && resolve(named));

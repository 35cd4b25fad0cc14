import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { closest, distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { refuse } from '@shared/text/refusal';
import { LANGUAGES, say, type Language, type Text } from '@shared/text/text';
import { version } from '../../../../package.json';
import { complaintAbout, askedLanguage, readInput } from './input';
import { SUBCOMMAND_NAMES, takesValue } from './names';
import { whole, type Subcommand, type Terminal } from './subcommand';
import { cliWords } from './words';

const MODULES = import.meta.glob<Subcommand>('../*.ts', { import: 'default' });

const commonSchema = z.object({
  json: z.boolean().default(false),
  lang: z.enum(LANGUAGES).optional(),
  seed: whole(0, 2 ** 32 - 1).optional(),
});

// A reader that has had enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

/** Text from a file must not drive the terminal. */
const printable = (words: string): string => words.replace(/[^\P{Cc}\n\t]/gu, '');

function complain(remark: Text, language: Language): void {
  process.stderr.write(`architrame: ${printable(remark[language]).replaceAll('\n', ' ')}\n`);
}

function terminalFor(flags: Record<string, unknown>, language: Language): Terminal {
  const { json, seed = randomInt(2 ** 32) } = readInput(commonSchema, flags);
  return {
    language,
    json,
    seed,
    print(value, wording) {
      process.stdout.write(`${json ? JSON.stringify(value) : printable(say(wording(), language))}\n`);
    },
    warn: (remark) => complain(remark, language),
  };
}

function attach(program: Command, name: string, subcommand: Subcommand, language: Language): void {
  const command = program.command(name).description(subcommand.summary[language]);
  if (subcommand.arguments) command.arguments(subcommand.arguments);
  for (const [flag, help] of Object.entries(subcommand.flags ?? {})) command.option(flag, help[language]);
  command.action(async () => {
    const names = command.registeredArguments.map((argument) => argument.name());
    const positional = Object.fromEntries(names.map((key, index) => [key, command.processedArgs[index]]));
    const terminal = terminalFor(program.opts(), language);
    await subcommand.run(readInput(subcommand.input, { ...command.opts(), ...positional }, names), terminal);
  });
}

function firstWord([first, ...others]: string[]): string | undefined {
  if (takesValue(first)) return firstWord(others.slice(1));
  return /^--(?:json$|lang=|seed=)/.test(first ?? '') ? firstWord(others) : first;
}

/** It comes before the flags are read, which would be blamed first. */
function refuseMistyped(word = '-'): void {
  if (word.startsWith('-') || SUBCOMMAND_NAMES.includes(word) || existsSync(word)) return;
  const nearest = closest(word.toLowerCase(), SUBCOMMAND_NAMES);
  const isNear = distance(word.toLowerCase(), nearest) <= Math.max(2, nearest.length / 2);
  refuse('unknown', isNear ? cliWords.mistyped(word, nearest) : cliWords.unknown(word));
}

/** Runs the command line and gives its exit status. With no subcommand it calls `openApp`. */
export async function runCommandLine(args: string[], openApp: (file?: string) => void): Promise<number> {
  const language = askedLanguage(args);
  const program = new Command('architrame')
    .description(cliWords.about[language])
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => cliWords.titles[title]?.[language] ?? title,
    })
    .helpOption('-h, --help', cliWords.help[language])
    .version(version, '-V, --version', cliWords.version[language])
    .option('--json', cliWords.json[language])
    .option('--lang <fr|en>', cliWords.lang[language])
    .option('--seed <n>', cliWords.seed[language])
    .argument('[file]')
    .action((file?: string) => {
      if (file !== undefined && !existsSync(file)) refuse('unknown', cliWords.unknown(file));
      openApp(file);
    });
  const word = firstWord(args);
  const named = SUBCOMMAND_NAMES.filter((name) => name === word);
  for (const name of named.length > 0 ? named : SUBCOMMAND_NAMES) {
    const load = MODULES[`../${name}.ts`];
    if (load) attach(program, name, await load(), language);
  }
  try {
    refuseMistyped(word);
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    const complaint = complaintAbout(error);
    if (!complaint) throw error;
    complain(complaint, language);
    return 2;
  }
}

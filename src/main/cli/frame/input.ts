import { CommanderError } from 'commander';
import type { z } from 'zod';
import { refuse, Refusal } from '@shared/text/refusal';
import { verbatim, type Language, type Text } from '@shared/text/text';
import { expectation } from '@shared/text/validation';
import { cliWords } from './words';

/** Read before anything else is, so that even a mistake in the arguments is worded in it. */
export function askedLanguage(args: string[]): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const asked = / --lang[ =](fr|en) /.exec(` ${args.join(' ')} `)?.[1];
  const system = LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return (asked ?? system).startsWith('fr') ? 'fr' : 'en';
}

/** `positional` lists the keys that are arguments; the others are flags. */
export function readInput<Input>(
  schema: z.ZodType<Input>,
  typed: Record<string, unknown>,
  positional: string[] = [],
): Input {
  const parsed = schema.safeParse(typed);
  if (parsed.success) return parsed.data;
  const issue = parsed.error.issues[0]!;
  const key = String(issue.path[0] ?? '');
  const name = positional.includes(key)
    ? `<${key}>`
    : `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  if (typed[key] === undefined) refuse('bad_input', cliWords.missing(name));
  return refuse('bad_input', cliWords.badValue(name, String(typed[key]).slice(0, 60), expectation(issue)));
}

/** The line to print for an error that the user's input caused, or null for a fault of the program. */
export function complaintAbout(error: unknown): Text | null {
  if (error instanceof Refusal) return error.reason.text;
  if (!(error instanceof CommanderError)) return null;
  const named = /'([^' ]+)/.exec(error.message)?.[1] ?? '';
  const complaints: Record<string, Text> = {
    'commander.unknownOption': cliWords.unknownFlag(named),
    'commander.missingArgument': cliWords.missing(`<${named}>`),
    'commander.optionMissingArgument': cliWords.missingValue(named),
    'commander.excessArguments': cliWords.tooMany,
  };
  return complaints[error.code] ?? verbatim(error.message);
}

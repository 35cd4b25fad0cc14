import type { RequestInput, RequestName, RequestOutput } from '@shared/bridge/contract';
import type { Reply } from '@shared/bridge/request';
import type { CommandInput, CommandName, CommandResult } from '@shared/runtime/registry';
import { flushDrafts, toast } from '@renderer/ui';
import { currentEdit } from '@renderer/ui/drafts';
import { app } from './state.svelte';
import { appWords } from './words';

/** Proxies cannot cross the bridge. */
function plain<T>(value: T): T {
  return $state.snapshot(value) as T;
}

function valueOf<Value>(answer: Reply<Value>): Value | undefined {
  if (answer.ok) return answer.value;
  toast(answer.reason.text, { tone: 'danger' });
  return undefined;
}

/** Runs a command and leaves a refusal to the caller. */
export function attempt<Name extends CommandName>(
  name: Name,
  input: CommandInput<Name>,
): Promise<Reply<CommandResult<Name>>> {
  void flushDrafts();
  const edit = currentEdit();
  if (!edit) return window.architrame.run(name, plain(input));
  return window.architrame.ask('edit.run', { name, input: plain(input), edit }) as Promise<
    Reply<CommandResult<Name>>
  >;
}

/** Runs a command. When it resolves, `app.campaign` has changed; a refusal is shown, and gives undefined. */
export async function run<Name extends CommandName>(
  name: Name,
  input: CommandInput<Name>,
): Promise<CommandResult<Name> | undefined> {
  return valueOf(await attempt(name, input));
}

type Input<Name extends RequestName> =
  undefined extends RequestInput<Name> ? [input?: RequestInput<Name>] : [input: RequestInput<Name>];

/** Asks the main process for anything that is not a command. A refusal is shown, and gives undefined. */
export async function ask<Name extends RequestName>(
  name: Name,
  ...input: Input<Name>
): Promise<RequestOutput<Name> | undefined> {
  void flushDrafts();
  return valueOf(await window.architrame.ask(name, ...plain(input)));
}

export async function undo(): Promise<void> {
  const step = await ask('campaign.undo');
  toast(step ? appWords.undone(step) : appWords.nothingToUndo);
}

export async function redo(): Promise<void> {
  const step = await ask('campaign.redo');
  toast(step ? appWords.redone(step) : appWords.nothingToRedo);
}

/** Keeps a piece of the window's state with this campaign, across restarts. Read it in `app.remembered`. */
export function remember(key: string, value: string): void {
  app.remembered = { ...app.remembered, [key]: value };
  void window.architrame.ask('app.remember', { key, value });
}

export function sendErrorToLog(error: unknown): void {
  void window.architrame.ask('app.logError', (error instanceof Error && error.stack) || String(error));
}

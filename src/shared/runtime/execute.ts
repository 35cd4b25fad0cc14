import { enablePatches, produceWithPatches, setAutoFreeze, type Patch } from 'immer';
import type { z } from 'zod';
import type { Command, CommandContext } from '@shared/document/command';
import { hidingExposed } from '@shared/document/door/lost-fog';
import { renumbering } from '@shared/document/door/numbering';
import { KINDS } from '@shared/document/kinds';
import { sectionOf, THING_KINDS } from '@shared/document/kinds/each-kind';
import { appendEvent } from '@shared/document/log';
import { campaignSchema, type Campaign } from '@shared/document/schema';
import { thingsOf } from '@shared/document/things';
import { campaignWords } from '@shared/document/words';
import { aurasHaveMoved, followAuras } from '@shared/features/powers/auras';
import { SeededDice } from '@shared/rules/dice/dice';
import { refuse } from '@shared/text/refusal';
import type { Text } from '@shared/text/text';
import { FEATURES } from './features';
import { COMMANDS } from './registry';

enablePatches();
// Freezing would walk the whole campaign on its first command.
setAutoFreeze(false);

/** What a command takes from outside the campaign. Without `dice`, the campaign's own generator rolls. */
export type Surroundings = Pick<CommandContext, 'newId' | 'now' | 'language'> &
  Partial<Pick<CommandContext, 'dice'>>;

export interface Executed {
  campaign: Campaign;
  result: unknown;
  label: Text;
  mergeKey: string | null;
  patches: Patch[];
  inverse: Patch[];
}

function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const issue = parsed.error.issues[0]!;
  if (issue.code === 'too_big' && issue.origin === 'string')
    refuse('too_long', campaignWords.tooLong(Number(issue.maximum)));
  if (issue.code === 'too_big') refuse('bad_input', campaignWords.outOfRange(Number(issue.maximum)));
  if (issue.code === 'too_small') refuse('bad_input', campaignWords.outOfRange(Number(issue.minimum)));
  return refuse('bad_input', campaignWords.badInput(issue.path.join(' › ')));
}

/** No command may leave a campaign that would not open again, so what it touched is validated. */
function checkTouched(campaign: Campaign, patches: Patch[]): void {
  const seen = new Set<unknown>();
  for (const { path } of patches) {
    const section = path[0] as keyof Campaign;
    if (section === 'log' || section === 'bin') continue;
    const kind = path.length > 1 ? THING_KINDS.find((one) => sectionOf(one) === section) : undefined;
    const value = kind ? thingsOf(campaign, kind)[path[1]!] : campaign[section];
    if (value === undefined || seen.has(value)) continue;
    seen.add(value);
    checked<unknown>(kind ? KINDS[kind].schema : campaignSchema.shape[section], value);
  }
}

/** Events and results may hold drafts, which do not outlive the command. */
function plain<T>(value: T): T {
  return value === undefined ? value : (JSON.parse(JSON.stringify(value)) as T);
}

function changed(
  before: Campaign,
  surroundings: Surroundings,
  change: (draft: Campaign, context: CommandContext) => unknown,
): Omit<Executed, 'label' | 'mergeKey'> {
  let result: unknown;
  const [campaign, patches, inverse] = produceWithPatches(before, (draft: Campaign) => {
    const dice = new SeededDice(before.dice);
    const record: CommandContext['record'] = (event, encounter = null) =>
      appendEvent(draft, plain(event), encounter);
    result = plain(change(draft, { dice, ...surroundings, record, features: FEATURES }));
    if (dice.state[3] !== before.dice[3]) draft.dice = dice.state;
  });
  return { campaign, result, patches, inverse };
}

/** Applies one command whole, or throws a `Refusal` and leaves the campaign as it was. */
export function execute(
  before: Campaign,
  name: string,
  given: unknown,
  surroundings: Surroundings,
): Executed {
  if (!Object.hasOwn(COMMANDS, name)) refuse('unknown_command', campaignWords.unknownCommand);
  const command = COMMANDS[name as keyof typeof COMMANDS] as Command;
  const input = checked(command.input, given);
  const step = changed(before, surroundings, (draft, context) => command.run(draft, input, context));
  let { campaign, patches, inverse } = step;
  function follow(change: (draft: Campaign, context: CommandContext) => unknown): void {
    const next = changed(campaign, surroundings, change);
    [campaign, patches, inverse] = [
      next.campaign,
      [...patches, ...next.patches],
      [...next.inverse, ...inverse],
    ];
  }
  const hide = hidingExposed(before, campaign);
  if (hide) follow(hide);
  if (aurasHaveMoved(campaign)) follow(followAuras);
  const renumber = renumbering(before, campaign);
  if (renumber) follow(renumber);
  checkTouched(campaign, patches);
  const key = command.merge?.(input);
  return {
    campaign,
    result: step.result,
    label: command.label(input, before),
    mergeKey: key ? `${name} ${key}` : null,
    patches,
    inverse,
  };
}

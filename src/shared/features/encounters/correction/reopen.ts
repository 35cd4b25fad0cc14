import type { CommandContext } from '@shared/document/command';
import { openRules } from '@shared/document/play/play';
import { viewRules } from '@shared/document/play/view';
import type { Campaign } from '@shared/document/schema';
import { undrafted } from '@shared/document/things';
import { shift, withdraw } from '@shared/rules/combat/ask';
import { ATTACK_ROLL } from '@shared/rules/combat/attack';
import type { RulesContext } from '@shared/rules/combat/context';
import { bearerIn, fieldOf, differenceKey, type Difference } from '@shared/rules/combat/difference';
import { report } from '@shared/rules/combat/events';
import { refund } from '@shared/rules/combat/pools';
import type { Prompt, Result } from '@shared/rules/combat/prompt';
import { titleOf } from '@shared/rules/combat/resolve';
import { obstacleTo } from '@shared/rules/combat/results';
import { isRoll } from '@shared/rules/combat/roll-kind';
import { partLabels } from '@shared/rules/combat/words/combat';
import { refuse } from '@shared/text/refusal';
import { differencesOf, dependentsOf, shakenBefore } from './dependents';
import { checkRewound, reconcile, rewind } from './rewind';
import { correctionRefusals } from './words';

/** So that neither the log nor a recap tells of what did not happen. A copy of the encounter has the same ids. */
function unlog({ log }: Campaign, encounter: string | null, rolls: ReadonlySet<unknown>): void {
  const chunks = undrafted(log);
  const first = chunks.findIndex(
    (chunk) => chunk.encounter === encounter && chunk.events.some(({ prompt }) => rolls.has(prompt)),
  );
  for (let index = chunks.length - 1; first >= 0 && index >= first; index--) {
    const chunk = chunks[index]!;
    if (chunk.encounter !== null && chunk.encounter !== encounter) continue;
    const kept = chunk.events.filter(({ prompt }) => !rolls.has(prompt));
    if (kept.length === 0) log.splice(index, 1);
    else if (kept.length < chunk.events.length) log[index]!.events = kept;
  }
}

function takeBackLent(rules: RulesContext, { to, label, value }: Result['lent'][number]): void {
  const prompt = rules.queue.prompts.find(({ id }) => id === to);
  const index =
    prompt?.parts.findLastIndex((part) => part.value === value && part.label.en === label.en) ?? -1;
  if (!prompt || index < 0) return;
  const parts = prompt.parts.toSpliced(index, 1);
  shift(rules, prompt, -value, label);
  prompt.parts = parts;
  if (isRoll(prompt, ATTACK_ROLL) && label.en === partLabels.reaction.en)
    prompt.data.strike.exposure -= value;
}

function moveBack({ queue }: RulesContext, { moved = [] }: Result): void {
  for (const { to, before, after } of moved) {
    const prompt = queue.prompts.find(({ id }) => id === to);
    if (prompt?.kind === 'roll' && prompt.target === after) prompt.target = before;
  }
}

/** Those whom a result Shook, and who are on Hold all the same, went on Hold after it. */
function heldSince(
  rules: RulesContext,
  encounter: string | null,
  differences: readonly Difference[],
): string[] {
  return differences.flatMap((difference) => {
    const group = fieldOf(difference) === 'shaken' && rules.find(bearerIn(difference) ?? '')?.group;
    if (!group || !group.hold) return [];
    return ['hold', 'place'].map((field) =>
      differenceKey({ path: ['encounters', encounter!, 'fight', 'groups', group.id, field] }),
    );
  });
}

/** Takes back what a result did, unrelated later play untouched, and puts its roll first in the queue. */
export function reopen(
  campaign: Campaign,
  encounter: string | null,
  context: CommandContext,
  id: number,
  cancel: boolean,
): void {
  const standing = viewRules(campaign, encounter);
  const obstacle = obstacleTo(standing, id);
  if (obstacle) refuse('not_correctable', correctionRefusals[obstacle]);
  const { undone, again } = dependentsOf(standing, id, cancel);
  const differences = differencesOf(undone);
  const spared = [...heldSince(standing, encounter, differences), ...rewind(campaign, standing, undone)];
  checkRewound(campaign, differences);
  for (const result of again) {
    const { prompt, moment } = result;
    const shaken = { ...shakenBefore(standing.queue.results, undone, result), ...prompt.past?.shaken };
    if (moment) prompt.past = { moment: undrafted(moment), shaken };
  }
  const ids = new Set<unknown>(undone.map(({ prompt }) => prompt.id));
  unlog(campaign, encounter, ids);

  // Fighters may have gone, and sheets changed.
  const rules = openRules(campaign, encounter, context);
  const { queue } = rules;
  reconcile(rules, differences);
  const follows = ({ cause }: Prompt): boolean => ids.has(cause);
  const dropped = undone.flatMap((result) => result.dropped);
  const voided = [
    ...undone.filter((result) => !again.includes(result)).map(({ prompt }) => prompt),
    ...[...dropped, ...queue.prompts].filter(follows),
  ];
  for (const { paid } of voided) for (const payment of paid) refund(rules, payment);
  withdraw(rules, follows);
  queue.results = queue.results.filter((result) => !undone.includes(result));
  for (const result of queue.results)
    if (result.dropped.some(follows)) result.dropped = result.dropped.filter((one) => !follows(one));

  const prompts = again.map(({ prompt }) => prompt);
  for (const prompt of prompts) {
    prompt.step++;
    prompt.careful = prompt.id === id;
    if (spared.length > 0) prompt.spared = [...new Set([...(prompt.spared ?? []), ...spared])];
    if (prompt.kind === 'damage' && prompt.id !== id) prompt.met = null;
  }
  queue.prompts.unshift(...prompts, ...dropped.filter((one) => !follows(one)));
  for (const { lent } of undone) for (const part of lent) takeBackLent(rules, part);
  for (const result of undone.toReversed()) moveBack(rules, result);
  report(rules, 'corrected', null, 0, titleOf(rules, prompts[0]!));
}

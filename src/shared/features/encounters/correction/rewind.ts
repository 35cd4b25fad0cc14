import type { z } from 'zod';
import { isCount, isOvertaken, takeBack, valueAt } from '@shared/document/play/differences';
import { campaignSchema, type Campaign } from '@shared/document/schema';
import { undrafted } from '@shared/document/things';
import { turnsCounted } from '@shared/rules/combat/backdate';
import { DECK_SIZE } from '@shared/rules/combat/cards';
import type { RulesContext } from '@shared/rules/combat/context';
import { bearerIn, fieldOf, differenceKey, type Difference } from '@shared/rules/combat/difference';
import { mostWounds, WORST_FATIGUE } from '@shared/rules/combat/fighter';
import type { Result } from '@shared/rules/combat/prompt';
import type { Fight } from '@shared/rules/combat/schema';
import { groupOf } from '@shared/rules/combat/turns';
import { refuse } from '@shared/text/refusal';
import { differencesOf } from './dependents';
import { correctionRefusals } from './words';

/** What means nothing once its round is over. */
const OF_THE_ROUND = ['card', 'joker', 'jokerDealt', 'place', 'started', 'acted', 'surprise'];

function hasLapsed(campaign: Campaign, fight: Fight | null, result: Result, difference: Difference): boolean {
  const field = fieldOf(difference);
  if (!fight) return false;
  if (field === 'actions') return fight.step !== result.turn;
  if (fight.round === result.round) return false;
  if (field === 'hold') return valueAt(campaign, [...difference.path.slice(0, -1), 'started']) === true;
  return difference.path[2] === 'fight' && OF_THE_ROUND.includes(field);
}

/** Whoever it felled gets up, however they have fared since. */
function asItStands(campaign: Campaign, difference: Difference): Difference {
  if (difference.op !== 'set' || fieldOf(difference) !== 'status' || difference.before !== 'fit')
    return difference;
  const now = valueAt(campaign, difference.path);
  return typeof now === 'string' ? { ...difference, after: now } : difference;
}

/**
 * Takes the differences of `undone` out of the campaign, but for those that later play has overtaken.
 * It gives the keys of all that later play has settled, which applying the rolls anew must spare.
 */
export function rewind(
  campaign: Campaign,
  { queue, fight }: RulesContext,
  undone: readonly Result[],
): string[] {
  const standingAfter = (result: Result): Difference[] =>
    differencesOf(queue.results.slice(queue.results.indexOf(result)).filter((one) => !undone.includes(one)));
  const settled = standingAfter(undone[0]!).filter((one) => !isCount(one));
  for (const result of undone.toReversed()) {
    const later = standingAfter(result);
    for (const recorded of undrafted(result.differences!).toReversed()) {
      const difference = asItStands(campaign, recorded);
      const next = later.find((one) => differenceKey(one) === differenceKey(difference));
      if (hasLapsed(campaign, fight, result, difference)) settled.push(difference);
      else if (next?.op === 'set' && difference.op === 'set' && typeof next.after === 'boolean') {
        if (next.after === difference.after && next.before === next.after) next.before = difference.before;
      } else {
        if (isOvertaken(campaign, difference)) settled.push(difference);
        takeBack(campaign, difference);
      }
    }
  }
  const isSettled = (one: Difference): boolean =>
    fieldOf(one) !== 'status' && !(one.op === 'set' && Array.isArray(one.after));
  return [...new Set(settled.filter(isSettled).map(differenceKey))];
}

/** A file edited by hand may have put anything in a result. */
export function checkRewound(campaign: Campaign, differences: readonly Difference[]): void {
  const sections = new Map<unknown, z.ZodType>(Object.entries(campaignSchema.shape));
  const touched = new Map(differences.map(({ path }) => [differenceKey({ path: path.slice(0, 2) }), path]));
  for (const [section, key] of touched.values()) {
    const whole = valueAt(campaign, [section!]);
    const part = key === undefined ? undefined : undrafted(valueAt(whole, [key]));
    const value = part === undefined || Array.isArray(whole) ? undrafted(whole) : { [key!]: part };
    if (!sections.get(section)?.safeParse(value).success)
      refuse('not_correctable', correctionRefusals.unrecorded);
  }
}

/** A card that a result drew may have been played since: each lies in one place. */
function mendDeck(fight: Fight): void {
  const seen = new Set(fight.groups.flatMap(({ card }) => card ?? []));
  for (const pile of ['spare', 'discards', 'deck'] as const) {
    const cards = fight[pile].filter((card) => !seen.has(card) && seen.add(card));
    if (cards.length < fight[pile].length) fight[pile] = cards;
  }
  for (let card = 0; card < DECK_SIZE; card++) if (!seen.has(card)) fight.deck.push(card);
}

/** Takes the turn from a group that is gone, or that was dealt in by a roll now taken back. */
function mendTurn(fight: Fight, differences: readonly Difference[]): void {
  const acting = groupOf(fight, fight.turn);
  const dealtIn = differences.some(
    (one) =>
      one.op === 'set' && one.before === null && one.path[4] === fight.turn && fieldOf(one) === 'place',
  );
  if (fight.turn === null || (acting && !(dealtIn && acting.place === null))) return;
  if (acting) acting.started = false;
  fight.turn = null;
  fight.step++;
}

/** Squares what has come back with the play that went on meanwhile. */
export function reconcile(rules: RulesContext, differences: readonly Difference[]): void {
  for (const difference of differences) {
    const bearer = rules.find(bearerIn(difference) ?? '');
    if (!bearer) continue;
    const { condition, sheet } = bearer;
    if (fieldOf(difference) === 'wounds') condition.wounds = Math.min(condition.wounds, mostWounds(sheet));
    condition.fatigue = Math.min(condition.fatigue, WORST_FATIGUE);
    if (difference.op !== 'remove' || difference.turns === undefined) continue;
    const ends = condition.effects.find(({ id }) => id === difference.path.at(-1))?.ends;
    // It gets one more turn at least, since the corrected roll may yet remove it.
    if (ends && 'left' in ends)
      ends.left = Math.max(1, ends.left - turnsCounted(rules, ends)! + difference.turns);
  }
  if (!rules.fight) return;
  if (differences.some((one) => one.path[3] === 'deck')) mendDeck(rules.fight);
  mendTurn(rules.fight, differences);
}

import { z } from 'zod';
import { bestFor } from '@shared/rules/character/sheet';
import { askRoll } from './ask';
import { dealTo, discard, draw, actAfter, freshDeck, shuffleIn } from './cards';
import type { Fighter, AcceptedRoll, RulesContext } from './context';
import { tickRound, tickTurn } from './effects';
import { combatEvents, report } from './events';
import { hasArrived, isOut } from './fighter';
import { mayRecover } from './harm';
import { askRegeneration } from './healing';
import { BLEEDING_ROLL } from './incapacitation';
import { endLapsed } from './lapse';
import { renewReactions } from './once-a-round';
import { rollKind } from './roll-kind';
import type { Fight, Group, Side } from './schema';
import { askRecovery } from './unshake';
import { purposeNames } from './words/combat';

export function newFight(): Fight {
  return {
    round: 0,
    turn: null,
    step: 0,
    interrupted: [],
    groups: [],
    deck: freshDeck(),
    discards: [],
    spare: [],
    jokerDealt: false,
    dealing: false,
    prompts: [],
    results: [],
  };
}

export function groupOf(fight: Fight, id: string | null): Group | undefined {
  if (id !== null) for (const group of fight.groups) if (group.id === id) return group;
  return undefined;
}

/** The first of a group's members who still stands. */
export function firstOf(rules: RulesContext, group: Group): Fighter | undefined {
  for (const fighter of rules.fighters) if (fighter.group === group && !isOut(fighter)) return fighter;
  return undefined;
}

/** "Ork" for Ork 1 to Ork 6. */
export function groupName(rules: RulesContext, group: Group): string {
  return group.profile?.name ?? rules.fighters.find((fighter) => fighter.group === group)?.name ?? '';
}

/** The group whose card this one acts on, unless that one is out or on Hold. */
function leaderOf(rules: RulesContext, fight: Fight, group: Group): Group | undefined {
  const leader = groupOf(fight, group.follows);
  return leader && !leader.follows && !leader.hold && hasArrived(rules, leader) && firstOf(rules, leader)
    ? leader
    : undefined;
}

export function awaitsCard(rules: RulesContext, fight: Fight, group: Group): boolean {
  if (fight.situation) return false;
  if (group.place !== null || group.started || group.acted || !hasArrived(rules, group)) return false;
  if (group.hold && !(fight.round === 1 && group.surprise === 'ambusher')) return false;
  if (fight.round === 1 && group.surprise === 'victim') return false;
  return firstOf(rules, group) !== undefined && !leaderOf(rules, fight, group);
}

/** Also brings a late arrival into the round under way. */
export function dealCards(rules: RulesContext, fight: Fight): void {
  fight.dealing = false;
  for (const group of fight.groups)
    if (awaitsCard(rules, fight, group)) dealTo(rules, fight, group, firstOf(rules, group)!);
  for (const group of fight.groups) {
    const leader =
      group.place === null && hasArrived(rules, group) ? leaderOf(rules, fight, group) : undefined;
    if (leader && !group.hold && !group.started) actAfter(group, leader);
  }
}

export function announceRound(rules: RulesContext, fight: Fight): void {
  rules.record?.(
    combatEvents.round.of({
      round: fight.round,
      cards: fight.groups
        .flatMap((group) =>
          group.card === null ? [] : [{ name: groupName(rules, group), card: group.card }],
        )
        .sort((first, second) => second.card - first.card),
    }),
  );
}

function springAmbush(rules: RulesContext, fight: Fight): void {
  for (const group of fight.groups) {
    const fighter = hasArrived(rules, group) ? firstOf(rules, group) : undefined;
    if (fighter && group.surprise === 'ambusher') group.hold = true;
    if (!fighter || group.surprise !== 'victim') continue;
    if (bestFor(fighter.sheet.modifiers.danger_sense) > 0) {
      const parts = [{ label: purposeNames.danger_sense, value: -2 }];
      askRoll(rules, fighter, DANGER_SENSE_ROLL, { trait: 'notice', parts, enough: 1 });
    } else askSurprise(rules, fighter);
  }
}

function askSurprise(rules: RulesContext, fighter: Fighter): void {
  askRoll(rules, fighter, SURPRISE_ROLL, { trait: 'notice', enough: 1 });
}

export const SURPRISE_ROLL = rollKind({
  purpose: 'surprise',
  name: purposeNames.surprise,
  data: z.null(),
  compulsory: true,
  resolve: (rules, outcome) => settleSurprise(rules, outcome, false),
});

export const DANGER_SENSE_ROLL = rollKind({
  purpose: 'danger_sense',
  name: purposeNames.danger_sense,
  data: z.null(),
  compulsory: true,
  resolve: (rules, outcome) => settleSurprise(rules, outcome, true),
});

function settleSurprise(rules: RulesContext, { roller, successes }: AcceptedRoll, sensed: boolean): void {
  const { fight } = rules;
  const { group } = roller;
  if (!fight || !group || group.place !== null) return;
  if (successes === 0) return sensed ? askSurprise(rules, roller) : report(rules, 'surprised', roller);
  group.surprise = sensed ? 'ambusher' : 'none';
  group.hold = sensed;
  if (!fight.dealing) dealTo(rules, fight, group, roller);
}

export const TACTICS_ROLL = rollKind({
  purpose: 'tactics',
  name: purposeNames.tactics,
  data: z.null(),
  compulsory: false,
  resolve: resolveTactics,
});

function resolveTactics(rules: RulesContext, { roller, successes }: AcceptedRoll): void {
  const { fight } = rules;
  if (!fight || successes === 0) return;
  for (let left = successes; left > 0; left--) {
    const card = draw(rules, fight);
    if (card !== null) fight.spare.push(card);
  }
  report(rules, 'spare_cards', roller, successes);
}

export function startRound(rules: RulesContext, fight: Fight): void {
  if (fight.round > 0) tickRound(rules);
  for (const group of fight.groups) {
    discard(fight, group);
    group.started = group.acted = false;
    if (group.again) group.again = false;
  }
  if (fight.jokerDealt) {
    shuffleIn(fight);
    report(rules, 'reshuffled', null);
  }
  fight.jokerDealt = false;
  fight.round++;
  fight.step++;
  if (fight.round === 1 && !fight.situation) springAmbush(rules, fight);
  for (const fighter of rules.fighters) {
    renewReactions(fighter);
    if (fighter.condition.status === 'bleeding')
      askRoll(rules, fighter, BLEEDING_ROLL, { trait: 'vigor', enough: 1 });
    askRegeneration(rules, fighter, 1);
  }
  if (rules.record)
    for (const group of fight.groups)
      if (group.arrives === fight.round && fight.round > 1)
        report(rules, 'arrives', { name: groupName(rules, group) });
  if (fight.situation) return;
  fight.dealing = rules.table.realCards;
  if (fight.dealing) return;
  dealCards(rules, fight);
  announceRound(rules, fight);
}

function giveTurn(group: Group): void {
  if (group.acted) group.again = true;
  group.hold = false;
  group.acted = false;
}

function beginTurn(rules: RulesContext, fight: Fight, group: Group): void {
  fight.turn = group.id;
  fight.step++;
  giveTurn(group);
  if (group.started) return;
  group.started = true;
  if (rules.record) report(rules, 'turn', { name: groupName(rules, group) });
  tickTurn(rules, 'turn_start', group);
  endLapsed(rules, rules.fighters);
  for (const fighter of rules.fighters) {
    if (fighter.group !== group || isOut(fighter)) continue;
    if (mayRecover(fighter)) askRecovery(rules, fighter);
    rules.hooks.turnStarted?.(rules, fighter);
  }
}

/** The group that acts after the present one, in this round. */
export function nextGroup(rules: RulesContext, fight: Fight): Group | undefined {
  for (let index = fight.interrupted.length - 1; index >= 0; index--) {
    const group = groupOf(fight, fight.interrupted[index]!);
    if (group && firstOf(rules, group)) return group;
  }
  let next: Group | undefined;
  for (const group of fight.groups) {
    if (group.place === null || group.acted || group.hold || group.id === fight.turn) continue;
    if ((!next || group.place < next.place!) && firstOf(rules, group)) next = group;
  }
  return next;
}

/** Starts the next turn if none is under way. It waits for the rolls that open a round. */
export function openTurn(rules: RulesContext): boolean {
  const { fight } = rules;
  if (!fight || fight.turn !== null || fight.dealing || fight.situation) return false;
  const group = nextGroup(rules, fight);
  if (!group) return false;
  if (fight.interrupted.length > 0)
    fight.interrupted = fight.interrupted.slice(0, Math.max(0, fight.interrupted.indexOf(group.id)));
  beginTurn(rules, fight, group);
  return true;
}

function moveOn(rules: RulesContext, fight: Fight): void {
  fight.turn = null;
  fight.step++;
  if (!nextGroup(rules, fight)) startRound(rules, fight);
}

export function endTurn(rules: RulesContext, fight: Fight): void {
  const group = groupOf(fight, fight.turn);
  if (group) {
    group.acted = true;
    if (!group.again) tickTurn(rules, 'turn_end', group);
    for (const fighter of rules.fighters) {
      if (fighter.group !== group) continue;
      fighter.condition.actions = 1;
      fighter.condition.running = false;
    }
  }
  moveOn(rules, fight);
}

export function hold(rules: RulesContext, fight: Fight, group: Group): void {
  group.hold = true;
  report(rules, 'holds', { name: groupName(rules, group) });
  if (fight.turn === group.id) moveOn(rules, fight);
}

/** Acts at once, ahead of whoever's turn it is; that turn resumes afterwards. */
export function actNow(rules: RulesContext, fight: Fight, group: Group): void {
  if (fight.turn === group.id) return;
  fight.interrupted = fight.interrupted.filter((id) => id !== group.id);
  if (fight.turn !== null) fight.interrupted.push(fight.turn);
  beginTurn(rules, fight, group);
}

/** Acts as soon as the present turn ends. */
export function actNext(fight: Fight, group: Group): void {
  giveTurn(group);
  if (fight.turn !== group.id && !fight.interrupted.includes(group.id)) fight.interrupted.push(group.id);
}

/** The side left standing, counting reinforcements whose round is set; null while two still are, or none. */
export function winnerOf(rules: RulesContext): Side | null {
  let heroes = false;
  let foes = false;
  for (const fighter of rules.fighters) {
    const { side, arrives } = fighter.group!;
    if (isOut(fighter) || arrives === null) continue;
    if (side === 'heroes') heroes = true;
    else if (side === 'foes') foes = true;
    if (heroes && foes) return null;
  }
  return heroes ? 'heroes' : foes ? 'foes' : null;
}

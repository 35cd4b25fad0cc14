import { bestFor } from '@shared/rules/character/sheet';
import type { Fighter, RulesContext } from './context';
import type { Fight, Group } from './schema';

export const DECK_SIZE = 54;
export const JACK = 11;
const FIRST_JOKER = 52;
const QUICK_REDRAWS = 5;
const SLOW_REDRAWS = 10;
/** A follower acts just after the group whose card it shares. */
const JUST_AFTER = 0.01;

export const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'] as const;
export type Suit = (typeof SUITS)[number];

function isJoker(card: number): boolean {
  return card >= FIRST_JOKER;
}

/** 2 to 14 for the ace; 15 for a Joker. */
export function valueOf(card: number): number {
  return 2 + (card >> 2);
}

export function suitOf(card: number): Suit | null {
  return isJoker(card) ? null : SUITS[card & 3]!;
}

export function faceOf(card: number | null): { suit: Suit | 'joker'; rank: number } | null {
  return card === null ? null : { suit: suitOf(card) ?? 'joker', rank: valueOf(card) };
}

export function cardOf(value: number, suit: Suit): number {
  return (value - 2) * 4 + SUITS.indexOf(suit);
}

/** A group that joins a fight. */
export const UNDEALT = { card: null, joker: false, place: null, hold: false, started: false, acted: false };

export function freshDeck(): number[] {
  const deck: number[] = [];
  for (let card = 0; card < DECK_SIZE; card++) deck.push(card);
  return deck;
}

export function shuffleIn(fight: Fight): void {
  for (const card of fight.discards) fight.deck.push(card);
  fight.discards = [];
}

/** Null only when every card is on the table. */
export function draw(rules: RulesContext, fight: Fight): number | null {
  if (fight.deck.length === 0) shuffleIn(fight);
  const { deck } = fight;
  if (deck.length === 0) return null;
  const index = rules.dice.roll(deck.length) - 1;
  const card = deck[index]!;
  deck[index] = deck[deck.length - 1]!;
  deck.pop();
  if (isJoker(card)) fight.jokerDealt = true;
  return card;
}

export function discard(fight: Fight, group: Group): void {
  if (group.card !== null) fight.discards.push(group.card);
  group.card = null;
  group.joker = false;
  group.place = null;
}

export function actAfter(group: Group, leader: Group): void {
  group.place = leader.place === null ? null : leader.place + JUST_AFTER;
  group.joker = leader.joker;
}

function place(fight: Fight, group: Group, card: number | null): void {
  group.card = card;
  group.joker = card !== null && isJoker(card);
  group.place = DECK_SIZE - (card ?? -1);
  for (const other of fight.groups)
    if (other.follows === group.id && other.card === null && !other.hold) actAfter(other, group);
}

/** Level Headed keeps the best of several cards; only then does Quick redraw a low one. */
export function dealTo(rules: RulesContext, fight: Fight, group: Group, { sheet }: Fighter): void {
  discard(fight, group);
  let kept = draw(rules, fight);
  for (let extra = bestFor(sheet.modifiers.action_cards); extra > 0 && kept !== null; extra--) {
    const other = draw(rules, fight);
    if (other === null) break;
    fight.discards.push(Math.min(kept, other));
    kept = Math.max(kept, other);
  }
  const quick = bestFor(sheet.modifiers.quick) > 0;
  const slow = bestFor(sheet.modifiers.slow) > 1;
  for (let tries = 0; kept !== null && tries < DECK_SIZE; tries++) {
    const value = valueOf(kept);
    if (!(quick && value <= QUICK_REDRAWS) && !(slow && value > SLOW_REDRAWS && !isJoker(kept))) break;
    fight.discards.push(kept);
    kept = draw(rules, fight);
  }
  place(fight, group, kept);
}

/** Gives a group this very card, from wherever it lies. A group that held it gets the other's in exchange. */
export function handCard(rules: RulesContext, fight: Fight, group: Group, card: number): void {
  const former = group.card;
  const holder = fight.groups.find((other) => other.card === card);
  if (holder === group) return;
  for (const pile of [fight.deck, fight.discards, fight.spare])
    if (pile.includes(card)) pile.splice(pile.indexOf(card), 1);
  if (!holder) discard(fight, group);
  else if (former !== null) place(fight, holder, former);
  else if (!fight.dealing) place(fight, holder, draw(rules, fight));
  else Object.assign(holder, { card: null, joker: false, place: null });
  if (isJoker(card)) fight.jokerDealt = true;
  place(fight, group, card);
}

import { wordTime } from '@shared/document/calendar';
import type { Door } from '@shared/document/door/door';
import { faceOf, type Suit } from '@shared/rules/combat/cards';
import { isOut } from '@shared/rules/combat/fighter';
import type { Fight, Group } from '@shared/rules/combat/schema';
import { frontOf, tokensAtStart, tokensLeft } from '@shared/rules/situations/battle';
import { kmCovered } from '@shared/rules/situations/journey';
import { procedureOf } from '@shared/rules/situations/procedures';
import { deedsOf, hasDeed, isOfKind, progressOf } from '@shared/rules/situations/progress';
import { vesselOf } from '@shared/rules/situations/runners';
import { CAMPS, type Camp, type Chase, type Progress } from '@shared/rules/situations/schema';
import { pointsOfSide } from '@shared/rules/situations/social';
import { successesSoFar } from '@shared/rules/situations/task';
import {
  campNames,
  situationNames,
  stepWords,
  weatherNames,
  wordSituationEnd,
} from '@shared/rules/situations/words';
import { joined, signed, text, verbatim, type Text } from '@shared/text/text';

const words = {
  successes: text('Succès', 'Successes'),
  way: text('Chemin parcouru', 'Way covered'),
  flees: text('Fuit', 'Flees'),
  pursues: text('Poursuit', 'Pursues'),
  out: text('Hors course', 'Out'),
  damaged: text('Endommagé', 'Damaged'),
  wavering: text('Cède', 'Breaking'),
};

/** The days of a journey that are still shown. */
const LATEST_DAYS = 6;

interface SeenCard {
  card: { suit: Suit | 'joker'; rank: number } | null;
  name: Text;
  note: Text | null;
  side: Camp | null;
  out: boolean;
}

/** Any situation is some gauges and some cards. What a card brings is for the GM to tell. */
export interface SeenSituation {
  title: Text;
  moment: Text | null;
  outcome: Text | null;
  gauges: { label: Text; value: number; full: number; figure: string; side: Camp }[];
  cards: SeenCard[];
}

function seenCard(card: number | null | undefined, name: Text, note: Text | null): SeenCard {
  return { card: faceOf(card ?? null), name, note, side: null, out: false };
}

function seenRunners({ campaign }: Door, fight: Fight, progress: Progress<Chase>): SeenCard[] {
  const isDown = ({ members }: Group): boolean =>
    members.every(({ id, condition: own }) => {
      const condition = own ?? campaign.characters[id]?.condition;
      return !condition || isOut({ condition });
    });
  const runners = CAMPS.flatMap((side) => {
    const groups = fight.groups.filter((group) => group.side === side && !group.follows);
    const vessel = vesselOf(progress, side);
    const runner = (card: number | null, name: Text, out: boolean, damaged = false): [number, SeenCard] => {
      const role = side === progress.plan.quarry ? words.flees : words.pursues;
      const note = out ? words.out : joined([role, ...(damaged ? [words.damaged] : [])], ' · ');
      return [out ? -2 : (card ?? -1), { ...seenCard(card, name, note), side, out }];
    };
    if (vessel && groups.length > 0) {
      const out = vessel.wrecked || hasDeed(progress, 'out', { group: side });
      return [
        runner(
          groups.find(({ card }) => card !== null)?.card ?? null,
          vessel.ship.name,
          out,
          vessel.wounds > 0,
        ),
      ];
    }
    return groups.flatMap((group) => {
      const who = group.profile ?? campaign.characters[group.character ?? ''];
      const out = isDown(group) || hasDeed(progress, 'out', { group: group.id });
      return who ? [runner(group.card, verbatim(who.name), out)] : [];
    });
  });
  return runners.sort(([one], [other]) => other - one).map(([, seen]) => seen);
}

function boardOf(door: Door, fight: Fight, progress: Progress): Pick<SeenSituation, 'gauges' | 'cards'> {
  const gauge = (
    label: Text,
    value: number,
    full: number,
    side: Camp,
    figure = `${value}`,
  ): SeenSituation['gauges'][number] => ({ label, value, full, side, figure });
  if (isOfKind(progress, 'chase')) return { gauges: [], cards: seenRunners(door, fight, progress) };
  if (isOfKind(progress, 'task')) {
    const { successes, rounds } = progress.plan;
    const made = successesSoFar(progress);
    const held = fight.groups.find(({ card }) => card !== null)?.card;
    return {
      gauges: [gauge(words.successes, made, successes, 'heroes', `${made} / ${successes}`)],
      cards: Array.from({ length: rounds }, (_, index) => {
        const [attempt] = deedsOf(progress, 'attempt', { round: index + 1 });
        const card = attempt?.cards?.[0] ?? (fight.round === index + 1 ? held : null);
        return seenCard(card, stepWords.round(index + 1), attempt ? verbatim(signed(attempt.value)) : null);
      }),
    };
  }
  if (isOfKind(progress, 'journey')) {
    const [covered, { km }] = [kmCovered(progress), progress.plan];
    return {
      gauges: [gauge(words.way, covered, km, 'heroes', `${covered} / ${km} km`)],
      // Today's card would tell of an ambush before the GM does.
      cards: progress.days
        .slice(-LATEST_DAYS)
        .map(({ id, stage, cards, weather }) =>
          seenCard(stage === 'done' ? cards[0] : null, stepWords.day(id), weatherNames[weather]),
        ),
    };
  }
  const gauges = CAMPS.map((side) => {
    if (!isOfKind(progress, 'battle')) {
      const full = Math.max(5, ...CAMPS.map((one) => pointsOfSide(progress, one)));
      return gauge(campNames[side], pointsOfSide(progress, side), full, side);
    }
    const label = joined(
      [campNames[side], ...(frontOf(progress).broke[side] ? [words.wavering] : [])],
      ' · ',
    );
    return gauge(
      label,
      tokensLeft(progress, side),
      Math.max(...CAMPS.map((one) => tokensAtStart(progress.plan, one))),
      side,
    );
  });
  return { gauges, cards: [] };
}

export function seenSituation(door: Door): SeenSituation | null {
  const { encounters, table, clock } = door.campaign;
  const fight = encounters[table.current ?? '']?.fight;
  const progress = progressOf(fight);
  if (!fight || !progress) return null;
  const { plan } = progress;
  const outcome = door.endOf(table.current!);
  const last = procedureOf(plan).rounds(plan);
  const moment =
    plan.kind === 'journey'
      ? joined([stepWords.day(fight.round), wordTime(clock, clock.minutes)], ' · ')
      : joined([stepWords.round(fight.round), last ? ` / ${last}` : ''], '');
  return {
    title: situationNames[plan.kind],
    moment: fight.round > 0 ? moment : null,
    outcome: outcome && wordSituationEnd(outcome),
    ...boardOf(door, fight, progress),
  };
}

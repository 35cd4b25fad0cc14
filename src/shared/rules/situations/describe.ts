import type { Fight } from '@shared/rules/combat/schema';
import { habitatNames } from '@shared/rules/content/habitats';
import { sheetTerms, traitNames } from '@shared/rules/content/words';
import { joined, signed, text, verbatim, type Text } from '@shared/text/text';
import { tokensAtStart } from './battle';
import { habitatOf } from './journey';
import { progressOf } from './progress';
import { shipOfSide } from './runners';
import { CAMPS, type Battle, type Camp, type Situation } from './schema';
import { SHIPS, type Ship, type ShipWeapon } from './ships';
import { campNames, lengthNames, modeNames, partNames, situationNames, stepWords } from './words';

const words = {
  speed: text('Accél./Vitesse', 'Acc./Top Speed'),
  climb: text('Ascension', 'Climb'),
  heavyArmor: text('armure lourde', 'Heavy Armor'),
  heavy: text('arme lourde', 'Heavy Weapon'),
  piercing: text('PA', 'AP'),
  ram: text('Éperon', 'Ram'),
  weapons: text('Armes', 'Weapons'),
  passengers: text('passagers', 'passengers'),
  boarders: text('À l’abordage', 'Boarding party'),
  aDay: text('Par jour', 'In a day'),
  flees: {
    heroes: text('les héros fuient', 'the heroes flee'),
    foes: text('les héros poursuivent', 'the heroes pursue'),
  },
  patrolled: text('pays patrouillé', 'patrolled land'),
  aboard: text('à bord de navires aériens', 'aboard airships'),
  afield: text('à terre', 'on land'),
  position: text('Position', 'Position'),
  rounds: (rounds: number): Text => verbatim(`${rounds} round${rounds > 1 ? 's' : ''}`),
  successes: (count: number): Text => text(`${count} succès`, `${count} success${count > 1 ? 'es' : ''}`),
  army: (troops: number, tokens: number): Text =>
    text(
      `${troops} combattants, ${tokens} jeton${tokens > 1 ? 's' : ''}`,
      `${troops} troops, ${tokens} token${tokens > 1 ? 's' : ''}`,
    ),
};

export type PlanLine = [label: Text, value: Text];

const spaced = (...parts: (Text | string)[]): Text => joined(parts, ' ');
const listed = (parts: (Text | false | 0)[], separator = ', '): Text =>
  joined(
    parts.filter((part) => !!part),
    separator,
  );

function wordShipWeapon({ name, dice, ap, heavy }: ShipWeapon): Text {
  return spaced(
    name,
    listed([verbatim(`${dice.length}d${dice[0]}`), spaced(words.piercing, `${ap}`), heavy && words.heavy]),
  );
}

export function shipLines(ship: Ship): PlanLine[] {
  const { acceleration, topSpeed, toughness, armor, boarders } = ship;
  const lines: (PlanLine | false)[] = [
    [words.speed, verbatim(`${acceleration}/${topSpeed}`)],
    ship.sails === 'air' && [words.climb, verbatim(`${ship.climb}`)],
    [
      sheetTerms.toughness,
      listed([verbatim(`${toughness} (${armor})`), ship.heavyArmor && words.heavyArmor]),
    ],
    [partNames.crew, spaced(`${ship.crew} (d${ship.crewDie}) + ${ship.passengers}`, words.passengers)],
    ship.weapons.length > 0 && [words.weapons, joined(ship.weapons.map(wordShipWeapon), text(' ; ', '; '))],
    ship.ram > 0 && [words.ram, verbatim(signed(ship.ram))],
    [words.boarders, spaced(boarders.name, `×${boarders.count}`)],
    [words.aDay, verbatim(`${ship.kmADay} km`)],
  ];
  return lines.filter((line) => !!line);
}

/** What counts in a chase, on one line. */
export function wordShip(ship: Ship): Text {
  const lines = shipLines(ship).filter(([label]) => label !== words.boarders && label !== words.aDay);
  return joined(
    lines.map(([label, value]) => (label === words.weapons ? value : spaced(label, value))),
    ' · ',
  );
}

function armyLine(plan: Battle, side: Camp): PlanLine {
  const army = plan.armies[side];
  const figure = (label: Text, value: number): Text | 0 => (value === 0 ? 0 : spaced(label, signed(value)));
  return [
    campNames[side],
    listed([
      words.army(army.troops, tokensAtStart(plan, side)),
      figure(partNames.artillery, army.artillery),
      figure(words.position, army.ground),
      figure(partNames.tactics, army.tactics),
      ...(['fearless', 'fortified', 'cornered'] as const).map((reason) => army[reason] && partNames[reason]),
    ]),
  ];
}

/** A prepared situation in a few lines, for paper. */
export function situationLines(plan: Situation): PlanLine[] {
  const head = (...parts: (Text | false)[]): PlanLine => [situationNames[plan.kind], listed(parts, ' · ')];
  const aboard = (ship: Ship | null): PlanLine[] => (ship ? [[ship.name, wordShip(ship)]] : []);
  switch (plan.kind) {
    case 'chase':
      return [
        head(
          modeNames[plan.mode],
          words.flees[plan.quarry],
          lengthNames[plan.length],
          plan.difficult && partNames.difficult,
        ),
        ...CAMPS.flatMap((side) =>
          aboard(shipOfSide(plan, side)).map(([name, figures]): PlanLine => [
            joined([campNames[side], name], ' · '),
            figures,
          ]),
        ),
      ];
    case 'task':
      return [
        head(
          spaced(traitNames[plan.trait], signed(plan.modifier)),
          words.successes(plan.successes),
          words.rounds(plan.rounds),
        ),
      ];
    case 'social':
      return [head(traitNames.persuasion, words.rounds(plan.rounds))];
    case 'battle':
      return [head(plan.aboard ? words.aboard : words.afield), ...CAMPS.map((side) => armyLine(plan, side))];
    case 'journey': {
      const ship = plan.ship && SHIPS[plan.ship];
      const means = ship
        ? spaced(ship.name, `(${ship.kmADay} km)`)
        : modeNames[plan.mounted ? 'mounted' : 'foot'];
      return [
        head(
          verbatim(`${plan.km} km`),
          habitatNames[habitatOf(plan)],
          means,
          plan.patrolled && words.patrolled,
        ),
        ...aboard(ship),
      ];
    }
  }
}

/** How far a fight or a situation has gone: "Round 3", "Journey · Day 2". */
export function wordStanding(fight: Fight): Text {
  const kind = progressOf(fight)?.plan.kind;
  const count = (kind === 'journey' ? stepWords.day : stepWords.round)(fight.round);
  return kind ? listed([situationNames[kind], fight.round > 0 && count], ' · ') : count;
}

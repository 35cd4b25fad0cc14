import { COVERS } from '@shared/rules/combat/chips';
import { ATTITUDES, STATUSES } from '@shared/rules/combat/condition';
import { CONTESTS } from '@shared/rules/combat/contests';
import type { Fighter } from '@shared/rules/combat/context';
import { abilityOf, activationOf } from '@shared/rules/combat/fighter';
import { MANEUVERS } from '@shared/rules/combat/maneuvers';
import {
  attitudeNames,
  contestNames,
  coverNames,
  purposeNames,
  statusNames,
} from '@shared/rules/combat/words/combat';
import type { CommandInput } from '@shared/runtime/registry';
import { run } from '@renderer/state';
import { t, type Words } from '@renderer/ui';
import { idsOf, type Spotlight } from '../spotlight.svelte';
import { actionWords as words, attackWords, effectFormWords, harmWords, maneuverNames } from '../words';

export interface Action {
  label: Words;
  group: Words;
  run: () => unknown;
  key?: string;
}

type Line = [label: Words, run: () => unknown, key?: string];

export function under(group: Words, ...lines: (Line | false | null | undefined)[]): Action[] {
  return lines.flatMap((line) => (line ? [{ group, label: line[0], run: line[1], key: line[2] }] : []));
}

export function editFighters(
  { encounter }: Spotlight,
  fighters: readonly Fighter[],
  change: CommandInput<'fighter.edit'>['change'],
): unknown {
  return run('fighter.edit', { encounter, fighters: idsOf(fighters), change });
}

function deedsOnTarget(spot: Spotlight, actor: Fighter, target: Fighter): Action[] {
  const { encounter } = spot;
  const on = { encounter, fighters: [actor.id], target: target.id };
  const speech = { encounter, fighters: [actor.id], targets: idsOf(spot.targets) };
  return under(
    `${t(words.onTarget)} · ${target.name}`,
    ...CONTESTS.filter((contest) => contest !== 'interrupt' && contest !== 'opposed').map((contest): Line => [
      contestNames[contest],
      () => run('fight.contest', { encounter, fighter: actor.id, target: target.id, contest }),
    ]),
    [words.heal, () => run('roll.healing', on)],
    [words.healBare, () => run('roll.healing', { ...on, supplies: false })],
    [words.persuade, () => run('roll.persuasion', speech)],
    activationOf(actor, 'incite_mob') && [
      words.incite,
      () => run('roll.persuasion', { ...speech, crowd: true }),
    ],
    [words.givePoint, () => run('fighter.award', { encounter, fighters: [target.id], from: actor.id })],
    [words.mount, () => editFighters(spot, [actor], { mount: target.id })],
  );
}

/** What those who act can do besides attacking and using a talent. */
export function otherActionsOf(spot: Spotlight, actor: Fighter): Action[] {
  const { encounter, actors, targets } = spot;
  const fighters = idsOf(actors);
  const fear = abilityOf(actor, 'fear');
  return [
    ...under(
      words.maneuvers,
      ...MANEUVERS.map((maneuver): Line => [
        maneuverNames[maneuver],
        () => run('fight.maneuver', { encounter, fighters, maneuver }),
      ]),
      actor.group && [
        words.oneMoreAction,
        () => editFighters(spot, actors, { actions: Math.min(9, actor.condition.actions + 1) }),
        '+',
      ],
      fear && actor.group && [words.frighten, () => run('roll.terror', { encounter, fighters: [actor.id] })],
      actor.condition.mount !== null && [words.dismount, () => editFighters(spot, actors, { mount: null })],
      actor.group &&
        actor.sheet.edges.some(({ id }) => id === 'tactician') && [
          purposeNames.tactics,
          () => run('roll.tactics', { encounter, fighters }),
        ],
    ),
    ...(targets[0] ? deedsOnTarget(spot, actor, targets[0]) : []),
  ];
}

/** What can befall fighters, in a fight or not. */
export function conditionActions(spot: Spotlight, fighters: readonly Fighter[]): Action[] {
  const { id, condition, sheet, hero } = fighters[0]!;
  const one = { encounter: spot.encounter, fighter: id };
  const all = { encounter: spot.encounter, fighters: idsOf(fighters) };
  return [
    ...under(
      words.ordeals,
      [purposeNames.damage, () => spot.open('damage', fighters)],
      [words.roll, () => spot.open('roll', fighters)],
      [purposeNames.fear, () => spot.open('fear', fighters)],
      [purposeNames.fall, () => spot.open('fall', fighters)],
      [harmWords.hazards, () => spot.open('hazard', fighters)],
      [harmWords.injure, () => spot.open('injury', fighters)],
      [purposeNames.natural_healing, () => run('roll.naturalHealing', all)],
    ),
    ...under(
      words.state,
      [effectFormWords.add, () => spot.open('effect', fighters)],
      ...condition.effects.map((effect): Line => [
        effectFormWords.edit(t(effect.name)),
        () => spot.open('effect', fighters.slice(0, 1), effect.id),
      ]),
      [words.award, () => run('fighter.award', all), 'shift+a'],
      !hero && !condition.ownDice && [words.ownDice, () => editFighters(spot, fighters, { ownDice: true })],
      sheet.karma > 0 && [words.ritual, () => run('fighter.ritual', one)],
      condition.shaken && [words.unshake, () => run('fighter.unshake', one), 'shift+u'],
      condition.shaken && [words.unshakeRoll, () => run('fighter.unshake', { ...one, by: 'roll' })],
      ...STATUSES.map(
        (status): Line | false =>
          status !== condition.status && [
            statusNames[status],
            () => editFighters(spot, fighters, { status }),
          ],
      ),
    ),
    ...under(
      attackWords.cover,
      ...COVERS.map(
        (cover): Line | false =>
          cover !== condition.cover && [coverNames[cover], () => editFighters(spot, fighters, { cover })],
      ),
    ),
    ...(hero
      ? []
      : under(
          words.attitude,
          [words.reaction, () => run('roll.reaction', all)],
          ...ATTITUDES.map((attitude): Line => [
            attitudeNames[attitude],
            () => editFighters(spot, fighters, { attitude }),
          ]),
        )),
  ];
}

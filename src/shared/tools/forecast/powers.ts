import type { Sheet } from '@shared/rules/character/sheet';
import { TALENT } from '@shared/rules/combat/ask';
import type { Fighter } from '@shared/rules/combat/context';
import { rankOf } from '@shared/rules/combat/talents';
import { amountAt, type Duration, type Modifier } from '@shared/rules/content/modifier';
import type { Consequence, Spell, SpellOption } from '@shared/rules/content/spell';
import type { Trait } from '@shared/rules/content/traits';
import { METRES_A_SQUARE } from '@shared/rules/content/units';
import { spellCost } from '@shared/rules/magic/describe';
import { isSubject } from '@shared/rules/magic/restrictions';
import { readySpells } from '@shared/rules/magic/spellbook';
import type { World } from '@shared/rules/magic/world';
import type { Die } from '@shared/rules/dice/die';
import type { Text } from '@shared/text/text';
import type { Moves } from './moves';

/** With no map, how many an area is taken to catch, and how far a spell with no stated range goes. */
export const CAUGHT = { small: 2, medium: 3, large: 4, cone: 3, special: 3 };
const REACH = { self: 0, touch: 1, cone: 9, special: 12, sight: Infinity };
/** The numbers of targets tried, where each adds to the cost. */
const SPREADS = [1, 2, 3];

/** One way to use a spell, a talent, an Edge or a feat, as data. Tactics value it from these fields alone. */
export interface Power {
  id: string;
  name: Text;
  /** Of the effect that it leaves. */
  key: string;
  /** What it does, in the terms of a spell. */
  does: SpellOption;
  on: 'self' | 'mount' | 'friend' | 'foe';
  targets: number;
  /** In squares: short, medium and long range, or its one limit. */
  ranges: readonly number[];
  /** For how many rounds the others have to reckon with it. */
  rounds: number;
  action: boolean;
  karma: number;
  fatigue?: number;
  /** It runs out, so it is not what its user does turn after turn. */
  limited?: boolean;
  onceATurn?: boolean;
  /** What it does for its user besides. */
  also?: Power;
  roll: Trait | null;
  /** Rolled in place of that Trait. */
  die?: Die;
  /** On that roll, and woven away if it is Spellcasting. */
  penalty: number;
  allows(user: Fighter, target: Fighter): boolean;
  use(moves: Moves, user: Fighter, targets: Fighter[], band: number, weave: boolean): void;
}

export function roundsOf(duration: Duration | undefined, rank: number): number {
  if (!duration) return 0;
  return duration.unit === 'round' ? amountAt(duration.amount, rank) : Infinity;
}

function rangesOf({ range }: SpellOption, sheet: Sheet): readonly number[] {
  if (range.kind === 'brackets') return range.squares;
  if (range.kind === 'smarts') return [range.times * sheet.attributes.smarts.faces];
  return [range.kind === 'metres' ? range.metres / METRES_A_SQUARE : REACH[range.kind]];
}

/** Its restriction is one that no sheet answers. A creature's own stat block carries its limits. */
export function needsJudgement({ restriction, affects, options }: Spell): boolean {
  return restriction !== undefined && affects === undefined && !options.some(({ ally }) => ally);
}

/** A ward or a wall does nothing until somebody walks into it. */
export function needsMap({ trigger }: SpellOption): boolean {
  return trigger !== undefined && !trigger.retaliates;
}

const FIGHTING: Trait[] = [
  'melee_weapons',
  'ranged_weapons',
  'spellcasting',
  'agility',
  'strength',
  'vigor',
  'spirit',
];

export function bearsOnFights({ stat, traits, when }: Modifier): boolean {
  if (stat === 'aquatic') return false;
  return !when?.includes('natural_healing') && (!traits || traits.some((trait) => FIGHTING.includes(trait)));
}

export function changesAFight(option: SpellOption): boolean {
  const changes = ({ modifiers, shaken, prone, weapon, healingRoll }: Consequence = {}): boolean =>
    Boolean(shaken || prone || weapon || healingRoll || modifiers?.some(bearsOnFights));
  const { damage, ally, trigger, resist, success, raise } = option;
  return Boolean(damage ?? ally ?? trigger) || resist?.kind === 'fear' || changes(success) || changes(raise);
}

function sideOf({ role }: Spell, option: SpellOption): Power['on'] {
  if (option.ally || (option.range.kind === 'self' && !option.area)) return 'self';
  return option.resist || option.damage || role === 'control' || role === 'attack' ? 'foe' : 'friend';
}

export function spellPowers(world: World, spell: Spell, caster: Fighter): Power[] {
  if (needsJudgement(spell)) return [];
  return spell.options.flatMap((option, index) => {
    if (needsMap(option) || !changesAFight(option)) return [];
    const on = sideOf(spell, option);
    const most = on === 'self' ? 1 : option.area ? CAUGHT[option.area] : (option.targets ?? 1);
    return (option.perTarget ? SPREADS.filter((count) => count <= most) : [most]).map((targets): Power => ({
      id: spell.id,
      name: spell.name,
      key: `spell:${spell.id}`,
      does: option,
      on,
      targets,
      ranges: rangesOf(option, caster.sheet),
      // The round of the casting counts in a spell's duration.
      rounds: Math.max(0, roundsOf(option.duration, rankOf(caster)) - 1),
      action: true,
      karma: 0,
      roll: 'spellcasting',
      penalty: spellCost(spell, option, targets),
      allows: (_, target) => isSubject(world, spell, target),
      use: (moves, user, chosen, band, weave) =>
        moves.magic(user, weave, spell.id, index, option.ally ? [] : chosen, band),
    }));
  });
}

type Talent = Sheet['activations'][number];

/** What the talents that are procedures come to. */
const PROCEDURES: Record<string, Partial<Power>> = {
  fireblood: {
    does: { range: { kind: 'self' }, success: { healingRoll: true } },
  },
  fearsome_charge: {
    does: { range: { kind: 'touch' }, resist: { trait: 'spirit', kind: 'fear' } },
    on: 'foe',
    targets: CAUGHT.large,
    roll: 'intimidation',
    allows: ({ condition }) => condition.mount !== null && condition.engaged === null,
  },
};

/** Bought on a roll, or set off by a blow: `answers.ts` and the rules see to these. */
const ANSWERS = ['avoid_blow', 'berserk'];

function talentPowers({ id, name, activation }: Talent, user: Fighter): Power[] {
  const { karma, action, on, duration, modifiers, procedure = '' } = activation;
  const lasts = modifiers.some(bearsOnFights) && duration.unit !== 'roll' && !ANSWERS.includes(id);
  if (!lasts && !PROCEDURES[procedure]) return [];
  const rank = rankOf(user);
  return Array.from({ length: karma === 'up_to_rank' ? rank : 1 }, (_, index): Power => {
    const points = index + 1;
    const scaled = modifiers.map((one) => ({ ...one, value: amountAt(one.value, rank) * points }));
    return {
      id,
      name,
      key: TALENT + id,
      does: { range: { kind: 'touch' }, success: { modifiers: scaled } },
      on,
      targets: 1,
      ranges: [REACH.touch],
      rounds: roundsOf(duration, rank),
      action,
      karma: karma === 'up_to_rank' ? points : karma,
      roll: null,
      penalty: 0,
      allows: ({ condition }) => !activation.oncePerFight || !condition.used.includes(id),
      use: (moves, fighter, targets) => moves.talent(fighter, id, points, targets),
      ...PROCEDURES[procedure],
    };
  });
}

/** Spells count only from a matrix: nobody risks a backlash. */
export function powersOf(world: World, fighter: Fighter): Power[] {
  const { sheet } = fighter;
  const casts = sheet.skills.spellcasting !== undefined;
  const spells = casts ? new Set(readySpells(sheet, world.bearerOf(fighter).magic)) : [];
  return [
    ...[...spells]
      .flatMap((id) => world.spells.get(id) ?? [])
      .flatMap((spell) => spellPowers(world, spell, fighter)),
    ...sheet.activations.flatMap((talent) => talentPowers(talent, fighter)),
  ];
}

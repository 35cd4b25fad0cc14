import { isSwitch } from '@shared/rules/content/describe';
import { isAbilityStat, type Circumstance, type Modifier, type Stat } from '@shared/rules/content/modifier';
import { ATTRIBUTES, TRAITS } from '@shared/rules/content/traits';
import { statNames, traitNames } from '@shared/rules/content/words';
import type { Text } from '@shared/text/text';
import { boonNames as names } from './words';

/** A modifier as a GM would ask for it. A figure is given the way that helps. */
export interface Boon {
  label: Text;
  modifier: Modifier;
  ownAttacks?: boolean;
}

function plain(stat: Stat, value = 1, label: Text = statNames[stat]): Boon {
  return { label, modifier: { stat, value } };
}

function limited(label: Text, stat: Stat, value: number, circumstance: Circumstance): Boon {
  return { label, modifier: { stat, value, when: [circumstance] } };
}

export const OWN_BOONS: Boon[] = [
  { ...plain('damage', 2, names.ownDamage), ownAttacks: true },
  { ...limited(names.ownAttack, 'roll', 1, 'attack'), ownAttacks: true },
];

export const BOONS: Boon[] = [
  plain('damage', 2),
  limited(names.attack, 'roll', 1, 'attack'),
  plain('parry'),
  plain('toughness'),
  plain('armor', 2),
  plain('pace', 2),
  plain('charisma', 2),
  plain('roll', 1, names.everyRoll),
  plain('armor_piercing', 2),
  plain('incoming_attack', -1),
  limited(names.fear, 'roll', 2, 'fear'),
  limited(names.soak, 'roll', 2, 'soak'),
  limited(names.unshake, 'roll', 2, 'unshake'),
  limited(names.magic, 'roll', 2, 'magic'),
  limited(names.hazard, 'roll', 2, 'hazard'),
  limited(names.fire, 'immune', 1, 'fire'),
  limited(names.cold, 'immune', 1, 'cold'),
  plain('fly_pace', 6, names.flight),
  plain('aquatic', 1, names.water),
  plain('regeneration', 2),
  plain('frenzy', 2, names.frenzy),
  plain('sweep', 2, names.sweep),
  plain('quick', 1, names.quick),
  plain('size', 2),
  ...(['fearless', 'darkness_ignored', 'ethereal', 'slow', 'immobile', 'helpless'] as const).map((stat) =>
    plain(stat),
  ),
  ...TRAITS.map((trait): Boon => ({
    label: names.rollsOf(traitNames[trait]),
    modifier: { stat: 'roll', value: 2, traits: [trait] },
  })),
  ...ATTRIBUTES.map((trait): Boon => ({
    label: names.dieOf(traitNames[trait]),
    modifier: { stat: 'trait_die', value: 1, traits: [trait] },
  })),
];

/** It is an amount, rather than an ability that is held or not. */
export function hasFigure(stat: Stat): boolean {
  return !isSwitch(stat) && !isAbilityStat(stat);
}

/** The boon's modifier, turned into a penalty if it is meant to harm and can be. */
export function aimed({ modifier }: Boon, harmful: boolean): Modifier {
  const { stat, value } = modifier;
  return harmful && hasFigure(stat) && stat !== 'fly_pace' ? { ...modifier, value: -value } : modifier;
}

const STRUCK_AT: Circumstance[] = [
  'against_horror',
  'against_undead',
  'against_construct',
  'against_elemental',
  'against_large',
  'against_adept',
  'against_magician',
  'sworn_foe',
];
const STRUCK_BY: Circumstance[] = ['by_horror', 'by_undead'];

export function isFoeKind(circumstance: Circumstance): boolean {
  return STRUCK_AT.includes(circumstance) || STRUCK_BY.includes(circumstance);
}

/** The kinds of foe to which a modifier can be limited. */
export function foeKindsFor({ stat, when }: Modifier): Circumstance[] {
  if (stat === 'damage' || stat === 'armor_piercing' || (stat === 'roll' && when?.includes('attack')))
    return STRUCK_AT;
  return stat === 'toughness' || stat === 'armor' || stat === 'parry' ? STRUCK_BY : [];
}

/** Whatever its figure and its kind of foe. */
export function isBoon({ modifier }: Boon, other: Modifier): boolean {
  const key = ({ stat, traits = [], when = [] }: Modifier): string =>
    [stat, ...traits, ...when.filter((one) => !isFoeKind(one))].join();
  return key(modifier) === key(other);
}

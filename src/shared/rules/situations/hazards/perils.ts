import type { Trait } from '@shared/rules/content/traits';
import { DAY, HOUR } from '@shared/rules/content/units';
import { text, type Text } from '@shared/text/text';

export const PERILS = ['cold', 'heat', 'hunger', 'thirst', 'sleep', 'drowning', 'fire', 'disease'] as const;
/** A hazard that lasts, and follows the clock. */
export type Peril = (typeof PERILS)[number];

export interface Degree {
  name: Text;
  modifier?: number;
  /** It strikes each round, so ten times a minute outside a fight. */
  eachRound?: boolean;
  /** Damage, in place of a roll. */
  dice?: number[];
  /** A disease that is rolled against once, and then tires for some days or until it is cured. */
  lasts?: 'days' | 'cured';
}

export interface PerilRule {
  name: Text;
  trait: Trait;
  /** In minutes: until the first roll, between two, and for one level of Fatigue to go once it is over. */
  first: number;
  every: number;
  recovery: number;
  /** So many d6 hours after collapsing, its victim dies. */
  fatal?: number;
  degrees: Degree[];
}

/** The Savage of Legend rulebook has none of this: these are house values, after Savage Worlds Deluxe. */
export const PERIL_RULES: Record<Peril, PerilRule> = {
  cold: {
    name: text('Froid', 'Cold'),
    trait: 'vigor',
    first: 4 * HOUR,
    every: 4 * HOUR,
    recovery: 30,
    degrees: [
      { name: text('Sous 0 °C', 'Below 0 °C') },
      { name: text('Sous −11 °C', 'Below −11 °C'), modifier: -1 },
      { name: text('Sous −22 °C', 'Below −22 °C'), modifier: -2 },
      { name: text('Sous −33 °C', 'Below −33 °C'), modifier: -3 },
    ],
  },
  heat: {
    name: text('Chaleur', 'Heat'),
    trait: 'vigor',
    first: 4 * HOUR,
    every: 4 * HOUR,
    recovery: HOUR,
    degrees: [
      { name: text('Moins de 4 litres par jour', 'Under 4 litres a day') },
      { name: text('2 litres', '2 litres'), modifier: -2 },
      { name: text('Moins de 2 litres', 'Under 2 litres'), modifier: -4 },
    ],
  },
  hunger: {
    name: text('Faim', 'Hunger'),
    trait: 'vigor',
    first: DAY,
    every: 12 * HOUR,
    recovery: HOUR,
    fatal: 3,
    degrees: [
      { name: text('Maigre ration', 'Short rations') },
      { name: text('Moins d’une demi-ration', 'Under half a ration'), modifier: -2 },
    ],
  },
  thirst: {
    name: text('Soif', 'Thirst'),
    trait: 'vigor',
    first: DAY,
    every: 6 * HOUR,
    recovery: HOUR,
    fatal: 2,
    degrees: [
      { name: text('Moins de 2 litres par jour', 'Under 2 litres a day') },
      { name: text('Moins d’un litre', 'Under a litre'), modifier: -2 },
    ],
  },
  sleep: {
    name: text('Manque de sommeil', 'Lack of sleep'),
    trait: 'vigor',
    first: 12 * HOUR,
    every: 12 * HOUR,
    recovery: 4 * HOUR,
    degrees: [{ name: text('Après une nuit blanche', 'After a sleepless night') }],
  },
  drowning: {
    name: text('Noyade', 'Drowning'),
    trait: 'swimming',
    first: 1,
    every: 1,
    recovery: 5,
    degrees: [
      { name: text('Eau agitée', 'Rough water') },
      { name: text('Rapides', 'Rapids'), eachRound: true },
    ],
  },
  fire: {
    name: text('Feu', 'Fire'),
    trait: 'vigor',
    first: 0,
    every: 1,
    recovery: 5,
    degrees: [
      { name: text('Flammèches, 1d10', 'Spot fire, 1d10'), eachRound: true, dice: [10] },
      { name: text('Brasier, 2d10', 'Engulfed, 2d10'), eachRound: true, dice: [10, 10] },
      { name: text('Lave, 3d10', 'Lava, 3d10'), eachRound: true, dice: [10, 10, 10] },
      { name: text('Fumée', 'Smoke'), eachRound: true },
    ],
  },
  disease: {
    name: text('Maladie', 'Disease'),
    trait: 'vigor',
    first: 0,
    every: DAY,
    recovery: DAY,
    fatal: 2,
    degrees: [
      { name: text('Passagère', 'Short'), lasts: 'days' },
      { name: text('Chronique', 'Chronic'), lasts: 'cured' },
      { name: text('Mortelle', 'Lethal') },
    ],
  },
};

export function degreeOf({ peril, degree }: { peril: Peril; degree: number }): Degree {
  const { degrees } = PERIL_RULES[peril];
  return degrees[degree] ?? degrees[0]!;
}

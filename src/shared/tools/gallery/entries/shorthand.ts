import { featSchema, type FeatInput } from '@shared/rules/content/feat';
import type { Modifier } from '@shared/rules/content/modifier';
import type { Trait } from '@shared/rules/content/traits';
import { text } from '@shared/text/text';
import type { GalleryEntry, GalleryTheme, Holder } from '../entry';

export type Pair = [fr: string, en: string];
type Workings = Omit<FeatInput, 'id' | 'name' | 'text'>;
type Follows = NonNullable<FeatInput['outcomes']>[number];
type Extra<Type> = Omit<Extract<Follows, { type: Type }>, 'type'>;

export function power(
  id: string,
  name: Pair,
  themes: GalleryTheme[],
  suits: Holder[],
  look: Pair,
  workings: Workings,
): GalleryEntry {
  return {
    themes,
    suits,
    feat: featSchema.parse({ id, name: text(...name), text: text(...look), ...workings }),
  };
}

export const ANY_ITEM: Holder[] = ['weapon', 'armor', 'trinket'];
export const KARMA = { karma: 1 };
export const A_FIGHT = { per: 'fight' } as const;
export const A_DAY = { per: 'day' } as const;
export const A_SESSION = { per: 'session' } as const;
export const ON_SELF = { on: 'self' } as const;
export const ON_RAISE = { onRaise: true };
/** The other party to a blow. */
export const OTHER = { who: 'one' } as const;

type Targets = FeatInput['targets'];

export function one(range: number | null, more: Targets = {}): Targets {
  return { who: 'one', range, ...more };
}

export function burst(area: 'small' | 'medium' | 'large', range: number, more: Targets = {}): Targets {
  return { who: 'template', area, range, ...more };
}

export const CONE: Targets = { who: 'template', area: 'cone', range: 0 };

export function rolls(value: number, ...traits: Trait[]): Modifier {
  return { stat: 'roll', value, traits };
}

/** For `always` and `aura`, which ignore durations. */
export function granting(...modifiers: Modifier[]): Follows {
  return { type: 'effect', modifiers };
}

/** For the item's own attacks. */
export function strikes(...modifiers: Modifier[]): Follows {
  return { type: 'effect', modifiers, ownAttacks: true };
}

export function rounds(amount: number, modifiers: Modifier[], more: Extra<'effect'> = {}): Follows {
  return { type: 'effect', modifiers, duration: { unit: 'round', amount }, ...more };
}

export function minutes(amount: number, ...modifiers: Modifier[]): Follows {
  return { type: 'effect', modifiers, duration: { unit: 'minute', amount } };
}

export function damage(count: number, faces: number, more: Extra<'damage'> = {}): Follows {
  return { type: 'damage', dice: Array<number>(count).fill(faces), ...more };
}

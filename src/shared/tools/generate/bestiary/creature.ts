import type { Titled } from '@shared/rules/content/data/shorthand';
import type { Weapon } from '@shared/rules/content/entries';
import type { Habitat } from '@shared/rules/content/habitats';
import type { FeatInput } from '@shared/rules/content/feat';
import type { Skill } from '@shared/rules/content/traits';
import { text, type Text } from '@shared/text/text';

export const CREATURE_KINDS = ['folk', 'beast', 'mount', 'undead', 'construct', 'horror'] as const;
export type CreatureKind = (typeof CREATURE_KINDS)[number];

/** The kinds of encounter that a creature suits. */
export const CREATURE_THEMES = [
  'road',
  'wilds',
  'town',
  'river',
  'sky',
  'ruins',
  'graves',
  'corruption',
] as const;
export type CreatureTheme = (typeof CREATURE_THEMES)[number];

export interface Creature extends Titled {
  kind: CreatureKind;
  themes: CreatureTheme[];
  /** Where a journey may meet it as an enemy. Empty for what is tame, keeps to its lair, or is too dire for a chance meeting. */
  habitats: Habitat[];
  /** How many usually come together. */
  band: [least: number, most: number];
  wildCard?: boolean;
  /** How it fights, or what it wants. */
  tactics: Text;
  /** Agility, Smarts, Spirit, Strength and Vigor, as faces. Each 2 past 12 is a +1, so 16 is d12+2. */
  attributes: [number, number, number, number, number];
  skills: Partial<Record<Skill, number>>;
  race?: string;
  pace?: number;
  edges?: string[];
  gear?: string[];
  abilities?: { id: string; figure?: number; note?: Text }[];
  attacks?: { name: Text; weapon: Weapon }[];
  feats?: FeatInput[];
  specials?: { name: Text; text: Text }[];
}

type Of<Field extends 'abilities' | 'attacks' | 'specials'> = NonNullable<Creature[Field]>[number];

export function has(id: string, figure?: number, note?: Text): Of<'abilities'> {
  return { id, figure, note };
}

export function hasNoted(id: string, fr: string, en: string): Of<'abilities'> {
  return { id, note: text(fr, en) };
}

export function natural(fr: string, en: string, faces: number, more: Partial<Weapon> = {}): Of<'attacks'> {
  const weapon = { range: null, addsStrength: true, dice: [faces], bonus: 0, ap: 0, natural: true, ...more };
  return { name: text(fr, en), weapon };
}

export function projected(fr: string, en: string, dice: number[], short: number): Of<'attacks'> {
  return natural(fr, en, 0, { addsStrength: false, dice, range: [short, 2 * short, 4 * short] });
}

export function special(nameFr: string, nameEn: string, fr: string, en: string): Of<'specials'> {
  return { name: text(nameFr, nameEn), text: text(fr, en) };
}

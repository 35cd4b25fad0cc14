import type { Text } from '@shared/text/text';
import { PLAIN_RACE } from './data/races';
import type { Gear, Talent, Weapon } from './entries';
import { HOMEBREW_SCHEMAS, type HomebrewEntry, type HomebrewSection } from './homebrew';

export const PLAIN_WEAPON: Weapon = { range: null, addsStrength: true, dice: [6], bonus: 0, ap: 0, hands: 1 };

const BLANKS = {
  races: PLAIN_RACE,
  disciplines: { requires: { rank: 1 }, features: [], grants: {}, talents: [] },
  talents: { requires: { rank: 1 }, modifiers: [] },
  edges: { requires: { rank: 1 }, modifiers: [], category: 'background' },
  spells: { discipline: 'wizard', circle: 1, illusion: false, powers: [], cost: 1 },
  gear: { category: 'adventuring', silver: 10, kilos: 1, modifiers: [] },
};

export function blankEntry(section: HomebrewSection, id: string, name: Text): HomebrewEntry {
  return HOMEBREW_SCHEMAS[section].parse({ id, name, summary: { fr: '', en: '' }, ...BLANKS[section] });
}

/** The fields that follow a change of category: a weapon has a weapon's figures, and nothing else does. */
export function refiled(gear: Gear, category: Gear['category']): Partial<Gear> {
  const weapon = gear.weapon ?? PLAIN_WEAPON;
  const weapons: Partial<Record<Gear['category'], Weapon>> = {
    melee: { ...weapon, range: null },
    ranged: { ...weapon, range: weapon.range ?? [3, 6, 12] },
  };
  return {
    category,
    weapon: weapons[category],
    armor: category === 'armor' ? { points: 1, covers: ['torso', 'arms', 'legs'], living: false } : undefined,
    blood: category === 'blood_charm' ? 1 : undefined,
    bundle: category === 'ammunition' ? 10 : undefined,
  };
}

/** An id for a new line of an entry, such as a race's feature. */
export function unusedKey(prefix: string, lines: readonly { id: string }[]): string {
  let number = lines.length + 1;
  while (lines.some(({ id }) => id === `${prefix}_${number}`)) number++;
  return `${prefix}_${number}`;
}

/** Whether a homebrew talent, Edge or piece of gear holds nothing that the engine could apply. */
export function doesNothing(entry: Talent | Gear): boolean {
  if (entry.modifiers.length > 0) return false;
  if ('silver' in entry) return !entry.weapon && !entry.armor && !entry.bundle;
  const { activation, grants = {} } = entry;
  return (
    !activation?.modifiers.length &&
    !activation?.procedure &&
    Object.values(grants).every((ids) => !ids?.length)
  );
}

import type { Profile } from '@shared/rules/character/schema';
import type { Habitat } from '@shared/rules/content/habitats';
import type { Dice } from '@shared/rules/dice/dice';
import { pick } from '@shared/rules/dice/draw';
import type { MeetFoes } from '@shared/rules/situations/journey';
import { shipOfSide } from '@shared/rules/situations/runners';
import type { Situation } from '@shared/rules/situations/schema';
import type { Ship } from '@shared/rules/situations/ships';
import { joined, type Language, type Text } from '@shared/text/text';
import { BESTIARY, creatureProfile } from '@shared/tools/generate/bestiary/bestiary';
import type { Creature } from '@shared/tools/generate/bestiary/creature';
import { stockNames } from './words';

export interface FoeBand {
  profile: Omit<Profile, 'id'>;
  count: number;
}

/** None when the bestiary no longer has the creature. */
export function bandOf(id: string, count: number, language: Language, name?: Text): FoeBand[] {
  const creature = BESTIARY.find((one) => one.id === id);
  if (!creature || count < 1) return [];
  const profile = creatureProfile(creature, language);
  return [{ profile: name ? { ...profile, name: name[language] } : profile, count }];
}

export function boardersOf({ boarders }: Ship, language: Language, most = boarders.count): FoeBand[] {
  return bandOf(boarders.creature, Math.min(most, boarders.count), language, boarders.name);
}

/** Somebody to play against at once, when the GM has named nobody. */
export function stockFoes(plan: Situation, language: Language): FoeBand[] {
  if (plan.kind === 'social') return bandOf('free_captain', 1, language, stockNames.speaker);
  if (plan.kind === 'battle') return bandOf('free_captain', 1, language, stockNames.commander);
  if (plan.kind !== 'chase') return [];
  const ship = shipOfSide(plan, 'foes');
  if (ship) return boardersOf(ship, language);
  const creature = {
    foot: 'highwayman',
    mounted: 'steppe_raider',
    air: 'sail_ripper',
    river: 'river_pirate',
  };
  return bandOf(creature[plan.mode], 3, language);
}

export function creaturesOf(habitat: Habitat): Creature[] {
  return BESTIARY.filter(({ habitats }) => habitats.includes(habitat));
}

export function foesMet(dice: Dice): MeetFoes {
  return (habitat) => {
    const { id, name, summary, band } = pick(dice, creaturesOf(habitat));
    const count = band[0] + dice.roll(band[1] - band[0] + 1) - 1;
    return { creature: id, count, told: joined([name, count > 1 ? ` ×${count}. ` : '. ', summary], '') };
  };
}

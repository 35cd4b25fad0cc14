import { mod } from '@shared/rules/content/data/shorthand';
import type { FeatInput } from '@shared/rules/content/feat';
import { always, feat } from '../bestiary/workings';
import type { Text } from '@shared/text/text';
import { has, natural, projected, type Creature } from '../bestiary/creature';
import type { Breed, Frame } from './bodies';

type Figures = Pick<Creature, 'attributes' | 'skills' | 'pace' | 'edges' | 'attacks'> &
  Required<Pick<Creature, 'abilities'>>;

/** By Rank, dice as faces. Set with the forecast, against five heroes of the Rank who know the weakness. */
const RANKS = [
  {
    fighting: 10,
    mind: 10,
    strength: 12,
    vigor: 10,
    armor: 6,
    lives: 2,
    fear: 0,
    gifts: 1,
    minions: 5,
    minion: 6,
    edges: ['frenzy'],
  },
  {
    fighting: 12,
    mind: 10,
    strength: 14,
    vigor: 12,
    armor: 6,
    lives: 3,
    fear: 0,
    gifts: 2,
    minions: 5,
    minion: 8,
    edges: ['improved_frenzy'],
  },
  {
    fighting: 12,
    mind: 12,
    strength: 16,
    vigor: 12,
    armor: 8,
    lives: 4,
    fear: -1,
    gifts: 2,
    minions: 6,
    minion: 8,
    edges: ['improved_frenzy', 'level_headed'],
  },
  {
    fighting: 14,
    mind: 12,
    strength: 18,
    vigor: 14,
    armor: 9,
    lives: 5,
    fear: -1,
    gifts: 3,
    minions: 6,
    minion: 10,
    edges: ['improved_frenzy', 'improved_sweep', 'level_headed'],
  },
  {
    fighting: 16,
    mind: 14,
    strength: 20,
    vigor: 16,
    armor: 10,
    lives: 6,
    fear: -2,
    gifts: 3,
    minions: 6,
    minion: 12,
    edges: ['improved_frenzy', 'improved_sweep', 'level_headed'],
  },
];
export const HIGHEST_RANK = RANKS.length;

export function figuresOfRank(rank: number): (typeof RANKS)[number] {
  return RANKS[rank - 1]!;
}

export function horrorFigures(rank: number, frame: Frame, { fr, en }: Text): Figures {
  const { fighting, mind, strength, vigor, armor, fear, edges } = figuresOfRank(rank);
  const body = {
    hulk: {
      agility: 6,
      pace: 5,
      skill: fighting - 2,
      force: strength + 2,
      has: [has('size', 3), has('armor', armor - 2)],
    },
    stalker: {
      agility: 10,
      pace: 8,
      skill: fighting,
      force: strength,
      has: [has('armor', armor), has('wall_walker')],
    },
    wisp: {
      agility: 12,
      pace: 6,
      skill: fighting + 2,
      force: strength - 2,
      has: [has('armor', armor - 1), has('flight', 6)],
    },
  }[frame];
  return {
    attributes: [body.agility, mind, mind, body.force, vigor],
    skills: {
      melee_weapons: body.skill,
      notice: mind,
      stealth: body.agility,
      intimidation: mind,
      persuasion: mind,
    },
    pace: body.pace,
    edges: ['combat_reflexes', ...edges],
    abilities: [has('fearless'), has('fear', fear), has('hardy'), has('low_light_vision'), ...body.has],
    attacks: [natural(fr, en, 8, { reach: 1 })],
  };
}

export function minionFigures(rank: number, breed: Breed, { fr, en }: Text): Figures {
  const { minion: die } = figuresOfRank(rank);
  const abilities = [has('construct'), has('fearless'), has('low_light_vision')];
  switch (breed) {
    case 'brute':
      return {
        attributes: [4, 4, 6, die + 2, die + 2],
        skills: { melee_weapons: die, notice: 4 },
        pace: 5,
        abilities,
        attacks: [natural(fr, en, 4)],
      };
    case 'skulker':
      return {
        attributes: [die + 2, 4, 6, die, die],
        skills: { melee_weapons: die + 2, notice: 6, stealth: die + 2 },
        pace: 8,
        abilities: [...abilities, has('wall_walker')],
        attacks: [natural(fr, en, 4)],
      };
    case 'spitter':
      return {
        attributes: [die, 4, 6, 4, die],
        skills: { ranged_weapons: die, melee_weapons: die, notice: 6 },
        abilities,
        attacks: [projected(fr, en, [die, 6], 4)],
      };
  }
}

/** One lucky blow, doubled, would otherwise end the fight. */
export function astralFlesh(rank: number): FeatInput {
  const { lives } = figuresOfRank(rank);
  return feat(
    'astral_flesh',
    'Chair astrale',
    'Astral Flesh',
    'Ce qu’on voit d’elle n’est que ce qui dépasse.',
    'What can be seen of it is only the part that sticks out.',
    always(mod('wound_levels', lives), mod('wound_penalty_ignored', 3)),
  );
}

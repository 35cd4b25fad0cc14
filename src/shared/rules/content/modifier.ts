import { z } from 'zod';
import { traitSchema } from './traits';

/** Figures of the sheet. Values add up. */
export const SHEET_STATS = [
  'pace',
  'parry',
  'toughness',
  'armor',
  'charisma',
  'size', // also adds to Toughness
  'bennies', // Bennies, or an adept's Karma, at the start of a game session
  'wound_levels',
  'matrices',
  'run_distance', // squares added to a run
  'run_die', // die steps from d6
  'trait_die', // die steps on `traits`
  'wild_die', // die steps on the Wild Die of `traits`
  'fly_pace',
  'load', // kilos carried per face of the Strength die, beyond the usual 2
  'karma_daily', // Karma regained on waking
  'companions', // animals that may be bound at once
  'legend_points', // at creation, for an Edge
  'attribute_points', // at creation
  'skill_points', // at creation
] as const;

/** Figures of a roll or a blow. Values add up. */
export const ROLL_STATS = [
  'roll', // Trait rolls; all of them when `traits` is absent
  'damage',
  'damage_die', // die steps on the weapon's die
  'raise_die', // die steps on the d6 that a raise adds to damage
  'armor_piercing',
  'incoming_attack', // the roll of whoever attacks the bearer
  'incoming_mark', // the roll of a Horror that tries to mark the bearer
  'wound_penalty_ignored',
  'running_penalty_ignored',
  'gang_up_ignored',
  'karma_roll', // above 0, a Karma point may buy +2 on these rolls
  'karma_damage', // the same, on damage
  'karma_bonus', // changes that +2
  'allies_unshake', // these four go to the Extras under the bearer's command; leaders do not add up
  'allies_damage',
  'allies_toughness',
  'allies_wild_die', // die steps, on group rolls
  'mount_wound_levels',
  'wound_reserve', // wounds absorbed before any is taken
] as const;

/** Abilities: above 0 means held, and the best counts. */
export const ABILITY_STATS = [
  'action_cards', // extra cards drawn
  'quick',
  'night_vision',
  'heat_vision',
  'darkness_ignored',
  'pace_doubled',
  'immobile',
  'slow', // 1 moving is an action, 2 also redraws cards above 10
  'helpless',
  'aquatic', // cannot drown; swims at its Swimming die unless a Pace is given
  'rigid_armor', // what the AP of hammers counts against
  'hardy',
  'fearless',
  'no_vitals',
  'ethereal', // only magic harms it
  'invulnerable', // can be Shaken, but only its weakness wounds it
  'immune', // takes no damage when the modifier's circumstances hold
  'regeneration', // a natural healing roll: 1 each day, 2 each round
  'armed_unarmed',
  'unarmed_die', // faces of the die added to Strength
  'frenzy', // 1 at −2, 2 with no penalty
  'sweep', // 1 at −2, 2 with no penalty
  'counterattack', // 1 at −2, 2 with no penalty
  'first_strike', // 1 once a round, 2 on every foe who closes in
  'ambidextrous',
  'two_fisted',
  'steady_aim', // no penalty for an unstable platform
  'best_mounted_die', // mounted attacks use the higher of Melee Weapons and Riding
  'giant_killer', // +1d6 damage on a foe 3 Sizes larger or more
  'joker_damage', // damage is doubled on a Joker
  'damage_reroll', // a Benny may reroll damage
  'cheat_death', // an even chance to be Incapacitated instead of dead
  'wins_ties', // in opposed rolls
  'danger_sense', // Notice at −2 before a surprise; a success starts on Hold
  'jack_of_all_trades', // no −2 on unskilled rolls of Smarts skills

  'astral_at_will', // Vision astrale costs no Karma
  'funds', // starting silver is multiplied by this
  'half_funds',
] as const;

/** What a modifier changes. */
export const STATS = [...SHEET_STATS, ...ROLL_STATS, ...ABILITY_STATS] as const;
export const statSchema = z.enum(STATS);
export type Stat = z.infer<typeof statSchema>;

export function isAbilityStat(stat: Stat): boolean {
  return (ABILITY_STATS as readonly Stat[]).includes(stat);
}

/** Facts that the rules work out from the roll or the blow itself. */
export const ROLL_CIRCUMSTANCES = [
  'attack',
  'melee',
  'ranged',
  'unarmed',
  'area',
  'flexible', // the weapon swings round a shield
  'magic', // the blow or the effect resisted is magical
  'fire',
  'cold',
  'unshake',
  'soak',
  'incapacitation',
  'fear',
  'natural_healing',
  'hazard', // resisting weather, Fatigue, disease or poison
  'knockdown',
  'trick',
  'test_of_will', // making one or resisting one
  'benny_roll',
  'evade',
  'the_drop', // the target is unaware
  'against_horror',
  'against_undead',
  'against_construct',
  'against_elemental',
  'against_large',
  'against_adept',
  'against_magician',
  'by_horror', // these two are for defences: the attacker is one
  'by_undead',
  'mounted',
  'for_mount',
  'for_companion',
] as const;

/** Facts that only the GM knows: a roll offers each as a switch when the roller has a modifier that asks for it. */
export const TOLD_CIRCUMSTANCES = [
  'wild',
  'urban',
  'airship_battle',
  'stationary',
  'charging',
  'acrobatics',
  'single_weapon_foe',
  'traps',
  'clues',
  'moved_audience',
  'word_kept',
  'ill_famed',
  'knowledge',
  'specialty',
  'tracking',
  'sight',
  'distant',
  'hearing',
  'both_hands',
  'phobia',
  'rain',
  'sworn_foe', // any kind of foe that a sheet does not tell
] as const;

/** Facts about one roll or one blow, on which a modifier may depend. */
export const CIRCUMSTANCES = [...ROLL_CIRCUMSTANCES, ...TOLD_CIRCUMSTANCES] as const;
export const circumstanceSchema = z.enum(CIRCUMSTANCES);
export type Circumstance = z.infer<typeof circumstanceSchema>;

export const amountSchema = z.union([z.int(), z.object({ perRank: z.int() })]);
export type Amount = z.infer<typeof amountSchema>;

export function amountAt(amount: Amount, rank: number): number {
  return typeof amount === 'number' ? amount : amount.perRank * rank;
}

/** The one shape of every effect: a race's, a talent's, a spell's, a treasure's or the GM's. */
export const modifierSchema = z.object({
  stat: statSchema,
  value: amountSchema,
  traits: z.array(traitSchema).optional(),
  /** All of these must hold. */
  when: z.array(circumstanceSchema).optional(),
  /** Of the modifiers that share a group, only the strongest counts. */
  group: z.string().optional(),
});
export type Modifier = z.infer<typeof modifierSchema>;

export const durationSchema = z.object({
  unit: z.enum(['roll', 'round', 'minute', 'hour', 'day', 'until_ended']),
  amount: amountSchema,
});
export type Duration = z.infer<typeof durationSchema>;

/** Something done at will, for Karma. */
export const activationSchema = z.object({
  /** With `up_to_rank`, the modifiers count once per point spent. */
  karma: z.union([z.int().min(0), z.literal('up_to_rank')]),
  action: z.boolean(),
  on: z.enum(['self', 'foe', 'mount']),
  duration: durationSchema,
  modifiers: z.array(modifierSchema),
  oncePerFight: z.boolean().optional(),
  /** A procedure of its own that the rules run, beyond the modifiers. */
  procedure: z
    .enum([
      'true_shot',
      'multishot',
      'life_check',
      'fireblood',
      'fearsome_charge',
      'emotion_song',
      'dead_fall',
      'wind_catcher',
      'trap_initiative',
      'astral_sight', // lasts as many minutes as the Notice die has faces
    ])
    .optional(),
});
export type Activation = z.infer<typeof activationSchema>;

import { ATTACK_ROLL, COUNTERATTACK_ROLL } from '@shared/rules/combat/attack';
import { SOAK_ROLL } from '@shared/rules/combat/blows';
import { EVADE_ROLL } from '@shared/rules/combat/burst';
import { CONTEST_ROLL, REPLY_ROLL } from '@shared/rules/combat/contests';
import type { Hooks, RollKind, RulesContext } from '@shared/rules/combat/context';
import { FEAR_ROLL, HEART_ATTACK_ROLL, NAUSEA_ROLL } from '@shared/rules/combat/fear';
import { FREE_ATTACK_ROLL } from '@shared/rules/combat/free-attack';
import { HAZARD_ROLL } from '@shared/rules/combat/hazards';
import { HEALING_ROLL, NATURAL_HEALING_ROLL } from '@shared/rules/combat/healing';
import { BLEEDING_ROLL, INCAPACITATION_ROLL, LIFE_CHECK_ROLL } from '@shared/rules/combat/incapacitation';
import { DISARM_ROLL, DIVE_ROLL, FULL_DEFENSE_ROLL, PERSUASION_ROLL } from '@shared/rules/combat/maneuvers';
import type { RollPrompt } from '@shared/rules/combat/prompt';
import { SADDLE_ROLL, UNSEATED_ROLL } from '@shared/rules/combat/saddle';
import {
  BERSERK_ROLL,
  EMOTION_SONG_ROLL,
  FEARSOME_CHARGE_ROLL,
  TRAP_INITIATIVE_ROLL,
} from '@shared/rules/combat/talents';
import { HELP_ROLL, TRAIT_ROLL } from '@shared/rules/combat/trait-rolls';
import { DANGER_SENSE_ROLL, SURPRISE_ROLL, TACTICS_ROLL } from '@shared/rules/combat/turns';
import { UNSHAKE_ROLL } from '@shared/rules/combat/unshake';
import { DISTORTION_ROLL } from '@shared/rules/magic/backlash';
import { STRAIN_ROLL } from '@shared/rules/magic/blood';
import { CASTING_ROLL, WEAVING_ROLL } from '@shared/rules/magic/casting';
import { GHOST_ROLL, type TrainingWorld } from '@shared/rules/magic/ghost';
import { magicHooks } from '@shared/rules/magic/hooks';
import { DISBELIEF_ROLL } from '@shared/rules/magic/illusions';
import { RESISTANCE_ROLL } from '@shared/rules/magic/impact';
import { HORROR_ROLL, MARKING_ROLL, STRUGGLE_ROLL } from '@shared/rules/magic/marks';
import { DISPELLING_ROLL, DUEL_REPLY_ROLL, DUEL_ROLL, ESCAPE_ROLL } from '@shared/rules/magic/procedures';
import { DISRUPTION_ROLL } from '@shared/rules/magic/running';
import { REATTUNING_ROLL } from '@shared/rules/magic/spellbook';
import { SUMMONING_ROLL } from '@shared/rules/magic/summoning';
import { ERUPTION_ROLL, sting, TREMOR_ROLL } from '@shared/rules/map/creatures';
import { EXTRACTION_ROLL } from '@shared/rules/map/moves';
import { withFeats } from '@shared/rules/powers/hooks';
import { FEAT_RESISTANCE_ROLL } from '@shared/rules/powers/outcomes';
import { FEAT_ROLL } from '@shared/rules/powers/use';
import type { FeatWorld } from '@shared/rules/powers/world';
import { SECRET_ROLL } from '@shared/rules/situations/hazards/called';
import { EXPOSURE_ROLL, sufferRound } from '@shared/rules/situations/hazards/exposure';
import { SITUATION_ROLLS } from '@shared/rules/situations/rolls';
import { ENCHANTING_ROLL, IDENTIFYING_ROLL, type TreasureWorld } from '@shared/rules/treasure/rolls';
import { kindOfEffect } from './effects';
/** All that any kind of roll needs beyond the context. */
export type RollWorld = FeatWorld & TreasureWorld & TrainingWorld;

export const ROLL_KINDS: RollKind<unknown, RollWorld>[] = [
  EVADE_ROLL,
  ATTACK_ROLL,
  COUNTERATTACK_ROLL,
  FREE_ATTACK_ROLL,
  EXTRACTION_ROLL,
  ERUPTION_ROLL,
  TREMOR_ROLL,
  SOAK_ROLL,
  CONTEST_ROLL,
  REPLY_ROLL,
  FEAR_ROLL,
  NAUSEA_ROLL,
  HEART_ATTACK_ROLL,
  HAZARD_ROLL,
  EXPOSURE_ROLL,
  HEALING_ROLL,
  NATURAL_HEALING_ROLL,
  INCAPACITATION_ROLL,
  LIFE_CHECK_ROLL,
  BLEEDING_ROLL,
  FULL_DEFENSE_ROLL,
  DIVE_ROLL,
  DISARM_ROLL,
  PERSUASION_ROLL,
  SADDLE_ROLL,
  UNSEATED_ROLL,
  EMOTION_SONG_ROLL,
  FEARSOME_CHARGE_ROLL,
  TRAP_INITIATIVE_ROLL,
  BERSERK_ROLL,
  TRAIT_ROLL,
  SECRET_ROLL,
  HELP_ROLL,
  SURPRISE_ROLL,
  DANGER_SENSE_ROLL,
  TACTICS_ROLL,
  UNSHAKE_ROLL,
  DISTORTION_ROLL,
  STRAIN_ROLL,
  WEAVING_ROLL,
  CASTING_ROLL,
  GHOST_ROLL,
  DISBELIEF_ROLL,
  RESISTANCE_ROLL,
  MARKING_ROLL,
  STRUGGLE_ROLL,
  HORROR_ROLL,
  DISPELLING_ROLL,
  DUEL_ROLL,
  DUEL_REPLY_ROLL,
  ESCAPE_ROLL,
  DISRUPTION_ROLL,
  REATTUNING_ROLL,
  SUMMONING_ROLL,
  IDENTIFYING_ROLL,
  ENCHANTING_ROLL,
  FEAT_ROLL,
  FEAT_RESISTANCE_ROLL,
  ...SITUATION_ROLLS,
];

const BY_PURPOSE = new Map(ROLL_KINDS.map((kind) => [kind.purpose, kind]));

export function kindOf({ purpose }: RollPrompt): RollKind<unknown, RollWorld> {
  const kind = BY_PURPOSE.get(purpose);
  if (!kind) throw new Error(`The roll ${purpose} is not in ROLL_KINDS`);
  return kind;
}

/** The forecast goes without the hooks of `feats` when nobody has any, as they run at every roll. */
export function hooksIn(worldOf: (rules: RulesContext) => RollWorld, feats = true): Hooks {
  const magic = magicHooks(worldOf);
  const hooks: Hooks = {
    ...magic,
    world: worldOf,
    kindOfEffect,
    turnStarted(rules, fighter) {
      magic.turnStarted?.(rules, fighter);
      sufferRound(rules, fighter);
      sting(rules, fighter);
    },
  };
  return feats ? withFeats(hooks, worldOf) : hooks;
}

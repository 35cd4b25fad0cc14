import type { z } from 'zod';
import type { Attack, Sheet } from '@shared/rules/character/sheet';
import type { DeclaredEvent } from '@shared/rules/content/log-event';
import type { Settings } from '@shared/rules/content/settings';
import type { Dice } from '@shared/rules/dice/dice';
import type { TraitRoll } from '@shared/rules/dice/trait';
import type { Text } from '@shared/text/text';
import type { Condition, Effect, EffectWith } from './condition';
import type { Difference } from './difference';
import type { DamagePrompt, RollQueue, RollPrompt } from './prompt';
import type { Fight, Group, Member, Environment, GameTable } from './schema';
import type { Space } from './space';

/** Anybody who rolls, in a fight or not. Rules edit `condition`, wherever it is stored. */
export interface Fighter {
  id: string;
  name: string;
  /** Without timed effects, and with them. */
  base: Sheet;
  sheet: Sheet;
  condition: Condition;
  /** A player's character, who cannot draw on the GM's Bennies. */
  hero: boolean;
  bond: { master: string; as: 'mount' | 'companion' } | null;
  /** Null outside the fight. */
  group: Group | null;
  member: Member | null;
}

/** An accepted Trait roll. */
export interface AcceptedRoll<Data = unknown> {
  prompt: RollPrompt<Data>;
  roller: Fighter;
  /** The attempt kept, one roll per Trait die, and the best of those. */
  rolls: TraitRoll[];
  roll: TraitRoll;
  /** One for a success and one more for each raise. */
  successes: number;
  /** On a resisting roll, the actor's successes against it. */
  beaten: number;
}

/** All that the rules know of one kind of Trait roll. `World` is what it needs beyond the context. */
export interface RollKind<Data = unknown, World = never> {
  /** Saved with each roll: changing it takes a migration. */
  purpose: string;
  /** Null when it goes by the title that it is asked with, or else by its Trait. */
  name: Text | null;
  /** What waits with the roll, in the campaign's file. */
  data: z.ZodType<Data>;
  /** The rules demand it, where others are somebody's choice. */
  compulsory: boolean;
  /** A life hangs on it: while a point could still save it, a failure is accepted only in so many words. */
  deadly?: boolean;
  /** It is told as a hit or a miss. */
  attack?: boolean;
  /** A raise is worth a Karma bonus, though not a reroll. */
  raiseCounts?: boolean;
  /** A failure with a 1 on the Trait die is worse than any other. */
  worseOnOne?: boolean;
  /** Its success is bad news for the fighter whom it is made for. */
  threat?: boolean;
  /** With fixed dice it is a ship's crew that rolls, and the log names no roller. */
  crewed?: boolean;
  /** The talent with which the other fighter may answer it. */
  reaction?: string;
  /** What hangs on it, shown before the dice. */
  stakes?(prompt: RollPrompt<Data>): Text;
  /** Words the attempt kept, where success and failure would say too little. */
  verdict?(prompt: RollPrompt<Data>): Text | undefined;
  /** Whether what happened while it waited has left it without an object. */
  moot?(rules: RulesContext, roller: Fighter, prompt: RollPrompt<Data>): boolean;
  /** What follows when it is turned down or skipped; nothing, by default. */
  decline?(rules: RulesContext, roller: Fighter, prompt: RollPrompt<Data>): void;
  resolve(rules: RulesContext, outcome: AcceptedRoll<Data>, world: World): void;
}

/** The end of the time in an effect's `ends`, the end of the fight, or the fall of whoever caused it. */
export type EffectLimit = 'time' | 'fight' | 'source';

/** All that the rules know of one kind of effect. */
export interface EffectKind<Data = unknown, Borne = EffectWith<Data>> {
  /** Saved with each effect: changing it takes a migration. */
  kind: string;
  /** What it keeps, in the campaign's file. */
  data: z.ZodType<Data>;
  /** It is over at the first of these. */
  limits(effect: Borne): readonly EffectLimit[];
  /** Whether what has happened since has left it without an object. */
  moot?(rules: RulesContext, bearer: Fighter, effect: Borne): boolean;
  /** Ends it before its time, when that takes more than removing it. */
  cut?(rules: RulesContext, bearer: Fighter, effect: Borne): void;
  /** What its end gives back. */
  ended?(rules: RulesContext, bearer: Fighter, effect: Borne): void;
}

export interface Harm {
  /** Null when it came from something else, such as a trick or Fatigue. */
  damage: DamagePrompt | null;
  wounds: number;
  /** It was only Fatigue. */
  tiring?: boolean;
}

/** How the layers above combat take part in it. */
export interface Hooks {
  /** What their kinds of roll are resolved with. */
  world?(rules: RulesContext): unknown;
  /** After any Soak, when a fighter was Shaken, wounded, Fatigued or put out. */
  harmed?(rules: RulesContext, fighter: Fighter, harm: Harm): void;
  kindOfEffect?(effect: Effect): EffectKind<unknown, Effect>;
  /** When a fighter has taken a place in a fight. */
  joined?(rules: RulesContext, fighter: Fighter): void;
  turnStarted?(rules: RulesContext, fighter: Fighter): void;
  /** When an attack is made, so many times over. */
  attacked?(rules: RulesContext, attacker: Fighter, attack: Attack, shots: number): void;
  /** When an attack hits, after its damage is queued. */
  hit?(rules: RulesContext, attacker: Fighter, target: Fighter, successes: number, melee: boolean): void;
  /** When damage has been rolled and accepted. It is up to the hook to let it `land`. */
  landing?(rules: RulesContext, blow: DamagePrompt, land: () => void): void;
  /** Those who may still answer damage with a feat. */
  mayAnswer?(rules: RulesContext, blow: DamagePrompt): Fighter[];
  /** Before the next roll is made, and after the last. */
  settled?(rules: RulesContext): void;
  /** After an effect has run out by itself. */
  expired?(rules: RulesContext, bearer: Fighter, effect: Effect): void;
}

/** All that the rules work on: views of a campaign's draft under a command, plain copies in the forecast. */
export interface RulesContext {
  dice: Dice;
  settings: Settings;
  environment: Environment;
  space: Space;
  table: Pick<GameTable, 'gmBennies' | 'serial' | 'realCards'>;
  /** The world clock, in minutes. */
  now: number;
  fight: Fight | null;
  queue: RollQueue;
  /** Those in the fight, reinforcements included. */
  fighters: Fighter[];
  /** Those of them who have a leadership Edge. */
  leaders: Fighter[];
  /** Finds them, and any other character of the campaign. */
  find(id: string): Fighter | undefined;
  kindOf(prompt: RollPrompt): RollKind<unknown, unknown>;
  hooks: Hooks;
  /** Absent in the forecast, where no event or breakdown is built. */
  record?: (event: DeclaredEvent) => void;
  /** Applies a roll and gives all that it changed, bar what is `spared`, which it puts back. Absent in the forecast. */
  watch?: (roll: number, spared: readonly string[], apply: () => void) => Difference[] | null;
  /** Where the next prompt is queued. */
  cursor: number;
  /** The prompt being applied, which raises those queued meanwhile. */
  cause: number | null;
  /** Prompts queued meanwhile wait at every step. */
  careful: boolean;
}

import { z } from 'zod';
import { command, type CommandContext } from '@shared/document/command';
import { takeUpFight } from '@shared/document/play/aside';
import { enlist } from '@shared/document/play/fighters';
import { leaving } from '@shared/document/play/leaving';
import { interject, openRules, play } from '@shared/document/play/play';
import type { Campaign } from '@shared/document/schema';
import { need, undrafted } from '@shared/document/things';
import { encounterCommands } from '@shared/features/encounters/commands/encounter';
import { fightCommands } from '@shared/features/encounters/commands/fight';
import { inFight, recruitSchema } from '@shared/features/encounters/commands/inputs';
import { leaveFight } from '@shared/rules/combat/aftermath';
import type { RulesContext } from '@shared/rules/combat/context';
import { report } from '@shared/rules/combat/events';
import { cardSchema } from '@shared/rules/combat/schema';
import { clearQueue } from '@shared/rules/combat/stops';
import { startRound } from '@shared/rules/combat/turns';
import { combatRefusals } from '@shared/rules/combat/words/combat';
import { lineSchema } from '@shared/rules/content/fields';
import { movesOf } from '@shared/rules/situations/chase-moves';
import { situationEvents } from '@shared/rules/situations/events';
import { enemiesInSight, isInTheWilds } from '@shared/rules/situations/journey';
import { situationEndOf, stepDue } from '@shared/rules/situations/procedures';
import { addDeed, isOfKind, progressOf, roundOf } from '@shared/rules/situations/progress';
import { runnersOf, vesselOf } from '@shared/rules/situations/runners';
import {
  CAMPS,
  campSchema,
  situationSchema,
  type Chase,
  type Journey,
  type SituationEnd,
  type Progress,
} from '@shared/rules/situations/schema';
import { damageShip, lastingDamage } from '@shared/rules/situations/ship-damage';
import { SHIP_IDS } from '@shared/rules/situations/ships';
import { MERIT } from '@shared/rules/situations/social';
import { rollNames, situationNames, situationRefusals } from '@shared/rules/situations/words';
import { refuse } from '@shared/text/refusal';
import { LANGUAGES, type Language, type Text } from '@shared/text/text';
import { bandOf, boardersOf, stockFoes, type FoeBand } from './foes';
import { travel } from './travel';
import { situationSteps } from './words';

const language = z.enum(LANGUAGES);
const merit = z.int().min(-MERIT).max(MERIT).optional();

function progressIn(rules: RulesContext): Progress {
  return progressOf(rules.fight) ?? refuse('no_situation', situationRefusals.none);
}

function chaseIn(rules: RulesContext): Progress<Chase> {
  const progress = progressIn(rules);
  return isOfKind(progress, 'chase') ? progress : refuse('no_situation', situationRefusals.none);
}

function addEncounter(
  campaign: Campaign,
  name: string,
  recruits: readonly object[],
  context: CommandContext,
): string {
  const add = encounterCommands['encounter.add'];
  return add.run(campaign, add.input.parse({ name, recruits }), context);
}

function takeTheTable(campaign: Campaign, encounter: string): void {
  if (campaign.table.current === encounter) return;
  campaign.table.current = encounter;
  takeUpFight(campaign, encounter);
}

function conclude(campaign: Campaign, encounter: string, rules: RulesContext, outcome: SituationEnd): void {
  need(campaign, 'encounter', encounter).outcome = outcome;
  const progress = progressIn(rules);
  if (isOfKind(progress, 'chase') && vesselOf(progress, 'heroes'))
    (campaign.table.hulls ??= {})[progress.plan.ships.heroes!] = lastingDamage(progress);
  rules.record?.(situationEvents.ended.of({ kind: progress.plan.kind, outcome: { ...outcome } }));
}

/** A ship's fighting hands join its side, unless that side has brought Extras of its own. */
function callAllHands(
  campaign: Campaign,
  rules: RulesContext,
  progress: Progress<Chase>,
  spoken: Language,
  { newId }: CommandContext,
): void {
  for (const side of CAMPS) {
    const vessel = vesselOf(progress, side);
    if (!vessel || vessel.wrecked) continue;
    if (vessel.ship.sails === 'air') rules.environment.airshipBattle = true;
    if (rules.fighters.some(({ group, sheet }) => group!.side === side && !group!.follows && !sheet.wildCard))
      continue;
    for (const { profile, count } of boardersOf(vessel.ship, spoken, vessel.crew))
      for (const hand of enlist(campaign, rules, { profile: { ...profile, id: newId('foe') }, count, side }))
        rules.hooks.joined?.(rules, hand);
  }
}

/** The enemies of the day get an encounter of their own, and the journey waits. */
function meetEnemies(
  campaign: Campaign,
  journey: string,
  progress: Progress<Journey>,
  spoken: Language,
  context: CommandContext,
): string {
  const foes = enemiesInSight(progress);
  const bands: FoeBand[] = foes ? bandOf(foes.creature, foes.count, spoken) : [];
  if (!foes || !bands[0]) refuse('no_enemy', situationRefusals.noEnemy);
  if (!campaign.encounters[foes.encounter ?? '']) {
    const party = progress.travellers
      .filter((id) => campaign.characters[id] && campaign.characters[id].condition.status !== 'dead')
      .map((character) => ({ character, side: 'heroes' }));
    foes.encounter = addEncounter(campaign, bands[0].profile.name, [...party, ...bands], context);
    const { environment } = need(campaign, 'encounter', foes.encounter);
    environment.place = need(campaign, 'encounter', journey).environment.place;
    environment.wild = isInTheWilds(progress.plan);
  }
  fightCommands['fight.start'].run(campaign, { encounter: foes.encounter! }, context);
  return foes.encounter!;
}

export const preparationSchema = z.object({
  situation: situationSchema,
  /** By default, that of its kind. */
  name: lineSchema.default(''),
  /** With no hero among them, the whole party plays. With no foe, stock foes do. */
  recruits: z.array(recruitSchema).max(100).default([]),
  language,
});

/** `fight.start` starts a situation, as it does any encounter. */
export const situationCommands = {
  /** The answer is its encounter. */
  'situation.prepare': command({
    input: preparationSchema,
    label: () => situationSteps.prepare,
    run(campaign, { situation, name, recruits, language: spoken }, context): string {
      const id = addEncounter(campaign, name || situationNames[situation.kind][spoken], recruits, context);
      const encounter = need(campaign, 'encounter', id);
      encounter.situation = situation;
      const more = encounterCommands['encounter.enlist'];
      if (!encounter.roster.some(({ side }) => side === 'foes'))
        more.run(
          campaign,
          more.input.parse({ encounter: id, recruits: stockFoes(situation, spoken) }),
          context,
        );
      return id;
    },
  }),
  /** It also changes the one under way. Null leaves a plain encounter. */
  'situation.edit': command({
    input: inFight.extend({ situation: situationSchema.nullable() }),
    label: () => situationSteps.edit,
    run(campaign, { encounter, situation }) {
      const edited = need(campaign, 'encounter', encounter);
      const progress = progressOf(edited.fight);
      if (progress && progress.plan.kind !== situation?.kind) refuse('under_way', situationRefusals.underWay);
      if (!situation) delete edited.outcome;
      if (!situation) return void delete edited.situation;
      edited.situation = situation;
      if (progress) progress.plan = situationSchema.parse(situation);
      if (progress && situation.kind === 'battle') edited.environment.airshipBattle = situation.aboard;
    },
  }),
  /** Takes the step that is due, or says which roll stops it. `step` is the fight's, against a repeated key. */
  'situation.next': command({
    input: inFight.extend({
      step: z.int().optional(),
      card: cardSchema.optional(),
      merits: z.object({ heroes: merit, foes: merit }).optional(),
    }),
    label: () => situationSteps.next,
    run(campaign, { encounter, step, ...input }, context): Text | null {
      const progress = progressOf(need(campaign, 'encounter', encounter).fight);
      takeTheTable(campaign, encounter);
      const stop = interject(campaign, encounter, context, (rules) => {
        progressIn(rules);
        const fight = rules.fight!;
        if (step !== undefined && step !== fight.step) refuse('stale', combatRefusals.stale);
        const held = clearQueue(rules);
        if (held) return held;
        fight.step++;
        stepDue(rules)?.take(input);
        return null;
      });
      if (!stop && isOfKind(progress, 'journey')) travel(campaign, encounter, progress, context, input.card);
      return stop;
    },
  }),
  /** One of the moves that `movesOf` lists. */
  'situation.move': command({
    input: inFight.extend({ move: z.string().max(400) }),
    label: () => situationSteps.move,
    run(campaign, { encounter, move }, context) {
      play(campaign, encounter, context, (rules) => {
        const progress = chaseIn(rules);
        const moves = situationEndOf(rules)
          ? []
          : runnersOf(rules, progress).flatMap((one) => movesOf(rules, progress, one));
        const chosen = moves.find(({ id }) => id === move) ?? refuse('no_move', situationRefusals.noMove);
        rules.fight!.step++;
        chosen.make();
      });
    },
  }),
  /** Damage from anything else, such as a spell; or, with `wounds`, the count set by hand, as after a repair. */
  'situation.hull': command({
    input: inFight.extend({
      side: campSchema,
      total: z.int().min(0).max(999).optional(),
      wounds: z.int().min(0).max(3).optional(),
    }),
    label: () => situationSteps.hull,
    run(campaign, { encounter, side, total, wounds }, context) {
      play(campaign, encounter, context, (rules) => {
        const progress = chaseIn(rules);
        const vessel = vesselOf(progress, side);
        if (!vessel || vessel.wrecked) refuse('no_ship', situationRefusals.noShip);
        if (wounds !== undefined)
          addDeed(rules, { round: roundOf(rules), side }, 'hull', wounds - vessel.wounds);
        if (total !== undefined)
          damageShip(rules, progress, side, {
            title: rollNames.announced,
            dice: [],
            bonus: total,
            ap: 0,
            heavy: true,
          });
      });
    },
  }),
  /** Makes good all that earlier chases did to a ship of the heroes. */
  'situation.repair': command({
    input: z.object({ ship: z.enum(SHIP_IDS) }),
    label: () => situationSteps.repair,
    run({ table }, { ship }) {
      delete table.hulls?.[ship];
    },
  }),
  /** The same fighters go on as they are, in a fight. The answer is its encounter, or why a roll stops it. */
  'situation.fight': command({
    input: inFight.extend({ language }),
    label: () => situationSteps.fight,
    run(campaign, { encounter, language: spoken }, context): string | Text {
      const journey = progressOf(need(campaign, 'encounter', encounter).fight);
      takeTheTable(campaign, encounter);
      const stop = clearQueue(openRules(campaign, encounter, context));
      if (stop) return stop;
      if (isOfKind(journey, 'journey')) return meetEnemies(campaign, encounter, journey, spoken, context);
      interject(campaign, encounter, context, (rules) => {
        const progress = progressIn(rules);
        const fight = rules.fight!;
        conclude(campaign, encounter, rules, situationEndOf(rules) ?? { how: 'fought', winner: null });
        if (isOfKind(progress, 'chase')) callAllHands(campaign, rules, undrafted(progress), spoken, context);
        delete fight.situation;
        Object.assign(fight, { round: 0, results: [] });
        report(rules, 'started', null);
        startRound(rules, fight);
      });
      return encounter;
    },
  }),
  /** The answer is why it cannot end yet, if a roll stops it. */
  'situation.end': command({
    input: inFight,
    label: () => situationSteps.end,
    run(campaign, { encounter }, context): Text | null {
      const ended = need(campaign, 'encounter', encounter);
      return leaving(campaign, encounter, () => {
        const rules = openRules(campaign, encounter, context);
        progressIn(rules);
        const stop = clearQueue(rules);
        if (stop) return stop;
        conclude(campaign, encounter, rules, situationEndOf(rules) ?? { how: 'dropped', winner: null });
        for (const fighter of rules.fighters) leaveFight(rules, fighter);
        ended.fight = null;
        if (campaign.table.current === encounter) campaign.table.current = null;
        return null;
      });
    },
  }),
};

import { z } from 'zod';
import { applyChange, changeOf } from '@shared/document/change';
import { command } from '@shared/document/command';
import { play } from '@shared/document/play/play';
import { rulebookOf } from '@shared/document/rulebook';
import type { Campaign, Character } from '@shared/document/schema';
import { need, undrafted } from '@shared/document/things';
import { campaignWords } from '@shared/document/words';
import { dateRaises } from '@shared/rules/character/account';
import { compileSheet } from '@shared/rules/character/compile';
import { circleOf, XP_PER_CIRCLE, xpForCircle } from '@shared/rules/character/holdings';
import { advanceLabel, knowledgeLabel } from '@shared/rules/character/labels';
import {
  advanceSchema,
  circleSchema,
  ledgerSchema,
  openingSchema,
  type Ledger,
} from '@shared/rules/character/ledger-schema';
import { needsTraining } from '@shared/rules/character/legality';
import { inCoins, startingFunds } from '@shared/rules/character/possessions';
import {
  bringToStep,
  forgetKnowledge,
  learnKnowledge,
  meetDiscipline,
  type Spending,
} from '@shared/rules/character/raising';
import { askRoll } from '@shared/rules/combat/ask';
import { fighterOf } from '@shared/rules/combat/fighter';
import { idSchema, lineSchema } from '@shared/rules/content/fields';
import { rankOfCircle, traitSchema } from '@shared/rules/content/traits';
import { traitNames } from '@shared/rules/content/words';
import { GHOST_ROLL } from '@shared/rules/magic/ghost';
import { refuse } from '@shared/text/refusal';
import { awardXp, train, TRAINING_HOURS } from '../advancement';
import { advancementWords, characterRefusals, characterSteps } from '../words';
import { editLabel, characterName } from './naming';

function ledgerOf({ build }: Character): Ledger {
  return build.kind === 'ledger' ? build : refuse('not_a_ledger', characterRefusals.notALedger);
}

/** Edits a ledger. During creation, the purse follows what Edges and Hindrances do to the starting funds. */
function edit<Result>(campaign: Campaign, id: string, change: (ledger: Ledger) => Result): Result {
  const character = need(campaign, 'character', id);
  const ledger = ledgerOf(character);
  if (ledger.opening || circleOf(ledger) > 1) return change(ledger);
  const funds = (): number => startingFunds(compileSheet(undrafted(character), rulebookOf(campaign)));
  const before = funds();
  const result = change(ledger);
  character.silver = inCoins(character.silver + funds() - before);
  return result;
}

const atCircle = z.object({ id: idSchema, circle: circleSchema.default(1) });

function spendAt<Result>(
  campaign: Campaign,
  { id, circle }: z.infer<typeof atCircle>,
  spend: (spending: Spending) => Result,
): Result {
  const { wildCard } = need(campaign, 'character', id);
  return edit(campaign, id, (ledger) => spend({ ledger, wildCard, circle, rulebook: rulebookOf(campaign) }));
}

function pupil(campaign: Campaign, id: string): { character: Character; ledger: Ledger } {
  const character = need(campaign, 'character', id);
  if (!needsTraining(character)) refuse('no_training_due', characterRefusals.noTrainingDue);
  return { character, ledger: ledgerOf(character) };
}

export const ledgerCommands = {
  'character.ledger': command({
    input: z.object({
      id: idSchema,
      change: changeOf(
        ledgerSchema.pick({
          race: true,
          raceKind: true,
          discipline: true,
          swap: true,
          knowledges: true,
          hindrances: true,
          trainedRank: true,
        }),
      ),
      typing: z.string().max(100).optional(),
    }),
    label: editLabel,
    merge: ({ id, typing }) => (typing ? `${id} ${typing}` : null),
    run(campaign, { id, change }) {
      const { races } = rulebookOf(campaign);
      edit(campaign, id, (ledger) => {
        if (change.race !== undefined && change.race !== ledger.race) {
          // The tongue and the kind came with the old race.
          const [left, joined] = [races.get(ledger.race)?.language, races.get(change.race)?.language];
          const kept = ledger.knowledges.filter((one) => one !== left && one !== joined);
          ledger.knowledges = joined ? [...kept, joined] : kept;
          ledger.raceKind = null;
        }
        if (change.trainedRank !== undefined) dateRaises(ledger);
        applyChange(ledger, change);
        if (ledger.discipline !== null) ledger.swap = null;
      });
    },
  }),
  /** Answers false if the Trait could not go that low: the rest comes from the race or from an earlier Circle. */
  'character.step': command({
    input: atCircle.extend({ trait: traitSchema, step: z.int().min(0).max(20) }),
    label: ({ id, trait }, campaign) => characterSteps.trait(characterName(campaign, id), traitNames[trait]),
    run: (campaign, input) =>
      spendAt(campaign, input, (spending) => bringToStep(spending, input.trait, input.step)),
  }),
  'character.qualify': command({
    input: atCircle,
    label: ({ id }, campaign) => characterSteps.qualify(characterName(campaign, id)),
    run: (campaign, input) => spendAt(campaign, input, meetDiscipline),
  }),
  'character.knowledge': command({
    input: atCircle.extend({ knowledge: lineSchema.min(1), known: z.boolean() }),
    label: ({ id, knowledge, known }, campaign) =>
      characterSteps[known ? 'buy' : 'refund'](characterName(campaign, id), knowledgeLabel(knowledge)),
    run(campaign, { knowledge, known, ...input }) {
      spendAt(campaign, input, (spending) => {
        if (known) learnKnowledge(spending, knowledge);
        else if (!forgetKnowledge(spending, knowledge)) refuse('not_here', characterRefusals.notHere);
      });
    },
  }),
  'character.opening': command({
    input: z.object({ id: idSchema, change: changeOf(openingSchema) }),
    label: editLabel,
    run(campaign, { id, change }) {
      const ledger = ledgerOf(need(campaign, 'character', id));
      const opening = ledger.opening ?? refuse('not_typed', characterRefusals.notTyped);
      if (change.circle !== undefined) {
        // Experience earned since the sheet was typed in is kept.
        ledger.xp += (change.circle - opening.circle) * XP_PER_CIRCLE;
        ledger.xp = Math.max(ledger.xp, xpForCircle(change.circle));
        const trainedSince = Math.max(0, ledger.trainedRank - rankOfCircle(opening.circle));
        ledger.trainedRank = Math.min(5, rankOfCircle(change.circle) + trainedSince);
        const ranksGained = rankOfCircle(change.circle) - rankOfCircle(opening.circle);
        for (const purchase of ledger.purchases) {
          purchase.circle = Math.max(1, purchase.circle + change.circle - opening.circle);
          if (purchase.rank) purchase.rank = Math.min(5, Math.max(1, purchase.rank + ranksGained));
        }
      }
      applyChange(opening, change);
    },
  }),
  'character.buy': command({
    input: z.object({
      id: idSchema,
      advances: z.array(advanceSchema).min(1).max(20),
      /** The present one, unless an earlier Circle's points are being spent. */
      circle: circleSchema.optional(),
      gift: z.boolean().optional(),
    }),
    label: ({ id, advances }, campaign) =>
      characterSteps.buy(characterName(campaign, id), advanceLabel(advances[0]!, rulebookOf(campaign))),
    run(campaign, { id, advances, circle, gift }) {
      edit(campaign, id, (ledger) => {
        for (const advance of advances)
          ledger.purchases.push({ circle: circle ?? circleOf(ledger), advance, ...(gift && { gift }) });
      });
    },
  }),
  'character.refund': command({
    /** The advance guards against a place in the list that has since come to mean another purchase. */
    input: z.object({ id: idSchema, places: z.array(z.int().min(0)).min(1).max(20), advance: advanceSchema }),
    label: ({ id, advance }, campaign) =>
      characterSteps.refund(characterName(campaign, id), advanceLabel(advance, rulebookOf(campaign))),
    run(campaign, { id, places, advance }) {
      edit(campaign, id, (ledger) => {
        for (const place of places) {
          const bought = ledger.purchases[place]?.advance;
          if (bought?.what !== advance.what || bought.id !== advance.id)
            refuse('missing', campaignWords.missing);
        }
        ledger.purchases = ledger.purchases.filter((_, place) => !places.includes(place));
      });
    },
  }),
  'character.award': command({
    input: z.object({ id: idSchema, xp: z.int().min(-500).max(500) }),
    label: ({ id }, campaign) => characterSteps.award(characterName(campaign, id)),
    merge: ({ id }) => id,
    run(campaign, { id, xp }, context) {
      ledgerOf(need(campaign, 'character', id));
      awardXp(campaign, id, xp, context);
    },
  }),
  /** Pays for the ritual and asks for its Spirit roll. A purse without orichalcum goes into debt. */
  'character.ghost': command({
    input: z.object({ id: idSchema }),
    label: ({ id }, campaign) => characterSteps.ghost(characterName(campaign, id)),
    run(campaign, { id }, context) {
      pupil(campaign, id).character.orichalcum--;
      play(campaign, null, context, (rules) => {
        askRoll(rules, fighterOf(rules, id), GHOST_ROLL, {
          trait: 'spirit',
          title: advancementWords.ghostRitual,
          enough: 1,
        });
      });
    },
  }),
  'character.train': command({
    input: z.object({
      id: idSchema,
      hours: z.int().min(1).max(TRAINING_HOURS).default(TRAINING_HOURS),
      teacher: lineSchema.nullable().default(null),
    }),
    label: ({ id }, campaign) => characterSteps.train(characterName(campaign, id)),
    run(campaign, { id, hours, teacher }, context) {
      const { character, ledger } = pupil(campaign, id);
      train(campaign, character.name, ledger, hours, teacher, context);
    },
  }),
};

import { z } from 'zod';
import { command, type CommandContext } from '@shared/document/command';
import { partyOf } from '@shared/document/play/muster';
import { play } from '@shared/document/play/play';
import { sheetOf } from '@shared/document/play/sheets';
import { fightOf, viewRules } from '@shared/document/play/view';
import type { Campaign } from '@shared/document/schema';
import { need } from '@shared/document/things';
import { askRoll, type Asking } from '@shared/rules/combat/ask';
import type { RollKind } from '@shared/rules/combat/context';
import { fighterOf } from '@shared/rules/combat/fighter';
import { karmaOf, spendKarma } from '@shared/rules/combat/pools';
import { idSchema } from '@shared/rules/content/fields';
import { DAY } from '@shared/rules/content/units';
import { studyTrial, weeksHeld } from '@shared/rules/treasure/discovery';
import { enchantingObstacles, enchantingTrial } from '@shared/rules/treasure/enchanting';
import { ENCHANTING_ROLL, IDENTIFYING_ROLL, isAbout } from '@shared/rules/treasure/rolls';
import { enchantmentSchema, itemRank, type Enchantment, type Treasure } from '@shared/rules/treasure/schema';
import { reasons, studyObstacles } from '@shared/rules/treasure/threads';
import { obstacleWords } from '@shared/rules/treasure/words';
import { refuse } from '@shared/text/refusal';
import { treasureEvents } from '../events';
import { adeptOf } from '../treasures';
import { treasureSteps } from '../words';
import { labelled, ofTreasure } from './design';
import { overridable, unlessOverridden } from './play';

/** So much hangs on these rolls that each waits for the GM to accept it. */
function ask<Data extends { treasure: string }>(
  campaign: Campaign,
  character: string,
  kind: RollKind<Data>,
  { forKarma, ...asking }: Asking & { forKarma?: boolean },
  data: NoInfer<Data>,
  context: CommandContext,
): void {
  const encounter = fightOf(campaign, character);
  const { prompts } = viewRules(campaign, encounter).queue;
  if (prompts.some((prompt) => isAbout(prompt, data.treasure)))
    refuse('roll_awaited', obstacleWords.rollAwaited);
  play(campaign, encounter, context, (rules) => {
    rules.careful = true;
    const roller = fighterOf(rules, character);
    // An override may go without the point.
    const paid = forKarma && karmaOf(roller) > 0 ? [spendKarma(rules, roller)] : [];
    askRoll(rules, roller, kind, asking, data).paid.push(...paid);
  });
}

function askEnchanting(
  campaign: Campaign,
  treasure: Treasure,
  enchantment: Enchantment,
  context: CommandContext,
): void {
  const { enchanter, method, rank } = enchantment;
  const title = treasureSteps.enchant(treasure.name);
  const data = { treasure: treasure.id, rank, alchemy: method === 'alchemy' };
  ask(
    campaign,
    enchanter,
    ENCHANTING_ROLL,
    { ...enchantingTrial(enchantment), title, enough: 1 },
    data,
    context,
  );
}

export const treasureRollCommands = {
  'treasure.identify': command({
    input: ofTreasure.extend({
      character: idSchema,
      /** When the clock has not counted them. */
      weeks: z.int().min(0).max(999).optional(),
      /** The student tells the heroes what was learnt. */
      share: z.boolean().default(true),
      ...overridable,
    }),
    label: labelled(treasureSteps.identify),
    run(campaign, { id, character, share, override, ...given }, context) {
      const treasure = need(campaign, 'treasure', id);
      const student = adeptOf(campaign, character);
      const weeks = given.weeks ?? weeksHeld(treasure, character, campaign.clock.minutes);
      unlessOverridden(studyObstacles(student, weeks), override);
      const data = { treasure: id, learners: [character, ...(share ? partyOf(campaign) : [])] };
      const title = treasureSteps.identify(treasure.name);
      ask(
        campaign,
        character,
        IDENTIFYING_ROLL,
        { ...studyTrial(weeks), title, enough: itemRank(treasure), forKarma: true },
        data,
        context,
      );
    },
  }),
  /** A great deed is rolled at once; alchemy begins its month. */
  'treasure.enchant': command({
    input: ofTreasure.extend({ enchantment: enchantmentSchema, ...overridable }),
    label: labelled(treasureSteps.enchant),
    run(campaign, { id, enchantment, override }, context) {
      const treasure = need(campaign, 'treasure', id);
      const { enchanter, method, rank } = enchantment;
      if (treasure.work) refuse('busy', obstacleWords.busy);
      if (rank <= itemRank(treasure)) refuse('already_there', obstacleWords.alreadyThere);
      unlessOverridden(enchantingObstacles(treasure, sheetOf(campaign, enchanter), enchantment), override);
      if (method === 'deed') return askEnchanting(campaign, treasure, enchantment, context);
      // The longest month, since a calendar may count a few feast days as one.
      const month = Math.max(...campaign.clock.months.map(({ days }) => days)) * DAY;
      treasure.work = { ...enchantment, readyAt: campaign.clock.minutes + month };
      const who = need(campaign, 'character', enchanter).name;
      context.record(treasureEvents.workBegun.of({ item: treasure.name, who, rank }));
    },
  }),
  'treasure.finishWork': command({
    input: ofTreasure.extend(overridable),
    label: labelled(treasureSteps.enchant),
    run(campaign, { id, override }, context) {
      const treasure = need(campaign, 'treasure', id);
      const work = treasure.work ?? refuse('no_work', obstacleWords.noWork);
      const days = Math.ceil((work.readyAt - campaign.clock.minutes) / DAY);
      unlessOverridden(reasons([days > 0, 'too_soon', obstacleWords.stillAtWork(days)]), override);
      askEnchanting(campaign, treasure, work, context);
    },
  }),
  'treasure.abandonWork': command({
    input: ofTreasure,
    label: labelled(treasureSteps.abandon),
    run(campaign, { id }) {
      need(campaign, 'treasure', id).work = null;
    },
  }),
};

import { z } from 'zod';
import { command } from '@shared/document/command';
import type { Campaign } from '@shared/document/schema';
import { need, undrafted } from '@shared/document/things';
import { idSchema, rankSchema } from '@shared/rules/content/fields';
import { FINDINGS, foundBy, setFinding } from '@shared/rules/treasure/discovery';
import { tieOf } from '@shared/rules/treasure/schema';
import {
  breakThread,
  weave,
  weavingCost,
  weavingObstacles,
  type Adept,
} from '@shared/rules/treasure/threads';
import { obstacleWords } from '@shared/rules/treasure/words';
import { refuse, type Reason } from '@shared/text/refusal';
import { joined } from '@shared/text/text';
import { clingOn, refuseIfBound } from '../binding';
import { treasureEvents } from '../events';
import { adeptOf, giveTreasure } from '../treasures';
import { treasureSteps } from '../words';
import { indexOfRank, labelled, ofRank, ofTreasure } from './design';

export const overridable = { override: z.boolean().default(false) };

export function unlessOverridden(obstacles: Reason[], override: boolean): void {
  if (obstacles[0] && !override)
    refuse(
      obstacles[0].code,
      joined(
        obstacles.map(({ text }) => text),
        ' ',
      ),
    );
}

/** Takes what there is of the price, since an override may go without. */
function payKarma(campaign: Campaign, { id, karma }: Adept, price: number): number {
  const paid = Math.max(0, Math.min(price, karma));
  need(campaign, 'character', id).condition.karmaSpent += paid;
  return paid;
}

export const treasurePlayCommands = {
  'treasure.give': command({
    input: ofTreasure.extend({ to: idSchema.nullable() }),
    label: labelled(treasureSteps.give),
    run: (campaign, { id, to }, context) => giveTreasure(campaign, id, to, context),
  }),
  'treasure.discover': command({
    input: ofRank.extend({
      characters: z.array(idSchema),
      finding: z.enum(FINDINGS),
      found: z.boolean().default(true),
    }),
    label: labelled(treasureSteps.discover),
    run(campaign, { id, key, characters, finding, found }, { record }) {
      const treasure = need(campaign, 'treasure', id);
      const rank = indexOfRank(treasure, key) + 1;
      const concerned = characters.filter((one) => foundBy(treasure, [one], finding, key) !== found);
      const who = concerned.map((one) => need(campaign, 'character', one).name);
      for (const one of concerned) setFinding(treasure, one, key, finding, found);
      if (found && who.length > 0)
        record(treasureEvents.discovered.of({ item: treasure.name, who, finding, rank }));
    },
  }),
  'treasure.weave': command({
    input: ofTreasure.extend({ character: idSchema, rank: rankSchema, ...overridable }),
    label: labelled(treasureSteps.weave),
    run(campaign, { id, character, rank, override }, { record }) {
      const treasure = need(campaign, 'treasure', id);
      if (rank > treasure.ranks.length) refuse('missing', obstacleWords.noSuchRank);
      if (rank <= tieOf(treasure, character).thread) refuse('already_there', obstacleWords.alreadyThere);
      const adept = adeptOf(campaign, character);
      unlessOverridden(
        weavingObstacles(undrafted(campaign.treasures), treasure, adept, rank, campaign.clock.minutes),
        override,
      );
      const karma = payKarma(campaign, adept, weavingCost(treasure, character, rank));
      weave(treasure, character, rank);
      // Powers never come from beyond the item's Rank, so an override that goes past it enchants the item.
      if (treasure.enchantedTo !== null) treasure.enchantedTo = Math.max(treasure.enchantedTo, rank);
      clingOn(campaign, treasure);
      const who = need(campaign, 'character', character).name;
      record(treasureEvents.woven.of({ item: treasure.name, who, rank, karma }));
    },
  }),
  'treasure.breakThread': command({
    input: ofTreasure.extend({ character: idSchema }),
    label: labelled(treasureSteps.breakThread),
    run(campaign, { id, character }, { record }) {
      const treasure = need(campaign, 'treasure', id);
      if (tieOf(treasure, character).thread === 0) refuse('no_thread', obstacleWords.noThread);
      if (character === treasure.bearer) refuseIfBound(campaign, treasure, ({ rank }) => rank > 0);
      breakThread(treasure, character, campaign.clock.minutes);
      const who = need(campaign, 'character', character).name;
      record(treasureEvents.broken.of({ item: treasure.name, who }));
    },
  }),
};

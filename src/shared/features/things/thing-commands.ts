import { z } from 'zod';
import { command } from '@shared/document/command';
import { detached } from '@shared/document/kinds/each-kind';
import { handBack } from '@shared/document/play/aside';
import { openRules } from '@shared/document/play/play';
import { withdrawThing } from '@shared/document/play/leaving';
import { withIds } from '@shared/document/references';
import type { Binned, Campaign } from '@shared/document/schema';
import { findThing, need, undrafted, thingRefSchema, thingsOf, type ThingRef } from '@shared/document/things';
import { campaignWords } from '@shared/document/words';
import { clearQueue } from '@shared/rules/combat/stops';
import { stopWords } from '@shared/rules/combat/words/stops';
import { idSchema, lineSchema, TEXT_LIMITS } from '@shared/rules/content/fields';
import { homebrewSchema } from '@shared/rules/content/homebrew';
import { refuse } from '@shared/text/refusal';

function nameOf(campaign: Campaign, ref: ThingRef): string {
  return findThing(campaign, ref)?.name ?? '';
}

export const thingCommands = {
  'thing.rename': command({
    input: thingRefSchema.extend({ name: lineSchema }),
    label: ({ name }) => campaignWords.rename(name),
    merge: ({ id }) => id,
    run(campaign, { kind, id, name }) {
      need(campaign, kind, id).name = name;
    },
  }),
  'thing.tag': command({
    input: thingRefSchema.extend({ tags: z.array(lineSchema).max(100) }),
    label: (ref, campaign) => campaignWords.tag(nameOf(campaign, ref)),
    run(campaign, { kind, id, tags }) {
      need(campaign, kind, id).tags = [...new Set(tags)];
    },
  }),
  /** A character's mount and companions are copied with them. */
  'thing.duplicate': command({
    input: thingRefSchema.extend({ name: lineSchema }),
    label: (ref, campaign) => campaignWords.duplicate(nameOf(campaign, ref)),
    run(campaign, { kind, id, name }, { newId }) {
      const copyId = newId(kind);
      const beasts = Object.values(undrafted(campaign.characters)).filter(({ bond }) => bond?.master === id);
      const ids = new Map([[id, copyId], ...beasts.map((beast) => [beast.id, newId(kind)] as const)]);
      const copy = (of: string, called: string): void => {
        const thing = detached(kind, withIds(undrafted(need(campaign, kind, of)), ids));
        thingsOf(campaign, kind)[ids.get(of)!] = { ...thing, id: ids.get(of)!, name: called };
      };
      copy(id, name);
      for (const beast of beasts) copy(beast.id, `${beast.name} (${name})`.slice(0, TEXT_LIMITS.line));
      return copyId;
    },
  }),
  'thing.delete': command({
    input: thingRefSchema,
    label: (ref, campaign) => campaignWords.remove(nameOf(campaign, ref)),
    run(campaign, { kind, id }, context) {
      const { now } = context;
      const fighting = kind === 'encounter' && need(campaign, kind, id).fight;
      const stop = fighting && clearQueue(openRules(campaign, id, context));
      if (stop) refuse('roll_awaited', stopWords.inFight(stop));
      withdrawThing(campaign, { kind, id }, context, () => {
        campaign.bin[id] = { kind, deletedAt: now, thing: undrafted(need(campaign, kind, id)) } as Binned;
        delete thingsOf(campaign, kind)[id];
      });
      if (campaign.currentSession === id) campaign.currentSession = null;
    },
  }),
  'bin.restore': command({
    input: z.object({ id: idSchema }),
    label: ({ id }, campaign) => campaignWords.restore(campaign.bin[id]?.thing.name ?? ''),
    run(campaign, { id }): ThingRef {
      const { kind, thing } = undrafted(campaign.bin[id]) ?? refuse('missing', campaignWords.missing);
      thingsOf(campaign, kind)[id] = thing;
      delete campaign.bin[id];
      if (kind === 'character') handBack(campaign, [id]);
      return { kind, id };
    },
  }),
  'bin.empty': command({
    input: z.object({}),
    label: () => campaignWords.emptyBin,
    run(campaign) {
      campaign.bin = {};
      campaign.homebrewBin = homebrewSchema.parse({});
    },
  }),
};

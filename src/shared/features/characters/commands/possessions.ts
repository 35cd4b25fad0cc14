import { z } from 'zod';
import { applyChange, changeOf } from '@shared/document/change';
import { command } from '@shared/document/command';
import { rulebookOf } from '@shared/document/rulebook';
import type { Campaign, Character } from '@shared/document/schema';
import { need, undrafted } from '@shared/document/things';
import { campaignWords } from '@shared/document/words';
import { inCoins, priceOf, stow, takeFrom } from '@shared/rules/character/possessions';
import { possessionSchema, type Possession } from '@shared/rules/character/schema';
import { possessionName } from '@shared/rules/character/sources';
import { idSchema, lineSchema } from '@shared/rules/content/fields';
import { refuse } from '@shared/text/refusal';
import { verbatim, type Text } from '@shared/text/text';
import { cutGrafts, strainIfGrafted } from '../charms';
import { characterRefusals, characterSteps } from '../words';
import { characterName } from './naming';

const countSchema = z.int().min(1).max(9999);
const pileSchema = z.object({ id: idSchema, item: idSchema });

function pileOf(owner: Character, item: string): Possession {
  return owner.possessions.find(({ id }) => id === item) ?? refuse('missing', campaignWords.missing);
}

function pileName({ id, item }: z.infer<typeof pileSchema>, campaign: Campaign): Text {
  const pile = pileOf(need(campaign, 'character', id), item);
  return possessionName(pile, rulebookOf(campaign).gear.get(pile.gear ?? ''));
}

export const possessionCommands = {
  'possession.add': command({
    input: z.object({
      id: idSchema,
      gear: idSchema.nullable(),
      name: lineSchema.default(''),
      /** One, or one bundle. */
      count: countSchema.optional(),
      pay: z.boolean().default(false),
    }),
    label: ({ gear, name, pay }, campaign) =>
      (pay ? characterSteps.purchase : characterSteps.gain)(
        rulebookOf(campaign).gear.get(gear ?? '')?.name ?? verbatim(name),
      ),
    run(campaign, { id, gear, name, count, pay }, { newId }) {
      const owner = need(campaign, 'character', id);
      const entry =
        gear === null
          ? undefined
          : (rulebookOf(campaign).gear.get(gear) ?? refuse('missing', campaignWords.missing));
      if (!entry && !name.trim()) refuse('unnamed', characterRefusals.unnamedItem);
      const taken = count ?? entry?.bundle ?? 1;
      if (pay) owner.silver = inCoins(owner.silver - priceOf(entry, taken));
      stow(owner, {
        id: newId('item'),
        gear,
        name,
        count: taken,
        // A blood charm is carried until it is grafted.
        equipped: !entry?.blood,
        ...(gear === 'grimoire' && { spells: [] }),
      });
    },
  }),
  'possession.edit': command({
    input: pileSchema.extend({
      change: changeOf(possessionSchema.pick({ name: true, count: true, equipped: true })),
    }),
    label: (pile, campaign) => characterSteps.edit(pileName(pile, campaign)),
    merge: ({ id, item, change }) =>
      change.equipped === undefined ? `${id} ${item} ${Object.keys(change).join()}` : null,
    run(campaign, { id, item, change }, context) {
      const owner = need(campaign, 'character', id);
      const pile = pileOf(owner, item);
      const edit = (): void => cutGrafts(campaign, owner, pile.gear, () => applyChange(pile, change));
      strainIfGrafted(campaign, owner, edit, context);
    },
  }),
  /** Takes a weapon in hand: one of the possessions, or a treasure that the character carries. */
  'possession.wield': command({
    input: pileSchema,
    label: (pile, campaign) => {
      const treasure = campaign.treasures[pile.item];
      return characterSteps.wield(treasure ? verbatim(treasure.name) : pileName(pile, campaign));
    },
    run(campaign, { id, item }, context) {
      const owner = need(campaign, 'character', id);
      const treasure = campaign.treasures[item];
      if (treasure?.bearer === id) treasure.stowed = false;
      else {
        const pile = pileOf(owner, item);
        strainIfGrafted(campaign, owner, () => (pile.equipped = true), context);
        owner.possessions = [pile, ...owner.possessions.filter((other) => other.id !== item)];
      }
      owner.wielded = item;
    },
  }),
  /** Sells for a price, or throws away. */
  'possession.drop': command({
    input: pileSchema.extend({
      count: countSchema.optional(),
      silver: z.number().min(0).max(1e7).default(0),
    }),
    label: (pile, campaign) =>
      (pile.silver > 0 ? characterSteps.sell : characterSteps.drop)(pileName(pile, campaign)),
    run(campaign, { id, item, count, silver }) {
      const owner = need(campaign, 'character', id);
      const pile = pileOf(owner, item);
      cutGrafts(campaign, owner, pile.gear, () => takeFrom(owner, pile, count ?? pile.count));
      owner.silver = inCoins(owner.silver + silver);
    },
  }),
  'possession.give': command({
    input: pileSchema.extend({ to: idSchema, count: countSchema.optional() }),
    label: (pile, campaign) =>
      characterSteps.give(pileName(pile, campaign), characterName(campaign, pile.to)),
    run(campaign, { id, item, to, count }, { newId }) {
      const owner = need(campaign, 'character', id);
      const pile = pileOf(owner, item);
      const given = { ...undrafted(pile), id: newId('item') };
      cutGrafts(
        campaign,
        owner,
        given.gear,
        () => (given.count = takeFrom(owner, pile, count ?? pile.count)),
      );
      if (rulebookOf(campaign).gear.get(given.gear ?? '')?.blood) given.equipped = false;
      stow(need(campaign, 'character', to), given);
    },
  }),
  'possession.pay': command({
    input: z.object({
      id: idSchema,
      to: idSchema,
      coin: z.enum(['silver', 'orichalcum']),
      count: z.int().min(1).max(1e6),
    }),
    label: ({ coin, count, to }, campaign) =>
      characterSteps.give(characterSteps.coins[coin](count), characterName(campaign, to)),
    run(campaign, { id, to, coin, count }) {
      const [payer, payee] = [need(campaign, 'character', id), need(campaign, 'character', to)];
      payer[coin] = inCoins(payer[coin] - count);
      payee[coin] = inCoins(payee[coin] + count);
    },
  }),
};

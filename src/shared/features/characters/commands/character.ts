import { z } from 'zod';
import { applyChange, changeOf, sameFields } from '@shared/document/change';
import { command } from '@shared/document/command';
import { characterSchema } from '@shared/document/schema';
import { need } from '@shared/document/things';
import { blockSchema, personaSchema, profileSchema } from '@shared/rules/character/schema';
import { idSchema } from '@shared/rules/content/fields';
import { isAttribute, traitSchema } from '@shared/rules/content/traits';
import { dieSchema } from '@shared/rules/dice/die';
import { refuse } from '@shared/text/refusal';
import { LANGUAGES } from '@shared/text/text';
import { typeIn } from '../typing-in';
import { characterRefusals, characterSteps } from '../words';
import { ledgerCommands } from './ledger';
import { characterName, editLabel } from './naming';
import { possessionCommands } from './possessions';
import { relationCommands } from './relations';

const editable = profileSchema.omit({
  id: true,
  name: true,
  tags: true,
  build: true,
  possessions: true,
  persona: true,
});

export const characterCommands = {
  'character.add': command({
    input: z.object({
      characters: z
        .array(characterSchema.omit({ id: true }))
        .min(1)
        .max(500),
    }),
    label: ({ characters }) => characterSteps.add(characters.map(({ name }) => name)),
    run(campaign, { characters }, { newId }): string[] {
      return characters.map((character) => {
        const id = newId('character');
        campaign.characters[id] = { ...character, id };
        return id;
      });
    },
  }),
  'character.edit': command({
    input: z.object({ id: idSchema, change: changeOf(editable) }),
    label: editLabel,
    merge: sameFields,
    run(campaign, { id, change }) {
      if (change.bond?.master === id) refuse('own_master', characterRefusals.ownMaster);
      applyChange(need(campaign, 'character', id), change);
    },
  }),
  'character.persona': command({
    input: z.object({ id: idSchema, change: changeOf(personaSchema) }),
    label: editLabel,
    merge: sameFields,
    run(campaign, { id, change }) {
      applyChange(need(campaign, 'character', id).persona, change);
    },
  }),
  'character.block': command({
    input: z.object({
      id: idSchema,
      change: changeOf(blockSchema.omit({ kind: true })),
      typing: z.string().max(100).optional(),
    }),
    label: editLabel,
    merge: ({ id, typing }) => (typing ? `${id} ${typing}` : null),
    run(campaign, { id, change }) {
      const { build } = need(campaign, 'character', id);
      if (build.kind !== 'block') refuse('not_a_block', characterRefusals.notABlock);
      applyChange(build, change);
    },
  }),
  'character.typeIn': command({
    input: z.object({ id: idSchema, language: z.enum(LANGUAGES) }),
    label: ({ id }, campaign) => characterSteps.typeIn(characterName(campaign, id)),
    run(campaign, { id, language }, { newId }) {
      typeIn(campaign, need(campaign, 'character', id), language, newId);
    },
  }),
  /** Sets one die of a stat block or of a typed-in sheet. */
  'character.die': command({
    input: z.object({ id: idSchema, trait: traitSchema, die: dieSchema.nullable() }),
    label: editLabel,
    merge: ({ id, trait }) => `${id} ${trait}`,
    run(campaign, { id, trait, die }) {
      const { build } = need(campaign, 'character', id);
      const typed =
        (build.kind === 'block' ? build : build.opening) ?? refuse('not_typed', characterRefusals.notTyped);
      const dice: Partial<Record<typeof trait, typeof die>> = isAttribute(trait)
        ? typed.attributes
        : typed.skills;
      if (die) dice[trait] = die;
      else delete dice[trait];
    },
  }),
  ...ledgerCommands,
  ...possessionCommands,
  ...relationCommands,
};

import type { z } from 'zod';
import { identityLabel } from '@shared/rules/character/labels';
import { profileSchema, type Profile } from '@shared/rules/character/schema';
import type { Effect } from '@shared/rules/combat/condition';
import { isEffect } from '@shared/rules/combat/effect-kind';
import { AURA_EFFECT } from '@shared/rules/powers/auras';
import { FEAT_EFFECT } from '@shared/rules/powers/effects';
import type { Feat } from '@shared/rules/content/feat';
import { outOfFight } from '@shared/rules/kinds/aside';
import { savedConditionSchema } from '@shared/rules/kinds/schema';
import { isRunning } from '@shared/rules/magic/running';
import { magicSchema } from '@shared/rules/magic/schema';
import { LANGUAGES, say, text, verbatim } from '@shared/text/text';
import { isAllSecret, withoutRemarks } from '../door/withheld';
import { relationsSchema } from '../relations-schema';
import { describeKind } from './descriptor';
import type { FieldTree, TextTree } from './fields';

export const characterSchema = profileSchema.extend({
  condition: savedConditionSchema.prefault({}),
  magic: magicSchema.prefault({}),
  relations: relationsSchema.prefault({}),
});
export type Character = z.infer<typeof characterSchema>;

export const FEAT_PROSE = { name: true, text: true, outcomes: { name: true } } as const;
export const FEAT_UNSEARCHED = { outcomes: { modifiers: { group: true } } } as const;

export const CHARACTER_PROSE = {
  build: {
    otherSkills: { name: true },
    hindrances: { note: true },
    abilities: { note: true },
    attacks: { name: true },
    specials: { name: true, text: true },
    feats: FEAT_PROSE,
  },
  possessions: { name: true },
  persona: {
    occupation: true,
    look: true,
    manner: true,
    voice: true,
    motive: true,
    secret: true,
    tactics: true,
    history: true,
  },
  notes: true,
  magic: {
    blood: { name: true },
    marks: { horror: true },
    spirit: { trueName: true, tasks: { well: true, badly: true, refused: true }, binding: { release: true } },
  },
} satisfies TextTree<Character>;

const CHOICE = { choice: true } as const;

export const PROFILE_UNSEARCHED = {
  build: {
    knowledges: true,
    feats: FEAT_UNSEARCHED,
    talents: CHOICE,
    edges: CHOICE,
    swap: CHOICE,
    opening: { talents: CHOICE, edges: CHOICE },
    purchases: { advance: { id: true, choice: true } },
  },
  overrides: { group: true },
} satisfies FieldTree<Profile>;

function named<Item extends { name: string }>(items: Item[]): Item[] {
  return items.filter(({ name }) => !isAllSecret(name));
}

export function isSecretFeat({ name }: Feat): boolean {
  return LANGUAGES.some((language) => isAllSecret(say(name, language)));
}

function withhold(character: Character): Character {
  const { build, possessions, magic, condition } = withoutRemarks(character);
  const isHidden = (one: Effect): boolean =>
    (isEffect(one, FEAT_EFFECT) || isEffect(one, AURA_EFFECT)) && one.data.hidden;
  return {
    ...character,
    condition: { ...condition, effects: condition.effects.filter((one) => !isHidden(one)), spent: {} },
    possessions: named(possessions),
    magic: { ...magic, blood: named(magic.blood) },
    build:
      build.kind === 'block'
        ? {
            ...build,
            specials: named(build.specials),
            feats: build.feats.filter((feat) => !isSecretFeat(feat)),
            attacks: named(build.attacks),
            otherSkills: named(build.otherSkills),
          }
        : build,
  };
}

/** Ending a spell that two casters held would end it for both, and a copy is in no fight. */
function standingAlone(character: Character): Character {
  const { condition } = character;
  const cast = new Set(condition.effects.filter(isRunning).map(({ key }) => key));
  const effects = condition.effects.filter(({ key, origin }) => !cast.has(origin ?? key));
  return { ...character, condition: outOfFight({ ...condition, effects }) };
}

const NOTHING = verbatim('');

export const characterKind = describeKind(characterSchema, {
  games: ['savage_of_legend'],
  words: {
    name: text('Personnage', 'Character'),
    one: text('personnage', 'character'),
    many: text('personnages', 'characters'),
  },
  screens: { characters: text('Personnages', 'Characters'), spirits: text('Esprits', 'Spirits') },
  prose: CHARACTER_PROSE,
  unsearched: { ...PROFILE_UNSEARCHED, condition: true },
  secret: {
    notes: '',
    persona: {
      manner: NOTHING,
      voice: NOTHING,
      motive: NOTHING,
      secret: NOTHING,
      tactics: NOTHING,
      history: '',
    },
    relations: { home: null, factions: [], ties: [] },
    magic: {
      marks: [],
      spirit: { tasks: { well: NOTHING, badly: NOTHING, refused: NOTHING }, binding: null },
    },
  },
  withhold,
  detach: standingAlone,
  mentions: ({ relations }) => relations.ties.map(({ to }) => to),
  keepers: ({ bond, magic }) => [bond?.master, magic.spirit?.binding?.to],
  homes: ({ role, relations }) => (role === 'hero' ? [] : [relations.home, ...relations.factions]),
  brief: identityLabel,
  gist: ({ notes }) => notes,
  screenOf: ({ role }) => (role === 'spirit' ? 'spirits' : 'characters'),
});

import { personaSchema, type Persona, type Profile } from '@shared/rules/character/schema';
import { standardRulebook } from '@shared/rules/content/rulebook';
import { text, verbatim, type Language } from '@shared/text/text';
import { BESTIARY, creatureProfile } from '@shared/tools/generate/bestiary/bestiary';
import { has, natural, hasNoted, type Creature } from '@shared/tools/generate/bestiary/creature';
import { generateNpc } from '@shared/tools/generate/npc';
import { drawSpirit, spiritCharacter } from '@shared/tools/generate/spirit';
import { withGifts } from '@shared/tools/generate/spirit/gifts';
import { NAMES, PERSONAS } from './words';

type Newcomer = Omit<Profile, 'id'>;
type Recipe = Omit<Parameters<typeof generateNpc>[0], 'seed'>;

/** A drawn manner, motive or secret could contradict the adventure, so only what is written for it is kept. */
function playing<Somebody extends Newcomer>(somebody: Somebody, written: Partial<Persona>): Somebody {
  const { gender, occupation } = somebody.persona;
  return { ...somebody, persona: personaSchema.parse({ gender, occupation, ...written }) };
}

const RINGER: Creature = {
  id: 'hollow_ringer',
  name: NAMES.horror,
  summary: verbatim(''),
  tactics: verbatim(''),
  kind: 'horror',
  themes: [],
  habitats: [],
  band: [1, 1],
  wildCard: true,
  attributes: [8, 10, 12, 20, 12],
  skills: { melee_weapons: 12, notice: 10, intimidation: 12, persuasion: 10 },
  edges: ['sweep', 'frenzy'],
  abilities: [
    has('fearless'),
    has('fear', 0),
    has('armor', 2),
    has('size', 2),
    hasNoted(
      'weakness',
      'Le son de sa propre cloche le laisse Secoué, et double les dégâts qu’il subit ce round.',
      'The sound of its own bell leaves it Shaken, and doubles the damage that it takes that round.',
    ),
  ],
  attacks: [natural('Bras de corde', 'Rope Arms', 8, { reach: 2 })],
  feats: [
    {
      id: 'knell',
      name: text('Glas', 'Knell'),
      text: text(
        'Il sonne le Nom de sa victime. Sur une Relance, elle est marquée et l’oublie.',
        'It tolls its victim’s Name. On a raise, they are marked and forget it.',
      ),
      trigger: 'free',
      uses: { per: 'fight', count: 3 },
      targets: { who: 'one', range: 12 },
      roll: { trait: 'spirit' },
      resist: { trait: 'spirit', opposed: true },
      outcomes: [{ type: 'shaken' }, { type: 'mark', onRaise: true }],
    },
    {
      id: 'full_peal',
      name: text('À toute volée', 'Full Peal'),
      text: text('La tour entière sonne avec lui.', 'The whole tower rings with it.'),
      uses: { per: 'fight' },
      targets: { who: 'template', area: 'large', range: 0, sparesAllies: true },
      resist: { trait: 'vigor', modifier: -2 },
      outcomes: [{ type: 'damage', dice: [6, 6, 6], ignoresArmor: true }, { type: 'push' }],
    },
    {
      id: 'stolen_voices',
      name: text('Voix volées', 'Stolen Voices'),
      text: text('Douze voix supplient qu’on ne frappe pas.', 'Twelve voices beg not to be struck.'),
      trigger: 'aura',
      targets: { who: 'foes', range: 2 },
      outcomes: [{ type: 'effect', modifiers: [{ stat: 'roll', traits: ['melee_weapons'], value: -1 }] }],
    },
  ],
};

export function supportingCast(
  language: Language,
): Record<'ferrywoman' | 'agent' | 'drowned' | 'horror' | 'spirit', Newcomer> {
  const local = (recipe: Recipe): Newcomer =>
    generateNpc({ ...recipe, discipline: null, wildCard: false, seed: 13 }, standardRulebook());
  const drowned = BESTIARY.find(({ id }) => id === 'drowned')!;
  const spirit = drawSpirit(13, { kind: 'water', power: { faces: 8, bonus: 0 }, trueName: 'Ombeliss' });
  return {
    ferrywoman: playing(local({ race: 'orks', occupation: 'sailor', gender: 'female' }), PERSONAS.ferrywoman),
    agent: playing(local({ race: 'humans', occupation: 'merchant', gender: 'male' }), PERSONAS.agent),
    drowned: creatureProfile(drowned, language),
    horror: { ...playing(creatureProfile(RINGER, language), PERSONAS.horror), role: 'npc' },
    spirit: playing(spiritCharacter(withGifts(spirit, standardRulebook()), true), PERSONAS.spirit),
  };
}

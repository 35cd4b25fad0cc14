import { compileSheet } from '@shared/rules/character/compile';
import { holdingsOf } from '@shared/rules/character/holdings';
import {
  blockSchema,
  profileSchema,
  type Block,
  type Profile,
  type Taken,
} from '@shared/rules/character/schema';
import { mod } from '@shared/rules/content/data/shorthand';
import { featIn, featSchema, type FeatInput } from '@shared/rules/content/feat';
import type { Rulebook } from '@shared/rules/content/rulebook';
import type { Magic } from '@shared/rules/magic/schema';
import { text, type Language, type Text } from '@shared/text/text';
import { burst, CONE, damage, rolls } from '@shared/tools/gallery/entries/shorthand';
import {
  ailing,
  always,
  inRange,
  aura,
  feat,
  FEEDS,
  HELD,
  onFall,
  onRaise,
  SHAKEN,
  sudden,
  unleashed,
  whenStruck,
} from '../bestiary/workings';
import { isCorruptible } from './corruptible';

const LONGEST_NAME = 200;
const FLESH = feat(
  'corrupted_flesh',
  'Chair corrompue',
  'Corrupted Flesh',
  'Une Horreur l’a refaite, sans en avoir compris l’usage.',
  'A Horror has remade it, without understanding what it was for.',
  always(mod('toughness', 2), mod('damage', 1), mod('fearless')),
);

/** An epithet agrees with no gender, and tells only what anybody can see. */
const TAINTS: { epithet: Text; power: FeatInput }[] = [
  {
    epithet: text('aux larmes noires', 'of the Black Tears'),
    power: feat(
      'black_tears',
      'Larmes noires',
      'Black Tears',
      'Les yeux supplient, pendant que le reste attaque.',
      'The eyes plead while the rest attacks.',
      aura(inRange(2), rolls(-1, 'spirit')),
    ),
  },
  {
    epithet: text('aux os saillants', 'of the Jutting Spurs'),
    power: feat(
      'jutting_spurs',
      'Os saillants',
      'Jutting Spurs',
      'Le squelette a continué de pousser.',
      'The skeleton went on growing.',
      whenStruck('agility', damage(2, 4)),
    ),
  },
  {
    epithet: text('aux deux bouches', 'of the Two Mouths'),
    power: feat(
      'second_mouth',
      'Seconde bouche',
      'Second Mouth',
      'Elle s’ouvre dans le flanc, et mange pour deux.',
      'It opens in the flank, and eats for two.',
      FEEDS,
    ),
  },
  {
    epithet: text('au ventre grouillant', 'of the Crawling Belly'),
    power: feat(
      'crawling_belly',
      'Ventre grouillant',
      'Crawling Belly',
      'La peau ne tenait plus que cela.',
      'The skin was only holding them in.',
      onFall(burst('small', 0), null, ailing('infection')),
    ),
  },
  {
    epithet: text('à la voix d’enfant', 'of the Child’s Voice'),
    power: feat(
      'childs_voice',
      'Voix d’enfant',
      'Child’s Voice',
      'Elle demande quand on rentre à la maison.',
      'It asks when it can go home.',
      sudden(inRange(3), 'spirit', SHAKEN),
    ),
  },
  {
    epithet: text('au souffle de cendre', 'of the Ashen Breath'),
    power: feat(
      'ashen_breath',
      'Souffle de cendre',
      'Ashen Breath',
      'Quelque chose brûle à l’intérieur depuis le Châtiment.',
      'Something has been burning inside since the Scourge.',
      unleashed(CONE, 'agility', damage(2, 6, { element: 'fire' })),
    ),
  },
  {
    epithet: text('aux veines errantes', 'of the Wandering Veins'),
    power: feat(
      'wandering_veins',
      'Veines errantes',
      'Wandering Veins',
      'Elles sortent de la plaie, et cherchent un autre corps.',
      'They come out of the wound, looking for another body.',
      onRaise(HELD),
    ),
  },
  {
    epithet: text('aux cent yeux', 'of the Hundred Eyes'),
    power: feat(
      'hundred_eyes',
      'Cent yeux',
      'Hundred Eyes',
      'Un seul est d’origine. Il est fermé.',
      'Only one is its own. That one is shut.',
      always(rolls(2, 'notice'), mod('parry', 1)),
    ),
  },
];

type Newcomer = Omit<Profile, 'id'> & { magic?: Magic };

function taintOf(seed: number): (typeof TAINTS)[number] {
  return TAINTS[seed % TAINTS.length]!;
}

/** What corruption changes in a stat block: it counts as a Horror's creation, is feared, and gains two powers. */
export function corruption(
  { abilities, feats }: Block,
  seed: number,
  language: Language,
): Pick<Block, 'horror' | 'abilities' | 'feats'> {
  const gained = [FLESH, taintOf(seed).power].map((one) => featIn(featSchema.parse(one), language));
  return {
    horror: true,
    abilities: abilities.some(({ id }) => id === 'fear')
      ? abilities
      : [...abilities, { id: 'fear', figure: 0 }],
    feats: [...feats.filter(({ id }) => !gained.some((one) => one.id === id)), ...gained],
  };
}

function without(held: readonly Taken[], granted: readonly Taken[]): Taken[] {
  const firsts = granted.map(({ id }) => held.findIndex((one) => one.id === id));
  return held.filter((_, at) => !firsts.includes(at));
}

/** Only a stat block has powers of its own. */
function blockOf(creature: Newcomer, rulebook: Rulebook): Block {
  if (creature.build.kind === 'block') return creature.build;
  const held = holdingsOf(creature.build, rulebook);
  const { attributes, skills } = compileSheet({ ...creature, overrides: [] }, rulebook);
  const bare = blockSchema.parse({ kind: 'block', attributes, skills, disciplines: held.disciplines });
  // A discipline grants these again.
  const granted = holdingsOf(bare, rulebook);
  return {
    ...bare,
    race: held.race,
    circle: held.adept ? held.circle : 0,
    knowledges: held.knowledges,
    hindrances: held.hindrances,
    talents: without(held.talents, granted.talents),
    edges: without(held.edges, granted.edges),
  };
}

/** A corrupted copy, which is a stat block, or the same creature if it cannot be corrupted. */
export function corrupted(
  creature: Newcomer,
  seed: number,
  language: Language,
  rulebook: Rulebook,
): Newcomer {
  if (!isCorruptible(creature)) return creature;
  const { name, magic } = creature;
  const build = blockOf(creature, rulebook);
  const profile = profileSchema.omit({ id: true }).parse({
    ...creature,
    name: `${name} ${taintOf(seed).epithet[language]}`.trim().slice(0, LONGEST_NAME),
    bond: null,
    build: { ...build, ...corruption(build, seed, language) },
  });
  return magic ? { ...profile, magic } : profile;
}

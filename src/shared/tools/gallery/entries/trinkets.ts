import { mod } from '@shared/rules/content/data/shorthand';
import { die } from '@shared/rules/dice/die';
import { text } from '@shared/text/text';
import {
  A_DAY,
  A_FIGHT,
  A_SESSION,
  burst,
  damage,
  granting,
  KARMA,
  minutes,
  one,
  power,
  rolls,
  rounds,
} from './shorthand';

export const TRINKET_POWERS = [
  power(
    'fireball_charges',
    ['Feu en cage', 'Caged Fire'],
    ['fire'],
    ['trinket', 'weapon'],
    [
      'Des étincelles tournent sous la surface, et cherchent la sortie.',
      'Sparks circle under the surface, looking for the way out.',
    ],
    { uses: { per: 'charges', count: 3 }, outcomes: [{ type: 'spell', spell: 'fireball' }] },
  ),
  power(
    'stored_blizzard',
    ['Hiver de poche', 'Pocket Winter'],
    ['frost', 'storm'],
    ['trinket'],
    ['Il y neige sans fin sur une minuscule montagne.', 'Snow falls in it forever, on a tiny mountain.'],
    { uses: A_DAY, outcomes: [{ type: 'spell', spell: 'blizzard_sphere' }] },
  ),
  power(
    'stored_dagger',
    ['Pensée aiguisée', 'Whetted Thought'],
    ['stars'],
    ['trinket'],
    [
      'Un sorcier de Parlainth y a rangé sa dernière méchanceté.',
      'A wizard of Parlainth put away his last unkindness in it.',
    ],
    {
      uses: { per: 'charges', count: 5, regain: 2, refill: 'dusk' },
      roll: { trait: 'smarts', die: die(8) },
      outcomes: [{ type: 'spell', spell: 'mind_dagger' }],
    },
  ),
  power(
    'garlen_cup',
    ['Main de Garlen', 'Garlen’s Hand'],
    ['mercy', 'river'],
    ['trinket', 'spirit'],
    [
      'Cela sent le pain chaud et la maison où l’on est né.',
      'It smells of warm bread and of the house where you were born.',
    ],
    {
      cost: KARMA,
      uses: { per: 'day', count: 2 },
      targets: one(1),
      outcomes: [{ type: 'heal', shaken: true }],
    },
  ),
  power(
    'second_wind',
    ['Souffle de Floranuus', 'Breath of Floranuus'],
    ['mercy', 'fire'],
    ['trinket', 'spirit'],
    [
      'Un rire passe, et plus personne n’a mal aux pieds.',
      'A laugh goes by, and nobody’s feet hurt any more.',
    ],
    {
      uses: A_DAY,
      targets: { who: 'allies', range: 3 },
      outcomes: [{ type: 'heal', wounds: 0, fatigue: 1, shaken: true }],
    },
  ),
  power(
    'light_quartz',
    ['Quartz du dernier kaer', 'Last Kaer’s Quartz'],
    ['stars', 'scourge'],
    ['trinket'],
    [
      'Il a éclairé vingt générations qui refusaient de désespérer.',
      'It lit twenty generations who refused to despair.',
    ],
    { trigger: 'aura', targets: { who: 'allies', range: 3 }, outcomes: [granting(mod('roll', 2, 'fear'))] },
  ),
  power(
    'dawn_burst',
    ['Première aube', 'First Dawn'],
    ['stars', 'mercy'],
    ['trinket', 'weapon'],
    [
      'La lumière du matin où les portes se sont rouvertes.',
      'The light of the morning when the doors were opened again.',
    ],
    {
      uses: A_DAY,
      targets: burst('large', 0, { only: 'undead' }),
      outcomes: [damage(3, 6, { ignoresArmor: true })],
    },
  ),
  power(
    'windling_wings',
    ['Ailes de sylphelin', 'Windling Wings'],
    ['storm'],
    ['trinket', 'armor'],
    [
      'Elles sont bien trop petites, et personne ne le leur a dit.',
      'They are far too small, and nobody has told them.',
    ],
    { uses: A_DAY, outcomes: [minutes(10, mod('fly_pace', 6))] },
  ),
  power(
    'serpent_pearl',
    ['Perle de Shivoam', 'Pearl of Shivoam'],
    ['river'],
    ['trinket'],
    [
      'Sous la langue, elle a un goût de vase et de voyage.',
      'Under the tongue it tastes of silt and of travel.',
    ],
    { trigger: 'always', outcomes: [granting(mod('aquatic'), rolls(1, 'swimming'))] },
  ),
  power(
    'kratas_shadow',
    ['Ombre de Kratas', 'Shadow of Kratas'],
    ['guile'],
    ['trinket', 'armor'],
    ['Votre ombre part devant et vous tient la porte.', 'Your shadow goes on ahead and holds the door.'],
    { trigger: 'free', uses: A_DAY, outcomes: [minutes(10, rolls(4, 'stealth'))] },
  ),
  power(
    'chorrolis_coin',
    ['Denier de Chorrolis', 'Chorrolis’s Penny'],
    ['guile'],
    ['trinket'],
    [
      'Qui le voit briller croit faire une excellente affaire.',
      'Whoever sees it glint believes they are getting a bargain.',
    ],
    { trigger: 'free', cost: KARMA, outcomes: [minutes(10, mod('charisma', 2))] },
  ),
  power(
    'mynbruje_eye',
    ['Regard de Mynbruje', 'Mynbruje’s Gaze'],
    ['stars'],
    ['trinket'],
    ['Ce qui a été caché paraît légèrement honteux.', 'Whatever has been hidden looks slightly ashamed.'],
    { trigger: 'always', outcomes: [granting({ ...rolls(2, 'notice'), when: ['clues'] })] },
  ),
  power(
    'bone_dice',
    ['Osselets du nécromancien', 'Nethermancer’s Knucklebones'],
    ['death'],
    ['trinket', 'horror'],
    [
      'Jetés au sol, ils se rappellent le reste de leur squelette.',
      'Cast on the ground, they remember the rest of their skeletons.',
    ],
    {
      cost: KARMA,
      uses: A_DAY,
      outcomes: [
        {
          type: 'conjure',
          name: text('Squelette', 'Skeleton'),
          count: 2,
          abilities: [{ id: 'undead' }],
          duration: { unit: 'round', amount: 5 },
        },
      ],
    },
  ),
  power(
    'jaspree_hound',
    ['Limier de Jaspree', 'Jaspree’s Hound'],
    ['beast', 'wood'],
    ['trinket', 'spirit'],
    [
      'Un sifflement, et les feuilles mortes se lèvent sur quatre pattes.',
      'One whistle, and the dead leaves get up on four legs.',
    ],
    {
      uses: A_DAY,
      outcomes: [
        {
          type: 'conjure',
          name: text('Limier de feuilles', 'Leaf hound'),
          die: die(8),
          claws: 6,
          duration: { unit: 'round', amount: 5 },
        },
      ],
    },
  ),
  power(
    'clay_porter',
    ['Serviteur d’argile', 'Clay Servant'],
    ['stone'],
    ['trinket'],
    [
      'La figurine grandit en buvant la poussière du chemin.',
      'The figurine grows by drinking the dust of the road.',
    ],
    {
      uses: { per: 'charges', count: 1, refill: 'week' },
      outcomes: [
        {
          type: 'conjure',
          name: text('Serviteur d’argile', 'Clay servant'),
          die: die(10),
          claws: 6,
          abilities: [{ id: 'construct' }],
          duration: { unit: 'minute', amount: 10 },
        },
      ],
    },
  ),
  power(
    'servos_seed',
    ['Graines de Servos', 'Servos Seeds'],
    ['wood'],
    ['trinket'],
    ['La jungle tient dans une pincée, et elle a faim.', 'The jungle fits in a pinch, and it is hungry.'],
    {
      uses: { per: 'charges', count: 7, refill: 'never' },
      targets: burst('small', 6),
      resist: { trait: 'agility', modifier: -2 },
      outcomes: [rounds(3, [mod('immobile'), mod('parry', -2)], { escape: ['strength'] })],
    },
  ),
  power(
    'astendar_song',
    ['Berceuse d’Astendar', 'Astendar’s Lullaby'],
    ['guile', 'mercy'],
    ['trinket', 'spirit'],
    [
      'Trois notes, et chacun songe à quelqu’un qui l’attend.',
      'Three notes, and everyone thinks of somebody waiting for them.',
    ],
    {
      uses: A_FIGHT,
      targets: { who: 'foes', range: 3 },
      roll: { trait: 'persuasion' },
      resist: { trait: 'spirit', opposed: true },
      outcomes: [{ type: 'shaken' }],
    },
  ),
  power(
    'karma_well',
    ['Puits de Karma', 'Karma Well'],
    ['stars'],
    ['trinket'],
    [
      'On y dépose ses matins tranquilles, pour les jours qui ne le sont pas.',
      'You put your quiet mornings in it, against the days that are not.',
    ],
    { trigger: 'free', uses: A_SESSION, outcomes: [{ type: 'karma', points: 1 }] },
  ),
  power(
    'desperate_blow',
    ['Charme du désespéré', 'Desperate Charm'],
    ['blood'],
    ['trinket'],
    [
      'Cousu sous la peau, il ne demande qu’un peu de demain.',
      'Sewn under the skin, it asks only for a little of tomorrow.',
    ],
    { trigger: 'free', cost: { blood: 1 }, uses: A_DAY, outcomes: [rounds(2, [mod('roll', 3)])] },
  ),
  power(
    'ork_gallop',
    ['Galop des écorcheurs', 'Scorcher’s Gallop'],
    ['beast', 'storm'],
    ['trinket', 'armor'],
    ['On entend une harde entière à chacun de vos pas.', 'A whole herd is heard in each of your steps.'],
    { trigger: 'free', uses: A_FIGHT, outcomes: [rounds(3, [mod('pace', 4)])] },
  ),
  power(
    'troll_vigor',
    ['Hydromel du clan', 'Moot Mead'],
    ['war', 'frost'],
    ['trinket'],
    [
      'Une gorgée, et l’on comprend pourquoi les trolls chantent en abordant.',
      'One gulp, and you see why trolls sing as they board.',
    ],
    {
      uses: A_DAY,
      outcomes: [rounds(5, [{ stat: 'trait_die', value: 2, traits: ['strength'] }, mod('fearless')])],
    },
  ),
  power(
    'evil_omen',
    ['Mauvaise étoile', 'Ill Star'],
    ['stars', 'death'],
    ['trinket', 'horror'],
    [
      'Une étoile s’éteint ; celui qu’on désigne sait que c’était la sienne.',
      'A star goes out; the one pointed at knows it was theirs.',
    ],
    {
      uses: A_FIGHT,
      targets: one(12),
      roll: { trait: 'spirit' },
      resist: { trait: 'spirit', opposed: true },
      outcomes: [rounds(3, [mod('roll', -2)])],
    },
  ),
  power(
    'banishing_bell',
    ['Clochette des Porteurs de Lumière', 'Lightbearers’ Bell'],
    ['scourge'],
    ['trinket'],
    ['Les Donneurs-de-Noms n’entendent rien. Les Horreurs, si.', 'Name-givers hear nothing. Horrors do.'],
    {
      cost: KARMA,
      uses: A_FIGHT,
      targets: { who: 'foes', range: 6, only: 'horror' },
      resist: { trait: 'spirit', modifier: -2 },
      outcomes: [{ type: 'shaken' }, { type: 'push', squares: 3 }],
    },
  ),
  power(
    'night_eye',
    ['Œil de chat-huant', 'Screech Owl’s Eye'],
    ['beast', 'guile'],
    ['trinket'],
    [
      'La nuit devient un jour gris, et le jour un peu vulgaire.',
      'Night becomes a grey day, and day a little vulgar.',
    ],
    { trigger: 'always', outcomes: [granting(mod('darkness_ignored'))] },
  ),
];

import { mod } from '@shared/rules/content/data/shorthand';
import { text } from '@shared/text/text';
import type { CurseEntry, GalleryEntry } from '../entry';
import { A_FIGHT, ANY_ITEM, granting, power, rolls, rounds, type Pair } from './shorthand';

function curse(entry: GalleryEntry, liftedBy: Pair, more: Partial<CurseEntry> = {}): CurseEntry {
  return { ...entry, rank: 0, binds: false, secret: true, liftedBy: text(...liftedBy), ...more };
}

export const GALLERY_CURSES = [
  curse(
    power(
      'grim_aspect',
      ['Mine de gibet', 'Gallows Look'],
      ['death', 'guile'],
      ANY_ITEM,
      [
        'Les chiens grondent, les aubergistes n’ont plus de chambre.',
        'Dogs growl, and innkeepers have no room left.',
      ],
      { trigger: 'always', outcomes: [granting(mod('charisma', -2))] },
    ),
    [
      'Veiller un inconnu jusqu’à sa mort, et payer sa tombe.',
      'Sit with a stranger until they die, and pay for the grave.',
    ],
  ),
  curse(
    power(
      'clinging',
      ['Étreinte jalouse', 'Jealous Grip'],
      ['blood', 'scourge'],
      ANY_ITEM,
      [
        'Boucles et lanières se referment dès qu’on détourne les yeux.',
        'Buckles and straps close again as soon as one looks away.',
      ],
      { trigger: 'always' },
    ),
    ['Un questeur de Lochost doit en briser le fermoir.', 'A questor of Lochost must break its clasp.'],
    { binds: true },
  ),
  curse(
    power(
      'leaden',
      ['Poids des morts', 'Weight of the Dead'],
      ['stone', 'death'],
      ANY_ITEM,
      [
        'Tous ceux qui l’ont porté se font encore porter.',
        'All who have carried it are still being carried.',
      ],
      { trigger: 'always', outcomes: [granting(mod('pace', -2))] },
    ),
    [
      'Graver leurs Noms dans la Grande Bibliothèque de Throal.',
      'Have their Names written in the Great Library of Throal.',
    ],
  ),
  curse(
    power(
      'beacon',
      ['Fanal astral', 'Astral Beacon'],
      ['scourge', 'stars'],
      ANY_ITEM,
      [
        'Dans l’astral, on le voit à des lieues. Quelque chose regarde.',
        'In astral space it shows for leagues. Something is looking.',
      ],
      { trigger: 'always', outcomes: [granting(mod('incoming_mark', 4))] },
    ),
    ['Détruire l’Horreur qui l’a touché la première.', 'Destroy the Horror that first touched it.'],
    { rank: 1 },
  ),
  curse(
    power(
      'raggok_rage',
      ['Rage de Raggok', 'Raggok’s Rage'],
      ['war', 'blood'],
      ['weapon'],
      [
        'Après le premier sang, parer paraît une lâcheté.',
        'After first blood, parrying feels like cowardice.',
      ],
      { trigger: 'hit', outcomes: [rounds(1, [mod('parry', -2)])] },
    ),
    ['Épargner un ennemi dont on a juré la mort.', 'Spare an enemy whose death one has sworn.'],
    { binds: true },
  ),
  curse(
    power(
      'blood_tithe',
      ['Dîme de sang', 'Blood Tithe'],
      ['blood'],
      ['weapon'],
      ['Les plus beaux coups, elle les fait payer.', 'It charges for its finest blows.'],
      { trigger: 'hit', needsRaise: true, uses: A_FIGHT, outcomes: [{ type: 'fatigue' }] },
    ),
    [
      'La laisser une lune entière dans une source de Garlen.',
      'Leave it a whole moon in one of Garlen’s springs.',
    ],
    { rank: 2 },
  ),
  curse(
    power(
      'craven',
      ['Cœur de lièvre', 'Hare’s Heart'],
      ['beast', 'scourge'],
      ANY_ITEM,
      [
        'Son dernier porteur est mort en fuyant, et fuit encore.',
        'Its last bearer died running, and is running still.',
      ],
      { trigger: 'always', outcomes: [granting(mod('roll', -4, 'fear'))] },
    ),
    ['Tenir seul une porte pendant que d’autres s’échappent.', 'Hold a door alone while others escape.'],
  ),
  curse(
    power(
      'whispers',
      ['Murmures de Vestrial', 'Whispers of Vestrial'],
      ['guile', 'scourge'],
      ANY_ITEM,
      [
        'Une voix amicale commente tout, et ment une fois sur trois.',
        'A friendly voice remarks on everything, and lies one time in three.',
      ],
      { trigger: 'always', outcomes: [granting(rolls(-2, 'notice'))] },
    ),
    ['Ne dire que la vérité pendant un an et un jour.', 'Tell nothing but the truth for a year and a day.'],
    { rank: 1 },
  ),
  curse(
    power(
      'lodestone',
      ['Appel des flèches', 'Arrow Lure'],
      ['storm', 'war'],
      ['armor', 'trinket'],
      ['Les traits font un léger détour pour venir à vous.', 'Shafts make a slight detour to come to you.'],
      { trigger: 'always', outcomes: [granting(mod('incoming_attack', 2, 'ranged'))] },
    ),
    ['L’exposer à la foudre, au mât d’un drakkar.', 'Let lightning strike it, on a drakkar’s mast.'],
  ),
  curse(
    power(
      'glass_bones',
      ['Os de givre', 'Frost in the Bones'],
      ['frost'],
      ANY_ITEM,
      [
        'Le froid s’installe dans la moelle, qui devient cassante.',
        'Cold settles in the marrow, and makes it brittle.',
      ],
      { trigger: 'always', outcomes: [granting(mod('toughness', -1))] },
    ),
    ['Le tremper dans la lave de la Mer de la Mort.', 'Dip it in the lava of Death’s Sea.'],
    { rank: 2 },
  ),
  curse(
    power(
      'drowned_call',
      ['Appel du fond', 'Call of the Deep'],
      ['river', 'death'],
      ANY_ITEM,
      [
        'L’objet veut retourner là où on l’a repêché, avec vous.',
        'It wants to go back where it was fished from, with you.',
      ],
      { trigger: 'always', outcomes: [granting(rolls(-4, 'swimming'))] },
    ),
    [
      'Rendre au Serpent les os de son premier porteur.',
      'Give its first bearer’s bones back to the Serpent.',
    ],
    { binds: true },
  ),
  curse(
    power(
      'ill_company',
      ['Mauvaise compagnie', 'Ill Company'],
      ['scourge', 'stars'],
      ANY_ITEM,
      [
        'Le malheur vous évite, de justesse, et tombe à côté.',
        'Misfortune misses you, narrowly, and lands next door.',
      ],
      { trigger: 'aura', targets: { who: 'allies', range: 1 }, outcomes: [granting(mod('parry', -1))] },
    ),
    [
      'Le recevoir en cadeau de quelqu’un qui en a souffert.',
      'Receive it as a gift from somebody who has suffered by it.',
    ],
  ),
  curse(
    power(
      'last_memory',
      ['Dernier souvenir', 'Last Memory'],
      ['death', 'scourge'],
      ['armor', 'trinket'],
      [
        'Au premier choc, on revit la chute du kaer où il gisait.',
        'At the first blow one relives the fall of the kaer where it lay.',
      ],
      { trigger: 'struck', uses: A_FIGHT, outcomes: [{ type: 'fear' }] },
    ),
    ['Retrouver ce kaer et en ensevelir les morts.', 'Find that kaer and bury its dead.'],
    { rank: 1 },
  ),
  curse(
    power(
      'karma_hunger',
      ['Faim de légende', 'Hunger for Legend'],
      ['stars'],
      ANY_ITEM,
      ['L’objet se sert le premier.', 'The item helps itself first.'],
      { trigger: 'always', outcomes: [granting(mod('bennies', -1))] },
    ),
    [
      'Accomplir un haut fait et lui en laisser toute la gloire.',
      'Do a great deed and let it take all the glory.',
    ],
    { rank: 3, secret: false },
  ),
  curse(
    power(
      'singing',
      ['Chant du métal', 'Singing Metal'],
      ['storm', 'war'],
      ['weapon', 'armor'],
      [
        'Il fredonne ses victoires, surtout quand tout est calme.',
        'It hums its victories, above all when everything is quiet.',
      ],
      { trigger: 'always', outcomes: [granting(rolls(-2, 'stealth'))] },
    ),
    [
      'Un troubadour doit lui apprendre la fin de la chanson.',
      'A troubadour must teach it the end of the song.',
    ],
    { secret: false },
  ),
  curse(
    power(
      'taking_root',
      ['Enracinement', 'Taking Root'],
      ['wood'],
      ['armor', 'trinket'],
      [
        'Dès qu’on saigne, des radicelles cherchent la terre.',
        'As soon as one bleeds, rootlets feel for the soil.',
      ],
      { trigger: 'struck', outcomes: [rounds(1, [mod('pace', -3)])] },
    ),
    [
      'En planter un éclat à la lisière du Bois de Sang.',
      'Plant a splinter of it at the edge of the Blood Wood.',
    ],
    { secret: false },
  ),
  curse(
    power(
      'smoulder',
      ['Feu qui couve', 'Smoldering'],
      ['fire'],
      ANY_ITEM,
      ['Les plaies restent chaudes et ne veulent pas se fermer.', 'Wounds stay hot and will not close.'],
      { trigger: 'always', outcomes: [granting(mod('roll', -2, 'natural_healing'))] },
    ),
    [
      'L’éteindre dans la neige du plus haut des Pics du Crépuscule.',
      'Quench it in the snow of the highest of the Twilight Peaks.',
    ],
  ),
];

import { mod } from '@shared/rules/content/data/shorthand';
import { A_DAY, A_FIGHT, A_SESSION, damage, granting, KARMA, one, OTHER, power, rounds } from './shorthand';

export const ARMOR_POWERS = [
  power(
    'shield_wall',
    ['Mur de Throal', 'Wall of Throal'],
    ['war', 'stone'],
    ['armor'],
    [
      'Qui se bat à côté de vous sent une épaule naine contre la sienne.',
      'Whoever fights beside you feels a dwarf’s shoulder against their own.',
    ],
    { trigger: 'aura', targets: { who: 'allies', range: 1 }, outcomes: [granting(mod('parry'))] },
  ),
  power(
    'turned_blow',
    ['Coup détourné', 'Turned Blow'],
    ['war', 'stars'],
    ['armor', 'trinket'],
    [
      'Le coup frappe là où vous auriez été dans une autre légende.',
      'The blow lands where you would have stood in another legend.',
    ],
    { trigger: 'struck', uses: A_SESSION, outcomes: [{ type: 'deflect' }] },
  ),
  power(
    'bramble_coat',
    ['Manteau de ronces', 'Bramble Coat'],
    ['wood', 'blood'],
    ['armor', 'creature', 'spirit'],
    [
      'Les ronces dorment à plat, et se dressent sous le choc.',
      'The brambles sleep flat, and stand up under a blow.',
    ],
    { trigger: 'struck', targets: one(1), resist: { trait: 'agility' }, outcomes: [damage(2, 4)] },
  ),
  power(
    'liferock',
    ['Peau de Roche-mère', 'Liferock Skin'],
    ['stone'],
    ['armor', 'trinket', 'spirit'],
    [
      'La chair prend le grain et la patience du granit.',
      'Flesh takes on the grain and the patience of granite.',
    ],
    { uses: A_FIGHT, outcomes: [rounds(3, [mod('armor', 4), mod('pace', -2)])] },
  ),
  power(
    'salamander',
    ['Écailles de salamandre', 'Salamander Scales'],
    ['fire'],
    ['armor'],
    [
      'Les pêcheurs de feu de la Mer Écarlate n’en portent pas d’autres.',
      'The fire fishers of the Scarlet Sea wear nothing else.',
    ],
    { trigger: 'always', outcomes: [granting(mod('immune', 1, 'fire'))] },
  ),
  power(
    'winter_pelt',
    ['Toison des cimes', 'Summit Fleece'],
    ['frost', 'beast'],
    ['armor', 'trinket'],
    ['La neige fond à un pouce de la laine.', 'Snow melts an inch away from the wool.'],
    { trigger: 'always', outcomes: [granting(mod('immune', 1, 'cold'))] },
  ),
  power(
    'kaer_ward',
    ['Runes de kaer', 'Kaer Runes'],
    ['scourge', 'stone'],
    ['armor', 'trinket'],
    [
      'Les Rites de Protection, gravés assez fin pour tenir sur une boucle.',
      'The Rites of Protection, cut small enough to fit on a buckle.',
    ],
    { trigger: 'always', outcomes: [granting(mod('toughness', 2, 'by_horror'), mod('incoming_mark', -2))] },
  ),
  power(
    'mist_step',
    ['Brume du matin', 'Morning Mist'],
    ['river', 'guile'],
    ['armor', 'trinket', 'spirit'],
    [
      'Les contours se défont comme une berge avant l’aube.',
      'Outlines come apart like a riverbank before dawn.',
    ],
    { trigger: 'free', cost: KARMA, uses: A_FIGHT, outcomes: [rounds(2, [mod('incoming_attack', -2)])] },
  ),
  power(
    'gahad',
    ['Gahad', 'Gahad'],
    ['war', 'blood'],
    ['armor', 'creature'],
    ['La douleur allume au ventre la colère des orks.', 'Pain lights the orks’ rage in the belly.'],
    {
      trigger: 'struck',
      uses: A_FIGHT,
      outcomes: [rounds(3, [mod('damage', 2), mod('roll', 2, 'unshake')])],
    },
  ),
  power(
    'last_stand',
    ['Dernier rempart', 'Last Rampart'],
    ['war', 'mercy'],
    ['armor'],
    [
      'Votre chute sonne comme un ordre : debout, tous.',
      'Your fall rings out like an order: on your feet, all of you.',
    ],
    {
      trigger: 'fall',
      targets: { who: 'allies', range: 6 },
      outcomes: [{ type: 'heal', wounds: 0, shaken: true }, rounds(3, [mod('damage', 2)])],
    },
  ),
  power(
    'steady_heart',
    ['Cœur d’enclume', 'Anvil Heart'],
    ['stone', 'fire'],
    ['armor'],
    ['Upandal l’a bâtie pour sonner, pas pour plier.', 'Upandal built it to ring, not to bend.'],
    { trigger: 'always', outcomes: [granting(mod('roll', 2, 'soak'))] },
  ),
  power(
    'storm_mantle',
    ['Manteau de bourrasque', 'Squall Mantle'],
    ['storm'],
    ['armor', 'spirit'],
    [
      'Un vent jaloux tourne autour de vous et gifle les flèches.',
      'A jealous wind circles you and slaps arrows away.',
    ],
    { trigger: 'always', outcomes: [granting(mod('incoming_attack', -1, 'ranged'))] },
  ),
  power(
    'flash_boss',
    ['Éclat de midi', 'Noon Glare'],
    ['stars', 'fire'],
    ['armor'],
    [
      'Le métal rend d’un coup tout le soleil qu’il a bu.',
      'The metal gives back at once all the sun it has drunk.',
    ],
    {
      trigger: 'struck',
      uses: A_FIGHT,
      targets: OTHER,
      resist: { trait: 'agility', modifier: -2 },
      outcomes: [{ type: 'shaken' }],
    },
  ),
  power(
    'blood_pebble',
    ['Galets de sang', 'Blood Pebbles'],
    ['blood', 'stone'],
    ['armor'],
    [
      'Les pierres s’enfoncent un peu plus, et prennent le coup à votre place.',
      'The stones sink a little deeper, and take the blow in your stead.',
    ],
    { trigger: 'struck', cost: { fatigue: 1 }, uses: A_DAY, outcomes: [{ type: 'deflect' }] },
  ),
  power(
    'barrow_guard',
    ['Garde du tertre', 'Barrow Guard'],
    ['death'],
    ['armor'],
    [
      'Les morts vous prennent pour l’un de leurs officiers, et retiennent leur bras.',
      'The dead take you for one of their officers, and pull their blows.',
    ],
    { trigger: 'always', outcomes: [granting(mod('toughness', 2, 'by_undead'))] },
  ),
  power(
    'green_mending',
    ['Fougère vivace', 'Evergreen Fern'],
    ['wood', 'mercy'],
    ['armor', 'trinket'],
    [
      'Les frondes se glissent dans la plaie et la recousent.',
      'The fronds slip into the wound and stitch it shut.',
    ],
    { uses: A_DAY, outcomes: [{ type: 'heal' }] },
  ),
  power(
    'rally_crest',
    ['Cimier de Cara Fahd', 'Crest of Cara Fahd'],
    ['war'],
    ['armor', 'trinket'],
    [
      'Tant qu’on le voit au-dessus de la mêlée, le royaume n’est pas tombé.',
      'While it shows above the fray, the kingdom has not fallen.',
    ],
    {
      trigger: 'aura',
      targets: { who: 'allies', range: 5 },
      outcomes: [granting(mod('roll', 1, 'unshake'))],
    },
  ),
];

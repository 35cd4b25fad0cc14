import { mod } from '@shared/rules/content/data/shorthand';
import { A_DAY, A_FIGHT, burst, damage, granting, minutes, one, power, rolls, rounds } from './shorthand';

export const SPIRIT_POWERS = [
  power(
    'furnace',
    ['Fournaise', 'Furnace'],
    ['fire'],
    ['spirit', 'creature'],
    ['Les sourcils roussissent avant qu’on ait frappé.', 'Eyebrows singe before a blow is struck.'],
    {
      trigger: 'turn',
      targets: { who: 'foes', range: 1 },
      resist: { trait: 'vigor' },
      outcomes: [damage(2, 4, { element: 'fire' })],
    },
  ),
  power(
    'lent_flame',
    ['Flamme prêtée', 'Lent Flame'],
    ['fire'],
    ['spirit'],
    [
      'L’esprit s’arrache une mèche et la noue autour d’une arme.',
      'The spirit plucks a lock of itself and ties it round a weapon.',
    ],
    { uses: A_FIGHT, targets: one(1), outcomes: [rounds(3, [mod('damage', 2)])] },
  ),
  power(
    'whirlwind',
    ['Tourbillon', 'Whirlwind'],
    ['storm'],
    ['spirit'],
    ['Tout ce qui n’a pas de racines change de place.', 'Everything without roots changes places.'],
    { targets: burst('small', 0), resist: { trait: 'strength' }, outcomes: [{ type: 'push', squares: 3 }] },
  ),
  power(
    'tailwind',
    ['Vent arrière', 'Tailwind'],
    ['storm'],
    ['spirit', 'trinket'],
    ['La route se met à descendre, dans tous les sens.', 'The road runs downhill, whichever way you go.'],
    { trigger: 'aura', targets: { who: 'allies', range: 3 }, outcomes: [granting(mod('pace', 1))] },
  ),
  power(
    'drowning',
    ['Noyade à sec', 'Dry Drowning'],
    ['river', 'death'],
    ['spirit', 'horror'],
    ['L’eau trouve toute seule le chemin des poumons.', 'The water finds its own way to the lungs.'],
    {
      targets: one(1, { only: 'living' }),
      roll: { trait: 'strength' },
      resist: { trait: 'vigor', opposed: true },
      outcomes: [{ type: 'fatigue' }],
    },
  ),
  power(
    'grasping_roots',
    ['Racines avides', 'Grasping Roots'],
    ['wood'],
    ['spirit', 'creature'],
    ['Le sol vous prend pour un engrais prometteur.', 'The ground takes you for promising compost.'],
    {
      targets: one(6),
      resist: { trait: 'agility' },
      outcomes: [rounds(3, [mod('immobile')], { escape: ['strength'] })],
    },
  ),
  power(
    'bark_gift',
    ['Don d’écorce', 'Gift of Bark'],
    ['wood', 'mercy'],
    ['spirit'],
    [
      'Cent printemps poussent sur la peau en un soupir.',
      'A hundred springs grow over the skin in one sigh.',
    ],
    { uses: { per: 'day', count: 2 }, targets: one(1), outcomes: [minutes(1, mod('armor', 2))] },
  ),
  power(
    'hurled_rock',
    ['Pluie de rocs', 'Rockfall'],
    ['stone'],
    ['spirit', 'creature'],
    ['La montagne se déleste d’un peu d’elle-même.', 'The mountain sheds a little of itself.'],
    {
      uses: { per: 'fight', count: 2 },
      targets: burst('small', 10),
      roll: { trait: 'strength' },
      outcomes: [damage(2, 8, { magical: false })],
    },
  ),
  power(
    'keening',
    ['Lamentation', 'Keening'],
    ['death'],
    ['spirit', 'horror'],
    [
      'Le mort raconte sa fin, et c’est vous qui la vivez.',
      'The dead one tells of its end, and it is you who live it.',
    ],
    {
      uses: A_FIGHT,
      targets: burst('large', 0, { only: 'living', sparesAllies: true }),
      outcomes: [{ type: 'fear', modifier: -1 }],
    },
  ),
  power(
    'ancestor_counsel',
    ['Conseil des ancêtres', 'Ancestors’ Counsel'],
    ['death', 'stars'],
    ['spirit', 'trinket'],
    [
      'Ils ont déjà fait cette erreur, et tiennent à vous l’épargner.',
      'They have made this mistake before, and are keen to spare you it.',
    ],
    { uses: A_DAY, targets: one(1), outcomes: [minutes(10, rolls(2, 'smarts', 'investigation'))] },
  ),
];

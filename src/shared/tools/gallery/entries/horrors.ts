import { mod } from '@shared/rules/content/data/shorthand';
import { text } from '@shared/text/text';
import { A_FIGHT, damage, granting, one, OTHER, power, rolls, rounds } from './shorthand';

export const HORROR_POWERS = [
  power(
    'marking_touch',
    ['Baiser de l’Horreur', 'Horror’s Kiss'],
    ['scourge'],
    ['horror'],
    [
      'Cela ne fait pas mal. On ne sera simplement plus jamais seul.',
      'It does not hurt. One will simply never be alone again.',
    ],
    {
      targets: one(1),
      roll: { trait: 'spirit' },
      resist: { trait: 'spirit', opposed: true },
      outcomes: [{ type: 'mark' }],
    },
  ),
  power(
    'skin_shift',
    ['Écorchement', 'Skin Shift'],
    ['scourge', 'blood'],
    ['horror'],
    [
      'La peau se détache des muscles et fait un quart de tour.',
      'The skin comes loose from the muscle and makes a quarter turn.',
    ],
    {
      uses: { per: 'fight', count: 2 },
      targets: one(5, { only: 'living' }),
      roll: { trait: 'spirit' },
      resist: { trait: 'vigor', opposed: true },
      outcomes: [damage(3, 6, { ignoresArmor: true })],
    },
  ),
  power(
    'cursed_luck',
    ['Chance gâtée', 'Soured Luck'],
    ['scourge', 'stars'],
    ['horror'],
    [
      'Les lacets cassent, les cordes glissent, les prières se trompent d’adresse.',
      'Laces snap, ropes slip, prayers go to the wrong door.',
    ],
    {
      trigger: 'free',
      uses: A_FIGHT,
      targets: one(null),
      resist: { trait: 'spirit', modifier: -2 },
      outcomes: [rounds(2, [mod('roll', -2)])],
    },
  ),
  power(
    'karma_rot',
    ['Karma corrompu', 'Karma Rot'],
    ['scourge', 'stars'],
    ['horror'],
    [
      'La magie de l’adepte lui revient avec un goût de viande tournée.',
      'The adept’s magic comes back tasting of turned meat.',
    ],
    {
      targets: one(10, { only: 'adept' }),
      resist: { trait: 'spirit', modifier: -2 },
      outcomes: [{ type: 'karma', points: -2 }],
    },
  ),
  power(
    'marked_agony',
    ['Laisse de douleur', 'Leash of Pain'],
    ['scourge', 'blood'],
    ['horror'],
    [
      'Où qu’ils soient, ceux qu’elle a marqués l’entendent tirer.',
      'Wherever they stand, those it has marked feel it pull.',
    ],
    {
      trigger: 'free',
      uses: A_FIGHT,
      targets: { who: 'foes', only: 'marked' },
      resist: { trait: 'spirit', modifier: -2 },
      outcomes: [{ type: 'shaken' }, { type: 'fatigue' }],
    },
  ),
  power(
    'damage_shift',
    ['Plaie renvoyée', 'Shifted Wound'],
    ['scourge', 'guile'],
    ['horror'],
    [
      'L’entaille glisse sur elle comme une goutte, et tombe sur un autre.',
      'The gash runs down it like a raindrop, and falls on somebody else.',
    ],
    {
      trigger: 'struck',
      uses: A_FIGHT,
      targets: OTHER,
      outcomes: [{ type: 'deflect' }, damage(2, 6, { ignoresArmor: true })],
    },
  ),
  power(
    'despair',
    ['Désespoir de Dis', 'Despair of Dis'],
    ['scourge', 'death'],
    ['horror'],
    [
      'À quoi bon ? La question paraît soudain très raisonnable.',
      'What is the use? The question suddenly seems very reasonable.',
    ],
    { trigger: 'aura', targets: { who: 'foes', range: 5 }, outcomes: [granting(rolls(-1, 'spirit'))] },
  ),
  power(
    'raise_cadavers',
    ['Levée des cadavéreux', 'Raise the Cadaver Men'],
    ['scourge', 'death'],
    ['horror'],
    [
      'Ils se souviennent de tout, et c’est ce qui les enrage.',
      'They remember everything, and that is what enrages them.',
    ],
    {
      uses: A_FIGHT,
      outcomes: [
        {
          type: 'conjure',
          name: text('Cadavéreux', 'Cadaver man'),
          count: 3,
          abilities: [{ id: 'undead' }],
          duration: { unit: 'minute', amount: 10 },
        },
      ],
    },
  ),
  power(
    'feast_on_pain',
    ['Festin de souffrance', 'Feast of Pain'],
    ['scourge', 'blood'],
    ['horror'],
    ['Chaque cri referme une de ses plaies.', 'Each scream closes one of its wounds.'],
    { trigger: 'hit', needsRaise: true, outcomes: [{ type: 'heal', shaken: true }] },
  ),
  power(
    'true_face',
    ['Vrai visage', 'True Face'],
    ['scourge', 'guile'],
    ['horror'],
    [
      'Le masque tombe. Il y en a un autre dessous, et c’est le vôtre.',
      'The mask falls. There is another beneath it, and it is yours.',
    ],
    { uses: A_FIGHT, targets: { who: 'foes' }, outcomes: [{ type: 'fear', modifier: -2 }] },
  ),
  power(
    'worm_bite',
    ['Vers de crâne', 'Skull Worms'],
    ['scourge', 'beast'],
    ['horror', 'creature'],
    [
      'Quelque chose est resté dans la morsure, et remue.',
      'Something has stayed in the bite, and is moving.',
    ],
    { trigger: 'hit', targets: OTHER, outcomes: [{ type: 'hazard', hazard: 'infection', modifier: -1 }] },
  ),
];

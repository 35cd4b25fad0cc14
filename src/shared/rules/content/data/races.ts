import { text } from '@shared/text/text';
import type { Feature, Race } from '../entries';
import type { Modifier } from '../modifier';
import type { Settings } from '../settings';
import { entry, mod, type Titled } from './shorthand';

function feature(titled: Titled, ...modifiers: Modifier[]): Feature {
  return { ...titled, modifiers };
}

export const PLAIN_RACE = {
  pace: 6,
  attributes: {},
  skills: {},
  caps: {},
  legendPoints: 0,
  features: [],
  grants: {},
  kinds: [],
};

function race(titled: Titled, figures: Partial<Race>): Race {
  return { ...titled, ...PLAIN_RACE, ...figures };
}

const nightVision = feature(
  entry(
    'night_vision',
    'Vision nocturne',
    'Night Vision',
    'Aucun malus dans une obscurité Légère ou Forte.',
    'No penalty in dim or dark light.',
  ),
  mod('night_vision'),
);
const heatVision = feature(
  entry(
    'heat_vision',
    'Vision thermographique',
    'Heat Sight',
    'Les malus d’obscurité sont réduits de moitié : 0, −1 et −2.',
    'Darkness penalties are halved, to 0, −1 and −2.',
  ),
  mod('heat_vision'),
);
const strong = feature(
  entry('strong', 'Puissant', 'Strong', 'La Force part de d6.', 'Strength starts at d6.'),
);
const sturdy = feature(entry('sturdy', 'Robuste', 'Sturdy', 'La Vigueur part de d6.', 'Vigor starts at d6.'));
const tall = feature(
  entry('size', 'Taille', 'Size', 'Taille +1, donc +1 en Résistance.', 'Size +1, so +1 Toughness.'),
  mod('size'),
);

const RACES: Race[] = [
  race(
    entry(
      'elves',
      'Elfe',
      'Elf',
      'Un peuple élancé à la longue vie, qui voit dans la pénombre.',
      'A slender, long-lived people who see in the gloom.',
    ),
    {
      attributes: { agility: 6 },
      language: 'language_elven',
      features: [
        feature(entry('agile', 'Agile', 'Agile', 'L’Agilité part de d6.', 'Agility starts at d6.')),
        nightVision,
      ],
    },
  ),
  race(
    entry(
      'humans',
      'Humain',
      'Human',
      'Les plus adaptables : eux seuls empruntent des talents aux autres disciplines.',
      'The most adaptable: they alone borrow talents from other disciplines.',
    ),
    {
      legendPoints: 3,
      language: 'language_human',
      features: [
        feature(
          entry(
            'potential',
            'Potentiel',
            'Potential',
            '3 points de Légende de plus à la création, pour tout sauf un Attribut. Ouvre l’accès à Polyvalence.',
            '3 more Legend points at creation, for anything but an Attribute. Opens the way to Versatility.',
          ),
        ),
      ],
    },
  ),
  race(
    entry(
      'dwarves',
      'Nain',
      'Dwarf',
      'Des bâtisseurs endurants, dont tout Barsaive parle la langue.',
      'Hardy builders, whose tongue all Barsaive speaks.',
    ),
    {
      pace: 5,
      attributes: { vigor: 6 },
      features: [
        feature(entry('slow', 'Lent', 'Slow', 'Allure 5.', 'Pace 5.')),
        sturdy,
        feature(
          entry(
            'enduring',
            'Endurant',
            'Enduring',
            '+2 contre le climat, la maladie et le poison.',
            '+2 against climate, disease and poison.',
          ),
          mod('roll', 2, 'hazard'),
        ),
        heatVision,
        feature(
          entry(
            'barsaivian',
            'Barsaivien',
            'Barsaivian',
            'Sa seconde langue de départ devient une Connaissance au choix.',
            'Any Knowledge may stand in for the second starting language.',
          ),
        ),
      ],
    },
  ),
  race(
    entry(
      'obsidmens',
      'Obsidien',
      'Obsidiman',
      'Des géants à la chair de pierre, lents, paisibles et presque indestructibles.',
      'Stone-fleshed giants: slow, peaceable and very hard to break.',
    ),
    {
      pace: 3,
      attributes: { strength: 8, vigor: 8 },
      livingArmorOnly: true,
      language: 'language_obsidiman',
      grants: {
        hindrances: [
          { id: 'loyal', severity: 'minor' },
          { id: 'pacifist', severity: 'minor' },
          { id: 'cautious', severity: 'minor' },
        ],
      },
      features: [
        feature(
          entry(
            'temperament',
            'Comportement',
            'Temperament',
            'Loyal, Pacifiste et Prudent, tous trois Mineurs.',
            'Loyal, Pacifist and Cautious, all three Minor.',
          ),
        ),
        feature(
          entry('outsider', 'Étranger', 'Outsider', 'Charisme −2.', 'Charisma −2.'),
          mod('charisma', -2),
        ),
        tall,
        feature(
          entry(
            'very_slow',
            'Très lent',
            'Very Slow',
            'Allure 3, et un d4 pour courir.',
            'Pace 3, and a d4 to run.',
          ),
          mod('run_die', -1),
        ),
        feature(
          entry(
            'very_strong',
            'Très puissant',
            'Very Strong',
            'La Force part de d8.',
            'Strength starts at d8.',
          ),
        ),
        feature(
          entry(
            'very_sturdy',
            'Très robuste',
            'Very Sturdy',
            'La Vigueur part de d8.',
            'Vigor starts at d8.',
          ),
        ),
        feature(
          entry(
            'vow',
            'Vœu',
            'Vow',
            'Refuse toute armure qui n’est pas vivante.',
            'Refuses any armor that is not living.',
          ),
        ),
      ],
    },
  ),
  race(
    entry(
      'orks',
      'Ork',
      'Ork',
      'Un peuple fougueux et vigoureux, jaloux de sa liberté.',
      'A fiery, powerful people, jealous of their freedom.',
    ),
    {
      attributes: { strength: 6 },
      language: 'language_ork',
      features: [strong, nightVision],
    },
  ),
  race(
    entry(
      'windlings',
      'Sylphelin',
      'Windling',
      'De tout petits êtres ailés, curieux de tout et pétris de magie.',
      'Tiny winged folk, curious about everything and steeped in magic.',
    ),
    {
      pace: 4,
      caps: { strength: 6 },
      language: 'language_windling',
      grants: {
        talents: ['astral_sight'],
        edges: ['karma_affinity'],
        hindrances: [{ id: 'curious', severity: 'major' }],
      },
      features: [
        feature(
          entry(
            'curious',
            'Curieux',
            'Curious',
            'A le Handicap Majeur Curieux.',
            'Has the Major Hindrance Curious.',
          ),
        ),
        feature(
          entry('size', 'Taille', 'Size', 'Taille −2, donc −2 en Résistance.', 'Size −2, so −2 Toughness.'),
          mod('size', -2),
        ),
        feature(
          entry(
            'weak',
            'Faible',
            'Weak',
            'La Force s’achète jusqu’à d6 au plus.',
            'Strength can be bought up to d6 at most.',
          ),
        ),
        feature(
          entry(
            'flight',
            'Vol',
            'Flight',
            'Allure 8 en vol, 4 au sol ; monter d’une case en coûte 2. Tient 15 minutes, puis se repose aussi longtemps qu’il a volé.',
            'Pace 8 in the air, 4 on foot; climbing a square costs 2. Stays up for 15 minutes, then rests as long as the flight lasted.',
          ),
          mod('fly_pace', 8),
        ),
        feature(
          entry(
            'astral_sense',
            'Sensibilité astrale',
            'Astral Sensitivity',
            'Possède Vision astrale et s’en sert sans Karma.',
            'Has Astral Sight and uses it with no Karma.',
          ),
          mod('astral_at_will'),
        ),
        feature(
          entry(
            'magical',
            'Créature magique',
            'Magical Creature',
            'Possède l’Atout Régénération de Karma.',
            'Has the Karma Regeneration Edge.',
          ),
        ),
      ],
    },
  ),
  race(
    entry(
      'trolls',
      'Troll',
      'Troll',
      'De grands cornus pour qui l’honneur passe avant tout, des montagnes ou des plaines.',
      'Tall horned folk, of the mountains or the plains, who put honor first.',
    ),
    {
      attributes: { strength: 6, vigor: 6 },
      language: 'language_troll',
      grants: { hindrances: [{ id: 'code_of_honor', severity: 'major' }] },
      kinds: [
        {
          id: 'mountain',
          name: text('Troll des montagnes', 'Mountain troll'),
          grants: { hindrances: [{ id: 'vengeful', severity: 'major' }] },
        },
        {
          id: 'plains',
          name: text('Troll des plaines', 'Plains troll'),
          grants: {
            hindrances: [
              { id: 'all_thumbs', severity: 'minor' },
              { id: 'vengeful', severity: 'minor' },
            ],
          },
        },
      ],
      features: [
        tall,
        strong,
        sturdy,
        heatVision,
        feature(
          entry(
            'honor',
            'Katorr, kat’ral, katera',
            'Katorr, kat’ral, katera',
            'Code d’honneur pour tous. Rancunier est Majeur dans les montagnes ; dans les plaines il est Mineur, avec Deux mains gauches.',
            'Code of Honor for all. Vengeful is Major in the mountains; on the plains it is Minor, along with All Thumbs.',
          ),
        ),
      ],
    },
  ),
  race(
    entry(
      'tskrangs',
      'T’skrang',
      'T’skrang',
      'Des reptiliens flamboyants, chez eux sur le fleuve comme dedans.',
      'Flamboyant reptilians, at home on the river and in it.',
    ),
    {
      skills: { swimming: 6 },
      language: 'language_tskrang',
      features: [
        feature(
          entry(
            'aquatic',
            'Aquatique',
            'Aquatic',
            'Ne se noie pas. Part de d6 en Natation, et ce dé donne son Allure dans l’eau.',
            'Does not drown. Swimming starts at d6, and that die gives the Pace in water.',
          ),
          mod('aquatic'),
        ),
        {
          ...feature(
            entry(
              'tail',
              'Attaque caudale',
              'Tail Strike',
              'Sa queue est une arme : Force+d6.',
              'The tail is a weapon: Strength+d6.',
            ),
          ),
          weapon: { range: null, addsStrength: true, dice: [6], bonus: 0, ap: 0, hands: 0, natural: true },
        },
      ],
    },
  ),
];

const small: Feature = {
  ...feature(
    entry('small', 'Petit', 'Small', 'Les attaques contre lui sont à −2.', 'Attacks against them are at −2.'),
    mod('incoming_attack', -2),
  ),
  house: true,
};

export function racesFor({ smallWindlings }: Settings): Race[] {
  if (!smallWindlings) return RACES;
  return RACES.map((one) => (one.id === 'windlings' ? { ...one, features: [...one.features, small] } : one));
}

import { die } from '@shared/rules/dice/die';
import { text } from '@shared/text/text';
import type { SpellOption, Trigger } from '../spell';
import {
  adjusted,
  blast,
  blind,
  bolts,
  BY_SIGHT,
  changing,
  confusion,
  deflection,
  entangling,
  fear,
  illusory,
  INSTANT,
  moot,
  narrated,
  noted,
  only,
  borrowing,
  resisted,
  smarts,
  spellList,
  STORY_ONLY,
  THREE_ROUNDS,
  TOUCH,
  unpriced,
} from './forms';

function ward(fr: string, en: string): Trigger {
  return {
    name: text(fr, en),
    resist: { trait: 'spirit', kind: 'roll' },
    success: noted('Tenu à l’écart.', 'Kept at bay.'),
  };
}

function flock(extra: number, fr: string, en: string): SpellOption {
  return { name: text(fr, en), extra, range: smarts(50), duration: { unit: 'minute', amount: 10 } };
}

function animated(faces: 4 | 6 | 8, fr: string, en: string): Partial<SpellOption> {
  const attributes = { smarts: die(6), spirit: die(6) };
  return {
    name: text(fr, en),
    targets: 0,
    ally: { traits: die(faces), attributes, fights: true, onRaise: 'stronger' },
  };
}

/** A blast that waits for its three ingredients to meet. */
function delayed({ name, extra, area, damage }: SpellOption): SpellOption {
  const trigger = { name: text('Mélanger', 'Mix them'), damage, once: true };
  return {
    name,
    extra,
    area,
    range: TOUCH,
    targets: 0,
    duration: { unit: 'until_ended', amount: 0 },
    trigger,
  };
}

export const NETHERMANCER_SPELLS = spellList('nethermancer', [
  [
    [
      'undead_struggle',
      text('Affrontement des Morts-Vivants', 'Undead Struggle'),
      text(
        'Duel d’Âme avec un mort-vivant : le vainqueur inflige son total en dégâts.',
        'A duel of Spirit with one undead: the winner deals their total as damage.',
      ),
      only(
        moot('attack', { ...INSTANT, targets: 1, procedure: 'spirit_duel' }),
        'Morts-vivants uniquement.',
        'Undead only.',
        'undead',
      ),
    ],
    [
      'chilling_circle',
      text('Cercle Froid', 'Chilling Circle'),
      text(
        'Le froid du cercle inflige 1d4 à qui s’y tient.',
        'The circle’s cold deals 1d4 to whoever stands in it.',
      ),
      moot('utility', {
        targets: 0,
        trigger: { name: text('Entrer', 'Enter it'), damage: { dice: [4], when: ['cold'] } },
      }),
    ],
    [
      'insect_repellent',
      text('Chasse-Insectes', 'Insect Ward'),
      text(
        'Un insecte doit réussir un jet d’Âme pour s’en prendre à la cible.',
        'An insect needs a Spirit roll to trouble the target.',
      ),
      moot('utility', { targets: 1, trigger: ward('Approcher', 'Come near') }),
    ],
    [
      'bone_dance',
      text('Danse des Os', 'Bone Dance'),
      text(
        'Le squelette de la cible gigue malgré elle : enchevêtrée, ou Secouée avec une Relance.',
        'The target’s skeleton jigs against its will: entangled, or Shaken on a raise.',
      ),
      borrowing('entangle', 'control', 2, { ...entangling(), targets: 1, raise: { shaken: true } }),
    ],
    [
      'detect_undead',
      text('Détection des Morts-Vivants', 'Detect Undead'),
      text('Révèle les morts-vivants à 25 m.', 'Reveals the undead within 25 m.'),
      narrated({ range: { kind: 'metres', metres: 25 }, targets: 0 }),
    ],
    [
      'spirit_grip',
      text('Emprise spectrale', 'Spectral Grip'),
      text(
        'Une main d’outre-tombe blesse des cibles au contact.',
        'A hand from beyond the grave harms adjacent targets.',
      ),
      adjusted(bolts(), { range: TOUCH }),
    ],
    [
      'experience_death',
      text('Expérience de la mort', 'Taste of Death'),
      text(
        'Absorbe la prochaine blessure, ou deux avec une Relance.',
        'Absorbs the next wound, or two on a raise.',
      ),
      moot('protection', {
        targets: 1,
        success: changing('wound_reserve', 1),
        raise: changing('wound_reserve', 2),
      }),
    ],
    [
      'dry_and_wet',
      text('Mouillage & Séchage', 'Wet & Dry'),
      text(
        'Trempe ce qui est sec, ou sèche ce qui est trempé.',
        'Soaks what is dry, or dries what is soaked.',
      ),
      narrated(INSTANT),
    ],
    [
      'putrefy',
      text('Putréfaction', 'Putrefy'),
      text('Fait pourrir 10 kg de vivres.', 'Rots 10 kg of food.'),
      narrated(INSTANT),
    ],
    [
      'night_flyer_voice',
      text('Voix des Oiseaux de Nuit', 'Night Flyers’ Voice'),
      text(
        'Parle aux bêtes volantes de la nuit et les dirige dix minutes.',
        'Speaks to the night’s flying beasts and directs them for ten minutes.',
      ),
      only(
        {
          ...borrowing(
            'beast_friend',
            'utility',
            3,
            flock(0, 'Une bête ou une petite nuée', 'One beast or a small swarm'),
            flock(2, 'Taille +1 ou nuée moyenne', 'Size +1 or a medium swarm'),
            flock(5, 'Grande nuée', 'Large swarm'),
          ),
          reminder: STORY_ONLY,
        },
        'Volants nocturnes uniquement.',
        'Nocturnal flyers only.',
      ),
    ],
  ],
  [
    [
      'shield_mist',
      text('Bouclier de Brume', 'Mist Shield'),
      text(
        'Une brume détourne les coups : −2 pour toucher la cible, −4 avec une Relance.',
        'Mist turns blows aside: −2 to hit the target, −4 on a raise.',
      ),
      deflection(),
    ],
    [
      'repel_animal',
      text('Cercle de Protection contre les Animaux', 'Circle against Animals'),
      text(
        'Un animal doit réussir un jet d’Âme pour entrer dans le cercle.',
        'An animal needs a Spirit roll to enter the circle.',
      ),
      moot('utility', { targets: 0, trigger: ward('Entrer', 'Enter it') }),
    ],
    [
      'life_circle',
      text('Cercle de Vie', 'Life Circle'),
      text(
        'Morts-vivants, Horreurs et leurs créations doivent réussir un jet d’Âme pour entrer.',
        'Undead, Horrors and their constructs need a Spirit roll to enter.',
      ),
      only(
        moot('protection', { targets: 0, trigger: ward('Entrer', 'Enter it') }),
        'Repousse un seul ennemi par round.',
        'Repels only one foe a round.',
      ),
    ],
    [
      'bone_circle',
      text('Cercle d’Ossements', 'Bone Circle'),
      text(
        'Un esprit des os garde le cercle ; ses Traits valent le dé d’Incantation.',
        'A bone spirit guards the circle; its Traits equal the Spellcasting die.',
      ),
      moot('protection', { targets: 0, ally: { traits: 'spellcasting', fights: true } }),
    ],
    [
      'fog_ghost',
      text('Fantôme de Brume', 'Fog Ghost'),
      text(
        'La brume prend corps et se bat, avec d6 dans chaque Trait.',
        'Fog takes shape and fights, with d6 in every Trait.',
      ),
      moot('attack', { targets: 0, ally: { traits: die(6), fights: true } }),
    ],
    [
      'pocket_guardian',
      text('Gardien de Poche', 'Pocket Guardian'),
      text(
        'Qui fouille la poche déclenche un tapage et subit 1d4.',
        'Whoever reaches into the pocket sets off a racket and takes 1d4.',
      ),
      moot('utility', { targets: 1, trigger: { name: text('Fouiller', 'Reach in'), damage: { dice: [4] } } }),
    ],
    [
      'ethereal_darkness',
      text('Ténèbres Éthérées', 'Ethereal Darkness'),
      text(
        'Une nuit totale couvre un grand gabarit : −6 pour y voir ou y frapper.',
        'Utter night covers a large template: −6 to see or to strike in it.',
      ),
      borrowing('light_obscure', 'control', 2, {
        range: smarts(),
        area: 'large',
        ...THREE_ROUNDS,
        success: {
          ...changing('roll', -6, { traits: BY_SIGHT, group: 'darkness' }),
          ...noted(
            'Qui l’attaque de l’extérieur subit aussi −6.',
            'Whoever attacks it from outside is also at −6.',
          ),
        },
      }),
    ],
  ],
  [
    [
      'fog_of_fear',
      text('Brume de Peur', 'Fog of Fear'),
      text(
        'Une nappe glaçante impose un jet de Terreur dans un grand gabarit.',
        'A chilling fog forces a Fear check within a large template.',
      ),
      fear(),
    ],
    [
      'spirit_double',
      text('Double Spectral', 'Spectral Double'),
      text(
        'Un double grossier, aussi fort et agile que le magicien, dure 10 rounds plus son Cercle.',
        'A crude double, as strong and agile as the magician, lasts 10 rounds plus their Circle.',
      ),
      only(
        moot('utility', {
          targets: 0,
          duration: { unit: 'round', amount: 10 },
          plusCircle: true,
          ally: { traits: 'caster', attributes: { smarts: die(4, -99), spirit: die(4, -99) }, fights: true },
        }),
        'Le double rate tout jet d’Âme ou d’Intellect.',
        'The double fails every Spirit and Smarts roll.',
      ),
    ],
    [
      'pain',
      text('Douleur', 'Pain'),
      text(
        'Une douleur fulgurante : Intellect à −2, ou Secoué.',
        'A stab of agony: Smarts at −2, or Shaken.',
      ),
      confusion(),
    ],
    [
      'pack_bags',
      text('Empaquetage', 'Pack Bags'),
      text('Des esprits plient bagage pour le magicien.', 'Spirits do the magician’s packing.'),
      narrated(INSTANT),
    ],
    [
      'grave_message',
      text('Message d’Outre-Tombe', 'Grave Message'),
      text(
        'Un mort porte un message jusqu’à 40 km, ou 150 km avec une Relance.',
        'One of the dead carries a message up to 40 km, or 150 km on a raise.',
      ),
      narrated({
        ...INSTANT,
        targets: 0,
        success: noted('Porte jusqu’à 40 km.', 'Carries up to 40 km.'),
        raise: noted('Porte jusqu’à 150 km.', 'Carries up to 150 km.'),
      }),
    ],
    [
      'death_s_head',
      text('Tête de Mort', 'Death’s Head'),
      text(
        'Le visage du magicien devient un crâne : jet de Terreur.',
        'The magician’s face becomes a skull: Fear check.',
      ),
      fear(),
    ],
  ],
  [
    [
      'animate_skeletons',
      text('Animation de Squelettes', 'Animate Skeletons'),
      text(
        'Invoque un squelette avec Incantation, sans le talent Invocation.',
        'Summons a skeleton with Spellcasting, without the Summoning talent.',
      ),
      {
        ...unpriced('utility', { ...INSTANT, targets: 0, procedure: 'raise_skeleton' }),
        cost: 0,
        houseCost: true,
      },
    ],
    [
      'astral_flare',
      text('Flamboiement Astral', 'Astral Flare'),
      text(
        'L’espace astral s’embrase : Agilité à −2, ou Secoué et Parade −2.',
        'Astral space blazes: Agility at −2, or Shaken and −2 Parry.',
      ),
      only(
        blind(),
        'Cibles en perception astrale uniquement.',
        'Only targets that are perceiving the astral.',
        'astral',
      ),
    ],
    [
      'viewpoint',
      text('Lorgnette', 'Peephole'),
      text('Ouvre un judas pour voir à travers une paroi.', 'Opens a spyhole through a wall.'),
      narrated(),
    ],
    [
      'evil_eye',
      text('Mauvais Œil', 'Evil Eye'),
      text(
        '−1 à tous les jets de la cible, qui tente un jet d’Âme chaque round pour s’en défaire.',
        '−1 to all the target’s rolls; it tries a Spirit roll each round to be rid of it.',
      ),
      unpriced('control', {
        targets: 1,
        escape: ['spirit'],
        escapeEachTurn: true,
        success: changing('roll', -1, { group: 'evil_eye' }),
      }),
    ],
    [
      'fatal_food',
      text('Nourriture Mortelle', 'Fatal Food'),
      text(
        'Trois aliments ensorcelés explosent lorsqu’on les mélange.',
        'Three bewitched foods explode when they are mixed.',
      ),
      borrowing('blast', 'utility', 2, ...blast().options.map(delayed)),
    ],
    [
      'spirit_servant',
      text('Serviteur spectral', 'Spectral Servant'),
      text('Un majordome fantôme, qui ne se bat pas.', 'A ghostly butler, who does not fight.'),
      narrated({ targets: 0 }),
    ],
    [
      'visions_of_death',
      text('Visions de Mort', 'Visions of Death'),
      text(
        'Dans un gabarit moyen, chacun voit sa fin : jet d’Âme, ou Secoué.',
        'All within a medium template see their own end: Spirit roll, or Shaken.',
      ),
      borrowing('stun', 'control', 2, {
        range: { kind: 'brackets', squares: [12, 24, 48] },
        area: 'medium',
        resist: resisted('spirit'),
        success: { shaken: true },
      }),
    ],
  ],
  [
    [
      'animate_object',
      text('Animation d’Objet', 'Animate Object'),
      text(
        'Un objet prend vie, d’autant plus fort qu’il est gros ; +1 dé avec une Relance.',
        'An object comes alive, the stronger for being larger; up one die on a raise.',
      ),
      moot(
        'utility',
        animated(4, 'Petit (peigne)', 'Small (a comb)'),
        animated(6, 'Moyen (chaise)', 'Medium (a chair)'),
        animated(8, 'Grand (armoire)', 'Large (a wardrobe)'),
      ),
    ],
    [
      'circle_of_astral_protection',
      text('Cercle de Protection Astrale', 'Circle of Astral Protection'),
      text(
        'Un cercle abrite ses occupants des menaces de l’astral.',
        'A circle shelters those inside from astral threats.',
      ),
      narrated(),
    ],
    [
      'astral_rift',
      text('Faille Astrale', 'Astral Rift'),
      text(
        'Si la cible rate un jet d’Âme à −2, les sorts l’atteignent à 1 km.',
        'If the target fails a Spirit roll at −2, spells reach it from 1 km away.',
      ),
      {
        ...moot('utility', {
          targets: 1,
          resist: { trait: 'spirit', kind: 'roll', modifier: -2 },
          success: noted(
            'À portée jusqu’à 1 km, sauf des sorts de toucher.',
            'In range up to 1 km, except for touch spells.',
          ),
        }),
        reminder: text(
          'La résistance est jouée ; les distances reviennent au MJ.',
          'The resistance is rolled; distances are the GM’s to judge.',
        ),
      },
    ],
    [
      'wither_limb',
      text('Flétrissement', 'Wither'),
      text(
        'Un trait de mort ; s’il blesse, un membre se dessèche.',
        'A bolt of death; if it wounds, a limb shrivels.',
      ),
      adjusted(bolts(), {
        wounding: { ...noted('Un membre est flétri.', 'A limb is withered.'), lasts: 'until_ended' },
      }),
    ],
    [
      'astral_horror',
      text('Horreur Astrale', 'Astral Horror'),
      text(
        'Un Fantôme de Brume cauchemardesque, qui attaque deux fois.',
        'A nightmarish Fog Ghost that attacks twice.',
      ),
      illusory(
        moot('attack', { targets: 0, ally: { traits: die(6), fights: true, edges: ['improved_frenzy'] } }),
      ),
    ],
    [
      'warding_seal',
      text('Sceau de Garde', 'Warding Seal'),
      text(
        'Qui approche malgré l’avertissement subit 3d10.',
        'Whoever comes near despite the warning takes 3d10.',
      ),
      moot('protection', {
        targets: 0,
        trigger: { name: text('Approcher', 'Come near'), damage: { dice: [10, 10, 10] } },
      }),
    ],
  ],
]);

import { text } from '@shared/text/text';
import {
  armor,
  bolts,
  boost,
  changing,
  deflection,
  entangle,
  fly,
  healingBonus,
  INSTANT,
  moot,
  narrated,
  noted,
  only,
  borrowing,
  SELF,
  singleBolt,
  smarts,
  smite,
  speed,
  spellList,
  STORY_ONLY,
  THREE_ROUNDS,
  unpriced,
} from './forms';

export const WIZARD_SPELLS = spellList('wizard', [
  [
    [
      'crushing_will',
      text('Attaque Mentale', 'Crushing Will'),
      text(
        'Écrase l’esprit d’une cible : 2d6, sans armure.',
        'Crushes one target’s mind: 2d6, ignoring armor.',
      ),
      singleBolt({ ignoresArmor: true }),
    ],
    [
      'dispel_magic',
      text('Contremagie', 'Dispel Magic'),
      text(
        'Met fin à un sort, par un jet d’Incantation opposé à celui de son lanceur.',
        'Ends a spell, with a Spellcasting roll opposed by its caster’s.',
      ),
      borrowing('dispel', 'utility', 3, { range: smarts(), targets: 1, procedure: 'dispel' }),
    ],
    [
      'mind_dagger',
      text('Dague Mentale', 'Mind Dagger'),
      text(
        'Une lame de pensée perce une cible : 2d6, sans armure.',
        'A blade of thought pierces one target: 2d6, ignoring armor.',
      ),
      singleBolt({ ignoresArmor: true }),
    ],
    [
      'divine_aura',
      text('Divination d’Aura', 'Read Aura'),
      text(
        'Lit un sentiment dans l’aura, par un jet opposé à l’Intellect.',
        'Reads one feeling in an aura, with a roll opposed by Smarts.',
      ),
      only(
        {
          ...borrowing('mind_reading', 'utility', 3, {
            range: smarts(),
            targets: 1,
            resist: { trait: 'smarts', kind: 'opposed' },
            success: noted(
              'Le sentiment est lu, et la cible le sait.',
              'The feeling is read, and the target knows it.',
            ),
            raise: noted(
              'Le sentiment est lu à l’insu de la cible.',
              'The feeling is read without the target knowing.',
            ),
          }),
          reminder: STORY_ONLY,
        },
        'Un seul type de sentiment.',
        'One kind of feeling only.',
      ),
    ],
    [
      'flame_flash',
      text('Éclair de Feu', 'Flame Flash'),
      text('Un jet de flammes sur une cible : 2d6 de feu.', 'A jet of flame at one target: 2d6 of fire.'),
      singleBolt({ when: ['fire'] }),
    ],
    [
      'ignite',
      text('Embrasement', 'Ignite'),
      text('Met le feu à ce qui peut brûler.', 'Sets alight whatever can burn.'),
      narrated(INSTANT),
    ],
    [
      'iron_hand',
      text('Main de Fer', 'Iron Hand'),
      text(
        'Le bras frappe plus dur : +2 aux dégâts, +4 avec une Relance.',
        'The arm strikes harder: +2 damage, +4 on a raise.',
      ),
      smite(),
    ],
    [
      'wall_walker',
      text('Pattes d’Araignée', 'Spider Legs'),
      text(
        'Les doigts collent aux murs : Escalade +1 dé, +2 avec une Relance.',
        'Fingers cling to walls: Climbing up one die, two on a raise.',
      ),
      boost('climbing'),
    ],
    [
      'astral_sense',
      text('Sensation Astrale', 'Astral Sense'),
      text(
        'Donne la Vision astrale, lentement mais sans se faire remarquer.',
        'Gives Astral Sight, slowly but without drawing notice.',
      ),
      unpriced('utility', { range: SELF, targets: 1, success: { talents: ['astral_sight'] } }),
    ],
  ],
  [
    [
      'astral_shield',
      text('Bouclier Astral', 'Astral Shield'),
      text('Un voile protège l’empreinte astrale de la cible.', 'A veil guards the target’s astral imprint.'),
      narrated(),
    ],
    [
      'rope_ladder',
      text('Échelle de Corde', 'Rope Ladder'),
      text(
        'Une corde se noue en échelle : +1 en Escalade pour y grimper.',
        'A rope knots into a ladder: +1 to Climbing on it.',
      ),
      only(
        moot('utility', { success: changing('roll', 1, { traits: ['climbing'] }) }),
        'Sur l’échelle seulement.',
        'On the ladder only.',
      ),
    ],
    [
      'dodge_boost',
      text('Grande Esquive', 'Great Dodge'),
      text(
        'La cible devance les coups : −2 pour la toucher, −4 avec une Relance.',
        'The target is ahead of every blow: −2 to hit it, −4 on a raise.',
      ),
      deflection(),
    ],
    [
      'clean',
      text('Nettoyage', 'Clean'),
      text('Décrasse une personne ou un objet.', 'Takes the grime off a person or a thing.'),
      narrated(INSTANT),
    ],
    [
      'fleece',
      text('Plumage', 'Fleece'),
      text(
        'Pour plumer le chaland : Persuasion +1 dé, +2 avec une Relance.',
        'For getting the better of a bargain: Persuasion up one die, two on a raise.',
      ),
      only(boost('persuasion'), 'Marchandage uniquement.', 'Haggling only.'),
    ],
    [
      'vines',
      text('Racines', 'Roots'),
      text(
        'Des racines jaillissent et enchevêtrent leurs cibles.',
        'Roots burst from the ground and entangle their targets.',
      ),
      entangle(),
    ],
    [
      'wake_up',
      text('Réveil', 'Wake Up'),
      text('Tire un dormeur du sommeil à l’heure dite.', 'Rouses a sleeper at the appointed time.'),
      narrated(),
    ],
  ],
  [
    [
      'quicken_pace',
      text('Accélération', 'Quicken'),
      text(
        'Double l’Allure ; avec une Relance, courir ne gêne plus.',
        'Doubles Pace; on a raise, running carries no penalty.',
      ),
      speed(),
    ],
    [
      'shatter_lock',
      text('Bris de Serrure', 'Shatter Lock'),
      text(
        'Brise une serrure ; il faut une Relance pour une serrure de qualité.',
        'Breaks a lock; a fine one needs a raise.',
      ),
      narrated({
        ...INSTANT,
        targets: 0,
        success: noted('Une serrure ordinaire cède.', 'An ordinary lock gives way.'),
        raise: noted('Même une serrure de qualité cède.', 'Even a fine lock gives way.'),
      }),
    ],
    [
      'notice_not',
      text('Effacement', 'Notice Not'),
      text(
        'Les regards glissent sur la cible : Discrétion +1 dé, +2 avec une Relance.',
        'Eyes slide off the target: Stealth up one die, two on a raise.',
      ),
      boost('stealth'),
    ],
    [
      'combat_fury',
      text('Fureur Guerrière', 'Battle Fury'),
      text(
        'La rage guide les coups : +2 aux dégâts, +4 avec une Relance.',
        'Rage drives each blow: +2 damage, +4 on a raise.',
      ),
      smite(),
    ],
    [
      'levitate',
      text('Lévitation', 'Levitate'),
      text('Soulève ce qui tient dans un cube de 3 m.', 'Lifts whatever fits in a 3 m cube.'),
      narrated(),
    ],
    [
      'giant_strides',
      text('Pas de Géant', 'Giant Strides'),
      text(
        'Des enjambées immenses doublent l’Allure ; avec une Relance, courir ne gêne plus.',
        'Huge strides double Pace; on a raise, running carries no penalty.',
      ),
      speed(),
    ],
    [
      'seeking_sight',
      text('Point de Mire', 'True Mark'),
      text(
        'La visée s’aiguise : Armes à distance +1 dé, +2 avec une Relance.',
        'The aim sharpens: Ranged Weapons up one die, two on a raise.',
      ),
      boost('ranged_weapons'),
    ],
  ],
  [
    [
      'thorny_barrier',
      text('Barrière de Ronces', 'Bramble Barrier'),
      text(
        'Jet d’Agilité, ou la cible subit 2d6 et reste prise.',
        'Agility roll, or the target takes 2d6 and is held in place.',
      ),
      moot('control', {
        resist: { trait: 'agility', kind: 'roll' },
        damage: { dice: [6, 6] },
        success: changing('immobile', 1),
        escape: ['strength', 'agility'],
      }),
    ],
    [
      'trust',
      text('Confiance', 'Trust'),
      text(
        'La cible voit dans le magicien quelqu’un de sûr.',
        'The target takes the magician for someone reliable.',
      ),
      narrated(),
    ],
    [
      'inventory',
      text('Inventaire', 'Inventory'),
      text('Dresse la liste de ce que contient un lieu.', 'Lists what a place contains.'),
      narrated(INSTANT),
    ],
    [
      'ball_of_string',
      text('Pelote Magique', 'Endless Thread'),
      text(
        'Un fil sans fin, qui casse sur un 1 au d10 quand on l’éprouve.',
        'An endless thread, which snaps on a 1 on a d10 when it is strained.',
      ),
      moot('utility', { targets: 0, trigger: { name: text('Éprouver', 'Strain it'), breakDie: 10 } }),
    ],
    [
      'relax',
      text('Relaxation', 'Relax'),
      text(
        '+2 à la guérison naturelle dans le cercle, et un jet immédiat avec une Relance.',
        '+2 to natural healing inside the circle, and a roll at once on a raise.',
      ),
      moot('utility', {
        area: 'special',
        success: healingBonus(),
        raise: { ...healingBonus(), healingRoll: true },
      }),
    ],
    [
      'dust_devil',
      text('Tempête de Poussière', 'Dust Storm'),
      text('Un tourbillon de poussière enchevêtre ses cibles.', 'A whirl of dust entangles its targets.'),
      entangle(),
    ],
  ],
  [
    [
      'counterspell',
      text('Contresort', 'Counterspell'),
      text('Aide la cible à résister à la magie adverse.', 'Helps the target to withstand hostile magic.'),
      narrated(),
    ],
    [
      'mage_armor',
      text('Enchantement d’Armure', 'Enchant Armor'),
      text('Armure +2, ou +4 avec une Relance.', 'Armor +2, or +4 on a raise.'),
      armor(),
    ],
    [
      'makeshift_missile',
      text('Projectile de Fortune', 'Makeshift Missile'),
      text('Le moindre caillou devient un trait meurtrier.', 'Any pebble becomes a deadly shot.'),
      bolts(),
    ],
    [
      'slow',
      text('Ralentissement', 'Slow'),
      text(
        'Bouger coûte une action ; avec une Relance, la cible repioche toute carte au-dessus de 10.',
        'Moving takes an action; on a raise, the target redraws any card above 10.',
      ),
      borrowing('slow', 'control', 1, {
        range: smarts(2),
        targets: 5,
        perTarget: 1,
        ...THREE_ROUNDS,
        resist: { trait: 'spirit', kind: 'opposed' },
        success: changing('slow', 1),
        raise: changing('slow', 2),
      }),
    ],
    [
      'invigorate',
      text('Vivification', 'Invigorate'),
      text('+2 à la guérison naturelle de la cible.', '+2 to the target’s natural healing.'),
      moot('utility', { targets: 1, success: healingBonus() }),
    ],
    [
      'flight',
      text('Vol', 'Flight'),
      text('La cible s’élève et vole.', 'The target rises and flies.'),
      fly(),
    ],
  ],
]);

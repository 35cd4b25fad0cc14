import { die } from '@shared/rules/dice/die';
import { text } from '@shared/text/text';
import type { Consequence } from '../spell';
import {
  adaptation,
  adjusted,
  armor,
  blast,
  blind,
  bolts,
  boost,
  changing,
  deflection,
  entangle,
  entangling,
  fear,
  fly,
  INSTANT,
  moot,
  narrated,
  noted,
  only,
  borrowing,
  resisted,
  SELF,
  singleBolt,
  smarts,
  smite,
  speed,
  spellList,
  STORY_ONLY,
  THREE_ROUNDS,
  TOUCH,
  unpriced,
} from './forms';

function staff(faces: number): Consequence {
  return { weapon: { range: null, addsStrength: true, dice: [faces], bonus: 0, ap: 0 } };
}

export const ELEMENTALIST_SPELLS = spellList('elementalist', [
  [
    [
      'flame_weapon',
      text('Arme de Feu', 'Flame Weapon'),
      text(
        'Des flammes lèchent une arme : +2 aux dégâts, +4 avec une Relance.',
        'Flames lick along a weapon: +2 damage, +4 on a raise.',
      ),
      smite(),
    ],
    [
      'camouflage',
      text('Camouflage', 'Camouflage'),
      text(
        'La cible prend les teintes du terrain : Discrétion +1 dé, +2 avec une Relance.',
        'The target takes on the colors of the land: Stealth up one die, two on a raise.',
      ),
      boost('stealth'),
    ],
    [
      'plant_talk',
      text('Langage des plantes', 'Plant Talk'),
      text(
        'Permet de converser dix minutes avec les végétaux.',
        'Allows ten minutes of conversation with growing things.',
      ),
      only(
        {
          ...borrowing('speak_language', 'utility', 1, {
            range: TOUCH,
            targets: 1,
            duration: { unit: 'minute', amount: 10 },
            upkeep: true,
          }),
          reminder: STORY_ONLY,
        },
        'Plantes uniquement.',
        'Plants only.',
      ),
    ],
    [
      'cat_burglar',
      text('Monte-en-l’Air', 'Cat Burglar'),
      text(
        'La paroi offre ses prises : Escalade +1 dé, +2 avec une Relance.',
        'The wall offers up its holds: Climbing up one die, two on a raise.',
      ),
      boost('climbing'),
    ],
    [
      'crystal_dust',
      text('Poussière de Cristal', 'Crystal Dust'),
      text(
        'Une poignée de terre part en éclats tranchants vers un seul ennemi.',
        'A handful of earth flies at one foe as cutting shards.',
      ),
      adjusted(bolts(), { targets: 1 }),
    ],
    [
      'purify_water',
      text('Purification de l’eau', 'Purify Water'),
      text('Rend potable une eau croupie ou souillée.', 'Makes stagnant or fouled water fit to drink.'),
      narrated(INSTANT),
    ],
    [
      'heat_food',
      text('Réchauffage des Aliments', 'Heat Food'),
      text('Un repas froid fume de nouveau, sans feu.', 'A cold meal steams again, with no fire.'),
      narrated(INSTANT),
    ],
    [
      'resist_fire',
      text('Résistance au Feu', 'Resist Fire'),
      text('Armure +2 contre le feu, +4 avec une Relance.', 'Armor +2 against fire, +4 on a raise.'),
      armor(['fire']),
    ],
    [
      'resist_cold',
      text('Résistance au Froid', 'Resist Cold'),
      text('Armure +2 contre le froid, +4 avec une Relance.', 'Armor +2 against cold, +4 on a raise.'),
      armor(['cold']),
    ],
  ],
  [
    [
      'gills',
      text('Branchies', 'Gills'),
      text('La cible respire sous l’eau pendant une heure.', 'The target breathes under water for an hour.'),
      adaptation({ success: changing('aquatic', 1) }),
    ],
    [
      'stick_together',
      text('Collage', 'Stick Together'),
      text(
        'Soude deux cibles l’une à l’autre, ce qui les enchevêtre.',
        'Glues two targets to each other, which entangles them.',
      ),
      borrowing('entangle', 'control', 2, { ...entangling(), targets: 2 }),
    ],
    [
      'boil_water',
      text('Ébullition', 'Boil Water'),
      text('Porte un peu d’eau à ébullition.', 'Brings a little water to the boil.'),
      narrated(INSTANT),
    ],
    [
      'ice_spear',
      text('Lance de glace', 'Ice Spear'),
      text(
        'Un épieu de glace inflige 2d6 : une Poussière de Cristal sans ses variantes.',
        'A spike of ice deals 2d6: Crystal Dust without its options.',
      ),
      { ...singleBolt({ when: ['cold'] }), houseCost: true },
    ],
    [
      'slow_metal',
      text('Ralentissement du métal', 'Slow Metal'),
      text(
        'Une arme traîne dans l’air : son porteur attaque à −2, −4 avec une Relance.',
        'A weapon drags through the air: its wielder attacks at −2, −4 on a raise.',
      ),
      only(
        {
          ...adjusted(deflection(), {
            success: changing('roll', -2, { when: ['attack'] }),
            raise: changing('roll', -4, { when: ['attack'] }),
          }),
          role: 'control',
        },
        'Une seule arme, en métal.',
        'One weapon, made of metal.',
      ),
    ],
    [
      'path_home',
      text('Retour au bercail', 'Path Home'),
      text('Indique le chemin qui ramène chez soi.', 'Shows the way back home.'),
      narrated(),
    ],
    [
      'sterilize',
      text('Stérilisation', 'Sterilize'),
      text('Débarrasse un objet de toute souillure.', 'Rids an object of all that is unclean.'),
      narrated(INSTANT),
    ],
    [
      'icy_surface',
      text('Tapis de glace', 'Icy Surface'),
      text(
        'Verglace 100 m², sur 20 m de côté au plus : jet d’Agilité ou chute.',
        'Ices over 100 m², at most 20 m on a side: Agility roll or fall.',
      ),
      borrowing('pummel', 'control', 2, {
        range: { kind: 'special' },
        area: 'special',
        resist: resisted('agility'),
        success: { prone: true },
      }),
    ],
  ],
  [
    [
      'porter',
      text('Création d’Esprit Porteur', 'Porter Spirit'),
      text(
        'Appelle un portefaix qui ne se bat pas. Sa Force et sa Vigueur valent le dé d’Incantation.',
        'Calls a bearer that does not fight. Its Strength and Vigor equal the Spellcasting die.',
      ),
      borrowing('summon_ally', 'utility', 3, {
        range: smarts(),
        targets: 0,
        ...THREE_ROUNDS,
        ally: {
          traits: die(4, -2),
          attributes: { strength: 'spellcasting', vigor: 'spellcasting' },
          fights: false,
          onRaise: 'hardy',
        },
      }),
    ],
    [
      'false_bottom',
      text('Faux fond', 'False Bottom'),
      text(
        'Une flaque se creuse et retient qui y patauge.',
        'A puddle deepens and holds whoever wades in it.',
      ),
      only(entangle(), 'À lancer sur une mare.', 'Must be cast on a pool.'),
    ],
    [
      'plant_feast',
      text('Festin végétal', 'Plant Feast'),
      text(
        'Les plantes alentour donnent de quoi nourrir le groupe.',
        'Nearby plants yield enough to feed the party.',
      ),
      narrated(INSTANT),
    ],
    [
      'ice_flail',
      text('Fléau de glace', 'Ice Flail'),
      text('Des masses de glace tournoient vers les ennemis.', 'Whirling weights of ice fly at the foe.'),
      bolts({ when: ['cold'] }),
    ],
    [
      'behind_eye',
      text('Œil dans le dos', 'Eye Behind'),
      text('Le magicien voit ce qui se passe derrière lui.', 'The magician sees what happens behind them.'),
      narrated({ range: SELF, targets: 1 }),
    ],
    [
      'repair',
      text('Réparation', 'Repair'),
      text(
        'Répare un objet sur-le-champ : l’Incantation tient lieu de jet de Forge.',
        'Mends an object at once: the casting stands for the Forge roll.',
      ),
      {
        ...unpriced('utility', {
          ...INSTANT,
          targets: 0,
          success: noted('Vaut un succès en Forge.', 'Counts as a success at Forge.'),
          raise: noted('Vaut une Relance en Forge.', 'Counts as a raise at Forge.'),
        }),
        reminder: STORY_ONLY,
      },
    ],
    [
      'sky_lattice',
      text('Treillage Céleste', 'Sky Lattice'),
      text(
        'Tisse un treillis dans les airs : +2 en Escalade pour y grimper.',
        'Weaves a trellis in mid-air: +2 to Climbing on it.',
      ),
      only(
        moot('utility', { success: changing('roll', 2, { traits: ['climbing'] }) }),
        'Sur le treillis seulement.',
        'On the lattice only.',
      ),
    ],
    [
      'throne_of_air',
      text('Trône des vents', 'Throne of Winds'),
      text(
        'Un siège de vent double l’Allure ; avec une Relance, courir ne gêne plus.',
        'A seat of wind doubles Pace; on a raise, running carries no penalty.',
      ),
      speed(),
    ],
  ],
  [
    [
      'lighten_load',
      text('Allègement', 'Lighten Load'),
      text('Un fardeau ne pèse presque plus rien.', 'A burden weighs next to nothing.'),
      narrated(),
    ],
    [
      'energy_shield',
      text('Bouclier d’Énergie', 'Energy Shield'),
      text(
        'Qui touche le porteur en mêlée sans Relance subit 2d6, ou 2d8 si le sort a eu une Relance.',
        'Whoever hits the bearer in melee without a raise takes 2d6, or 2d8 if the spell had a raise.',
      ),
      borrowing('damage_field', 'protection', 4, {
        range: TOUCH,
        targets: 1,
        ...THREE_ROUNDS,
        trigger: {
          name: text('Décharge', 'Discharge'),
          retaliates: true,
          damage: { dice: [6, 6], raiseDice: [8, 8] },
        },
      }),
    ],
    [
      'gust',
      text('Bourrasque', 'Gust'),
      text(
        'Un cône de vent : jet de Force, ou la cible est projetée à terre.',
        'A cone of wind: Strength roll, or be thrown to the ground.',
      ),
      borrowing('pummel', 'control', 2, {
        range: { kind: 'cone' },
        area: 'cone',
        resist: resisted('strength'),
        success: {
          prone: true,
          pushed: [6, 6],
        },
      }),
    ],
    [
      'uneven_ground',
      text('Ébranlement du sol', 'Heaving Ground'),
      text(
        'Le sol ondule sur 25 m de rayon et entrave l’Allure et les compétences d’Agilité.',
        'The ground heaves within 25 m, hampering Pace and Agility skills.',
      ),
      borrowing('entangle', 'control', 4, { ...entangling(['agility']), area: 'special' }),
    ],
    [
      'suffocating_paste',
      text('Pâte suffocante', 'Smothering Paste'),
      text(
        'Une boue colle au visage : Agilité à −2, ou Secoué et Parade −2.',
        'Mud clings to the face: Agility at −2, or Shaken and −2 Parry.',
      ),
      blind(),
    ],
    [
      'weapon_back',
      text('Rappel des armes', 'Recall Weapon'),
      text('Une arme lancée revient dans la main.', 'A thrown weapon returns to the hand.'),
      narrated(),
    ],
    [
      'blizzard_sphere',
      text('Sphère de Blizzard', 'Blizzard Sphere'),
      text('Une tempête de grêle frappe toute une zone.', 'A storm of hail batters a whole area.'),
      blast(['cold']),
    ],
  ],
  [
    [
      'metal_wings',
      text('Ailes de Métal', 'Metal Wings'),
      text('Des ailes étincelantes permettent de voler.', 'Gleaming wings give the power of flight.'),
      fly(),
    ],
    [
      'fireball',
      text('Boule de Feu', 'Fireball'),
      text('Une explosion de flammes frappe toute une zone.', 'A burst of flame strikes a whole area.'),
      blast(['fire']),
    ],
    [
      'stone_cage',
      text('Cage de Pierre', 'Stone Cage'),
      text(
        'Enferme la cible, qui dissipe la cage par un jet d’Âme.',
        'Shuts the target in; a Spirit roll dispels the cage.',
      ),
      unpriced('control', {
        targets: 1,
        escape: ['spirit'],
        success: {
          ...changing('immobile', 1),
          ...noted(
            'Résistance 8 ; la cage éclate à sa première blessure.',
            'Toughness 8; the cage shatters at its first wound.',
          ),
        },
      }),
    ],
    [
      'metal_scream',
      text('Hurlements Métalliques', 'Metal Scream'),
      text(
        'Armes et armures se mettent à hurler : jet de Terreur.',
        'Weapons and armor begin to shriek: Fear check.',
      ),
      only(fear(), 'Cibles portant du métal uniquement.', 'Only targets that carry metal.'),
    ],
    [
      'earth_staff',
      text('Tige de Terre', 'Earth Staff'),
      text(
        'Tire du sol un bâton : Force+d8, ou Force+d10 avec une Relance.',
        'Draws a staff from the ground: Strength+d8, or Strength+d10 on a raise.',
      ),
      unpriced('boost', { range: SELF, targets: 1, success: staff(8), raise: staff(10) }),
    ],
  ],
]);

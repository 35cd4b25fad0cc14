import { text } from '@shared/text/text';
import type { SpellOption } from '../spell';
import {
  adaptation,
  adjusted,
  armorAgainst,
  blind,
  bolts,
  boost,
  changing,
  confusion,
  fly,
  healingBonus,
  illusory,
  moot,
  narrated,
  noted,
  only,
  borrowing,
  puppet,
  resisted,
  SELF,
  singleBolt,
  smarts,
  smite,
  spellList,
  STORY_ONLY,
  THREE_ROUNDS,
  TOUCH,
  unpriced,
} from './forms';

const GLARE: SpellOption = { ...blind().options[0]!, name: text('Éblouir', 'Dazzle'), modifier: -2 };

const CHOKING: SpellOption = {
  ...singleBolt().options[0]!,
  name: text('2d6 et −1 aux jets', '2d6 and −1 to rolls'),
  extra: 1,
  ...THREE_ROUNDS,
  success: changing('roll', -1, { group: 'suffocation' }),
};

function wall(sections: number): SpellOption {
  return {
    name: sections === 1 ? text('1 case', '1 square') : text(`${sections} cases`, `${sections} squares`),
    extra: sections - 1,
    range: smarts(),
    targets: 0,
    ...THREE_ROUNDS,
    trigger: { name: text('Traverser', 'Cross it'), damage: { dice: [4, 4], when: ['fire'] } },
  };
}

export const ILLUSIONIST_SPELLS = spellList('illusionist', [
  [
    [
      'best_face',
      text('Bonne Figure', 'Best Face'),
      text(
        'Prête un autre visage : Persuasion +1 dé, +2 avec une Relance.',
        'Lends another face: Persuasion up one die, two on a raise.',
      ),
      illusory(
        only(
          boost('persuasion'),
          'Pour faire croire à son identité ou tenir son rôle.',
          'To pass for someone or to play the part.',
        ),
      ),
    ],
    [
      'flat_purse',
      text('Bourse Plate', 'Flat Purse'),
      text('Une bourse pleine a l’air vide.', 'A full purse looks empty.'),
      narrated(),
    ],
    [
      'assuring_touch',
      text('Contact Rassurant', 'Assuring Touch'),
      text('La cible reçoit l’Atout Brave.', 'The target gains the Brave Edge.'),
      unpriced('protection', { range: TOUCH, targets: 1, success: { edges: ['brave'] } }),
    ],
    [
      'enchanted_rope',
      text('Corde Enchantée', 'Enchanted Rope'),
      text('Une corde se dresse et se noue toute seule.', 'A rope rises and knots itself.'),
      narrated(),
    ],
    [
      'displace_image',
      text('Décalage visuel', 'Displaced Image'),
      text(
        'La cible paraît se tenir un peu à côté de sa vraie place.',
        'The target seems to stand a little aside from where it is.',
      ),
      illusory(narrated()),
    ],
    [
      'disguise_metal',
      text('Déguisement du Métal', 'Disguise Metal'),
      text('Un métal passe pour un autre.', 'One metal passes for another.'),
      illusory(narrated()),
    ],
    [
      'light',
      text('Lumière', 'Light'),
      text(
        'Éclaire une zone une demi-heure, ou éblouit un ennemi avec −2 à l’Incantation.',
        'Lights an area for half an hour, or dazzles a foe with −2 to the casting.',
      ),
      {
        ...borrowing(
          'light_obscure',
          'utility',
          2,
          {
            name: text('Éclairer', 'Illuminate'),
            range: smarts(),
            area: 'large',
            duration: { unit: 'minute', amount: 30 },
            upkeep: true,
            success: changing('darkness_ignored', 6),
          },
          GLARE,
        ),
        powers: ['light_obscure', 'blind'],
      },
    ],
    [
      'unseen_voices',
      text('Voix Invisibles', 'Unseen Voices'),
      text('Des voix s’élèvent là où il n’y a personne.', 'Voices speak where nobody stands.'),
      illusory(narrated()),
    ],
  ],
  [
    [
      'innocent_activity',
      text('Activité Innocente', 'Innocent Activity'),
      text(
        'Ce que fait la cible semble parfaitement anodin.',
        'Whatever the target does looks perfectly harmless.',
      ),
      illusory(narrated()),
    ],
    [
      'green_bolt',
      text('Éclair vert', 'Green Bolt'),
      text('Des traits verts blessent qui les croit réels.', 'Green darts hurt whoever believes in them.'),
      illusory(bolts()),
    ],
    [
      'tailor',
      text('Habillage', 'Finery'),
      text(
        'Des hardes passent pour de beaux habits : Persuasion +1 dé, +2 avec une Relance.',
        'Rags pass for fine clothes: Persuasion up one die, two on a raise.',
      ),
      illusory(only(boost('persuasion'), 'Pour améliorer une attitude.', 'To improve an attitude.')),
    ],
    [
      'fixed_idea',
      text('Idée fixe', 'Fixed Idea'),
      text(
        'Une pensée accapare l’attention de la cible.',
        'One thought takes all of the target’s attention.',
      ),
      illusory(narrated()),
    ],
    [
      'weather_cloak',
      text('Manteau de pluie', 'Rain Cloak'),
      text(
        'Protège du chaud et du froid ; Armure +2 contre la pluie, +4 avec une Relance.',
        'Keeps off heat and cold; Armor +2 against rain, +4 on a raise.',
      ),
      { ...adaptation(armorAgainst(['rain'])), powers: ['environmental_protection', 'armor'] },
    ],
    [
      'monstrous_mantle',
      text('Manteau monstrueux', 'Monstrous Mantle'),
      text(
        'La cible prend l’allure d’un monstre : +2 aux dégâts, +4 avec une Relance.',
        'The target takes on a monster’s looks: +2 damage, +4 on a raise.',
      ),
      illusory(smite()),
    ],
    [
      'true_green_bolt',
      text('Véritable Éclair vert', 'True Green Bolt'),
      text('Les mêmes traits verts, bien réels cette fois.', 'The same green darts, real this time.'),
      bolts(),
    ],
  ],
  [
    [
      'weaken_karma',
      text('Affaiblissement Karmique', 'Weaken Karma'),
      text('Un point de Karma de la cible ne donne plus que +1.', 'The target’s Karma points give only +1.'),
      illusory(
        moot('control', { targets: 1, success: changing('karma_bonus', -1, { group: 'weaken_karma' }) }),
      ),
    ],
    [
      'alarm',
      text('Alarme', 'Alarm'),
      text('Un vacarme éclate quand un intrus approche.', 'A din breaks out when an intruder comes near.'),
      illusory(narrated()),
    ],
    [
      'false_trap',
      text('Faux piège', 'False Trap'),
      text('Fait voir un piège là où il n’y en a pas.', 'Shows a trap where there is none.'),
      illusory(narrated()),
    ],
    [
      'impossible_lock',
      text('Serrure Impossible', 'Impossible Lock'),
      text(
        'Une serrure paraît inextricable : −2 en Crochetage.',
        'A lock looks hopelessly intricate: −2 to Lockpicking.',
      ),
      illusory(
        only(
          moot('utility', {
            targets: 0,
            trigger: {
              name: text('Crocheter', 'Pick it'),
              success: changing('roll', -2, { traits: ['lockpicking'], group: 'impossible_lock' }),
            },
          }),
          'Sur cette serrure seulement.',
          'On that lock only.',
        ),
      ),
    ],
    [
      'nobody_here',
      text('Sphère de Non-Présence', 'Nobody Here'),
      text(
        'Ceux qu’abrite la sphère sont invisibles : −4 pour les voir ou les toucher, −6 avec une Relance.',
        'Those inside the sphere are invisible: −4 to spot or hit them, −6 on a raise.',
      ),
      illusory(
        only(
          borrowing('invisibility', 'protection', 5, {
            range: SELF,
            area: 'special',
            ...THREE_ROUNDS,
            success: changing('incoming_attack', -4),
            raise: changing('incoming_attack', -6),
          }),
          'La sphère est fixe ; qui y entre a droit à un jet d’Incrédulité.',
          'The sphere cannot move; whoever enters may try Disbelief.',
        ),
      ),
    ],
    [
      'suffocation',
      text('Suffocation', 'Suffocation'),
      text(
        'Une cible croit étouffer ; pour 1 de plus, elle subit aussi −1 à tous ses jets.',
        'One target believes that it is choking; for 1 more, it also takes −1 on every roll.',
      ),
      illusory(borrowing('bolt', 'attack', 1, ...adjusted(bolts(), { targets: 1 }).options, CHOKING)),
    ],
    [
      'memory_blank',
      text('Trou de Mémoire', 'Memory Blank'),
      text(
        'La cible perd le fil : Intellect à −2, ou Secouée.',
        'The target loses the thread: Smarts at −2, or Shaken.',
      ),
      illusory(confusion()),
    ],
  ],
  [
    [
      'improved_alarm',
      text('Alarme Améliorée', 'Improved Alarm'),
      text('Une Alarme qui veille plus longtemps.', 'An Alarm that keeps watch for longer.'),
      illusory({ ...unpriced('utility', {}), reminder: STORY_ONLY }),
    ],
    [
      'call_of_duty',
      text('Appel du Devoir', 'Call of Duty'),
      text(
        'Dans un petit gabarit, ceux qui perdent un jet d’Âme opposé suivent un ordre.',
        'Within a small template, those who lose an opposed Spirit roll follow one order.',
      ),
      illusory({
        ...puppet({ area: 'small', success: noted('Obéit à un seul ordre.', 'Obeys a single order.') }),
        reminder: text(
          'La résistance est jouée ; l’ordre donné revient au MJ.',
          'The resistance is rolled; the order given is the GM’s to play.',
        ),
      }),
    ],
    [
      'blindness',
      text('Aveuglement', 'Blindness'),
      text(
        'La cible se croit aveugle : Agilité à −2, ou Secouée et Parade −2.',
        'The target thinks itself blind: Agility at −2, or Shaken and −2 Parry.',
      ),
      illusory(blind()),
    ],
    [
      'circle_of_well_being',
      text('Cercle de Bien-Être', 'Circle of Well-Being'),
      text('+2 à la guérison naturelle dans le cercle.', '+2 to natural healing inside the circle.'),
      moot('utility', { area: 'special', success: healingBonus() }),
    ],
    [
      'stop_right_there',
      text('Immobilisation', 'Stand Still'),
      text(
        'Si elle perd un jet d’Âme opposé, la cible se fige sur place.',
        'On losing an opposed Spirit roll, the target is rooted to the spot.',
      ),
      illusory(puppet({ targets: 1, success: changing('immobile', 1) })),
    ],
    [
      'multi_missile',
      text('Multi-Missile', 'Multi-Missile'),
      text(
        'Chaque projectile semble en être dix : +2 aux dégâts à distance, +4 avec une Relance.',
        'Each missile seems to be ten: +2 ranged damage, +4 on a raise.',
      ),
      illusory(smite(['ranged'])),
    ],
  ],
  [
    [
      'improve_karma',
      text('Amélioration du Karma', 'Improve Karma'),
      text('Un point de Karma de la cible donne +3.', 'The target’s Karma points give +3.'),
      illusory(
        moot('boost', { targets: 1, success: changing('karma_bonus', 1, { group: 'improve_karma' }) }),
      ),
    ],
    [
      'noble_manner',
      text('Belles Manières', 'Noble Manner'),
      text(
        'Donne un port de grand seigneur : Persuasion +1 dé, +2 avec une Relance.',
        'Gives a lordly bearing: Persuasion up one die, two on a raise.',
      ),
      illusory(
        only(
          boost('persuasion'),
          'Tant que la cible se conduit en aristocrate.',
          'While the target behaves like an aristocrat.',
        ),
      ),
    ],
    [
      'pleasant_visions',
      text('Douce Rêverie', 'Sweet Reverie'),
      text(
        'Jet d’Âme, ou les cibles s’endorment une minute ; un grand bruit permet un jet de Perception.',
        'Spirit roll, or the targets sleep for a minute; a loud noise allows a Notice roll.',
      ),
      illusory(
        only(
          borrowing('slumber', 'control', 2, {
            range: smarts(2),
            area: 'medium',
            duration: { unit: 'minute', amount: 1 },
            upkeep: true,
            resist: resisted('spirit'),
            escape: ['notice'],
            success: {
              modifiers: [
                { stat: 'helpless', value: 1 },
                { stat: 'immobile', value: 1 },
              ],
              ...noted('Endormi.', 'Asleep.'),
            },
          }),
          'Êtres vivants uniquement.',
          'Living beings only.',
          'living',
        ),
      ),
    ],
    [
      'wall_of_fire',
      text('Muraille de Feu', 'Wall of Fire'),
      text(
        'Un rideau de flammes inflige 2d4 à qui le traverse.',
        'A curtain of flame deals 2d4 to whoever crosses it.',
      ),
      illusory(borrowing('barrier', 'protection', 1, ...[1, 2, 3, 4, 5, 6].map(wall))),
    ],
    [
      'flying_carpet',
      text('Tapis volant', 'Flying Carpet'),
      text('Un tapis emporte ses passagers dans les airs.', 'A carpet bears its riders into the air.'),
      only(fly(), 'À lancer sur un tapis.', 'Must be cast on a carpet.'),
    ],
  ],
]);

import { entry } from '@shared/rules/content/data/shorthand';
import { CRITICAL_HITS, LOSSES_OF_CONTROL, type MishapTable } from '@shared/rules/situations/ship-damage';
import { SHIP_IDS } from '@shared/rules/situations/ships';
import { mishapNames } from '@shared/rules/situations/words';
import { joined, text } from '@shared/text/text';
import { term, type Term } from './term';

function wordTable(table: MishapTable): [string, string] {
  const rows = table.map(([most, mishap], index) => {
    const least = (table[index - 1]?.[0] ?? 1) + 1;
    return joined([least === most ? `${most}` : `${least}–${most}`, mishapNames[mishap]], ' ');
  });
  const { fr, en } = joined(rows, text(' ; ', '; '));
  return [fr, en];
}

export const SITUATION_TERMS: Term[] = [
  term(
    entry(
      'chase',
      'Poursuite',
      'Chase',
      'Cinq rounds, ou dix. Chacun manœuvre, tire une carte par succès et Relance, et en garde une. Il faut une carte plus haute que sa cible pour l’attaquer.',
      'Five rounds, or ten. Everybody maneuvers, draws a card per success and raise, and keeps one. It takes a higher card than a target’s to attack it.',
    ),
    'ships action_cards',
    [
      'Manœuvre',
      'Maneuver',
      '+2 si l’on est plus rapide que tous ses adversaires, +4 si on l’est deux fois ; +2 pour une meilleure ascension ; −2 en terrain difficile.',
      '+2 if faster than every opponent, +4 if twice as fast; +2 for a better Climb; −2 in difficult terrain.',
    ],
    [
      '2',
      'Pas d’attaque. Trèfle : jet à −4, ou hors course.',
      'No attack. Club: roll at −4, or be out of the chase.',
    ],
    [
      '3–10',
      'Portée longue, −4. Trèfle : jet à −2, ou collision à mi-vitesse (à pied, 1 Fatigue).',
      'Long range, −4. Club: roll at −2, or collide at half speed (on foot, 1 Fatigue).',
    ],
    [
      'Valet, Dame',
      'Jack, Queen',
      'Portée moyenne, −2. Trèfle : le même jet, sans malus.',
      'Medium range, −2. Club: the same roll, with no penalty.',
    ],
    [
      'Roi, As, Joker',
      'King, Ace, Joker',
      'Portée courte, et corps à corps. Trèfle : pas d’attaque.',
      'Short range, and melee. Club: no attack.',
    ],
  ),
  term(
    entry(
      'ships',
      'Navires',
      'Ships',
      'Des dégâts qui atteignent la Résistance d’un navire demandent un jet au pilote. Chaque Relance est une blessure (−1 aux manœuvres) et un coup critique ; la quatrième est un naufrage.',
      'Damage that reaches a ship’s Toughness calls for a roll from its pilot. Each raise is a wound (−1 to handling) and a critical hit; the fourth wrecks it.',
    ),
    `chase battle ${SHIP_IDS.map((id) => `ships/${id}`).join(' ')}`,
    ['Coup critique, 2d6', 'Critical hit, 2d6', ...wordTable(CRITICAL_HITS)],
    ['Perte de contrôle, 2d6', 'Out of control, 2d6', ...wordTable(LOSSES_OF_CONTROL)],
    [
      'Collision',
      '1d6 par 5 de vitesse, pour le navire et pour chacun à bord, que son Armure protège.',
      '1d6 per 5 of speed, for the ship and for each of those aboard, whom its Armor protects.',
    ],
    [
      'Abordage',
      'Boarding',
      'À portée courte, une manœuvre opposée. Le combat s’engage, avec les équipages.',
      'At short range, an opposed maneuver. A fight follows, with the crews.',
    ],
  ),
  term(
    entry(
      'task',
      'Tâche dramatique',
      'Dramatic task',
      'Réunir cinq succès en cinq rounds, Relances comprises, avant que la voûte cède ou que le rituel s’achève.',
      'Gather five successes in five rounds, raises included, before the vault gives way or the ritual ends.',
    ),
    'action_cards joker',
    [
      'Chaque round',
      'Each round',
      'Une carte, puis un jet, d’ordinaire à −2. Chaque succès et Relance d’un aide donne +1.',
      'A card, then a roll, usually at −2. Each success and raise of a helper gives +1.',
    ],
    ['Trèfle', 'Club', 'Encore −2, et un échec ruine tout.', 'Another −2, and a failure ruins it all.'],
  ),
  term(
    entry(
      'social',
      'Conflit social',
      'Social conflict',
      'Trois rounds de Persuasion opposée. Le gagnant de chacun marque un point par succès et Relance, et l’écart final décide.',
      'Three rounds of opposed Persuasion. The winner of each scores a point per success and raise, and the final margin decides.',
    ),
    'traits/persuasion',
    ['0', 'Rien n’est tranché.', 'Nothing is settled.'],
    ['1–2', 'Le minimum.', 'The least help.'],
    ['3–4', 'Un accord, contre un prix.', 'Agreement, at a price.'],
    ['5+', 'Un plein soutien.', 'Full support.'],
  ),
  term(
    entry(
      'battle',
      'Combat de masse',
      'Mass battle',
      'La plus forte armée a 10 jetons, l’autre en proportion. À chaque round : les héros, les commandants, les pertes, puis le moral.',
      'The stronger army has 10 tokens, the other in proportion. Each round: heroes, commanders, losses, then morale.',
    ),
    'ships karma disciplines/sky_raider disciplines/air_sailor',
    [
      'Héros',
      'Heroes',
      'Un jet d’arme ou de sort. Échec : 4d6 de dégâts. Succès : 3d6, +1 au commandant. Relance : 2d6, +2. Deux : indemne, +2.',
      'A weapon or spell roll. Failure: 4d6 damage. Success: 3d6, +1 to the commander. Raise: 2d6, +2. Two: unhurt, +2.',
    ],
    [
      'Commandants',
      'Commanders',
      'Intellect opposé : +1 par jeton d’avance, +1 à +3 d’artillerie, −1 à −3 pour la position ennemie. Chaque succès et Relance ôte un jeton.',
      'Opposed Smarts: +1 per token ahead, +1 to +3 for artillery, −1 to −3 for the enemy’s position. Each success and raise removes a token.',
    ],
    [
      'Moral',
      'Morale',
      'Âme, à −1 par jeton perdu. Échec : un dernier round. 1 ou moins : déroute.',
      'Spirit, at −1 per token lost. Failure: one last round. 1 or less: rout.',
    ],
    [
      'En plein ciel',
      'In the air',
      'À bord d’un navire aérien, l’Écumeur du ciel et le Navigateur aérien dépensent leur Karma sur tout jet.',
      'Aboard an airship, Sky Raiders and Air Sailors spend Karma on any roll.',
    ],
  ),
  term(
    entry(
      'journey',
      'Voyage',
      'Journey',
      'Le plus lent fait par jour 6,4 km par point d’Allure, moins le terrain. Hors des pays patrouillés, on tire une carte par jour : à partir du Valet, il arrive quelque chose.',
      'The slowest covers 6.4 km a day per point of Pace, less the terrain. Outside patrolled land, draw a card a day: on a Jack or better, something happens.',
    ),
    'ships action_cards traits/survival',
    [
      'Terrain',
      'Collines, forêt, terres désolées, berges : −13 km. Jungle, marais : −26. Montagnes : −38. Jamais moins de 6 km ; qui vole l’ignore.',
      'Hills, forest, wastes, riverbank: −13 km. Jungle, swamp: −26. Mountains: −38. Never under 6 km; fliers ignore it.',
    ],
    [
      'Temps, 2d6',
      'Weather, 2d6',
      '2 tempête (½ étape) ; 3 brouillard, 4–5 pluie (¾) ; 6 couvert ; 7–10 beau ; 11–12 grand vent.',
      '2 storm (½ the distance); 3 fog, 4–5 rain (¾); 6 overcast; 7–10 fair; 11–12 high wind.',
    ],
    [
      'Carte',
      'Card',
      'Trèfle : un obstacle. Cœur : des gens. Carreau : une aubaine. Pique : des ennemis. Joker : deux autres cartes à la fois.',
      'Club: an obstacle. Heart: people. Diamond: good fortune. Spade: enemies. Joker: two more cards at once.',
    ],
  ),
];

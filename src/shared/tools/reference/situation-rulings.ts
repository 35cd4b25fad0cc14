import { entry } from '@shared/rules/content/data/shorthand';
import { shipOfSide } from '@shared/rules/situations/runners';
import { CAMPS, type Situation } from '@shared/rules/situations/schema';
import type { Ruling } from './rulings';

function house(term: string, ...words: Parameters<typeof entry>): Ruling {
  return { ...entry(...words), about: [`terms/${term}`] };
}

/** What we could not check against a source of the Deluxe rules, and what we added to them. */
export const SITUATION_RULINGS: Ruling[] = [
  house(
    'chase',
    'chase_rounds',
    'Le round de poursuite',
    'A round of a chase',
    'On manœuvre avec l’Agilité, l’Équitation ou la Manœuvre aérienne, à −2 si l’on est Secoué ; les Extras font un jet de groupe. Un échec ne donne ni carte ni attaque. Sa propre carte donne la portée, et un Trèfle gardé sa complication. Les fuyards encore en course après le dernier round s’échappent ; sans limite, on joue jusqu’à l’abandon.',
    'Runners maneuver with Agility, Riding or Air Sailing, at −2 when Shaken; Extras make a group roll. A failure gives no card and no attack. One’s own card gives the range, and a kept Club its complication. Quarry still running after the last round escapes; with no limit, it goes on until a side gives up.',
  ),
  house(
    'chase',
    'chase_force',
    'Gêner, et les montures',
    'Forcing, and mounts',
    'Gêner est une manœuvre opposée, avec le malus de portée : −2 à la prochaine manœuvre de la cible, ou un obstacle sur une Relance. L’application garde la plus haute carte sans complication. Une monture sans fiche a une Allure de 10 et court au d8. À l’eau sans bateau, on fait un jet de Natation.',
    'Forcing is an opposed maneuver, with the range penalty: −2 to the target’s next maneuver, or an obstacle on a raise. The app keeps the highest card that brings no complication. A mount with no sheet has Pace 10 and a d8 running die. In the water with no boat, the roll is Swimming.',
  ),
  house(
    'ships',
    'ship_crews',
    'Navires et équipages',
    'Ships and crews',
    'Tous les navires sont de notre invention. La Manœuvre aérienne sert aussi sur le fleuve. Tous agissent sur la carte du pilote, que les Jokers qui savent naviguer aident ; faute de pilote ou de tireur qui le vaille, l’équipage fait un jet de groupe. Tirer coûte −1 par 10 d’écart de vitesse, et l’armure lourde ne cède qu’aux armes lourdes.',
    'Every ship is our own. Air Sailing serves on a river too. All act on the pilot’s card, and Wild Cards who can sail help the pilot; for want of a pilot or a gunner as good, the crew makes a group roll. Shots take −1 per 10 of difference in speed, and Heavy Armor yields only to Heavy Weapons.',
  ),
  house(
    'ships',
    'ship_mishaps',
    'Avaries et abordage',
    'Mishaps and boarding',
    'Une accélération réduite ou une gouverne faussée donne −1 aux manœuvres, moins d’un demi-équipage −2. Une perte de contrôle sans collision donne −1 ou −2 à la suivante. Éperonner et aborder sont des manœuvres opposées, à portée courte. Un éperonnage est une collision pour les deux navires, un naufrage pour tous ceux à bord.',
    'Halved Acceleration or jammed steering gives −1 to handling, and less than half a crew −2. A loss of control with no collision gives −1 or −2 to the next maneuver. Ramming and boarding are opposed maneuvers, at short range. Ramming is a collision for both ships, and a wreck for all aboard.',
  ),
  house(
    'task',
    'task_cards',
    'Les cartes d’une tâche',
    'A task’s cards',
    'Le jet se fait d’ordinaire à −2, et l’on peut l’aider. Une carte par round, tirée d’un paquet complet et sans Atout d’Initiative : un Trèfle ajoute −2, et rater ce jet-là ruine la tâche.',
    'The roll is usually at −2, and others may help. One card a round, from a whole deck and with no initiative Edge: a Club adds −2, and failing that roll ruins the task.',
  ),
  house(
    'social',
    'social_margins',
    'Arguments et écart final',
    'Arguments and the final margin',
    'Un argument fort donne +2, une maladresse −2. Un écart de 0 ne tranche rien ; 1 ou 2 donne le minimum, 3 ou 4 un accord contre un prix, 5 un plein soutien. Si un camp n’a plus personne, on s’en tient au score.',
    'A strong argument gives +2, a blunder −2. A margin of 0 settles nothing; 1 or 2 gives the least help, 3 or 4 agreement at a price, 5 full support. If a side has nobody left, the score stands.',
  ),
  house(
    'battle',
    'battle_feats',
    'Héros et commandants',
    'Heroes and commanders',
    'Un héros dans la mêlée ajoute +1 par Rang après le premier, et l’écart de jetons. Il subit 4d6 sur un échec, 3d6 sur un succès (+1 à son commandant), 2d6 sur une Relance (+2), rien sur deux (+2). Les commandants font un jet opposé d’Intellect, à −2 sans Connaissance (Batailles) ; chaque succès et Relance ôte un jeton.',
    'A hero in the fray adds +1 per Rank after the first, and the token difference. They take 4d6 on a failure, 3d6 on a success (+1 to their commander), 2d6 on a raise (+2), nothing on two (+2). Commanders make an opposed Smarts roll, at −2 without Knowledge (Battles); each success and raise removes a token.',
  ),
  house(
    'battle',
    'battle_morale',
    'Moral et survivants',
    'Morale and survivors',
    'Le moral subit −1 par jeton perdu, et gagne +2 pour une armée sans peur, retranchée ou acculée. Un échec laisse un dernier round avant la retraite ; 1 ou moins, ou plus aucun chef debout, est une déroute. Un jeton perdu revient sur 4+ au d6 pour le vainqueur, 5+ après une retraite, 6 après une déroute.',
    'Morale takes −1 per token lost, and +2 each for an army that is fearless, fortified or cornered. A failure leaves one last round before the retreat; 1 or less, or no leader standing, is a rout. A lost token comes back on a d6 of 4+ for the victor, 5+ after a retreat, 6 after a rout.',
  ),
  house(
    'journey',
    'journey_days',
    'La journée de voyage',
    'A day’s travel',
    'On marche huit heures, à partir de 8 h ; passé 14 h, on attend le lendemain. Le temps se tire à 2d6 : la pluie et le brouillard ôtent un quart de l’étape, la tempête la moitié. Un navire dont la vitesse a été réduite de moitié fait des demi-étapes jusqu’à sa réparation. Le classement des terrains est le nôtre. Qui est à terre est porté à l’allure la plus lente. Hors d’un navire, la guérison naturelle est à −2.',
    'A day’s march is eight hours, from 8:00; after 14:00, the party waits for the morning. Weather is 2d6: rain and fog take a quarter off the day’s distance, a storm half. A ship whose speed has been halved makes half the distance until it is repaired. The grading of terrains is ours. Whoever is down is carried at the slowest pace. Except aboard a ship, natural healing is at −2.',
  ),
  house(
    'journey',
    'journey_cards',
    'Ce qui arrive en route',
    'What happens on the way',
    'Un Joker combine deux autres cartes. Un obstacle demande au guide un jet de Survie, ou de Manœuvre aérienne à bord : un échec coûte la journée. Les ennemis sont tirés parmi les créatures du bestiaire qui vivent là.',
    'A Joker combines two more cards. An obstacle asks the guide for a Survival roll, or Air Sailing aboard: a failure costs the day. Enemies are drawn from the creatures of the bestiary that live there.',
  ),
];

/** The pages of the rules that a situation is played by. */
export function pagesOf(plan: Situation): string[] {
  const sails = plan.kind === 'chase' && CAMPS.some((side) => shipOfSide(plan, side));
  return [`terms/${plan.kind}`, ...(sails ? ['terms/ships'] : [])];
}

export function houseValuesOf(plan: Situation): Ruling[] {
  return SITUATION_RULINGS.filter(({ about }) => pagesOf(plan).includes(about[0]!));
}

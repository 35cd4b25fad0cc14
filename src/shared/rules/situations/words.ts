import { counted, say, text, type Text } from '@shared/text/text';
import type { Camp, Chase, Happening, SituationEnd, SituationKind, Weather } from './schema';

export const situationNames: Record<SituationKind, Text> = {
  chase: text('Poursuite', 'Chase'),
  task: text('Tâche dramatique', 'Dramatic task'),
  social: text('Conflit social', 'Social conflict'),
  battle: text('Combat de masse', 'Mass battle'),
  journey: text('Voyage', 'Journey'),
};

export const campNames: Record<Camp, Text> = {
  heroes: text('Héros', 'Heroes'),
  foes: text('Adversaires', 'Foes'),
};

export const modeNames: Record<Chase['mode'], Text> = {
  foot: text('À pied', 'On foot'),
  mounted: text('En selle', 'Mounted'),
  air: text('Dans les airs', 'In the air'),
  river: text('Sur le fleuve', 'On the river'),
};

export const lengthNames: Record<Chase['length'], Text> = {
  standard: text('5 rounds', '5 rounds'),
  extended: text('10 rounds', '10 rounds'),
  dogfight: text('Sans limite', 'No limit'),
};

export const weatherNames: Record<Weather, Text> = {
  fair: text('Beau temps', 'Fair'),
  overcast: text('Ciel couvert', 'Overcast'),
  wind: text('Grand vent', 'High wind'),
  rain: text('Pluie', 'Rain'),
  fog: text('Brouillard', 'Fog'),
  storm: text('Tempête', 'Storm'),
};

export const happeningNames: Record<Happening['suit'], Text> = {
  clubs: text('Obstacle', 'Obstacle'),
  hearts: text('Rencontre', 'People'),
  diamonds: text('Aubaine', 'Good fortune'),
  spades: text('Ennemis', 'Enemies'),
};

export const chaseMoveNames = {
  force: text('Gêner', 'Force'),
  ram: text('Éperonner', 'Ram'),
  board: text('Aborder', 'Board'),
};

export const rollNames = {
  maneuver: text('Manœuvre', 'Maneuver'),
  complication: text('Complication', 'Complication'),
  evasion: text('Dégagement', 'Evasion'),
  control: text('Garder le contrôle', 'Keep control'),
  collision: text('Collision', 'Collision'),
  bruises: text('Contusions', 'Bruises'),
  plea: text('Plaidoyer', 'Plea'),
  feat: text('Fait d’armes', 'Feat of arms'),
  fray: text('Mêlée', 'The fray'),
  command: text('Commandement', 'Command'),
  morale: text('Moral', 'Morale'),
  obstacle: text('Passer l’obstacle', 'Get past the obstacle'),
  announced: text('Dégâts', 'Damage'),
};

export const partNames = {
  difficulty: text('Difficulté', 'Difficulty'),
  club: text('Trèfle', 'Club'),
  strongArgument: text('Argument fort', 'Strong argument'),
  blunder: text('Maladresse', 'Blunder'),
  unschooled: text('Sans Connaissance (Batailles)', 'No Knowledge (Battles)'),
  rank: text('Rang', 'Rank'),
  tokens: text('Écart de jetons', 'Token difference'),
  artillery: text('Artillerie', 'Artillery'),
  enemyGround: text('Position ennemie', 'Enemy position'),
  tactics: text('Plan de bataille', 'Battle plan'),
  feats: text('Faits d’armes', 'Feats of arms'),
  losses: text('Jetons perdus', 'Tokens lost'),
  fearless: text('Sans peur', 'Fearless'),
  fortified: text('Retranchée', 'Fortified'),
  cornered: text('Acculée', 'Cornered'),
  crew: text('Équipage', 'Crew'),
  shaken: text('Secoué', 'Shaken'),
  hull: text('Blessures du navire', 'Ship’s wounds'),
  sluggish: text('Accélération réduite', 'Acceleration halved'),
  steering: text('Gouverne faussée', 'Steering jammed'),
  shortHanded: text('Équipage décimé', 'Short-handed'),
  faster: text('Plus rapide', 'Faster'),
  climb: text('Meilleure ascension', 'Better Climb'),
  difficult: text('Terrain difficile', 'Difficult terrain'),
  hampered: text('Gêné', 'Thrown off'),
  shipArmor: text('Armure du navire', 'Ship’s Armor'),
  range: text('Portée', 'Range'),
  relativeSpeed: text('Vitesse relative', 'Relative speed'),
};

export const mishapNames = {
  scratch: text('une éraflure, sans autre suite', 'a scrape, and nothing worse'),
  sluggish: text('accélération réduite de moitié', 'Acceleration halved'),
  slowed: text('vitesse réduite de moitié', 'Top Speed halved'),
  steering: text('gouverne faussée', 'steering jammed'),
  holed: text('coque percée', 'hull holed'),
  hand_lost: text('un membre d’équipage est fauché', 'a hand is cut down'),
  passenger_hit: text('quelqu’un est touché à bord', 'somebody aboard is hit'),
  weapon_lost: text('une arme est détruite', 'a weapon is destroyed'),
  wrecked: text('la quille se brise', 'the keel breaks'),
  goes_down: text('naufrage', 'wrecked'),
  glances: text('le coup ricoche sur l’armure lourde', 'the blow glances off Heavy Armor'),
  rolls_over: text(
    'tonneau, avec collision et une arme perdue',
    'rolls over, with a collision and a weapon lost',
  ),
  spins: text('tête-à-queue, −2 à la prochaine manœuvre', 'spins, −2 to the next maneuver'),
  skids: text('embardée, −1 à la prochaine manœuvre', 'skids, −1 to the next maneuver'),
  slips: text('dérive, −2 à la prochaine manœuvre', 'slips, −2 to the next maneuver'),
  flips: text('culbute, avec collision', 'flips, with a collision'),
};
export type Mishap = keyof typeof mishapNames;

const SUCCESS = [text('succès', 'success'), text('succès', 'successes')] as const;

export const stepWords = {
  round: (round: number): Text => text(`Round ${round}`, `Round ${round}`),
  day: (day: number): Text => text(`Jour ${day}`, `Day ${day}`),
  deal: text('Laisser l’application tirer', 'Let the app deal'),
  cardDrawn: text('Carte tirée', 'Card drawn'),
  cardKept: (runner: Text | string, cards: number): Text =>
    cards > 1
      ? text(
          `${say(runner, 'fr')} tire ${cards} cartes, et garde`,
          `${say(runner, 'en')} draws ${cards} cards, and keeps`,
        )
      : text(`${say(runner, 'fr')} tire une carte`, `${say(runner, 'en')} draws a card`),
  complications: text('Complications', 'Complications'),
  finish: text('Fin de la course', 'End of the run'),
  commanders: text('Aux commandants', 'Commanders roll'),
  survivors: text('Compter les survivants', 'Count the survivors'),
  holds: text('L’armée tient', 'The army holds'),
  givesWay: text('Elle cède : un dernier round', 'It gives way: one last round'),
  routs: text('Déroute', 'Rout'),
  setOut: text('Partir', 'Set out'),
  travelOn: text('Continuer la route', 'Travel on'),
  ruinAtStake: text('Un échec ruine tout', 'Failure ruins it all'),
  crashAtStake: text('Un échec met hors course', 'Failure ends the run'),
  dayAtStake: text('Un échec coûte la journée', 'Failure costs the day'),
  toBeat: (total: number): Text => text(`À battre : ${total}`, `To beat: ${total}`),
  /** The players see it, so it does not give the rival's total. */
  margin(margin: number): Text {
    const { fr, en } = counted(Math.abs(margin), ...SUCCESS);
    if (margin === 0) return text('Personne ne marque', 'Nobody scores');
    return margin > 0 ? text(fr, en) : text(`${fr} à l’adversaire`, `${en} to the rival`);
  },
};

/** As the heroes see it: when they prevail or nobody does, and when their rivals do. */
const OUTCOMES: Record<SituationEnd['how'], [Text, Text?]> = {
  escaped: [
    text('Les héros s’échappent', 'The heroes get away'),
    text('Les fuyards s’échappent', 'The quarry gets away'),
  ],
  caught: [
    text('Les fuyards sont pris', 'The quarry is caught'),
    text('Les héros sont pris', 'The heroes are caught'),
  ],
  boarded: [
    text('Les héros abordent', 'The heroes board'),
    text('Les héros sont abordés', 'The heroes are boarded'),
  ],
  done: [text('Réussite', 'Success')],
  ruined: [text('Désastre', 'Disaster')],
  late: [text('Trop tard', 'Too late')],
  undecided: [text('Rien n’est tranché', 'Undecided')],
  grudging: [
    text('Les héros obtiennent le minimum', 'The heroes get the least help'),
    text('Leurs rivaux obtiennent le minimum', 'Their rivals get the least help'),
  ],
  bargain: [
    text('Accord pour les héros, contre un prix', 'The heroes win, at a price'),
    text('Accord pour leurs rivaux, contre un prix', 'Their rivals win, at a price'),
  ],
  support: [
    text('Plein soutien aux héros', 'Full support for the heroes'),
    text('Plein soutien à leurs rivaux', 'Full support for their rivals'),
  ],
  retreat: [
    text('L’ennemi bat en retraite', 'The enemy retreats'),
    text('Les héros battent en retraite', 'The heroes retreat'),
  ],
  rout: [
    text('L’ennemi est en déroute', 'The enemy is routed'),
    text('Les héros sont en déroute', 'The heroes are routed'),
  ],
  arrived: [text('Arrivée à destination', 'Journey’s end')],
  fought: [text('On en vient aux armes', 'It comes to blows')],
  dropped: [text('On en reste là', 'Left unfinished')],
};

export function wordSituationEnd({ how, winner }: SituationEnd): Text {
  const [ours, theirs = ours] = OUTCOMES[how];
  return winner === 'foes' ? theirs : ours;
}

export const situationRefusals = {
  nobody: {
    heroes: text('Il faut au moins un héros debout.', 'It takes at least one hero on their feet.'),
    foes: text('Il faut au moins un adversaire debout.', 'It takes at least one foe on their feet.'),
  },
  none: text('Aucune situation n’est en cours ici.', 'No situation is under way here.'),
  underWay: text('Terminez d’abord ce qui est en cours.', 'End what is under way first.'),
  noTurns: text(
    'Une situation avance par étapes, pas par tours.',
    'A situation goes by steps, not by turns.',
  ),
  noMove: text('Cette action n’est plus possible ce round.', 'That can no longer be done this round.'),
  noShip: text('Ce camp n’a pas de navire en état.', 'That side has no sound ship.'),
  noEnemy: text('Aucun ennemi n’est en vue.', 'No enemy is in sight.'),
};

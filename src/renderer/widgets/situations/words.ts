import type { Range } from '@shared/rules/situations/chase';
import { text, type Text } from '@shared/text/text';

export const starterNames = {
  foot: text('Poursuite à pied', 'Chase on foot'),
  mounted: text('Poursuite en selle', 'Mounted chase'),
  air: text('Poursuite aérienne', 'Airship chase'),
  river: text('Poursuite sur le fleuve', 'Riverboat chase'),
};

export const chaseRangeNames: Record<Range, Text> = {
  short: text('Portée courte', 'Short range'),
  medium: text('Portée moyenne −2', 'Medium range −2'),
  long: text('Portée longue −4', 'Long range −4'),
};

export const situationWords = {
  situation: text('Situation', 'Situation'),
  improvise: text('Improviser', 'Improvise'),
  backTo: (name: string): Text => text(`Revenir à « ${name} »`, `Back to “${name}”`),
  start: text('Commencer', 'Start'),
  again: text('Rejouer', 'Play again'),
  resume: text('Reprendre', 'Resume'),
  next: text('Suite', 'Next'),
  paused: text('En pause', 'Paused'),
  end: text('Terminer', 'End'),
  pause: text('Mettre en pause', 'Pause'),
  plainFight: text('En faire un simple combat', 'Make it a plain fight'),
  fight: text('En venir aux armes', 'Turn into a fight'),
  board: text('À l’abordage', 'Fight on deck'),
  fightThem: text('Combattre', 'Fight them'),
  fighting: text('Le combat est engagé.', 'The fight is on.'),
  toTheFight: text('Aller au combat', 'Go to the fight'),
  house: text('Valeurs maison', 'House values'),
  rules: text('Lire la règle', 'Read the rule'),
  cast: text('Participants', 'Who takes part'),
  against: text('contre', 'against'),
  odds: text('Chances', 'Odds'),
  working: text('Calcul des chances…', 'Working out the odds…'),
  exact: text('exactes, sans Karma', 'exact, with no Karma'),
  simulated: (runs: number): Text =>
    text(`sur ${runs} parties simulées, sans Karma`, `over ${runs} simulated runs, with no Karma`),
  ablest: text('Le plus doué', 'The ablest'),
  byDefault: text('(d’office)', '(default)'),
  cardHint: text(
    'Tapez par exemple : dco, 10p, 7ca, at, joker.',
    'Type, for example: qh, 10s, 7d, ac, joker.',
  ),
  otherCard: text('Changer de carte', 'Change the card'),
  roundOf: (round: number, last: number | null): Text => {
    const figures = last ? `${round} / ${last}` : `${round}`;
    return text(`Round ${figures}`, `Round ${figures}`);
  },
};

export const chaseWords = {
  mode: text('Allure', 'How'),
  quarry: text('Qui fuit', 'Who flees'),
  length: text('Durée', 'Length'),
  ships: { heroes: text('Navire des héros', 'Heroes’ ship'), foes: text('Navire adverse', 'Foes’ ship') },
  noShip: text('Aucun', 'None'),
  pilot: text('Pilote', 'Pilot'),
  flees: text('Fuit', 'Flees'),
  pursues: text('Poursuit', 'Pursues'),
  out: text('Hors course', 'Out'),
  awaitsCard: text('Attend sa carte', 'Awaits a card'),
  repair: text('Réparer', 'Repair'),
  wounds: (wounds: number): Text => text(`Blessures ${wounds}/3`, `Wounds ${wounds}/3`),
  noAttack: text('Pas d’attaque', 'No attack'),
  speed: (speed: number): Text => text(`Vitesse ${speed}`, `Speed ${speed}`),
  crew: (left: number, full: number): Text => text(`Équipage ${left}/${full}`, `Crew ${left}/${full}`),
  steers: (name: string): Text => text(`${name} à la barre`, `${name} at the helm`),
  keep: (card: Text): Text => text(`Garder : ${card.fr}`, `Keep: ${card.en}`),
  damage: text('Autres dégâts au navire', 'Other damage to the ship'),
  total: text('Total des dégâts', 'Damage total'),
  apply: text('Appliquer', 'Apply'),
};

export const taskWords = {
  trait: text('Trait', 'Trait'),
  modifier: text('Modificateur', 'Modifier'),
  successes: text('Succès', 'Successes'),
  rounds: text('Rounds', 'Rounds'),
  lead: text('Qui agit', 'Who acts'),
  helpers: text('Qui aide', 'Who helps'),
};

export const socialWords = {
  speakers: {
    heroes: text('Parle pour les héros', 'Speaks for the heroes'),
    foes: text('Parle contre eux', 'Speaks against them'),
  },
  merit: text('Prochain argument', 'Next argument'),
  merits: [text('Maladroit −2', 'Blunder −2'), text('Banal', 'Plain'), text('Fort +2', 'Strong +2')],
  even: text('égalité', 'even'),
};

export const battleWords = {
  troops: text('Effectif', 'Troops'),
  ground: text('Position', 'Position'),
  commander: text('Commandant', 'Commander'),
  aboard: text('À bord de navires aériens', 'Aboard airships'),
  aboardHint: text(
    'L’Écumeur du ciel et le Navigateur aérien peuvent dépenser du Karma sur tout jet.',
    'Sky Raiders and Air Sailors may spend Karma on any roll.',
  ),
  champions: text('Dans la mêlée', 'In the fray'),
  tokens: text('Jetons', 'Tokens'),
  wavering: text('Cède : dernier round', 'Breaking: last round'),
};

export const journeyWords = {
  km: text('Distance (km)', 'Distance (km)'),
  terrain: text('Terrain', 'Terrain'),
  means: text('Moyen', 'By'),
  patrolled: text('Pays patrouillé', 'Patrolled land'),
  patrolledHint: text('Aucune carte n’est tirée.', 'No card is drawn.'),
  guide: text('Guide', 'Guide'),
  way: text('Chemin parcouru', 'Way covered'),
  pace: (km: number): Text => text(`${km} km par jour de beau temps`, `${km} km on a fair day`),
  delayed: text('Journée perdue', 'Day lost'),
  fought: text('Combat livré', 'Fought'),
};

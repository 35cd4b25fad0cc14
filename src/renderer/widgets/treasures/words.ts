import { counted, text, type Text } from '@shared/text/text';

export const treasureWords = {
  generateOne: text('Générer un trésor', 'Generate a treasure'),
  create: text('Nouveau trésor', 'New treasure'),
  blank: text('Trésor vierge', 'Blank treasure'),
  ordinary: text('Objet ordinaire à enchanter', 'Ordinary item to enchant'),
  newName: text('Nouveau trésor', 'New treasure'),
  newOrdinaryName: text('Objet ordinaire', 'Ordinary item'),
  sample: (name: Text): Text => text(`Modèle : ${name.fr}`, `Template: ${name.en}`),
  none: text('Aucun trésor pour l’instant', 'No treasures yet'),
  noneHint: text(
    'Un trésor est une échelle de secrets : chaque Rang pose une question, et sa réponse éveille un pouvoir.',
    'A treasure is a ladder of secrets: each Rank asks a question, and its answer wakes a power.',
  ),
  withHeroes: text('Aux mains des héros', 'With the heroes'),
  elsewhere: text('À découvrir', 'Yet to be found'),
  nobody: text('Personne', 'Nobody'),
  wield: text('Prendre en main', 'Wield'),
  stowed: text('Rangé (sans effet)', 'Stowed (no effect)'),
  views: text('Vues du trésor', 'Views of the treasure'),
  design: text('Conception', 'Design'),
  worth: text('Que vaut-il ?', 'What is it worth?'),
  play: text('Découverte et filaments', 'Discovery and threads'),
  enchanting: text('Enchantement', 'Enchanting'),
  card: text('Carte des joueurs', 'Players’ card'),
  base: text('Objet de base', 'Base item'),
  otherItem: text('Autre objet', 'Other item'),
  noun: text('Nature', 'What it is'),
  nounHint: text('Anneau, cape…', 'Ring, cloak…'),
  otherWeapon: text('Autre arme', 'Other weapon'),
  otherArmor: text('Autre armure', 'Other armor'),
  knownAs: text('Les joueurs l’appellent', 'The players call it'),
  knownAsHint: text('Tant qu’ils ignorent son nom', 'Until they learn its name'),
  lookHint: text('Ce que chacun voit', 'What anyone can see'),
  legendHint: text('Ce qu’on en raconte', 'What people say of it'),
  giveOne: text('Recevoir un trésor', 'Receive a treasure'),
  handOver: text('Remettre à…', 'Hand to…'),
  carriesNone: text('Ne porte aucun trésor.', 'Carries no treasure.'),
  notCarried: text('N’est plus entre ses mains', 'No longer in their hands'),
  threadsHeld: (count: number, most: number): Text =>
    text(`Filaments : ${count} sur ${most}`, `Threads: ${count} of ${most}`),
};

const POINT = [text('point', 'point'), text('points', 'points')] as const;

export const ladderWords = {
  ranks: text('Rangs', 'Ranks'),
  budget: text('Budget', 'Budget'),
  spent: (spent: number, total: number): Text => text(`${spent} PL sur ${total}`, `${spent} of ${total} LP`),
  carried: (points: number): Text => text(`${points} PL en réserve`, `${points} LP carried up`),
  unspent: (points: number): Text => text(`${points} PL sans emploi`, `${points} LP unspent`),
  over: (points: number): Text => text(`${points} PL de trop`, `${points} LP over`),
  overspent: (rank: number, points: number): Text => {
    const excess = counted(points, ...POINT);
    return text(
      `Au Rang ${rank}, les pouvoirs coûtent ${excess.fr} de Légende de trop. Le trésor fonctionne quand même.`,
      `At Rank ${rank} the powers are ${excess.en} over budget. The treasure still works.`,
    );
  },
  rule: text(
    'Chaque Rang apporte un point de Légende (PL). Ce qui n’est pas dépensé passe au Rang suivant.',
    'Each Rank brings one Legend point (LP). What is not spent goes up to the next Rank.',
  ),
  addRank: text('Ajouter un Rang', 'Add a Rank'),
  earlier: text('Avancer ce Rang', 'Move this Rank earlier'),
  later: text('Reculer ce Rang', 'Move this Rank later'),
  removeRank: text('Retirer ce Rang', 'Remove this Rank'),
  drag: text('Faites glisser pour réordonner', 'Drag to reorder'),
  woven: text('Tissé', 'Woven'),
  dormant: text('Pas encore enchanté', 'Not enchanted yet'),
  questionHint: text('Que faut-il apprendre ?', 'What must be learnt?'),
  answerHint: text('La vérité, connue de vous seul', 'The truth, known only to you'),
  leadHint: text('Un lieu, un témoin, un livre…', 'A place, a witness, a book…'),
  link: text('Lier un personnage ou une note', 'Link a character or a note'),
  removeDeed: text('Retirer le haut fait', 'Remove the deed'),
  deedHint: text('Ce que le porteur doit accomplir', 'What the bearer must do'),
  waivesKarma: text('Dispense du Karma', 'Waives the Karma'),
  powers: text('Pouvoirs', 'Powers'),
  ofItem: text('Propres à l’objet', 'Of the item'),
  powerActions: (power: Text): Text => text(`Actions : ${power.fr}`, `Actions: ${power.en}`),
  toRank: (rank: number): Text => text(`Passer au Rang ${rank}`, `Move to Rank ${rank}`),
  choice: text('S’applique à', 'Applies to'),
};

const FINDING_NAMES = {
  questions: text('connaît la question', 'knows the question'),
  answers: text('connaît la réponse', 'knows the answer'),
  deeds: text('a accompli le haut fait', 'has done the deed'),
};

export const discoveryWords = {
  title: text('Qui sait quoi', 'Who knows what'),
  everyone: text('Tout le groupe', 'Whole party'),
  finding: (who: Text, finding: keyof typeof FINDING_NAMES, rank: number): Text =>
    text(
      `${who.fr} ${FINDING_NAMES[finding].fr} du Rang ${rank}`,
      `${who.en} ${FINDING_NAMES[finding].en} of Rank ${rank}`,
    ),
  other: text('Autre personnage', 'Another character'),
  noRank: text('Ajoutez d’abord un Rang dans l’onglet Conception.', 'First add a Rank on the Design tab.'),
  noBearer: text(
    'Choisissez un porteur : lui seul peut étudier l’objet et y tisser un filament.',
    'Choose a bearer: only they can study the item and weave a thread to it.',
  ),
  history: text('Histoire des objets', 'Item History'),
  student: text('Qui l’étudie', 'Who studies it'),
  weeks: text('Semaines', 'Weeks'),
  share: text('Le dire au groupe', 'Tell the party'),
  identify: text('Identifier (1 Karma)', 'Identify (1 Karma)'),
  identifyAnyway: text('Identifier quand même', 'Identify anyway'),
  questions: (count: number): Text =>
    counted(count, text('question', 'question'), text('questions', 'questions')),
  leads: text('Pistes ouvertes', 'Open leads'),
  noLeads: text('Aucune piste ouverte', 'No open leads'),
  seeTreasures: text('Voir les trésors', 'See the treasures'),
  noLeadsHint: text(
    'Donnez un trésor à un héros, et ses secrets viendront ici.',
    'Give a hero a treasure, and its secrets will show here.',
  ),
  settled: {
    answer: text('Réponse trouvée', 'Answer found'),
    deed: text('Haut fait accompli', 'Deed done'),
  },
  moreLeads: (count: number): Text => text(`Voir les ${count} autres`, `Show ${count} more`),
};

export const threadWords = {
  of: (name: string): Text => text(`Filament : ${name}`, `Thread: ${name}`),
  none: text('Pas de filament', 'No thread'),
  aim: text('Rang visé', 'Rank aimed at'),
  weave: (rank: number, karma: number): Text =>
    text(`Tisser au Rang ${rank} (${karma} Karma)`, `Weave to Rank ${rank} (${karma} Karma)`),
  weaveAnyway: text('Tisser quand même', 'Weave anyway'),
  break: text('Rompre le filament', 'Break the thread'),
  breakHint: text(
    'Il faudra attendre 24 heures pour le rattacher.',
    'It cannot be attached again for 24 hours.',
  ),
  complete: text('Le filament atteint le dernier Rang.', 'The thread reaches the last Rank.'),
  karma: (points: number): Text => text(`${points} Karma en réserve`, `${points} Karma in hand`),
};

export const treasureCardWords = {
  knownBy: text('Selon ce que sait', 'As known by'),
  nameKnown: text('Son nom est connu', 'Its name is known'),
  legendKnown: text('Sa légende est connue', 'Its legend is known'),
  hint: text(
    'La carte montre les questions et les réponses apprises, le haut fait avec sa réponse, et les pouvoirs une fois tissés.',
    'The card shows the questions and answers learnt, a deed with its answer, and powers once they are woven.',
  ),
  unanswered: text('Réponse inconnue', 'Answer unknown'),
  done: text('accompli', 'done'),
};

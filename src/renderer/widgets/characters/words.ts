import { counted, text, type Text } from '@shared/text/text';

export const listWords = {
  title: text('Personnages', 'Characters'),
  groups: { hero: text('Héros', 'Heroes'), npc: text('PNJ', 'NPCs'), template: text('Modèles', 'Templates') },
  create: text('Nouveau personnage', 'New character'),
  generate: text('Générer un PNJ', 'Generate an NPC'),
  build: text('Créer un héros', 'Build a hero'),
  type: text('Saisir une fiche existante', 'Type in an existing sheet'),
  bestiary: text('Puiser dans le bestiaire', 'Add from the bestiary'),
  block: text('Écrire un profil libre', 'Write a free stat block'),
  import: text('Importer un profil', 'Import a stat block'),
  newHero: text('Nouveau héros', 'New hero'),
  newCreature: text('Nouvelle créature', 'New creature'),
  filter: text('Filtrer', 'Filter'),
  empty: text('Aucun personnage pour l’instant', 'No characters yet'),
  emptyHint: text(
    'Créez les héros de vos joueurs, saisissez leurs fiches ou générez un PNJ en une touche.',
    'Build your players’ heroes, type in their sheets, or generate an NPC with one key.',
  ),
  gone: text('Ce personnage n’est plus dans la campagne.', 'This character is no longer in the campaign.'),
};

export const pageWords = {
  ownOccupation: (name: string): Text => text(`Garder « ${name} »`, `Keep “${name}”`),
  passion: text('Passion', 'Passion'),
  attitude: text('Attitude', 'Attitude'),
  sections: text('Parties de la fiche', 'Parts of the sheet'),
  sheet: text('Fiche', 'Sheet'),
  creation: text('Création', 'Creation'),
  typed: text('Saisie', 'Typed sheet'),
  block: text('Profil', 'Stat block'),
  advance: text('Progression', 'Advancement'),
  story: text('Portrait', 'Story'),
  role: text('Statut', 'Standing'),
  gender: text('Genre', 'Gender'),
  unsaid: text('Non précisé', 'Unsaid'),
  history: text('Histoire personnelle', 'Personal history'),
  historyHint: text(
    'D’où vient ce personnage, et qu’a-t-il laissé derrière lui ?',
    'Where does this character come from, and what did they leave behind?',
  ),
  export: text('Exporter…', 'Export…'),
  faults: (count: number): Text =>
    counted(count, text('écart aux règles', 'rule broken'), text('écarts aux règles', 'rules broken')),
  todos: (count: number): Text =>
    counted(count, text('choix à faire', 'choice left'), text('choix à faire', 'choices left')),
  allLegal: text('Complet et conforme aux règles.', 'Complete, and within the rules.'),
  neverForbids: text(
    'Rien n’est interdit : le MJ a le dernier mot.',
    'Nothing is forbidden: the GM has the last word.',
  ),
};

export const generatorWords = {
  title: text('Générateur de PNJ', 'NPC generator'),
  reroll: text('Relancer', 'Reroll'),
  keep: (count: number): Text =>
    count > 1 ? text(`Garder les ${count}`, `Keep all ${count}`) : text('Garder', 'Keep'),
  keepAndGo: text('Garder et continuer', 'Keep and go on'),
  kept: (names: string): Text => text(`Dans la campagne : ${names}.`, `Added to the campaign: ${names}.`),
  occupation: text('Métier', 'Occupation'),
  nonAdept: text('Non-adepte', 'Non-adept'),
  standing: text('Importance', 'Weight'),
  band: text('Bande', 'Band'),
  members: text('Membres de la bande', 'Members of the band'),
  seed: text('Graine', 'Seed'),
  earlier: text('Tirages récents', 'Recent draws'),
  build: text('Traits et équipement', 'Traits and gear'),
  bandOf: (name: string): Text => text(`Bande : ${name}`, `${name}’s band`),
};

export const sheetEditorWords = {
  add: {
    talents: text('Talent', 'Talent'),
    edges: text('Atout', 'Edge'),
    hindrance: text('Handicap', 'Hindrance'),
    spell: text('Sort', 'Spell'),
    discipline: text('Autre discipline', 'Further discipline'),
    ability: text('Capacité', 'Ability'),
    attack: text('Attaque', 'Attack'),
    special: text('Règle en texte libre', 'Free-text rule'),
    otherSkill: text('Autre compétence', 'Other skill'),
  },
  addKnowledge: text('Ajouter une Connaissance', 'Add a Knowledge'),
  knowledgeHint: text('Langue, art, savoir… puis Entrée', 'Language, craft, lore… then Enter'),
  choiceFor: (name: Text): Text => text(`${name.fr} : pour quoi ?`, `${name.en}: for what?`),
  detail: (name: string): Text => text(`Précision : ${name}`, `Detail: ${name}`),
  detailHint: text('précision', 'detail'),
  kind: text('Origine', 'Origin'),
  granted: text('Acquis d’office', 'Granted'),
  otherLists: text('Autres disciplines', 'Other disciplines'),
  typedHint: text(
    'Recopiez la fiche telle qu’elle est aujourd’hui, sans refaire son histoire. Ce qui vient de la race et de la discipline s’ajoute tout seul.',
    'Copy the sheet as it stands today, without replaying its history. What comes with the race and the discipline is added for you.',
  ),
  unspent: text('Points en réserve', 'Unspent points'),
  totals: text('Valeurs dérivées', 'Derived statistics'),
  totalsHint: text('Calculées, à moins que vous ne les fixiez.', 'Worked out, unless you state them.'),
  workOut: (name: string): Text => text(`Recalculer : ${name}`, `Work out again: ${name}`),
  horror: text('Horreur ou création d’Horreur', 'Horror or Horror construct'),
  circle: text('Cercle (0 : sans Karma)', 'Circle (0: no Karma)'),
  noRace: text('Aucune', 'None'),
  newAttack: text('Morsure', 'Bite'),
  damage: text('Dégâts', 'Damage'),
  damageError: text('Écrivez par exemple For+d6, ou 2d6+1.', 'Write, for example, Str+d6 or 2d6+1.'),
  shortRange: text('Portée courte', 'Short range'),
  rule: text('Règle', 'Rule'),
};

export const advanceWords = {
  xp: text('Expérience', 'Experience'),
  toNext: (xp: number, circle: number): Text =>
    text(`Cercle ${circle} dans ${xp} XP`, `Circle ${circle} in ${xp} XP`),
  nextCircle: text('Cercle suivant', 'Next Circle'),
  spendingAt: text('Cercle des achats', 'Circle of the purchases'),
  buyAt: (circle: number): Text => text(`Acheter au Cercle ${circle}`, `Buy at Circle ${circle}`),
  circle: (circle: number): Text => text(`Cercle ${circle}`, `Circle ${circle}`),
  timeline: text('Légende', 'Ledger'),
  opening: text('Fiche saisie', 'Typed-in sheet'),
  saved: text('Rien d’acheté.', 'Nothing bought.'),
  gift: text('offert', 'gift'),
  takeBack: (name: string): Text => text(`Reprendre : ${name}`, `Take back: ${name}`),
  trainingFor: (rank: Text): Text =>
    text(`Entraînement pour le Rang de ${rank.fr}`, `Training for the Rank of ${rank.en}`),
  trainingHint: text(
    '40 heures en un mois, auprès d’un adepte de sa discipline et d’un Cercle plus élevé.',
    '40 hours within a month, under an adept of the same discipline and a higher Circle.',
  ),
  hours: text('Heures', 'Hours'),
  until: (date: Text): Text => text(`À achever avant le ${date.fr}.`, `To be finished by ${date.en}.`),
  teacher: text('Instructeur', 'Instructor'),
  anyTeacher: text('Hors de la campagne', 'Outside the campaign'),
  day: text('Une journée (8 h)', 'One day (8 h)'),
  finish: text('Achever l’entraînement', 'Finish the training'),
  ghost: text('Invoquer un maître fantôme', 'Call a ghost master'),
  ghostHint: text(
    'Une pièce d’orichalque et un jet d’Âme. Une nuit réussie compte pour 8 heures (valeur maison).',
    'One orichalcum piece and a Spirit roll. A successful night counts for 8 hours (house value).',
  ),
  noOrichalcum: text(
    'Sa bourse n’a pas d’orichalque : la pièce sera due.',
    'There is no orichalcum in the purse: the piece will be owed.',
  ),
};

import { text, type Text } from '@shared/text/text';

export const injuryNames = {
  groin: text('Blessure à l’aine', 'Groin injury'),
  arm: text('Bras inutilisable', 'Useless arm'),
  agility: text('Os brisés', 'Broken bones'),
  vigor: text('Entrailles meurtries', 'Battered guts'),
  strength: text('Muscles déchirés', 'Torn muscles'),
  leg: text('Jambe estropiée', 'Crippled leg'),
  scar: text('Cicatrice hideuse', 'Hideous scar'),
  eye: text('Œil crevé', 'Lost eye'),
  smarts: text('Lésion au cerveau', 'Brain damage'),
  fright_mark: text('Marque de la terreur', 'Mark of fear'),
  minor_phobia: text('Phobie mineure', 'Minor Phobia'),
  major_phobia: text('Phobie majeure', 'Major Phobia'),
};

export const statusNames = {
  fit: text('Valide', 'Fit'),
  incapacitated: text('État critique', 'Incapacitated'),
  bleeding: text('Hémorragie', 'Bleeding out'),
  dead: text('Mort', 'Dead'),
  fled: text('En fuite', 'Fled'),
};

export const fatigueNames = [
  text('Reposé', 'Rested'),
  text('Fatigué', 'Fatigued'),
  text('Épuisé', 'Exhausted'),
  text('Effondré', 'Collapsed'),
];

export const attitudeNames = {
  hostile: text('Hostile', 'Hostile'),
  uncooperative: text('Non coopératif', 'Uncooperative'),
  neutral: text('Neutre', 'Neutral'),
  friendly: text('Amical', 'Friendly'),
  helpful: text('Serviable', 'Helpful'),
};

export const lightNames = {
  bright: text('Pleine lumière', 'Full light'),
  dim: text('Obscurité légère', 'Dim light'),
  dark: text('Obscurité forte', 'Darkness'),
  pitch: text('Obscurité totale', 'Pitch darkness'),
};

export const coverNames = {
  none: text('À découvert', 'No cover'),
  light: text('Couvert léger', 'Light cover'),
  medium: text('Couvert moyen', 'Medium cover'),
  heavy: text('Couvert important', 'Heavy cover'),
  near_total: text('Couvert presque total', 'Near total cover'),
};

export const rangeNames = {
  short: text('Portée courte', 'Short range'),
  medium: text('Portée moyenne', 'Medium range'),
  long: text('Portée longue', 'Long range'),
};

export const calledNames = {
  limb: text('Vise un membre', 'Called shot: limb'),
  head: text('Vise la tête', 'Called shot: head'),
  small: text('Petite cible', 'Small target'),
  tiny: text('Cible minuscule', 'Tiny target'),
  disarm: text('Désarmer', 'Disarm'),
};

export const chipNames = {
  wild: text('Attaque totale', 'Wild attack'),
  drop: text('Attaque surprise', 'The Drop'),
  aimed: text('A visé', 'Aimed'),
  offHand: text('Main non directrice', 'Off hand'),
  twoWeapons: text('Deux armes', 'Two weapons'),
  unstable: text('Plateforme instable', 'Unstable platform'),
  charge: text('Charge', 'Charge'),
  frenzy: text('Frénésie', 'Frenzy'),
  sweep: text('Balayage', 'Sweep'),
  area: text('Zone', 'Area'),
  close: text('À 3 cases ou moins', 'Within 3 squares'),
  inMelee: text('Tir en mêlée', 'Shooting in melee'),
  nonlethal: text('Pour assommer', 'Nonlethal'),
  freeAttack: text('Attaque gratuite', 'Free attack'),
  counterattack: text('Contre-attaque', 'Counterattack'),
  weakness: text('Point faible', 'Weakness'),
  heavy: text('Arme lourde', 'Heavy weapon'),
  unarmored: text('Hors armure', 'Unarmored spot'),
  seenComing: text('Peut plonger', 'May dive clear'),
};

export const stanceNames = {
  defend: text('Défense', 'Defending'),
  full_defense: text('Défense totale', 'Full defense'),
  aim: text('Vise', 'Aiming'),
  wild_attack: text('Garde ouverte', 'Guard open'),
  tricked: text('Dupé par une ruse', 'Tricked'),
  upper_hand: text('Ascendant', 'Upper hand'),
  adrenaline: text('Adrénaline', 'Adrenaline'),
  crouching: text('Accroupi', 'Crouching'),
  grappled: text('Agrippé', 'Grappled'),
  disarmed: text('Désarmé', 'Disarmed'),
  stunned: text('Étourdi', 'Stunned'),
  paralysed: text('Paralysé', 'Paralyzed'),
  blinded: text('Aveuglé', 'Blinded'),
  invisible: text('Invisible', 'Invisible'),
  poisoned: text('Empoisonné', 'Poisoned'),
  infected: text('Infecté', 'Infected'),
  unconscious: text('Inconscient', 'Unconscious'),
  dying: text('Mourant', 'Dying'),
};

export const contestNames = {
  agility_trick: text('Ruse d’Agilité', 'Agility trick'),
  smarts_trick: text('Ruse d’Intellect', 'Smarts trick'),
  taunt: text('Sarcasmes', 'Taunt'),
  intimidation: text('Intimidation', 'Intimidation'),
  grapple: text('Empoignade', 'Grapple'),
  escape: text('Se dégager', 'Break free'),
  push: text('Renverser', 'Knock down'),
  interrupt: text('Interruption', 'Interrupt'),
  opposed: text('Jet opposé', 'Opposed roll'),
};

export const hazardNames = {
  fatigue: text('Fatigue', 'Fatigue'),
  nausea: text('Nausée', 'Nausea'),
  poison: text('Poison', 'Poison'),
  poison_lethal: text('Poison mortel', 'Lethal poison'),
  poison_venomous: text('Venin', 'Venom'),
  poison_paralysis: text('Poison paralysant', 'Paralyzing poison'),
  poison_knockout: text('Poison soporifique', 'Knockout poison'),
  paralysis: text('Paralysie', 'Paralysis'),
  stun: text('Étourdissement', 'Stun'),
  infection: text('Infection', 'Infection'),
};

export const purposeNames = {
  attack: text('Attaque', 'Attack'),
  damage: text('Dégâts', 'Damage'),
  counterattack: chipNames.counterattack,
  evade: text('Plonger à l’abri', 'Dive clear'),
  soak: text('Encaissement', 'Soak'),
  unshake: text('Se reprendre', 'Recover from Shaken'),
  incapacitation: text('État critique', 'Incapacitation'),
  life_check: text('Ultime sursaut', 'Life Check'),
  bleeding: statusNames.bleeding,
  natural_healing: text('Guérison naturelle', 'Natural healing'),
  regeneration: text('Régénération', 'Regeneration'),
  fear: text('Terreur', 'Fear'),
  nausea: text('Vision d’horreur', 'Gruesome sight'),
  heart_attack: text('Crise cardiaque', 'Heart attack'),
  contest_reply: text('Résister', 'Resist'),
  surprise: text('Surprise', 'Surprise'),
  danger_sense: text('Sixième sens', 'Danger Sense'),
  tactics: text('Tactique', 'Tactics'),
  full_defense: stanceNames.full_defense,
  fall: text('Chute', 'Fall'),
  trap: text('Piège', 'Trap'),
  dive: text('Plongeon', 'Dive'),
  saddle: text('Rester en selle', 'Stay in the saddle'),
  unseated: text('Sauter de selle', 'Leap clear of the mount'),
  disarm: text('Garder son arme', 'Keep hold of the weapon'),
  help: text('Aide', 'Help'),
  berserk: text('Garder son calme', 'Keep calm'),
};

/** The lines of a breakdown. */
export const partLabels = {
  joker: text('Carte Joker', 'Joker'),
  karma: text('Karma', 'Karma'),
  gm: text('Choix du MJ', 'GM’s call'),
  circumstances: text('Circonstances', 'Circumstances'),
  multiAction: text('Actions multiples', 'Multi-action'),
  running: text('Course', 'Running'),
  leader: text('Commandement', 'Leadership'),
  gangUp: text('Attaque à plusieurs', 'Ganging up'),
  prone: text('À terre', 'Prone'),
  proneTarget: text('Cible à terre', 'Prone target'),
  unarmedDefender: text('Défenseur désarmé', 'Unarmed defender'),
  reaction: text('Réaction de la cible', 'Target’s reaction'),
  diving: purposeNames.evade,
  unarmored: chipNames.unarmored,
  obstacle: text('Obstacle', 'Obstacle'),
  ap: text('Pénétration d’armure', 'Armor piercing'),
  patient: text('Blessures du patient', 'Patient’s wounds'),
  noSupplies: text('Sans matériel', 'No supplies'),
  dying: stanceNames.dying,
  convalescence: text('Convalescence', 'Convalescence'),
  virulence: text('Virulence', 'Virulence'),
  fear: purposeNames.fear,
  heartAttack: purposeNames.heart_attack,
  help: purposeNames.help,
  bonus: text('Bonus', 'Bonus'),
};

export const combatRefusals = {
  noFighter: text('Ce combattant n’est plus là.', 'That fighter is no longer there.'),
  noFight: text(
    'Aucun combat n’est en cours dans cette rencontre.',
    'This encounter has no fight under way.',
  ),
  nobody: text(
    'Ajoutez au moins un combattant avant de commencer.',
    'Add at least one fighter before you start.',
  ),
  tooMany: (most: number): Text =>
    text(`Un combat compte au plus ${most} combattants.`, `A fight holds at most ${most} fighters.`),
  stale: text(
    'Ce jet ou ce tour est déjà passé. Rien n’a changé.',
    'That roll or turn is already over. Nothing changed.',
  ),
  noKarma: (name: string): Text =>
    text(
      `${name} n’a pas assez de Karma. Accordez-lui des points pour passer outre.`,
      `${name} does not have enough Karma. Award some to go ahead.`,
    ),
  noBenny: (name: string): Text =>
    text(
      `${name} n’a plus ni Jeton ni Karma. Accordez-lui un point pour passer outre.`,
      `${name} has no Benny or Karma left. Award one to go ahead.`,
    ),
  noAttack: (name: string): Text =>
    text(`${name} n’a plus cette arme.`, `${name} no longer has that weapon.`),
  noTalent: (name: string): Text => text(`${name} n’a pas ce talent.`, `${name} does not have that talent.`),
  noTarget: text('Choisissez d’abord une cible.', 'Choose a target first.'),
  noMount: text('Choisissez d’abord sa monture.', 'Choose the mount first.'),
  notDown: (name: string): Text =>
    text(`${name} n’est pas en État critique.`, `${name} is not Incapacitated.`),
  down: (name: string): Text => text(`${name} est hors de combat.`, `${name} is out of the fight.`),
  notShaken: (name: string): Text => text(`${name} n’est pas Secoué.`, `${name} is not Shaken.`),
  notRolled: text(
    'Lancez d’abord les dés, ou saisissez le total.',
    'Roll the dice first, or type the total.',
  ),
  alreadyRolled: text('Les dés sont déjà lancés.', 'The dice have already been rolled.'),
  noReroll: text('Un Jeton ne permet pas de refaire ce jet.', 'A Benny cannot reroll this roll.'),
  noBoost: text(
    'Le Karma ne peut pas donner ce bonus à ce jet.',
    'Karma cannot buy that bonus on this roll.',
  ),
  noEffect: text('Cet effet a déjà pris fin.', 'That effect has already ended.'),
  noDamage: text('Donnez un total ou des dés, comme 2d6+1.', 'Give a total or dice, such as 2d6+1.'),
  alreadyNamed: (name: string): Text =>
    text(`${name} est déjà un personnage de la campagne.`, `${name} is already a character of the campaign.`),
  ritualDone: (name: string): Text =>
    text(
      `${name} a déjà fait son rituel karmique aujourd’hui. Accordez-lui un point pour passer outre.`,
      `${name} has already done today’s Karma ritual. Award a point to go ahead.`,
    ),
  karmaFull: (name: string): Text =>
    text(`${name} n’a pas de Karma à regagner.`, `${name} has no Karma to regain.`),
  lootShared: text('Ce butin a déjà été partagé.', 'That loot has already been shared out.'),
};

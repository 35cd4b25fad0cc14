import type { Region } from '@shared/rules/content/spell-state';
import { ofName } from '@shared/text/common';
import { counted, signed, text, type Text } from '@shared/text/text';

export const regionNames: Record<Region, Text> = {
  safe: text('Saine', 'Safe'),
  open: text('Dégagée', 'Open'),
  tainted: text('Souillée', 'Tainted'),
  corrupt: text('Corrompue', 'Corrupt'),
};

export const statusWords = {
  threads: (spell: Text, woven: number): Text =>
    text(`Tisse ${spell.fr} : +${woven}`, `Weaving ${spell.en}: +${woven}`),
  threadsShort: (woven: number): Text => text(`Filaments +${woven}`, `Threads +${woven}`),

  keep: text('Maintenir', 'Keep up'),
  keepTip: text(
    'Une fois sa durée écoulée : −1 en Incantation, et un jet d’Intellect à chaque coup reçu.',
    'Once its duration is over: −1 to Spellcasting, and a Smarts roll whenever hurt.',
  ),
  roundsLeft: (rounds: number): Text =>
    text(`${rounds} round${rounds > 1 ? 's' : ''}`, `${rounds} round${rounds > 1 ? 's' : ''}`),

  end: (spell: string): Text => text(`Mettre fin à ${spell}`, `End ${spell}`),
  owes: (count: number): Text =>
    text(`${count} service${count > 1 ? 's' : ''}`, `${count} service${count === 1 ? '' : 's'}`),

  uncontrolled: text('Hors de contrôle', 'Uncontrolled'),
  serve: text('Service rendu', 'Service done'),
  setOff: text('Déclencher', 'Set it off'),
  dismiss: text('Renvoyer', 'Dismiss'),
  join: text('Rejoindre le combat', 'Join the fight'),
  doubt: text('Douter de', 'Doubt'),
  scenery: text('Un sort du décor', 'A spell in the scene'),
  trait: text('Avec', 'Using'),
  doubtHint: text(
    'Une action. Un succès annule une illusion et ses blessures ; un vrai sort agit quand même.',
    'An action. A success undoes an illusion and its wounds; a real spell works regardless.',
  ),
  roll: text('Lancer le dé', 'Roll'),
  success: text('Succès', 'Success'),
  raise: text('Relance', 'Raise'),
};

export const bloodWords = {
  title: text('Magie du sang', 'Blood magic'),
  damage: text('Dommages permanents', 'Permanent damage'),
  add: text('Charme ou rituel', 'Charm or ritual'),
  charm: text('Charme', 'Charm'),
  ritual: text('Rituel', 'Ritual'),
  kind: text('Type', 'Kind'),
  listed: text('Charme connu', 'Listed charm'),
  graft: text('Greffer', 'Graft'),
  after: text('Total ensuite', 'Total afterwards'),
  perform: text('Accomplir', 'Perform'),
  use: text('Utiliser', 'Use'),
  useNamed: (charm: string): Text => text(`Utiliser ${charm}`, `Use ${charm}`),
  addAnother: text('Nouveau charme ou rituel…', 'New charm or ritual…'),
  record: text('Noter sans jet', 'Record without a roll'),
  within: text('Reste dans la limite : aucun jet.', 'Stays within the maximum: no roll.'),
  beyond: text(
    'Au-delà du maximum, chaque rituel, greffe ou usage d’un charme demande un jet d’Âme. Un échec détruit l’architrame, et le personnage avec elle.',
    'Past the maximum, every ritual, graft or use of a charm calls for a Spirit roll. A failure destroys the true pattern, and the character with it.',
  ),
  survives: text('Survit', 'Survives'),
  destroyed: text('Détruit', 'Destroyed'),
};

export const areaNames = {
  small: text('Petit gabarit', 'Small template'),
  medium: text('Gabarit moyen', 'Medium template'),
  large: text('Grand gabarit', 'Large template'),
  cone: text('Cône', 'Cone'),
  special: text('Zone', 'Area'),
};

export const spellRangeNames = {
  self: text('Personnel', 'Self'),
  touch: text('Toucher', 'Touch'),
  sight: text('À vue', 'Sight'),
  cone: text('Cône', 'Cone'),
  special: text('Au choix du MJ', 'As the GM judges'),
  smarts: text('Intellect', 'Smarts'),
  metres: text('En mètres', 'In meters'),
  brackets: text('Courte, moyenne, longue', 'Short, medium, long'),
};

export const resistanceNames = {
  none: text('Aucune', 'None'),
  roll: text('Jet contre 4', 'Roll against 4'),
  opposed: text('Jet opposé', 'Opposed roll'),
  fear: text('Jet de Terreur', 'Fear check'),
};

export const procedureNames = {
  dispel: text('Dissipe un sort', 'Ends a spell'),
  spirit_duel: text('Duel d’Âme', 'Duel of Spirit'),
  raise_skeleton: text('Invoque un squelette', 'Summons a skeleton'),
};

export const spellWords = {
  spell: text('Sort', 'Spell'),
  cost: text('Coût', 'Cost'),
  range: text('Portée', 'Range'),
  area: text('Zone', 'Area'),
  targets: text('Cibles', 'Targets'),
  duration: text('Durée', 'Duration'),
  resistance: text('Résister', 'Resisted by'),
  damage: text('Dégâts', 'Damage'),
  success: text('Succès', 'Success'),
  raise: text('Relance', 'Raise'),
  fumble: text('Sur un 1', 'On a 1'),
  wounding: text('S’il blesse', 'If it wounds'),
  escape: text('Se libérer', 'Break free'),
  ally: text('Allié', 'Ally'),
  effect: text('Effet', 'Effect'),
  casting: text('Incantation', 'Casting'),
  illusion: text('Illusion', 'Illusion'),
  improvised: text('Improvisé', 'Improvised'),
  houseCost: text('Coût maison', 'House cost'),
  instant: text('Instantané', 'Instant'),
  upkeep: text('peut être maintenu', 'may be kept up'),
  plusCircle: text('plus le Cercle', 'plus the Circle'),
  ignoresArmor: text('ignore l’armure', 'ignores armor'),
  prone: text('À terre', 'Prone'),
  pushed: (dice: string): Text => text(`Repoussé de ${dice} cases`, `Driven back ${dice} squares`),
  healingRoll: text('Guérison naturelle immédiate', 'Natural healing at once'),
  flight: (times: number): Text =>
    times === 1
      ? text('Vole à son Allure', 'Flies at its Pace')
      : text(`Vole à ${times} × son Allure`, `Flies at ${times} × its Pace`),
  circle: (circle: number): Text => text(`Cercle ${circle}`, `Circle ${circle}`),
  smartsRange: (times: number): Text =>
    times === 1
      ? text('Intellect cases', 'Smarts squares')
      : text(`Intellect × ${times} cases`, `Smarts × ${times} squares`),
  upTo: (most: number, each: number): Text =>
    each > 0
      ? text(`${most} au plus, +${each} par cible ajoutée`, `Up to ${most}, +${each} for each added`)
      : most === 1
        ? text('Une', 'One')
        : text(`${most} au plus`, `Up to ${most}`),
  opposed: (trait: Text): Text => text(`${trait.fr}, en opposition`, `${trait.en}, opposed`),
  withRaise: (figure: string): Text => text(`${figure} avec une Relance`, `${figure} on a raise`),
  missiles: (count: number): Text =>
    counted(count, text('projectile', 'missile'), text('projectiles', 'missiles')),
  breaks: (faces: number): Text => text(`Casse sur un 1 au d${faces}`, `Snaps on a 1 on a d${faces}`),
  fighter: text('Un Extra qui combat', 'An Extra that fights'),
  helper: text('Un Extra qui ne combat pas', 'An Extra that does not fight'),
  unweavable: (value: number): Text =>
    text(`${signed(value)}, que le tissage ne réduit pas`, `${signed(value)}, which weaving does not reduce`),
};

export const spiritWords = {
  spirit: text('Esprit', 'Spirit'),
  title: text('Esprits', 'Spirits'),
  kind: text('Nature', 'Kind'),
  power: text('Puissance', 'Power'),
  trueName: text('Vrai nom', 'True name'),
  look: text('Apparence', 'Look'),
  temper: text('Caractère', 'Temper'),
  wish: text('Désir', 'Wish'),
  gifts: text('Dons', 'Gifts'),
  well: text('Excelle à', 'Good at'),
  badly: text('Peine à', 'Bad at'),
  refused: text('Se refuse à', 'Refuses'),
  material: text('Matériau', 'Material'),
  favourable: text('Lieu favorable', 'Favorable place'),
  hostile: text('Lieu défavorable', 'Hostile place'),
  notSummonable: text('Non invocable', 'Cannot be summoned'),
  beyondSummoning: text(
    'Au-delà de d12, un esprit échappe à l’invocation ordinaire.',
    'Above d12, a spirit is beyond ordinary summoning.',
  ),
  line: (label: Text, value: Text): Text => text(`${label.fr} : ${value.fr}`, `${label.en}: ${value.en}`),
  described: (kind: Text, power: string): Text =>
    text(`${kind.fr}, Puissance ${power}`, `${kind.en}, Power ${power}`),
};

export const ritualNames = {
  round: text('Rituel d’un round', 'One-round ritual'),
  minute: text('Rituel d’une minute', 'One-minute ritual'),
  hour: text('Rituel d’une heure', 'One-hour ritual'),
};

export const summoningPartNames = {
  power: (die: string): Text => text(`Puissance ${die}`, `Power ${die}`),
  name: text('Connaît son nom', 'Knows its name'),
  favourable: text('Lieu favorable', 'Favorable place'),
  neutral: text('Lieu neutre', 'Neutral place'),
  hostile: text('Lieu défavorable', 'Hostile place'),
  region: (region: Region): Text =>
    text(`Région ${regionNames[region].fr}`, `${regionNames[region].en} region`),
  powers: text('Pouvoirs demandés', 'Powers asked for'),
};

export const rollTitles = {
  weave: (spell: Text): Text => text(`Tissage : ${spell.fr}`, `Weaving: ${spell.en}`),
  resist: (spell: Text): Text => text(`Résister à ${spell.fr}`, `Resist ${spell.en}`),
  escape: (spell: Text): Text => text(`Se libérer ${ofName(spell.fr)}`, `Break free of ${spell.en}`),
  summon: (kind: Text): Text => text(`Invocation : ${kind.fr}`, `Summoning: ${kind.en}`),
  distortion: (region: Region): Text =>
    text(`Distorsion (région ${regionNames[region].fr})`, `Distortion (${regionNames[region].en} region)`),
  backlash: text('Contrecoup', 'Backlash'),
  reattune: text('Réharmonisation à la va-vite', 'Hasty reattuning'),
  disruption: text('Concentration', 'Concentration'),
  disbelief: text('Incrédulité', 'Disbelief'),
  blood: text('Survivre à la magie du sang', 'Survive blood magic'),
  marking: text('Marquage par une Horreur', 'Marking by a Horror'),
  struggle: text('Résistance à la marque', 'Bear Mark'),
  horrorSpirit: text('Âme de l’Horreur', 'The Horror’s Spirit'),
};

export const magicParts = {
  cost: text('Coût du sort', 'Spell cost'),
  houseCost: text('Coût du sort (maison)', 'Spell cost (house value)'),
  feigned: text('Faux semblants', 'False Sight'),
  grimoire: text('Grimoire', 'Grimoire'),
  threads: text('Filaments tissés', 'Threads woven'),
  missingCircles: text('Cercles manquants', 'Missing Circles'),
  sameRound: text('A tissé ce round-ci', 'Wove this round'),
  range: text('Portée', 'Range'),
  gm: text('MJ', 'GM'),
  spellRank: text('Rang du sort', 'Rank of the spell'),
  upkeep: (spell: Text): Text => text(`${spell.fr} (maintenu)`, `${spell.en} (kept up)`),
  withRaise: (spell: Text): Text => text(`${spell.fr}, avec une Relance`, `${spell.en}, with a raise`),
};

export const magicWarnings = {
  noSkill: text('N’a pas la compétence Incantation.', 'Lacks the Spellcasting skill.'),
  shaken: text('Secoué : ne peut normalement pas agir.', 'Shaken: cannot normally act.'),
  unknown: text('Ce sort n’a pas été appris.', 'This spell has not been learnt.'),
  notAttuned: text('Ce sort n’est dans aucune matrice.', 'This spell is in no matrix.'),
  notWritten: text('Ce sort n’est dans aucun de ses grimoires.', 'This spell is in none of their grimoires.'),
  noFalseSight: text('N’a pas le talent Faux semblants.', 'Lacks the False Sight talent.'),
  tooManyTargets: (most: number): Text =>
    text(`Trop de cibles : ${most} au plus.`, `Too many targets: ${most} at most.`),
  notSubject: (names: string): Text =>
    text(`Hors de ce que ce sort peut viser : ${names}.`, `Not what this spell can affect: ${names}.`),
  losesThreads: text(
    'Les filaments tissés pour un autre sort seront perdus.',
    'The threads woven for another spell will be lost.',
  ),
  wovenThisRound: text('A déjà tissé ce round-ci.', 'Has already woven this round.'),
  notCallable: text(
    'Aucun de ses talents n’invoque ce type d’esprit.',
    'None of their talents calls this kind of spirit.',
  ),
  noSummoning: text('N’a pas la compétence Invocation.', 'Lacks the Summoning skill.'),
};

export const magicRefusals = {
  noSpell: text(
    'Ce sort n’est plus dans les règles de la campagne.',
    'This spell is no longer in the campaign’s rules.',
  ),
  noOption: text('Ce sort n’a plus cette variante.', 'This spell no longer has that option.'),
  notRunning: text('Ce sort a déjà pris fin.', 'This spell has already ended.'),
  noGrimoire: text('Ce grimoire n’est plus là.', 'This grimoire is no longer there.'),
  noMatrix: text('Cette matrice n’existe pas.', 'There is no such matrix.'),
  noMark: text('Cette marque a disparu.', 'This mark is gone.'),
  noAnchor: text(
    'Un esprit ne se lie qu’à un lieu ou à un trésor de la campagne.',
    'A spirit can be bound only to one of the campaign’s places or treasures.',
  ),
  noSpirit: text('Ce personnage n’est pas un esprit.', 'This character is not a spirit.'),
};

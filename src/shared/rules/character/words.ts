import { counted, inBoth, joined, text, type Text } from '@shared/text/text';

const points = (count: number): Text =>
  counted(count, text('point de Légende', 'Legend point'), text('points de Légende', 'Legend points'));
const steps = (count: number): Text =>
  counted(count, text('hausse d’Attribut', 'Attribute step'), text('hausses d’Attribut', 'Attribute steps'));
const toChoose = (what: Text): Text => text(`${what.fr} à choisir.`, `${what.en} to choose.`);
const when = (circle: number): Text =>
  circle === 1 ? text('à la création', 'at creation') : text(`au Cercle ${circle}`, `at Circle ${circle}`);

/** Each reads as something that an advance asks for. */
export const needWords = {
  or: text(' ou ', ' or '),
  wild_card: text('être un Joker', 'being a Wild Card'),
  adept: text('être adepte', 'being an adept'),
  listed: text(
    'une discipline qui l’enseigne, ou Polyvalence',
    'a discipline that teaches it, or Versatility',
  ),
  new: text('ne pas l’avoir déjà', 'not having it already'),
  choice: text('préciser son objet', 'naming what it applies to'),
  once_a_rank: text('un seul Attribut par Rang', 'only one Attribute a Rank'),
  talent: (name: Text): Text => text(`le talent ${name.fr}`, `the ${name.en} talent`),
  without: (name: Text): Text =>
    text(`ne pas avoir le Handicap ${name.fr}`, `not having the ${name.en} Hindrance`),
  cap: (faces: number): Text => text(`ne pas dépasser d${faces}`, `going no higher than d${faces}`),
  rankLimit: (most: number): Text =>
    most < 1
      ? text('un Rang supérieur', 'a higher Rank')
      : text(`pas plus de ${most} à ce Rang`, `no more than ${most} at this Rank`),
};

const SECTION_WORDS = {
  races: text('Sa race', 'Their race'),
  disciplines: text('Une de ses disciplines', 'One of their disciplines'),
  talents: text('Un de ses talents', 'One of their talents'),
  edges: text('Un de ses Atouts', 'One of their Edges'),
  hindrances: text('Un de ses Handicaps', 'One of their Hindrances'),
  abilities: text('Une de ses capacités', 'One of their abilities'),
  gear: text('Un de ses objets', 'One of their items'),
  spells: text('Un de ses sorts', 'One of their spells'),
};

export const remarkWords = {
  missing: (section: keyof typeof SECTION_WORDS): Text =>
    text(
      `${SECTION_WORDS[section].fr} n’existe plus dans les règles, et reste sans effet.`,
      `${SECTION_WORDS[section].en} is no longer in the rules, and has no effect.`,
    ),
  raceKind: (kinds: Text[]): Text => toChoose(joined(kinds, needWords.or)),
  aboveCap: (trait: Text, faces: number): Text =>
    text(`${trait.fr} ne peut pas dépasser d${faces}.`, `${trait.en} cannot go above d${faces}.`),
  tooManySteps: (count: number): Text => text(`${steps(count).fr} de trop.`, `${steps(count).en} too many.`),
  stepsLeft: (count: number): Text => toChoose(steps(count)),
  tooManyKnowledges: text('Seules trois Connaissances sont gratuites.', 'Only three Knowledges are free.'),
  knowledgesLeft: (count: number): Text =>
    toChoose(
      counted(
        count,
        text('Connaissance gratuite', 'free Knowledge'),
        text('Connaissances gratuites', 'free Knowledges'),
      ),
    ),
  noDiscipline: toChoose(
    text('Une discipline, ou un Atout à sa place,', 'A discipline, or an Edge in its place,'),
  ),
  hindranceTwice: (name: Text): Text =>
    text(
      `Le Handicap ${name.fr} est déjà acquis, et ne rapporte rien de plus.`,
      `The ${name.en} Hindrance is already held, and pays nothing more.`,
    ),
  severity: (name: Text): Text =>
    text(
      `Le Handicap ${name.fr} n’existe pas à ce degré.`,
      `The ${name.en} Hindrance does not exist at that severity.`,
    ),
  unmet: (what: Text, need: Text, circle: number): Text =>
    text(
      `${what.fr}, ${when(circle).fr}, demande : ${need.fr}.`,
      `${what.en}, ${when(circle).en}, needs: ${need.en}.`,
    ),
  early: (what: Text, circle: number): Text =>
    text(
      `${what.fr} : achat du Cercle ${circle}, pas encore atteint.`,
      `${what.en} was bought at Circle ${circle}, which is not reached yet.`,
    ),
  overspent: (count: number, circle: number): Text =>
    text(
      `${points(count).fr} de trop ${when(circle).fr}.`,
      `${points(count).en} overspent ${when(circle).en}.`,
    ),
  pointsLeft: (count: number): Text =>
    inBoth((language) => `${points(count)[language]} ${text('à dépenser.', 'to spend.')[language]}`),
  skillPointsLeft: (count: number): Text =>
    text(`${points(count).fr} à dépenser en Compétences.`, `${points(count).en} to spend on skills.`),
  training: text('Le Rang suivant attend un entraînement.', 'The next Rank is waiting for training.'),
  noArcane: text(
    'Des sorts sans l’Atout Arcanes (Magie).',
    'Spells without the Arcane Background (Magic) Edge.',
  ),
  noSpellcasting: text(
    'Sans Incantation, aucun sort ne peut être lancé.',
    'Without Spellcasting, no spell can be cast.',
  ),
  spellsLeft: (count: number): Text =>
    toChoose(
      counted(
        count,
        text('sort du premier Cercle', 'first-Circle spell'),
        text('sorts du premier Cercle', 'first-Circle spells'),
      ),
    ),
  foreignSpell: (name: Text): Text =>
    text(`${name.fr} est un sort d’une autre discipline.`, `${name.en} is another discipline’s spell.`),
  debt: (silver: number): Text => text(`Il manque ${silver} pa.`, `${silver} sp short.`),
  livingArmor: (name: Text): Text =>
    text(
      `${name.fr} : sa race ne porte que des armures vivantes.`,
      `${name.en}: this race wears only living armor.`,
    ),
};

/** The lines of a breakdown that no rules entry names. */
export const partWords = {
  base: text('Base', 'Base'),
  halfMelee: text('Moitié d’Armes de mêlée', 'Half Melee Weapons'),
  halfVigor: text('Moitié de la Vigueur', 'Half Vigor'),
  size: text('Taille', 'Size'),
  armor: text('Armure', 'Armor'),
  minimum: text('Minimum', 'Minimum'),
  stated: text('Selon le profil', 'As the stat block states'),
  override: text('Ajustement du MJ', 'GM’s adjustment'),
  tooWeak: text('Force insuffisante', 'Too little Strength'),
  load: text('Encombrement', 'Encumbrance'),
  unarmed: text('Mains nues', 'Unarmed'),
  unknownItem: text('Objet inconnu', 'Unknown item'),
};

export const identityWords = {
  removedEntry: text('Règle supprimée', 'Removed rule'),
  elementals: text('Élémentaires', 'Elementals'),
  dead: text('Morts', 'The Dead'),
  creature: text('Créature', 'Creature'),
  noRace: text('Race non précisée', 'Race not given'),
  horror: text('Horreur', 'Horror'),
};

export const personaNames = {
  look: text('Apparence', 'Look'),
  manner: text('Manières', 'Manner'),
  voice: text('Voix', 'Voice'),
  motive: text('Motivation', 'Motive'),
  secret: text('Secret', 'Secret'),
  tactics: text('Tactique', 'Tactics'),
};

/** French names of races and disciplines that change for a woman. */
export const feminineNames: Record<string, string> = {
  humans: 'Humaine',
  dwarves: 'Naine',
  obsidmens: 'Obsidienne',
  orks: 'Orke',
  windlings: 'Sylpheline',
  trolls: 'Trolle',
  archer: 'Archère',
  weaponsmith: 'Armurière',
  cavalryman: 'Cavalière',
  horror_stalker: 'Chasseuse d’Horreurs',
  scout: 'Éclaireuse',
  sky_raider: 'Écumeuse du ciel',
  warrior: 'Guerrière',
  swordmaster: 'Maîtresse d’armes',
  beastmaster: 'Maîtresse des animaux',
  air_sailor: 'Navigatrice aérienne',
  nethermancer: 'Nécromancienne',
  wizard: 'Sorcière',
  thief: 'Voleuse',
};

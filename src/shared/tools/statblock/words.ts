import { sheetTerms } from '@shared/rules/content/words';
import { inBoth, joined, say, text, type Text } from '@shared/text/text';
import type { Target } from './trace';

/** Every warning opens with the field that it doubts. */
function about(field: Text | string, fr: string, en: string): Text {
  return text(`${say(field, 'fr')} : ${fr}`, `${say(field, 'en')}: ${en}`);
}

const LONGEST_QUOTE = 80;
const shortened = (words: string): string =>
  words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE)}…` : words;

const quoted = (items: readonly string[]): Text =>
  joined(items.map(shortened).map((item) => text(`« ${item} »`, `“${item}”`)));

export const statblockWords = {
  importSummary: text(
    'Lit des profils Savage Worlds, ou un export de Savaged.us ou de Foundry',
    'Read Savage Worlds stat blocks, or a Savaged.us or Foundry export',
  ),
  unnamed: text('Sans nom', 'Unnamed'),
  asWritten: (field: Text): Text => text(`${field.fr} (d’origine)`, `${field.en} (as written)`),
  bonusCountedOnce: (skill: Text, written: string): Text =>
    about(
      skill,
      `le bonus de ${written} semble venir d’un Atout ou du Charisme ; il ne compte qu’une fois.`,
      `the bonus of ${written} seems to come from an Edge or Charisma; it counts once.`,
    ),
  noName: about(text('Nom', 'Name'), 'aucun n’a été trouvé.', 'none was found.'),
  markAsWildCard: (mark: string): Text =>
    about(
      sheetTerms.wildCard,
      `le « ${mark} » à côté du nom a été lu comme le symbole des Jokers.`,
      `the “${mark}” beside the name was read as the Wild Card symbol.`,
    ),
  dieTakenAlone: (name: string, written: string): Text =>
    about(
      name,
      `« ${written} » en dit plus qu’un dé ; le reste est dans les notes.`,
      `“${written}” says more than a die; the rest is in the notes.`,
    ),
  filedByFigures: (field: Text, item: string): Text =>
    about(
      field,
      `« ${item} » y a été classé d’après ses chiffres.`,
      `“${item}” was filed here by its figures.`,
    ),
  noFigure: (ability: Text): Text =>
    about(
      ability,
      'aucune valeur n’accompagne son nom, et aucune n’est tirée de sa description.',
      'no figure stands beside its name, and none is taken from its description.',
    ),
  namesake: (name: string): Text =>
    about(
      name,
      'sa description ne semble pas être celle de la règle du même nom ; gardé comme texte.',
      'its description does not seem to be that of the rule of the same name; kept as text.',
    ),
  attackGuessed: (name: string): Text =>
    about(
      name,
      'lu comme une attaque, sans que le profil le dise clairement.',
      'read as an attack, though the block does not plainly say so.',
    ),
  notAnAttack: (name: string): Text =>
    about(
      name,
      'des dégâts sont cités, mais pas ceux d’un coup ou d’un tir ordinaire ; gardé comme texte.',
      'it mentions damage, but not that of an ordinary blow or shot; kept as text.',
    ),
  takenAsMelee: (name: string): Text =>
    about(
      name,
      'rien ne dit si c’est un coup ou un tir ; lu comme une attaque de mêlée.',
      'nothing says whether it is a blow or a shot; read as a melee attack.',
    ),
  ruleInText: (ability: Text): Text =>
    about(
      ability,
      'cité dans une entrée qui n’a pas pu être lue ainsi ; sa règle ne s’applique pas.',
      'named in an entry that could not be read as it; its rule does not apply.',
    ),
  dashAsMinus: (ability: Text): Text =>
    about(ability, 'le tiret a été lu comme un signe moins.', 'the dash was read as a minus sign.'),
  mayNotInflict: (ability: Text): Text =>
    about(
      ability,
      'sa description ne dit pas que la créature l’inflige ; la règle du même nom a été prise.',
      'its description does not say that the creature inflicts it; the rule of that name was taken.',
    ),
  unread: (field: Text | string, words: string): Text =>
    about(
      field,
      `${quoted([words]).fr} n’a pas été compris ; c’est gardé comme texte, et la fiche n’en tient pas compte.`,
      `${quoted([words]).en} was not understood; it is kept as text, and the sheet takes no account of it.`,
    ),
  notAName: (words: string): Text =>
    about(
      sheetTerms.abilities,
      `« ${words} » ne ressemble pas au nom d’une capacité ; gardé comme texte.`,
      `“${words}” does not look like the name of an ability; kept as text.`,
    ),
  onlyAName: (words: string): Text =>
    about(
      words,
      'ni règle ni description ; gardé comme une capacité, mais c’est peut-être un titre, ou le nom de la créature suivante.',
      'no rule and no description; kept as an ability, but it may be a heading, or the name of the next creature.',
    ),
  labelTwice: (label: string): Text =>
    about(
      label,
      'ce titre revient ; sa seconde liste est peut-être à une autre créature, et est allée à celle-ci.',
      'this heading comes again; its second list may be another creature’s, and went to this one.',
    ),
  nested: (name: string): Text =>
    about(
      name,
      'écrit en retrait sous une autre entrée, et lu comme s’il n’en dépendait pas.',
      'indented below another entry, and read as if it did not depend on it.',
    ),
  armorDiffers: (listed: number, stated: number): Text =>
    about(
      sheetTerms.armor,
      `${listed} plus bas, mais ${stated} à côté de la Résistance ; ${stated} est retenu.`,
      `${listed} below, but ${stated} beside Toughness; ${stated} is taken.`,
    ),
  letterForDigit: (words: string): Text =>
    about(
      words,
      'une lettre semble tenir lieu de chiffre ; corrigez le texte.',
      'a letter seems to stand for a digit; correct the text.',
    ),
  mayBeWildCard: about(
    sheetTerms.wildCard,
    'une phrase en parle, mais pas le nom ; lu comme un Extra.',
    'a sentence speaks of one, but the name does not; read as an Extra.',
  ),
  powerAsText: (name: string): Text =>
    about(
      name,
      'ce pouvoir est gardé comme texte, car aucune créature de la campagne ne l’a ; un pack emporte sa règle.',
      'this power is kept as text, as no creature of the campaign has it; a pack carries its rule.',
    ),
  twoOfIt: (field: Text | string): Text =>
    about(
      field,
      'donné deux fois, avec d’autres chiffres ; les deux sont sur la fiche.',
      'given twice, with other figures; both are on the sheet.',
    ),
  mayBeAnother: (title: string): Text =>
    about(
      title,
      'peut-être une autre créature, sans Attributs ; ce qui suit est allé à celle-ci.',
      'may be another creature, with no Attributes; what follows went to this one.',
    ),
  otherName: (other: string): Text =>
    about(
      text('Nom', 'Name'),
      `ce pourrait aussi être ${quoted([other]).fr}.`,
      `it could also be ${quoted([other]).en}.`,
    ),
  mayBeOnePiece: (first: string, second: string): Text =>
    about(
      sheetTerms.gear,
      `« ${first} » et « ${second} » sont lus comme deux objets, et n’en font peut-être qu’un.`,
      `“${first}” and “${second}” are read as two items, and may be one.`,
    ),
  noDamage: (name: string): Text =>
    about(
      name,
      'aucun dégât n’est donné ; ce n’est pas une attaque sur la fiche.',
      'no damage is given, so it is not an attack on the sheet.',
    ),
  rangeAssumed: (name: string, range: string): Text =>
    about(
      name,
      `ses trois portées ne sont pas données ; ${range} en tient lieu.`,
      `its three ranges are not given; ${range} stands in.`,
    ),
  firstValueTaken: (field: Text, written: string): Text =>
    about(
      field,
      `« ${written} » en dit plus qu’un nombre ; la première valeur est retenue.`,
      `“${written}” says more than a number; the first value is taken.`,
    ),
  oddDie: (name: string, written: string): Text =>
    about(name, `« ${written} » n’est pas un dé de Trait.`, `“${written}” is not a Trait die.`),
  secondValue: (field: Text, written: string): Text =>
    about(
      field,
      `« ${written} » est une seconde valeur, ignorée. Deux créatures sont-elles mêlées ?`,
      `“${written}” is a second value, and is left out. Are two creatures run together?`,
    ),
  givenTwice: (field: Text): Text =>
    about(field, 'donné deux fois ; le premier dé est retenu.', 'given twice; the first die is taken.'),
  noAttribute: (field: Text): Text =>
    about(field, 'aucun dé n’est donné ; d4 en tient lieu.', 'no die is given; d4 stands in.'),
  notStated: (field: Text): Text =>
    about(
      field,
      'aucune valeur n’est donnée ; la fiche la calcule.',
      'no value is given; the sheet works it out.',
    ),
  noSkills: about(text('Compétences', 'Skills'), 'aucune n’a été trouvée.', 'none was found.'),
  noDie: (name: string): Text => about(name, 'cette Compétence n’a pas de dé.', 'this skill has no die.'),
  swadeSkill: (name: string, skills: Text[]): Text =>
    about(
      name,
      `Compétence de SWADE, lue comme ${joined(skills).fr}.`,
      `a SWADE skill, read as ${joined(skills).en}.`,
    ),
  swadeExport: about(
    text('Édition', 'Edition'),
    'cet export vient de SWADE ; les Atouts du même nom suivent ici Deluxe.',
    'this export comes from SWADE; Edges of the same name follow Deluxe here.',
  ),
  mergedSkills: (skill: Text, kept: string): Text =>
    about(
      skill,
      `plusieurs Compétences n’en font qu’une ici ; le meilleur dé, ${kept}, est retenu.`,
      `several skills are one here; the best die, ${kept}, is taken.`,
    ),
  keptAsText: (field: Text, items: readonly string[]): Text =>
    about(
      field,
      `hors des règles de ce jeu, gardé comme texte : ${quoted(items).fr}.`,
      `not in this game’s rules, kept as text: ${quoted(items).en}.`,
    ),
  unlabelled: (field: Text, item: string): Text =>
    about(field, `« ${item} » y a été classé d’après son nom.`, `“${item}” was filed here by its name.`),
  severityAssumed: (name: string): Text =>
    about(
      name,
      'sa gravité n’est pas donnée ; Mineur est retenu.',
      'its severity is not given; Minor is taken.',
    ),
  inNotes: ({ 0: first = '', length: count }: readonly string[]): Text => {
    const [s, more] = count > 1 ? ['s', '…'] : ['', '.'];
    const { fr, en } = quoted([first]);
    return about(
      text('Notes', 'Notes'),
      `${count} ligne${s} sans champ, gardée${s} dans les notes : ${fr}${more}`,
      `${count} line${s} with no field, kept in the notes: ${en}${more}`,
    );
  },
  bracketIsUnarmored: (armor: number): Text =>
    about(
      text('Armure', 'Armor'),
      `la parenthèse semble donner la Résistance sans armure ; l’Armure est donc ${armor}.`,
      `the bracket seems to give Toughness without armor, so Armor is ${armor}.`,
    ),
  armorInferred: (armor: number): Text =>
    about(
      text('Armure', 'Armor'),
      `la Résistance semble compter les ${armor} points d’armure cités plus bas.`,
      `Toughness seems to include the ${armor} points of armor listed below it.`,
    ),
  armorNotCounted: (armor: number): Text =>
    about(
      text('Armure', 'Armor'),
      `${armor} points sont cités, mais la Résistance ne semble pas les compter ; elle est gardée telle quelle.`,
      `${armor} points are listed, but Toughness does not seem to include them; it is kept as stated.`,
    ),
  workedOut: about(
    text('Parade et Résistance', 'Parry and Toughness'),
    'l’export ne les enregistre pas ; elles ont été calculées.',
    'the export does not store them; they were worked out.',
  ),
  nothingFound: text(
    'Aucun profil trouvé. Il y faut au moins trois Attributs, comme « Agilité d8, Force d6, Vigueur d6 ».',
    'No stat block found. One needs at least three Attributes, as in “Agility d8, Strength d6, Vigor d6”.',
  ),
  unknownJson: text(
    'Ce JSON n’est un export de personnage ni de Savaged.us ni de Foundry SWADE.',
    'This JSON is neither a Savaged.us nor a Foundry SWADE character export.',
  ),
  brokenJson: text('Ce JSON est incomplet ou mal formé.', 'This JSON is cut short or malformed.'),
  tooLong: (most: number): Text =>
    inBoth((language) => {
      const figure = most.toLocaleString(language);
      return language === 'fr'
        ? `Ce texte dépasse ${figure} caractères. Importez-le en plusieurs fois.`
        : `This text is over ${figure} characters. Import it in parts.`;
    }),
  blockTooLong: (most: number): Text =>
    text(
      `Un profil dépasse ${most} caractères : ce texte n’en est sans doute pas un.`,
      `One stat block is over ${most} characters: this text is probably not one.`,
    ),
  tooMany: (most: number): Text =>
    text(
      `Ce texte contient plus de ${most} profils. Importez-le en plusieurs fois.`,
      `This text holds more than ${most} stat blocks. Import it in parts.`,
    ),
  ap: text('PA', 'AP'),
  strength: text('For', 'Str'),
  reach: text('Allonge', 'Reach'),
  elementals: text('Élémentaires', 'Elementals'),
  dead: text('Morts', 'The Dead'),
  name: text('Nom', 'Name'),
  parry: text('Parade', 'Parry'),
  power: text('pouvoir', 'power'),
  stowed: text('rangé', 'stowed'),
};

export const targetNames: Record<Target, Text> = {
  name: statblockWords.name,
  race: sheetTerms.race,
  disciplines: sheetTerms.discipline,
  circle: sheetTerms.circle,
  attributes: sheetTerms.attributes,
  skills: sheetTerms.skills,
  derived: text('Traits dérivés', 'Derived statistics'),
  edges: sheetTerms.edges,
  hindrances: sheetTerms.hindrances,
  talents: sheetTerms.talents,
  knowledges: sheetTerms.knowledges,
  spells: sheetTerms.spells,
  gear: sheetTerms.gear,
  attacks: sheetTerms.attacks,
  abilities: sheetTerms.abilities,
  text: text('Texte sur la fiche', 'Text on the sheet'),
  notes: text('Notes', 'Notes'),
  dropped: text('Écarté', 'Dropped'),
};

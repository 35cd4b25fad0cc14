import { counted, inBoth, say, text, type Text } from '@shared/text/text';

const verb =
  (fr: string, en: string) =>
  (what: Text | string): Text =>
    inBoth((language) => `${text(fr, en)[language]} ${say(what, language)}`);

export const characterSteps = {
  add: (names: string[]): Text =>
    names.length === 1
      ? verb('Ajouter', 'Add')(names[0]!)
      : text(`Ajouter ${names.length} personnages`, `Add ${names.length} characters`),
  edit: verb('Modifier', 'Edit'),
  buy: (name: string, what: Text): Text => text(`${name} : acquérir ${what.fr}`, `${name}: buy ${what.en}`),
  refund: (name: string, what: Text): Text =>
    text(`${name} : reprendre ${what.fr}`, `${name}: take back ${what.en}`),
  trait: (name: string, trait: Text): Text => text(`${name} : ${trait.fr}`, `${name}: ${trait.en}`),
  qualify: (name: string): Text =>
    text(`${name} : prérequis de la discipline`, `${name}: the discipline’s prerequisites`),
  award: (name: string): Text => text(`${name} : expérience`, `${name}: experience`),
  typeIn: (name: string): Text => text(`${name} : en faire une fiche`, `${name}: make it a sheet`),
  train: (name: string): Text => text(`${name} : entraînement`, `${name}: training`),
  ghost: (name: string): Text => text(`${name} : rituel du maître fantôme`, `${name}: ghost master ritual`),
  purchase: verb('Acheter', 'Buy'),
  gain: verb('Ajouter', 'Add'),
  wield: verb('Prendre en main', 'Wield'),
  sell: verb('Vendre', 'Sell'),
  drop: verb('Retirer', 'Remove'),
  give: (what: Text, to: string): Text => text(`Donner ${what.fr} à ${to}`, `Give ${what.en} to ${to}`),
  coins: {
    silver: (count: number): Text => text(`${count} pa`.replace('.', ','), `${count} sp`),
    orichalcum: (count: number): Text =>
      counted(
        count,
        text('pièce d’orichalque', 'orichalcum piece'),
        text('pièces d’orichalque', 'orichalcum pieces'),
      ),
  },
};

export const characterRefusals = {
  notALedger: text(
    'Ce personnage est un profil libre : il n’a ni expérience ni achats.',
    'This character is a free stat block: it has no experience and no purchases.',
  ),
  notABlock: text('Ce personnage n’est pas un profil libre.', 'This character is not a free stat block.'),
  noRace: text('Choisissez d’abord sa race.', 'Choose their race first.'),
  noDiscipline: text(
    'Ce héros a un Cercle : choisissez d’abord sa discipline.',
    'This hero has a Circle: choose their discipline first.',
  ),
  notesFull: text(
    'Ses notes sont trop longues pour recevoir ses capacités : raccourcissez-les d’abord.',
    'Their notes are too long to take their abilities: shorten them first.',
  ),
  notTyped: text(
    'Les dés de ce personnage découlent de ses achats.',
    'This character’s dice follow from their purchases.',
  ),
  notHere: text(
    'Cela vient de la race ou d’un Cercle antérieur.',
    'That comes from the race, or from an earlier Circle.',
  ),
  noTrainingDue: text('Aucun Rang n’attend d’entraînement.', 'No Rank is waiting for training.'),
  ownMaster: text(
    'Un personnage ne peut pas être son propre maître.',
    'A character cannot be their own master.',
  ),
  unnamedItem: text('Donnez un nom à cet objet.', 'Give the item a name.'),
};

export const typingInWords = {
  action: text('En faire une fiche', 'Make it a sheet'),
  hint: text(
    'Un profil libre ne gagne pas d’XP. Faites-en une fiche de héros : elle garde ses dés, ses totaux et ses armes, reçoit ce que donne sa race, et progresse comme les autres.',
    'A free stat block earns no XP. Make it a hero’s sheet: it keeps its dice, totals and weapons, gains what its race gives, and advances like any other.',
  ),
  toNotes: text('Passera dans ses notes', 'Goes to their notes'),
  byHand: text(
    'Les bonus permanents restent comptés sur la fiche. Le reste se joue à la main.',
    'Lasting bonuses still count on the sheet. The rest is played by hand.',
  ),
};

export const advancementWords = {
  circle: (name: string, circle: number, training: boolean): Text =>
    text(
      `${name} atteint le Cercle ${circle}${training ? ', et doit s’entraîner pour changer de Rang' : ''}.`,
      `${name} reaches Circle ${circle}${training ? ', and must train for the next Rank' : ''}.`,
    ),
  trained: (name: string, rank: Text, teacher: string | null): Text =>
    text(
      `${name} atteint le Rang de ${rank.fr}${teacher ? ` (instructeur : ${teacher})` : ''}.`,
      `${name} reaches the Rank of ${rank.en}${teacher ? ` (instructor: ${teacher})` : ''}.`,
    ),
  lapsed: (name: string): Text =>
    text(
      `${name} n’a pas achevé son entraînement dans le mois, et doit le reprendre.`,
      `${name} did not finish training within the month, and must start again.`,
    ),
  deadline: (name: string): Text =>
    text(`${name} : dernier jour pour achever son entraînement`, `${name}: last day to finish training`),
  ghostRitual: text('Rituel du maître fantôme', 'Ghost master ritual'),
  ghostCame: (name: string): Text =>
    text(`Un maître fantôme instruit ${name} jusqu’à l’aube.`, `A ghost master teaches ${name} until dawn.`),
  portal: (name: string, minutes: number): Text => {
    const span = counted(minutes, text('minute', 'minute'), text('minutes', 'minutes'));
    return text(
      `${name} manque son rituel : un portail s’ouvre sur l’espace astral pour ${span.fr}.`,
      `${name} fails the ritual: a portal opens onto astral space for ${span.en}.`,
    );
  },
};

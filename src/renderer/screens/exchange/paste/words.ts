import { counted, inBoth, text, type Text } from '@shared/text/text';
import type { TracedPart, PartStatus, Target } from '@shared/tools/statblock/trace';
import { targetNames } from '@shared/tools/statblock/words';
import type { Tone } from '@renderer/ui';

export const PART_STATUSES: Record<PartStatus, { label: Text; tone: Tone }> = {
  read: { label: text('Lu', 'Read'), tone: 'success' },
  text: { label: text('Texte', 'Text'), tone: 'info' },
  guessed: { label: text('Deviné', 'Guessed'), tone: 'warning' },
  leftOver: { label: text('Sans place', 'Left over'), tone: 'danger' },
  dropped: { label: text('Écarté', 'Dropped'), tone: 'neutral' },
  label: { label: text('Intitulé', 'Label'), tone: 'neutral' },
};

/** Short enough for the margin. */
export const marginNames: Record<Target, Text> = {
  ...targetNames,
  derived: text('Valeurs', 'Totals'),
  abilities: text('Capacités', 'Abilities'),
  knowledges: text('Savoirs', 'Knowledge'),
  text: PART_STATUSES.text.label,
  dropped: PART_STATUSES.dropped.label,
};

/** "Edges: Quick" */
export function wordPart({ target, became }: TracedPart): Text {
  if (!target) return text('Annonce ce qui suit', 'Says what follows');
  return became
    ? inBoth((language) => `${targetNames[target][language]} · ${became[language]}`)
    : targetNames[target];
}

export const pasteWords = {
  paste: text('Profils à importer', 'Stat blocks to import'),
  pasteHere: text(
    'Collez ici un ou plusieurs profils Savage Worlds, en français ou en anglais.',
    'Paste one or more Savage Worlds stat blocks here, in French or English.',
  ),
  emptyTitle: text('Collez un profil, ou déposez un fichier', 'Paste a stat block, or drop a file'),
  emptyHint: text(
    'Un texte tiré d’un blog ou d’un PDF, un export de Savaged.us ou de Foundry, un lot ou une campagne Architrame. Vous verrez la lecture avant d’importer.',
    'Text from a blog or a PDF, a Savaged.us or Foundry export, an Architrame pack or campaign. You see the reading before anything is imported.',
  ),
  clear: text('Effacer', 'Clear'),
  split: text('Scinder', 'Split'),
  splitTip: text('Une nouvelle créature commence au curseur', 'A new creature starts at the caret'),
  join: text('Joindre', 'Join'),
  joinTip: text(
    'Cette créature est la suite de la précédente',
    'This creature is the rest of the one before',
  ),
  part: text('Passage choisi', 'Chosen part'),
  pickPart: text(
    'Cliquez un passage pour voir ce qu’il devient, ou le corriger.',
    'Click a part to see what it became, or to correct it.',
  ),
  exportViews: { entries: text('Entrées', 'Entries'), json: text('Texte', 'Text') },
  undo: text('Annuler la dernière correction', 'Undo the last correction'),
  redo: text('Rétablir la correction', 'Redo the correction'),
  readAs: text('Lire comme…', 'Read as…'),
  confirm: text('C’est bien cela', 'That is right'),
  restore: text('Rétablir', 'Restore'),
  asItIs: text('Lecture actuelle', 'As it is read now'),
  nextDoubt: text('Doute suivant', 'Next doubt'),
  reading: text('Lecture', 'Reading'),
  previous: text('Créature précédente', 'Previous creature'),
  next: text('Créature suivante', 'Next creature'),
  creatures: text('Créatures', 'Creatures'),
  place: (index: number, count: number): Text =>
    text(`${index + 1} sur ${count}`, `${index + 1} of ${count}`),
  toCheck: (count: number): Text =>
    counted(count, text('point à vérifier', 'point to check'), text('points à vérifier', 'points to check')),
  othersToCheck: (count: number): Text =>
    counted(
      count,
      text('autre créature est à vérifier.', 'other creature needs checking.'),
      text('autres créatures sont à vérifier.', 'other creatures need checking.'),
    ),
  allClear: text('Tout a été lu sans ambiguïté.', 'Everything was read with no doubt.'),
  oneClear: text('Rien à vérifier dans cette créature.', 'Nothing to check in this creature.'),
  include: text('À importer', 'Include'),
  skipped: text('Laissée de côté', 'Left out'),
  sameName: text(
    'La campagne a déjà un personnage de ce nom ; celui-ci s’y ajoutera.',
    'The campaign already has a character of this name; this one is added beside it.',
  ),
  view: text('Vue', 'View'),
  source: text('Source', 'Source'),
  views: { sheet: text('Fiche', 'Sheet'), parts: text('Passage par passage', 'Part by part') },
};

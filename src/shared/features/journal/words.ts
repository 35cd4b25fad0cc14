import { naming } from '@shared/text/common';
import { text, type Text } from '@shared/text/text';

export const journalWords = {
  title: text('Journal', 'Journal'),
  createNote: naming('Créer la note', 'Create the note'),
  edit: naming('Modifier', 'Edit'),
  renameFolder: naming('Renommer le dossier', 'Rename the folder'),
  relink: naming('Relier', 'Link'),
  newNote: text('Nouvelle note', 'New note'),
  empty: text('Le journal est vierge', 'The journal is blank'),
  emptyHint: text(
    'Notez un lieu, une faction, une intrigue ou un savoir, puis reliez-les en tapant @.',
    'Write down a place, a faction, a plot or some lore, then tie them together by typing @.',
  ),
  kind: text('Type', 'Kind'),
  body: text('Texte', 'Text'),
  byTag: text('Filtrer par étiquette', 'Filter by tag'),
  anyTag: text('Toutes les étiquettes', 'All tags'),
  within: text('Se trouve dans', 'Lies within'),
  nowhere: text('Aucun autre lieu', 'No other place'),
  region: text('Région astrale', 'Astral region'),
  regionUnset: text('Non précisée', 'Not set'),
  regionInherited: (region: Text): Text => text(`${region.fr} (héritée)`, `${region.en} (inherited)`),
  resolved: text('Résolue', 'Resolved'),
  backlinks: text('Mentionné dans', 'Mentioned in'),
  more: (count: number): Text => text(`${count} de plus`, `${count} more`),
  deleted: (name: string): Text => text(`« ${name} » est à la corbeille.`, `“${name}” is in the bin.`),
  stillMentioned: (names: string, others: number): Text =>
    text(
      `Mentionné dans : ${names}${others > 0 ? ` et ${others} de plus` : ''}.`,
      `Mentioned in: ${names}${others > 0 ? ` and ${others} more` : ''}.`,
    ),
  restore: text('Restaurer', 'Restore'),
  copyOf: (name: string): Text => text(`${name} (copie)`, `${name} (copy)`),
  spirit: text('Esprit', 'Spirit'),
  gone: text('Supprimé', 'Deleted'),
  jot: text('Note rapide', 'Quick note'),
  jotPlaceholder: text('Ce qu’il ne faut pas oublier…', 'What must not be forgotten…'),
  jotHint: text(
    'Entrée pour noter, Maj+Entrée pour aller à la ligne.',
    'Enter to keep it, Shift+Enter for a new line.',
  ),
  jotted: text('C’est noté dans le journal.', 'Noted in the journal.'),
  export: text('Exporter en Markdown…', 'Export as Markdown…'),
  exportWhere: text('Où créer le dossier du journal ?', 'Where should the journal’s folder go?'),
  exported: (folder: string, files: number): Text =>
    text(
      `Journal exporté, secrets compris : ${files} ${files < 2 ? 'fichier' : 'fichiers'} dans ${folder}`,
      `Journal exported, secrets included: ${files} ${files === 1 ? 'file' : 'files'} in ${folder}`,
    ),
  picturesMissing(pictures: { file: string; page: string }[]): Text {
    const named = pictures
      .slice(0, 5)
      .map(({ file, page }) => `${page} (${file})`)
      .join(', ');
    const others = pictures.length - 5;
    return text(
      `${pictures.length < 2 ? 'Image introuvable' : 'Images introuvables'} : ${named}${others > 0 ? `, et ${others} de plus` : ''}.`,
      `${pictures.length < 2 ? 'Picture' : 'Pictures'} not found: ${named}${others > 0 ? `, and ${others} more` : ''}.`,
    );
  },
};

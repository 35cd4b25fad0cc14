import { text, type Text } from './text';

export function naming(fr: string, en: string): (name: string) => Text {
  return (name) => (name ? text(`${fr} « ${name} »`, `${en} “${name}”`) : text(fr, en));
}

/** A sentence whose subject is quoted, such as a file's name. */
export function quoting(fr: string, en: string): (subject: string) => Text {
  return (subject) => text(`« ${subject} » ${fr}`, `“${subject}” ${en}`);
}

/** "de Brakka", "d’Ilwen", "d’Ysolde", "du Sonneur". */
export function ofName(name: string): string {
  if (/^Les? /.test(name)) return name.replace(/^Le(s?)/, (_, plural: string) => (plural ? 'des' : 'du'));
  return /^([aeiouœæ]|y(?![aeiou]))/i.test(name.normalize('NFD')) ? `d’${name}` : `de ${name}`;
}

/** A user's words, then a name: "élève de" and "Octave" give "élève d’Octave". */
export function beforeName(words: string, name: string): string {
  return /(^| )de$/.test(words) ? `${words.slice(0, -2)}${ofName(name)}` : `${words} ${name}`;
}

/** The same words where the name stands apart, and so keeps its article: "élève d’" before "Octave". */
export function elidedBefore(words: string, name: string): string {
  return ofName(name).startsWith('d’') ? words.replace(/(?<=^| )de$/, 'd’') : words;
}

export function unelided(words: string): string {
  return words.replace(/(?<=^| )d['’]$/, 'de');
}

/** The words of the shared components, and those that any screen's buttons need. */
export const uiWords = {
  add: text('Ajouter', 'Add'),
  cancel: text('Annuler', 'Cancel'),
  choose: text('Choisir…', 'Choose…'),
  close: text('Fermer', 'Close'),
  delete: text('Supprimer', 'Delete'),
  duplicate: text('Dupliquer', 'Duplicate'),
  edit: text('Modifier', 'Edit'),
  more: text('Autres actions', 'More actions'),
  name: text('Nom', 'Name'),
  none: text('Aucun', 'None'),
  notes: text('Notes', 'Notes'),
  open: text('Ouvrir', 'Open'),
  remove: text('Retirer', 'Remove'),
  search: text('Rechercher', 'Search'),
  total: text('Total', 'Total'),
  unnamed: text('Sans nom', 'Unnamed'),
  tags: text('Étiquettes', 'Tags'),
  addTag: text('+ étiquette', '+ tag'),
  noMatch: text('Rien ne correspond.', 'Nothing matches.'),
  keepTyping: (count: number): Text =>
    text(`${count} de plus : précisez la recherche.`, `${count} more: narrow the search.`),
  removeNamed: (name: string): Text => text(`Retirer ${name}`, `Remove ${name}`),
  lower: (name: string): Text => text(`Diminuer : ${name}`, `Lower: ${name}`),
  raise: (name: string): Text => text(`Augmenter : ${name}`, `Raise: ${name}`),
  lock: (name: string): Text => text(`Verrouiller : ${name}`, `Lock: ${name}`),
  outOf: (value: number, most: number): Text => text(`${value} sur ${most}`, `${value} of ${most}`),
  percent: (figure: string): Text => text(`${figure.replace('.', ',')} %`, `${figure}%`),
};

import { text } from '@shared/text/text';

export const drawerWords = {
  none: text('Aucune table pour l’instant', 'No tables yet'),
  own: text('Vos tables', 'Your tables'),
  ownHint: text(
    'Dans une note, un tableau dont la première case est un dé, comme d6, devient une table.',
    'In a note, a table whose first cell is a die, such as d6, can be rolled.',
  ),
  newTable: text('Nouvelle table', 'New table'),
  blank: text(
    '| d6 | Résultat |\n| - | - |\n| 1-3 | Rien |\n| 4-5 | Une trace |\n| 6 | Une rencontre |\n',
    '| d6 | Result |\n| - | - |\n| 1-3 | Nothing |\n| 4-5 | A trail |\n| 6 | A meeting |\n',
  ),
  variant: text('Sorte', 'Kind'),
  any: text('Au hasard', 'Any kind'),
  name: text('Nom', 'Name'),
  again: text('Relancer', 'Reroll'),
  keep: text('Garder', 'Keep'),
  keepTip: text('En fait une note du journal', 'Makes it a note in the journal'),
  keepTownTip: text(
    'Crée le lieu, son auberge et ses quatre personnages',
    'Creates the place, its inn and its four characters',
  ),
  kept: (name: string) => text(`« ${name} » est dans le journal.`, `“${name}” is in the journal.`),
  insert: text('Insérer', 'Insert'),
  insertTip: text('Dans le texte en cours d’écriture', 'Into the text being written'),
  copy: text('Copier', 'Copy'),
  copied: text('Copié.', 'Copied.'),
  toScene: text('À la scène', 'To the scene'),
  inScene: text('En scène', 'In the scene'),
  toLoot: text('Butin de…', 'Loot of…'),
  looted: (name: string) => text(`Ajouté au butin de « ${name} ».`, `Added to the loot of “${name}”.`),
  draw: (name: string) => text(`Tirer : ${name}`, `Draw: ${name}`),
  table: text('Table', 'Table'),
};

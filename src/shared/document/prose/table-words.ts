import { text, type Text } from '@shared/text/text';

export const ownTableWords = {
  quoted: (words: string) => text(`« ${words} »`, `“${words}”`),
  gaps: (totals: string) => text(`Aucune ligne pour ${totals}.`, `No row for ${totals}.`),
  overlaps: (totals: string) => text(`Plusieurs lignes pour ${totals}.`, `More than one row for ${totals}.`),
  never: (die: string, rows: Text) =>
    text(`Un ${die} ne donne jamais ${rows.fr}.`, `A ${die} never gives ${rows.en}.`),
  missing: (name: string) => text(`Table introuvable : ${name}.`, `Table not found: ${name}.`),
  endless: text('Ces tables s’appellent sans fin.', 'These tables call each other without end.'),
  roll: (die: string) => text(`Tirer dans cette table (${die})`, `Roll on this table (${die})`),
};

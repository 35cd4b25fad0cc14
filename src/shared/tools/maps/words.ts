import { quoting } from '@shared/text/common';
import { text, type Text } from '@shared/text/text';

export const mapFileWords = {
  choose: text('Choisir un plan', 'Choose a map'),
  kind: text('Images, Universal VTT, One Page Dungeon', 'Pictures, Universal VTT, One Page Dungeon'),
  unknown: quoting(
    'n’est ni une image PNG, JPEG, WebP ou GIF, ni un fichier Universal VTT, ni un export JSON de One Page Dungeon.',
    'is not a PNG, JPEG, WebP or GIF picture, a Universal VTT file or a One Page Dungeon JSON export.',
  ),
  cutShort: quoting(
    'est abîmé ou incomplet : son JSON est illisible.',
    'is damaged or incomplete: its JSON cannot be read.',
  ),
  badPicture: quoting('contient une image illisible.', 'holds a picture that cannot be read.'),
  heavyPicture: (file: string, megabytes: number): Text =>
    quoting(
      `contient une image de plus de ${megabytes} Mo.`,
      `holds a picture of more than ${megabytes} MB.`,
    )(file),
  badField: (file: string, field: string): Text =>
    quoting(
      `a une valeur absente ou incorrecte : ${field}.`,
      `has a missing or wrong value: ${field}.`,
    )(file),
  tooManyPixels: (file: string, width: number, height: number, side: number, millions: number): Text =>
    quoting(
      `mesure ${width} × ${height} pixels. La limite est de ${side} de côté, et de ${millions} millions en tout.`,
      `is ${width} × ${height} pixels. The limit is ${side} a side, and ${millions} million in all.`,
    )(file),
  tooWide: (file: string, most: number): Text =>
    quoting(`dépasse ${most} cases de côté.`, `is more than ${most} squares across.`)(file),
  tooIntricate: (file: string, walls: number, others: number): Text =>
    quoting(
      `dépasse la limite de ${walls} murs, ou de ${others} salles, portes, colonnes ou notes.`,
      `is over the limit of ${walls} walls, or of ${others} rooms, doors, columns or notes.`,
    )(file),
};

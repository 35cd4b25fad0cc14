import { quoting } from '@shared/text/common';
import { text, type Text } from '@shared/text/text';
import type { ShownPicture } from './shown-pictures';

export const pictureWords = {
  add: text('Ajouter une image', 'Add a picture'),
  replace: text('Changer l’image', 'Change the picture'),
  remove: text('Retirer l’image', 'Remove the picture'),
  enlarge: (name: string): Text => text(`Agrandir l’image : ${name}`, `Enlarge the picture: ${name}`),
  missing: text('Image introuvable', 'Picture not found'),
  notAPicture: (name: string): Text =>
    text(
      `« ${name} » n’est pas une image PNG, JPEG, WebP ou GIF.`,
      `“${name}” is not a PNG, JPEG, WebP or GIF picture.`,
    ),
};

export const storageWords = {
  missing: quoting('est introuvable.', 'cannot be found.'),
  forbidden: quoting('ne peut pas être lu : accès refusé.', 'cannot be read: permission denied.'),
  notAFile: quoting('n’est pas un fichier.', 'is not a file.'),
  empty: quoting('est vide.', 'is empty.'),
  foreign: quoting('n’est pas une campagne d’Architrame.', 'is not an Architrame campaign.'),
  cutShort: quoting('est endommagé : il s’arrête avant la fin.', 'is damaged: it stops before its end.'),
  notUtf8: quoting(
    'est endommagé, ou n’est pas en UTF-8. S’il a été modifié dans un éditeur de texte, rouvrez-le dans celui-ci, puis choisissez « Enregistrer sous » et l’encodage UTF-8.',
    'is damaged, or is not in UTF-8. If it was changed in a text editor, open it there again, then choose “Save as” and the UTF-8 encoding.',
  ),
  newer: quoting(
    'vient d’une version plus récente d’Architrame. Mettez l’application à jour pour l’ouvrir.',
    'comes from a newer version of Architrame. Update the app to open it.',
  ),
  unreadable: (file: string, cause: string): Text =>
    quoting(`ne peut pas être lu (${cause}).`, `cannot be read (${cause}).`)(file),
  tooBig: (file: string, megabytes: number): Text =>
    quoting(`dépasse la limite de ${megabytes} Mo.`, `is over the limit of ${megabytes} MB.`)(file),
  tooDeep: (file: string, levels: number): Text =>
    quoting(`imbrique plus de ${levels} niveaux.`, `nests more than ${levels} levels deep.`)(file),
  syntax: (file: string, line: number | null): Text =>
    quoting(
      `est endommagé : ce n’est pas du JSON valide${line ? ` (ligne ${line})` : ''}.`,
      `is damaged: it is not valid JSON${line ? ` (line ${line})` : ''}.`,
    )(file),
  invalid: (file: string, place: string, expected: Text | null): Text =>
    quoting(
      `contient une valeur incorrecte en ${place}${expected ? ` : ${expected.fr}` : ''}.`,
      `holds an invalid value at ${place}${expected ? `: ${expected.en}` : ''}.`,
    )(file),
  wrongVersion: text(
    'il faut un entier positif, sans guillemets',
    'it must be a positive whole number, without quotes',
  ),
  wrongId: text('il faut le même identifiant que dans la clé', 'it must be the same as its key'),
  dangling: (name: string): Text =>
    quoting(
      'renvoie à un élément qui n’est plus dans la campagne.',
      'points at something that is no longer in the campaign.',
    )(name),
  missingPicture: (picture: ShownPicture, folder: string): Text =>
    text(
      `L’image ${pictureLabel(picture)} manque dans « ${folder} ».`,
      `The picture ${pictureLabel(picture)} is missing from “${folder}”.`,
    ),
  outgrown: (megabytes: number): Text =>
    text(
      `La campagne dépasse ${megabytes} Mo, et son fichier ne s’ouvrirait plus. Annulez les derniers ajouts, ou supprimez des éléments et videz la corbeille.`,
      `The campaign is over ${megabytes} MB, and its file would no longer open. Undo the latest additions, or delete things and empty the bin.`,
    ),
  locked: quoting(
    'est retenu par un autre programme, comme un antivirus ou un outil de synchronisation.',
    'is held by another program, such as a virus scanner or a sync tool.',
  ),
  fileGone: quoting('a été déplacé, renommé ou supprimé.', 'was moved, renamed or deleted.'),
  diskFull: text('Le disque est plein.', 'The disk is full.'),
  readOnly: (file: string): Text =>
    text(`Il est interdit d’écrire dans « ${file} ».`, `Writing to “${file}” is not allowed.`),
  folderGone: (folder: string): Text =>
    text(`Le dossier « ${folder} » est introuvable.`, `The folder “${folder}” cannot be found.`),
  unwritable: (file: string, cause: string): Text =>
    quoting(`ne peut pas être écrit (${cause}).`, `cannot be written (${cause}).`)(file),
};

export const pictureLabel = ({ name, shownBy }: ShownPicture): string =>
  shownBy ? `${name} (${shownBy})` : name;

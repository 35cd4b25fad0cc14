import type { ShownPicture } from '@shared/document/shown-pictures';
import { pictureLabel } from '@shared/document/storage-words';
import { wordDate } from '@shared/text/dates';
import { inBoth, joined, text, type Text } from '@shared/text/text';

export const backupWords = {
  title: text('Sauvegardes', 'Backups'),
  day: (iso: string): Text => wordDate(iso),
  time: (iso: string): Text => wordDate(iso, { timeStyle: 'medium' }),
  moment: (iso: string): Text => wordDate(iso, { dateStyle: 'long', timeStyle: 'short' }),
  size(bytes: number): Text {
    const [unit, value] = bytes < 1e6 ? ['kilobyte', Math.ceil(bytes / 1e3)] : ['megabyte', bytes / 1e6];
    return inBoth((language) =>
      value.toLocaleString(language, { style: 'unit', unit, maximumFractionDigits: 1 }),
    );
  },
  make: text('Sauvegarder maintenant', 'Back up now'),
  reveal: text('Ouvrir le dossier des sauvegardes', 'Open the backups’ folder'),
  none: text('Aucune sauvegarde pour l’instant', 'No backups yet'),
  policy: text(
    'Architrame copie la campagne toutes les cinq minutes de travail et à sa fermeture. Il garde les dix dernières copies, puis une par jour et une par mois, et un exemplaire de chaque image.',
    'Architrame copies the campaign every five minutes of work and when it closes. It keeps the last ten copies, then one a day and one a month, and one copy of each picture.',
  ),
  restore: text('Restaurer cette version', 'Restore this version'),
  restoreHint: text(
    'Avant de restaurer, Architrame sauvegarde la version actuelle : vous pourrez y revenir.',
    'Before restoring, Architrame backs up the present version, so you can come back to it.',
  ),
  openCopy: text('Ouvrir comme une copie', 'Open as a copy'),
  returning: text('Reviendrait', 'Would come back'),
  leaving: text('Disparaîtrait', 'Would go'),
  reverting: text('Reprendrait son ancien état', 'Would go back to how it was'),
  same: text(
    'Cette version est identique à la campagne actuelle.',
    'This version is the same as the campaign is now.',
  ),
  more: (count: number): Text => text(`et ${count} de plus`, `and ${count} more`),
};

const WARNINGS_SHOWN = 3;

const PICTURES_SHOWN = 5;

export const safetyWords = {
  notSaved: text(
    'Vos dernières modifications ne sont pas enregistrées.',
    'Your latest changes are not saved.',
  ),
  saveAs: text('Enregistrer sous…', 'Save as…'),
  leaveAnyway: text('Fermer sans enregistrer', 'Close without saving'),
  stay: text('Annuler', 'Cancel'),
  conflict: text(
    'Le fichier a été modifié ailleurs pendant que vous travailliez. Votre version est enregistrée ; l’autre est gardée dans les sauvegardes.',
    'The file was changed elsewhere while you worked. Your version is saved; the other is kept in the backups.',
  ),
  reloaded: text(
    'Le fichier a été modifié ailleurs : voici cette nouvelle version. La précédente est gardée dans les sauvegardes.',
    'The file was changed elsewhere: this is that new version. The previous one is kept in the backups.',
  ),
  restored: text(
    'Sauvegarde restaurée. La version qu’elle remplace est gardée dans les sauvegardes.',
    'Backup restored. The version that it replaced is kept in the backups.',
  ),
  damaged: text('endommagé', 'damaged'),
  recovered: (kept: string | null, place: string | null): Text =>
    text(
      `La campagne repart de sa dernière sauvegarde${place ? `, dans « ${place} »` : ''}.${kept ? ` Le fichier endommagé est gardé sous le nom « ${kept} ».` : ''}`,
      `The campaign is back from its latest backup${place ? `, in “${place}”` : ''}.${kept ? ` The damaged file is kept as “${kept}”.` : ''}`,
    ),
  unsaved(madeAt: string): Text {
    const { fr, en } = backupWords.moment(madeAt);
    return text(
      `Votre travail du ${fr} n’a pas pu être enregistré dans ce fichier. Il est gardé dans les sauvegardes.`,
      `Your work of ${en} could not be saved in this file. It is kept in the backups.`,
    );
  },
  takeBack: text('Récupérer ce travail', 'Recover this work'),
  compare: text('Voir ce qui changerait', 'See what would change'),
  unsavedElsewhere: (name: string): Text =>
    text(
      `Du travail sur « ${name} » n’a pas pu être enregistré. Ouvrez cette campagne pour le récupérer.`,
      `Some work on “${name}” could not be saved. Open that campaign to recover it.`,
    ),
  conflictElsewhere: (name: string): Text =>
    text(
      `« ${name} » a été modifié ailleurs pendant que vous y travailliez. Ouvrez cette campagne pour voir l’autre version.`,
      `“${name}” was changed elsewhere while you worked on it. Open that campaign to see the other version.`,
    ),
  open: text('Ouvrir la campagne', 'Open the campaign'),
  noBackup: text('La dernière sauvegarde a échoué.', 'The last backup failed.'),
  backupsFail: (name: string, folder: string, cause: Text): Text =>
    text(
      `Les sauvegardes de « ${name} » ne peuvent pas être écrites dans « ${folder} ». ${cause.fr}`,
      `Backups of “${name}” cannot be written in “${folder}”. ${cause.en}`,
    ),
  picturesMissing(pictures: ShownPicture[]): Text {
    const names = pictures.map(pictureLabel);
    const shown = names.slice(0, PICTURES_SHOWN).join(', ');
    const more = names.length - PICTURES_SHOWN;
    const list = more > 0 ? joined([shown, backupWords.more(more)], ' ') : text(shown, shown);
    return names.length === 1
      ? text(
          `Une image manque, et aucune sauvegarde n’a pu la rendre : ${list.fr}. Son dossier « .pictures » doit être à côté du fichier de la campagne, sous le même nom.`,
          `A picture is missing, and no backup could bring it back: ${list.en}. Its “.pictures” folder belongs beside the campaign’s file, under the same name.`,
        )
      : text(
          `${names.length} images manquent, et aucune sauvegarde n’a pu les rendre : ${list.fr}. Leur dossier « .pictures » doit être à côté du fichier de la campagne, sous le même nom.`,
          `${names.length} pictures are missing, and no backup could bring them back: ${list.en}. Their “.pictures” folder belongs beside the campaign’s file, under the same name.`,
        );
  },
  picturesBack: (count: number): Text =>
    count === 1
      ? text(
          'Une image manquante a été reprise des sauvegardes.',
          'A missing picture was brought back from the backups.',
        )
      : text(
          `${count} images manquantes ont été reprises des sauvegardes.`,
          `${count} missing pictures were brought back from the backups.`,
        ),
  vanished: text('Où est passé le fichier de la campagne ?', 'Where has the campaign’s file gone?'),
  locate: text('Retrouver le fichier…', 'Find the file…'),
  recreate: text('Le recréer au même endroit', 'Put it back where it was'),
  otherCampaign: (name: string): Text =>
    text(`« ${name} » contient une autre campagne.`, `“${name}” holds another campaign.`),
  offeredNextTime: text(
    'Votre travail est gardé dans les sauvegardes, et vous sera proposé au prochain lancement.',
    'Your work is kept in the backups, and will be offered at the next launch.',
  ),
  lostOnClosing: text(
    'Les sauvegardes échouent aussi : si vous fermez, ce travail est perdu.',
    'Backups are failing too: if you close, this work is lost.',
  ),
  crashed: text(
    'La fenêtre s’est arrêtée, puis a été relancée. La campagne est intacte.',
    'The window stopped, and was started again. The campaign is intact.',
  ),
  dangling(warnings: Text[]): Text {
    const more = warnings.length - WARNINGS_SHOWN;
    const rest = more > 0 ? [text(`Et ${more} de plus.`, `And ${more} more.`)] : [];
    return joined([...warnings.slice(0, WARNINGS_SHOWN), ...rest], ' ');
  },
  keptInProfile: text(
    'En attendant, votre travail est gardé dans les sauvegardes.',
    'Meanwhile, your work is kept in the backups.',
  ),
  keptInMemory: text(
    'Les sauvegardes échouent aussi : votre travail n’existe qu’en mémoire.',
    'Backups are failing too: your work exists only in memory.',
  ),
  retry: text('Réessayer', 'Try again'),
  otherVersion: text('Voir l’autre version', 'See the other version'),
  dismiss: text('Masquer ce message', 'Dismiss this message'),
  cannotOpen: text('Impossible d’ouvrir la campagne', 'The campaign cannot be opened'),
  untouched: text('Le fichier n’a pas été modifié.', 'The file was left as it was.'),
  latestGood: text('Dernière sauvegarde en bon état', 'Latest good backup'),
  fileKept: text(
    'Le fichier endommagé sera gardé à côté, sous un autre nom.',
    'The damaged file will be kept beside it, under another name.',
  ),
  recover: text('Repartir de cette sauvegarde', 'Recover from this backup'),
  close: text('Fermer', 'Close'),
  copyOf: (name: string): Text => text(`${name} (copie)`, `${name} (copy)`),
};

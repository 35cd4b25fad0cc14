import { text } from '@shared/text/text';

export const binWords = {
  empty: text('La corbeille est vide', 'The bin is empty'),
  emptyHint: text(
    'Ce que vous supprimez attend ici, même après un redémarrage.',
    'What you delete waits here, even after a restart.',
  ),
  leave: text('Revenir à la campagne', 'Back to the campaign'),
  restore: text('Restaurer', 'Restore'),
  restored: text('De retour dans la campagne.', 'It is back in the campaign.'),
};

import { text, type Text } from '@shared/text/text';

export const draftWords = {
  hook: text('Accroche', 'Hook'),
  truth: text('La vérité', 'The truth'),
  cast: text('Qui est qui', 'Who is who'),
  horror: text('Horreur', 'Horror'),
  stakes: text('Dans cette campagne', 'In this campaign'),
  reward: text('Récompense', 'Reward'),
  after: text('Et ensuite', 'Afterwards'),
  real: text('Ce qui se passe', 'What is going on'),
  snag: text('Imprévu', 'Snag'),
  appears: text('Puis vous voyez l’Horreur.', 'Then you see the Horror.'),
  ways: text('Pour l’apprendre', 'To learn it'),
  or: text('Ou bien', 'Or else'),
  fail: text('S’ils échouent ou vont ailleurs', 'If they fail or go elsewhere'),
  weakness: text('L’Horreur a une faiblesse.', 'The Horror has a weakness.'),
  hardened: (name: string): Text => text(`${name} d’élite`, `Elite ${name}`),
  pay: (silver: number, patron: string): Text =>
    text(
      `${patron} réunit ${silver} pièces d’argent par héros.`,
      `${patron} raises ${silver} silver for each hero.`,
    ),
  prize: (treasure: string): Text =>
    text(
      `Le butin du grand combat compte un trésor : ${treasure}.`,
      `The loot of the main fight holds a treasure: ${treasure}.`,
    ),
  hangsBack: {
    villain: (name: string): Text =>
      text(
        `${name} reste en retrait, et se rend quand les siens sont vaincus.`,
        `${name} hangs back, and gives up once the others are beaten.`,
      ),
    horror: (name: string): Text =>
      text(
        `${name} reste dans l’astral et n’agit que par ses serviteurs : les vaincre lui fait lâcher prise, pour cette fois.`,
        `${name} stays in astral space and acts only through its minions: beating them breaks its hold, this time.`,
      ),
  },
  standIns: text(
    'Faute de héros, les combats sont réglés pour quatre adeptes du Cercle 1.',
    'With no heroes yet, the fights are set for four adepts of Circle 1.',
  ),
  wrongGame: text(
    'Une soirée ne se génère que pour une campagne de Savage of Legend.',
    'An evening can be generated only for a Savage of Legend campaign.',
  ),
};

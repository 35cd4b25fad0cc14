import type { TreasureTemplate } from '@shared/rules/content/treasure';
import { text } from '@shared/text/text';
import { NAMES } from './words';

export const CLAPPER: TreasureTemplate = {
  name: NAMES.treasure,
  knownAs: text('Le marteau de bronze', 'The bronze hammer'),
  maker: text('Maëra, fondeuse de Kaer Ondrel', 'Maera, bell-founder of Kaer Ondrel'),
  look: text(
    'Un battant de cloche long comme le bras, emmanché de cuir d’anguille. Il bourdonne quand on prononce un Nom.',
    'A bell’s clapper as long as an arm, with a grip of eel skin. It hums when a Name is spoken.',
  ),
  legend: text(
    'Quand la cloche du kaer se mit à sonner seule, celle qui l’avait fondue monta lui arracher la langue, et s’en fit une arme.',
    'When the kaer’s bell began to ring by itself, the woman who cast it climbed up, tore out its tongue and made a weapon of it.',
  ),
  base: { kind: 'weapon', gear: 'warhammer' },
  ranks: [
    {
      question: text('Qui a fondu la cloche ?', 'Who cast the bell?'),
      answer: text('Maëra.', 'Maera.'),
      lead: text('Les enfants du village le chantent.', 'The village children sing it.'),
      deed: null,
      powers: [{ type: 'damage' }],
    },
    {
      question: text('De quoi est fait son bronze ?', 'What is its bronze made of?'),
      answer: text(
        'Des six cents clefs de maison que les habitants n’espéraient plus revoir.',
        'The six hundred keys to houses that their owners never hoped to see again.',
      ),
      lead: text('L’esprit de la citerne a refroidi le moule.', 'The spirit of the cistern cooled the mold.'),
      deed: null,
      powers: [{ type: 'skill', skill: 'intimidation' }],
    },
    {
      question: text('Qui a ouvert les vannes ?', 'Who opened the floodgates?'),
      answer: text('Le fils de Maëra, sur son ordre.', 'Maera’s son, on her order.'),
      lead: text(
        'Un Nom a été martelé sur la dernière colonne.',
        'One Name has been hammered off the last column.',
      ),
      deed: {
        text: text(
          'Lire à voix haute les six cents Noms, en une nuit.',
          'Read all six hundred Names aloud, in one night.',
        ),
        waivesKarma: true,
      },
      powers: [{ type: 'damage' }],
    },
  ],
};

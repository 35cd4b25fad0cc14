import { curseSchema, featSchema, type FeatInput } from '@shared/rules/content/feat';
import type { TreasureTemplate } from '@shared/rules/content/treasure';
import { text } from '@shared/text/text';
import { NAMES } from './words';

const TRUE_NOTE = {
  id: 'true_note',
  name: text('La note juste', 'The True Note'),
  text: text(
    'Frappé sur un bouclier, il fait voler en éclats tout ce qui sonne faux.',
    'Struck on a shield, it shatters whatever rings false.',
  ),
  cost: { karma: 1 },
  uses: { per: 'fight' },
  targets: { who: 'template', area: 'cone', sparesAllies: true },
  resist: { trait: 'vigor' },
  outcomes: [{ type: 'damage', dice: [6, 6, 6] }, { type: 'prone' }],
} satisfies FeatInput;

export const FORK: TreasureTemplate = {
  name: NAMES.fork,
  knownAs: text('Le diapason de Dorn', 'Dorn’s tuning fork'),
  maker: text('Maëra, fondeuse de Kaer Ondrel', 'Maera, bell-founder of Kaer Ondrel'),
  look: text(
    'Deux branches de bronze vert, au bout d’un lacet. Depuis qu’on approche du lac, elles vibrent toutes seules.',
    'Two prongs of green bronze on a bootlace. Since the lake came in sight, they have hummed by themselves.',
  ),
  legend: text(
    'Il donna le ton à la cloche d’un kaer, et resta dehors quand les portes se fermèrent.',
    'It gave a kaer’s bell its pitch, and was left outside when the gates closed.',
  ),
  base: { kind: 'other', gear: null, noun: text('Diapason', 'Tuning fork') },
  ranks: [
    {
      question: text('Quelle note donne-t-il ?', 'Which note does it give?'),
      answer: text('La première d’une berceuse naine.', 'The first of a dwarven lullaby.'),
      lead: text('Toutes les nourrices de Throal la chantent.', 'Every nurse in Throal sings it.'),
      deed: null,
      powers: [{ type: 'feat', cost: 2, feat: featSchema.parse(TRUE_NOTE) }],
    },
    {
      question: text('Quelle cloche a-t-il accordée ?', 'Which bell did it tune?'),
      answer: text('Celle de Kaer Ondrel.', 'That of Kaer Ondrel.'),
      lead: text(
        'Le moule est encore dans l’atelier du beffroi.',
        'The mold is still in the belfry’s workshop.',
      ),
      deed: null,
      powers: [
        {
          type: 'feat',
          cost: 1,
          feat: featSchema.parse({ ...TRUE_NOTE, uses: { per: 'fight', count: 2 } }),
        },
      ],
    },
  ],
  curses: [
    curseSchema.parse({
      feat: {
        id: 'in_tune',
        name: text('À l’unisson', 'In Tune'),
        text: text(
          'Son porteur entend la cloche sans cesse, sous tous les autres bruits.',
          'Its bearer hears the bell all the time, under every other sound.',
        ),
        trigger: 'always',
        outcomes: [{ type: 'effect', modifiers: [{ stat: 'roll', traits: ['notice'], value: -2 }] }],
      },
      rank: 1,
      liftedBy: text('Faire taire la cloche pour de bon.', 'Silence the bell for good.'),
    }),
  ],
};

import type { z } from 'zod';
import type { NewId } from '@shared/document/ids';
import type { Square } from '@shared/rules/combat/squares';
import type { mapDraftSchema } from '@shared/rules/map/schema';
import { text, type Text } from '@shared/text/text';
import { NAMES, type DemoName } from './words';

const at = (x: number, y: number): Square => ({ x, y });

/** Where everybody stands as the last fight begins. */
export const STATIONS = {
  heroes: at(6, 8),
  /** In front, where his fork's cone clears the doorway. */
  smith: at(7, 8),
  /** By line of the roster: the Horror, its guards, and those who rise from the water. */
  foes: [
    [at(14, 8)],
    [at(12, 8), at(12, 6), at(12, 10), at(13, 11)],
    [at(14, 3), at(16, 3), at(15, 2), at(17, 13), at(18, 12), at(16, 13)],
  ],
};

const STORY = text(
  'La tour de {kaer}. L’eau et les gravats coûtent le double, et les piliers de la cloche donnent un couvert.',
  'The tower of {kaer}. Water and rubble cost double, and the bell’s pillars give cover.',
);

const PINS: { x: number; y: number; text: Text; opens?: DemoName }[] = [
  {
    x: 2.5,
    y: 7.5,
    text: text(
      'La brèche du dôme, où attend {ferrywoman}.',
      'The breach in the dome, where {ferrywoman} waits.',
    ),
  },
  { x: 3.5, y: 2.5, text: text('L’escalier de la citerne.', 'The stair to the cistern.'), opens: 'cistern' },
  {
    x: 16.5,
    y: 7.5,
    text: text('La cloche, pendue entre quatre piliers.', 'The bell, hung between four pillars.'),
    opens: 'showdown',
  },
  {
    x: 25.5,
    y: 8.5,
    text: text(
      'L’atelier de Maëra, fermé à clef : Crochetage −2. Le moule de la cloche y porte l’empreinte d’un diapason.',
      'Maera’s workshop is locked: Lockpicking −2. The bell’s mold bears the print of a tuning fork.',
    ),
  },
  {
    x: 5.5,
    y: 14.5,
    text: text(
      'Les vannes. Le plancher est pourri : Agilité ou chute de 4 m. Un conduit mène à une porte secrète de la tour.',
      'The floodgates. The boards are rotten: Agility or fall of 4 m. A culvert leads to a secret door in the tower.',
    ),
  },
];

/** Only the way in is revealed. */
export function belfryMap(
  prose: (words: Text) => string,
  ids: Record<DemoName, string>,
  newId: NewId,
): z.input<typeof mapDraftSchema> {
  const wayIn = [
    { x: 1, y: 6, width: 5, height: 5 },
    { x: 6, y: 7, width: 4, height: 3 },
    { x: 3, y: 2, width: 2, height: 4 },
  ];
  const rooms = [
    ...wayIn,
    { x: 9, y: 2, width: 13, height: 13, round: true },
    { x: 22, y: 8, width: 1, height: 1 },
    { x: 23, y: 5, width: 4, height: 7 },
    { x: 4, y: 11, width: 1, height: 2 },
    { x: 2, y: 13, width: 6, height: 4 },
    { x: 8, y: 16, width: 8, height: 1 },
    { x: 15, y: 15, width: 1, height: 1 },
  ];
  return {
    name: prose(NAMES.belfry),
    story: prose(STORY),
    width: 28,
    height: 18,
    rooms: rooms.map((room) => ({ id: newId('room'), ...room })),
    doors: [
      { id: newId('door'), span: [23, 8, 23, 9], state: 'locked' },
      { id: newId('door'), span: [4, 12, 5, 12] },
      { id: newId('door'), span: [15, 15, 16, 15], secret: true },
    ],
    columns: [at(13.5, 6.5), at(17.5, 6.5), at(13.5, 10.5), at(17.5, 10.5), at(25.5, 6.5), at(25.5, 10.5)],
    stairs: [{ x: 3, y: 3, width: 2, height: 3, down: 'north' }],
    water: [
      { x: 1, y: 8, width: 2, height: 3 },
      { x: 13, y: 2, width: 5, height: 2 },
      { x: 14, y: 4, width: 3, height: 1 },
      { x: 16, y: 12, width: 4, height: 1 },
      { x: 16, y: 13, width: 3, height: 1 },
      { x: 2, y: 16, width: 12, height: 1 },
    ],
    difficult: [
      { x: 11, y: 4, width: 2, height: 2 },
      { x: 19, y: 5, width: 2, height: 2 },
      { x: 11, y: 11, width: 2, height: 2 },
    ],
    pins: PINS.map(({ x, y, text: words, opens }, index) => ({
      id: newId('pin'),
      at: { x, y },
      label: String(index + 1),
      text: prose(words),
      opens: opens ? ids[opens] : null,
    })),
    revealed: wayIn,
  };
}

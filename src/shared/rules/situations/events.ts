import { z } from 'zod';
import { textSchema } from '@shared/rules/content/fields';
import { declareEvent, saidSchema } from '@shared/rules/content/log-event';
import { joined, say, text, type Text } from '@shared/text/text';
import { campSchema, situationEndSchema, WEATHERS, type SituationKind } from './schema';
import {
  campNames,
  mishapNames,
  situationNames,
  stepWords,
  weatherNames,
  wordSituationEnd,
  type Mishap,
} from './words';

const kind = z.enum(Object.keys(situationNames) as SituationKind[]);

function about(subject: Text | string, { fr, en }: Text): Text {
  return text(`${say(subject, 'fr')} : ${fr}`, `${say(subject, 'en')}: ${en}`);
}

export const situationEvents = {
  begun: declareEvent('situation.begun', { kind }, (event) =>
    about(situationNames[event.kind], text('début.', 'it begins.')),
  ),
  round: declareEvent('situation.round', { round: z.int() }, ({ round }) => stepWords.round(round)),
  ended: declareEvent('situation.ended', { kind, outcome: situationEndSchema }, (event) =>
    about(situationNames[event.kind], wordSituationEnd(event.outcome)),
  ),
  out: declareEvent('situation.out', { name: saidSchema }, ({ name }) =>
    about(name, text('hors de la poursuite.', 'out of the chase.')),
  ),
  hull: declareEvent(
    'situation.hull',
    { ship: textSchema, title: textSchema, total: z.int(), toughness: z.int() },
    ({ ship, title, total, toughness }) =>
      about(
        ship,
        text(
          `${title.fr}, ${total} contre Résistance ${toughness}.`,
          `${title.en}, ${total} against Toughness ${toughness}.`,
        ),
      ),
  ),
  mishap: declareEvent(
    'situation.mishap',
    { ship: textSchema, mishap: z.enum(Object.keys(mishapNames) as Mishap[]) },
    ({ ship, mishap }) => about(ship, mishapNames[mishap]),
  ),
  survivors: declareEvent(
    'situation.survivors',
    { side: campSchema, lost: z.int(), recovered: z.int() },
    ({ side, lost, recovered }) =>
      about(
        campNames[side],
        text(`jetons perdus ${lost}, ralliés ${recovered}.`, `tokens lost ${lost}, rallied ${recovered}.`),
      ),
  ),
  day: declareEvent('situation.day', { day: z.int(), weather: z.enum(WEATHERS) }, ({ day, weather }) =>
    joined([stepWords.day(day), weatherNames[weather]], ' · '),
  ),
  happened: declareEvent('situation.happened', { told: textSchema }, ({ told }) => told),
};

import { z } from 'zod';
import { textSchema } from '@shared/rules/content/fields';
import { declareEvent, saidSchema, type FieldsOf } from '@shared/rules/content/log-event';
import { traitSchema } from '@shared/rules/content/traits';
import { dieSchema } from '@shared/rules/dice/die';
import { traitRollSchema } from '@shared/rules/dice/trait';
import { joined, type Text } from '@shared/text/text';
import type { Fighter, RulesContext } from './context';
import { wordDamageWorking, wordVerdict, wordWorking } from './wording';
import { cardSign } from './words/cards';
import { newsSchema, wordNews, type News } from './words/news';
import { rollWords } from './words/rolls';
import { stopWords } from './words/stops';

export const combatEvents = {
  roll: declareEvent(
    'combat.roll',
    {
      name: z.string(),
      title: textSchema,
      trait: traitSchema,
      other: z.string().nullable(),
      die: dieSchema,
      wildDie: z.int().nullable(),
      parts: z.array(z.object({ label: textSchema, value: z.int() })),
      rolls: z.array(traitRollSchema),
      target: z.int(),
      successes: z.int(),
      attack: z.boolean(),
    },
    ({ name, other, title, rolls, target, attack, die, wildDie }) =>
      rollWords.rolled(
        name ? joined([other === null ? name : `${name} → ${other}`, title], ', ') : title,
        wordWorking(rolls, { die, wildDie }),
        target,
        wordVerdict(rolls, target, attack),
      ),
  ),
  damage: declareEvent(
    'combat.damage',
    {
      name: z.string().nullable(),
      title: textSchema.nullable(),
      victim: z.string(),
      shown: z.array(z.int()),
      bonus: z.int(),
      factor: z.int(),
      total: z.int(),
      toughness: z.int(),
    },
    ({ victim, title, shown, factor, total, toughness }) =>
      rollWords.damaged(
        victim,
        title ?? rollWords.announced,
        wordDamageWorking(shown, factor, total),
        toughness,
      ),
  ),
  skipped: declareEvent('combat.skipped', { name: z.string(), title: textSchema }, ({ name, title }) =>
    stopWords.skipped(name, title),
  ),
  round: declareEvent(
    'combat.round',
    { round: z.int(), cards: z.array(z.object({ name: z.string(), card: z.int() })) },
    ({ round, cards }) =>
      rollWords.round(round, joined(cards.map(({ name, card }) => joined([name, cardSign(card)], ' ')))),
  ),
  news: declareEvent(
    'combat.news',
    { news: newsSchema, name: z.string(), figure: z.number(), what: saidSchema },
    ({ news, name, figure, what }) => wordNews(news, name, figure, what),
  ),
};

export type RollEvent = FieldsOf<typeof combatEvents.roll>;

/** Logs one short fact about a fighter, or about the fight. */
export function report(
  rules: RulesContext,
  news: News,
  about: Pick<Fighter, 'name'> | null,
  figure = 0,
  what: Text | string = '',
): void {
  rules.record?.(combatEvents.news.of({ news, name: about?.name ?? '', figure, what }));
}

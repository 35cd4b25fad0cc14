import { z } from 'zod';
import { bonusFor, type Part } from '@shared/rules/character/sheet';
import { askRoll, type Asking } from '@shared/rules/combat/ask';
import type { Fighter, AcceptedRoll, RulesContext } from '@shared/rules/combat/context';
import { nextSerial } from '@shared/rules/combat/fighter';
import { spendKarma } from '@shared/rules/combat/pools';
import { rollKind } from '@shared/rules/combat/roll-kind';
import type { Trial } from '@shared/rules/combat/terms';
import { lineSchema } from '@shared/rules/content/fields';
import { traitTestSchema, type TraitTest } from '@shared/rules/dice/trait';
import { refuse } from '@shared/text/refusal';
import { announce } from './events';
import type { Magic, Mark } from './schema';
import { magicRefusals, rollTitles } from './words';
import type { World } from './world';

export const STRUGGLE: Trial = { trait: 'spirit', when: ['against_horror'] };

const struggleSchema = z.object({ mark: z.int(), horror: traitTestSchema });
type Struggle = z.infer<typeof struggleSchema>;

export function markOf({ marks }: Magic, id: number): Mark {
  return marks.find((mark) => mark.id === id) ?? refuse('no_mark', magicRefusals.noMark);
}

export function placeMark(
  rules: RulesContext,
  world: World,
  bearer: Fighter,
  horror: string,
  isolated: boolean,
): void {
  world.bearerOf(bearer).magic.marks.push({ id: nextSerial(rules), horror, isolated, at: rules.now });
  announce(rules, isolated ? 'mark_isolated' : 'marked', bearer, horror);
}

export function markingParts({ sheet }: Pick<Fighter, 'sheet'>): Part[] {
  const parts: Part[] = [];
  bonusFor(sheet.modifiers.incoming_mark, null, [], parts);
  return parts;
}

/** `test` is the Horror's own roll. */
export function askMarking(rules: RulesContext, victim: Fighter, horror: string, test: TraitTest): void {
  askRoll(rules, victim, MARKING_ROLL, { trait: 'spirit', fixed: test, parts: markingParts(victim) }, horror);
}

export const MARKING_ROLL = rollKind({
  purpose: 'magic.mark',
  name: rollTitles.marking,
  data: lineSchema,
  compulsory: true,
  threat: true,
  resolve: resolveMarking,
});

/** On a failure, only Résistance à la marque catches the mark, and isolates it. */
function resolveMarking(
  rules: RulesContext,
  { prompt, roller, successes }: AcceptedRoll<string>,
  world: World,
): void {
  const horror = prompt.data;
  if (successes > 0 || markingParts(roller).length > 0)
    placeMark(rules, world, roller, horror, successes === 0);
  else announce(rules, 'unmarked', roller, horror);
}

/** For a Karma point, against a power used through a mark. */
export function askStruggle(rules: RulesContext, bearer: Fighter, struggle: Struggle): void {
  const payment = spendKarma(rules, bearer);
  askRoll(rules, bearer, STRUGGLE_ROLL, STRUGGLE, struggle).paid.push(payment);
}

/** The bearer's roll calls for the Horror's, which settles it. */
export const STRUGGLE_ROLL = rollKind({
  purpose: 'magic.struggle',
  name: rollTitles.struggle,
  data: struggleSchema,
  compulsory: false,
  resolve(rules, { prompt: { data }, roller, roll }) {
    const asking: Asking = { trait: 'spirit', fixed: { ...data.horror }, resists: roll };
    askRoll(rules, roller, HORROR_ROLL, asking, { mark: data.mark });
  },
});

export const HORROR_ROLL = rollKind({
  purpose: 'magic.struggle_reply',
  name: rollTitles.horrorSpirit,
  data: struggleSchema.pick({ mark: true }),
  compulsory: true,
  resolve(rules, { prompt, roller, beaten }, world: World) {
    const mark = world.bearerOf(roller).magic.marks.find(({ id }) => id === prompt.data.mark);
    announce(rules, beaten > 0 ? 'power_resisted' : 'power_suffered', roller, mark?.horror);
    if (!mark || beaten < 2) return;
    mark.isolated = true;
    announce(rules, 'mark_isolated', roller, mark.horror);
  },
});

export function locateHorror(rules: RulesContext, bearer: Fighter, mark: Mark): void {
  spendKarma(rules, bearer);
  announce(rules, 'located', bearer, mark.horror);
}

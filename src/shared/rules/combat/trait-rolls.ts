import { z } from 'zod';
import type { Trait } from '@shared/rules/content/traits';
import { askRoll, shift, type Asking } from './ask';
import type { AcceptedRoll, Fighter, RulesContext } from './context';
import type { RollPrompt } from './prompt';
import { rollKind } from './roll-kind';
import { partLabels, purposeNames } from './words/combat';

const MOST_HELP = 4;

/** A roll from which the GM alone draws consequences. */
export const TRAIT_ROLL = rollKind({
  purpose: 'trait',
  name: null,
  data: z.null(),
  compulsory: false,
  resolve: () => undefined,
});

/** What the GM says of a roll that they call for. */
export interface RollCall {
  modifier: number;
  /** Resisting is free of the penalties for running and multi-actions. */
  free: boolean;
}

export function calledRoll({ modifier, free, ...asking }: Asking & RollCall): Asking {
  return { ...asking, action: !free, parts: [{ label: partLabels.gm, value: modifier }] };
}

/** Any helpers roll first, and each of their successes and raises goes to the leader's roll. */
export function askTrait(
  rules: RulesContext,
  leader: Fighter,
  asking: Asking,
  helpers: readonly Fighter[] = [],
): RollPrompt {
  const helps = helpers.map((helper) =>
    askRoll(rules, helper, HELP_ROLL, { trait: asking.trait, other: leader }, 0),
  );
  const led = askRoll(rules, leader, TRAIT_ROLL, asking);
  for (const help of helps) help.data = led.id;
  return led;
}

export function mostHelp(trait: Trait): number {
  return trait === 'strength' ? Infinity : MOST_HELP;
}

/** Its data is the id of the roll helped. */
export const HELP_ROLL = rollKind({
  purpose: 'help',
  name: purposeNames.help,
  data: z.int(),
  compulsory: false,
  resolve: resolveHelp,
});

function resolveHelp(rules: RulesContext, { prompt, successes }: AcceptedRoll<number>): void {
  const led = rules.queue.prompts.find(({ id }) => id === prompt.data);
  if (led?.kind !== 'roll') return;
  const given = led.parts.filter(({ label }) => label.en === partLabels.help.en);
  const value = Math.min(
    successes,
    given.reduce((left, part) => left - part.value, mostHelp(led.trait)),
  );
  shift(rules, led, value, partLabels.help);
}

import { z } from 'zod';
import type { Circumstance } from '@shared/rules/content/modifier';
import { askRoll, type Asking } from './ask';
import { isHelpless } from './attack-means';
import { burstPoint, rangeTo } from './attack-position';
import { RANGES } from './chips';
import type { Fighter, AcceptedRoll, RulesContext } from './context';
import { report } from './events';
import { caughtIn, landingPoint } from './positions';
import { rollKind } from './roll-kind';
import { strikeHome, strikingSchema, weaponOfStrike, type Striking } from './strike';
import { partLabels, purposeNames } from './words/combat';

const EVADE: Circumstance[] = ['evade', 'area'];
const evadingSchema = strikingSchema.extend({ raise: z.boolean() });

/** Rolls where a burst that missed comes down, and gives those whom a map finds under it there. */
function deviate(rules: RulesContext, { prompt, roller }: AcceptedRoll<Striking>): Fighter[] {
  const { chips } = prompt.data.strike;
  const { range, ammunition } = weaponOfStrike(roller, prompt.data.strike).weapon;
  const band = rangeTo(rules, roller, rules.find(prompt.other!) ?? roller, range, chips) ?? 'long';
  const aim = burstPoint(chips);
  const distance = aim ? rules.space.distance(roller, aim) : null;
  const rolled = rules.dice.roll(ammunition === undefined ? 6 : 10) * (RANGES.indexOf(band) + 1);
  const squares = Math.min(rolled, Math.floor((distance ?? Infinity) / 2));
  const hour = rules.dice.roll(12);
  report(rules, 'deviates', roller, squares, String(hour));
  if (!aim || distance === null) return [];
  return caughtIn(
    rules,
    chips.template ?? 'medium',
    roller,
    [],
    landingPoint(rules, roller, aim, squares, hour),
  );
}

export function resolveBurst(rules: RulesContext, outcome: AcceptedRoll<Striking>): void {
  const { prompt, roller, successes } = outcome;
  const strike = prompt.data.strike;
  if (successes === 0 && strike.chips.template === 'cone') return;
  const caught =
    successes > 0 ? strike.targets.flatMap((id) => rules.find(id) ?? []) : deviate(rules, outcome);
  for (const target of caught) {
    if (!strike.chips.seenComing || isHelpless(target)) {
      strikeHome(rules, roller, target, strike, successes > 1);
      continue;
    }
    const parts = [{ label: partLabels.diving, value: -2 }];
    const asking: Asking = { trait: 'agility', other: roller, when: EVADE, parts, enough: 1 };
    askRoll(rules, target, EVADE_ROLL, asking, { strike: { ...strike }, raise: successes > 1 });
  }
}

export const EVADE_ROLL = rollKind({
  purpose: 'evade',
  name: purposeNames.evade,
  data: evadingSchema,
  compulsory: true,
  raiseCounts: true,
  resolve: resolveEvade,
});

function resolveEvade(
  rules: RulesContext,
  { prompt, roller, successes }: AcceptedRoll<z.infer<typeof evadingSchema>>,
): void {
  const attacker = rules.find(prompt.other!);
  if (successes > 0) report(rules, 'evaded', roller);
  else if (attacker) strikeHome(rules, attacker, roller, prompt.data.strike, prompt.data.raise);
}

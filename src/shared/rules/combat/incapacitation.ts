import { z } from 'zod';
import type { Circumstance } from '@shared/rules/content/modifier';
import { HOUR } from '@shared/rules/content/units';
import type { Dice } from '@shared/rules/dice/dice';
import { askRoll } from './ask';
import { bestOf, successesOn } from './attempts';
import type { Injury } from './condition';
import type { Fighter, AcceptedRoll, RulesContext } from './context';
import { report } from './events';
import { nextSerial } from './fighter';
import { heal, kill, knockOut } from './health';
import { damagePromptSchema, type DamagePrompt } from './prompt';
import { rollKind } from './roll-kind';
import { injuryNames, purposeNames, statusNames } from './words/combat';

const INCAPACITATION: Circumstance[] = ['incapacitation'];

/** The damage that felled the fighter, if any did. */
const felledSchema = z.object({ blow: damagePromptSchema.nullable() });
type Felled = z.infer<typeof felledSchema>;

const GUTS = ['agility', 'vigor', 'strength'] as const;
const HEAD = ['scar', 'eye', 'smarts'] as const;

function rollInjury(dice: Dice, blow: DamagePrompt | null): Injury['kind'] {
  const called = blow?.strike?.chips.called;
  if (called === 'limb') return dice.roll(2) === 1 ? 'arm' : 'leg';
  const place = called === 'head' ? 12 : dice.roll(6) + dice.roll(6);
  if (place === 2) return 'groin';
  if (place <= 4) return 'arm';
  if (place === 10) return 'leg';
  return (place < 10 ? GUTS : HEAD)[Math.ceil(dice.roll(6) / 2) - 1]!;
}

export function injure(
  rules: RulesContext,
  fighter: Fighter,
  kind: Injury['kind'],
  lasts: 'permanent' | 'healed' | 'day',
): void {
  const until = lasts === 'day' ? rules.now + 24 * HOUR : null;
  fighter.condition.injuries.push({ id: nextSerial(rules), kind, permanent: lasts === 'permanent', until });
  report(rules, `injury_${lasts}`, fighter, 0, injuryNames[kind]);
}

export function askIncapacitation(rules: RulesContext, fighter: Fighter, blow: DamagePrompt | null): void {
  if (blow?.nonlethal) knockOut(rules, fighter, rules.dice.roll(6) * HOUR);
  else if (fighter.sheet.wildCard)
    askRoll(
      rules,
      fighter,
      INCAPACITATION_ROLL,
      { trait: 'vigor', when: INCAPACITATION, enough: 2 },
      { blow },
    );
}

export const INCAPACITATION_ROLL = rollKind({
  purpose: 'incapacitation',
  name: purposeNames.incapacitation,
  data: felledSchema,
  compulsory: true,
  deadly: true,
  moot: (_rules, { condition }) => condition.status === 'dead',
  verdict(prompt) {
    if (successesOn(prompt) > 0) return undefined;
    return bestOf(prompt.attempts[prompt.kept]!).total <= 1 ? statusNames.dead : statusNames.bleeding;
  },
  resolve: resolveIncapacitation,
});

function resolveIncapacitation(
  rules: RulesContext,
  { roller, roll, successes, prompt }: AcceptedRoll<Felled>,
): void {
  if (roll.total <= 1) return kill(rules, roller);
  const lasts = successes === 0 ? 'permanent' : successes === 1 ? 'healed' : 'day';
  injure(rules, roller, rollInjury(rules.dice, prompt.data.blow), lasts);
  if (successes > 0) return;
  roller.condition.status = 'bleeding';
  report(rules, 'bleeding', roller);
}

export function askLifeCheck(rules: RulesContext, fighter: Fighter, blow: DamagePrompt | null): void {
  askRoll(
    rules,
    fighter,
    LIFE_CHECK_ROLL,
    { trait: 'spirit', ignoresWounds: true, price: 'karma', enough: 1 },
    { blow },
  );
}

export const LIFE_CHECK_ROLL = rollKind({
  purpose: 'life_check',
  name: purposeNames.life_check,
  data: felledSchema,
  compulsory: false,
  decline: (rules, roller, { data }) => askIncapacitation(rules, roller, data.blow),
  resolve: resolveLifeCheck,
});

/** Ultime sursaut. */
function resolveLifeCheck(rules: RulesContext, { roller, successes, prompt }: AcceptedRoll<Felled>): void {
  if (successes === 0) return askIncapacitation(rules, roller, prompt.data.blow);
  roller.condition.status = 'fit';
  report(rules, 'stands', roller);
  if (successes > 1) heal(rules, roller, 1);
}

export const BLEEDING_ROLL = rollKind({
  purpose: 'bleeding',
  name: purposeNames.bleeding,
  data: z.null(),
  compulsory: true,
  deadly: true,
  moot: (_rules, { condition }) => condition.status !== 'bleeding',
  resolve: resolveBleeding,
});

function resolveBleeding(rules: RulesContext, { roller, successes }: AcceptedRoll): void {
  if (successes === 0) return kill(rules, roller);
  if (successes > 1) roller.condition.status = 'incapacitated';
  report(rules, successes > 1 ? 'stable' : 'bleeding', roller);
}

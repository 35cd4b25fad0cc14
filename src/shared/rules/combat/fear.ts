import { z } from 'zod';
import { holds } from '@shared/rules/character/holdings';
import { bestFor } from '@shared/rules/character/sheet';
import type { Circumstance } from '@shared/rules/content/modifier';
import { askRoll, withdraw } from './ask';
import type { Fighter, AcceptedRoll, RulesContext } from './context';
import { addPreset, throughNextTurnOf } from './effects';
import { report } from './events';
import { abilityOf, foesOf, isActive } from './fighter';
import { shake } from './harm';
import { askHazard } from './hazards';
import { injure } from './incapacitation';
import { rollKind } from './roll-kind';
import { rollRun } from './run';
import { STANCES } from './stances';
import { groupName } from './turns';
import { partLabels, purposeNames } from './words/combat';

const FEAR: Circumstance[] = ['fear'];
const FACED = 'fear';

/** `modifier` is the source's Fear penalty, as a stat block writes it. A gruesome sight is the lesser kind. */
export function askFear(rules: RulesContext, fighter: Fighter, modifier = 0, gruesome = false): void {
  if (bestFor(fighter.sheet.modifiers.fearless) > 0) return report(rules, 'fearless', fighter);
  askRoll(
    rules,
    fighter,
    gruesome ? NAUSEA_ROLL : FEAR_ROLL,
    { trait: 'spirit', when: FEAR, parts: [{ label: partLabels.fear, value: modifier }], enough: 1 },
    { modifier },
  );
}

/** A creature in plain sight whose Fear its foes have yet to face in this fight. */
export function unfacedTerror(rules: RulesContext): Fighter | undefined {
  return rules.fighters.find(
    (one) =>
      abilityOf(one, 'fear') &&
      isActive(rules, one) &&
      !one.group!.hidden &&
      !one.condition.used.includes(FACED),
  );
}

/** One roll covers all the creatures of that name. */
export function faceTerror(rules: RulesContext, source: Fighter, waived: boolean): void {
  const kind = source.group ? groupName(rules, source.group) : null;
  for (const { group, condition } of rules.fighters)
    if (groupName(rules, group!) === kind && !condition.used.includes(FACED)) condition.used.push(FACED);
  if (waived) return;
  for (const foe of ridersFirst(foesOf(rules, source)))
    askFear(rules, foe, abilityOf(source, 'fear')?.figure);
}

/** What befalls a rider bears on the mount: it may share the result, or lose its load. */
export function ridersFirst(fighters: readonly Fighter[]): Fighter[] {
  const afoot = ({ condition }: Fighter): number => Number(condition.mount === null);
  return fighters.toSorted((first, second) => afoot(first) - afoot(second));
}

function panic(rules: RulesContext, fighter: Fighter): void {
  report(rules, 'panics', fighter, rollRun(rules, fighter));
  shake(rules, fighter);
}

function rollFright(rules: RulesContext, fighter: Fighter, modifier: number): void {
  const result = rules.dice.roll(20) + Math.max(0, -modifier);
  report(rules, 'fright', fighter, result);
  if (result <= 4) addPreset(rules, fighter, STANCES.adrenaline, throughNextTurnOf(fighter));
  else if (result <= 8) shake(rules, fighter);
  else if (result <= 12) panic(rules, fighter);
  else if (result <= 18) injure(rules, fighter, result <= 16 ? 'minor_phobia' : 'major_phobia', 'permanent');
  else if (result <= 20) {
    shake(rules, fighter);
    injure(rules, fighter, 'fright_mark', 'permanent');
  } else {
    const parts = [{ label: partLabels.heartAttack, value: -2 }];
    askRoll(rules, fighter, HEART_ATTACK_ROLL, { trait: 'vigor', parts, enough: 1 });
  }
}

/** Ordre empathique: the mount of a rider who holds firm does too. */
function steadyMount(rules: RulesContext, { sheet, condition }: Fighter): void {
  const { mount } = condition;
  if (!mount || !holds(sheet.talents, 'empathic_command')) return;
  withdraw(rules, (one) => one.kind === 'roll' && one.roller === mount && one.when.includes('fear'));
}

const frightSchema = z.object({ modifier: z.int() });

export const FEAR_ROLL = rollKind({
  purpose: 'fear',
  name: purposeNames.fear,
  data: frightSchema,
  compulsory: true,
  resolve(rules, { prompt, roller, successes }) {
    if (successes > 0) steadyMount(rules, roller);
    else if (roller.sheet.wildCard) rollFright(rules, roller, prompt.data.modifier);
    else panic(rules, roller);
  },
});

export const NAUSEA_ROLL = rollKind({
  purpose: 'nausea',
  worseOnOne: true,
  name: purposeNames.nausea,
  data: frightSchema,
  compulsory: true,
  resolve(rules, { prompt, roller, roll, successes }) {
    if (successes > 0) return steadyMount(rules, roller);
    shake(rules, roller);
    askHazard(rules, roller, 'nausea');
    if (roll.traitOne) rollFright(rules, roller, prompt.data.modifier);
  },
});

export const HEART_ATTACK_ROLL = rollKind({
  purpose: 'heart_attack',
  name: purposeNames.heart_attack,
  data: z.null(),
  compulsory: true,
  deadly: true,
  resolve: resolveHeartAttack,
});

function resolveHeartAttack(rules: RulesContext, { roller, successes }: AcceptedRoll): void {
  const { dice } = rules;
  if (successes > 0) {
    shake(rules, roller);
    addPreset(rules, roller, STANCES.stunned, throughNextTurnOf(roller, dice.roll(4)));
    return;
  }
  roller.condition.status = 'incapacitated';
  report(rules, 'incapacitated', roller);
  addPreset(rules, roller, STANCES.dying, throughNextTurnOf(roller, dice.roll(6) + dice.roll(6)));
}

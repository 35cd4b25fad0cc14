import { writeDie } from '@shared/rules/dice/die';
import { facesShown, successes, type TraitRoll, type TraitTest } from '@shared/rules/dice/trait';
import { inBoth, joined, signed, withMinus, type Text } from '@shared/text/text';
import type { Ending } from './condition';
import type { RulesContext } from './context';
import { endingWords, rollWords, verdicts } from './words/rolls';

function added(value: number): string {
  return value === 0 ? '' : ` ${signed(value)}`;
}

/** "d8 8+4, Wild Die 3 −1 = 11", or the total alone when it was typed in. */
export function wordWorking(
  rolls: readonly TraitRoll[],
  { die, wildDie }: Pick<TraitTest, 'die' | 'wildDie'>,
): Text {
  const workings = rolls.map(({ traitDie, wildDie: wild, total }) =>
    inBoth((language) => {
      if (traitDie === null) return withMinus(total);
      const own = `${writeDie({ ...die, bonus: 0 })} [${facesShown(traitDie, die.faces).join('+')}]`;
      const other =
        wild === null ? '' : `, ${rollWords.wildDie[language]} [${facesShown(wild, wildDie ?? 6).join('+')}]`;
      return `${own}${other}${added(total - Math.max(traitDie, wild ?? 0))} = ${withMinus(total)}`;
    }),
  );
  return joined(workings, ' | ');
}

/** "7 + 3 +2 = 12". */
export function wordDamageWorking(shown: readonly number[], factor: number, total: number): string {
  if (shown.length === 0) return withMinus(total);
  const bonus = total / factor - shown.reduce((sum, one) => sum + one, 0);
  const sum = `${shown.map((one) => `[${one}]`).join(' + ')}${added(bonus)}`;
  return `${factor === 1 ? sum : `(${sum}) × ${factor}`} = ${withMinus(total)}`;
}

export function wordVerdict(rolls: readonly TraitRoll[], target: number, attack: boolean): Text {
  if (rolls[0]?.critical) return verdicts.critical;
  return joined(
    rolls.map((roll) => {
      const made = successes(roll, target);
      if (made === 0) return attack ? verdicts.miss : verdicts.failure;
      return verdicts.withRaises(attack ? verdicts.hit : verdicts.success, made - 1);
    }),
    ' | ',
  );
}

export function wordEnding(rules: Pick<RulesContext, 'find' | 'now'>, ends: Ending): Text {
  if (ends.on === 'clock') return endingWords.clock(Math.max(0, ends.at - rules.now));
  if (!('of' in ends)) return endingWords[ends.on];
  const name = rules.find(ends.of)?.name ?? endingWords.somebody;
  return (ends.on === 'turn_start' ? endingWords.turnStart : endingWords.turnEnd)(name, ends.left);
}

import { wordDamage, wordModifier, wordPiercing } from '@shared/rules/content/describe';
import type { Weapon } from '@shared/rules/content/entries';
import type { Circumstance, Stat } from '@shared/rules/content/modifier';
import { effectWords } from '@shared/rules/content/words';
import { joined, signed, type Text } from '@shared/text/text';
import { bestFor, bonusFor, type Attack, type Part, type Sheet } from './sheet';

const BLOWS: Record<string, Circumstance[]> = {
  unarmed: ['attack', 'melee', 'unarmed'],
  melee: ['attack', 'melee'],
  flexible: ['attack', 'melee', 'flexible'],
  ranged: ['attack', 'ranged'],
};

export function blowCircumstances({ unarmed, weapon }: Attack): Circumstance[] {
  if (weapon.range) return BLOWS.ranged!;
  return BLOWS[unarmed ? 'unarmed' : weapon.flexible ? 'flexible' : 'melee']!;
}

/** What an attack's own modifiers add to one statistic. */
export function ownBonus(
  { modifiers }: Attack,
  stat: Stat,
  when: readonly Circumstance[],
  parts?: Part[],
): number {
  if (modifiers.length === 0) return 0;
  return bonusFor(
    modifiers.filter((one) => one.stat === stat),
    null,
    when,
    parts,
  );
}

export function piercingOf({ weapon }: Attack, target: Sheet): number {
  return weapon.rigidOnly && bestFor(target.modifiers.rigid_armor) === 0 ? 0 : weapon.ap;
}

export interface DamageLine {
  /** As the weapon has it: Str+d8. */
  formula: Text;
  /** In this character's hands, with standing bonuses: d10+d8+1. */
  written: string;
  notation: string;
  parts: Part[];
}

export function damageLine(sheet: Sheet, attack: Attack): DamageLine {
  const parts: Part[] = [];
  const { dice } = attack.damage;
  const bonus =
    attack.damage.bonus +
    bonusFor(sheet.modifiers.damage, null, blowCircumstances(attack), parts) +
    ownBonus(attack, 'damage', blowCircumstances(attack), parts);
  const terms = [...dice.map((faces) => `1d${faces}!`), ...(dice.length === 0 ? ['0'] : [])];
  return {
    formula: wordDamage(attack.weapon),
    written: wordDamage({ addsStrength: false, dice, bonus }).en || '0',
    notation: terms.join('+') + (bonus > 0 ? `+${bonus}` : bonus < 0 ? `${bonus}` : ''),
    parts,
  };
}

/** What else there is to know of an attack: range, penetration, reach and its own modifiers. */
export function weaponFacts({ weapon: { range, ap, rigidOnly, reach }, modifiers }: Attack): Text {
  const fact = (name: Text, value: string | number): Text => joined([name, `${value}`], ' ');
  return joined(
    [
      ...(range ? [fact(effectWords.range, range.join('/'))] : []),
      ...(ap ? [wordPiercing({ ap, rigidOnly })] : []),
      ...(reach ? [fact(effectWords.reach, reach)] : []),
      ...modifiers.flatMap((modifier) => {
        const when = modifier.when?.filter((one) => one !== 'attack') ?? [];
        if (when.length > 0 || modifier.stat === 'armor_piercing' || modifier.stat === 'raise_die')
          return wordModifier({ ...modifier, when });
        return modifier.stat === 'roll' ? fact(modifier.source, signed(modifier.value)) : [];
      }),
    ],
    ' · ',
  );
}

const MOST_DICE = 20;

/** Reads "For+d6", "Str+d8+1" or "2d6−1". Null for anything else. */
export function readDamage(typed: string): Pick<Weapon, 'addsStrength' | 'dice' | 'bonus'> | null {
  const damage = { addsStrength: false, dice: [] as number[], bonus: 0 };
  const terms = typed
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/[−–]/g, '-')
    .split(/\+|(?=-)/);
  for (const term of terms) {
    const dice = /^([1-9]\d?)?d([2-9]|1\d|20)$/.exec(term);
    if (dice) damage.dice.push(...Array<number>(Number(dice[1] ?? 1)).fill(Number(dice[2])));
    else if (/^(for|force|str|strength)$/.test(term)) damage.addsStrength = true;
    else if (/^-?\d{1,2}$/.test(term)) damage.bonus += Number(term);
    else return null;
  }
  return damage.dice.length <= MOST_DICE ? damage : null;
}

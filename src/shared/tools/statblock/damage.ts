import type { Weapon } from '@shared/rules/content/entries';

export const anyOf = (words: string): RegExp => new RegExp(`(?<![a-z])(?:${words})(?![a-z])`);

// These are sought in folded text: lower case, with no accent.
const TERM = '(?:\\d{0,2}d\\d{1,2}|\\d{1,2}(?![\\d/]| ?(?:to |en )?(?:parry|parade|ap|pa|pp)\\b))(?!\\d)';
const MORE = `(?: ?[+&-] ?${TERM})`;
export const STRENGTH = '(?:strength|str|force|for)';
const DAMAGE = `(?:(${STRENGTH})\\b(${MORE}{0,6})|(\\d{0,2}d\\d{1,2}(?!\\d)${MORE}{0,6})( ?\\+ ?${STRENGTH}\\b)?)`;
export const DAMAGE_WORD = '(?:damage|dmg|degats|dommages)';
const DAMAGE_CLAUSE = new RegExp(`^(${DAMAGE_WORD} ?:? ?)?${DAMAGE}(.*)$`);
const AFTER_DAMAGE = new RegExp(
  `^(?:$| ?(?:\\+|plus |and |et |or |ou )| (?:[a-z'-]+ ){0,3}${DAMAGE_WORD}| (?:ap|pa|reach|allonge|rof|range|portee|(?:de |d')?(?:fire|cold|acid|electricity|sonic|feu|froid|acide))(?![a-z]))`,
);
const IN_SENTENCE = new RegExp(
  `(?<![a-z\\d+])(?!for [^+]|for \\+\\d )${DAMAGE}((?: [a-z'-]+){0,3} ${DAMAGE_WORD})?`,
  'g',
);
const STRIKES =
  /(?:for|deals?|dealing|does|doing|inflicts?|inflicting|causes?|causing|inflige(?:nt|ant)?|fait|font|pour|damage(?: is| of)?|degats de) $/;
const ATTACK_ROLL =
  /^(?:combat|fighting|tir|shooting|lancer|throwing|armes de melee|armes a distance)(?: d\d+(?:[+-]\d+)?|$)/;
export const RANGE = /(?<![\d/])(\d{1,3}) ?\/ ?(\d{1,3}) ?\/ ?(\d{1,4})/;
const CONDITION = anyOf('if|when|whenever|after|once|on a raise|si|quand|lorsque|apres');
const BONUS = anyOf('extra|additional|bonus|adds?|instead|more|less|supplementaires?|ajoute');

function damageOf([strength, added = '', own = '', after]: (string | undefined)[]): Pick<
  Weapon,
  'addsStrength' | 'dice' | 'bonus'
> | null {
  const dice: number[] = [];
  let bonus = 0;
  for (const [, sign, count, faces, flat] of (added + own)
    .replaceAll(' ', '')
    .matchAll(/([+&-]?)(?:(\d*)d(\d+)|(\d+))/g)) {
    if (flat) bonus += (sign === '-' ? -1 : 1) * Number(flat);
    else if (sign === '-') return null;
    else dice.push(...Array<number>(Number(count || 1)).fill(Number(faces)));
  }
  const addsStrength = Boolean(strength ?? after);
  const rollable = dice.length <= 20 && dice.every((faces) => faces >= 2 && faces <= 20);
  return rollable && (addsStrength || dice.length > 0) ? { addsStrength, dice, bonus } : null;
}

interface Damage {
  figures: NonNullable<ReturnType<typeof damageOf>>;
  sentence: number;
  /** The words that lead up to it. */
  before: string;
  /** Those, and the words after it that may still say what it is. */
  context: string;
  /** It is marked as damage by Strength, a range, an attack roll or the word itself. */
  marked: boolean;
  /** Its own clause calls it damage, or it follows the roll to hit. */
  named: boolean;
  inProse: boolean;
}

/** A range marks every die of its sentence, so in "d6, 2d6, 12/24/48" it says nothing for the first. */
function isBesideRange(first: Damage, second: Damage): boolean {
  return !first.named && (second.named || second.figures.addsStrength || second.figures.dice.length > 1);
}

/** Damage that has a clause to itself, as in "Fighting d8, 2d6, AP 1". */
function damageInFigures(sentences: readonly string[]): Damage | null {
  const found = sentences.flatMap((words, sentence) => {
    const clauses = words.split(/[,;()[\]]| - /).map((clause) =>
      clause
        .replace(RANGE, '')
        .replace(/^ *(?:range|portee) +/, '')
        .trim(),
    );
    return clauses.flatMap((clause, at): Damage[] => {
      const match = DAMAGE_CLAUSE.exec(clause.replace(ATTACK_ROLL, '').trim());
      const figures = match && damageOf(match.slice(2, 6));
      if (!figures) return [];
      const after = match[6]!;
      const bare = figures.addsStrength && figures.dice.length === 0;
      if (!AFTER_DAMAGE.test(after) && (bare || !figures.addsStrength)) return [];
      // "Strength" alone is as often a roll or a word of a sentence.
      const leads = clauses
        .slice(0, at)
        .every((one) => !one || ATTACK_ROLL.test(one) || /\d|melee/.test(one));
      if (bare && (sentence > 0 || !leads || /^ (?:and|et|or|ou) /.test(after))) return [];
      const named = new RegExp(DAMAGE_WORD).test(clause) || clauses.some((one) => ATTACK_ROLL.test(one));
      const marked = named || figures.addsStrength || RANGE.test(words);
      const context = [
        ...sentences.slice(0, sentence),
        ...(figures.addsStrength ? clauses.slice(0, at + 1) : clauses),
      ].join(' ');
      const before = [...sentences.slice(0, sentence), clauses.slice(0, at).join(', ')].join('. ');
      return [{ figures, sentence, before, context, marked, named, inProse: CONDITION.test(before) }];
    });
  });
  // In "d8, d8+d6" the lone die is the roll to hit.
  const [first, second] = found;
  const isRoll =
    first &&
    !first.figures.addsStrength &&
    first.figures.dice.length === 1 &&
    (!first.marked || (second !== undefined && isBesideRange(first, second)));
  return (isRoll && second?.sentence === first.sentence ? second : first) ?? null;
}

/** Damage that the first sentence says is dealt, as in "It snaps for Str+d6". */
function damageInProse([words = '']: readonly string[], isWeapon: boolean): Damage | null {
  for (const match of words.matchAll(IN_SENTENCE)) {
    const figures = damageOf(match.slice(1, 5));
    const dealt = STRIKES.test(words.slice(Math.max(0, match.index - 20), match.index));
    if (!figures || !(match[5] ?? (figures.addsStrength && figures.dice.length > 0))) continue;
    if (figures.dice.length === 0 && (match[1] === 'for' || !dealt)) continue;
    const context = words.slice(0, match.index + match[0].length + 20);
    return (dealt || isWeapon) && !BONUS.test(context)
      ? { figures, sentence: 0, before: '', context: words, marked: true, named: true, inProse: true }
      : null;
  }
  return null;
}

/** The damage that an entry gives first. What follows it is a rider: "snaps for Str+d6, 2d4 more from venom". */
export function damageIn(sentences: readonly string[], isWeapon: boolean): Damage | null {
  const figures = damageInFigures(sentences);
  return damageInProse(figures ? [figures.before.split('. ')[0]!] : sentences, isWeapon) ?? figures;
}

/** The first dice of a text that the GM says is an attack. */
export function anyDamage(words: string): Damage | null {
  const figures = [...words.matchAll(IN_SENTENCE)]
    .map((match) => damageOf(match.slice(1, 5)))
    .find((one) => one?.dice.length);
  return figures
    ? { figures, sentence: Infinity, before: '', context: '', marked: true, named: true, inProse: true }
    : null;
}

const ANY_DAMAGE = new RegExp(`(?<![a-z\\d+])${DAMAGE}(?![a-z])`, 'g');

/** A text without the damage that this weapon deals. Any other damage stays. */
export function withoutDamage(words: string, weapon: Weapon): string {
  const keyOf = (figures: Damage['figures'] | null): string =>
    String(figures && [figures.addsStrength, figures.bonus, figures.dice.toSorted()]);
  return words.replace(ANY_DAMAGE, (whole, ...parts: string[]) =>
    keyOf(damageOf(parts.slice(0, 4))) === keyOf(weapon) ? ' ' : whole,
  );
}

const MENTION = new RegExp(
  `\\b${STRENGTH} ?\\+ ?\\d?d\\d|(?<![+\\d])\\d?d\\d+(?:[+-]\\d+)?(?: [a-z'-]+){0,3} ${DAMAGE_WORD}|(?:^|[,;(] ?)\\dd\\d+(?:[+-]\\d+)? ?(?=[,;.)]|$)`,
);

/** Whether a text speaks of damage, whoever deals it and however. */
export function mentionsDamage(words: string): boolean {
  return MENTION.test(words);
}

import type { Derived } from '@shared/rules/character/sheet';
import { fold } from '@shared/text/text';
import { clausesOf, narrows, clauseWordsOf } from './clauses';
import { anyOf, STRENGTH } from './damage';
import { DERIVED_WORDS } from './text/labels';
import { derivedNamed, isStatistic } from './vocabulary';

// Whatever stays as text is searched for figures that belong on the sheet. They are sought in folded text.
const DICE = new RegExp(
  `(?<![a-z\\d])(?:\\d{0,2}d\\d{1,2}(?: ?[+-] ?\\d+)?|(?!for )${STRENGTH} ?\\+ ?\\d)`,
  'g',
);
/** What dice count when they are neither damage nor a Trait. */
const COUNTED =
  /^(?:["″]| ?[x×*] ?\d| (?:[a-z]+ )?(?:rounds?|turns?|seconds?|minutes?|hours?|days?|weeks?|months?|years?|inches|yards|feet|miles|wounds?|coins?|gold|silver|copper|[gs]p|doses?|tours?|heures?|jours?|semaines?|mois|ans|cases?|metres?|blessures?|pieces?|p[oa](?! ?\d))(?![a-z]))/;
const NOT_DAMAGE = anyOf(
  'run(?:s|ning)?|course|court|wild die|de joker|heals?|soigne|summons?|invoque|regains?|recupere|min(?:imum)?',
);
const TOTAL = new RegExp(
  `(?<!(?:swim[a-z]*|nage) (?:at )?)\\b(${DERIVED_WORDS.replace('|pas|', '|')})(?: [a-z]+){0,3} ?:? (\\d+)(?![\\dd])`,
  'g',
);

function hasDice(words: string): boolean {
  return (
    !NOT_DAMAGE.test(words) &&
    [...words.matchAll(DICE)].some(({ 0: dice, index }) => !COUNTED.test(words.slice(index + dice.length)))
  );
}

/** A change that is told in words, as in "one die type higher". */
const SPELLED =
  /\b(?:(?:one|two|three|four|une?|deux|trois|quatre) (?:points?|steps?|die|crans?|des?)|half|halve[sd]|double[sd]?|moitie|higher|lower|increase[sd]?|reduce[sd]?|augmente\w*|diminue\w*|reduit\w*)\b/g;

/** As "+2 to Notice" is. A stated total already counts its bonuses, and a special case is the GM's to apply. */
function alwaysModifies(clause: string, sentence: string, armor: number): boolean {
  const words = clauseWordsOf(clause.replace(new RegExp(`(?:armou?r|armure) \\+${armor}\\b`, 'i'), ''));
  const amounts = words.some((word) => /^[+-]\d/.test(word)) || fold(clause).match(SPELLED) !== null;
  const terms = fold(sentence.replace(/\b(?:on|en|sur) (?=\p{Lu}|all|tou|les|ses)/gu, '')).replace(
    SPELLED,
    '',
  );
  return (
    amounts &&
    words.some(
      (word) => (isStatistic(word) && !derivedNamed(word)) || /^(?:traits?|rolls|jets)$/.test(word),
    ) &&
    !/\b(?:must|make|doit|doivent|jet de)\b/.test(fold(clause)) &&
    !clauseWordsOf(terms).some(narrows)
  );
}

/** As "swap its Strength" does. */
function speaksOfOwn(clause: string): boolean {
  return clauseWordsOf(clause).some(
    (word, at, all) => /^(?:its|his|her|son|sa|ses)$/.test(word) && isStatistic(all[at + 1] ?? ''),
  );
}

/** The first clause of an entry with no rule that gives dice, another total or a standing modifier, or speaks of its statistics. */
export function unreadInText(
  text: string,
  stated: Partial<Record<Derived, number | null>>,
): string | undefined {
  const restates = (words: string): boolean =>
    [...words.matchAll(TOTAL)].some(([, stat, value]) => stated[derivedNamed(stat!)!] !== Number(value));
  return text
    .split('. ')
    .flatMap((sentence) =>
      clausesOf(sentence).filter(
        (clause) =>
          hasDice(fold(clause)) ||
          restates(fold(clause)) ||
          speaksOfOwn(clause) ||
          alwaysModifies(clause, sentence, stated.armor ?? 0),
      ),
    )[0];
}

/** Notes are not on the sheet, so a statistic and a figure in one clause of theirs may be a value that it lacks. */
export function unreadInNotes(notes: string): string | undefined {
  // Advances are listed by the dice that they gave.
  if (/^(?:advances|progressions|xp)\b/i.test(notes)) return undefined;
  return clausesOf(notes).find((clause) => {
    const words = clauseWordsOf(clause);
    return words.some(isStatistic) && (/\d/.test(clause) || fold(clause).match(SPELLED) !== null);
  });
}

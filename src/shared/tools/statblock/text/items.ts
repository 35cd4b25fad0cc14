import { outsideBrackets, splitOutside } from './brackets';
import type { Excerpt } from './excerpt';

export const NOTHING = /^(?:[-–—]+|none|aucune?s?|n\/a|néant)\.?$/i;
const EXPLAINED = /:| [-–—]{1,3} /;

/** The names of a list of Edges, spells or the like. A line of its own that explains a name is one item. */
export function listedNamesIn(words: Excerpt, inline: boolean): Excerpt[] {
  if (!inline && EXPLAINED.test(outsideBrackets(words.text))) return [words];
  return splitOutside(words, /[,;]| \/ /g);
}

const FIGURE =
  /^(?:(?:str|strength|for|force) ?(?:[+&(-]|$)|\d*d\d|\d+ ?\/ ?\d|[+-]\d|(?:damage|dmg|dégâts|range|portée|ap|pa|reach|allonge|rof|cdt|parry|parade|shots|coverage|reload|min str) ?:? ?(?:[+-]?\d|str|for|d\d|melee)|\d+ (?:actions?|hands?|mains?)\b)/i;
/** Tables of gear write "Sword, Long" for the long sword. */
const QUALIFIER =
  /^(?:(?:very|très) )?(?:heavy|light|long|short|great|large|small|medium|big|hand|war|battle|bastard|broad|throwing|thrown|composite|repeating|double[ -]?\w*|sawed-off|(?:one|two|[12])[ -]handed|masterwork|magic(?:al)?|enchanted|silver(?:ed)?|iron|steel|bronze|wooden|stone|spiked|\p{L}{3,}(?:ed|ish)|oak(?:en)?|ash|bone|flint|obsidian|rusty|flaming|improvised|hunting|english|dwarven|elven|orcish|flintlock|lourde?|l[ée]g[eè]re?|longue|courte?|grande?|petite?|bâtarde|\p{L}{3,}ée?|magique|de \p{L}+|à \p{L}+ mains?)(?: d\d+(?:[+-]\d+)?)?(?: ?[(:[]| [-–—] |$)/iu;
const SEPARATOR =
  /[,;]|\. | \/ |(?<=\)) (?:or|ou|and|et|&|\+(?= \p{L}{3})|with(?= [^(),;]{1,30}\(Str)) |(?<=\)) (?=\p{Lu}[\p{L} ]{1,30}\()/gu;

/** A line may give a second entry, if it has figures: "Bite: Str+d6; Claws: Str+d4. Size +2: large". */
const NEXT_ENTRY =
  /[;,.] (?!Damage|Dégâts|Raise|Relance|On )(?=\p{Lu}[\p{L} /]{1,20}: (?:Str|For) ?\+)|\. (?=\p{Lu}\p{L}{2,12} [+-]\d{1,2} ?: )/gu;

/** Whether what follows a separator goes on the entry before it. */
function goesOn(before: string, separator: string, next: string): boolean {
  if (FIGURE.test(next) && !/^\+\d \p{L}[^(]*\(/u.test(next)) return true;
  const visible = outsideBrackets(before);
  if (!EXPLAINED.test(visible)) return separator === ',' && !visible.includes('(') && QUALIFIER.test(next);
  if (EXPLAINED.test(outsideBrackets(next)) || /^[^(]{1,40}\([^)]*d\d/.test(next)) return false;
  return separator === ',' || !/^\p{Lu}/u.test(next) || (separator === '. ' && next.split(' ').length > 3);
}

/** The pieces of gear, attacks or abilities of a line. Commas part them, unless they part the name or figures of one. */
export function piecesIn(words: Excerpt, inline: boolean): Excerpt[] {
  const visible = outsideBrackets(words.text);
  if (!inline && EXPLAINED.test(visible)) return splitOutside(words, NEXT_ENTRY);
  const pieces: Excerpt[] = [];
  let [start, from, separator] = [0, 0, ''];
  for (const { 0: mark, index } of [...visible.matchAll(SEPARATOR), { 0: '', index: visible.length }]) {
    const next = words.text.slice(from, index).trim();
    const before = words.text.slice(start, Math.min(from - separator.length, start + 200));
    if (from > 0 && !goesOn(before, separator, next)) {
      pieces.push(words.slice(start, from - separator.length));
      start = from;
    }
    [from, separator] = [index + mark.length, mark];
  }
  return [...pieces, words.slice(start)].map((piece) => piece.trim(' ,;')).filter(({ text }) => text);
}

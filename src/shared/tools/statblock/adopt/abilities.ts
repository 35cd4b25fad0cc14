import { identityWords } from '@shared/rules/character/words';
import type { Ability } from '@shared/rules/content/entries';
import { fold, joined, LANGUAGES, signed, type Text } from '@shared/text/text';
import { readAttack, saysMore } from '../attack';
import { clausesOf, narrows, clauseWordsOf } from '../clauses';
import { pairedAttacks } from '../paired';
import type { PieceOutcome } from '../piece';
import { nameAndDetail } from '../text/brackets';
import { statblockWords } from '../words';
import { allBut, keptAs, taken, type Draft } from './draft';
import { addAttack } from './gear';
import { immunitiesIn, kindOfPoison } from './kinds';
import { allNamed } from './names';
import { hasNamesake, takeNamesake } from './namesakes';
import { takePower } from './powers';
import { beyondRule } from './retelling';

const FIGURE = '([+-]?\\d{1,2})(?![\\dd/]|[.,]\\d)';
const SIGNED = '([+-]\\d{1,2})(?![\\dd])';
const ALONE = new RegExp(`^[([]?${FIGURE}["″]?[)\\]]?(?:$|[.,;:]| ?[(:]| [-–—] )|^[([]${FIGURE}["″]?[)\\]]`);
const ROLL = new RegExp(
  `^(?:(?:make an? |jet de |jet d')?(?:vigor|spirit|guts|fear|vigueur|ame|tripes)(?: roll| check| test)? (?:at |a )?\\(?)${SIGNED}`,
);
/** Beside its own word, a number is the ability's figure and not a number of its description. */
const LABELLED: Record<string, RegExp> = {
  armor: new RegExp(`^(?:${SIGNED} (?:to |d')?(?:armou?r|armure)|(?:armou?r|armure) ${SIGNED})(?:$|[.,;])`),
  size: new RegExp(`^(?:size|taille) ${SIGNED}`),
  flight: new RegExp(
    `(?:^(?:pace|allure)|flying pace|flight pace|allure (?:de|en) vol) ?:? ?(?:of |de |is )?${FIGURE}`,
  ),
  burrowing: new RegExp(`(?:^(?:pace|allure)|burrowing pace|reappears? within) ?:? ?(?:of |de )?${FIGURE}`),
};

const IS_PACE = new Set(['flight', 'burrowing']);

function figureOf({ id, procedure }: Ability, detail: string): string | undefined {
  const words = fold(detail).replace(/(?<=^[([]?)([+–—-]) (?=\d)/, (_all, sign) =>
    sign === '+' ? '+' : '-',
  );
  // A modifier has a sign, and only a Pace is in inches.
  const isOther =
    (procedure && /^[([]?[1-9]/.test(words)) || (!IS_PACE.has(id) && /^\W{0,2}\d+["″]/.test(words));
  const match = (isOther ? null : ALONE.exec(words)) ?? (procedure ? ROLL : LABELLED[id])?.exec(words);
  return match?.slice(1).find(Boolean);
}

/** "Poison: immune to it" and "Fear: it dreads fire" are not the abilities that poison and frighten. */
const SUFFERS_IT =
  /^(?:\S+ ){0,3}(?:immune|immunis|insensible|unaffected|resistant|afraid|terrified|dreads|a peur|craint|can(?:not|'t| never) be|ne peut (?:pas )?etre|(?:double|half|extra) damage from|makes it flee|le fait fuir)/;
const INFLICTS_IT =
  /\b(?:roll|check|test|must|victim|target|foe|prey|any|those|see|cause|inflict|bite|sting|touch|venom|terrif|fright|jet|doi[tv]|cible|proie|quiconque|ceux|provoque|inflige|morsure|venin)/;
/** "Infravision: no" is a form's empty box. */
const DENIED = /^\(?(?:no|none|non|aucune?|false|n\/a)(?:$|[.,;)])/i;
/** In "Size – 2" the dash may as well part the name from its figure. */
const SPACED_DASH = /^[^:(]{1,30} [–—-] \d{1,2}(?:$|[.:]| [(:])/;

/** Fire and cold have rules, so a clause that speaks of them, or hedges them, must be understood. */
function takeImmunities({ rulebook, block }: Draft, entry: Ability, detail: string): PieceOutcome {
  const kinds = immunitiesIn(rulebook, detail);
  for (const { id } of kinds)
    if (!block.abilities.some((held) => held.id === id)) block.abilities.push({ id });
  const named = clauseWordsOf(detail).filter((word) => /^(?:fire|feu|cold|froid)$/.test(word));
  const unread =
    new Set(named).size > kinds.length
      ? detail
      : clausesOf(detail).find((clause) => kinds.length > 0 && clauseWordsOf(clause).some(narrows));
  return allBut(taken('abilities', joined([entry, ...kinds].map((one) => one.name))), entry.name, unread);
}

/** A monstrous ability, as in "Armor +3: plated" or "Fear (-2)". */
export function takeAbility(draft: Draft, written: string): PieceOutcome | null {
  const { rulebook, block } = draft;
  if (LANGUAGES.some((language) => written === identityWords.horror[language])) {
    block.horror = true;
    return taken('abilities', identityWords.horror);
  }
  const { name, detail } = nameAndDetail(written);
  const [, bare = name, inName] = /^(.{1,60}?) ?([+-]? ?\d{1,2})["″]?$/.exec(name) ?? [];
  const [bracket = ''] = /^\(\p{L}+\)/u.exec(detail) ?? [];
  const [named] = [bare, bracket + bare].flatMap((one) => allNamed(rulebook.abilities, one));
  if (!named || DENIED.test(detail) || (named.procedure && SUFFERS_IT.test(fold(detail)))) return null;
  const entry = (named.id === 'poison' && kindOfPoison(rulebook, detail)) || named;
  const dashed = (entry.procedure || entry.id === 'size') && SPACED_DASH.test(written);
  const stated =
    entry.figure && (inName?.replace(' ', '') ?? figureOf(entry, dashed ? `-${detail}` : detail));
  const figure = stated ? Number(stated) : undefined;
  const note = entry.figure
    ? detail.replace(/^\(?[+-]?\d+\)?(?:\.?$| ?: ?)/, '')
    : [inName, detail].filter(Boolean).join(' ');
  const again = block.abilities.some((held) => held.id === entry.id && held.figure !== figure);
  block.abilities.push({ id: entry.id, ...(figure !== undefined && { figure }), ...(note && { note }) });
  if (entry.id === 'immunity') return takeImmunities(draft, entry, detail);
  // Its description is all that a Weakness is.
  const own = `${draft.name} ${draft.block.attacks.map((one) => one.name).join(' ')} ${figure === undefined ? '' : `${figure} ${signed(figure)}`}`;
  const told = dashed ? detail.replace(/^\d+/, '') : entry.figure ? detail : note;
  const unread = entry.id === 'weakness' ? undefined : beyondRule(entry, told, own);
  const outcome = (became: Text, ...doubts: Text[]): PieceOutcome =>
    allBut(taken('abilities', became, ...doubts), entry.name, unread);
  if (figure !== undefined)
    return outcome(
      joined([entry.name, IS_PACE.has(entry.id) ? String(figure) : signed(figure)], ' '),
      ...(dashed ? [statblockWords.dashAsMinus(entry.name)] : []),
      ...(again ? [statblockWords.twoOfIt(entry.name)] : []),
    );
  const lacks = entry.figure && (!entry.procedure || /\d|minus|moins|penalty|malus/.test(detail));
  if (lacks) return taken('abilities', entry.name, statblockWords.noFigure(entry.name));
  const unproven = entry.procedure && detail && !INFLICTS_IT.test(fold(detail));
  return outcome(entry.name, ...(unproven ? [statblockWords.mayNotInflict(entry.name)] : []));
}

/** A lone figure, or a sentence: the end of a wrapped line, or the talk around a block. */
const NOT_A_NAME = /^\P{L}*$|[!?.] \p{Lu}\p{Ll}|^(?:\S+ ){7}/u;

type Standing = 'abilities' | 'attacks' | 'assigned';

/** An ability or an action: a known one, an attack or several, or else its own words. */
export function adoptSpecial(draft: Draft, written: string, standing: Standing): PieceOutcome {
  const power = standing === 'abilities' && takePower(draft, written);
  if (power) return power;
  const { name, detail } = nameAndDetail(written);
  const outcomes = pairedAttacks(name, detail)?.map((one) => adoptEntry(draft, one, standing));
  if (!outcomes) return adoptEntry(draft, written, standing);
  return taken(
    'attacks',
    joined(outcomes.flatMap(({ became }) => became ?? [])),
    ...outcomes.flatMap(({ doubts }) => doubts),
  );
}

function adoptEntry(draft: Draft, written: string, standing: Standing): PieceOutcome {
  const { name, detail, attack, harms, isWeapon } = readAttack(written, standing);
  const ability = standing === 'abilities' ? takeAbility(draft, written) : null;
  if (ability && (!attack?.weapon.addsStrength || attack.fromProse)) return ability;
  if (attack) {
    const outcome = addAttack(draft, name, standing === 'assigned' ? '' : detail, attack);
    if (!ability && (saysMore(detail) || outcome.doubts.length > 0))
      draft.block.specials.push({ name, text: detail });
    return outcome;
  }
  const namesake = harms || standing === 'assigned' ? null : takeNamesake(draft, written);
  if (namesake) return namesake;
  draft.block.specials.push({ name, text: detail });
  if (harms) return keptAs('text', statblockWords.notAnAttack(name));
  if (hasNamesake(draft, name)) return keptAs('text', statblockWords.namesake(name));
  if (NOT_A_NAME.test(name)) return keptAs('text', statblockWords.notAName(name));
  // "Gore: +4 damage on a charge" adds to another attack.
  const lacksDamage =
    (!name.includes(' ') && !/\+\d/.test(detail)) || /^(?:\S{0,10} ?\+ ?\S*d\d|$)/i.test(detail);
  const mayStrike = standing !== 'abilities' || (isWeapon && lacksDamage);
  return mayStrike ? keptAs('text', statblockWords.noDamage(name)) : keptAs('text');
}

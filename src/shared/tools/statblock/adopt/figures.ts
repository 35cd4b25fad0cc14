import type { Gear, Weapon } from '@shared/rules/content/entries';
import { writeDie } from '@shared/rules/dice/die';
import { plainFigures } from '../attack';
import { clausesOf, narrows, clauseWordsOf } from '../clauses';
import { anyOf, DAMAGE_WORD, withoutDamage } from '../damage';
import { keyOf } from '../vocabulary';
import type { Draft } from './draft';
import { beyondRule } from './retelling';

// These are sought in folded text.
/** What books give beside a weapon or an armour, and this game does without. */
const IDLE =
  /\b(?:rof|cdt|rate of fire|cadence(?: de tir)?|shots|coups|reload|rechargement|min(?:imum)?\.? ?(?:str|strength|for|force)|(?:for|force) min|weight|wt|poids|cost|prix)\.? ?:? ?\$?d?\d[\d/.-]*|\b(?:\d+|one|two|une|deux)[ -]?(?:hand(?:s|ed)?|mains?|actions? (?:to )?reload|shots|arrows|bolts|fleches|carreaux|lbs?|kg|h)\b|\$\d+|\bheavy weapon|\barme lourde/g;
const GLUE = anyOf(`${DAMAGE_WORD}|range|portee|cases|squares|inches|of|to|de|d|a|and|et|with|avec`);
const SHOT = 'shooting|tir|armes a distance|throwing|thrown|lancer|lancee?|ranged|distance';
const BLOW = 'fighting|combat|armes de melee|melee|contact';
const BODY = 'covers?|couvre|torso|torse|arms|bras|legs|jambes|head|tete|le|la|les';

/** "AP 2" or "+2 AP", for this very value. */
function stating(names: string, value: number): RegExp {
  const figure = `${value < 0 ? '' : '\\+?'}${value}(?![\\dd])`;
  return new RegExp(
    `\\b(?:${names}) ?:? ?${figure}|(?<![\\d-])${figure} (?:to |en |d')?(?:${names})\\b`,
    'g',
  );
}

function ofWeapon({ block }: Draft, { range, ap, reach = 0, parry = 0 }: Weapon): RegExp[] {
  const skill = range ? SHOT : BLOW;
  const die = block.skills[range ? 'ranged_weapons' : 'melee_weapons'];
  const roll = die && `${writeDie(die).replace('+', '\\+')}(?![\\d+-])`;
  return [
    ...(roll ? [new RegExp(`^(?:(?:${skill}) )?${roll}`)] : []),
    ...(range ? [new RegExp(`(?<![\\d/])${range.join(' ?/ ?')}(?![\\d/])`)] : []),
    stating('range|portee', range?.[0] ?? reach),
    stating('ap|pa', ap),
    stating('reach|allonge', reach),
    stating('parry|parade', parry),
    anyOf(skill),
  ];
}

/** What the sheet holds of an attack or a piece of gear. */
export interface Held {
  weapon?: Weapon;
  armor?: number;
  /** The catalogue's piece that stands for it. */
  gear?: Gear;
}

/**
 * The first clause of an attack or a piece of gear that has a word or a figure left, once all that the sheet holds of it
 * is struck out. The name of another entry, as in "Bite: Str+d6; Poison", only points to it.
 */
export function beyondFigures(
  draft: Draft,
  detail: string,
  { weapon, armor, gear }: Held,
): string | undefined {
  const patterns = [
    ...(weapon ? ofWeapon(draft, weapon) : []),
    ...(gear?.modifiers ?? []).flatMap(({ stat, value }) =>
      typeof value === 'number' && (stat === 'parry' || stat === 'armor')
        ? stating(stat === 'parry' ? 'parry|parade' : 'armou?r|armure', value)
        : [],
    ),
    ...(armor
      ? [stating('armou?r|armure|torso|toughness', armor), anyOf(`\\+${armor}(?!\\d)`), anyOf(BODY)]
      : []),
    GLUE,
  ].map((pattern) => new RegExp(pattern, 'g'));
  return clausesOf(detail).find((clause) => {
    const words = plainFigures(clause).replace(IDLE, ' ');
    const left = patterns.reduce(
      (rest, pattern) => rest.trim().replace(pattern, ' '),
      weapon ? withoutDamage(words, weapon) : words,
    );
    if (!/[\p{L}\d*†]/u.test(left) || draft.entryNames.has(keyOf(left))) return false;
    // A plain figure was struck out if it is the piece's. A special case may be the one that its rule gives.
    const isPlainFigure = /\d/.test(left) && !clauseWordsOf(left).some(narrows);
    return !gear || isPlainFigure || beyondRule(gear, `(${clause})`) !== undefined;
  });
}

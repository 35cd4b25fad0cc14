import type { Gear, Weapon } from '@shared/rules/content/entries';
import { inBoth, joined, LANGUAGES, verbatim } from '@shared/text/text';
import { namesArms, readAttack, type AttackReading } from '../attack';
import { isHedged } from '../clauses';
import type { PieceOutcome } from '../piece';
import type { Reading } from '../reading';
import { headOf, nameAndDetail } from '../text/brackets';
import { unreadInText } from '../unread';
import { keyOf } from '../vocabulary';
import { writeDamage, writeWeapon } from '../weapon';
import { statblockWords } from '../words';
import { allBut, doubted, record, taken, type Draft } from './draft';
import { beyondFigures, type Held } from './figures';
import { allNamed, entryNamed } from './names';

type Attack = NonNullable<AttackReading['attack']>;

const COUNT = /^\(?(\d{1,4}) ?[x×]\)? | ?[x×] ?(\d{1,4})$/i;
const STOWED = new RegExp(
  ` \\[(?:${LANGUAGES.map((language) => statblockWords.stowed[language]).join('|')})\\]$`,
  'i',
);
const ARMOR_POINTS =
  /\b(?:armou?r|armure) ?:? ?\+?(\d{1,2})(?![\dd])|(\d{1,2}) (?:to |d')?(?:armou?r|armure|torso|toughness)|\(\+(\d{1,2})\)/i;
const NOT_BODY_ARMOR = /shield|bouclier|buckler|helm|casque|heaume|\bhead\b|\blegs\b|legging|jambi|brassard/i;

function armorIn(written: string): number {
  const points = ARMOR_POINTS.exec(written);
  return points && !NOT_BODY_ARMOR.test(nameAndDetail(written).name)
    ? Number(points[1] ?? points[2] ?? points[3])
    : 0;
}

/** The rulebook's piece stands in only where the text gives no figures, or the same ones. */
function agrees({ weapon: own, armor: worn }: Gear, attack: Attack | null, armor: number): boolean {
  if (!attack) return !armor || !worn || worn.points === armor;
  if (!own) return false;
  const { weapon, lacksRange } = attack;
  const sameRange = lacksRange ? own.range !== null : String(own.range) === String(weapon.range);
  const sameReach = (weapon.reach ?? own.reach) === own.reach && (weapon.parry ?? own.parry) === own.parry;
  return (
    writeDamage(own, 'en') === writeDamage(weapon, 'en') && own.ap === weapon.ap && sameRange && sameReach
  );
}

/** The ranges of the rulebook's weapon that the name mentions, as "Bow and 12 arrows" does. */
function usualRange({ rulebook }: Draft, name: string): Weapon['range'] {
  const words = name.split(/[ ,]+/).slice(0, 8);
  const names = [...words.map((word, at) => `${word} ${words[at + 1] ?? ''}`), ...words];
  return (
    names.flatMap((one) => allNamed(rulebook.gear, one)).find(({ weapon }) => weapon?.range)?.weapon?.range ??
    null
  );
}

/** What an entry says that the sheet does not hold: a hedge or a figure in its name, or anything more in its detail. */
function unreadOf(draft: Draft, name: string, detail: string, held: Held): string | undefined {
  const single = name.replace(/(?<=^\p{L}+) (?:or|ou) (?=\p{L}+$)/u, '/');
  return isHedged(single) || (held.weapon && /[+-]\d|[*†]/.test(name))
    ? name
    : beyondFigures(draft, detail, held);
}

/** Stated dice are final, so Strength does not cap them. */
export function addAttack(draft: Draft, name: string, detail: string, attack: Attack): PieceOutcome {
  const { weapon: stated, fromProse, lacksRange, shortRange, mayBeRanged } = attack;
  const range = (lacksRange && !shortRange && usualRange(draft, name)) || stated.range;
  const weapon = { ...stated, range, natural: true };
  const { attacks } = draft.block;
  const isSame = (one: (typeof attacks)[number]): boolean =>
    one.name.toLowerCase() === name.toLowerCase() &&
    writeWeapon(one.weapon, 'en') === writeWeapon(weapon, 'en');
  const again =
    !attacks.some(isSame) && attacks.some((one) => one.name === name && !one.weapon.range === !range);
  if (!attacks.some(isSame)) attacks.push({ name, weapon });
  const outcome = taken(
    'attacks',
    inBoth((language) => `${name} (${writeWeapon(weapon, language)})`),
    ...(fromProse ? [statblockWords.attackGuessed(name)] : []),
    ...(mayBeRanged ? [statblockWords.takenAsMelee(name)] : []),
    ...(again ? [statblockWords.twoOfIt(name)] : []),
    ...(lacksRange ? [statblockWords.rangeAssumed(name, range!.join('/'))] : []),
  );
  return allBut(outcome, name, unreadOf(draft, name, detail, { weapon: stated }));
}

function isBareWeapon(written: string): boolean {
  const { isWeapon, detail } = readAttack(written, 'gear');
  return isWeapon && detail === '';
}

function adoptPiece(
  draft: Draft,
  written: string,
  previous: string | undefined,
  spelled: ReadonlySet<string>,
): PieceOutcome {
  const { rulebook, block, possessions } = draft;
  const equipped = !STOWED.test(written);
  const [, before, after] = COUNT.exec(written.replace(STOWED, '')) ?? [];
  const piece = written.replace(STOWED, '').replace(COUNT, '');
  const named = piece.replace(/^(?:an?|une?|des) /i, '');
  const known = entryNamed(rulebook.gear, named);
  const read = readAttack(named, 'gear');
  const { attack, harms } = read;
  const name = known
    ? named
        .slice(0, named.length - known.detail.length)
        .trim()
        .replace(/ ?[:–—-]{1,3}$/, '')
    : read.name;
  const armor = attack ? 0 : armorIn(piece);
  // The attack that the block spells out for this piece comes before the rulebook's.
  const spelledOut =
    !attack &&
    (spelled.has(keyOf(name)) ||
      block.attacks.some((one) => one.name.length < 60 && keyOf(one.name) === keyOf(name)));
  const gear =
    harms || spelledOut ? undefined : allNamed(rulebook.gear, name).find((one) => agrees(one, attack, armor));
  const id = `piece${possessions.length}`;
  possessions.push({
    id,
    gear: gear?.id ?? null,
    name: gear ? '' : piece,
    count: Number(before ?? after ?? 1),
    equipped,
  });
  if (equipped)
    draft.wornArmor = Math.max(
      draft.wornArmor,
      gear ? (gear.armor?.covers.includes('torso') ? gear.armor.points : 0) : armor,
    );
  if (gear) {
    draft.writtenNames.set(id, name);
    const detail = known?.detail ?? read.detail;
    const unread = attack?.fromProse
      ? piece
      : unreadOf(draft, '', detail, { gear, weapon: gear.weapon, armor: gear.armor?.points });
    if (unread) draft.notes.push(written);
    const { weapon } = gear;
    const figures = weapon ? [inBoth((language) => `(${writeWeapon(weapon, language)})`)] : [];
    return allBut(taken('gear', joined([gear.name, ...figures], ' ')), name, unread);
  }
  if (attack && equipped) {
    const outcome: PieceOutcome = { ...addAttack(draft, read.name, read.detail, attack), target: 'gear' };
    const mayQualify =
      !read.isWeapon && !name.includes(' ') && previous !== undefined && isBareWeapon(previous);
    return mayQualify ? doubted(outcome, statblockWords.mayBeOnePiece(previous, name)) : outcome;
  }
  const outcome = taken('gear', verbatim(piece));
  if (attack) return outcome;
  if (harms) return doubted(outcome, statblockWords.notAnAttack(name));
  if ((read.isWeapon || namesArms(name)) && !spelledOut)
    return doubted(outcome, statblockWords.noDamage(name));
  const [ability] = armor ? [] : allNamed(rulebook.abilities, name.replace(/[\d +-]+$/, ''));
  if (ability) return doubted(outcome, statblockWords.ruleInText(ability.name));
  const unread = armor
    ? unreadOf(draft, name, read.detail, { armor })
    : isHedged(headOf(piece))
      ? piece
      : unreadInText(piece, draft.stated);
  return allBut(outcome, name, unread);
}

export function adoptGear(draft: Draft, { gear, abilities }: Reading): void {
  const attacks = gear.length > 0 ? abilities.map((one) => readAttack(one, 'abilities')) : [];
  const spelled = new Set(attacks.flatMap(({ name, attack }) => (attack ? keyOf(name) : [])));
  gear.forEach((piece, at) => record(draft, 'gear', piece, adoptPiece(draft, piece, gear[at - 1], spelled)));
}

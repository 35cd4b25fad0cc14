import type { Feat, FoeKind, OutcomeOf } from '@shared/rules/content/feat';
import { amountAt, type Circumstance, type Stat } from '@shared/rules/content/modifier';
import { LARGE_SIZE } from '@shared/rules/content/units';
import { inBoth, say, text, type Text } from '@shared/text/text';
import type { Attack, Extra, HeldFeat, ItemModifier, Sheet } from './sheet';

const UNNAMED = text('Pouvoir', 'Power');
/** Leaves room for a prefix within the length of an id. */
const KEY_LENGTH = 80;
const OF_A_WEAPON: readonly Stat[] = ['roll', 'damage', 'damage_die', 'raise_die', 'armor_piercing'];

export function featName({ name }: Pick<Feat, 'name'>, unnamed = UNNAMED): Text {
  return inBoth((language) => say(name, language).trim() || unnamed[language]);
}

export function holdFeat(feat: Feat, item: HeldFeat['item'], curse: HeldFeat['curse'] = null): HeldFeat {
  const key = `${curse ? '!' : ''}${item?.id ?? ''}/${feat.id}`.slice(0, KEY_LENGTH);
  return { key, feat, name: featName(feat, item?.name), item, curse };
}

export function isOwnAttack(item: string, { id }: Pick<Attack, 'id'>): boolean {
  return id === item || id.startsWith(`${item}/`);
}

/** An item that is no weapon has no attacks of its own, so its bearer's stand for them. */
export function modifiersOf(
  { modifiers, ownAttacks }: OutcomeOf<'effect'>,
  item: HeldFeat['item'],
): ItemModifier[] {
  return modifiers.map((modifier) => {
    if (!ownAttacks || !OF_A_WEAPON.includes(modifier.stat)) return modifier;
    const when = [...new Set<Circumstance>(['attack', ...(modifier.when ?? [])])];
    return { ...modifier, when, ...(item?.armed && { item: item.id }) };
  });
}

export function modifiersAtRank(
  outcome: OutcomeOf<'effect'>,
  item: HeldFeat['item'],
  rank: number,
): (ItemModifier & { value: number })[] {
  return modifiersOf(outcome, item).map((one) => ({ ...one, value: amountAt(one.value, Math.max(1, rank)) }));
}

/** What feats give a sheet. Of those with one key, the last stands: a power may grow with the Ranks. */
export function featExtras(all: readonly HeldFeat[]): Extra[] {
  return [...new Map(all.map((held) => [held.key, held])).values()].map((held) => {
    const { feat, item, name } = held;
    const lasting = feat.trigger === 'always' ? feat.outcomes : [];
    return {
      source: name,
      modifiers: lasting.flatMap((one) => (one.type === 'effect' ? modifiersOf(one, item) : [])),
      feats: [held],
    };
  });
}

export function isFoeOfKind(sheet: Sheet, kind: FoeKind): boolean {
  switch (kind) {
    case 'horror':
      return sheet.horror;
    case 'large':
      return sheet.size >= LARGE_SIZE;
    case 'adept':
      return sheet.karma > 0;
    case 'magician':
      return sheet.spells.length > 0;
    default:
      return sheet.abilities.some(({ id }) => id === kind);
  }
}

/** Nobody is asked whether to use it: it is a curse, or it takes nothing. */
export function isAutomatic({
  feat: { trigger, cost, uses },
  curse,
}: Pick<HeldFeat, 'feat' | 'curse'>): boolean {
  if (trigger === 'action' || trigger === 'free') return false;
  if (trigger === 'always' || trigger === 'aura' || trigger === 'fall' || curse) return true;
  return uses === null && cost.karma + cost.fatigue + cost.blood === 0;
}

/** Whether a hit with this attack is one that sets the feat off. */
export function ridesOn({ feat, item }: HeldFeat, attack: Pick<Attack, 'id'>, raise: boolean): boolean {
  return (
    feat.trigger === 'hit' && (raise || !feat.needsRaise) && (!item?.armed || isOwnAttack(item.id, attack))
  );
}

/** The dice that a feat adds to a blow. */
export function extrasOn({ outcomes }: Feat, raise: boolean): OutcomeOf<'extra'>[] {
  return outcomes.filter((one) => one.type === 'extra').filter(({ onRaise }) => raise || !onRaise);
}

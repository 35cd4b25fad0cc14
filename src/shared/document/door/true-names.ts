import type { ItemRank } from '@shared/rules/content/treasure';
import type { SpiritState } from '@shared/rules/magic/schema';
import { foundBy } from '@shared/rules/treasure/discovery';
import type { Treasure } from '@shared/rules/treasure/schema';
import { withNames } from '../prose/links';
import { withoutSecrets } from '../prose/secrets';
import type { Campaign, Character } from '../schema';
import { formsOf, mentions } from './spelling';

/** A character of the campaign, or a copy of one in an encounter. */
export type NameBearer = Pick<Character, 'name'> & Partial<Pick<Character, 'magic'>>;

const tellers = new WeakMap<Treasure, { key: ItemRank['key']; openly: boolean }[]>();

/** The ranks whose answer holds the name. Every treasure is asked after each command, hence the cache. */
function tellersOf(treasure: Treasure): { key: ItemRank['key']; openly: boolean }[] {
  let telling = tellers.get(treasure);
  if (!telling) {
    const forms = formsOf(withoutSecrets(treasure.name).trim());
    telling = treasure.ranks
      .filter(({ answer }) => mentions(answer, forms))
      .map(({ key, answer }) => ({ key, openly: mentions(withNames(withoutSecrets(answer)), forms) }));
    tellers.set(treasure, telling);
  }
  return telling;
}

/** A name is public unless something hides it: another name for the players, or an answer yet to be found. */
export function isNameKnown(treasure: Treasure, readers: readonly string[]): boolean {
  if (treasure.nameKnown) return true;
  const telling = tellersOf(treasure);
  if (telling.length === 0) return treasure.knownAs.trim() === '';
  return telling.some(({ key, openly }) => openly && foundBy(treasure, readers, 'answers', key));
}

/** Its nature, if it is a spirit with a true name that none of the readers knows. */
export function unnamedSpirit({ magic }: NameBearer, readers: readonly string[]): SpiritState | null {
  const spirit = magic?.spirit;
  return spirit?.trueName.trim() && !spirit.knownBy.some((id) => readers.includes(id)) ? spirit : null;
}

/** A copy made for a fight does not know who has learnt its true name since. */
export function asLearnt(copy: NameBearer, original: Character | undefined): NameBearer {
  const same = original && original.magic.spirit?.trueName === copy.magic?.spirit?.trueName;
  return same ? { name: copy.name, magic: original.magic } : copy;
}

export function everyTreasure({ treasures, bin }: Campaign): Treasure[] {
  const binned = Object.values(bin).flatMap((one) => (one.kind === 'treasure' ? [one.thing] : []));
  return [...Object.values(treasures), ...binned];
}

export function everybody({ characters, encounters, bin }: Campaign): NameBearer[] {
  const binned = Object.values(bin).flatMap((one) => (one.kind === 'character' ? [one.thing] : []));
  const copies = Object.values(encounters)
    .flatMap(({ roster, fight }) => [...roster, ...(fight?.groups ?? [])])
    .flatMap(({ character, profile }) => (profile && !characters[character ?? ''] ? [profile] : []));
  return [...Object.values(characters), ...binned, ...copies];
}

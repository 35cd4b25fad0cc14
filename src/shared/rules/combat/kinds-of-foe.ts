import { isFoeOfKind } from '@shared/rules/character/feats';
import type { Sheet } from '@shared/rules/character/sheet';
import { FOE_KINDS, type Feat } from '@shared/rules/content/feat';
import type { Circumstance } from '@shared/rules/content/modifier';

const LIFELESS = ['undead', 'construct', 'elemental'] as const;

/** What each of two fighters is, as the circumstances of a roll or a blow of the first. */
export function kindsBetween(own: Sheet, other: Sheet): Circumstance[] {
  return [
    ...FOE_KINDS.filter((kind) => kind !== 'horror' && isFoeOfKind(other, kind)).map(
      (kind) => `against_${kind}` as const,
    ),
    ...(['horror', 'undead'] as const)
      .filter((kind) => isFoeOfKind(own, kind))
      .map((kind) => `by_${kind}` as const),
  ];
}

/** Whether a feat can touch a creature, as far as its sheet tells: a mark is not on it. */
export function mayTouch({ targets: { only } }: Feat, sheet: Sheet): boolean {
  if (only === null || only === 'marked') return true;
  return only === 'living' ? !LIFELESS.some((kind) => isFoeOfKind(sheet, kind)) : isFoeOfKind(sheet, only);
}

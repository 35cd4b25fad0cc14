import { wordModifiers, wordWeapon } from '@shared/rules/content/describe';
import type { Gear } from '@shared/rules/content/entries';
import { sheetTerms } from '@shared/rules/content/words';
import { joined, signed, type Text } from '@shared/text/text';

/** What a piece of gear does, in one line. */
export function gearLine({ weapon, armor, modifiers, summary }: Gear): Text {
  if (weapon) return wordWeapon(weapon);
  if (armor?.covers.includes('torso')) return joined([sheetTerms.armor, signed(armor.points)], ' ');
  return modifiers.length > 0 ? wordModifiers(modifiers) : summary;
}

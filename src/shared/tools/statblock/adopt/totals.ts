import { compileSheet } from '@shared/rules/character/compile';
import { bonusFor, type Sheet } from '@shared/rules/character/sheet';
import { SKILLS } from '@shared/rules/content/traits';
import { sheetTerms, traitNames } from '@shared/rules/content/words';
import { die, writeDie } from '@shared/rules/dice/die';
import type { Reading } from '../reading';
import { statblockWords } from '../words';
import type { Draft } from './draft';

/** How much of the stated Toughness is armour. */
function armorOf(draft: Draft, worked: Sheet, { toughness, armor }: Reading['stated']): number {
  const { possessions, rulebook, warnings } = draft;
  const bare = worked.toughness - worked.armor;
  const listed = Math.max(worked.armor, draft.wornArmor);
  if (toughness === undefined) return armor ?? listed;
  if (armor !== undefined) {
    if (armor === bare && toughness > armor && toughness - armor < bare - 1) {
      warnings.push(statblockWords.bracketIsUnarmored(toughness - armor));
      return toughness - armor;
    }
    const natural = draft.block.abilities.find(({ id }) => id === 'armor')?.figure ?? 0;
    if (listed > 0 && ![listed, natural + draft.wornArmor].includes(armor))
      warnings.push(statblockWords.armorDiffers(listed, armor));
    return armor;
  }
  if (listed === 0) return 0;
  const counted = toughness - bare >= listed;
  warnings.push(counted ? statblockWords.armorInferred(listed) : statblockWords.armorNotCounted(listed));
  // Armour that the total leaves out is carried, so that putting it on adds it.
  if (!counted)
    for (const piece of possessions) if (rulebook.gear.get(piece.gear ?? '')?.armor) piece.equipped = false;
  return counted ? listed : 0;
}

/** "Healing d8+2" beside the Healer Edge is a d8: the sheet adds the 2 by itself. */
function withoutIncludedBonuses({ block, warnings }: Draft, worked: Sheet, charisma: number): void {
  for (const skill of SKILLS) {
    const written = block.skills[skill];
    const added = bonusFor(worked.modifiers.roll, skill, []) + (skill === 'persuasion' ? charisma : 0);
    if (!written || written.faces === 12 || added <= 0 || written.bonus <= 0) continue;
    block.skills[skill] = die(written.faces, Math.max(0, written.bonus - added));
    warnings.push(statblockWords.bonusCountedOnce(traitNames[skill], writeDie(written)));
  }
}

export function adoptTotals(draft: Draft): void {
  const { block, possessions, rulebook, stated } = draft;
  const { pace = null, parry = null, toughness = null, charisma = null } = stated;
  const worked = compileSheet(
    { wildCard: false, build: block, spells: [], possessions, overrides: [] },
    rulebook,
  );
  withoutIncludedBonuses(draft, worked, charisma ?? worked.charisma);
  block.stated = { pace, parry, toughness, charisma, armor: armorOf(draft, worked, stated) };
  for (const stat of ['pace', 'parry', 'toughness'] as const) {
    if (stated[stat] === undefined) draft.warnings.push(statblockWords.notStated(sheetTerms[stat]));
  }
}

import { sheetOf } from '@shared/document/play/sheets';
import { rulebookOf } from '@shared/document/rulebook';
import type { Campaign } from '@shared/document/schema';
import { knowledgeLabel } from '@shared/rules/character/labels';
import { DERIVED, type Sheet } from '@shared/rules/character/sheet';
import { wordDamage, wordModifier } from '@shared/rules/content/describe';
import { STATS } from '@shared/rules/content/modifier';
import type { Rulebook } from '@shared/rules/content/rulebook';
import { ATTRIBUTES, SKILLS } from '@shared/rules/content/traits';
import { sheetTerms, statNames, traitNames } from '@shared/rules/content/words';
import { writeDie } from '@shared/rules/dice/die';
import { onHitEffects } from '@shared/rules/treasure/describe';
import { NO_TIE, type Treasure } from '@shared/rules/treasure/schema';
import { joined, signed, verbatim, type Text } from '@shared/text/text';
import { previewWords } from './words';

export interface PreviewRow {
  label: Text;
  /** Without the item, with it but no thread, then at each thread Rank. Null where the sheet has no such line. */
  cells: (Text | null)[];
  changes: boolean;
}

type Line = [key: string, label: Text, value: Text | string];

/** These show in the dice and totals already, unless they depend on a circumstance. */
const COUNTED: readonly string[] = [...DERIVED, 'trait_die', 'matrices'];

function linesOf(sheet: Sheet, rulebook: Rulebook): Line[] {
  const held = (section: 'talents' | 'edges'): Line[] =>
    sheet[section].map(({ id }) => {
      const times = sheet[section].filter((other) => other.id === id).length;
      return [
        `${section} ${id}`,
        rulebook[section].get(id)?.name ?? sheetTerms[section],
        times > 1 ? `×${times}` : previewWords.yes,
      ];
    });
  const dice = { ...sheet.attributes, ...sheet.skills };
  return [
    ...sheet.attacks.map(({ id, name, damage, weapon }): Line => [
      `attack ${id}`,
      name,
      joined(
        [wordDamage({ ...damage, addsStrength: false }), ...(weapon.range ? [weapon.range.join('/')] : [])],
        ' · ',
      ),
    ]),
    ...sheet.attacks
      .flatMap(({ onHit }) => onHitEffects(onHit))
      .map((effect): Line => [`hit ${effect.en}`, effect, previewWords.yes]),
    ...DERIVED.map((stat): Line => [
      stat,
      sheetTerms[stat],
      stat === 'charisma' && sheet[stat] ? signed(sheet[stat]) : String(sheet[stat]),
    ]),
    ...[...ATTRIBUTES, ...SKILLS].flatMap((trait): Line[] =>
      dice[trait] ? [[trait, traitNames[trait], writeDie(dice[trait])]] : [],
    ),
    ...(sheet.matrices > 0 ? [['matrices', statNames.matrices, String(sheet.matrices)] as Line] : []),
    ...sheet.feats.map(({ key, name }): Line => [`feat ${key}`, name, previewWords.yes]),
    ...held('talents'),
    ...held('edges'),
    ...sheet.knowledges.map((one): Line => [`knowledge ${one}`, knowledgeLabel(one), previewWords.yes]),
    ...STATS.flatMap((stat) => sheet.modifiers[stat] ?? [])
      .filter(({ stat, when }) => when || !COUNTED.includes(stat))
      .map((modifier): Line => [
        `effect ${wordModifier(modifier).en}`,
        wordModifier(modifier),
        previewWords.yes,
      ]),
  ];
}

/** The campaign as it would be if this character had no such item, then held it with a thread of each Rank from 0. */
export function campaignsByRank(campaign: Campaign, treasure: Treasure, character: string): Campaign[] {
  const others = Object.fromEntries(Object.entries(campaign.treasures).filter(([id]) => id !== treasure.id));
  const borne = (thread: number): Campaign => {
    const held = { bearer: character, stowed: false, enchantedTo: null };
    const ties = { [character]: { ...NO_TIE, thread } };
    return { ...campaign, treasures: { [treasure.id]: { ...treasure, ...held, ties }, ...others } };
  };
  return [
    { ...campaign, treasures: others },
    borne(0),
    ...treasure.ranks.map((_, index) => borne(index + 1)),
  ];
}

/** A character's sheet as it would be at each thread Rank, whatever they know and whoever holds the item. */
export function previewOf(campaign: Campaign, treasure: Treasure, character: string): PreviewRow[] {
  const columns = campaignsByRank(campaign, treasure, character).map((trial) => {
    const lines = linesOf(sheetOf(trial, character), rulebookOf(campaign));
    return new Map(lines.map((line) => [line[0], line]));
  });
  const every = new Map(columns.toReversed().flatMap((column) => [...column]));
  return [...every].map(([key, [, label]]) => {
    const cells = columns.map((column) => {
      const value = column.get(key)?.[2] ?? null;
      return typeof value === 'string' ? verbatim(value) : value;
    });
    return { label, cells, changes: cells.some((cell) => cell?.en !== cells[0]?.en) };
  });
}

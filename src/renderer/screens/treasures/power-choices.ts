import type { Rulebook } from '@shared/rules/content/rulebook';
import { ATTRIBUTES, SKILLS } from '@shared/rules/content/traits';
import type { Design, ItemPower } from '@shared/rules/content/treasure';
import { sheetTerms } from '@shared/rules/content/words';
import { powerCost, misfitOf } from '@shared/rules/treasure/budget';
import { describePower } from '@shared/rules/treasure/describe';
import { powerNames, treasureTerms } from '@shared/rules/treasure/words';
import { joined, type Text } from '@shared/text/text';
import { alphabetical, type Option } from '@renderer/ui';
import { ladderWords } from '@renderer/widgets/treasures/words';
import { misfitWords, powerNotes } from './words';

/** The powers of the rulebook's table, each with its price and its footnote. Those that suit the item come first. */
export function powerChoices(design: Design, rulebook: Rulebook): Option<ItemPower>[] {
  const option = (
    value: Exclude<ItemPower, { type: 'feat' }>,
    group: Text,
    label = describePower(value, rulebook),
    note: Text = powerNotes[value.type],
  ): Option<ItemPower> => {
    const misfit = misfitOf(value, design, rulebook);
    const price = value.type === 'custom' ? [] : [treasureTerms.points(powerCost(value))];
    return { value, group, label, hint: joined([...price, misfit ? misfitWords[misfit] : note], ' · ') };
  };
  const sorted = (options: Option<ItemPower>[]): Option<ItemPower>[] =>
    alphabetical(options, ({ label }) => label);
  const own = (['damage', 'range', 'armor'] as const).map((type) => option({ type }, ladderWords.ofItem));
  const suits = ({ value }: Option<ItemPower>): boolean => misfitOf(value, design, rulebook) === null;
  return [
    ...own.filter(suits),
    option({ type: 'knowledge', text: '' }, ladderWords.ofItem, powerNames.knowledge),
    option(
      { type: 'custom', text: '', cost: 1, modifiers: [], attack: null, onHit: null },
      ladderWords.ofItem,
    ),
    ...own.filter((one) => !suits(one)),
    ...ATTRIBUTES.map((attribute) => option({ type: 'attribute', attribute }, sheetTerms.attributes)),
    ...sorted(SKILLS.map((skill) => option({ type: 'skill', skill }, sheetTerms.skills))),
    ...(['talents', 'edges'] as const).flatMap((section) =>
      sorted(
        [...rulebook[section].values()].map(({ id, name, summary }) =>
          option({ type: 'edge', section, id }, sheetTerms[section], name, summary),
        ),
      ),
    ),
  ];
}

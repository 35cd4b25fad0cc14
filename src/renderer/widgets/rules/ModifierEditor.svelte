<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import {
    ABILITY_STATS,
    ROLL_STATS,
    SHEET_STATS,
    type Modifier,
    type Stat,
  } from '@shared/rules/content/modifier';
  import { statNames } from '@shared/rules/content/words';
  import { Picker, type Option, type Words } from '@renderer/ui';
  import ModifierRow from './ModifierRow.svelte';
  import { modifierEditorWords as words } from './words';

  interface Props {
    modifiers: readonly Modifier[];
    onchange: (modifiers: Modifier[]) => unknown;
    /** Offers values that grow with the bearer's Rank. */
    perRank?: boolean;
  }

  let { modifiers, onchange, perRank = true }: Props = $props();

  const USUAL_VALUES: Partial<Record<Stat, number>> = {
    unarmed_die: 4,
    fly_pace: 6,
    funds: 2,
  };
  const under = (group: Words, stats: readonly Stat[]): Option<Stat>[] =>
    stats.map((value) => ({ value, label: statNames[value], group }));
  const stats = [
    ...under(words.groups.roll, ROLL_STATS.slice(0, 2)),
    ...under(words.groups.sheet, SHEET_STATS),
    ...under(words.groups.roll, ROLL_STATS.slice(2)),
    ...under(words.groups.ability, ABILITY_STATS),
  ];
  // What is sent on must be plain data, even when the list is held in a component's state.
  const plain = (): Modifier[] => $state.snapshot(modifiers) as Modifier[];
</script>

<div class="stack tight">
  {#each modifiers as modifier, index (index)}
    <ModifierRow
      {modifier}
      {perRank}
      onchange={(changed) => onchange(plain().with(index, changed))}
      onremove={() => onchange(plain().toSpliced(index, 1))}
    />
  {/each}
  <div>
    <Picker
      size="small"
      icon={Plus}
      label={words.add}
      options={stats}
      onpick={(stat) => onchange([...plain(), { stat, value: USUAL_VALUES[stat] ?? 1 }])}
    />
  </div>
</div>

<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { isSwitch } from '@shared/rules/content/describe';
  import {
    isAbilityStat,
    ROLL_CIRCUMSTANCES,
    TOLD_CIRCUMSTANCES,
    type Circumstance,
    type Modifier,
    type Stat,
  } from '@shared/rules/content/modifier';
  import { TRAITS } from '@shared/rules/content/traits';
  import { circumstanceNames, levelNames, statNames, traitNames } from '@shared/rules/content/words';
  import { uiWords } from '@shared/text/common';
  import {
    Button,
    Chip,
    NumberField,
    Picker,
    Select,
    t,
    ToggleChip,
    type Option,
    type Words,
  } from '@renderer/ui';
  import { modifierEditorWords as words } from './words';

  interface Props {
    modifier: Modifier;
    perRank: boolean;
    onchange: (modifier: Modifier) => unknown;
    onremove: () => unknown;
  }

  let { modifier, perRank, onchange, onremove }: Props = $props();

  const ON_TRAITS: Stat[] = ['roll', 'karma_roll', 'trait_die', 'wild_die'];
  const { stat, value, traits = [], when = [] } = $derived(modifier);
  const ranked = $derived(typeof value !== 'number');
  const figure = $derived(typeof value === 'number' ? value : value.perRank);
  const levels = $derived(stat in levelNames ? levelNames[stat as keyof typeof levelNames] : null);
  const counts = $derived(!isAbilityStat(stat));

  function change(fields: Partial<Modifier>): void {
    const { traits, when, ...rest } = { ...$state.snapshot(modifier), ...fields };
    onchange({ ...rest, ...(traits?.length && { traits }), ...(when?.length && { when }) });
  }

  function conditions(group: Words, all: readonly Circumstance[]): Option<Circumstance>[] {
    return all
      .filter((one) => !when.includes(one))
      .map((value) => ({ value, label: circumstanceNames[value], group }));
  }
</script>

<div class="modifier row top" role="group" aria-label={t(statNames[stat])}>
  <div class="row tight wrap grow">
    <strong>{t(statNames[stat])}</strong>
    {#if levels}
      <Select
        hideLabel
        size="small"
        label={words.value}
        value={figure}
        options={levels.map((label, index) => ({ value: index + 1, label }))}
        onchange={(value) => change({ value })}
      />
    {:else if !isSwitch(stat)}
      <NumberField
        hideLabel
        size="small"
        label={words.value}
        signed={counts}
        min={counts ? -99 : 2 * Number(stat === 'unarmed_die')}
        max={99}
        step={stat === 'unarmed_die' ? 2 : 1}
        value={figure}
        onchange={(figure) => change({ value: ranked ? { perRank: figure } : figure })}
      />
      {#if (perRank && counts) || ranked}
        <ToggleChip
          label={words.perRank}
          pressed={ranked}
          onchange={(on) => change({ value: on ? { perRank: figure } : figure })}
        />
      {/if}
    {/if}
    {#each traits as trait (trait)}
      <Chip
        tone="accent"
        label={traitNames[trait]}
        onremove={() => change({ traits: traits.filter((one) => one !== trait) })}
      />
    {/each}
    {#if ON_TRAITS.includes(stat)}
      {#if traits.length === 0}<span class="muted small">{t(words.anyTrait)}</span>{/if}
      <Picker
        variant="ghost"
        size="small"
        icon={Plus}
        label={words.trait}
        options={() =>
          TRAITS.filter((one) => !traits.includes(one)).map((value) => ({ value, label: traitNames[value] }))}
        onpick={(trait) => change({ traits: [...traits, trait] })}
      />
    {/if}
    {#each when as circumstance (circumstance)}
      <Chip
        tone="info"
        label={circumstanceNames[circumstance]}
        onremove={() => change({ when: when.filter((one) => one !== circumstance) })}
      />
    {/each}
    <Picker
      variant="ghost"
      size="small"
      icon={Plus}
      label={words.condition}
      options={() => [
        ...conditions(words.worked, ROLL_CIRCUMSTANCES),
        ...conditions(words.told, TOLD_CIRCUMSTANCES),
      ]}
      onpick={(circumstance) => change({ when: [...when, circumstance] })}
    />
  </div>
  <Button iconOnly size="small" icon={X} label={uiWords.removeNamed(t(statNames[stat]))} onclick={onremove} />
</div>

<style>
  .modifier {
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  strong {
    margin-right: var(--space-1);
    font-weight: 550;
    line-height: var(--control-small);
  }
</style>

<script lang="ts" generics="Value">
  import { uiWords } from '@shared/text/common';
  import Field, { type Labelled } from './Field.svelte';
  import { t } from './language.svelte';
  import { grouped } from './options';
  import type { Option } from './types';

  interface Props extends Labelled {
    value: Value;
    options: readonly Option<Value>[];
    onchange?: (value: Value) => unknown;
    size?: 'small' | 'medium';
    disabled?: boolean;
  }

  let { value = $bindable(), options, onchange, size = 'medium', disabled, ...labelled }: Props = $props();

  const id = $props.id();
  const index = $derived(options.findIndex((option) => option.value === value));

  function choose(chosen: string): void {
    const next = options[Number(chosen)]!.value;
    if (onchange) onchange(next);
    else value = next;
  }
</script>

{#snippet listed(members: Option<Value>[])}
  {#each members as option, place (place)}
    <option value={String(options.indexOf(option))} disabled={option.disabled}>{t(option.label)}</option>
  {/each}
{/snippet}

<Field {...labelled} {id}>
  <select
    {id}
    {disabled}
    class={{ compact: size === 'small' }}
    value={String(index)}
    onchange={({ currentTarget }) => choose(currentTarget.value)}
  >
    {#if index < 0}<option value="-1" disabled>{t(uiWords.choose)}</option>{/if}
    {#each grouped(options) as [heading, members] (heading)}
      {#if heading}<optgroup label={heading}>{@render listed(members)}</optgroup>{:else}{@render listed(
          members,
        )}{/if}
    {/each}
  </select>
</Field>

<style>
  select {
    width: 100%;
  }

  .compact {
    min-height: var(--control-small);
    padding: 0 22px 0 6px;
    font-size: var(--text-sm);
  }
</style>

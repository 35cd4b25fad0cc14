<script lang="ts" generics="Value">
  import Field, { type Labelled } from './Field.svelte';
  import { t } from './language.svelte';
  import { roam } from './options';
  import type { Option } from './types';

  interface Props extends Labelled {
    value: Value;
    options: readonly Option<Value>[];
    onchange?: (value: Value) => unknown;
    size?: 'small' | 'medium';
  }

  let { value = $bindable(), options, onchange, size = 'medium', ...labelled }: Props = $props();

  const reachable = $derived(options.find((option) => option.value === value) ?? options[0]);
</script>

<Field {...labelled}>
  <div
    role="radiogroup"
    tabindex="-1"
    aria-label={t(labelled.label)}
    class={{ compact: size === 'small' }}
    onkeydown={(event) => roam(event, 'horizontal')?.click()}
  >
    {#each options as option, index (index)}
      <button
        type="button"
        role="radio"
        aria-checked={option.value === value}
        tabindex={option === reachable ? 0 : -1}
        disabled={option.disabled}
        title={option.hint && t(option.hint)}
        onclick={() => (onchange ? onchange(option.value) : (value = option.value))}
      >
        {#if option.icon}<option.icon size={14} aria-hidden="true" />{/if}
        {t(option.label)}
      </button>
    {/each}
  </div>
</Field>

<style>
  [role='radiogroup'] {
    display: flex;
    flex-wrap: wrap;
    width: fit-content;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  button {
    display: flex;
    align-items: center;
    gap: 5px;
    height: calc(var(--control) - 6px);
    padding: 0 10px;
    border-radius: 4px;
    color: var(--muted);
    font-weight: 500;
    white-space: nowrap;

    &:hover:enabled {
      color: var(--text);
    }

    &[aria-checked='true'] {
      background: var(--raised);
      box-shadow: 0 0 0 1px var(--line-strong);
      color: var(--accent);
    }
  }

  .compact {
    padding: 1px;

    button {
      height: calc(var(--control-small) - 2px);
      padding: 0 7px;
      font-size: var(--text-sm);
    }
  }
</style>

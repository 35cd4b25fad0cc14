<script lang="ts" generics="Value">
  import { t } from './language.svelte';
  import { roam } from './options';
  import type { Option, Words } from './types';

  interface Props {
    label: Words;
    value: Value;
    options: readonly (Option<Value> & { count?: number })[];
    onchange?: (value: Value) => unknown;
  }

  let { label, value = $bindable(), options, onchange }: Props = $props();
</script>

<div
  role="tablist"
  tabindex="-1"
  aria-label={t(label)}
  onkeydown={(event) => roam(event, 'horizontal')?.click()}
>
  {#each options as option, index (index)}
    <button
      type="button"
      role="tab"
      aria-selected={option.value === value}
      tabindex={option.value === value ? 0 : -1}
      disabled={option.disabled}
      onclick={() => (onchange ? onchange(option.value) : (value = option.value))}
    >
      {#if option.icon}<option.icon size={15} aria-hidden="true" />{/if}
      {t(option.label)}
      {#if option.count}<span class="chip" data-tone="neutral">{option.count}</span>{/if}
    </button>
  {/each}
</div>

<style>
  [role='tablist'] {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    column-gap: var(--space-4);
    box-shadow: inset 0 -1px var(--line);
  }

  button {
    display: flex;
    align-items: center;
    gap: 6px;
    height: calc(var(--control) + 4px);
    padding: 0 2px;
    color: var(--muted);
    font-weight: 500;

    &:hover:enabled {
      color: var(--text);
    }

    &[aria-selected='true'] {
      box-shadow: inset 0 -2px var(--accent);
      color: var(--text);
    }
  }
</style>

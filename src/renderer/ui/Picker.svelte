<script lang="ts" generics="Value">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Plus from '@lucide/svelte/icons/plus';
  import type { ComponentProps } from 'svelte';
  import { uiWords } from '@shared/text/common';
  import Field from './Field.svelte';
  import { t } from './language.svelte';
  import OptionList from './OptionList.svelte';
  import Popover from './Popover.svelte';
  import type { Option, Words } from './types';

  interface Props extends Omit<ComponentProps<typeof Popover>, 'children' | 'value' | 'placeholder'> {
    /** A function is called only when the list opens. */
    options: readonly Option<Value>[] | (() => readonly Option<Value>[]);
    onpick: (value: Value) => unknown;
    /** With a value, even null, it is a labelled field that shows the choice. Without, it is an "add" button. */
    value?: Value | null;
    hideLabel?: boolean;
    offer?: ComponentProps<typeof OptionList<Value>>['offer'];
    placeholder?: Words;
  }

  let {
    options,
    onpick,
    offer,
    value,
    label,
    hideLabel,
    placeholder = uiWords.choose,
    ...button
  }: Props = $props();

  const listed = $derived(typeof options === 'function' ? options() : options);
</script>

{#snippet list(close: () => void)}
  <OptionList
    {label}
    options={listed}
    {offer}
    onpick={(picked) => {
      onpick(picked);
      close();
    }}
  />
{/snippet}

{#if value === undefined}
  <Popover flush width={340} icon={Plus} {...button} {label} children={list} />
{:else}
  {const chosen = $derived(listed.find((option) => option.value === value)?.label ?? placeholder)}
  <Field {label} {hideLabel} class={button.class as string}>
    <Popover
      flush
      width={340}
      icon={ChevronDown}
      {...button}
      class="picker"
      label={chosen}
      aria-label="{t(label)}, {t(chosen)}"
      children={list}
    />
  </Field>
{/if}

<style>
  :global(button.button.picker.picker) {
    flex-direction: row-reverse;
    width: 100%;
    justify-content: space-between;
    border-color: var(--line-strong);
    background-color: light-dark(var(--raised), var(--sunken));
    padding-inline: 9px 6px;
    font-weight: 400;
  }

  :global(.picker > .truncate) {
    max-width: 18em;
  }

  :global(.picker > svg) {
    width: 14px;
    color: var(--muted);
  }
</style>

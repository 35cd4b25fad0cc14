<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';
  import { marksPair } from '@shared/document/prose/secrets';
  import Field, { type Labelled } from './Field.svelte';
  import { t } from './language.svelte';
  import { TextDraft } from './text-draft.svelte';
  import type { Words } from './types';
  import { unpairedMarks } from './words';

  interface Props extends Labelled, Omit<HTMLAttributes<HTMLElement>, 'class' | 'placeholder'> {
    value: string;
    /** For stored text: called within a second of a key, on blur, before any command and on quit. Else bind `value`. */
    oncommit?: (value: string) => unknown;
    onenter?: (value: string) => unknown;
    placeholder?: Words;
    /** `inline` and `title` are edited in place and show no label. */
    variant?: 'boxed' | 'inline' | 'title';
    /** The least number of lines of a field that grows with its text. */
    rows?: number;
    disabled?: boolean;
    maxlength?: number;
    list?: string;
  }

  let {
    value = $bindable(),
    oncommit,
    onenter,
    label,
    variant = 'boxed',
    hideLabel = variant !== 'boxed',
    hint,
    error,
    placeholder,
    rows,
    autofocus,
    class: extra,
    ...rest
  }: Props = $props();

  const id = $props.id();
  const draft = new TextDraft(
    () => value,
    (text) => oncommit?.(text),
  );
  let element: HTMLInputElement | HTMLTextAreaElement | undefined = $state();

  export function focus(): void {
    element?.focus();
    if (!rows) element?.select();
  }

  const read = (): string => (oncommit ? draft.text : value);

  function write(text: string): void {
    if (oncommit) draft.type(text);
    else value = text;
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    rest.onkeydown?.(event);
    if (event.key !== 'Enter' || rows || event.isComposing || event.defaultPrevented) return;
    draft.finish();
    if (onenter) {
      event.preventDefault();
      onenter(read());
    } else if (variant !== 'boxed') element?.blur();
  }

  const unpaired = $derived(!marksPair(read()));

  const shared = $derived({
    ...rest,
    id,
    class: { 'in-place': variant !== 'boxed', title: variant === 'title' },
    placeholder: placeholder && t(placeholder),
    'aria-invalid': error ? true : undefined,
    'aria-describedby': unpaired ? `${id}-marks` : rest['aria-describedby'],
    'data-autofocus': autofocus || undefined,
    onkeydown,
    onfocusin: () => draft.focus(),
    onfocusout: (event: FocusEvent) => draft.blur(event),
  });

  $effect(() => {
    if (autofocus) focus();
  });
</script>

<Field {id} {label} {hideLabel} {hint} {error} class={extra}>
  {#if rows}
    <textarea
      {...shared}
      style:min-height="calc({rows}lh + 10px)"
      bind:this={element}
      bind:value={read, write}></textarea>
  {:else}
    <input spellcheck="false" {...shared} bind:this={element} bind:value={read, write} />
  {/if}
  {#if unpaired}
    <p id="{id}-marks" class="toned small" data-tone="warning" role="note">{t(unpairedMarks)}</p>
  {/if}
</Field>

<style>
  input,
  textarea {
    width: 100%;
  }

  .in-place {
    margin-left: -6px;
    padding-inline: 5px;
  }

  .title {
    padding-block: 0;
    font-size: var(--title-lg);
    line-height: 1.3;
  }
</style>

<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { uiWords } from '@shared/text/common';
  import Button from './Button.svelte';
  import { borrowFocus } from './focus';
  import { t } from './language.svelte';
  import { openLayer } from './shortcuts.svelte';
  import Toasts from './Toasts.svelte';
  import type { Words } from './types';

  /** Open for as long as it is mounted: put it in an `{#if}`. */
  interface Props {
    title: Words;
    onclose: () => unknown;
    /** Called by Enter in a field, and by a button of `type="submit"`. */
    onsubmit?: () => unknown;
    /** In pixels at the usual size of text, with which it grows. */
    width?: number;
    placement?: 'centre' | 'top' | 'side';
    /** No header and no padding. */
    bare?: boolean;
    actions?: Snippet;
    footer?: Snippet;
    children: Snippet;
  }

  let {
    title,
    onclose,
    onsubmit,
    width = 520,
    placement = 'centre',
    bare = false,
    actions,
    footer,
    children,
  }: Props = $props();

  openLayer();

  /** Enter would only unfold a select, which Space does too. */
  function submitFromSelect(event: KeyboardEvent): void {
    const { key, target } = event;
    if (key !== 'Enter' || !(target instanceof HTMLSelectElement) || target.closest('[popover]')) return;
    event.preventDefault();
    target.form?.querySelector<HTMLElement>('[type=submit]')?.click();
  }
</script>

<!-- The `close` event comes a frame late, and would swallow a key pressed meanwhile. -->
<dialog
  class="at-{placement}"
  style:width="calc({width} / 13 * var(--text-md))"
  aria-label={t(title)}
  tabindex="-1"
  closedby="any"
  data-reading={placement === 'side' || undefined}
  onbeforetoggle={({ newState }) => newState === 'closed' && onclose()}
  onkeydown={onsubmit && submitFromSelect}
  {@attach borrowFocus}
  {@attach (dialog) => dialog.showModal()}
>
  <svelte:element
    this={onsubmit ? 'form' : 'div'}
    class="frame"
    onsubmit={(event: Event) => {
      event.preventDefault();
      onsubmit?.();
    }}
  >
    {#if !bare}
      <div class="head row">
        <h2 class="grow truncate">{t(title)}</h2>
        {@render actions?.()}
        <Button iconOnly icon={X} label={uiWords.close} onclick={() => onclose()} />
      </div>
    {/if}
    <div class={['body stack loose scroll', { bare }]}>{@render children()}</div>
    {#if footer}<div class="foot row">{@render footer()}</div>{/if}
  </svelte:element>
  <Toasts />
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 32px);
    max-height: calc(100vh - 48px);
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: 12px;
    background: var(--bg);
    box-shadow: var(--shadow);
    color: var(--text);
    font: var(--text-md) / 1.45 var(--font-text);
    text-align: left;

    &::backdrop {
      background: light-dark(#2b1d0850, #000000a0);
    }
  }

  .at-top {
    max-height: 80vh;
    margin-top: 12vh;
  }

  .at-side {
    height: 100vh;
    max-height: 100vh;
    margin-right: 0;
    border-width: 0 0 0 1px;
    border-radius: 0;

    &::backdrop {
      background: light-dark(#2b1d0828, #00000058);
    }

    .frame {
      height: 100%;
    }
  }

  .frame {
    display: flex;
    flex-direction: column;
    max-height: inherit;
  }

  .head {
    padding: var(--space-3) var(--space-3) var(--space-2) var(--space-4);
  }

  .body {
    flex: auto;
    padding: var(--space-1) var(--space-4) var(--space-4);

    &:not(.bare) > :global(*) {
      flex-shrink: 0;
    }
  }

  .bare {
    gap: 0;
    padding: 0;
  }

  .foot {
    justify-content: flex-end;
    padding: var(--space-3) var(--space-4);
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
</style>

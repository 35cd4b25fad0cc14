<script lang="ts" module>
  /** The window has a tray, and so has each dialog, since nothing outside one can be clicked. The latest serves. */
  let trays = $state.raw<symbol[]>([]);
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import Button from './Button.svelte';
  import { t } from './language.svelte';
  import { dismissToast, toasts } from './toast-queue.svelte';

  const self = Symbol();
  const shown = $derived(trays.at(-1) === self ? toasts() : []);
  let tray: HTMLElement;

  // It waits for its dialog to open, which would cover it.
  onMount(() => {
    queueMicrotask(() => (trays = [...trays, self]));
    return () => queueMicrotask(() => (trays = trays.filter((one) => one !== self)));
  });

  // Showing it anew puts it above any panel that opened since.
  $effect(() => {
    tray.hidePopover();
    if (shown.length > 0) tray.showPopover();
  });
</script>

<div bind:this={tray} popover="manual" role="status">
  {#each shown as toast (toast)}
    <div class="toast row" data-tone={toast.tone ?? 'accent'}>
      <span class="grow">{t(toast.words)}</span>
      {#if toast.action}
        <Button
          size="small"
          label={toast.action.label}
          onclick={() => {
            toast.action?.run();
            dismissToast(toast);
          }}
        />
      {/if}
    </div>
  {/each}
</div>

<style>
  [popover] {
    inset: auto 0 var(--space-4);
    margin: 0 auto;
    overflow: visible;
    border: 0;
    background: none;
    color: inherit;
    pointer-events: none;
  }

  /* The way back to an unanswered dialog has the same place. */
  :global(body:has([data-waiting])) [popover] {
    bottom: calc(var(--space-5) + var(--control));
  }

  .toast {
    width: fit-content;
    max-width: 560px;
    margin: var(--space-2) auto 0;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-left: 3px solid var(--tone);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
  }

  .toast :global(button) {
    pointer-events: auto;
  }
</style>

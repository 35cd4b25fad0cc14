<script lang="ts">
  import Button from './Button.svelte';
  import { t } from './language.svelte';
  import { dismissToast, toasts } from './toast-queue.svelte';

  let tray: HTMLElement;

  // Showing it anew puts it above any dialog that opened since.
  $effect(() => {
    tray.hidePopover();
    if (toasts().length > 0) tray.showPopover();
  });
</script>

<div bind:this={tray} popover="manual" role="status">
  {#each toasts() as toast (toast)}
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

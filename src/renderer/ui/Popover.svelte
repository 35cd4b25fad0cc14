<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { t } from './language.svelte';
  import PopoverPanel from './PopoverPanel.svelte';

  /** A button, with all its props, that opens a panel. The panel's content is given a function to close it. */
  interface Props extends Omit<ComponentProps<typeof Button>, 'children'> {
    side?: 'below' | 'above' | 'right';
    width?: number;
    /** Less padding, for a list. */
    flush?: boolean;
    children: Snippet<[close: () => void]>;
  }

  let { side, width, flush = false, children, ...button }: Props = $props();

  let open = $state(false);
  let anchor: HTMLButtonElement | undefined = $state();

  const close = (): void => void (open = false);
</script>

<Button
  aria-haspopup="dialog"
  {...button}
  aria-expanded={open}
  bind:element={anchor}
  onclick={() => (open = !open)}
/>
{#if open && anchor}
  <PopoverPanel
    {anchor}
    {side}
    aria-label={t(button.label)}
    style="{width ? `width: ${width}px; max-width: 90vw;` : ''}{flush ? '--padding: var(--space-1)' : ''}"
    onclose={close}
  >
    {@render children(close)}
  </PopoverPanel>
{/if}

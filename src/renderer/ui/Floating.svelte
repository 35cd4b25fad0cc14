<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';

  interface Props extends HTMLAttributes<HTMLDivElement> {
    anchor: HTMLElement;
    /** With it, a click outside or Escape dismisses the panel. */
    onclose?: () => void;
    side?: 'below' | 'above' | 'right';
    children: Snippet;
  }

  let { anchor, onclose, side = 'below', children, ...rest }: Props = $props();

  function show(panel: HTMLElement): void {
    if (anchor.isConnected) (panel.showPopover as (options: object) => void)({ source: anchor });
  }
</script>

<div
  {...rest}
  class={['floating', side, rest.class]}
  popover={onclose ? 'auto' : 'manual'}
  ontoggle={(event) => event.newState === 'closed' && onclose?.()}
  {@attach show}
>
  {@render children()}
</div>

<style>
  .floating {
    position-anchor: auto;
    position-area: bottom span-right;
    position-try-fallbacks:
      flip-inline,
      flip-block,
      flip-block flip-inline,
      --anywhere;
    inset: auto;
    width: max-content;
    max-width: min(440px, 90vw);
    max-height: 80vh;
    margin: 4px 0;
    padding: var(--padding, var(--space-3));
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    background: var(--raised);
    box-shadow: var(--shadow);
    color: var(--text);
    font: 400 var(--text-md) / 1.45 var(--font-text);
    letter-spacing: normal;
    text-align: left;
    text-transform: none;
    white-space: normal;
    cursor: auto;
  }

  /* A card that is still loading would show as an empty tip. */
  .floating[role='tooltip']:has(> :global([aria-busy])) {
    display: none;
  }

  .above {
    position-area: top span-right;
  }

  .right {
    position-area: right span-bottom;
    margin: 0 6px;
  }

  @position-try --anywhere {
    position-area: span-all;
  }
</style>

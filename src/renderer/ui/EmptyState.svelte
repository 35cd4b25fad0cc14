<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from './language.svelte';
  import type { Icon, Words } from './types';

  interface Props {
    title: Words;
    /** What to do next. */
    hint?: Words;
    icon?: Icon;
    /** The buttons that do it. */
    children?: Snippet;
  }

  let { title, hint, icon: Glyph, children }: Props = $props();
</script>

<div class="empty stack">
  {#if Glyph}<span class="seal"><Glyph size={26} strokeWidth={1.5} aria-hidden="true" /></span>{/if}
  <h2>{t(title)}</h2>
  {#if hint}<p class="muted">{t(hint)}</p>{/if}
  {#if children}<div class="actions row wrap">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    flex: 1;
    align-items: center;
    justify-content: center;
    height: 100%;
    padding: var(--space-5);
    text-align: center;
  }

  .seal {
    position: relative;
    display: grid;
    place-items: center;
    width: 56px;
    height: 56px;
    margin-bottom: var(--space-4);
    color: var(--accent);

    &::before {
      content: '';
      position: absolute;
      inset: 0;
      border: 1px solid color-mix(in srgb, var(--accent) 50%, transparent);
      border-radius: var(--radius);
      outline: 1px solid var(--line);
      outline-offset: 4px;
      background: var(--accent-soft);
      rotate: 45deg;
    }
  }

  p {
    max-width: 46ch;
    text-wrap: balance;
  }

  .actions {
    justify-content: center;
    margin-top: var(--space-2);
  }
</style>

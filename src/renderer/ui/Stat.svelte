<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from './language.svelte';
  import type { Words } from './types';

  let { label, children }: { label: Words; children: Snippet } = $props();
</script>

<div class="stat">
  <span class="figure title">{@render children()}</span>
  <span class="muted">{t(label)}</span>
</div>

<style>
  .stat {
    display: flex;
    flex-direction: column;
    align-items: center;
    min-width: 64px;
    padding: 4px var(--space-2);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  .figure {
    font-size: var(--title-md);
  }
</style>

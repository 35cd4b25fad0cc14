<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import type { Snippet } from 'svelte';
  import { t, type Words } from '@renderer/ui';

  let {
    name,
    chosen,
    onpick,
    children,
  }: { name: Words; chosen: boolean; onpick: () => unknown; children: Snippet } = $props();
</script>

<button type="button" class="card stack tight" aria-pressed={chosen} aria-label={t(name)} onclick={onpick}>
  <span class="row spread title">
    {t(name)}{#if chosen}<CircleCheck size={16} aria-hidden="true" />{/if}
  </span>
  {@render children()}
</button>

<style>
  button {
    padding: var(--space-2) var(--space-3);
    color: inherit;
    font: inherit;
    text-align: left;
    cursor: pointer;

    &:hover {
      border-color: var(--line-strong);
    }

    &[aria-pressed='true'] {
      border-color: var(--accent);
      background: var(--accent-soft);
    }
  }

  .title {
    width: 100%;
    font-size: var(--title-sm);
  }
</style>

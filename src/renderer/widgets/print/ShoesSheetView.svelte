<script lang="ts">
  import type { ShoesSheet } from '@shared/views/players/shoes';
  import { t } from '@renderer/ui/language.svelte';

  /** On `paper` it tells how each skill was earned, and leaves lines for those to come. */
  let { sheet, paper = false }: { sheet: ShoesSheet; paper?: boolean } = $props();

  const LINES = 11;
</script>

<article>
  <header class="row spread baseline">
    <h3>{sheet.name}</h3>
    {#if sheet.xp !== null}<span class="nowrap muted">{sheet.xp}&nbsp;XP</span>{/if}
  </header>
  <ul class="plain">
    {#each sheet.skills as { label, depth, action }, index (index)}
      <li class={{ branch: depth > 0 }} style:margin-left="{Math.max(0, depth - 1)}em">
        {t(label)}
        {#if paper && action}<small class="muted">· {action}</small>{/if}
      </li>
    {/each}
    {#each { length: paper ? Math.max(3, LINES - sheet.skills.length) : 0 }, index (index)}<li
        class="blank"
      ></li>{/each}
  </ul>
</article>

<style>
  article {
    padding: 0.7em 0.9em;
    border: 1px solid var(--line-strong);
    border-radius: 0.6em;
    background: var(--surface);
    overflow-wrap: anywhere;
  }

  h3 {
    margin-bottom: 0.2em;
    color: var(--accent);
    font-size: 1.5em;
  }

  .branch {
    position: relative;
    padding-left: 1.1em;

    &::before {
      content: '';
      position: absolute;
      top: 0;
      left: 0.3em;
      width: 0.5em;
      height: 0.75em;
      border: solid var(--line-strong);
      border-width: 0 0 0.1em 0.1em;
    }
  }

  .blank {
    height: 1.9em;
    border-bottom: 1px dotted var(--line-strong);
  }
</style>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from './language.svelte';
  import type { Words } from './types';

  interface Props {
    title: Words;
    /** Quiet words after the title, such as a count. */
    aside?: Words;
    card?: boolean;
    class?: string;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, aside, card = false, class: extra, actions, children }: Props = $props();
</script>

<section class={['stack', { card }, extra]} aria-label={t(title)}>
  <div class="head row">
    <h2>{t(title)}</h2>
    {#if aside}<span class="muted small truncate">{t(aside)}</span>{/if}
    <span class="thread"></span>
    {@render actions?.()}
  </div>
  {@render children()}
</section>

<style>
  .head {
    min-height: var(--control-small);
  }

  h2 {
    max-width: 100%;
    color: var(--accent);
    font-size: var(--title-sm);
  }

  .thread {
    flex: 1;
    height: 1px;
    background: linear-gradient(to right, var(--line-strong), var(--line) 40%);
  }
</style>

<script lang="ts">
  import type { RulesContext } from '@shared/rules/combat/context';
  import { titleOf } from '@shared/rules/combat/resolve';
  import { latestChains } from '@shared/rules/combat/results';
  import { t } from '@renderer/ui';
  import { promptWords } from '../words';
  import ChainLine from './ChainLine.svelte';
  import ResultList from './ResultList.svelte';

  /** A turn's rolls, a line each. One shows its dice: the one clicked, or the last unless it is of a volley. */
  let { encounter, rules }: { encounter: string | null; rules: RulesContext } = $props();

  const results = $derived(rules.queue.results);
  const awaited = $derived(rules.queue.prompts.length > 0);
  const chains = $derived(latestChains(results));
  const stale = $derived(awaited && results.at(-1)?.turn !== rules.fight?.step);
  const volley = $derived.by(() => {
    const titles = chains.slice(-3).map(([first]) => titleOf(rules, first!.prompt).en);
    return titles.length === 3 && new Set(titles).size === 1;
  });
  let opened = $derived(awaited || volley ? undefined : chains.at(-1));

  function showLast(list: HTMLElement): void {
    void chains;
    requestAnimationFrame(() => {
      list.scrollTop = list.scrollHeight;
      if (!awaited) list.scrollIntoView({ block: 'nearest' });
    });
  }
</script>

{#if chains.length > 0 && !stale}
  <section class="card scroll" data-latest-rolls aria-label={t(promptWords.result)} {@attach showLast}>
    {#each chains as chain (chain[0]!.prompt.id)}
      <div>
        {#if chain === opened}
          <ResultList {encounter} {rules} results={chain} key={awaited ? undefined : 'c'} />
        {:else}
          <ChainLine {rules} {chain} onclick={() => (opened = chain)} />
        {/if}
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    min-height: 36px;
    max-height: 44vh;
    padding: 4px 10px;
  }

  div {
    padding-block: 2px;
  }

  div + div {
    border-top: 1px solid var(--line);
  }
</style>

<script lang="ts">
  import { sheetTerms } from '@shared/rules/content/words';
  import {
    listsAfterTotals,
    listsBeforeTotals,
    specialLines,
    totalsOf,
    type Subject,
    type SheetTerm,
  } from '@shared/tools/statblock/fields';
  import { t } from '@renderer/ui';

  let { subject }: { subject: Subject } = $props();

  const specials = $derived(specialLines(subject));
</script>

{#snippet lists(fields: [SheetTerm, string[]][])}
  {#each fields.filter(([, items]) => items.length > 0) as [term, items] (term)}
    <dt>{t(sheetTerms[term])}</dt>
    <dd>{items.join(', ')}</dd>
  {/each}
{/snippet}

<dl class="row totals">
  {#each totalsOf(subject) as [term, value] (term)}
    <div>
      <dt class="eyebrow">{t(sheetTerms[term])}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>
<dl class="fields">
  {@render lists([...listsBeforeTotals(subject), ...listsAfterTotals(subject)])}
  {#if specials.length > 0}
    <dt>{t(sheetTerms.abilities)}</dt>
    <dd>
      {#each specials as line, at (at)}<p>{line}</p>{/each}
    </dd>
  {/if}
</dl>

<style>
  dl,
  dd {
    margin: 0;
  }

  .totals {
    gap: var(--space-5);
  }

  .totals dd {
    font-size: var(--title-sm);
    font-weight: 600;
  }

  .fields {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: var(--space-1) var(--space-3);
    overflow-wrap: anywhere;
  }

  .fields dt {
    color: var(--muted);
  }
</style>

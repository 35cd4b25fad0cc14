<script lang="ts">
  import { inCardOrder, usualMove } from '@shared/rules/situations/chase-moves';
  import { situationEndOf } from '@shared/rules/situations/procedures';
  import { runnersOf } from '@shared/rules/situations/runners';
  import type { Chase } from '@shared/rules/situations/schema';
  import type { PanelProps } from './editing';
  import Company from './Company.svelte';
  import RunnerRow from './RunnerRow.svelte';

  let { part }: { part: PanelProps<Chase> } = $props();

  const { rules, progress } = $derived(part);
  const runners = $derived(inCardOrder(runnersOf(rules, progress)));
  const open = $derived(!situationEndOf(rules));
  const usual = $derived(open && rules.queue.prompts.length === 0 ? usualMove(rules, progress) : undefined);
  const others = $derived(
    rules.fighters.filter((one) => !runners.some(({ members }) => members.includes(one))),
  );
</script>

<ol class="plain stack tight">
  {#each runners as runner (runner.id)}<RunnerRow {part} {runner} {usual} {open} />{/each}
</ol>
<div class="row wrap">
  <Company fighters={others} />
</div>

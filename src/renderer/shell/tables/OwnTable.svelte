<script lang="ts">
  import { untrack } from 'svelte';
  import { plainText } from '@shared/document/prose/plain';
  import { callName, CALLS, readCall } from '@shared/document/prose/table-calls';
  import { runsOf } from '@shared/document/prose/tables';
  import { draftId } from '@shared/features/world/keeping';
  import { rollTable, type Shelved } from '@shared/features/world/own-tables';
  import { TEXT_LIMITS } from '@shared/rules/content/fields';
  import { seededDice } from '@shared/rules/dice/dice';

  import { app, freshSeed } from '@renderer/state';
  import type { DrawRequest } from '@renderer/state/drawing.svelte';
  import { Callout, t } from '@renderer/ui';
  import { MarkdownView } from '@renderer/widgets/journal';
  import { nameOf } from '@renderer/widgets/journal/names.svelte';
  import Result from './Result.svelte';

  let { shelved, request }: { shelved: Shelved; request: DrawRequest } = $props();

  function previewOf(written: string): string {
    const call = readCall(written);
    return call ? `→ ${callName(call)}` : written;
  }

  let seed = $state(untrack(() => request.seed) ?? freshSeed());
  const { total, rows, text, faults } = $derived(rollTable(shelved, app.campaign.notes, seededDice(seed)));
  const previews = $derived(
    shelved.table.rows.map((row) => plainText(row.text.en.replace(CALLS, previewOf), { nameOf })),
  );
  const warnings = $derived([
    ...new Set([...shelved.table.faults, ...(rows.length > 0 ? faults : [])].map((fault) => t(fault))),
  ]);
</script>

<Result
  title={shelved.name.slice(0, TEXT_LIMITS.line)}
  body={text}
  inserted={text}
  addition={() => ({
    notes: [{ id: draftId('note', 0), name: `${shelved.name.slice(0, 200)} (${total})`, body: text }],
  })}
  joins={request.joins}
  again={() => (seed = freshSeed())}
>
  <div class="row">
    <h3 class="title grow">{shelved.name}</h3>
    <span class="muted nowrap">{shelved.table.die.name} →</span>
    <output class="title">{total}</output>
  </div>
  <MarkdownView source={text} />
  {#if warnings.length > 0}<Callout tone="warning">{warnings.join(' ')}</Callout>{/if}
  <table class="small">
    <tbody>
      {#each shelved.table.rows as row, at (at)}
        <tr aria-current={rows.includes(at) || undefined}>
          <th scope="row" class="nowrap">{runsOf(row.data!)}</th>
          <td>{previews[at]}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</Result>

<style>
  .title {
    font-size: var(--title-lg);
  }

  table {
    color: var(--muted);
  }

  th {
    width: 1%;
  }

  tr[aria-current] {
    background: var(--accent-soft);
    color: var(--text);
  }
</style>

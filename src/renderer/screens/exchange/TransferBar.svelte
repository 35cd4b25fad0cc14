<script lang="ts">
  import type { TransferProgress } from '@shared/bridge/exchange';
  import { exchangeWords } from '@shared/features/exchange/words';
  import { uiWords } from '@shared/text/common';
  import { ask } from '@renderer/state';
  import { Button, Meter } from '@renderer/ui';

  let { progress }: { progress: TransferProgress } = $props();
</script>

<div class="transfer row loose">
  <div class="grow">
    <Meter
      label={progress.label}
      value={progress.done}
      max={progress.total}
      figure={progress.unit === 'bytes'
        ? exchangeWords.megabytes(progress.done, progress.total)
        : `${progress.done} / ${progress.total}`}
    />
  </div>
  <Button size="small" label={uiWords.cancel} onclick={() => ask('exchange.cancel')} />
</div>

<style>
  .transfer {
    flex: none;
    padding: var(--space-2) var(--space-4);
    border-top: 1px solid var(--line-strong);
    background: var(--raised);
    font-variant-numeric: tabular-nums;
  }
</style>

<script lang="ts">
  import type { TransferProgress } from '@shared/bridge/exchange';
  import Lazy from '@renderer/state/Lazy.svelte';

  let progress = $state.raw<TransferProgress | null>(null);

  window.architrame.on('exchange.progress', (next) => (progress = next));
</script>

{#if progress}<Lazy load={() => import('./TransferBar.svelte')} props={{ progress }} />{/if}

<script lang="ts" generics="Props extends Record<string, unknown>">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { Button, EmptyState } from '@renderer/ui';
  import { loaded, type Loader } from './loading';
  import { sendErrorToLog } from './requests.svelte';
  import { appWords } from './words';

  /** Loads a component when first shown, and keeps its errors from spreading. */
  let { load, props }: { load: Loader<Props>; props: Props } = $props();
</script>

<svelte:boundary onerror={sendErrorToLog}>
  {#await loaded(load)}
    <span hidden aria-busy="true"></span>
  {:then Loaded}
    <Loaded {...props} />
  {/await}
  {#snippet failed(_error, reset)}
    <EmptyState icon={TriangleAlert} title={appWords.broken} hint={appWords.brokenHint}>
      <Button label={appWords.retry} onclick={reset} />
    </EmptyState>
  {/snippet}
</svelte:boundary>

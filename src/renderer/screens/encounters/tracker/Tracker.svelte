<script lang="ts">
  import { untrack } from 'svelte';
  import type { Encounter, Fight } from '@shared/rules/combat/schema';
  import { app, Lazy } from '@renderer/state';
  import { t } from '@renderer/ui';
  import FighterDialogs from '@renderer/widgets/encounters/dialogs/FighterDialogs.svelte';
  import { Spotlight } from '@renderer/widgets/encounters/spotlight.svelte';
  import { trackerWords as words } from '@renderer/widgets/encounters/words';
  import ActingColumn from './ActingColumn.svelte';
  import Order from './Order.svelte';
  import OutcomeColumn from './OutcomeColumn.svelte';
  import TrackerBar from './TrackerBar.svelte';

  let { encounter, fight }: { encounter: Encounter; fight: Fight } = $props();

  const id = untrack(() => encounter.id);
  const spot = new Spotlight(id);
  const room = $derived(app.remembered.map);
  const map = $derived(room === 'folded' ? undefined : app.campaign.maps[encounter.map ?? '']);
  const wide = $derived(!!map && room === 'wide');
</script>

<div class={['tracker', { mapped: map, wide }]}>
  <TrackerBar {spot} {encounter} {fight} />
  <div class="order" inert={wide}><Order {spot} encounter={id} /></div>
  <section class="column acting stack scroll" aria-label={t(words.actor)}><ActingColumn {spot} /></section>
  <div class="column outcome stack scroll"><OutcomeColumn {spot} encounter={id} /></div>
  {#if map}
    <div class="map">
      {#key map.id}<Lazy load={() => import('./MapColumn.svelte')} props={{ spot, map, wide }} />{/key}
    </div>
  {/if}
</div>
<FighterDialogs {spot} />

<style>
  .tracker {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 4fr) minmax(0, 4fr);
    height: 100%;
  }

  .mapped {
    --panels: clamp(362px, 32%, 500px);
    /* In a low window, whoever acts keeps the room for their attack and their powers. */
    grid-template-rows: auto minmax(min(460px, 65%), 3fr) minmax(0, 2fr);
    grid-template-columns: clamp(210px, 20.5%, 320px) minmax(0, 1fr) var(--panels);

    /* A roll that waits takes the room of the attack that it came from. */
    &:has(:global([data-awaits])) {
      grid-template-rows: auto minmax(0, 2fr) minmax(0, 3fr);
    }

    &.wide {
      grid-template-columns: 0 minmax(0, 1fr) var(--panels);
    }

    .order {
      grid-area: 2 / 1 / 4;
    }

    .map {
      grid-area: 2 / 2 / 4;
      border-left: 1px solid var(--line);
      contain: strict;
    }

    .column {
      --gap: var(--space-2);
    }

    .outcome {
      border-top: 1px solid var(--line-strong);

      > :global(:is([data-awaits], [data-latest-rolls])) {
        flex-shrink: 0;
        order: -1;
      }

      > :global([data-latest-rolls]) {
        max-height: 100%;
      }
    }
  }

  .order {
    display: flex;
    flex-direction: column;
    contain: strict;
  }

  .column {
    --gap: 10px;
    padding: 10px var(--space-3);
    border-left: 1px solid var(--line);
    contain: strict;
  }

  .acting > :global(*) {
    flex-shrink: 0;
  }
</style>

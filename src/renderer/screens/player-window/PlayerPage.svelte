<script lang="ts">
  import type { Sent } from '@shared/bridge/player-window';
  import { t } from '@renderer/ui/language.svelte';
  import TreasureCardView from '@renderer/widgets/treasures/TreasureCardView.svelte';
  import { fitted } from './fit';
  import HandoutView from './HandoutView.svelte';
  import MapView from './MapView.svelte';
  import OpenRolls from './OpenRolls.svelte';
  import PartyView from './PartyView.svelte';
  import ShoesTable from './ShoesTable.svelte';
  import SituationView from './SituationView.svelte';
  import TurnOrder from './TurnOrder.svelte';

  /** What the players see, in their window and in the GM's preview. It fills its parent, and is sized by it. */
  let { view }: { view: Sent } = $props();
</script>

<div class={['screen', { blank: !view }]}>
  {#if view}
    {const { title, time, party, fight, shoes, handout, treasure, map } = $derived(view)}
    {const shown = $derived(handout ?? treasure)}
    {const narrow = $derived(shown !== null || map !== null)}
    <div class={['scene', { split: narrow && (view.situation ?? fight) }]}>
      {#if fight && !map?.inch}<TurnOrder {fight} {narrow} />{/if}
      {#if view.situation}<SituationView situation={view.situation} {narrow} />{/if}
      {#if map}
        <MapView {map} />
      {:else if shown}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <div class="pane" tabindex="0" {@attach fitted(1.7, 4.4, shown)}>
          {#if handout}<HandoutView {handout} />{:else if treasure}<div
              class={['treasure', { long: treasure.ranks.length > 3 }]}
            >
              <TreasureCardView card={treasure} />
            </div>{/if}
        </div>
      {:else if !view.situation && !fight}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <div class="pane" tabindex="0" {@attach fitted(1.7, 4, view)}>
          <div class="idle">
            <header class={{ small: shoes?.roll }}>
              <h1>{title || 'Architrame'}</h1>
              {#if time}<p class="muted">{t(time)}</p>{/if}
            </header>
            {#if shoes}<ShoesTable {shoes} />{:else}<PartyView {party} />{/if}
          </div>
        </div>
      {/if}
    </div>
    <OpenRolls rolls={view.rolls} />
  {/if}
</div>

<style>
  .screen {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    background: var(--bg);
    color: var(--text);
    container-type: size;
  }

  /* Black in both themes: a projector then gives no light. */
  .blank {
    background: black;
  }

  .scene {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    flex: 1;
    gap: 3cqh;
    min-height: 0;
    padding: 3cqh;
    background: radial-gradient(ellipse at top, var(--accent-soft), transparent 70%);
    cursor: default;
    user-select: none;
  }

  .split {
    grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
  }

  .pane {
    display: flex;
    overflow: auto;
    container-type: size;

    > :global(*) {
      margin: auto;
    }
  }

  .treasure {
    width: min(100%, 48em);
  }

  /* A long ladder runs in two columns, which keeps its type large. */
  .long {
    width: 100%;

    :global(ol) {
      columns: 2;
      column-gap: 1.5em;
    }

    :global(li) {
      break-inside: avoid;
    }

    :global(.prose) {
      max-width: none;
    }
  }

  .idle {
    display: grid;
    gap: 1.2em;
    width: 100%;
  }

  header {
    font-size: 1em;
    text-align: center;

    &.small {
      font-size: 0.5em;
    }
  }

  h1 {
    color: var(--accent);
    font-size: 2.6em;
  }
</style>

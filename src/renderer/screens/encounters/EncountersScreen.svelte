<script lang="ts">
  import { app, Lazy } from '@renderer/state';
  import { ownName } from '@renderer/widgets/situations/own-name';
  import EncounterList from './editor/EncounterList.svelte';
  import { trackedEncounter } from './tracked';
  import Tracker from './tracker/Tracker.svelte';

  const id = $derived(trackedEncounter());
  const encounter = $derived(id ? app.campaign.encounters[id] : undefined);
</script>

{#if encounter?.fight?.situation}
  <div class="page" style:height="100%">
    <h1 class={ownName(encounter) ? 'truncate' : 'visually-hidden'}>{encounter.name}</h1>
    <Lazy
      load={() => import('@renderer/widgets/situations/SituationPanel.svelte')}
      props={{ encounter: encounter.id }}
    />
  </div>
{:else if encounter?.fight}
  {#key id}<Tracker {encounter} fight={encounter.fight} />{/key}
{:else}
  <EncounterList />
{/if}

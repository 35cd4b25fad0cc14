<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { Encounter } from '@shared/rules/combat/schema';
  import { uiWords } from '@shared/text/common';
  import { app, Lazy, run } from '@renderer/state';
  import { Button, Section, Tags } from '@renderer/ui';
  import EnvironmentFields from '@renderer/widgets/encounters/editor/EnvironmentFields.svelte';
  import { encounterWords as words } from '@renderer/widgets/encounters/words';
  import { Backlinks, ThingMenu, ThingName } from '@renderer/widgets/journal';
  import MapSection from '@renderer/widgets/maps/MapSection.svelte';
  import PrintButton from '@renderer/widgets/print/PrintButton.svelte';
  import { startFight } from '@renderer/widgets/sessions/actions';
  import { ForecastPanel } from '../forecast';
  import { deckChoice } from '../tracked';
  import { situationWords } from '@renderer/widgets/situations/words';
  import EncounterNotes from './EncounterNotes.svelte';
  import FightSummary from './FightSummary.svelte';
  import LootEditor from './LootEditor.svelte';
  import Roster from '@renderer/widgets/encounters/editor/Roster.svelte';

  let { encounter }: { encounter: Encounter } = $props();

  const { id, fight, summary } = $derived(encounter);
  const situation = $derived(app.campaign.encounters[id]?.situation);
  const ref = $derived({ kind: 'encounter' as const, id });
</script>

<div class="page">
  <div class="stack tight">
    <div class="title-bar">
      <ThingName of={ref} name={encounter.name} />
      <Button
        variant="primary"
        icon={Play}
        label={fight ? words.resume : summary ? words.again : situation ? situationWords.start : words.start}
        key="mod+enter"
        onclick={() => startFight(id)}
      />
      <PrintButton of={ref} />
      <ThingMenu of={ref} items={[deckChoice()]} />
    </div>
    <Tags tags={encounter.tags} onchange={(tags) => run('thing.tag', { ...ref, tags })} />
  </div>
  {#if summary}<FightSummary {encounter} {summary} />{/if}
  {#if situation}
    <Lazy
      load={() => import('@renderer/widgets/situations/SituationPanel.svelte')}
      props={{ encounter: id, framed: true }}
    />
  {/if}
  <Roster {encounter} />
  {#if !situation}<ForecastPanel encounter={id} />{/if}
  <MapSection holder={ref} name={encounter.name} map={encounter.map} />
  <Section title={words.environment}>
    <EnvironmentFields encounter={id} environment={encounter.environment} />
  </Section>
  <Section title={uiWords.notes}><EncounterNotes {id} /></Section>
  <LootEditor encounter={id} loot={encounter.loot} />
  <Backlinks {id} />
</div>

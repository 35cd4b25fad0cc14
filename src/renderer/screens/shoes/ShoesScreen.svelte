<script lang="ts">
  import Footprints from '@lucide/svelte/icons/footprints';
  import { app, route } from '@renderer/state';
  import { screenNames } from '@renderer/state/words';
  import { EmptyState, Section, t } from '@renderer/ui';
  import EventLog from '@renderer/widgets/log/EventLog.svelte';
  import PrintButton from '@renderer/widgets/print/PrintButton.svelte';
  import ActorCard from './ActorCard.svelte';
  import AddActor from './AddActor.svelte';
  import { skillChoicesOf, chosen, choiceKey } from '@renderer/widgets/shoes/choice';
  import ContestResult from '@renderer/widgets/shoes/ContestResult.svelte';
  import RollForm from '@renderer/widgets/shoes/RollForm.svelte';
  import { tableWords } from '@renderer/widgets/shoes/words';

  const byId = $derived(app.campaign.actors);
  const characters = $derived(Object.values(byId).filter((actor) => !actor.personified));
  const opponents = $derived(Object.values(byId).filter((actor) => actor.personified));
  const choices = $derived(skillChoicesOf([...characters, ...opponents]));
  const contest = $derived(app.campaign.shoes.contest);

  // A link or a search result names a character, who then has the dice.
  const linked = $derived(route().id);
  let picked = $derived(linked ?? '');
  const acting = $derived(choices.find(({ actor }) => actor.id === picked) ?? chosen(choices, picked));
  let form = $state<RollForm>();

  function pick(key: string): void {
    picked = key;
    form?.focusAction();
  }
</script>

{#snippet cards(actors: typeof characters)}
  <div class="grid top">
    {#each actors as actor (actor.id)}
      <ActorCard
        {actor}
        selected={acting?.actor.id === actor.id ? acting.skill.id : null}
        onpick={(skill) => pick(choiceKey({ actor, skill }))}
      />
    {/each}
  </div>
{/snippet}

<div class="table">
  <div class="page">
    <h1 class="visually-hidden">{t(screenNames.shoes)}</h1>
    <Section title={tableWords.characters}>
      {#snippet actions()}<AddActor
          personified={false}
          first={choices.length === 0}
        />{#if characters.length > 0}<PrintButton
            of={{ kind: 'actor', id: characters.map(({ id }) => id) }}
          />{/if}{/snippet}
      {#if characters.length > 0}
        {@render cards(characters)}
      {:else}
        <EmptyState icon={Footprints} title={tableWords.emptyTitle} hint={tableWords.emptyHint} />
      {/if}
    </Section>
    <Section title={tableWords.opponents}>
      {#snippet actions()}<AddActor personified first={false} />{/snippet}
      {#if opponents.length > 0}{@render cards(opponents)}{:else}<p class="muted">
          {t(tableWords.opponentsHint)}
        </p>{/if}
    </Section>
  </div>
  <div class="side stack loose scroll">
    {#if acting}<RollForm bind:this={form} {choices} {acting} onpick={(key) => (picked = key)} />{/if}
    {#if contest}{#key contest.id}<ContestResult {contest} />{/key}{/if}
    <div class="story stack tight">
      <h2 class="eyebrow">{t(tableWords.story)}</h2>
      <EventLog />
    </div>
  </div>
</div>

<style>
  .table {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(340px, 37%, 520px);
    height: 100%;
  }

  .grid {
    --column: 22em;
  }

  .side {
    padding: var(--space-4);
    border-left: 1px solid var(--line);
    background: var(--surface);
  }

  .story {
    flex: 1 0 110px;
    min-height: 0;
  }
</style>

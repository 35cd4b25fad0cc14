<script lang="ts">
  import { skillWithLevel } from '@shared/features/shoes/words';
  import { app, goToScreen, SCREEN_ICONS } from '@renderer/state';
  import { Button, t } from '@renderer/ui';
  import { skillChoicesOf, chosen, choiceKey } from '@renderer/widgets/shoes/choice';
  import ContestResult from '@renderer/widgets/shoes/ContestResult.svelte';
  import RollForm from '@renderer/widgets/shoes/RollForm.svelte';
  import { tableWords } from '@renderer/widgets/shoes/words';

  /** Of the personified opponents, those of the present scene are listed. */
  let { npcs }: { npcs: string[] } = $props();

  const byId = $derived(app.campaign.actors);
  const actors = $derived(
    Object.values(byId).toSorted((one, other) => Number(one.personified) - Number(other.personified)),
  );
  const choices = $derived(skillChoicesOf(actors));
  const contest = $derived(app.campaign.shoes.contest);
  let picked = $state('');
  const acting = $derived(chosen(choices, picked));
  let form = $state<RollForm>();

  function pick(key: string): void {
    picked = key;
    form?.focusAction();
  }
</script>

<div class="side stack loose scroll">
  {#if acting}<RollForm bind:this={form} {choices} {acting} onpick={(key) => (picked = key)} />{/if}
  {#if contest}{#key contest.id}<ContestResult {contest} />{/key}{/if}
  <section class="stack" aria-label={t(tableWords.characters)}>
    {#each actors.filter(({ id, personified }) => !personified || npcs.includes(id)) as actor (actor.id)}
      <div class="stack tight">
        <div class="row spread baseline">
          <h2 class="truncate">{actor.name}</h2>
          <span class="muted small nowrap">{actor.xp} {t(tableWords.xp)}</span>
        </div>
        <div class="row tight wrap">
          {#each actor.skills as skill (skill.id)}
            <Button
              size="small"
              label={skillWithLevel(skill)}
              aria-pressed={acting?.actor.id === actor.id && acting.skill.id === skill.id}
              onclick={() => pick(choiceKey({ actor, skill }))}
            />
          {/each}
        </div>
      </div>
    {:else}
      <Button icon={SCREEN_ICONS.shoes} label={tableWords.newCharacter} onclick={() => goToScreen('shoes')} />
    {/each}
  </section>
</div>

<style>
  .side {
    height: 100%;
    padding: var(--space-3) var(--space-4);

    > :global(*) {
      flex-shrink: 0;
    }
  }

  h2 {
    font-size: var(--title-sm);
  }
</style>

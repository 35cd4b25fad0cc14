<script lang="ts">
  import { untrack } from 'svelte';
  import { oddsOfSituation, type SituationOdds } from '@shared/features/situations/odds';
  import { app } from '@renderer/state';
  import { Odds, Section, t } from '@renderer/ui';
  import { situationWords as words } from './words';

  let { encounter }: { encounter: string } = $props();

  const TONES = { heroes: 'success', foes: 'danger' } as const;
  /** The milliseconds for which a simulation may hold the window at a time. */
  const SLICE = 12;
  const situation = $derived(app.campaign.encounters[encounter]?.situation);
  const roster = $derived(app.campaign.encounters[encounter]?.roster);
  const characters = $derived(app.campaign.characters);
  let odds = $state.raw<SituationOdds | null>(null);
  let stale = $state(true);

  $effect(() => {
    void [situation, roster, characters];
    const working = untrack(() => oddsOfSituation(app.campaign, encounter));
    stale = true;
    let timer = setTimeout(function work(): void {
      const until = performance.now() + SLICE;
      let step = working.next();
      while (!step.done && performance.now() < until) step = working.next();
      if (step.done) [odds, stale] = [step.value, false];
      else timer = setTimeout(work);
    });
    return () => clearTimeout(timer);
  });
</script>

<div class="odds" aria-busy={stale}>
  {#if odds}
    <Section title={words.odds} aside={odds.runs ? words.simulated(odds.runs) : words.exact}>
      {#if odds.days}<strong>{t(odds.days)}</strong>{/if}
      <div class="shares">
        {#each odds.shares as { label, chance, favours } (label.en)}
          <Odds odds={[{ label, chance, tone: favours ? TONES[favours] : 'warning' }]} />
        {/each}
      </div>
    </Section>
  {:else if stale}
    <p class="muted small">{t(words.working)}</p>
  {/if}
</div>

<style>
  .odds {
    min-height: 64px;

    &[aria-busy='true'] :global(section) {
      opacity: 0.6;
    }
  }

  .shares {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(250px, 1fr));
    gap: var(--space-2) var(--space-4);
  }
</style>

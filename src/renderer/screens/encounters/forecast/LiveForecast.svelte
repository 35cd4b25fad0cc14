<script lang="ts">
  import Scale from '@lucide/svelte/icons/scale';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { onDestroy, untrack } from 'svelte';
  import { adviceOn, type Advice } from '@shared/features/encounters/advice';
  import { lineupOf, missingSide, STARTS, type ForecastStart } from '@shared/features/encounters/lineup';
  import { leftOutOfForecast } from '@shared/features/encounters/unused';
  import { Refusal } from '@shared/text/refusal';
  import type { Text } from '@shared/text/text';
  import { forecastOf, marginOf, USUAL_RUNS, type Forecast } from '@shared/tools/forecast/forecast';
  import type { Lineup } from '@shared/tools/forecast/lineup';
  import { forecastWords as words } from '@shared/tools/forecast/words';
  import { app, Lazy } from '@renderer/state';
  import { Button, Callout, NumberField, Popover, Section, Segmented, t } from '@renderer/ui';
  import Assumptions from './Assumptions.svelte';
  import { cancellable } from '@renderer/widgets/forecast/cancellable';
  import Figures from './Figures.svelte';
  import LeftOutList from './LeftOutList.svelte';
  import StoryDialog from './StoryDialog.svelte';
  import { balanceWords, startNames } from './words';
  import { WorkerPool } from '@renderer/widgets/forecast/worker-pool';

  let { encounter, inFight }: { encounter: string; inFight: boolean } = $props();

  /** Painting takes the cores from the workers. */
  const REPAINT_MS = 400;

  /** A margin that is worth showing at once. */
  const PRECISE = 0.02;

  const pool = new WorkerPool();
  onDestroy(() => pool.dismiss());

  let chosen = $state<ForecastStart>('fresh');
  let seed = $state(1);
  let dialog = $state<'story' | 'balance'>();
  /** The last figures stay on show until those of an edit come, so that the page does not jump. */
  let forecast = $state.raw<Forecast>();
  let advice = $state.raw<Advice[]>();
  let stale = $state(true);
  let failed = $state(false);

  const underWay = $derived(Boolean(app.campaign.encounters[encounter]?.fight));
  const starts = $derived(STARTS.filter((one) => one !== 'fight' || underWay));
  const start = $derived(inFight ? 'fight' : starts.includes(chosen) ? chosen : 'present');
  const { lineup, obstacle } = $derived(prepared());
  /** The campaign changes at every keystroke in the notes; the fight does not. */
  const signature = $derived(JSON.stringify(lineup));
  const runs = $derived(stale ? 0 : (forecast?.runs ?? 0));

  function prepared(): { lineup?: Lineup; obstacle?: Text } {
    try {
      const ready = lineupOf(app.campaign, encounter, start);
      const missing = missingSide(ready);
      return missing ? { obstacle: words.missing[missing] } : { lineup: ready };
    } catch (error) {
      if (error instanceof Refusal) return { obstacle: error.reason.text };
      throw error;
    }
  }

  $effect(() => {
    const played = signature && untrack(() => lineup);
    stale = true;
    failed = false;
    advice = undefined;
    if (!played) return void (forecast = undefined);
    let painted = -Infinity;
    let precise = false;
    return cancellable(
      async (signal) => {
        const all = await pool.play({ lineup: played, seed, signal }, USUAL_RUNS, (totals) => {
          const isPrecise = marginOf(totals.heroesWin / totals.runs, totals.runs) <= PRECISE;
          const milestone = totals.runs === USUAL_RUNS || (isPrecise && !precise);
          if (!milestone && performance.now() - painted < REPAINT_MS) return;
          precise ||= isPrecise;
          painted = performance.now();
          forecast = forecastOf(played, totals);
          stale = false;
        });
        const measured = await adviceOn({
          campaign: app.campaign,
          encounter,
          start,
          present: forecastOf(played, all),
          onestimate: (first) => {
            if (!signal.aborted) advice = first;
          },
          judge: async (other, count) =>
            forecastOf(other, await pool.play({ lineup: other, seed, signal }, count)),
        });
        if (!signal.aborted) advice = measured;
      },
      () => (failed = true),
    );
  });
</script>

{#snippet body()}
  <div
    class="stack"
    data-forecast
    data-runs={runs}
    data-margin={forecast?.margin}
    data-turns={stale ? 0 : forecast?.turns}
  >
    {#if obstacle}
      <p class="muted">{t(obstacle)}</p>
    {:else if failed}
      <Callout tone="danger" title={words.failed} />
    {:else}
      {#if lineup}<Assumptions
          {encounter}
          environment={lineup.environment}
          midFight={lineup.fight.round > 1}
        />{/if}
      <Figures {forecast} {runs} {advice} midFight={start === 'fight'} />
      <div class="row wrap">
        <span class="muted small grow">{t(words.noMap)}</span>
        <Popover size="small" variant="ghost" label={words.unused} width={440}>
          <LeftOutList {...leftOutOfForecast(app.campaign, encounter, start, forecast?.used ?? [])} />
        </Popover>
        <Popover size="small" variant="ghost" label={words.seedOf(seed)} width={280}>
          <NumberField label={words.seed} hint={words.seedHint} min={0} bind:value={seed} />
        </Popover>
        <Button size="small" icon={ScrollText} label={words.read} onclick={() => (dialog = 'story')} />
      </div>
    {/if}
  </div>
{/snippet}

{#if inFight}
  {@render body()}
{:else}
  <Section title={words.title}>
    {#snippet actions()}
      <Segmented
        size="small"
        label={words.start}
        hideLabel
        value={start}
        options={starts.map((value) => ({ value, label: startNames[value] }))}
        onchange={(value) => (chosen = value)}
      />
      <Button
        size="small"
        icon={Scale}
        label={balanceWords.title}
        key="b"
        onclick={() => (dialog = 'balance')}
      />
    {/snippet}
    {@render body()}
  </Section>
{/if}

{#if dialog === 'story' && lineup}
  <StoryDialog
    {pool}
    {lineup}
    {seed}
    defeat={forecast?.firstDefeat ?? null}
    onclose={() => (dialog = undefined)}
  />
{:else if dialog === 'balance'}
  <Lazy
    load={() => import('./BalanceDialog.svelte')}
    props={{
      pool,
      encounter,
      seed,
      start: start === 'fight' ? 'present' : start,
      onclose: () => (dialog = undefined),
    }}
  />
{/if}

<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import {
    firstTrial,
    isForegone,
    measureWorth,
    WORTH_RUNS,
    worthTrials,
    type WorthLine,
    type WorthTrials,
  } from '@shared/features/treasures/worth';
  import type { Treasure } from '@shared/rules/treasure/schema';
  import { Refusal } from '@shared/text/refusal';
  import type { Text } from '@shared/text/text';
  import { forecastWords, verdictNames } from '@shared/tools/forecast/words';
  import { app, remember } from '@renderer/state';
  import { Callout, language, percent, Section, t } from '@renderer/ui';
  import { cancellable } from '@renderer/widgets/forecast/cancellable';
  import { WorkerPool } from '@renderer/widgets/forecast/worker-pool';
  import { ThingPicker } from '@renderer/widgets/journal';
  import RankTable from './RankTable.svelte';
  import { outshiningWords, worthWords as words } from './worth-words';

  let { treasure, bearer }: { treasure: Treasure; bearer: string } = $props();

  const REMEMBERED = 'treasure-trial';
  const pool = new WorkerPool();
  onDestroy(() => pool.dismiss());

  let lines = $state.raw<WorthLine[]>([]);
  let failed = $state(false);

  const encounters = $derived(app.campaign.encounters);
  const encounter = $derived(encounters[app.remembered[REMEMBERED] ?? ''] ?? firstTrial(app.campaign));
  const { trials, obstacle } = $derived(prepared());
  const signature = $derived(JSON.stringify(trials));
  const name = $derived(app.campaign.characters[bearer]?.name ?? '');
  const done = $derived(lines.length === treasure.ranks.length + 2);
  const outshone = $derived(lines.findIndex(({ outshines }) => outshines.length > 0));

  const mean = (value: number): string =>
    value.toLocaleString(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const ROWS: [label: Text, cell: (line: WorthLine) => string][] = [
    [words.wins, ({ wins }) => percent(wins)],
    [words.verdict, ({ verdict }) => t(verdictNames[verdict])],
    [words.dealt, ({ dealt }) => mean(dealt)],
    [words.taken, ({ taken }) => mean(taken)],
    [words.down, ({ down }) => percent(down)],
    [words.rounds, ({ rounds }) => mean(rounds)],
  ];

  function prepared(): { trials?: WorthTrials; obstacle?: Text } {
    if (!encounter) return { obstacle: words.noEncounter };
    try {
      const found = worthTrials(app.campaign, treasure, bearer, encounter.id);
      return found ? { trials: found } : { obstacle: words.noFight };
    } catch (error) {
      if (error instanceof Refusal) return { obstacle: error.reason.text };
      throw error;
    }
  }

  $effect(() => {
    const played = signature && untrack(() => trials);
    lines = [];
    failed = false;
    if (!played) return;
    return cancellable(
      async (signal) => {
        const measures = measureWorth(played, (lineup) => pool.play({ lineup, seed: 1, signal }, WORTH_RUNS));
        for await (const known of measures) if (!signal.aborted) lines = known;
      },
      () => (failed = true),
    );
  });
</script>

<Section title={words.title}>
  {#snippet actions()}
    <ThingPicker
      hideLabel
      label={words.encounter}
      kinds={['encounter']}
      value={encounter?.id ?? null}
      onpick={(id) => id && remember(REMEMBERED, id)}
    />
  {/snippet}
  {#if obstacle}
    <p class="muted">{t(obstacle)}</p>
  {:else if failed}
    <Callout tone="danger" title={forecastWords.failed} />
  {:else}
    <RankTable
      ranks={treasure.ranks.length}
      rows={ROWS.map(([label, cell]) => ({ label, cells: lines.map(cell) }))}
    />
    {#if outshone >= 0}
      <Callout tone="warning" title={words.outshines(outshone - 1, name)}>
        <p>
          {[...lines[outshone]!.outshines.map((way) => outshiningWords[way]), words.advice].map(t).join(' ')}
        </p>
      </Callout>
    {:else if done && isForegone(lines)}
      <Callout>{t(words.foregone)}</Callout>
    {:else if done}
      <Callout tone="success">{t(words.modest(name))}</Callout>
    {/if}
    <p class="muted small" role="status">
      {t(
        done
          ? words.method(
              WORTH_RUNS,
              Math.max(1, Math.round(100 * Math.max(...lines.map(({ margin }) => margin)))),
            )
          : words.measuring,
      )}
      {#if encounter?.map}{t(forecastWords.noMap)}{/if}
    </p>
  {/if}
</Section>

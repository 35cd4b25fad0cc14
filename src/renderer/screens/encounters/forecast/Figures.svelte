<script lang="ts">
  import type { Advice } from '@shared/features/encounters/advice';
  import type { Text } from '@shared/text/text';
  import { USUAL_RUNS, type Forecast } from '@shared/tools/forecast/forecast';
  import { countedName } from '@shared/tools/forecast/wording';
  import { decimal, forecastWords as words, verdictHints, verdictNames } from '@shared/tools/forecast/words';
  import { Meter, percent, t, Tooltip } from '@renderer/ui';
  import AdviceList from './AdviceList.svelte';
  import Histogram from './Histogram.svelte';
  import { VERDICT_TONES } from '@renderer/widgets/forecast/tones';

  /** `runs` is 0 while the figures are those of before an edit. */
  let {
    forecast,
    runs,
    midFight,
    advice,
  }: { forecast?: Forecast; runs: number; midFight: boolean; advice?: Advice[] } = $props();

  const MOST_FOES = 5;
  const done = $derived(runs === USUAL_RUNS);
</script>

{#snippet chance(label: Text, value: number, margin?: number)}
  <div>
    <dt class="muted small">{t(label)}</dt>
    <dd>
      <b>{percent(value)}</b>
      {#if margin}
        <span class="muted small">
          <Tooltip term tip={words.marginHint}>{t(words.margin(margin))}</Tooltip>
        </span>
      {/if}
    </dd>
  </div>
{/snippet}

<div class="figures card stack" aria-busy={!done}>
  {#if forecast}
    <div class="headline" data-tone={VERDICT_TONES[forecast.verdict]}>
      <div>
        <p class="verdict toned">{t(verdictNames[forecast.verdict])}</p>
        <p class="muted small">{t(verdictHints[forecast.verdict])}</p>
      </div>
      <dl>
        {@render chance(words.win, forecast.heroesWin, forecast.margin)}
        {@render chance(words.incapacitated, forecast.anyIncapacitated)}
        {@render chance(words.death, forecast.anyDead)}
        {#if forecast.stalemate >= 0.01}{@render chance(words.stalemate, forecast.stalemate)}{/if}
      </dl>
    </div>
    <AdviceList {advice} present={forecast} />
    <div class="details">
      <div class="stack">
        <table>
          <thead>
            <tr>
              <th>{t(words.hero)}</th>
              <th><Tooltip term tip={words.woundsHint}>{t(words.wounds)}</Tooltip></th>
              <th><Tooltip term tip={words.spentHint}>{t(words.spent)}</Tooltip></th>
              <th>{t(words.down)}</th>
              <th>{t(words.dead)}</th>
            </tr>
          </thead>
          <tbody>
            {#each forecast.heroes as hero, index (index)}
              <tr>
                <td class="name truncate" title={hero.name}>{countedName(hero)}</td>
                <td>{t(decimal(hero.taken))}</td>
                <td>{t(decimal(hero.spent))}</td>
                <td>{percent(hero.down)}</td>
                <td>{percent(hero.dead)}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
      <div class="stack">
        <Histogram
          title={midFight ? words.roundsLeft : words.rounds}
          rounds={forecast.rounds}
          mean={forecast.meanRounds}
        />
        <div class="stack tight">
          <h3 class="eyebrow">{t(words.harm)}</h3>
          {#each forecast.foes.slice(0, MOST_FOES) as foe, index (index)}
            <Meter
              label={countedName(foe)}
              tone="danger"
              value={foe.harmShare}
              max={1}
              figure={percent(foe.harmShare)}
            />
          {/each}
        </div>
      </div>
    </div>
  {:else}
    <p class="waiting muted">{t(words.starting)}</p>
  {/if}
  <div class="row">
    <div class={['grow', { done }]}>
      <Meter
        hideLabel
        label={words.progress}
        tone={done ? 'neutral' : 'accent'}
        value={runs}
        max={USUAL_RUNS}
      />
    </div>
    <span class="count muted small nowrap">{t(words.fights(runs))}</span>
  </div>
</div>
<p class="visually-hidden" role="status">
  {#if done && forecast}{t(verdictNames[forecast.verdict])}. {t(words.win)} {percent(forecast.heroesWin)}{/if}
</p>

<style>
  .figures {
    container-type: inline-size;
  }

  .headline {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-5);
    align-items: center;
    justify-content: space-between;
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
  }

  .verdict {
    font: 700 28px/1.1 var(--font-title);
  }

  dl {
    display: flex;
    gap: var(--space-5);
    margin: 0;
  }

  dd {
    margin: 0;
    white-space: nowrap;
  }

  dd b {
    font-size: var(--title-md);
  }

  .details {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--space-3) var(--space-5);
  }

  @container (width < 560px) {
    .details {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  :is(th, td):not(:first-child) {
    text-align: right;
    white-space: nowrap;
  }

  .name {
    width: 100%;
    max-width: 0;
  }

  .waiting {
    display: grid;
    place-items: center;
    height: 250px;
  }

  .done {
    opacity: 0.3;
  }

  .count {
    min-width: 7.5em;
    text-align: right;
  }
</style>

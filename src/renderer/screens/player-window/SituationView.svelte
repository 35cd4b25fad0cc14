<script lang="ts">
  import type { SeenSituation } from '@shared/views/players/situation';
  import { t } from '@renderer/ui/language.svelte';
  import PlayingCard from '@renderer/ui/PlayingCard.svelte';
  import { fitted } from './fit';

  let { situation, narrow }: { situation: SeenSituation; narrow: boolean } = $props();

  const TONES = { heroes: 'info', foes: 'danger' };
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="pane" tabindex="0" {@attach fitted(1.7, narrow ? 3 : 4.4, situation)}>
  <section aria-label={t(situation.title)}>
    <header>
      <h1>{t(situation.title)}</h1>
      {#if situation.outcome}<p class="outcome">{t(situation.outcome)}</p>{:else if situation.moment}<p
          class="muted"
        >
          {t(situation.moment)}
        </p>{/if}
    </header>
    {#each situation.gauges as { label, value, full, figure, side }, index (index)}
      <div class="gauge" data-tone={TONES[side]}>
        <span>{t(label)}</span>
        <strong class="toned">{figure}</strong>
        <div class="bar"><div style:width="{Math.min(100, (100 * value) / full)}%"></div></div>
      </div>
    {/each}
    <ol class="plain">
      {#each situation.cards as { card, name, note, side, out }, index (index)}
        <li class={{ out }} data-tone={side && TONES[side]}>
          <PlayingCard {card} />
          <strong class={{ toned: side }}>{t(name)}</strong>
          {#if note}<span class="muted">{t(note)}</span>{/if}
        </li>
      {/each}
    </ol>
  </section>
</div>

<style>
  .pane {
    display: flex;
    overflow: auto;
    container-type: size;
  }

  section {
    display: grid;
    gap: 0.8em;
    width: min(100%, 38em);
    margin: auto;
  }

  header {
    text-align: center;
  }

  h1 {
    color: var(--accent);
    font-size: 1.8em;
  }

  header p {
    font-size: 1.2em;
  }

  .outcome {
    font-weight: bold;
  }

  .gauge {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.2em;
    font-size: 1.2em;
  }

  .bar {
    grid-column: span 2;
    height: 0.6em;
    overflow: hidden;
    border-radius: 0.3em;
    background: var(--line);

    div {
      height: 100%;
      background: var(--tone);
    }
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.8em;
  }

  li {
    display: grid;
    flex: 0 1 auto;
    align-content: start;
    justify-items: center;
    min-width: 4.5em;
    max-width: 10em;
    text-align: center;
    overflow-wrap: anywhere;

    :global(.playing-card) {
      margin-bottom: 0.2em;
      font-size: 1.6em !important;
    }
  }

  .out {
    opacity: 0.45;
  }
</style>

<script lang="ts">
  import Shield from '@lucide/svelte/icons/shield';
  import Swords from '@lucide/svelte/icons/swords';
  import { joined, type Text } from '@shared/text/text';
  import type { SeenFight, SeenGroup } from '@shared/views/players/fight';
  import Face from '@renderer/ui/Face.svelte';
  import { t } from '@renderer/ui/language.svelte';
  import PlayingCard from '@renderer/ui/PlayingCard.svelte';
  import { playerWindowWords as words } from '@renderer/widgets/player-window/words';
  import { fitted } from './fit';
  import HeroFigures from './HeroFigures.svelte';
  import Marks from './Marks.svelte';

  let { fight, narrow }: { fight: SeenFight; narrow: boolean } = $props();

  const PER_COLUMN = 6;
  const columns = $derived(narrow ? 1 : Math.min(3, Math.ceil(fight.order.length / PER_COLUMN)));
  const acting = $derived(fight.order.find(({ state }) => state === 'acting'));

  /** Members of a group who are in the same state share one label. */
  function marked({ members, state }: SeenGroup): { of: string; marks: Text[] }[] {
    if (members.length === 1 || state === 'out')
      return members.slice(0, 1).map(({ marks }) => ({ of: '', marks }));
    const alike = new Map<string, { of: string; marks: Text[] }>();
    for (const { number, marks } of members.filter(({ out }) => !out)) {
      const before = alike.get(joined(marks).en)?.of;
      alike.set(joined(marks).en, { of: before ? `${before}, ${number}` : `${number}`, marks });
    }
    return [...alike.values()];
  }

  const follow = (row: HTMLElement): void => row.scrollIntoView({ block: 'nearest' });
</script>

<section class={{ narrow }}>
  <header>
    <h1>{t(words.round(fight.round))}</h1>
    <p class="title truncate" role="status">{narrow ? '' : acting?.name}</p>
    {#if acting}
      <p class="next truncate">{t(fight.next === null ? words.thenNewRound : words.upNext(fight.next))}</p>
    {/if}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ol
    class="plain"
    tabindex="0"
    aria-label={t(words.order)}
    style:--rows={Math.ceil(fight.order.length / columns)}
    {@attach fitted(2, narrow ? 3.4 : columns > 1 ? 5.2 : 6, fight)}
  >
    {#each fight.order as group, index (index)}
      {const { name, card, state, friendly, members, hero } = $derived(group)}
      {const Side = $derived(friendly ? Shield : Swords)}
      <li
        class={state}
        aria-current={state === 'acting' ? 'step' : undefined}
        {@attach state === 'acting' && follow}
      >
        <span class="face"><PlayingCard {card} /></span>
        <span class="side" data-tone={friendly ? 'info' : 'danger'}>
          <Face picture={group.picture} emblem={group.emblem} size="1.7em" />
        </span>
        <div class="grow">
          <h2>
            <span class="toned" data-tone={friendly ? 'info' : 'danger'}>
              <Side size="0.7em" style="vertical-align: 0" />
            </span>
            <span class="clamp">{name}</span>
            {#if members.length > 1}<span class="muted nowrap">
                ×{members.filter(({ out }) => !out).length}
              </span>{/if}
          </h2>
          <div class="marks">
            {#if state === 'holding'}<Marks marks={[words.holding]} />{/if}
            {#each marked(group) as { of, marks }, place (place)}<Marks
                of={of && t(words.numbered(of))}
                {marks}
              />{/each}
          </div>
        </div>
        {#if hero}<HeroFigures {hero} />{/if}
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1.5cqh;
  }

  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 4cqh;
  }

  h1 {
    flex: none;
    color: var(--muted);
    font-size: 5.5cqh;
  }

  .title {
    min-height: 1.2em;
    color: var(--accent);
    font-size: 9cqh;

    .narrow & {
      font-size: 5.5cqh;
    }
  }

  .next {
    /* It has what the name of whoever acts leaves. */
    flex: 1 1 0;
    min-width: 25%;
    font: 600 5.5cqh / 1.2 var(--font-title);
    text-align: end;

    .narrow & {
      font-size: 4cqh;
    }
  }

  .narrow header {
    gap: 1cqh;
  }

  ol {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: repeat(var(--rows), max-content);
    gap: 0.25em 0.6em;
    overflow: auto;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.2em 0.6em 0.2em 0.3em;
    border: 0.1em solid transparent;
    border-radius: 0.4em;
    background: var(--surface);
  }

  .side {
    display: flex;
  }

  .face {
    display: flex;

    :global(.playing-card) {
      font-size: 0.9em !important;
    }
  }

  h2 {
    display: flex;
    align-items: baseline;
    gap: 0.2em;
    font-size: 1.2em;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .marks {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15em;
  }

  .acting {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 22%, var(--surface));
  }

  .done,
  .out {
    background: none;
    color: var(--muted);

    .face {
      opacity: 0.4;
    }
  }

  .out h2 {
    text-decoration: line-through;
  }
</style>

<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { withMinus } from '@shared/text/text';
  import type { SeenRoll } from '@shared/views/players/rolls';
  import { t } from '@renderer/ui/language.svelte';
  import { playerWindowWords as words } from '@renderer/widgets/player-window/words';

  /** A band under whatever is shown. Once the rolls are settled, it stays long enough to be read. */
  let { rolls }: { rolls: SeenRoll[] } = $props();

  const STAY_MS = 20_000;
  const content = $derived(JSON.stringify(rolls));
  const settled = $derived(!rolls.some(({ waiting }) => waiting));
  // What was rolled before the window opened is old.
  const read = new SvelteSet(untrack(() => (settled ? [content] : [])));

  let latest = 0;

  // So are earlier rolls that come back, once a fight ends or a roll is undone.
  $effect.pre(() => {
    const id = Math.max(0, ...rolls.map((roll) => roll.id));
    if (id < latest && settled) read.add(content);
    latest = id;
  });

  $effect(() => {
    if (!settled) return;
    const shown = content;
    const timer = setTimeout(() => read.add(shown), STAY_MS);
    return () => {
      clearTimeout(timer);
      read.add(shown);
    };
  });
</script>

{#if rolls.length > 0 && !read.has(content)}
  <ul class={['plain', { several: rolls.length > 2 }]} aria-label={t(words.rolls)} aria-live="polite">
    {#each rolls as { name, steps }, index (index)}
      <li>
        <h2 class="truncate">{name}</h2>
        {#each steps as { what, total, verdict, good }, place (place)}
          <p data-tone={good === null ? 'accent' : good ? 'success' : 'danger'}>
            <b class="toned">{total === null ? '?' : withMinus(total)}</b>
            <span>
              <span class="muted what">{t(what)}</span>
              {#if verdict || total === null}<span class="toned">{t(verdict ?? words.yourDice)}</span>{/if}
            </span>
          </p>
        {/each}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1.5cqh 3cqh;
    padding: 2cqh 3cqh;
    border-top: 0.3cqh solid var(--accent);
    background: var(--surface);
    font-size: 4.2cqh;
    line-height: 1.1;
  }

  li {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.2em 1.2em;
    min-width: 0;
  }

  .several {
    font-size: 3.3cqh;

    li {
      flex: 1 1 8em;
      flex-flow: column;
      align-items: stretch;
      justify-content: start;
    }
  }

  h2 {
    max-width: 12em;
    font-size: 1.35em;
  }

  p {
    display: flex;
    align-items: center;
    gap: 0.35em;
    font-weight: 600;
  }

  b {
    flex: none;
    min-width: 1.2em;
    font-size: 2em;
    text-align: center;
  }

  .what {
    display: block;
    font-size: 0.8em;
    font-weight: 400;
  }
</style>

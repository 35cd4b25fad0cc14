<script lang="ts">
  import { cardName } from '@shared/rules/combat/words/cards';
  import { cardOf, faceOf, SUITS } from '@shared/rules/combat/cards';
  import type { Group } from '@shared/rules/combat/schema';
  import { groupName } from '@shared/rules/combat/turns';
  import { run } from '@renderer/state';
  import { Button, language, PlayingCard, t, TextField } from '@renderer/ui';
  import type { Spotlight } from '../spotlight.svelte';
  import { trackerWords as words } from '../words';
  import { JOKERS, readCard } from './cards';

  let { spot, group, onchosen }: { spot: Spotlight; group: Group; onchosen?: () => void } = $props();

  const DECK = SUITS.toReversed().flatMap((suit) =>
    Array.from({ length: 13 }, (_, index) => cardOf(index + 2, suit)),
  );
  let written = $state('');
  let wrong = $state(false);
  const dealt = $derived(spot.order.map(({ card }) => card));
  const spare = $derived(spot.rules.fight?.spare ?? []);

  function choose(card?: number): void {
    void run('fight.card', { encounter: spot.encounter!, group: group.id, card });
    written = '';
    onchosen?.();
  }

  function read(): void {
    const card = readCard(written, language(), dealt);
    wrong = card === null;
    if (card !== null) choose(card);
  }
</script>

{#snippet button(card: number, tabindex: number)}
  <button
    type="button"
    class={{ dealt: dealt.includes(card) }}
    {tabindex}
    aria-label={t(cardName(card))}
    onclick={() => choose(card)}
  >
    <PlayingCard card={faceOf(card)} height={34} />
  </button>
{/snippet}

<TextField
  label={words.cardFor(groupName(spot.rules, group))}
  hideLabel
  autofocus
  hint={words.cardHint}
  error={wrong ? words.cardHint : null}
  bind:value={written}
  onenter={read}
/>
<div class="deck">
  {#each [...DECK, ...JOKERS] as card (card)}{@render button(card, -1)}{/each}
</div>
{#if spare.length > 0}
  <div class="row tight">
    <span class="muted">{t(words.spare)}</span>
    {#each spare as card (card)}{@render button(card, 0)}{/each}
  </div>
{/if}
<Button label={words.redraw} onclick={() => choose()} />

<style>
  .deck {
    display: grid;
    grid-template-columns: repeat(13, max-content);
    justify-content: space-between;
    row-gap: 3px;
  }

  button {
    display: flex;
    border-radius: 4px;

    &:hover {
      outline: 2px solid var(--accent);
    }
  }

  .dealt {
    opacity: 0.35;
  }
</style>

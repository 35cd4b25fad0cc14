<script lang="ts">
  import { faceOf } from '@shared/rules/combat/cards';
  import { kmCovered, kmOf, travellersOf } from '@shared/rules/situations/journey';
  import type { Journey } from '@shared/rules/situations/schema';
  import { happeningNames, stepWords, weatherNames } from '@shared/rules/situations/words';
  import { joined } from '@shared/text/text';
  import { app } from '@renderer/state';
  import { Chip, Meter, PlayingCard, t, type Tone } from '@renderer/ui';
  import type { PanelProps } from './editing';
  import FighterState from './FighterState.svelte';
  import JourneyFields from './JourneyFields.svelte';
  import { journeyWords as words } from './words';

  let { part }: { part: PanelProps<Journey> } = $props();

  const TONES: Record<keyof typeof happeningNames, Tone> = {
    clubs: 'warning',
    hearts: 'info',
    diamonds: 'success',
    spades: 'danger',
  };
  const { rules, progress } = $derived(part);
  const covered = $derived(kmCovered(progress));
</script>

<Meter label={words.way} value={covered} max={progress.plan.km} figure="{covered} / {progress.plan.km} km" />
<ol class="plain stack tight scroll" reversed>
  {#each progress.days.toReversed() as day (day.id)}
    <li class={['row', { now: day.stage === 'met', top: day.happenings.length > 0 }]}>
      <span class="row tight">
        {#each day.cards as card, index (index)}<PlayingCard
            card={faceOf(card)}
            height={day.stage === 'met' ? 44 : 30}
          />{/each}
      </span>
      <div class="grow stack tight">
        <div class="row tight wrap">
          <strong>{t(stepWords.day(day.id))}</strong>
          <span class="muted small">
            {t(
              joined(
                [weatherNames[day.weather], kmOf(progress, day) > 0 ? `${day.km} km` : words.delayed],
                ' · ',
              ),
            )}
          </span>
          {#each day.happenings as { suit, foes } (suit)}
            <Chip tone={TONES[suit]} label={happeningNames[suit]} />
            {#if app.campaign.encounters[foes?.encounter ?? '']?.summary}<Chip label={words.fought} />{/if}
          {/each}
        </div>
        {#each day.happenings as { suit, told } (suit)}<p class={{ 'muted small': day.stage === 'done' }}>
            {t(told)}
          </p>{/each}
      </div>
    </li>
  {/each}
</ol>
<div class="row wrap">
  {#each travellersOf(rules, progress) as fighter (fighter.id)}<FighterState {fighter} />{/each}
</div>
<JourneyFields {part} />

<style>
  ol {
    flex: 0 1 auto;
    min-height: 0;
  }

  li {
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
  }

  .now {
    padding-block: var(--space-2);
    background: var(--accent-soft);
  }
</style>

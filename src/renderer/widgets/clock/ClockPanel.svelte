<script lang="ts">
  import CalendarCog from '@lucide/svelte/icons/calendar-cog';
  import { untilMorning, wordDate, wordHour } from '@shared/document/calendar';
  import { HARDSHIP, healingModifier } from '@shared/features/clock/hardships';
  import { clockWords, wordSpan } from '@shared/features/clock/words';
  import { DAY, HOUR } from '@shared/rules/content/units';
  import { app, Lazy } from '@renderer/state';
  import { Button, Field, Popover, Switch, t, ToggleChip } from '@renderer/ui';
  import { calling } from '@renderer/state/calling.svelte';
  import { hazardWords } from '@renderer/widgets/calls/words';
  import CalendarDialog from './CalendarDialog.svelte';
  import { lastPassing, letPass } from './passing.svelte';
  import SpanField from './SpanField.svelte';

  const STEPS = [10, HOUR, DAY];

  // These two bring in most of the rules, which the Overview does not wait for.
  const loadUpcoming = (): Promise<typeof import('./Upcoming.svelte')> => import('./Upcoming.svelte');
  const loadDue = (): Promise<typeof import('./FellDue.svelte')> => import('./FellDue.svelte');

  const clock = $derived(app.campaign.clock);
  const passing = $derived(lastPassing());
  let span = $state({ amount: 5, unit: DAY });
  let hardships = $state([false, false, false]);
  let rituals = $state(true);
  let editing = $state(false);
</script>

<div class="stack">
  <div class="row">
    <p class="title now grow" aria-live="polite">
      {t(wordDate(clock, clock.minutes))} <span class="muted nowrap">{t(wordHour(clock.minutes))}</span>
    </p>
    <Button iconOnly icon={CalendarCog} label={clockWords.editCalendar} onclick={() => (editing = true)} />
  </div>
  <div class="row tight wrap">
    {#each STEPS as minutes (minutes)}
      <Button data-stepper size="small" label="+{t(wordSpan(minutes))}" onclick={() => letPass(minutes)} />
    {/each}
    <Button size="small" label={clockWords.morning} onclick={() => letPass(untilMorning(clock.minutes))} />
    <Popover size="small" width={300} label={clockWords.other}>
      {#snippet children(close)}
        <form
          class="stack loose"
          onsubmit={(event) => {
            event.preventDefault();
            void letPass(span.amount * span.unit, {
              healing: healingModifier(hardships),
              rituals,
            });
            close();
          }}
        >
          <SpanField label={clockWords.amount} bind:span />
          <Field label={clockWords.healing}>
            <div class="row tight wrap">
              {#each Object.values(clockWords.hardships) as label, index (index)}
                <ToggleChip {label} value={HARDSHIP} bind:pressed={hardships[index]!} />
              {/each}
            </div>
          </Field>
          <Switch label={clockWords.rituals} bind:checked={rituals} />
          <Button type="submit" variant="primary" label={clockWords.go} />
        </form>
      {/snippet}
    </Popover>
    <Button size="small" label={hazardWords.title} onclick={() => (calling.hazard = 'cold')} />
  </div>
  {#if passing?.minutes}<Lazy
      load={loadDue}
      props={{ minutes: passing.minutes, events: passing.events }}
    />{/if}
  <Lazy load={loadUpcoming} props={{}} />
</div>

{#if editing}<CalendarDialog onclose={() => (editing = false)} />{/if}

<style>
  .now {
    font-size: var(--title-md);
  }
</style>

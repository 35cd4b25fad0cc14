<script lang="ts">
  import FlagTriangleRight from '@lucide/svelte/icons/flag-triangle-right';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import ThermometerSnowflake from '@lucide/svelte/icons/thermometer-snowflake';
  import { wordDate, wordHour } from '@shared/document/calendar';
  import type { Session } from '@shared/document/journal-schema';
  import { sessionTitle } from '@shared/document/words';
  import { clockWords, wordSpan } from '@shared/features/clock/words';
  import { sessionWords } from '@shared/features/sessions/words';
  import { HOUR } from '@shared/rules/content/units';
  import { situationNames } from '@shared/rules/situations/words';
  import { app, go, SCREEN_ICONS } from '@renderer/state';
  import { Button, t } from '@renderer/ui';
  import { calling } from '@renderer/state/calling.svelte';
  import { hazardWords } from '@renderer/widgets/calls/words';
  import { clockDialog, lastPassing, letPass } from '@renderer/widgets/clock/passing.svelte';
  import { FIGHTING, openFight, PREPARING } from '@renderer/widgets/sessions/playing';
  import { openSituation } from '@renderer/widgets/situations/starters';
  import { situationWords } from '@renderer/widgets/situations/words';
  import EndDialog from '../EndDialog.svelte';
  import { playWords as words } from '../words';

  let { session, busy }: { session: Session; busy: boolean } = $props();

  const STEPS = [10, HOUR];
  const { clock, game } = $derived(app.campaign);
  const turnTo = (view: string): void => go({ screen: 'sessions', id: session.id, view });
  const onTable = $derived(app.campaign.encounters[app.campaign.table.current ?? '']);
  let ending = $state(false);

  /** The clock opens only when it has something to tell. */
  async function wait(minutes: number): Promise<void> {
    await letPass(minutes);
    const { clock: now, table } = app.campaign;
    clockDialog.open = !now.halt && table.prompts.length === 0 && Boolean(lastPassing()?.events.length);
  }
</script>

<div class="bar row">
  <h1 class="truncate grow" title={t(sessionTitle(session))}>{t(sessionTitle(session))}</h1>
  {#if openFight()}
    <Button
      variant="primary"
      icon={SCREEN_ICONS.encounters}
      label={sessionWords.resumeFight}
      key="f"
      onclick={() => turnTo(FIGHTING)}
    />
  {:else if onTable?.situation && onTable.fight && !busy}
    <Button
      variant="primary"
      label={situationWords.backTo(t(situationNames[onTable.situation.kind]))}
      onclick={() => openSituation(onTable.id)}
    />
  {/if}
  {#if game === 'savage_of_legend'}
    <div class="row tight clock" role="group" aria-label={t(clockWords.title)}>
      <button type="button" class="row tight item nowrap" onclick={() => (clockDialog.open = true)}>
        <Hourglass size={14} aria-hidden="true" />
        <span class="muted date">{t(wordDate(clock, clock.minutes))}</span>
        <b class="title">{t(wordHour(clock.minutes))}</b>
      </button>
      {#each STEPS as minutes (minutes)}
        <Button data-stepper size="small" label="+{t(wordSpan(minutes))}" onclick={() => wait(minutes)} />
      {/each}
      <Button
        iconOnly
        icon={ThermometerSnowflake}
        label={hazardWords.title}
        key={busy ? undefined : 'h'}
        onclick={() => (calling.hazard = 'cold')}
      />
    </div>
  {/if}
  <Button variant="ghost" icon={NotebookPen} label={words.prepare} onclick={() => turnTo(PREPARING)} />
  <Button
    variant="ghost"
    icon={FlagTriangleRight}
    label={sessionWords.end}
    key={busy ? undefined : 'shift+e'}
    onclick={() => (ending = true)}
  />
</div>

{#if ending}<EndDialog {session} onclose={() => (ending = false)} />{/if}

<style>
  .bar {
    grid-area: bar;
    padding: 7px var(--space-2) 7px var(--space-4);
    border-bottom: 1px solid var(--line);
  }

  h1 {
    color: var(--muted);
    font-size: var(--title-sm);
  }

  .clock {
    flex: none;
    padding-right: var(--space-2);
    border-right: 1px solid var(--line);
  }

  .title {
    font-size: var(--title-sm);
  }

  @container screen (width < 900px) {
    .date {
      display: none;
    }
  }
</style>

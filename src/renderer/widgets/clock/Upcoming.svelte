<script lang="ts">
  import BellPlus from '@lucide/svelte/icons/bell-plus';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import X from '@lucide/svelte/icons/x';
  import { wordTime } from '@shared/document/calendar';
  import { upcomingDeadlines } from '@shared/features/clock/deadlines';
  import { clockWords, wordSpan } from '@shared/features/clock/words';
  import { journalWords } from '@shared/features/journal/words';
  import { DAY } from '@shared/rules/content/units';
  import { uiWords } from '@shared/text/common';
  import { app, run } from '@renderer/state';
  import { keepUnsent } from '@renderer/state/unsent.svelte';
  import { Button, Popover, t, TextField } from '@renderer/ui';
  import { letPass } from './passing.svelte';
  import SpanField from './SpanField.svelte';

  const clock = $derived(app.campaign.clock);
  const deadlines = $derived(upcomingDeadlines(app.campaign));
  let most = $state(4);
  let text = $state('');
  keepUnsent(
    'reminder',
    () => text,
    (kept) => (text = kept),
  );
  let span = $state({ amount: 1, unit: DAY });

  async function remind(close: () => void): Promise<void> {
    if (!(await run('clock.remind', { text, minutes: span.amount * span.unit }))) return;
    text = '';
    close();
  }
</script>

<div class="row spread">
  <span class="eyebrow">{t(clockWords.upcoming)}</span>
  <Popover variant="ghost" size="small" width={300} icon={BellPlus} label={clockWords.addReminder}>
    {#snippet children(close)}
      <form
        class="stack loose"
        onsubmit={(event) => {
          event.preventDefault();
          void remind(close);
        }}
      >
        <TextField label={clockWords.reminderText} bind:value={text} />
        <SpanField label={clockWords.reminderDelay} bind:span />
        <Button type="submit" variant="primary" label={uiWords.add} disabled={!text.trim()} />
      </form>
    {/snippet}
  </Popover>
</div>
<ul class="plain stack tight">
  {#each deadlines.slice(0, most) as { at, text: what, reminder }, index (index)}
    <li class="row tight">
      <span class="grow">
        {t(what)}
        <span class="muted small nowrap" title={t(wordTime(clock, at))}>
          {t(clockWords.within(wordSpan(at - clock.minutes)))}
        </span>
      </span>
      {#if reminder}
        <Button
          iconOnly
          size="small"
          icon={X}
          label={clockWords.removeReminder}
          onclick={() => run('clock.forget', { id: reminder })}
        />
      {/if}
      <Button
        iconOnly
        size="small"
        icon={SkipForward}
        label={clockWords.skipTo(t(what))}
        onclick={() => letPass(at - clock.minutes)}
      />
    </li>
  {:else}
    <li class="muted small">{t(clockWords.nothingAhead)}</li>
  {/each}
</ul>
{#if deadlines.length > most}
  <div>
    <Button
      variant="ghost"
      size="small"
      label={journalWords.more(deadlines.length - most)}
      onclick={() => (most += 20)}
    />
  </div>
{/if}

<script lang="ts">
  import { wordStanding } from '@shared/rules/situations/describe';
  import { uiWords } from '@shared/text/common';
  import { app, SCREEN_ICONS } from '@renderer/state';
  import { Button, Section, t } from '@renderer/ui';
  import { startFight } from '@renderer/widgets/sessions/actions';
  import { overviewWords as words } from './words';

  const encounters = $derived(app.campaign.encounters);
  const unfinished = $derived(Object.values(encounters).filter(({ fight }) => fight));
</script>

{#if unfinished.length > 0}
  <Section title={unfinished.some(({ fight }) => fight!.situation) ? words.unfinished : words.fights}>
    {#each unfinished as { id, name, fight } (id)}
      <div class="card row">
        <div class="grow">
          <h3 class="truncate">{name || t(uiWords.unnamed)}</h3>
          <p class="muted small">
            {t(wordStanding(fight!))} · {t(app.campaign.table.current === id ? words.onTable : words.paused)}
          </p>
        </div>
        <Button icon={SCREEN_ICONS.encounters} label={words.resume} onclick={() => startFight(id)} />
      </div>
    {/each}
  </Section>
{/if}

<script lang="ts">
  import { excerpt } from '@shared/document/prose/excerpt';
  import { withoutSecrets } from '@shared/document/prose/secrets';
  import { journalWords } from '@shared/features/journal/words';
  import { uiWords } from '@shared/text/common';
  import { app, openRef, run, SCREEN_ICONS } from '@renderer/state';
  import { Button, makeAndName, Section, t } from '@renderer/ui';
  import { nameOf } from '@renderer/widgets/journal/names.svelte';
  import { overviewWords as words } from './words';

  const notes = $derived(app.campaign.notes);
  const plots = $derived(Object.values(notes).filter(({ kind, resolved }) => kind === 'plot' && !resolved));
  let most = $state(3);

  async function addPlot(): Promise<void> {
    await makeAndName(
      () => run('note.create', { name: '', kind: 'plot' }),
      (id) => openRef({ kind: 'note', id }),
    );
  }
</script>

<Section title={words.plots}>
  {#each plots.slice(0, most) as { id, name, body } (id)}
    <button type="button" class="card stack tight" onclick={() => openRef({ kind: 'note', id })}>
      <span class="title">{name || t(uiWords.unnamed)}</span>
      <span class="muted">{excerpt(withoutSecrets(body), 110, nameOf)}</span>
    </button>
  {:else}
    <div class="card stack">
      <p class="muted">{t(words.noPlots)}</p>
      <Button icon={SCREEN_ICONS.journal} label={words.addPlot} onclick={addPlot} />
    </div>
  {/each}
  {#if plots.length > most}
    <Button
      variant="ghost"
      size="small"
      label={journalWords.more(plots.length - most)}
      onclick={() => (most += 10)}
    />
  {/if}
</Section>

<style>
  .title {
    font-size: var(--title-sm);
  }

  button.card:hover {
    border-color: var(--line-strong);
  }
</style>

<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { VList } from 'virtua/svelte';
  import { binEntries, type BinEntry } from '@shared/document/bin';
  import type { Ref } from '@shared/document/things';
  import { campaignWords, kindNames } from '@shared/document/words';
  import { uiWords } from '@shared/text/common';
  import { entryNames, ruleWords } from '@shared/tools/reference/words';
  import { goToScreen, openRef } from '@renderer/state/navigation.svelte';
  import { run } from '@renderer/state/requests.svelte';
  import { RAIL } from '@renderer/state/routes';
  import { SCREEN_ICONS } from '@renderer/state/screen-icons';
  import { wordDate } from '@shared/text/dates';
  import { app } from '@renderer/state/state.svelte';
  import { screenNames } from '@renderer/state/words';
  import { Button, EmptyState, ListRow, matcher, SearchField, t, toast } from '@renderer/ui';
  import { binWords } from './words';

  let query = $state('');
  const binned = $derived(binEntries(app.campaign));
  const shown = $derived(binned.filter(({ name }) => matcher(query)(t(name))));

  async function bringBack(entry: BinEntry): Promise<Ref | undefined> {
    if ('kind' in entry) return run('bin.restore', { id: entry.id });
    const { section, id } = entry;
    await run('homebrew.restore', { section, id });
    const back = app.campaign.homebrew[section].some((one) => one.id === id);
    return back ? { kind: 'rule', id: `${section}/${id}` } : undefined;
  }

  async function restore(entry: BinEntry): Promise<void> {
    const ref = await bringBack(entry);
    if (ref) toast(binWords.restored, { action: { label: uiWords.open, run: () => openRef(ref) } });
  }

  function subtitle(entry: BinEntry): string {
    return 'kind' in entry
      ? `${t(kindNames[entry.kind])} · ${dated(entry.deletedAt)}`
      : `${t(entryNames[entry.section])} · ${t(ruleWords.homebrew)}`;
  }

  function dated(iso: string): string {
    return t(wordDate(iso, { dateStyle: 'long', timeStyle: 'short' }));
  }
</script>

{#if binned.length === 0}
  <h1 class="visually-hidden">{t(screenNames.bin)}</h1>
  <EmptyState icon={SCREEN_ICONS.bin} title={binWords.empty} hint={binWords.emptyHint}>
    <Button
      variant="primary"
      label={binWords.leave}
      onclick={() => goToScreen(RAIL[app.campaign.game][0]!)}
    />
  </EmptyState>
{:else}
  <div class="page narrow">
    <div class="row">
      <h1 class="grow">{t(screenNames.bin)}</h1>
      <SearchField bind:value={query} />
      <Button
        variant="danger"
        icon={SCREEN_ICONS.bin}
        label={campaignWords.emptyBin}
        disabled={shown.length < binned.length}
        onclick={() => run('bin.empty', {})}
      />
    </div>
    <VList data={shown} getKey={({ id }) => id} style="flex: 1">
      {#snippet children(entry)}
        <div class="binned row">
          <ListRow title={t(entry.name)} subtitle={subtitle(entry)} />
          <Button
            icon={Undo}
            label={binWords.restore}
            aria-label={t(campaignWords.restore(t(entry.name)))}
            onclick={() => restore(entry)}
          />
        </div>
      {/snippet}
    </VList>
  </div>
{/if}

<style>
  .binned {
    padding: var(--space-2) 3px;
    border-bottom: 1px solid var(--line);
  }
</style>

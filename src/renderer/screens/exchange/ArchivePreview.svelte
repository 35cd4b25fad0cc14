<script lang="ts">
  import type { Inspected } from '@shared/bridge/exchange';
  import { exchangeWords } from '@shared/features/exchange/words';
  import { uiWords } from '@shared/text/common';
  import { joined } from '@shared/text/text';
  import { ask } from '@renderer/state';
  import { Button, Callout, Chip, Section, t, toast } from '@renderer/ui';
  import { kindName } from './kinds';

  let { archive, onclose }: { archive: Exclude<Inspected, { kind: 'text' | 'vault' }>; onclose: () => void } =
    $props();

  const TONES = { new: 'success', present: 'neutral', copy: 'warning' } as const;
  const arriving = $derived(
    archive.kind === 'pack' ? archive.lines.filter(({ fate }) => fate !== 'present').length : 0,
  );

  async function importPack(): Promise<void> {
    const added = await ask('exchange.importPack', { file: archive.file });
    if (typeof added !== 'number') return;
    toast(exchangeWords.imported(added), { tone: 'success' });
    onclose();
  }
</script>

<Section
  card
  title={archive.kind === 'pack' ? exchangeWords.pack(archive.name) : exchangeWords.wholeCampaign}
>
  {#snippet actions()}
    <Button variant="ghost" label={uiWords.cancel} onclick={onclose} />
    {#if archive.kind === 'pack'}
      <Button
        variant="primary"
        label={exchangeWords.importPack(arriving)}
        disabled={arriving === 0}
        onclick={importPack}
      />
    {:else}
      <Button
        variant="primary"
        label={exchangeWords.openCampaign}
        onclick={() => ask('exchange.importCampaign', { file: archive.file })}
      />
    {/if}
  {/snippet}
  {#if archive.missing}<Callout tone="warning">{t(archive.missing)}</Callout>{/if}
  {#if archive.kind === 'pack'}
    <p class="muted">{t(arriving > 0 ? exchangeWords.nothingOverwritten : exchangeWords.nothingNew)}</p>
    <ul class="plain stack tight">
      {#each archive.lines as { kind, name, fate, lacks }, at (at)}
        <li class="row">
          <span class="truncate">{t(name) || t(uiWords.unnamed)}</span>
          <span class="muted small grow nowrap">{t(kindName(kind))}</span>
          {#if lacks.length > 0}<Chip
              tone="danger"
              label={exchangeWords.lacks(joined(lacks.map(kindName)))}
            />{/if}
          <Chip tone={TONES[fate]} label={exchangeWords.fates[fate]} />
        </li>
      {/each}
    </ul>
  {:else}
    <p class="title">{archive.name}</p>
    <p>{t(archive.contents)}</p>
    <p class="muted">{t(exchangeWords.opensApart)}</p>
  {/if}
</Section>

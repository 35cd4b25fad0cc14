<script lang="ts">
  import Folder from '@lucide/svelte/icons/folder';
  import type { VaultPreview } from '@shared/bridge/exchange';
  import { wordCounts, wordFates, wordWarnings } from '@shared/features/vault/wording';
  import { vaultWords } from '@shared/features/vault/words';
  import { uiWords } from '@shared/text/common';
  import { joined } from '@shared/text/text';
  import { ask, go } from '@renderer/state';
  import { Button, Callout, Chip, Section, t, toast } from '@renderer/ui';
  import { vaultPreviewWords as words } from './words';

  let { vault, onclose }: { vault: VaultPreview; onclose: () => void } = $props();

  const MOST_WARNINGS = 200;
  const { report, offers } = $derived(vault);
  const warnings = $derived(wordWarnings(report));
  let taken = $state<number[]>([]);

  async function bringIn(): Promise<void> {
    const done = await ask('exchange.importVault', { folder: vault.folder, creatures: [...taken] });
    if (!done) return;
    toast(words.imported(joined(wordFates(done))), { tone: 'success' });
    go({ screen: 'journal' });
  }
</script>

<Section card title={words.title(vault.name)}>
  {#snippet actions()}
    <Button variant="ghost" label={uiWords.cancel} onclick={onclose} />
    <Button
      variant="primary"
      key="mod+enter"
      label={words.bringIn}
      disabled={!vault.changes && taken.length === 0}
      onclick={bringIn}
    />
  {/snippet}
  <p class="title counts">{t(joined(wordCounts(report), ' · '))}</p>
  <p>{t(words.fates(joined(wordFates(report))))}</p>
  <div class="row tight wrap">
    {#each vault.folders.slice(0, 30) as { name, notes } (name)}
      <Chip icon={Folder} label="{name || vault.name} · {notes}" />
    {/each}
  </div>
  <p class="muted">{t(words.promise)}</p>
  {#if warnings.length > 0}
    <Callout tone="warning">
      <ul class="plain stack tight">
        {#each warnings.slice(-MOST_WARNINGS) as warning, at (at)}<li>{t(warning)}</li>{/each}
      </ul>
    </Callout>
  {/if}
</Section>

{#if offers.length > 0}
  <Section card title={words.offers(vaultWords.creatures(offers.length))}>
    {#snippet actions()}
      <Button
        size="small"
        label={words.takeSure}
        onclick={() => (taken = offers.flatMap(({ warnings }, at) => (warnings.length > 0 ? [] : [at])))}
      />
      <Button size="small" label={words.takeAll} onclick={() => (taken = offers.map((_offer, at) => at))} />
    {/snippet}
    <p class="muted">{t(words.offersHint)}</p>
    <ul class="plain stack tight">
      {#each offers as { name, path, warnings }, at (at)}
        <li>
          <label class="row">
            <input type="checkbox" value={at} bind:group={taken} />
            <b>{name}</b>
            <span class="muted small truncate grow">{path}</span>
          </label>
          {#each warnings as warning, index (index)}
            <p class="doubt toned small" data-tone="warning">{t(warning)}</p>
          {/each}
        </li>
      {/each}
    </ul>
  </Section>
{/if}

<style>
  .counts {
    font-size: var(--title-md);
  }

  .doubt {
    padding-left: var(--space-5);
  }

  li {
    overflow-wrap: anywhere;
  }
</style>

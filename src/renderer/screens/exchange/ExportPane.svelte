<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import Package from '@lucide/svelte/icons/package';
  import X from '@lucide/svelte/icons/x';
  import { itemsOf, withDependencies } from '@shared/features/exchange/pack';
  import { exchangeWords } from '@shared/features/exchange/words';
  import { uiWords } from '@shared/text/common';
  import { app, ask } from '@renderer/state';
  import { Button, Chip, Picker, Section, t } from '@renderer/ui';
  import { announceExport } from '@renderer/widgets/exchange/announce';
  import { kindName } from './kinds';

  let ids = $state.raw<string[]>([]);
  const items = $derived(itemsOf(app.campaign).filter(({ kind }) => kind !== 'session'));
  const packed = $derived(withDependencies(app.campaign, ids));
  const options = $derived(
    items
      .filter(({ id }) => !ids.includes(id))
      .map(({ id, name, kind }) => ({ value: id, label: t(name) || uiWords.unnamed, group: kindName(kind) })),
  );
</script>

<div class="grid two">
  <Section
    card
    title={exchangeWords.aPack}
    aside={packed.length > 0 ? exchangeWords.items(packed.length) : undefined}
  >
    <p class="muted">{t(exchangeWords.packHint)}</p>
    <div class="row wrap">
      <Picker label={exchangeWords.addItem} {options} onpick={(id) => (ids = [...ids, id])} />
      <Button
        variant="ghost"
        label={exchangeWords.addAll}
        disabled={options.length === 0}
        onclick={() => (ids = items.map(({ id }) => id))}
      />
      <span class="push"></span>
      <Button
        variant="primary"
        icon={Package}
        label={exchangeWords.exportPack}
        disabled={packed.length === 0}
        onclick={async () => announceExport(await ask('exchange.exportPack', { ids }))}
      />
    </div>
    <ul class="plain stack tight">
      {#each packed as { id, kind, name } (id)}
        <li class="row">
          <span class="truncate">{t(name) || t(uiWords.unnamed)}</span>
          <span class="muted small grow nowrap">{t(kindName(kind))}</span>
          {#if ids.includes(id)}
            <Button
              iconOnly
              size="small"
              variant="ghost"
              icon={X}
              label={uiWords.removeNamed(t(name))}
              onclick={() => (ids = ids.filter((other) => other !== id))}
            />
          {:else}
            <Chip label={exchangeWords.dependency} />
          {/if}
        </li>
      {/each}
    </ul>
  </Section>
  <Section card title={exchangeWords.wholeCampaign}>
    <p class="muted">{t(exchangeWords.campaignHint)}</p>
    <div class="row">
      <Button
        icon={Archive}
        label={exchangeWords.exportCampaign}
        onclick={async () => announceExport(await ask('exchange.exportCampaign'))}
      />
    </div>
  </Section>
</div>

<style>
  li {
    content-visibility: auto;
    contain-intrinsic-height: var(--control-small);
  }
</style>

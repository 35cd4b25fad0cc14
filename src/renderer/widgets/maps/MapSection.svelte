<script lang="ts">
  import Castle from '@lucide/svelte/icons/castle';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import { untrack } from 'svelte';
  import type { MapHolder } from '@shared/features/maps/inputs';
  import { app, Lazy, openRef, run } from '@renderer/state';
  import { drawing } from '@renderer/state/drawing.svelte';
  import { appWords } from '@renderer/state/words';
  import { Button, Menu, Section, t } from '@renderer/ui';
  import ThingPicker from '@renderer/widgets/journal/ThingPicker.svelte';
  import PrintButton from '@renderer/widgets/print/PrintButton.svelte';
  import { blankMap, firstTool, importMap } from './getting';
  import { gettingWords as words } from './getting-words';

  /** The map of an encounter or a place, or the ways to get one. */
  let { holder, name, map: given }: { holder: MapHolder; name: string; map: string | null } = $props();

  const id = $derived(given);
  const map = $derived(app.campaign.maps[id ?? '']);

  const first = untrack(() => id);

  /** A map that has just come is brought into view. */
  function reveal(frame: HTMLElement): void {
    if (id !== first) frame.scrollIntoView({ block: 'nearest' });
  }

  function ondrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void importMap(holder, file);
  }
</script>

<div role="presentation" ondragover={(event) => event.preventDefault()} {ondrop}>
  <Section title={words.map}>
    {#snippet actions()}
      {#if map}
        <Button
          iconOnly
          icon={Maximize}
          label={appWords.openInFull}
          onclick={() => openRef({ kind: 'map', id: map.id })}
        />
        <PrintButton of={{ kind: 'map', id: map.id }} label={words.print} key={undefined} />
        <Menu
          items={[
            { label: words.replace, run: () => importMap(holder) },
            { label: words.ownCopy, run: () => run('map.attach', { holder, map: map.id, copy: true }) },
            { label: words.detach, run: () => run('map.attach', { holder, map: null }) },
          ]}
        />
      {/if}
    {/snippet}
    {#if map}
      <div class="frame" {@attach reveal}>
        {#key map.id}
          <Lazy
            load={() => import('./MapBoard.svelte')}
            props={{
              map,
              encounter: holder.kind === 'encounter' ? holder.id : null,
              first: firstTool(map),
              embedded: true,
            }}
          />
        {/key}
      </div>
    {:else}
      <div class="row wrap">
        <Button icon={Grid} label={words.blank} key="m" onclick={() => blankMap(holder, name)} />
        <Button icon={FolderOpen} label={words.fromFile} onclick={() => importMap(holder)} />
        {#if app.campaign.game === 'savage_of_legend'}
          <Button icon={Castle} label={words.kaer} onclick={() => (drawing.kaer = { holder })} />
        {/if}
        {#if Object.keys(app.campaign.maps).length > 0}
          <ThingPicker
            label={words.existing}
            kinds={['map']}
            onpick={(chosen) => run('map.attach', { holder, map: chosen })}
          />
        {/if}
        <span class="muted small">{t(words.formats)}</span>
      </div>
    {/if}
  </Section>
</div>

<style>
  .frame {
    height: min(520px, 72vh);
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
  }
</style>

<script lang="ts">
  import { redo, redoDepth, undo, undoDepth } from '@codemirror/commands';
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Merge from '@lucide/svelte/icons/fold-vertical';
  import Scissors from '@lucide/svelte/icons/scissors';
  import { onDestroy, tick, untrack, type Snippet } from 'svelte';
  import { rulebookOf } from '@shared/document/rulebook';
  import { CreatureReader } from '@shared/tools/statblock/read';
  import { app } from '@renderer/state';
  import {
    Button,
    Callout,
    EmptyState,
    Kbd,
    language,
    optionsOf,
    Segmented,
    shortcuts,
    t,
  } from '@renderer/ui';
  import CreaturesPreview from './CreaturesPreview.svelte';
  import PartBar from './PartBar.svelte';
  import PartList from './PartList.svelte';
  import { Paste } from './paste.svelte';
  import Source from './Source.svelte';
  import { pasteWords as words } from './words';

  let { choose }: { choose: Snippet } = $props();

  const paste = untrack(() => {
    const { campaign } = app;
    const powers = Object.values(campaign.characters).flatMap(({ build }) =>
      build.kind === 'block' ? build.feats : [],
    );
    return new Paste(new CreatureReader(rulebookOf(campaign), language(), powers));
  });
  onDestroy(() => paste.close());

  export async function replace(text: string): Promise<void> {
    paste.replace(text);
    await tick();
    paste.view.focus();
  }

  const creature = $derived(paste.creature);
  const exported = $derived(creature?.found.exported !== undefined);
  let exportView = $state<keyof typeof words.exportViews>('entries');
  const listed = $derived(exported && exportView === 'entries');
  const seams = $derived([
    {
      key: 'mod+b',
      label: words.split,
      hint: words.splitTip,
      icon: Scissors,
      possible: paste.splitPlace !== undefined,
      run: () => paste.split(),
    },
    {
      key: 'mod+shift+b',
      label: words.join,
      hint: words.joinTip,
      icon: Merge,
      possible: Boolean(creature?.index) && !exported,
      run: () => paste.join(),
    },
  ]);
  shortcuts(() =>
    seams.filter(({ possible }) => possible).map(({ key, hint, run }) => ({ key, label: hint, run })),
  );

  // Away from the text too, Undo is for the paste before it is for the campaign.
  shortcuts(() =>
    [
      { key: 'mod+z', label: words.undo, depth: undoDepth, step: undo },
      { key: 'mod+shift+z', label: words.redo, depth: redoDepth, step: redo },
    ].flatMap(({ key, label, depth, step }) =>
      depth(paste.view.state) > 0 ? { key, label, typing: false, run: () => step(paste.view) } : [],
    ),
  );
</script>

<div class="panes">
  <div class="stack">
    <div class="row">
      {@render choose()}
      <Button label={words.clear} variant="ghost" disabled={paste.isBlank} onclick={() => replace('')} />
      <span class="grow"></span>
      {#if exported}
        <Segmented
          hideLabel
          size="small"
          label={words.source}
          options={optionsOf(words.exportViews)}
          bind:value={exportView}
        />
      {/if}
      {#each creature && !exported ? seams : [] as { key, label, hint, icon, possible, run } (key)}
        <Button
          iconOnly
          variant="ghost"
          {label}
          {icon}
          disabled={!possible}
          onclick={() => {
            run();
            paste.view.focus();
          }}
        >
          {#snippet tip()}<span class="row">{t(hint)}<Kbd {key} /></span>{/snippet}
        </Button>
      {/each}
    </div>
    <div class="input">
      <Source {paste} hidden={listed} />
      {#if creature && listed}<div class="entries scroll grow"><PartList {paste} {creature} /></div>{/if}
      {#if creature}<PartBar {paste} {creature} />{/if}
    </div>
  </div>
  {#if creature}
    <CreaturesPreview {paste} {creature} />
  {:else if paste.finding.reason}
    <section aria-label={t(words.reading)}>
      <Callout tone="warning">{t(paste.finding.reason.text)}</Callout>
    </section>
  {:else}
    <EmptyState icon={ClipboardPaste} title={words.emptyTitle} hint={words.emptyHint} />
  {/if}
</div>

<style>
  .panes {
    display: grid;
    flex: 1 1 0;
    grid-template: minmax(0, 1fr) / minmax(0, 8fr) minmax(0, 7fr);
    gap: var(--space-4);
    min-height: 380px;
  }

  .entries {
    padding: var(--space-1);
  }

  .input {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    padding: 0;
    overflow: hidden;

    &:has(:global(.cm-focused)) {
      border-color: var(--accent);
    }
  }
</style>

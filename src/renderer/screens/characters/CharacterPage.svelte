<script lang="ts">
  import ListTodo from '@lucide/svelte/icons/list-todo';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { sheetOf } from '@shared/document/play/sheets';
  import { rulebookOf } from '@shared/document/rulebook';
  import type { Character } from '@shared/document/schema';
  import { identityLabel } from '@shared/rules/character/labels';
  import { review } from '@shared/rules/character/legality';
  import { rankName, sheetTerms } from '@shared/rules/content/words';
  import { joined } from '@shared/text/text';
  import { app, go, Lazy, run } from '@renderer/state';
  import { Popover, Select, Tabs } from '@renderer/ui';
  import CharacterHeader from '@renderer/widgets/characters/CharacterHeader.svelte';
  import LiveSheet from '@renderer/widgets/characters/sheet/LiveSheet.svelte';
  import { pageWords as words } from '@renderer/widgets/characters/words';
  import { LISTED_ROLES } from './listing';
  import Remarks from './Remarks.svelte';
  import { roleHints, roleNames } from './words';

  let { character, view }: { character: Character; view?: string } = $props();

  const rulebook = $derived(rulebookOf(app.campaign));
  const sheet = $derived(sheetOf(app.campaign, character));
  const remarks = $derived(review(character, sheet, rulebook));
  const build = $derived(character.build);
  const tabs = $derived([
    { value: 'sheet', label: words.sheet },
    {
      value: 'build',
      label: build.kind === 'block' ? words.block : build.opening ? words.typed : words.creation,
    },
    ...(build.kind === 'ledger' || character.role === 'hero'
      ? [{ value: 'advance', label: words.advance }]
      : []),
    { value: 'gear', label: sheetTerms.gear },
    { value: 'story', label: words.story },
  ]);
  const [asked, step] = $derived((view ?? '').split('/'));
  const tab = $derived(tabs.find(({ value }) => value === asked)?.value ?? 'sheet');
  const parts = $derived({ character, sheet, rulebook });
  const faults = $derived(remarks.filter(({ level }) => level === 'fault').length);
  const identity = $derived(
    joined([identityLabel(character, rulebook), ...(sheet.rank > 0 ? [rankName(sheet.rank)] : [])], ' · '),
  );
  let page = $state<HTMLElement>();

  const startFilling = (): void => page?.querySelector<HTMLElement>('select, input, button')?.focus();
</script>

<div class="character">
  <div class="top stack">
    <CharacterHeader {character} {identity} onnamed={tab === 'build' ? startFilling : undefined}>
      {#if remarks.length > 0}
        <Popover
          size="small"
          variant={faults > 0 ? 'danger' : 'ghost'}
          width={380}
          icon={faults > 0 ? TriangleAlert : ListTodo}
          label={faults > 0 ? words.faults(faults) : words.todos(remarks.length)}
        >
          {#snippet children(close)}<Remarks id={character.id} {remarks} onfollow={close} />{/snippet}
        </Popover>
      {/if}
      <Select
        hideLabel
        size="small"
        label={words.role}
        value={character.role}
        options={LISTED_ROLES.map((value) => ({ value, label: roleNames[value], hint: roleHints[value] }))}
        onchange={(role) => run('character.edit', { id: character.id, change: { role } })}
      />
    </CharacterHeader>
    <Tabs
      label={words.sections}
      value={tab}
      options={tabs}
      onchange={(to) => go({ screen: 'characters', id: character.id, view: to }, { replace: true })}
    />
  </div>
  {#key tab}
    <div class="page" bind:this={page}>
      {#if tab === 'sheet'}
        <LiveSheet {...parts} />
      {:else if tab === 'gear'}
        <Lazy load={() => import('./gear/Possessions.svelte')} props={parts} />
      {:else if tab === 'story'}
        <Lazy load={() => import('./Story.svelte')} props={{ character }} />
      {:else if build.kind === 'block' && tab === 'advance'}
        <Lazy
          load={() => import('./advance/BlockAdvancement.svelte')}
          props={{ character, rulebook, block: build }}
        />
      {:else if build.kind === 'block'}
        <Lazy
          load={() => import('@renderer/widgets/characters/edit/BlockEditor.svelte')}
          props={{ ...parts, block: build }}
        />
      {:else if tab === 'advance'}
        <Lazy
          load={() => import('./advance/Advancement.svelte')}
          props={{ ...parts, ledger: build, remarks }}
        />
      {:else if build.opening}
        <Lazy
          load={() => import('./edit/TypedSheet.svelte')}
          props={{ ...parts, ledger: build, opening: build.opening }}
        />
      {:else}
        <Lazy
          load={() => import('./builder/Builder.svelte')}
          props={{ ...parts, ledger: build, remarks, step }}
        />
      {/if}
    </div>
  {/key}
</div>

<style>
  .character {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  .top {
    align-items: stretch;
    padding: var(--space-3) var(--gutter) 0;
  }
</style>

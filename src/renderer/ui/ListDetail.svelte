<script lang="ts" generics="Item extends { id: string }">
  import PanelLeftClose from '@lucide/svelte/icons/panel-left-close';
  import PanelLeftOpen from '@lucide/svelte/icons/panel-left-open';
  import { tick, untrack, type Snippet } from 'svelte';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import { uiWords } from '@shared/text/common';
  import Button from './Button.svelte';
  import { flushDrafts } from './drafts';
  import { isDelete } from './keys';
  import { t } from './language.svelte';
  import { matcher, movedIndex, namesFirst } from './options';
  import { platform } from './platform';
  import SearchField from './SearchField.svelte';
  import { shortcuts } from './shortcuts.svelte';
  import type { Words } from './types';
  import { foldWords } from './words';

  interface Props {
    title: Words;
    /** Already filtered and sorted. */
    items: readonly Item[];
    selected: string | null | undefined;
    onselect: (id: string) => unknown;
    /** The words that the search box looks through. */
    searchText: (item: Item) => string;
    /** With it, a search lists first the items whose name matches, and shows no headings. */
    nameOf?: (item: Item) => string;
    /** The heading above an item; items under one heading must be adjacent. */
    group?: (item: Item) => Words;
    ondelete?: (item: Item) => unknown;
    /** Folds the list, while the detail pane has one of its own. */
    makesWay?: boolean;
    row: Snippet<[Item]>;
    actions?: Snippet;
    filters?: Snippet;
    /** The detail pane. It is mounted afresh for each selection. */
    children: Snippet;
  }

  let {
    title,
    items,
    selected,
    onselect,
    searchText,
    nameOf,
    group,
    ondelete,
    makesWay = false,
    row,
    actions,
    filters,
    children,
  }: Props = $props();

  const id = $props.id();
  let query = $state('');
  /** The arrows were used since the last letter typed. */
  let walked = false;
  let search: HTMLInputElement | undefined = $state();
  let list: VirtualizerHandle | undefined = $state();
  let foldedByHand = $state<boolean | null>(null);

  /** Once it has held several items it stays open, or a filter that left one would fold itself away. */
  let heldSeveral = $state(false);

  const folded = $derived(foldedByHand ?? (makesWay || !(heldSeveral || items.length > 1)));
  const shown = $derived.by(() => {
    if (folded || !query.trim()) return items as Item[];
    const matches = matcher(query);
    const found = items.filter((item) => matches(searchText(item)));
    return nameOf ? namesFirst(found, query, nameOf) : found;
  });
  const index = $derived(shown.findIndex((item) => item.id === selected));

  function select(item: Item | undefined): void {
    void flushDrafts();
    if (item) onselect(item.id);
  }

  function onkeydown(event: KeyboardEvent): void {
    const searching = event.target === search;
    const moved =
      searching && !event.key.startsWith('Arrow') ? null : movedIndex(event.key, index, shown.length);
    if (event.key !== 'Enter') walked = moved !== null;
    if (moved !== null) select(shown[moved]);
    else if (event.key === 'Enter' && searching) select(shown[nameOf && !walked ? 0 : Math.max(0, index)]);
    else if (isDelete(event, platform()) && !searching && shown[index]) ondelete?.(shown[index]);
    else return;
    event.preventDefault();
  }

  function headingAt(place: number): string | null {
    if (folded || (nameOf && query.trim())) return null;
    const heading = group && t(group(shown[place]!));
    return heading && (place === 0 || heading !== t(group(shown[place - 1]!))) ? heading : null;
  }

  async function startSearch(): Promise<void> {
    foldedByHand = false;
    await tick();
    search?.select();
  }

  shortcuts(() => [{ key: 'mod+f', label: uiWords.search, run: startSearch }]);

  $effect(() => {
    if (items.length > 1) heldSeveral = true;
  });

  $effect(() => {
    if (index >= 0) untrack(() => list?.scrollToIndex(index, { align: 'nearest' }));
  });
</script>

<div class="list-detail">
  <div class={['list', { folded }]}>
    <div class="head stack">
      <div class="row tight wrap">
        <h1 class={{ 'visually-hidden': folded }}>{t(title)}</h1>
        {@render actions?.()}
      </div>
      <div class="row tight">
        {#if !folded}
          <div class="grow"><SearchField bind:value={query} bind:element={search} {onkeydown} /></div>
        {/if}
        {#if items.length > 0 || !folded}
          <Button
            iconOnly
            variant="ghost"
            icon={folded ? PanelLeftOpen : PanelLeftClose}
            label={folded ? foldWords.unfold : foldWords.fold}
            onclick={() => (foldedByHand = !folded)}
          />
        {/if}
      </div>
      {#if filters && !folded}<div class="row tight wrap">{@render filters()}</div>{/if}
    </div>
    {#if shown.length > 0}
      <div
        class="rows"
        role="listbox"
        tabindex="0"
        aria-label={t(title)}
        aria-activedescendant={index >= 0 ? `${id}-${selected}` : undefined}
        {onkeydown}
      >
        <Virtualizer
          bind:this={list}
          data={shown}
          getKey={(item) => item.id}
          keepMounted={index >= 0 ? [index] : []}
        >
          {#snippet children(item, place)}
            {const heading = $derived(headingAt(place))}
            {#if heading}<div class="eyebrow" aria-hidden="true">{heading}</div>{/if}
            <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
            <div
              class="item"
              role="option"
              id="{id}-{item.id}"
              aria-selected={item.id === selected}
              onclick={() => select(item)}
            >
              {@render row(item)}
            </div>
          {/snippet}
        </Virtualizer>
      </div>
    {:else if query && !folded}
      <p class="nothing muted">{t(uiWords.noMatch)}</p>
    {/if}
  </div>
  <div class="detail">
    {#key selected}{@render children()}{/key}
  </div>
</div>

<style>
  .list-detail {
    display: flex;
    height: 100%;
    min-height: 0;
  }

  .list {
    display: flex;
    flex: none;
    flex-direction: column;
    width: clamp(264px, 18%, 340px);
    max-width: 35%;
    border-right: 1px solid var(--line);
  }

  .head {
    padding: var(--space-3) var(--space-3) var(--space-2);
  }

  .folded {
    width: 56px;
    container: folded-list / inline-size;

    .head {
      padding-inline: 0;
    }

    .head .row {
      flex-direction: column;
    }

    .rows {
      padding: 0 var(--space-1);
      scrollbar-width: none;
    }

    .item {
      justify-content: center;
      padding-inline: 0;
    }
  }

  h1 {
    margin-right: auto;
    font-size: var(--title-md);
    line-height: var(--control);
  }

  .rows {
    flex: 1;
    padding: 0 6px;
    overflow: hidden auto;
    overflow-anchor: none;
    contain: strict;
    outline-offset: -2px;

    &:focus-visible:has([aria-selected='true']) {
      outline: none;
    }

    &:focus-visible [aria-selected='true'] {
      outline: 2px solid var(--accent);
      outline-offset: -2px;
    }
  }

  .item {
    padding-block: 5px;
  }

  .eyebrow {
    padding: var(--space-3) var(--space-2) var(--space-1);
  }

  .nothing {
    padding: var(--space-3);
  }

  .detail {
    position: relative;
    flex: 1;
    min-width: 0;
    overflow: auto;
    container: detail / inline-size;
  }
</style>

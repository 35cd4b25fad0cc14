<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { tick, untrack } from 'svelte';
  import { uiWords } from '@shared/text/common';
  import { app } from '@renderer/state';
  import { Dialog, Face, Kbd, language, t } from '@renderer/ui';
  import { holdKeysDuring } from '@renderer/ui/naming';
  import { activeShortcuts } from '@renderer/ui/shortcuts.svelte';
  import { paletteExamples } from '../words';
  import type { Choice } from './choice';
  import { paletteWords as words } from './words';

  type WaitEnd = Choice | undefined | 'closed';

  let { onclose }: { onclose: () => void } = $props();

  const id = $props.id();
  // Read before the dialog opens, since it then silences the keys of the screen below.
  const { here, everywhere } = activeShortcuts();
  const shortcuts = [...here, ...everywhere].filter(({ key }) => key !== 'mod+k');
  let query = $state('');
  let field: HTMLInputElement | undefined = $state();
  /** Null until the GM moves: the first row then leads, even as the index grows. */
  let pointed = $state<string | null>(null);

  /** Enter may come before the names are read, and then waits for them. */
  let entered = $state(false);
  let endWait: ((end: WaitEnd) => void) | undefined;
  // The field must be there at once, or the first letters would reach the screen below as its keys.
  let results = $state.raw<typeof import('./results')>();
  void import('./results').then((loaded) => (results = loaded));

  const finder = $derived(results?.finder);
  const choices = $derived(results?.choicesFor(query, shortcuts) ?? []);
  const place = $derived(
    Math.max(
      0,
      choices.findIndex((choice) => choice.id === pointed),
    ),
  );

  $effect(() => {
    const followed = [app.campaign, app.openings, language()] as const;
    const feeding = finder;
    untrack(() => feeding?.follow(...followed));
    return () => feeding?.pause();
  });

  $effect(() => {
    const sure = choices[place] && !choices[place].guessed;
    if (!entered || !(sure ? finder?.hasNames : finder?.ready)) return;
    entered = false;
    endWait?.(choices[place]);
  });

  $effect(() => () => endWait?.('closed'));

  /** What is typed during the wait is not part of the query: it may be the name of what Enter makes. */
  async function enter(other: boolean): Promise<boolean> {
    entered = true;
    const choice = await new Promise<WaitEnd>((resolve) => (endWait = resolve));
    if (choice === 'closed') return false;
    await pick(choice, other);
    return true;
  }

  async function pick(choice: Choice | undefined, other: boolean): Promise<void> {
    if (!choice?.run) return;
    onclose();
    await tick();
    choice.run(other);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || (!step && event.key !== 'Enter')) return;
    event.preventDefault();
    if (!step) return void holdKeysDuring(() => enter(event.shiftKey));
    const next = (place + step + choices.length) % choices.length;
    pointed = choices[next]?.id ?? null;
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
  }

  function tryOut(example: string): void {
    query = example;
    pointed = null;
    field?.focus();
  }
</script>

<Dialog bare title={words.label} placement="top" width={640} {onclose}>
  <div class="query row">
    <Search size={18} aria-hidden="true" />
    <input
      class="grow"
      role="combobox"
      spellcheck="false"
      autocomplete="off"
      maxlength="200"
      aria-label={t(words.label)}
      aria-expanded={choices.length > 0}
      aria-controls={id}
      aria-activedescendant={choices.length > 0 ? `${id}-${place}` : undefined}
      placeholder={t(words.placeholder)}
      bind:value={query}
      bind:this={field}
      oninput={() => (pointed = null)}
      {onkeydown}
    />
  </div>
  {#if !query.trim()}
    <div class="examples row wrap small">
      <span class="muted">{t(words.tryThese)}</span>
      {#each paletteExamples[app.campaign.game] as example (example)}
        <button type="button" class="link" onclick={() => tryOut(t(example))}>{t(example)}</button>
      {/each}
    </div>
  {/if}
  <div
    class="choices scroll"
    role="listbox"
    tabindex="-1"
    aria-label={t(words.results)}
    aria-busy={!finder?.ready}
    hidden={choices.length === 0}
    {id}
  >
    <!-- Rows are kept by place: a letter then changes their words, and does not rebuild them. -->
    {#each choices as choice, index (index)}
      <button
        type="button"
        class="item"
        role="option"
        tabindex="-1"
        id="{id}-{index}"
        aria-selected={index === place}
        aria-disabled={!choice.run}
        onclick={({ shiftKey }) => pick(choice, shiftKey)}
      >
        <span class="glyph muted">
          {#if choice.face}<Face {...choice.face} size={26} />{:else}<choice.icon
              size={16}
              aria-hidden="true"
            />{/if}
        </span>
        <span class="grow">
          <span class="name truncate">{t(choice.title)}</span>
          {#if choice.detail}<span class={['muted small', { truncate: choice.run }]}>
              {t(choice.detail)}
            </span>{/if}
        </span>
        {#if choice.key}<Kbd key={choice.key} quiet />{/if}
        {#if choice.sort}<span class="muted small nowrap">{t(choice.sort)}</span>{/if}
      </button>
    {/each}
  </div>
  {#if choices.length === 0 && finder?.ready}<p class="nothing muted" role="status">
      {t(uiWords.noMatch)}
    </p>{/if}
  <div class="foot row muted small">
    <span><Kbd key="arrowup" quiet /> <Kbd key="arrowdown" quiet /> {t(words.choose)}</span>
    <span><Kbd key="enter" quiet /> {t(words.open)}</span>
    {#if app.campaign.game === 'savage_of_legend'}<span>
        <Kbd key="shift+enter" quiet />
        {t(words.glance)}
      </span>{/if}
    {#if !finder?.ready}<span class="push" role="status">{t(words.indexing)}</span>{/if}
  </div>
</Dialog>

<style>
  .query {
    padding: var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--line);
    color: var(--muted);

    &:focus-within {
      border-color: var(--accent);
    }

    input {
      height: 38px;
      padding-inline: var(--space-1);
      border: 0;
      outline: none;
      background: none;
      box-shadow: none;
      font-size: var(--text-lg);
    }
  }

  .examples {
    --gap: var(--space-3);
    padding: var(--space-2) var(--space-4) 0;
  }

  .choices {
    max-height: 420px;
    padding: 6px;
    scroll-padding: 6px;
  }

  .item .grow > span {
    display: block;
  }

  .glyph {
    display: grid;
    flex: 0 0 26px;
    place-items: center;
  }

  .name {
    font-weight: 550;
  }

  .nothing {
    padding: var(--space-4);
  }

  .foot {
    --gap: var(--space-4);
    padding: var(--space-2) var(--space-4);
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
</style>

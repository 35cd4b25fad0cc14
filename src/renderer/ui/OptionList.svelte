<script lang="ts" generics="Value">
  import { uiWords } from '@shared/text/common';
  import Face from './Face.svelte';
  import Kbd from './Kbd.svelte';
  import { t } from './language.svelte';
  import { grouped, matcher, namesFirst, steer } from './options';
  import SearchField from './SearchField.svelte';
  import type { Option, Words } from './types';

  interface Props {
    label: Words;
    options: readonly Option<Value>[];
    onpick: (value: Value) => unknown;
    /** One more option, made from what is typed and listed last. */
    offer?: (query: string) => Option<Value> | null;
  }

  let { label, options, onpick, offer }: Props = $props();

  const MOST_SHOWN = 150;
  const id = $props.id();
  let query = $state('');

  const found = $derived.by(() => {
    if (!query.trim()) return options;
    const matches = matcher(query);
    const kept = options.filter(({ label, hint = '', group = '' }) =>
      matches(`${t(label)} ${t(hint)} ${t(group)}`),
    );
    return namesFirst(kept, query, ({ label }) => t(label));
  });
  const offered = $derived(offer?.(query.trim()));
  const groups = $derived(grouped([...found.slice(0, MOST_SHOWN), ...(offered ? [offered] : [])]));
  const shown = $derived(groups.flatMap(([, members]) => members));
  let active = $derived(shown[0]);

  function pick(option: Option<Value>): void {
    if (!option.disabled) onpick(option.value);
  }

  function onkeydown(event: KeyboardEvent): void {
    steer(event, { id, items: shown, active, onmove: (one) => (active = one), onpick: pick });
  }
</script>

<div class="stack tight">
  <SearchField
    bind:value={query}
    role="combobox"
    aria-expanded="true"
    aria-controls={id}
    aria-activedescendant={active && `${id}-${shown.indexOf(active)}`}
    data-autofocus
    {onkeydown}
  />
  <div class="options scroll" role="listbox" tabindex="-1" aria-label={t(label)} {id}>
    {#each groups as [heading, members] (heading)}
      <div role="group" aria-label={heading || t(label)}>
        {#if heading}<div class="eyebrow" aria-hidden="true">{heading}</div>{/if}
        {#each members as option, place (place)}
          <button
            type="button"
            class="item"
            role="option"
            tabindex="-1"
            id="{id}-{shown.indexOf(option)}"
            aria-selected={option === active}
            disabled={option.disabled}
            onclick={() => pick(option)}
          >
            {#if option.face}<Face {...option.face} size={24} />{:else if option.icon}<option.icon
                size={15}
                aria-hidden="true"
              />{/if}
            <span class="grow">
              {t(option.label)}
              {#if option.hint}<span class="clamp muted small">{t(option.hint)}</span>{/if}
            </span>
            {#if option.key}<Kbd key={option.key} quiet />{/if}
          </button>
        {/each}
      </div>
    {/each}
  </div>
  {#if shown.length === 0}<p class="muted aside">{t(uiWords.noMatch)}</p>{/if}
  {#if found.length > MOST_SHOWN}<p class="muted small aside">
      {t(uiWords.keepTyping(found.length - MOST_SHOWN))}
    </p>{/if}
</div>

<style>
  .options {
    max-height: min(23em, 42vh);
  }

  .eyebrow,
  .aside {
    padding: 6px var(--space-2) 2px;
  }
</style>

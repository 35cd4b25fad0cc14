<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { rulebookOf } from '@shared/document/rulebook';
  import { exchangeWords } from '@shared/features/exchange/words';
  import { compileSheet } from '@shared/rules/character/compile';
  import { sheetTerms } from '@shared/rules/content/words';
  import { uiWords } from '@shared/text/common';
  import { fold, type Text } from '@shared/text/text';
  import { statblockWords } from '@shared/tools/statblock/words';
  import { app, openRef, run } from '@renderer/state';
  import {
    Button,
    Callout,
    flushDrafts,
    language,
    OptionList,
    optionsOf,
    Popover,
    Segmented,
    Switch,
    t,
    TextField,
    toast,
    type Option,
  } from '@renderer/ui';
  import type { PastedCreature } from './creatures';
  import PartList from './PartList.svelte';
  import type { Paste } from './paste.svelte';
  import StatBlock from './StatBlock.svelte';
  import { surveyOf } from './survey.svelte';
  import { pasteWords as words } from './words';

  let { paste, creature }: { paste: Paste; creature: PastedCreature } = $props();

  let view = $state<keyof typeof words.views>('sheet');

  const { index, found, profile, warnings, parts } = $derived(creature);
  const rulebook = $derived(rulebookOf(app.campaign));
  const characters = $derived(app.campaign.characters);
  const names = $derived(new Set(Object.values(characters).map(({ name }) => fold(name))));
  const count = $derived(paste.finding.all.length);
  const survey = surveyOf(() => paste);
  const others = $derived(paste.included.filter((one) => one !== index && survey.counts[one]).length);
  const allClear = $derived(count === 1 || (survey.isFresh && others === 0));

  function options(): Option<number>[] {
    const included = new Set(paste.included);
    return paste.finding.all.map(({ name }, value) => {
      const doubts = survey.counts[value];
      return {
        value,
        label: `${value + 1}. ${survey.isFresh ? paste.creatureAt(value).profile.name : t(name ?? statblockWords.unnamed)}`,
        hint: !included.has(value) ? words.skipped : doubts ? words.toCheck(doubts) : undefined,
      };
    });
  }

  function show(place: number): void {
    void flushDrafts();
    paste.show(place);
  }

  const partDoubted = (warning: Text): PastedCreature['parts'][number] | undefined =>
    parts.find(({ doubts }) => doubts.some(({ en }) => en === warning.en));

  async function keep(): Promise<void> {
    void flushDrafts();
    const ids = await run('exchange.creatures', { profiles: paste.profiles() });
    if (!ids) return;
    toast(exchangeWords.imported(ids.length), { tone: 'success' });
    paste.replace('');
    openRef({ kind: 'character', id: ids[0]! });
  }
</script>

<section class="stack" aria-label={t(words.reading)}>
  <div class="row tight">
    {#if count > 1}
      <Button
        iconOnly
        icon={ChevronLeft}
        key="alt+arrowup"
        label={words.previous}
        data-stepper
        disabled={index === 0}
        onclick={() => show(index - 1)}
      />
      <Popover flush width={320} label={words.place(index, count)} tip={words.creatures}>
        {#snippet children(close)}
          <OptionList
            label={words.creatures}
            options={options()}
            onpick={(place) => {
              close();
              show(place);
            }}
          />
        {/snippet}
      </Popover>
      <Button
        iconOnly
        icon={ChevronRight}
        key="alt+arrowdown"
        label={words.next}
        data-stepper
        disabled={index === count - 1}
        onclick={() => show(index + 1)}
      />
    {:else}
      <h2 class="eyebrow">{t(words.reading)}</h2>
    {/if}
    <Button
      class="push"
      variant="primary"
      key="mod+enter"
      label={exchangeWords.importCreatures(paste.included.length)}
      disabled={paste.included.length === 0}
      onclick={keep}
    />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="stack scroll grow" tabindex="0">
    {#if warnings.length > 0}
      <Callout tone="warning" title={words.toCheck(warnings.length)}>
        <ul class="plain stack tight small scroll">
          {#each warnings as warning, at (at)}
            {const part = $derived(partDoubted(warning))}
            <li>
              {#if part}
                <button type="button" class="link" onclick={() => paste.show(index, part)}>
                  {t(warning)}
                </button>
              {:else}{t(warning)}{/if}
            </li>
          {/each}
        </ul>
      </Callout>
    {:else}
      <Callout tone={others > 0 ? 'info' : 'success'}>
        {t(allClear ? words.allClear : words.oneClear)}
        {others > 0 ? t(words.othersToCheck(others)) : ''}
      </Callout>
    {/if}
    {#if names.has(fold(profile.name))}<Callout tone="info">{t(words.sameName)}</Callout>{/if}
    <div class="card stack">
      {#key index}
        <TextField
          variant="title"
          label={uiWords.name}
          value={profile.name}
          oncommit={(name) => paste.set(index, 'name', name)}
        />
      {/key}
      <div class="row wrap">
        {#if !found.exported}
          <Segmented
            hideLabel
            size="small"
            label={words.view}
            options={optionsOf(words.views)}
            bind:value={view}
          />{/if}
        <span class={{ push: !found.exported }}>
          <Switch
            label={sheetTerms.wildCard}
            checked={profile.wildCard}
            onchange={(on) => paste.set(index, 'wildCard', on)}
          />
        </span>
        {#if count > 1 || paste.included.length === 0}
          <Switch
            label={words.include}
            checked={paste.included.includes(index)}
            onchange={(on) => paste.set(index, 'skipped', !on)}
          />
        {/if}
      </div>
      {#if view === 'parts' && !found.exported}
        <PartList {paste} {creature} />
      {:else}
        <StatBlock
          subject={{ profile, sheet: compileSheet(profile, rulebook), rulebook, language: language() }}
        />
        {#if profile.notes}
          <h3 class="eyebrow apart">{t(uiWords.notes)}</h3>
          <p class="notes muted small">{profile.notes.replaceAll('\n\n', '\n')}</p>
        {/if}
      {/if}
    </div>
  </div>
</section>

<style>
  section {
    min-height: 0;
  }

  ul {
    max-height: 112px;
    margin-top: 2px;
    overflow-wrap: anywhere;
  }

  .link {
    color: inherit;
    text-decoration-style: dotted;
  }

  .apart {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .notes {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>

<script lang="ts">
  import { rulebookOf } from '@shared/document/rulebook';
  import { curseSchema, featIn, featSchema, type Curse, type Feat } from '@shared/rules/content/feat';
  import { wordCurse, wordFeat } from '@shared/rules/content/feat-wording/sentence';
  import { treasureTerms } from '@shared/rules/treasure/words';
  import { uiWords } from '@shared/text/common';
  import {
    galleryThemes,
    type GalleryEntry,
    type GalleryTheme,
    type Holder,
  } from '@shared/tools/gallery/entry';
  import { userOf } from '@shared/tools/gallery/form/field';
  import { galleryCurses, galleryPowers } from '@shared/tools/gallery/gallery';
  import { app } from '@renderer/state';
  import { Button, Dialog, language, matcher, optionsOf, SearchField, Select, t } from '@renderer/ui';
  import { namesFirst, steer } from '@renderer/ui/options';
  import { galleryWords as words } from './words';

  type Props = { holder: Holder; onclose: () => unknown } & (
    | { onpower: (feat: Feat) => unknown; oncurse?: undefined }
    | { oncurse: (curse: Curse) => unknown; onpower?: undefined }
  );

  let { holder, onpower, oncurse, onclose }: Props = $props();

  const id = $props.id();
  let query = $state('');
  let theme = $state<GalleryTheme>();
  let cost = $state<number>();

  const rulebook = $derived(rulebookOf(app.campaign));
  const priced = $derived(userOf(holder) === 'bearer');
  const all = $derived(
    oncurse
      ? galleryCurses(rulebook).map((one) =>
          line(one, t(wordCurse({ ...one, feat: { ...one.feat, text: '' }, liftedBy: '' }, rulebook))),
        )
      : galleryPowers(rulebook).map((one) => line(one, t(wordFeat(one.feat, rulebook, userOf(holder))))),
  );
  const costs = $derived(
    [...new Set(all.map((one) => one.cost))].sort((first, second) => first ** 2 - second ** 2),
  );
  const shown = $derived.by(() => {
    const matches = matcher(query);
    const found = all.filter(
      (one) =>
        (!theme || one.themes.includes(theme)) &&
        (cost === undefined || one.cost === cost) &&
        matches([one.name, one.rule, t(one.feat.text), one.tags].join(' ')),
    );
    const sorted = query.trim() ? namesFirst(found, query, ({ name }) => name) : found;
    return sorted.toSorted((first, second) => Number(second.suited) - Number(first.suited));
  });
  let active = $derived(shown[0]);

  type Line = GalleryEntry & { cost: number; name: string; rule: string; tags: string; suited: boolean };

  function line(entry: GalleryEntry & { cost: number }, rule: string): Line {
    const tags = entry.themes.map((one) => t(galleryThemes[one])).join(' · ');
    return { ...entry, name: t(entry.feat.name), rule, tags, suited: entry.suits.includes(holder) };
  }

  function pick(entry?: Line): void {
    const blank = { id: oncurse ? 'curse' : 'power', trigger: oncurse ? 'always' : 'action' };
    const feat = entry ? featIn(entry.feat, language()) : featSchema.parse(blank);
    if (oncurse) {
      const curse = curseSchema.parse({ ...entry, feat });
      oncurse({ ...curse, liftedBy: t(curse.liftedBy) });
    } else onpower?.(feat);
    onclose();
  }

  function onkeydown(event: KeyboardEvent): void {
    steer(event, { id, items: shown, active, onmove: (one) => (active = one), onpick: pick });
  }
</script>

<Dialog title={oncurse ? words.curses : words.powers} width={900} {onclose}>
  <div class="row">
    <div class="grow">
      <SearchField
        label={words.search}
        role="combobox"
        aria-expanded="true"
        aria-controls={id}
        aria-activedescendant={active && `${id}-${shown.indexOf(active)}`}
        data-autofocus
        bind:value={query}
        {onkeydown}
      />
    </div>
    <Select
      hideLabel
      label={words.theme}
      options={[{ value: undefined, label: words.anyTheme }, ...optionsOf(galleryThemes)]}
      bind:value={theme}
    />
    {#if priced}
      <Select
        hideLabel
        label={words.price}
        options={[
          { value: undefined, label: words.anyPrice },
          ...costs.map((value) => ({ value, label: treasureTerms.points(value) })),
        ]}
        bind:value={cost}
      />
    {/if}
  </div>
  <div
    class="entries scroll"
    role="listbox"
    tabindex="0"
    aria-label={t(oncurse ? words.curses : words.powers)}
    {id}
    {onkeydown}
  >
    {#each shown as entry, place (entry.feat.id)}
      {#if !entry.suited && shown[place - 1]?.suited !== false}
        <div class="eyebrow" aria-hidden="true">{t(words.others)}</div>
      {/if}
      <button
        type="button"
        class="item"
        role="option"
        tabindex="-1"
        id="{id}-{place}"
        aria-selected={entry === active}
        onclick={() => pick(entry)}
      >
        <span class="grow">
          <span class="row baseline">
            <span class="name">{entry.name}</span>
            <span class="muted small grow">{entry.tags}</span>
            {#if priced}<b class="toned nowrap" data-tone="accent">
                {t(treasureTerms.points(entry.cost))}
              </b>{/if}
          </span>
          {entry.rule}
          <i class="muted">{t(entry.feat.text)}</i>
        </span>
      </button>
    {/each}
    {#if shown.length === 0}<p class="muted">{t(uiWords.noMatch)}</p>{/if}
  </div>
  {#snippet footer()}
    <span class="muted grow">{t(words.hint)}</span>
    <Button label={words.blank} onclick={() => pick()} />
  {/snippet}
</Dialog>

<style>
  .entries {
    height: calc(100vh - 240px);
    max-height: 720px;
  }

  .item {
    padding-block: 6px;
    white-space: normal;
  }

  .name {
    font: 600 17px / 1.25 var(--font-title);
  }

  i {
    display: block;
  }

  .eyebrow {
    padding: var(--space-3) var(--space-2) var(--space-1);
  }
</style>

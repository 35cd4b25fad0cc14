<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Skull from '@lucide/svelte/icons/skull';
  import { rulebookOf } from '@shared/document/rulebook';
  import { compileSheet } from '@shared/rules/character/compile';
  import { emblemOf } from '@shared/rules/character/emblem';
  import { habitatNames, type Habitat } from '@shared/rules/content/habitats';
  import { sheetTerms } from '@shared/rules/content/words';
  import { uiWords } from '@shared/text/common';
  import { BESTIARY, creatureProfile } from '@shared/tools/generate/bestiary/bestiary';
  import { CREATURE_KINDS } from '@shared/tools/generate/bestiary/creature';
  import { isCorruptible } from '@shared/tools/generate/horror/corruptible';
  import { corrupted } from '@shared/tools/generate/horror/corruption';
  import { corruptionWords } from '@shared/tools/generate/horror/words';
  import { creatureKindNames, creatureThemeNames } from '@shared/tools/generate/words';
  import { app, freshSeed } from '@renderer/state';
  import {
    Button,
    Chip,
    Face,
    language,
    matcher,
    optionsOf,
    SearchField,
    Select,
    t,
    ToggleChip,
  } from '@renderer/ui';
  import { addAndOpen } from '@renderer/widgets/characters/actions';
  import { byName } from '@renderer/widgets/characters/options';
  import SheetCard from '@renderer/widgets/sheets/SheetCard.svelte';
  import { bestiaryWords as words } from './words';

  let query = $state('');
  let picked = $state<string>();
  let habitat = $state<Habitat | 'lair'>();
  /** The seed of the corruption shown, if any. */
  let taint = $state<number>();

  const places = [
    { value: undefined, label: words.anywhere },
    ...optionsOf({ ...habitatNames, lair: words.lair }),
  ];
  const livesThere = (habitats: Habitat[]): boolean =>
    !habitat || (habitat === 'lair' ? habitats.length === 0 : habitats.includes(habitat));

  const found = $derived.by(() => {
    const matches = matcher(query);
    const sorted = CREATURE_KINDS.flatMap((kind) => byName(BESTIARY.filter((one) => one.kind === kind)));
    return sorted.filter(
      ({ name, kind, themes, habitats }) =>
        livesThere(habitats) &&
        matches(
          [
            name,
            creatureKindNames[kind],
            ...themes.map((theme) => creatureThemeNames[theme]),
            ...habitats.map((one) => habitatNames[one]),
          ]
            .map(t)
            .join(' '),
        ),
    );
  });
  const creature = $derived(found.find(({ id }) => id === picked) ?? found[0]);
  const plain = $derived(creature && creatureProfile(creature, language()));
  const profile = $derived(
    plain && taint !== undefined ? corrupted(plain, taint, language(), rulebookOf(app.campaign)) : plain,
  );
</script>

<div class="bestiary">
  <div class="index stack">
    <h2>{t(words.title)}</h2>
    <SearchField
      bind:value={query}
      label={words.title}
      placeholder={t(uiWords.search)}
      onkeydown={({ key }) => key === 'Enter' && profile && addAndOpen(profile)}
    />
    <Select label={words.habitat} size="small" options={places} bind:value={habitat} />
    <div class="scroll">
      {#each found as one, place (one.id)}
        {#if one.kind !== found[place - 1]?.kind}<h3 class="eyebrow">
            {t(creatureKindNames[one.kind])}
          </h3>{/if}
        <button type="button" class="item" aria-current={one === creature} onclick={() => (picked = one.id)}>
          <Face emblem={emblemOf(creatureProfile(one, language()))} size={22} />
          {t(one.name)}
        </button>
      {:else}
        <p class="muted">{t(uiWords.noMatch)}</p>
      {/each}
    </div>
  </div>
  {#if creature && profile}
    <div class="page">
      <div class="row top">
        <div class="stack tight grow">
          <h2>{profile.name}</h2>
          <div class="row tight wrap">
            <Chip
              tone={profile.wildCard ? 'accent' : 'neutral'}
              label={profile.wildCard ? sheetTerms.wildCard : sheetTerms.extra}
            />
            {#each creature.habitats as one (one)}<Chip label={habitatNames[one]} />{:else}<Chip
                label={words.lair}
              />{/each}
            {#if plain && isCorruptible(plain)}<ToggleChip
                icon={Skull}
                label={corruptionWords.corrupt}
                pressed={taint !== undefined}
                onchange={(on) => (taint = on ? freshSeed() : undefined)}
              />{/if}
          </div>
        </div>
        <Button
          variant="primary"
          icon={Plus}
          label={words.add}
          tip={words.hint}
          key="k"
          onclick={() => addAndOpen(profile)}
        />
      </div>
      <p>{t(creature.summary)} <span class="muted">{t(creature.tactics)}</span></p>
      <SheetCard sheet={compileSheet(profile, rulebookOf(app.campaign))} {profile} />
    </div>
  {/if}
</div>

<style>
  .bestiary {
    display: grid;
    grid-template-columns: 17em minmax(0, 1fr);
    height: 100%;
  }

  .index {
    min-height: 0;
    padding: var(--space-3) var(--space-2) 0 var(--space-3);
    border-right: 1px solid var(--line);
  }

  h3 {
    padding: var(--space-3) var(--space-2) var(--space-1);
  }

  .page {
    min-height: 0;
  }
</style>

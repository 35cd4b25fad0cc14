<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Dices from '@lucide/svelte/icons/dices';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { untrack } from 'svelte';
  import { rulebookOf } from '@shared/document/rulebook';
  import { compileSheet } from '@shared/rules/character/compile';
  import { uiWords } from '@shared/text/common';
  import {
    drawHorror,
    horrorProfiles,
    type HorrorLock,
    type HorrorRecipe,
  } from '@shared/tools/generate/horror';
  import {
    HORROR_LINES,
    HORROR_RANKS,
    horrorLineNames,
    horrorWords as words,
  } from '@shared/tools/generate/horror/words';
  import { app, freshSeed, go } from '@renderer/state';
  import { Button, language, LockButton, makeAndName, Segmented, t, type Words } from '@renderer/ui';
  import { campaignSeen, keepHorror } from '@renderer/widgets/characters/horrors';
  import { generatorWords } from '@renderer/widgets/characters/words';
  import SheetCard from '@renderer/widgets/sheets/SheetCard.svelte';

  const rulebook = $derived(rulebookOf(app.campaign));
  const heroRanks = untrack(() =>
    Object.values(app.campaign.characters)
      .filter(({ role }) => role === 'hero')
      .map((hero) => compileSheet(hero, rulebook).rank),
  );

  let rank = $state(Math.max(1, ...heroRanks));
  let locks = $state.raw<HorrorLock[]>([]);
  /** The last is shown. */
  let recipes = $state.raw<HorrorRecipe[]>([{ seed: freshSeed() }]);

  const drawn = $derived(drawHorror({ ...recipes.at(-1)!, rank, seen: untrack(campaignSeen) }));
  const { horror, minion } = $derived(horrorProfiles(drawn, language()));

  function reroll(): void {
    recipes = [...recipes, { seed: freshSeed(), kept: drawn.keep(locks) }];
  }
</script>

{#snippet lock(part: HorrorLock, label: Words)}
  <LockButton
    {label}
    locked={locks.includes(part)}
    onchange={(locked) => (locks = locked ? [...locks, part] : locks.filter((one) => one !== part))}
  />
{/snippet}

<div class="page">
  <div class="row wrap">
    <h2 class="grow">{t(words.generator)}</h2>
    <Button
      iconOnly
      variant="ghost"
      icon={Undo}
      label={words.previous}
      key="p"
      disabled={recipes.length < 2}
      onclick={() => (recipes = recipes.slice(0, -1))}
    />
    <Button icon={Dices} label={generatorWords.reroll} key="r" onclick={reroll} />
    <Button
      variant="primary"
      icon={Check}
      label={generatorWords.keep(1)}
      key="k"
      onclick={() =>
        makeAndName(
          () => keepHorror(drawn),
          (id) => go({ screen: 'characters', id }),
        )}
    />
  </div>
  <div class="card row loose">
    <Segmented
      label={words.heroesRank}
      options={HORROR_RANKS.map((value) => ({ value, label: String(value) }))}
      bind:value={rank}
    />
    <p class="match grow muted small">{t(words.match)}</p>
  </div>
  <article class="stack" aria-label={horror.name}>
    <div class="row">
      {@render lock('name', uiWords.name)}
      <h2>{horror.name}</h2>
    </div>
    <div class="lines">
      {#each HORROR_LINES as line (line)}
        {@render lock(line, horrorLineNames[line])}
        <span class="eyebrow">{t(horrorLineNames[line])}</span>
        <p>{t(drawn.lines[line])}</p>
      {/each}
    </div>
    <div class="row top">
      {@render lock('powers', words.powers)}
      <div class="stack grow">
        <SheetCard sheet={compileSheet(horror, rulebook)} profile={horror} />
        <h3 class="minions">{minion.name} ×{drawn.minionCount}</h3>
        <SheetCard sheet={compileSheet(minion, rulebook)} profile={minion} />
      </div>
    </div>
  </article>
</div>

<style>
  .match {
    align-self: end;
  }

  .minions {
    margin-top: var(--space-4);
  }

  .lines {
    display: grid;
    grid-template-columns: auto 8em 1fr;
    align-items: center;
    gap: var(--space-1) var(--space-2);
  }
</style>

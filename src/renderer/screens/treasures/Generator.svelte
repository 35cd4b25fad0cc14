<script lang="ts" module>
  import type { DrawnTreasure } from '@shared/tools/generate/treasure/generate';
  import type { TreasurePart } from '@shared/tools/generate/treasure/locks';

  const HISTORY = 20;
  // Draws outlast a visit to another screen, until one is kept.
  let draws = $state.raw<DrawnTreasure[]>([]);
  let locked = $state.raw<TreasurePart[]>([]);
  let meantFor = $state<string | null>(null);
</script>

<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Dices from '@lucide/svelte/icons/dices';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { sheetOf } from '@shared/document/play/sheets';
  import { rulebookOf } from '@shared/document/rulebook';
  import { worldOf } from '@shared/features/world/holdings';
  import { designFrom } from '@shared/rules/content/treasure';
  import { sheetTerms } from '@shared/rules/content/words';
  import { seededDice } from '@shared/rules/dice/dice';
  import { describeBase, describeCurse, describePowers } from '@shared/rules/treasure/describe';
  import { itemPowerWords, treasureTerms as terms } from '@shared/rules/treasure/words';
  import { uiWords } from '@shared/text/common';
  import type { Text } from '@shared/text/text';
  import {
    generateTreasure,
    treasureRun,
    type TreasureRequest,
  } from '@shared/tools/generate/treasure/generate';
  import { SHAPES } from '@shared/tools/generate/treasure/items';
  import { isHeld, rerollPart, rerollUnlocked } from '@shared/tools/generate/treasure/locks';
  import { THEME_IDS, THEMES } from '@shared/tools/generate/treasure/themes';
  import { app, freshSeed } from '@renderer/state';
  import { Button, language, LockButton, Segmented, Select, t, ToggleChip } from '@renderer/ui';
  import { ThingLink, ThingPicker } from '@renderer/widgets/journal';
  import Rung from '@renderer/widgets/treasures/Rung.svelte';
  import { ladderWords, treasureWords } from '@renderer/widgets/treasures/words';
  import { createTreasure } from './creations';
  import { treasureGeneratorWords as words } from './words';

  const dice = seededDice(freshSeed());
  const rulebook = $derived(rulebookOf(app.campaign));
  const seen = treasureRun(worldOf(app.campaign));
  // A draw that leads to somebody who has gone, or to another campaign, is not offered again.
  draws = draws.filter(({ template }) =>
    template.ranks.every(
      ({ source }) => !source || source in app.campaign.characters || source in app.campaign.notes,
    ),
  );
  if (draws.length === 0) draws = [generateTreasure(dice, {}, rulebookOf(app.campaign), seen)];

  const drawn = $derived(draws.at(-1)!);
  const design = $derived(designFrom(drawn.template, language()));
  const curse = $derived(design.curses[0]);
  const ANY = { value: undefined, label: words.any };

  function push(next: DrawnTreasure): void {
    draws = [...draws.slice(-HISTORY), next];
  }

  function reroll(change: TreasureRequest = {}): void {
    const bearer =
      meantFor && app.campaign.characters[meantFor] ? sheetOf(app.campaign, meantFor) : undefined;
    push(rerollUnlocked(dice, drawn, locked, rulebook, seen, { ...drawn.request, bearer, ...change }));
  }

  async function keep(): Promise<void> {
    const { request } = drawn;
    await createTreasure({ design });
    locked = [];
    draws = [generateTreasure(dice, request, rulebookOf(app.campaign), seen)];
  }
</script>

{#snippet lock(part: TreasurePart, label: Text)}
  <LockButton
    {label}
    locked={locked.includes(part)}
    onchange={(on) => (locked = on ? [...locked, part] : locked.filter((other) => other !== part))}
  />
{/snippet}

{#snippet again(part: TreasurePart, label: Text)}
  <Button
    size="small"
    iconOnly
    icon={Dices}
    label={words.rerollPart(label)}
    disabled={isHeld(drawn, part, locked)}
    onclick={() => push(rerollPart(dice, drawn, part, locked, rulebook, seen))}
  />
{/snippet}

{#snippet fact(part: TreasurePart, label: Text, said: string)}
  <dt class="row tight muted small">{@render lock(part, label)}{t(label)}</dt>
  <dd class="row top"><span class="said grow" data-part={part}>{said}</span>{@render again(part, label)}</dd>
{/snippet}

<div class="page">
  <div class="row wrap">
    <h2 class="grow">{t(words.title)}</h2>
    <Button
      iconOnly
      icon={Undo}
      label={words.previous}
      key="p"
      disabled={draws.length < 2}
      onclick={() => (draws = draws.slice(0, -1))}
    />
    <Button icon={Dices} label={words.reroll} key="r" onclick={() => reroll()} />
    <Button variant="primary" icon={Check} label={words.keep} key="k" onclick={keep} />
  </div>
  <div class="card row wrap bottom">
    <Segmented
      label={sheetTerms.rank}
      value={drawn.request.rank}
      options={[ANY, ...[1, 2, 3, 4, 5].map((value) => ({ value, label: String(value) }))]}
      onchange={(rank) => reroll({ rank })}
    />
    <Select
      label={words.kind}
      value={drawn.request.shape}
      options={[ANY, ...SHAPES.map((value) => ({ value, label: words.shapes[value] }))]}
      onchange={(shape) => reroll({ shape })}
    />
    <Select
      label={words.theme}
      value={drawn.request.theme}
      options={[ANY, ...THEME_IDS.map((value) => ({ value, label: THEMES[value].name }))]}
      onchange={(theme) => reroll({ theme })}
    />
    <ThingPicker
      label={words.meantFor}
      kinds={['character']}
      none={words.anybody}
      placeholder={words.anybody}
      value={meantFor}
      onpick={(id) => {
        meantFor = id;
        reroll();
      }}
    />
    <ToggleChip
      label={words.tied}
      tip={words.tiedTip}
      pressed={!drawn.request.untied}
      onchange={(tied) => reroll({ untied: !tied })}
    />
  </div>
  <dl class="card">
    {@render fact('name', uiWords.name, design.name)}
    {@render fact(
      'item',
      treasureWords.base,
      `${t(describeBase(design.base, rulebook))} · ${design.knownAs}`,
    )}
    {@render fact('maker', terms.maker, design.maker)}
    {@render fact('look', terms.look, design.look)}
    {@render fact('plot', terms.legend, design.legend)}
    {@render fact(
      'curse',
      curse?.secret === false ? terms.drawback : terms.curse,
      t(curse ? describeCurse(curse, rulebook) : words.uncursed),
    )}
  </dl>
  <ol class="plain">
    {#each design.ranks as { question, answer, lead, source, deed, powers }, index (index)}
      {const knowledge = $derived(words.atRank(terms.keyKnowledge, index + 1))}
      {const gains = $derived(words.atRank(ladderWords.powers, index + 1))}
      <Rung figure={index + 1} aria-label={t(terms.rank(index + 1))}>
        <div class="card rank">
          <div class="row top">
            {@render lock(`knowledge${index + 1}`, knowledge)}
            <div class="grow stack tight">
              <h3>{question}</h3>
              <p>{answer}</p>
              <p class="small">
                <b class="muted">{t(terms.lead)} ·</b>
                {lead}
                {#if source}<ThingLink id={source} />{/if}
              </p>
              {#if deed}<p class="small">
                  <b class="muted">{t(deed.waivesKarma ? terms.freeDeed : terms.deed)} ·</b>
                  {deed.text}
                </p>{/if}
            </div>
            {@render again(`knowledge${index + 1}`, knowledge)}
          </div>
          <div class="powers row top">
            {#if powers.length > 0}{@render lock(`powers${index + 1}`, gains)}{/if}
            <ul class="plain grow stack tight">
              {#each describePowers(powers, rulebook) as { text, cost }, place (place)}
                <li>
                  {t(text)}
                  <span class="toned small nowrap" data-tone="accent">{t(terms.points(cost))}</span>
                </li>
              {:else}
                <li class="muted">{t(itemPowerWords.saved)}</li>
              {/each}
            </ul>
            {#if powers.length > 0}{@render again(`powers${index + 1}`, gains)}{/if}
          </div>
        </div>
      </Rung>
    {/each}
  </ol>
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: start;
    gap: var(--space-1) var(--space-4);
  }

  [data-part='name'] {
    font: 600 22px / 1.2 var(--font-title);
  }

  [data-part='plot'] {
    font: italic 16px / 1.3 var(--font-title);
  }

  .said {
    align-self: center;
  }

  .rank {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 44%;
    gap: var(--space-2);
  }

  .powers {
    padding-left: var(--space-3);
    border-left: 1px solid var(--line);
  }
</style>

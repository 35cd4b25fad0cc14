<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import {
    proposeCircle,
    proposeEncounter,
    proposeNumbers,
    scalable,
    type Brief,
    type Proposal,
  } from '@shared/features/encounters/balance';
  import { lineupOf, missingSide } from '@shared/features/encounters/lineup';
  import { sheetTerms } from '@shared/rules/content/words';
  import { uiWords } from '@shared/text/common';
  import { DIFFICULTIES, forecastOf, verdictOf, type Difficulty } from '@shared/tools/forecast/forecast';
  import { forecastWords, verdictNames } from '@shared/tools/forecast/words';
  import { CREATURE_THEMES, type CreatureTheme } from '@shared/tools/generate/bestiary/creature';
  import { creatureThemeNames } from '@shared/tools/generate/words';
  import { app, run } from '@renderer/state';
  import { Button, Callout, Chip, Dialog, language, percent, Segmented, Select, t } from '@renderer/ui';
  import { cancellable } from '@renderer/widgets/forecast/cancellable';
  import { VERDICT_TONES } from '@renderer/widgets/forecast/tones';
  import { balanceWords as words } from './words';
  import type { WorkerPool } from '@renderer/widgets/forecast/worker-pool';

  interface Props extends Pick<Brief, 'encounter' | 'start' | 'seed'> {
    pool: WorkerPool;
    onclose: () => void;
  }

  let { pool, encounter, start, seed, onclose }: Props = $props();

  type Means = keyof typeof words.meansNames;

  let difficulty = $state<Difficulty>('fair');
  let chosen = $state<Means>();
  let theme = $state<CreatureTheme>('road');
  let draws = $state(0);
  let proposal = $state.raw<Proposal>();
  let failed = $state(false);

  const roster = $derived(app.campaign.encounters[encounter]?.roster ?? []);
  const noHeroes = $derived(missingSide(lineupOf(app.campaign, encounter, start)) === 'heroes');
  const hasExtras = $derived(scalable(app.campaign, roster).length > 0);
  const offered = $derived<Means[]>([...(hasExtras ? (['numbers'] as const) : []), 'circle', 'encounter']);
  const means = $derived(
    chosen ?? (hasExtras ? 'numbers' : roster.some(({ side }) => side === 'foes') ? 'circle' : 'encounter'),
  );

  $effect(() => {
    proposal = undefined;
    failed = false;
    if (noHeroes) return;
    return cancellable(
      async (signal) => {
        const brief: Brief = {
          campaign: app.campaign,
          encounter,
          start,
          difficulty,
          seed: seed + draws,
          judge: async (lineup, runs) => forecastOf(lineup, await pool.play({ lineup, seed, signal }, runs)),
        };
        if (means === 'encounter') proposal = await proposeEncounter(brief, theme, language());
        else
          proposal = await (means === 'numbers' ? proposeNumbers(brief) : proposeCircle(brief, language()));
      },
      () => (failed = true),
    );
  });

  function accept(): void {
    if (!proposal?.change) return;
    void run('encounter.enlist', proposal.change);
    onclose();
  }
</script>

<Dialog title={words.title} width={560} placement="top" {onclose} onsubmit={accept}>
  <div class="stack">
    <Segmented
      label={words.difficulty}
      hint={words.aim(DIFFICULTIES[difficulty])}
      options={(Object.keys(DIFFICULTIES) as Difficulty[]).map((value) => ({
        value,
        label: verdictNames[value],
      }))}
      bind:value={difficulty}
    />
    <Segmented
      label={words.means}
      hint={words.meansHints[means]}
      options={offered.map((value) => ({ value, label: words.meansNames[value] }))}
      value={means}
      onchange={(value) => (chosen = value)}
    />
    {#if means === 'encounter'}
      <Select
        label={words.theme}
        options={CREATURE_THEMES.map((value) => ({ value, label: creatureThemeNames[value] }))}
        bind:value={theme}
      />
    {/if}
    <div class="proposal card stack tight" role="status" aria-label={t(words.proposal)}>
      {#if noHeroes}
        <p class="muted">{t(forecastWords.missing.heroes)}</p>
      {:else if failed}
        <Callout tone="danger" title={forecastWords.failed} />
      {:else if proposal}
        {const verdict = $derived(verdictOf(proposal))}
        <div class="row">
          <h3 class="eyebrow grow">{t(words.proposal)}</h3>
          <span>{t(forecastWords.win)} <b>{percent(proposal.heroesWin)}</b></span>
          <span>{t(forecastWords.death)} <b>{percent(proposal.anyDead)}</b></span>
          <Chip tone={VERDICT_TONES[verdict]} label={verdictNames[verdict]} />
        </div>
        <ul class="plain stack tight">
          {#each proposal.foes as { name, count, formerCount, circle, wildCard }, index (index)}
            <li class="row">
              <b class="count">{count} ×</b>
              <span class="truncate">{name}</span>
              {#if wildCard}<Chip tone="accent" label={sheetTerms.wildCard} />{/if}
              {#if circle}<Chip label={words.circle(circle)} />{/if}
              {#if formerCount && formerCount !== count}
                <span class="muted small nowrap">{t(words.formerly(formerCount))}</span>
              {/if}
            </li>
          {/each}
        </ul>
        {#if verdict !== difficulty}
          <Callout tone="warning">{t(words.nearest)}</Callout>
        {:else if !proposal.change}
          <Callout tone="success">{t(words.unchanged)}</Callout>
        {/if}
      {:else}
        <p class="muted">{t(words.searching)}</p>
      {/if}
    </div>
  </div>
  {#snippet footer()}
    <Button variant="ghost" label={uiWords.cancel} onclick={onclose} />
    {#if means !== 'numbers'}
      <Button icon={Dices} label={words.another} key="r" onclick={() => draws++} />
    {/if}
    <Button type="submit" variant="primary" label={words.accept} key="enter" disabled={!proposal?.change} />
  {/snippet}
</Dialog>

<style>
  .proposal {
    min-height: 124px;
  }

  .count {
    min-width: 2.6em;
    text-align: right;
  }
</style>

<script lang="ts">
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus';
  import Dices from '@lucide/svelte/icons/dices';
  import { onDestroy, untrack, type ComponentProps } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { withNames } from '@shared/document/prose/links';
  import { eveningOf } from '@shared/features/evenings/draft/evening';
  import {
    balanceFights,
    FORECAST_SEED,
    remembering,
    type Fights,
  } from '@shared/features/evenings/draft/fights';
  import {
    heldBy,
    outlineEvening,
    rerolledSeeds,
    seedsFrom,
    type Outline,
  } from '@shared/features/evenings/draft/outline';
  import { livingHeroes, type EveningWish } from '@shared/features/evenings/draft/wishes';
  import { draftWords } from '@shared/features/evenings/draft/words';
  import { isClimax, planPassages, writeScene } from '@shared/features/evenings/draft/writing';
  import { sessionWords } from '@shared/features/sessions/words';
  import { forecastOf, type Stakes } from '@shared/tools/forecast/forecast';
  import { forecastWords, verdictNames } from '@shared/tools/forecast/words';
  import { PARTS, type EveningPart } from '@shared/tools/generate/evening/story';
  import { genreNames, castRoleNames, ROLES } from '@shared/tools/generate/evening/words';
  import { app, freshSeed, go, run } from '@renderer/state';
  import { Button, Callout, Chip, Dialog, language, Meter, NumberField, percent, t } from '@renderer/ui';
  import { cancellable } from '@renderer/widgets/forecast/cancellable';
  import { WorkerPool } from '@renderer/widgets/forecast/worker-pool';
  import { PREPARING } from '@renderer/widgets/sessions/playing';
  import { SCENE_LOOKS } from '../scene-kinds';
  import Part from './Part.svelte';
  import Wishes from './Wishes.svelte';
  import { eveningWords as words } from './words';

  let { into, onclose }: { into: string | null; onclose: () => unknown } = $props();

  const SEEDS = 1_000_000;
  // The draft is of the campaign as it was when the dialog opened.
  const campaign = untrack(() => app.campaign);
  const pool = new WorkerPool();
  const judged = new Map<string, Stakes>();
  const locks = new SvelteSet<EveningPart>();
  const first = freshSeed() % SEEDS;

  let wish = $state.raw<EveningWish>({
    language: language(),
    length: 'usual',
    difficulty: 'fair',
    genre: null,
    place: null,
    villain: null,
    lead: null,
  });
  let seed = $state(first);
  let seeds = $state.raw(seedsFrom(first));
  let balanced = $state.raw<{ outline: Outline; fights: Fights }>();
  let progress = $state(0);
  let failed = $state(false);

  const outline = $derived(outlineEvening(campaign, wish, seeds));
  // A new outline is drawn before its fights are, and those of the last one do not fit its scenes.
  const fights = $derived(balanced?.outline === outline ? balanced.fights : undefined);
  const { tale, shape, cast, town } = $derived(outline);
  const passages = $derived(planPassages(outline));
  const missed = $derived(
    tale.scenes.some(
      ({ part }, index) =>
        fights && isClimax(outline, index) && fights.get(part)?.verdict !== wish.difficulty,
    ),
  );

  $effect(() => {
    const wanted = outline;
    [failed, progress] = [false, 0];
    return cancellable(
      async (signal) => {
        const judge = remembering(
          async (lineup, runs) =>
            forecastOf(lineup, await pool.play({ lineup, seed: FORECAST_SEED, signal }, runs)),
          judged,
        );
        const found = await balanceFights(campaign, wanted, judge, (share) => {
          if (!signal.aborted) progress = share;
        });
        if (!signal.aborted) balanced = { outline: wanted, fights: found };
      },
      () => (failed = true),
    );
  });
  onDestroy(() => pool.dismiss());

  function unheld(): EveningPart[] {
    const held = heldBy([...locks]);
    return PARTS.filter((part) => !held.has(part));
  }

  function drawFrom(typed: number): void {
    const fresh = seedsFrom((seed = typed));
    seeds = { ...seeds, ...Object.fromEntries(unheld().map((part) => [part, fresh[part]])) };
  }

  function controls(part: EveningPart): Pick<ComponentProps<typeof Part>, 'locked' | 'onlock' | 'onreroll'> {
    return {
      // Drawing again what a locked part rests on would change that part.
      locked: !unheld().includes(part),
      onlock(on) {
        if (on) locks.add(part);
        else for (const one of [...locks]) if (heldBy([one]).has(part)) locks.delete(one);
      },
      onreroll: () => (seeds = rerolledSeeds(campaign, outline, part, freshSeed())),
    };
  }

  async function keep(): Promise<void> {
    if (!fights) return;
    const input = { evening: eveningOf(campaign, outline, fights), into };
    onclose();
    const id = await run('evening.keep', input);
    if (id) go({ screen: 'sessions', id, view: PREPARING });
  }
</script>

<Dialog title={words.invent} width={1120} {onclose}>
  <div class="columns">
    <div class="stack scroll">
      <Wishes {campaign} {wish} onchange={(change) => (wish = { ...wish, ...change })} />
      <NumberField label={words.seed} size="small" min={0} max={SEEDS - 1} value={seed} onchange={drawFrom} />
      {#if livingHeroes(campaign).length === 0}<p class="muted small">{t(draftWords.standIns)}</p>{/if}
    </div>
    <div class="draft stack scroll">
      <h2>{withNames(t(tale.title))}</h2>
      {#if failed}<Callout tone="danger">{t(words.failed)}</Callout>{/if}
      {#if missed}<Callout>{t(words.missed)}</Callout>{/if}
      <Part title={words.story} {...controls('story')}>
        {t(shape.outline.name)}
        <Chip label={genreNames[shape.outline.genre]} />
      </Part>
      <Part title={draftWords.hook} source={passages.hook} {...controls('hook')} />
      <Part title={draftWords.truth} source={passages.truth} {...controls('truth')} />
      {#each ROLES as role (role)}
        <Part title={castRoleNames[role]} settled={cast[role].id === wish.villain} {...controls(role)}>
          {cast[role].name}
          {#if !(cast[role].id in campaign.characters)}<Chip label={words.fresh} />{/if}
        </Part>
      {/each}
      <Part title={words.place} settled={wish.place !== null} {...controls('place')}>
        {town.name}
        {#if !(town.id in campaign.notes)}<Chip label={words.fresh} />{/if}
      </Part>
      {#if passages.stakes}<Part
          title={draftWords.stakes}
          source={passages.stakes}
          {...controls('stakes')}
        />{/if}
      {#each tale.scenes as { part, name, beat }, index (part)}
        {const fight = $derived(fights?.get(part))}
        <Part
          title="{index + 1}. {withNames(t(name))}"
          source={writeScene(outline, index, fight)}
          {...controls(part)}
        >
          <Chip {...SCENE_LOOKS[beat.kind]} />
          {#if fight}<Chip
              tip={forecastWords.noMap}
              label={words.odds(
                t(verdictNames[fight.verdict]),
                percent(fight.heroesWin),
                percent(fight.anyDead),
              )}
            />
            {const { leader, troop, count } = $derived(fight)}
            <span class="muted small">
              {t(
                sessionWords.facing([
                  ...(leader ? [{ name: leader.name, count: 1 }] : []),
                  ...(count > 0 ? [{ name: troop.name, count }] : []),
                ]),
              )}
            </span>{/if}
        </Part>
      {/each}
      <Part title={draftWords.reward} source={passages.reward} {...controls('reward')} />
    </div>
  </div>
  {#snippet footer()}
    <div class="progress">
      {#if !fights && !failed}
        <Meter label={words.balancing} value={progress} max={1} figure={percent(progress)} />
      {/if}
    </div>
    <Button
      icon={Dices}
      key="r"
      data-autofocus
      label={words.again}
      tip={words.againTip}
      onclick={() => drawFrom(freshSeed() % SEEDS)}
    />
    <Button
      variant="primary"
      icon={BookmarkPlus}
      key="k"
      label={words.keep}
      disabled={!fights}
      onclick={keep}
    />
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    grid-template-columns: 280px minmax(0, 1fr);
    gap: var(--space-4);
    height: calc(100vh - 200px);

    > div {
      padding: 2px;
    }

    > .draft {
      padding-right: var(--space-3);
    }

    > div > :global(*) {
      flex-shrink: 0;
    }
  }

  .progress {
    width: 280px;
    margin-right: auto;
  }
</style>

<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Check from '@lucide/svelte/icons/check';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Character } from '@shared/document/schema';
  import type { Ledger } from '@shared/rules/character/ledger-schema';
  import type { Remark, CreationStep } from '@shared/rules/character/legality';
  import type { Sheet } from '@shared/rules/character/sheet';
  import type { Rulebook } from '@shared/rules/content/rulebook';
  import { go } from '@renderer/state';
  import { Button, t } from '@renderer/ui';
  import { pageWords } from '@renderer/widgets/characters/words';
  import Totals from '@renderer/widgets/sheets/Totals.svelte';
  import Possessions from '../gear/Possessions.svelte';
  import Remarks from '../Remarks.svelte';
  import Story from '../Story.svelte';
  import { builderWords as words, gearWords } from '../words';
  import Budget from './Budget.svelte';
  import DisciplineStep from './DisciplineStep.svelte';
  import EdgesStep from './EdgesStep.svelte';
  import RaceStep from './RaceStep.svelte';
  import { Shopping } from './shopping';
  import TraitShop from './TraitShop.svelte';

  interface Props {
    character: Character;
    sheet: Sheet;
    rulebook: Rulebook;
    ledger: Ledger;
    remarks: Remark[];
    step?: string;
  }

  let { character, sheet, rulebook, ledger, remarks, step: asked }: Props = $props();

  const STEPS = ['race', 'traits', 'discipline', 'edges', 'gear', 'history'] as const;
  let body: HTMLElement | undefined = $state();

  const step = $derived(STEPS.find((one) => one === asked) ?? 'race');
  const next = $derived(STEPS[STEPS.indexOf(step) + 1]);
  const shop = $derived(new Shopping(character, ledger, 1, rulebook));
  /** The rules ask nothing of these steps, so an empty one is not yet done. */
  const untouched = $derived<Partial<Record<CreationStep, boolean>>>({
    edges:
      ledger.hindrances.length === 0 &&
      !ledger.purchases.some(({ advance }) => advance.what === 'edge' || advance.what === 'talent'),
    gear: character.possessions.length === 0,
    history: !character.persona.history,
  });
  const open = (view: string): void =>
    go({ screen: 'characters', id: character.id, view }, { replace: true });

  $effect(() => {
    if (step) body?.closest('.page')?.scrollTo(0, 0);
  });
</script>

<div class="builder" bind:this={body}>
  <div class="stack loose">
    {#if step === 'race'}
      <RaceStep {shop} />
    {:else if step === 'traits'}
      <TraitShop {shop} />
    {:else if step === 'discipline'}
      <DisciplineStep {shop} {character} {sheet} />
    {:else if step === 'edges'}
      <EdgesStep {shop} />
    {:else if step === 'gear'}
      <Possessions {character} {sheet} {rulebook} />
    {:else}
      <Story {character} />
    {/if}
    <div class="row wrap spread">
      <Totals {sheet} />
      <Button
        variant="primary"
        icon={ArrowRight}
        label={next ? words.next : words.done}
        onclick={() => open(next ? `build/${next}` : 'sheet')}
      />
    </div>
  </div>
  <aside class="stack">
    <nav aria-label={t(words.stepList)}>
      {#each STEPS as one, place (one)}
        {const own = $derived(remarks.filter((remark) => remark.step === one))}
        <button
          type="button"
          class="item"
          aria-current={one === step ? 'step' : undefined}
          onclick={() => open(`build/${one}`)}
        >
          <span class="muted">{place + 1}</span>
          <span class="grow truncate">{t(words.steps[one])}</span>
          {#if own.some(({ level }) => level === 'fault')}
            <span class="toned row" data-tone="danger">
              <TriangleAlert size={14} role="img" aria-label={t(pageWords.faults(own.length))} />
            </span>
          {:else if own.length > 0}
            <span class="chip" data-tone="neutral" role="img" aria-label={t(pageWords.todos(own.length))}>
              {own.length}
            </span>
          {:else if !untouched[one]}
            <span class="toned row" data-tone="success"><Check size={14} aria-hidden="true" /></span>
          {/if}
        </button>
      {/each}
    </nav>
    <div class="card">
      <Budget
        points={shop.account.points}
        more={[step === 'gear' ? [gearWords.silver, character.silver] : [words.freeSteps, shop.freeSteps]]}
      />
    </div>
    <Remarks id={character.id} remarks={remarks.filter((remark) => remark.step !== 'advancement')} />
  </aside>
</div>

<style>
  .builder {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 15em;
    align-items: start;
    gap: var(--space-4);
  }

  aside {
    position: sticky;
    top: 0;
  }

  .item[aria-current] {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>

<script lang="ts">
  import type { Prompt } from '@shared/rules/combat/prompt';
  import type { PromptView } from '@shared/rules/combat/view';
  import { facesShown } from '@shared/rules/dice/trait';
  import { signed, withMinus } from '@shared/text/text';
  import { Die, Explained, t } from '@renderer/ui';
  import { attackWords } from '../words';

  /** A roll's dice and arithmetic: what will be rolled, or each attempt made. */
  let { prompt, toughness }: { prompt: Prompt; toughness: PromptView['toughness'] } = $props();
</script>

{#snippet aced(faces: number, total: number, wild: boolean, dropped: boolean)}
  {#each facesShown(total, faces) as value, index (index)}<Die
      die={{ faces }}
      {value}
      {wild}
      {dropped}
    />{/each}
{/snippet}

{#snippet added(value: number)}
  {#if value !== 0 || prompt.parts.length > 0}<b>
      <Explained value={signed(value)} parts={prompt.parts} />
    </b>{/if}
  {#if prompt.kind === 'damage' && prompt.factor > 1}<b>× {prompt.factor}</b>{/if}
{/snippet}

{#snippet against()}
  <span class="muted">{t(attackWords.against)}</span>
  <b>
    {#if prompt.kind === 'roll'}{prompt.target}{:else if toughness}<Explained
        value={toughness.total}
        parts={toughness.parts}
      />{/if}
  </b>
{/snippet}

{#if prompt.attempts.length === 0}
  <div class="row tight wrap">
    {#if prompt.kind === 'roll'}
      {#each { length: prompt.count }, index (index)}<Die die={prompt.test.die} />{/each}
      {#if prompt.test.wildDie}<Die die={{ faces: prompt.test.wildDie }} wild />{/if}
      {@render added(prompt.test.modifier)}
    {:else}
      {#each prompt.dice as faces, index (index)}<Die die={{ faces }} />{/each}
      {@render added(prompt.bonus)}
    {/if}
    {@render against()}
  </div>
{:else if prompt.kind === 'roll'}
  {#each prompt.attempts as rolls, attempt (attempt)}
    {#each rolls as { traitDie, wildDie, total }, index (index)}
      {const lost = $derived(attempt !== prompt.kept)}
      <div class={['row tight wrap', { lost }]}>
        {#if traitDie !== null}
          {@render aced(prompt.test.die.faces, traitDie, false, lost || (wildDie ?? 0) > traitDie)}
          {#if wildDie !== null}{@render aced(
              prompt.test.wildDie ?? 6,
              wildDie,
              true,
              lost || wildDie <= traitDie,
            )}{/if}
          {@render added(total - Math.max(traitDie, wildDie ?? 0))} =
        {/if}
        <span class="total">{withMinus(total)}</span>
        {#if !lost}{@render against()}{/if}
      </div>
    {/each}
  {/each}
{:else}
  {#each prompt.attempts as { shown, total }, attempt (attempt)}
    {const lost = $derived(attempt !== prompt.kept)}
    <div class={['row tight wrap', { lost }]}>
      {#each shown as rolled, index (index)}{@render aced(
          prompt.dice[index] ?? 6,
          rolled,
          false,
          lost,
        )}{/each}
      {#if shown.length > 0}{@render added(prompt.bonus)} ={/if}
      <span class="total">{withMinus(total)}</span>
      {#if !lost}{@render against()}{/if}
    </div>
  {/each}
{/if}

<style>
  .total {
    font-size: var(--title-md);
    font-weight: 700;
  }

  .lost .total {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>

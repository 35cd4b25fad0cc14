<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import { rulebookOf } from '@shared/document/rulebook';
  import type { Feat } from '@shared/rules/content/feat';
  import type { ItemPower, ItemRank } from '@shared/rules/content/treasure';
  import type { BudgetLine } from '@shared/rules/treasure/budget';
  import type { Treasure } from '@shared/rules/treasure/schema';
  import { featIdsOf, holderOf, repricedPower, withFreshId } from '@shared/tools/gallery/design';
  import { app, Lazy, run } from '@renderer/state';
  import { Button, Chip, Picker, t } from '@renderer/ui';
  import { powerEditorWords } from '@renderer/widgets/power-editor/words';
  import { ladderWords as words } from '@renderer/widgets/treasures/words';
  import { rankPowerWords } from './design-words';
  import FeatRow from './FeatRow.svelte';
  import { powerChoices } from './power-choices';
  import PowerRow from './PowerRow.svelte';

  let {
    treasure,
    rank,
    index,
    budget,
  }: { treasure: Treasure; rank: ItemRank; index: number; budget: BudgetLine } = $props();

  /** The power just added, whose editor opens by itself. */
  let fresh = $state(-1);
  let list = $state<HTMLElement>();
  let choosing = $state(false);

  const { left } = $derived(budget);
  const last = $derived(index === treasure.ranks.length - 1);

  async function add(power: ItemPower): Promise<void> {
    fresh = rank.powers.length;
    await run('treasure.addPower', { id: treasure.id, key: rank.key, power });
    await tick();
    fresh = -1;
  }

  async function addFeat(chosen: Feat): Promise<void> {
    const feat = withFreshId(chosen, featIdsOf(treasure));
    await add(repricedPower({ type: 'feat', cost: 0, feat }, treasure, index, rulebookOf(app.campaign)));
    list?.lastElementChild?.querySelector('button')?.focus();
  }
</script>

<div class="powers stack tight" bind:this={list}>
  <div class="head row wrap">
    <h4>{t(words.powers)}</h4>
    {#if left < 0}
      <Chip tone="danger" label={words.over(-left)} tip={words.rule} />
    {:else if left > 0}
      <Chip tone="info" label={last ? words.unspent(left) : words.carried(left)} tip={words.rule} />
    {:else}
      <Chip
        tone="success"
        label={words.spent(budget.spent, Math.max(0, budget.available))}
        tip={words.rule}
      />
    {/if}
    <span class="push"></span>
    <Picker
      size="small"
      variant="ghost"
      width={400}
      icon={BookOpen}
      label={rankPowerWords.fromTable}
      options={() => powerChoices(treasure, rulebookOf(app.campaign))}
      onpick={add}
    />
    <Button
      size="small"
      icon={Plus}
      label={powerEditorWords.add}
      key={last ? 'p' : undefined}
      onclick={() => (choosing = true)}
    />
  </div>
  {#each rank.powers as power, place (`${place} ${power.type === 'feat' ? power.feat.id : ''}`)}
    {#if power.type === 'feat'}
      <FeatRow {treasure} {power} rung={index} index={place} />
    {:else}
      <PowerRow {treasure} {power} key={rank.key} index={place} fresh={place === fresh} />
    {/if}
  {/each}
</div>

{#if choosing}
  <Lazy
    load={() => import('@renderer/widgets/power-editor/GalleryDialog.svelte')}
    props={{ holder: holderOf(treasure), onpower: addFeat, onclose: () => (choosing = false) }}
  />
{/if}

<style>
  .powers {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .head {
    min-height: var(--control-small);
  }
</style>

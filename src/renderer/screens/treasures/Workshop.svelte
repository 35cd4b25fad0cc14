<script lang="ts">
  import { wordDate } from '@shared/document/calendar';
  import { MOST_RANKS } from '@shared/rules/content/treasure';
  import { itemRank, type Treasure } from '@shared/rules/treasure/schema';
  import { app, run } from '@renderer/state';
  import { Button, Callout, Section, Segmented, t } from '@renderer/ui';
  import EnchantingForm from './EnchantingForm.svelte';
  import EnchantingOdds from './EnchantingOdds.svelte';
  import { workshopWords as words } from './words';

  let { treasure }: { treasure: Treasure } = $props();

  const { id, ranks, work } = $derived(treasure);
  const levels = $derived([
    { value: 0, label: words.ordinary },
    ...ranks.map((_, index) => ({ value: index + 1, label: String(index + 1) })),
  ]);
</script>

<Segmented
  label={words.enchantedTo}
  hint={words.enchantedHint}
  value={itemRank(treasure)}
  options={levels}
  onchange={(rank) =>
    run('treasure.edit', { id, change: { enchantedTo: rank > 0 && rank === ranks.length ? null : rank } })}
/>
{#if work}
  {const enchanter = $derived(app.campaign.characters[work.enchanter])}
  {const early = $derived(app.campaign.clock.minutes < work.readyAt)}
  <div class="grid fit" style:--column="320px">
    <Section card title={words.underWay(enchanter?.name ?? '?', work.rank)}>
      <p>{t(early ? words.readyOn(wordDate(app.campaign.clock, work.readyAt)) : words.ready)}</p>
      {#if enchanter}<EnchantingOdds enchantment={work} />{/if}
      <div class="row">
        <Button
          variant={early ? 'secondary' : 'primary'}
          label={early ? words.rollEarly : words.rollNow}
          disabled={!enchanter}
          onclick={() => run('treasure.finishWork', { id, override: early })}
        />
        <Button variant="ghost" label={words.abandon} onclick={() => run('treasure.abandonWork', { id })} />
      </div>
    </Section>
  </div>
{:else if itemRank(treasure) < MOST_RANKS}
  <EnchantingForm {treasure} />
{:else}
  <Callout>{t(words.atSummit)}</Callout>
{/if}

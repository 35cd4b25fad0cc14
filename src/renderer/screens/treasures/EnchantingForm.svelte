<script lang="ts">
  import { heroesOf } from '@shared/document/play/muster';
  import { sheetOf } from '@shared/document/play/sheets';
  import { MOST_RANKS } from '@shared/rules/content/treasure';
  import { canEnchant, enchantingObstacles, hasForgeage } from '@shared/rules/treasure/enchanting';
  import { itemRank, type Enchantment, type Treasure } from '@shared/rules/treasure/schema';
  import { enchantingWords } from '@shared/rules/treasure/words';
  import { signed } from '@shared/text/text';
  import { app, run } from '@renderer/state';
  import { Button, Segmented, Switch, t, type Option } from '@renderer/ui';
  import { ThingPicker } from '@renderer/widgets/journal';
  import Obstacles from '@renderer/widgets/treasures/Obstacles.svelte';
  import { threadWords } from '@renderer/widgets/treasures/words';
  import EnchantingOdds from './EnchantingOdds.svelte';
  import { workshopWords as words } from './words';

  let { treasure }: { treasure: Treasure } = $props();

  let chosen = $state<string | null>(null);
  let form = $state({
    method: 'alchemy' as Enchantment['method'],
    rank: 0,
    forge: true,
    greatDeeds: 0,
    materials: 0,
    ownWork: false,
    longRitual: false,
  });

  const enchanter = $derived.by(() => {
    const near = [treasure.bearer ?? '', ...heroesOf(app.campaign)].filter(
      (id) => app.campaign.characters[id],
    );
    if (chosen && app.campaign.characters[chosen]) return chosen;
    return near.find((id) => canEnchant(sheetOf(app.campaign, id))) ?? near[0] ?? null;
  });
  const sheet = $derived(enchanter === null ? null : sheetOf(app.campaign, enchanter));
  const smith = $derived(sheet !== null && form.method === 'alchemy' && hasForgeage(sheet));
  const rank = $derived(Math.max(form.rank, itemRank(treasure) + 1));
  const enchantment = $derived(
    enchanter === null ? null : { ...form, enchanter, rank, forge: smith && form.forge },
  );

  const steps = (from: number, to: number, label: (value: number) => string): Option<number>[] =>
    Array.from({ length: to - from + 1 }, (_, index) => ({
      value: from + index,
      label: label(from + index),
    }));
  const bonus = (value: number): string => (value ? signed(value) : '0');
</script>

<div class="grid fit top" style:--column="340px">
  <div class="card stack loose">
    <ThingPicker
      label={words.enchanter}
      kinds={['character']}
      filter={({ role }) => role !== 'template'}
      value={enchanter}
      onpick={(id) => (chosen = id)}
    />
    <Segmented
      label={words.method}
      hint={form.method === 'alchemy' ? words.alchemyHint : words.deedHint}
      bind:value={form.method}
      options={(['alchemy', 'deed'] as const).map((value) => ({ value, label: words[value] }))}
    />
    {#if smith}<Switch label={words.forge} hint={words.forgeHint} bind:checked={form.forge} />{/if}
    <div class="row wrap loose">
      <Segmented
        label={enchantingWords.greatDeeds}
        bind:value={form.greatDeeds}
        options={steps(0, 4, bonus)}
      />
      <Segmented label={enchantingWords.materials} bind:value={form.materials} options={steps(0, 2, bonus)} />
    </div>
    <div class="stack">
      <Switch label={enchantingWords.ownWork} bind:checked={form.ownWork} />
      <Switch label={enchantingWords.longRitual} bind:checked={form.longRitual} />
    </div>
  </div>
  <div class="card stack loose">
    <Segmented
      label={threadWords.aim}
      value={rank}
      options={steps(itemRank(treasure) + 1, MOST_RANKS, String)}
      onchange={(aim) => (form.rank = aim)}
    />
    {#if enchantment && sheet}
      {const obstacles = $derived(enchantingObstacles(treasure, sheet, enchantment))}
      {const override = $derived(obstacles.length > 0)}
      <EnchantingOdds {enchantment} />
      <Obstacles {obstacles} />
      <Button
        variant={override ? 'secondary' : 'primary'}
        label={override ? words.anyway : form.method === 'alchemy' ? words.begin : words.rollNow}
        onclick={() => run('treasure.enchant', { id: treasure.id, enchantment, override })}
      />
    {:else}
      <p class="muted">{t(words.noEnchanter)}</p>
    {/if}
  </div>
</div>

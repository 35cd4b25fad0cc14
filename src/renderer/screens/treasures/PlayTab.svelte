<script lang="ts">
  import { tieOf, type Treasure } from '@shared/rules/treasure/schema';
  import { app } from '@renderer/state';
  import { Callout, Section, t } from '@renderer/ui';
  import ThreadControl from '@renderer/widgets/treasures/ThreadControl.svelte';
  import { discoveryWords as words, threadWords } from '@renderer/widgets/treasures/words';
  import DiscoveryGrid from './DiscoveryGrid.svelte';
  import Study from './Study.svelte';

  let { treasure }: { treasure: Treasure } = $props();

  const characters = $derived(app.campaign.characters);
  const bearer = $derived(characters[treasure.bearer ?? '']);
  const weavers = $derived(
    [
      ...new Set([
        bearer?.id ?? '',
        ...Object.keys(treasure.ties).filter((id) => tieOf(treasure, id).thread > 0),
      ]),
    ].flatMap((id) => characters[id] ?? []),
  );
</script>

{#if treasure.ranks.length === 0}
  <Callout>{t(words.noRank)}</Callout>
{:else}
  {#if !bearer}<Callout>{t(words.noBearer)}</Callout>{/if}
  <div class="grid fit" style:--column="320px">
    {#if bearer}{#key bearer.id}<Study {treasure} bearer={bearer.id} />{/key}{/if}
    {#each weavers as { id, name } (id)}
      <Section card title={threadWords.of(name)}><ThreadControl {treasure} character={id} /></Section>
    {/each}
  </div>
  <DiscoveryGrid {treasure} />
{/if}

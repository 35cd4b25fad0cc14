<script lang="ts">
  import Coins from '@lucide/svelte/icons/coins';
  import type { Encounter, Summary } from '@shared/rules/combat/schema';
  import { Button, Chip } from '@renderer/ui';
  import LootShare from './LootShare.svelte';
  import { lootWords } from './words';

  let { encounter, summary }: { encounter: Encounter; summary: Summary } = $props();

  const { loot } = $derived(encounter);
  let sharing = $state(false);
</script>

{#if summary.lootShared}
  <Chip tone="success" label={lootWords.shared} />
{:else if loot.silver + loot.items.length + loot.treasures.length > 0}
  <Button
    variant="primary"
    icon={Coins}
    label={lootWords.share}
    key="shift+l"
    onclick={() => (sharing = true)}
  />
{/if}
{#if sharing}<LootShare encounter={encounter.id} {loot} onclose={() => (sharing = false)} />{/if}

<script lang="ts">
  import { sessionWords } from '@shared/features/sessions/words';
  import type { Encounter } from '@shared/rules/combat/schema';
  import { openRef, SCREEN_ICONS } from '@renderer/state';
  import { Button } from '@renderer/ui';
  import LootButton from '@renderer/widgets/encounters/loot/LootButton.svelte';
  import { playWords as words } from '../words';

  let { encounter, onfight }: { encounter: Encounter; onfight: () => unknown } = $props();
</script>

{#if encounter.summary && !encounter.fight}
  <LootButton {encounter} summary={encounter.summary} />
  <Button label={words.fightOver} onclick={() => openRef({ kind: 'encounter', id: encounter.id })} />
{:else}
  <Button
    variant="primary"
    icon={SCREEN_ICONS.encounters}
    label={encounter.fight ? sessionWords.resumeFight : sessionWords.fight}
    key="f"
    onclick={onfight}
  />
{/if}

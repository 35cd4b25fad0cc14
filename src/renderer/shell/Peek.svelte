<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import type { Ref } from '@shared/document/things';
  import { kindNames } from '@shared/document/words';
  import Lazy from '@renderer/state/Lazy.svelte';
  import { openRef } from '@renderer/state/navigation.svelte';
  import { app } from '@renderer/state/state.svelte';
  import { appWords } from '@renderer/state/words';
  import { Button, Drawer } from '@renderer/ui';
  import { ownName } from '@renderer/widgets/situations/own-name';

  let { ref }: { ref: Ref } = $props();
</script>

<Drawer
  title={(ref.kind === 'encounter' && ownName(app.campaign.encounters[ref.id])) || kindNames[ref.kind]}
  width={ref.kind === 'rule' ? 520 : ref.kind === 'encounter' ? 920 : 760}
  onclose={() => (app.peeked = null)}
>
  {#snippet actions()}
    <Button variant="ghost" icon={Maximize} label={appWords.openInFull} onclick={() => openRef(ref)} />
  {/snippet}
  {#key ref.id}
    {#if ref.kind === 'rule'}
      <Lazy load={() => import('@renderer/screens/rules/RulePeek.svelte')} props={{ id: ref.id }} />
    {:else if ref.kind === 'encounter'}
      <Lazy
        load={() => import('@renderer/widgets/situations/SituationPanel.svelte')}
        props={{ encounter: ref.id }}
      />
    {:else}
      <Lazy load={() => import('@renderer/screens/characters/CharacterPeek.svelte')} props={{ id: ref.id }} />
    {/if}
  {/key}
</Drawer>

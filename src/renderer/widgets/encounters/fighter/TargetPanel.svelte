<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { purposeNames } from '@shared/rules/combat/words/combat';
  import { run } from '@renderer/state';
  import { Button } from '@renderer/ui';
  import AuraChips from '@renderer/widgets/powers/AuraChips.svelte';
  import type { Spotlight } from '../spotlight.svelte';
  import { actionWords, effectFormWords } from '../words';
  import ActionPicker from './ActionPicker.svelte';
  import { conditionActions } from './actions';
  import Features from './Features.svelte';
  import FighterCard from './FighterCard.svelte';
  import { groupActionsOf } from './group-actions';

  let { spot }: { spot: Spotlight } = $props();

  const { targets, encounter } = $derived(spot);
  const group = $derived(targets[0]?.group);
  const line = $derived(spot.order.find((one) => one.group === group));
</script>

<FighterCard {spot} fighters={targets} icon={Crosshair} />
{#if encounter && group}<AuraChips {encounter} rules={spot.rules} fighter={targets[0]!} />{/if}
<Features sheet={targets[0]!.sheet} sections={['abilities']} />
<div class="row tight wrap">
  <Button size="small" label={purposeNames.damage} key="d" onclick={() => spot.open('damage', targets)} />
  <Button size="small" label={effectFormWords.title} key="e" onclick={() => spot.open('effect', targets)} />
  <ActionPicker
    label={actionWords.manage}
    key="shift+m"
    actions={() => [...groupActionsOf(spot, targets), ...conditionActions(spot, targets)]}
  />
  {#if encounter && group && line?.state === 'expected'}
    <Button
      size="small"
      label={actionWords.callIn}
      onclick={() => run('fight.group', { encounter, group: group.id, change: { arrives: 1 } })}
    />
  {:else if encounter && group && (line?.state === 'hold' || (line?.state === 'due' && group.joker))}
    <Button
      size="small"
      label={actionWords.act}
      tip={actionWords.actNow}
      key="shift+n"
      onclick={() => run('fight.act', { encounter, group: group.id })}
    />
    {#if !group.joker && spot.acting}
      <Button
        size="small"
        label={actionWords.interruptShort}
        tip={actionWords.interrupt}
        key="shift+i"
        onclick={() => run('fight.act', { encounter, group: group.id, when: 'interrupt' })}
      />
    {/if}
  {/if}
</div>

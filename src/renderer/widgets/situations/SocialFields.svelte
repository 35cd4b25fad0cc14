<script lang="ts">
  import { CAMPS, type SocialConflict } from '@shared/rules/situations/schema';
  import { speakerOf } from '@shared/rules/situations/social';
  import { NumberField } from '@renderer/ui';
  import { editPlan, type PanelProps } from './editing';
  import LeadField from './LeadField.svelte';
  import { socialWords as words, taskWords } from './words';

  let { part }: { part: PanelProps<SocialConflict> } = $props();

  const { plan } = $derived(part.progress);
</script>

<div class="row wrap bottom">
  {#each CAMPS as side (side)}
    <LeadField {part} {side} label={words.speakers[side]} lead={speakerOf(part.rules, plan, side)?.name} />
  {/each}
  <NumberField
    size="small"
    label={taskWords.rounds}
    min={1}
    max={9}
    value={plan.rounds}
    onchange={(rounds) => editPlan(part, { rounds })}
  />
</div>

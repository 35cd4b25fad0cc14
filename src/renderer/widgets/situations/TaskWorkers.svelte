<script lang="ts">
  import { castOf } from '@shared/features/situations/cast';
  import { castId } from '@shared/rules/situations/progress';
  import type { DramaticTask } from '@shared/rules/situations/schema';
  import { workersOn } from '@shared/rules/situations/task';
  import { Field, ToggleChip } from '@renderer/ui';
  import { editPlan, toggled, type PanelProps } from './editing';
  import LeadField from './LeadField.svelte';
  import { taskWords as words } from './words';

  let { part }: { part: PanelProps<DramaticTask> } = $props();

  const { plan } = $derived(part.progress);
  const { lead } = $derived(workersOn(part.rules, plan));
  const others = $derived(castOf(part, 'heroes').filter((one) => one !== lead));
</script>

<div class="row wrap top">
  <LeadField {part} side="heroes" label={words.lead} lead={lead?.name} />
  {#if others.length > 0}
    <Field label={words.helpers}>
      <div class="row tight wrap">
        {#each others as one (one.id)}
          <ToggleChip
            label={one.name}
            pressed={plan.helpers.includes(castId(one))}
            onchange={(helps) => editPlan(part, { helpers: toggled(plan.helpers, castId(one), helps) })}
          />
        {/each}
      </div>
    </Field>
  {/if}
</div>

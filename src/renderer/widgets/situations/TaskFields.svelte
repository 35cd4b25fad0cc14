<script lang="ts">
  import { TRAITS } from '@shared/rules/content/traits';
  import { traitNames } from '@shared/rules/content/words';
  import type { DramaticTask } from '@shared/rules/situations/schema';
  import { NumberField, Select } from '@renderer/ui';
  import { editPlan, type PanelProps } from './editing';
  import TaskWorkers from './TaskWorkers.svelte';
  import { taskWords as words } from './words';

  let { part }: { part: PanelProps<DramaticTask> } = $props();

  const { plan } = $derived(part.progress);
</script>

<div class="row wrap bottom">
  <Select
    size="small"
    label={words.trait}
    value={plan.trait}
    options={TRAITS.map((value) => ({ value, label: traitNames[value] }))}
    onchange={(trait) => editPlan(part, { trait })}
  />
  <NumberField
    size="small"
    signed
    label={words.modifier}
    min={-20}
    max={20}
    value={plan.modifier}
    onchange={(modifier) => editPlan(part, { modifier })}
  />
  <NumberField
    size="small"
    label={words.successes}
    min={1}
    max={20}
    value={plan.successes}
    onchange={(successes) => editPlan(part, { successes })}
  />
  <NumberField
    size="small"
    label={words.rounds}
    min={1}
    max={20}
    value={plan.rounds}
    onchange={(rounds) => editPlan(part, { rounds })}
  />
</div>
<TaskWorkers {part} />

<script lang="ts">
  import { castOf } from '@shared/features/situations/cast';
  import type { Fighter } from '@shared/rules/combat/context';
  import { castId } from '@shared/rules/situations/progress';
  import type { Camp } from '@shared/rules/situations/schema';
  import { joined } from '@shared/text/text';
  import { Select, type Words } from '@renderer/ui';
  import { editPlan, type PanelProps } from './editing';
  import { situationWords as words } from './words';

  /** `lead` is who the rules take for it now. */
  let { part, side, label, lead }: { part: PanelProps; side: Camp; label: Words; lead: Words | undefined } =
    $props();

  const { leads } = $derived(part.progress.plan);
  const cast = $derived(castOf(part, side));
  const value = $derived(cast.some((one) => castId(one) === leads[side]) ? leads[side] : null);
  const nameOf = ({ group, name }: Fighter): string => group?.profile?.name ?? name;
</script>

<Select
  {label}
  size="small"
  class="lead"
  {value}
  options={[
    { value: null, label: lead && !value ? joined([lead, words.byDefault], ' ') : words.ablest },
    ...cast.map((one) => ({ value: castId(one), label: nameOf(one) })),
  ]}
  onchange={(id) => editPlan(part, { leads: { ...leads, [side]: id } })}
/>

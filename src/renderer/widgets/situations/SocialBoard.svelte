<script lang="ts">
  import { CAMPS, type Camp, type SocialConflict } from '@shared/rules/situations/schema';
  import { exchangesOf, MERIT, pointsOfSide, speakerOf } from '@shared/rules/situations/social';
  import { campNames, stepWords } from '@shared/rules/situations/words';
  import { joined, signed } from '@shared/text/text';
  import { Chip, Segmented } from '@renderer/ui';
  import { SIDE_TONES } from '@renderer/widgets/encounters/sides';
  import type { PanelProps } from './editing';
  import LeadField from './LeadField.svelte';
  import { socialWords as words } from './words';

  interface Props {
    part: PanelProps<SocialConflict>;
    merits: Record<Camp, number>;
    onmerit: (side: Camp, merit: number) => void;
  }

  let { part, merits, onmerit }: Props = $props();

  const { rules, progress } = $derived(part);
  const options = words.merits.map((label, index) => ({ label, value: (index - 1) * MERIT }));
</script>

{#each CAMPS as side (side)}
  <div class="card row loose wrap bottom" data-tone={SIDE_TONES[side]}>
    <strong class="title toned">{pointsOfSide(progress, side)}</strong>
    <LeadField
      {part}
      {side}
      label={words.speakers[side]}
      lead={speakerOf(rules, progress.plan, side)?.name}
    />
    <Segmented
      size="small"
      label={words.merit}
      value={merits[side]}
      {options}
      onchange={(merit) => onmerit(side, merit)}
    />
  </div>
{/each}
<div class="row tight wrap">
  {#each exchangesOf(progress) as margin, index (index)}
    {const side = $derived(margin > 0 ? 'heroes' : 'foes')}
    <Chip
      tone={margin === 0 ? 'neutral' : SIDE_TONES[side]}
      label={joined(
        [
          stepWords.round(index + 1),
          margin === 0 ? words.even : joined([campNames[side], signed(Math.abs(margin))], ' '),
        ],
        ' · ',
      )}
    />
  {/each}
</div>

<style>
  strong {
    min-width: 1.2em;
    font-size: 2.4em;
    line-height: 1;
    text-align: center;
  }
</style>

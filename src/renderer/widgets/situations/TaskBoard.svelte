<script lang="ts">
  import { faceOf } from '@shared/rules/combat/cards';
  import { traitNames } from '@shared/rules/content/words';
  import { deedsOf } from '@shared/rules/situations/progress';
  import type { DramaticTask } from '@shared/rules/situations/schema';
  import { successesSoFar } from '@shared/rules/situations/task';
  import { joined, signed } from '@shared/text/text';
  import { Meter, PlayingCard } from '@renderer/ui';
  import type { PanelProps } from './editing';
  import TaskWorkers from './TaskWorkers.svelte';
  import { taskWords as words } from './words';

  let { part }: { part: PanelProps<DramaticTask> } = $props();

  const { rules, progress } = $derived(part);
  const { trait, modifier, successes, rounds } = $derived(progress.plan);
  const made = $derived(successesSoFar(progress));
  const held = $derived(rules.fight!.groups.find(({ card }) => card !== null)?.card ?? null);
</script>

<Meter
  label={joined([words.successes, joined([traitNames[trait], signed(modifier)], ' ')], ' · ')}
  tone="success"
  value={Math.min(made, successes)}
  max={successes}
  figure="{made} / {successes}"
/>
<ol class="plain row wrap">
  {#each { length: rounds }, index (index)}
    {const [attempt] = $derived(deedsOf(progress, 'attempt', { round: index + 1 }))}
    <li>
      <PlayingCard
        card={faceOf(attempt?.cards?.[0] ?? (rules.fight!.round === index + 1 ? held : null))}
        height={68}
      />
      <strong class={attempt?.value ? 'toned' : 'muted'} data-tone="success">
        {attempt ? signed(attempt.value) : '·'}
      </strong>
    </li>
  {/each}
</ol>
<TaskWorkers {part} />

<style>
  li {
    display: grid;
    justify-items: center;
  }
</style>

<script lang="ts">
  import type { Fighter } from '@shared/rules/combat/context';
  import { hazardNames, injuryNames, purposeNames } from '@shared/rules/combat/words/combat';
  import { run } from '@renderer/state';
  import { NumberField, Segmented, Select, Switch, optionsOf } from '@renderer/ui';
  import { idsOf, type Ordeal, type Spotlight } from '../spotlight.svelte';
  import { actionWords, effectFormWords, harmWords as words } from '../words';
  import FighterDialog from './FighterDialog.svelte';

  let { spot, fighters, kind }: { spot: Spotlight; fighters: Fighter[]; kind: Ordeal } = $props();

  const TITLES = {
    fear: purposeNames.fear,
    fall: purposeNames.fall,
    hazard: words.hazard,
    injury: actionWords.injuries,
  };
  let modifier = $state(0);
  let gruesome = $state(false);
  let metres = $state(6);
  let water = $state(false);
  let hazard = $state<keyof typeof hazardNames>('poison');
  let injury = $state<keyof typeof injuryNames>('arm');
  let lasts = $state<keyof typeof words.lasts>('healed');

  function apply(): unknown {
    const all = { encounter: spot.encounter, fighters: idsOf(fighters) };
    if (kind === 'fear') return run('roll.fear', { ...all, modifier, gruesome });
    if (kind === 'fall') return run('roll.fall', { ...all, metres, water });
    if (kind === 'hazard') return run('roll.hazard', { ...all, hazard, modifier });
    return run('fighter.injure', { ...all, kind: injury, lasts });
  }
</script>

<FighterDialog {spot} {fighters} title={TITLES[kind]} submit={words.apply} onsubmit={apply}>
  {#if kind === 'fall'}
    <NumberField label={words.metres} min={1} max={9999} bind:value={metres} />
    <Switch label={words.water} bind:checked={water} />
  {:else if kind === 'injury'}
    <Select label={actionWords.injuries} options={optionsOf(injuryNames)} bind:value={injury} />
    <Segmented label={effectFormWords.lasts} options={optionsOf(words.lasts)} bind:value={lasts} />
  {:else}
    {#if kind === 'hazard'}<Select
        label={words.hazard}
        options={optionsOf(hazardNames)}
        bind:value={hazard}
      />{/if}
    <NumberField label={words.modifier} signed min={-99} max={99} bind:value={modifier} />
    {#if kind === 'fear'}<Switch label={words.gruesome} bind:checked={gruesome} />{/if}
  {/if}
</FighterDialog>

<script lang="ts">
  import {
    championsOf,
    commanderOf,
    frontOf,
    tokensAtStart,
    tokensLeft,
  } from '@shared/rules/situations/battle';
  import { castId } from '@shared/rules/situations/progress';
  import { CAMPS, type Army, type Battle, type Camp } from '@shared/rules/situations/schema';
  import { campNames, partNames } from '@shared/rules/situations/words';
  import { Chip, Field, NumberField, Pips, t, ToggleChip } from '@renderer/ui';
  import { SIDE_TONES } from '@renderer/widgets/encounters/sides';
  import { editPlan, toggled, type PanelProps } from './editing';
  import FighterState from './FighterState.svelte';
  import LeadField from './LeadField.svelte';
  import { battleWords as words } from './words';

  /** The same board prepares a battle and runs it; once it is joined, only the plan and the people can change. */
  let { part, joined = false }: { part: PanelProps<Battle>; joined?: boolean } = $props();

  const { rules, progress } = $derived(part);
  const { plan } = $derived(progress);
  const front = $derived(frontOf(progress));
  const champions = $derived(championsOf(rules, plan));

  function edit(side: Camp, change: Partial<Army>): unknown {
    return editPlan(part, { armies: { ...plan.armies, [side]: { ...plan.armies[side], ...change } } });
  }
</script>

<div class={joined ? 'stack tight' : 'grid two'}>
  {#each CAMPS as side (side)}
    {const army = $derived(plan.armies[side])}
    <section class="card stack tight" data-tone={SIDE_TONES[side]} aria-label={t(campNames[side])}>
      <div class="row wrap">
        <strong class="toned">{t(campNames[side])}</strong>
        <Pips
          kind="benny"
          label={words.tokens}
          value={tokensLeft(progress, side)}
          max={tokensAtStart(plan, side)}
        />
        {#if front.broke[side] && !front.outcome}<Chip tone="danger" label={words.wavering} />{/if}
      </div>
      <div class="row wrap bottom">
        <LeadField {part} {side} label={words.commander} lead={commanderOf(rules, plan, side)?.name} />
        {#if !joined}
          <NumberField
            size="small"
            label={words.troops}
            min={1}
            max={1_000_000}
            step={50}
            value={army.troops}
            onchange={(troops) => edit(side, { troops })}
          />
          <NumberField
            size="small"
            label={partNames.artillery}
            min={0}
            max={3}
            value={army.artillery}
            onchange={(artillery) => edit(side, { artillery })}
          />
          <NumberField
            size="small"
            label={words.ground}
            min={0}
            max={3}
            value={army.ground}
            onchange={(ground) => edit(side, { ground })}
          />
        {/if}
        <NumberField
          size="small"
          signed
          label={partNames.tactics}
          min={-4}
          max={4}
          value={army.tactics}
          onchange={(tactics) => edit(side, { tactics })}
        />
      </div>
      {#if joined}
        <div class="row wrap">
          {#each rules.fighters.filter(({ group, sheet }) => group!.side === side && sheet.wildCard) as fighter (fighter.id)}
            <FighterState {fighter} />
          {/each}
        </div>
      {:else}
        <div class="row tight wrap">
          {#each ['fearless', 'fortified', 'cornered'] as const as reason (reason)}
            <ToggleChip
              label={partNames[reason]}
              pressed={army[reason]}
              onchange={(holds) => edit(side, { [reason]: holds })}
            />
          {/each}
        </div>
      {/if}
    </section>
  {/each}
</div>
<div class="row wrap bottom">
  {#if champions.length > 0}
    <Field label={words.champions}>
      <div class="row tight wrap">
        {#each champions as one (one.id)}
          <ToggleChip
            label={one.name}
            pressed={!plan.apart.includes(castId(one))}
            onchange={(joins) => editPlan(part, { apart: toggled(plan.apart, castId(one), !joins) })}
          />
        {/each}
      </div>
    </Field>
  {/if}
  <ToggleChip
    tone="magic"
    label={words.aboard}
    tip={words.aboardHint}
    pressed={plan.aboard}
    onchange={(aboard) => editPlan(part, { aboard })}
  />
</div>

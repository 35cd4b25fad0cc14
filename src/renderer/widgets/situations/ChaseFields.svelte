<script lang="ts">
  import { harmsOf, isAtTheHelm, runnerAt, shipOfSide, vesselOf } from '@shared/rules/situations/runners';
  import { CAMPS, type Chase } from '@shared/rules/situations/schema';
  import { SHIP_IDS, SHIPS } from '@shared/rules/situations/ships';
  import { campNames, lengthNames, modeNames, partNames } from '@shared/rules/situations/words';
  import { wordShip } from '@shared/rules/situations/describe';
  import { run } from '@renderer/state';
  import { Button, Chip, optionsOf, Select, t, ToggleChip } from '@renderer/ui';
  import { editPlan, type PanelProps } from './editing';
  import LeadField from './LeadField.svelte';
  import { USUAL_SHIPS } from './starters';
  import { chaseWords as words } from './words';

  let { part }: { part: PanelProps<Chase> } = $props();

  const { plan } = $derived(part.progress);
  const ours = $derived(runnerAt(part.rules, part.progress, 'heroes'));
  const ships = $derived(SHIP_IDS.filter((id) => SHIPS[id].sails === plan.mode));

  function setMode(mode: Chase['mode']): unknown {
    return editPlan(part, mode === 'air' || mode === 'river' ? { mode, ships: USUAL_SHIPS[mode] } : { mode });
  }
</script>

<div class="row wrap bottom">
  <Select
    size="small"
    label={words.mode}
    value={plan.mode}
    options={optionsOf(modeNames)}
    onchange={setMode}
  />
  <Select
    size="small"
    label={words.quarry}
    value={plan.quarry}
    options={optionsOf(campNames)}
    onchange={(quarry) => editPlan(part, { quarry })}
  />
  <Select
    size="small"
    label={words.length}
    value={plan.length}
    options={optionsOf(lengthNames)}
    onchange={(length) => editPlan(part, { length })}
  />
  {#if shipOfSide(plan, 'heroes')}
    <LeadField
      {part}
      side="heroes"
      label={words.pilot}
      lead={ours && isAtTheHelm(ours) ? ours.pilot.name : partNames.crew}
    />
  {/if}
  <ToggleChip
    label={partNames.difficult}
    value={-2}
    pressed={plan.difficult}
    onchange={(difficult) => editPlan(part, { difficult })}
  />
</div>
{#if ships.length > 0}
  <div class="grid two">
    {#each CAMPS as side (side)}
      {const ship = $derived(shipOfSide(plan, side))}
      <div class="stack tight">
        <Select
          size="small"
          label={words.ships[side]}
          value={ship && plan.ships[side]}
          options={[
            { value: null, label: words.noShip },
            ...ships.map((value) => ({ value, label: SHIPS[value].name })),
          ]}
          onchange={(id) => editPlan(part, { ships: { ...plan.ships, [side]: id } })}
        />
        {#if ship}<p class="muted small">{t(wordShip(ship))}</p>{/if}
        {#if side === 'heroes' && part.progress.deeds.length > 0}
          {const {
            wounds,
            crew,
            ship: { crew: full },
          } = $derived(vesselOf(part.progress, side)!)}
          <div class="row tight wrap">
            {#if wounds > 0}<Chip tone="danger" label={words.wounds(wounds)} />{/if}
            {#if crew < full}<Chip tone="warning" label={words.crew(crew, full)} />{/if}
            {#each harmsOf(part.progress, side) as label (label.en)}<Chip tone="warning" {label} />{/each}
            <Button
              size="small"
              label={words.repair}
              onclick={() => run('situation.repair', { ship: plan.ships.heroes! })}
            />
          </div>
        {/if}
      </div>
    {/each}
  </div>
{/if}

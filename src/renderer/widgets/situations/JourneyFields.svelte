<script lang="ts">
  import { habitatNames } from '@shared/rules/content/habitats';
  import { guideOf, habitatOf, kmADay, timesSlowed, travellersOf } from '@shared/rules/situations/journey';
  import { LONGEST_JOURNEY, type Journey } from '@shared/rules/situations/schema';
  import { SHIP_IDS, SHIPS, type ShipId } from '@shared/rules/situations/ships';
  import { mishapNames, modeNames } from '@shared/rules/situations/words';
  import { app, run } from '@renderer/state';
  import { Button, Chip, NumberField, optionsOf, Select, t, ToggleChip } from '@renderer/ui';
  import { editPlan, type PanelProps } from './editing';
  import LeadField from './LeadField.svelte';
  import { chaseWords, journeyWords as words } from './words';

  let { part }: { part: PanelProps<Journey> } = $props();

  type Means = 'foot' | 'mounted' | ShipId;
  const MEANS = [
    { value: 'foot' as Means, label: modeNames.foot },
    { value: 'mounted' as Means, label: modeNames.mounted },
    ...SHIP_IDS.map((value) => ({ value, label: SHIPS[value].name, group: modeNames[SHIPS[value].sails] })),
  ];
  const { plan } = $derived(part.progress);
  const party = $derived(travellersOf(part.rules, part.progress));
  const { hulls } = $derived(app.campaign.table);

  function setMeans(means: Means): unknown {
    return editPlan(part, {
      mounted: means === 'mounted',
      ship: means === 'foot' || means === 'mounted' ? null : means,
    });
  }
</script>

<div class="row wrap bottom">
  <NumberField
    size="small"
    label={words.km}
    min={1}
    max={LONGEST_JOURNEY}
    step={10}
    value={plan.km}
    onchange={(km) => editPlan(part, { km })}
  />
  <Select
    size="small"
    label={words.means}
    value={plan.ship ?? (plan.mounted ? 'mounted' : 'foot')}
    options={MEANS}
    onchange={setMeans}
  />
  <Select
    size="small"
    label={words.terrain}
    disabled={plan.ship !== null}
    value={habitatOf(plan)}
    options={optionsOf(habitatNames)}
    onchange={(terrain) => editPlan(part, { terrain })}
  />
  <LeadField {part} side="heroes" label={words.guide} lead={guideOf(part.rules, plan, party)?.name} />
  <ToggleChip
    label={words.patrolled}
    tip={words.patrolledHint}
    pressed={plan.patrolled}
    onchange={(patrolled) => editPlan(part, { patrolled })}
  />
  <span class="muted small">{t(words.pace(kmADay(plan, party, hulls)))}</span>
  {#if timesSlowed(plan, hulls) > 0}
    <div class="row tight">
      <Chip tone="warning" label={mishapNames.slowed} />
      <Button
        size="small"
        label={chaseWords.repair}
        onclick={() => run('situation.repair', { ship: plan.ship! })}
      />
    </div>
  {/if}
</div>

<script lang="ts">
  import type { Campaign } from '@shared/document/schema';
  import {
    castable,
    leadsToFollow,
    placesOf,
    type EveningWish,
  } from '@shared/features/evenings/draft/wishes';
  import { compareNames } from '@shared/text/text';
  import { DIFFICULTIES, type Difficulty } from '@shared/tools/forecast/forecast';
  import { verdictNames } from '@shared/tools/forecast/words';
  import {
    genreNames,
    GENRES,
    eveningLengthNames,
    LENGTHS,
    castRoleNames,
  } from '@shared/tools/generate/evening/words';
  import { Segmented, Select, type Option } from '@renderer/ui';
  import { eveningWords as words } from './words';

  interface Props {
    campaign: Campaign;
    wish: EveningWish;
    onchange: (change: Partial<EveningWish>) => unknown;
  }

  let { campaign, wish, onchange }: Props = $props();

  const ANY = { value: '', label: words.any };
  const named = $derived([
    { field: 'place', label: words.place, things: placesOf(campaign) },
    { field: 'villain', label: castRoleNames.villain, things: castable(campaign) },
    { field: 'lead', label: words.lead, things: leadsToFollow(campaign) },
  ] as const);

  function optionsFor(things: readonly { id: string; name: string }[]): Option[] {
    const sorted = things.toSorted((one, other) => compareNames(one.name, other.name));
    return [ANY, ...sorted.map(({ id, name }) => ({ value: id, label: name }))];
  }
</script>

<Segmented
  size="small"
  label={words.length}
  value={wish.length}
  options={LENGTHS.map((value) => ({ value, label: eveningLengthNames[value] }))}
  onchange={(length) => onchange({ length })}
/>
<Segmented
  size="small"
  label={words.difficulty}
  value={wish.difficulty}
  options={(Object.keys(DIFFICULTIES) as Difficulty[]).map((value) => ({
    value,
    label: verdictNames[value],
  }))}
  onchange={(difficulty) => onchange({ difficulty })}
/>
<Select
  label={words.genre}
  value={wish.genre ?? ''}
  options={[ANY, ...GENRES.map((value) => ({ value, label: genreNames[value] }))]}
  onchange={(value) => onchange({ genre: GENRES.find((one) => one === value) ?? null })}
/>
{#each named as { field, label, things } (field)}
  {#if things.length > 0}
    <Select
      {label}
      value={wish[field] ?? ''}
      options={optionsFor(things)}
      onchange={(id) => onchange({ [field]: id || null })}
    />
  {/if}
{/each}

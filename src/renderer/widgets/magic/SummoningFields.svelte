<script lang="ts">
  import { POWERS } from '@shared/rules/content/powers';
  import { spiritOf } from '@shared/rules/content/spirits';
  import type { Summoning } from '@shared/rules/magic/schema';
  import { isTainted, KNOWN_NAME, PLACES } from '@shared/rules/magic/summoning';
  import { spiritWords, summoningPartNames } from '@shared/rules/magic/words';
  import { DiePicker, Field, Segmented, t, Tags, ToggleChip } from '@renderer/ui';
  import type { Caster } from './caster';
  import { summonWords } from './words';

  interface Props {
    caster: Caster;
    summoning: Summoning;
    onchange: (summoning: Summoning) => unknown;
  }

  let { caster, summoning, onchange }: Props = $props();

  const kind = $derived(spiritOf(summoning.kind));
  const tainted = $derived(isTainted(caster.world.region));
  const place = $derived(tainted ? 'hostile' : summoning.place);

  function change(changed: Partial<Summoning>): void {
    onchange({ ...summoning, ...changed });
  }
</script>

<div class="row loose wrap bottom">
  {#if summoning.spirit === null}
    <DiePicker
      unskilled
      label={spiritWords.power}
      value={summoning.power}
      onchange={(power) => change({ power: { ...power } })}
    />
  {/if}
  <Segmented
    label={summonWords.ritual}
    value={summoning.ritual}
    options={(['round', 'minute', 'hour'] as const).map((value) => ({ value, label: summonWords[value] }))}
    onchange={(ritual) => change({ ritual })}
  />
</div>
<div class="table">
  <span class="muted">{t(spiritWords.material)}</span>
  <strong>{t(kind.material)}</strong>
  {#each ['favourable', 'hostile'] as const as one (one)}
    <ToggleChip
      label={summoningPartNames[one]}
      value={PLACES[one]}
      tone={one === 'hostile' ? 'danger' : 'success'}
      pressed={place === one}
      disabled={tainted}
      onchange={(on) => change({ place: on ? one : 'neutral' })}
    />
    <span>{t(tainted && one === 'hostile' ? summonWords.tainted : kind[one])}</span>
  {/each}
  <ToggleChip
    label={summoningPartNames.name}
    value={KNOWN_NAME}
    tone="success"
    pressed={summoning.knowsName}
    onchange={(knowsName) => change({ knowsName })}
  />
</div>
<Field label={summonWords.powers}>
  <Tags
    label={summonWords.powers}
    placeholder={summonWords.addPower}
    tags={summoning.powers}
    suggestions={POWERS.map(({ name }) => t(name))}
    onchange={(powers) => change({ powers })}
  />
</Field>

<style>
  .table {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: var(--space-1) var(--space-3);
    place-items: center start;
  }
</style>

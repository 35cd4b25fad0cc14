<script lang="ts">
  import { untrack } from 'svelte';
  import type { EffectModifier } from '@shared/rules/combat/condition';
  import type { Fighter } from '@shared/rules/combat/context';
  import { STANCES } from '@shared/rules/combat/stances';
  import { stanceNames } from '@shared/rules/combat/words/combat';
  import { wordModifiers } from '@shared/rules/content/describe';
  import { amountAt } from '@shared/rules/content/modifier';
  import { uiWords } from '@shared/text/common';
  import { fold } from '@shared/text/text';
  import { run } from '@renderer/state';
  import { keepUnsent } from '@renderer/state/unsent.svelte';
  import { NumberField, Select, t, TextField, ToggleChip, optionsOf } from '@renderer/ui';
  import ModifierEditor from '@renderer/widgets/rules/ModifierEditor.svelte';
  import { idsOf, type Spotlight } from '../spotlight.svelte';
  import { effectFormWords as words, harmWords } from '../words';
  import FighterDialog from './FighterDialog.svelte';

  let { spot, fighters, effect }: { spot: Spotlight; fighters: Fighter[]; effect?: number } = $props();

  const edited = untrack(() => fighters[0]?.condition.effects.find(({ id }) => id === effect));
  const presets = optionsOf(stanceNames);
  let name = $state(edited ? t(edited.name) : '');
  keepUnsent(
    untrack(() => (edited ? `effect ${name}`.slice(0, 60) : 'effect')),
    () => name,
    (kept) => (name = kept),
  );
  let modifiers = $state.raw<EffectModifier[]>(edited?.modifiers ?? []);
  let until = $state<keyof typeof words.lengths>(
    edited ? 'same' : untrack(() => spot.encounter) ? 'turn_end' : 'never',
  );
  let count = $state(1);
  let of = $state<string>();

  const preset = $derived(
    edited ? undefined : presets.find(({ label }) => fold(t(label)) === fold(name))?.value,
  );
  const byTurns = $derived(until === 'turn_start' || until === 'turn_end');

  function apply(): unknown {
    const { encounter } = spot;
    const length =
      until === 'same' ? undefined : until === 'minutes' ? { until, count } : { until, count, of };
    const written = name.trim() || t(words.title);
    if (edited) {
      const renamed = written === t(edited.name) ? undefined : written;
      return run('effect.edit', {
        encounter,
        fighter: fighters[0]!.id,
        effect: edited.id,
        name: renamed,
        modifiers,
        length,
      });
    }
    return run('effect.add', {
      encounter,
      fighters: idsOf(fighters),
      effect: preset ?? { name: written, modifiers },
      length: length!,
      by: spot.actors[0]?.id,
    });
  }
</script>

<FighterDialog {spot} {fighters} title={words.title} submit={harmWords.apply} onsubmit={apply}>
  <TextField label={uiWords.name} placeholder={words.nameHint} autofocus bind:value={name} />
  <div class="row wrap">
    <Select
      label={words.lasts}
      options={optionsOf(words.lengths).filter(({ value }) => edited || value !== 'same')}
      bind:value={until}
    />
    {#if byTurns || until === 'minutes'}<NumberField
        label={words.count}
        min={1}
        max={999}
        bind:value={count}
      />{/if}
    {#if byTurns}
      <Select
        class="grow"
        label={words.whose}
        options={[
          { value: undefined, label: words.bearer },
          ...spot.rules.fighters.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        bind:value={of}
      />
    {/if}
  </div>
  {#if preset}
    <p class="muted">{t(wordModifiers(STANCES[preset].modifiers))}</p>
  {:else}
    <ModifierEditor
      {modifiers}
      perRank={false}
      onchange={(changed) => (modifiers = changed.map((one) => ({ ...one, value: amountAt(one.value, 1) })))}
    />
  {/if}
  {#if !edited}
    <div class="row tight wrap">
      {#each presets as { value, label } (value)}
        <ToggleChip {label} pressed={preset === value} onchange={(on) => (name = on ? t(label) : '')} />
      {/each}
    </div>
  {/if}
</FighterDialog>

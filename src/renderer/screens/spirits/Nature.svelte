<script lang="ts">
  import Ghost from '@lucide/svelte/icons/ghost';
  import { sheetOf } from '@shared/document/play/sheets';
  import { fightOf } from '@shared/document/play/view';
  import { rulebookOf } from '@shared/document/rulebook';
  import type { Character } from '@shared/document/schema';
  import { listedName } from '@shared/features/characters/death';
  import { identityLabel } from '@shared/rules/character/labels';
  import type { Sheet } from '@shared/rules/character/sheet';
  import type { SpiritKind } from '@shared/rules/content/spirits';
  import { TASKS, type SpiritState } from '@shared/rules/magic/schema';
  import { summonableKinds } from '@shared/rules/magic/summoning';
  import { spiritWords } from '@shared/rules/magic/words';
  import { uiWords } from '@shared/text/common';
  import { compareNames, verbatim } from '@shared/text/text';
  import { app, Lazy, run } from '@renderer/state';
  import { DiePicker, Picker, Section, Select, t, TextField, type Option } from '@renderer/ui';
  import { MarkdownField, ThingLink, ThingPicker } from '@renderer/widgets/journal';
  import { casterOf } from '@renderer/widgets/magic/caster';
  import Services from '@renderer/widgets/magic/Services.svelte';
  import Totals from '@renderer/widgets/sheets/Totals.svelte';
  import Binding from './Binding.svelte';
  import Calling from './Calling.svelte';
  import { KIND_OPTIONS } from './kinds';
  import { spiritScreenWords as words } from './words';

  let { character, sheet }: { character: Character; sheet: Sheet } = $props();

  const LINES = [
    ['look', spiritWords.look],
    ['manner', spiritWords.temper],
    ['motive', spiritWords.wish],
  ] as const;
  const { id, persona } = $derived(character);
  const { spirit } = $derived(character.magic);
  const { services } = $derived(character.condition);

  let summoner = $state<string | null>(null);
  const caster = $derived(
    summoner === null ? undefined : casterOf(fightOf(app.campaign, summoner), summoner),
  );

  function edit(change: Partial<SpiritState>): Promise<unknown> {
    return run('spirit.edit', { id, change });
  }

  function isPerson({ role }: Character): boolean {
    return role === 'hero' || role === 'npc';
  }

  function summoners(kind: SpiritKind): Option[] {
    const rulebook = rulebookOf(app.campaign);
    return Object.values(app.campaign.characters)
      .filter(isPerson)
      .map((one) => ({ one, able: summonableKinds(sheetOf(app.campaign, one), rulebook).includes(kind) }))
      .sort(
        (first, second) =>
          Number(second.able) - Number(first.able) || compareNames(first.one.name, second.one.name),
      )
      .map(({ one, able }) => ({
        value: one.id,
        label: listedName(one),
        hint: identityLabel(one, rulebook),
        group: able ? words.able : words.unable,
      }));
  }
</script>

{#if services}
  <div class="card row wrap">
    <span class="muted">{t(words.summonedBy)}</span>
    <ThingLink id={services.summoner} />
    <Services spirit={id} {services} />
  </div>
{/if}

{#if spirit}
  <div class="row loose wrap bottom">
    <Select
      label={spiritWords.kind}
      value={spirit.kind}
      options={KIND_OPTIONS}
      onchange={(kind) => edit({ kind })}
    />
    <DiePicker
      unskilled
      beyond
      label={spiritWords.power}
      value={spirit.power}
      onchange={(power) => edit({ power })}
    />
    <Totals {sheet} />
  </div>
{/if}

<div class="lines">
  {#if spirit}
    <span class="eyebrow">{t(spiritWords.trueName)}</span>
    <TextField
      variant="inline"
      label={spiritWords.trueName}
      placeholder={words.unwritten}
      value={spirit.trueName}
      oncommit={(trueName) => edit({ trueName })}
    />
  {/if}
  {#each LINES as [line, label] (line)}
    <span class="eyebrow">{t(label)}</span>
    <TextField
      variant="inline"
      rows={1}
      placeholder={words.unwritten}
      {label}
      value={t(persona[line])}
      oncommit={(words) => run('character.persona', { id, change: { [line]: verbatim(words) } })}
    />
  {/each}
  {#if spirit}
    {#each TASKS as task (task)}
      <span class="eyebrow">{t(spiritWords[task])}</span>
      <TextField
        variant="inline"
        rows={1}
        placeholder={words.unwritten}
        label={spiritWords[task]}
        value={t(spirit.tasks[task])}
        oncommit={(written) => edit({ tasks: { ...spirit.tasks, [task]: verbatim(written) } })}
      />
    {/each}
  {/if}
</div>

{#if spirit}
  <Binding {id} binding={spirit.binding} />
  <Section title={words.calling}>
    {#snippet actions()}
      <Picker
        size="small"
        variant="primary"
        icon={Ghost}
        label={words.callAgain}
        options={() => summoners(spirit.kind)}
        onpick={(picked) => (summoner = picked)}
      />
    {/snippet}
    <Calling kind={spirit.kind} power={spirit.power} />
    <div class="row tight wrap">
      <span class="eyebrow">{t(words.knownBy)}</span>
      {#each spirit.knownBy as knower (knower)}
        <ThingLink
          id={knower}
          onremove={() => edit({ knownBy: spirit.knownBy.filter((one) => one !== knower) })}
        />
      {/each}
      <ThingPicker
        size="small"
        variant="ghost"
        label={words.addKnower}
        kinds={['character']}
        filter={(one) => isPerson(one) && !spirit.knownBy.includes(one.id)}
        onpick={(knower) => knower && edit({ knownBy: [...spirit.knownBy, knower] })}
      />
    </div>
  </Section>
{/if}

<Section title={uiWords.notes}>
  <MarkdownField
    label={uiWords.notes}
    value={character.notes}
    oncommit={(notes) => run('character.edit', { id, change: { notes } })}
  />
</Section>

{#if caster}
  <Lazy
    load={() => import('@renderer/widgets/magic/SummonDialog.svelte')}
    props={{ caster, spirit: id, onclose: () => (summoner = null) }}
  />
{/if}

<style>
  .lines {
    display: grid;
    grid-template-columns: 7.4em 1fr;
    align-items: baseline;
    gap: 0 var(--space-2);
  }
</style>

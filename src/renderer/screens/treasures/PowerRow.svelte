<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { rulebookOf } from '@shared/document/rulebook';
  import { TRAITS } from '@shared/rules/content/traits';
  import type { ItemPower } from '@shared/rules/content/treasure';
  import { traitNames } from '@shared/rules/content/words';
  import { powerCost, misfitOf } from '@shared/rules/treasure/budget';
  import { customEffects, describePower } from '@shared/rules/treasure/describe';
  import type { Treasure } from '@shared/rules/treasure/schema';
  import { powerNames, treasureTerms } from '@shared/rules/treasure/words';
  import { uiWords } from '@shared/text/common';
  import { app, run } from '@renderer/state';
  import { Menu, Picker, t, TextField, Tooltip, type MenuItem } from '@renderer/ui';
  import { ladderWords as words } from '@renderer/widgets/treasures/words';
  import CustomPowerDialog from './CustomPowerDialog.svelte';
  import { placingActions } from './placing';
  import { misfitWords, powerNotes } from './words';

  interface Props {
    treasure: Treasure;
    power: Exclude<ItemPower, { type: 'feat' }>;
    key: number;
    index: number;
    fresh: boolean;
  }

  let { treasure, power, key, index, fresh }: Props = $props();

  // svelte-ignore state_referenced_locally
  let editing = $state(fresh);

  const at = $derived({ id: treasure.id, key, index });
  const rulebook = $derived(rulebookOf(app.campaign));
  const label = $derived(describePower(power, rulebook));
  const misfit = $derived(misfitOf(power, treasure, rulebook));
  const entry = $derived(power.type === 'edge' ? rulebook[power.section].get(power.id) : undefined);
  const choices = $derived.by(() => {
    if (entry?.choice === 'trait') return TRAITS.map((value) => ({ value, label: traitNames[value] }));
    const weapons =
      entry?.choice === 'weapon' ? [...rulebook.gear.values()].filter(({ weapon }) => weapon) : [];
    return weapons.map(({ id, name }) => ({ value: id, label: name }));
  });
  const actions = $derived<MenuItem[]>([
    ...(power.type === 'custom' ? [{ label: uiWords.edit, icon: Pencil, run: () => (editing = true) }] : []),
    ...placingActions(treasure, at),
  ]);

  const change = (changed: ItemPower): Promise<unknown> =>
    run('treasure.editPower', { ...at, power: changed });
</script>

<div class="power row top">
  <span class="cost nowrap">{t(treasureTerms.points(powerCost(power)))}</span>
  <div class="what grow stack tight">
    {#if power.type === 'knowledge'}
      <TextField
        label={powerNames.knowledge}
        autofocus={fresh}
        value={power.text}
        oncommit={(text) => change({ type: 'knowledge', text })}
      />
    {:else if power.type === 'custom'}
      <button type="button" class="link" onclick={() => (editing = true)}>
        {power.text.trim() || t(powerNames.custom)}
      </button>
      {#each customEffects(power) as effect, line (line)}<span class="toned small" data-tone="magic">
          {t(effect)}
        </span>{/each}
    {:else}
      <span><Tooltip term tip={entry?.summary ?? powerNotes[power.type]}>{t(label)}</Tooltip></span>
    {/if}
    {#if power.type === 'edge' && choices.length > 0}
      <Picker
        size="small"
        label={words.choice}
        options={choices}
        value={power.choice ?? null}
        onpick={(choice) => change({ ...power, choice })}
      />
    {:else if power.type === 'edge' && entry?.choice}
      <TextField
        label={words.choice}
        value={power.choice ?? ''}
        oncommit={(choice) => change({ ...power, choice })}
      />
    {/if}
    {#if misfit}
      <span class="toned small" data-tone="warning">
        <TriangleAlert size={12} />
        {t(misfitWords[misfit])}
      </span>
    {/if}
  </div>
  <Menu size="small" aria-label={t(words.powerActions(label))} items={actions} />
</div>

{#if editing && power.type === 'custom'}
  <CustomPowerDialog {power} onchange={change} onclose={() => (editing = false)} />
{/if}

<style>
  .cost {
    margin-top: 3px;
    padding: 1px 5px;
    border-radius: var(--radius);
    background: var(--accent-soft);
    color: var(--accent);
    font-size: var(--text-xs);
    font-weight: 600;
  }

  .what {
    padding-top: 2px;
  }

  .link {
    color: inherit;
    text-decoration-style: dotted;
  }
</style>

<script lang="ts">
  import Coins from '@lucide/svelte/icons/coins';
  import HandCoins from '@lucide/svelte/icons/hand-coins';
  import type { Character } from '@shared/document/schema';
  import { characterSteps } from '@shared/features/characters/words';
  import { loadOf } from '@shared/rules/character/load';
  import { copperIn, inCoins, priceOf } from '@shared/rules/character/possessions';
  import type { Possession } from '@shared/rules/character/schema';
  import type { Sheet } from '@shared/rules/character/sheet';
  import { possessionName } from '@shared/rules/character/sources';
  import type { Rulebook } from '@shared/rules/content/rulebook';
  import { sheetTerms } from '@shared/rules/content/words';
  import { uiWords } from '@shared/text/common';
  import { joined } from '@shared/text/text';
  import { gearCategoryNames } from '@shared/tools/reference/words';
  import { run } from '@renderer/state';
  import { keepUnsent } from '@renderer/state/unsent.svelte';
  import {
    Button,
    Chip,
    Menu,
    Meter,
    NumberField,
    Picker,
    Section,
    t,
    TextField,
    type MenuItem,
    type Option,
  } from '@renderer/ui';
  import { gearWords as words } from '../words';
  import { gearLine } from './facts';
  import Handover, { type Deal } from './Handover.svelte';

  let { character, sheet, rulebook }: { character: Character; sheet: Sheet; rulebook: Rulebook } = $props();

  let deal = $state.raw<Deal | null>(null);
  let other = $state('');
  keepUnsent(
    'possession',
    () => other,
    (kept) => (other = kept),
  );

  const id = $derived(character.id);
  const load = $derived(loadOf(sheet, character.possessions, rulebook));
  const copper = $derived(copperIn(character.silver));
  const inHand = $derived(sheet.attacks.find(({ weapon }) => !weapon.range)?.id);
  const edit = (item: string, change: Partial<Possession>): unknown =>
    run('possession.edit', { id, item, change });
  const add = (gear: string, pay: boolean): unknown => run('possession.add', { id, gear, pay });
  const setSilver = (whole: number): unknown =>
    run('character.edit', { id, change: { silver: inCoins(whole + (character.silver % 1)) } });

  function options(): Option[] {
    return [...rulebook.gear.values()].map((gear) => ({
      value: gear.id,
      label: joined([gear.name, characterSteps.coins.silver(gear.silver)], ' · '),
      hint: gearLine(gear),
      group: gearCategoryNames[gear.category],
    }));
  }

  function addOther(name: string): void {
    if (name.trim()) void run('possession.add', { id, gear: null, name: name.trim() });
    other = '';
  }

  function menuOf(item: Possession): (MenuItem | null)[] {
    const gear = rulebook.gear.get(item.gear ?? '');
    const drop = (silver: number): unknown => run('possession.drop', { id, item: item.id, silver });
    return [
      ...(gear?.weapon && !gear.weapon.range && item.id !== inHand
        ? [{ label: words.wield, run: () => run('possession.wield', { id, item: item.id }) }]
        : []),
      { label: words.give, run: () => (deal = { how: 'give', item }) },
      { label: words.sell, run: () => (deal = { how: 'sell', item }) },
      ...(gear ? [{ label: words.refund, run: () => drop(priceOf(gear, item.count)) }] : []),
      null,
      { label: uiWords.remove, danger: true, run: () => drop(0) },
    ];
  }
</script>

<Section title={sheetTerms.gear}>
  <div class="purse row wrap bottom">
    <NumberField
      label={words.silver}
      min={-1e6}
      max={1e6}
      value={Math.trunc(character.silver)}
      onchange={setSilver}
    />
    {#if copper !== 0}<span class="copper muted small">{t(words.copper(copper))}</span>{/if}
    <NumberField
      label={words.orichalcum}
      min={-1e6}
      max={1e6}
      value={character.orichalcum}
      onchange={(orichalcum) => run('character.edit', { id, change: { orichalcum } })}
    />
    <Button
      variant="ghost"
      icon={HandCoins}
      label={words.giveMoney}
      onclick={() => (deal = { how: 'give', item: null })}
    />
    {#if rulebook.settings.encumbrance}
      <div class="load push">
        <Meter
          label={words.load}
          value={load.kilos}
          max={load.limit}
          figure={words.kilos(load.kilos, load.limit)}
        />
      </div>
    {/if}
  </div>
  <div class="row wrap">
    <Picker icon={Coins} label={words.buy} {options} onpick={(gear) => add(gear, true)} />
    <Picker label={words.gain} {options} onpick={(gear) => add(gear, false)} />
    <TextField
      hideLabel
      class="grow"
      label={words.other}
      placeholder={words.otherHint}
      bind:value={other}
      onenter={addOther}
    />
  </div>
  {#if character.possessions.length === 0}
    <p class="muted">{t(words.nothing)}</p>
  {:else}
    <table>
      <thead>
        <tr>
          <th>{t(words.equipped)}</th>
          <th class="wide">{t(words.item)}</th>
          <th>{t(words.count)}</th>
          <th><span class="visually-hidden">{t(uiWords.more)}</span></th>
        </tr>
      </thead>
      <tbody>
        {#each character.possessions as item (item.id)}
          {const gear = $derived(rulebook.gear.get(item.gear ?? ''))}
          {const name = $derived(t(possessionName(item, gear)))}
          <tr>
            <td>
              {#if gear && (gear.weapon || gear.armor || gear.blood || gear.modifiers.length > 0)}
                <input
                  type="checkbox"
                  aria-label={t(words.of(words.equipped, name))}
                  checked={item.equipped}
                  onchange={({ currentTarget }) => edit(item.id, { equipped: currentTarget.checked })}
                />
              {/if}
            </td>
            <td>
              <div class="row">
                <TextField
                  class="grow"
                  variant="inline"
                  label={words.of(uiWords.name, name)}
                  value={name}
                  oncommit={(typed) => edit(item.id, { name: typed })}
                />
                {#if item.id === inHand}<Chip tone="accent" label={words.inHand} />{/if}
              </div>
              {#if gear}<p class="muted small">{t(gearLine(gear))}</p>{/if}
            </td>
            <td>
              <NumberField
                hideLabel
                size="small"
                label={words.of(words.count, name)}
                min={0}
                max={9999}
                value={item.count}
                onchange={(count) => edit(item.id, { count })}
              />
            </td>
            <td>
              <Menu iconOnly size="small" aria-label={t(words.of(uiWords.more, name))} items={menuOf(item)} />
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</Section>
{#if deal}<Handover {character} {deal} {rulebook} onclose={() => (deal = null)} />{/if}

<style>
  .purse :global(input) {
    width: 7ch;
  }

  .copper {
    line-height: var(--control);
  }

  .load {
    width: 180px;
  }

  .wide {
    width: 100%;
  }
</style>

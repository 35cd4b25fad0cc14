<script lang="ts">
  import { heroesOf } from '@shared/document/play/muster';
  import type { Loot } from '@shared/rules/combat/schema';
  import { app, run } from '@renderer/state';
  import { Button, Dialog, Field, Select, ToggleChip } from '@renderer/ui';
  import { lootWords as words } from './words';
  import { itemName } from './loot';

  let { encounter, loot, onclose }: { encounter: string; loot: Loot; onclose: () => void } = $props();

  const heroes = heroesOf(app.campaign).map((id) => ({
    value: id,
    label: app.campaign.characters[id]!.name,
  }));
  const takers = [{ value: null, label: words.nobody }, ...heroes];
  const first = heroes[0]?.value ?? null;
  const excluded = $state<Record<string, boolean>>({});
  const chosen = $state<Record<string, string | null>>({});

  /** A treasure that a hero already bears stays with them. */
  function takerOf(key: string): string | null {
    if (chosen[key] !== undefined) return chosen[key];
    return heroes.find(({ value }) => value === app.campaign.treasures[key]?.bearer)?.value ?? first;
  }

  function share(): void {
    void run('encounter.shareLoot', {
      encounter,
      silver: heroes.map(({ value }) => value).filter((id) => !excluded[id]),
      items: loot.items.map((_, index) => takerOf(`item ${index}`)),
      treasures: loot.treasures.map(takerOf),
    });
    onclose();
  }
</script>

{#snippet taker(key: string, label: string)}
  <Select {label} value={takerOf(key)} options={takers} onchange={(id) => (chosen[key] = id)} />
{/snippet}

<Dialog title={words.share} {onclose} onsubmit={share}>
  {#if loot.silver > 0}
    <Field label={words.split(loot.silver)}>
      <div class="row tight wrap">
        {#each heroes as { value, label } (value)}
          <ToggleChip {label} pressed={!excluded[value]} onchange={(on) => (excluded[value] = !on)} />
        {/each}
      </div>
    </Field>
  {/if}
  <div class="grid two bottom">
    {#each loot.items as item, index (index)}{@render taker(
        `item ${index}`,
        item.count > 1 ? `${item.count} × ${itemName(item)}` : itemName(item),
      )}{/each}
    {#each loot.treasures as id (id)}
      {#if app.campaign.treasures[id]}{@render taker(id, app.campaign.treasures[id].name)}{/if}
    {/each}
  </div>
  {#snippet footer()}<Button type="submit" variant="primary" label={words.share} key="enter" />{/snippet}
</Dialog>

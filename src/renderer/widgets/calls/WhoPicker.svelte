<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Fighter } from '@shared/rules/combat/context';
  import { Kbd, shortcuts, t, type Words } from '@renderer/ui';
  import StatusChip from '@renderer/widgets/sheets/StatusChip.svelte';
  import { callWords as words } from './words';

  interface Props {
    label: Words;
    fighters: Fighter[];
    chosen: string[];
    /** Shown at the end of each row. */
    aside?: Snippet<[Fighter]>;
  }

  let { label, fighters, chosen = $bindable(), aside }: Props = $props();

  const KEYED = 9;
  const everyone = $derived(fighters.every(({ id }) => chosen.includes(id)));

  function toggle(id: string): void {
    chosen = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id];
  }

  function toggleAll(): void {
    chosen = everyone ? [] : fighters.map(({ id }) => id);
  }

  shortcuts(() => [
    { key: '0', label: words.all, run: toggleAll },
    ...fighters
      .slice(0, KEYED)
      .map(({ id, name }, index) => ({ key: `${index + 1}`, label: name, run: () => toggle(id) })),
  ]);
</script>

<div role="group" aria-label={t(label)}>
  <label class="row">
    <input type="checkbox" aria-label={t(words.all)} checked={everyone} onchange={toggleAll} />
    <Kbd key="0" quiet />
    <span class="eyebrow">{t(label)}</span>
  </label>
  {#each fighters as fighter, index (fighter.id)}
    <label class="row">
      <input type="checkbox" checked={chosen.includes(fighter.id)} onchange={() => toggle(fighter.id)} />
      {#if index < KEYED}<span aria-hidden="true"><Kbd key={String(index + 1)} quiet /></span>{/if}
      <span class="grow truncate title">{fighter.name}</span>
      <StatusChip status={fighter.condition.status} />
      {@render aside?.(fighter)}
    </label>
  {:else}
    <p class="muted">{t(words.nobody)}</p>
  {/each}
</div>

<style>
  label {
    min-height: 30px;
    padding-inline: var(--space-2);
    border-radius: var(--radius);

    &:hover {
      background: var(--hover);
    }
  }

  .title {
    font-size: var(--title-sm);
  }
</style>

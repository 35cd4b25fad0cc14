<script lang="ts">
  import { Chip, t } from '@renderer/ui';
  import { roam } from '@renderer/ui/options';
  import { wordsOfPart, type PastedCreature } from './creatures';
  import type { Paste } from './paste.svelte';
  import { wordPart, pasteWords as words, PART_STATUSES } from './words';

  let { paste, creature }: { paste: Paste; creature: PastedCreature } = $props();

  const parts = $derived(creature.parts.filter(({ target }) => target));
  const reachable = $derived(parts.find((part) => part === paste.part) ?? parts[0]);

  const reveal = (row: HTMLElement): void => row.scrollIntoView({ block: 'nearest' });
</script>

<div
  role="listbox"
  tabindex="-1"
  aria-label={t(words.views.parts)}
  onkeydown={(event) => roam(event, 'vertical')?.click()}
>
  {#each parts as part, at (at)}
    <button
      type="button"
      role="option"
      class="item small"
      aria-selected={part === paste.part}
      tabindex={part === reachable ? 0 : -1}
      onclick={() => paste.show(creature.index, part)}
      {@attach part === paste.part && reveal}
    >
      <span class="truncate muted">{wordsOfPart(creature, part)}</span>
      <span class="truncate">{t(wordPart(part))}</span>
      <Chip {...PART_STATUSES[part.status]} />
    </button>
  {/each}
</div>

<style>
  .item {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) 76px;
    min-height: 26px;
    padding-block: 0;

    > :global(:last-child) {
      justify-self: end;
    }
  }
</style>

<script lang="ts">
  import { appWords } from '@renderer/state/words';
  import { Dialog, Kbd, Section, t, type Shortcut, type Words } from '@renderer/ui';
  import { activeShortcuts } from '@renderer/ui/shortcuts.svelte';

  let { onclose }: { onclose: () => void } = $props();

  // Read before the dialog opens, since it silences the screen's keys.
  const { here, everywhere } = activeShortcuts();

  function keysByLabel(shortcuts: Shortcut[]): Map<string, string[]> {
    const told = shortcuts.filter(({ unlisted }) => !unlisted);
    const labels = [...new Map(told.map(({ key, label }) => [key, t(label)]))];
    const keysOf = (wanted: string): string[] =>
      labels.flatMap(([key, label]) => (label === wanted ? key : []));
    return new Map(labels.map(([, label]) => [label, keysOf(label)]));
  }
</script>

{#snippet listed(title: Words, shortcuts: Shortcut[])}
  {#if shortcuts.length > 0}
    <Section {title}>
      <ul class="plain">
        {#each keysByLabel(shortcuts) as [label, keys] (label)}
          <li class="row tight">
            <span class="grow">{label}</span>
            {#each keys as key (key)}<Kbd {key} />{/each}
          </li>
        {/each}
      </ul>
    </Section>
  {/if}
{/snippet}

<Dialog title={appWords.keys} width={860} {onclose}>
  {@render listed(appWords.keysHere, here)}
  {@render listed(appWords.keysEverywhere, everywhere)}
</Dialog>

<style>
  ul {
    columns: 17em;
    column-gap: var(--space-6);
  }

  li {
    padding: 2px 0;
    break-inside: avoid;
  }
</style>

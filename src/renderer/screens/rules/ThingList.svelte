<script lang="ts">
  import type { FoundThing } from '@shared/document/references';
  import { uiWords } from '@shared/text/common';
  import { ruleWords } from '@shared/tools/reference/words';
  import { peek } from '@renderer/state';
  import { t } from '@renderer/ui';

  let { things }: { things: FoundThing[] } = $props();

  const MOST_SHOWN = 20;
</script>

<ul class="plain row wrap">
  {#each things.slice(0, MOST_SHOWN) as { kind, id, thing } (id)}
    <li>
      <button type="button" class="link" onclick={() => peek({ kind, id })}>
        {thing.name || t(uiWords.unnamed)}
      </button>
    </li>
  {/each}
  {#if things.length > MOST_SHOWN}<li class="muted">
      {t(ruleWords.andMore(things.length - MOST_SHOWN))}
    </li>{/if}
</ul>

<style>
  ul {
    gap: 2px var(--space-3);
    margin: 0;
  }
</style>

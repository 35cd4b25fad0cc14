<script lang="ts">
  import type { Stretch } from '@shared/document/prose/script';
  import { t } from '@renderer/ui';
  import { MarkdownView } from '@renderer/widgets/journal';
  import ShowButton from '@renderer/widgets/player-window/ShowButton.svelte';
  import { playWords as words } from '../words';

  interface Props {
    stretches: Stretch[];
    digit: (index: number) => string | undefined;
    onclue: (at: number, found: boolean) => unknown;
  }

  let { stretches, digit, onclue }: Props = $props();

  function shownBefore(index: number): number {
    return stretches
      .slice(0, index)
      .reduce((sum, { passage, pictures }) => sum + (passage ? 1 : pictures.length), 0);
  }
</script>

<div class="script stack">
  {#each stretches as { source, from, passage, pictures }, index (index)}
    <div class={['stretch', { passage }]}>
      {#if passage}
        <div class="row spread">
          <span class="eyebrow">{t(words.readAloud)}</span>
          <ShowButton
            size="small"
            variant="ghost"
            showing={{ kind: 'passage', text: passage }}
            label={words.showPassage}
            key={digit(shownBefore(index))}
          />
        </div>
      {/if}
      <MarkdownView {source} onclue={({ at }, found) => onclue(from + at, found)} />
      {#each pictures as picture, place (picture)}
        <ShowButton
          size="small"
          showing={{ kind: 'picture', picture }}
          label={words.showPicture}
          key={digit(shownBefore(index) + place)}
        />
      {/each}
    </div>
  {:else}
    <p class="muted"><i>{t(words.noText)}</i></p>
  {/each}
</div>

<style>
  .script {
    --gap: var(--space-3);

    :global(.markdown) {
      font-size: var(--text-lg);
    }

    :global(.markdown img) {
      max-height: 200px;
      margin-bottom: var(--space-1);
    }
  }

  .passage {
    padding: var(--space-1) var(--space-1) var(--space-3) var(--space-4);
    border-left: 3px solid var(--accent);
    border-radius: 0 var(--radius-lg) var(--radius-lg) 0;
    background: color-mix(in srgb, var(--accent) 7%, var(--bg));

    :global(.markdown blockquote) {
      padding: 0 var(--space-3) 0 0;
      border: 0;
      font-size: var(--title-md);
    }
  }
</style>

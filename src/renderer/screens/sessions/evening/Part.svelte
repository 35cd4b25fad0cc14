<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { Snippet } from 'svelte';
  import { withNames } from '@shared/document/prose/links';
  import { SECRET_MARK } from '@shared/document/prose/secrets';
  import { Button, LockButton, t, type Words } from '@renderer/ui';
  import { MarkdownView } from '@renderer/widgets/journal';
  import { eveningWords as words } from './words';

  interface Props {
    title: Words;
    /** Markdown. Its links are shown as names, since what they point at may not exist yet. */
    source?: string;
    locked: boolean;
    /** The GM has chosen it, so that there is nothing to draw. */
    settled?: boolean;
    onlock: (locked: boolean) => unknown;
    onreroll: () => unknown;
    children?: Snippet;
  }

  let { title, source, locked, settled = false, onlock, onreroll, children }: Props = $props();
</script>

<section class="stack tight" aria-label={t(title)}>
  <div class="row tight">
    <span class={{ settled }}><LockButton label={title} {locked} onchange={onlock} /></span>
    <h3>{t(title)}</h3>
    <div class="row tight wrap grow">{@render children?.()}</div>
    {#if !settled}
      <Button
        iconOnly
        size="small"
        icon={Dices}
        label={words.reroll(t(title))}
        disabled={locked}
        onclick={onreroll}
      />
    {/if}
  </div>
  {#if source}<MarkdownView source={withNames(source).replaceAll(SECRET_MARK, '')} />{/if}
</section>

<style>
  section {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .settled {
    visibility: hidden;
  }

  h3 {
    min-width: 8em;
    padding-right: var(--space-2);
    font-size: var(--text-md);
  }
</style>

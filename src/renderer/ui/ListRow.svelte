<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { uiWords } from '@shared/text/common';
  import Face from './Face.svelte';
  import { t } from './language.svelte';
  import type { Icon, Words } from './types';

  interface Props {
    title: Words;
    subtitle?: Words;
    icon?: Icon;
    face?: ComponentProps<typeof Face>;
    /** Shown at the right end. */
    children?: Snippet;
  }

  let { title, subtitle, icon: Glyph, face, children }: Props = $props();

  const name = $derived(t(title) || t(uiWords.unnamed));
</script>

<div class="row grow" title={name}>
  {#if face}<Face {...face} />{/if}
  {#if Glyph}<span class="muted"><Glyph size={16} aria-hidden="true" /></span>{/if}
  {#if !face && !Glyph}<span class="initial title" data-initial={[...name][0]} aria-hidden="true"></span>{/if}
  <div class="words row grow">
    <div class="grow">
      <div class="name truncate">{name}</div>
      {#if subtitle}<div class="muted small truncate">{t(subtitle)}</div>{/if}
    </div>
    {@render children?.()}
  </div>
</div>

<style>
  .name {
    font-weight: 550;
  }

  .initial {
    display: none;
    color: var(--accent);
    font-size: var(--title-md);

    &::before {
      content: attr(data-initial);
    }
  }

  /* A folded list shows only the row's face, icon or initial. A screen reader still has its words. */
  @container folded-list (width > 0) {
    .row {
      position: relative;
      justify-content: center;
      min-height: 30px;
    }

    .initial {
      display: block;
    }

    .words {
      position: absolute;
      inset: 0;
      overflow: hidden;
      opacity: 0;
    }
  }
</style>

<script lang="ts">
  import { pictureUrl } from '@shared/document/prose/pictures';
  import type { Emblem } from '@shared/rules/content/emblems';
  import { EMBLEM_SIZE, emblemPath } from './emblems.svelte';

  /** A picture in a medallion or, without one, an emblem. `size` is in pixels, or any CSS length. */
  interface Props {
    picture?: string | null;
    emblem: Emblem;
    size?: number | string;
  }

  let { picture = null, emblem, size = 30 }: Props = $props();

  let missing = $state<string | null>(null);
</script>

<span class="medallion" style:--size={typeof size === 'number' ? `${size}px` : size}>
  {#if picture && picture !== missing}
    <img src={pictureUrl(picture)} alt="" onerror={() => (missing = picture)} />
  {:else}
    <svg viewBox="0 0 {EMBLEM_SIZE} {EMBLEM_SIZE}" aria-hidden="true" data-emblem={emblem}>
      <path d={emblemPath(emblem)} />
    </svg>
  {/if}
</span>

<style>
  .medallion {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    overflow: hidden;
    border-radius: 50%;
    background: color-mix(in srgb, currentcolor 14%, transparent);
    color: var(--tone, var(--accent));
  }

  img {
    width: var(--size);
    height: var(--size);
    object-fit: cover;
    object-position: 50% 20%;
  }

  svg {
    width: 72%;
    fill: currentcolor;
  }
</style>

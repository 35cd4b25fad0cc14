<script lang="ts">
  import { centreOf } from '@shared/rules/map/areas';
  import { playerWindow } from '@renderer/state/player-window.svelte';
  import { placed } from './placed';

  /** Outlines what the players' screen has been pointed at. */
  let { map }: { map: string } = $props();

  const area = $derived.by(() => {
    const shown = playerWindow();
    const seen = shown?.sent?.map;
    if (!shown || seen?.id !== map || !seen.frame) return null;
    const frame = { ...seen.frame, x: shown.origin.x + seen.frame.x, y: shown.origin.y + seen.frame.y };
    if (!seen.inch) return frame;
    const { x, y } = centreOf(frame);
    const [width, height] = [shown.width / seen.inch, shown.height / seen.inch];
    return { x: Math.round(x) - width / 2, y: Math.round(y) - height / 2, width, height };
  });
</script>

{#if area}<div style={placed(area)}></div>{/if}

<style>
  div {
    position: absolute;
    border: 2px dashed var(--info);
    pointer-events: none;
  }
</style>

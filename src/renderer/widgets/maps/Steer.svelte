<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Focus from '@lucide/svelte/icons/focus';
  import Tv from '@lucide/svelte/icons/tv';
  import type { Area } from '@shared/rules/map/schema';
  import { ask } from '@renderer/state';
  import { playerWindow } from '@renderer/state/player-window.svelte';
  import { Button, NumberField, Popover, Switch } from '@renderer/ui';
  import ShowButton from '@renderer/widgets/player-window/ShowButton.svelte';
  import type { Camera } from './camera.svelte';
  import { steerWords as words } from './words';

  let { map, camera }: { map: string; camera: Camera } = $props();

  const USUAL_DIAGONAL = 43;
  const STEPS = [
    [ArrowLeft, words.left, -1, 0],
    [ArrowUp, words.up, 0, -1],
    [ArrowDown, words.down, 0, 1],
    [ArrowRight, words.right, 1, 0],
  ] as const;
  const seen = $derived(playerWindow()?.sent?.map);
  const diagonal = $derived(playerWindow()?.diagonal ?? null);

  const steer = (frame: Area | null): unknown => ask('playerWindow.steer', { map, frame });
  const layFlat = (inches: number | null): unknown => ask('playerWindow.layFlat', { diagonal: inches });

  function nudge(across: number, down: number): void {
    const frame = seen?.frame ?? seen?.plan?.box;
    const { x, y } = playerWindow()!.origin;
    if (frame) steer({ ...frame, x: x + frame.x + across, y: y + frame.y + down });
  }
</script>

<ShowButton iconOnly size="small" showing={{ kind: 'map', id: map }} />
{#if seen?.id === map}
  <Button iconOnly size="small" icon={Focus} label={words.myView} onclick={() => steer(camera.shown)} />
  <Popover iconOnly size="small" icon={Tv} label={words.screen} width={320}>
    <div class="stack">
      <div class="row tight">
        <Button size="small" label={words.revealed} onclick={() => steer(null)} />
        <span class="push"></span>
        {#each STEPS as [icon, label, across, down] (label)}
          <Button iconOnly size="small" data-stepper {icon} {label} onclick={() => nudge(across, down)} />
        {/each}
      </div>
      <Switch
        label={words.flat}
        hint={words.flatHint}
        checked={diagonal !== null}
        onchange={(on) => layFlat(on ? USUAL_DIAGONAL : null)}
      />
      {#if diagonal !== null}
        <NumberField label={words.diagonal} min={10} max={200} value={diagonal} onchange={layFlat} />
      {/if}
    </div>
  </Popover>
{/if}

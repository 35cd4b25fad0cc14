<script lang="ts">
  import type { Point } from '@shared/rules/combat/squares';
  import type { BattleMap, MapDoor, Pin } from '@shared/rules/map/schema';
  import { pointAlong } from '@shared/rules/map/segments';
  import { joined } from '@shared/text/text';
  import { app, run } from '@renderer/state';
  import { t } from '@renderer/ui';
  import { aimAt } from './aiming';
  import type { Camera } from './camera.svelte';
  import { follow, arrowStep } from './follow';
  import PinMark from './PinMark.svelte';
  import { placed } from './placed';
  import { doorWords, mapWords } from './words';

  /** What can be clicked on a map, but for its tokens. */
  interface Props {
    map: BattleMap;
    camera: Camera;
    /** The door last clicked. */
    door: string | null;
    ondoor: (door: MapDoor) => unknown;
    onpin: (pin: Pin) => unknown;
  }

  let { map, camera, door: chosen, ondoor, onpin }: Props = $props();

  let dragged = $state.raw<{ id: string; at: Point } | null>(null);

  const around = ({ x, y }: Point, side: number): string =>
    placed({ x: x - side / 2, y: y - side / 2, width: side, height: side });
  const bring = ({ currentTarget }: FocusEvent, at: Point): unknown =>
    (currentTarget as HTMLElement).matches(':focus-visible') && camera.bring({ ...at, width: 0, height: 0 });

  function doorName({ state, secret, bars }: MapDoor, index: number): string {
    const marks = [
      doorWords.states[state],
      ...(secret ? [doorWords.secret] : []),
      ...(bars ? [doorWords.bars] : []),
    ];
    return t(joined([doorWords.numbered(index + 1), ...marks]));
  }

  function pinName({ label, opens }: Pin): string {
    const thing = app.campaign.notes[opens ?? ''] ?? app.campaign.encounters[opens ?? ''];
    return t(joined([mapWords.pin(label), ...(thing ? [thing.name] : [])]));
  }

  const put = ({ id }: Pin, at: Point): Promise<unknown> =>
    run('map.editPin', { map: map.id, pin: id, change: { at } });

  function grab(press: PointerEvent, pin: Pin): void {
    if (press.button !== 0) return;
    press.stopPropagation();
    follow(press, {
      move: (event) => (dragged = { id: pin.id, at: aimAt(camera.pointOf(event)) }),
      async end(event) {
        if (event && dragged) await put(pin, dragged.at);
        dragged = null;
      },
    });
  }

  function nudge(event: KeyboardEvent, pin: Pin): void {
    const step = arrowStep(event);
    if (!step) return;
    event.preventDefault();
    void put(pin, { x: pin.at.x + step.x, y: pin.at.y + step.y });
  }
</script>

{#each map.doors as door, index (door.id)}
  {const middle = $derived(pointAlong(door.span, 0.5))}
  <button
    type="button"
    class={['door', { chosen: door.id === chosen }]}
    style={around(middle, 0.7)}
    title={doorName(door, index)}
    aria-label={doorName(door, index)}
    onmousedown={(event) => event.preventDefault()}
    onclick={() => ondoor(door)}
    onfocus={(event) => bring(event, middle)}
  ></button>
{/each}
{#each map.pins as pin (pin.id)}
  <button
    type="button"
    class="pin"
    style={around(dragged?.id === pin.id ? dragged.at : pin.at, 0.6)}
    title={pinName(pin)}
    aria-label={pinName(pin)}
    onpointerdown={(event) => grab(event, pin)}
    onclick={() => onpin(pin)}
    onkeydown={(event) => nudge(event, pin)}
    onfocus={(event) => bring(event, pin.at)}
  >
    <PinMark label={pin.label} />
  </button>
{/each}

<style>
  button {
    position: absolute;
    border-radius: 50%;
  }

  .door {
    z-index: 3;
    scale: 0.8;

    &:hover,
    &.chosen {
      background: var(--accent-soft);
      box-shadow: 0 0 0 2px var(--accent);
    }
  }

  .pin > :global(*) {
    top: 50%;
    left: 50%;
  }
</style>

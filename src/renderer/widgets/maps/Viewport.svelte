<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Point } from '@shared/rules/combat/squares';
  import { squareAt } from '@shared/views/players/map/shapes';
  import { t, type Words } from '@renderer/ui';
  import type { Camera } from './camera.svelte';
  import { follow, arrowStep } from './follow';
  import { placed } from './placed';
  import type { PointerStroke } from './strokes';
  import { mapWords as words } from './words';

  interface Props {
    camera: Camera;
    label: Words;
    /** Without it, a drag or an arrow key pans. */
    onstroke?: (stroke: PointerStroke) => unknown;
    /** In a page that scrolls, the wheel zooms only once the map has the focus. */
    embedded?: boolean;
    /** It is given the stroke under way, or the point under the pointer. */
    children: Snippet<[PointerStroke | null]>;
  }

  let { camera, label, onstroke, embedded = false, children }: Props = $props();

  const KEY_PAN = 60;
  const ZOOMS: Record<string, number> = { '+': 1.25, '=': 1.25, '-': 0.8 };
  const id = $props.id();
  let from = $state.raw<Point | null>(null);
  let at = $state.raw<Point | null>(null);
  let byKeys = $state(false);
  const stroke = $derived(onstroke && at ? { from: from ?? at, to: at } : null);

  function pan(press: PointerEvent): void {
    let last = press;
    follow(press, {
      move(event) {
        camera.pan(event.clientX - last.clientX, event.clientY - last.clientY);
        last = event;
      },
      end: () => {},
    });
  }

  function finish(to: Point): void {
    // What is drawn may change what a view of the whole takes in.
    camera.hold();
    onstroke?.({ from: from ?? to, to });
    from = null;
  }

  function onpointerdown(press: PointerEvent): void {
    if (!onstroke || press.button !== 0) return pan(press);
    const start = camera.pointOf(press);
    from = null;
    follow(press, {
      move: (event) => ([from, at] = [start, camera.pointOf(event)]),
      end: (event) => (event ? finish(camera.pointOf(event)) : (from = null)),
    });
  }

  function onpointermove(event: PointerEvent): void {
    if (onstroke) [at, byKeys] = [camera.pointOf(event), false];
  }

  function onwheel(event: WheelEvent): void {
    if (embedded && !event.ctrlKey && !camera.frame!.matches(':focus-within')) return;
    event.preventDefault();
    // A pinch comes as a wheel with Ctrl, in far smaller steps.
    const turned = Math.max(-100, Math.min(100, event.deltaY * (event.ctrlKey ? 5 : 1)));
    camera.zoom(Math.exp(-turned / 500), camera.pointOf(event));
  }

  function moveCursor(step: Point): void {
    const { x, y, width, height } = camera.shown;
    const square = squareAt(at ?? { x: x + width / 2, y: y + height / 2 });
    // Off the middle, so that it stands both for a square and for its top left corner.
    at = { x: square.x + step.x + 0.24, y: square.y + step.y + 0.2 };
    byKeys = true;
    camera.bring({ ...squareAt(at), width: 1, height: 1 });
  }

  function onkeydown(event: KeyboardEvent): void {
    const [step, zoom] = [arrowStep(event), ZOOMS[event.key]];
    const own = event.target === camera.frame && !event.ctrlKey && !event.metaKey;
    if (event.defaultPrevented || !own) return;
    if (zoom) camera.zoom(zoom);
    else if (step && onstroke) moveCursor(step);
    else if (step) camera.pan(-step.x * KEY_PAN, -step.y * KEY_PAN);
    else if (event.key === ' ' && stroke && byKeys) from = stroke.to;
    else if (event.key === 'Enter' && stroke && byKeys) finish(stroke.to);
    else if (event.key === 'Escape' && from) from = null;
    else return;
    event.preventDefault();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class={['frame', { drawing: onstroke }]}
  role="application"
  tabindex="0"
  aria-label={t(label)}
  aria-describedby={id}
  bind:this={camera.frame}
  bind:clientWidth={camera.width}
  bind:clientHeight={camera.height}
  onclick={(event) => onstroke && event.detail > 0 && finish(camera.pointOf(event))}
  oncontextmenu={(event) => event.preventDefault()}
  onpointerleave={() => from || (at = null)}
  {onpointerdown}
  {onpointermove}
  {onwheel}
  {onkeydown}
>
  <span {id} hidden>{t(onstroke ? words.strokeKeys : words.panKeys)}</span>
  {#if camera.width > 0}
    <div class="moved" style:translate="{camera.left}px {camera.top}px">
      <div class="world" style:--square="{camera.scale}px" inert={!!onstroke}>
        {@render children(stroke)}
        {#if stroke && byKeys}
          <div class="cursor" style={placed({ ...squareAt(stroke.to), width: 1, height: 1 })}></div>
        {/if}
      </div>
    </div>
  {/if}
</div>

<style>
  .frame {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: clip;
    background: var(--map-rock);
    contain: strict;
    cursor: grab;
    outline: none;
    touch-action: none;
    user-select: none;

    &:focus-visible::after {
      content: '';
      position: absolute;
      inset: 0;
      border: 2px solid var(--accent);
      pointer-events: none;
    }
  }

  .drawing {
    cursor: crosshair;
  }

  /* As a layer of its own, the map pans in half the time with no GPU: it is moved, and not painted again. */
  .moved {
    position: absolute;
    will-change: translate;
  }

  .world {
    position: absolute;
  }

  .cursor {
    position: absolute;
    z-index: 9;
    border: solid var(--accent);
    border-width: 4px 1px 1px 4px;
  }
</style>

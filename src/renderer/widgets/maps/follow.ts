/** A press that strays less than this, in pixels, is a click. */
const SLACK = 4;

interface Drag {
  move(event: PointerEvent): void;
  /** With null, the drag was given up. */
  end(event: PointerEvent | null): void;
}

/** Follows a press until its release. If it turns out to be a drag, it makes no click; Escape gives it up. */
export function follow(press: PointerEvent, drag: Drag): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let moved = false;

  function move(event: PointerEvent): void {
    moved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLACK;
    if (moved) drag.move(event);
  }

  function end(event: PointerEvent | null): void {
    listening.abort();
    if (!moved) return;
    const swallow = (click: Event): void => click.stopPropagation();
    addEventListener('click', swallow, { capture: true, signal: AbortSignal.timeout(0) });
    drag.end(event);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    end(null);
  }

  addEventListener('pointermove', move, options);
  addEventListener('pointerup', end, options);
  addEventListener('pointercancel', () => end(null), options);
  addEventListener('keydown', onkeydown, options);
}

const ARROWS: Record<string, { x: number; y: number }> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The way that an arrow key points. With Alt, the arrows go back and forward. */
export function arrowStep({
  key,
  altKey,
  ctrlKey,
  metaKey,
}: KeyboardEvent): { x: number; y: number } | undefined {
  return altKey || ctrlKey || metaKey ? undefined : ARROWS[key];
}

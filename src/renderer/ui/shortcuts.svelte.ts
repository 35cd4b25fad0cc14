import { getContext, setContext, tick } from 'svelte';
import { findShortcut, undoesText, type Focus, type Shortcut } from './keys';
import { platform } from './platform';

/** A dialog or a drawer: while it is on top, only its own shortcuts and those that work everywhere fire. */
type Layer = symbol;

interface Binding {
  layer: Layer | 'everywhere' | undefined;
  list: () => Shortcut[];
}

const LAYER = Symbol();
const layers: Layer[] = [];
const bindings: Binding[] = [];

function keepWhileMounted<T>(list: T[], entry: T): () => void {
  function remove(): void {
    if (list.includes(entry)) list.splice(list.indexOf(entry), 1);
  }
  $effect.pre(() => {
    list.push(entry);
    return remove;
  });
  return remove;
}

/** Binds keys while the calling component is mounted. The list is read at each press, so it may vary. */
export function shortcuts(list: () => Shortcut[], { everywhere = false } = {}): void {
  keepWhileMounted(bindings, {
    layer: everywhere ? 'everywhere' : getContext<Layer | undefined>(LAYER),
    list,
  });
}

/** Holds the keys until the calling component is unmounted, or calls the function that this gives. */
export function openLayer(): () => void {
  return keepWhileMounted(layers, setContext(LAYER, Symbol()));
}

export function activeShortcuts(): { everywhere: Shortcut[]; here: Shortcut[] } {
  const of = (layer: Binding['layer']): Shortcut[] =>
    bindings.flatMap((binding) => (binding.layer === layer ? binding.list() : []));
  return { everywhere: of('everywhere'), here: of(layers.at(-1)) };
}

const TEXT =
  'textarea, select, [contenteditable="true"], input:not([type="checkbox"], [type="radio"], [type="range"])';

function focusOf(target: EventTarget | null): Focus {
  if (!(target instanceof HTMLElement)) return 'none';
  if (target.matches('[inputmode="numeric"]'))
    return target.matches(':placeholder-shown') ? 'blank number' : 'number';
  if (target.matches(TEXT)) return 'text';
  return target.matches('button, a, summary, input') ? 'control' : 'none';
}

/** Gives the plain keys back to the screen. In a dialog or a search under way, Escape has its own meaning. */
function leaveField(target: EventTarget | null): void {
  if (!(target instanceof HTMLElement) || !target.matches(TEXT)) return;
  if (!target.closest('dialog, [popover], [type="search"]:not(:placeholder-shown)')) target.blur();
}

/** Keys that nothing answered while a part of the window was loading. */
const early: KeyboardEvent[] = [];
let loading = 0;

/** Offers those keys again once the part is drawn, since they were meant for it. */
export async function keepKeysFor(part: Promise<unknown>): Promise<void> {
  loading++;
  await Promise.allSettled([part]);
  await tick();
  if (--loading > 0) return;
  for (const event of early.splice(0)) {
    dispatchKey(event);
    await tick();
  }
}

/** Shift+Enter applies the rolls that wait. Pressed once too often, it must not press the button that has the focus. */
function isStrayApplyAll({ key, shiftKey, target }: KeyboardEvent): boolean {
  if (key !== 'Enter' || !shiftKey || !(target instanceof Element)) return false;
  return target.matches('button:not([role="option"]), a, summary');
}

export function dispatchKey(event: KeyboardEvent): void {
  if (event.defaultPrevented) return;
  const { everywhere, here } = activeShortcuts();
  const focus = focusOf(event.target);
  const shortcut = findShortcut([...everywhere, ...here], event, focus, platform());
  if (!shortcut && loading > 0 && focus !== 'text' && event.key.length === 1) early.push(event);
  if (!shortcut && isStrayApplyAll(event)) return event.preventDefault();
  if (!shortcut) return event.key === 'Escape' ? leaveField(event.target) : undefined;
  event.preventDefault();
  if (!event.repeat || shortcut.repeats) shortcut.run();
}

export function isTyping(): boolean {
  return undoesText(focusOf(document.activeElement));
}

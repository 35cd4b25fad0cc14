<script lang="ts">
  import type { Board } from '@shared/features/maps/inputs';
  import { previewMove, reachOf } from '@shared/features/maps/moves';
  import type { Fighter } from '@shared/rules/combat/context';
  import type { Square } from '@shared/rules/combat/squares';
  import { sheetTerms } from '@shared/rules/content/words';
  import type { Size } from '@shared/rules/map/areas';
  import { joined, type Text } from '@shared/text/text';
  import { areaOfToken, lookOf, type PlacedToken, type TokenLook } from '@shared/views/players/map/tokens';
  import { app, run } from '@renderer/state';
  import { t } from '@renderer/ui';
  import { isDelete } from '@renderer/ui/keys';
  import { platform } from '@renderer/ui/platform';
  import type { Camera } from './camera.svelte';
  import { follow, arrowStep } from './follow';
  import { areasPath } from './ink';
  import Layer from './Layer.svelte';
  import { placed } from './placed';
  import TokenDisc from './TokenDisc.svelte';
  import { moveWords as words } from './words';

  interface Props {
    board: Board;
    size: Size;
    camera: Camera;
    tokens: PlacedToken[];
    targets?: readonly string[];
    onpick?: (fighter: Fighter, adding: boolean) => unknown;
    /** What the move under way costs. */
    told?: Text | null;
  }

  let { board, size, camera, tokens, targets = [], onpick, told = $bindable(null) }: Props = $props();

  const GAITS = { walk: 'success', run: 'warning', too_far: 'danger' };
  const turn = $derived(app.campaign.encounters[board.encounter ?? '']?.fight?.turn);
  let movingId = $state<string | null>(null);
  let to = $state.raw<Square | null>(null);
  const moving = $derived(tokens.find(({ id }) => id === movingId));
  const walker = $derived(moving?.fighter ? moving.id : null);
  const reach = $derived(walker ? reachOf(app.campaign, board, walker) : null);
  const route = $derived(walker && to ? previewMove(app.campaign, board, walker, to) : null);

  $effect(() => {
    told = walker ? (route ? words.route(route) : words.noWay) : null;
  });

  function head(token: PlacedToken, { x, y }: Square): void {
    const within = (value: number, side: number): number =>
      Math.max(0, Math.min(side - token.size, Math.round(value)));
    const square = { x: within(x, size.width), y: within(y, size.height) };
    movingId = token.id;
    if (square.x !== to?.x || square.y !== to.y) to = square;
  }

  function stop(): void {
    movingId = to = null;
  }

  async function arrive({ id, at }: PlacedToken, put: boolean): Promise<void> {
    const square = to;
    stop();
    if (!square || (square.x === at.x && square.y === at.y)) return;
    // Were the focus left on the token, Enter would pick it rather than answer a free attack's roll.
    if (onpick) (document.activeElement as HTMLElement | null)?.blur();
    if (put) await run('token.place', { ...board, tokens: [id], at: square });
    else await run('token.move', { ...board, token: id, to: square });
  }

  function grab(press: PointerEvent, token: PlacedToken): void {
    if (press.button !== 0) return;
    press.stopPropagation();
    const start = camera.pointOf(press);
    follow(press, {
      move(event) {
        const { x, y } = camera.pointOf(event);
        head(token, { x: token.at.x + x - start.x, y: token.at.y + y - start.y });
      },
      end: (event) => (event ? arrive(token, event.shiftKey) : stop()),
    });
  }

  function onkeydown(event: KeyboardEvent, token: PlacedToken): void {
    const step = arrowStep(event);
    if (step) {
      const from = to ?? token.at;
      head(token, { x: from.x + step.x, y: from.y + step.y });
      camera.bring({ ...areaOfToken(token), ...to });
    } else if (event.key === 'Enter' && to) void arrive(token, event.shiftKey);
    else if (event.key === 'Escape' && to) stop();
    else if (isDelete(event, platform())) void run('token.lift', { ...board, tokens: [token.id] });
    else return;
    event.preventDefault();
  }

  function pick(event: MouseEvent, { fighter }: PlacedToken): void {
    if (fighter) onpick?.(fighter, event.shiftKey || event.ctrlKey || event.metaKey);
  }

  function nameOf({ name, shaken, wounds, out, area }: TokenLook, hidden: boolean): string {
    const marks = [
      shaken && sheetTerms.shaken,
      wounds > 0 && words.wounds(wounds),
      out && words.out,
      hidden && words.hidden,
    ];
    return t(joined([name, ...marks.filter((mark) => mark !== false), words.at(area.x + 1, area.y + 1)]));
  }
</script>

{#if reach}
  <Layer box={{ x: 0, y: 0, ...size }}>
    <path class="reach" data-tone="warning" d={areasPath(reach.run)} />
    <path class="reach" data-tone="success" d={areasPath(reach.walk)} />
  </Layer>
{/if}
<!-- In a fight a click takes no focus, so that the arrows still choose a target and Enter still answers a roll. -->
{#each tokens as token (token.id)}
  {const look = $derived(lookOf(token, turn))}
  {const name = $derived(nameOf(look, token.hidden))}
  <button
    type="button"
    class={{ hidden: token.hidden, left: token === moving, out: look.out }}
    style={placed(look.area)}
    data-token={token.id}
    title={name}
    aria-label={name}
    aria-pressed={onpick && targets.includes(token.id)}
    onpointerdown={(event) => grab(event, token)}
    onmousedown={(event) => onpick && event.preventDefault()}
    onclick={(event) => pick(event, token)}
    onkeydown={(event) => onkeydown(event, token)}
    onfocus={(event) => event.currentTarget.matches(':focus-visible') && camera.bring(look.area)}
    onblur={stop}
  >
    <TokenDisc token={look} />
  </button>
{/each}
{#if moving && to}
  {const area = $derived({ ...areaOfToken(moving), ...to })}
  {const tone = $derived(route ? GAITS[route.gait] : walker ? 'danger' : 'neutral')}
  {#if route}
    <Layer box={{ x: 0, y: 0, ...size }}>
      <polyline
        data-tone={tone}
        points={route.squares.map(({ x, y }) => `${x + moving.size / 2},${y + moving.size / 2}`).join(' ')}
      />
    </Layer>
  {/if}
  <span class="ghost" style={placed(area)}>
    <TokenDisc token={lookOf(moving, null)} />
    {#if walker}<b data-tone={tone}>{route ? t(words.spent(route)) : '✕'}</b>{/if}
  </span>
{/if}

<style>
  button,
  .ghost {
    position: absolute;
    z-index: 2;
    border-radius: 50%;
  }

  .out {
    z-index: 1;
  }

  button:focus-visible {
    z-index: 3;
    outline: 3px solid var(--text);
  }

  [aria-pressed='true']::after {
    content: '';
    position: absolute;
    inset: -14%;
    border: max(2px, var(--square) * 0.07) dashed var(--text);
    border-radius: 50%;
    box-shadow: 0 0 0 1px var(--map-rock);
    pointer-events: none;
  }

  .hidden,
  .left {
    opacity: 0.5;
  }

  .ghost {
    z-index: 4;
    pointer-events: none;
  }

  b {
    position: absolute;
    bottom: 110%;
    left: 50%;
    padding: 0 6px;
    border-radius: var(--radius);
    background: var(--tone);
    color: var(--on-accent);
    white-space: nowrap;
    translate: -50%;
  }

  .reach {
    fill: var(--tone);
    fill-opacity: 0.2;
  }

  polyline {
    stroke: var(--tone);
    stroke-dasharray: 0 0.25;
    stroke-width: 0.16;
  }
</style>

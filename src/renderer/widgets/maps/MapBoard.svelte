<script lang="ts" module>
  import { TEMPLATES } from '@shared/rules/combat/chips';
  import type { Fighter, RulesContext } from '@shared/rules/combat/context';
  import type { Template } from '@shared/rules/combat/space';
  import type { Point } from '@shared/rules/combat/squares';

  /** Who acts and on whom, in the tracker. */
  export interface Aiming {
    rules: RulesContext;
    actors: Fighter[];
    targets: Fighter[];
    blast: { template: Template; aim: Point } | null;
    pick(fighter: Fighter, adding?: boolean): void;
    aim(fighters: Fighter[], blast: Aiming['blast']): void;
  }
</script>

<script lang="ts">
  import Footprints from '@lucide/svelte/icons/footprints';
  import List from '@lucide/svelte/icons/list-ordered';
  import Radar from '@lucide/svelte/icons/radar';
  import Users from '@lucide/svelte/icons/users';
  import { untrack, type Snippet } from 'svelte';
  import { tokensOn } from '@shared/features/maps/tokens';
  import { caughtIn } from '@shared/rules/combat/positions';
  import { areaNames } from '@shared/rules/magic/words';
  import type { BattleMap, MapDoor, Pin } from '@shared/rules/map/schema';
  import { ringsOf } from '@shared/rules/powers/rings';
  import type { Text } from '@shared/text/text';
  import { planOf } from '@shared/views/players/map/plan';
  import { boundsOf } from '@shared/views/players/map/shapes';
  import { areaOfToken, isPlaced } from '@shared/views/players/map/tokens';
  import { app, run } from '@renderer/state';
  import { Button, Menu, NumberField, shortcuts, t, toast } from '@renderer/ui';
  import { aimAt } from './aiming';
  import { Camera } from './camera.svelte';
  import DoorBar from './DoorBar.svelte';
  import Fog from './Fog.svelte';
  import { gridPath } from './ink';
  import KeyDrawer from './KeyDrawer.svelte';
  import Layer from './Layer.svelte';
  import Marks from './Marks.svelte';
  import PinDrawer from './PinDrawer.svelte';
  import PlanDrawing from './PlanDrawing.svelte';
  import PlayersFrame from './PlayersFrame.svelte';
  import Rings from './Rings.svelte';
  import StrokePreview from './StrokePreview.svelte';
  import type { PointerStroke } from './strokes';
  import TemplateShape from './TemplateShape.svelte';
  import Tokens from './Tokens.svelte';
  import Toolbar from './Toolbar.svelte';
  import { TOOLS, type ToolName } from './tools';
  import Viewport from './Viewport.svelte';
  import { aimWords, mapWords as words, moveWords, toolWords } from './words';

  /** A map with its tools, as the GM sees it. It is mounted afresh for each map. */
  interface Props {
    map: BattleMap;
    encounter: string | null;
    spot?: Aiming;
    /** The tool in hand at first, unless there are tokens to move. */
    first?: ToolName | null;
    embedded?: boolean;
    actions?: Snippet;
  }

  let { map: given, encounter, spot, first = null, embedded, actions }: Props = $props();

  /** A fight is first shown with this many squares around those in it. */
  const SURROUNDINGS = 3;

  // The map keeps its identity while only the fight changes, and is then not drawn again.
  const map = $derived(given);
  const id = untrack(() => map.id);
  const board = $derived({ map: id, encounter });
  const plan = $derived(planOf(map));
  const everybody = $derived(tokensOn(app.campaign, board));
  const tokens = $derived(everybody.filter(isPlaced));
  const waiting = $derived(everybody.length - tokens.length);

  const inHand = untrack(() => (tokens.length > 0 ? null : first));
  let tool = $state(inHand);
  let drawing = $state(inHand !== null);
  let template = $state<Template | null>(null);
  let across = $state(3);
  let doorId = $state<string | null>(null);
  let pinId = $state<string | null>(null);
  let keyOpen = $state(false);
  let told = $state.raw<Text | null>(null);

  const door = $derived(map.doors.find((one) => one.id === doorId));
  const pin = $derived(map.pins.find((one) => one.id === pinId));
  const fogging = $derived(tool === 'reveal' || tool === 'hide');
  const actor = $derived(tokens.find((token) => token.id === spot?.actors[0]?.id));
  const whole = $derived(drawing ? { x: 0, y: 0, width: map.width, height: map.height } : plan.box);
  const manned = $derived(spot !== undefined && tokens.length > 0);
  const fray = $derived(manned ? untrack(() => boundsOf(tokens.map(areaOfToken), SURROUNDINGS)) : null);
  const camera = new Camera(
    untrack(() => `${id} ${spot ? encounter : ''}`),
    () => fray ?? whole,
  );

  function take(next: ToolName | null, shape: Template | null = null): void {
    [tool, template, doorId] = [next, shape, null];
    if (next || shape) requestAnimationFrame(() => camera.frame?.focus({ preventScroll: true }));
    else camera.frame?.blur();
  }

  function showPens(shown: boolean): void {
    drawing = shown;
    take(null);
  }

  function blast(shape: Template, at: Point): void {
    const aim = aimAt(at);
    const caught = caughtIn(spot!.rules, shape, actor!.fighter!, [], aim);
    if (caught.length === 0) return void toast(aimWords.nobody);
    spot!.aim(caught, { template: shape, aim });
    take(null);
  }

  async function use(stroke: PointerStroke): Promise<void> {
    if (template) return blast(template, stroke.to);
    const [used, { backdrop }] = [tool!, map];
    const made = await TOOLS[used].use(map, stroke, across);
    if (used === 'pin' && typeof made === 'string') pinId = made;
    if (used === 'align' && map.backdrop !== backdrop) camera.fit();
    if (used === 'pin') take(null);
  }

  /** A slip of the hand must not give away a secret door, nor undo a lock. */
  function clickDoor({ id: clicked, state, secret }: MapDoor): void {
    doorId = clicked;
    if (secret || state === 'locked') return;
    void run('map.door', { map: id, door: clicked, change: { state: state === 'open' ? 'closed' : 'open' } });
  }

  /** Each of those who act in turn. */
  function takeToken(): void {
    take(null);
    const held = (document.activeElement as HTMLElement | null)?.dataset.token;
    const ids = spot!.actors.map((one) => one.id);
    const next = ids[(ids.indexOf(held ?? '') + 1) % ids.length];
    requestAnimationFrame(() => camera.frame?.querySelector<HTMLElement>(`[data-token="${next}"]`)?.focus());
  }

  const actorId = $derived(actor?.id);
  $effect(() => {
    if (actorId) untrack(() => camera.width > 0 && camera.bring(areaOfToken(actor!)));
  });

  shortcuts(() =>
    tool || template || door ? [{ key: 'escape', label: words.putDown, run: () => take(null) }] : [],
  );
</script>

<div class="board">
  <Toolbar
    {map}
    {camera}
    {whole}
    {tool}
    {drawing}
    {actions}
    idle={!tool && !template}
    ontool={take}
    ondrawing={showPens}
  >
    {#if actor}
      <Button iconOnly size="small" icon={Footprints} label={moveWords.byKeys} key="v" onclick={takeToken} />
      <Menu
        iconOnly
        size="small"
        variant={template ? 'primary' : 'ghost'}
        icon={Radar}
        label={aimWords.place}
        key="z"
        items={TEMPLATES.map((shape) => ({ label: areaNames[shape], run: () => take(null, shape) }))}
      />
    {/if}
    {#if !spot || map.pins.length > 0}
      <Button iconOnly size="small" icon={List} label={words.key} onclick={() => (keyOpen = true)} />
    {/if}
    {#if waiting > 0}
      <Button
        size="small"
        icon={Users}
        label={moveWords.place(waiting)}
        key="p"
        onclick={() => run('token.place', board)}
      />
    {/if}
  </Toolbar>
  <Viewport
    {camera}
    {embedded}
    label={words.named(map.name)}
    onstroke={tool || (template && actor) ? use : undefined}
  >
    {#snippet children(stroke)}
      {const shape = $derived(template && stroke ? { template, aim: aimAt(stroke.to) } : spot?.blast)}
      {const caught = $derived(
        template && shape && actor
          ? caughtIn(spot!.rules, template, actor.fighter!, [], shape.aim)
          : spot?.targets,
      )}
      {#if drawing && plan.rock}<Layer box={whole}><path class="sheet" d={gridPath(whole)} /></Layer>{/if}
      <PlanDrawing {plan} traced={drawing}>
        {#if map.fog && (!drawing || fogging)}<Fog {map} />{/if}
      </PlanDrawing>
      <PlayersFrame map={id} />
      {#if spot}<Rings rings={ringsOf(spot.rules, spot.actors[0])} />{/if}
      {#if shape && actor}<TemplateShape {...shape} from={areaOfToken(actor)} />{/if}
      <Tokens
        {board}
        {camera}
        {tokens}
        size={map}
        targets={caught?.map((one) => one.id)}
        onpick={spot && ((fighter, adding) => spot.pick(fighter, adding || undefined))}
        bind:told
      />
      <Marks {map} {camera} door={doorId} ondoor={clickDoor} onpin={(one: Pin) => (pinId = one.id)} />
      {#if tool && stroke}<StrokePreview {map} {...TOOLS[tool].preview(map, stroke)} />{/if}
    {/snippet}
  </Viewport>
  <div class={['foot row tight wrap', { empty: !told && !door && !tool && !template }]}>
    <span class="small grow" role="status">
      {t(told ?? (tool ? toolWords[tool].hint : template ? aimWords.hint : ''))}
    </span>
    {#if tool === 'align'}
      <NumberField size="small" hideLabel label={words.across} min={1} max={99} bind:value={across} />
    {:else if door && !told}
      <DoorBar map={id} {door} />
    {/if}
  </div>
</div>
{#if pin}
  <PinDrawer map={id} {pin} onclose={() => (pinId = null)} />
{:else if keyOpen}
  <KeyDrawer {map} onpin={(one) => (pinId = one.id)} onclose={() => (keyOpen = false)} />
{/if}

<style>
  .board {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .sheet {
    stroke: var(--map-ink);
    stroke-opacity: 0.14;
    stroke-width: 0.025;
  }

  /* It floats, so that the map does not shift under the pointer when it comes. */
  .foot {
    position: absolute;
    bottom: 6px;
    left: 50%;
    width: max-content;
    max-width: calc(100% - 12px);
    padding: 4px 8px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    translate: -50%;
    pointer-events: none;

    > :global(:not([role='status'])) {
      pointer-events: auto;
    }
  }

  .empty {
    opacity: 0;
  }
</style>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { pictureUrl } from '@shared/document/prose/pictures';
  import { lengthOf, pointAlong } from '@shared/rules/map/segments';
  import type { Plan } from '@shared/views/players/map/plan';
  import {
    areasPath,
    gridPath,
    hatchingPath,
    linesPath,
    ripplesPath,
    rubblePath,
    shapesPath,
    stairsPath,
  } from './ink';
  import Layer from './Layer.svelte';
  import { placed } from './placed';

  interface Props {
    plan: Plan;
    /** On a picture, shows the walls and the grid that the rules go by. */
    traced?: boolean;
    /** Shows no more of a picture than the plan's floor. */
    cropped?: boolean;
    /** Drawn on the floor, under the walls. */
    children?: Snippet;
  }

  let { plan, traced = false, cropped = false, children }: Props = $props();

  const JAMB = 0.14;
  /** In squares. A wider door has two leaves, which stay out of the room beyond. */
  const LONGEST_LEAF = 0.9;

  const id = $props.id();
  const { box, picture, rock, walls, objects, columns, stairs, difficult, water } = $derived(plan);
  const floor = $derived(shapesPath(plan.floor));
  const outline = $derived(linesPath(walls));
  const inked = $derived(!picture);
</script>

{#if picture}
  <img
    src={pictureUrl(picture.file)}
    alt=""
    draggable="false"
    style="{placed(picture)}; clip-path: {cropped ? `url(#${id}-crop)` : 'none'}"
  />
{/if}
<Layer {box}>
  <clipPath {id}><path d={floor} /></clipPath>
  {#if picture && cropped}
    <clipPath id="{id}-crop" clipPathUnits="objectBoundingBox">
      <path
        d={floor}
        transform="scale({1 / picture.width} {1 / picture.height}) translate({-picture.x} {-picture.y})"
      />
    </clipPath>
  {/if}
  {#if rock}<path class="hatching" d={hatchingPath(walls)} />{/if}
  {#if inked}<path class="floor" d={floor} />{/if}
  <g clip-path="url(#{id})">
    <path class="water" d={areasPath(water)} />
    <path class="ripples" d={ripplesPath(water)} />
    <path class="rough" d={areasPath(difficult)} />
    <path class="rubble" d={rubblePath(difficult)} />
    <path class={['grid', { faint: picture && !traced, traced: picture && traced }]} d={gridPath(box)} />
    {#if inked}<path class="shade" d={outline} transform="translate(.11 .11)" />{/if}
    {@render children?.()}
  </g>
  {#if inked || traced}
    <g class={{ tracing: picture }}>
      <path class="stairs" d={stairsPath(stairs)} />
      <path class="objects" d={linesPath(objects)} />
      <path class="walls" d={outline} />
      {#each columns as { x, y }, index (index)}<circle class="column" cx={x} cy={y} r="0.19" />{/each}
    </g>
  {/if}
  {#each plan.doors as { span, state, secret, bars }, index (index)}
    {const { x, y } = $derived(pointAlong(span, 0.5))}
    {const half = $derived(lengthOf(span) / 2)}
    {const leaf = $derived(half - Math.min(half * 0.28, JAMB))}
    {const angle = $derived((Math.atan2(span[3] - span[1], span[2] - span[0]) * 180) / Math.PI)}
    <g transform="translate({x} {y})">
      <g transform="rotate({angle})">
        {#if inked}<path class="walls" d="M{-half} 0H{secret ? half : -leaf}M{leaf} 0H{half}" />{/if}
        {#if state === 'open'}
          {const double = $derived(leaf * 2 > LONGEST_LEAF)}
          {const length = $derived(double ? Math.min(leaf, LONGEST_LEAF) : leaf * 2)}
          {#each double ? [1, -1] : [1] as side (side)}
            <g transform="scale({side} 1) translate({-leaf} 0)">
              <path class="swing" d="M{length} 0A{length} {length} 0 0 1 0 {length}" />
              <rect class="leaf" x="-0.05" width="0.1" height={length} />
            </g>
          {/each}
        {:else if bars}
          <path class="leaf" d="M{-leaf} -.08H{leaf}v.16H{-leaf}Z" stroke-opacity="0" />
          <path class="bars" d="M{-leaf + 0.12} 0H{leaf}" />
        {:else if !secret}
          <rect class="leaf" x={-leaf} y="-0.13" width={leaf * 2} height="0.26" />
        {/if}
      </g>
      {#if secret}
        <circle class="secret" r="0.27" />
        <path class="letter" d="M.1 -.1C.04 -.19 -.12 -.16 -.1 -.06S.1 -.02 .1 .07S-.05 .19 -.11 .1" />
      {/if}
      {#if state === 'locked'}<circle
          class="lock"
          cx={secret ? 0.24 : 0}
          cy={secret ? 0.2 : 0}
          r="0.11"
        />{/if}
    </g>
  {/each}
</Layer>

<style>
  img {
    position: absolute;
    max-width: none;
    background: white;
  }

  .hatching {
    stroke: color-mix(in srgb, var(--map-ink) 62%, var(--map-rock));
    stroke-width: 0.032;
  }

  .floor {
    fill: var(--map-floor);
  }

  .grid {
    stroke: var(--map-ink);
    stroke-opacity: 0.2;
    stroke-width: 0.025;
  }

  .faint {
    stroke: black;
    stroke-opacity: 0.16;
  }

  .traced {
    stroke: var(--map-trace);
    stroke-opacity: 0.55;
  }

  .shade {
    stroke: light-dark(var(--map-ink), black);
    stroke-opacity: 0.16;
    stroke-linecap: square;
    stroke-width: 0.24;
  }

  .water {
    fill: var(--info);
    fill-opacity: 0.24;
  }

  .ripples {
    stroke: var(--info);
    stroke-width: 0.03;
  }

  .rough {
    fill: var(--accent);
    fill-opacity: 0.1;
  }

  .rubble,
  .leaf,
  .column,
  .secret {
    fill: var(--map-floor);
    stroke: var(--map-ink);
    stroke-width: 0.055;
  }

  .rubble {
    stroke-opacity: 0.7;
    stroke-width: 0.028;
  }

  .leaf {
    fill: color-mix(in srgb, var(--accent) 35%, var(--map-floor));
  }

  .column {
    stroke-width: 0.08;
  }

  .walls {
    stroke: var(--map-ink);
    stroke-width: 0.14;
  }

  .objects,
  .stairs {
    stroke: var(--map-ink);
    stroke-width: 0.05;
  }

  .tracing {
    --map-ink: var(--map-trace);

    .walls {
      stroke-width: 0.09;
    }
  }

  .swing {
    stroke: var(--map-ink);
    stroke-dasharray: 0.05 0.08;
    stroke-opacity: 0.7;
    stroke-width: 0.025;
  }

  .bars {
    stroke: var(--map-ink);
    stroke-dasharray: 0 0.24;
    stroke-width: 0.14;
  }

  .secret,
  .letter {
    stroke: var(--magic);
    stroke-width: 0.06;
  }

  .lock {
    fill: var(--danger);
  }
</style>

<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { tokensOn } from '@shared/features/maps/tokens';
  import type { Fighter, RulesContext } from '@shared/rules/combat/context';
  import { caughtIn } from '@shared/rules/combat/positions';
  import type { Template } from '@shared/rules/combat/space';
  import type { Point } from '@shared/rules/combat/squares';
  import { centreOf } from '@shared/rules/map/areas';
  import type { Text } from '@shared/text/text';
  import { planOf } from '@shared/views/players/map/plan';
  import { boundsOf } from '@shared/views/players/map/shapes';
  import { areaOfToken, isPlaced } from '@shared/views/players/map/tokens';
  import { app } from '@renderer/state';
  import { percent, t } from '@renderer/ui';
  import { aimAt } from './aiming';
  import { Camera } from './camera.svelte';
  import PlanDrawing from './PlanDrawing.svelte';
  import TemplateShape from './TemplateShape.svelte';
  import Tokens from './Tokens.svelte';
  import Viewport from './Viewport.svelte';
  import { aimWords as words } from './words';

  /** Places a spell's or a power's template on the fight's map, and lists who is under it. */
  interface Props {
    encounter: string;
    rules: RulesContext;
    from: Fighter;
    template: Template;
    /** A burst around its caster goes nowhere else. */
    centred: boolean;
    aim: Point | undefined;
    /** It starts over the first of them. */
    targets: readonly string[];
    onaim: (aim: Point, targets: string[]) => unknown;
    oddsOf: (target: Fighter) => { label: Text; chance: number }[];
  }

  let { encounter, rules, from, template, centred, aim, targets, onaim, oddsOf }: Props = $props();

  const map = $derived(app.campaign.maps[app.campaign.encounters[encounter]!.map!]!);
  const plan = $derived(planOf(map));
  const board = $derived({ map: map.id, encounter });
  const tokens = $derived(tokensOn(app.campaign, board).filter(isPlaced));
  const origin = $derived(areaOfToken(tokens.find(({ id }) => id === from.id)!));
  const camera = new Camera(`aim ${untrack(() => encounter)}`, () =>
    boundsOf([origin, ...tokens.filter(({ hidden }) => !hidden).map(areaOfToken)], 2),
  );
  const fixed = $derived(centred && template !== 'cone');
  const shown = $derived(fixed ? centreOf(origin) : aim);
  const idsUnder = (point: Point): string[] => caughtIn(rules, template, from, [], point).map(({ id }) => id);
  const rows = $derived(
    targets.flatMap((id) => rules.find(id) ?? []).map((one) => ({ one, odds: oddsOf(one) })),
  );
  const heads = $derived([
    ...new Map(rows.flatMap(({ odds }) => odds.map(({ label }) => [label.en, label]))).values(),
  ]);

  function place(point: Point): void {
    const at = fixed ? centreOf(origin) : aimAt(point);
    onaim(at, idsUnder(at));
  }

  onMount(() => {
    camera.fit();
    const first = tokens.find(({ id }) => id === targets[0]);
    if (first || fixed) place(centreOf(first ? areaOfToken(first) : origin));
  });
</script>

<div class="aim stack tight">
  <Viewport {camera} label={words.place} onstroke={({ to }) => place(to)}>
    {#snippet children(stroke)}
      {const over = $derived(stroke && !fixed ? aimAt(stroke.to) : null)}
      <PlanDrawing {plan} />
      {#if shown}<TemplateShape {template} from={origin} aim={shown} />{/if}
      {#if over}<div class="next"><TemplateShape {template} from={origin} aim={over} /></div>{/if}
      <Tokens {board} size={map} {camera} {tokens} {targets} onpick={() => {}} />
    {/snippet}
  </Viewport>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="under scroll" role="group" tabindex="0" aria-label={t(words.under)}>
    {#if rows.length === 0}
      <p class="muted small">{t(shown ? words.nobody : words.hint)}</p>
    {:else}
      <table class="small">
        <thead class="muted">
          <tr>
            <th scope="col">{t(words.under)}</th>
            {#each heads as head (head.en)}<th scope="col">{t(head)}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as { one, odds } (one.id)}
            <tr>
              <th scope="row" class={{ toned: one.group?.side === from.group?.side }} data-tone="warning">
                {one.name}
              </th>
              {#each heads as head (head.en)}
                <td>{percent(odds.find(({ label }) => label.en === head.en)?.chance ?? 0)}</td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  </div>
</div>

<style>
  .aim {
    flex: 0 0 400px;

    > :global(:first-child) {
      border: 1px solid var(--line);
      border-radius: var(--radius);
    }
  }

  .next {
    opacity: 0.4;
  }

  .under {
    height: 120px;
  }

  table {
    width: 100%;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 2px 4px;
    font-weight: normal;
    text-align: right;

    &:first-child {
      text-align: left;
    }
  }
</style>

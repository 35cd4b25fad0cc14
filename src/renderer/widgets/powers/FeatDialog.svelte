<script lang="ts">
  import Zap from '@lucide/svelte/icons/zap';
  import { untrack } from 'svelte';
  import { rulebookOf } from '@shared/document/rulebook';
  import { tellHeld } from '@shared/features/powers/view';
  import type { Fighter } from '@shared/rules/combat/context';
  import type { Point } from '@shared/rules/combat/squares';
  import { isAimedAtFoes } from '@shared/rules/powers/intent';
  import { featOdds } from '@shared/rules/powers/odds';
  import { featWarningsOf, planFeat, type FeatRequest } from '@shared/rules/powers/plan';
  import { featAim, isCentred } from '@shared/rules/powers/reach';
  import { uiWords } from '@shared/text/common';
  import { joined, type Text } from '@shared/text/text';
  import { app, Lazy, run } from '@renderer/state';
  import { Button, Dialog, NumberField, percent, t } from '@renderer/ui';
  import type { Caster } from '@renderer/widgets/magic/caster';
  import RealDice from '@renderer/widgets/magic/RealDice.svelte';
  import RollLine from '@renderer/widgets/magic/RollLine.svelte';
  import TargetPicker from '@renderer/widgets/magic/TargetPicker.svelte';
  import Warnings from '@renderer/widgets/magic/Warnings.svelte';
  import { powerWords as words } from './words';

  let { caster, usual, onclose }: { caster: Caster; usual: FeatRequest; onclose: () => unknown } = $props();

  let request = $state.raw(untrack(() => usual));

  const { rules, world, fighter } = $derived(caster);
  const plan = $derived(planFeat(rules, world, fighter, request));
  const { held, trial, refusal } = $derived(plan);
  const aim = $derived(featAim(world, held.feat));
  const { roll, targets } = $derived(featOdds(rules, world, plan));
  const resists = $derived(targets.some(({ holds }) => holds !== null));
  const harms = $derived(targets.some(({ harm }) => harm));
  /** The template to place, if its user stands on a map. */
  const template = $derived(aim.who === 'template' && rules.space.placeOf(fighter) ? aim.area : undefined);

  function oddsOf(one: Fighter): { label: Text; chance: number }[] {
    const { holds, harm } = targets.find(({ target }) => target.id === one.id) ?? {};
    return [
      ...(resists ? [{ label: words.holds, chance: holds ?? 1 }] : []),
      ...(harm
        ? [
            { label: words.shakes, chance: harm.shake },
            { label: words.wounds, chance: harm.wound },
          ]
        : []),
    ];
  }

  function change(changed: Partial<FeatRequest>): void {
    request = { ...request, ...changed };
  }

  async function send(): Promise<void> {
    if (refusal) return;
    const input = { ...caster.ref, ...request };
    onclose();
    await run('feat.use', input);
  }
</script>

<Dialog title={joined([held.name, fighter.name], ' · ')} width={600} {onclose} onsubmit={send}>
  <div class="stack">
    <p>{t(tellHeld(held, rulebookOf(app.campaign)))}</p>
    {#if aim.who !== 'self'}
      <TargetPicker
        {caster}
        targets={plan.targets.map(({ id }) => id)}
        most={aim.who === 'one' ? aim.count : undefined}
        others={aim.who !== 'one'}
        hostile={isAimedAtFoes(world, held.feat)}
        onchange={(picked) => change({ targets: picked, aim: undefined })}
      />
    {/if}
    {#if template}
      <Lazy
        load={() => import('@renderer/widgets/maps/AimMap.svelte')}
        props={{
          encounter: caster.ref.encounter!,
          rules,
          from: fighter,
          template,
          centred: isCentred(aim),
          aim: request.aim,
          targets: plan.targets.map(({ id }) => id),
          onaim: (point: Point, under: string[]) => isCentred(aim) || change({ targets: under, aim: point }),
          oddsOf,
        }}
      />
    {/if}
    {#if trial && roll}
      <div class="row spread">
        <RollLine {caster} {trial} />
        <span class="grow muted">{t(words.works)} {percent(roll.success)}</span>
        <NumberField
          size="small"
          label={words.modifier}
          min={-99}
          max={99}
          value={request.modifier}
          onchange={(modifier) => change({ modifier })}
        />
      </div>
    {/if}
    {#if (resists || harms) && !template}
      <table class="small">
        <thead>
          <tr>
            <td></td>
            {#if resists}<th>{t(words.holds)}</th>{/if}
            {#if harms}<th>{t(words.shakes)}</th><th>{t(words.wounds)}</th>{/if}
          </tr>
        </thead>
        <tbody>
          {#each targets as { target, holds, harm } (target.id)}
            <tr>
              <th scope="row">{target.name}</th>
              {#if resists}<td>{percent(holds ?? 1)}</td>{/if}
              {#if harm}<td>{percent(harm.shake)}</td><td>{percent(harm.wound)}</td>{/if}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    <Warnings warnings={[...(refusal ? [refusal.text] : []), ...featWarningsOf(rules, world, plan)]} />
  </div>
  {#snippet footer()}
    <RealDice />
    <Button variant="ghost" label={uiWords.cancel} onclick={onclose} />
    <Button
      type="submit"
      variant="primary"
      icon={Zap}
      label={words.use}
      key="enter"
      data-autofocus
      disabled={refusal !== null}
    />
  {/snippet}
</Dialog>

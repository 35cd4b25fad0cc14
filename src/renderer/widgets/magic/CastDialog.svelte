<script lang="ts">
  import Spline from '@lucide/svelte/icons/spline';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import { untrack } from 'svelte';
  import { rulebookOf } from '@shared/document/rulebook';
  import { isHostile, likeliestSpell, usualCasting } from '@shared/features/magic/requests';
  import type { Fighter } from '@shared/rules/combat/context';
  import type { Point } from '@shared/rules/combat/squares';
  import { spiritOf } from '@shared/rules/content/spirits';
  import { adviseCasting } from '@shared/rules/magic/advice';
  import { spellCost } from '@shared/rules/magic/describe';
  import { castingWarnings, penaltyParts, planCasting, type CastRequest } from '@shared/rules/magic/plan';
  import { magicParts } from '@shared/rules/magic/words';
  import { joined, signed } from '@shared/text/text';
  import { app, Lazy, run } from '@renderer/state';
  import { Button, Dialog, EmptyState, percent, Segmented, t } from '@renderer/ui';
  import CastDetails from './CastDetails.svelte';
  import type { Caster } from './caster';
  import CastList from './CastList.svelte';
  import CastOdds from './CastOdds.svelte';
  import { oddsOnceCast } from './once-cast';
  import RealDice from './RealDice.svelte';
  import RollLine from './RollLine.svelte';
  import SpellFacts from './SpellFacts.svelte';
  import SpellHeading from './SpellHeading.svelte';
  import SummoningFields from './SummoningFields.svelte';
  import SummonOdds from './SummonOdds.svelte';
  import TargetOdds from './TargetOdds.svelte';
  import TargetPicker from './TargetPicker.svelte';
  import Warnings from './Warnings.svelte';
  import { castWords } from './words';

  interface Props {
    caster: Caster;
    /** Where to start. By default, the spell being woven, or the first in a matrix. */
    spell?: string;
    /** The foes already picked in the tracker. */
    aimed?: readonly string[];
    onclose: () => unknown;
  }

  let { caster, spell: asked, aimed = [], onclose }: Props = $props();

  const { rules, world, fighter } = $derived(caster);
  const rulebook = $derived(rulebookOf(app.campaign));

  function requestFor(id?: string): CastRequest | undefined {
    const spell = likeliestSpell(world, fighter, id);
    return spell && usualCasting(rules, world, fighter, spell, aimed);
  }

  let request = $state.raw(untrack(() => requestFor(asked)));

  const plan = $derived(request && planCasting(rules, world, fighter, request));
  const advice = $derived(request && adviseCasting(rules, world, fighter, request));

  const area = $derived(plan?.option.area);
  /** The template to place, if the caster stands on a map. */
  const template = $derived(area !== 'special' && rules.space.placeOf(fighter) ? area : undefined);

  /** Targets that the GM names are no longer those of a template. */
  function target(targets: string[], aim?: Point): void {
    change({ targets, chips: { ...request!.chips, aim } });
  }

  function change(changed: Partial<CastRequest>): void {
    request = { ...request!, ...changed };
  }

  function chooseOption(option: number): void {
    change({ option });
    target(request!.targets.slice(0, plan!.spell.options[option]!.targets));
  }

  async function send(command: 'magic.weave' | 'magic.cast', atOnce = false): Promise<void> {
    const { label, summoning } = request!;
    const named = {
      label: label || (plan!.option.ally ? t(plan!.spell.name) : ''),
      summoning: summoning && { ...summoning, name: t(spiritOf(summoning.kind).name) },
    };
    const input = { ...caster.ref, request: { ...request!, ...named, atOnce } };
    onclose();
    await run(command, input);
  }
</script>

{#snippet footer()}
  {#if plan && advice}
    {const spent = $derived(plan.woven >= plan.penalty)}
    <RealDice />
    {#if fighter.group}
      <Button
        label={castWords.atOnce}
        tip={castWords.atOnceTip}
        variant="ghost"
        key="shift+t"
        disabled={spent}
        onclick={() => send('magic.weave', true)}
      >
        <span class="muted">{percent(advice.atOnce)}</span>
      </Button>
    {/if}
    <Button
      label={castWords.weave}
      icon={Spline}
      key="t"
      disabled={spent}
      onclick={() => send('magic.weave')}
    />
    <Button label={castWords.cast} icon={WandSparkles} variant="primary" key="l" type="submit">
      {percent(advice.chances[0]!)}
    </Button>
  {/if}
{/snippet}

<Dialog
  title={castWords.title(fighter.name)}
  width={template ? 1240 : 920}
  {onclose}
  {footer}
  onsubmit={() => request && send('magic.cast')}
>
  <div class="cast">
    <CastList
      {caster}
      chosen={request?.spell}
      onpick={(id) => id === request?.spell || (request = requestFor(id))}
    />
    <div class="grow stack scroll">
      {#if request && plan}
        {const { spell, option } = $derived(plan)}
        {const penalty = $derived([
          ...penaltyParts(spell, option, request),
          { label: magicParts.threads, value: plan.woven },
        ])}
        {const trial = $derived({ ...plan.casting, parts: [...penalty, ...plan.casting.parts] })}
        <SpellHeading {spell} />
        {#if spell.options.length > 1}
          <Segmented
            hideLabel
            size="small"
            label={castWords.option}
            value={request.option}
            options={spell.options.map((one, value) => ({
              value,
              label: joined([one.name ?? String(value + 1), `(${signed(-spellCost(spell, one))})`], ' '),
            }))}
            onchange={chooseOption}
          />
        {/if}
        {#if request.summoning}
          <SummoningFields
            {caster}
            summoning={request.summoning}
            onchange={(summoning) => change({ summoning })}
          />
        {:else}
          <SpellFacts {option} {rulebook} />
        {/if}
        {#if option.targets !== 0 && (option.range.kind !== 'self' || option.area)}
          <TargetPicker
            {caster}
            targets={request.targets}
            most={option.targets}
            hostile={isHostile(spell)}
            onchange={(targets) => target(targets)}
          />
        {/if}
        {#if plan.targets[0] && !template}<TargetOdds {caster} {plan} target={plan.targets[0]} />{/if}
        <div class="row wrap bottom details">
          <CastDetails {caster} {plan} {request} onchange={change} />
          <span class="push">
            <RollLine {caster} {trial} />
          </span>
        </div>
        <Warnings warnings={castingWarnings(rules, world, fighter, request)} />
        {#if request.summoning}<SummonOdds {caster} {trial} />{/if}
        <CastOdds {caster} {spell} {request} onmethod={(method) => change({ method })} />
      {:else}
        <EmptyState icon={WandSparkles} title={castWords.noSpells} hint={castWords.noSpellsHint} />
      {/if}
    </div>
    {#if request && plan && template}
      {const chosen = $derived(`${request.spell} ${request.option}`)}
      {#key chosen}
        <Lazy
          load={() => import('@renderer/widgets/maps/AimMap.svelte')}
          props={{
            encounter: caster.ref.encounter!,
            rules,
            from: fighter,
            template,
            centred: plan.option.range.kind === 'self',
            aim: request.chips.aim,
            targets: plan.targets.map(({ id }) => id),
            onaim: (aim: Point, under: string[]) => target(under, aim),
            oddsOf: (one: Fighter) => oddsOnceCast(caster, plan, one),
          }}
        />
      {/key}
    {/if}
  </div>
</Dialog>

<style>
  .cast {
    display: flex;
    gap: var(--space-4);
    height: min(44em, 100vh - 200px);
  }

  .scroll > :global(*) {
    flex-shrink: 0;
  }

  .details {
    margin-top: auto;
  }
</style>

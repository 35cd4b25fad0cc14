<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Swords from '@lucide/svelte/icons/swords';
  import type { Snippet } from 'svelte';
  import { traitDie } from '@shared/rules/character/sheet';
  import type { Fighter } from '@shared/rules/combat/context';
  import { isOut } from '@shared/rules/combat/fighter';
  import { bennyPayer, poolOf } from '@shared/rules/combat/pools';
  import { ATTRIBUTES, type Trait } from '@shared/rules/content/traits';
  import { traitNames } from '@shared/rules/content/words';
  import { run } from '@renderer/state';
  import { Button, Callout, Die, NumberField, t } from '@renderer/ui';
  import MagicActions from '@renderer/widgets/magic/MagicActions.svelte';
  import { casterOf } from '@renderer/widgets/magic/caster';
  import FeatButtons from '@renderer/widgets/powers/FeatButtons.svelte';
  import Reminders from '@renderer/widgets/powers/Reminders.svelte';
  import { idsOf, type Spotlight } from '../spotlight.svelte';
  import { actionWords as words, promptWords } from '../words';
  import ActionPicker from './ActionPicker.svelte';
  import { otherActionsOf, editFighters, conditionActions } from './actions';
  import AttackPanel from './AttackPanel.svelte';
  import Features from './Features.svelte';
  import FighterCard from './FighterCard.svelte';
  import { groupActionsOf } from './group-actions';
  import Talents from './Talents.svelte';

  let { spot, actor, children }: { spot: Spotlight; actor: Fighter; children?: Snippet } = $props();

  const { encounter, actors } = $derived(spot);
  const { condition, group } = $derived(actor);
  const holder = $derived(group?.id ?? actor.id);
  const traits: Trait[] = [...ATTRIBUTES, 'notice'];
</script>

<FighterCard {spot} fighters={actors} icon={Swords}>
  <ActionPicker
    label={words.manage}
    actions={() => [...groupActionsOf(spot, actors), ...conditionActions(spot, actors)]}
  />
</FighterCard>
{@render children?.()}

{#if !isOut(actor) && (condition.shaken || condition.actions === 0)}
  <Callout tone="warning" title={words.freeActionsOnly}>
    {#snippet actions()}
      {const payer = $derived(bennyPayer(spot.rules, actor))}
      {#if payer}
        <Button
          size="small"
          label={words.unshake}
          tip={promptWords.pools[payer === 'gm' ? payer : poolOf(payer)]}
          key="u"
          onclick={() => run('fighter.unshake', { encounter, fighter: actor.id })}
        />
      {/if}
    {/snippet}
  </Callout>
{/if}

{#key holder}<AttackPanel {spot} {actor} />{/key}

<div class="row tight wrap">
  <ActionPicker label={words.actions} key="m" actions={() => otherActionsOf(spot, actor)} />
  <Button size="small" label={words.roll} key="r" onclick={() => spot.open('roll', actors)} />
  {#if encounter && group && spot.acting?.group === group}
    <Button
      size="small"
      icon={Hourglass}
      label={words.hold}
      key="h"
      onclick={() => run('fight.hold', { encounter, group: group.id })}
    />
  {/if}
  <MagicActions
    {encounter}
    fighter={actor.id}
    rules={spot.rules}
    targets={idsOf(spot.targets)}
    keys={spot.rules.queue.prompts.length === 0}
  />
  {#if condition.actions > 1}
    <span class="row tight push">
      <span class="muted small" aria-hidden="true">{t(words.actionCount)}</span>
      <NumberField
        size="small"
        label={words.actionCount}
        hideLabel
        min={1}
        max={9}
        value={condition.actions}
        onchange={(actions) => editFighters(spot, actors, { actions })}
      />
    </span>
  {/if}
</div>

<FeatButtons {encounter} rules={spot.rules} users={actors} aimed={spot.targets} />
<Talents {spot} {actor} />

<div class="traits">
  {#each traits as trait (trait)}
    <div class="stack">
      <Die
        die={traitDie(actor.sheet, trait)}
        label={traitNames[trait]}
        onclick={() => run('roll.trait', { encounter, fighter: actor.id, trait })}
      />
      <span class="muted" aria-hidden="true">{t(traitNames[trait])}</span>
    </div>
  {/each}
</div>

<Reminders holder={casterOf(encounter, actor.id, spot.rules)!} />

<div class="stack tight">
  <Features sheet={actor.sheet} sections={['abilities', 'talents', 'edges', 'hindrances']} />
</div>

<style>
  .traits {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    font-size: var(--text-xs);

    .stack {
      align-items: center;
      gap: 0;
    }
  }
</style>

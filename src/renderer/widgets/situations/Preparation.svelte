<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Users from '@lucide/svelte/icons/users';
  import { orderOf } from '@shared/rules/combat/view';
  import { barToStarting } from '@shared/rules/situations/procedures';
  import { isOfKind } from '@shared/rules/situations/progress';
  import { CAMPS } from '@shared/rules/situations/schema';
  import { situationNames, wordSituationEnd } from '@shared/rules/situations/words';
  import { app, run } from '@renderer/state';
  import { Button, Callout, Chip, Menu, t, ToggleChip } from '@renderer/ui';
  import Roster from '@renderer/widgets/encounters/editor/Roster.svelte';
  import BattleBoard from './BattleBoard.svelte';
  import ChaseFields from './ChaseFields.svelte';
  import type { PanelProps } from './editing';
  import HouseValues from './HouseValues.svelte';
  import JourneyFields from './JourneyFields.svelte';
  import SituationOdds from './SituationOdds.svelte';
  import SocialFields from './SocialFields.svelte';
  import { SITUATION_ICONS } from './starters';
  import TaskFields from './TaskFields.svelte';
  import { situationWords as words } from './words';

  /** With no `onstart`, the page around it has the roster and the button. */
  let { part, onstart, keyed }: { part: PanelProps; onstart?: () => unknown; keyed: boolean } = $props();

  const { encounter, rules, progress } = $derived(part);
  const { plan } = $derived(progress);
  const saved = $derived(app.campaign.encounters[encounter]!);
  const bar = $derived(barToStarting(rules, plan));
  const Icon = $derived(SITUATION_ICONS[plan.kind]);
  const cast = $derived(
    CAMPS.map((side) =>
      orderOf(rules)
        .filter(({ group }) => group.side === side)
        .map(({ name, members }) => (members.length > 1 ? `${name} ×${members.length}` : name))
        .join(', '),
    ).filter(Boolean),
  );
  let casting = $state(false);
</script>

<div class="row wrap">
  <Icon size={18} aria-hidden="true" />
  <h2>{t(situationNames[plan.kind])}</h2>
  {#if saved.outcome}<Chip tone="accent" label={wordSituationEnd(saved.outcome)} />{/if}
  <span class="push"></span>
  <HouseValues {plan} />
  <Menu
    size="small"
    items={[{ label: words.plainFight, run: () => run('situation.edit', { encounter, situation: null }) }]}
  />
  {#if onstart}
    <Button
      variant={saved.outcome ? 'secondary' : 'primary'}
      icon={Play}
      label={saved.outcome ? words.again : words.start}
      key={keyed ? 'd' : undefined}
      disabled={bar !== null}
      onclick={onstart}
    />
  {/if}
</div>
{#if isOfKind(progress, 'chase')}
  <ChaseFields part={{ ...part, progress }} />
{:else if isOfKind(progress, 'task')}
  <TaskFields part={{ ...part, progress }} />
{:else if isOfKind(progress, 'social')}
  <SocialFields part={{ ...part, progress }} />
{:else if isOfKind(progress, 'battle')}
  <BattleBoard part={{ ...part, progress }} />
{:else if isOfKind(progress, 'journey')}
  <JourneyFields part={{ ...part, progress }} />
{/if}
{#if onstart}
  <div class="row">
    <ToggleChip icon={Users} label={words.cast} bind:pressed={casting} />
    <span class="grow muted small">{cast.join(` ${t(words.against)} `)}</span>
  </div>
  {#if casting}<Roster encounter={saved} />{/if}
{/if}
{#if bar}<Callout tone="warning">{t(bar)}</Callout>{:else}<SituationOdds {encounter} />{/if}

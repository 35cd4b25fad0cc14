<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Swords from '@lucide/svelte/icons/swords';
  import { untrack } from 'svelte';
  import { enemiesInSight } from '@shared/rules/situations/journey';
  import { situationEndOf, procedureOf, stepDue } from '@shared/rules/situations/procedures';
  import { isOfKind } from '@shared/rules/situations/progress';
  import { situationNames, stepWords, wordSituationEnd } from '@shared/rules/situations/words';
  import { app, run } from '@renderer/state';
  import { Button, Callout, Chip, language, Menu, t, toast } from '@renderer/ui';
  import LatestRolls from '@renderer/widgets/encounters/rolls/LatestRolls.svelte';
  import PromptPanel from '@renderer/widgets/encounters/rolls/PromptPanel.svelte';
  import { tellStop } from '@renderer/widgets/encounters/rolls/stop';
  import { trackerWords } from '@renderer/widgets/encounters/words';
  import EventLog from '@renderer/widgets/log/EventLog.svelte';
  import BattleBoard from './BattleBoard.svelte';
  import CardField from './CardField.svelte';
  import ChaseBoard from './ChaseBoard.svelte';
  import type { PanelProps } from './editing';
  import HouseValues from './HouseValues.svelte';
  import JourneyBoard from './JourneyBoard.svelte';
  import { shownSituations } from './shown.svelte';
  import SocialBoard from './SocialBoard.svelte';
  import { SITUATION_ICONS } from './starters';
  import TaskBoard from './TaskBoard.svelte';
  import { situationWords as words } from './words';

  let {
    part,
    onfight,
    keyed,
  }: { part: PanelProps; onfight: (encounter: string) => unknown; keyed: boolean } = $props();

  const encounter = untrack(() => part.encounter);
  const { rules, progress } = $derived(part);
  const { plan } = $derived(progress);
  const { round, step: stepCount } = $derived(rules.fight!);
  const { realCards, current } = $derived(app.campaign.table);
  const outcome = $derived(situationEndOf(rules));
  const step = $derived(stepDue(rules));
  const prompt = $derived(rules.queue.prompts[0]);
  const Icon = $derived(SITUATION_ICONS[plan.kind]);
  const enemies = $derived(enemiesInSight(progress));
  const unfought = $derived(enemies && !app.campaign.encounters[enemies.encounter ?? '']?.summary);
  const mayFight = $derived(plan.kind === 'journey' ? unfought : plan.kind !== 'task');
  const key = (name: string): string | undefined => (keyed ? name : undefined);
  let merits = $derived((void round, { heroes: 0, foes: 0 }));

  $effect(() => {
    shownSituations.add(encounter);
    return () => shownSituations.delete(encounter);
  });

  const next = (card?: number): unknown =>
    tellStop(run('situation.next', { encounter, step: stepCount, merits, card }));
  const end = (): unknown => tellStop(run('situation.end', { encounter }));

  async function fight(): Promise<void> {
    const opened = onfight;
    const answer = await run('situation.fight', { encounter, language: language() });
    if (typeof answer === 'string') opened(answer);
    else if (answer) toast(answer, { tone: 'warning' });
  }
</script>

<div class="row wrap">
  <Icon size={18} aria-hidden="true" />
  <h2>{t(situationNames[plan.kind])}</h2>
  {#if round > 0}
    <Chip
      tone="accent"
      label={plan.kind === 'journey'
        ? stepWords.day(round)
        : words.roundOf(round, procedureOf(plan).rounds(plan))}
    />
  {/if}
  {#if current !== encounter}<Chip label={words.paused} />{/if}
  <span class="push"></span>
  <HouseValues {plan} />
  <Menu
    size="small"
    items={[
      {
        label: realCards ? trackerWords.appCards : trackerWords.realCards,
        run: () => run('fight.realCards', { real: !realCards }),
      },
      current === encounter
        ? { label: words.pause, run: () => run('fight.pause', {}) }
        : { label: words.resume, run: () => run('fight.start', { encounter }) },
      { label: words.end, key: key('shift+e'), run: end },
    ]}
  />
  {#if mayFight}
    <Button
      icon={Swords}
      variant={outcome?.how === 'boarded' || unfought ? 'danger' : 'secondary'}
      label={unfought ? words.fightThem : outcome?.how === 'boarded' ? words.board : words.fight}
      key={key('f')}
      onclick={fight}
    />
  {/if}
  {#if step}
    <Button
      variant="primary"
      label={prompt ? words.next : step.label}
      key={key('n')}
      onclick={() => next()}
    />
  {:else}
    <Button variant="primary" icon={Flag} label={words.end} key={key('n')} onclick={end} />
  {/if}
</div>

<div class="columns">
  <div class="stack scroll">
    {#if outcome}
      <div role="status">
        <Callout
          tone={outcome.winner === 'foes' ? 'danger' : outcome.winner ? 'success' : 'info'}
          icon={Flag}
          title={wordSituationEnd(outcome)}
        />
      </div>
    {/if}
    {#if realCards && step?.drawsCard && !(prompt && plan.kind === 'chase')}<CardField
        label={step.drawsCard}
        autofocus={keyed && plan.kind === 'chase'}
        oncard={next}
      />{/if}
    {#if isOfKind(progress, 'chase')}
      <ChaseBoard part={{ ...part, progress }} />
    {:else if isOfKind(progress, 'task')}
      <TaskBoard part={{ ...part, progress }} />
    {:else if isOfKind(progress, 'social')}
      <SocialBoard
        part={{ ...part, progress }}
        {merits}
        onmerit={(side, merit) => (merits = { ...merits, [side]: merit })}
      />
    {:else if isOfKind(progress, 'battle')}
      <BattleBoard part={{ ...part, progress }} joined />
    {:else if isOfKind(progress, 'journey')}
      <JourneyBoard part={{ ...part, progress }} />
    {/if}
  </div>
  <div class="rolls stack scroll">
    {#if prompt && keyed}<PromptPanel {encounter} {rules} {prompt} />{/if}
    <LatestRolls {encounter} {rules} />
    <div class="past"><EventLog {encounter} /></div>
  </div>
</div>

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(300px, 42%, 420px);
    gap: var(--space-3);
    min-height: 0;
  }

  .rolls > :global(.prompt) {
    flex: none;
  }

  .past {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 90px;
  }

  @container situation (width < 600px) {
    .columns {
      grid-template: none / minmax(0, 1fr);
      overflow: auto;
    }
  }
</style>

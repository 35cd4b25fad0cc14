<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Flag from '@lucide/svelte/icons/flag';
  import MapIcon from '@lucide/svelte/icons/map';
  import SunMoon from '@lucide/svelte/icons/sun-moon';
  import { sessionWords } from '@shared/features/sessions/words';
  import type { Encounter, Fight } from '@shared/rules/combat/schema';
  import { nextGroup, winnerOf } from '@shared/rules/combat/turns';
  import { lightNames } from '@shared/rules/combat/words/combat';
  import { app, go, remember, route, run } from '@renderer/state';
  import { Button, Chip, Menu, NumberField, Popover, t } from '@renderer/ui';
  import EnvironmentFields from '@renderer/widgets/encounters/editor/EnvironmentFields.svelte';
  import { editFighters } from '@renderer/widgets/encounters/fighter/actions';
  import { idsOf, type Spotlight } from '@renderer/widgets/encounters/spotlight.svelte';
  import { encounterWords, trackerWords as words } from '@renderer/widgets/encounters/words';
  import { isPlaying } from '@renderer/widgets/sessions/playing';
  import { gettingWords } from '@renderer/widgets/maps/getting-words';
  import RecruitButton from '@renderer/widgets/encounters/editor/RecruitButton.svelte';
  import { ForecastButton } from '../forecast';
  import { tellStop } from '@renderer/widgets/encounters/rolls/stop';
  import { deckChoice, PREPARE } from '../tracked';
  import { summaryWords } from '../words';

  let { spot, encounter, fight }: { spot: Spotlight; encounter: Encounter; fight: Fight } = $props();

  const { id, environment } = $derived(encounter);
  const { table } = $derived(spot.rules);
  const heroes = $derived(spot.rules.fighters.filter(({ hero }) => hero));
  const ownDice = $derived(heroes.length > 0 && heroes.every(({ condition }) => condition.ownDice));
  const winner = $derived(winnerOf(spot.rules));
  const next = $derived(
    fight.dealing ? words.dealRest : nextGroup(spot.rules, fight) ? words.next : words.nextRound,
  );

  /** The route keeps naming the encounter, so that undoing the end brings the tracker back. */
  function leave(send: (encounter: string) => unknown): void {
    if (!isPlaying()) go({ screen: 'encounters', id }, { replace: true });
    send(id);
  }

  const end = (aftermath: boolean): void =>
    leave((ended) => tellStop(run('fight.end', { encounter: ended, aftermath })));
</script>

<div class="bar row wrap">
  <Button
    iconOnly
    icon={ChevronLeft}
    label={isPlaying() ? sessionWords.backToScene : words.prepare}
    onclick={() =>
      go(isPlaying() ? { ...route(), view: undefined } : { screen: 'encounters', id, view: PREPARE })}
  />
  <h1 class="truncate" title={encounter.name}>{encounter.name}</h1>
  <Chip tone="accent" label={words.round(fight.round)} />
  <span class="push"></span>
  {#if winner}
    <Button icon={Flag} label={words.end} tip={summaryWords.winners[winner]} onclick={() => end(true)} />
  {/if}
  <span class="muted small nowrap" aria-hidden="true">{t(words.gmBennies)}</span>
  <NumberField
    size="small"
    label={words.gmBennies}
    hideLabel
    min={0}
    max={99}
    value={table.gmBennies}
    onchange={(count) => run('table.gmBennies', { count })}
  />
  <Popover
    variant="ghost"
    icon={SunMoon}
    label={environment.light === 'bright' ? encounterWords.environment : lightNames[environment.light]}
    width={520}
  >
    <EnvironmentFields encounter={id} {environment} />
  </Popover>
  <RecruitButton
    label={words.add}
    variant="ghost"
    present={() => idsOf(spot.rules.fighters)}
    onrecruit={(recruits) => run('fight.join', { encounter: id, recruits })}
  />
  {#if app.remembered.map === 'folded' && app.campaign.maps[encounter.map ?? '']}
    <Button
      iconOnly
      icon={MapIcon}
      label={gettingWords.show}
      key="shift+q"
      onclick={() => remember('map', 'beside')}
    />
  {/if}
  <ForecastButton encounter={id} />
  <Menu
    items={[
      deckChoice(),
      {
        label: ownDice ? words.appRolls : words.heroesRoll,
        disabled: heroes.length === 0,
        run: () => editFighters(spot, heroes, { ownDice: !ownDice }),
      },
      { label: words.resetPools, run: () => run('table.resetPools', {}) },
      null,
      { label: words.pause, run: () => leave(() => run('fight.pause', {})) },
      { label: words.end, key: 'shift+e', run: () => end(true) },
      { label: words.endPlainly, run: () => end(false) },
    ]}
  />
  <Button label={next} key="n" onclick={() => tellStop(run('fight.next', { encounter: id }))} />
</div>

<style>
  .bar {
    grid-column: 1 / -1;
    padding: 7px var(--space-3) 7px 6px;
    border-bottom: 1px solid var(--line);
  }

  h1 {
    flex: 1 1 6em;
    max-width: max-content;
    font-size: var(--title-md);
  }
</style>

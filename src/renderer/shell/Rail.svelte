<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import TableIcon from '@lucide/svelte/icons/table-2';
  import Dices from '@lucide/svelte/icons/dices';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import LogOut from '@lucide/svelte/icons/log-out';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Search from '@lucide/svelte/icons/search';
  import Undo from '@lucide/svelte/icons/undo-2';
  import PlayerWindowButton from '@renderer/screens/player-window/PlayerWindowButton.svelte';
  import { canTravel, goToScreen, route, moveInHistory } from '@renderer/state/navigation.svelte';
  import { ask, sendErrorToLog, redo, undo } from '@renderer/state/requests.svelte';
  import { RAIL, TOOL_SCREENS } from '@renderer/state/routes';
  import { SCREEN_ICONS } from '@renderer/state/screen-icons';
  import { app } from '@renderer/state/state.svelte';
  import { drawing } from '@renderer/state/drawing.svelte';
  import { appWords, screenNames } from '@renderer/state/words';
  import { Button, Kbd, keyHints, Menu, shortcuts, t } from '@renderer/ui';
  import ClockButton from '@renderer/widgets/clock/ClockButton.svelte';
  import { trayWords } from '@renderer/widgets/log/words';
  import Emblem from './Emblem.svelte';
  import QuickNote from './QuickNote.svelte';
  import SaveIndicator from './SaveIndicator.svelte';

  const { undoLabel, redoLabel } = $derived(app.steps);
  const toggleTray = (): void => void (app.trayOpen = !app.trayOpen);
  const toggleTables = (): void => void (drawing.request = drawing.request ? null : {});

  const tools = [
    ...TOOL_SCREENS.map((screen) => ({
      label: screenNames[screen],
      icon: SCREEN_ICONS[screen],
      run: () => goToScreen(screen),
    })),
    null,
    { label: appWords.keys, icon: Keyboard, run: () => (app.overlay = 'keys') },
    { label: appWords.closeCampaign, icon: LogOut, run: () => ask('campaign.close') },
  ];

  shortcuts(
    () => [
      { key: 'mod+d', label: trayWords.title, run: toggleTray },
      { key: 'mod+shift+d', label: appWords.tables, run: toggleTables },
    ],
    { everywhere: true },
  );
</script>

<header class="rail">
  <div class="brand row">
    <Emblem size={30} />
    <div class="grow">
      <div class="name title clamp" title={app.campaign.name}>{app.campaign.name}</div>
      <SaveIndicator />
    </div>
  </div>

  <button type="button" class="find item" {...keyHints('mod+k')} onclick={() => (app.overlay = 'palette')}>
    <Search size={16} aria-hidden="true" />
    <span class="grow">{t(appWords.find)}</span>
    <Kbd key="mod+k" quiet />
  </button>

  <nav aria-label={t(appWords.screens)}>
    {#each RAIL[app.campaign.game] as screen (screen)}
      {const Glyph = $derived(SCREEN_ICONS[screen])}
      <button
        type="button"
        class="item"
        aria-current={route().screen === screen ? 'page' : undefined}
        onclick={() => goToScreen(screen)}
      >
        <Glyph size={16} aria-hidden="true" />
        <span class="grow truncate">{t(screenNames[screen])}</span>
        {#if screen === 'encounters' && app.campaign.table.current}
          <span class="live" title={t(appWords.fightUnderWay)} aria-hidden="true"></span>
        {/if}
      </button>
    {/each}
  </nav>

  <div class="table">
    <svelte:boundary onerror={sendErrorToLog}>
      <ClockButton />
      <QuickNote />
      <PlayerWindowButton />
    </svelte:boundary>
    <button
      type="button"
      class="item"
      aria-expanded={app.trayOpen}
      {...keyHints('mod+d')}
      onclick={toggleTray}
    >
      <Dices size={16} aria-hidden="true" />
      <span class="grow truncate">{t(trayWords.title)}</span>
    </button>
    <button type="button" class="item" {...keyHints('mod+shift+d')} onclick={toggleTables}>
      <TableIcon size={16} aria-hidden="true" />
      <span class="grow truncate">{t(appWords.tables)}</span>
    </button>
  </div>

  <div class="steps">
    <Button
      iconOnly
      data-stepper
      icon={ArrowLeft}
      label={appWords.back}
      disabled={!canTravel(-1)}
      onclick={() => moveInHistory(-1)}
    />
    <Button
      iconOnly
      data-stepper
      icon={ArrowRight}
      label={appWords.forward}
      disabled={!canTravel(1)}
      onclick={() => moveInHistory(1)}
    />
    <Button
      iconOnly
      icon={Undo}
      label={undoLabel ? appWords.undoStep(undoLabel) : appWords.undo}
      disabled={!undoLabel}
      onclick={undo}
    />
    <Button
      iconOnly
      icon={Redo}
      label={redoLabel ? appWords.redoStep(redoLabel) : appWords.redo}
      disabled={!redoLabel}
      onclick={redo}
    />
    <Menu items={tools} label={appWords.menu} iconOnly icon={SCREEN_ICONS.settings} side="above" />
  </div>
</header>

<style>
  .rail {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: var(--space-2);
    width: 13.85em;
    padding: var(--space-3) var(--space-2) var(--space-2);
    overflow: hidden auto;
    border-right: 1px solid var(--line);
    background: var(--rail);
    user-select: none;

    :global(.item) {
      gap: 10px;
      min-height: calc(var(--control) + 2px);
      color: var(--muted);
      font-weight: 500;
    }

    :global(.item:hover) {
      color: var(--text);
    }

    .item:is([aria-current], [aria-expanded='true']) {
      color: var(--accent);
    }
  }

  .brand {
    padding: 0 2px var(--space-1);
  }

  .name {
    font-size: calc(var(--title-sm) - 1px);
    line-height: 1.15;
  }

  .find {
    flex: none;
    padding-inline: 7px 5px;
    border: 1px solid var(--line);
    background: var(--bg);
  }

  nav {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1px;
  }

  .live {
    width: 7px;
    height: 7px;
    background: var(--danger);
    rotate: 45deg;
  }

  .table {
    margin-top: auto;
  }

  .steps {
    display: flex;
    justify-content: space-between;
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
</style>

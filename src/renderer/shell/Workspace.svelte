<script lang="ts">
  import Rolls from '@renderer/screens/encounters/Rolls.svelte';
  import { drawing } from '@renderer/state/drawing.svelte';
  import Lazy from '@renderer/state/Lazy.svelte';
  import { goToScreen, route, moveInHistory } from '@renderer/state/navigation.svelte';
  import { ask, sendErrorToLog, redo, undo } from '@renderer/state/requests.svelte';
  import { RAIL } from '@renderer/state/routes';
  import { app } from '@renderer/state/state.svelte';
  import { appWords, screenNames } from '@renderer/state/words';
  import { shortcuts } from '@renderer/ui';
  import { tabFromScreen } from '@renderer/ui/focus';
  import { habitsOf } from '@renderer/ui/keys';
  import { platform } from '@renderer/ui/platform';
  import { calling } from '@renderer/state/calling.svelte';
  import { isFightingInPlay } from '@renderer/widgets/sessions/playing';
  import Palette from './palette/Palette.svelte';
  import Peek from './Peek.svelte';
  import Rail from './Rail.svelte';
  import { SCREENS } from './screens';

  const MOUSE_BUTTONS: Record<number, -1 | 1> = { 3: -1, 4: 1 };
  const habits = habitsOf(platform());
  const screen = $derived(isFightingInPlay() ? 'encounters' : route().screen);
  const closeOverlay = (): void => void (app.overlay = null);

  /** On each new screen, Tab starts in it rather than back at the top of the rail. */
  function tabFromHere(): void {
    void screen;
    if (document.activeElement?.matches('body, .rail nav > :not([aria-current])')) tabFromScreen();
  }

  function zoomOut(): void {
    void ask('app.prefer', { zoom: Math.max(5, Math.round(app.setting.preferences.zoom * 10) - 1) / 10 });
  }

  function abandonOverlay(error: unknown): void {
    sendErrorToLog(error);
    queueMicrotask(closeOverlay);
  }

  function retryAfterChange(error: unknown, retry: () => void): void {
    sendErrorToLog(error);
    const stop = window.architrame.on('campaign.changed', () => {
      stop();
      retry();
    });
  }

  $effect(() => () => Object.assign(calling, { roll: null, hazard: null }));

  $effect(() => () => Object.assign(drawing, { request: null, kaer: null }));

  shortcuts(
    () => [
      {
        key: 'mod+k',
        label: appWords.find,
        run: () => (app.overlay = app.overlay === 'palette' ? null : 'palette'),
      },
      { key: 'mod+z', label: appWords.undo, run: undo, typing: false, repeats: true },
      ...habits.redo.map((key) => ({ key, label: appWords.redo, run: redo, typing: false, repeats: true })),
      ...habits.back.map((key) => ({ key, label: appWords.back, run: () => moveInHistory(-1) })),
      ...habits.forward.map((key) => ({ key, label: appWords.forward, run: () => moveInHistory(1) })),
      ...habits.zoomOut.map((key) => ({ key, label: appWords.zoomOut, run: zoomOut, unlisted: true })),
      ...RAIL[app.campaign.game].map((one, index) => ({
        key: `mod+${index + 1}`,
        label: screenNames[one],
        run: () => goToScreen(one),
      })),
      { key: 'mod+,', label: screenNames.settings, run: () => goToScreen('settings') },
      { key: '?', label: appWords.keys, run: () => (app.overlay = 'keys') },
    ],
    { everywhere: true },
  );
</script>

<svelte:window onmouseup={({ button }) => MOUSE_BUTTONS[button] && moveInHistory(MOUSE_BUTTONS[button])} />

<div class="workspace">
  <Rail />
  <main tabindex="-1" {@attach tabFromHere}>
    {#key screen}<Lazy load={SCREENS[screen]} props={{}} />{/key}
  </main>
  {#if app.trayOpen}<Lazy load={() => import('./DiceTray.svelte')} props={{}} />{/if}
</div>

{#key drawing.request}
  {#if drawing.request}<Lazy load={() => import('./tables/TablesDrawer.svelte')} props={{}} />{/if}
{/key}
{#if drawing.kaer}
  <Lazy
    load={() => import('@renderer/widgets/kaers/KaerDialog.svelte')}
    props={{ request: drawing.kaer, onclose: () => (drawing.kaer = null) }}
  />
{/if}
{#if drawing.evening}
  <Lazy
    load={() => import('@renderer/screens/sessions/evening/EveningDialog.svelte')}
    props={{ ...drawing.evening, onclose: () => (drawing.evening = null) }}
  />
{/if}
{#if app.peeked}<Peek ref={app.peeked} />{/if}
{#if calling.roll}
  <Lazy
    load={() => import('@renderer/widgets/calls/CallDialog.svelte')}
    props={{ call: calling.roll, onclose: () => (calling.roll = null) }}
  />
{:else}
  <svelte:boundary onerror={retryAfterChange}><Rolls /></svelte:boundary>
{/if}
{#if calling.hazard}
  <Lazy
    load={() => import('@renderer/widgets/calls/HazardDialog.svelte')}
    props={{ first: calling.hazard, onclose: () => (calling.hazard = null) }}
  />
{/if}
{#if app.overlay === 'palette'}
  <svelte:boundary onerror={abandonOverlay}><Palette onclose={closeOverlay} /></svelte:boundary>
{:else if app.overlay === 'keys'}
  <Lazy load={() => import('./KeysHelp.svelte')} props={{ onclose: closeOverlay }} />
{/if}

<style>
  .workspace {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
  }

  main {
    position: relative;
    flex: 1;
    min-width: 0;
    overflow: auto;
    container: screen / inline-size;
  }
</style>

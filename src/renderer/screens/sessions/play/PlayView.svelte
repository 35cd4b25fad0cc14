<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import type { Session } from '@shared/document/journal-schema';
  import { presentScene } from '@shared/features/sessions/sessions';
  import { sessionWords } from '@shared/features/sessions/words';
  import { app, go, Lazy, route, run, SCREEN_ICONS } from '@renderer/state';
  import { Button, EmptyState, makeAndName } from '@renderer/ui';
  import { FIGHTING, openFight } from '@renderer/widgets/sessions/playing';
  import { playWords as words } from '../words';
  import PartyStrip from './PartyStrip.svelte';
  import PlayBar from './PlayBar.svelte';
  import SceneList from './SceneList.svelte';
  import Stage from './Stage.svelte';

  let { session }: { session: Session } = $props();

  const savage = $derived(app.campaign.game === 'savage_of_legend');
  const scene = $derived(presentScene(session));
  const encounter = $derived(app.campaign.encounters[scene?.encounter ?? '']);
  /** A situation under way takes the room of the NPCs and of the party, and the keys. */
  const busy = $derived(Boolean(encounter?.fight?.situation) && app.campaign.table.current === encounter?.id);
  const fight = $derived(openFight());
  let known = untrack(() => fight);

  // A fight that breaks out, as at the end of a chase, opens in place of the view.
  $effect(() => {
    if (fight && fight !== known) untrack(() => go({ ...route(), view: FIGHTING }, { replace: true }));
    known = fight;
  });

  const improvise = (): unknown => makeAndName(() => run('scene.improvise', { session: session.id }));
</script>

<div class="play">
  <PlayBar {session} {busy} />
  <SceneList {session} present={scene} {busy} {improvise} />
  <div class="row table">
    {#if scene}
      {#key scene.id}<Stage {session} {scene} {busy} />{/key}
    {:else}
      <div class="grow empty">
        <EmptyState icon={SCREEN_ICONS.sessions} title={words.noScene} hint={words.noSceneHint}>
          <Button variant="primary" icon={Plus} label={sessionWords.addScene} onclick={improvise} />
        </EmptyState>
      </div>
    {/if}
    {#if !savage}<div class="shoes">
        <Lazy load={() => import('./ShoesSide.svelte')} props={{ npcs: scene?.npcs ?? [] }} />
      </div>{/if}
  </div>
  {#if savage && !busy}<PartyStrip />{/if}
</div>

<style>
  .play {
    display: grid;
    grid-template:
      'bar bar' auto
      'scenes table' minmax(0, 1fr)
      'party party' auto / clamp(140px, 16.5%, 260px) minmax(0, 1fr);
    height: 100%;
  }

  .table {
    --gap: 0;
    grid-area: table;
    align-items: stretch;
  }

  .empty {
    align-content: center;
  }

  .shoes {
    flex: 0 0 clamp(280px, 43%, 520px);
    min-width: 0;
    border-left: 1px solid var(--line);
    background: var(--surface);
  }
</style>

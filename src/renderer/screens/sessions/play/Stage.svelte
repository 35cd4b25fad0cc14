<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import Pencil from '@lucide/svelte/icons/pencil';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { untrack } from 'svelte';
  import type { Scene, Session } from '@shared/document/journal-schema';
  import { stretchesOf } from '@shared/document/prose/script';
  import { sessionWords } from '@shared/features/sessions/words';
  import { app, openRef, run } from '@renderer/state';
  import { Button, t, TextField } from '@renderer/ui';
  import { MarkdownField } from '@renderer/widgets/journal';
  import ShowButton from '@renderer/widgets/player-window/ShowButton.svelte';
  import { fightScene } from '@renderer/widgets/sessions/actions';
  import { openFight } from '@renderer/widgets/sessions/playing';
  import SceneCast from '../SceneCast.svelte';
  import SceneKindMenu from '../SceneKindMenu.svelte';
  import { playWords as words } from '../words';
  import SceneSituation from '../SceneSituation.svelte';
  import Leftovers from './Leftovers.svelte';
  import NpcCard from './NpcCard.svelte';
  import SceneFight from './SceneFight.svelte';
  import Script from './Script.svelte';

  let { session, scene, busy }: { session: Session; scene: Scene; busy: boolean } = $props();

  const DIGITS = 9;
  // Fixed for the stage's life, so that text sent as it closes goes where it was typed.
  const ref = untrack(() => ({ session: session.id, id: scene.id }));
  const notes = $derived(scene.notes);
  const stretches = $derived(stretchesOf(notes));
  const shownInText = $derived(
    stretches.reduce((sum, { passage, pictures }) => sum + (passage ? 1 : pictures.length), 0),
  );
  const npcs = $derived(scene.npcs.flatMap((id) => app.campaign.characters[id] ?? []));
  const place = $derived(app.campaign.notes[scene.place ?? '']);
  const map = $derived(app.campaign.maps[place?.map ?? '']);
  const encounter = $derived(app.campaign.encounters[scene.encounter ?? '']);
  const fightable = $derived(
    encounter && !openFight() && (!encounter.situation || (encounter.summary && !encounter.fight)),
  );
  let field: MarkdownField | undefined = $state();
  let reading = $state(false);

  const edit = (change: Partial<Scene>): Promise<unknown> => run('scene.edit', { ...ref, change });
  /** What can be shown has a digit, in the order of the screen. */
  const digit = (index: number): string | undefined => (busy || index >= DIGITS ? undefined : `${index + 1}`);
</script>

<article class="stack loose scroll grow" aria-label={scene.name || t(sessionWords.sceneNotes)}>
  <div class="row">
    <div class="grow">
      <TextField
        variant="title"
        label={sessionWords.sceneName}
        placeholder={sessionWords.sceneName}
        data-names={scene.id}
        value={scene.name}
        oncommit={(name) => edit({ name })}
        onenter={() => field?.edit()}
      />
    </div>
    {#if busy}
      <Button
        size="small"
        variant="ghost"
        icon={ScrollText}
        label={words.showText}
        aria-pressed={reading}
        onclick={() => (reading = !reading)}
      />
    {:else}
      <SceneKindMenu kind={scene.kind} onchange={(kind) => edit({ kind })} />
      <Button iconOnly icon={Pencil} label={words.write} key="e" onclick={() => field?.edit()} />
    {/if}
  </div>
  {#if !busy && (fightable || place?.picture || map)}
    <div class="row wrap">
      {#if encounter && fightable}<SceneFight
          {encounter}
          onfight={() => fightScene(ref.session, ref.id)}
        />{/if}
      {#if place?.picture}
        <ShowButton
          showing={{ kind: 'picture', picture: place.picture }}
          label={words.showNamed(place.name)}
          key="l"
        />
      {/if}
      {#if map}
        <Button
          icon={MapIcon}
          label={words.openMap(map.name)}
          key="m"
          onclick={() => openRef({ kind: 'map', id: map.id })}
        />
      {/if}
    </div>
  {/if}
  {#if !busy || reading}
    <MarkdownField
      bind:this={field}
      rows={6}
      label={sessionWords.sceneNotes}
      placeholder={words.notesHint}
      value={notes}
      oncommit={(text) => edit({ notes: text })}
    >
      <Script
        {stretches}
        {digit}
        onclue={(at, found) => run('clue.mark', { session: ref.session, scene: ref.id, at, found })}
      />
    </MarkdownField>
  {/if}
  {#if encounter?.situation}<SceneSituation session={ref.session} scene={ref.id} />{/if}
  {#if !busy}
    <Leftovers {session} {scene} {edit} />
    <div class="cast"><SceneCast session={ref.session} {scene} {edit} /></div>
  {/if}
</article>
{#if npcs.length > 0 && !busy}
  <section class="npcs stack scroll" aria-label={t(sessionWords.npcs)}>
    {#each npcs as npc, index (npc.id)}<NpcCard {npc} key={digit(shownInText + index)} />{/each}
  </section>
{/if}

<style>
  article {
    padding: var(--space-3) var(--space-5);

    > :global(*) {
      flex-shrink: 0;
      width: min(100%, 62em);
      margin-inline: auto;
    }
  }

  .cast {
    margin-top: auto;
  }

  .npcs {
    flex: 0 0 clamp(220px, 33%, 400px);
    padding: var(--space-3) var(--space-3) var(--space-3) 0;
  }
</style>

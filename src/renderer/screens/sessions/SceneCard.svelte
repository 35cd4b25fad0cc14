<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import CornerDownRight from '@lucide/svelte/icons/corner-down-right';
  import Trash from '@lucide/svelte/icons/trash';
  import { untrack } from 'svelte';
  import type { Scene, Session } from '@shared/document/journal-schema';
  import { sessionTitle } from '@shared/document/words';
  import { sessionsInOrder } from '@shared/features/sessions/sessions';
  import { sessionWords } from '@shared/features/sessions/words';
  import type { CommandInput } from '@shared/runtime/registry';
  import { uiWords } from '@shared/text/common';
  import { app, run, SCREEN_ICONS } from '@renderer/state';
  import { Button, Menu, t, TextField, type MenuItem } from '@renderer/ui';
  import { MarkdownField } from '@renderer/widgets/journal';
  import { fightScene } from '@renderer/widgets/sessions/actions';
  import SceneCast from './SceneCast.svelte';
  import SceneKindMenu from './SceneKindMenu.svelte';
  import SceneSituation from './SceneSituation.svelte';
  import { playWords } from './words';

  let { session, scene, index }: { session: Session; scene: Scene; index: number } = $props();

  const ref = untrack(() => ({ session: session.id, id: scene.id }));
  const encounter = $derived(app.campaign.encounters[scene.encounter ?? '']);
  const played = $derived(scene.played);
  // Back from its fight, the GM still has the end of the scene to read.
  const inHand = untrack(
    () =>
      session.id === app.campaign.currentSession &&
      scene.encounter !== null &&
      session.scenes.findLast((one) => one.played)?.id === scene.id,
  );
  let open = $state(untrack(() => !played || inHand));
  let notes: MarkdownField | undefined = $state();

  const items = $derived<(MenuItem | null)[]>([
    { label: sessionWords.moveUp, icon: ArrowUp, disabled: index === 0, run: () => move(index - 1) },
    {
      label: sessionWords.moveDown,
      icon: ArrowDown,
      disabled: index === session.scenes.length - 1,
      run: () => move(index + 1),
    },
    ...sessionsInOrder(app.campaign)
      .filter((other) => !other.endedOn && other.id !== session.id)
      .map((other) => ({
        label: sessionWords.moveInto(sessionTitle(other)),
        icon: CornerDownRight,
        run: () => move(other.scenes.length, other.id),
      })),
    null,
    { label: uiWords.delete, icon: Trash, danger: true, run: () => run('scene.remove', ref) },
  ]);

  function move(to: number, into?: string): Promise<unknown> {
    return run('scene.move', { ...ref, to, into });
  }

  function edit(change: CommandInput<'scene.edit'>['change']): Promise<unknown> {
    return run('scene.edit', { ...ref, change });
  }
</script>

<article class="card stack" aria-label={t(sessionWords.scene(index + 1))}>
  <div class="row">
    <Button
      iconOnly
      size="small"
      icon={open ? ChevronDown : ChevronRight}
      label={open ? sessionWords.fold : sessionWords.unfold}
      aria-expanded={open}
      onclick={() => (open = !open)}
    />
    <span class="number title" aria-hidden="true">{index + 1}</span>
    <div class="name grow">
      <TextField
        variant="inline"
        label={sessionWords.sceneName}
        placeholder={sessionWords.sceneName}
        data-names={scene.id}
        value={scene.name}
        oncommit={(name) => edit({ name })}
        onenter={() => notes?.edit()}
      />
    </div>
    <SceneKindMenu kind={scene.kind} onchange={(kind) => edit({ kind })} />
    {#if encounter && !encounter.situation && (!played || encounter.fight)}
      <Button
        size="small"
        variant={session.id === app.campaign.currentSession ? 'primary' : 'secondary'}
        icon={SCREEN_ICONS.encounters}
        label={encounter.fight ? sessionWords.resumeFight : sessionWords.fight}
        onclick={() => fightScene(ref.session, ref.id)}
      />
    {/if}
    <label class="row tight small muted">
      <input
        type="checkbox"
        checked={played}
        onchange={({ currentTarget }) => {
          open = !currentTarget.checked;
          void edit({ played: currentTarget.checked });
        }}
      />
      {t(sessionWords.played)}
    </label>
    <Menu size="small" {items} />
  </div>
  {#if open}
    <MarkdownField
      bind:this={notes}
      label={sessionWords.sceneNotes}
      placeholder={playWords.notesHint}
      value={scene.notes}
      oncommit={(text) => edit({ notes: text })}
    />
    {#if encounter?.situation}<SceneSituation session={ref.session} scene={ref.id} />{/if}
    <SceneCast session={ref.session} {scene} {edit} />
  {/if}
</article>

<style>
  article {
    padding-block: var(--space-2);
  }

  .number {
    margin-right: var(--space-1);
    color: var(--accent);
    font-size: var(--title-sm);
  }

  .name :global(input) {
    font: 600 18px / 1.2 var(--font-title);
  }
</style>

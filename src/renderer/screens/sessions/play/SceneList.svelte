<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Dot from '@lucide/svelte/icons/dot';
  import Plus from '@lucide/svelte/icons/plus';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import type { Scene, Session } from '@shared/document/journal-schema';
  import { sessionWords } from '@shared/features/sessions/words';
  import { run } from '@renderer/state';
  import { Button, Popover, shortcuts, t } from '@renderer/ui';
  import { MarkdownView } from '@renderer/widgets/journal';
  import { SCENE_LOOKS } from '../scene-kinds';
  import { playWords as words } from '../words';

  interface Props {
    session: Session;
    present: Scene | undefined;
    busy: boolean;
    improvise: () => unknown;
  }

  let { session, present, busy, improvise }: Props = $props();

  const at = $derived(session.scenes.findIndex(({ id }) => id === present?.id));
  const turnTo = (scene: Scene | undefined): unknown =>
    scene && run('scene.turn', { session: session.id, id: scene.id });
  const key = (letter: string): string | undefined => (busy ? undefined : letter);

  shortcuts(() =>
    busy
      ? []
      : [
          { key: 'arrowleft', label: words.previous, run: () => turnTo(session.scenes[at - 1]) },
          { key: 'arrowright', label: words.following, run: () => turnTo(session.scenes[at + 1]) },
        ],
  );
</script>

<nav class="stack" aria-label={t(sessionWords.scenes)}>
  <ol class="plain scroll grow">
    {#each session.scenes as scene, index (scene.id)}
      {const Glyph = $derived(scene.played ? Check : scene.kind ? SCENE_LOOKS[scene.kind].icon : Dot)}
      <li>
        <button
          type="button"
          class={['item', { muted: scene.played }]}
          aria-current={index === at ? 'step' : undefined}
          onclick={() => turnTo(scene)}
          {@attach index === at && ((row) => row.scrollIntoView({ block: 'nearest' }))}
        >
          <Glyph size={15} aria-hidden="true" />
          <span class="grow title clamp" title={scene.name}>
            {scene.name || t(sessionWords.scene(index + 1))}
          </span>
          {#if scene.played}<span class="visually-hidden">{t(sessionWords.played)}</span>{/if}
        </button>
      </li>
    {/each}
  </ol>
  <div class="stack tight">
    {#if session.notes.trim()}
      <Popover
        variant="ghost"
        side="right"
        width={480}
        icon={ScrollText}
        label={sessionWords.plan}
        key={key('p')}
      >
        <MarkdownView
          source={session.notes}
          onclue={({ at: box }, found) =>
            run('clue.mark', { session: session.id, scene: null, at: box, found })}
        />
      </Popover>
    {/if}
    <Button variant="ghost" icon={Plus} label={words.improvise} key={key('i')} onclick={improvise} />
    {#if present}
      <Button
        icon={Check}
        label={words.finish}
        tip={words.finishTip}
        key={key('s')}
        onclick={() => run('scene.finish', { session: session.id, id: present.id })}
      />
    {/if}
  </div>
</nav>

<style>
  nav {
    grid-area: scenes;
    min-height: 0;
    padding: var(--space-2);
    border-right: 1px solid var(--line);

    > div > :global(.button) {
      width: 100%;
      justify-content: start;
    }

    > div > :global(.button > .truncate) {
      flex: 1;
      text-align: left;
    }
  }

  .item {
    align-items: start;
    padding-block: 7px;
    outline-offset: -2px;

    > :global(svg) {
      flex: none;
      margin-top: 2px;
    }

    &[aria-current] {
      background: var(--accent-soft);
      color: var(--accent);
    }
  }

  .title {
    font-size: var(--text-lg);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>

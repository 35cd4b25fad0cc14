<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Play from '@lucide/svelte/icons/play';
  import { sessionTitle } from '@shared/document/words';
  import { nextSession, sessionsInOrder } from '@shared/features/sessions/sessions';
  import { sessionWords } from '@shared/features/sessions/words';
  import { uiWords } from '@shared/text/common';
  import { app, openRef, SCREEN_ICONS } from '@renderer/state';
  import { Button, Section, t } from '@renderer/ui';
  import { createSession, fightScene, startAndOpenSession } from '@renderer/widgets/sessions/actions';
  import { overviewWords as words } from './words';

  const { sessions, currentSession } = $derived(app.campaign);
  const session = $derived(nextSession({ sessions, currentSession }));
  const last = $derived(sessionsInOrder({ sessions }).findLast(({ endedOn }) => endedOn));
  const open = (id: string): void => openRef({ kind: 'session', id });
</script>

<Section title={currentSession ? words.thisSession : words.nextSession}>
  <div class="card stack">
    {#if session}
      <h3>{t(sessionTitle(session))}</h3>
      <ol class="plain">
        {#each session.scenes as scene, index (scene.id)}
          {const name = $derived(scene.name || t(sessionWords.scene(index + 1)))}
          <li class="row">
            <span class="muted small">{index + 1}</span>
            <span class={['grow truncate', { muted: scene.played }]}>{name}</span>
            {#if scene.played}
              <Check size={14} aria-label={t(sessionWords.played)} />
            {:else if app.campaign.encounters[scene.encounter ?? '']}
              <Button
                iconOnly
                size="small"
                icon={SCREEN_ICONS.encounters}
                label={words.fightOf(name)}
                onclick={() => fightScene(session.id, scene.id)}
              />
            {/if}
          </li>
        {/each}
      </ol>
      <div class="row wrap">
        {#if !currentSession}
          <Button
            variant="primary"
            icon={Play}
            label={sessionWords.start}
            key="mod+enter"
            tip={sessionWords.startTip}
            onclick={() => startAndOpenSession(session.id)}
          />
        {/if}
        <Button
          variant={currentSession ? 'primary' : 'secondary'}
          label={uiWords.open}
          onclick={() => open(session.id)}
        />
      </div>
    {:else}
      <p class="muted">{t(sessionWords.emptyHint)}</p>
      <div><Button icon={SCREEN_ICONS.sessions} label={words.planSession} onclick={createSession} /></div>
    {/if}
  </div>
  {#if last}
    <p class="small muted">
      {t(words.lastTime)}
      <button type="button" class="link" onclick={() => open(last.id)}>{t(sessionTitle(last))}</button>
    </p>
  {/if}
</Section>

<style>
  li {
    min-height: var(--control-small);
  }
</style>

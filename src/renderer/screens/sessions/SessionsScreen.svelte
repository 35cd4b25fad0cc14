<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { sessionTitle } from '@shared/document/words';
  import { isBlank } from '@shared/features/evenings/blank';
  import { nextSession, sessionsInOrder, statusOf } from '@shared/features/sessions/sessions';
  import { sessionWords } from '@shared/features/sessions/words';
  import { app, go, route, SCREEN_ICONS } from '@renderer/state';
  import { Button, EmptyState, ListDetail, ListRow, t } from '@renderer/ui';
  import { deleteThing } from '@renderer/widgets/journal';
  import { createSession } from '@renderer/widgets/sessions/actions';
  import { isPlaying, PREPARING } from '@renderer/widgets/sessions/playing';
  import EveningButton from './EveningButton.svelte';
  import PlayView from './play/PlayView.svelte';
  import PremiseButton from './PremiseButton.svelte';
  import SessionPage from './SessionPage.svelte';
  import { sessionStatusNames } from './words';

  const { sessions, currentSession } = $derived(app.campaign);
  const items = $derived.by(() => {
    const ordered = sessionsInOrder({ sessions });
    const having = (status: string): typeof ordered =>
      ordered.filter((one) => statusOf({ currentSession }, one) === status);
    return [...having('playing'), ...having('planned'), ...having('played').reverse()];
  });
  const session = $derived(sessions[route().id ?? '']);

  $effect(() => {
    const first = nextSession({ sessions, currentSession }) ?? items[0];
    if (!session && first && route().screen === 'sessions')
      go({ screen: 'sessions', id: first.id }, { replace: true });
  });
</script>

{#if session && isPlaying()}
  <PlayView {session} />
{:else}
  <ListDetail
    title={sessionWords.title}
    {items}
    selected={session?.id}
    searchText={(item) => [t(sessionTitle(item)), ...item.scenes.map(({ name }) => name)].join(' ')}
    group={(item) => sessionStatusNames[statusOf({ currentSession }, item)]}
    onselect={(id) => go({ screen: 'sessions', id, view: PREPARING })}
    ondelete={({ id }) => deleteThing({ kind: 'session', id })}
  >
    {#snippet actions()}
      <EveningButton iconOnly into={session && isBlank(session) ? session.id : null} />
      <Button
        iconOnly
        variant="primary"
        icon={Plus}
        key="n"
        label={sessionWords.create}
        onclick={createSession}
      />
    {/snippet}
    {#snippet row(item)}
      {const numbered = $derived(t(sessionTitle({ number: item.number, name: '' })))}
      <ListRow
        title={item.name || numbered}
        subtitle={[item.name && numbered, t(sessionWords.sceneCount(item.scenes.length))]
          .filter(Boolean)
          .join(' · ')}
      />
    {/snippet}
    {#if session}
      <SessionPage id={session.id} />
    {:else}
      <EmptyState icon={SCREEN_ICONS.sessions} title={sessionWords.empty} hint={sessionWords.emptyHint}>
        <Button variant="primary" icon={Plus} label={sessionWords.create} onclick={createSession} />
        <PremiseButton />
        <EveningButton />
      </EmptyState>
    {/if}
  </ListDetail>
{/if}

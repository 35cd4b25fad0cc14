<script lang="ts">
  import FlagTriangleRight from '@lucide/svelte/icons/flag-triangle-right';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Play from '@lucide/svelte/icons/play';
  import Plus from '@lucide/svelte/icons/plus';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Trash from '@lucide/svelte/icons/trash';
  import { untrack } from 'svelte';
  import { noteKindHeadings, sessionTitle } from '@shared/document/words';
  import { isBlank } from '@shared/features/evenings/blank';
  import { statusOf } from '@shared/features/sessions/sessions';
  import { sessionWords } from '@shared/features/sessions/words';
  import { uiWords } from '@shared/text/common';
  import { wordDate } from '@shared/text/dates';
  import { app, go, Lazy, run } from '@renderer/state';
  import { Button, Chip, makeAndName, Menu, NumberField, Popover, Section, t, TextField } from '@renderer/ui';
  import { Backlinks, deleteThing, MarkdownField, ThingLink } from '@renderer/widgets/journal';
  import PrintButton from '@renderer/widgets/print/PrintButton.svelte';
  import { startAndOpenSession } from '@renderer/widgets/sessions/actions';
  import EndDialog from './EndDialog.svelte';
  import EveningButton from './EveningButton.svelte';
  import { lookOverWords } from './look-over/words';
  import PremiseButton from './PremiseButton.svelte';
  import Recap from './Recap.svelte';
  import SceneCard from './SceneCard.svelte';
  import { playWords, sessionStatusNames } from './words';

  let props: { id: string } = $props();

  // Fixed for the page's life, so that text sent as it closes goes where it was typed.
  const id = untrack(() => props.id);
  const session = $derived(app.campaign.sessions[id]!);
  const status = $derived(statusOf(app.campaign, session));
  const notes = $derived(app.campaign.notes);
  const jots = $derived(Object.values(notes).filter((note) => note.session === id));
  const playedOn = $derived(session.startedOn ?? '');
  let plan: MarkdownField | undefined = $state();
  let lookingOver = $state(false);
  let ending = $state(false);
</script>

<div class="page narrow">
  <div class="stack tight">
    <div class="title-bar">
      <TextField
        class="grow"
        variant="title"
        label={sessionWords.namePlaceholder}
        placeholder={sessionWords.namePlaceholder}
        data-names={id}
        value={session.name}
        oncommit={(name) => run('thing.rename', { kind: 'session', id, name })}
        onenter={() => plan?.edit()}
      />
      {#if status === 'planned'}
        <Button
          variant="primary"
          icon={Play}
          label={sessionWords.start}
          key="mod+enter"
          tip={app.campaign.game === 'savage_of_legend' ? sessionWords.startTip : undefined}
          onclick={() => startAndOpenSession(id)}
        />
      {:else if status === 'playing'}
        <Button
          variant="primary"
          icon={Play}
          label={playWords.play}
          key="mod+enter"
          onclick={() => go({ screen: 'sessions', id })}
        />
        <Button icon={FlagTriangleRight} label={sessionWords.end} onclick={() => (ending = true)} />
      {/if}
      {#if status !== 'played'}
        <Button
          iconOnly
          icon={ListChecks}
          key="l"
          label={lookOverWords.open}
          onclick={() => (lookingOver = true)}
        />{/if}
      <PrintButton of={{ kind: 'session', id }} />
      <Menu
        items={[
          ...(status === 'played'
            ? [{ label: sessionWords.resume, icon: RotateCcw, run: () => startAndOpenSession(id) }]
            : []),
          {
            label: uiWords.delete,
            icon: Trash,
            danger: true,
            run: () => deleteThing({ kind: 'session', id }),
          },
        ]}
      />
    </div>
    <div class="row">
      <Popover variant="ghost" size="small" label={sessionTitle({ number: session.number, name: '' })}>
        <NumberField
          label={sessionWords.number}
          min={1}
          max={9999}
          value={session.number}
          onchange={(number) => run('session.edit', { id, change: { number } })}
        />
      </Popover>
      <Chip label={sessionStatusNames[status]} tone={status === 'playing' ? 'success' : 'neutral'} />
      <span class="muted small">
        {#if Date.parse(playedOn)}{t(wordDate(playedOn))}{/if}
      </span>
    </div>
  </div>

  {#if status === 'played'}<Recap {session} />{/if}

  <Section title={sessionWords.plan}>
    <MarkdownField
      bind:this={plan}
      key="e"
      rows={1}
      label={sessionWords.plan}
      placeholder={sessionWords.planPlaceholder}
      value={session.notes}
      oncommit={(text) => run('session.edit', { id, change: { notes: text } })}
    />
  </Section>

  <Section title={sessionWords.scenes}>
    {#each session.scenes as scene, index (scene.id)}
      <SceneCard {session} {scene} {index} />
    {/each}
    <div class="row">
      <Button
        icon={Plus}
        key="s"
        label={sessionWords.addScene}
        onclick={() => makeAndName(() => run('scene.add', { session: id }))}
      />
      <PremiseButton session={id} />
      {#if isBlank(session)}<EveningButton into={id} />{/if}
    </div>
  </Section>

  {#if jots.length > 0}
    <Section title={noteKindHeadings.jot}>
      <div class="row tight wrap">
        {#each jots as jot (jot.id)}<ThingLink id={jot.id} />{/each}
      </div>
    </Section>
  {/if}
  <Backlinks {id} except={jots.map((jot) => jot.id)} />
</div>

{#if lookingOver}
  <Lazy
    load={() => import('./look-over/LookOver.svelte')}
    props={{ session, onclose: () => (lookingOver = false) }}
  />{/if}
{#if ending && status === 'playing'}<EndDialog {session} onclose={() => (ending = false)} />{/if}

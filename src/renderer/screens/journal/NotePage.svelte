<script lang="ts">
  import { untrack } from 'svelte';
  import { NOTE_KINDS } from '@shared/document/journal-schema';
  import { placesAround, regionOfPlace } from '@shared/document/places';
  import { peopleOf } from '@shared/features/characters/relations';
  import { folderLabel, readFolder } from '@shared/features/journal/folders';
  import { journalWords } from '@shared/features/journal/words';
  import { REGIONS } from '@shared/rules/content/spell-state';
  import { regionNames } from '@shared/rules/magic/words';
  import type { CommandInput } from '@shared/runtime/registry';
  import { app, run } from '@renderer/state';
  import { Picker, Select, Switch, t, Tags } from '@renderer/ui';
  import Backlinks from '@renderer/widgets/journal/Backlinks.svelte';
  import { loadEditor } from '@renderer/widgets/journal/editor/load.svelte';
  import MarkdownField from '@renderer/widgets/journal/MarkdownField.svelte';
  import PictureField from '@renderer/widgets/journal/PictureField.svelte';
  import ThingMenu from '@renderer/widgets/journal/ThingMenu.svelte';
  import ThingName from '@renderer/widgets/journal/ThingName.svelte';
  import ThingPicker from '@renderer/widgets/journal/ThingPicker.svelte';
  import { noteKindNames } from '@renderer/widgets/journal/words';
  import RerollRoom from '@renderer/widgets/maps/RerollRoom.svelte';
  import MapSection from '@renderer/widgets/maps/MapSection.svelte';
  import ShowButton from '@renderer/widgets/player-window/ShowButton.svelte';
  import PrintButton from '@renderer/widgets/print/PrintButton.svelte';
  import People from '@renderer/widgets/relations/People.svelte';
  import BoundSpirits from '@renderer/widgets/spirits/BoundSpirits.svelte';
  import Properties from './Properties.svelte';
  import { filingWords } from './words';

  let props: { id: string; tags: string[]; folders: string[] } = $props();

  // Fixed for the page's life, so that text sent as it closes goes to the note in which it was typed.
  const id = untrack(() => props.id);
  const ref = { kind: 'note', id } as const;
  const note = $derived(app.campaign.notes[id]!);
  const inherited = $derived(regionOfPlace(app.campaign, note.within));
  const people = $derived(peopleOf(app.campaign, id).map((one) => one.id));
  const hadAliases = untrack(() => note.aliases.length > 0);
  let body: MarkdownField | undefined = $state();

  loadEditor();

  function edit(change: CommandInput<'note.edit'>['change']): Promise<unknown> {
    return run('note.edit', { id, change });
  }
</script>

<div class="page narrow">
  <div class="row loose top">
    <PictureField
      name={note.name}
      value={note.picture}
      size={note.picture ? 112 : 64}
      onchange={(picture) => edit({ picture })}
    />
    <div class="stack tight grow">
      <div class="row">
        <ThingName of={ref} name={note.name} onenter={() => body?.edit()} />
        <RerollRoom note={id} />
        <ShowButton iconOnly showing={ref} />
        <PrintButton of={ref} />
        <ThingMenu of={ref} />
      </div>
      <Tags
        tags={note.tags}
        suggestions={props.tags}
        onchange={(tags) => run('thing.tag', { ...ref, tags })}
      />
      {#if hadAliases || note.aliases.length > 0}
        <div class="row tight">
          <span class="muted small nowrap">{t(filingWords.aliases)}</span>
          <Tags
            label={filingWords.aliases}
            placeholder={filingWords.addAlias}
            tags={note.aliases}
            onchange={(aliases) => edit({ aliases })}
          />
        </div>
      {/if}
    </div>
  </div>

  <div class="row loose wrap bottom">
    <Select
      label={journalWords.kind}
      value={note.kind}
      options={NOTE_KINDS.map((kind) => ({ value: kind, label: noteKindNames[kind] }))}
      onchange={(kind) => edit({ kind })}
    />
    <Picker
      label={filingWords.folder}
      value={note.folder}
      options={() => [
        { value: '', label: filingWords.noFolder },
        ...props.folders.map((folder) => ({ value: folder, label: folderLabel(folder) })),
      ]}
      offer={(typed) => {
        const folder = readFolder(typed);
        return folder && !props.folders.includes(folder)
          ? { value: folder, label: filingWords.newFolder(folder) }
          : null;
      }}
      onpick={(folder) => edit({ folder })}
    />
    {#if note.kind === 'place'}
      <ThingPicker
        label={journalWords.within}
        kinds={['note']}
        filter={(other) => other.kind === 'place' && !placesAround(app.campaign, other.id).includes(note)}
        none={journalWords.nowhere}
        value={note.within}
        onpick={(within) => edit({ within })}
      />
      {#if app.campaign.game === 'savage_of_legend'}
        <Select
          label={journalWords.region}
          value={note.region}
          options={[
            {
              value: null,
              label: inherited
                ? journalWords.regionInherited(regionNames[inherited])
                : journalWords.regionUnset,
            },
            ...REGIONS.map((region) => ({ value: region, label: regionNames[region] })),
          ]}
          onchange={(region) => edit({ region })}
        />
      {/if}
    {:else if note.kind === 'plot'}
      <Switch
        label={journalWords.resolved}
        checked={note.resolved}
        onchange={(resolved) => edit({ resolved })}
      />
    {/if}
  </div>

  <MarkdownField
    bind:this={body}
    key="e"
    rows={9}
    label={journalWords.body}
    value={note.body}
    oncommit={(text) => edit({ body: text })}
  />
  {#if note.kind === 'place' || note.map}<MapSection holder={ref} name={note.name} map={note.map} />{/if}
  {#if app.campaign.game === 'savage_of_legend'}<People {note} />{/if}
  {#if note.kind === 'place'}<BoundSpirits id={note.id} />{/if}
  {#if note.properties.length > 0}
    <Properties properties={note.properties} onchange={(properties) => edit({ properties })} />
  {/if}
  <Backlinks {id} except={people} />
</div>

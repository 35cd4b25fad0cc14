<script lang="ts">
  import Castle from '@lucide/svelte/icons/castle';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import FolderDown from '@lucide/svelte/icons/folder-down';
  import Library from '@lucide/svelte/icons/library';
  import MapIcon from '@lucide/svelte/icons/map';
  import Plus from '@lucide/svelte/icons/plus';
  import Table from '@lucide/svelte/icons/table';
  import Unlink from '@lucide/svelte/icons/unlink';
  import { NOTE_KINDS, type Note, type NoteKind } from '@shared/document/journal-schema';
  import { noteKindHeadings } from '@shared/document/words';
  import { folderLabel, foldersOf, isInFolder } from '@shared/features/journal/folders';
  import { journalWords } from '@shared/features/journal/words';
  import type { BattleMap } from '@shared/rules/map/schema';
  import { compareNames } from '@shared/text/text';
  import { app, ask, go, Lazy, route, run, SCREEN_ICONS } from '@renderer/state';
  import { drawing } from '@renderer/state/drawing.svelte';
  import {
    Button,
    EmptyState,
    ListDetail,
    ListRow,
    makeAndName,
    Menu,
    Select,
    t,
    toast,
    type Words,
  } from '@renderer/ui';
  import { deleteThing, NOTE_ICONS } from '@renderer/widgets/journal/things';
  import { noteKindNames } from '@renderer/widgets/journal/words';
  import { blankMap, importMap } from '@renderer/widgets/maps/getting';
  import { gettingWords } from '@renderer/widgets/maps/getting-words';
  import FolderFilter from './FolderFilter.svelte';
  import NotePage from './NotePage.svelte';
  import { filingWords } from './words';

  const WRITTEN_KINDS = NOTE_KINDS.filter((kind) => kind !== 'jot');

  let chosenTag = $state<string | null>(null);
  let chosenFolder = $state<string | null>(null);
  let addingTable = $state(false);

  const notes = $derived(app.campaign.notes);
  const note = $derived(notes[route().id ?? '']);
  const all = $derived(Object.values(notes));
  const tags = $derived([...new Set(all.flatMap((one) => one.tags))].sort(compareNames));
  const tag = $derived(tags.find((one) => one === chosenTag) ?? null);
  const maps = $derived(app.campaign.maps);
  const map = $derived(maps[route().id ?? '']);
  const folders = $derived(foldersOf(all));
  const folder = $derived(folders.has(chosenFolder ?? '') ? chosenFolder : null);
  const kept = $derived(
    all.filter(
      (one) => (tag === null || one.tags.includes(tag)) && (folder === null || isInFolder(one, folder)),
    ),
  );
  const items = $derived.by((): (Note | BattleMap)[] => {
    const places = new Map([...folders.keys()].map((one, at) => [one, at]));
    const filed = kept.filter((one) => one.folder);
    filed.sort(
      (first, second) =>
        places.get(first.folder)! - places.get(second.folder)! || compareNames(first.name, second.name),
    );
    const plans = Object.values(maps).filter(
      (one) => folder === null && (tag === null || one.tags.includes(tag)),
    );
    plans.sort((first, second) => compareNames(first.name, second.name));
    return [...NOTE_KINDS.flatMap(ofKind), ...plans, ...filed];
  });
  const listsDeadLinks = $derived(route().view === 'dead-links');

  $effect(() => {
    if (!note && !map && !listsDeadLinks && items[0] && route().screen === 'journal')
      go({ screen: 'journal', id: items[0].id }, { replace: true });
  });

  function ofKind(kind: NoteKind): Note[] {
    const found = kept.filter((one) => one.kind === kind && !one.folder);
    return kind === 'jot'
      ? found.reverse()
      : found.sort((first, second) => compareNames(first.name, second.name));
  }

  async function create(kind: NoteKind): Promise<void> {
    await makeAndName(
      () => run('note.create', { name: '', kind, folder: folder ?? '', tags: tag === null ? [] : [tag] }),
      (id) => go({ screen: 'journal', id }),
    );
  }

  async function openMap(made: Promise<string | null | undefined>): Promise<void> {
    const id = await made;
    if (id) go({ screen: 'journal', id });
  }

  function heading(item: Note | BattleMap): Words {
    if (!('kind' in item)) return gettingWords.maps;
    if (!item.folder) return noteKindHeadings[item.kind];
    return folderLabel(item.folder.slice((folder ?? '').lastIndexOf('/') + 1));
  }

  const importVault = (): void => go({ screen: 'exchange', view: 'vault' });

  async function exportJournal(): Promise<void> {
    const written = await ask('journal.export');
    if (!written) return;
    toast(journalWords.exported(written.folder, written.files), { tone: 'success' });
    if (written.missingPictures.length > 0)
      toast(journalWords.picturesMissing(written.missingPictures), { tone: 'danger' });
  }
</script>

<ListDetail
  title={journalWords.title}
  {items}
  selected={(note ?? map)?.id}
  searchText={(item) =>
    [item.name, ...item.tags, ...('kind' in item ? [...item.aliases, item.folder] : [])].join(' ')}
  nameOf={({ name }) => name}
  group={heading}
  onselect={(id) => go({ screen: 'journal', id })}
  ondelete={({ id }) => deleteThing({ kind: id in maps ? 'map' : 'note', id })}
>
  {#snippet actions()}
    <Menu
      iconOnly
      icon={Ellipsis}
      label={filingWords.menu}
      items={[
        { label: filingWords.importVault, icon: Library, run: importVault },
        { label: journalWords.export, icon: FolderDown, run: exportJournal },
        null,
        { label: filingWords.addTable, icon: Table, run: () => (addingTable = true) },
        {
          label: filingWords.deadLinks,
          icon: Unlink,
          run: () => go({ screen: 'journal', view: 'dead-links' }),
        },
      ]}
    />
    <Menu
      iconOnly
      variant="primary"
      icon={Plus}
      key="n"
      label={journalWords.newNote}
      items={[
        ...WRITTEN_KINDS.map((kind) => ({
          label: noteKindNames[kind],
          icon: NOTE_ICONS[kind],
          run: () => create(kind),
        })),
        null,
        { label: gettingWords.blank, icon: MapIcon, run: () => openMap(blankMap(null, '')) },
        { label: gettingWords.fromFile, icon: MapIcon, run: () => openMap(importMap(null)) },
        ...(app.campaign.game === 'savage_of_legend'
          ? [{ label: gettingWords.kaer, icon: Castle, run: () => (drawing.kaer = {}) }]
          : []),
      ]}
    />
  {/snippet}
  {#snippet filters()}
    {#if folders.size > 0}<FolderFilter
        {folders}
        value={folder}
        onchange={(one) => (chosenFolder = one)}
      />{/if}
    {#if tags.length > 0}
      <Select
        class="grow"
        size="small"
        hideLabel
        label={journalWords.byTag}
        value={tag}
        options={[
          { value: null, label: journalWords.anyTag },
          ...tags.map((one) => ({ value: one, label: one })),
        ]}
        onchange={(one) => (chosenTag = one)}
      />
    {/if}
  {/snippet}
  {#snippet row(item)}
    <ListRow
      title={item.name}
      subtitle={item.tags.join(', ')}
      icon={'kind' in item ? NOTE_ICONS[item.kind] : MapIcon}
    >
      {#if 'kind' in item && item.kind === 'plot' && item.resolved}<CircleCheck
          size={14}
          aria-label={t(journalWords.resolved)}
        />{/if}
    </ListRow>
  {/snippet}
  {#if note}
    <NotePage id={note.id} {tags} folders={[...folders.keys()]} />
  {:else if listsDeadLinks}
    <Lazy load={() => import('./DeadLinks.svelte')} props={{}} />
  {:else if map}
    <Lazy load={() => import('./MapPage.svelte')} props={{ map }} />
  {:else}
    <EmptyState icon={SCREEN_ICONS.journal} title={journalWords.empty} hint={journalWords.emptyHint}>
      {#each WRITTEN_KINDS as kind, place (kind)}
        <Button
          variant={place === 0 ? 'primary' : undefined}
          icon={NOTE_ICONS[kind]}
          label={noteKindNames[kind]}
          onclick={() => create(kind)}
        />
      {/each}
      <Button icon={Library} label={filingWords.importVault} onclick={importVault} />
    </EmptyState>
  {/if}
</ListDetail>

{#if addingTable}
  <Lazy
    load={() => import('@renderer/widgets/journal/TableImport.svelte')}
    props={{ folder: folder ?? '', onclose: () => (addingTable = false) }}
  />
{/if}

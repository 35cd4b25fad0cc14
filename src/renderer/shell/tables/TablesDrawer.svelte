<script lang="ts" module>
  let last: TableId | Shelved | undefined;
</script>

<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import TableIcon from '@lucide/svelte/icons/table-2';
  import { untrack } from 'svelte';
  import { worldOf } from '@shared/features/world/holdings';
  import { ownTables, type Shelved } from '@shared/features/world/own-tables';
  import { Seen } from '@shared/tools/generate/kit/seen';
  import { TABLE_IDS, tableNames, type TableId } from '@shared/tools/generate/tables/words';
  import { app, openRef, run } from '@renderer/state';
  import { drawing, type DrawRequest } from '@renderer/state/drawing.svelte';
  import { appWords } from '@renderer/state/words';
  import { Button, Drawer, EmptyState, Kbd, makeAndName, t } from '@renderer/ui';
  import OurTable from './OurTable.svelte';
  import OwnTable from './OwnTable.svelte';
  import TableKeys from './TableKeys.svelte';
  import { drawerWords as words } from './words';

  const ours = app.campaign.game === 'savage_of_legend' ? TABLE_IDS : [];
  const own = $derived(ownTables(app.campaign.notes));
  // One for the whole sitting, so that drawing again never brings back what was turned down.
  const seen = new Seen(worldOf(app.campaign));

  const isShown = (one: TableId | Shelved): boolean =>
    typeof one === 'string'
      ? one === request.table
      : typeof request.table === 'object' && request.table.table.key === one.table.key;

  function opening(asked: DrawRequest): DrawRequest {
    const before = [...ours, ...own].find((one) =>
      typeof one === 'string' || typeof last !== 'object' ? one === last : one.table.key === last.table.key,
    );
    return { ...asked, table: asked.table ?? before ?? ours[0] ?? own[0] };
  }

  let request = $state.raw(untrack(() => opening(drawing.request ?? {})));
  $effect(() => void (last = request.table));

  const close = (): void => void (drawing.request = null);
  const choose = (table: TableId | Shelved): void => void (request = { table });

  function create(): void {
    close();
    void makeAndName(
      () => run('note.create', { name: t(words.newTable), body: t(words.blank) }),
      (id) => openRef({ kind: 'note', id }),
    );
  }
</script>

<Drawer title={appWords.tables} width={920} onclose={close}>
  <TableKeys tables={ours} {choose} />
  {#if ours.length + own.length === 0}
    <EmptyState icon={TableIcon} title={words.none} hint={words.ownHint}>
      <Button variant="primary" icon={Plus} label={words.newTable} onclick={create} />
    </EmptyState>
  {:else}
    <div class="tables">
      <nav class="scroll" aria-label={t(appWords.tables)}>
        {#each ours as id, index (id)}
          <button
            type="button"
            class="item"
            aria-current={isShown(id) || undefined}
            onclick={() => choose(id)}
          >
            <span class="grow truncate">{t(tableNames[id])}</span>
            <Kbd key={String(index + 1)} quiet />
          </button>
        {/each}
        <div class="own row spread">
          <h3 class="eyebrow">{t(words.own)}</h3>
          <Button iconOnly size="small" icon={Plus} label={words.newTable} onclick={create} />
        </div>
        {#each own as one (one.id)}
          <button
            type="button"
            class="item"
            title={one.note.name}
            aria-current={isShown(one) || undefined}
            onclick={() => choose(one)}
          >
            <span class="grow truncate">{one.name}</span>
            <span class="muted small">{one.table.die.name}</span>
          </button>
        {:else}
          <p class="muted small">{t(words.ownHint)}</p>
        {/each}
      </nav>
      {#key request}
        {#if typeof request.table === 'string'}
          <OurTable table={request.table} {request} {seen} />
        {:else if request.table}
          <OwnTable shelved={request.table} {request} />
        {/if}
      {/key}
    </div>
  {/if}
</Drawer>

<style>
  .tables {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 14em minmax(0, 1fr);
    gap: var(--space-4);
    min-height: 0;
  }

  .own {
    margin-top: var(--space-3);
  }

  .own,
  p {
    padding-left: var(--space-2);
  }
</style>

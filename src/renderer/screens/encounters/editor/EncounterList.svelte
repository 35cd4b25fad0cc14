<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { ThingOf } from '@shared/document/schema';
  import { wordStanding } from '@shared/rules/situations/describe';
  import { situationNames } from '@shared/rules/situations/words';
  import { compareNames, joined, type Text } from '@shared/text/text';
  import { app, go, route, run, SCREEN_ICONS } from '@renderer/state';
  import { screenNames } from '@renderer/state/words';
  import { Button, Chip, EmptyState, ListDetail, ListRow, makeAndName, t } from '@renderer/ui';
  import { encounterWords as words } from '@renderer/widgets/encounters/words';
  import { deleteThing } from '@renderer/widgets/journal';
  import { PREPARE } from '../tracked';
  import EncounterPage from './EncounterPage.svelte';

  const encounters = $derived(app.campaign.encounters);
  const items = $derived(
    Object.values(encounters).sort(
      (first, second) =>
        Number(!first.fight) - Number(!second.fight) || compareNames(first.name, second.name),
    ),
  );
  const encounter = $derived(encounters[route().id ?? ''] ?? items[0]);

  const select = (id: string): void => go({ screen: 'encounters', id, view: PREPARE });

  async function create(): Promise<void> {
    await makeAndName(() => run('encounter.add', { name: t(words.create) }), select);
  }

  function subtitle({ fight, situation, roster, tags }: ThingOf<'encounter'>): Text {
    const count = roster.reduce((sum, entry) => sum + entry.count, 0);
    const planned = situation ? situationNames[situation.kind] : words.headcount(count);
    return joined([fight ? wordStanding(fight) : planned, ...tags], ' · ');
  }
</script>

<ListDetail
  title={screenNames.encounters}
  {items}
  selected={encounter?.id}
  searchText={({ name, tags }) => `${name} ${tags.join(' ')}`}
  onselect={select}
  ondelete={({ id }) => deleteThing({ kind: 'encounter', id })}
>
  {#snippet actions()}<Button
      iconOnly
      variant="primary"
      icon={Plus}
      label={words.create}
      key="n"
      onclick={create}
    />{/snippet}
  {#snippet row(item)}
    <ListRow title={item.name} subtitle={subtitle(item)}>
      {#if item.fight}
        {const running = $derived(app.campaign.table.current === item.id)}
        <Chip tone={running ? 'danger' : 'warning'} label={running ? words.running : words.paused} />
      {:else if item.summary}
        <Chip label={words.played} />
      {/if}
    </ListRow>
  {/snippet}
  {#if encounter}
    <EncounterPage {encounter} />
  {:else}
    <EmptyState icon={SCREEN_ICONS.encounters} title={words.none} hint={words.hint}>
      <Button variant="primary" icon={Plus} label={words.create} onclick={create} />
    </EmptyState>
  {/if}
</ListDetail>

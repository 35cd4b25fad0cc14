<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass';
  import Dices from '@lucide/svelte/icons/dices';
  import Plus from '@lucide/svelte/icons/plus';
  import { partyOf } from '@shared/document/play/muster';
  import { rulebookOf } from '@shared/document/rulebook';
  import { openLeads } from '@shared/features/treasures/treasures';
  import { treasureEmblem } from '@shared/rules/character/emblem';
  import { describeBase } from '@shared/rules/treasure/describe';
  import { activeRank } from '@shared/rules/treasure/extras';
  import type { Treasure } from '@shared/rules/treasure/schema';
  import { treasureTerms } from '@shared/rules/treasure/words';
  import { uiWords } from '@shared/text/common';
  import { compareNames } from '@shared/text/text';
  import { app, go, Lazy, route, SCREEN_ICONS } from '@renderer/state';
  import { Button, EmptyState, ListDetail, ListRow, Menu, Pips, t } from '@renderer/ui';
  import { deleteThing } from '@renderer/widgets/journal';
  import OpenLeads from '@renderer/widgets/treasures/OpenLeads.svelte';
  import { discoveryWords, treasureWords as words } from '@renderer/widgets/treasures/words';
  import { creations } from './creations';
  import TreasurePage from './TreasurePage.svelte';

  const treasures = $derived(app.campaign.treasures);
  const party = $derived(partyOf(app.campaign));
  const rulebook = $derived(rulebookOf(app.campaign));
  const isHeld = ({ bearer }: Treasure): boolean => party.includes(bearer ?? '');
  const items = $derived(
    Object.values(treasures).sort(
      (first, second) =>
        Number(isHeld(second)) - Number(isHeld(first)) || compareNames(first.name, second.name),
    ),
  );
  const treasure = $derived(treasures[route().id ?? '']);

  const subtitle = ({ base, bearer }: Treasure): string =>
    [t(describeBase(base, rulebook)), app.campaign.characters[bearer ?? '']?.name]
      .filter(Boolean)
      .join(' · ');
  const generate = (): void => go({ screen: 'treasures', view: 'generate' });

  $effect(() => {
    const { screen, view } = route();
    if (screen === 'treasures' && !treasure && items[0] && view !== 'generate' && view !== 'leads')
      go({ screen, id: items[0].id }, { replace: true });
  });
</script>

<ListDetail
  title={treasureTerms.treasures}
  {items}
  selected={treasure?.id}
  searchText={(item) => [item.name, item.knownAs, subtitle(item), ...item.tags].join(' ')}
  group={(item) => (isHeld(item) ? words.withHeroes : words.elsewhere)}
  onselect={(id) => go({ screen: 'treasures', id, view: treasure && route().view })}
  ondelete={({ id }) => deleteThing({ kind: 'treasure', id })}
>
  {#snippet actions()}
    <Button
      iconOnly
      icon={Compass}
      label={discoveryWords.leads}
      key="l"
      onclick={() => go({ screen: 'treasures', view: 'leads' })}
    />
    <Button iconOnly icon={Dices} label={words.generateOne} key="g" onclick={generate} />
    <Menu iconOnly variant="primary" icon={Plus} label={words.create} items={creations} />
  {/snippet}
  {#snippet row(item)}
    <ListRow
      title={item.name || uiWords.unnamed}
      subtitle={subtitle(item)}
      face={{ picture: item.picture, emblem: treasureEmblem(item) }}
    >
      <Pips size="small" label={treasureTerms.thread} value={activeRank(item)} max={item.ranks.length} />
    </ListRow>
  {/snippet}

  {#if treasure}
    <TreasurePage {treasure} />
  {:else if route().view === 'generate'}
    <Lazy load={() => import('./Generator.svelte')} props={{}} />
  {:else if route().view === 'leads' && openLeads(app.campaign).length > 0}
    <div class="page"><OpenLeads most={50} /></div>
  {:else if route().view === 'leads'}
    <EmptyState icon={Compass} title={discoveryWords.noLeads} hint={discoveryWords.noLeadsHint}>
      {#if items.length > 0}
        <Button
          variant="primary"
          label={discoveryWords.seeTreasures}
          onclick={() => go({ screen: 'treasures' })}
        />
      {:else}
        <Button variant="primary" icon={Dices} label={words.generateOne} onclick={generate} />
      {/if}
    </EmptyState>
  {:else if items.length === 0}
    <EmptyState icon={SCREEN_ICONS.treasures} title={words.none} hint={words.noneHint}>
      <Button variant="primary" icon={Dices} label={words.generateOne} onclick={generate} />
      <Button icon={Plus} label={words.blank} onclick={creations[0]!.run} />
    </EmptyState>
  {/if}
</ListDetail>

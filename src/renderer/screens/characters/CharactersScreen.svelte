<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Dices from '@lucide/svelte/icons/dices';
  import Funnel from '@lucide/svelte/icons/funnel';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import Plus from '@lucide/svelte/icons/plus';
  import Skull from '@lucide/svelte/icons/skull';
  import Star from '@lucide/svelte/icons/star';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { rulebookOf } from '@shared/document/rulebook';
  import { emblemOf } from '@shared/rules/character/emblem';
  import { identityLabel } from '@shared/rules/character/labels';
  import { sheetTerms } from '@shared/rules/content/words';
  import { uiWords } from '@shared/text/common';
  import { horrorWords } from '@shared/tools/generate/horror/words';
  import { app, go, Lazy, route, SCREEN_ICONS } from '@renderer/state';
  import {
    Button,
    Chip,
    EmptyState,
    ListDetail,
    ListRow,
    Menu,
    Picker,
    Pips,
    t,
    ToggleChip,
  } from '@renderer/ui';
  import { newCreature, newHero } from '@renderer/widgets/characters/actions';
  import { listWords as words } from '@renderer/widgets/characters/words';
  import { deleteThing } from '@renderer/widgets/journal/things';
  import StatusChip from '@renderer/widgets/sheets/StatusChip.svelte';
  import {
    filterOptions,
    listedCharacters,
    passes,
    LISTED_ROLES,
    type Filter,
    type ListedRole,
  } from './listing';

  let role = $state<ListedRole | null>(null);
  let chosen = $state.raw<Filter[]>([]);

  const characters = $derived(app.campaign.characters);
  const rulebook = $derived(rulebookOf(app.campaign));
  const all = $derived(listedCharacters(characters));
  const items = $derived(
    role === null && chosen.length === 0
      ? all
      : all.filter(
          (one) => (role === null || one.role === role) && chosen.every((filter) => passes(one, filter)),
        ),
  );
  const id = $derived(route().id ?? '');
  const view = $derived(route().view);
  const fallback = $derived(
    view === 'generate' || view === 'bestiary' || view === 'horror' ? undefined : items[0],
  );
  const character = $derived(Object.hasOwn(characters, id) ? characters[id] : fallback);

  $effect(() => {
    if (character && character.id !== id && route().screen === 'characters')
      go({ screen: 'characters', id: character.id }, { replace: true });
  });

  /** From one character to the next, the tabs that they all share stay open. */
  const open = (selected: string): void =>
    go({
      screen: 'characters',
      id: selected,
      view: view === 'gear' || view === 'story' || view === 'advance' ? view : undefined,
    });
  const generate = (): void => go({ screen: 'characters', view: 'generate' });
  const WAYS = [
    { label: words.build, icon: UserPlus, key: 'h', run: () => newHero(false) },
    { label: words.type, icon: Keyboard, run: () => newHero(true) },
    {
      label: words.bestiary,
      icon: BookOpen,
      key: 'b',
      run: () => go({ screen: 'characters', view: 'bestiary' }),
    },
    { label: horrorWords.generate, icon: Skull, run: () => go({ screen: 'characters', view: 'horror' }) },
    { label: words.block, icon: PenLine, run: newCreature },
    { label: words.import, icon: ClipboardPaste, run: () => go({ screen: 'exchange' }) },
  ];
</script>

<ListDetail
  title={words.title}
  {items}
  selected={character?.id}
  searchText={(one) => `${one.name} ${t(identityLabel(one, rulebook))} ${one.tags.join(' ')}`}
  group={(one) => words.groups[one.role as ListedRole]}
  makesWay={view === 'bestiary'}
  onselect={open}
  ondelete={(one) => deleteThing({ kind: 'character', id: one.id })}
>
  {#snippet actions()}
    <Button iconOnly icon={Dices} label={words.generate} key="g" onclick={generate} />
    <Menu iconOnly variant="primary" key="n" icon={Plus} label={words.create} items={WAYS} />
  {/snippet}
  {#snippet filters()}
    {#each LISTED_ROLES as one (one)}
      <ToggleChip
        label={words.groups[one]}
        pressed={role === one}
        onchange={(on) => (role = on ? one : null)}
      />
    {/each}
    <Picker
      iconOnly
      size="small"
      variant="ghost"
      icon={Funnel}
      label={words.filter}
      options={() => filterOptions(all, rulebook, chosen)}
      onpick={(filter) => (chosen = [...chosen, filter])}
    />
    {#each chosen as filter (filter)}
      <Chip
        tone="accent"
        label={filter.label}
        onremove={() => (chosen = chosen.filter((other) => other !== filter))}
      />
    {/each}
  {/snippet}
  {#snippet row(one)}
    <ListRow
      title={one.name || uiWords.unnamed}
      subtitle={identityLabel(one, rulebook)}
      face={{ picture: one.picture, emblem: emblemOf(one) }}
    >
      <StatusChip status={one.condition.status} />
      {#if one.condition.status === 'fit' && one.condition.wounds > 0}<Pips
          size="small"
          kind="wound"
          label={sheetTerms.wounds}
          value={one.condition.wounds}
          max={one.condition.wounds}
        />{/if}
      {#if one.wildCard && one.role !== 'hero'}<Star
          size={12}
          class="muted"
          role="img"
          aria-label={t(sheetTerms.wildCard)}
        />{/if}
    </ListRow>
  {/snippet}
  {#if character}
    <Lazy load={() => import('./CharacterPage.svelte')} props={{ character, view }} />
  {:else if view === 'generate'}
    <Lazy load={() => import('./generator/Generator.svelte')} props={{}} />
  {:else if view === 'horror'}
    <Lazy load={() => import('./generator/HorrorGenerator.svelte')} props={{}} />
  {:else if view === 'bestiary'}
    <Lazy load={() => import('./Bestiary.svelte')} props={{}} />
  {:else}
    <EmptyState
      icon={SCREEN_ICONS.characters}
      title={all.length > 0 ? uiWords.noMatch : words.empty}
      hint={words.emptyHint}
    >
      <div class="ways grid two">
        {#each WAYS as { label, icon, run }, place (label)}<Button
            variant={place === 0 ? 'primary' : undefined}
            {label}
            {icon}
            onclick={run}
          />{/each}
        <Button icon={Dices} label={words.generate} onclick={generate} />
      </div>
    </EmptyState>
  {/if}
</ListDetail>

<style>
  .ways :global(button) {
    width: 100%;
  }
</style>

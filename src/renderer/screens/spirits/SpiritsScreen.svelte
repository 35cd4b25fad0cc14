<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Character } from '@shared/document/schema';
  import { emblemOf } from '@shared/rules/character/emblem';
  import { spiritOf, type Spirit } from '@shared/rules/content/spirits';
  import { die } from '@shared/rules/dice/die';
  import { spiritLabel } from '@shared/rules/magic/spirit';
  import { spiritWords, statusWords } from '@shared/rules/magic/words';
  import { uiWords } from '@shared/text/common';
  import { compareNames } from '@shared/text/text';
  import { blankSpirit } from '@shared/tools/generate/spirit';
  import { app, go, Lazy, route, run, SCREEN_ICONS } from '@renderer/state';
  import { Button, Chip, EmptyState, ListDetail, ListRow, makeAndName, t, ToggleChip } from '@renderer/ui';
  import { deleteThing } from '@renderer/widgets/journal/things';
  import StatusChip from '@renderer/widgets/sheets/StatusChip.svelte';
  import { familyNames, spiritScreenWords as words } from './words';

  let family = $state<Spirit['family'] | null>(null);

  const characters = $derived(app.campaign.characters);
  const away = ({ condition }: Character): number => Number(!condition.services);
  const spirits = $derived(
    Object.values(characters)
      .filter(({ role }) => role === 'spirit')
      .sort((first, second) => away(first) - away(second) || compareNames(first.name, second.name)),
  );
  const items = $derived(
    spirits.filter(({ magic }) => !family || (magic.spirit && spiritOf(magic.spirit.kind).family === family)),
  );
  const character = $derived(
    route().view === 'generate' ? undefined : (spirits.find(({ id }) => id === route().id) ?? items[0]),
  );

  async function create(): Promise<void> {
    const characters = [blankSpirit(family === 'dead' ? 'dead' : 'air', die(6))];
    await makeAndName(
      async () => (await run('character.add', { characters }))?.[0],
      (id) => go({ screen: 'spirits', id }),
    );
  }

  function generate(): void {
    go({ screen: 'spirits', view: 'generate' });
  }
</script>

<ListDetail
  title={spiritWords.title}
  {items}
  selected={character?.id}
  searchText={({ name, tags, magic }) =>
    `${name} ${magic.spirit?.trueName ?? ''} ${t(spiritLabel(magic.spirit))} ${tags.join(' ')}`}
  group={spirits[0]?.condition.services ? (one) => (away(one) ? words.away : words.present) : undefined}
  onselect={(id) => go({ screen: 'spirits', id })}
  ondelete={({ id }) => deleteThing({ kind: 'character', id })}
>
  {#snippet actions()}
    <Button iconOnly icon={Dices} label={words.generate} key="g" onclick={generate} />
    <Button iconOnly variant="primary" icon={Plus} label={words.create} key="n" onclick={create} />
  {/snippet}
  {#snippet filters()}
    {#each ['elementals', 'dead'] as const as one (one)}
      <ToggleChip
        label={familyNames[one]}
        pressed={family === one}
        onchange={(on) => (family = on ? one : null)}
      />
    {/each}
  {/snippet}
  {#snippet row(one)}
    {const { name, magic, picture } = $derived(one)}
    {const { services, status } = $derived(one.condition)}
    <ListRow
      title={name || uiWords.unnamed}
      subtitle={spiritLabel(magic.spirit)}
      face={{ picture, emblem: emblemOf(one) }}
    >
      <StatusChip {status} />
      {#if services}
        <Chip
          tone={services.controlled ? 'magic' : 'danger'}
          label={services.controlled ? String(services.owed) : '!'}
          tip={services.controlled ? statusWords.owes(services.owed) : statusWords.uncontrolled}
        />
      {/if}
    </ListRow>
  {/snippet}

  {#if character}
    <Lazy load={() => import('./SpiritPage.svelte')} props={{ character }} />
  {:else if route().view === 'generate'}
    <Lazy load={() => import('./SpiritGenerator.svelte')} props={{}} />
  {:else}
    <EmptyState icon={SCREEN_ICONS.spirits} title={words.empty} hint={words.emptyHint}>
      <Button variant="primary" icon={Dices} label={words.generate} onclick={generate} />
      <Button icon={Plus} label={words.create} onclick={create} />
    </EmptyState>
  {/if}
</ListDetail>

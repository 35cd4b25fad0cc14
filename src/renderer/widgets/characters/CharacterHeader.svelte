<script lang="ts">
  import Package from '@lucide/svelte/icons/package';
  import Star from '@lucide/svelte/icons/star';
  import { tick, untrack, type Snippet } from 'svelte';
  import type { Character } from '@shared/document/schema';
  import { emblemOf } from '@shared/rules/character/emblem';
  import { sheetTerms } from '@shared/rules/content/words';
  import { route, run } from '@renderer/state';
  import { t, Tags, ToggleChip, type Words } from '@renderer/ui';
  import { copyItems } from '@renderer/widgets/exchange/copy';
  import { PictureField, ThingMenu, ThingName } from '@renderer/widgets/journal';
  import ShowButton from '@renderer/widgets/player-window/ShowButton.svelte';
  import PrintButton from '@renderer/widgets/print/PrintButton.svelte';
  import { exportCharacter } from './actions';
  import { corruptionItems } from './horrors';
  import { listWords, pageWords as words } from './words';

  /** The head of a character's or a spirit's page. */
  interface Props {
    character: Character;
    identity: Words;
    /** Enter, in the name. */
    onnamed?: () => unknown;
    children?: Snippet;
  }

  let { character, identity, onnamed, children }: Props = $props();

  const id = $derived(character.id);
  const ref = $derived({ kind: 'character', id } as const);

  /** A character just made is waiting for a name. */
  function offerName(header: HTMLElement): void {
    const unnamed = untrack(
      () =>
        route().view === 'build' &&
        [listWords.newHero, listWords.newCreature].map(t).includes(character.name),
    );
    if (unnamed) void tick().then(() => header.querySelector<HTMLInputElement>('.name input')?.select());
  }
</script>

<header class="row top loose" {@attach offerName}>
  <PictureField
    size={64}
    name={character.name}
    value={character.picture}
    emblem={emblemOf(character)}
    onchange={(picture) => run('character.edit', { id, change: { picture } })}
  />
  <div class="stack tight grow">
    <div class="row">
      <ThingName of={ref} name={character.name} onenter={onnamed} />
      {@render children?.()}
      <ToggleChip
        icon={Star}
        label={sheetTerms.wildCard}
        pressed={character.wildCard}
        onchange={(wildCard) => run('character.edit', { id, change: { wildCard } })}
      />
      <ShowButton iconOnly showing={ref} />
      <PrintButton of={ref} />
      <ThingMenu
        of={ref}
        items={[
          ...corruptionItems(character),
          ...copyItems(id),
          { label: words.export, icon: Package, run: () => exportCharacter(id) },
        ]}
      />
    </div>
    <div class="row wrap">
      <span class="muted">{t(identity)}</span>
      <Tags tags={character.tags} onchange={(tags) => run('thing.tag', { ...ref, tags })} />
    </div>
  </div>
</header>

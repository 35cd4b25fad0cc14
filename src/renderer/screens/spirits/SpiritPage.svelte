<script lang="ts">
  import { sheetOf } from '@shared/document/play/sheets';
  import { rulebookOf } from '@shared/document/rulebook';
  import type { Character } from '@shared/document/schema';
  import { spiritLabel } from '@shared/rules/magic/spirit';
  import { spiritWords } from '@shared/rules/magic/words';
  import { app, go, Lazy, route } from '@renderer/state';
  import { Tabs } from '@renderer/ui';
  import CharacterHeader from '@renderer/widgets/characters/CharacterHeader.svelte';
  import LiveSheet from '@renderer/widgets/characters/sheet/LiveSheet.svelte';
  import { pageWords } from '@renderer/widgets/characters/words';
  import Nature from './Nature.svelte';

  let { character }: { character: Character } = $props();

  const { id, build } = $derived(character);
  const parts = $derived({
    character,
    sheet: sheetOf(app.campaign, character),
    rulebook: rulebookOf(app.campaign),
  });
  const tabs = $derived([
    { value: 'spirit', label: spiritWords.spirit },
    { value: 'sheet', label: pageWords.sheet },
    ...(build.kind === 'block' ? [{ value: 'build', label: pageWords.block }] : []),
  ]);
  const tab = $derived(tabs.find(({ value }) => value === route().view)?.value ?? 'spirit');
</script>

<div class="page">
  <CharacterHeader {character} identity={spiritLabel(character.magic.spirit)} />
  <Tabs
    label={pageWords.sections}
    value={tab}
    options={tabs}
    onchange={(view) => go({ screen: 'spirits', id, view }, { replace: true })}
  />
  {#if tab === 'sheet'}
    <LiveSheet {...parts} />
  {:else if tab === 'build' && build.kind === 'block'}
    <Lazy
      load={() => import('@renderer/widgets/characters/edit/BlockEditor.svelte')}
      props={{ ...parts, block: build }}
    />
  {:else}
    <Nature {character} sheet={parts.sheet} />
  {/if}
</div>

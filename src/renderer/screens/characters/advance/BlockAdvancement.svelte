<script lang="ts">
  import type { Character } from '@shared/document/schema';
  import { linesForNotes } from '@shared/features/characters/typing-in';
  import { typingInWords as words } from '@shared/features/characters/words';
  import type { Block } from '@shared/rules/character/schema';
  import type { Rulebook } from '@shared/rules/content/rulebook';
  import { sheetTerms } from '@shared/rules/content/words';
  import { uiWords } from '@shared/text/common';
  import { app, run } from '@renderer/state';
  import { Button, language, Section, Select, t } from '@renderer/ui';
  import { disciplineOptions } from '@renderer/widgets/characters/options';
  import { entryOptions } from '@renderer/widgets/rules/options';

  let { character, rulebook, block }: { character: Character; rulebook: Rulebook; block: Block } = $props();

  const id = $derived(character.id);
  const lines = $derived(linesForNotes(app.campaign, character, language()));
  const set = (change: Partial<Omit<Block, 'kind'>>): unknown => run('character.block', { id, change });
</script>

<div class="stack loose">
  <p class="muted">{t(words.hint)}</p>
  <div class="row wrap bottom">
    <Select
      label={sheetTerms.race}
      value={block.race}
      options={[{ value: null, label: uiWords.choose }, ...entryOptions(rulebook.races.values())]}
      onchange={(race) => set({ race })}
    />
    <Select
      label={sheetTerms.discipline}
      value={block.disciplines[0] ?? null}
      options={disciplineOptions(rulebook)}
      onchange={(first) =>
        set({ disciplines: first ? [...new Set([first, ...block.disciplines.slice(1)])] : [] })}
    />
    <Button
      variant="primary"
      label={words.action}
      onclick={() => run('character.typeIn', { id, language: language() })}
    />
  </div>
  {#if lines.length > 0}
    <Section title={words.toNotes}>
      <p class="muted">{t(words.byHand)}</p>
      {#each lines as line, index (index)}<p>{line}</p>{/each}
    </Section>
  {/if}
</div>

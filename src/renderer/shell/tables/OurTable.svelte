<script lang="ts">
  import { untrack } from 'svelte';
  import { rulebookOf } from '@shared/document/rulebook';
  import { additionOf, lootOf, namesOf, withNamesLinked } from '@shared/features/world/keeping';
  import { uiWords } from '@shared/text/common';
  import type { Seen } from '@shared/tools/generate/kit/seen';
  import { drawTable, type Drawn } from '@shared/tools/generate/tables';
  import { variantNames, type TableId } from '@shared/tools/generate/tables/words';
  import { writeLine, writeLines, writeOutcome } from '@shared/tools/generate/tables/writing';
  import { app, freshSeed, openRef, run } from '@renderer/state';
  import { drawing, type DrawRequest } from '@renderer/state/drawing.svelte';
  import { language, LockButton, Select, t, toast, type Words } from '@renderer/ui';
  import { MarkdownView, ThingPicker } from '@renderer/widgets/journal';
  import Result from './Result.svelte';
  import { drawerWords as words } from './words';

  let { table, request, seen }: { table: TableId; request: DrawRequest; seen: Seen } = $props();

  let variant = $state(untrack(() => request.variant));
  let locks = $state.raw<string[]>([]);

  function draw(last?: Drawn): Drawn {
    return drawTable(
      table,
      { seed: freshSeed(), variant, seen, kept: last?.keep(locks) },
      rulebookOf(app.campaign),
    );
  }

  let drawn = $state.raw(untrack(draw));
  const variants = $derived(Object.entries(variantNames[table]).map(([value, label]) => ({ value, label })));
  const linked = (markdown: string): string => withNamesLinked(markdown, namesOf(seen.involved));

  function hold(chosen: string | undefined): void {
    variant = chosen;
    locks = [];
    drawn = draw();
  }

  async function giveLoot(encounter: string): Promise<void> {
    const before = app.campaign;
    const secrets = drawn.lines.filter(({ secret }) => secret);
    const notes = linked(writeLines(secrets, language()));
    await run('encounter.addLoot', { encounter, ...lootOf(drawn.loot!, language()), notes });
    if (app.campaign === before) return;
    drawing.request = null;
    toast(words.looted(app.campaign.encounters[encounter]!.name), {
      action: { label: uiWords.open, run: () => openRef({ kind: 'encounter', id: encounter }) },
    });
  }
</script>

{#snippet lock(part: string, label: Words)}
  <LockButton
    {label}
    locked={locks.includes(part)}
    onchange={(locked) => (locks = locked ? [...locks, part] : locks.filter((one) => one !== part))}
  />
{/snippet}

<Result
  title={t(drawn.title)}
  body={linked(writeLines(drawn.lines, language()))}
  inserted={table === 'name' ? t(drawn.title) : linked(writeOutcome(drawn, language()))}
  addition={() => additionOf(table, drawn, language(), seen.involved)}
  keepTip={table === 'town' ? words.keepTownTip : undefined}
  joins={request.joins}
  again={() => (drawn = draw(drawn))}
>
  <div class="row">
    {#if drawn.named}{@render lock('title', words.name)}{/if}
    <h3 class="title grow">{t(drawn.title)}</h3>
    {#if variants.length > 0}
      <Select
        label={words.variant}
        hideLabel
        value={variant}
        options={[{ value: undefined, label: words.any }, ...variants]}
        onchange={hold}
      />
    {/if}
  </div>
  <dl>
    {#each drawn.lines as line, index (index)}
      <dt class="row tight top">
        <span class="lock">
          {#if drawn.lines[index - 1]?.part !== line.part}{@render lock(line.part, line.label)}{/if}
        </span>
        <span class="eyebrow">{t(line.label)}</span>
      </dt>
      <dd><MarkdownView source={linked(writeLine({ ...line, hidden: false }, language()))} /></dd>
    {/each}
    {#if drawn.inn}
      <dt class="inn title">{t(drawn.inn.title)}</dt>
      {#each drawn.inn.lines.slice(1) as line (line.part)}
        <dt class="row tight top"><span class="lock"></span><span class="eyebrow">{t(line.label)}</span></dt>
        <dd><MarkdownView source={linked(writeLine(line, language()))} /></dd>
      {/each}
    {/if}
  </dl>
  {#snippet actions()}
    {#if drawn.loot}
      <ThingPicker
        label={words.toLoot}
        kinds={['encounter']}
        filter={({ summary }) => !summary?.lootShared}
        onpick={(id) => id && giveLoot(id)}
      />
    {/if}
  {/snippet}
</Result>

<style>
  h3 {
    font-size: var(--title-lg);
  }

  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: var(--space-2) var(--space-3);
    margin: 0;
  }

  dd {
    margin: 0;
  }

  .inn {
    grid-column: 1 / -1;
    margin-top: var(--space-2);
    font-size: var(--title-sm);
  }

  .lock {
    width: 26px;
  }

  .eyebrow {
    line-height: 24px;
  }
</style>

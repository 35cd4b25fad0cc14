<script lang="ts">
  import type { Feat } from '@shared/rules/content/feat';
  import { featPieces } from '@shared/rules/content/feat-wording/sentence';
  import { userOf, type FormPart, type FormSetting } from '@shared/tools/gallery/form/field';
  import { language } from '@renderer/ui';
  import InlineField from './InlineField.svelte';
  import SentenceChoice from './SentenceChoice.svelte';

  interface Props {
    feat: Feat;
    parts: FormPart[];
    setting: FormSetting;
    onchange: (feat: Feat) => unknown;
  }

  let { feat, parts, setting, onchange }: Props = $props();

  const pieces = $derived(featPieces(feat, setting.rulebook, userOf(setting.holder), language()));
  const fields = $derived(new Map(parts.flatMap((part) => part.fields).map((field) => [field.path, field])));

  /** A line may break beside any control, so each takes along the bracket or the comma that touches it. */
  const runs = $derived.by(() => {
    const all = pieces.map((piece) => ({
      ...piece,
      field: fields.get(piece.path ?? ''),
      before: '',
      after: '',
    }));
    all.forEach((run, index) => {
      if (run.field) return;
      const [previous, next] = [all[index - 1], all[index + 1]];
      if (previous?.field) [, previous.after = '', run.words = ''] = /^([^ ]*)(.*)$/s.exec(run.words)!;
      if (next?.field) [, run.words = '', next.before = ''] = /^(.*?)([^ ]*)$/s.exec(run.words)!;
    });
    return all;
  });
</script>

<div class="sentence">
  {#each runs as { words, path, field, before, after }, index (path ?? index)}
    {#if !field}
      {words}
    {:else if field.kind === 'number' || field.kind === 'typed'}
      <span>{before}<InlineField class="slot figure" {field} shown={words} {onchange} />{after}</span>
    {:else}
      <span>{before}<SentenceChoice {field} shown={words} {onchange} />{after}</span>
    {/if}
  {/each}
</div>

<style>
  .sentence {
    font-size: var(--text-lg);
    line-height: 1.7;

    span {
      white-space: nowrap;
    }

    span > :global(*) {
      white-space: normal;
    }

    span > :global(.slot) {
      min-height: 0;
      padding: 0;
      border: 0;
      border-bottom: 1px dotted var(--accent);
      border-radius: 0;
      background: none;
      color: var(--accent);
      font: inherit;
      line-height: 1.35;
      text-align: left;
    }

    span > :global(.figure) {
      padding: 0 4px;
      border-radius: 4px 4px 0 0;
      background: var(--accent-soft);
      font-weight: 650;
    }

    span > :global(.slot:hover) {
      background: var(--hover);
    }
  }
</style>

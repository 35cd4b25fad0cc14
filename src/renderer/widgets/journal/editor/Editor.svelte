<script lang="ts">
  import '../markdown.css';
  import type { EditorView } from '@codemirror/view';
  import AtSign from '@lucide/svelte/icons/at-sign';
  import Bold from '@lucide/svelte/icons/bold';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Heading from '@lucide/svelte/icons/heading';
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import Italic from '@lucide/svelte/icons/italic';
  import List from '@lucide/svelte/icons/list';
  import Quote from '@lucide/svelte/icons/quote';
  import TableIcon from '@lucide/svelte/icons/table-2';
  import { onMount } from 'svelte';
  import { pictureWords } from '@shared/document/storage-words';
  import { drawing } from '@renderer/state/drawing.svelte';
  import { appWords } from '@renderer/state/words';
  import { Button, Kbd, PendingEdit, t, type Icon, type Words } from '@renderer/ui';
  import type { Editing } from '@renderer/ui/drafts';
  import { choosePicture } from '../pictures';
  import { editorWords } from '../words';
  import { createEditor, insertPicture } from './create';
  import { insert, makeSecret, toggleAround, toggleLines } from './formatting';

  interface Props {
    label: Words;
    value: string;
    oncommit: (text: string) => unknown;
    /** The run of typing that `oncommit` sends in. */
    typing: Editing;
    ondone: () => unknown;
    doneKey?: 'Escape' | 'Enter';
    placeholder?: Words;
    caret?: number;
    rows?: number;
  }

  let {
    label,
    value,
    oncommit,
    typing,
    ondone,
    doneKey = 'Escape',
    placeholder = editorWords.placeholder,
    caret = Infinity,
    rows = 3,
  }: Props = $props();

  let parent: HTMLElement;
  let view: EditorView | undefined;
  let text = '';
  /** The last text sent or received. A stored value that differs from it came from an undo. */
  let known = '';
  let sending = 0;

  const edit = new PendingEdit(async () => {
    if (text === known) return;
    sending++;
    await oncommit((known = text));
    sending--;
  });

  async function finish(): Promise<void> {
    await edit.flush();
    ondone();
  }

  const tools: [Words, Icon, (view: EditorView) => unknown][] = [
    [editorWords.heading, Heading, (view) => toggleLines(view, '## ')],
    [editorWords.bold, Bold, (view) => toggleAround(view, '**')],
    [editorWords.italic, Italic, (view) => toggleAround(view, '*')],
    [editorWords.list, List, (view) => toggleLines(view, '- ')],
    [editorWords.quote, Quote, (view) => toggleLines(view, '> ')],
    [editorWords.link, AtSign, (view) => insert(view, '[[')],
    [editorWords.secretTip, EyeOff, makeSecret],
    [pictureWords.add, ImagePlus, async (view) => insertPicture(view, await choosePicture())],
    [appWords.tables, TableIcon, () => (drawing.request = {})],
  ];

  /** Several paragraphs start one of their own. */
  function drop(markdown: string): void {
    const { doc, selection } = view!.state;
    const midLine = selection.main.from > doc.lineAt(selection.main.from).from;
    view!.focus();
    insert(view!, midLine && markdown.includes('\n') ? `\n\n${markdown}` : markdown);
  }

  onMount(() => {
    text = known = value;
    view = createEditor({
      parent,
      text,
      caret,
      label: t(label),
      placeholder: t(placeholder),
      keys: [doneKey, 'Mod-Enter'].map((key) => ({ key, run: () => Boolean(finish()) })),
      typing,
      onchange(typed) {
        text = typed;
        if (text !== known) edit.touch();
      },
    });
    view.focus();
    drawing.insert = drop;
    return () => {
      edit.flush();
      view?.destroy();
      if (drawing.insert === drop) drawing.insert = null;
    };
  });

  $effect(() => {
    if (value === known || !view || view.hasFocus || edit.dirty || sending > 0) return;
    known = value;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: value } });
  });
</script>

<div
  class="editor input"
  style:--rows={rows}
  onfocusin={() => (drawing.insert = drop)}
  onfocusout={() => edit.flush()}
>
  <div bind:this={parent}></div>
  <div class="tools row tight wrap" role="group" aria-label={t(editorWords.toolbar)}>
    {#each tools as [name, icon, use], at (at)}
      <Button
        iconOnly
        size="small"
        label={name}
        {icon}
        onclick={() => {
          view!.focus();
          use(view!);
        }}
      />
    {/each}
    <Button class="push" variant="ghost" size="small" label={editorWords.done} onclick={finish}>
      <Kbd key={doneKey.toLowerCase()} quiet />
    </Button>
  </div>
</div>

<style>
  .editor {
    display: block;
    padding: 0;

    &:focus-within {
      border-color: var(--accent);
    }
  }

  .tools {
    position: sticky;
    bottom: calc(-1 * var(--space-5));
    padding: 2px var(--space-1);
    border-top: 1px solid var(--line);
    border-radius: 0 0 var(--radius) var(--radius);
    background: var(--surface);
  }

  .editor :global {
    .cm-editor.cm-focused {
      outline: none;
    }

    .cm-editor .cm-scroller {
      font: inherit;
    }

    .cm-editor .cm-content {
      min-height: calc(var(--rows) * 1lh + 12px);
      padding: 6px 3px;
      caret-color: var(--text);
    }

    .cm-editor .cm-placeholder {
      color: var(--muted);
      font-style: italic;
    }

    .heading {
      font: 600 18px / 1.5 var(--font-title);
    }

    .strong {
      font-weight: 600;
    }

    .emphasis {
      font-style: italic;
    }

    .mark {
      color: var(--muted);
    }

    .thumbnail {
      max-height: 96px;
    }

    .cm-editor .cm-tooltip.cm-tooltip-autocomplete {
      padding: var(--space-1);
      border: 1px solid var(--line-strong);
      border-radius: var(--radius-lg);
      background: var(--raised);
      box-shadow: var(--shadow);

      > ul {
        max-width: 440px;
        max-height: 220px;
        font-family: var(--font-text);
      }

      > ul > li {
        display: flex;
        justify-content: space-between;
        gap: var(--space-4);
        padding: 6px var(--space-2);
        border-radius: var(--radius);
      }

      > ul > li[aria-selected] {
        background: var(--accent-soft);
        color: var(--accent);
      }

      .cm-completionDetail {
        color: var(--muted);
        font-size: var(--text-sm);
        font-style: normal;
      }
    }
  }
</style>

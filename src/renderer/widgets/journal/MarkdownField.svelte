<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { tick, type Snippet } from 'svelte';
  import { withClue } from '@shared/document/prose/clues';
  import { Button, t, type Words } from '@renderer/ui';
  import { Editing } from '@renderer/ui/drafts';
  import { loadedEditor, loadEditor } from './editor/load.svelte';
  import LinkCards from './LinkCards.svelte';
  import MarkdownView from './MarkdownView.svelte';
  import UnpairedMarks from './UnpairedMarks.svelte';
  import { editorWords } from './words';

  /** Stored Markdown that reads as a page, and becomes an editor when clicked. */
  interface Props {
    /** The accessible name; it is not shown. */
    label: Words;
    value: string;
    oncommit: (text: string) => unknown;
    placeholder?: Words;
    rows?: number;
    /** The key that starts editing. */
    key?: string;
    /** Read in place of the page. Only `edit()` then opens the editor. */
    children?: Snippet;
  }

  let {
    label,
    value,
    oncommit,
    placeholder = editorWords.placeholder,
    rows = 2,
    key,
    children,
  }: Props = $props();

  const Editor = $derived(loadedEditor());
  let root: HTMLElement;
  let pencil: HTMLButtonElement | undefined = $state();
  let editing = $state(false);
  let caret = $state(Infinity);
  let pressedOutside = false;

  const typing = new Editing();
  const commit = (text: string): unknown => typing.send(() => oncommit(text));
  $effect(() => {
    if (editing) return () => typing.end();
  });

  export function edit(at = Infinity): void {
    loadEditor();
    caret = at;
    editing = true;
    pressedOutside = false;
  }

  async function done(): Promise<void> {
    editing = false;
    await tick();
    pencil?.focus({ preventScroll: true });
  }

  /** A dialog over the field, such as the drawer of tables, leaves it open to come back to. */
  function isOver(target: EventTarget | null): boolean {
    return target instanceof Element && target.closest('dialog')?.contains(root) === false;
  }

  /** Finds in the source the words that were clicked. A click that selects text only selects it. */
  function editAtClick({ target }: MouseEvent): void {
    const selection = getSelection();
    if ((target as HTMLElement).closest('a, button, input') || selection?.type === 'Range') return;
    const words =
      selection?.anchorNode instanceof Text && root.contains(selection.anchorNode)
        ? selection.anchorNode.data
        : '';
    const found = words ? value.indexOf(words) : -1;
    edit(found < 0 ? Infinity : found + selection!.anchorOffset);
  }
</script>

<!-- Closing on blur would move the page under a pointer that is half way through a click. -->
<svelte:window
  onpointerdown={(event) => (pressedOutside = !event.composedPath().includes(root) && !isOver(event.target))}
  onclick={() => pressedOutside && (editing = false)}
  onkeyup={({ key }) =>
    key === 'Tab' &&
    !root.contains(document.activeElement) &&
    !isOver(document.activeElement) &&
    (editing = false)}
/>

<div class="stack tight" bind:this={root}>
  {#if editing && Editor}
    <LinkCards>
      <Editor {label} {value} oncommit={commit} {typing} {placeholder} {rows} {caret} ondone={done} />
    </LinkCards>
  {:else if children}
    {@render children()}
  {:else}
    <div class="reading" role="presentation" style:--rows={rows} onclick={editAtClick}>
      <Button
        class="pencil"
        iconOnly
        size="small"
        icon={Pencil}
        label={editorWords.edit(t(label))}
        {key}
        bind:element={pencil}
        onclick={() => edit()}
      />
      {#if value.trim()}<MarkdownView
          source={value}
          onclue={(clue, found) => oncommit(withClue(value, clue, found))}
        />{:else}<p class="markdown muted">
          <i>{t(placeholder)}</i>
        </p>{/if}
    </div>
  {/if}
  <UnpairedMarks text={value} sticky={!editing} />
</div>

<style>
  .reading {
    position: relative;
    min-height: calc(var(--rows) * 22px + 14px);
    padding: 6px 30px 6px 9px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: light-dark(var(--raised), var(--sunken));
    cursor: text;

    &:hover {
      border-color: var(--line-strong);
    }

    :global(.pencil) {
      position: absolute;
      top: 4px;
      right: 4px;
    }
  }
</style>

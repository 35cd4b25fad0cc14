<script lang="ts">
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus';
  import Copy from '@lucide/svelte/icons/copy';
  import Dices from '@lucide/svelte/icons/dices';
  import TextCursorInput from '@lucide/svelte/icons/text-cursor-input';
  import { onMount, tick, type Snippet } from 'svelte';
  import { withNames } from '@shared/document/prose/links';
  import type { CommandInput } from '@shared/runtime/registry';
  import { uiWords } from '@shared/text/common';
  import { app, ask, openRef, run, SCREEN_ICONS } from '@renderer/state';
  import { drawing } from '@renderer/state/drawing.svelte';
  import { Button, toast, type Words } from '@renderer/ui';
  import { joinScene } from '@renderer/widgets/sessions/actions';
  import { drawerWords as words } from './words';

  /** A draw, and what can be done with it. */
  interface Props {
    title: string;
    /** Its Markdown without the title, and as it goes into a text. */
    body: string;
    inserted: string;
    addition: () => CommandInput<'world.add'>;
    keepTip?: Words;
    joins: boolean | undefined;
    again: () => void;
    actions?: Snippet;
    children: Snippet;
  }

  let {
    title,
    body,
    inserted,
    addition,
    keepTip = words.keepTip,
    joins,
    again,
    actions,
    children,
  }: Props = $props();

  let joined = $state<string>();

  async function join(): Promise<void> {
    joined = title + body;
    await joinScene({ title, text: body });
  }

  async function keep(): Promise<void> {
    const name = title;
    const things = addition();
    drawing.request = null;
    const id = await run('world.add', things);
    if (id)
      toast(words.kept(name), { action: { label: uiWords.open, run: () => openRef({ kind: 'note', id }) } });
  }

  async function insert(): Promise<void> {
    const markdown = inserted;
    drawing.request = null;
    await tick();
    drawing.insert?.(markdown);
  }

  async function copy(): Promise<void> {
    await ask('exchange.copy', withNames(inserted));
    toast(words.copied);
  }

  onMount(() => void (joins && body && join()));
</script>

<section class="stack" aria-label={title}>
  <div class="actions row wrap">
    <Button variant="primary" icon={Dices} label={words.again} key="r" data-stepper onclick={again} />
    <Button icon={BookmarkPlus} label={words.keep} tip={keepTip} key="k" disabled={!body} onclick={keep} />
    {#if drawing.insert}
      <Button
        icon={TextCursorInput}
        label={words.insert}
        tip={words.insertTip}
        key="i"
        disabled={!body}
        onclick={insert}
      />
    {/if}
    {#if app.campaign.currentSession}
      <Button
        icon={SCREEN_ICONS.sessions}
        label={joined === title + body ? words.inScene : words.toScene}
        key="s"
        disabled={!body || joined === title + body}
        onclick={join}
      />
    {/if}
    {@render actions?.()}
    <Button class="push" iconOnly icon={Copy} label={words.copy} key="c" onclick={copy} />
  </div>
  <div class="drawn stack grow scroll" aria-live="polite">{@render children()}</div>
</section>

<style>
  section {
    min-height: 0;
  }

  .drawn {
    padding: var(--space-1) var(--space-2) var(--space-4) 0;
  }

  .actions {
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
  }
</style>

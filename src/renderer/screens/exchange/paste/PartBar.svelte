<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { tick } from 'svelte';
  import { TARGETS, type Target } from '@shared/tools/statblock/trace';
  import { targetNames } from '@shared/tools/statblock/words';
  import { Button, Chip, OptionList, Popover, t } from '@renderer/ui';
  import { isDoubtful, wordsOfPart, type PastedCreature } from './creatures';
  import type { Paste } from './paste.svelte';
  import { wordPart, pasteWords as words, PART_STATUSES } from './words';

  let { paste, creature }: { paste: Paste; creature: PastedCreature } = $props();

  const part = $derived(paste.part);
  const assigned = $derived(part !== undefined && Object.hasOwn(creature.assignments, part.key));
  // Its own field comes first, so that Enter confirms a guess.
  const options = $derived(
    [...new Set([part?.target ?? 'name', ...TARGETS])].map((value) => ({
      value,
      label: targetNames[value],
      hint: value === part?.target ? words.asItIs : undefined,
    })),
  );

  async function assign(target: Target | null): Promise<void> {
    paste.assign(part!, target);
    await tick();
    paste.view.focus();
  }
</script>

<section class="stack tight" aria-label={t(words.part)}>
  <div class="grow scroll" aria-live="polite">
    {#if part}
      <p class="row">
        <Chip {...PART_STATUSES[part.status]} />
        <strong class="grow truncate" title={t(wordPart(part))}>{t(wordPart(part))}</strong>
      </p>
      {#each part.doubts as doubt, at (at)}
        <p class="said toned small" data-tone="warning">{t(doubt)}</p>
      {:else}
        <p class="said muted small truncate">{wordsOfPart(creature, part)}</p>
      {/each}
    {:else}
      <p class="row tight">
        {#each ['read', 'text', 'guessed', 'leftOver', 'dropped'] as const as status (status)}
          <Chip {...PART_STATUSES[status]} />
        {/each}
      </p>
      <p class="said muted small">{t(words.pickPart)}</p>
    {/if}
  </div>
  <div class="row tight">
    <Popover flush size="small" side="above" width={260} key="mod+i" label={words.readAs} disabled={!part}>
      {#snippet children(close)}
        <OptionList
          label={words.readAs}
          {options}
          onpick={(target) => {
            close();
            void assign(target);
          }}
        />
      {/snippet}
    </Popover>
    {#if assigned}
      <Button size="small" icon={Undo} label={words.restore} onclick={() => assign(null)} />
    {:else if part?.target && isDoubtful(part)}
      <Button size="small" icon={Check} label={words.confirm} onclick={() => assign(part.target)} />
    {/if}
    <Button
      class="push"
      size="small"
      variant="ghost"
      key="mod+g"
      label={words.nextDoubt}
      onclick={() => {
        paste.showNextDoubt();
        paste.view.focus();
      }}
    />
  </div>
</section>

<style>
  section {
    flex: none;
    height: 108px;
    padding: var(--space-2) 10px;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  .said {
    margin-top: 2px;
    overflow-wrap: anywhere;
  }
</style>

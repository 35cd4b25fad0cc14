<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { RulesContext } from '@shared/rules/combat/context';
  import type { Result } from '@shared/rules/combat/prompt';
  import { viewResult } from '@shared/rules/combat/view';
  import { run } from '@renderer/state';
  import { Button, t } from '@renderer/ui';
  import { promptWords as words } from '../words';
  import { verdictTone } from './look';
  import RollHeading from './RollHeading.svelte';
  import Working from './Working.svelte';

  interface Props {
    encounter: string | null;
    rules: RulesContext;
    results: readonly Result[];
    /** The key that corrects the last of them that was rolled. */
    key?: string;
    /** A result is being corrected, and its roll waits again. */
    oncorrect?: () => void;
  }

  let { encounter, rules, results, key, oncorrect }: Props = $props();

  const last = $derived(results.findLast(({ skipped }) => !skipped));

  async function correct({ prompt }: Result): Promise<void> {
    await run('roll.correct', { encounter, result: prompt.id });
    if (!rules.queue.results.some((result) => result.prompt.id === prompt.id)) oncorrect?.();
  }
</script>

<ul class="plain">
  {#each results as result (result.prompt.id)}
    {const view = $derived(viewResult(rules, result))}
    <li>
      <div class="row tight">
        <RollHeading prompt={result.prompt} {view} />
        {#if result.skipped}<span class="muted small">{t(view.verdict)}</span>{/if}
        {#if view.correctable}
          {const keyed = $derived(result === last ? key : undefined)}
          <Button
            size="small"
            variant="ghost"
            icon={Pencil}
            iconOnly={!keyed}
            label={words.correct}
            key={keyed}
            onclick={() => correct(result)}
          />
        {/if}
      </div>
      {#if !result.skipped}
        <div class="row wrap spread">
          <div class="stack tight"><Working prompt={result.prompt} toughness={view.toughness} /></div>
          <strong class="toned" data-tone={verdictTone(result.prompt, view.succeeded)}>
            {t(view.verdict)}
          </strong>
        </div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  li + li {
    margin-top: 5px;
    padding-top: 3px;
    border-top: 1px solid var(--line);
  }
</style>

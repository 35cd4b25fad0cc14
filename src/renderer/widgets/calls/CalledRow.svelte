<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { tick } from 'svelte';
  import type { CalledRoll } from '@shared/features/sessions/calls';
  import type { RulesContext } from '@shared/rules/combat/context';
  import type { Answer, Result } from '@shared/rules/combat/prompt';
  import { viewPrompt, viewResult } from '@shared/rules/combat/view';
  import { joined, signed } from '@shared/text/text';
  import { app, run } from '@renderer/state';
  import { Breakdown, Button, Kbd, t, toast, Tooltip } from '@renderer/ui';
  import { verdictTone } from '@renderer/widgets/encounters/rolls/look';
  import { readTotals } from '@renderer/widgets/encounters/rolls/totals';
  import Working from '@renderer/widgets/encounters/rolls/Working.svelte';
  import { promptWords } from '@renderer/widgets/encounters/words';
  import { callWords as words } from './words';

  interface Props {
    encounter: string | null;
    rules: RulesContext;
    roll: CalledRoll;
    /** The key that buys a reroll. */
    key?: string;
    ontyped: () => void;
  }

  let { encounter, rules, roll, key, ontyped }: Props = $props();

  const { prompt, open, made, followed } = $derived(roll);
  const view = $derived(viewPrompt(rules, prompt));
  const name = $derived(view.roller?.name ?? '');
  const ownDice = $derived(view.roller?.condition.ownDice ?? false);
  const bare = $derived(app.remembered.bareTotals === 'yes');
  let written = $state('');
  let field: HTMLInputElement | undefined = $state();

  const give = (answer: Answer): Promise<unknown> =>
    run('call.answer', { encounter, prompt: prompt.id, step: prompt.step, answer });

  async function sendTyped(type: 'typed' | 'reroll'): Promise<void> {
    const typed = written.trim() ? readTotals(written, 1, undefined) : null;
    if (!typed) {
      toast(written.trim() ? promptWords.badTotal : words.typeFirst, { tone: 'warning' });
      return field?.focus();
    }
    written = '';
    await give({ type, typed, bare });
    ontyped();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !written) return;
    event.preventDefault();
    void sendTyped('typed');
  }
</script>

{#snippet correct(result: Result)}
  {#if viewResult(rules, result).correctable}
    <Button
      iconOnly
      size="small"
      variant="ghost"
      icon={Pencil}
      label={promptWords.correct}
      onclick={async () => {
        await run('roll.correct', { encounter, result: result.prompt.id });
        await tick();
        field?.focus();
      }}
    />
  {/if}
{/snippet}

<li aria-label={name} data-tone={view.verdict ? (view.succeeded ? 'success' : 'danger') : 'neutral'}>
  <div class="row">
    <span class="name title truncate">
      {#if prompt.parts.length > 0}
        <Tooltip term>{#snippet tip()}<Breakdown parts={prompt.parts} />{/snippet}{name}</Tooltip>
      {:else}{name}{/if}
    </span>
    <div class="stack tight grow"><Working {prompt} toughness={null} /></div>
    {#if view.verdict}<strong class="toned nowrap">{t(view.verdict)}</strong>{/if}
    {#if made}{@render correct(made)}{/if}
    {#if open && (ownDice || prompt.past)}
      <input
        inputmode="numeric"
        aria-label={t(words.totalOf(name))}
        placeholder={t(promptWords.totalShort)}
        data-awaited={!view.verdict || undefined}
        bind:value={written}
        bind:this={field}
        {onkeydown}
      />
    {/if}
    {#if open && view.canReroll}
      {#if key}<span aria-hidden="true"><Kbd {key} quiet /></span>{/if}
      <Button
        iconOnly
        size="small"
        variant="secondary"
        icon={RotateCw}
        label={words.reroll(name, promptWords.pools[view.benny ?? 'bennies'])}
        {key}
        onclick={() => (ownDice ? sendTyped('reroll') : give({ type: 'reroll' }))}
      />
    {/if}
  </div>
  {#if open && view.boosts.length > 0}
    <div class="row tight wrap after">
      {#each view.boosts as { id, name: boost, value } (id)}
        <Button
          size="small"
          icon={Sparkles}
          label={joined([boost, signed(value)], ' ')}
          tip={promptWords.pools.karma}
          onclick={() => give({ type: 'boost', boost: id })}
        />
      {/each}
    </div>
  {/if}
  {#each followed.filter(({ skipped }) => !skipped) as result (result.prompt.id)}
    {const seen = $derived(viewResult(rules, result))}
    <div class="row after">
      <span class="name muted truncate">{t(seen.title)}</span>
      <div class="stack tight grow"><Working prompt={result.prompt} toughness={seen.toughness} /></div>
      <strong class="toned nowrap" data-tone={verdictTone(result.prompt, seen.succeeded)}>
        {t(seen.verdict)}
      </strong>
      {@render correct(result)}
    </div>
  {/each}
</li>

<style>
  li {
    padding: 5px var(--space-2);
    border-left: 3px solid var(--tone);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--tone) 7%, var(--surface));
  }

  .name {
    flex: 0 0 calc(10 * var(--text-md));
  }

  .title {
    font-size: var(--title-sm);
  }

  .after {
    margin-top: var(--space-1);
  }

  input {
    width: 64px;
    font-weight: 600;
    text-align: center;
  }
</style>

<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import type { RulesContext } from '@shared/rules/combat/context';
  import type { Answer, Prompt } from '@shared/rules/combat/prompt';
  import { viewPrompt } from '@shared/rules/combat/view';
  import { verdicts } from '@shared/rules/combat/words/rolls';
  import { circumstanceNames, sheetTerms } from '@shared/rules/content/words';
  import { joined, signed } from '@shared/text/text';
  import { run } from '@renderer/state';
  import { Button, Chip, Odds, t, ToggleChip } from '@renderer/ui';
  import FeatOffers from '@renderer/widgets/powers/FeatOffers.svelte';
  import { verdictTone } from './look';
  import RollHeading from './RollHeading.svelte';
  import Working from './Working.svelte';
  import { attackWords, promptWords as words } from '../words';
  import PromptAnswer from './PromptAnswer.svelte';
  import { tellStop } from './stop';

  let { encounter, rules, prompt }: { encounter: string | null; rules: RulesContext; prompt: Prompt } =
    $props();

  const view = $derived(viewPrompt(rules, prompt));
  const { odds, harm, reaction } = $derived(view);
  const following = $derived(rules.queue.prompts.length - 1);

  function give(answer: Answer, all = false): Promise<unknown> {
    return tellStop(run('roll.answer', { encounter, prompt: prompt.id, step: prompt.step, answer, all }));
  }
</script>

<section class="prompt card stack" aria-label={t(words.title)} data-awaits={view.awaits}>
  <div class="row tight">
    <RollHeading {prompt} {view} />
    {#if following > 0}<Chip label={words.waiting(following)} />{/if}
    <Button
      iconOnly
      size="small"
      data-stepper
      icon={Minus}
      label={words.minusOne}
      onclick={() => give({ type: 'modify', value: -1 })}
    />
    <Button
      iconOnly
      size="small"
      data-stepper
      icon={Plus}
      label={words.plusOne}
      onclick={() => give({ type: 'modify', value: 1 })}
    />
  </div>

  <div class="row wrap spread">
    <div class="stack tight"><Working {prompt} toughness={view.toughness} /></div>
    {#if view.verdict}
      <strong class="verdict title toned" data-tone={verdictTone(prompt, view.succeeded)}>
        {t(view.verdict)}
      </strong>
    {:else if view.stakes}
      <strong class="verdict title toned" data-tone="danger">{t(view.stakes)}</strong>
    {/if}
  </div>
  {#if prompt.parts.length > 0}
    <p class="muted small">
      {prompt.parts.map(({ label, value }) => `${t(label)} ${signed(value)}`).join(' · ')}
    </p>
  {/if}
  {#if view.awaits !== 'accept' && odds}
    <Odds
      odds={[
        { label: verdicts.success, chance: odds.success },
        { label: sheetTerms.raise, chance: odds.raise },
      ]}
    />
  {:else if view.awaits !== 'accept' && harm}
    <Odds
      odds={[
        { label: attackWords.shake, chance: harm.shake },
        { label: attackWords.wound, chance: harm.wound },
      ]}
    />
  {/if}

  {#if view.setAside.length > 0}
    <div class="row tight wrap">
      {#each view.setAside as { attempt, totals, verdict }, index (attempt)}
        <Button
          size="small"
          label={words.keep(totals.join(', '), verdict)}
          key={index === 0 ? 'shift+g' : undefined}
          onclick={() => give({ type: 'keep', attempt })}
        />
      {/each}
    </div>
  {/if}

  {#if view.boosts.length + view.told.length > 0 || reaction}
    <div class="row tight wrap">
      {#each view.boosts as { id, name, value }, index (id)}
        <Button
          size="small"
          icon={Sparkles}
          label={joined([name, signed(value)], ' ')}
          key={['k', 'shift+k'][index]}
          tip={words.pools.karma}
          onclick={() => give({ type: 'boost', boost: id })}
        />
      {/each}
      {#if reaction}
        <Button
          size="small"
          icon={Sparkles}
          label={joined([reaction.talent.name, reaction.fighter.name], ' · ')}
          key="shift+r"
          onclick={() =>
            run('fighter.talent', { encounter, fighter: reaction.fighter.id, talent: reaction.talent.id })}
        />
      {/if}
      {#each view.told as circumstance (circumstance)}
        <ToggleChip
          label={circumstanceNames[circumstance]}
          pressed={prompt.when.includes(circumstance)}
          onchange={(holds) => give({ type: 'tell', circumstance, holds })}
        />
      {/each}
    </div>
  {/if}

  <FeatOffers {encounter} {rules} {prompt} />

  {#key `${prompt.id} ${prompt.step}`}<PromptAnswer {prompt} {view} {give} />{/key}
</section>

<style>
  .prompt {
    --gap: 6px;
    flex: none;
    padding: 8px 10px 10px;
    border-color: var(--accent);
    box-shadow: 0 0 0 3px var(--accent-soft);
  }

  .verdict {
    font-size: var(--title-sm);
  }
</style>

<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { tick, untrack } from 'svelte';
  import { viewRules } from '@shared/document/play/view';
  import type { WrittenCheck } from '@shared/document/prose/checks';
  import { calledRollOdds } from '@shared/features/encounters/prospects';
  import { calledRolls, rollersAt, rollsUnlessSpared } from '@shared/features/sessions/calls';
  import { viewPrompt } from '@shared/rules/combat/view';
  import { traitNames } from '@shared/rules/content/words';
  import { uiWords } from '@shared/text/common';
  import { joined, signed } from '@shared/text/text';
  import { app, run } from '@renderer/state';
  import { Button, Dialog, NumberField, percent, Select, t, TextField, ToggleChip } from '@renderer/ui';
  import PromptPanel from '@renderer/widgets/encounters/rolls/PromptPanel.svelte';
  import ResultList from '@renderer/widgets/encounters/rolls/ResultList.svelte';
  import { openFight } from '@renderer/widgets/sessions/playing';
  import { traitOptions } from '@renderer/widgets/sheets/trait-options';
  import CalledRow from './CalledRow.svelte';
  import WhoPicker from './WhoPicker.svelte';
  import { callWords as words } from './words';

  /** Picks who rolls, shows who failed, then applies what follows. Enter goes from each step to the next. */
  let { call, onclose }: { call: WrittenCheck; onclose: () => void } = $props();

  const encounter = openFight();
  const rules = $derived(
    viewRules(app.campaign, app.campaign.encounters[encounter ?? ''] ? encounter : null),
  );
  const fighters = $derived(rollersAt(app.campaign, rules.fight ? encounter : null));
  let { trait, modifier, consequence } = $state(untrack(() => ({ ...call })));
  let chosen = $state(untrack(() => fighters.filter(rollsUnlessSpared).map(({ id }) => id)));
  let secret = $state(false);
  let ids = $state.raw<number[]>([]);
  let primary: HTMLButtonElement | undefined = $state();

  const rolls = $derived(calledRolls(rules, ids));
  const views = $derived(rolls.map(({ prompt }) => viewPrompt(rules, prompt)));
  const step = $derived(rolls.length === 0 ? 'who' : rolls.some(({ open }) => open) ? 'rolled' : 'applied');
  const question = $derived(step === 'applied' ? rules.queue.prompts[0] : undefined);
  const asked = $derived(joined([traitNames[trait], ...(modifier ? [signed(modifier)] : [])], ' '));
  const namesOf = (some: typeof views): string => some.map(({ roller }) => roller?.name).join(', ');
  const failed = $derived(namesOf(views.filter(({ verdict, succeeded }) => verdict && !succeeded)));
  const awaited = $derived(namesOf(views.filter(({ verdict }) => !verdict)));

  async function focusNext(): Promise<void> {
    await tick();
    (primary?.closest('dialog')?.querySelector<HTMLElement>('[data-awaited]') ?? primary)?.focus();
  }

  $effect(() => {
    if (!question) void focusNext();
    void step;
  });

  async function roll(): Promise<void> {
    const rollers = fighters.map(({ id }) => id).filter((id) => chosen.includes(id));
    ids =
      (await run('call.roll', { encounter, fighters: rollers, trait, modifier, consequence, secret })) ?? [];
  }

  async function settle(andLeave: boolean): Promise<void> {
    if (step === 'rolled') await run('call.settle', { encounter, prompts: ids });
    if (andLeave) onclose();
  }

  function goOn(): unknown {
    if (step === 'who') return chosen.length > 0 && roll();
    return awaited ? focusNext() : settle(step === 'applied' || !consequence.trim() || !failed);
  }
</script>

<Dialog
  title={consequence.trim() && step !== 'who' ? words.or(asked, consequence) : asked}
  width={640}
  onclose={() => settle(true)}
  onsubmit={goOn}
>
  {#if step === 'who'}
    <div class="row bottom">
      <Select label={words.trait} options={traitOptions()} bind:value={trait} />
      <NumberField signed label={words.modifier} min={-20} max={20} bind:value={modifier} />
      <div class="grow">
        <TextField label={words.consequence} placeholder={words.consequenceHint} bind:value={consequence} />
      </div>
    </div>
    <WhoPicker label={words.who} {fighters} bind:chosen>
      {#snippet aside(fighter)}
        <span class="muted">
          {percent(calledRollOdds(rules, fighter, trait, { modifier, free: true }).success)}
        </span>
      {/snippet}
    </WhoPicker>
    {#if rules.queue.results.length > 0}
      <details>
        <summary>{t(words.earlier)}</summary>
        <ResultList {encounter} {rules} results={rules.queue.results.toReversed()} oncorrect={onclose} />
      </details>
    {/if}
  {:else}
    {#if question}{#key question.id}<PromptPanel {encounter} {rules} prompt={question} />{/key}{/if}
    <ul class="plain stack tight" aria-label={t(words.results)}>
      {#each rolls as roll, index (roll.prompt.id)}
        <CalledRow
          {encounter}
          {rules}
          {roll}
          key={index < 9 ? `${index + 1}` : undefined}
          ontyped={focusNext}
        />
      {/each}
    </ul>
  {/if}
  {#snippet footer()}
    <div class="grow">
      {#if step !== 'who'}
        <strong class="toned" role="status" data-tone={awaited ? 'neutral' : failed ? 'danger' : 'success'}>
          {t(awaited ? words.awaited(awaited) : failed ? words.failed(failed) : words.noneFailed)}
        </strong>
      {:else if !consequence.trim()}
        <ToggleChip icon={EyeOff} key="s" label={words.secret} tip={words.secretTip} bind:pressed={secret} />
      {/if}
    </div>
    {#if !question}
      <Button
        type="submit"
        variant="primary"
        data-autofocus
        icon={step === 'who' ? Dices : undefined}
        label={step === 'who'
          ? words.roll
          : step === 'applied'
            ? uiWords.close
            : consequence.trim() && failed
              ? words.apply
              : words.accept}
        key="enter"
        disabled={step === 'who' && chosen.length === 0}
        bind:element={primary}
      />
    {/if}
  {/snippet}
</Dialog>

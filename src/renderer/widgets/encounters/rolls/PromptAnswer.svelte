<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { onMount } from 'svelte';
  import type { Answer, Prompt } from '@shared/rules/combat/prompt';
  import type { PromptView } from '@shared/rules/combat/view';
  import { verdicts } from '@shared/rules/combat/words/rolls';
  import type { TypedRoll } from '@shared/rules/dice/trait';
  import { joined } from '@shared/text/text';
  import { app, remember } from '@renderer/state';
  import { Button, shortcuts, t, ToggleChip } from '@renderer/ui';
  import { promptWords as words } from '../words';
  import { readTotals } from './totals';

  /** Enter goes on without spending anything; B spends. Typed totals replace the app's dice in either case. */
  let {
    prompt,
    view,
    give,
  }: { prompt: Prompt; view: PromptView; give: (answer: Answer, all?: boolean) => unknown } = $props();

  type Purchase = 'offer' | 'reroll' | 'free';

  let written = $state('');
  let wrong = $state(false);
  let mark = $state<TypedRoll['mark']>();
  /** Decided on, and waiting for the player's dice. */
  let purchase = $state<Purchase | null>(null);
  let field: HTMLInputElement;
  let frame: HTMLElement;

  const bare = $derived(app.remembered.bareTotals === 'yes');
  const count = $derived(prompt.kind === 'roll' ? prompt.count : 1);
  const price = $derived(prompt.kind === 'roll' && prompt.price !== 'free' ? prompt.price : null);
  const cost = $derived(words.pools[price === 'karma' ? 'karma' : (view.benny ?? 'bennies')]);
  const ownDice = $derived(view.roller?.condition.ownDice ?? false);
  const needsDice = $derived(purchase !== null || (view.awaits !== 'accept' && !price));
  const declining = $derived(price !== null && !needsDice && !written);

  function send(bought: Purchase | null, all = false): unknown {
    const typed = written.trim() ? readTotals(written, count, mark) : undefined;
    wrong = typed === null;
    if (typed === null) return field.focus();
    if (bought === 'reroll' || bought === 'free')
      return give({ type: 'reroll', free: bought === 'free', typed, bare }, all);
    if (typed) return give({ type: 'typed', typed, bare }, all);
    if (bought || needsDice) return give({ type: 'roll' }, all);
    return give({ type: price ? 'skip' : 'accept' }, all);
  }

  function buy(bought: Purchase): void {
    if (!ownDice || written || purchase === bought) return void send(bought);
    purchase = bought;
    field.focus();
  }

  function setMark(wanted: TypedRoll['mark'], on: boolean): void {
    mark = on ? wanted : undefined;
    field.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (!event.repeat) send(purchase, event.shiftKey);
  }

  shortcuts(() => [{ key: 't', label: words.total, run: () => field.focus() }]);

  const startsInField = $derived(view.awaits !== 'accept' || prompt.careful);
  // Enter must reach this panel, not the button that was last clicked.
  onMount(() => (startsInField ? field : frame).focus());
</script>

<div class="stack tight" tabindex="-1" data-autofocus={!startsInField || undefined} bind:this={frame}>
  <div class="row tight wrap">
    {#if price}
      <Button
        size="small"
        label={joined([view.title, cost], ' · ')}
        key="b"
        aria-pressed={purchase === 'offer'}
        onclick={() => buy('offer')}
      />
    {:else if view.awaits === 'accept'}
      {#if view.canReroll}
        <Button
          size="small"
          icon={RotateCw}
          label={joined([words.reroll, cost], ' · ')}
          key="b"
          aria-pressed={purchase === 'reroll'}
          onclick={() => buy('reroll')}
        />
      {/if}
      <Button
        size="small"
        variant="ghost"
        label={words.freeReroll}
        key="shift+b"
        aria-pressed={purchase === 'free'}
        onclick={() => buy('free')}
      />
    {/if}
    <Button
      class="push"
      size="small"
      variant="ghost"
      label={words.applyAll}
      tip={words.applyAllTip}
      key="shift+enter"
      onclick={() => send(purchase, true)}
    />
  </div>
  <div class="row tight">
    <input
      inputmode="numeric"
      aria-label={t(words.total)}
      aria-invalid={wrong || undefined}
      placeholder={t(count > 1 ? words.totals(count) : words.totalShort)}
      bind:value={written}
      bind:this={field}
      {onkeydown}
    />
    <Button
      class="grow"
      variant="primary"
      label={written ? words.enter : needsDice ? words.roll : declining ? words.decline : words.accept}
      key="enter"
      onclick={() => send(purchase)}
    />
    {#if !declining}
      <Button
        variant="ghost"
        label={prompt.careful && view.awaits === 'accept' ? words.cancel : words.skip}
        key="s"
        onclick={() => give({ type: 'skip' })}
      />
    {/if}
  </div>
  {#if wrong}<p class="small toned" data-tone="danger" role="alert">{t(words.badTotal)}</p>{/if}
  {#if written || (ownDice && needsDice)}
    <div class="row tight wrap">
      {#if prompt.kind === 'roll'}
        <ToggleChip
          label={words.one}
          key="i"
          tone="danger"
          pressed={mark === 'trait_one'}
          onchange={(on) => setMark('trait_one', on)}
        />
        <ToggleChip
          label={verdicts.critical}
          key="c"
          tone="danger"
          pressed={mark === 'critical'}
          onchange={(on) => setMark('critical', on)}
        />
      {/if}
      <ToggleChip
        label={words.bare}
        pressed={bare}
        onchange={(on) => remember('bareTotals', on ? 'yes' : 'no')}
      />
    </div>
  {/if}
</div>

<style>
  input {
    width: 84px;
    font-weight: 600;
    text-align: center;
  }
</style>

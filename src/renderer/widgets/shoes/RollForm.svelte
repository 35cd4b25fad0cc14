<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { Opposition } from '@shared/features/shoes/commands';
  import { shoesWords, skillWithLevel } from '@shared/features/shoes/words';
  import { chanceOfAllSixes, chanceToBeatDice, chanceToBeatNumber } from '@shared/rules/shoes/odds';
  import { HIGHEST_LEVEL } from '@shared/rules/shoes/schema';
  import { joined } from '@shared/text/text';
  import { run } from '@renderer/state';
  import { keepUnsent } from '@renderer/state/unsent.svelte';
  import {
    Button,
    NumberField,
    Odds,
    Segmented,
    Select,
    Switch,
    t,
    TextField,
    toast,
    type Option,
  } from '@renderer/ui';
  import { chosen, choiceKey, type SkillChoice } from './choice';
  import { tableWords } from './words';

  let {
    choices,
    acting,
    onpick,
  }: { choices: SkillChoice[]; acting: SkillChoice; onpick: (key: string) => void } = $props();

  let action = $state('');
  keepUnsent(
    'action',
    () => action,
    (kept) => (action = kept),
  );
  let wanted = $state<Opposition['kind']>('dice');
  let count = $state(1);
  let toBeat = $state(4);
  let opposingKey = $state('');
  let realDice = $state(false);
  let shown = $state('');
  let opposingShown = $state('');
  let form: HTMLFormElement;

  const others = $derived(
    choices
      .filter(({ actor }) => actor.id !== acting.actor.id)
      .toSorted((a, b) => Number(b.actor.personified) - Number(a.actor.personified)),
  );
  const opposing = $derived(chosen(others, opposingKey));
  const kind = $derived(wanted === 'actor' && !opposing ? 'dice' : wanted);
  const against = $derived(kind === 'actor' ? opposing!.skill.level : count);
  const level = $derived(acting.skill.level);
  const odds = $derived([
    {
      label: shoesWords.success,
      chance: kind === 'number' ? chanceToBeatNumber(level, toBeat) : chanceToBeatDice(level, against),
    },
    { label: tableWords.allSixes, chance: chanceOfAllSixes(level) },
  ]);
  const kinds = $derived(
    (['dice', 'number', 'actor'] as const).map((value) => ({
      value,
      label: tableWords.kinds[value],
      disabled: value === 'actor' && !opposing,
    })),
  );

  function optionsOf(list: SkillChoice[]): Option[] {
    return list.map((choice) => ({
      value: choiceKey(choice),
      label: joined([choice.actor.name, skillWithLevel(choice.skill)], ' · '),
    }));
  }

  export function focusAction(): void {
    form.querySelector('input')?.focus();
  }

  /** Undefined leaves the dice to the app; null is a typing mistake, which has been pointed out. */
  function faces(typed: string, dice: number): number[] | undefined | null {
    const digits = typed.replace(/[\s,+]/g, '');
    if (!realDice || !digits) return undefined;
    if (/^[1-6]+$/.test(digits) && digits.length === dice) return [...digits].map(Number);
    toast(shoesWords.wrongCount(dice), { tone: 'danger' });
    return null;
  }

  function oppositionWith(theirs: number[] | undefined): Opposition {
    if (kind === 'actor')
      return { kind, actor: opposing!.actor.id, skill: opposing!.skill.id, shown: theirs };
    return kind === 'dice' ? { kind, count, shown: theirs } : { kind, toBeat };
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const mine = faces(shown, level);
    const theirs = kind === 'number' ? undefined : faces(opposingShown, against);
    if (mine === null || theirs === null) return;
    const roller = { actor: acting.actor.id, skill: acting.skill.id, shown: mine };
    if (await run('shoes.roll', { ...roller, action, opposition: oppositionWith(theirs) }))
      action = shown = opposingShown = '';
  }
</script>

<form class="stack" aria-label={t(tableWords.roll)} bind:this={form} {onsubmit}>
  <TextField label={tableWords.action} placeholder={tableWords.actionHint} bind:value={action} />
  <Select
    hideLabel
    label={tableWords.who}
    value={choiceKey(acting)}
    options={optionsOf(choices)}
    onchange={onpick}
  />
  <div class="row wrap bottom">
    <Segmented
      label={tableWords.against}
      value={kind}
      options={kinds}
      onchange={(value) => (wanted = value)}
    />
    {#if kind === 'dice'}
      <NumberField hideLabel label={tableWords.diceCount} min={1} max={HIGHEST_LEVEL} bind:value={count} />
    {:else if kind === 'number'}
      <NumberField hideLabel label={tableWords.toBeat} min={0} max={999} bind:value={toBeat} />
    {/if}
  </div>
  {#if kind === 'actor' && opposing}
    <Select
      hideLabel
      label={tableWords.opposingSkill}
      value={choiceKey(opposing)}
      options={optionsOf(others)}
      onchange={(key) => (opposingKey = key)}
    />
  {/if}
  {#if realDice}
    <div class="grid two">
      <TextField label={tableWords.shown} placeholder={tableWords.shownHint} bind:value={shown} />
      {#if kind !== 'number'}<TextField
          label={tableWords.opposingShown}
          placeholder={tableWords.shownHint}
          bind:value={opposingShown}
        />{/if}
    </div>
  {/if}
  <Odds {odds} />
  <div class="row spread">
    <Switch label={tableWords.realDice} bind:checked={realDice} />
    <Button type="submit" variant="primary" icon={Dices} label={tableWords.throw} key="r" />
  </div>
</form>

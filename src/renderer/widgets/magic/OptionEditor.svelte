<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { bracketsFrom } from '@shared/rules/content/brackets';
  import { amountAt } from '@shared/rules/content/modifier';
  import type { SpellOption, SpellRange } from '@shared/rules/content/spell';
  import { areaNames, spellRangeNames, spellWords } from '@shared/rules/magic/words';
  import { uiWords } from '@shared/text/common';
  import { verbatim } from '@shared/text/text';
  import { Button, NumberField, optionsOf, Select, t, TextField, ToggleChip } from '@renderer/ui';
  import ImpactEditor from './ImpactEditor.svelte';
  import { optionEditorWords as words } from './words';

  interface Props {
    option: SpellOption;
    number: number;
    onchange: (change: Partial<SpellOption>) => unknown;
    /** Absent for a spell's only option. */
    onremove?: () => unknown;
  }

  let { option, number, onchange, onremove }: Props = $props();

  const { range, duration } = $derived(option);

  function rangeOf(kind: SpellRange['kind'], figure?: number): SpellRange {
    if (kind === 'smarts') return { kind, times: figure ?? 1 };
    if (kind === 'metres') return { kind, metres: figure ?? 10 };
    const short = figure ?? 12;
    return kind === 'brackets' ? { kind, squares: bracketsFrom(short) } : { kind };
  }

  const reach = $derived.by(() => {
    if (range.kind === 'smarts') return { label: words.times, value: range.times };
    if (range.kind === 'metres') return { label: words.metres, value: range.metres };
    return range.kind === 'brackets' ? { label: words.short, value: range.squares[0] } : null;
  });
</script>

<div class="card stack" role="group" aria-label={t(words.option(number))}>
  {#if onremove}
    <div class="row bottom">
      <TextField
        class="grow"
        data-names="option {number}"
        label={words.option(number)}
        value={t(option.name ?? '')}
        oncommit={(name) => onchange({ name: name ? verbatim(name) : undefined })}
      />
      <NumberField
        label={words.extra}
        min={0}
        max={99}
        value={option.extra ?? 0}
        onchange={(extra) => onchange({ extra })}
      />
      <Button iconOnly icon={X} label={uiWords.removeNamed(t(words.option(number)))} onclick={onremove} />
    </div>
  {/if}
  <div class="row loose wrap bottom">
    <Select
      label={spellWords.range}
      value={range.kind}
      options={optionsOf(spellRangeNames)}
      onchange={(kind) => onchange({ range: rangeOf(kind) })}
    />
    {#if reach}<NumberField
        {...reach}
        min={1}
        max={9999}
        onchange={(figure) => onchange({ range: rangeOf(range.kind, figure) })}
      />{/if}
    <Select
      label={spellWords.duration}
      value={duration?.unit ?? null}
      options={[{ value: null, label: spellWords.instant }, ...optionsOf(words.units)]}
      onchange={(unit) => onchange({ duration: unit ? { unit, amount: duration?.amount || 3 } : undefined })}
    />
    {#if duration && duration.unit !== 'until_ended'}
      <NumberField
        label={words.amount}
        min={1}
        max={999}
        value={amountAt(duration.amount, 1)}
        onchange={(amount) => onchange({ duration: { ...duration, amount } })}
      />
      <ToggleChip
        label={words.upkeep}
        pressed={option.upkeep ?? false}
        onchange={(upkeep) => onchange({ upkeep })}
      />
    {/if}
  </div>
  <div class="row loose wrap bottom">
    <Select
      label={spellWords.area}
      value={option.area ?? null}
      options={[{ value: null, label: uiWords.none }, ...optionsOf(areaNames)]}
      onchange={(area) => onchange({ area: area ?? undefined })}
    />
    <NumberField
      label={words.mostTargets}
      min={0}
      max={99}
      value={option.targets ?? 0}
      onchange={(targets) => onchange({ targets: targets || undefined })}
    />
    {#if option.targets !== 1 && !option.area}
      <NumberField
        label={words.perTarget}
        min={0}
        max={99}
        value={option.perTarget ?? 0}
        onchange={(perTarget) => onchange({ perTarget })}
      />
    {/if}
    <NumberField
      label={words.missiles}
      min={0}
      max={10}
      value={option.missiles ?? 0}
      onchange={(missiles) => onchange({ missiles: missiles || undefined })}
    />
  </div>
  <ImpactEditor impact={option} {onchange} />
  {#if duration}
    {const { trigger } = $derived(option)}
    <div>
      <ToggleChip
        label={words.trigger}
        pressed={trigger !== undefined}
        onchange={(on) => onchange({ trigger: on ? { name: words.setOff } : undefined })}
      />
    </div>
    {#if trigger}<ImpactEditor
        impact={trigger}
        onchange={(change) => onchange({ trigger: { ...trigger, ...change } })}
      />{/if}
  {/if}
</div>
